"""The one way of saying no to the GM."""


class Refused(Exception):
    """Something cannot be done. The message says what was wrong and what would be right."""


class MissingStat(Refused):
    """A roll needs a stat that the sheet lacks."""

    def __init__(self, who: str, field: str, label: str, example: str) -> None:
        super().__init__(f"{who} has no {label} yet. Add it to the line, like {example}.")
        self.who = who
        # The sheet's key, by which a FIELD=VALUE on the same line is found to fill it.
        self.field = field
