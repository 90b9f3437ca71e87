"""The rolls that a command calls for: each is made at once, left due, or taken as the answer to one that is due."""

from collections.abc import Sequence
from contextlib import suppress

from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.events import RollFellDue
from gmscreen.core.refusal import MissingStat, Refused
from gmscreen.play.due_line import SharedProcedure, answerable, ask_for, owe, replace_due
from gmscreen.play.first_play import answered_in
from gmscreen.play.game import Draft
from gmscreen.play.terms import merged
from gmscreen.play.throwing import Answer, make_roll


def call_for(
    draft: Draft, wanted: Sequence[DueRoll], answer: Answer, group: bool = False, settles: bool = True
) -> None:
    """Makes the rolls that a command asks for. A group's fall due instead, unless dice came with them.

    If such a roll is due already, this is its answer, unless the command is news and `settles` nothing.
    """
    if draft.on_failure or draft.on_success:
        wanted = [due.but(on_failure=draft.on_failure, on_success=draft.on_success) for due in wanted]
    waits_for_dice = group or draft.is_unattended
    if answer.how == "later" or (answer.how == "unsaid" and waits_for_dice):
        for due in wanted:
            _leave_due(draft, due)
        return

    numbers_left = list(answer.numbers)
    for position, due in enumerate(wanted, 1):
        waiting = _already_due(draft, due) if settles else None
        if waiting:
            due = merged(waiting, due)
        its_answer = answer
        if len(wanted) > 1 and answer.numbers:
            if not numbers_left:
                raise Refused(
                    f"The dice ran out before {due.who}. Give dice for each, or none to make them due."
                )
            if position == len(wanted):
                share = len(numbers_left)
            elif len(answer.numbers) == len(wanted):
                share = 1
            else:
                share = faces_needed(draft, due)
            its_answer = Answer(answer.how, tuple(numbers_left[:share]))
            del numbers_left[:share]
        _make_or_leave(draft, due, waiting, its_answer)


def _make_or_leave(draft: Draft, due: DueRoll, waiting: DueRoll | None, answer: Answer) -> None:
    """`waiting` is the same roll as it stands in the due line, if it does."""
    if answer.how == "unsaid" and _is_for_a_phone(draft, due):
        if waiting:
            replace_due(draft, waiting, due)
        else:
            _leave_due(draft, due)
    elif waiting or not _was_for_a_roll_now_gone(draft, due):
        make_roll(draft, due, answer)


def _is_for_a_phone(draft: Draft, due: DueRoll) -> bool:
    """Whether the roll is one that its player can make on their phone, so that the app must not take it from them."""
    if first := draft.bound_to:
        # Seats may have changed since, and a command that is played again must do as it did.
        left_due = [
            event.due for event in first.events if isinstance(event, RollFellDue) and not event.by_roll
        ]
        return any((old.who, old.procedure) == (due.who, due.procedure) for old in left_due)
    if due.secret or due.kind == RollKind.DAMAGE or due.who not in draft.seated():
        return False
    return ask_for(draft, due).can_go_to_a_phone


def _leave_due(draft: Draft, due: DueRoll) -> None:
    # The due line asks for a missing stat, but anything else that is wrong is refused now.
    with suppress(MissingStat):
        ask_for(draft, due)
    owe(draft, due)


def _already_due(draft: Draft, wanted: DueRoll) -> DueRoll | None:
    return next((waiting for waiting in answerable(draft) if _names(wanted, waiting)), None)


def _was_for_a_roll_now_gone(draft: Draft, wanted: DueRoll) -> bool:
    """Whether, before a fix, the command answered a due roll here. Its dice are not for any other."""
    if draft.bound_to is None:
        return False
    answered_again = {due.id for due in answered_in(draft.events)}
    return any(due.id not in answered_again and _names(wanted, due) for due in draft.bound_to.answered)


def _names(wanted: DueRoll, waiting: DueRoll) -> bool:
    """Whether a command that asks for one roll means another that is waiting."""
    if wanted.procedure == SharedProcedure.DAMAGE:
        # Other dice are no answer to the damage that a fire or the like has due.
        is_another_blow = bool(waiting.cause) and wanted.dice != waiting.dice and not wanted.dice.isdecimal()
        return waiting.kind == RollKind.DAMAGE and waiting.targets == wanted.targets and not is_another_blow
    if waiting.who != wanted.who:
        return False
    if wanted.procedure == SharedProcedure.CHECK and not wanted.targets:
        # A plain check names any check of the same stat or skill.
        return waiting.tested == wanted.tested and waiting.kind in (RollKind.CHECK, RollKind.HAZARD)
    if wanted.kind == RollKind.TABLE:
        return waiting.kind == RollKind.TABLE and waiting.cause == wanted.cause
    same_targets = not wanted.targets or wanted.targets == waiting.targets
    same_dice = not wanted.dice or wanted.dice == waiting.dice
    return waiting.procedure == wanted.procedure and same_targets and same_dice


def faces_needed(draft: Draft, due: DueRoll) -> int:
    dice = ask_for(draft, due).dice
    return dice.count * dice.throws if dice else 0
