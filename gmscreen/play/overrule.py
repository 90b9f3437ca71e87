"""The GM replaces a roll's outcome, and with it all that followed from the roll."""

from collections.abc import Callable, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from gmscreen.core import events
from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.events import Event
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Outcome
from gmscreen.core.wording import listing
from gmscreen.play.conditions import gain
from gmscreen.play.due_line import drop, nothing_due, procedure_for
from gmscreen.play.first_play import overruled_in
from gmscreen.play.game import Draft
from gmscreen.play.roster import complete_sheets
from gmscreen.play.throwing import follow

# How many commands back a roll is looked for.
LOOK_BACK = 100


class _PastRoll(NamedTuple):
    roll: events.Rolled
    # What stands as following from it: from the roll itself, or from the last time that it was overruled.
    consequences: Sequence[Event]
    # All that has happened after it.
    since: Sequence[Event]
    # The dice that sized its effects, under any outcome that it has had.
    effects_sized: Sequence[events.Rolled]


def overrule(draft: Draft, outcome: Outcome, who: str = "") -> None:
    """Gives a new outcome to the last roll that had one, or to the last that `who` made."""
    past = _last_roll(draft, who)
    roll = past.roll
    procedure = procedure_for(draft, roll.due)
    if outcome not in procedure.outcomes:
        raise Refused(f"{roll.title} cannot be a {outcome}. Use {listing(procedure.outcomes)}.")
    _refuse_if_too_late(draft, past)
    draft.emit(events.Judged(who=roll.due.who, outcome=outcome, overruled=roll.due, open=roll.open))
    for event in reversed(past.consequences):
        if type(event) not in LEFT_STANDING:
            TAKEN_BACK[type(event)](draft, event)
    complete_sheets(draft)
    draft.effects_sized = list(past.effects_sized)
    try:
        with draft.consequences():
            follow(draft, roll.due, roll.total, outcome)
    finally:
        draft.effects_sized = []


def _refuse_if_too_late(draft: Draft, past: _PastRoll) -> None:
    # Someone else may have taken the name since.
    given_up = {event.who for event in past.since if isinstance(event, events.Left | events.Renamed)}
    for name in (past.roll.due.who, *past.roll.due.targets):
        if name in given_up or not draft.state.find(name):
            raise Refused(f"{name} has left or been renamed since that roll. Undo back to it instead.")
    for event in past.since:
        # Only a fix can put such a roll here. The log tells a ruling as being about the roller's last.
        if isinstance(event, events.Rolled) and event.outcome and event.due.who == past.roll.due.who:
            raise Refused(
                f"{event.due.who} has rolled again since the roll that it overruled. Take it out first."
            )
    if past.roll.due.on_success and any(type(event) in NOT_OF_A_RULE for event in past.consequences):
        raise Refused("What that success brought cannot be overruled. Undo the roll, and say that it fails.")
    made = [
        event.due for event in past.since if isinstance(event, events.RollSettled) and event.how == "rolled"
    ]
    for event in past.consequences:
        if not isinstance(event, events.RollFellDue) or draft.state.still_due(event.due):
            continue
        if any(event.due.is_same_roll(due) for due in made):
            raise Refused(
                f"{event.due.who}'s {event.title} came of that roll and has been made. Undo it first."
            )


def _last_roll(draft: Draft, who: str) -> _PastRoll:
    same_as_before = _overruled_before(draft, who)
    since: list[Event] = []
    # Each roll that has been overruled, with what followed from that. The latest come first.
    rulings: list[tuple[DueRoll, list[Event]]] = []
    for command in islice(draft.past(), LOOK_BACK):
        for index in reversed(range(len(command))):
            event = command[index]
            after = command[index + 1 :]
            if isinstance(event, events.Judged) and event.overruled:
                rulings.append((event.overruled, _consequences_in(after)))
            if not isinstance(event, events.Rolled) or (who and event.due.who != who):
                continue
            if same_as_before and not _is_that_roll(event.due, same_as_before):
                continue
            if event.outcome:
                versions = [followed for due, followed in rulings if due.is_same_roll(event.due)]
                versions.append(_consequences_in(after))
                sized = [one for one in chain.from_iterable(versions) if isinstance(one, events.Rolled)]
                return _PastRoll(event, versions[0], [*after, *since], sized)
            if event.due.kind == RollKind.CHECK and event.due.targets:
                raise Refused(
                    f"{event.due.who}'s roll is decided by the one that opposes it: overrule {event.due.targets[0]}."
                )
        since = [*command, *since]
    by_whom = f"by {who} " if who else ""
    raise nothing_due(draft, f"There is no recent roll {by_whom}with an outcome to overrule.")


