"""Tests: 2D6 and a skill against the target or against another's total, with Advantage bought by Momentum."""

import re
from dataclasses import replace

from gmscreen.core.dice import Dice, parse_dice
from gmscreen.core.events import Event, Judged, SheetChanged
from gmscreen.core.odds import chance, percent
from gmscreen.core.refusal import Refused
from gmscreen.core.state import PASSES, Combatant, DueRoll, Outcome
from gmscreen.core.wording import label
from gmscreen.games.wanderstar.pack import CHARACTERISTICS, FULL_NAMES, NODES, WanderstarPack, rules
from gmscreen.play.conditions import Tilts, tilts_on
from gmscreen.play.damage import damage_due
from gmscreen.play.draft import Draft
from gmscreen.play.game import Ask, Procedure
from gmscreen.play.hazards import deal
from gmscreen.play.rolls import owe

BOUGHT = ("boon", "adv", "char")
WORDS = ("adv", "dis", "boon", "char", "free", "secret")
OUTCOMES: tuple[Outcome, ...] = ("success", "barely", "failure")
# Words that belong to the one who resists carry this in front.
THEIRS = "vs "
# The GM's own target for one test, as in 10+.
TARGET = r"[0-9]{1,2}\+"


def two_dice(pack: WanderstarPack, tilt: int) -> Dice:
    return parse_dice(str((pack.tests.dice, pack.tests.advantage, pack.tests.disadvantage)[tilt]))


def skill_name(pack: WanderstarPack, skill: str) -> str:
    return pack.skills[skill].label if skill in pack.skills else FULL_NAMES.get(skill) or label(skill)


def modifier(pack: WanderstarPack, who: Combatant, skill: str) -> int:
    rank = who.sheet.get(f"skill.{skill}")
    if rank is None and skill in CHARACTERISTICS:
        return 0
    return rank if isinstance(rank, int) else pack.ranks.get(str(rank), pack.tests.untrained)


def standing_tilts(pack: WanderstarPack, who: Combatant, scopes: tuple[str, ...]) -> Tilts:
    """What tilts a roll unasked: conditions and trauma."""
    tilts = tilts_on(who, scopes)
    for node in NODES:
        if who.flag(node) and set(scopes) & set(pack.nodes[node].hinders):
            tilts = tilts.plus("dis", pack.nodes[node].label)
    return tilts


def buy(draft: Draft, due: DueRoll, tilts: Tilts, characteristic: str, also: int = 0) -> tuple[Tilts, int]:
    """The tilts with what the line asked for, and the Momentum that they and `also` cost."""
    pack, who = rules(draft), draft[due.who]
    tilts = tilts.plus("dis") if "dis" in due.words else tilts
    ways = [way for way in BOUGHT if way in due.words]
    if "boon" in ways and not who.text("boon"):
        raise Refused(f'{who.name} has no Boon. Give one with set and boon="NAME", or use adv.')
    if "char" in ways and who.text(characteristic) != "adv":
        which = (
            f"{who.name}'s {FULL_NAMES[characteristic]} is not Advantaged"
            if characteristic
            else "This test has no characteristic"
        )
        raise Refused(f"{which}. Name an Advantaged one (str, dex, end, int), or use boon or adv.")
    way = min(ways, key=lambda way: getattr(pack.momentum, way), default="")
    price = getattr(pack.momentum, way) if way and "free" not in due.words else 0
    if price and price + also > who.amount("momentum"):
        raise Refused(
            f"That costs {price + also} Momentum, and {who.name} has {who.amount('momentum') or 'none'}. Add free to grant it anyway."
        )
    if way or "free" in due.words:
        source = {"boon": who.text("boon"), "char": FULL_NAMES.get(characteristic, "")}.get(way, "")
        tilts = tilts.plus("adv", ", ".join(filter(None, [source, f"{price} Momentum" if price else "free"])))
    return tilts, price + also


def spent(draft: Draft, who: str, tilts: Tilts, price: int) -> tuple[Event, ...]:
    momentum = draft[who].amount("momentum")
    paid = SheetChanged(who=who, field="momentum", old=momentum, new=momentum - price)
    return (*tilts.used_up, paid) if price else tilts.used_up


