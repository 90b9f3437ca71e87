"""Stat checks and saves: a d100 under the target."""

from dataclasses import replace
from functools import partial

from gmscreen.core.dice import parse_dice
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.state import PASSES, Combatant, Outcome
from gmscreen.core.wording import label, listing
from gmscreen.games.mothership.pack import SAVES, MothershipPack, rules
from gmscreen.games.mothership.sheet import class_of
from gmscreen.games.mothership.stress import (
    crew_near,
    gain_stress,
    is_nearness_known,
    require_stress,
    stress_nearby,
)
from gmscreen.games.mothership.terms import Roll, Terms, due_roll
from gmscreen.games.mothership.weapons import weapon_of
from gmscreen.play.ask import Ask
from gmscreen.play.damage import damage_to, deal
from gmscreen.play.due_line import occasion_of, owe
from gmscreen.play.game import Draft, Procedure
from gmscreen.play.tilts import Tilts, tilts_against, tilts_on

# From the worst to the best.
OUTCOMES: tuple[Outcome, ...] = ("critical failure", "failure", "success", "critical success")
D100 = parse_dice("1d100")


def has_trait(who: Combatant, trait: str) -> bool:
    return any(condition.trait == trait for condition in who.conditions)


def stat_for(who: Combatant, stat: str) -> str:
    """The stat that is rolled: a foe or an ally uses Instinct for one that they lack."""
    if who.side != "pc" and stat not in (*who.sheet, "loyalty") and "instinct" in who.sheet:
        return "instinct"
    return stat


def tilts_for(
    pack: MothershipPack, who: Combatant, scopes: tuple[str, ...], family: str, due: DueRoll | None = None
) -> Tilts:
    """What conditions, the GM's words and armor do to a roll. `family` is as `rulings.all_rolls` names it."""
    tilts = tilts_on(who, scopes, general=family in pack.rulings.all_rolls)
    if due:
        tilts = tilts.plus_typed(due.advantage, due.disadvantage)
    if armor := pack.armor.get(who.text("armor")):
        for stat, tilt in armor.tilts.items():
            if stat in scopes:
                tilts = tilts.plus(tilt, who.text("armor"))
    return tilts


def ask_check(draft: Draft, due: DueRoll, failure_stress: int | None = None, scope: str = "") -> Ask:
    """What a check or save asks for. `failure_stress` replaces the usual cost, and `scope` is one more for tilts."""
    pack = rules(draft)
    who = draft[due.who]
    stat = stat_for(who, due.tested)
    base = draft.need(who.name, stat)
    skill_bonus = bonus_of(draft, who, due.skill)
    target = base + skill_bonus + due.bonus
    tilts = tilts_for(pack, who, (due.tested, scope), "checks", due)
    if due.procedure == Roll.ATTACK and due.targets and (target_there := draft.state.find(due.targets[0])):
        tilts = tilts.joined(tilts_against(target_there))
    distance = Terms.of(due).range
    if due.procedure == Roll.ATTACK and distance in weapon_of(pack, who, due.weapon).awkward_at:
        tilts = tilts.plus("dis", f"at {distance} range")
    if is_nearness_known(draft) and (unsettling := _unsettling_crew(draft, due)):
        tilts = tilts.plus("dis", f"near {listing(unsettling, 'and')}")
    cursed = has_trait(who, "cursed")
    judge = partial(_judge, min(target, pack.checks.always_fails_from), cursed)

    def merit(roll: int) -> tuple[int, int]:
        within_outcome = -roll if pack.rulings.better_roll == "lower" else roll
        return OUTCOMES.index(judge(roll)), within_outcome

    remarks = []
    if due.skill or due.bonus:
        remarks.append(_sum_shown(base, skill_bonus, due))
    if stat != due.tested:
        remarks.append("Instinct")
    if cursed:
        remarks.append("criticals all fail")
    working = f" ({', '.join(remarks)})" if remarks else ""

    return Ask(
        title=f"{label(due.tested)} Save" if due.tested in (*SAVES, "loyalty") else label(due.tested),
        dice=D100.tilted(tilts.net),
        goal=f"needs under {target}{working}{tilts.suffix}",
        bare_goal=f"needs under {target}",
        aside=occasion_of(due),
        stakes=_stakes(draft, due, _stress_on_failure(draft, due, failure_stress)),
        judge=judge,
        merit=merit,
        costs=tilts.used_up,
        open=True,
    )


