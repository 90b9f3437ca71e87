"""The rolls that Mothership has, and the terms that they can carry."""

from collections.abc import Sequence
from enum import StrEnum

from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.games.mothership.pack import RANGES, WOUND_TYPES, Range, WoundType
from gmscreen.play.terms import GameTerms

# What may be added to any check, and to the answer to one.
ROLL_WORDS = ("adv", "dis", "nostress", "secret")
# What may be added to damage, and to the answer to it.
DAMAGE_WORDS = ("aa", "direct", "half", "double")
# Other words for the options of a roll.
SYNONYMS = {
    **dict.fromkeys(("anti-armor", "anti-armour", "armor piercing"), "aa"),
    **dict.fromkeys(
        ("ignoring armor", "ignore armor", "ignores armor", "no armor", "through armor", "directly"), "direct"
    ),
    **dict.fromkeys(("explosion", "explosive", "burn", "burning"), "fire"),
    **dict.fromkeys(("no stress", "without stress"), "nostress"),
    **dict.fromkeys(("no skill", "without skill", "untrained"), "noskill"),
    **dict.fromkeys(("fists", "fist", "bare hands"), "unarmed"),
    **dict.fromkeys(("stays hidden", "but stays hidden", "from hiding"), "secret"),
    **dict.fromkeys(
        ("straight through armor", "bypassing armor", "past armor", "after armor", "from bleeding"), "direct"
    ),
    **dict.fromkeys(("mental", "psychic"), "direct"),
    "blunt force": "blunt",
    "point blank": "adjacent",
    "halved": "half",
    **dict.fromkeys(("doubled", "x2"), "double"),
    "wound": "wounds",
}


class Roll(StrEnum):
    """The name of each procedure."""

    CHECK = "check"
    ATTACK = "attack"
    REST = "rest"
    SURPRISE = "surprise"
    INITIATIVE = "initiative"
    DAMAGE = "damage"
    HEAL = "heal"
    STRESS = "stress"
    OVERFLOW = "overflow"
    PANIC = "panic"
    PANIC_TABLE = "panic table"
    BLOCKED_SKILL = "blocked skill"
    WOUND = "wound"
    DEATH = "death"
    OVERDOSE = "overdose"
    RADIATION = "radiation"
    TOXIC = "toxic"
    SUFFOCATION = "suffocation"
    WEAPON_EFFECT = "weapon effect"
    ESCAPE = "escape"
    EXHAUSTION = "exhaustion"
    AIR_SUPPLY = "air supply"
    FOUL_AIR = "foul air"
    SLEEP = "sleep"
    SHORE = "shore leave"
    CONVERT = "convert"
    CLASS_STAT = "class stat"


# A roll that is not listed is a kind of its own.
_KINDS = {
    Roll.ATTACK: RollKind.CHECK,
    Roll.REST: RollKind.CHECK,
    Roll.SURPRISE: RollKind.CHECK,
    Roll.WEAPON_EFFECT: RollKind.CHECK,
    Roll.ESCAPE: RollKind.CHECK,
    Roll.AIR_SUPPLY: RollKind.HAZARD,
    Roll.SLEEP: RollKind.CHECK,
    Roll.SHORE: RollKind.CHECK,
    Roll.CONVERT: RollKind.CHOICE,
    Roll.CLASS_STAT: RollKind.CHOICE,
    Roll.OVERFLOW: RollKind.CHOICE,
    Roll.BLOCKED_SKILL: RollKind.CHOICE,
    Roll.RADIATION: RollKind.HAZARD,
    Roll.TOXIC: RollKind.HAZARD,
    Roll.SUFFOCATION: RollKind.HAZARD,
}


class Terms(GameTerms):
    """What a Mothership roll can carry besides the fields of every roll."""

    # Failing costs no Stress.
    no_stress: bool = False
    # An attack adds no skill.
    no_skill: bool = False
    # A Panic check spends the class's advantage.
    class_advantage: bool = False
    # How far away an attack's target is.
    range: Range | None = None
    # The columns of the wound table, and how a wound roll that comes of this damage is tilted.
    wound_types: tuple[WoundType, ...] = ()
    wound_advantage: bool = False
    wound_disadvantage: bool = False
    anti_armor: bool = False
    # Damage that goes past cover, DR and armor.
    direct: bool = False
    # On a check with dice, this is that passing only halves them.
    halved: bool = False
    doubled: bool = False
    # The amount is Wounds, not Health.
    as_wounds: bool = False
    # Stress beyond the maximum, which comes off a stat or save.
    points_over: int = 0
    # The class of port that shore leave is in.
    port: str = ""
    # What a stat or save of the player's choice gains.
    points: int = 0


def due_roll(roll: Roll, who: str, terms: Terms | None = None) -> DueRoll:
    return DueRoll(
        who=who, kind=_KINDS.get(roll, roll), procedure=roll, terms=terms.stored() if terms else {}
    )


def read_terms(words: Sequence[str]) -> Terms:
    """What a line's words say of a roll. A wound type may end in + or -, and the furthest range counts."""
    unsigned = [word.rstrip("+-") for word in words]
    ranges = [reach for reach in RANGES if reach in words]
    return Terms(
        no_stress="nostress" in words,
        no_skill="noskill" in words,
        class_advantage="class" in words,
        range=ranges[-1] if ranges else None,
        wound_types=tuple(kind for kind in WOUND_TYPES if kind in unsigned),
        wound_advantage=any(word.endswith("+") for word in words),
        wound_disadvantage=any(word.endswith("-") for word in words),
        anti_armor="aa" in words,
        direct="direct" in words,
        halved="half" in words,
        doubled="double" in words,
        as_wounds="wounds" in words,
    )
