"""Mending an earlier command in place: the game is played again from there, with the same dice."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, takewhile
from random import Random
from typing import Any

from gmscreen.commands.language import Language
from gmscreen.core.events import Event, Retyped, Rolled, Told
from gmscreen.core.names import fold
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.importers.pastes import take_paste
from gmscreen.play.draft import Draft
from gmscreen.store.history import History
from gmscreen.store.record import Record

REACH = 50


@dataclass(frozen=True)
class PastCommand:
    """One command as it was given. An earlier fix holds several in its `record`."""

    text: str
    selected: str
    events: Sequence[Event]
    record: Record


class _SameDice(Random):
    """Gives the faces that the app rolled the first time, for as long as they fit."""

    def __init__(self, events: Sequence[Event], fresh: Random) -> None:
        super().__init__(fresh.random())
        self._faces = [
            face for roll in events if isinstance(roll, Rolled) and roll.by_app for face in roll.faces
        ]

    def choice(self, faces: Any) -> Any:
        return (
            self._faces.pop(0)[1]
            if self._faces and self._faces[0][0] == len(faces)
            else super().choice(faces)
        )


def recent(history: History) -> list[PastCommand]:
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
    history: History, language: Language, draft_at: Callable[[State], Draft], back: int, line: str
) -> tuple[int, list[Event]]:
    """The command to build on and the facts from there, with the one so far `back` replaced by `line`."""
    base = recent(history)[back - 1].record.parent
    span = list(takewhile(lambda one: one.record.seq > base, _typed(history)))
    state, played = history.state(base), list[Sequence[Event]]()
    for at, one in reversed(list(enumerate(span, 1))):
        if not (text := line if at == back else one.text):
            continue
        draft = draft_at(state)
        draft.selected, draft.rng = one.selected, _SameDice(one.events, draft.rng or Random())
        draft.past = lambda: chain(reversed(played), (record.events for record in history.back_from(base)))
        try:
            _play(language, draft, text)
        except Refused as refusal:
            raise Refused(
                str(refusal) if at == back else f"Not done: '{text}' could not be played again. {refusal}"
            ) from None
        state = draft.state
        played.append([Retyped(text=text, selected=one.selected), *draft.events])
    was = span[back - 1].text
    told = Told(text=f"Fixed: '{was}' is now '{line}'" if line else f"Taken out: '{was}'", chore=True)
    return base, [*chain.from_iterable(played), Retyped(text=""), told]


def _play(language: Language, draft: Draft, text: str) -> None:
    if take_paste(language, draft, text) or (command := language.parse(draft, text)) is None:
        return
    if command.verb.run is None:
        raise Refused(
            "A fix cannot reach past a load, an edit to the snapshot or a change of rules. Use undo."
        )
    language.decide(draft, command)


def _typed(history: History) -> Iterator[PastCommand]:
    for record in history.back_from(history.log.last):
        end = len(record.events)
        for at, event in reversed(list(enumerate(record.events))):
            if isinstance(event, Retyped):
                if event.text:
                    yield PastCommand(event.text, event.selected, record.events[at:end], record)
                end = at
        if end and record.parent:
            yield PastCommand(record.text, record.selected, record.events, record)
