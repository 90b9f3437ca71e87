"""Attacks. Players roll them all: their own to hit, and a foe's to avoid."""

from dataclasses import replace

from gmscreen.core.dice import Dice
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.english import plural, singular
from gmscreen.core.events import SheetChanged
from gmscreen.core.refusal import Refused
from gmscreen.core.state import PASSES, Outcome
from gmscreen.core.wording import label
from gmscreen.games.wanderstar.pack import rules
from gmscreen.games.wanderstar.skills import OUTCOMES, ask_test, best_of
from gmscreen.games.wanderstar.terms import UNARMED, Roll, Terms
from gmscreen.games.wanderstar.trauma import drops_at_once, take_trauma
from gmscreen.games.wanderstar.weapons import Arms, weapon_of
from gmscreen.play import gear
from gmscreen.play.ask import Ask
from gmscreen.play.damage import blow, record_blow
from gmscreen.play.due_line import drop, owe
from gmscreen.play.game import Draft, Procedure
from gmscreen.play.tilts import Tilts, tilts_against, tilts_on

_BLOWS = ("slam", "swipe", "lash", "strike", "sweep", "thrust", "swing")


def usual_skill(draft: Draft, attacker: str, weapon: str) -> str:
    """The skill of an attack that names none."""
    tests = rules(draft).tests
    words = (weapon or draft[attacker].usual_weapon).lower().split()
    # A tail slam is a tail.
    nouns = words[-2:] if words[-1:] and words[-1] in _BLOWS else words[-1:]
    is_at_arms_length = weapon == UNARMED or any(singular(word) in tests.close_weapons for word in nouns)
    if not (is_at_arms_length and tests.unarmed):
        guns = [word for verb in ("shoot", "lob") for word in rules(draft).weapon_verbs.get(verb, ())]
        is_a_gun = " ".join(words) in rules(draft).weapons or any(singular(word) in guns for word in words)
        # A weapon that could be either is used with the better skill.
        stand_ins = tests.also_attack if is_a_gun else (*tests.also_attack, *tests.unarmed[:-1])
        return best_of(rules(draft), draft[attacker], tests.attack, stand_ins)
    return next(
        (skill for skill in tests.unarmed if skill in draft[attacker].family("skill")), tests.unarmed[-1]
    )


def weapon_for(draft: Draft, attacker: str, skill: str) -> str:
    """One who names a skill for close quarters is not firing their gun. For any other skill this is ""."""
    pack, who = rules(draft), draft[attacker]
    guns = pack.weapon_verbs.get("shoot", ())
    others = [weapon for weapon in who.family("weapon") if singular(weapon.split()[-1]) not in guns]
    holds_a_gun = bool(who.usual_weapon) and who.usual_weapon not in others
    return next(iter(others), UNARMED) if holds_a_gun and skill in pack.tests.unarmed[:-1] else ""


def skill_for_a_parry(draft: Draft, name: str) -> str:
    """Their best close skill. The one that dodges is none, even for those who punch with it."""
    tests = rules(draft).tests
    first, *others = [skill for skill in tests.unarmed if skill != tests.avoid] or [tests.avoid]
    return best_of(rules(draft), draft[name], first, others)


def use_up_if_thrown(draft: Draft, attacker: str, weapon: str) -> None:
    """A grenade or the like comes out of their gear. Of one that is only a weapon on the sheet, no count is kept."""
    explosives = rules(draft).weapon_verbs.get("lob", ())
    count = gear.carried(draft[attacker]).get(weapon, 0)
    if count and singular(weapon.split()[-1]) in explosives:
        gear.spend(draft, attacker, weapon)
        left = gear.holdings(draft.game, draft[attacker]).get(weapon, 0)
        draft.tell(f"{attacker}'s {plural(weapon)}: {left} left", attacker)


def can_react(draft: Draft, who: str) -> bool:
    return draft[who].status == "ok" and _reaction_price(draft, who) <= draft[who].amount("momentum")


def land_unopposed(draft: Draft, dodge: DueRoll) -> None:
    """The attack lands on someone who cannot dodge it."""
    attacker = dodge.targets[0]
    status = draft[dodge.who].status
    reason = "has no Momentum for another reaction" if status == "ok" else f"is {status}"
    draft.tell(f"{dodge.who} {reason}, so {attacker}'s attack lands", dodge.who)
    _land(draft, attacker, dodge.who, dodge)


def land_as_said(draft: Draft, dodge: DueRoll) -> None:
    """The GM says that the attack hits, so there is no dodge."""
    _land(draft, dodge.targets[0], dodge.who, dodge)