def _overruled_before(draft: Draft, who: str) -> DueRoll | None:
    """The roll that was overruled here before a fix. No other takes its place, unless the mended line names another."""
    first = draft.first_play
    if first is None:
        return None
    to_come = first.overruled[len(overruled_in(draft.events)) :]
    if to_come and (first.bound or who in ("", to_come[0].who)):
        return to_come[0]
    return None


def _is_that_roll(roll: DueRoll, other: DueRoll) -> bool:
    # One without an id is the same as any that is like it, but cannot be one that has an id.
    return roll.id == other.id and roll.is_same_roll(other)


def _consequences_in(after_roll: Sequence[Event]) -> list[Event]:
    """What followed from a roll, among the events after it, up to where the next roll or command starts."""
    consequences = []
    for event in after_roll:
        is_answer = isinstance(event, events.RollSettled) and event.how == "rolled"
        if event.by_roll:
            consequences.append(event)
        elif is_answer or isinstance(event, events.Rolled | events.Retyped):
            break
    return consequences


def _take_back_change(draft: Draft, event: events.SheetChanged) -> None:
    who = draft.state.find(event.who)
    if who is None:
        return
    if type(event.old) is int and type(event.new) is int:
        # Only the difference goes, so that what has happened since still stands.
        draft.change(who.name, event.field, max(0, who.amount(event.field) + event.old - event.new))
    else:
        draft.change(who.name, event.field, event.old)


def _take_back_status(draft: Draft, event: events.StatusChanged) -> None:
    if draft.state.find(event.who):
        draft.set_status(event.who, event.old)


def _take_back_condition(draft: Draft, event: events.ConditionGained) -> None:
    who = draft.state.find(event.who)
    if who is None:
        return
    if event.replaced:
        gain(draft, who.name, event.replaced)
    elif any(condition.name == event.condition.name for condition in who.conditions):
        draft.emit(events.ConditionEnded(who=who.name, condition=event.condition))


def _give_back_condition(draft: Draft, event: events.ConditionEnded) -> None:
    if draft.state.find(event.who):
        draft.emit(events.ConditionGained(who=event.who, condition=event.condition))


def _take_back_due_roll(draft: Draft, event: events.RollFellDue) -> None:
    if waiting := draft.state.still_due(event.due):
        drop(draft, [waiting])


def _take_back_clock(draft: Draft, event: events.ClockSet) -> None:
    if draft.state.clock(event.clock.name):
        draft.emit(events.ClockRemoved(name=event.clock.name))


# Every type of event is taken back or left standing, and a test fails until a new one is.
TAKEN_BACK: dict[type[Event], Callable[[Draft, Any], None]] = {
    events.SheetChanged: _take_back_change,
    events.StatusChanged: _take_back_status,
    events.ConditionGained: _take_back_condition,
    events.ConditionEnded: _give_back_condition,
    events.RollFellDue: _take_back_due_roll,
    events.ClockSet: _take_back_clock,
}
# No outcome leads to these, unless the GM has said what a success brings.
NOT_OF_A_RULE: set[type[Event]] = {
    *(events.RulesAdopted, events.Corrected, events.ThreadOpened, events.ThreadClosed),
    *(events.Joined, events.Numbered, events.Left, events.Renamed, events.SideChanged),
    *(events.FightStarted, events.FightEnded, events.RoundStarted, events.TurnsCounted),
    *(events.TurnStarted, events.TurnEnded, events.TurnHeld, events.TimePassed, events.TimeLeft),
    *(events.FightMoved, events.SlotLeft, events.Prepared, events.Discarded),
    *(events.Chosen, events.Shared, events.Cued, events.StageReached, events.TimeOfDaySet),
    *(events.ClockTicked, events.ClockRemoved),
    *(events.HazardSet, events.HazardAdjusted, events.HazardRemoved, events.Entered, events.Exited),
}
LEFT_STANDING: set[type[Event]] = {
    # These change nothing in the state.
    *(events.Told, events.Rolled, events.Picked, events.Judged, events.Retyped, events.Confided),
    *(events.Noted, events.Bookmarked, events.NightStarted, events.Waited, events.Narrated, events.Struck),
    # The new outcome's procedure sets these afresh.
    *(events.SlotTaken, events.RollSettled),
    # The players cannot unsee what they were shown, and a secret is not given away by a ruling.
    *(events.Shown, events.Parted, events.Veiled, events.Unveiled),
    *NOT_OF_A_RULE,
}
