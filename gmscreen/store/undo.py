"""Undo and redo. Each is a new line of the log, which moves the head to another command."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from gmscreen.core.refusal import Refused
from gmscreen.store.history import History
from gmscreen.store.record import Record

_MOST_NAMED = 5


class HeadMove(NamedTuple):
    """An undo or a redo that has yet to be written."""

    # The line to write, less its time and text.
    record: Record
    # The commands that it takes back or puts back, as they were typed.
    commands: str


def possible(history: History, times: int) -> int:
    """How many of so many commands there are to undo."""
    return len(_last_commands(history, times))


def undo(history: History, times: int) -> HeadMove:
    log = history.log
    undone = _last_commands(history, times)
    if not undone:
        raise Refused("There is nothing to undo.")
    record = Record(
        seq=log.last + 1,
        kind="undo",
        head=undone[-1].before,
        undid=history.head,
        below=log[log.last].redo_top,
    )
    return HeadMove(record, _named(undone))


def redo(history: History, times: int) -> HeadMove:
    log = history.log
    head = history.head
    top = log[log.last].redo_top
    redone: list[Record] = []
    while top and len(redone) < times:
        waiting = _still_undone(history, log[top], head)
        redone += waiting[: times - len(redone)]
        head = redone[-1].seq
        # An undo of several commands stays on top of the stack until all of them are back.
        if head == log[top].undid:
            top = log[top].below
    if not redone:
        raise Refused("There is nothing to redo.")
    return HeadMove(Record(seq=log.last + 1, kind="redo", head=head, below=top), _named(redone))


def _last_commands(history: History, times: int) -> list[Record]:
    # The first line has no parent. It only adopts the rules, and stays.
    return [record for record in islice(_undo_trail(history, history.head), times) if record.parent]


def _undo_trail(history: History, seq: int) -> Iterator[Record]:
    """The commands that one undo after another would take back, starting with this one."""
    while seq:
        record = history.log[seq]
        yield record
        seq = record.before


def _still_undone(history: History, undo_line: Record, head: int) -> list[Record]:
    """The commands that an undo took back and that are not back yet, earliest first."""
    undone = []
    for record in _undo_trail(history, undo_line.undid):
        if record.seq == head:
            break
        undone.append(record)
    return undone[::-1]


def _named(records: list[Record]) -> str:
    texts = [record.text for record in records]
    if len(texts) > _MOST_NAMED:
        texts = [texts[0], f"{len(texts) - 3} more", *texts[-2:]]
    return "; ".join(texts)
