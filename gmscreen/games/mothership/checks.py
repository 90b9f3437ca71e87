"""Stat checks and saves: a d100 under the target."""

from dataclasses import replace

from gmscreen.core.dice import parse_dice
from gmscreen.core.state import PASSES, Combatant, DueRoll, Outcome
from gmscreen.core.wording import label, listing
from gmscreen.games.mothership.pack import SAVES, MothershipPack, rules
from gmscreen.games.mothership.sheet import class_of
from gmscreen.games.mothership.stress import crew_near, gain_stress, stress_nearby, stress_of
from gmscreen.play.conditions import Tilts, tilts_on
from gmscreen.play.damage import damage_due
from gmscreen.play.draft import Draft
from gmscreen.play.game import Ask, Procedure
from gmscreen.play.hazards import deal
from gmscreen.play.rolls import owe

WORDS = ("adv", "dis", "nostress", "secret")
OUTCOMES: tuple[Outcome, ...] = ("critical failure", "failure", "success", "critical success")
D100 = parse_dice("1d100")


def has_trait(who: Combatant, trait: str) -> bool:
    return any(condition.trait == trait for condition in who.conditions)


def stat_for(who: Combatant, stat: str) -> str:
    return "instinct" if stat not in who.sheet and who.side != "pc" and "instinct" in who.sheet else stat


def tilts_for(
    pack: MothershipPack, who: Combatant, scopes: tuple[str, ...], family: str, words: tuple[str, ...] = ()
) -> Tilts:
    tilts = tilts_on(who, scopes, general=family in pack.rulings.all_rolls).asked(words)
    if armor := pack.armor.get(who.text("armor")):
        for stat, tilt in armor.tilts.items():
            tilts = tilts.plus(tilt, who.text("armor")) if stat in scopes else tilts
    return tilts


def ask_check(draft: Draft, due: DueRoll, cost: int | None = None, scope: str = "") -> Ask:
    """`cost` is the Stress that failing brings, where that is not the usual."""
    pack, who = rules(draft), draft[due.who]
    stat = stat_for(who, due.what)
    base = draft.need(who.name, stat)
    bonus, skill = _skill(draft, who, due.skill)
    target = base + bonus + due.bonus
    tilts = tilts_for(pack, who, (due.what, scope), "checks", due.words)
    cursed = has_trait(who, "cursed")

    def judge(roll: int) -> Outcome:
        if roll % 11:
            return "success" if roll < min(target, pack.checks.always_fails_from) else "failure"
        lucky = roll == 0 or roll < min(target, pack.checks.always_fails_from)
        return "critical success" if lucky and not cursed else "critical failure"

    sign = -1 if pack.rulings.better_roll == "lower" else 1
    added = " ".join(filter(None, [skill, f"{due.bonus:+}" if due.bonus else ""]))
    why = [
        f"{base} {added}" if added else "",
        "Instinct" if stat != due.what else "",
        "criticals all fail" if cursed else "",
    ]
    return Ask(
        title=label(due.what) + (" Save" if due.what in SAVES else ""),
        dice=D100.tilted(tilts.net),
        goal=f"needs under {target}"
        + (f" ({', '.join(filter(None, why))})" if any(why) else "")
        + tilts.suffix,
        aside=due.source,
        stakes=_stakes(draft, due, _cost(draft, due, cost)),
        judge=judge,
        merit=lambda roll: (OUTCOMES.index(judge(roll)), sign * roll),
        costs=tilts.used_up,
        open=True,
    )


def pay_for(draft: Draft, due: DueRoll, outcome: Outcome | None, cost: int | None = None) -> None:
    """What any failed check or save does to a PC and to those nearby."""
    who = draft[due.who]
    if outcome in PASSES or who.side != "pc":
        return
    gain_stress(draft, who.name, _cost(draft, due, cost))
    if outcome == "critical failure":
        owe(draft, DueRoll(who=who.name, kind="panic", procedure="panic"))
    crew = crew_near(draft, who.name)
    if due.what == "sanity" and (spread := class_of(rules(draft), who.sheet).failed_sanity_stress):
        stress_nearby(draft, crew, spread, who.name)
    if due.what in SAVES:
        stress_nearby(draft, [one for one in crew if has_trait(one, "shares stress")], 1, who.name)


def _skill(draft: Draft, who: Combatant, skill: str) -> tuple[int, str]:
    ranks = rules(draft).ranks
    if not skill:
        return 0, ""
    if any(condition.trait == "blocked skill" and skill in condition.on for condition in who.conditions):
        return 0, f"+0 {label(skill)}"
    rank = who.sheet.get(f"skill.{skill}", skill)
    bonus = rank if isinstance(rank, int) else ranks.get(rank)
    if bonus is None:
        raise draft.missing(who.name, f"skill.{skill}")
    return bonus, f"+{bonus} {label(skill)}"


def _cost(draft: Draft, due: DueRoll, cost: int | None) -> int:
    if "nostress" in due.words or draft[due.who].side != "pc":
        return 0
    return rules(draft).checks.failure_stress if cost is None else cost


def _stakes(draft: Draft, due: DueRoll, cost: int) -> str:
    stakes = [f"Failure costs {cost} Stress."] if cost else []
    if due.what == "fear" and "dis" not in due.words:
        near = [one.name for one in crew_near(draft, due.who) if class_of(rules(draft), one.sheet).unsettling]
        stakes += [f"Add dis if {listing(near)} is near."] if near else []
    return " ".join(stakes)


def _follow_check(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    pay_for(draft, due, outcome)
    if due.dice and outcome not in PASSES:
        deal(draft, damage_due(due.who, due.who, due.dice, source=due.source))


def _against_worst_save(draft: Draft, due: DueRoll) -> DueRoll:
    stress_of(draft, due.who)
    return due.but(what=min(SAVES, key=lambda save: draft.need(due.who, save)))


def _ask_rest(draft: Draft, due: DueRoll) -> Ask:
    save = _against_worst_save(draft, due)
    ask = ask_check(draft, save, rules(draft).checks.rest_failure_stress, "rest")
    return replace(
        ask, title=f"Rest ({ask.title})", stakes=f"Success sheds the ones digit. {ask.stakes}".strip()
    )


def _follow_rest(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if outcome in PASSES:
        gain_stress(draft, due.who, -(total % 10))
    pay_for(draft, _against_worst_save(draft, due), outcome, rules(draft).checks.rest_failure_stress)


PROCEDURES = {
    "check": Procedure(ask_check, _follow_check, OUTCOMES),
    "rest": Procedure(_ask_rest, _follow_rest, OUTCOMES),
}
