"""Answering due rolls: which one a bare answer is for, and having the app roll or the GM waive them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.events import Told
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import counted, listing
from gmscreen.play.due_line import (
    SharedProcedure,
    answerable,
    ask_for,
    drop,
    drop_orphans,
    nothing_due,
    replace_due,
    with_words,
)
from gmscreen.play.game import Draft
from gmscreen.play.rolls import faces_needed
from gmscreen.play.throwing import Answer, PickNotRecorded, make_roll, outcome_called

# Answering everything stops here, so that a cascade cannot run for ever.
MAX_CHAIN = 500


class Among(NamedTuple):
    """The due rolls that a line is about: those of some people or of anyone, and by one name or by any."""

    names: Sequence[str] = ()
    called: str | None = None

    def holds(self, due: DueRoll) -> bool:
        return (not self.names or due.who in self.names) and self.called in (None, *names_of(due))


def names_of(due: DueRoll) -> list[str]:
    """What a due roll may be called, such as damage or fear."""
    return [name for name in (due.procedure, due.tested) if name and name != SharedProcedure.CHECK]


def answer_due(draft: Draft, answer: Answer, among: Among, words: Sequence[str], bonus: int) -> None:
    """Answers the first due roll that this kind of answer suits, among the rolls of those named if any."""
    owed = _taking_these_words(draft, _require_owed(draft, among), words)
    first = next((due for due in owed if _suits(draft, due, answer)), owed[0])
    if round_the_table := _round_the_table(draft, owed, first, answer):
        for due, number in round_the_table:
            make_roll(draft, with_words(draft.game, due, words, bonus), Answer("faces", (number,)))
    else:
        make_roll(draft, with_words(draft.game, first, words, bonus), answer)


def answer_all(draft: Draft, among: Among) -> None:
    """Has the app roll what is due, and what that makes due. A roll that lacks a stat stays."""
    if not _all_to_roll(draft, among):
        raise _none_due(draft, among)
    are_only_choices = all(is_the_players(draft, due) for due in _all_to_roll(draft, among))
    refusals: dict[str, Refused] = {}
    for _ in range(MAX_CHAIN):
        left = [due for due in _all_to_roll(draft, among) if due.id not in refusals]
        due = next((due for due in left if are_only_choices or not is_the_players(draft, due)), None)
        if due is None:
            break
        try:
            with draft.attempt():
                make_roll(draft, due, Answer("app"))
                drop_orphans(draft)
        except PickNotRecorded:
            raise
        except Refused as refusal:
            refusals[due.id] = refusal
    if not draft.events:
        raise next(iter(refusals.values()))
    if draft.state.due:
        draft.emit(Told(text=f"{counted(len(draft.state.due), 'roll')} still due", chore=True))


def amend(draft: Draft, among: Among, words: Sequence[str], bonus: int) -> None:
    """Adds words such as adv to the first due roll, which goes on waiting for its dice."""
    due = _taking_these_words(draft, _require_owed(draft, among), words)[0]
    amended = with_words(draft.game, due, words, bonus)
    replace_due(draft, due, amended)
    with suppress(Refused), draft.chores():
        if goal := ask_for(draft, amended).goal:
            draft.add(f"It {goal}")


def skip(draft: Draft, among: Among, every: bool) -> None:
    """Waives the first due roll, or `every` one, among the rolls of those named if any."""
    owed = _require_owed(draft, among)
    drop(draft, owed if every else owed[:1], "skipped")


def _among(rolls: Sequence[DueRoll], among: Among) -> list[DueRoll]:
    return [due for due in rolls if among.holds(due)]


def is_the_players(draft: Draft, due: DueRoll) -> bool:
    procedure = draft.game.procedures.get(due.procedure)
    return procedure is not None and procedure.is_the_players


def _all_to_roll(draft: Draft, among: Among) -> list[DueRoll]:
    """When a fix plays the command again, its own rolls come first, and then any that no later command answered."""
    rolls = answerable(draft)
    if first := draft.first_play:
        rolls = [due for due in (*rolls, *draft.state.due) if due.id not in first.answered_later]
    return _among(rolls, among)


def _require_owed(draft: Draft, among: Among) -> list[DueRoll]:
    owed = _among(answerable(draft), among)
    if not owed:
        raise _none_due(draft, among)
    return owed


def _none_due(draft: Draft, among: Among) -> Refused:
    return nothing_due(
        draft, f"No roll is due from {listing(among.names)}." if among.names else "No roll is due."
    )


def _taking_these_words(draft: Draft, owed: list[DueRoll], words: Sequence[str]) -> list[DueRoll]:
    """Narrows the rolls to those that an answer's words can be said of."""
    for word in words:
        takers = [name for name, procedure in draft.game.procedures.items() if word in procedure.own_words]
        if takers:
            owed = [due for due in owed if due.procedure in takers]
        if not owed:
            raise Refused(f"'{word}' goes with the {listing(takers)} roll, and none is due.")
    return owed


def _suits(draft: Draft, due: DueRoll, answer: Answer) -> bool:
    """An outcome suits a check, another word suits a choice, numbers suit dice, and the app can answer anything."""
    try:
        ask = ask_for(draft, due)
    except Refused:
        return answer.how != "word"
    if answer.how == "word":
        return bool(ask.choices or outcome_called(ask, answer))
    if not answer.numbers:
        return True
    if ask.choices:
        return False
    return ask.moot or ask.dice is None or bool(ask.dice.pools)


def _round_the_table(
    draft: Draft, owed: Sequence[DueRoll], first: DueRoll, answer: Answer
) -> list[tuple[DueRoll, int]]:
    """Each roll with its number, if the answer is one each for several who owe the same check."""
    if draft.bound_to and not draft.is_unattended and len(draft.bound_to.answered) == len(answer.numbers) > 1:
        numbers = {
            due.id: number for due, number in zip(draft.bound_to.answered, answer.numbers, strict=True)
        }
        return [(due, numbers[due.id]) for due in owed]
    alike = [due for due in owed if due.but(id=first.id, group=first.group, who=first.who) == first]
    if draft.first_play and len(draft.first_play.answered) == len(answer.numbers):
        # The mended line is for the same rolls as before, which come first.
        alike = alike[: len(answer.numbers)]
    if len(alike) > len(answer.numbers):
        alike = [due for due in alike if due.group == first.group]
    if len(alike) < 2 or len(answer.numbers) != len(alike) or _could_be_two_dice(answer.numbers):
        return []
    could_be_the_firsts_dice = faces_needed(draft, first) == len(answer.numbers)
    if could_be_the_firsts_dice or not all(_takes_one_number(draft, due) for due in alike):
        return []
    return list(zip(alike, answer.numbers, strict=True))


def _could_be_two_dice(numbers: Sequence[int]) -> bool:
    """As 4 5 could, or the 40 and 5 of a d100."""
    return (
        len(numbers) == 2
        and all(number <= 10 or number % 10 == 0 for number in numbers)
        and min(numbers) <= 10
    )


def _takes_one_number(draft: Draft, due: DueRoll) -> bool:
    """Whether it is a check or initiative whose one die, or whose total, is all that need be said."""
    ask = ask_for(draft, due)
    is_a_check = ask.judge is not None or due.kind == RollKind.INITIATIVE
    return is_a_check and ask.dice is not None and ask.dice.throws == 1
