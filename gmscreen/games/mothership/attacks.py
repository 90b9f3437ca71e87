"""An attack: a Combat check that spends a shot, and makes damage due if it hits."""

from dataclasses import replace

from gmscreen.core.due_roll import DueRoll
from gmscreen.core.events import SheetChanged
from gmscreen.core.refusal import Refused
from gmscreen.core.state import PASSES, Combatant, Outcome
from gmscreen.core.wording import counted, label, listing
from gmscreen.games.mothership.checks import OUTCOMES, ask_check, bonus_of, pay_for_failure, stat_for
from gmscreen.games.mothership.pack import RANGES, Range, Weapon, rules
from gmscreen.games.mothership.terms import Roll, Terms, due_roll
from gmscreen.games.mothership.weapon_effects import recharge_costs
from gmscreen.games.mothership.weapons import damage_terms, shots_left, skills_for, weapon_of
from gmscreen.play.ask import Ask
from gmscreen.play.damage import blow
from gmscreen.play.due_line import owe
from gmscreen.play.game import Draft, Procedure


def _ask_attack(draft: Draft, due: DueRoll) -> Ask:
    pack = rules(draft)
    who = draft[due.who]
    skill = _skill_added(draft, due)
    weapon = weapon_of(pack, who, due.weapon)
    check = ask_check(draft, due.but(skill=skill))

    stakes = []
    if due.targets and (damage := _damage_on_a_hit(draft, due).dice):
        stakes.append(f"A hit does {damage}.")
    stakes += check.stakes
    if skill and not due.skill:
        stakes.append(f"noskill leaves out {label(skill)}.")
    elif not skill and who.family("skill"):
        stakes.append("No skill is added.")
    costs = check.costs
    shots = shots_left(pack, who, due.weapon) if due.weapon else None
    if weapon.blast and weapon.shots == 1 and who.amount(f"gear.{due.weapon}"):
        in_hand = (shots or 0) if due.weapon in who.family("weapon") else 0
        costs += (_one_thrown(who, due.weapon, in_hand),)
    elif shots is not None:
        costs += (_shot_spent(who, due.weapon, shots),)
        stakes.append(f"Spends 1 of {counted(shots, 'shot')}.")
    costs += recharge_costs(draft, who, due.weapon, weapon)
    if weapon.awkward_at and Terms.of(due).range is None:
        stakes.append(f"Add {listing(weapon.awkward_at)} if it is: that is at disadvantage.")

    return replace(
        check,
        title=f"Combat ({due.weapon})" if due.weapon else "Combat",
        towards="attacks",
        aside=f"beyond its {weapon.range} range" if _out_of_range(weapon, Terms.of(due).range) else "",
        stakes=tuple(stakes),
        costs=costs,
    )


def _skill_added(draft: Draft, attack: DueRoll) -> str:
    """The skill that the GM named, or else the attacker's best of those that go with the weapon."""
    pack = rules(draft)
    who = draft[attack.who]
    if Terms.of(attack).no_skill:
        return ""
    if attack.skill or not pack.rulings.weapons_add_skill:
        return attack.skill
    skills = skills_for(pack, who, attack.weapon)
    return max(skills, key=lambda skill: bonus_of(draft, who, skill), default="")


def _follow_attack(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    pay_for_failure(draft, due, outcome)
    if outcome in PASSES and due.targets:
        owe(draft, _damage_on_a_hit(draft, due))
    _owe_any_save_to_fight(draft, due.who)


def _owe_any_save_to_fight(draft: Draft, name: str) -> None:
    """It is owed once a fight, and never holds up the attack."""
    fear = next((one for one in draft[name].conditions if one.trait == "fears to fight"), None)
    if fear and not draft[name].flag("nerve_tested"):
        draft.change_silently(name, "nerve_tested", True if draft.state.fight else None)
        owe(draft, due_roll(Roll.CHECK, name).but(tested="fear", cause=fear.name, on_failure="is fleeing"))


def _damage_on_a_hit(draft: Draft, attack: DueRoll) -> DueRoll:
    who = draft[attack.who]
    weapon = weapon_of(rules(draft), who, attack.weapon)
    terms = Terms.of(attack)
    if weapon.strength_divisor:
        dice = str(draft.need(who.name, stat_for(who, "strength")) // weapon.strength_divisor)
    elif weapon.long_damage and terms.range in ("long", "extreme"):
        dice = str(weapon.long_damage)
    else:
        dice = str(weapon.damage)
    damage = blow(who.name, attack.targets[0], dice, attack.weapon)
    return damage.but(
        targets=attack.targets, secret=attack.secret, terms=damage_terms(weapon, terms).stored()
    )


def _one_thrown(who: Combatant, weapon: str, in_hand: int) -> SheetChanged:
    """Of several grenades, the spares go first."""
    field = f"gear.{weapon}"
    spares = who.amount(field)
    says = f"{spares - 1 + in_hand} left"
    return SheetChanged(who=who.name, field=field, old=spares, new=spares - 1 or None, says=says)


def _shot_spent(who: Combatant, weapon: str, shots: int) -> SheetChanged:
    if not shots:
        raise Refused(f"{who.name}'s {weapon} is empty. Type reload first, or name another weapon.")
    field = f"shots.{weapon}"
    left = shots - 1
    return SheetChanged(
        who=who.name, field=field, old=who.number(field), new=left, says=f"{counted(left, 'shot')} left"
    )


def _out_of_range(weapon: Weapon, distance: Range | None) -> bool:
    furthest: Range | None = "long" if weapon.long_damage else weapon.range
    if distance is None or furthest is None:
        return False
    return RANGES.index(distance) > RANGES.index(furthest)


PROCEDURES = {Roll.ATTACK: Procedure(_ask_attack, _follow_attack, OUTCOMES, own_words=("noskill",))}
