"""Comparing an edited snapshot with the editor's last save, to find what the GM changed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from gmscreen.core.names import fold, same
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.core.wording import listing
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.importers.snapshot_saves import Save, Saves, entries_by_name, followed, moves_in, name_of
from gmscreen.importers.toml_file import TomlFile
from gmscreen.play.file_values import FileEntry
from gmscreen.play.game import Draft
from gmscreen.store.document import Document, to_document


class SnapshotEdit:
    """A snapshot edit holds the three versions to merge: as last saved, as edited, and as play has left it."""

    def __init__(self, draft: Draft, edited: TomlFile, saves: Saves) -> None:
        self.draft = draft
        self.edited = edited
        self.saves = saves
        self.saved = saves.last.document
        # For each list that has been merged, what each of its entries stands for in play.
        self.names: dict[str, dict[str, list[str]]] = {}
        self.reader = EntryReader(draft, edited.name)
        self.reader.point_into(edited.text)

    def touches(self, key: str) -> bool:
        """Whether the GM changed a top-level key. An empty value is the same as none."""
        edited = self.edited.document.get(key) or None
        saved = self.saved.get(key) or None
        return edited != saved

    def in_play(self, name: str) -> str:
        """What a combatant is called in play, who has this name in the file or had it in an earlier save."""
        names = self.names["combatants"].get(name)
        if names is None:
            save = self.saves.latest_with("combatants", name)
            if save is None:
                return name
            names = self.saves.names_now(save, "combatants", name)
            names = followed(names, "combatants", moves_in(self.draft.events))
        return names[0] if len(names) == 1 else name


@dataclass(frozen=True)
class ChangedEntry:
    """This is a combatant, clock or hazard that the GM added, changed or put back."""

    edited: FileEntry
    # It is empty if the entry is new.
    saved: FileEntry
    # What it stands for in play. Whoever merges the entry adds to this list any that it brings in.
    names: list[str]
    # If an earlier save deleted it, the state just before that.
    before_deletion: State | None = None


class EditedList:
    """An edited list is a snapshot's combatants, clocks or hazards, matched by name with those last saved."""

    def __init__(self, edit: SnapshotEdit, key: str) -> None:
        self._edit = edit
        self._key = key
        saves = edit.saves
        self._saved = saves.last.entries(key)
        self._stand_for = {name: saves.names_now(saves.last, key, name) for name in self._saved}
        self._edited = self._read_edited()
        self._put_back = self._find_those_put_back()
        others = {name: entry for name, entry in self._edited.items() if name not in self._put_back}
        self._old_names = _old_names(self._saved, others)
        edit.names[key] = {}

    def deleted(self) -> list[str]:
        """Returns the names in play of what the GM deleted, and that is still there."""
        surviving = {*self._edited, *self._old_names.values()}
        gone = [name for name in self._saved if name not in surviving]
        return [name for entry in gone for name in self._stand_for[entry] if name in self._present()]

    def changed(self) -> Iterator[ChangedEntry]:
        """Yields each entry that is new or changed, with the reader pointed at its lines."""
        draft = self._edit.draft
        for entry, name in zip(self._entries(), self._edited, strict=True):
            change = self._change_to(name, entry)
            event_count = len(draft.events)
            if change.before_deletion:
                yield change
            elif entry != change.saved:
                if self._has_left(change):
                    draft.tell(
                        f"{listing(change.names, 'and')} left after the file was written, and stays out"
                    )
                else:
                    yield change
            renamings = moves_in(draft.events[event_count:])
            self._edit.names[self._key][name] = followed(change.names, self._key, renamings)

    def current(self, name: str) -> FileEntry | None:
        """The entry of something as it is in play."""
        return entries_by_name(to_document(self._edit.draft.state), self._key).get(name)

    def _change_to(self, name: str, entry: FileEntry) -> ChangedEntry:
        saves = self._edit.saves
        if save := self._put_back.get(name):
            names = saves.names_before_next(save, self._key, name)
            return ChangedEntry(entry, save.entries(self._key)[name], names, saves.state_before_next(save))
        saved_name = self._old_names.get(name, name)
        if saved_name in self._saved:
            return ChangedEntry(entry, self._saved[saved_name], self._stand_for[saved_name])
        # The GM may have added in the file what has also been added in play.
        return ChangedEntry(entry, {}, [name] if name in self._present() else [])

    def _has_left(self, change: ChangedEntry) -> bool:
        if any(name in self._present() for name in change.names):
            return False
        return any(self._edit.saves.has_left(self._key, name) for name in change.names)

    def _present(self) -> list[str]:
        return [thing.name for thing in getattr(self._edit.draft.state, self._key)]

    def _find_those_put_back(self) -> dict[str, Save]:
        """Returns each entry that an earlier save deleted, with the last save that had it."""
        saves = self._edit.saves
        under_other_names = {name for names in self._stand_for.values() for name in names}
        put_back = {}
        for name in self._edited.keys() - self._saved.keys():
            save = saves.latest_with(self._key, name)
            if save and under_other_names.isdisjoint(saves.names_now(save, self._key, name)):
                put_back[name] = save
        return put_back

    def _entries(self) -> Iterator[FileEntry]:
        return self._edit.edited.entries(self._edit.reader, self._key)

    def _read_edited(self) -> dict[str, FileEntry]:
        edited: dict[str, FileEntry] = {}
        for entry in self._entries():
            with self._edit.reader.blaming("name" if "name" in map(fold, entry) else ""):
                name = name_of(entry)
                if any(same(name, other) for other in edited):
                    raise Refused(f"{name} is there twice.")
            edited[name] = entry
        return edited


