"""What a row of the Panic, Wound or Death table does."""

from gmscreen.core.dice import Dice
from gmscreen.core.duration import read_duration
from gmscreen.core.state import Clock, Condition, DueRoll, Outcome
from gmscreen.core.wording import counted, label
from gmscreen.games.mothership.pack import Effect, MothershipPack, rules
from gmscreen.games.mothership.stress import crew_near, gain_stress, lose, stress_nearby
from gmscreen.play import conditions
from gmscreen.play.clocks import start_countdown
from gmscreen.play.draft import Draft
from gmscreen.play.game import Ask, Procedure
from gmscreen.play.rolls import owe, side_roll

_UNITS = {"1s": "seconds", "1m": "minutes", "1h": "hours", "1d": "days"}


def apply(draft: Draft, who: str, effect: Effect) -> None:
    if effect.text:
        draft.add(effect.text.rstrip("."))
    if effect.blocks_skill:
        _block_a_skill(draft, who, effect.condition or effect.label)
    elif effect.condition:
        condition = conditions.known_condition(draft, effect.condition)
        if effect.lasts:
            times = side_roll(draft, who, _unit(effect).capitalize(), effect.lasts)
            condition = condition.but(seconds=max(1, times * read_duration(effect.unit)))
        conditions.gain(draft, who, condition)
    _stress(draft, who, effect)
    for stat, amount in effect.lose.items():
        lose(draft, who, stat, side_roll(draft, who, f"{label(stat)} lost", amount))
    if effect.lose_health and (most := draft[who].number("max_health")):
        most = max(1, most - side_roll(draft, who, "Maximum Health lost", effect.lose_health))
        draft.change(who, "max_health", most)
        draft.change(who, "health", min(most, draft[who].amount("health")))
    if effect.bleeding:
        bleed(draft, who, effect.bleeding)
    for _ in range(min(effect.more_rows, 20)):
        owe(draft, DueRoll(who=who, kind="panic table", procedure="panic table"))
    _mortal(draft, who, effect)


def bleed(draft: Draft, who: str, more: int) -> None:
    old = conditions.held(draft[who], "Bleeding")
    if (level := (old.level if old else 0) + more) > 0:
        conditions.gain(draft, who, (old or conditions.known_condition(draft, "Bleeding")).but(level=level))
    else:
        conditions.end_where(draft, lambda condition: condition == old, ran_out=False, among=[who])


def at_deaths_door(draft: Draft, who: str) -> None:
    if draft[who].side == "foe" and not rules(draft).rulings.foes_roll_death_saves:
        draft.set_status(who, "dead")
    elif draft[who].status != "dead":
        draft.set_status(who, "down")
        if (due := DueRoll(who=who, kind="death", procedure="death")) not in draft.state.due:
            owe(draft, due)


def _stress(draft: Draft, who: str, effect: Effect) -> None:
    if draft[who].side != "pc":
        return
    if effect.stress:
        gain_stress(draft, who, side_roll(draft, who, "Stress", effect.stress))
    if effect.min_stress:
        least = min(rules(draft).stress.maximum, draft[who].amount("min_stress") + effect.min_stress)
        draft.change(who, "min_stress", least)
        gain_stress(draft, who, 0)
    if effect.nearby_stress:
        stress_nearby(draft, crew_near(draft, who), effect.nearby_stress, who)
    for one in draft.state.combatants if effect.crew_stress else ():
        if one.status != "dead":
            gain_stress(draft, one.name, effect.crew_stress)


def _mortal(draft: Draft, who: str, effect: Effect) -> None:
    if effect.lose_wounds:
        lose(draft, who, "max_wounds", effect.lose_wounds)
        if (most := draft[who].number("max_wounds")) is not None and draft[who].amount("wounds") >= most:
            draft.change(who, "wounds", most)
            at_deaths_door(draft, who)
    if effect.status and draft[who].status != "dead":
        draft.set_status(who, effect.status)
    if effect.death_save:
        at_deaths_door(draft, who)
    for dice, name, then in (
        (effect.death_save_in, "lethal wound", "death ?"),
        (effect.dies_in, "dying", "set status=dead"),
    ):
        if dice and draft[who].status != "dead":
            size = max(1, side_roll(draft, who, "Rounds left", dice))
            secret = draft[who].veil is not None or draft[who].side != "pc"
            start_countdown(
                draft,
                Clock(name=f"{who}: {name}", size=size, every="round", secret=secret, then=then, owner=who),
            )


def _block_a_skill(draft: Draft, who: str, name: str) -> None:
    if draft[who].family("skill"):
        owe(draft, DueRoll(who=who, kind="choice", procedure="blocked skill", source=name))
    else:
        conditions.gain(draft, who, conditions.known_condition(draft, name))


def _ask_skill(draft: Draft, due: DueRoll) -> Ask:
    return Ask(
        f"{due.source}: one skill gives no bonus", Dice(), choices=tuple(draft[due.who].family("skill"))
    )


def _follow_skill(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    for skill in list(draft[due.who].family("skill"))[total : total + 1]:
        name = f"{due.source}: {label(skill)}"
        conditions.gain(
            draft, due.who, Condition(name=name, trait="blocked skill", on=(skill,), note="no bonus")
        )


def _unit(effect: Effect) -> str:
    return _UNITS.get(effect.unit, f"x {effect.unit}")


def describe(pack: MothershipPack, effect: Effect) -> str:
    """A row in words, from its numbers, so that house rules show."""
    rule = pack.conditions.get(effect.condition)
    does = conditions.describe(rule.named(effect.condition)) if rule else ""
    lasts = f" for {effect.lasts} {_unit(effect)}" if effect.lasts else ""
    stress = str(effect.stress)
    parts = (
        effect.text.rstrip("."),
        (does or (effect.condition if effect.condition != effect.label or lasts else "")) + lasts,
        stress and f"Stress {stress if stress.startswith('-') else '+' + stress}",
        effect.min_stress and f"minimum Stress +{effect.min_stress}",
        effect.nearby_stress and f"nearby crew +{effect.nearby_stress} Stress",
        effect.crew_stress and f"all crew +{effect.crew_stress} Stress",
        effect.lose_wounds and f"maximum Wounds -{effect.lose_wounds}",
        effect.lose_health and f"maximum Health -{effect.lose_health}",
        *(f"{label(stat)} -{amount}" for stat, amount in effect.lose.items()),
        effect.bleeding and f"Bleeding +{effect.bleeding}",
        effect.more_rows and counted(effect.more_rows, "more row"),
        effect.death_save_in and f"a Death Save in {effect.death_save_in} rounds unless treated",
        effect.dies_in and f"dead in {effect.dies_in} rounds unless treated",
        effect.death_save and "a Death Save now",
        effect.status == "dead" and "dead",
    )
    return "; ".join(str(part) for part in parts if part)


PROCEDURES = {"blocked skill": Procedure(_ask_skill, _follow_skill)}
