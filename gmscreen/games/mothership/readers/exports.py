"""Mothership characters as JSON: a Foundry VTT `mosh` actor, or a Mothership Companion export."""

import json
import re
from collections import Counter
from typing import Any

from gmscreen.core.dice import MINUS
from gmscreen.core.locating import located
from gmscreen.core.names import exact, fold, matches
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import label
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.play.fields import read_number
from gmscreen.play.file_values import as_text, blank, limit

GAME = "mothership"

_MAX_ITEMS = 1000
_DAMAGE = re.compile(
    r"([0-9]*d[0-9]+(\s*[x*×]\s*[0-9]+)?(\s*[+-]\s*[0-9]+(?![0-9]*d))?(\s*\[[+-]\])?|^[0-9]+\b)(\s*wounds?)?",
    re.IGNORECASE,
)
_STATS = ("strength", "speed", "intellect", "combat", "sanity", "fear", "body")
_WOUNDS = {
    "blunt": "blunt",
    "bleed": "bleeding",
    "gunshot": "gunshot",
    "fire": "fire",
    "explos": "fire",
    "gore": "gore",
}

SheetValues = dict[str, object]


def read_export(reader: EntryReader, name: str, text: str) -> None:
    try:
        data = json.loads(text, object_pairs_hook=lambda pairs: _folded(pairs, name))
    except json.JSONDecodeError as error:
        raise Refused(f"{name}, line {error.lineno}: this is not valid JSON ({error.msg}).") from None
    except (ValueError, RecursionError):
        raise Refused(f"{name}: this JSON is nested too deeply, or holds too long a number.") from None
    reader.where = lambda key: located(name, text, *filter(None, [key]))
    for actor in data if isinstance(data, list) else [data]:
        with reader.at():
            if (
                _get(actor, "system.stats")
                or _get(actor, "data.stats")
                or fold(str(_get(actor, "type"))) == "ship"
            ):
                _foundry(reader, actor)
            elif _get(actor, "characterclass") is not None or all(
                _get(actor, stat) is not None for stat in _STATS
            ):
                _companion(reader, actor)
            else:
                raise Refused("this is neither a Foundry mosh actor nor a Mothership Companion export.")


def _folded(pairs: list[tuple[str, Any]], name: str) -> dict[str, Any]:
    if twice := [key for key, times in Counter(key for key, _ in pairs).items() if times > 1]:
        raise Refused(f"{name}: {twice[0]} is given twice. Keep one.")
    return {fold(key): value for key, value in pairs}


def _get(data: Any, path: str) -> Any:
    for key in path.split("."):
        data = data.get(fold(key)) if isinstance(data, dict) else None
    return None if blank(data) else data


def _list(data: Any, path: str) -> list[Any]:
    found = _get(data, path) or []
    if not isinstance(found, list):
        raise Refused(f"{path} should be a list.")
    limit(len(found), path, _MAX_ITEMS)
    return found


def _number(reader: EntryReader, data: Any, path: str) -> int | None:
    with reader.at(
        next(key for key in reversed(path.split(".")) if key not in ("value", "mod", "max", "min"))
    ):
        return None if (value := _get(data, path)) is None else read_number(as_text(value), path, -9999)


def _yes(value: object) -> bool:
    return str(value).strip().lower() in ("true", "yes", "1")


def _class(reader: EntryReader, entry: SheetValues, written: object) -> None:
    if written:
        known = reader.draft.game.sheets.fields["class"].choices
        found = [name for name in known if matches(name, as_text(written).split())]
        if len(found) == 1:
            entry["class"] = found[0]
        else:
            entry["notes"] = f"Class: {as_text(written)}"
            reader.remark(
                f"{entry['name']}'s class, {as_text(written)}, is not in these rules, so it is only a note"
            )


def _weapon(
    reader: EntryReader, entry: SheetValues, name: str, damage: object, traits: list[str], left: int | None
) -> None:
    written = as_text(damage or "").translate(MINUS)
    dice = _DAMAGE.search(written)
    known = exact(name, reader.draft.game.sheets.fields["weapon"].members)
    if not dice and not known:
        reader.remark(
            f"Not understood, so left out: {entry['name']}'s {name}, whose damage is '{damage or ''}'"
        )
        return
    if dice and re.sub(r"(?i)dmg|damage|\W", "", written.replace(dice[0], "", 1)):
        reader.remark(f"{entry['name']}'s {name} was read as {dice[0]}, from '{written}'")
    read = [dice[0].lower().replace("*", "x").replace("×", "x")] if dice else []
    entry[f"weapon.{name.lower()}"] = " ".join(read + traits) or True
    entry[f"shots.{known or name.lower()}"] = left


