"""Sleep and shore leave. Each is a condition while its time passes, and a save falls due when that runs out."""

from collections.abc import Sequence
from dataclasses import replace

from gmscreen.core.dice import Dice, parse_dice
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.duration import UNITS, read_duration, spoken
from gmscreen.core.events import Told
from gmscreen.core.refusal import Refused
from gmscreen.core.state import PASSES, Combatant, Condition, Outcome
from gmscreen.core.wording import counted, label, listing
from gmscreen.games.mothership.checks import OUTCOMES, ask_check, pay_for_failure
from gmscreen.games.mothership.hazards.wear import EXHAUSTION, start_afresh
from gmscreen.games.mothership.pack import SAVES, Port, rules
from gmscreen.games.mothership.stress import gain_stress, require_stress
from gmscreen.games.mothership.terms import Roll, Terms, due_roll
from gmscreen.play import conditions, gear
from gmscreen.play.ask import Ask
from gmscreen.play.due_line import owe
from gmscreen.play.game import Draft, Procedure
from gmscreen.play.game_time import pass_time
from gmscreen.play.throwing import roll_for_effect

RESTING = "resting"

_ASLEEP = "Asleep"
_ON_LEAVE = "On shore leave"
_PERCENTILE = 100


def refuse_if_busy(draft: Draft, what: str) -> None:
    if draft.state.fight:
        raise Refused(f"There is no {what} in a fight. Type end first.")
    if draft.is_unattended:
        raise Refused(f"Only you can start {what}, since it moves the time.")


def tell_deed(draft: Draft, names: Sequence[str], one: str, several: str) -> None:
    """Tells what some people do, in words that the players and the recap get too."""
    crew = [name for name in names if draft[name].side == "pc"]
    for some, is_open in ((crew, True), ([name for name in names if name not in crew], False)):
        if some:
            text = f"{listing(some, 'and')} {one if len(some) == 1 else several}"
            draft.emit(Told(text=text, who=some[0], others=tuple(some[1:]), open=is_open, story="deed"))


def charge(draft: Draft, name: str, cost: int, what: str) -> None:
    """One who has never been given credits does not count them."""
    credits = draft[name].number("credits")
    if credits is None:
        draft.add(f"It costs {name} {cost:,} credits, which are not counted")
    elif credits < cost:
        raise Refused(f"{what} costs {cost:,} credits, and {name} has {credits:,}. Add free if another pays.")
    else:
        gear.pay(draft, name, -cost)


def sleep(draft: Draft, names: Sequence[str], seconds: int | None, passes_time: bool) -> None:
    refuse_if_busy(draft, "sleep")
    needed = read_duration(rules(draft).downtime.sleep)
    seconds = seconds or needed
    hurt = [draft[name] for name in names if _is_hurt(draft[name])]
    waits = [_wait_to_heal(draft, who) - (seconds if passes_time else 0) for who in hurt]
    if waits and min(waits) > 0:
        raise Refused(
            f"{listing([who.name for who in hurt], 'and')} has had today's save to heal. "
            f"Let {spoken(min(waits))} pass with time, or sleep for longer."
        )
    tell_deed(draft, names, "sleeps", "sleep")
    # A nap heals nobody.
    asleep = Condition(
        name=_ASLEEP, seconds=seconds, trait=RESTING, quiet=True, on=("heals",) if seconds >= needed else ()
    )
    _rest(draft, names, asleep, passes_time)


def go_ashore(draft: Draft, names: Sequence[str], port_name: str, is_free: bool, passes_time: bool) -> None:
    refuse_if_busy(draft, "shore leave")
    port = rules(draft).ports[port_name]
    for name in names:
        require_stress(draft, name)
        draft.need(name, "sanity")
    where = f"shore leave at a class {port_name.upper()} port"
    tell_deed(draft, names, f"takes {where}", f"take {where}")
    for name in () if is_free else names:
        roll = roll_for_effect(draft, name, f"{name}'s cost, in {port.cost_times:,}s,", port.cost)
        is_a_hundred = not roll and parse_dice(str(port.cost)).percentile
        charge(draft, name, (_PERCENTILE if is_a_hundred else roll) * port.cost_times, "This shore leave")
    days = roll_for_effect(draft, "", "Days", rules(draft).downtime.leave_days) if passes_time else 0
    on_leave = Condition(
        name=_ON_LEAVE, seconds=max(1, days * UNITS["d"]), trait=RESTING, quiet=True, on=(port_name,)
    )
    _rest(draft, names, on_leave, passes_time)


