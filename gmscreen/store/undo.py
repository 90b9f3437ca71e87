"""Undo and redo, as the log lines that move the head."""

from collections.abc import Iterator
from itertools import islice, takewhile

from gmscreen.core.refusal import Refused
from gmscreen.store.history import History
from gmscreen.store.record import Record

_NAMED = 5


def undo(history: History, times: int) -> tuple[Record, str]:
    """The line to write, less its time and text, and what it takes back."""
    log = history.log
    # The first line only adopts the rules.
    undone = [record for record in islice(_trail(history, history.head), times) if record.parent]
    what = _named(undone, "undo")
    top = log[log.last].redo_top
    return Record(log.last + 1, "", "", "undo", head=undone[-1].before, undid=history.head, below=top), what


def redo(history: History, times: int) -> tuple[Record, str]:
    """An undo of several commands stays on top of the stack until all of them are back."""
    log, redone = history.log, list[Record]()
    head, top = history.head, log[log.last].redo_top
    while top and len(redone) < times:
        undone = list(takewhile(head.__ne__, (record.seq for record in _trail(history, log[top].undid))))
        redone += [log[seq] for seq in undone[::-1][: times - len(redone)]]
        head = redone[-1].seq
        top = log[top].below if head == log[top].undid else top
    return Record(log.last + 1, "", "", "redo", head=head, below=top), _named(redone, "redo")


def _trail(history: History, seq: int) -> Iterator[Record]:
    while seq:
        yield (record := history.log[seq])
        seq = record.before


def _named(records: list[Record], verb: str) -> str:
    if not records:
        raise Refused(f"There is nothing to {verb}.")
    texts = [record.text for record in records]
    if len(texts) > _NAMED:
        texts[1:-2] = [f"{len(texts) - 3} more"]
    return "; ".join(texts)
