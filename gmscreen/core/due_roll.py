"""A roll that someone owes."""

from enum import StrEnum
from typing import Any

from gmscreen.core.frozen import Frozen


class RollKind(StrEnum):
    """The kinds of roll that every game has. A game may add its own, and `show --json` gives them all."""

    INITIATIVE = "initiative"
    CHECK = "check"
    DAMAGE = "damage"
    HAZARD = "hazard"
    # The GM picks one of several words, in place of throwing dice.
    CHOICE = "choice"
    # Dice thrown with the roll command, for no rule.
    PLAIN = "roll"
    # A roll on one of the GM's tables, whose name is its `cause`.
    TABLE = "table"
    # Dice that only size an effect, such as the minutes that it lasts.
    EFFECT = "effect"


class DueRoll(Frozen):
    """One roll, whether it waits in the due line or is made at once."""

    # Never used twice in a log. It is empty until the roll falls due or is made, and in events from format 1.
    id: str = ""
    # The rolls that one command left due share a number with all that follows from them, and a later command's is
    # higher. It is 0 for a roll that is in no group, as those from format 1 are.
    group: int = 0
    # Empty for a plain roll, which is nobody's.
    who: str
    kind: str
    # The name of the game's `Procedure`, which says what to throw and what follows.
    procedure: str
    # The stat, save or skill that the roll is against.
    tested: str = ""
    targets: tuple[str, ...] = ()
    # A skill that is added to what is tested.
    skill: str = ""
    weapon: str = ""
    # Dice that come with the roll: those of a damage roll, or the damage that failing a check brings.
    dice: str = ""
    bonus: int = 0
    # The tilts that the GM typed. Those from the sheet are found when the roll is made.
    advantage: bool = False
    disadvantage: bool = False
    secret: bool = False
    # The name of the hazard or condition that the roll comes of.
    cause: str = ""
    # It is owed only if `who` is near this combatant, which is for the GM to say.
    near: str = ""
    # What is said of `who` if they fail, such as "takes 2d10".
    on_failure: str = ""
    # The command that runs if they pass. It may start with "they", which is `who`.
    on_success: str = ""
    # What only one game understands. The game reads it through its own `GameTerms` model.
    terms: dict[str, Any] = {}

    @property
    def typed_tilt(self) -> int:
        """1 for advantage, -1 for disadvantage, and 0 for neither or both."""
        if self.advantage == self.disadvantage:
            return 0
        return 1 if self.advantage else -1

    def is_same_roll(self, other: "DueRoll") -> bool:
        """Whether both stand for one roll. Where one has no id, that goes by all else that they hold."""
        if self.id and other.id:
            return self.id == other.id
        return self.but(id="") == other.but(id="")
