"""What a Mothership pack holds."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from msgspec import Meta

from gmscreen.core.frozen import Frozen
from gmscreen.core.state import Tilt
from gmscreen.play.game import Draft
from gmscreen.play.pack import (
    Change,
    Count,
    DiceOrNumber,
    DiceText,
    DurationText,
    Pack,
    Positive,
    check_names,
)
from gmscreen.play.schema import BadKey

Stat = Literal["strength", "speed", "intellect", "combat", "sanity", "fear", "body"]
WoundType = Literal["blunt", "bleeding", "gunshot", "fire", "gore"]
Range = Literal["adjacent", "close", "long", "extreme"]

STATS = ("strength", "speed", "intellect", "combat")
SAVES = ("sanity", "fear", "body")
# The rolls that a condition can tilt.
SCOPES = (*STATS, *SAVES, "instinct", "panic", "rest", "damage")
WOUND_TYPES: tuple[WoundType, ...] = get_args(WoundType)
RANGES: tuple[Range, ...] = get_args(Range)

_MOST_CREDITS = 1_000_000
_D20_ROWS = range(1, 21)
_D10_ROWS = range(10)


class Effect(Frozen):
    """An effect is one row of a table, with all that it does to whoever rolled it."""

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
    # The condition stays for `lasts` times the `unit` or, with no `lasts`, until it is untagged.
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
    """A band is a row that several faces of the d10 share."""

    faces: tuple[int, ...]


class Checks(Frozen):
    """These are the numbers for checks and saves, and the Stress that failing them brings."""

    always_fails_from: Count
    failure_stress: Count
    initiative_stress: Count
    rest_failure_stress: Count


class Stress(Frozen):
    """These are the bounds of a PC's Stress."""

    minimum: Count
    maximum: Positive


class Rulings(Frozen):
    """These settle what the rules leave open."""

    panic_row: Literal["second roll", "failed roll"]
    damage_carries_over: bool
    better_roll: Literal["lower", "higher"]
    panic_advantage_keeps: Literal["lower", "higher"]
    nearby_crew: Literal["due", "everyone", "nobody"]
    overdose_within: DurationText = "24h"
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
    weapons_add_skill: bool = True
    # The column of a wound whose attack has no type, and no name that suggests one.
    default_wound: WoundType = "blunt"


class Class(Frozen):
    """A class sets a PC's Wounds and their response to trauma."""

    max_wounds: Positive
    panic_spreads_fear: bool = False
    failed_sanity_stress: Count = 0
    unsettling: bool = False
    breathes: bool = True
    panic_advantages: Count = 0
    # For a PC who is rolled: what is added to stats and saves, to one stat of the player's choice, and the first skills.
    adds: dict[Stat, Change] = {}
    adds_to_one_stat: Change = 0
    skills: tuple[str, ...] = ()


class WeaponEffect(Frozen):
    """This is what a weapon does to one who is hit, unless they pass a save."""

    condition: str
    save: Stat = "body"
    tilt: Tilt | None = None
    # With none, the condition stays until something ends it.
    rounds: DiceText = ""
    # Armor that stops the damage stops this too.
    only_if_hurt: bool = False
    # How `escape` ends the condition: by a check of this stat, or at the cost of this damage.
    escape_check: Stat | None = None
    escape_damage: DiceText = ""


class Weapon(Frozen):
    """This is a weapon that the rules know by name."""

    range: Range | None = None
    damage: DiceText = ""
    long_damage: DiceText = ""
    # If it is not 0, the damage is the attacker's Strength divided by this.
    strength_divisor: Count = 0
    shots: Count = 0
    wound: tuple[WoundType, ...] = ()
    # Only the first wound type applies, unless the GM names another.
    either: bool = False
    wound_tilt: Tilt | None = None
    anti_armor: bool = False
    deals_wounds: bool = False
    # An attack adds the best of these that the attacker has. Left out, they are those of its kind.
    skills: tuple[str, ...] | None = None
    effect: WeaponEffect | None = None
    # It also hits everyone who is Adjacent to its target.
    blast: bool = False
    # An attack at these ranges is at disadvantage.
    awkward_at: tuple[Range, ...] = ()
    # The rounds after a shot in which it cannot be fired.
    recharge: Count = 0


class Skill(Frozen):
    """This is a skill that the rules know by name."""

    rank: str
    # The stat that is offered with it, and the verbs for which it is.
    stat: Stat = "intellect"
    verbs: tuple[str, ...] = ()


class AttackKind(Frozen):
    """This is a family of attacks, such as guns, that is known by a word of their names."""

    words: tuple[str, ...]
    skills: tuple[str, ...] = ()
    wound: WoundType | None = None


class Armor(Frozen):
    """This is a suit or armor that the rules know by name."""

    ap: Count
    dr: Count = 0
    air: DurationText = "0s"
    shielded: bool = False
    tilts: dict[Stat, Tilt] = {}
    # It keeps out heat and cold.
    insulated: bool = False
    # It makes toxic air safe, without using its own.
    filters_air: bool = False
    # Other words for it.
    said: tuple[str, ...] = ()


class Cover(Frozen):
    """This is a kind of cover, which stops damage as armor does."""

    ap: Count
    dr: Count = 0


