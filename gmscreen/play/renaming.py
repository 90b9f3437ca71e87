"""A change of name, which clocks follow."""

from typing import Literal, NamedTuple

Kind = Literal["combatant", "clock", "hazard"]


class Renaming(NamedTuple):
    """One thing's change of name."""

    kind: Kind
    old: str
    new: str

    def now(self, kind: Kind, name: str) -> str:
        """What something is called after the renaming."""
        return self.new if (kind, name) == (self.kind, self.old) else name

    def reversed(self) -> "Renaming":
        return Renaming(self.kind, self.new, self.old)
