"""Comparing an edited snapshot with the one that was written, to find what the GM changed."""

from collections.abc import Iterator
from dataclasses import dataclass

from gmscreen.core.names import as_name, fold, same
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.importers.toml_file import TomlFile
from gmscreen.play.file_values import FileEntry, as_text
from gmscreen.play.game import Draft
from gmscreen.store.document import Document, to_document


class SnapshotEdit:
    """A snapshot edit holds the three versions to merge: as written, as edited, and as play has left it."""

    def __init__(self, draft: Draft, edited: TomlFile, written: State) -> None:
        self.draft = draft
        self.edited = edited
        self.written = written
        self.written_document = to_document(written)
        self.reader = EntryReader(draft, edited.name)
        self.reader.point_into(edited.text)

    def touches(self, key: str) -> bool:
        """Whether the GM changed a top-level key. An empty value is the same as none."""
        edited = self.edited.document.get(key) or None
        written = self.written_document.get(key) or None
        return edited != written


@dataclass(frozen=True)
class ChangedEntry:
    """This is a combatant, clock or hazard that the GM added or changed."""

    name: str  # What it is called in play, which the edit may be changing.
    edited: FileEntry
    written: FileEntry  # It is empty if the snapshot had no such entry.
    current: FileEntry | None  # It is None if there is no such thing in play.

    def merged(self) -> FileEntry:
        if self.current is None:
            return self.edited
        return with_changes(self.current, self.written, self.edited)


class EditedList:
    """An edited list is a snapshot's combatants, clocks or hazards, matched by name with those written."""

    def __init__(self, edit: SnapshotEdit, key: str) -> None:
        self._edit = edit
        self._key = key
        self._written = _by_name(edit.written_document, key)
        self._current = _by_name(to_document(edit.draft.state), key)
        self._edited = self._read_edited()
        self._old_names = _old_names(self._written, self._edited)

    def deleted(self) -> list[str]:
        """Returns the names that the GM deleted, and that are still in play."""
        surviving = {*self._edited, *self._old_names.values()}
        return [name for name in self._written if name in self._current and name not in surviving]

    def changed(self) -> Iterator[ChangedEntry]:
        """Yields each entry that is new or changed, with the reader pointed at its lines."""
        for entry, name in zip(self._entries(), self._edited, strict=True):
            if entry == self._written.get(name):
                continue
            old_name = self._old_names.get(name, name)
            # An editor's second save finds the renaming already done.
            name_in_play = old_name if old_name in self._current else name
            yield ChangedEntry(
                name_in_play,
                edited=entry,
                written=self._written.get(name_in_play, {}),
                current=self._current.get(name_in_play),
            )

    def _entries(self) -> Iterator[FileEntry]:
        return self._edit.edited.entries(self._edit.reader, self._key)

    def _read_edited(self) -> dict[str, FileEntry]:
        edited: dict[str, FileEntry] = {}
        for entry in self._entries():
            folded = {fold(key): value for key, value in entry.items()}
            with self._edit.reader.blaming("name"):
                name = as_name(as_text(folded.get("name", "")))
                if any(same(name, other) for other in edited):
                    raise Refused(f"{name} is there twice.")
            edited[name] = entry
        return edited


def _by_name(document: Document, key: str) -> dict[str, FileEntry]:
    return {entry["name"]: entry for entry in document.get(key, ())}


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
