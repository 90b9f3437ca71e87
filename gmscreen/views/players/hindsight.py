"""Secrecy reaches back: what the GM keeps from the players now is kept out of the earlier lines of their log too."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from gmscreen.core import events
from gmscreen.core.events import Event
from gmscreen.core.state import Combatant, State


class Change(NamedTuple):
    """One of the GM's events, with the states on either side of it."""

    event: Event
    before: State
    after: State


class _Kept(NamedTuple):
    """What is kept from the players about one combatant."""

    hidden: bool = False
    # The name that stands in for their own.
    alias: str = ""
    conditions: frozenset[str] = frozenset()

    @classmethod
    def of(cls, who: Combatant) -> "_Kept":
        alias = who.seen_as if who.text("alias") else ""
        secret = frozenset(condition.name for condition in who.conditions if condition.secret)
        return cls(who.hidden, alias, secret)


@dataclass(frozen=True)
class Hindsight:
    """What the GM has made secret by now, under the names that it had at the point being read.

    The log is read backwards, and `before` gives the hindsight for one event earlier.
    """

    people: dict[str, _Kept]
    clocks: frozenset[str]
    hazards: frozenset[str]

    @classmethod
    def at(cls, now: State) -> "Hindsight":
        return cls(
            people={who.name: _Kept.of(who) for who in now.combatants},
            clocks=frozenset(clock.name for clock in now.clocks if clock.secret),
            hazards=frozenset(hazard.name for hazard in now.hazards if not hazard.is_open),
        )

    def on(self, who: Combatant) -> Combatant:
        """Someone as they were, with all that has since been made secret about them secret already."""
        kept = self.people.get(who.name, _Kept())
        if kept.hidden:
            who = who.but(unseen=True)
        if kept.alias:
            who = who.but(seen_as=kept.alias)
        if kept.conditions:
            conditions = [
                held.but(secret=held.secret or held.name in kept.conditions) for held in who.conditions
            ]
            who = who.but(conditions=tuple(conditions))
        return who

    def secret_conditions(self, name: str) -> frozenset[str]:
        return self.people.get(name, _Kept()).conditions

    def before(self, change: Change) -> "Hindsight":
        match event := change.event:
            case events.Corrected():
                return self._before_a_correction(change)
            case events.Left():
                return self._with(event.who, _Kept.of(change.before[event.who]))
            case events.Renamed():
                return self._with(event.who, self.people.get(event.name, _Kept()))
            case events.ConditionEnded():
                return self._with_condition(event.who, event.condition.name, event.condition.secret)
            case events.ClockRemoved():
                secret = event.name in Hindsight.at(change.before).clocks
                return replace(self, clocks=_marked(self.clocks, event.name, secret))
            case events.ClockSet() if event.was:
                return replace(self, clocks=_marked(self.clocks, event.was, event.clock.name in self.clocks))
            case events.HazardRemoved():
                secret = event.name in Hindsight.at(change.before).hazards
                return replace(self, hazards=_marked(self.hazards, event.name, secret))
            case events.HazardSet() if event.was:
                return replace(
                    self, hazards=_marked(self.hazards, event.was, event.hazard.name in self.hazards)
                )
        return self

    def _with(self, name: str, kept: _Kept) -> "Hindsight":
        return replace(self, people={**self.people, name: kept})

    def _with_condition(self, name: str, condition: str, secret: bool) -> "Hindsight":
        kept = self.people.get(name, _Kept())
        conditions = _marked(kept.conditions, condition, secret)
        if conditions == kept.conditions:
            return self
        return self._with(name, kept._replace(conditions=conditions))

    def _before_a_correction(self, change: Change) -> "Hindsight":
        """A correction may take away anyone or anything, with no event of its own."""
        then = Hindsight.at(change.before)
        people = dict(then.people)
        for who in change.after.combatants:
            if who.name in people:
                kept = self.people.get(who.name, _Kept())
                gone = people[who.name].conditions - {condition.name for condition in who.conditions}
                people[who.name] = kept._replace(conditions=kept.conditions | gone)
        return Hindsight(
            people,
            clocks=self.clocks | {name for name in then.clocks if not change.after.clock(name)},
            hazards=self.hazards | {name for name in then.hazards if not change.after.hazard(name)},
        )


def _marked(secrets: frozenset[str], name: str, is_secret: bool) -> frozenset[str]:
    return secrets | {name} if is_secret else secrets - {name}
