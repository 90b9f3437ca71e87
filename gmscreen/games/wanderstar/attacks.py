"""Attacks. Players roll them all: their own to hit, and a foe's to avoid."""

from dataclasses import replace

from gmscreen.core.dice import Dice
from gmscreen.core.events import SheetChanged
from gmscreen.core.state import PASSES, DueRoll, Outcome
from gmscreen.games.wanderstar.pack import rules
from gmscreen.games.wanderstar.skills import OUTCOMES, THEIRS, ask_test
from gmscreen.games.wanderstar.trauma import drops_at_once, take_trauma
from gmscreen.play.conditions import Tilts, tilts_on
from gmscreen.play.damage import damage_due
from gmscreen.play.draft import Draft
from gmscreen.play.game import Ask, Procedure
from gmscreen.play.rolls import owe


def land(draft: Draft, attacker: str, target: str, due: DueRoll) -> None:
    if drops_at_once(rules(draft), draft[target]):
        take_trauma(draft, target, 1, ())
        return
    who = draft[attacker]
    weapon = due.weapon or ("" if who.text("damage") else next(iter(who.family("weapon")), ""))
    dice = who.text(f"weapon.{weapon}") or str(rules(draft).weapons.get(weapon, ""))
    words = tuple(word for word in due.words if word in ("mental", "lasting", "secret"))
    owe(draft, damage_due(attacker, target, dice, words).but(weapon=weapon))


def reaction_price(draft: Draft, who: str) -> int:
    momentum = rules(draft).momentum
    return 0 if draft[who].amount("reactions") < momentum.free_reactions else momentum.reaction


def can_react(draft: Draft, who: str) -> bool:
    return draft[who].status == "ok" and reaction_price(draft, who) <= draft[who].amount("momentum")


def land_unopposed(draft: Draft, due: DueRoll) -> None:
    reason = (
        "has no Momentum for another reaction"
        if draft[due.who].status == "ok"
        else f"is {draft[due.who].status}"
    )
    draft.tell(f"{due.who} {reason}, so {due.targets[0]}'s attack lands", due.who)
    land(draft, due.targets[0], due.who, due)


def _ask_attack(draft: Draft, due: DueRoll) -> Ask:
    ask = ask_test(draft, due)
    drops = "A hit drops the mook. " if drops_at_once(rules(draft), draft[due.targets[0]]) else ""
    return replace(ask, towards="attacks", stakes=(drops + ask.stakes).strip())


def _follow_attack(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if outcome in PASSES:
        land(draft, due.who, due.targets[0], due)


def _turned_round(draft: Draft, due: DueRoll) -> Tilts:
    """A foe never rolls to hit, so what would tilt their attack tilts the dodge the other way."""
    pack = rules(draft)
    typed = [word.removeprefix(THEIRS) for word in due.words if word.startswith(THEIRS)]
    theirs = (
        tilts_on(draft[due.targets[0]], (pack.tests.attack,))
        if pack.rulings.attacker_tilts_dodge
        else Tilts()
    )
    net = theirs.asked(typed).net
    return Tilts((("dis" if net > 0 else "adv", "from the attack"),) if net else (), theirs.used_up)


def _ask_dodge(draft: Draft, due: DueRoll) -> Ask:
    if not can_react(draft, due.who):
        return Ask("No reaction left, so the attack lands", Dice(), moot=True)
    price, taken = reaction_price(draft, due.who), draft[due.who].number("reactions")
    ask = ask_test(draft, due, price, _turned_round(draft, due))
    counted = SheetChanged(who=due.who, field="reactions", old=taken, new=(taken or 0) + 1, says="")
    stakes = f"{'Another reaction this round.' if price else 'A free reaction.'} {ask.stakes}".strip()
    return replace(ask, towards="dodges", stakes=stakes, costs=(*ask.costs, counted))


def _follow_dodge(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if outcome is None:
        land_unopposed(draft, due)
    elif outcome not in PASSES:
        land(draft, due.targets[0], due.who, due)


PROCEDURES = {
    "attack": Procedure(_ask_attack, _follow_attack, OUTCOMES),
    "dodge": Procedure(_ask_dodge, _follow_dodge, OUTCOMES),
}
