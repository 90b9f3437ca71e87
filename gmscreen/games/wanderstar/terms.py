"""The rolls that Wanderstar has, and the terms that they can carry."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import lru_cache

from gmscreen.core.english import LITTLE_WORDS
from gmscreen.core.frozen import Frozen
from gmscreen.core.names import matches
from gmscreen.core.state import Combatant
from gmscreen.games.wanderstar.pack import BANDS, CHARACTERISTICS, FULL_NAMES, NODES, Band, Node
from gmscreen.play.fields import items_in
from gmscreen.play.terms import GameTerms

# What may be added to any test, and to the answer to one. Here adv is bought, as boon and char are.
ROLL_WORDS = ("adv", "dis", "boon", "char", "free", "secret")
UNARMED = "unarmed"
GRADE_WORDS = ("mental", "lasting")
# The GM's own target for one test, as in 10+.
TARGET_WORD = r"[0-9]{1,2}\+"
_BOON_NAMED = "boon:"
_CHARACTERISTIC_NAMED = "char:"
_SPENDING = [
    f"{verb} {amount}momentum"
    for verb in ("spend", "spends", "spending", "burns", "plus", "with")
    for amount in ("", "a ", "1 ")
]


class Roll(StrEnum):
    """The name of each procedure."""

    CHECK = "check"
    OPPOSED = "opposed"
    RESIST = "resist"
    ATTACK = "attack"
    DODGE = "dodge"
    AID = "aid"
    DAMAGE = "damage"
    INITIATIVE = "initiative"
    RADIATION = "radiation"


class Rival(Frozen):
    """What was said of the other side: the one who resists a test, or the foe whose attack is dodged."""

    skill: str = ""
    bonus: int = 0
    advantage: bool = False
    disadvantage: bool = False
    secret: bool = False
    # These are as in `Terms`.
    by_boon: bool = False
    boon: str = ""
    by_characteristic: bool = False
    free: bool = False
    characteristic: str = ""


class Terms(GameTerms):
    """What a Wanderstar roll can carry besides the fields of every roll."""

    # Advantage is bought with a Boon, or with an Advantaged characteristic, or is granted for nothing.
    by_boon: bool = False
    by_characteristic: bool = False
    free: bool = False
    # Which Boon, for one who has several.
    boon: str = ""
    # Advantage is bought with a weapon's Spread.
    by_spread: bool = False
    # How far away an attack's target is.
    range: Band | None = None
    # These replace the skill's usual characteristic, and the pack's target.
    characteristic: str = ""
    target: int | None = None
    # The trauma that comes of it.
    mental: bool = False
    lasting: bool = False
    # Its damage meets only the armor that everyone has, as poison does.
    direct: bool = False
    # The nodes that first aid is for.
    nodes: tuple[Node, ...] = ()
    rival: Rival = Rival()
    # For the one who resists: what the other rolled.
    total_to_beat: int = 0


def boons_of(who: Combatant) -> list[str]:
    return items_in(who.text("boon"))


def synonyms(people: Sequence[Combatant]) -> Mapping[str, str]:
    """Other words for the options of a roll, among them the names of these people's Boons."""
    strengths = tuple(key for key in FULL_NAMES if any(who.text(key) == "adv" for who in people[:1]))
    return _synonyms(tuple(tuple(boons_of(who)) for who in people), strengths)


# Each word of a line asks for them.
@lru_cache(maxsize=64)
def _synonyms(boons_of_each: Sequence[Sequence[str]], strengths: Sequence[str]) -> Mapping[str, str]:
    boons = {}
    for theirs in boons_of_each:
        for boon in theirs:
            # With only one, its name adds nothing.
            option = f"{_BOON_NAMED}{boon}" if theirs[1:] else "boon"
            boons[boon] = option
            first_word = boon.split()[0]
            if (
                theirs[1:]
                and first_word.lower() not in LITTLE_WORDS
                and matches(first_word, theirs) == [boon]
            ):
                boons[first_word] = option
    words = {name.lower(): key for key, name in FULL_NAMES.items()} | boons
    words |= {
        "characteristic": "char",
        "ranged weapons": "ranged",
        "psychic": "mental",
        **dict.fromkeys(("fists", "bare hands", "hand to hand"), UNARMED),
        **dict.fromkeys(("stays hidden", "but stays hidden", "from hiding"), "secret"),
        **dict.fromkeys(("ignoring armor", "ignore armor", "ignores armor", "through armor"), "direct"),
        "permanent": "lasting",
        "rads": "radiation",
    }
    bought = (
        boons
        | {"boon": "boon", "advantage": "adv"}
        | {said: f"{_CHARACTERISTIC_NAMED}{key}" for key, name in FULL_NAMES.items() for said in (key, name)}
    )
    for key in strengths:
        for said in (key, FULL_NAMES[key].lower(), *(["intelligence"] if key == "int" else [])):
            leads = ("using", "using his", "using her", "using their")
            words |= {f"{lead} {said}": f"{_CHARACTERISTIC_NAMED}{key}" for lead in leads}
    for spending in _SPENDING:
        words[spending] = "adv"
        words |= {
            f"{spending} {link} {what}": option for what, option in bought.items() for link in ("on", "for")
        }
    return words


def read_terms(words: Sequence[str]) -> Terms:
    """What a line's words say of a roll. Of several characteristics or targets, the first counts."""
    bought = [
        word.removeprefix(_CHARACTERISTIC_NAMED) for word in words if word.startswith(_CHARACTERISTIC_NAMED)
    ]
    characteristics = [*bought, *(word for word in words if word in CHARACTERISTICS)]
    targets = [int(word.removesuffix("+")) for word in words if re.fullmatch(TARGET_WORD, word)]
    boons = [word.removeprefix(_BOON_NAMED) for word in words if word.startswith(_BOON_NAMED)]
    ranges = [band for band in BANDS if band in words]
    return Terms(
        by_boon="boon" in words or bool(boons),
        boon=boons[0] if boons else "",
        by_spread="spread" in words,
        range=ranges[-1] if ranges else None,
        by_characteristic="char" in words or bool(bought),
        free="free" in words,
        characteristic=characteristics[0] if characteristics else "",
        target=targets[0] if targets else None,
        mental="mental" in words,
        lasting="lasting" in words,
        direct="direct" in words,
        nodes=tuple(node for node in NODES if node in words),
    )


def read_rival(skill: str, words: Sequence[str], bonus: int) -> Rival:
    """What the words after vs say of the one who resists."""
    terms = read_terms(words)
    return Rival(
        skill=skill,
        bonus=bonus,
        advantage="adv" in words,
        disadvantage="dis" in words,
        secret="secret" in words,
        by_boon=terms.by_boon,
        boon=terms.boon,
        by_characteristic=terms.by_characteristic,
        free=terms.free,
        characteristic=terms.characteristic,
    )
