"""What a command did with rolls before a fix, so that each roll is known again when the command is played again."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.events import Event, Judged, Rolled, RollFellDue, RollSettled
from gmscreen.core.refusal import Refused


class RollIsGone(Refused):
    """A command that is being played again was only about rolls that are no longer there."""


class Call(NamedTuple):
    """A roll as a command called for it."""

    due: DueRoll
    # The id of the due roll whose answer led to it, if one did.
    source: str
    # For dice that size an effect, which effect.
    effect: str


class Chance(NamedTuple):
    """All that the app decided, by the roll's id."""

    # Each die as (sides, face).
    faces: Mapping[str, Sequence[tuple[int, int]]]
    picks: Mapping[str, str]


@dataclass(frozen=True, eq=False, repr=False)
class FirstPlay:
    """One command as it stood before the fix."""

    # Every roll in them has an id.
    events: Sequence[Event]
    chance: Chance
    # It may answer only the rolls that it answered. The line that the GM has mended is not bound.
    bound: bool
    # The ids of the rolls that later commands answered or waived.
    answered_later: Collection[str]
    # The ids of its rolls that are not called for as they were, and so may turn up with another stat, target or dice.
    changed: Collection[str] = ()

    @cached_property
    def calls(self) -> list[Call]:
        return calls_in(self.events)

    @cached_property
    def answered(self) -> list[DueRoll]:
        return answered_in(self.events)

    @property
    def overruled(self) -> list[DueRoll]:
        return overruled_in(self.events)

    def id_of(self, call: Call, events_so_far: Sequence[Event]) -> str:
        """The id that this roll had, or nothing if it is newly called for."""
        used = {event.due.id for event in events_so_far if isinstance(event, RollFellDue | Rolled)}
        alike = [old.due for old in self.calls if old.due.id not in used and _is_same_call(old, call)]
        unchanged = [old for old in alike if _particulars(old) == _particulars(call.due)]
        changed = [old for old in alike if old.id in self.changed]
        return next((old.id for old in (*unchanged, *changed)), "")


def calls_in(events: Sequence[Event]) -> list[Call]:
    """The rolls that start in one command's events, by falling due or by being made at once."""
    calls = []
    settled = set()
    for index, event in enumerate(events):
        if isinstance(event, RollSettled):
            settled.add(event.due.id)
        elif isinstance(event, RollFellDue | Rolled) and event.due.id not in settled:
            source = last_answer_in(events[:index]) if event.by_roll else ""
            effect = event.title if event.due.kind == RollKind.EFFECT else ""
            calls.append(Call(event.due, source, effect))
    return calls


def last_answer_in(events: Sequence[Event]) -> str:
    """The id of the last roll that was made, if that was a due one."""
    thrown = ""
    for event in reversed(events):
        if isinstance(event, RollSettled) and event.how == "rolled":
            return event.due.id if thrown in ("", event.due.id) else ""
        if isinstance(event, Rolled) and not event.sizes_effect and not thrown:
            thrown = event.due.id
    return ""


def answered_in(events: Sequence[Event]) -> list[DueRoll]:
    """The due rolls that were made or waived."""
    return [event.due for event in events if isinstance(event, RollSettled) and event.how != "dropped"]


def overruled_in(events: Sequence[Event]) -> list[DueRoll]:
    return [event.overruled for event in events if isinstance(event, Judged) and event.overruled]


def _is_same_call(old: Call, new: Call) -> bool:
    """Whether both ask the same person for the same kind of roll, for the same reason."""
    return _reason(old) == _reason(new) and _has_same_owner(old.due, new.due)


def _reason(call: Call) -> tuple[str, ...]:
    return call.source, call.effect, call.due.procedure, call.due.cause, call.due.near


def _has_same_owner(old: DueRoll, new: DueRoll) -> bool:
    if old.kind == RollKind.DAMAGE and old.who in old.targets and new.who in new.targets:
        # Nobody struck, and the roll is that of all who take the damage.
        return not set(old.targets).isdisjoint(new.targets)
    return old.who == new.who


def _particulars(due: DueRoll) -> tuple[object, ...]:
    return due.tested, due.targets, due.weapon, due.dice
