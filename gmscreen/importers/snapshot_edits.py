"""A GM's edit to a snapshot, as changes to the table.

Only what differs from the snapshot as it was written is applied, so play since then is not rolled back.
"""

from collections.abc import Callable, Iterator
from typing import Any, cast

from gmscreen.core.events import (
    ClockRemoved,
    Corrected,
    Event,
    HazardRemoved,
    Left,
    ThreadClosed,
    ThreadOpened,
)
from gmscreen.core.names import as_name, fold, same, unknown
from gmscreen.core.refusal import MissingStat, Refused
from gmscreen.core.state import Condition, DueRoll, Fight, LastSeen, State
from gmscreen.importers.clock_and_hazard_entries import read_clock, read_hazard
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.importers.formats import reader_for
from gmscreen.importers.toml_file import TomlFile
from gmscreen.play import roster
from gmscreen.play.clocks import set_clock
from gmscreen.play.draft import Draft
from gmscreen.play.fields import Setting
from gmscreen.play.file_values import FileEntry, as_text, validated
from gmscreen.play.hazards import set_hazard
from gmscreen.play.rolls import ask_for
from gmscreen.store.document import Document, flat, to_document
from gmscreen.store.snapshot import HEADER_KEYS

Conditions = tuple[Condition, ...]


def take_in(draft: Draft, source: TomlFile, written: State) -> None:
    """`written` is the state that the snapshot held before the edit."""
    reader, base = reader_for(draft, source.name), to_document(written)
    source.point(reader)
    for key in source.document:
        with reader.at(key):
            if key not in (*HEADER_KEYS, *State.model_fields):
                raise unknown(key, State.model_fields, "part of a snapshot")
            if key in ("rules", "game", "house") and not _alike(source.document[key], base.get(key)):
                raise Refused("the rules cannot be changed here. Use the rules command.")
    _combatants(reader, source, base)
    now = to_document(draft.state)
    for name, entry in _differences(reader, source, base, "hazards", lambda name: HazardRemoved(name=name)):
        hazard = read_hazard(reader, _laid_on(now, "hazards", name, base, entry))
        set_hazard(draft, hazard, name if draft.state.hazard(name) else "")
    for name, entry in _differences(reader, source, base, "clocks", lambda name: ClockRemoved(name=name)):
        clock = read_clock(reader, _laid_on(now, "clocks", name, base, entry))
        with reader.at():
            set_clock(draft, clock, name if draft.state.clock(name) else "")
    _threads(draft, source.threads(reader), written)
    _the_rest(reader, source, base, written)
    for remark in reader.prep.remarks:
        if remark.startswith("Not understood"):
            raise Refused(f"{source.name}: {remark.replace(', so left out', '')}.")
        draft.tell(remark)


def _alike(one: object, other: object) -> bool:
    return same(one, other) if isinstance(one, str) and isinstance(other, str) else one == other


def _named(entries: Any) -> dict[str, FileEntry]:
    return {entry["name"]: entry for entry in entries or ()}


def _differences(
    reader: EntryReader, source: TomlFile, base: Document, key: str, removal: Callable[[str], Event]
) -> Iterator[tuple[str, FileEntry]]:
    """Each entry that is new or changed, with the name that it had. Those that were deleted are removed."""
    before = _named(base.get(key))
    edited: dict[str, FileEntry] = {}
    for entry in source.entries(reader, key):
        with reader.at("name"):
            name = as_name(
                as_text(next((value for field, value in entry.items() if fold(field) == "name"), ""))
            )
            if any(same(name, other) for other in edited):
                raise Refused(f"{name} is there twice.")
        edited[name] = entry
    was = _renamed(before, edited)
    present = [thing.name for thing in getattr(reader.draft.state, key)]
    for name in before:
        if name in present and name not in edited and name not in was.values():
            reader.draft.emit(removal(name))
    for entry, name in zip(source.entries(reader, key), edited, strict=True):
        if entry != before.get(name):
            # An editor's second save finds the renaming already done.
            yield was[name] if was.get(name) in present else name, entry


def _renamed(before: dict[str, FileEntry], edited: dict[str, FileEntry]) -> dict[str, str]:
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


def _changes(old: FileEntry, new: FileEntry) -> Document:
    """By the old spelling of each key. A deleted one is None."""
    spelled = {fold(key): key for key in old}
    new = {spelled.get(fold(key), key): value for key, value in new.items()}
    return {key: new.get(key) for key in {**old, **new} if new.get(key) != old.get(key)}


def _laid_on(now: Document, key: str, name: str, base: Document, entry: FileEntry) -> FileEntry:
    if (current := _named(now.get(key)).get(name)) is None:
        return entry
    return _overlaid(current, _named(base.get(key)).get(name, {}), entry)


