"""Surprise, the Speed bands, and the turn of the round."""

from collections.abc import Sequence
from dataclasses import replace

from gmscreen.core.state import PASSES, DueRoll, Outcome, Place
from gmscreen.games.mothership.checks import OUTCOMES, ask_check, pay_for
from gmscreen.games.mothership.harm import danger, harm
from gmscreen.games.mothership.pack import rules
from gmscreen.games.mothership.sheet import OF_THE_FIGHT
from gmscreen.play import turn_order
from gmscreen.play.conditions import held
from gmscreen.play.damage import damage_due
from gmscreen.play.draft import Table
from gmscreen.play.game import Ask, Procedure
from gmscreen.play.hazards import deal
from gmscreen.play.rolls import drop, owe

BANDS = {"before": (0, "Before the enemy"), "foes": (1, "Enemies"), "after": (2, "After the enemy")}
UNROLLED = {"first": -1, "last": 3}


def _in_band(who: str, band: str) -> Place:
    rank, heading = BANDS[band]
    return Place(name=who, rank=rank, band=heading)


def speed_due(who: str) -> DueRoll:
    return DueRoll(who=who, kind="initiative", procedure="initiative", what="speed")


def _owe_speed(table: Table, who: str) -> None:
    owing = any(due.who == who and due.kind == "initiative" for due in table.state.due)
    if (
        table[who].side == "pc"
        and table[who].status == "ok"
        and not (owing or turn_order.fight_of(table).free)
    ):
        owe(table, speed_due(who))


class MothershipCombat:
    harm = staticmethod(harm)
    danger = staticmethod(danger)

    def seat(self, table: Table, who: str) -> Place:
        rulings, side = rules(table).rulings, table[who].side
        if turn_order.fight_of(table).free:
            return Place(name=who, rank=int(side == "foe"), band="Enemies" if side == "foe" else "Crew")
        if side == "pc":
            return Place(name=who, rank=UNROLLED[rulings.unrolled_act], band="Yet to roll")
        return _in_band(who, "foes" if side == "foe" else rulings.allies_act)

    def number(self, table: Table, who: str, number: int) -> Place:
        return _in_band(who, "before" if number > 0 else "after")

    def engage(self, table: Table, who: str, surprise: bool) -> None:
        if surprise and table[who].side == "pc":
            owe(table, DueRoll(who=who, kind="check", procedure="surprise", what="fear"))
        else:
            _owe_speed(table, who)

    def round_ended(self, table: Table) -> None:
        for who in table.state.combatants:
            if who.status == "ok" and (bleeding := held(who, "Bleeding")) and bleeding.level:
                deal(table, damage_due(who.name, who.name, str(bleeding.level), ("direct",), "Bleeding"))

    def round_started(self, table: Table, sat_out: Sequence[str]) -> None:
        rulings = rules(table).rulings
        for place in turn_order.fight_of(table).places:
            if rulings.speed_each_round or (place.name in sat_out and rulings.surprised_roll_speed):
                _owe_speed(table, place.name)

    def fight_ended(self, table: Table) -> None:
        for name in table.state.names:
            for field in OF_THE_FIGHT:
                table.change(name, field, None, "Out of cover" * (field == "cover"))

    def revived(self, table: Table, who: str) -> None:
        if table[who].number("health") == 0:
            table.change(
                who, "health", min(table[who].amount("max_health"), rules(table).rulings.wakes_with_health)
            )


def _ask_speed(table: Table, due: DueRoll) -> Ask:
    turn_order.fight_of(table)
    return replace(ask_check(table, due, rules(table).checks.initiative_stress), title="Speed for initiative")


def _follow_speed(table: Table, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    place = _in_band(due.who, "before" if outcome in PASSES else "after")
    turn_order.seat(table, place, f"acts {place.band.lower()}")
    pay_for(table, due, outcome, rules(table).checks.initiative_stress)


def _ask_surprise(table: Table, due: DueRoll) -> Ask:
    ask = ask_check(table, due)
    return replace(ask, stakes=f"Failure loses round 1. {ask.stakes}".strip())


def _follow_surprise(table: Table, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if fight := table.state.fight:
        surprised = outcome not in PASSES and fight.round == 1
        turn_order.sit_out(
            table, due.who, surprised, "is surprised, and sits out round 1" if surprised else ""
        )
        if surprised:
            drop(table, [one for one in table.state.due if one.who == due.who and one.kind == "initiative"])
        elif turn_order.place_of(table, due.who).rank in UNROLLED.values():
            _owe_speed(table, due.who)
    pay_for(table, due, outcome)


PROCEDURES = {
    "initiative": Procedure(_ask_speed, _follow_speed, OUTCOMES),
    "surprise": Procedure(_ask_surprise, _follow_surprise, OUTCOMES),
}
