"""The due line: how a roll joins it, what it asks for, and how it leaves without being made."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Literal

from gmscreen.core.dice import parse_dice
from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.events import RollFellDue, RollSettled
from gmscreen.core.odds import higher, lower
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Outcome, State
from gmscreen.core.wording import label
from gmscreen.play.ask import Ask
from gmscreen.play.first_play import RollIsGone
from gmscreen.play.game import Draft, Game, Procedure
from gmscreen.play.terms import merged


class SharedProcedure(StrEnum):
    """The procedures that shared code calls for by name. Every game supplies the first two."""

    CHECK = "check"
    DAMAGE = "damage"
    PLAIN = "roll"


def with_words(game: Game, due: DueRoll, words: Sequence[str], bonus: int = 0) -> DueRoll:
    """The roll with what a line's loose words say of it, such as adv or a game's own."""
    said = due.but(
        advantage="adv" in words,
        disadvantage="dis" in words,
        secret="secret" in words,
        bonus=bonus,
        terms=game.read_terms(words).stored(),
    )
    return merged(due, said)


def procedure_for(draft: Draft, due: DueRoll) -> Procedure:
    if due.procedure in draft.game.procedures:
        return draft.game.procedures[due.procedure]
    if due.procedure == SharedProcedure.PLAIN:
        return Procedure(_ask_plain, _nothing_follows)
    raise Refused(f"These rules have no '{due.procedure}' roll. Type skip to drop it.")


def ask_for(draft: Draft, due: DueRoll) -> Ask:
    """What a roll asks for, from the sheets as they are now."""
    return procedure_for(draft, due).ask(draft, due)


def title_of(draft: Draft, due: DueRoll) -> str:
    """A roll's title, even if it cannot be made yet."""
    try:
        return ask_for(draft, due).title
    except Refused:
        return label(due.tested or due.kind)


def occasion_of(due: DueRoll) -> str:
    """Why a roll is owed, in a few words for the GM, if it is for anything but a command."""
    return f"if near {due.near}" if due.near else due.cause


def newest_first(line: Iterable[DueRoll]) -> list[DueRoll]:
    """The rolls by when their groups were called for, which unlike the line's order no other roll can affect."""
    return sorted(line, key=lambda due: -due.group)


def owe(draft: Draft, due: DueRoll) -> None:
    """Puts a roll in the due line, with its id and its group."""
    due = draft.with_id(due).but(group=draft.roll_group)
    draft.emit(RollFellDue(due=due, title=title_of(draft, due)))


def replace_due(draft: Draft, due: DueRoll, amended: DueRoll) -> None:
    draft.emit(RollSettled(due=due, how="dropped", chore=True))
    draft.emit(RollFellDue(due=draft.with_id(amended.but(id="")), title=ask_for(draft, amended).title))


def drop(draft: Draft, dues: Iterable[DueRoll], how: Literal["skipped", "dropped"] = "dropped") -> None:
    """Takes rolls out of the due line, unmade."""
    for due in dues:
        draft.emit(RollSettled(due=due, how=how))


def answerable(draft: Draft) -> list[DueRoll]:
    """The due rolls that this command may answer, in the order in which it takes them.

    When a fix plays it again, those are the ones that it answered. The mended line may go on to the others.
    """
    first = draft.first_play
    if first is None:
        return list(draft.state.due)
    its_own = [waiting for due in first.answered if (waiting := draft.state.still_due(due))]
    if first.bound:
        return its_own
    return its_own + [due for due in draft.state.due if due not in its_own]


def nothing_due(draft: Draft, message: str) -> Refused:
    """The refusal for an answer that has no roll to go to. A fix drops such a command, and goes on."""
    return RollIsGone(message) if draft.bound_to else Refused(message)


def initiative_owed(state: State, who: str) -> list[DueRoll]:
    return [due for due in state.due if due.who == who and due.kind == RollKind.INITIATIVE]


def drop_orphans(draft: Draft) -> None:
    """Drops each roll whose owner is gone or dead, or whose targets all are."""
    for due in draft.state.due:
        state = draft.state
        if _has_lost_its_targets(state, due):
            drop(draft, [due])
        elif _has_lost_its_owner(state, due):
            drop(draft, [due])
            if due.kind == RollKind.DAMAGE and due.who in due.targets:
                # The first of several targets only stood in as the owner, so it is still the same roll.
                others = tuple(name for name in due.targets if state.find(name))
                passed_on = due.but(who=others[0], targets=others)
                draft.emit(RollFellDue(due=passed_on, title=title_of(draft, passed_on)))
        elif due.kind == RollKind.INITIATIVE and (not state.fight or state[due.who].status != "ok"):
            drop(draft, [due])


def _has_lost_its_owner(state: State, due: DueRoll) -> bool:
    if not due.who:
        return False
    owner = state.find(due.who)
    if owner is None:
        return True
    # A blow that has landed still does its damage, even if the one who struck has died.
    return owner.status == "dead" and due.kind != RollKind.DAMAGE


def _has_lost_its_targets(state: State, due: DueRoll) -> bool:
    for name in due.targets:
        target = state.find(name)
        # Dropping the roll would give away a death that is still a secret.
        if target and (target.status != "dead" or target.veil):
            return False
    return bool(due.targets)


def _ask_plain(draft: Draft, due: DueRoll) -> Ask:
    dice = parse_dice(due.dice)
    return Ask("Roll", dice, aside=due.cause, merit=lower if dice.percentile else higher, open=True)


def _nothing_follows(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    """A plain roll is only for the log."""
