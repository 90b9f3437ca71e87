"""The commands that a fix can reach, and which of them the GM means by a count or by some words."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from gmscreen.commands.arguments import Count, People
from gmscreen.commands.language import Language
from gmscreen.core.events import Event, Retyped
from gmscreen.core.evolve import replay
from gmscreen.core.names import fold
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.core.wording import counted
from gmscreen.play.game import Draft
from gmscreen.play.throwing import Answer
from gmscreen.store import undo
from gmscreen.store.history import History
from gmscreen.store.record import Record

REACH = 50


class PastCommand(NamedTuple):
    """One command as it was given, with what came of it."""

    text: str
    selected: str
    # The line of the log that holds it, and where its events are in that. The line of an earlier fix holds several.
    record: Record
    start: int
    end: int
    # The PC whose phone gave it, if the GM did not.
    by: str = ""

    @property
    def events(self) -> Sequence[Event]:
        return self.record.events[self.start : self.end]

    def state_before(self, history: History) -> State:
        return replay(history.state(self.record.parent), self.record.events[: self.start])


class _Meaning(NamedTuple):
    """What a past command was understood as. It is empty for one that is no command, such as a stat block."""

    verb: str = ""
    people: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()


class RecentCommands:
    """The commands that a fix can reach, latest first. The last command is 1 back."""

    def __init__(self, history: History, language: Language, blank: Draft) -> None:
        self._history = history
        self._language = language
        self._blank = blank

    @cached_property
    def commands(self) -> list[PastCommand]:
        return list(islice(_past_commands(self._history), REACH))

    def to_fix(self, which: Count | str) -> int:
        """How far back the command is that a fix means."""
        if isinstance(which, str):
            return self._back_by_words(which)
        number = which.number
        answer = 0 if which.sure else self._back_of_answer(number)
        as_answer = f'To mend the answer {number}, type fix "{number}".'
        if number > len(self.commands):
            reach = f"A fix can reach only {counted(len(self.commands), 'command')} back, not {number}."
            raise Refused(f"{reach} {as_answer if answer else _by_words('fix', number)}")
        if answer and answer != number:
            text = self.commands[number - 1].text
            raise Refused(f"{_two_readings(number)} To mend '{text}', type fix {number} back. {as_answer}")
        return number

    def to_undo(self, count: Count) -> int:
        """How many commands an undo means to take back."""
        number = count.number
        answer = 0 if count.sure else self._back_of_answer(number)
        as_answer = f'To take out the answer {number}, type undo "{number}".'
        possible = len(undo.to_undo(self._history, number).own)
        if 0 < possible < number:
            raise Refused(
                f"Only {counted(possible, 'command')} can be undone, not {number}. "
                f"To go back to the start, type undo {possible} back. "
                f"{as_answer if answer else _by_words('undo', number)}"
            )
        both_are_the_last = answer == number == 1
        if answer and not both_are_the_last:
            as_count = f"To undo {counted(number, 'command')}, type undo {number} back."
            raise Refused(f"{_two_readings(number)} {as_count} {as_answer}")
        return number

    def as_typed(self, back: int) -> str:
        """A count as it must be typed after fix."""
        return str(back) if self._back_of_answer(back) in (0, back) else f"{back} back"

    def _back_of_answer(self, number: int) -> int:
        """How far back the latest answer is that gave just this number, or 0 if none did."""
        for back, command in enumerate(self.commands, 1):
            if not _holds(command.text, str(number)):
                continue
            meaning = self._meaning(command)
            if meaning.verb == "answer" and meaning.dice == (number,):
                return back
        return 0

    def _back_by_words(self, which: str) -> int:
        words = which.split()
        if not words:
            raise Refused("Give some words of the command, or type fix alone to pick one.")
        if re.fullmatch("[0-9]{1,9}", which) and (answer := self._back_of_answer(int(which))):
            return answer
        is_verb = self._language.knows(words[0])
        if is_verb and (latest := self._back_by_verb(words[0], words[1:])):
            return latest
        for back, command in enumerate(self.commands, 1):
            # A verb is not looked for inside other words: white holds hit, and hits is an attack.
            if is_verb and not re.search(rf"(?i)\b{re.escape(words[0])}\b", command.text):
                continue
            if all(_holds(command.text, word) for word in words):
                return back
        raise Refused(
            f"None of the last {len(self.commands)} commands is '{which}'. Type fix alone to pick one."
        )

    def _back_by_verb(self, verb_word: str, words: Sequence[str]) -> int:
        """How far back the verb was last used with these words, however it was spelled, or 0 if it was not."""
        verb = self._language.verb(verb_word).name
        for back, command in enumerate(self.commands, 1):
            meaning = self._meaning(command)
            text = " ".join([command.text, *meaning.people])
            if meaning.verb == verb and all(_holds(text, word) for word in words):
                return back
        return 0

    def _meaning(self, past: PastCommand) -> _Meaning:
        draft = replace(self._blank, state=past.state_before(self._history), selected=past.selected)
        with suppress(Refused):
            if command := self._language.parse(draft, past.text):
                people = [name for one in command.values if isinstance(one, People) for name in one.names]
                dice = [number for one in command.values if isinstance(one, Answer) for number in one.numbers]
                return _Meaning(command.verb.name, tuple(people), tuple(dice))
        return _Meaning()


def _holds(text: str, word: str) -> bool:
    """Whether a line holds a word or a part of one. A number must be the whole number: 5 is not in 95."""
    if re.fullmatch("[0-9]+", word):
        return word.lstrip("0") in [number.lstrip("0") for number in re.findall("[0-9]+", text)]
    return fold(word) in fold(text)


def _two_readings(number: int) -> str:
    return f"{number} could be a count, or the {number} that you typed."


def _by_words(verb: str, number: int) -> str:
    return f'For the last command that holds {number}, type {verb} "{number}".'


def _past_commands(history: History) -> Iterator[PastCommand]:
    """The commands in force, latest first, with those inside an earlier fix one by one."""
    for record in history.back_from(history.log.last):
        yield from commands_in(record)


def commands_in(record: Record) -> Iterator[PastCommand]:
    """The commands that one line of the log holds, latest first."""
    end = len(record.events)
    for start in reversed(range(end)):
        event = record.events[start]
        if isinstance(event, Retyped):
            if event.text:
                yield PastCommand(event.text, event.selected, record, start, end, event.by)
            end = start
    if end and record.parent:
        yield PastCommand(record.text, record.selected, record, 0, end, record.by)
