"""A roll as it is asked for: what to throw, and how to read the result."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from gmscreen.core.dice import Dice
from gmscreen.core.events import Event, Moment
from gmscreen.core.odds import Merit, chance, higher
from gmscreen.core.state import PASSES, Outcome


@dataclass(frozen=True, eq=False, repr=False)
class Ask:
    """What a game's procedure says about a roll that is about to be made. It changes nothing."""

    title: str
    # With None, the GM types the total. With a plain number there is nothing to throw, only to confirm.
    dice: Dice | None
    # What the roll needs, such as "needs under 35".
    goal: str = ""
    # The goal without its working and its tilts, for where room is tight. With None, the goal is never shortened.
    bare_goal: str | None = None
    # For the GM alone: a remark beside the title, and sentences on what hangs on the roll, the weightiest first.
    aside: str = ""
    stakes: tuple[str, ...] = ()
    # The word between the roller's name and the target's.
    towards: str = "vs"
    # These read the total: its outcome, the words for it, the label of the table's row, and whether it stands out.
    judge: Callable[[int], Outcome] | None = None
    verdict: Callable[[int], str] | None = None
    row: Callable[[int], str] | None = None
    moment: Callable[[int], Moment] | None = None
    # Says which of two throws is the better.
    merit: Merit = higher
    # Words for the GM to pick from, in place of dice. The total is the index of the one picked.
    choices: tuple[str, ...] = ()
    # What making the roll uses up, whatever its outcome.
    costs: tuple[Event, ...] = ()
    # The players may see its title, goal and verdict.
    open: bool = False
    # It can no longer be made, and any dice typed for it are passed over.
    moot: bool = False

    @property
    def can_go_to_a_phone(self) -> bool:
        """Whether a player may see it, and has dice to throw or a choice to make."""
        return self.open and not self.moot and self.dice is not None and bool(self.dice.pools or self.choices)

    @property
    def odds(self) -> Fraction | None:
        """The chance of passing, for a roll that can be passed."""
        judge = self.judge
        if self.dice is None or judge is None:
            return None
        return chance(self.dice, lambda total: judge(total) in PASSES, self.merit)
