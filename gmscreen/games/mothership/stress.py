"""Gaining and shedding Stress: a PC's own, and that of the crew nearby."""

from gmscreen.core.dice import Dice, parse_dice
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.events import Told
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Outcome
from gmscreen.core.wording import label
from gmscreen.games.mothership.pack import SAVES, STATS, rules
from gmscreen.games.mothership.terms import Roll, Terms, due_roll
from gmscreen.play import places
from gmscreen.play.ask import Ask
from gmscreen.play.due_line import occasion_of, owe
from gmscreen.play.game import Draft, Procedure


def require_stress(draft: Draft, who: str) -> None:
    """Refuses a roll that needs Stress, for someone who has none."""
    if draft[who].side != "pc":
        raise Refused(f"{who} has no Stress: only PCs do.")
    draft.need(who, "stress")


def gain_stress(draft: Draft, name: str, amount: int) -> None:
    """Adds to a PC's Stress, or sheds it if `amount` is negative. What goes past the maximum falls due."""
    who = draft[name]
    if who.side != "pc":
        return
    maximum = rules(draft).stress.maximum
    unbounded = who.amount("stress") + amount
    draft.change(name, "stress", max(who.amount("min_stress"), min(maximum, unbounded)))
    points_over = min(amount, unbounded - maximum)
    if points_over > 0:
        owe(draft, due_roll(Roll.OVERFLOW, name, Terms(points_over=points_over)))


def lower_stat(draft: Draft, who: str, stat: str, amount: int) -> None:
    """Takes points off a stat. If the sheet lacks it, the GM is told."""
    value = draft[who].number(stat)
    if value is None:
        draft.add(f"{label(stat)} -{amount}, which is not on the sheet")
    else:
        draft.change(who, stat, max(0, value - amount))
        count_loss(draft, who, stat, min(value, amount))


def count_loss(draft: Draft, who: str, stat: str, points: int) -> None:
    """Keeps count of what a stat or save has lost, which is what a treatment can give back."""
    if stat in STATS + SAVES:
        draft.change_silently(who, f"lost.{stat}", draft[who].amount(f"lost.{stat}") + points or None)


def crew_near(draft: Draft, name: str) -> list[Combatant]:
    """The crew who may be near a PC. They are the other PCs on their feet in that place."""
    if draft[name].side != "pc" or rules(draft).rulings.nearby_crew == "nobody":
        return []
    there = [who for who in places.those_in(draft.state, draft[name].place) if not who.is_absent]
    return [who for who in there if who.side == "pc" and who.status == "ok" and who.name != name]


def is_nearness_known(draft: Draft) -> bool:
    """Whether those who may be near are, so that the GM need not be asked."""
    return places.in_use(draft.state) or rules(draft).rulings.nearby_crew == "everyone"


def stress_nearby(draft: Draft, crew: list[Combatant], amount: int, near: str) -> None:
    """Gives Stress to crew for being near someone, or has the GM say who is."""
    for member in crew:
        if is_nearness_known(draft):
            gain_stress(draft, member.name, amount)
        else:
            owe(draft, due_roll(Roll.STRESS, member.name).but(dice=str(amount), near=near))


def _ask_stress(draft: Draft, due: DueRoll) -> Ask:
    require_stress(draft, due.who)
    dice = parse_dice(due.dice)
    title = "Stress" if dice.pools else f"{dice.modifier:+} Stress"
    return Ask(title, dice, aside=occasion_of(due), open=bool(dice.pools))


def _follow_stress(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if due.near:
        draft.emit(
            Told(text=f"{due.who} is near {due.near}", who=due.who, others=(due.near,), open=not due.secret)
        )
    gain_stress(draft, due.who, total)


def _stats_to_pick_from(who: Combatant) -> tuple[str, ...]:
    on_the_sheet = tuple(stat for stat in STATS + SAVES if stat in who.sheet)
    return on_the_sheet or STATS + SAVES


def _ask_overflow(draft: Draft, due: DueRoll) -> Ask:
    title = f"Stress overflow: a stat or save loses {Terms.of(due).points_over}"
    return Ask(title, Dice(), choices=_stats_to_pick_from(draft[due.who]))


def _follow_overflow(draft: Draft, due: DueRoll, picked: int, outcome: Outcome | None) -> None:
    lower_stat(draft, due.who, _stats_to_pick_from(draft[due.who])[picked], Terms.of(due).points_over)


PROCEDURES = {
    Roll.STRESS: Procedure(_ask_stress, _follow_stress),
    Roll.OVERFLOW: Procedure(_ask_overflow, _follow_overflow),
}
