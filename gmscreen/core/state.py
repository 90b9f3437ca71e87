"""The encounter as it stands. Everything in it is known by its name."""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from gmscreen.core.refusal import Refused

Value = bool | int | str
Sheet = dict[str, Value]
Side = Literal["pc", "ally", "foe"]
Status = Literal["ok", "down", "dead"]
Outcome = Literal["critical success", "success", "barely", "failure", "critical failure"]
Tilt = Literal["adv", "dis"]

PASSES: tuple[Outcome, ...] = ("critical success", "success", "barely")


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Condition(Frozen):
    """It ends after `turns` of the bearer's, as `until`'s turn starts in `until_round`, or after `seconds`."""

    name: str
    turns: int | None = Field(None, ge=0)
    until: str = ""
    until_round: int = 0
    seconds: int | None = Field(None, ge=0)
    level: int = Field(0, ge=0)
    tilt: Tilt | None = None
    on: tuple[str, ...] = ()
    once: bool = False
    no_turn: bool = False
    wakes: bool = False
    secret: bool = False
    damage: str = ""
    trait: str = ""
    note: str = ""


class LastSeen(Frozen):
    """A combatant as the players last saw them."""

    status: Status
    sheet: Sheet
    conditions: tuple[Condition, ...] = ()


class Combatant(Frozen):
    """While `veil` is set, the players see it instead of the truth."""

    name: str
    side: Side
    status: Status = "ok"
    sheet: Sheet = {}
    conditions: tuple[Condition, ...] = ()
    veil: LastSeen | None = None

    @property
    def hidden(self) -> bool:
        return self.flag("hidden")

    @property
    def can_act(self) -> bool:
        return self.status == "ok" and not any(condition.no_turn for condition in self.conditions)

    def flag(self, field: str) -> bool:
        return self.sheet.get(field) is True

    def number(self, field: str) -> int | None:
        value = self.sheet.get(field)
        return value if isinstance(value, int) else None

    def amount(self, field: str) -> int:
        """A number such as armor, where having none is the same as 0."""
        return self.number(field) or 0

    def text(self, field: str) -> str:
        return str(self.sheet.get(field, ""))

    def family(self, prefix: str) -> Sheet:
        """The sheet's skills or weapons, by name."""
        return {k.partition(".")[2]: v for k, v in self.sheet.items() if k.startswith(prefix + ".")}


class DueRoll(Frozen):
    """A roll that `who` owes. The game's `procedure` of that name says what to roll and what follows."""

    who: str
    kind: str
    procedure: str
    what: str = ""
    targets: tuple[str, ...] = ()
    skill: str = ""
    weapon: str = ""
    words: tuple[str, ...] = ()
    amount: int = 0
    bonus: int = 0
    dice: str = ""
    source: str = ""


class Slot(Frozen):
    """A seat in the turn order. Low ranks go first. One who came `late` and ranks above the turn waits a round."""

    name: str
    rank: int = 0
    band: str = ""
    number: int | None = None
    mark: Literal["waiting", "acted", "holding", "out"] = "waiting"
    late: bool = False


class Faded(Frozen):
    who: str
    condition: Condition


class Fight(Frozen):
    """A `provisional` turn is with whoever stands first, and is not used up if the GM picks another.

    `spotlight` and `faded` are the last turn that the players saw and the conditions that have run out since.
    """

    round: int = Field(1, ge=1)
    free: bool = False
    active: str = ""
    provisional: bool = True
    places: tuple[Slot, ...] = ()
    spotlight: str = ""
    faded: tuple[Faded, ...] = ()

    def place(self, name: str) -> Slot | None:
        return next((place for place in self.places if place.name == name), None)


class Clock(Frozen):
    """`every` is 0 for a clock ticked by hand. When full it runs `then`, with its `owner` selected."""

    name: str
    size: int = Field(ge=1)
    filled: int = Field(0, ge=0)
    every: int | Literal["round"] = 0
    waited: int = Field(0, ge=0)
    secret: bool = False
    repeat: bool = False
    then: str = ""
    starts: str = ""
    owner: str = ""
    source: str = ""

    @property
    def full(self) -> bool:
        return self.filled >= self.size


class Exposure(Frozen):
    who: str
    grace: int = Field(0, ge=0)
    seconds: int = Field(0, ge=0)


class Hazard(Frozen):
    """`rounds` and `seconds` are how long it has been running, and so how far it has risen."""

    name: str
    kind: str
    settings: Sheet = {}
    inside: tuple[Exposure, ...] = ()
    rounds: int = Field(0, ge=0)
    seconds: int = Field(0, ge=0)

    @property
    def dormant(self) -> bool:
        return self.settings.get("dormant") is True

    def exposure(self, who: str) -> Exposure | None:
        return next((exposure for exposure in self.inside if exposure.who == who), None)


class State(Frozen):
    """`house` is what the rules change in a shipped pack. `numbered` is the last number given to each name."""

    rules: str = ""
    game: str = ""
    house: dict[str, Any] = {}
    time: int = Field(0, ge=0)
    time_left: int = Field(0, ge=0)
    threads: tuple[str, ...] = ()
    numbered: dict[str, int] = {}
    fight: Fight | None = None
    combatants: tuple[Combatant, ...] = ()
    clocks: tuple[Clock, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    due: tuple[DueRoll, ...] = ()

    @property
    def round(self) -> int:
        return self.fight.round if self.fight else 0

    @property
    def active(self) -> str:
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
