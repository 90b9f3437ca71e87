"""Conditions: gaining them, their running out, and the words for them."""

from collections.abc import Callable, Sequence

from gmscreen.core.duration import UNITS, briefly, roughly, spoken
from gmscreen.core.events import ConditionEnded, ConditionGained, TurnsCounted
from gmscreen.core.names import exact
from gmscreen.core.state import Combatant, Condition
from gmscreen.core.wording import counted, label, listing
from gmscreen.play.game import Draft
from gmscreen.play.tilts import TILT_NAMES

# Conditions that someone is cut or pulled free of.
HOLDS = frozenset(
    "grappled grabbed pinned restrained held trapped webbed bound caught snared captured entangled stuck tied".split()  # noqa: SIM905
)

_HOUR = UNITS["h"]
_DAY = UNITS["d"]


def known_condition(draft: Draft, name: str) -> Condition:
    """A condition of that name, doing what the pack says that it does."""
    rules = draft.game.pack.conditions
    known = exact(name, rules)
    return rules[known].named(name) if known else Condition(name=name)


def holds_on(who: Combatant) -> list[str]:
    return [one.name for one in who.conditions if one.name.lower() in HOLDS]


def is_a_prisoner(who: Combatant) -> bool:
    return bool(holds_on(who)) or any(one.name.lower() == "surrendered" for one in who.conditions)


def held(who: Combatant, name: str) -> Condition | None:
    """Someone's condition of that name, however it is spelled."""
    found = exact(name, [condition.name for condition in who.conditions])
    return next((condition for condition in who.conditions if condition.name == found), None)


def gain(draft: Draft, who: str, condition: Condition, shown: bool = False) -> None:
    """Gives a condition. It replaces one of the same name, whose spelling it keeps, and its secrecy unless it is `shown`."""
    old = held(draft[who], condition.name)
    if old:
        condition = condition.but(name=old.name)
        if old.secret and not shown:
            condition = condition.but(secret=True)
    draft.emit(ConditionGained(who=who, condition=condition, replaced=old))


def end_where(
    draft: Draft, is_over: Callable[[Condition], bool], ran_out: bool = True, among: Sequence[str] = ()
) -> None:
    """Ends each condition that is over, on those named or else on everyone."""
    bearers = [draft[name] for name in among] or draft.state.combatants
    for who in bearers:
        for condition in filter(is_over, who.conditions):
            draft.emit(ConditionEnded(who=who.name, condition=condition, ran_out=ran_out))
            if condition.wakes and draft[who.name].status == "down":
                draft.set_status(who.name, "ok")
                draft.game.combat.revived(draft, who.name)


def count_turns(draft: Draft, who: str, turns: int) -> None:
    """Counts turns off someone's conditions, and ends those that have none left."""
    if turns > 0 and any(condition.turns is not None for condition in draft[who].conditions):
        draft.emit(TurnsCounted(who=who, turns=turns))
        end_where(draft, lambda condition: condition.turns == 0, among=[who])


def caption(condition: Condition) -> str:
    """A condition's name and level, without how long it lasts."""
    name = condition.name[:1].upper() + condition.name[1:]
    if condition.stage:
        return f"{name} {condition.stage}"
    return f"{name} {condition.level}" if condition.level else name


def describe(condition: Condition) -> str:
    """What a condition does."""
    parts = []
    if condition.next_stage:
        parts.append(f"stage {(condition.stage or 0) + 1} in {briefly(condition.next_stage)}")
    if condition.tilt:
        parts.append(f"{TILT_NAMES[condition.tilt]} on {_rolls_tilted(condition)}")
    if condition.no_turn:
        parts.append("cannot act")
    if condition.damage:
        parts.append(f"{condition.damage} damage a round")
    if condition.note:
        parts.append(condition.note)
    return "; ".join(parts)


def time_left(condition: Condition, brief: bool = False) -> str:
    """How long a condition lasts, or nothing if it stays until it is untagged."""
    if condition.turns is not None:
        return f"{condition.turns}r" if brief else f"for {counted(condition.turns, 'round')}"
    if condition.seconds is not None:
        # Of a week, the seconds that a fight has taken are not worth telling.
        seconds = round(condition.seconds / _HOUR) * _HOUR if condition.seconds > _DAY else condition.seconds
        return roughly(seconds) if brief else f"for {spoken(seconds)}"
    if condition.until:
        return f"to {condition.until}" if brief else f"until {condition.until}'s turn"
    return ""


def _rolls_tilted(condition: Condition) -> str:
    if condition.on:
        return listing(map(label, condition.on), "and")
    return "the next roll" if condition.once else "all rolls"
