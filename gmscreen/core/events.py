"""The events that a log holds. Their tags, field names and defaults are the file format."""

from typing import Any, Literal, get_args

from gmscreen.core.due_roll import DueRoll
from gmscreen.core.frozen import Frozen
from gmscreen.core.lore import Affliction, LoreKind, Page, RollTable
from gmscreen.core.state import (
    Clock,
    Combatant,
    Condition,
    Hazard,
    Outcome,
    Place,
    Side,
    Slot,
    State,
    Status,
    Value,
)

# What stands out in the log: "critical", "alarm", or one of the game's own, which `Display.moments` lists.
Moment = str


class Fact(Frozen):
    """What every event holds."""

    # It followed from the last roll's outcome, and so goes if that is overruled.
    by_roll: bool = False
    # It is the GM's bookkeeping, which a recap leaves out.
    chore: bool = False


class RulesAdopted(Fact):
    """A rules pack came into force. The log holds all of it, so the session never needs its file again."""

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
    """Someone came to the table."""

    type: Literal["joined"] = "joined"
    combatant: Combatant


class Numbered(Fact):
    """Numbers were given to a series of names, such as Drone 1 to 3."""

    type: Literal["numbered"] = "numbered"
    series: str
    last: int


class Left(Fact):
    """Someone was taken off the table."""

    type: Literal["left"] = "left"
    who: str


class Renamed(Fact):
    """Someone's name changed, everywhere that the state holds it."""

    type: Literal["renamed"] = "renamed"
    who: str
    name: str


class SideChanged(Fact):
    """Someone became a PC, an ally or a foe."""

    type: Literal["side"] = "side"
    who: str
    side: Side


class SheetChanged(Fact):
    """One field of a sheet changed. A value of None is a field that is not on the sheet."""

    type: Literal["sheet"] = "sheet"
    who: str
    field: str
    old: Value | None = None
    new: Value | None = None
    # Replaces the log's usual words. An empty text says nothing.
    says: str | None = None


class StatusChanged(Fact):
    """Someone went down, died or got up."""

    type: Literal["status"] = "status"
    who: str
    old: Status
    new: Status


class Shown(Fact):
    """Someone is no longer unseen, and the players know them by this name or, with none, by their own."""

    type: Literal["shown"] = "shown"
    who: str
    name: str = ""


class Parted(Fact):
    """Someone whom the players knew of is no longer where any PC is, and so is unseen again."""

    type: Literal["parted"] = "parted"
    who: str


class Veiled(Fact):
    """From here on, the players see someone as they are now, whatever becomes of them."""

    type: Literal["veiled"] = "veiled"
    who: str


class Unveiled(Fact):
    """The players see the truth about someone again."""

    type: Literal["unveiled"] = "unveiled"
    who: str


class ConditionGained(Fact):
    """Someone gained a condition, perhaps in place of one with the same name."""

    type: Literal["condition"] = "condition"
    who: str
    condition: Condition
    replaced: Condition | None = None


class ConditionEnded(Fact):
    """Someone's condition ended: it ran out, or was taken away."""

    type: Literal["condition ended"] = "condition ended"
    who: str
    condition: Condition
    ran_out: bool = False


class StageReached(Fact):
    """Someone's affliction came to a stage."""

    type: Literal["stage"] = "stage"
    who: str
    affliction: str
    stage: int
    next_stage: int | None = None
    text: str = ""


class TurnsCounted(Fact):
    """Turns were counted off someone's conditions."""

    type: Literal["turns counted"] = "turns counted"
    who: str
    turns: int


class FightStarted(Fact):
    """A fight started, in round 1."""

    type: Literal["fight"] = "fight"
    free: bool = False
    # One of the game's own ways for a fight to open, if the GM named one.
    opening: str = ""
    place: str = ""
    apart: tuple[str, ...] = ()


class FightMoved(Fact):
    """All who were fighting went to another place, and the fight with them."""

    type: Literal["fight moved"] = "fight moved"
    place: str


class FightEnded(Fact):
    """The fight ended."""

    type: Literal["fight ended"] = "fight ended"
    rounds: int


class RoundStarted(Fact):
    """A round after the first started, in which everyone has a turn again."""

    type: Literal["round"] = "round"
    round: int


class SlotTaken(Fact):
    """Someone took a position in the turn order, or theirs changed."""

    type: Literal["slot"] = "slot"
    slot: Slot
    index: int
    says: str = ""


class SlotLeft(Fact):
    """Someone left the turn order, and is still at the table."""

    type: Literal["slot left"] = "slot left"
    who: str