class Hazards(Frozen):
    """These are the numbers for radiation, bad air, vacuum, heat and cold."""

    radiation_loss: Count
    lethal_dose_days: DiceOrNumber
    toxic_damage: DiceOrNumber
    suit_air_stops_toxic: bool
    # Gear that keeps toxic air from whoever carries it.
    filters: tuple[str, ...] = ()
    armor_stops_corrosive: bool
    vacuum_unconscious: DurationText
    vacuum_minutes: DiceOrNumber
    temperature_every: DurationText
    # Rounds until a suit that has lost its AP has no air.
    suit_leak_rounds: DiceOrNumber = "0"
    patched_ap: Positive = 1


class Wear(Frozen):
    """These are the numbers for going without food, rest and fresh air."""

    hungry_after: DurationText = "24h"
    tired_after: DurationText = "12h"
    tired_every: DurationText = "1h"
    tired_damage: DiceOrNumber = "1"
    # The supply of air for each of a ship's crew capacity, and what one who breathes takes of it in a day.
    air_for_each: DiceOrNumber = "1d10"
    air_each_day: Count = 1
    # With less than so many times the breathers, the air is thin, and then it is foul.
    thin_under: Count = 2
    foul_under: Count = 1


class Downtime(Frozen):
    """These are the numbers for healing, shore leave and hiring."""

    sleep: DurationText = "6h"
    heals_once_in: DurationText = "24h"
    leave_days: DiceOrNumber = "2d10"
    # What a failed Sanity Save on shore leave leaves above the minimum.
    failed_leave_stress: Count = 1
    loyalty: DiceOrNumber = "2d10+10"


class Port(Frozen):
    """This is a class of port for shore leave."""

    cost: DiceOrNumber
    cost_times: Annotated[int, Meta(ge=1, le=_MOST_CREDITS)] = 1
    # The most Stress that becomes points on saves. With no dice, all of it does.
    converts: DiceText = ""


class Treatment(Frozen):
    """This is a treatment that credits can buy."""

    credits: Annotated[int, Meta(ge=0, le=_MOST_CREDITS)]
    takes: DurationText
    # The patient picks one, and gets back so much of it: dice, a number, or "all".
    gives: dict[Literal[Stat, "wounds", "min_stress", "condition"], Literal["all"] | DiceOrNumber]
    # The condition that it leaves, and for how long.
    then: str = ""
    lasts: DurationText = "0s"
    said: tuple[str, ...] = ()


class NewPc(Frozen):
    """These are the dice that a PC is rolled with."""

    stats: DiceOrNumber = "2d10+25"
    saves: DiceOrNumber = "2d10+10"
    health: DiceOrNumber = "1d10+10"
    credits: DiceOrNumber = "2d10x10"


class MothershipPack(Pack):
    """This is a whole Mothership pack, with a field for each table of its TOML file."""

    checks: Checks
    ranks: dict[str, Count]
    stress: Stress
    rulings: Rulings
    classes: dict[str, Class]
    ranges: dict[Range, str]
    cover: dict[str, Cover]
    armor: dict[str, Armor]
    weapons: dict[str, Weapon]
    skills: dict[str, Skill] = {}
    # Verbs for which a plain check or save is offered.
    check_verbs: dict[Stat, tuple[str, ...]] = {}
    attack_kinds: dict[str, AttackKind] = {}
    hazards: Hazards
    wear: Wear = Wear()
    downtime: Downtime = Downtime()
    ports: dict[str, Port] = {}
    treatments: dict[str, Treatment] = {}
    # A pack from before PCs could be rolled has none.
    new_pc: NewPc | None = None
    panic: dict[str, Effect]
    severity: dict[str, Band]
    wounds: dict[WoundType, dict[str, Effect]]
    death: dict[str, Band]

    def __post_init__(self) -> None:
        if self.stress.minimum > self.stress.maximum:
            raise BadKey(("stress", "minimum"), "it is above stress.maximum")
        for name, skill in self.skills.items():
            check_names(("skills", name, "rank"), [skill.rank], self.ranks, "rank")
        _check_rows(("panic",), self.panic, _D20_ROWS)
        for wound_type, rows in self.wounds.items():
            _check_rows(("wounds", wound_type), rows, _D10_ROWS)
        _check_bands("severity", self.severity)
        _check_bands("death", self.death)
        self.check_scopes(SCOPES)


def _check_rows(path: tuple[str, ...], rows: Mapping[str, Effect], numbers: range) -> None:
    expected = {str(number) for number in numbers}
    missing_or_extra = expected.symmetric_difference(rows)
    if missing_or_extra:
        raise BadKey((*path, min(missing_or_extra)), f"the table's rows are {numbers[0]} to {numbers[-1]}")


def _check_bands(key: str, bands: Mapping[str, Band]) -> None:
    faces = [face for band in bands.values() for face in band.faces]
    if sorted(faces) != list(_D10_ROWS):
        raise BadKey((key,), "the rows' faces must hold each of 0 to 9 once")


def rules(draft: Draft) -> MothershipPack:
    """The pack that a draft is played with."""
    pack = draft.game.pack
    assert isinstance(pack, MothershipPack)
    return pack
