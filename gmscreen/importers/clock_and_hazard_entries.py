"""Reading a clock or a hazard from loose keys and values."""

from typing import Any

from gmscreen.core.names import as_name
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Clock, Exposure, Hazard
from gmscreen.importers.entry_keys import by_folded_key
from gmscreen.play.clocks import CLOCK_FIELDS, commands_of, edited_clock
from gmscreen.play.fields import Setting, find_field, read_number
from gmscreen.play.file_values import FileEntry, as_items, as_text, validated
from gmscreen.play.hazards import edited_hazard
from gmscreen.play.readers import Intake

_MAX_WAITED = 10**9
# A clock has this size until its own is read.
_PLACEHOLDER_SIZE = 9999


def read_clock(intake: Intake, entry: FileEntry) -> Clock:
    given = by_folded_key(intake, entry)
    with intake.blaming():
        if "name" not in given or "size" not in given:
            raise Refused("a clock needs a name and a size.")
        origin = _take_out(given, "owner", "source")
        clock = validated(Clock, {"name": "", "size": _PLACEHOLDER_SIZE, "secret": True, **origin})
        waited = read_number(as_text(given.pop("waited", 0)), "Waited", high=_MAX_WAITED)
    # The size goes first, because it bounds how much is filled. Secret comes after open, and so wins.
    in_order = {**_take_out(given, "size", "open"), **given}
    for key, value in in_order.items():
        with intake.blaming(key):
            field_name, _ = find_field(CLOCK_FIELDS, key)
            clock = edited_clock(clock, [Setting(field_name, as_text(value))])
            for command in commands_of(clock):
                intake.draft.vet(intake.draft, command)
    if clock.every and clock.every != "round":
        waited %= clock.every
    else:
        waited = 0
    with intake.blaming("name"):
        return clock.but(name=as_name(clock.name), waited=waited)


def read_hazard(intake: Intake, entry: FileEntry) -> Hazard:
    given = by_folded_key(intake, entry)
    with intake.blaming("inside"):
        inside = read_exposures(given.pop("inside", ()))
    with intake.blaming():
        if "name" not in given or "kind" not in given:
            raise Refused("a hazard needs a name and a kind.")
        name = as_name(as_text(given.pop("name")))
        kind = as_text(given.pop("kind"))
        age = _take_out(given, "rounds", "seconds")
        hazard = validated(Hazard, {"name": name, "kind": kind, **age})
        settings = [Setting(key, as_text(value)) for key, value in given.items()]
        return edited_hazard(intake.draft.game, hazard, settings).but(inside=inside)


def read_exposures(value: object) -> tuple[Exposure, ...]:
    """Reads who is inside a hazard, each a name or a table. Of two with one name, the later wins."""
    by_name: dict[str, Exposure] = {}
    for item in as_items(value):
        table = item if isinstance(item, dict) else {"who": as_text(item)}
        exposure = validated(Exposure, table)
        by_name[exposure.who] = exposure
    return tuple(by_name.values())


def _take_out(given: dict[str, Any], *keys: str) -> dict[str, Any]:
    """Removes those of the keys that were given, and returns them with their values."""
    return {key: given.pop(key) for key in keys if key in given}
