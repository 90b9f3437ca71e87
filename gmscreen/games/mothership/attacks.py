"""An attack: a Combat check that spends a shot, and makes damage due if it hits."""

from dataclasses import replace

from gmscreen.core.events import SheetChanged
from gmscreen.core.refusal import Refused
from gmscreen.core.state import PASSES, DueRoll, Outcome
from gmscreen.core.wording import counted
from gmscreen.games.mothership.checks import OUTCOMES, ask_check, pay_for, stat_for
from gmscreen.games.mothership.pack import RANGES, rules
from gmscreen.games.mothership.weapons import damage_words, shots_left, weapon_of
from gmscreen.play.damage import damage_due
from gmscreen.play.draft import Draft
from gmscreen.play.game import Ask, Procedure
from gmscreen.play.rolls import owe


def _damage(draft: Draft, due: DueRoll) -> DueRoll:
    weapon = weapon_of(rules(draft), draft[due.who], due.weapon)
    dice = str(
        weapon.long_damage if weapon.long_damage and {"long", "extreme"} & set(due.words) else weapon.damage
    )
    if weapon.strength_divisor:
        dice = str(draft.need(due.who, stat_for(draft[due.who], "strength")) // weapon.strength_divisor)
    return damage_due(due.who, due.targets[0], dice, damage_words(weapon, due.words)).but(weapon=due.weapon)


def _ask_attack(draft: Draft, due: DueRoll) -> Ask:
    pack, who = rules(draft), draft[due.who]
    ask, damage = ask_check(draft, due), _damage(draft, due)
    stakes = [f"A hit does {damage.dice}." if damage.dice else "", ask.stakes]
    stakes += ["No skill is named."] * bool(who.family("skill") and not due.skill)
    costs = ask.costs
    if (shots := shots_left(pack, who, due.weapon) if due.weapon else None) is not None:
        if not shots:
            raise Refused(f"{who.name}'s {due.weapon} is empty. Type reload first, or name another weapon.")
        field, left = f"shots.{due.weapon}", f"{counted(shots - 1, 'shot')} left"
        costs += (SheetChanged(who=who.name, field=field, old=who.number(field), new=shots - 1, says=left),)
        stakes.append(f"Spends 1 of {counted(shots, 'shot')}.")
    reach = weapon_of(pack, who, due.weapon)
    furthest = RANGES.index("long" if reach.long_damage else reach.range or "extreme")
    beyond = any(RANGES.index(word) > furthest for word in due.words if word in RANGES)
    return replace(
        ask,
        title=f"Combat ({due.weapon})" if due.weapon else "Combat",
        towards="attacks",
        aside=f"beyond its {reach.range} range" if beyond else "",
        stakes=" ".join(filter(None, stakes)),
        costs=costs,
    )


def _follow_attack(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    pay_for(draft, due, outcome)
    if outcome in PASSES:
        owe(draft, _damage(draft, due))


PROCEDURES = {"attack": Procedure(_ask_attack, _follow_attack, OUTCOMES)}
