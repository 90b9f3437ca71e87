"""An editor's earlier saves of one snapshot, and what play has since made of the things that they name.

An editor keeps its own text while gmscreen rewrites the file under it. The header says which snapshot that text
began as, and the log holds each save of it that was taken in.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from gmscreen.core import events
from gmscreen.core.events import Event
from gmscreen.core.names import as_name, fold
from gmscreen.core.state import State
from gmscreen.importers.toml_file import TomlFile
from gmscreen.play.file_values import FileEntry, as_text
from gmscreen.store.document import Document, to_document
from gmscreen.store.history import History
from gmscreen.store.record import Record, TakenEdit
from gmscreen.store.snapshot import SNAPSHOT


class Move(NamedTuple):
    """A combatant, clock or hazard got a new name or, with none, left."""

    # The list that it is in.
    key: str
    old: str
    new: str | None


@dataclass(frozen=True)
class Save:
    """One version of an editor's text: as gmscreen wrote it, or as the GM saved it."""

    # The line that it was written after, or that took it in.
    seq: int
    source: State | TakenEdit
    # The line that took in the next save, if there was one.
    replaced_by: Record | None = None

    @cached_property
    def document(self) -> Document:
        if isinstance(self.source, State):
            return to_document(self.source)
        return TomlFile(SNAPSHOT, self.source["text"]).document

    def entries(self, key: str) -> dict[str, FileEntry]:
        return entries_by_name(self.document, key)

    def names_then(self, key: str, name: str) -> list[str]:
        """What an entry stood for in play. One with a count stands for several."""
        if isinstance(self.source, State):
            return [name]
        return self.source["names"].get(key, {}).get(name, [name])


class Saves:
    """The versions of one editor's text. With no `history` there is only the first, and nothing has been played."""

    def __init__(self, written: State, history: History | None = None, seq: int = 0) -> None:
        self._history = history
        taken = history.edits_of(seq) if history else []
        sources: list[tuple[int, State | TakenEdit]] = [(seq, written)]
        sources += [(record.seq, record.edit) for record in taken if record.edit]
        next_lines = [*taken, None]
        self._saves = [Save(*source, line) for source, line in zip(sources, next_lines, strict=True)]
        self.first = self._saves[0]
        self.last = self._saves[-1]
        self._moves: dict[tuple[int, int], list[Move]] = {}

    def latest_with(self, key: str, name: str = "") -> Save | None:
        """The latest save that has a top-level key or, with a name, that entry under it."""
        for save in reversed(self._saves):
            if key in save.document and (not name or name in save.entries(key)):
                return save
        return None

    def names_now(self, save: Save, key: str, name: str) -> list[str]:
        """What an entry of a save stands for, after all the renaming since."""
        return followed(save.names_then(key, name), key, self._moves_between(save.seq))

    def has_left(self, key: str, name: str) -> bool:
        """Whether a command has taken this away. Something whose coming was only undone has not left."""
        return Move(key, name, None) in self._moves_between(self.first.seq)

    def state_before_next(self, save: Save) -> State:
        """The state just before the save that came after this one."""
        assert self._history
        assert save.replaced_by
        return self._history.state(save.replaced_by.parent)

    def names_before_next(self, save: Save, key: str, name: str) -> list[str]:
        assert save.replaced_by
        moves = self._moves_between(save.seq, save.replaced_by.parent)
        return followed(save.names_then(key, name), key, moves)

    def _moves_between(self, start: int, end: int = 0) -> list[Move]:
        """The moves from one line to another, or else to the last."""
        if self._history and (start, end) not in self._moves:
            undone, done = self._history.way_between(start, end or self._history.head)
            moves = []
            for record in undone:
                renamings = [move for move in moves_in(record.events) if move.new]
                moves += [Move(move.key, str(move.new), move.old) for move in reversed(renamings)]
            for record in done:
                moves += moves_in(record.events)
            self._moves[start, end] = moves
        return self._moves.get((start, end), [])


def moves_in(in_order: Iterable[Event]) -> Iterator[Move]:
    for event in in_order:
        match event:
            case events.Renamed():
                yield Move("combatants", event.who, event.name)
            case events.ClockSet() if event.was:
                yield Move("clocks", event.was, event.clock.name)
            case events.HazardSet() if event.was:
                yield Move("hazards", event.was, event.hazard.name)
            case events.Left():
                yield Move("combatants", event.who, None)
            case events.ClockRemoved():
                yield Move("clocks", event.name, None)
            case events.HazardRemoved():
                yield Move("hazards", event.name, None)


def followed(names: list[str], key: str, moves: Iterable[Move]) -> list[str]:
    """The names after these moves. One who has left keeps their last."""
    for move in moves:
        if move.key == key and move.new:
            names = [move.new if name == move.old else name for name in names]
    return names


def entries_by_name(document: Document, key: str) -> dict[str, FileEntry]:
    return {name_of(entry): entry for entry in as_list(document.get(key))}


def name_of(entry: FileEntry) -> str:
    folded = {fold(key): value for key, value in entry.items()}
    return as_name(as_text(folded.get("name", "")))


def as_list(value: object) -> list[Any]:
    """A file's list, where a single value stands for a list of one."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]
