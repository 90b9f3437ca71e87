"""Game time passing. It leaps from one thing that happens to the next, and stops where the GM is needed."""

from collections import Counter
from collections.abc import Sequence

from gmscreen.core import events as e
from gmscreen.core.duration import show_duration
from gmscreen.core.evolve import replay
from gmscreen.play.clocks import tick, until_full
from gmscreen.play.conditions import count_turns, end_where
from gmscreen.play.damage import damage_due
from gmscreen.play.draft import Table
from gmscreen.play.hazards import coming, deal, to_round_end

MAX_LEAPS = 1000

# Stands for the game's own end-of-round work among the things that have nothing more to do.
_UPKEEP = ("", "")


def finish_round(table: Table) -> None:
    _leap(table, to_round_end(table.state, table.game), set(), whole=True)


def pass_time(table: Table, seconds: int) -> None:
    before, first = table.state, len(table.events)
    idle: set[tuple[str, str]] = set()
    left, reason, last = seconds, "", first
    for _ in range(MAX_LEAPS):
        last = len(table.events)
        left -= _leap(table, left, idle)
        reason = next(filter(None, map(_needs_the_gm, table.events[last:])), "")
        if reason or not left:
            break
    else:
        reason = "a great deal is going on"
    routine_end = last if reason else len(table.events)
    table.events[first:routine_end] = _summed_up(table.events[first:routine_end])
    table.events.insert(first, e.Told(text=f"{show_duration(seconds - left)} passes"))
    table.state = replay(before, table.events[first:])
    if left or table.state.time_left:
        table.emit(e.TimeLeft(seconds=left))
    if left:
        table.emit(
            e.Told(
                text=f"Time stops here: {reason}. Type time for the other {show_duration(left)}",
                moment="alarm",
                chore=True,
            )
        )


def _leap(table: Table, most: int, idle: set[tuple[str, str]], whole: bool = False) -> int:
    """Go on to the next moment when anything happens or, if `whole`, through them all. Gives the seconds gone."""
    gone = 0
    while not gone or (whole and gone < most):
        state, length = table.state, table.game.pack.round_seconds
        round_end = to_round_end(state, table.game)
        doses = coming(table)
        waits = [wait for wait, _, dose in doses if (dose.hazard.name, dose.who) not in idle]
        waits += [until_full(clock, round_end, length) for clock in state.clocks]
        for condition in (condition for who in state.combatants for condition in who.conditions):
            waits += [condition.seconds, condition.turns and round_end + (condition.turns - 1) * length]
        step = min(filter(None, [*waits, most - gone, None if _UPKEEP in idle else round_end]))
        if step > round_end:
            # Stop at the last round's end before it, so that what was idle takes its proper turn after that.
            step -= (state.time + step - 1) % length + 1
        rounds = (state.time + step) // length - state.time // length
        table.emit(e.TimePassed(seconds=step, rounds=rounds))
        table.rung.clear()
        for _, kind, dose in doses:
            kind.elapse(table, dose, step)
        for wait, kind, dose in doses:
            if wait == step and table[dose.who].status != "dead":
                unstruck = table.state
                kind.strike(table, dose)
                if table.state != unstruck:
                    # What did nothing before, such as acid on whole armor, may do something now.
                    idle.clear()
                elif int(dose.hazard.settings.get("rise", 0)) <= 0:
                    idle.add((dose.hazard.name, dose.who))
        if rounds:
            _turn_of_the_round(table, rounds, idle)
        end_where(table, lambda condition: condition.seconds == 0)
        for was in state.clocks:
            if was.every and not was.full and (clock := table.state.clock(was.name)):
                tick(table, clock, rounds if was.every == "round" else (was.waited + step) // was.every)
        gone += step
    return gone


def _turn_of_the_round(table: Table, rounds: int, idle: set[tuple[str, str]]) -> None:
    fight, rested = table.state.fight, table.state
    for name in table.state.names:
        for condition in table[name].conditions:
            if condition.damage and table[name].status == "ok":
                deal(table, damage_due(name, name, condition.damage, source=condition.name))
    table.game.combat.round_ended(table)
    if table.state == rested:
        idle.add(_UPKEEP)
    else:
        idle.clear()
    marks = {place.name: place.mark for place in fight.places} if fight else {}
    for name in table.state.names:
        count_turns(table, name, rounds - (marks.get(name) in ("acted", "out")))
    last = table.state.round + rounds - 1
    end_where(
        table,
        lambda c: bool(c.until) and c.until_round <= last and (rounds > 1 or marks.get(c.until) != "out"),
    )
    if fight:
        table.emit(e.RoundStarted(round=last + 1))
        table.game.combat.round_started(
            table, [p.name for p in fight.places if p.mark == "out" and not p.late]
        )


def _needs_the_gm(event: e.Event) -> str:
    match event:
        case e.ClockTicked():
            return f"{event.name} is full" if event.filled == event.size else ""
        case e.TimePassed() | e.SheetChanged() | e.TurnsCounted() | e.ConditionEnded() | e.RoundStarted():
            return ""
        case e.Entered(quiet=True):
            return ""
        case e.Told():
            return "" if event.routine else event.text
        case e.RollFellDue():
            return f"{event.due.who} owes a roll"
        case e.StatusChanged():
            return f"{event.who} is {'up' if event.new == 'ok' else event.new}"
        case _:
            return "something has changed"


def _summed_up(events: Sequence[e.Event]) -> list[e.Event]:
    """Routine facts with their repeats added together, so that a long wait is a short log line."""
    sums: dict[object, e.Event] = {}
    repeats = Counter(event for event in events if isinstance(event, e.Told))
    for at, event in enumerate(events):
        match event, sums.get(key := _subject(event, at)):
            case e.TimePassed(), e.TimePassed() as so_far:
                event = so_far.but(
                    seconds=so_far.seconds + event.seconds, rounds=so_far.rounds + event.rounds
                )
            case e.TurnsCounted(), e.TurnsCounted() as so_far:
                event = so_far.but(turns=so_far.turns + event.turns)
            case e.SheetChanged(), e.SheetChanged() as so_far:
                event = event.but(old=so_far.old)
            case e.Told(), _ if repeats[event] > 1:
                event = event.but(text=f"{event.text} ({repeats[event]} times)")
        sums[key] = event
    return list(sums.values())


def _subject(event: e.Event, at: int) -> object:
    match event:
        case e.TimePassed() | e.RoundStarted():
            return event.type
        case e.TurnsCounted():
            return event.type, event.who
        case e.SheetChanged():
            return event.type, event.who, event.field
        case e.ClockTicked():
            return event.type, event.name
        case e.Entered():
            return event.type, event.who, event.hazard
        case e.Told():
            return event
        case _:
            return at
