"""A GM's edit to a snapshot, as changes to the table.

Only what differs from the snapshot as it was written is applied, so play since then is not rolled back.
"""

from collections.abc import Callable, Iterator
from typing import Any, cast

from gmscreen.core import events as e
from gmscreen.core.names import as_name, fold, same, unknown
from gmscreen.core.refusal import Missing, Refused
from gmscreen.core.state import Condition, DueRoll, Fight, Glimpse, State
from gmscreen.importers.clocks import read_clock, read_hazard
from gmscreen.importers.entries import Reader
from gmscreen.importers.loading import reader_for
from gmscreen.importers.toml_file import Source
from gmscreen.importers.values import Entry, as_text, validated
from gmscreen.play import roster
from gmscreen.play.clocks import set_clock
from gmscreen.play.draft import Table
from gmscreen.play.fields import Setting
from gmscreen.play.hazards import set_hazard
from gmscreen.play.rolls import ask_for
from gmscreen.store.document import Document, flat, to_document
from gmscreen.store.snapshot import HEADER_KEYS

Conditions = tuple[Condition, ...]


def take_in(table: Table, source: Source, written: State) -> None:
    """`written` is the state that the snapshot held before the edit."""
    reader, base = reader_for(table, source.name), to_document(written)
    source.point(reader)
    for key in source.document:
        with reader.at(key):
            if key not in (*HEADER_KEYS, *State.model_fields):
                raise unknown(key, State.model_fields, "part of a snapshot")
            if key in ("rules", "game", "house") and not _alike(source.document[key], base.get(key)):
                raise Refused("the rules cannot be changed here. Use the rules command.")
    _combatants(reader, source, base)
    now = to_document(table.state)
    for name, entry in _differences(reader, source, base, "hazards", lambda name: e.HazardRemoved(name=name)):
        hazard = read_hazard(reader, _laid_on(now, "hazards", name, base, entry))
        set_hazard(table, hazard, name if table.state.hazard(name) else "")
    for name, entry in _differences(reader, source, base, "clocks", lambda name: e.ClockRemoved(name=name)):
        clock = read_clock(reader, _laid_on(now, "clocks", name, base, entry))
        with reader.at():
            set_clock(table, clock, name if table.state.clock(name) else "")
    _threads(table, source.threads(reader), written)
    _the_rest(reader, source, base, written)
    for remark in reader.prep.remarks:
        if remark.startswith("Not understood"):
            raise Refused(f"{source.name}: {remark.replace(', so left out', '')}.")
        table.tell(remark)


def _alike(one: object, other: object) -> bool:
    return same(one, other) if isinstance(one, str) and isinstance(other, str) else one == other


def _named(entries: Any) -> dict[str, Entry]:
    return {entry["name"]: entry for entry in entries or ()}


def _differences(
    reader: Reader, source: Source, base: Document, key: str, removal: Callable[[str], e.Event]
) -> Iterator[tuple[str, Entry]]:
    """Each entry that is new or changed, with the name that it had. Those that were deleted are removed."""
    before = _named(base.get(key))
    edited: dict[str, Entry] = {}
    for entry in source.entries(reader, key):
        with reader.at("name"):
            name = as_name(
                as_text(next((value for field, value in entry.items() if fold(field) == "name"), ""))
            )
            if any(same(name, other) for other in edited):
                raise Refused(f"{name} is there twice.")
        edited[name] = entry
    was = _renamed(before, edited)
    present = [thing.name for thing in getattr(reader.table.state, key)]
    for name in before:
        if name in present and name not in edited and name not in was.values():
            reader.table.emit(removal(name))
    for entry, name in zip(source.entries(reader, key), edited, strict=True):
        if entry != before.get(name):
            # An editor's second save finds the renaming already done.
            yield was[name] if was.get(name) in present else name, entry


def _renamed(before: dict[str, Entry], edited: dict[str, Entry]) -> dict[str, str]:
    """The old name of each new entry that is mostly the same as one that has gone."""
    gone, was = [name for name in before if name not in edited], {}
    for name, entry in edited.items():
        if name not in before and gone:
            differences = {old: len(_changes(before[old], entry)) for old in gone}
            old = min(gone, key=differences.__getitem__)
            if differences[old] <= len(before[old]) / 2:
                gone.remove(old)
                was[name] = old
    return was


def _changes(old: Entry, new: Entry) -> Document:
    """By the old spelling of each key. A deleted one is None."""
    spelled = {fold(key): key for key in old}
    new = {spelled.get(fold(key), key): value for key, value in new.items()}
    return {key: new.get(key) for key in {**old, **new} if new.get(key) != old.get(key)}


def _laid_on(now: Document, key: str, name: str, base: Document, entry: Entry) -> Entry:
    if (current := _named(now.get(key)).get(name)) is None:
        return entry
    return _overlaid(current, _named(base.get(key)).get(name, {}), entry)


