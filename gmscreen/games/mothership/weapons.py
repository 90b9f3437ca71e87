"""Weapons: the pack's, and a sheet's own, written like "3d10 gunshot+ aa 5 shots long"."""

import re
from collections.abc import Collection

from gmscreen.core.dice import MINUS
from gmscreen.core.names import exact
from gmscreen.core.state import Combatant, Value
from gmscreen.games.mothership.pack import RANGES, WOUND_TYPES, MothershipPack, Weapon
from gmscreen.play.fields import read_dice

_SIGNS = {"adv": "+", "dis": "-", None: ""}
_TRAIT = re.compile(
    rf"\b(?:(?P<wound>{'|'.join(WOUND_TYPES)})(?P<tilt>[+-]|\s*\[[+-]\])?|(?P<range>{'|'.join(RANGES)})\b"
    r"|(?P<shots>[0-9]{1,4}) shots?\b|(?P<anti_armor>aa|anti-armor)\b|(?P<deals_wounds>wounds?)\b)"
)


def with_traits(weapon: Weapon, written: str) -> Weapon:
    text = written.lower().translate(MINUS)
    changes: dict[str, object] = {}
    traits = list(_TRAIT.finditer(text))
    if wounds := [trait for trait in traits if trait["wound"]]:
        signs = "".join(trait["tilt"] or "" for trait in wounds)
        tilt = "adv" if "+" in signs else "dis" if "-" in signs else None
        changes |= {"wound": tuple(trait["wound"] for trait in wounds), "wound_tilt": tilt, "either": False}
    for trait in traits:
        changes |= {key: True for key in ("anti_armor", "deals_wounds") if trait[key]}
        changes |= {"range": trait["range"]} if trait["range"] else {}
        changes |= {"shots": int(trait["shots"])} if trait["shots"] else {}
    if dice := _TRAIT.sub("", text).strip(" ,"):
        changes |= {"damage": read_dice(dice), "strength_divisor": 0}
    return weapon.but(**changes)


def read_weapon(text: str) -> Value:
    if text.strip().lower() in ("yes", "true"):
        return True
    with_traits(Weapon(), text)
    return " ".join(text.split())


def weapon_of(pack: MothershipPack, who: Combatant, name: str) -> Weapon:
    """The pack's weapon of that name, changed by what the sheet says. No name is the sheet's own damage."""
    known = exact(name, pack.weapons)
    written = who.sheet.get(f"weapon.{name}" if name else "damage")
    weapon = pack.weapons[known] if known else Weapon()
    return with_traits(weapon, written) if isinstance(written, str) else weapon


def shots_left(pack: MothershipPack, who: Combatant, name: str) -> int | None:
    left = who.number(f"shots.{name}")
    return weapon_of(pack, who, name).shots or None if left is None else left


def damage_words(weapon: Weapon, said: Collection[str] = ()) -> tuple[str, ...]:
    """What kind of damage it does, as `hit` would say it. A wound type that the GM said replaces its own."""
    own = weapon.wound[:1] if weapon.either else weapon.wound
    words = [kind + _SIGNS[weapon.wound_tilt] for kind in [k for k in WOUND_TYPES if k in said] or own]
    flags = {
        "aa": weapon.anti_armor or "aa" in said,
        "wounds": weapon.deals_wounds,
        "secret": "secret" in said,
    }
    return (*words, *(word for word, holds in flags.items() if holds))


def describe(weapon: Weapon) -> str:
    damage = f"Strength/{weapon.strength_divisor}" if weapon.strength_divisor else str(weapon.damage)
    sign = _SIGNS[weapon.wound_tilt]
    parts = (
        damage + (" Wound" if weapon.deals_wounds else ""),
        f"({weapon.long_damage} at long)" if weapon.long_damage else "",
        "anti-armor" if weapon.anti_armor else "",
        (" or " if weapon.either else " and ").join(kind + sign for kind in weapon.wound),
        weapon.range or "",
    )
    return " ".join(filter(None, parts))