def _old_names(written: dict[str, FileEntry], edited: dict[str, FileEntry]) -> dict[str, str]:
    """Returns the old name of each renamed entry: a new one that is mostly the same as one that has gone."""
    gone = [name for name in written if name not in edited]
    old_names: dict[str, str] = {}
    for name, entry in edited.items():
        if name in written or not gone:
            continue
        distances = {old_name: len(changes_between(written[old_name], entry)) for old_name in gone}
        closest = min(gone, key=lambda old_name: distances[old_name])
        if distances[closest] <= len(written[closest]) / 2:
            gone.remove(closest)
            old_names[name] = closest
    return old_names


def changes_between(written: FileEntry, edited: FileEntry) -> Document:
    """Returns the values that differ, under the written spelling of each key. A deleted value is None."""
    spellings = {fold(key): key for key in written}
    respelled = {spellings.get(fold(key), key): value for key, value in edited.items()}
    changes: Document = {}
    for key in {**written, **respelled}:
        if respelled.get(key) != written.get(key):
            changes[key] = respelled.get(key)
    return changes


def with_changes(current: FileEntry, written: FileEntry, edited: FileEntry) -> FileEntry:
    """Returns the current entry, with only what the GM changed laid over it."""
    merged = {**current, **changes_between(written, edited)}
    return {key: value for key, value in merged.items() if value is not None}


def with_changed_tables(
    current: Mapping[str, FileEntry], written: Mapping[str, FileEntry], edited: Mapping[str, FileEntry]
) -> list[FileEntry]:
    """Returns a list of named tables, such as the turn order, with only what the GM changed laid over it."""
    order = [name for name in current if name in edited or name not in written]
    if was_reordered(list(written), list(edited)):
        order = [name for name in edited if name in order] + [name for name in order if name not in edited]
    for position, name in enumerate(edited):
        if name not in written and name not in order:
            order.insert(position, name)
    tables = []
    for name in order:
        table = current.get(name, {})
        if name in edited:
            table = with_changes(table, written.get(name, {}), edited[name])
        tables.append(table)
    return tables


def was_reordered(written: list[str], edited: list[str]) -> bool:
    """Whether the names that are in both lists stand in another order."""
    return [name for name in edited if name in written] != [name for name in written if name in edited]
