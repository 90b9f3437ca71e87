"""What a Mothership pack holds."""

from typing import Literal, Self, cast, get_args

from pydantic import model_validator

from gmscreen.core.state import Frozen, Tilt
from gmscreen.play.draft import Draft
from gmscreen.play.pack import Count, DiceOrNumber, DiceText, DurationText, Pack, Positive

Stat = Literal["strength", "speed", "intellect", "combat", "sanity", "fear", "body"]
WoundType = Literal["blunt", "bleeding", "gunshot", "fire", "gore"]
Range = Literal["adjacent", "close", "long", "extreme"]

STATS = ("strength", "speed", "intellect", "combat")
SAVES = ("sanity", "fear", "body")
SCOPES = (*STATS, *SAVES, "instinct", "panic", "rest", "damage")
WOUND_TYPES: tuple[str, ...] = get_args(WoundType)
RANGES: tuple[str, ...] = get_args(Range)


class Effect(Frozen):
    """A table's row. Its `condition` stays for `lasts` times the `unit`, or until it is untagged."""

    label: str
    text: str = ""
    stress: DiceText = ""
    nearby_stress: Count = 0
    crew_stress: Count = 0
    min_stress: Count = 0
    lose_wounds: Count = 0
    lose_health: DiceText = ""
    lose: dict[Stat, DiceText] = {}
    bleeding: Count = 0
    condition: str = ""
    lasts: DiceText = ""
    unit: DurationText = "1m"
    blocks_skill: bool = False
    more_rows: Count = 0
    death_save_in: DiceText = ""
    dies_in: DiceText = ""
    death_save: bool = False
    status: Literal["down", "dead"] | None = None


class Band(Effect):
    """A row that several faces of the d10 share."""

    faces: tuple[int, ...]


class Checks(Frozen):
    always_fails_from: Count
    failure_stress: Count
    initiative_stress: Count
    rest_failure_stress: Count


class Stress(Frozen):
    minimum: Count
    maximum: Positive


class Rulings(Frozen):
    panic_row: Literal["second roll", "failed roll"]
    damage_carries_over: bool
    better_roll: Literal["lower", "higher"]
    panic_advantage_keeps: Literal["lower", "higher"]
    nearby_crew: Literal["due", "everyone", "nobody"]
    first_to_stop_damage: Literal["cover", "armor"]
    anti_armor_breaks_cover: bool
    broken_suit_still_seals: bool
    foes_roll_death_saves: bool
    speed_each_round: bool
    surprised_roll_speed: bool
    unrolled_act: Literal["last", "first"]
    allies_act: Literal["before", "after"]
    all_rolls: tuple[Literal["checks", "panic", "damage"], ...]
    halves_round: Literal["down", "up"]
    pc_wounds: Positive
    foe_wounds: Positive
    wakes_with_health: Positive


class Class(Frozen):
    max_wounds: Positive
    panic_spreads_fear: bool = False
    failed_sanity_stress: Count = 0
    unsettling: bool = False
    breathes: bool = True
    panic_advantages: Count = 0


class Weapon(Frozen):
    """With `either`, the first wound type applies unless the GM names another."""

    range: Range | None = None
    damage: DiceText = ""
    long_damage: DiceText = ""
    strength_divisor: Count = 0
    shots: Count = 0
    wound: tuple[WoundType, ...] = ()
    either: bool = False
    wound_tilt: Tilt | None = None
    anti_armor: bool = False
    deals_wounds: bool = False


class Armor(Frozen):
    ap: Count
    dr: Count = 0
    air: DurationText = "0s"
    shielded: bool = False
    tilts: dict[Stat, Tilt] = {}


class Cover(Frozen):
    ap: Count
    dr: Count = 0


class Hazards(Frozen):
    radiation_loss: Count
    lethal_dose_days: DiceOrNumber
    toxic_damage: DiceOrNumber
    suit_air_stops_toxic: bool
    armor_stops_corrosive: bool
    vacuum_unconscious: DurationText
    vacuum_minutes: DiceOrNumber
    temperature_every: DurationText


class MothershipPack(Pack):
    checks: Checks
    ranks: dict[str, Count]
    stress: Stress
    rulings: Rulings
    classes: dict[str, Class]
    ranges: dict[Range, str]
    cover: dict[str, Cover]
    armor: dict[str, Armor]
    weapons: dict[str, Weapon]
    hazards: Hazards
    panic: dict[str, Effect]
    severity: dict[str, Band]
    wounds: dict[WoundType, dict[str, Effect]]
    death: dict[str, Band]

    @model_validator(mode="after")
    def _tables_are_whole(self) -> Self:
        if self.stress.minimum > self.stress.maximum:
            raise ValueError("stress.minimum: it is above stress.maximum")
        numbered = {
            "panic": (self.panic, 1, 20),
            **{f"wounds.{t}": (rows, 0, 9) for t, rows in self.wounds.items()},
        }
        for key, (rows, first, last) in numbered.items():
            if odd := set(rows) ^ {str(row) for row in range(first, last + 1)}:
                raise ValueError(f"{key}.{min(odd)}: the table's rows are {first} to {last}")
        for key, bands in (("severity", self.severity), ("death", self.death)):
            if sorted(face for band in bands.values() for face in band.faces) != list(range(10)):
                raise ValueError(f"{key}: the rows' faces must hold each of 0 to 9 once")
        self.check_scopes(SCOPES)
        return self


def rules(draft: Draft) -> MothershipPack:
    return cast(MothershipPack, draft.game.pack)
