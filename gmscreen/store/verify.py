"""Checking a session from end to end, trusting nothing but the log."""

from collections.abc import Iterator
from pathlib import Path

from gmscreen.core.evolve import replay
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.store import files, repair, snapshot
from gmscreen.store.history import History
from gmscreen.store.log import LOG, Log
from gmscreen.store.record import Record


def faults(log: Log) -> Iterator[str]:
    """Says each thing that is wrong with a session.

    A snapshot that is missing or merely behind is no fault, because it is made again from the log.
    """
    yield from _faults_of_the_log(log)
    path = log.folder / snapshot.SNAPSHOT
    current = None
    if path.exists():
        current = _read(path)
        if current is None:
            yield f"{snapshot.SNAPSHOT} does not match its checksum. Playing the session takes in an edit, or rebuilds it."
        elif current.seq > log.last and not log.damaged:
            yield f"{snapshot.SNAPSHOT} is from line {current.seq}, but the log ends at line {log.last}."
    yield from _differences_from_the_replay(log, current)


def _faults_of_the_log(log: Log) -> Iterator[str]:
    if repair.first_bad_line_as_written(log):
        yield f"{LOG}, line {log.last + 1} is damaged in one byte. Playing the session puts it right."
    elif log.damaged:
        yield f"{LOG}, line {log.damaged} is damaged. The lines before it can be shown, replayed and forked."
    elif log.tail:
        yield f"{LOG}, line {log.last + 1} is torn or damaged. Playing the session sets it aside."
    elif not log.last:
        yield f"{LOG} is empty."


def _differences_from_the_replay(log: Log, current: snapshot.Unedited | None) -> Iterator[str]:
    """Compares the current snapshot, and every checkpoint, with the state at its line."""
    history = History(log)
    for record, state in _replayed(log):
        if current and current.seq == record.seq and not _agrees(current, record, state):
            yield f"{snapshot.SNAPSHOT} differs from the log's replay at line {record.seq}."
        checkpoint = history.checkpoint_path(record)
        if checkpoint and checkpoint.exists() and not _agrees(_read(checkpoint), record, state):
            yield f"snapshots/{checkpoint.name} differs from the log's replay at line {record.seq}. It is safe to delete."


def _replayed(log: Log) -> Iterator[tuple[Record, State]]:
    """Every line with the state after it. Only the states that will be needed again are kept in memory."""
    returned_to = _lines_returned_to(log)
    kept: dict[int, State] = {}
    state = State()
    for record in log:
        builds_on = record.parent or record.head
        state = replay(kept.get(builds_on, state), record.events)
        if record.seq in returned_to:
            kept[record.seq] = state
        yield record, state


def _lines_returned_to(log: Log) -> set[int]:
    """The lines that an undo, a redo or a fix goes back to."""
    lines = set()
    for record in log:
        is_a_fix = record.kind == "command" and record.undid
        lines.add(record.parent if is_a_fix else record.head)
    return lines


def _read(path: Path) -> snapshot.Unedited | None:
    with files.refuse_os_errors(f"read {path}"):
        data = path.read_bytes()
    snapshot.refuse_if_newer(data, path.name)
    return snapshot.unedited(data)


def _agrees(found: snapshot.Unedited | None, record: Record, state: State) -> bool:
    """Whether a snapshot was written after this line, and holds this state."""
    try:
        return found is not None and found.follows(record) and found.state() == state
    except Refused:
        return False
