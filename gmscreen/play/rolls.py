"""Which roll a line is about: the rolls that a command calls for, and the due roll that an answer settles."""

from collections.abc import Sequence
from contextlib import suppress

from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.events import Told
from gmscreen.core.refusal import MissingStat, Refused
from gmscreen.core.wording import counted, listing
from gmscreen.play.due_line import SharedProcedure, ask_for, drop, drop_orphans, owe, with_words
from gmscreen.play.game import Draft
from gmscreen.play.terms import merged
from gmscreen.play.throwing import Answer, make_roll

# Answering everything stops here, so that a cascade cannot run for ever.
MAX_CHAIN = 500
# Two numbers could as well be one roller's two dice.
_FEWEST_ROUND_THE_TABLE = 3


def call_for(
    draft: Draft, wanted: Sequence[DueRoll], answer: Answer, group: bool = False, settles: bool = True
) -> None:
    """Makes the rolls that a command asks for. A group's fall due instead, unless dice came with them.

    If such a roll is due already, this is its answer, unless the command is news and `settles` nothing.
    """
    waits_for_dice = group or draft.by_clock
    if answer.how == "later" or (answer.how == "unsaid" and waits_for_dice):
        for due in wanted:
            _leave_due(draft, due)
        return

    numbers_left = list(answer.numbers)
    for position, due in enumerate(wanted, 1):
        if settles and (waiting := _already_due(draft, due)):
            due = merged(waiting, due)
        if len(wanted) == 1 or not answer.numbers:
            make_roll(draft, due, answer)
            continue
        if not numbers_left:
            raise Refused(f"The dice ran out before {due.who}. Give dice for each, or none to make them due.")
        if position == len(wanted):
            share = len(numbers_left)
        elif len(answer.numbers) == len(wanted):
            share = 1
        else:
            share = _faces_needed(draft, due)
        make_roll(draft, due, Answer(answer.how, tuple(numbers_left[:share])))
        del numbers_left[:share]


def answer_due(draft: Draft, answer: Answer, who: Sequence[str], words: Sequence[str], bonus: int) -> None:
    """Answers the first due roll that this kind of answer suits, among the rolls of those named if any."""
    owed = _require_owed(draft, who)
    first = next((due for due in owed if _suits(draft, due, answer)), owed[0])
    alike = [due for due in owed if due.but(id=first.id, who=first.who) == first]
    if _goes_round_the_table(draft, alike, answer):
        for due, number in zip(alike, answer.numbers, strict=True):
            make_roll(draft, with_words(draft.game, due, words, bonus), Answer("faces", (number,)))
    else:
        make_roll(draft, with_words(draft.game, first, words, bonus), answer)


def answer_all(draft: Draft, who: Sequence[str]) -> None:
    """Has the app roll what is due, and what that makes due. A roll that lacks a stat stays."""
    _require_owed(draft, who)
    refusals: dict[str, Refused] = {}
    for _ in range(MAX_CHAIN):
        due = next((due for due in _owed(draft, who) if due.id not in refusals), None)
        if due is None:
            break
        try:
            with draft.attempt():
                make_roll(draft, due, Answer("app"))
                drop_orphans(draft)
        except Refused as refusal:
            refusals[due.id] = refusal
    if not draft.events:
        raise next(iter(refusals.values()))
    if draft.state.due:
        draft.emit(Told(text=f"{counted(len(draft.state.due), 'roll')} still due", chore=True))


def skip(draft: Draft, who: Sequence[str], every: bool) -> None:
    """Waives the first due roll, or `every` one, among the rolls of those named if any."""
    owed = _require_owed(draft, who)
    drop(draft, owed if every else owed[:1], "skipped")


def _owed(draft: Draft, who: Sequence[str]) -> list[DueRoll]:
    return [due for due in draft.state.due if not who or due.who in who]


def _require_owed(draft: Draft, who: Sequence[str]) -> list[DueRoll]:
    owed = _owed(draft, who)
    if not owed:
        raise Refused(f"No roll is due from {listing(who)}." if who else "No roll is due.")
    return owed


def _leave_due(draft: Draft, due: DueRoll) -> None:
    # The due line asks for a missing stat, but anything else that is wrong is refused now.
    with suppress(MissingStat):
        ask_for(draft, due)
    owe(draft, due)


def _already_due(draft: Draft, wanted: DueRoll) -> DueRoll | None:
    return next((waiting for waiting in draft.state.due if _names(wanted, waiting)), None)


def _names(wanted: DueRoll, waiting: DueRoll) -> bool:
    """Whether a command that asks for one roll means another that is waiting."""
    if wanted.procedure == SharedProcedure.DAMAGE:
        return waiting.kind == RollKind.DAMAGE and waiting.targets == wanted.targets
    if waiting.who != wanted.who:
        return False
    if wanted.procedure == SharedProcedure.CHECK and not wanted.targets:
        # A plain check names any check of the same stat or skill.
        return waiting.tested == wanted.tested and waiting.kind in (RollKind.CHECK, RollKind.HAZARD)
    same_targets = not wanted.targets or wanted.targets == waiting.targets
    same_dice = not wanted.dice or wanted.dice == waiting.dice
    return waiting.procedure == wanted.procedure and same_targets and same_dice


def _suits(draft: Draft, due: DueRoll, answer: Answer) -> bool:
    """A word suits a choice, numbers suit dice, and the app can answer anything."""
    try:
        ask = ask_for(draft, due)
    except Refused:
        return answer.how != "word"
    if answer.how == "word":
        return bool(ask.choices)
    if not answer.numbers:
        return True
    if ask.choices:
        return False
    return ask.moot or ask.dice is None or bool(ask.dice.pools)


def _faces_needed(draft: Draft, due: DueRoll) -> int:
    dice = ask_for(draft, due).dice
    return dice.count * dice.throws if dice else 0


def _goes_round_the_table(draft: Draft, alike: Sequence[DueRoll], answer: Answer) -> bool:
    """Whether the answer is one number each, for several who owe the same check on one die."""
    if len(alike) < _FEWEST_ROUND_THE_TABLE or len(answer.numbers) != len(alike):
        return False
    return all(ask_for(draft, due).judge and _faces_needed(draft, due) == 1 for due in alike)
