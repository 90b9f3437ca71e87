"""The encounter as it stands. Combatants, clocks and hazards are known by their names."""

import re
from typing import Any, Literal

from gmscreen.core.due_roll import DueRoll
from gmscreen.core.frozen import Frozen, OneOrMore, ZeroOrMore
from gmscreen.core.lore import Affliction, Page, RollTable
from gmscreen.core.names import fold
from gmscreen.core.refusal import Refused

Value = bool | int | str
# A combatant's fields by name. One of a family has a dot in its name, as skill.piloting does.
Sheet = dict[str, Value]
Side = Literal["pc", "ally", "npc", "foe"]
Status = Literal["ok", "down", "dead"]
Outcome = Literal["critical success", "success", "barely", "failure", "critical failure"]
Tilt = Literal["adv", "dis"]
# How a slot stands this round. One who is "out" has no turn in it.
TurnMark = Literal["waiting", "acted", "holding", "out"]

PASSES: tuple[Outcome, ...] = ("critical success", "success", "barely")
CRITICALS: tuple[Outcome, ...] = ("critical success", "critical failure")


class Condition(Frozen):
    """Something that a combatant has for a while, such as Prone."""

    name: str
    # It ends after so many of the bearer's turns,
    turns: ZeroOrMore | None = None
    # or as this combatant's turn starts in that round,
    until: str = ""
    until_round: int = 0
    # or after so much game time. With none of them, it stays until it is untagged.
    seconds: ZeroOrMore | None = None
    level: ZeroOrMore = 0
    tilt: Tilt | None = None
    # The rolls that it tilts. With none named, it tilts them all.
    on: tuple[str, ...] = ()
    # It ends with the first roll that it tilts.
    once: bool = False
    no_turn: bool = False
    # A bearer who is down gets up when it ends.
    wakes: bool = False
    secret: bool = False
    # The log tells of its cause, and not of its coming and going.
    quiet: bool = False
    # Dice of damage, dealt at each round's end.
    damage: str = ""
    # The name of a special rule that the game looks for.
    trait: str = ""
    note: str = ""
    # For an affliction: the stage that it has come to, which is 0 before the first, and the seconds until the next.
    stage: ZeroOrMore | None = None
    next_stage: ZeroOrMore | None = None


class LastSeen(Frozen):
    """A combatant as the players last saw them."""

    status: Status
    sheet: Sheet
    conditions: tuple[Condition, ...] = ()


class Combatant(Frozen):
    """Anyone at the table: a PC, an ally, a foe, or an NPC who is on no side."""

    name: str
    side: Side
    status: Status = "ok"
    sheet: Sheet = {}
    conditions: tuple[Condition, ...] = ()
    # While this is set, the players see it instead of the truth.
    veil: LastSeen | None = None
    # The players have neither met them nor been shown them.
    unseen: bool = False
    # The name that the players were given, which may have a number of its own.
    seen_as: str = ""

    @property
    def hidden(self) -> bool:
        """Whether the GM keeps them from the players even when they are met."""
        return self.flag("hidden")

    @property
    def place(self) -> str:
        """Where they are, or "" for one who is in no place."""
        return self.text("place")

    @property
    def has_walked_off(self) -> bool:
        """Whether they have left the crew's sight for no place in particular."""
        return not self.place and bool(self.text("seen_at"))

    @property
    def is_known(self) -> bool:
        """Whether the players know that they are here."""
        return not self.unseen and not self.hidden

    @property
    def shown_name(self) -> str:
        """The name that the players know them by."""
        return self.seen_as or self.text("alias") or self.name

    @property
    def can_act(self) -> bool:
        return self.status == "ok" and not any(condition.no_turn for condition in self.conditions)

    @property
    def is_absent(self) -> bool:
        """Whether they are sitting out, as a PC does whose player has not come."""
        return any(condition.trait == "absent" for condition in self.conditions)

    @property
    def usual_weapon(self) -> str:
        """The weapon of an attack that names none: the sheet's first, unless it has damage of its own."""
        if self.text("damage"):
            return ""
        return next(iter(self.family("weapon")), "")

    def flag(self, field: str) -> bool:
        return self.sheet.get(field) is True

    def number(self, field: str) -> int | None:
        """A number on the sheet, or None if the sheet lacks it."""
        value = self.sheet.get(field)
        return value if isinstance(value, int) else None

    def amount(self, field: str) -> int:
        """A number such as armor, where having none is the same as 0."""
        return self.number(field) or 0

    def text(self, field: str) -> str:
        return str(self.sheet.get(field, ""))

    def family(self, family: str) -> Sheet:
        """The sheet's skills or weapons, by name."""
        prefix = f"{family}."
        return {
            key.removeprefix(prefix): value for key, value in self.sheet.items() if key.startswith(prefix)
        }


