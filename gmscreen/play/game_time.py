"""Game time passing. It leaps from one thing that happens to the next, and stops where the GM is needed."""

from collections import Counter
from collections.abc import Sequence

from gmscreen.core.duration import show_duration
from gmscreen.core.events import (
    ClockTicked,
    ConditionEnded,
    Entered,
    Event,
    RollFellDue,
    RoundStarted,
    SheetChanged,
    StatusChanged,
    TimeLeft,
    TimePassed,
    Told,
    TurnsCounted,
)
from gmscreen.core.evolve import replay
from gmscreen.play.clocks import tick, until_full
from gmscreen.play.conditions import count_turns, end_where
from gmscreen.play.damage import damage_due
from gmscreen.play.draft import Draft
from gmscreen.play.hazards import coming, deal, to_round_end

MAX_LEAPS = 1000

# Stands for the game's own end-of-round work among the things that have nothing more to do.
_UPKEEP = ("", "")


def finish_round(draft: Draft) -> None:
    _leap(draft, to_round_end(draft.state, draft.game), set(), whole=True)


def pass_time(draft: Draft, seconds: int) -> None:
    before, first = draft.state, len(draft.events)
    idle: set[tuple[str, str]] = set()
    left, reason, last = seconds, "", first
    for _ in range(MAX_LEAPS):
        last = len(draft.events)
        left -= _leap(draft, left, idle)
        reason = next(filter(None, map(_needs_the_gm, draft.events[last:])), "")
        if reason or not left:
            break
    else:
        reason = "a great deal is going on"
    routine_end = last if reason else len(draft.events)
    draft.events[first:routine_end] = _summed_up(draft.events[first:routine_end])
    draft.events.insert(first, Told(text=f"{show_duration(seconds - left)} passes"))
    draft.state = replay(before, draft.events[first:])
    if left or draft.state.time_left:
        draft.emit(TimeLeft(seconds=left))
    if left:
        draft.emit(
            Told(
                text=f"Time stops here: {reason}. Type time for the other {show_duration(left)}",
                moment="alarm",
                chore=True,
            )
        )


def _leap(draft: Draft, most: int, idle: set[tuple[str, str]], whole: bool = False) -> int:
    """Go on to the next moment when anything happens or, if `whole`, through them all. Gives the seconds gone."""
    gone = 0
    while not gone or (whole and gone < most):
        state, length = draft.state, draft.game.pack.round_seconds
        round_end = to_round_end(state, draft.game)
        doses = coming(draft)
        waits = [wait for wait, _, dose in doses if (dose.hazard.name, dose.who) not in idle]
        waits += [until_full(clock, round_end, length) for clock in state.clocks]
        for condition in (condition for who in state.combatants for condition in who.conditions):
            waits += [condition.seconds, condition.turns and round_end + (condition.turns - 1) * length]
        step = min(filter(None, [*waits, most - gone, None if _UPKEEP in idle else round_end]))
        if step > round_end:
            # Stop at the last round's end before it, so that what was idle takes its proper turn after that.
            step -= (state.time + step - 1) % length + 1
        rounds = (state.time + step) // length - state.time // length
        draft.emit(TimePassed(seconds=step, rounds=rounds))
        draft.rung.clear()
        for _, kind, dose in doses:
            kind.elapse(draft, dose, step)
        for wait, kind, dose in doses:
            if wait == step and draft[dose.who].status != "dead":
                unstruck = draft.state
                kind.strike(draft, dose)
                if draft.state != unstruck:
                    # What did nothing before, such as acid on whole armor, may do something now.
                    idle.clear()
                elif int(dose.hazard.settings.get("rise", 0)) <= 0:
                    idle.add((dose.hazard.name, dose.who))
        if rounds:
            _turn_of_the_round(draft, rounds, idle)
        end_where(draft, lambda condition: condition.seconds == 0)
        for was in state.clocks:
            if was.every and not was.full and (clock := draft.state.clock(was.name)):
                tick(draft, clock, rounds if was.every == "round" else (was.waited + step) // was.every)
        gone += step
    return gone


def _turn_of_the_round(draft: Draft, rounds: int, idle: set[tuple[str, str]]) -> None:
    fight, rested = draft.state.fight, draft.state
    for name in draft.state.names:
        for condition in draft[name].conditions:
            if condition.damage and draft[name].status == "ok":
                deal(draft, damage_due(name, name, condition.damage, source=condition.name))
    draft.game.combat.round_ended(draft)
    if draft.state == rested:
        idle.add(_UPKEEP)
    else:
        idle.clear()
    marks = {place.name: place.mark for place in fight.places} if fight else {}
    for name in draft.state.names:
        count_turns(draft, name, rounds - (marks.get(name) in ("acted", "out")))
    last = draft.state.round + rounds - 1
    end_where(
        draft,
        lambda c: bool(c.until) and c.until_round <= last and (rounds > 1 or marks.get(c.until) != "out"),
    )
    if fight:
        draft.emit(RoundStarted(round=last + 1))
        draft.game.combat.round_started(
            draft, [p.name for p in fight.places if p.mark == "out" and not p.late]
        )


def _needs_the_gm(event: Event) -> str:
    match event:
        case ClockTicked():
            return f"{event.name} is full" if event.filled == event.size else ""
        case TimePassed() | SheetChanged() | TurnsCounted() | ConditionEnded() | RoundStarted():
            return ""
        case Entered(quiet=True):
            return ""
        case Told():
            return "" if event.routine else event.text
        case RollFellDue():
            return f"{event.due.who} owes a roll"
        case StatusChanged():
            return f"{event.who} is {'up' if event.new == 'ok' else event.new}"
        case _:
            return "something has changed"


def _summed_up(events: Sequence[Event]) -> list[Event]:
    """Routine facts with their repeats added together, so that a long wait is a short log line."""
    sums: dict[object, Event] = {}
    repeats = Counter(event for event in events if isinstance(event, Told))
    for at, event in enumerate(events):
        match event, sums.get(key := _subject(event, at)):
            case TimePassed(), TimePassed() as so_far:
                event = so_far.but(
                    seconds=so_far.seconds + event.seconds, rounds=so_far.rounds + event.rounds
                )
            case TurnsCounted(), TurnsCounted() as so_far:
                event = so_far.but(turns=so_far.turns + event.turns)
            case SheetChanged(), SheetChanged() as so_far:
                event = event.but(old=so_far.old)
            case Told(), _ if repeats[event] > 1:
                event = event.but(text=f"{event.text} ({repeats[event]} times)")
        sums[key] = event
    return list(sums.values())


def _subject(event: Event, at: int) -> object:
    match event:
        case TimePassed() | RoundStarted():
            return event.type
        case TurnsCounted():
            return event.type, event.who
        case SheetChanged():
            return event.type, event.who, event.field
        case ClockTicked():
            return event.type, event.name
        case Entered():
            return event.type, event.who, event.hazard
        case Told():
            return event
        case _:
            return at
