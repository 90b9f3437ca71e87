"""Gaining and shedding Stress, one's own and the crew's."""

from gmscreen.core.dice import Dice, parse_dice
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, DueRoll, Outcome
from gmscreen.core.wording import label
from gmscreen.games.mothership.pack import SAVES, STATS, rules
from gmscreen.play.draft import Draft
from gmscreen.play.game import Ask, Procedure
from gmscreen.play.rolls import owe


def stress_of(draft: Draft, who: str) -> int:
    if draft[who].side != "pc":
        raise Refused(f"{who} has no Stress: only PCs do.")
    return draft.need(who, "stress")


def gain_stress(draft: Draft, who: str, amount: int) -> None:
    if draft[who].side != "pc":
        return
    wanted, most = draft[who].amount("stress") + amount, rules(draft).stress.maximum
    draft.change(who, "stress", max(draft[who].amount("min_stress"), min(most, wanted)))
    if wanted > most and amount > 0:
        owe(draft, DueRoll(who=who, kind="choice", procedure="overflow", amount=min(amount, wanted - most)))


def lose(draft: Draft, who: str, stat: str, amount: int) -> None:
    """A stat that the sheet lacks cannot be lowered, so the GM is told."""
    if (value := draft[who].number(stat)) is None:
        draft.add(f"{label(stat)} -{amount}, which is not on the sheet")
    else:
        draft.change(who, stat, max(0, value - amount))


def crew_near(draft: Draft, who: str) -> list[Combatant]:
    """There is no map: the other PCs who are on their feet."""
    if draft[who].side != "pc" or rules(draft).rulings.nearby_crew == "nobody":
        return []
    return [
        one for one in draft.state.combatants if one.side == "pc" and one.status == "ok" and one.name != who
    ]


def stress_nearby(draft: Draft, crew: list[Combatant], amount: int, source: str) -> None:
    for one in crew:
        if rules(draft).rulings.nearby_crew == "everyone":
            gain_stress(draft, one.name, amount)
        else:
            owe(
                draft,
                DueRoll(who=one.name, kind="stress", procedure="stress", dice=str(amount), source=source),
            )


def _ask_stress(draft: Draft, due: DueRoll) -> Ask:
    stress_of(draft, due.who)
    dice = parse_dice(due.dice)
    title = "Stress" if dice.pools else f"{dice.modifier:+} Stress"
    return Ask(title, dice, aside=due.source and f"if near {due.source}", open=bool(dice.pools))


def _follow_stress(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if due.source:
        draft.tell(f"{due.who} is near {due.source}", due.who)
    gain_stress(draft, due.who, total)


def _stats_held(draft: Draft, who: str) -> tuple[str, ...]:
    return tuple(stat for stat in STATS + SAVES if stat in draft[who].sheet) or STATS + SAVES


def _ask_overflow(draft: Draft, due: DueRoll) -> Ask:
    return Ask(
        f"Stress overflow: a stat or save loses {due.amount}", Dice(), choices=_stats_held(draft, due.who)
    )


def _follow_overflow(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    lose(draft, due.who, _stats_held(draft, due.who)[total], due.amount)


PROCEDURES = {
    "stress": Procedure(_ask_stress, _follow_stress),
    "overflow": Procedure(_ask_overflow, _follow_overflow),
}
