"""Checking a session from end to end, trusting nothing but the log."""

from collections.abc import Iterator
from pathlib import Path

from gmscreen.core.evolve import replay
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.store import files, snapshot
from gmscreen.store.history import History
from gmscreen.store.log import LOG, Log
from gmscreen.store.record import Record


def faults(log: Log) -> Iterator[str]:
    """A snapshot that is missing or merely behind is no fault: it is made again from the log."""
    if log.damaged:
        yield f"{LOG}, line {log.damaged} is damaged. The lines before it can be shown, replayed and forked."
    elif log.tail:
        yield f"{LOG}, line {log.last + 1} is torn or damaged. Playing the session sets it aside."
    elif not log.last:
        yield f"{LOG} is empty."
    now = log.folder / snapshot.SNAPSHOT
    current = _read(now) if now.exists() else None
    if now.exists() and current is None:
        yield f"{snapshot.SNAPSHOT} does not match its checksum. Playing the session takes in an edit, or rebuilds it."
    elif current and current.seq > log.last and not log.damaged:
        yield f"{snapshot.SNAPSHOT} is from line {current.seq}, but the log ends at line {log.last}."
    history = History(log)
    for record, state in _replayed(log):
        if current and current.seq == record.seq and not _equal(current, record, state):
            yield f"{snapshot.SNAPSHOT} differs from the log's replay at line {record.seq}."
        if (
            (path := history.checkpoint_path(record))
            and path.exists()
            and not _equal(_read(path), record, state)
        ):
            yield f"snapshots/{path.name} differs from the log's replay at line {record.seq}. It is safe to delete."


def _replayed(log: Log) -> Iterator[tuple[Record, State]]:
    """Every line with the state after it. Only the states that an undo, a redo or a fix returns to are kept."""
    returned_to = {
        record.parent if record.undid and record.kind == "command" else record.head for record in log
    }
    state = State()
    kept: dict[int, State] = {}
    for record in log:
        state = replay(kept.get(record.parent or record.head, state), record.events)
        if record.seq in returned_to:
            kept[record.seq] = state
        yield record, state


def _read(path: Path) -> snapshot.Unedited | None:
    with files.refuse_os_errors(f"read {path}"):
        data = path.read_bytes()
    snapshot.refuse_if_newer(data, path.name)
    return snapshot.unedited(data)


def _equal(found: snapshot.Unedited | None, record: Record, state: State) -> bool:
    try:
        return found is not None and found.follows(record) and found.state() == state
    except Refused:
        return False