def pay_for_failure(
    draft: Draft, due: DueRoll, outcome: Outcome | None, failure_stress: int | None = None
) -> None:
    """Does what any failed check or save does to a PC and to those nearby. After a success, that is nothing."""
    who = draft[due.who]
    if outcome in PASSES or who.side != "pc":
        return
    gain_stress(draft, who.name, _stress_on_failure(draft, due, failure_stress))
    if outcome == "critical failure":
        owe(draft, due_roll(Roll.PANIC, who.name))
    crew = crew_near(draft, who.name)
    spread = class_of(rules(draft), who.sheet).failed_sanity_stress
    if due.tested == "sanity" and spread:
        stress_nearby(draft, crew, spread, who.name)
    if due.tested in SAVES:
        stress_nearby(draft, [member for member in crew if has_trait(member, "shares stress")], 1, who.name)


def _judge(target: int, cursed: bool, roll: int) -> Outcome:
    is_double = roll % 11 == 0
    if not is_double:
        return "success" if roll < target else "failure"
    if cursed:
        return "critical failure"
    return "critical success" if roll == 0 or roll < target else "critical failure"


def bonus_of(draft: Draft, who: Combatant, skill: str) -> int:
    """What a skill adds. A rank's name, such as expert, may stand for one."""
    if not skill:
        return 0
    if any(condition.trait == "blocked skill" and skill in condition.on for condition in who.conditions):
        return 0
    rank = who.sheet.get(f"skill.{skill}", skill)
    if isinstance(rank, int):
        return rank
    if rank not in rules(draft).ranks:
        raise draft.missing(who.name, f"skill.{skill}")
    return rules(draft).ranks[rank]


def _sum_shown(base: int, skill_bonus: int, due: DueRoll) -> str:
    parts = [str(base)]
    if due.skill:
        parts.append(f"+{skill_bonus} {label(due.skill)}")
    if due.bonus:
        parts.append(f"{due.bonus:+}")
    return " ".join(parts)


def _stress_on_failure(draft: Draft, due: DueRoll, failure_stress: int | None) -> int:
    if Terms.of(due).no_stress or draft[due.who].side != "pc":
        return 0
    return rules(draft).checks.failure_stress if failure_stress is None else failure_stress


def _stakes(draft: Draft, due: DueRoll, stress: int) -> tuple[str, ...]:
    stakes = []
    unsettling = _unsettling_crew(draft, due)
    if unsettling and not due.disadvantage and not is_nearness_known(draft):
        stakes.append(f"Add dis if {listing(unsettling)} is near.")
    if stress:
        stakes.append(f"Failure costs {stress} Stress.")
    return tuple(stakes)


def _unsettling_crew(draft: Draft, due: DueRoll) -> list[str]:
    """Those who put this roll at disadvantage if they are near, as an android does a Fear Save."""
    if due.tested != "fear":
        return []
    crew = crew_near(draft, due.who)
    return [member.name for member in crew if class_of(rules(draft), member.sheet).unsettling]


def _follow_check(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    pay_for_failure(draft, due, outcome)
    if due.dice and (outcome not in PASSES or Terms.of(due).halved):
        terms = Terms(direct=Terms.of(due).direct, halved=outcome in PASSES)
        deal(draft, damage_to(due.who, due.dice, due.cause).but(terms=terms.stored()))


def _against_worst_save(draft: Draft, due: DueRoll) -> DueRoll:
    require_stress(draft, due.who)
    return due.but(tested=min(SAVES, key=lambda save: draft.need(due.who, save)))


def _ask_rest(draft: Draft, due: DueRoll) -> Ask:
    save = ask_check(draft, _against_worst_save(draft, due), rules(draft).checks.rest_failure_stress, "rest")
    return replace(save, title=f"Rest ({save.title})", stakes=("Success sheds the ones digit.", *save.stakes))


def _follow_rest(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if outcome in PASSES:
        ones_digit = total % 10
        gain_stress(draft, due.who, -ones_digit)
    pay_for_failure(draft, _against_worst_save(draft, due), outcome, rules(draft).checks.rest_failure_stress)


PROCEDURES = {
    Roll.CHECK: Procedure(ask_check, _follow_check, OUTCOMES),
    Roll.REST: Procedure(_ask_rest, _follow_rest, OUTCOMES, needs_its_number=True),
}