class TurnStarted(Fact):
    """The turn went to someone or, with no name, to nobody."""

    type: Literal["turn"] = "turn"
    who: str
    provisional: bool = False


class TurnEnded(Fact):
    """Someone finished their turn."""

    type: Literal["turn ended"] = "turn ended"
    who: str


class TurnHeld(Fact):
    """Someone put off their turn until later in the round."""

    type: Literal["turn held"] = "turn held"
    who: str


class Waited(Fact):
    """The GM let a stretch of time go by. The command's other events are what happened in it."""

    type: Literal["waited"] = "waited"
    seconds: int


class TimePassed(Fact):
    """Game time passed, and with it the ends of so many rounds."""

    type: Literal["time"] = "time"
    seconds: int
    rounds: int = 0


class TimeLeft(Fact):
    """What remains of a stretch of time that stopped early."""

    type: Literal["time left"] = "time left"
    seconds: int


class TimeOfDaySet(Fact):
    """The GM said what day and time it is. No time passed."""

    type: Literal["time of day"] = "time of day"
    # Seconds since day 1 began.
    seconds: int


class ClockSet(Fact):
    """A clock was added, or the one that `was` so named was changed."""

    type: Literal["clock"] = "clock"
    clock: Clock
    was: str = ""


class ClockTicked(Fact):
    """A clock's segments were filled or emptied."""

    type: Literal["tick"] = "tick"
    name: str
    filled: int
    size: int


class ClockRemoved(Fact):
    """A clock was taken away."""

    type: Literal["clock removed"] = "clock removed"
    name: str


class HazardSet(Fact):
    """A hazard was added, or the one that `was` so named was changed."""

    type: Literal["hazard"] = "hazard"
    hazard: Hazard
    was: str = ""


class HazardAdjusted(Fact):
    """One of a hazard's settings ran up or down by the rules, as a supply does."""

    type: Literal["hazard adjusted"] = "hazard adjusted"
    name: str
    setting: str
    value: int


class HazardRemoved(Fact):
    """A hazard was taken away."""

    type: Literal["hazard removed"] = "hazard removed"
    name: str


class Entered(Fact):
    """Someone went into a hazard."""

    type: Literal["entered"] = "entered"
    who: str
    hazard: str
    grace: int = 0
    # They were inside already, and only their count of time starts afresh.
    quiet: bool = False


class Exited(Fact):
    """Someone came out of a hazard."""

    type: Literal["exited"] = "exited"
    who: str
    hazard: str


class Prepared(Fact):
    """Things that the GM keeps ready were added, or took the place of their namesakes."""

    type: Literal["prepared"] = "prepared"
    places: tuple[Place, ...] = ()
    pages: tuple[Page, ...] = ()
    kinds: tuple[Combatant, ...] = ()
    tables: tuple[RollTable, ...] = ()
    afflictions: tuple[Affliction, ...] = ()


class Discarded(Fact):
    """One of the things that the GM keeps ready was taken away."""

    type: Literal["discarded"] = "discarded"
    kind: LoreKind
    name: str


class Chosen(Fact):
    """The app picked someone at random."""

    type: Literal["chosen"] = "chosen"
    who: str


class Shared(Fact):
    """The players were given some text to read."""

    type: Literal["shared"] = "shared"
    text: str
    # With the crew split, a PC who is in the place that it describes.
    near: str = ""


class Cued(Fact):
    """A page's commands were run."""

    type: Literal["cued"] = "cued"
    page: str


class Struck(Fact):
    """Someone was hit. What comes of it follows, and this says only where it came from."""

    type: Literal["struck"] = "struck"
    who: str
    by: str = ""
    weapon: str = ""
    # The hazard or condition, if nobody struck.
    cause: str = ""
    # What a PC's player is told of it, such as "10 against armor 7".
    figures: str = ""
    harms: bool = True
    secret: bool = False


class RollFellDue(Fact):
    """A roll joined the due line."""

    type: Literal["due"] = "due"
    due: DueRoll
    title: str


class RollSettled(Fact):
    """A roll left the due line: it was rolled, skipped by the GM, or dropped by the rules."""

    type: Literal["settled"] = "settled"
    due: DueRoll
    how: Literal["rolled", "skipped", "dropped"] = "rolled"


# The working of a roll whose dice were not given.


