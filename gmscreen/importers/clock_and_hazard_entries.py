"""A clock or a hazard from loose keys and values."""

from gmscreen.core.names import as_name, fold
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Clock, Exposure, Hazard
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.play.clocks import CLOCK_FIELDS, commands_of, edited_clock
from gmscreen.play.fields import Setting, find_field, read_number
from gmscreen.play.file_values import FileEntry, as_text, items, validated
from gmscreen.play.hazards import edited_hazard


def read_clock(reader: EntryReader, entry: FileEntry) -> Clock:
    given = {fold(key): value for key, value in reader.keyed(entry).items()}
    with reader.at():
        if "name" not in given or "size" not in given:
            raise Refused("a clock needs a name and a size.")
        clock = validated(
            Clock,
            {"name": "", "size": 9999} | {key: given.pop(key) for key in ("owner", "source") if key in given},
        )
        waited = read_number(as_text(given.pop("waited", 0)), "Waited", high=10**9)
    for key, value in sorted(given.items(), key=lambda pair: pair[0] != "size"):
        with reader.at(key):
            setting = Setting(find_field(CLOCK_FIELDS, key)[0], as_text(value))
            clock = edited_clock(clock, [setting])
            for line in commands_of(clock):
                reader.draft.vet(reader.draft, line)
    with reader.at("name"):
        return clock.but(
            name=as_name(clock.name),
            waited=waited % clock.every if clock.every and clock.every != "round" else 0,
        )


def read_hazard(reader: EntryReader, entry: FileEntry) -> Hazard:
    given = {fold(key): value for key, value in reader.keyed(entry).items()}
    with reader.at("inside"):
        inside = given.pop("inside", ())
        exposures = [
            validated(Exposure, one if isinstance(one, dict) else {"who": as_text(one)})
            for one in items(inside)
        ]
    with reader.at():
        if "name" not in given or "kind" not in given:
            raise Refused("a hazard needs a name and a kind.")
        ages: dict[str, object] = {key: given.pop(key) for key in ("rounds", "seconds") if key in given}
        hazard = validated(
            Hazard,
            {"name": as_name(as_text(given.pop("name"))), "kind": as_text(given.pop("kind")), **ages},
        )
        settings = [Setting(key, as_text(value)) for key, value in given.items()]
        return edited_hazard(reader.draft.game, hazard, settings).but(
            inside=tuple({x.who: x for x in exposures}.values())
        )
