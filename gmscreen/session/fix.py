"""Mending an earlier command in place: the game is played again from there, and every roll keeps its own dice."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from random import Random
from typing import NamedTuple

from gmscreen.commands.language import Language
from gmscreen.core.events import Event, Retyped, Told
from gmscreen.core.evolve import replay
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.importers.pastes import take_paste
from gmscreen.play.first_play import FirstPlay, RollIsGone, answered_in, calls_in
from gmscreen.play.game import Draft
from gmscreen.play.throwing import Answer
from gmscreen.session import past_rolls
from gmscreen.session.past_commands import PastCommand
from gmscreen.session.plans import Rewrite
from gmscreen.store.history import History


class _Played(NamedTuple):
    """One command, played again."""

    events: Sequence[Event]
    # Its line gave the numbers on some dice.
    gave_dice: bool = False


def rewrite(
    history: History, language: Language, blank: Draft, commands: Sequence[PastCommand], line: str
) -> Rewrite:
    """The game with the first of these commands replaced by `line`, or taken out if that is empty.

    The others are all that came after it. Each is played again on a copy of the `blank` draft.
    """
    mended = commands[0]
    game = _GameAgain(history, language, blank, mended)
    ids = past_rolls.RollIds(game.state)
    first_events = [_with_roll_ids(ids, command) for command in commands]
    chance = past_rolls.chance_in(first_events)

    for index, command in enumerate(commands):
        later = answered_in(list(chain.from_iterable(first_events[index + 1 :])))
        first = FirstPlay(
            events=game.under_todays_names(first_events[index]),
            chance=chance,
            bound=command is not mended,
            answered_later={due.id for due in later},
        )
        if command is mended:
            game.mend(command, first, line)
        else:
            game.play_again(command, first)

    # A correction spells its line out, where a GM would give only the dice.
    as_said = re.sub("^answer |@ ", "", line) if re.fullmatch(r"answer .*@ [0-9 ]+", line) else line
    as_said = as_said.replace('"', "")
    summary = f"Fixed: '{mended.text}' is now '{as_said}'" if line else f"Taken out: '{mended.text}'"
    events = [
        *chain.from_iterable(game.played),
        Retyped(text=""),
        Told(text=summary, chore=True),
        *(Told(text=text, moment="alarm", chore=True) for text in game.dropped),
    ]
    return Rewrite(mended.record.parent, events, summary, len(commands) - 1, game.dropped)


def answers_kept(
    history: History,
    language: Language,
    blank: Draft,
    base: int,
    answers: Sequence[PastCommand],
    summary: str,
) -> Rewrite | None:
    """The game as it was at `base`, with those answers from phones whose rolls were due by then, if any were."""
    game = _GameAgain(history, language, blank, answers[0])
    game.go_back_to(base)
    chance = past_rolls.chance_in(answer.events for answer in answers)
    for answer in answers:
        with suppress(Refused):
            game.play_again(answer, FirstPlay(answer.events, chance, bound=True, answered_later=()))
    if not game.played:
        return None
    events = [*chain.from_iterable(game.played), Retyped(text=""), Told(text=summary, chore=True)]
    return Rewrite(base, events, summary, len(game.played), game.dropped, by=answers[-1].by)


def _with_roll_ids(ids: past_rolls.RollIds, command: PastCommand) -> list[Event]:
    numbered = enumerate(command.events, command.start)
    return [ids.put_on(event, spare_id=f"{command.record.seq}.{index}") for index, event in numbered]


class _GameAgain:
    """The game as a fix makes it, a command at a time, beside the game as it was."""

    def __init__(self, history: History, language: Language, blank: Draft, mended: PastCommand) -> None:
        self._history = history
        self._language = language
        # A preview has no dice, and a fix may need some.
        self._blank = replace(blank, rng=blank.rng or Random())
        self._base = mended.record.parent
        self.state = mended.state_before(history)
        self._old_state = self.state
        self._names = set(self.state.names)
        self._old_names = set(self.state.names)
        # Each command's events. What an earlier fix played before the mended command stays as it is.
        self.played: list[Sequence[Event]] = [mended.record.events[: mended.start]]
        self.dropped: list[str] = []

    def go_back_to(self, base: int) -> None:
        self._base = base
        self.state = self._history.state(base)
        self.played = []

    def mend(self, command: PastCommand, first: FirstPlay, line: str) -> None:
        self._move_on(command, line, self._play(command, first, line).events if line else [])

    def play_again(self, command: PastCommand, first: FirstPlay) -> None:
        try:
            played = self._play(command, first, command.text)
        except RollIsGone:
            played = _Played([])
        except Refused as refusal:
            raise Refused(f"Not done: '{command.text}' could not be played again. {refusal}") from None
        if played.gave_dice and past_rolls.typed_dice_have_moved(first.events, played.events):
            raise Refused(
                f"Not done: the dice in '{command.text}' would go to another roll. Take that command out first."
            )
        lost = past_rolls.lost_answers(first.events, played.events)
        if lost:
            self.dropped.append(
                f"Dropped from '{command.text}', with no roll to go to: {listing(lost, 'and')}"
            )
        has_nothing_left = bool(lost) and not played.events
        self._move_on(command, "" if has_nothing_left else command.text, played.events)

    def under_todays_names(self, events: Sequence[Event]) -> list[Event]:
        """The next command's events as they were, but for the people whose names the fix has changed."""
        now_called = {}
        if len(self._old_state.names) == len(self.state.names):
            for old, new in zip(self._old_state.names, self.state.names, strict=True):
                is_only_a_new_name = not self.state.find(old) and not self._old_state.find(new)
                are_two_people = old in self._names and new in self._old_names
                if is_only_a_new_name and not are_two_people:
                    now_called[old] = new
        return [past_rolls.with_names(event, now_called) for event in events]

    def _move_on(self, command: PastCommand, text: str, events: Sequence[Event]) -> None:
        """Ends a command's turn in both games. With no text it has no place in the new one."""
        if text:
            self.played.append([Retyped(text=text, selected=command.selected, by=command.by), *events])
        self.state = replay(self.state, events)
        self._old_state = replay(self._old_state, command.events)
        self._names.update(self.state.names)
        self._old_names.update(self._old_state.names)

    def _play(self, command: PastCommand, first: FirstPlay, text: str) -> _Played:
        """Plays a line. Only then is it known which rolls have changed, and if any have it is played once more."""
        played = self._decide(command, first, text)
        old_ids = {call.due.id for call in first.calls}
        new_ids = {call.due.id for call in calls_in(played.events)}
        if old_ids - new_ids and new_ids - old_ids:
            return self._decide(command, replace(first, changed=old_ids - new_ids), text)
        return played

    def _decide(self, past: PastCommand, first: FirstPlay, text: str) -> _Played:
        draft = replace(
            self._blank,
            state=self.state,
            selected=past.selected,
            past=self._past,
            origin=f"{self._blank.origin}-{len(self.played)}",
            first_play=first,
        )
        if take_paste(self._language, draft, text):
            return _Played(draft.events)
        if first.bound:
            # What a shorthand means can hang on which rolls are due, and it must mean what it meant.
            text = self._language.spelled_out(replace(draft, state=self._old_state), text)
        command = self._language.parse(draft, text)
        if command is None:
            return _Played([])
        if command.verb.acts_on != "draft":
            raise Refused(
                "A fix cannot reach past a load, an edit to the snapshot or a change of rules. Use undo."
            )
        self._language.decide(draft, command)
        return _Played(draft.events, any(isinstance(one, Answer) and one.numbers for one in command.values))

    def _past(self) -> Iterator[Sequence[Event]]:
        yield from reversed(self.played)
        for record in self._history.back_from(self._base):
            yield record.events