def _overlaid(current: FileEntry, old: FileEntry, new: FileEntry) -> FileEntry:
    return {key: value for key, value in {**current, **_changes(old, new)}.items() if value is not None}


def _combatants(reader: EntryReader, source: TomlFile, base: Document) -> None:
    draft, before = reader.draft, _named(base.get("combatants"))
    order = [str(entry.get("name")) for entry in source.entries(reader, "combatants")]
    for name, entry in _differences(reader, source, base, "combatants", lambda name: Left(who=name)):
        if not draft.state.find(name):
            with reader.at():
                roster.join(draft, *reader.combatant(entry))
            continue
        old = before.get(name, {})
        changes = _changes(flat(old, ("veil",)), flat(entry, ("veil",)))
        own = {fold(key): changes.pop(key) for key in list(changes) if fold(key) in roster.IDENTITY_FIELDS}
        whole: dict[str, object] = {}
        if key := next((key for key in changes if fold(key) == "conditions"), None):
            were, edited = (reader.conditions(one or ()) for one in (old.get("conditions"), changes.pop(key)))
            whole = {"conditions": _merged_conditions(draft[name].conditions, were, edited)}
        if entry.get("veil") != old.get("veil"):
            with reader.at("veil"):
                whole["veil"] = validated(LastSeen, entry["veil"]) if "veil" in entry else None
        if whole:
            people = tuple(who.but(**whole) if who.name == name else who for who in draft.state.combatants)
            says = f"As edited: {name}'s {' and '.join(whole)}"
            draft.emit(Corrected(state=draft.state.but(combatants=people), says=says))
        cleared = [Setting(key, "") for key, value in changes.items() if value in (None, "")]
        settings = cleared + reader.settings(changes)
        with reader.at(next(iter(own), "")):
            roster.edit(
                draft, name, settings + [Setting(key, as_text(value or "")) for key, value in own.items()]
            )
    stayed = [name for name in order if name in before]
    if stayed != [name for name in before if name in stayed]:
        people = tuple(
            sorted(
                draft.state.combatants,
                key=lambda who: order.index(who.name) if who.name in order else len(order),
            )
        )
        draft.emit(
            Corrected(state=draft.state.but(combatants=people), says="The roster is in the edited order")
        )


def _merged_conditions(now: Conditions, were: Conditions, edited: Conditions) -> Conditions:
    """Those gained, lost or counted down since the snapshot stay so, unless the edit touched them."""
    touched = {fold(one.name) for one in set(were) ^ set(edited)}
    return (
        *(one for one in now if fold(one.name) not in touched),
        *(one for one in edited if fold(one.name) in touched),
    )


def _threads(draft: Draft, threads: list[str], written: State) -> None:
    for thread in written.threads:
        if thread not in threads and thread in draft.state.threads:
            draft.emit(ThreadClosed(text=thread))
    for thread in threads:
        if thread not in (*written.threads, *draft.state.threads):
            draft.emit(ThreadOpened(text=thread))


def _the_rest(reader: EntryReader, source: TomlFile, base: Document, written: State) -> None:
    draft, edited = reader.draft, source.document
    changes: dict[str, object] = {}
    for key in ("time", "time_left", "numbered", "fight", "due"):
        if (edited.get(key) or None) != (base.get(key) or None):
            with reader.at(key):
                value = edited.get(key)
                if key == "fight" and isinstance(value, dict):
                    if written.fight and not draft.state.fight:
                        raise Refused("this fight has ended since the file was written.")
                    value = _overlaid(to_document(draft.state).get(key, {}), base.get(key, {}), value)
                changes[key] = getattr(validated(State, {key: value} if value is not None else {}), key)
    if fight := cast(Fight | None, changes.get("fight")):
        with reader.at("active"):
            if fight.active and not draft.state.find(fight.active):
                raise unknown(fight.active, draft.state.names, "combatant")
        places = {place.name: place for place in fight.places if draft.state.find(place.name)}
        moved = written.fight is not None and fight.active != written.active
        changes["fight"] = fight.but(
            places=tuple(places.values()), provisional=fight.provisional and not moved
        )
    if "due" in changes:
        kept = cast(tuple[DueRoll, ...], changes["due"])
        added = tuple(due for due in kept if due not in (*written.due, *draft.state.due))
        changes["due"] = (
            tuple(due for due in draft.state.due if due in kept or due not in written.due) + added
        )
        with reader.at("due"):
            _check_dues(Draft(draft.state.but(**changes), draft.game), added)
    if changes:
        draft.emit(Corrected(state=draft.state.but(**changes), says=f"As edited: {', '.join(changes)}"))


def _check_dues(draft: Draft, dues: tuple[DueRoll, ...]) -> None:
    for due in dues:
        try:
            ask_for(draft, due)
        except MissingStat:
            continue
        except (LookupError, ValueError):
            raise Refused(f"{due.who}'s due roll is not one that these rules make. Delete it.") from None