def let_it_land(draft: Draft, dodge: DueRoll) -> None:
    """The attack lands on someone who chooses not to dodge it, and so spends no reaction."""
    attacker = dodge.targets[0]
    drop(draft, [dodge], "skipped")
    draft.tell(f"{dodge.who} does not dodge, so {attacker}'s attack lands", dodge.who)
    _land(draft, attacker, dodge.who, dodge)


def _land(draft: Draft, attacker: str, target: str, test: DueRoll) -> None:
    """Drops a mook, and for anyone else makes damage due. `test` is the attack that hit, or the dodge that failed."""
    pack = rules(draft)
    weapon = test.weapon or draft[attacker].usual_weapon
    if drops_at_once(pack, draft[target]):
        record_blow(draft, target, blow(attacker, target, "", weapon).but(secret=test.secret))
        take_trauma(draft, target, 1, Terms())
        return
    if weapon == UNARMED and draft[attacker].text("damage"):
        weapon = ""
    dice = weapon_of(pack, draft[attacker], weapon).dice
    said = Terms.of(test)
    trauma = Terms(mental=said.mental, lasting=said.lasting)
    owe(draft, blow(attacker, target, dice, weapon).but(secret=test.secret, terms=trauma.stored()))


def _reaction_price(draft: Draft, who: str) -> int:
    momentum = rules(draft).momentum
    return 0 if draft[who].amount("reactions") < momentum.free_reactions else momentum.reaction


def _ask_attack(draft: Draft, due: DueRoll) -> Ask:
    pack = rules(draft)
    terms = Terms.of(due)
    name = due.weapon or draft[due.who].usual_weapon
    weapon = weapon_of(pack, draft[due.who], name)
    granted = tilts_against(draft[due.targets[0]])
    if not weapon.reaches(terms.range) and pack.rulings.beyond_its_band == "dis":
        granted = granted.plus("dis", f"beyond its {weapon.band} range")
    within = pack.rulings.spread_within
    can_spread = weapon.spread and Arms(band=within).reaches(terms.range)
    if terms.by_spread and not can_spread:
        raise Refused(
            f"Spread helps only at {within} range."
            if weapon.spread
            else f"{label(name or 'that attack')} has no Spread."
        )
    if can_spread and terms.range and due.advantage:
        due = due.but(advantage=False, terms=terms.but(by_spread=True).stored())
    test = ask_test(draft, due, granted=granted)
    stakes = test.stakes
    if can_spread and not (terms.by_spread or Terms.of(due).by_spread or due.advantage):
        stakes = (f"At {within} range, Spread offers adv for {pack.momentum.adv} Momentum.", *stakes)
    if drops_at_once(rules(draft), draft[due.targets[0]]):
        stakes = ("A hit drops the mook.", *stakes)
    return replace(test, towards="attacks", stakes=stakes)


def _follow_attack(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if outcome in PASSES:
        _land(draft, due.who, due.targets[0], due)


def _attackers_tilts_reversed(draft: Draft, dodge: DueRoll) -> Tilts:
    """A foe never rolls to hit, so what would tilt their attack tilts the dodge the other way."""
    pack = rules(draft)
    rival = Terms.of(dodge).rival
    theirs = Tilts()
    if pack.rulings.attacker_tilts_dodge:
        theirs = tilts_on(draft[dodge.targets[0]], (pack.tests.attack,))
    net = theirs.plus_typed(rival.advantage, rival.disadvantage).net
    reversed_tilts = Tilts(used_up=theirs.used_up)
    if net:
        return reversed_tilts.plus("dis" if net > 0 else "adv", "from the attack")
    return reversed_tilts


def _ask_dodge(draft: Draft, due: DueRoll) -> Ask:
    if not can_react(draft, due.who):
        return Ask("No reaction left, so the attack lands", Dice(), moot=True)
    who = draft[due.who]
    price = _reaction_price(draft, who.name)
    test = ask_test(draft, due, price, _attackers_tilts_reversed(draft, due))
    reaction_taken = SheetChanged(
        who=who.name, field="reactions", old=who.number("reactions"), new=who.amount("reactions") + 1, says=""
    )
    is_a_parry = due.tested != rules(draft).tests.avoid and due.tested in rules(draft).tests.unarmed
    reaction = "Another reaction this round." if price else "A free reaction."
    return replace(
        test,
        towards="parries" if is_a_parry else "dodges",
        stakes=(reaction, *test.stakes),
        costs=(*test.costs, reaction_taken),
    )


def _follow_dodge(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if outcome is None:
        land_unopposed(draft, due)
    elif outcome not in PASSES:
        _land(draft, due.targets[0], due.who, due)


PROCEDURES = {
    Roll.ATTACK: Procedure(_ask_attack, _follow_attack, OUTCOMES),
    Roll.DODGE: Procedure(_ask_dodge, _follow_dodge, OUTCOMES),
}
