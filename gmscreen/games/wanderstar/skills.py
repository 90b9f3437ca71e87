"""Tests: 2D6 and a skill against the target."""

from collections.abc import Sequence
from dataclasses import replace

from gmscreen.core.dice import Dice, parse_dice
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.names import exact
from gmscreen.core.state import PASSES, Combatant, Outcome
from gmscreen.core.wording import label
from gmscreen.games.wanderstar.boons_and_momentum import buy
from gmscreen.games.wanderstar.pack import CHARACTERISTICS, FULL_NAMES, NODES, WanderstarPack, rules
from gmscreen.games.wanderstar.terms import Roll, Terms
from gmscreen.play.ask import Ask
from gmscreen.play.damage import damage_to, deal
from gmscreen.play.game import Draft, Procedure
from gmscreen.play.tilts import Tilts, tilts_on

OUTCOMES: tuple[Outcome, ...] = ("success", "barely", "failure")


def dice_for(pack: WanderstarPack, tilts: Tilts) -> Dice:
    """The dice of a test, before its modifiers."""
    by_tilt = {1: pack.tests.advantage, 0: pack.tests.dice, -1: pack.tests.disadvantage}
    return parse_dice(str(by_tilt[tilts.net]))


def skill_name(pack: WanderstarPack, skill: str) -> str:
    if skill in pack.skills:
        return pack.skills[skill].label
    return FULL_NAMES.get(skill) or label(skill)


def modifier(pack: WanderstarPack, who: Combatant, skill: str) -> int:
    """What a skill adds to a test. A bare characteristic adds nothing, and a skill that the sheet lacks is Untrained."""
    rank = who.sheet.get(f"skill.{skill}")
    if isinstance(rank, int):
        return rank
    if rank is None and skill in CHARACTERISTICS:
        return 0
    return pack.ranks.get(str(rank), pack.tests.untrained)


def best_of(pack: WanderstarPack, who: Combatant, usual: str, others: Sequence[str]) -> str:
    """The usual skill, unless the sheet has one of the others at a higher rank."""
    theirs = [found for other in others if (found := exact(other, who.family("skill")))]
    return max([usual, *theirs], key=lambda skill: modifier(pack, who, skill))


def standing_tilts(pack: WanderstarPack, who: Combatant, scopes: tuple[str, ...]) -> Tilts:
    """What tilts a roll unasked: conditions and trauma."""
    tilts = tilts_on(who, scopes)
    for node in NODES:
        rule = pack.nodes[node]
        if who.flag(node) and any(scope in rule.hinders for scope in scopes):
            tilts = tilts.plus("dis", rule.label)
    return tilts


def ask_total(draft: Draft, due: DueRoll) -> Ask:
    """A test that has no target of its own, since another's total decides it."""
    ask, _ = _ask_dice(draft, due, reaction_price=0, granted=Tilts())
    return ask


def ask_test(draft: Draft, due: DueRoll, reaction_price: int = 0, granted: Tilts | None = None) -> Ask:
    """A test against the target. It may cost Momentum as a reaction, and have tilts `granted` for nothing."""
    ask, tilts = _ask_dice(draft, due, reaction_price, granted or Tilts())
    own_target = Terms.of(due).target
    target = rules(draft).tests.target if own_target is None else own_target

    def judge(total: int) -> Outcome:
        if total == target:
            return "barely"
        return "success" if total > target else "failure"

    return replace(
        ask,
        goal=f"needs {target}+{tilts.suffix}",
        bare_goal=f"needs {target}+",
        judge=judge,
        verdict=lambda total: f"{judge(total)}, Effect {total - target:+}",
    )


def _ask_dice(draft: Draft, due: DueRoll, reaction_price: int, granted: Tilts) -> tuple[Ask, Tilts]:
    pack = rules(draft)
    who = draft[due.who]
    characteristic = Terms.of(due).characteristic or _usual_characteristic(pack, due.tested)
    tilts = standing_tilts(pack, who, (due.tested, characteristic))
    if who.text(characteristic) == "dis" and pack.rulings.weak_characteristic_tilts:
        tilts = tilts.plus("dis", FULL_NAMES[characteristic])
    purchase = buy(draft, due, tilts.joined(granted), characteristic, reaction_price)
    skill = modifier(pack, who, due.tested)
    name = skill_name(pack, due.tested)
    momentum = who.amount("momentum")
    ask = Ask(
        # A foe's modifier is kept out of the title, which the players may see.
        title=f"{name} {skill:+}" if who.side == "pc" else name,
        dice=dice_for(pack, purchase.tilts).plus(skill + due.bonus),
        goal=purchase.tilts.phrase,
        bare_goal="",
        aside=due.cause,
        stakes=(f"Momentum {momentum} → {momentum - purchase.price}.",) if purchase.price else (),
        costs=purchase.costs,
        open=True,
    )
    return ask, purchase.tilts


def _usual_characteristic(pack: WanderstarPack, tested: str) -> str:
    if tested in CHARACTERISTICS:
        return tested
    if tested in pack.skills:
        return pack.skills[tested].characteristic or ""
    return ""


def _follow_test(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if due.dice and outcome not in PASSES:
        terms = Terms(direct=Terms.of(due).direct)
        deal(draft, damage_to(due.who, due.dice, due.cause).but(terms=terms.stored()))


PROCEDURES = {Roll.CHECK: Procedure(ask_test, _follow_test, OUTCOMES)}
