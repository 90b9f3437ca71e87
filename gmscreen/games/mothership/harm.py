"""Damage: through DR, cover and armor, to Health and Wounds. And healing."""

from dataclasses import dataclass, replace

from gmscreen.core.dice import Dice, parse_dice
from gmscreen.core.odds import chance, percent
from gmscreen.core.state import Combatant, DueRoll, Outcome
from gmscreen.games.mothership.checks import tilts_for
from gmscreen.games.mothership.effects import at_deaths_door
from gmscreen.games.mothership.pack import WOUND_TYPES, MothershipPack, rules
from gmscreen.games.mothership.weapons import damage_words, weapon_of
from gmscreen.play.conditions import tilt_of
from gmscreen.play.damage import ask_damage, follow_damage
from gmscreen.play.draft import Draft
from gmscreen.play.game import Ask, Procedure
from gmscreen.play.rolls import owe


@dataclass(frozen=True)
class Soaked:
    """What gets through, the working, and the fields whose AP is destroyed."""

    through: int
    working: str = ""
    destroyed: tuple[str, ...] = ()


def soak(pack: MothershipPack, who: Combatant, amount: int, words: tuple[str, ...]) -> Soaked:
    working = ""
    if "half" in words:
        amount = (amount + (pack.rulings.halves_round == "up")) // 2
        working = f", halved to {amount}"
    if "direct" in words:
        return Soaked(amount, f"{working}, past armor")
    destroyed: tuple[str, ...] = ()
    cover = pack.cover.get(who.text("cover"))
    if reduction := who.amount("dr") + (cover.dr if cover else 0):
        amount = max(0, amount - reduction)
        working += f", less DR {reduction} = {amount}"
    layers = [("cover_ap", "cover AP", pack.rulings.anti_armor_breaks_cover), ("ap", "AP", True)]
    for field, name, pierced in layers if pack.rulings.first_to_stop_damage == "cover" else reversed(layers):
        if not (points := who.amount(field)) or not amount:
            continue
        if "aa" in words and pierced:
            working += f", through {name} {points}"
        elif amount < points:
            return Soaked(0, f"{working}, stopped by {name} {points}", destroyed)
        else:
            amount -= points
            working += f", less {name} {points} = {amount}"
        destroyed += (field,)
    return Soaked(amount, working, destroyed)


def harm(draft: Draft, name: str, amount: int, due: DueRoll) -> None:
    pack, source = rules(draft), f" from {due.source}" if due.source else ""
    if "wounds" in due.words:
        draft.need(name, "max_wounds")
        draft.tell(f"{name} is wounded outright{source}", name)
        for _ in range(amount):
            if not _wound(draft, name, due.words):
                break
        return
    soaked = soak(pack, draft[name], amount, due.words)
    draft.tell(f"{name} takes {amount}{source}{soaked.working}", name, routine=True)
    if "cover_ap" in soaked.destroyed:
        draft.change(name, "cover_ap", 0, "Cover destroyed")
    if "ap" in soaked.destroyed:
        draft.change(name, "broken_ap", draft[name].amount("ap"), "")
        draft.change(name, "ap", 0, "Armor destroyed")
        for field in () if pack.rulings.broken_suit_still_seals else ("shielded", "air"):
            draft.change(name, field, None)
    if soaked.through and draft[name].status != "dead":
        _hurt(draft, name, soaked.through, due.words)


def danger(draft: Draft, name: str, dice: Dice, due: DueRoll) -> str:
    who = draft[name]
    if (health := who.number("health")) is None or "wounds" in due.words:
        return ""
    odds = chance(
        dice, lambda total: soak(rules(draft), who, max(0, total), due.words).through >= max(1, health)
    )
    return "" if odds is None else f"{percent(odds)} to Wound"


def _hurt(draft: Draft, name: str, amount: int, words: tuple[str, ...]) -> None:
    who = draft[name]
    if who.flag("mook"):
        draft.set_status(name, "down")
        return
    # A class gives a PC Wounds, which does not mean that they have no Health.
    if (
        "health" not in who.sheet
        and "max_wounds" in who.sheet
        and not (who.side == "pc" and "class" in who.sheet)
    ):
        _wound(draft, name, words)
        return
    while amount:
        health = draft.need(name, "health")
        draft.change(name, "health", max(0, health - amount))
        if amount < health or not _wound(draft, name, words):
            return
        draft.change(
            name, "health", draft.need(name, "max_health"), f"Health back to {draft[name].text('max_health')}"
        )
        amount = amount - health if rules(draft).rulings.damage_carries_over else 0


def _wound(draft: Draft, name: str, words: tuple[str, ...]) -> bool:
    """Take one Wound. Gives whether there are more to take."""
    most, before = draft.need(name, "max_wounds"), draft[name].amount("wounds")
    taken = min(most, before + 1)
    draft.change(name, "wounds", taken, "")
    if taken > before:
        draft.add(f"WOUND {taken} of {most}", moment="wound")
    dies = taken >= most and draft[name].side == "foe" and not rules(draft).rulings.foes_roll_death_saves
    if taken > before and not dies:
        kinds = tuple(kind for kind in WOUND_TYPES if any(word.rstrip("+-") == kind for word in words))
        tilts = tuple(
            tilt for tilt, sign in (("adv", "+"), ("dis", "-")) if any(word.endswith(sign) for word in words)
        )
        owe(draft, DueRoll(who=name, kind="wound", procedure="wound", words=kinds + tilts))
    if taken >= most:
        at_deaths_door(draft, name)
    return taken < most


def _ask_damage(draft: Draft, due: DueRoll) -> Ask:
    if due.who in due.targets:
        return ask_damage(draft, due, tilt_of(due.words))
    tilts = tilts_for(rules(draft), draft[due.who], ("damage",), "damage", due.words)
    ask = ask_damage(draft, _armed(draft, due), tilts.net)
    return replace(ask, goal=tilts.suffix.strip(), costs=tilts.used_up)


def _follow_damage(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    follow_damage(draft, _armed(draft, due), total, outcome)


def _armed(draft: Draft, due: DueRoll) -> DueRoll:
    """A hit that had no dice takes the striker's own damage, which may have been given since."""
    if due.dice:
        return due
    own = weapon_of(rules(draft), draft[due.who], "")
    return due.but(dice=str(own.damage), words=due.words or damage_words(own))


def _ask_heal(draft: Draft, due: DueRoll) -> Ask:
    draft.need(due.who, "health")
    return Ask("Healing", parse_dice(due.dice), open=True)


def _follow_heal(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    who = draft[due.who]
    draft.change(who.name, "health", min(who.amount("max_health"), who.amount("health") + max(0, total)))
    if who.status != "ok":
        draft.tell(f"{who.name} is still {who.status}: revive gets them up", who.name)
    elif who.amount("health") == who.amount("max_health"):
        draft.tell(f"{who.name} is at full Health", who.name)


PROCEDURES = {"damage": Procedure(_ask_damage, _follow_damage), "heal": Procedure(_ask_heal, _follow_heal)}
