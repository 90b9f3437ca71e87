"""Mending an earlier command in place: the game is played again from there, with the same dice."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, takewhile
from random import Random
from typing import Any

from gmscreen.commands.language import Language
from gmscreen.core import events as e
from gmscreen.core.names import fold
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.importers.pastes import take_paste
from gmscreen.play.draft import Table
from gmscreen.store.history import History
from gmscreen.store.record import Record

REACH = 50


@dataclass(frozen=True)
class Typed:
    """One command as it was given. An earlier fix holds several in its `record`."""

    text: str
    selected: str
    events: Sequence[e.Event]
    record: Record


class _SameDice(Random):
    """Gives the faces that the app rolled the first time, for as long as they fit."""

    def __init__(self, events: Sequence[e.Event], fresh: Random) -> None:
        super().__init__(fresh.random())
        self._faces = [
            face for roll in events if isinstance(roll, e.Rolled) and roll.by_app for face in roll.faces
        ]

    def choice(self, faces: Any) -> Any:
        return (
            self._faces.pop(0)[1]
            if self._faces and self._faces[0][0] == len(faces)
            else super().choice(faces)
        )


def recent(history: History) -> list[Typed]:
    """Latest first."""
    return list(islice(_typed(history), REACH))


def count_back(history: History, which: str) -> int:
    """How far back a command is, given as a number or by some of its text."""
    lines = recent(history)
    if which.isdecimal():
        found = [int(which)] if 1 <= int(which) <= len(lines) else []
    else:
        found = [
            at
            for at, one in enumerate(lines, 1)
            if all(fold(word) in fold(one.text) for word in which.split())
        ]
    if not found:
        raise Refused(f"None of the last {len(lines)} commands is '{which}'. Type fix alone to pick one.")
    return found[0]


def amended(
    history: History, language: Language, table_at: Callable[[State], Table], back: int, line: str
) -> tuple[int, list[e.Event]]:
    """The command to build on and the facts from there, with the one so far `back` replaced by `line`."""
    base = recent(history)[back - 1].record.parent
    span = list(takewhile(lambda one: one.record.seq > base, _typed(history)))
    state, played = history.state(base), list[Sequence[e.Event]]()
    for at, one in reversed(list(enumerate(span, 1))):
        if not (text := line if at == back else one.text):
            continue
        table = table_at(state)
        table.selected, table.rng = one.selected, _SameDice(one.events, table.rng or Random())
        table.past = lambda: chain(reversed(played), (record.events for record in history.back_from(base)))
        try:
            _play(language, table, text)
        except Refused as refusal:
            raise Refused(
                str(refusal) if at == back else f"Not done: '{text}' could not be played again. {refusal}"
            ) from None
        state = table.state
        played.append([e.Retyped(text=text, selected=one.selected), *table.events])
    was = span[back - 1].text
    told = e.Told(text=f"Fixed: '{was}' is now '{line}'" if line else f"Taken out: '{was}'", chore=True)
    return base, [*chain.from_iterable(played), e.Retyped(text=""), told]


def _play(language: Language, table: Table, text: str) -> None:
    if take_paste(language, table, text) or (command := language.parse(table, text)) is None:
        return
    if command.verb.run is None:
        raise Refused(
            "A fix cannot reach past a load, an edit to the snapshot or a change of rules. Use undo."
        )
    language.decide(table, command)


def _typed(history: History) -> Iterator[Typed]:
    for record in history.back_from(history.log.last):
        end = len(record.events)
        for at, event in reversed(list(enumerate(record.events))):
            if isinstance(event, e.Retyped):
                if event.text:
                    yield Typed(event.text, event.selected, record.events[at:end], record)
                end = at
        if end and record.parent:
            yield Typed(record.text, record.selected, record.events, record)
