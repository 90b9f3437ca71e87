"""Game time passing. It leaps from one thing that happens to the next, and stops where the GM is needed."""

from collections.abc import Sequence

from msgspec import Struct, field

from gmscreen.core import events
from gmscreen.core.duration import spoken
from gmscreen.core.events import Event
from gmscreen.core.evolve import replay
from gmscreen.core.names import typed
from gmscreen.core.state import Clock, Condition, Fight
from gmscreen.play.afflictions import advance_those_due, seconds_to_next_stages
from gmscreen.play.clocks import tick, until_full
from gmscreen.play.conditions import count_turns, end_where
from gmscreen.play.damage import damage_to, deal
from gmscreen.play.doses import to_round_end
from gmscreen.play.game import Draft
from gmscreen.play.hazards import ComingDose, coming
from gmscreen.play.interruptions import apart_from_the_veiled, reason_to_stop
from gmscreen.play.routine import summed_up

_MOST_STOPS_WITH_NO_HINT = 5
MAX_LEAPS = 1000


class _Idle(Struct):
    """What did nothing when it last came round, and so can be leapt over until something changes."""

    # Each as (hazard, who).
    doses: set[tuple[str, str]] = field(default_factory=set)
    round_end: bool = False

    def wake(self) -> None:
        """What did nothing before, such as acid on whole armor, may do something now."""
        self.doses.clear()
        self.round_end = False


def finish_round(draft: Draft) -> None:
    """Lets the rest of the round pass, whatever happens in it."""
    left = to_round_end(draft.state, draft.game.pack)
    idle = _Idle()
    while left > 0:
        left -= _leap(draft, left, idle)


def pass_time(draft: Draft, seconds: int) -> None:
    """Lets time pass, up to the first thing that needs the GM."""
    state_before = draft.state
    first_event = len(draft.events)
    idle = _Idle()
    left = seconds
    # A leap that matters is told in full, and the routine ones between are told in sum.
    told: list[Event] = []
    routine: list[Event] = []
    for _ in range(MAX_LEAPS):
        before_leap = draft.state
        start_of_leap = len(draft.events)
        left -= _leap(draft, left, idle)
        leap = draft.events[start_of_leap:]
        if reason_to_stop(leap):
            told += [*summed_up(routine), *leap]
            routine = []
        else:
            routine += leap
        reason = reason_to_stop(apart_from_the_veiled(leap, before_leap))
        if reason or not left:
            break
    else:
        reason = "a great deal is going on"

    draft.events[first_event:] = [events.Waited(seconds=seconds - left), *told, *summed_up(routine)]
    draft.state = replay(state_before, draft.events[first_event:])

    if left or draft.state.time_left:
        draft.emit(events.TimeLeft(seconds=left))
    if left:
        text = f"Time stops here: {reason}. Type time for the other {spoken(left)}"
        text += _way_past_a_repeating_clock(draft, leap, left)
        draft.emit(events.Told(text=text, moment="alarm", chore=True))


def _way_past_a_repeating_clock(draft: Draft, leap: list[Event], left: int) -> str:
    """Days of downtime would stop again and again at a clock that was meant for one night."""
    filled = [
        event.name for event in leap if isinstance(event, events.ClockTicked) and event.filled == event.size
    ]
    for clock in draft.state.clocks:
        comes_every = clock.size * clock.every if isinstance(clock.every, int) else 0
        if clock.name in filled and clock.repeat and left > _MOST_STOPS_WITH_NO_HINT * comes_every > 0:
            return f". To go through without it, first type pause {typed(clock.name)}"
    return ""