def _foundry(reader: EntryReader, actor: Any) -> None:
    system, kind = _get(actor, "system") or _get(actor, "data"), fold(str(_get(actor, "type")))
    if kind not in ("character", "creature"):
        raise Refused(
            f"this actor's type is {_get(actor, 'type')}. Only a character or a creature can be loaded."
        )
    if not any(_get(system, f"stats.{stat}") for stat in ("combat", "instinct")):
        raise Refused("this Foundry actor is not from the mosh system.")
    entry: SheetValues = {"name": _get(actor, "name")}

    def stat(name: str, modified: bool = True) -> int | None:
        # A creature's disabled stat still holds 10.
        if kind == "creature" and not _yes(_get(system, f"stats.{name}.enabled")):
            return None
        value = _number(reader, system, f"stats.{name}.value")
        return (
            None
            if value is None
            else max(0, value + (_number(reader, system, f"stats.{name}.mod") or 0) * modified)
        )

    entry |= {name: stat(name) for name in (*_STATS, "instinct", "loyalty")}
    pairs = {
        "health": "health.value",
        "max_health": "health.max",
        "wounds": "hits.value",
        "max_wounds": "hits.max",
    }
    if kind == "character":
        pairs |= {"stress": "other.stress.value", "min_stress": "other.stress.min"}
        _class(reader, entry, _get(system, "class.value"))
    entry |= {field: _number(reader, system, path) for field, path in pairs.items()}
    for field in ("health", "wounds"):
        if entry[f"max_{field}"] == 0:
            entry[field] = entry[f"max_{field}"] = None
    # The armor stat's mod and total are worked out from the items, and would count them twice.
    _foundry_items(reader, entry, _list(actor, "items"), stat("armor", modified=False) or 0)
    reader.recruit(entry, "pc" if kind == "character" else "foe")


def _foundry_items(reader: EntryReader, entry: SheetValues, items: list[Any], ap: int) -> None:
    dr = bleeding = 0
    conditions: list[object] = []
    for item in items:
        name, kind = as_text(_get(item, "name") or "unnamed"), fold(str(_get(item, "type")))
        data = _get(item, "system") or _get(item, "data")
        equipped = _yes(_get(data, "equipped"))
        dr += equipped * (_number(reader, data, "damageReduction") or 0)
        if kind == "armor":
            ap += equipped * (_number(reader, data, "armorPoints") or 0)
        elif kind == "skill":
            entry[f"skill.{name.lower()}"] = (
                "?" if (bonus := _number(reader, data, "bonus")) is None else bonus
            )
        elif kind == "weapon":
            _foundry_weapon(reader, entry, name, data)
        elif kind == "condition" and fold(name) == "bleeding":
            bleeding += _number(reader, data, "severity") or 0
        elif kind == "condition":
            conditions.append({"name": name})
        else:
            reader.remark(f"Not understood, so left out: {entry['name']}'s {name}")
    entry |= {
        "ap": ap,
        "dr": dr or None,
        "conditions": conditions + [{"name": "Bleeding", "level": bleeding}] * bool(bleeding),
    }


def _foundry_weapon(reader: EntryReader, entry: SheetValues, name: str, data: Any) -> None:
    effect = as_text(_get(data, "woundEffect") or "")
    sign = "+" if "[+]" in effect else "-" if re.search(r"\[[-−–]\]", effect) else ""
    wounds = list(dict.fromkeys(kind + sign for word, kind in _WOUNDS.items() if word in effect.lower()))
    wounds = wounds[:1] if re.search(r"(?i)\bor\b", effect) else wounds
    if sign and wounds:
        reader.remark(
            f"{entry['name']}'s {name} was read as {label(wounds[0][:-1])} [{sign}]. Check the sign"
        )
    shots = (
        _number(reader, data, "shots")
        if _get(data, "useAmmo") is None or _yes(_get(data, "useAmmo"))
        else None
    )
    traits = wounds + ["aa"] * _yes(_get(data, "antiArmor")) + [f"{shots} shots"] * bool(shots)
    _weapon(
        reader,
        entry,
        name,
        _get(data, "damage"),
        traits,
        _number(reader, data, "curShots") if shots else None,
    )


def _companion(reader: EntryReader, sheet: Any) -> None:
    def spaced(word: object) -> str:
        return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", as_text(word)).lower()

    numbers = (*_STATS, "stress", "min_stress", "wounds", "max_wounds", "health", "max_health")
    entry: SheetValues = {"name": _get(sheet, "name")} | {
        field: _number(reader, sheet, field) for field in numbers
    }
    _class(reader, entry, _get(sheet, "characterClass"))
    entry |= {f"skill.{spaced(skill)}": "?" for skill in _list(sheet, "skills")}
    if _list(sheet, "skills"):
        reader.remark(f"{entry['name']}'s skills came without ranks. Each is asked for when first used")
    worn = [armor for armor in _list(sheet, "armor") if _yes(_get(armor, "equipped"))]
    entry["ap"] = sum(_number(reader, armor, "armorPoints") or 0 for armor in worn)
    for weapon in _list(sheet, "weapons"):
        name, shots = spaced(_get(weapon, "weaponType") or "weapon"), _number(reader, weapon, "shots") or None
        known = exact(name, reader.draft.game.sheets.fields["weapon"].members)
        _weapon(
            reader,
            entry,
            name,
            _get(weapon, "damageString"),
            [f"{shots} shots"] * bool(shots and not known),
            shots,
        )
    read = {fold(key) for key in (*numbers, "name", "characterClass", "skills", "armor", "weapons")}
    if rest := [key for key in sheet if key not in read and sheet[key] not in (None, "", [])]:
        reader.remark(f"Not understood, so left out: {', '.join(rest)}")
    reader.recruit(entry, "pc")
