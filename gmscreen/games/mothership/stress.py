"""Gaining and shedding Stress, one's own and the crew's."""

from gmscreen.core.dice import Dice, parse_dice
from gmscreen.core.names import label
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, DueRoll, Outcome
from gmscreen.games.mothership.pack import SAVES, STATS, rules
from gmscreen.play.draft import Table
from gmscreen.play.game import Ask, Procedure
from gmscreen.play.rolls import owe


def stress_of(table: Table, who: str) -> int:
    if table[who].side != "pc":
        raise Refused(f"{who} has no Stress: only PCs do.")
    return table.need(who, "stress")


def gain_stress(table: Table, who: str, amount: int) -> None:
    if table[who].side != "pc":
        return
    wanted, most = table[who].amount("stress") + amount, rules(table).stress.maximum
    table.change(who, "stress", max(table[who].amount("min_stress"), min(most, wanted)))
    if wanted > most and amount > 0:
        owe(table, DueRoll(who=who, kind="choice", procedure="overflow", amount=min(amount, wanted - most)))


def lose(table: Table, who: str, stat: str, amount: int) -> None:
    """A stat that the sheet lacks cannot be lowered, so the GM is told."""
    if (value := table[who].number(stat)) is None:
        table.add(f"{label(stat)} -{amount}, which is not on the sheet")
    else:
        table.change(who, stat, max(0, value - amount))


def crew_near(table: Table, who: str) -> list[Combatant]:
    """There is no map: the other PCs who are on their feet."""
    if table[who].side != "pc" or rules(table).rulings.nearby_crew == "nobody":
        return []
    return [
        one for one in table.state.combatants if one.side == "pc" and one.status == "ok" and one.name != who
    ]


def stress_nearby(table: Table, crew: list[Combatant], amount: int, source: str) -> None:
    for one in crew:
        if rules(table).rulings.nearby_crew == "everyone":
            gain_stress(table, one.name, amount)
        else:
            owe(
                table,
                DueRoll(who=one.name, kind="stress", procedure="stress", dice=str(amount), source=source),
            )


def _ask_stress(table: Table, due: DueRoll) -> Ask:
    stress_of(table, due.who)
    dice = parse_dice(due.dice)
    title = "Stress" if dice.pools else f"{dice.modifier:+} Stress"
    return Ask(title, dice, aside=due.source and f"if near {due.source}", open=bool(dice.pools))


def _follow_stress(table: Table, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if due.source:
        table.tell(f"{due.who} is near {due.source}", due.who)
    gain_stress(table, due.who, total)


def _stats_held(table: Table, who: str) -> tuple[str, ...]:
    return tuple(stat for stat in STATS + SAVES if stat in table[who].sheet) or STATS + SAVES


def _ask_overflow(table: Table, due: DueRoll) -> Ask:
    return Ask(
        f"Stress overflow: a stat or save loses {due.amount}", Dice(), choices=_stats_held(table, due.who)
    )


def _follow_overflow(table: Table, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    lose(table, due.who, _stats_held(table, due.who)[total], due.amount)


PROCEDURES = {
    "stress": Procedure(_ask_stress, _follow_stress),
    "overflow": Procedure(_ask_overflow, _follow_overflow),
}
