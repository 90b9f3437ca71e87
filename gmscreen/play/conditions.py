"""Conditions: gaining them, their running out, and how they tilt the dice."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from gmscreen.core.duration import roughly, show_duration
from gmscreen.core.events import ConditionEnded, ConditionGained, Event, TurnsCounted
from gmscreen.core.names import exact
from gmscreen.core.state import Combatant, Condition, Tilt
from gmscreen.core.wording import counted, label, listing
from gmscreen.play.draft import Draft


@dataclass(frozen=True)
class Tilts:
    """Everything that tilts one roll, with its reason. They never stack, and one of each cancels."""

    reasons: tuple[tuple[Tilt, str], ...] = ()
    used_up: tuple[Event, ...] = ()

    def plus(self, tilt: Tilt, reason: str = "") -> "Tilts":
        return Tilts((*self.reasons, (tilt, reason)), self.used_up)

    def asked(self, words: Collection[str]) -> "Tilts":
        """With the tilts that the GM typed."""
        typed: tuple[Tilt, ...] = ("adv", "dis")
        return Tilts((*self.reasons, *((tilt, "") for tilt in typed if tilt in words)), self.used_up)

    @property
    def suffix(self) -> str:
        return f"{' with' if self.net else ','} {self}" if self.reasons else ""

    @property
    def net(self) -> int:
        return tilt_of([tilt for tilt, _ in self.reasons])

    def __str__(self) -> str:
        parts = []
        for tilt, word in (("adv", "advantage"), ("dis", "disadvantage")):
            reasons = [reason for one, reason in self.reasons if one == tilt]
            if reasons:
                parts.append(f"{word} ({', '.join(filter(None, reasons))})" if any(reasons) else word)
        return " and ".join(parts) + (" cancel" if len(parts) == 2 else "")


def tilt_of(words: Collection[str]) -> int:
    return ("adv" in words) - ("dis" in words)


def tilts_on(who: Combatant, scopes: Collection[str], general: bool = True) -> Tilts:
    """The conditions that tilt a roll within these scopes. One that names no scope tilts any `general` roll."""
    tilts, used_up = [], []
    for condition in who.conditions:
        if condition.tilt and (any(scope in scopes for scope in condition.on) if condition.on else general):
            tilts.append((condition.tilt, "" if condition.secret else condition.name))
            if condition.once:
                used_up.append(ConditionEnded(who=who.name, condition=condition))
    return Tilts(tuple(tilts), tuple(used_up))


def known_condition(draft: Draft, name: str) -> Condition:
    """A condition of that name, doing what the pack says that it does."""
    rules = draft.game.pack.conditions
    known = exact(name, rules)
    return rules[known].named(name) if known else Condition(name=name)


def held(who: Combatant, name: str) -> Condition | None:
    found = exact(name, [condition.name for condition in who.conditions])
    return next((condition for condition in who.conditions if condition.name == found), None)


def gain(draft: Draft, who: str, condition: Condition) -> None:
    old = held(draft[who], condition.name)
    draft.emit(
        ConditionGained(who=who, condition=condition.but(name=old.name) if old else condition, replaced=old)
    )


def end_where(
    draft: Draft, over: Callable[[Condition], bool], ran_out: bool = True, among: Iterable[str] = ()
) -> None:
    for who in [draft[name] for name in among] or draft.state.combatants:
        for condition in filter(over, who.conditions):
            draft.emit(ConditionEnded(who=who.name, condition=condition, ran_out=ran_out))
            if condition.wakes and draft[who.name].status == "down":
                draft.set_status(who.name, "ok")
                draft.game.combat.revived(draft, who.name)


def count_turns(draft: Draft, who: str, turns: int) -> None:
    if turns > 0 and any(condition.turns is not None for condition in draft[who].conditions):
        draft.emit(TurnsCounted(who=who, turns=turns))
        end_where(draft, lambda condition: condition.turns == 0, among=[who])


def caption(condition: Condition) -> str:
    """A condition's name and level, without how long it lasts."""
    name = condition.name[:1].upper() + condition.name[1:]
    return f"{name} {condition.level}" if condition.level else name


def describe(condition: Condition) -> str:
    """What a condition does."""
    scope = listing(map(label, condition.on), "and") or ("the next roll" if condition.once else "all rolls")
    parts = (
        condition.tilt and f"{'advantage' if condition.tilt == 'adv' else 'disadvantage'} on {scope}",
        condition.no_turn and "cannot act",
        condition.damage and f"{condition.damage} damage a round",
        condition.note,
    )
    return "; ".join(str(part) for part in parts if part)


def time_left(condition: Condition, brief: bool = False) -> str:
    if condition.turns is not None:
        return f"{condition.turns}r" if brief else f"for {counted(condition.turns, 'round')}"
    if condition.seconds is not None:
        return roughly(condition.seconds) if brief else f"for {show_duration(condition.seconds)}"
    if condition.until:
        return f"to {condition.until}" if brief else f"until {condition.until}'s turn"
    return ""