class Slot(Frozen):
    """One combatant's position in the turn order."""

    name: str
    # Low ranks go first.
    rank: int = 0
    # The heading that it stands under, in a game whose order has bands.
    band: str = ""
    # The initiative that is shown, in a game whose order has numbers.
    number: int | None = None
    mark: TurnMark = "waiting"
    # They joined in this round, and so wait for the next if they stand above the turn.
    late: bool = False


class Faded(Frozen):
    """A condition that has run out, which the players may not know yet."""

    who: str
    condition: Condition


class Fight(Frozen):
    """A fight in progress: its round, its turn order, and whose turn it is."""

    round: OneOrMore = 1
    # The GM picks who acts, and nobody rolls initiative.
    free: bool = False
    active: str = ""
    # The turn is only with whoever stands first, and is not used up if the GM picks another.
    provisional: bool = True
    slots: tuple[Slot, ...] = ()
    # The last turn that the players saw, and what has run out since. Their screen holds still on a hidden foe's turn.
    spotlight: str = ""
    faded: tuple[Faded, ...] = ()
    # Only those in this place are in it, and of them not those who were left out at its start.
    place: str = ""
    apart: tuple[str, ...] = ()
    # Those who have had their turn this round and then left. Coming back gives them no other.
    left_after_acting: tuple[str, ...] = ()

    def slot(self, name: str) -> Slot | None:
        return next((slot for slot in self.slots if slot.name == name), None)


class Clock(Frozen):
    """Segments that fill up, by hand or as game time passes, and what happens when all are full."""

    name: str
    size: OneOrMore
    filled: ZeroOrMore = 0
    # Seconds between ticks, or 0 for a clock that is ticked by hand.
    every: int | Literal["round"] = 0
    # Seconds since the last tick.
    waited: ZeroOrMore = 0
    secret: bool = False
    repeat: bool = False
    # Game time does not tick it.
    paused: bool = False
    # When it is full, these commands run and this dormant hazard starts.
    then: str = ""
    starts: str = ""
    # For a countdown that the rules started: whom it is about, and the hazard that they can leave to stop it.
    owner: str = ""
    source: str = ""

    @property
    def full(self) -> bool:
        return self.filled >= self.size


class Exposure(Frozen):
    """One combatant's stay in a hazard."""

    who: str
    # Clean rounds still to come.
    grace: ZeroOrMore = 0
    seconds: ZeroOrMore = 0


class Hazard(Frozen):
    """Something that strikes those who are inside it as time passes."""

    name: str
    kind: str
    settings: Sheet = {}
    inside: tuple[Exposure, ...] = ()
    # How long it has been running, and so how far it has risen.
    rounds: ZeroOrMore = 0
    seconds: ZeroOrMore = 0

    @property
    def dormant(self) -> bool:
        return self.settings.get("dormant") is True

    @property
    def is_open(self) -> bool:
        """Whether the players see it, and who is inside."""
        return self.settings.get("open") is True

    @property
    def place(self) -> str:
        """The place that it fills, if it fills one."""
        return str(self.settings.get("at", ""))

    @property
    def rise(self) -> int:
        """What is added to it after each round or interval."""
        return int(self.settings.get("rise", 0))

    def exposure(self, who: str) -> Exposure | None:
        return next((exposure for exposure in self.inside if exposure.who == who), None)


