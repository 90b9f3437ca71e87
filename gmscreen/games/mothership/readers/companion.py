"""Reading a character exported from the Mothership Companion app."""

import re
from typing import Any

from gmscreen.core.names import fold
from gmscreen.games.mothership.readers.exported_sheet import STATS_AND_SAVES, ExportedSheet
from gmscreen.games.mothership.readers.json_values import flag_at, list_at, number_at, value_at
from gmscreen.play.file_values import as_text
from gmscreen.play.readers import Intake

_NUMBERS = (*STATS_AND_SAVES, "stress", "min_stress", "wounds", "max_wounds", "health", "max_health")
_KEYS_THAT_ARE_READ = (*_NUMBERS, "name", "characterClass", "skills", "armor", "weapons")


def is_companion_sheet(data: Any) -> bool:
    if value_at(data, "characterClass") is not None:
        return True
    return all(value_at(data, stat) is not None for stat in STATS_AND_SAVES)


def read_companion_sheet(intake: Intake, data: Any) -> None:
    sheet = ExportedSheet(intake, value_at(data, "name"))
    for field in _NUMBERS:
        sheet.entry[field] = number_at(intake, data, field)
    sheet.set_class(value_at(data, "characterClass"))
    _add_skills(sheet, list_at(data, "skills"))
    worn = [armor for armor in list_at(data, "armor") if flag_at(armor, "equipped")]
    sheet.entry["ap"] = sum(number_at(intake, armor, "armorPoints") or 0 for armor in worn)
    for weapon in list_at(data, "weapons"):
        _add_weapon(sheet, weapon)
    if unread := _unread_keys(data):
        intake.not_understood(", ".join(unread))
    intake.recruit(sheet.entry, "pc")


def _add_skills(sheet: ExportedSheet, skills: list[Any]) -> None:
    for skill in skills:
        sheet.entry[f"skill.{_from_camel_case(skill)}"] = "?"
    if skills:
        sheet.intake.remark(f"{sheet.name}'s skills came without ranks. Each is asked for when first used")


def _add_weapon(sheet: ExportedSheet, weapon: Any) -> None:
    name = _from_camel_case(value_at(weapon, "weaponType") or "weapon")
    shots = number_at(sheet.intake, weapon, "shots") or None
    traits: list[str] = []
    # The pack says how many shots its own weapons hold.
    if shots and not sheet.known_weapon(name):
        traits.append(f"{shots} shots")
    sheet.add_weapon(name, value_at(weapon, "damageString"), traits, shots)


def _unread_keys(data: dict[str, Any]) -> list[str]:
    read = {fold(key) for key in _KEYS_THAT_ARE_READ}
    return [key for key, value in data.items() if key not in read and value not in (None, "", [])]


def _from_camel_case(word: object) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", as_text(word)).lower()