def _overlaid(current: Entry, old: Entry, new: Entry) -> Entry:
    return {key: value for key, value in {**current, **_changes(old, new)}.items() if value is not None}


def _combatants(reader: Reader, source: Source, base: Document) -> None:
    table, before = reader.table, _named(base.get("combatants"))
    order = [str(entry.get("name")) for entry in source.entries(reader, "combatants")]
    for name, entry in _differences(reader, source, base, "combatants", lambda name: e.Left(who=name)):
        if not table.state.find(name):
            with reader.at():
                roster.join(table, *reader.combatant(entry))
            continue
        old = before.get(name, {})
        changes = _changes(flat(old, ("veil",)), flat(entry, ("veil",)))
        own = {fold(key): changes.pop(key) for key in list(changes) if fold(key) in roster.IDENTITY_FIELDS}
        whole: dict[str, object] = {}
        if key := next((key for key in changes if fold(key) == "conditions"), None):
            were, edited = (reader.conditions(one or ()) for one in (old.get("conditions"), changes.pop(key)))
            whole = {"conditions": _merged_conditions(table[name].conditions, were, edited)}
        if entry.get("veil") != old.get("veil"):
            with reader.at("veil"):
                whole["veil"] = validated(Glimpse, entry["veil"]) if "veil" in entry else None
        if whole:
            people = tuple(who.but(**whole) if who.name == name else who for who in table.state.combatants)
            says = f"As edited: {name}'s {' and '.join(whole)}"
            table.emit(e.Corrected(state=table.state.but(combatants=people), says=says))
        cleared = [Setting(key, "") for key, value in changes.items() if value in (None, "")]
        settings = cleared + reader.settings(changes)
        with reader.at(next(iter(own), "")):
            roster.edit(
                table, name, settings + [Setting(key, as_text(value or "")) for key, value in own.items()]
            )
    stayed = [name for name in order if name in before]
    if stayed != [name for name in before if name in stayed]:
        people = tuple(
            sorted(
                table.state.combatants,
                key=lambda who: order.index(who.name) if who.name in order else len(order),
            )
        )
        table.emit(
            e.Corrected(state=table.state.but(combatants=people), says="The roster is in the edited order")
        )


def _merged_conditions(now: Conditions, were: Conditions, edited: Conditions) -> Conditions:
    """Those gained, lost or counted down since the snapshot stay so, unless the edit touched them."""
    touched = {fold(one.name) for one in set(were) ^ set(edited)}
    return (
        *(one for one in now if fold(one.name) not in touched),
        *(one for one in edited if fold(one.name) in touched),
    )


def _threads(table: Table, threads: list[str], written: State) -> None:
    for thread in written.threads:
        if thread not in threads and thread in table.state.threads:
            table.emit(e.ThreadClosed(text=thread))
    for thread in threads:
        if thread not in (*written.threads, *table.state.threads):
            table.emit(e.ThreadOpened(text=thread))


def _the_rest(reader: Reader, source: Source, base: Document, written: State) -> None:
    table, edited = reader.table, source.document
    changes: dict[str, object] = {}
    for key in ("time", "time_left", "numbered", "fight", "due"):
        if (edited.get(key) or None) != (base.get(key) or None):
            with reader.at(key):
                value = edited.get(key)
                if key == "fight" and isinstance(value, dict):
                    if written.fight and not table.state.fight:
                        raise Refused("this fight has ended since the file was written.")
                    value = _overlaid(to_document(table.state).get(key, {}), base.get(key, {}), value)
                changes[key] = getattr(validated(State, {key: value} if value is not None else {}), key)
    if fight := cast(Fight | None, changes.get("fight")):
        with reader.at("active"):
            if fight.active and not table.state.find(fight.active):
                raise unknown(fight.active, table.state.names, "combatant")
        places = {place.name: place for place in fight.places if table.state.find(place.name)}
        moved = written.fight is not None and fight.active != written.active
        changes["fight"] = fight.but(
            places=tuple(places.values()), provisional=fight.provisional and not moved
        )
    if "due" in changes:
        kept = cast(tuple[DueRoll, ...], changes["due"])
        added = tuple(due for due in kept if due not in (*written.due, *table.state.due))
        changes["due"] = (
            tuple(due for due in table.state.due if due in kept or due not in written.due) + added
        )
        with reader.at("due"):
            _check_dues(Table(table.state.but(**changes), table.game), added)
    if changes:
        table.emit(e.Corrected(state=table.state.but(**changes), says=f"As edited: {', '.join(changes)}"))


def _check_dues(table: Table, dues: tuple[DueRoll, ...]) -> None:
    for due in dues:
        try:
            ask_for(table, due)
        except Missing:
            continue
        except (LookupError, ValueError):
            raise Refused(f"{due.who}'s due roll is not one that these rules make. Delete it.") from None
