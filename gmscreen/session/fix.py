"""Mending an earlier command in place: the game is played again from there, with the same dice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, takewhile
from random import Random
from typing import Any, NamedTuple

from gmscreen.commands.language import Language
from gmscreen.core.events import Event, Retyped, Rolled, Told
from gmscreen.core.names import fold
from gmscreen.core.refusal import Refused
from gmscreen.importers.pastes import take_paste
from gmscreen.play.game import Draft
from gmscreen.store.history import History
from gmscreen.store.record import Record

REACH = 50


class PastCommand(NamedTuple):
    """One command as it was given, with what came of it."""

    text: str
    selected: str
    # What the ids of its rolls start with.
    origin: str
    events: Sequence[Event]
    # The line of the log that holds it. The line of an earlier fix holds several.
    record: Record


class Rewrite(NamedTuple):
    """A fix that has yet to be written."""

    # The command that it builds on, and all the events from there.
    base: int
    events: Sequence[Event]
    summary: str
    # How many later commands were played again.
    replayed: int


class _SameDice(Random):
    """Gives the faces that the app rolled the first time, for as long as they fit."""

    def __init__(self, events: Sequence[Event], fresh: Random) -> None:
        super().__init__(fresh.random())
        self._thrown = [
            die for roll in events if isinstance(roll, Rolled) and roll.by_app for die in roll.faces
        ]

    def choice(self, faces: Any) -> Any:
        if self._thrown:
            sides, face = self._thrown[0]
            if sides == len(faces):
                del self._thrown[0]
                return face
        return super().choice(faces)


def recent(history: History) -> list[PastCommand]:
    """The commands that a fix can reach, latest first."""
    return list(islice(_past_commands(history), REACH))


def count_back(history: History, which: str) -> int:
    """How far back a command is, given as a number or by some of its text. The last command is 1."""
    commands = recent(history)
    if which.isdecimal():
        if 1 <= int(which) <= len(commands):
            return int(which)
    else:
        for back, command in enumerate(commands, 1):
            if all(fold(word) in fold(command.text) for word in which.split()):
                return back
    raise Refused(f"None of the last {len(commands)} commands is '{which}'. Type fix alone to pick one.")


def rewrite(history: History, language: Language, blank: Draft, back: int, line: str) -> Rewrite:
    """The game with the command so far `back` replaced by `line`, or taken out if that is empty.

    Each command is played again on a copy of the `blank` draft.
    """
    base = recent(history)[back - 1].record.parent
    since_base = list(takewhile(lambda command: command.record.seq > base, _past_commands(history)))
    mended = since_base[back - 1]
    state = history.state(base)
    played: list[Sequence[Event]] = []

    def past() -> Iterator[Sequence[Event]]:
        yield from reversed(played)
        for record in history.back_from(base):
            yield record.events

    for command in reversed(since_base):
        text = line if command is mended else command.text
        if not text:
            continue
        dice = _SameDice(command.events, blank.rng or Random())
        draft = replace(
            blank,
            state=state,
            selected=command.selected,
            rng=dice,
            past=past,
            origin=command.origin,
        )
        try:
            _play(language, draft, text)
        except Refused as refusal:
            if command is mended:
                raise Refused(str(refusal)) from None
            raise Refused(f"Not done: '{text}' could not be played again. {refusal}") from None
        state = draft.state
        played.append([Retyped(text=text, selected=command.selected, origin=command.origin), *draft.events])

    summary = f"Fixed: '{mended.text}' is now '{line}'" if line else f"Taken out: '{mended.text}'"
    events = [*chain.from_iterable(played), Retyped(text=""), Told(text=summary, chore=True)]
    return Rewrite(base, events, summary, replayed=back - 1)


def _play(language: Language, draft: Draft, text: str) -> None:
    if take_paste(language, draft, text):
        return
    command = language.parse(draft, text)
    if command is None:
        return
    if command.verb.acts_on != "draft":
        raise Refused(
            "A fix cannot reach past a load, an edit to the snapshot or a change of rules. Use undo."
        )
    language.decide(draft, command)


def _past_commands(history: History) -> Iterator[PastCommand]:
    """The commands in force, latest first, with those inside an earlier fix one by one."""
    for record in history.back_from(history.log.last):
        end = len(record.events)
        for start in reversed(range(end)):
            event = record.events[start]
            if isinstance(event, Retyped):
                if event.text:
                    yield PastCommand(
                        event.text, event.selected, event.origin, record.events[start:end], record
                    )
                end = start
        if end and record.parent:
            yield PastCommand(record.text, record.selected, str(record.seq), record.events, record)