def _leap(draft: Draft, most: int, idle: _Idle) -> int:
    """Goes on to the next moment when anything happens, by at `most` so many seconds. Returns the seconds gone."""
    before = draft.state
    round_seconds = draft.game.pack.round_seconds
    doses = coming(draft)
    step = _seconds_to_next_moment(draft, doses, most, idle)
    rounds = (before.time + step) // round_seconds - before.time // round_seconds

    draft.emit(events.TimePassed(seconds=step, rounds=rounds))
    draft.clocks_rung.clear()
    draft.links_made = 0
    _hazards_act(draft, doses, step, idle)
    if rounds:
        _end_rounds(draft, rounds, idle)
    before_they_end = draft.state
    end_where(draft, lambda condition: condition.seconds == 0)
    if draft.state != before_they_end:
        idle.wake()
        for who in before_they_end.combatants:
            for condition in (condition for condition in who.conditions if condition.seconds == 0):
                draft.game.ran_out(draft, who.name, condition)
    advance_those_due(draft)
    _tick_clocks(draft, before.clocks, step, rounds)
    return step


def _seconds_to_next_moment(draft: Draft, doses: Sequence[ComingDose], most: int, idle: _Idle) -> int:
    state = draft.state
    round_seconds = draft.game.pack.round_seconds
    round_end = to_round_end(state, draft.game.pack)
    waits: list[int | None] = [most]
    if not idle.round_end:
        waits.append(round_end)
    for next_dose in doses:
        if (next_dose.dose.hazard.name, next_dose.dose.who) not in idle.doses:
            waits.append(next_dose.wait)
    for clock in state.clocks:
        waits.append(until_full(clock, round_end, round_seconds))
    for who in state.combatants:
        waits += seconds_to_next_stages(who)
        for condition in who.conditions:
            waits.append(condition.seconds)
            if condition.turns:
                waits.append(round_end + (condition.turns - 1) * round_seconds)
    step = min(wait for wait in waits if wait)
    if step > round_end:
        # Stop at the last round's end before it, so that what was idle takes its proper turn after that.
        step -= (state.time + step - 1) % round_seconds + 1
    return step


def _hazards_act(draft: Draft, doses: Sequence[ComingDose], step: int, idle: _Idle) -> None:
    for next_dose in doses:
        next_dose.kind.elapse(draft, next_dose.dose, step)
    for next_dose in doses:
        dose = next_dose.dose
        if next_dose.wait != step or draft[dose.who].status == "dead":
            continue
        unstruck = draft.state
        next_dose.kind.strike(draft, dose)
        if draft.state != unstruck:
            idle.wake()
        elif dose.hazard.rise <= 0:
            idle.doses.add((dose.hazard.name, dose.who))


def _tick_clocks(draft: Draft, clocks_before: Sequence[Clock], step: int, rounds: int) -> None:
    for before in clocks_before:
        # An earlier clock's commands may have removed this one.
        clock = draft.state.clock(before.name)
        if clock is None or not before.every or before.full or before.paused:
            continue
        if before.every == "round":
            tick(draft, clock, rounds)
        else:
            tick(draft, clock, (before.waited + step) // before.every)


def _end_rounds(draft: Draft, rounds: int, idle: _Idle) -> None:
    """Ends a round. Where there are several, nothing happened at the ends of the others."""
    before = draft.state
    for name in before.names:
        for condition in draft[name].conditions:
            if condition.damage and draft[name].status == "ok":
                deal(draft, damage_to(name, condition.damage, cause=condition.name))
    draft.game.combat.round_ended(draft)
    if draft.state == before:
        idle.round_end = True
    else:
        idle.wake()

    last_round = draft.state.round + rounds - 1
    _count_off_conditions(draft, before.fight, rounds, last_round)
    if before.fight:
        draft.emit(events.RoundStarted(round=last_round + 1))
        sat_out = [slot.name for slot in before.fight.slots if slot.mark == "out" and not slot.late]
        draft.game.combat.round_started(draft, sat_out)


def _count_off_conditions(draft: Draft, fight: Fight | None, rounds: int, last_round: int) -> None:
    """Rounds stand in for the turns that were not taken in them."""
    marks = {slot.name: slot.mark for slot in fight.slots} if fight else {}
    for name in draft.state.names:
        this_round_is_counted = marks.get(name) in ("acted", "out")
        count_turns(draft, name, rounds - 1 if this_round_is_counted else rounds)

    def turn_has_gone_by(condition: Condition) -> bool:
        if not condition.until or condition.until_round > last_round:
            return False
        return rounds > 1 or marks.get(condition.until) != "out"

    end_where(draft, turn_has_gone_by)
