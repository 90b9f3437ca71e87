"""What a row of the Panic, Wound or Death table does."""

from gmscreen.core.dice import Dice
from gmscreen.core.duration import read_duration
from gmscreen.core.names import counted, label
from gmscreen.core.state import Clock, Condition, DueRoll, Outcome
from gmscreen.games.mothership.pack import Effect, MothershipPack, rules
from gmscreen.games.mothership.stress import crew_near, gain_stress, lose, stress_nearby
from gmscreen.play import conditions
from gmscreen.play.clocks import start_countdown
from gmscreen.play.draft import Table
from gmscreen.play.game import Ask, Procedure
from gmscreen.play.rolls import owe, side_roll

_UNITS = {"1s": "seconds", "1m": "minutes", "1h": "hours", "1d": "days"}


def apply(table: Table, who: str, effect: Effect) -> None:
    if effect.text:
        table.add(effect.text.rstrip("."))
    if effect.blocks_skill:
        _block_a_skill(table, who, effect.condition or effect.label)
    elif effect.condition:
        condition = conditions.known_condition(table, effect.condition)
        if effect.lasts:
            times = side_roll(table, who, _unit(effect).capitalize(), effect.lasts)
            condition = condition.but(seconds=max(1, times * read_duration(effect.unit)))
        conditions.gain(table, who, condition)
    _stress(table, who, effect)
    for stat, amount in effect.lose.items():
        lose(table, who, stat, side_roll(table, who, f"{label(stat)} lost", amount))
    if effect.lose_health and (most := table[who].number("max_health")):
        most = max(1, most - side_roll(table, who, "Maximum Health lost", effect.lose_health))
        table.change(who, "max_health", most)
        table.change(who, "health", min(most, table[who].amount("health")))
    if effect.bleeding:
        bleed(table, who, effect.bleeding)
    for _ in range(min(effect.more_rows, 20)):
        owe(table, DueRoll(who=who, kind="panic table", procedure="panic table"))
    _mortal(table, who, effect)


def bleed(table: Table, who: str, more: int) -> None:
    old = conditions.held(table[who], "Bleeding")
    if (level := (old.level if old else 0) + more) > 0:
        conditions.gain(table, who, (old or conditions.known_condition(table, "Bleeding")).but(level=level))
    else:
        conditions.end_where(table, lambda condition: condition == old, ran_out=False, among=[who])


def at_deaths_door(table: Table, who: str) -> None:
    if table[who].side == "foe" and not rules(table).rulings.foes_roll_death_saves:
        table.set_status(who, "dead")
    elif table[who].status != "dead":
        table.set_status(who, "down")
        if (due := DueRoll(who=who, kind="death", procedure="death")) not in table.state.due:
            owe(table, due)


def _stress(table: Table, who: str, effect: Effect) -> None:
    if table[who].side != "pc":
        return
    if effect.stress:
        gain_stress(table, who, side_roll(table, who, "Stress", effect.stress))
    if effect.min_stress:
        least = min(rules(table).stress.maximum, table[who].amount("min_stress") + effect.min_stress)
        table.change(who, "min_stress", least)
        gain_stress(table, who, 0)
    if effect.nearby_stress:
        stress_nearby(table, crew_near(table, who), effect.nearby_stress, who)
    for one in table.state.combatants if effect.crew_stress else ():
        if one.status != "dead":
            gain_stress(table, one.name, effect.crew_stress)


def _mortal(table: Table, who: str, effect: Effect) -> None:
    if effect.lose_wounds:
        lose(table, who, "max_wounds", effect.lose_wounds)
        if (most := table[who].number("max_wounds")) is not None and table[who].amount("wounds") >= most:
            table.change(who, "wounds", most)
            at_deaths_door(table, who)
    if effect.status and table[who].status != "dead":
        table.set_status(who, effect.status)
    if effect.death_save:
        at_deaths_door(table, who)
    for dice, name, then in (
        (effect.death_save_in, "lethal wound", "death ?"),
        (effect.dies_in, "dying", "set status=dead"),
    ):
        if dice and table[who].status != "dead":
            size = max(1, side_roll(table, who, "Rounds left", dice))
            secret = table[who].veil is not None or table[who].side != "pc"
            start_countdown(
                table,
                Clock(name=f"{who}: {name}", size=size, every="round", secret=secret, then=then, owner=who),
            )


def _block_a_skill(table: Table, who: str, name: str) -> None:
    if table[who].family("skill"):
        owe(table, DueRoll(who=who, kind="choice", procedure="blocked skill", source=name))
    else:
        conditions.gain(table, who, conditions.known_condition(table, name))


def _ask_skill(table: Table, due: DueRoll) -> Ask:
    return Ask(
        f"{due.source}: one skill gives no bonus", Dice(), choices=tuple(table[due.who].family("skill"))
    )


def _follow_skill(table: Table, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    for skill in list(table[due.who].family("skill"))[total : total + 1]:
        name = f"{due.source}: {label(skill)}"
        conditions.gain(
            table, due.who, Condition(name=name, trait="blocked skill", on=(skill,), note="no bonus")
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
