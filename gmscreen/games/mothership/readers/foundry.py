"""Reading an actor exported from Foundry VTT's `mosh` system."""

import re
from typing import Any

from gmscreen.core.names import fold
from gmscreen.core.refusal import Refused
from gmscreen.games.mothership.readers.exported_sheet import STATS_AND_SAVES, ExportedSheet
from gmscreen.games.mothership.readers.json_values import flag_at, list_at, number_at, value_at
from gmscreen.play.file_values import as_text
from gmscreen.play.readers import Intake

_HEALTH_PATHS = {
    "health": "health.value",
    "max_health": "health.max",
    "wounds": "hits.value",
    "max_wounds": "hits.max",
}
_STRESS_PATHS = {"stress": "other.stress.value", "min_stress": "other.stress.min"}
_WOUND_TYPE_BY_WORD = {
    "blunt": "blunt",
    "bleed": "bleeding",
    "gunshot": "gunshot",
    "fire": "fire",
    "explos": "fire",
    "gore": "gore",
}


def is_foundry_actor(data: Any) -> bool:
    return bool(value_at(data, "system.stats") or value_at(data, "data.stats")) or _type_of(data) == "ship"


def read_foundry_actor(intake: Intake, actor: Any) -> None:
    _check_loadable(actor)
    system = _system_of(actor)
    is_character = _type_of(actor) == "character"
    sheet = ExportedSheet(intake, value_at(actor, "name"))
    for stat in (*STATS_AND_SAVES, "instinct", "loyalty"):
        sheet.entry[stat] = _stat(intake, actor, stat)
    paths = dict(_HEALTH_PATHS)
    if is_character:
        sheet.set_class(value_at(system, "class.value"))
        paths.update(_STRESS_PATHS)
    for field, path in paths.items():
        sheet.entry[field] = number_at(intake, system, path)
    # A maximum of 0 means that it was never filled in.
    for field in ("health", "wounds"):
        if sheet.entry[f"max_{field}"] == 0:
            sheet.entry[field] = None
            sheet.entry[f"max_{field}"] = None
    _add_items(sheet, actor)
    intake.recruit(sheet.entry, "pc" if is_character else "foe")


def _type_of(actor_or_item: Any) -> str:
    return fold(str(value_at(actor_or_item, "type")))


def _system_of(actor_or_item: Any) -> Any:
    """Returns the game's own values, which older versions of Foundry keep under `data`."""
    return value_at(actor_or_item, "system") or value_at(actor_or_item, "data")


def _check_loadable(actor: Any) -> None:
    if _type_of(actor) not in ("character", "creature"):
        raise Refused(
            f"this actor's type is {value_at(actor, 'type')}. Only a character or a creature can be loaded."
        )
    system = _system_of(actor)
    if not (value_at(system, "stats.combat") or value_at(system, "stats.instinct")):
        raise Refused("this Foundry actor is not from the mosh system.")


def _stat(intake: Intake, actor: Any, name: str, with_modifier: bool = True) -> int | None:
    system = _system_of(actor)
    # A creature's disabled stat still holds 10.
    if _type_of(actor) == "creature" and not flag_at(system, f"stats.{name}.enabled"):
        return None
    value = number_at(intake, system, f"stats.{name}.value")
    if value is None:
        return None
    modifier = number_at(intake, system, f"stats.{name}.mod") or 0
    if with_modifier:
        value += modifier
    return max(0, value)


def _add_items(sheet: ExportedSheet, actor: Any) -> None:
    """Adds the actor's armor, skills, weapons and conditions, all of which Foundry calls items."""
    intake = sheet.intake
    items = list_at(actor, "items")
    # The armor stat's modifier is worked out from the items, and would count them twice.
    armor_points = _stat(intake, actor, "armor", with_modifier=False) or 0
    damage_reduction = 0
    bleeding = 0
    conditions: list[dict[str, object]] = []
    for item in items:
        name = as_text(value_at(item, "name") or "unnamed")
        system = _system_of(item)
        damage_reduction += _if_equipped(intake, system, "damageReduction")
        match _type_of(item):
            case "armor":
                armor_points += _if_equipped(intake, system, "armorPoints")
            case "skill":
                bonus = number_at(intake, system, "bonus")
                sheet.entry[f"skill.{name.lower()}"] = "?" if bonus is None else bonus
            case "weapon":
                _add_weapon(sheet, name, system)
            case "condition" if fold(name) == "bleeding":
                bleeding += number_at(intake, system, "severity") or 0
            case "condition":
                conditions.append({"name": name})
            case _:
                intake.not_understood(f"{sheet.name}'s {name}")
    if bleeding:
        conditions.append({"name": "Bleeding", "level": bleeding})
    sheet.entry["ap"] = armor_points
    sheet.entry["dr"] = damage_reduction or None
    sheet.entry["conditions"] = conditions


def _if_equipped(intake: Intake, system: Any, path: str) -> int:
    number = number_at(intake, system, path) or 0
    return number if flag_at(system, "equipped") else 0


def _add_weapon(sheet: ExportedSheet, name: str, system: Any) -> None:
    traits = _wound_traits(as_text(value_at(system, "woundEffect") or ""))
    if flag_at(system, "antiArmor"):
        traits.append("aa")
    shots_left = None
    uses_ammo = value_at(system, "useAmmo") is None or flag_at(system, "useAmmo")
    magazine = number_at(sheet.intake, system, "shots") if uses_ammo else None
    if magazine:
        traits.append(f"{magazine} shots")
        shots_left = number_at(sheet.intake, system, "curShots")
    sheet.add_weapon(name, value_at(system, "damage"), traits, shots_left)


def _wound_traits(effect: str) -> list[str]:
    """Returns a wound effect like "Gunshot [-]" as a weapon's traits, like gunshot+."""
    wound_types: list[str] = []
    for word, wound_type in _WOUND_TYPE_BY_WORD.items():
        if word in effect.lower() and wound_type not in wound_types:
            wound_types.append(wound_type)
    if not wound_types:
        return []
    if re.search(r"\bor\b", effect, re.IGNORECASE):
        wound_types = [wound_types[0]]
    sign = _sign_in(effect)
    return [wound_type + sign for wound_type in wound_types]


def _sign_in(effect: str) -> str:
    """The book's sign. That system writes the reverse: its [-] is the worse wound."""
    if "[+]" in effect:
        return "-"
    if re.search(r"\[[-−–]\]", effect):
        return "+"
    return ""
