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


class ValueNeeded(Refused):
    """A line lacks a value that only the GM can give. `endings` are words that would each complete it."""

    def __init__(self, message: str, endings: list[str]) -> None:
        super().__init__(message)
        self.endings = endings


class NoCommand(Refused):
    """A line is no command at all, as against one that cannot be done."""
