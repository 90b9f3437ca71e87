"""What some weapons do besides damage: a save against a condition, a blast, and a recharge."""

from dataclasses import replace

from gmscreen.core.due_roll import DueRoll
from gmscreen.core.events import ConditionGained, Event
from gmscreen.core.refusal import Refused
from gmscreen.core.state import PASSES, Combatant, Condition, Outcome, State
from gmscreen.games.mothership.checks import OUTCOMES, ask_check, pay_for_failure
from gmscreen.games.mothership.pack import Weapon, WeaponEffect, rules
from gmscreen.games.mothership.riders import owe_any_rider
from gmscreen.games.mothership.terms import Roll, due_roll
from gmscreen.games.mothership.weapons import weapon_of
from gmscreen.play import conditions, places
from gmscreen.play.ask import Ask
from gmscreen.play.damage import damage_to
from gmscreen.play.doses import to_round_end
from gmscreen.play.due_line import owe
from gmscreen.play.game import Draft, Procedure
from gmscreen.play.throwing import roll_for_effect

RECHARGING = "Recharging"
# The trait of a hold that came from a weapon, and hurts to get out of. One that the GM gives does not.
_BARBED = "barbed"


def after_a_hit(draft: Draft, damage: DueRoll, total: int, before: State) -> None:
    """Makes due what follows from a weapon's damage, which was dealt to the state from `before`."""
    striker = draft.state.find(damage.who)
    if striker and striker.name not in damage.targets:
        owe_any_rider(draft, striker, damage)
    if striker is None or not damage.weapon:
        return
    weapon = weapon_of(rules(draft), striker, damage.weapon)
    targets = [who for name in damage.targets if (who := draft.state.find(name))]
    for target in targets:
        if (
            weapon.effect
            and target.status == "ok"
            and _takes_hold(weapon.effect, before[target.name], target)
        ):
            save = due_roll(Roll.WEAPON_EFFECT, target.name).but(
                tested=weapon.effect.save, weapon=damage.weapon
            )
            tilt = weapon.effect.tilt
            owe(draft, save.but(advantage=tilt == "adv", disadvantage=tilt == "dis", secret=damage.secret))
    # To name several targets is to say who is in the blast.
    if weapon.blast and len(targets) == 1:
        for other in places.those_in(draft.state, targets[0].place):
            if other.status != "dead" and other.name not in (striker.name, targets[0].name):
                caught = damage_to(other.name, str(total), cause=damage.weapon)
                owe(draft, caught.but(near=targets[0].name, terms=damage.terms))


def recharge_costs(draft: Draft, who: Combatant, name: str, weapon: Weapon) -> tuple[Event, ...]:
    """What firing does to a weapon that must recharge. Out of a fight, nobody counts the seconds."""
    if not weapon.recharge or draft.state.fight is None:
        return ()
    if conditions.held(who, RECHARGING):
        raise Refused(f"{who.name}'s {name} is still recharging. Name another weapon, or untag {RECHARGING}.")
    pack = rules(draft)
    seconds = to_round_end(draft.state, pack) + weapon.recharge * pack.round_seconds
    return (ConditionGained(who=who.name, condition=Condition(name=RECHARGING, seconds=seconds)),)


def escape_roll(draft: Draft, name: str) -> DueRoll:
    """The roll by which someone gets free of what holds them. A harpoon comes out at once, and does damage."""
    for effect in [weapon.effect for weapon in rules(draft).weapons.values() if weapon.effect]:
        held = conditions.held(draft[name], effect.condition)
        if held and effect.escape_damage and held.trait == _BARBED:
            _end(draft, name, effect.condition)
            return damage_to(name, str(effect.escape_damage), cause="pulling free")
        if held and (effect.escape_check or effect.escape_damage):
            tested = effect.escape_check or "strength"
            return due_roll(Roll.ESCAPE, name).but(tested=tested, cause=effect.condition)
    for condition in draft[name].conditions:
        if condition.name.lower() in conditions.HOLDS:
            return due_roll(Roll.ESCAPE, name).but(tested="strength", cause=condition.name)
    raise Refused(f"Nothing holds {name}. For any other condition, type untag.")


def _takes_hold(effect: WeaponEffect, before: Combatant, after: Combatant) -> bool:
    is_hurt = any(before.sheet.get(field) != after.sheet.get(field) for field in ("health", "wounds"))
    return is_hurt or not effect.only_if_hurt


def _end(draft: Draft, who: str, name: str) -> None:
    held = conditions.held(draft[who], name)
    conditions.end_where(draft, lambda condition: condition == held, ran_out=False, among=[who])


def _effect_of(draft: Draft, due: DueRoll) -> WeaponEffect:
    effect = weapon_of(rules(draft), draft[due.who], due.weapon).effect
    if effect is None:
        raise Refused(f"In these rules the {due.weapon} has no effect. Type skip.")
    return effect


def _ask_effect(draft: Draft, due: DueRoll) -> Ask:
    save = ask_check(draft, due)
    return replace(
        save, aside=due.weapon, stakes=(f"Failure is {_effect_of(draft, due).condition}.", *save.stakes)
    )


def _follow_effect(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if outcome not in PASSES:
        effect = _effect_of(draft, due)
        condition = conditions.known_condition(draft, effect.condition)
        if effect.escape_damage:
            condition = condition.but(trait=_BARBED)
        if effect.rounds:
            condition = condition.but(turns=max(1, roll_for_effect(draft, due.who, "Rounds", effect.rounds)))
        conditions.gain(draft, due.who, condition)
    pay_for_failure(draft, due, outcome)


def _follow_escape(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if outcome in PASSES:
        _end(draft, due.who, due.cause)
    pay_for_failure(draft, due, outcome)


PROCEDURES = {
    Roll.WEAPON_EFFECT: Procedure(_ask_effect, _follow_effect, OUTCOMES),
    Roll.ESCAPE: Procedure(ask_check, _follow_escape, OUTCOMES),
}
