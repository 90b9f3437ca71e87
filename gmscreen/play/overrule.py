"""The GM replaces a roll's outcome, and what followed from it."""

from collections.abc import Sequence
from itertools import islice, takewhile

from gmscreen.core.events import (
    ClockRemoved,
    ClockSet,
    ConditionEnded,
    ConditionGained,
    Event,
    Judged,
    Retyped,
    Rolled,
    RollFellDue,
    RollSettled,
    SheetChanged,
    StatusChanged,
)
from gmscreen.core.refusal import Refused
from gmscreen.core.state import DueRoll, Outcome
from gmscreen.core.wording import listing
from gmscreen.play.draft import Draft
from gmscreen.play.rolls import drop, procedure_for
from gmscreen.play.roster import complete_sheets

LOOK_BACK = 100


def overrule(draft: Draft, outcome: Outcome, who: str = "") -> None:
    roll, followed, since = _last_roll(draft, who)
    procedure = procedure_for(draft, roll.due)
    if outcome not in procedure.outcomes:
        raise Refused(f"{roll.title} cannot be a {outcome}. Use {listing(procedure.outcomes)}.")
    if gone := [name for name in (roll.due.who, *roll.due.targets) if not draft.state.find(name)]:
        raise Refused(f"{gone[0]} has left or been renamed since that roll. Undo back to it instead.")
    answered = [event.due for event in since if isinstance(event, RollSettled) and event.how == "rolled"]
    for event in followed:
        if isinstance(event, RollFellDue) and event.due in answered and event.due not in draft.state.due:
            raise Refused(
                f"{event.due.who}'s {event.title} came of that roll and has been made. Undo it first."
            )
    draft.emit(Judged(who=roll.due.who, outcome=outcome, overruled=roll.due, open=roll.open))
    for event in reversed(followed):
        _take_back(draft, event)
    complete_sheets(draft)
    with draft.consequences():
        procedure.follow(draft, roll.due, roll.total, outcome)


def _last_roll(draft: Draft, who: str) -> tuple[Rolled, list[Event], list[Event]]:
    """The last roll with an outcome, what stands as following from it, and all that has happened since."""
    since: list[Event] = []
    rulings: dict[DueRoll, list[Event]] = {}
    for events in islice(draft.past(), LOOK_BACK):
        for at in reversed(range(len(events))):
            event, after = events[at], events[at + 1 :]
            if isinstance(event, Judged) and event.overruled:
                rulings.setdefault(event.overruled, _followed(after))
            if not isinstance(event, Rolled) or who not in ("", event.due.who):
                continue
            if event.outcome:
                return event, rulings.get(event.due, _followed(after)), [*after, *since]
            if event.due.kind == "check" and event.due.targets:
                raise Refused(
                    f"{event.due.who}'s roll is decided by the one that opposes it: overrule {event.due.targets[0]}."
                )
        since[:0] = events
    raise Refused(f"There is no recent roll {f'by {who} ' if who else ''}with an outcome to overrule.")


def _followed(events: Sequence[Event]) -> list[Event]:
    def same_matter(event: Event) -> bool:
        answers = isinstance(event, Rolled | Retyped) or (
            isinstance(event, RollSettled) and event.how == "rolled"
        )
        return event.by_roll or not answers

    return [event for event in takewhile(same_matter, events) if event.by_roll]


def _take_back(draft: Draft, event: Event) -> None:
    state = draft.state
    if (who := getattr(event, "who", "")) and not state.find(who):
        return
    match event:
        case SheetChanged(old=int(old), new=int(new)) if not isinstance(new, bool):
            # Only the difference goes, so that what has happened since still stands.
            draft.change(event.who, event.field, max(0, state[event.who].amount(event.field) + old - new))
        case SheetChanged():
            draft.change(event.who, event.field, event.old)
        case StatusChanged():
            draft.set_status(event.who, event.old)
        case ConditionGained(replaced=None):
            if any(held.name == event.condition.name for held in state[event.who].conditions):
                draft.emit(ConditionEnded(who=event.who, condition=event.condition))
        case ConditionGained(replaced=replaced) if replaced:
            draft.emit(ConditionGained(who=event.who, condition=replaced, replaced=event.condition))
        case ConditionEnded():
            draft.emit(ConditionGained(who=event.who, condition=event.condition))
        case RollFellDue() if event.due in state.due:
            drop(draft, [event.due])
        case ClockSet() if state.clock(event.clock.name):
            draft.emit(ClockRemoved(name=event.clock.name))