def ask_test(draft: Draft, due: DueRoll, also: int = 0, granted: Tilts | None = None) -> Ask:
    pack, who = rules(draft), draft[due.who]
    known = pack.skills.get(due.what)
    usual = due.what if due.what in CHARACTERISTICS else (known and known.characteristic) or ""
    characteristic = next((word for word in due.words if word in CHARACTERISTICS), usual)
    tilts = standing_tilts(pack, who, (due.what, characteristic))
    if who.text(characteristic) == "dis" and pack.rulings.weak_characteristic_tilts:
        tilts = tilts.plus("dis", FULL_NAMES[characteristic])
    if granted:
        tilts = Tilts(tilts.reasons + granted.reasons, tilts.used_up + granted.used_up)
    tilts, price = buy(draft, due, tilts, characteristic, also)
    skill = modifier(pack, who, due.what)
    target = next((int(word[:-1]) for word in due.words if re.fullmatch(TARGET, word)), pack.tests.target)

    def judge(total: int) -> Outcome:
        return "barely" if total == target else "success" if total > target else "failure"

    return Ask(
        title=f"{skill_name(pack, due.what)} {skill:+}" if who.side == "pc" else skill_name(pack, due.what),
        dice=two_dice(pack, tilts.net).plus(skill + due.bonus),
        goal=f"needs {target}+{tilts.suffix}",
        aside=due.source,
        stakes=f"Momentum {who.amount('momentum')} → {who.amount('momentum') - price}." if price else "",
        judge=judge,
        verdict=lambda total: f"{judge(total)}, Effect {total - target:+}",
        costs=spent(draft, who.name, tilts, price),
        open=True,
    )


def _follow_test(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if due.dice and outcome not in PASSES:
        deal(draft, damage_due(due.who, due.who, due.dice, source=due.source))


def _resistance(due: DueRoll, total: int) -> DueRoll:
    words = tuple(
        word.removeprefix(THEIRS) for word in due.words if word.startswith(THEIRS) or word == "secret"
    )
    bonus = sum(int(word) for word in words if word[0] in "+-")
    return DueRoll(
        who=due.targets[0],
        kind="check",
        procedure="resist",
        what=due.skill,
        targets=(due.who,),
        words=words,
        amount=total,
        bonus=bonus,
    )


def _unaimed(ask: Ask) -> Ask:
    return replace(ask, goal=ask.goal.partition("+")[2].strip(" ,"), judge=None, verdict=None)


def _ask_opposed(draft: Draft, due: DueRoll) -> Ask:
    pack = rules(draft)
    ask, theirs = _unaimed(ask_test(draft, due)), ask_test(draft, _resistance(due, 0))
    assert ask.dice and theirs.dice
    lead = Dice(
        (*ask.dice.pools, *(replace(pool, factor=-1) for pool in theirs.dice.pools)),
        ask.dice.modifier - theirs.dice.modifier,
    )
    odds = chance(lead, lambda by: by >= (pack.rulings.opposed_tie == "resister"))
    wins = f"{percent(odds)} to win." if odds is not None else ""
    return replace(ask, aside=f"against {skill_name(pack, due.skill)}", stakes=f"{wins} {ask.stakes}".strip())


def _follow_opposed(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    owe(draft, _resistance(due, total))


def _ask_resist(draft: Draft, due: DueRoll) -> Ask:
    pack = rules(draft)
    needed = due.amount + (pack.rulings.opposed_tie == "actor")
    ask = _unaimed(ask_test(draft, due))
    return replace(
        ask, aside=f"needs {needed}", judge=lambda total: "success" if total >= needed else "failure"
    )


def _follow_resist(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    draft.emit(
        Judged(
            who=due.targets[0],
            outcome="failure" if outcome in PASSES else "success",
            open="secret" not in due.words,
        )
    )
    draft.add(f"{due.who if outcome in PASSES else due.targets[0]} wins")


PROCEDURES = {
    "check": Procedure(ask_test, _follow_test, OUTCOMES),
    "opposed": Procedure(_ask_opposed, _follow_opposed),
    "resist": Procedure(_ask_resist, _follow_resist, ("success", "failure")),
}
