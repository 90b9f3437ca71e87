"""The facts that a log holds. A tag is part of the file format and never changes."""

from typing import Annotated, Any, Literal

from pydantic import Field

from gmscreen.core.state import (
    Clock,
    Combatant,
    Condition,
    DueRoll,
    Frozen,
    Hazard,
    Outcome,
    Side,
    Slot,
    State,
    Status,
    Value,
)

# What stands out in the log, and is marked on the replay's timeline.
Moment = Literal["", "critical", "panic", "wound", "death", "alarm"]


class Fact(Frozen):
    """`by_roll` marks what followed from the last roll's outcome, and so goes if that is overruled.

    A `chore` is the GM's bookkeeping, which a recap leaves out.
    """

    by_roll: bool = False
    chore: bool = False


class RulesAdopted(Fact):
    type: Literal["rules"] = "rules"
    name: str
    game: str
    pack: dict[str, Any]
    house: dict[str, Any] = {}


class Corrected(Fact):
    """The whole state was replaced: by the GM's edit to a snapshot, or to start from one."""

    type: Literal["corrected"] = "corrected"
    state: State
    says: str


class Joined(Fact):
    type: Literal["joined"] = "joined"
    combatant: Combatant


class Numbered(Fact):
    type: Literal["numbered"] = "numbered"
    series: str
    last: int


class Left(Fact):
    type: Literal["left"] = "left"
    who: str


class Renamed(Fact):
    type: Literal["renamed"] = "renamed"
    who: str
    name: str


class SideChanged(Fact):
    type: Literal["side"] = "side"
    who: str
    side: Side


class SheetChanged(Fact):
    """None is a field that is not on the sheet. `says` replaces the log's usual words; "" says nothing."""

    type: Literal["sheet"] = "sheet"
    who: str
    field: str
    old: Value | None = None
    new: Value | None = None
    says: str | None = None


class StatusChanged(Fact):
    type: Literal["status"] = "status"
    who: str
    old: Status
    new: Status


class Veiled(Fact):
    type: Literal["veiled"] = "veiled"
    who: str


class Unveiled(Fact):
    type: Literal["unveiled"] = "unveiled"
    who: str


class ConditionGained(Fact):
    type: Literal["condition"] = "condition"
    who: str
    condition: Condition
    replaced: Condition | None = None


class ConditionEnded(Fact):
    type: Literal["condition ended"] = "condition ended"
    who: str
    condition: Condition
    ran_out: bool = False


class TurnsCounted(Fact):
    type: Literal["turns counted"] = "turns counted"
    who: str
    turns: int


class FightStarted(Fact):
    type: Literal["fight"] = "fight"
    free: bool = False
    surprise: bool = False


class FightEnded(Fact):
    type: Literal["fight ended"] = "fight ended"
    rounds: int


class RoundStarted(Fact):
    type: Literal["round"] = "round"
    round: int


class SlotTaken(Fact):
    type: Literal["placed"] = "placed"
    place: Slot
    index: int
    says: str = ""


class TurnStarted(Fact):
    type: Literal["turn"] = "turn"
    who: str
    provisional: bool = False


class TurnEnded(Fact):
    type: Literal["turn ended"] = "turn ended"
    who: str


class TurnHeld(Fact):
    type: Literal["turn held"] = "turn held"
    who: str


class TimePassed(Fact):
    type: Literal["time"] = "time"
    seconds: int
    rounds: int = 0


class TimeLeft(Fact):
    """What remains of a stretch of time that stopped early."""

    type: Literal["time left"] = "time left"
    seconds: int


class ClockSet(Fact):
    type: Literal["clock"] = "clock"
    clock: Clock
    was: str = ""


class ClockTicked(Fact):
    type: Literal["tick"] = "tick"
    name: str
    filled: int
    size: int


class ClockRemoved(Fact):
    type: Literal["clock removed"] = "clock removed"
    name: str


class HazardSet(Fact):
    type: Literal["hazard"] = "hazard"
    hazard: Hazard
    was: str = ""


class HazardRemoved(Fact):
    type: Literal["hazard removed"] = "hazard removed"
    name: str


class Entered(Fact):
    """Also starts the count afresh, with `quiet`, for one who is inside already."""

    type: Literal["entered"] = "entered"
    who: str
    hazard: str
    grace: int = 0
    quiet: bool = False


class Exited(Fact):
    type: Literal["exited"] = "exited"
    who: str
    hazard: str


class RollFellDue(Fact):
    type: Literal["due"] = "due"
    due: DueRoll
    title: str


class RollSettled(Fact):
    type: Literal["settled"] = "settled"
    due: DueRoll
    how: Literal["rolled", "skipped", "dropped"] = "rolled"


class Rolled(Fact):
    """`aside` is for the GM alone, and so is the whole roll unless it is `open`. A `side` roll sizes an effect."""

    type: Literal["rolled"] = "rolled"
    due: DueRoll
    title: str
    dice: str
    faces: tuple[tuple[int, int], ...] = ()
    total: int
    working: str
    towards: str = "vs"
    goal: str = ""
    aside: str = ""
    outcome: Outcome | None = None
    verdict: str = ""
    odds: float | None = None
    by_app: bool = False
    open: bool = False
    side: bool = False
    moment: Moment = ""


class Judged(Fact):
    """An earlier roll's outcome is set: by the roll that opposed it, or by the GM, who names it by `due`."""

    type: Literal["judged"] = "judged"
    who: str
    outcome: Outcome
    overruled: DueRoll | None = None
    open: bool = False


class Told(Fact):
    """Working for the GM. It starts a log line unless it `follows`; a `routine` one does not stop time."""

    type: Literal["told"] = "told"
    text: str
    who: str = ""
    follows: bool = False
    routine: bool = False
    moment: Moment = ""


class Retyped(Fact):
    """Within a fix, the facts up to the next of these came of playing this line again."""

    type: Literal["retyped"] = "retyped"
    text: str
    selected: str = ""


class Noted(Fact):
    type: Literal["note"] = "note"
    text: str


class Bookmarked(Fact):
    type: Literal["bookmark"] = "bookmark"
    name: str


class ThreadOpened(Fact):
    type: Literal["thread"] = "thread"
    text: str


class ThreadClosed(Fact):
    type: Literal["thread closed"] = "thread closed"
    text: str


Event = Annotated[
    RulesAdopted
    | Corrected
    | Joined
    | Numbered
    | Left
    | Renamed
    | SideChanged
    | SheetChanged
    | StatusChanged
    | Veiled
    | Unveiled
    | ConditionGained
    | ConditionEnded
    | TurnsCounted
    | FightStarted
    | FightEnded
    | RoundStarted
    | SlotTaken
    | TurnStarted
    | TurnEnded
    | TurnHeld
    | TimePassed
    | TimeLeft
    | ClockSet
    | ClockTicked
    | ClockRemoved
    | HazardSet
    | HazardRemoved
    | Entered
    | Exited
    | RollFellDue
    | RollSettled
    | Rolled
    | Judged
    | Told
    | Retyped
    | Noted
    | Bookmarked
    | ThreadOpened
    | ThreadClosed,
    Field(discriminator="type"),
]
