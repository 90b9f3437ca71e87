"""The one question of who is near someone, which is asked when no places are in use."""

from collections.abc import Collection

from gmscreen.core.due_roll import DueRoll
from gmscreen.core.events import RollSettled
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.play.due_line import answerable, ask_for, drop, nothing_due, owe
from gmscreen.play.game import Draft
from gmscreen.play.throwing import Answer, make_roll


def question(state: State) -> list[DueRoll]:
    """The rolls that hang on who is near, if the first that is due does."""
    return _with_the_first(list(state.due))


def is_asked(draft: Draft) -> bool:
    return bool(_with_the_first(answerable(draft)))


def answer(draft: Draft, near: Collection[str]) -> None:
    """What needs no dice is done to those who are `near`, and what does falls due. The others are let off."""
    asked = _with_the_first(answerable(draft))
    if not asked:
        raise nothing_due(draft, "Nothing that is due hangs on who is near.")
    drop(draft, [due for due in asked if due.who not in near], "skipped")
    for due in asked:
        if due.who not in near:
            continue
        if _needs_dice(draft, due):
            draft.emit(RollSettled(due=due))
            with draft.following(due):
                owe(draft, due.but(near=""))
        else:
            make_roll(draft, due, Answer("app"))


def _with_the_first(line: list[DueRoll]) -> list[DueRoll]:
    if not line or not line[0].near:
        return []
    return [due for due in line if (due.near, due.group) == (line[0].near, line[0].group)]


def _needs_dice(draft: Draft, due: DueRoll) -> bool:
    try:
        dice = ask_for(draft, due).dice
    except Refused:
        return True
    return dice is None or bool(dice.pools)
