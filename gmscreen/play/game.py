"""The protocol that a game fills in. Nothing outside a game's package asks which game it is."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Protocol

from gmscreen.core.dice import Dice
from gmscreen.core.events import Event, Moment
from gmscreen.core.odds import Merit, chance, higher
from gmscreen.core.state import PASSES, DueRoll, Outcome, Sheet, Side, Slot, Value
from gmscreen.play.display import Display
from gmscreen.play.fields import Fields
from gmscreen.play.pack import Pack

if TYPE_CHECKING:
    from gmscreen.play.draft import Draft
    from gmscreen.play.hazards import HazardKind


@dataclass(frozen=True)
class Ask:
    """A roll about to be made: what to throw, and how to read it.

    With no `dice`, the GM types the total; with a plain number there is nothing to throw, only to confirm.
    `title`, `goal` and `verdict` may reach the players if the roll is `open`; `aside` and `stakes` never do.
    A `moot` roll can no longer be made, and any dice typed for it are passed over. `towards` is the word
    between the roller's name and the target's.
    """

    title: str
    dice: Dice | None
    goal: str = ""
    aside: str = ""
    stakes: str = ""
    judge: Callable[[int], Outcome] | None = None
    merit: Merit = higher
    verdict: Callable[[int], str] | None = None
    moment: Callable[[int], Moment] | None = None
    choices: tuple[str, ...] = ()
    costs: tuple[Event, ...] = ()
    open: bool = False
    moot: bool = False
    towards: str = "vs"

    @property
    def odds(self) -> Fraction | None:
        if self.dice is None or (judge := self.judge) is None:
            return None
        return chance(self.dice, lambda total: judge(total) in PASSES, self.merit)


@dataclass(frozen=True)
class Procedure:
    """One kind of roll. `follow` makes all that comes of its result, so that `overrule` can make it again."""

    ask: Callable[[Draft, DueRoll], Ask]
    follow: Callable[[Draft, DueRoll, int, Outcome | None], None]
    outcomes: tuple[Outcome, ...] = ()


class Sheets(Protocol):
    @property
    def fields(self) -> Fields: ...

    def implied(self, sheet: Sheet, key: str, value: Value) -> Mapping[str, Value | None]:
        """The fields that setting one field sets, itself included: armor by name brings its AP."""

    def complete(self, sheet: Sheet, side: Side) -> Sheet:
        """The sheet with its starting values filled in and its bounds kept."""

    def fresh(self, sheet: Sheet) -> Sheet:
        """The sheet of another of the same kind, unhurt."""

    def carried(self, sheet: Sheet) -> Sheet:
        """The sheet as it comes to a new session: still hurt, but out of cover and out of the fight."""


class Combat(Protocol):
    def seat(self, draft: Draft, who: str) -> Slot:
        """Where one stands before any initiative is rolled."""

    def engage(self, draft: Draft, who: str, surprise: bool) -> None:
        """One has come into a fight: make their initiative due."""

    def number(self, draft: Draft, who: str, number: int) -> Slot:
        """Where a number that the GM gives puts one."""

    def round_ended(self, draft: Draft) -> None: ...

    def round_started(self, draft: Draft, sat_out: Sequence[str]) -> None: ...

    def fight_ended(self, draft: Draft) -> None: ...

    def revived(self, draft: Draft, who: str) -> None: ...

    def harm(self, draft: Draft, who: str, amount: int, due: DueRoll) -> None:
        """Damage lands. `due.words` say what kind."""

    def danger(self, draft: Draft, who: str, dice: Dice, due: DueRoll) -> str:
        """The odds that damage from these dice matters."""


@dataclass(frozen=True)
class Game:
    """`checks` are what a generic hazard may call for, `scopes` what a condition may tilt, and `roll_words`
    what may be added to the answer to a due roll."""

    pack: Pack
    sheets: Sheets
    combat: Combat
    display: Display
    procedures: Mapping[str, Procedure]
    hazards: Mapping[str, HazardKind]
    checks: Sequence[str]
    scopes: Sequence[str]
    roll_words: Sequence[str]
