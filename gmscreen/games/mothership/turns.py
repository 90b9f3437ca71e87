"""Surprise, the Speed bands, and the turn of the round."""

from collections.abc import Sequence
from dataclasses import replace

from gmscreen.core.state import PASSES, DueRoll, Outcome, Slot
from gmscreen.games.mothership.checks import OUTCOMES, ask_check, pay_for
from gmscreen.games.mothership.harm import danger, harm
from gmscreen.games.mothership.pack import rules
from gmscreen.games.mothership.sheet import OF_THE_FIGHT
from gmscreen.play import turn_order
from gmscreen.play.conditions import held
from gmscreen.play.damage import damage_due
from gmscreen.play.draft import Draft
from gmscreen.play.game import Ask, Procedure
from gmscreen.play.hazards import deal
from gmscreen.play.rolls import drop, owe

BANDS = {"before": (0, "Before the enemy"), "foes": (1, "Enemies"), "after": (2, "After the enemy")}
UNROLLED = {"first": -1, "last": 3}


def _in_band(who: str, band: str) -> Slot:
    rank, heading = BANDS[band]
    return Slot(name=who, rank=rank, band=heading)


def speed_due(who: str) -> DueRoll:
    return DueRoll(who=who, kind="initiative", procedure="initiative", what="speed")


def _owe_speed(draft: Draft, who: str) -> None:
    owing = any(due.who == who and due.kind == "initiative" for due in draft.state.due)
    if (
        draft[who].side == "pc"
        and draft[who].status == "ok"
        and not (owing or turn_order.fight_of(draft).free)
    ):
        owe(draft, speed_due(who))


class MothershipCombat:
    harm = staticmethod(harm)
    danger = staticmethod(danger)

    def seat(self, draft: Draft, who: str) -> Slot:
        rulings, side = rules(draft).rulings, draft[who].side
        if turn_order.fight_of(draft).free:
            return Slot(name=who, rank=int(side == "foe"), band="Enemies" if side == "foe" else "Crew")
        if side == "pc":
            return Slot(name=who, rank=UNROLLED[rulings.unrolled_act], band="Yet to roll")
        return _in_band(who, "foes" if side == "foe" else rulings.allies_act)

    def number(self, draft: Draft, who: str, number: int) -> Slot:
        return _in_band(who, "before" if number > 0 else "after")

    def engage(self, draft: Draft, who: str, surprise: bool) -> None:
        if surprise and draft[who].side == "pc":
            owe(draft, DueRoll(who=who, kind="check", procedure="surprise", what="fear"))
        else:
            _owe_speed(draft, who)

    def round_ended(self, draft: Draft) -> None:
        for who in draft.state.combatants:
            if who.status == "ok" and (bleeding := held(who, "Bleeding")) and bleeding.level:
                deal(draft, damage_due(who.name, who.name, str(bleeding.level), ("direct",), "Bleeding"))

    def round_started(self, draft: Draft, sat_out: Sequence[str]) -> None:
        rulings = rules(draft).rulings
        for place in turn_order.fight_of(draft).places:
            if rulings.speed_each_round or (place.name in sat_out and rulings.surprised_roll_speed):
                _owe_speed(draft, place.name)

    def fight_ended(self, draft: Draft) -> None:
        for name in draft.state.names:
            for field in OF_THE_FIGHT:
                draft.change(name, field, None, "Out of cover" * (field == "cover"))

    def revived(self, draft: Draft, who: str) -> None:
        if draft[who].number("health") == 0:
            draft.change(
                who, "health", min(draft[who].amount("max_health"), rules(draft).rulings.wakes_with_health)
            )


def _ask_speed(draft: Draft, due: DueRoll) -> Ask:
    turn_order.fight_of(draft)
    return replace(ask_check(draft, due, rules(draft).checks.initiative_stress), title="Speed for initiative")


def _follow_speed(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    place = _in_band(due.who, "before" if outcome in PASSES else "after")
    turn_order.seat(draft, place, f"acts {place.band.lower()}")
    pay_for(draft, due, outcome, rules(draft).checks.initiative_stress)


def _ask_surprise(draft: Draft, due: DueRoll) -> Ask:
    ask = ask_check(draft, due)
    return replace(ask, stakes=f"Failure loses round 1. {ask.stakes}".strip())


def _follow_surprise(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if fight := draft.state.fight:
        surprised = outcome not in PASSES and fight.round == 1
        turn_order.sit_out(
            draft, due.who, surprised, "is surprised, and sits out round 1" if surprised else ""
        )
        if surprised:
            drop(draft, [one for one in draft.state.due if one.who == due.who and one.kind == "initiative"])
        elif turn_order.slot_of(draft, due.who).rank in UNROLLED.values():
            _owe_speed(draft, due.who)
    pay_for(draft, due, outcome)


PROCEDURES = {
    "initiative": Procedure(_ask_speed, _follow_speed, OUTCOMES),
    "surprise": Procedure(_ask_surprise, _follow_surprise, OUTCOMES),
}
