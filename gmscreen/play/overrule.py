"""The GM replaces a roll's outcome, and what followed from it."""

from collections.abc import Sequence
from itertools import islice, takewhile

from gmscreen.core import events as e
from gmscreen.core.names import listing
from gmscreen.core.refusal import Refused
from gmscreen.core.state import DueRoll, Outcome
from gmscreen.play.draft import Table
from gmscreen.play.rolls import drop, procedure_for
from gmscreen.play.roster import complete_sheets

LOOK_BACK = 100


def overrule(table: Table, outcome: Outcome, who: str = "") -> None:
    roll, followed, since = _last_roll(table, who)
    procedure = procedure_for(table, roll.due)
    if outcome not in procedure.outcomes:
        raise Refused(f"{roll.title} cannot be a {outcome}. Use {listing(procedure.outcomes)}.")
    if gone := [name for name in (roll.due.who, *roll.due.targets) if not table.state.find(name)]:
        raise Refused(f"{gone[0]} has left or been renamed since that roll. Undo back to it instead.")
    answered = [event.due for event in since if isinstance(event, e.RollSettled) and event.how == "rolled"]
    for event in followed:
        if isinstance(event, e.RollFellDue) and event.due in answered and event.due not in table.state.due:
            raise Refused(
                f"{event.due.who}'s {event.title} came of that roll and has been made. Undo it first."
            )
    table.emit(e.Judged(who=roll.due.who, outcome=outcome, overruled=roll.due, open=roll.open))
    for event in reversed(followed):
        _take_back(table, event)
    complete_sheets(table)
    with table.consequences():
        procedure.follow(table, roll.due, roll.total, outcome)


def _last_roll(table: Table, who: str) -> tuple[e.Rolled, list[e.Event], list[e.Event]]:
    """The last roll with an outcome, what stands as following from it, and all that has happened since."""
    since: list[e.Event] = []
    rulings: dict[DueRoll, list[e.Event]] = {}
    for events in islice(table.past(), LOOK_BACK):
        for at in reversed(range(len(events))):
            event, after = events[at], events[at + 1 :]
            if isinstance(event, e.Judged) and event.overruled:
                rulings.setdefault(event.overruled, _followed(after))
            if not isinstance(event, e.Rolled) or who not in ("", event.due.who):
                continue
            if event.outcome:
                return event, rulings.get(event.due, _followed(after)), [*after, *since]
            if event.due.kind == "check" and event.due.targets:
                raise Refused(
                    f"{event.due.who}'s roll is decided by the one that opposes it: overrule {event.due.targets[0]}."
                )
        since[:0] = events
    raise Refused(f"There is no recent roll {f'by {who} ' if who else ''}with an outcome to overrule.")


def _followed(events: Sequence[e.Event]) -> list[e.Event]:
    def same_matter(event: e.Event) -> bool:
        answers = isinstance(event, e.Rolled | e.Retyped) or (
            isinstance(event, e.RollSettled) and event.how == "rolled"
        )
        return event.by_roll or not answers

    return [event for event in takewhile(same_matter, events) if event.by_roll]


def _take_back(table: Table, event: e.Event) -> None:
    state = table.state
    if (who := getattr(event, "who", "")) and not state.find(who):
        return
    match event:
        case e.SheetChanged(old=int(old), new=int(new)) if not isinstance(new, bool):
            # Only the difference goes, so that what has happened since still stands.
            table.change(event.who, event.field, max(0, state[event.who].amount(event.field) + old - new))
        case e.SheetChanged():
            table.change(event.who, event.field, event.old)
        case e.StatusChanged():
            table.set_status(event.who, event.old)
        case e.ConditionGained(replaced=None):
            if any(held.name == event.condition.name for held in state[event.who].conditions):
                table.emit(e.ConditionEnded(who=event.who, condition=event.condition))
        case e.ConditionGained(replaced=replaced) if replaced:
            table.emit(e.ConditionGained(who=event.who, condition=replaced, replaced=event.condition))
        case e.ConditionEnded():
            table.emit(e.ConditionGained(who=event.who, condition=event.condition))
        case e.RollFellDue() if event.due in state.due:
            drop(table, [event.due])
        case e.ClockSet() if state.clock(event.clock.name):
            table.emit(e.ClockRemoved(name=event.clock.name))
