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
from gmscreen.play.draft import Table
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


def harm(table: Table, name: str, amount: int, due: DueRoll) -> None:
    pack, source = rules(table), f" from {due.source}" if due.source else ""
    if "wounds" in due.words:
        table.need(name, "max_wounds")
        table.tell(f"{name} is wounded outright{source}", name)
        for _ in range(amount):
            if not _wound(table, name, due.words):
                break
        return
    soaked = soak(pack, table[name], amount, due.words)
    table.tell(f"{name} takes {amount}{source}{soaked.working}", name, routine=True)
    if "cover_ap" in soaked.destroyed:
        table.change(name, "cover_ap", 0, "Cover destroyed")
    if "ap" in soaked.destroyed:
        table.change(name, "broken_ap", table[name].amount("ap"), "")
        table.change(name, "ap", 0, "Armor destroyed")
        for field in () if pack.rulings.broken_suit_still_seals else ("shielded", "air"):
            table.change(name, field, None)
    if soaked.through and table[name].status != "dead":
        _hurt(table, name, soaked.through, due.words)


def danger(table: Table, name: str, dice: Dice, due: DueRoll) -> str:
    who = table[name]
    if (health := who.number("health")) is None or "wounds" in due.words:
        return ""
    odds = chance(
        dice, lambda total: soak(rules(table), who, max(0, total), due.words).through >= max(1, health)
    )
    return "" if odds is None else f"{percent(odds)} to Wound"


def _hurt(table: Table, name: str, amount: int, words: tuple[str, ...]) -> None:
    who = table[name]
    if who.flag("mook"):
        table.set_status(name, "down")
        return
    # A class gives a PC Wounds, which does not mean that they have no Health.
    if (
        "health" not in who.sheet
        and "max_wounds" in who.sheet
        and not (who.side == "pc" and "class" in who.sheet)
    ):
        _wound(table, name, words)
        return
    while amount:
        health = table.need(name, "health")
        table.change(name, "health", max(0, health - amount))
        if amount < health or not _wound(table, name, words):
            return
        table.change(
            name, "health", table.need(name, "max_health"), f"Health back to {table[name].text('max_health')}"
        )
        amount = amount - health if rules(table).rulings.damage_carries_over else 0


def _wound(table: Table, name: str, words: tuple[str, ...]) -> bool:
    """Take one Wound. Gives whether there are more to take."""
    most, before = table.need(name, "max_wounds"), table[name].amount("wounds")
    taken = min(most, before + 1)
    table.change(name, "wounds", taken, "")
    if taken > before:
        table.add(f"WOUND {taken} of {most}", moment="wound")
    dies = taken >= most and table[name].side == "foe" and not rules(table).rulings.foes_roll_death_saves
    if taken > before and not dies:
        kinds = tuple(kind for kind in WOUND_TYPES if any(word.rstrip("+-") == kind for word in words))
        tilts = tuple(
            tilt for tilt, sign in (("adv", "+"), ("dis", "-")) if any(word.endswith(sign) for word in words)
        )
        owe(table, DueRoll(who=name, kind="wound", procedure="wound", words=kinds + tilts))
    if taken >= most:
        at_deaths_door(table, name)
    return taken < most


def _ask_damage(table: Table, due: DueRoll) -> Ask:
    if due.who in due.targets:
        return ask_damage(table, due, tilt_of(due.words))
    tilts = tilts_for(rules(table), table[due.who], ("damage",), "damage", due.words)
    ask = ask_damage(table, _armed(table, due), tilts.net)
    return replace(ask, goal=tilts.suffix.strip(), costs=tilts.used_up)


def _follow_damage(table: Table, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    follow_damage(table, _armed(table, due), total, outcome)


def _armed(table: Table, due: DueRoll) -> DueRoll:
    """A hit that had no dice takes the striker's own damage, which may have been given since."""
    if due.dice:
        return due
    own = weapon_of(rules(table), table[due.who], "")
    return due.but(dice=str(own.damage), words=due.words or damage_words(own))


def _ask_heal(table: Table, due: DueRoll) -> Ask:
    table.need(due.who, "health")
    return Ask("Healing", parse_dice(due.dice), open=True)


def _follow_heal(table: Table, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    who = table[due.who]
    table.change(who.name, "health", min(who.amount("max_health"), who.amount("health") + max(0, total)))
    if who.status != "ok":
        table.tell(f"{who.name} is still {who.status}: revive gets them up", who.name)
    elif who.amount("health") == who.amount("max_health"):
        table.tell(f"{who.name} is at full Health", who.name)


PROCEDURES = {"damage": Procedure(_ask_damage, _follow_damage), "heal": Procedure(_ask_heal, _follow_heal)}
