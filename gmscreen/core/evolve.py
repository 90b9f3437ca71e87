"""Applying recorded facts. Nothing here rolls or consults a rules pack, so an old log always replays the same."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import TypeVar, assert_never

from gmscreen.core.events import (
    Bookmarked,
    ClockRemoved,
    ClockSet,
    ClockTicked,
    ConditionEnded,
    ConditionGained,
    Corrected,
    Entered,
    Event,
    Exited,
    FightEnded,
    FightStarted,
    HazardRemoved,
    HazardSet,
    Joined,
    Judged,
    Left,
    Noted,
    Numbered,
    Renamed,
    Retyped,
    Rolled,
    RollFellDue,
    RollSettled,
    RoundStarted,
    RulesAdopted,
    SheetChanged,
    SideChanged,
    SlotTaken,
    StatusChanged,
    ThreadClosed,
    ThreadOpened,
    TimeLeft,
    TimePassed,
    Told,
    TurnEnded,
    TurnHeld,
    TurnsCounted,
    TurnStarted,
    Unveiled,
    Veiled,
)
from gmscreen.core.state import (
    Clock,
    Combatant,
    Condition,
    Exposure,
    Faded,
    Fight,
    Hazard,
    LastSeen,
    Slot,
    State,
)

Named = TypeVar("Named", bound=Clock | Combatant | Condition | Hazard | Slot)


def replay(state: State, events: Iterable[Event]) -> State:
    return reduce(evolve, events, state)


def evolve(state: State, event: Event) -> State:
    match event:
        case Rolled() | Told() | Judged() | Retyped() | Noted() | Bookmarked():
            return state
        case SheetChanged():
            who = state[event.who]
            sheet = {k: v for k, v in {**who.sheet, event.field: event.new}.items() if v is not None}
            return _combatant(state, who.but(sheet=sheet))
        case RollFellDue():
            return state.but(due=(*state.due, event.due))
        case RollSettled():
            at = state.due.index(event.due)
            return state.but(due=state.due[:at] + state.due[at + 1 :])
        case TurnStarted():
            state = _fight(state, active=event.who, provisional=event.provisional)
            return _fight(state, faded=()) if event.who and not state[event.who].hidden else state
        case TurnEnded() | TurnHeld():
            return _turn_over(state, event)
        case TurnsCounted():
            return _combatant(state, _count_down(state[event.who], "turns", event.turns))
        case TimePassed():
            return _time_passed(state, event)
        case TimeLeft():
            return state.but(time_left=event.seconds)
        case RoundStarted():
            places = tuple(place.but(mark="waiting", late=False) for place in _places(state))
            return _fight(state, round=event.round, active="", places=places, spotlight="", faded=())
        case SlotTaken():
            rest = _without(_places(state), event.place.name)
            return _fight(state, places=(*rest[: event.index], event.place, *rest[event.index :]))
        case FightStarted():
            return state.but(fight=Fight(free=event.free))
        case FightEnded():
            return state.but(fight=None)
        case ConditionGained():
            who = state[event.who]
            return _combatant(state, who.but(conditions=_put(who.conditions, event.condition)))
        case ConditionEnded():
            who = state[event.who]
            if state.fight and event.ran_out and event.condition.seconds is None:
                state = _fight(
                    state, faded=(*state.fight.faded, Faded(who=who.name, condition=event.condition))
                )
            return _combatant(state, who.but(conditions=_without(who.conditions, event.condition.name)))
        case Joined():
            return _combatant(state, event.combatant)
        case Numbered():
            return state.but(numbered={**state.numbered, event.series: event.last})
        case Left():
            state = _fight(state, places=_without(_places(state), event.who))
            return state.but(combatants=_without(state.combatants, event.who))
        case Renamed():
            return _renamed(state, lambda name: event.name if name == event.who else name)
        case SideChanged():
            return _combatant(state, state[event.who].but(side=event.side))
        case StatusChanged():
            return _combatant(state, state[event.who].but(status=event.new))
        case Veiled():
            who = state[event.who]
            glimpse = LastSeen(status=who.status, sheet=who.sheet, conditions=who.conditions)
            return _combatant(state, who.but(veil=glimpse))
        case Unveiled():
            return _combatant(state, state[event.who].but(veil=None))
        case ClockSet():
            return state.but(clocks=_put(state.clocks, event.clock, event.was))
        case ClockTicked():
            clocks = (c.but(filled=event.filled) if c.name == event.name else c for c in state.clocks)
            return state.but(clocks=tuple(clocks))
        case ClockRemoved():
            return state.but(clocks=_without(state.clocks, event.name))
        case HazardSet():
            return state.but(hazards=_put(state.hazards, event.hazard, event.was))
        case HazardRemoved():
            return state.but(hazards=_without(state.hazards, event.name))
        case Entered() | Exited():
            return state.but(hazards=tuple(_crossed(hazard, event) for hazard in state.hazards))
        case ThreadOpened():
            return state.but(threads=(*state.threads, event.text))
        case ThreadClosed():
            return state.but(threads=tuple(thread for thread in state.threads if thread != event.text))
        case RulesAdopted():
            return state.but(rules=event.name, game=event.game, house=event.house)
        case Corrected():
            return event.state
        case _:
            assert_never(event)


def _put(things: tuple[Named, ...], new: Named, was: str = "") -> tuple[Named, ...]:
    for at, thing in enumerate(things):
        if thing.name == (was or new.name):
            return (*things[:at], new, *things[at + 1 :])
    return (*things, new)


def _without(things: tuple[Named, ...], name: str) -> tuple[Named, ...]:
    return tuple(thing for thing in things if thing.name != name)


def _combatant(state: State, combatant: Combatant) -> State:
    return state.but(combatants=_put(state.combatants, combatant))


def _places(state: State) -> tuple[Slot, ...]:
    return state.fight.places if state.fight else ()


def _fight(state: State, **changes: object) -> State:
    return state.but(fight=state.fight.but(**changes)) if state.fight else state


def _turn_over(state: State, event: TurnEnded | TurnHeld) -> State:
    mark = "acted" if isinstance(event, TurnEnded) else "holding"
    places = tuple(place.but(mark=mark) if place.name == event.who else place for place in _places(state))
    if state.active == event.who and not state[event.who].hidden:
        state = _fight(state, spotlight=event.who)
    return _fight(state, places=places)


def _count_down(who: Combatant, counter: str, by: int) -> Combatant:
    if not who.conditions:
        return who
    return who.but(
        conditions=tuple(
            condition
            if (left := getattr(condition, counter)) is None
            else condition.but(**{counter: max(0, left - by)})
            for condition in who.conditions
        )
    )


def _time_passed(state: State, passed: TimePassed) -> State:
    def wound_on(clock: Clock) -> Clock:
        if clock.full or clock.every == "round" or not clock.every:
            return clock
        return clock.but(waited=(clock.waited + passed.seconds) % clock.every)

    def aged(hazard: Hazard) -> Hazard:
        if hazard.dormant:
            return hazard
        inside = tuple(
            one.but(grace=max(0, one.grace - passed.rounds), seconds=one.seconds + passed.seconds)
            for one in hazard.inside
        )
        return hazard.but(
            inside=inside, rounds=hazard.rounds + passed.rounds, seconds=hazard.seconds + passed.seconds
        )

    return state.but(
        time=state.time + passed.seconds,
        combatants=tuple(_count_down(who, "seconds", passed.seconds) for who in state.combatants),
        clocks=tuple(map(wound_on, state.clocks)),
        hazards=tuple(map(aged, state.hazards)),
    )


def _crossed(hazard: Hazard, event: Entered | Exited) -> Hazard:
    if hazard.name != event.hazard:
        return hazard
    inside = tuple(exposure for exposure in hazard.inside if exposure.who != event.who)
    if isinstance(event, Entered):
        inside += (Exposure(who=event.who, grace=event.grace),)
    return hazard.but(inside=inside)


def _renamed(state: State, new: Callable[[str], str]) -> State:
    if fight := state.fight:
        state = _fight(
            state,
            active=new(fight.active),
            spotlight=new(fight.spotlight),
            places=tuple(place.but(name=new(place.name)) for place in fight.places),
            faded=tuple(faded.but(who=new(faded.who)) for faded in fight.faded),
        )
    return state.but(
        combatants=tuple(
            who.but(name=new(who.name), conditions=tuple(c.but(until=new(c.until)) for c in who.conditions))
            for who in state.combatants
        ),
        clocks=tuple(clock.but(owner=new(clock.owner)) for clock in state.clocks),
        hazards=tuple(h.but(inside=tuple(x.but(who=new(x.who)) for x in h.inside)) for h in state.hazards),
        due=tuple(due.but(who=new(due.who), targets=tuple(map(new, due.targets))) for due in state.due),
    )
