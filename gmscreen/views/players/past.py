"""The log as the players may know it. Each of their events is built anew from named fields of the GM's."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gmscreen.core import events
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.events import Event
from gmscreen.core.evolve import evolve
from gmscreen.core.state import PASSES, Combatant, State
from gmscreen.play.game import Game
from gmscreen.play.roster import shown_name
from gmscreen.store.history import History
from gmscreen.views.players.projection import (
    in_view,
    is_open_clock,
    is_open_hazard,
    public_condition,
    public_conditions,
)

_AboutSomeone = (
    events.SheetChanged
    | events.StatusChanged
    | events.Unveiled
    | events.ConditionGained
    | events.Judged
    | events.Entered
    | events.Exited
)


class _Change(NamedTuple):
    """One of the GM's events, with the states on either side of it."""

    event: Event
    before: State
    after: State


class _Hindsight:
    """What the GM has hidden by now, under the names that it had at the point being read. It is read backwards."""

    def __init__(self, now: State) -> None:
        self.people = {who.name for who in now.combatants if who.hidden}
        self.clocks = {clock.name for clock in now.clocks if clock.secret}

    def go_back_over(self, change: _Change) -> None:
        match event := change.event:
            case events.Left() if change.before[event.who].hidden:
                self.people.add(event.who)
            case events.Renamed() if event.name in self.people:
                self.people.add(event.who)
            case events.Joined():
                self.people.discard(event.combatant.name)
            case events.ClockRemoved():
                clock = change.before.clock(event.name)
                if clock and clock.secret:
                    self.clocks.add(event.name)
            case events.ClockSet() if event.clock.name in self.clocks:
                self.clocks.discard(event.clock.name)
                self.clocks.add(event.was)

    def visible(self, state: State, name: str) -> Combatant | None:
        who = state.find(name)
        return who if who and in_view(who) and name not in self.people else None


def public_past(history: History, seq: int, game: Game) -> Iterator[tuple[int, list[Event]]]:
    """Each command that showed the players anything, latest first, as its line number and their events.

    What the GM has since hidden is kept out of earlier lines too.
    """
    hindsight = _Hindsight(history.state(seq))
    for record in history.back_from(seq):
        shown: list[Event] = []
        for change in reversed(_changes(history.state(record.parent), record.events)):
            shown = _public_events(change, hindsight, game) + shown
            hindsight.go_back_over(change)
        if shown:
            yield record.seq, shown


def _changes(state: State, in_order: Sequence[Event]) -> list[_Change]:
    changes = []
    for event in in_order:
        changes.append(_Change(event, before=state, after=evolve(state, event)))
        state = changes[-1].after
    return changes


def _public_events(change: _Change, hindsight: _Hindsight, game: Game) -> list[Event]:
    """What the players get of one event. One that is not listed gives them nothing."""
    event = change.event
    if isinstance(event, _AboutSomeone):
        who = hindsight.visible(change.after, event.who)
        return _about_someone(event, who, change.before, game) if who else []
    match event:
        case events.FightStarted():
            return [events.FightStarted(opening=event.opening)]
        case events.RoundStarted():
            return [events.RoundStarted(round=event.round)]
        case events.FightEnded():
            return [events.FightEnded(rounds=event.rounds)]
        case events.ClockTicked():
            clock = change.after.clock(event.name)
            if clock and is_open_clock(change.after, clock) and clock.name not in hindsight.clocks:
                return [events.ClockTicked(name=event.name, filled=event.filled, size=event.size)]
        case events.Joined():
            who = hindsight.visible(change.after, event.combatant.name)
            return [_arrival(who)] if who else []
        case events.Rolled(open=True):
            return _public_roll(event, change.after, hindsight)
    return []


def _about_someone(event: _AboutSomeone, who: Combatant, before: State, game: Game) -> list[Event]:
    name = shown_name(who)
    match event:
        case events.SheetChanged(field="hidden") if event.old:
            return [_arrival(who)]
        case events.SheetChanged() if who.side == "pc" and event.field in game.display.public_fields:
            return [
                events.SheetChanged(
                    who=name, field=event.field, old=event.old, new=event.new, chore=event.chore
                )
            ]
        case events.StatusChanged():
            return [events.StatusChanged(who=name, old=event.old, new=event.new)]
        case events.Unveiled():
            gained = [events.ConditionGained(who=name, condition=held) for held in public_conditions(who)]
            return [
                events.Unveiled(who=name),
                events.StatusChanged(who=name, old="down", new=who.status),
                *gained,
            ]
        case events.ConditionGained() if not event.condition.secret:
            return [events.ConditionGained(who=name, condition=public_condition(who, event.condition))]
        case events.Judged(open=True):
            return _public_judgement(event, name)
        case events.Entered(quiet=False) | events.Exited():
            hazard = before.hazard(event.hazard)
            if hazard and is_open_hazard(hazard):
                return [type(event)(who=name, hazard=event.hazard)]
    return []


def _arrival(who: Combatant) -> Event:
    name = shown_name(who)
    if who.side == "pc":
        return events.Joined(combatant=Combatant(name=name, side=who.side))
    return events.Told(text=f"{name} appears", who=name)


def _public_judgement(judged: events.Judged, name: str) -> list[Event]:
    if judged.overruled:
        roll = DueRoll(who=name, kind=judged.overruled.kind, procedure="")
        return [events.Judged(who=name, outcome=judged.outcome, overruled=roll)]
    result = "wins" if judged.outcome in PASSES else "loses"
    return [
        events.Judged(who=name, outcome=judged.outcome),
        events.Told(text=f"{name} {result}", follows=True),
    ]


def _public_roll(roll: events.Rolled, state: State, hindsight: _Hindsight) -> list[Event]:
    who = hindsight.visible(state, roll.due.who)
    if roll.due.who and who is None:
        return []
    name = shown_name(who) if who else ""
    seen_targets = [hindsight.visible(state, target) for target in roll.due.targets]
    targets = tuple(shown_name(target) for target in seen_targets if target)
    if who and who.side != "pc":
        # The numbers would give a stat away.
        against = f" {roll.towards} {targets[0]}" if targets else ""
        return [events.Told(text=f"{name}{against}: {roll.outcome}", who=name)] if roll.outcome else []
    return [
        events.Rolled(
            due=DueRoll(who=name, kind=roll.due.kind, procedure="", targets=targets),
            title=roll.title,
            dice=roll.dice,
            faces=roll.faces,
            total=roll.total,
            working=roll.working,
            towards=roll.towards,
            goal=roll.goal,
            outcome=roll.outcome,
            verdict=roll.verdict,
            row=roll.row,
            # Odds against another's roll would give that roll away.
            odds=None if roll.aside and roll.due.targets else roll.odds,
            by_app=roll.by_app,
            moment=roll.moment,
        )
    ]
