"""The state in the shape of a TOML document, with sheets and hazards flat as a GM would write them."""

from collections.abc import Mapping
from typing import Any

import tomli_w

from gmscreen.core.duration import read_duration, show_duration
from gmscreen.core.state import Clock, Combatant, Hazard, Sheet, State

Document = dict[str, Any]

LISTS = ("combatants", "clocks", "hazards", "due")
COMBATANT_KEYS = tuple(key for key in Combatant.model_fields if key != "sheet")
HAZARD_KEYS = tuple(key for key in Hazard.model_fields if key != "settings")


def nested(sheet: Sheet) -> Document:
    """skill.firearms as TOML and JSON hold it."""
    tables: Document = {}
    for key, value in sheet.items():
        family, dot, member = key.partition(".")
        (tables.setdefault(family, {}) if dot else tables)[member or key] = value
    return tables


def flat(entry: Mapping[str, Any], apart: tuple[str, ...] = ()) -> Document:
    pairs = ((key, value) for key, value in entry.items() if key not in apart)
    return {
        name: one
        for key, value in pairs
        for name, one in (
            [(f"{key}.{k}", v) for k, v in value.items()] if isinstance(value, dict) else [(key, value)]
        )
    }


def combatant_entry(who: Combatant) -> Document:
    own = who.model_dump(mode="json", exclude_defaults=True, exclude={"sheet"})
    return {"name": who.name, "side": who.side, "status": who.status, **nested(who.sheet), **own}


def _clock_entry(clock: Clock) -> Document:
    entry = {
        "name": clock.name,
        "filled": clock.filled,
        **clock.model_dump(mode="json", exclude_defaults=True),
    }
    return entry | ({"every": show_duration(clock.every)} if clock.every and clock.every != "round" else {})


def _hazard_entry(hazard: Hazard) -> Document:
    own = hazard.model_dump(mode="json", exclude_defaults=True, exclude={"settings"})
    return {"name": hazard.name, "kind": hazard.kind, **hazard.settings, **own}


def to_document(state: State) -> Document:
    document = state.model_dump(
        mode="json", exclude_defaults=True, exclude={"combatants", "clocks", "hazards"}
    )
    if state.fight:
        document["fight"] = {"round": state.round, **document["fight"]}
    lists = {
        "combatants": [combatant_entry(who) for who in state.combatants],
        "clocks": [_clock_entry(clock) for clock in state.clocks],
        "hazards": [_hazard_entry(hazard) for hazard in state.hazards],
    }
    return document | {key: entries for key, entries in lists.items() if entries}


def from_document(document: Document) -> State:
    """For a document that gmscreen wrote. One that a GM wrote goes through the importers."""

    def own(entry: Document, keys: tuple[str, ...], rest: str) -> Document:
        return {key: entry[key] for key in keys if key in entry} | {rest: flat(entry, keys)}

    def clock(entry: Document) -> Document:
        return entry | (
            {"every": read_duration(entry["every"])} if entry.get("every", "round") != "round" else {}
        )

    return State.model_validate(
        {key: value for key, value in document.items() if key in State.model_fields}
        | {
            "combatants": [own(entry, COMBATANT_KEYS, "sheet") for entry in document.get("combatants", ())],
            "clocks": [clock(entry) for entry in document.get("clocks", ())],
            "hazards": [own(entry, HAZARD_KEYS, "settings") for entry in document.get("hazards", ())],
        }
    )


def to_toml(document: Document) -> str:
    """tomli-w would write short entries inline, and a GM expects one [[combatants]] each."""
    plain = {
        key: value for key, value in document.items() if key not in LISTS and not isinstance(value, dict)
    }
    parts = [tomli_w.dumps(plain)]
    for key in LISTS:
        for entry in document.get(key, ()):
            parts.append(tomli_w.dumps({key: entry}).replace(f"[{key}]", f"[[{key}]]", 1))
    parts += [tomli_w.dumps({key: value}) for key, value in document.items() if isinstance(value, dict)]
    return "\n".join(filter(None, parts))