def ran_out(draft: Draft, name: str, condition: Condition) -> None:
    """A rest has come to its end, and was not broken off."""
    who = draft[name]
    if condition.trait != RESTING or who.status == "dead" or not condition.on:
        return
    start_afresh(draft, name, EXHAUSTION)
    if condition.name == _ON_LEAVE:
        owe(draft, due_roll(Roll.SHORE, name, Terms(port=condition.on[0])).but(tested="sanity"))
    elif _is_hurt(who) and _wait_to_heal(draft, who) <= 0:
        draft.change_silently(name, "healed_at", str(draft.state.time))
        owe(draft, due_roll(Roll.SLEEP, name).but(tested="body"))


def break_off(draft: Draft, name: str) -> None:
    conditions.end_where(draft, lambda condition: condition.trait == RESTING, ran_out=False, among=[name])


def convert(draft: Draft, due: DueRoll, save: str, points: int) -> None:
    """Puts some of the points from shore leave on a save. Any that are left stay due."""
    left = Terms.of(due).points - points
    if left < 0:
        raise Refused(f"{due.who} has only {counted(Terms.of(due).points, 'point')} to put on saves.")
    draft.change(due.who, save, draft.need(due.who, save) + points)
    if left:
        owe(draft, due_roll(Roll.CONVERT, due.who, Terms(points=left)))


def _rest(draft: Draft, names: Sequence[str], resting: Condition, passes_time: bool) -> None:
    if not passes_time:
        for name in names:
            ran_out(draft, name, resting)
        return
    with draft.chores():
        for name in names:
            conditions.gain(draft, name, resting)
    pass_time(draft, resting.seconds or 0)


def _is_hurt(who: Combatant) -> bool:
    return who.amount("health") < who.amount("max_health")


def _wait_to_heal(draft: Draft, who: Combatant) -> int:
    """Seconds until someone may make another save to heal."""
    if not who.text("healed_at").isdecimal():
        return 0
    return int(who.text("healed_at")) + read_duration(rules(draft).downtime.heals_once_in) - draft.state.time


def _ask_sleep(draft: Draft, due: DueRoll) -> Ask:
    save = ask_check(draft, due)
    return replace(
        save, title=f"Healing ({save.title})", stakes=("Success restores all Health.", *save.stakes)
    )


def _follow_sleep(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if outcome in PASSES:
        draft.change(due.who, "health", draft.need(due.who, "max_health"))
    pay_for_failure(draft, due, outcome)


def _port_of(draft: Draft, due: DueRoll) -> Port:
    port = rules(draft).ports.get(Terms.of(due).port)
    if port is None:
        raise Refused("These rules no longer have that port. Type skip.")
    return port


def _ask_shore(draft: Draft, due: DueRoll) -> Ask:
    save = ask_check(draft, due, failure_stress=0)
    most = _port_of(draft, due).converts
    stakes = (
        f"Success turns {f'up to {most}' if most else 'all'} Stress into points on saves.",
        *save.stakes,
    )
    return replace(save, title=f"Shore leave ({save.title})", stakes=stakes)


def _follow_shore(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    who = draft[due.who]
    above_the_minimum = who.amount("stress") - who.amount("min_stress")
    if outcome == "critical failure":
        owe(draft, due_roll(Roll.PANIC, who.name))
    elif outcome == "failure":
        gain_stress(draft, who.name, rules(draft).downtime.failed_leave_stress - above_the_minimum)
    elif above_the_minimum:
        points = min(above_the_minimum, _most_converted(draft, due, outcome) or above_the_minimum)
        gain_stress(draft, who.name, -above_the_minimum)
        owe(draft, due_roll(Roll.CONVERT, who.name, Terms(points=points)))


def _most_converted(draft: Draft, due: DueRoll, outcome: Outcome | None) -> int | None:
    dice = _port_of(draft, due).converts
    if not dice:
        return None
    if outcome == "critical success":
        parsed = parse_dice(str(dice))
        return parsed.span()[1] + parsed.modifier
    return max(1, roll_for_effect(draft, due.who, "Stress converted", dice))


def _ask_convert(draft: Draft, due: DueRoll) -> Ask:
    points = Terms.of(due).points
    stakes = (
        (f"To share them out, type convert, like convert {label(SAVES[0]).lower()} 1.",) if points > 1 else ()
    )
    return Ask(f"Shore leave: a save gains {points}", Dice(), choices=SAVES, stakes=stakes, open=True)


def _follow_convert(draft: Draft, due: DueRoll, picked: int, outcome: Outcome | None) -> None:
    convert(draft, due, SAVES[picked], Terms.of(due).points)


PROCEDURES = {
    Roll.SLEEP: Procedure(_ask_sleep, _follow_sleep, OUTCOMES),
    Roll.SHORE: Procedure(_ask_shore, _follow_shore, OUTCOMES),
    Roll.CONVERT: Procedure(_ask_convert, _follow_convert, is_the_players=True),
}