class Rolled(Fact):
    """Dice were thrown. It holds all that the log shows of them, so that a replay needs no rules."""

    type: Literal["rolled"] = "rolled"
    due: DueRoll
    title: str
    dice: str
    # Each die as (sides, face). It is empty if only a total was typed.
    faces: tuple[tuple[int, int], ...] = ()
    total: int
    working: str
    # These are as `Ask` describes them.
    towards: str = "vs"
    goal: str = ""
    aside: str = ""
    outcome: Outcome | None = None
    verdict: str = ""
    row: str = ""
    odds: float | None = None
    by_app: bool = False
    open: bool = False
    sizes_effect: bool = False
    moment: Moment = ""
    # The GM said only that it passed or failed.
    lacks_a_number: bool = False

    @property
    def known_total(self) -> int | None:
        return None if self.lacks_a_number else self.total


class Picked(Fact):
    """The app picked one of a choice's words at random."""

    type: Literal["picked"] = "picked"
    due: DueRoll
    choice: str


class Judged(Fact):
    """An earlier roll's outcome was set: by the roll that opposed it, or by the GM."""

    type: Literal["judged"] = "judged"
    who: str
    outcome: Outcome
    # The roll, if it was the GM who set its outcome.
    overruled: DueRoll | None = None
    open: bool = False


StoryPart = Literal["", "deed", "payment", "arrival", "flight", "find"]


class Told(Fact):
    """Words for the GM's log, which change nothing."""

    type: Literal["told"] = "told"
    text: str
    # Whom the words are about, if they name someone.
    who: str = ""
    # It carries on the line before, rather than starting one.
    follows: bool = False
    # It is no reason for passing time to stop.
    routine: bool = False
    # The label of the table's row that it names, if it names one.
    row: str = ""
    moment: Moment = ""
    # The players are told too, if they know `who` and the `others` that it names by those names.
    open: bool = False
    others: tuple[str, ...] = ()
    # What it is to a recap: something done, `who` coming or fleeing, or their finding its `item` or being paid it.
    story: StoryPart = ""
    item: str = ""


class Retyped(Fact):
    """A fix played this line again. The events up to the next of these came of it."""

    type: Literal["retyped"] = "retyped"
    text: str
    selected: str = ""
    # The PC whose phone gave it, if the GM did not.
    by: str = ""


class Noted(Fact):
    """The GM wrote a note."""

    type: Literal["note"] = "note"
    text: str


class Bookmarked(Fact):
    """The GM marked this point for the replay."""

    type: Literal["bookmark"] = "bookmark"
    name: str


class NightStarted(Fact):
    """A new game night began."""

    type: Literal["night"] = "night"
    # It is 0 in format 1, which did not number its nights.
    number: int = 0
    title: str = ""


class Narrated(Fact):
    """The GM told the players some of the story, in their own words or `read_out` from a page."""

    type: Literal["narrated"] = "narrated"
    text: str
    read_out: bool = False
    # As for `Shared`.
    near: str = ""


class Confided(Fact):
    """The GM told only some of the players something, in their own words or `read_out` from a page."""

    type: Literal["confided"] = "confided"
    to: tuple[str, ...]
    text: str
    read_out: bool = False


class ThreadOpened(Fact):
    """The GM noted a loose end."""

    type: Literal["thread"] = "thread"
    text: str


class ThreadClosed(Fact):
    """A loose end was tied up."""

    type: Literal["thread closed"] = "thread closed"
    text: str


Event = (
    RulesAdopted
    | Corrected
    | Joined
    | Numbered
    | Left
    | Renamed
    | SideChanged
    | SheetChanged
    | StatusChanged
    | Shown
    | Parted
    | Veiled
    | Unveiled
    | ConditionGained
    | ConditionEnded
    | StageReached
    | TurnsCounted
    | FightStarted
    | FightMoved
    | FightEnded
    | RoundStarted
    | SlotTaken
    | SlotLeft
    | TurnStarted
    | TurnEnded
    | TurnHeld
    | Waited
    | TimePassed
    | TimeLeft
    | TimeOfDaySet
    | ClockSet
    | ClockTicked
    | ClockRemoved
    | HazardSet
    | HazardAdjusted
    | HazardRemoved
    | Entered
    | Exited
    | Prepared
    | Discarded
    | Chosen
    | Shared
    | Cued
    | RollFellDue
    | RollSettled
    | Rolled
    | Picked
    | Judged
    | Told
    | Retyped
    | Noted
    | Bookmarked
    | NightStarted
    | Narrated
    | Confided
    | Struck
    | ThreadOpened
    | ThreadClosed
)

EVENT_TYPES: tuple[type[Event], ...] = get_args(Event)