class Stack(Frozen):
    """So many of one item, in nobody's hands."""

    name: str
    count: OneOrMore = 1
    # What it puts on the sheet of one who takes it up: a weapon's dice and shots, or what is left of a suit.
    fields: Sheet = {}


class Place(Frozen):
    """Somewhere that people can be."""

    name: str
    dropped: tuple[Stack, ...] = ()
    # The kinds of creature that its page has put here already.
    stocked: tuple[str, ...] = ()


class State(Frozen):
    """All that is true of the encounter at one line of the log."""

    # The pack's name, its game, and what house rules change in the shipped pack that it extends.
    rules: str = ""
    game: str = ""
    house: dict[str, Any] = {}
    # Seconds of game time, and what remains of a stretch that stopped early.
    time: ZeroOrMore = 0
    time_left: ZeroOrMore = 0
    # Which game night it is. Nights from format 1 are not counted here until the next one starts.
    night: OneOrMore = 1
    threads: tuple[str, ...] = ()
    # The last number given in each series of names, so that none is given twice.
    numbered: dict[str, int] = {}
    fight: Fight | None = None
    combatants: tuple[Combatant, ...] = ()
    clocks: tuple[Clock, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    due: tuple[DueRoll, ...] = ()
    places: tuple[Place, ...] = ()
    pages: tuple[Page, ...] = ()
    # The pages whose cues have run, and the quotes that the players have been given.
    cued: tuple[str, ...] = ()
    shared: tuple[str, ...] = ()
    # Sheets that a name alone brings, from the GM's notes.
    kinds: tuple[Combatant, ...] = ()
    tables: tuple[RollTable, ...] = ()
    afflictions: tuple[Affliction, ...] = ()
    # What to add to `time` for the seconds since day 1 began. It is None until the GM sets a time of day.
    time_offset: int | None = None

    @property
    def round(self) -> int:
        """The fight's round, or 0 outside combat."""
        return self.fight.round if self.fight else 0

    @property
    def active(self) -> str:
        """The name of the one who has the turn, if anyone has."""
        return self.fight.active if self.fight else ""

    @property
    def names(self) -> list[str]:
        return [combatant.name for combatant in self.combatants]

    def find(self, name: str) -> Combatant | None:
        return next((combatant for combatant in self.combatants if combatant.name == name), None)

    def __getitem__(self, name: str) -> Combatant:
        found = self.find(name)
        if found is None:
            raise Refused(f"{name} is not at the table.")
        return found

    def clock(self, name: str) -> Clock | None:
        return next((clock for clock in self.clocks if clock.name == name), None)

    def hazard(self, name: str) -> Hazard | None:
        return next((hazard for hazard in self.hazards if hazard.name == name), None)

    def is_in_a_hazard(self, who: Combatant) -> bool:
        return any(hazard.exposure(who.name) for hazard in self.hazards)

    def place(self, name: str) -> Place | None:
        return next((place for place in self.places if place.name == name), None)

    def found_in_pages(self, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        texts = [passage.text for page in self.pages for passage in page.passages]
        return [found for text in texts for found in pattern.finditer(text)]

    def page(self, name: str) -> Page | None:
        return next((page for page in self.pages if page.name == name), None)

    def table(self, name: str) -> RollTable | None:
        return next((table for table in self.tables if table.name == name), None)

    def affliction(self, name: str) -> Affliction | None:
        return next((one for one in self.afflictions if fold(one.name) == fold(name)), None)

    def still_due(self, roll: DueRoll) -> DueRoll | None:
        """The roll as it waits in the due line, if it still does."""
        return next((due for due in self.due if due.is_same_roll(roll)), None)
