"""Damage, which goes through DR, cover and armor to Health and Wounds; and healing."""

from dataclasses import replace
from typing import NamedTuple

from gmscreen.core.dice import Dice, parse_dice
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.english import plural
from gmscreen.core.odds import chance, percent
from gmscreen.core.state import Combatant, Outcome
from gmscreen.games.mothership.checks import tilts_for
from gmscreen.games.mothership.effects import at_deaths_door, dies_without_a_save
from gmscreen.games.mothership.pack import WOUND_TYPES, MothershipPack, rules
from gmscreen.games.mothership.suits import destroy_armor
from gmscreen.games.mothership.terms import DAMAGE_WORDS, Roll, Terms, due_roll
from gmscreen.games.mothership.weapon_effects import after_a_hit
from gmscreen.games.mothership.weapons import damage_terms, kind_of, weapon_of
from gmscreen.play.ask import Ask
from gmscreen.play.damage import ask_damage, follow_damage, record_blow
from gmscreen.play.due_line import owe
from gmscreen.play.game import Draft, Procedure
from gmscreen.play.weaknesses import share_taken

_IN_NOTES = {
    "fire": ("fire", "flame", "flames", "heat"),
    "blast": ("explosives", "explosions", "grenades"),
    "gunshot": ("bullets", "guns", "gunfire", "firearms", "gunshot", "gunshots"),
    "blunt": ("blunt", "blunt force", "blunt weapons"),
}


class _Layer(NamedTuple):
    """Something with Armor Points that damage must get through."""

    field: str
    name: str
    yields_to_anti_armor: bool


class _Soaked(NamedTuple):
    """What became of damage on its way to Health."""

    through: int
    working: str
    # The fields whose Armor Points it destroyed.
    destroyed: tuple[str, ...] = ()


def harm(draft: Draft, name: str, amount: int, due: DueRoll) -> None:
    """Applies damage to someone."""
    terms = _with_a_column(rules(draft), due)
    cause = f" from {due.cause}" if due.cause else ""
    record_blow(draft, name, due)
    if terms.as_wounds:
        draft.need(name, "max_wounds")
        draft.tell(f"{name} is wounded outright{cause}", name)
        for _ in range(amount):
            if not _take_wound(draft, name, terms):
                break
        return
    share = _share_taken_by(rules(draft), draft[name], terms, due.weapon)
    soaked = _soak(rules(draft), draft[name], amount, terms, share)
    draft.tell(f"{name} takes {amount}{cause}{soaked.working}", name, routine=True)
    if "cover_ap" in soaked.destroyed:
        draft.change(name, "cover_ap", 0, "Cover destroyed")
    if "ap" in soaked.destroyed:
        destroy_armor(draft, name)
    if soaked.through and draft[name].status != "dead":
        _hurt(draft, name, soaked.through, terms)


def danger(draft: Draft, name: str, dice: Dice, due: DueRoll) -> str:
    """The odds that these dice cause a Wound."""
    who = draft[name]
    terms = _with_a_column(rules(draft), due)
    health = who.number("health")
    if health is None or terms.as_wounds:
        return ""
    share = _share_taken_by(rules(draft), who, terms, due.weapon)

    def wounds(total: int) -> bool:
        return _soak(rules(draft), who, max(0, total), terms, share).through >= max(1, health)

    odds = chance(dice, wounds)
    return "" if odds is None else f"{percent(odds)} to Wound"


def _with_a_column(pack: MothershipPack, damage: DueRoll) -> Terms:
    """The damage's terms. If it has no wound type, the name of what dealt it may suggest one."""
    terms = Terms.of(damage)
    suggested = kind_of(pack, damage.weapon or damage.cause).wound
    if terms.wound_types or suggested is None:
        return terms
    return terms.but(wound_types=(suggested,))


def _soak(pack: MothershipPack, who: Combatant, amount: int, terms: Terms, share: str) -> _Soaked:
    working = ""
    if share == "no":
        return _Soaked(0, ", which by its notes does nothing")
    if terms.doubled or share == "double":
        amount *= 2
        working = f", doubled to {amount}"
    if terms.halved or share == "half":
        amount = (amount + 1) // 2 if pack.rulings.halves_round == "up" else amount // 2
        working += f", halved to {amount}"
    if terms.direct:
        return _Soaked(amount, f"{working}, past armor")

    cover = pack.cover.get(who.text("cover"))
    reduction = who.amount("dr") + (cover.dr if cover else 0)
    if reduction:
        amount = max(0, amount - reduction)
        working += f", less DR {reduction} = {amount}"

    destroyed: tuple[str, ...] = ()
    for layer in _layers(pack):
        points = who.amount(layer.field)
        if not points or not amount:
            continue
        if terms.anti_armor and layer.yields_to_anti_armor:
            working += f", through {layer.name} {points}"
        elif amount < points:
            return _Soaked(0, f"{working}, stopped by {layer.name} {points}", destroyed)
        else:
            amount -= points
            working += f", less {layer.name} {points} = {amount}"
        destroyed += (layer.field,)
    return _Soaked(amount, working, destroyed)


def _share_taken_by(pack: MothershipPack, who: Combatant, terms: Terms, weapon: str) -> str:
    """What their notes say of this damage. A blast shares its wound column with fire, and is no fire."""
    is_a_blast = bool(weapon) and weapon_of(pack, who, weapon).blast
    columns = ["blast"] if is_a_blast else terms.wound_types
    named = {weapon, plural(weapon)} if weapon else set()
    return share_taken(who, named.union(*(_IN_NOTES.get(column, ()) for column in columns)))


def _layers(pack: MothershipPack) -> tuple[_Layer, _Layer]:
    """Cover and armor, in the order that damage meets them."""
    cover = _Layer("cover_ap", "cover AP", pack.rulings.anti_armor_breaks_cover)
    armor = _Layer("ap", "AP", yields_to_anti_armor=True)
    return (cover, armor) if pack.rulings.first_to_stop_damage == "cover" else (armor, cover)


def _hurt(draft: Draft, name: str, amount: int, terms: Terms) -> None:
    """Takes damage that has got through armor off Health, with a Wound each time that it reaches 0."""
    if draft[name].flag("mook"):
        draft.set_status(name, "down")
        return
    if _has_only_wounds(draft[name]):
        _take_wound(draft, name, terms)
        return
    while amount:
        health = draft.need(name, "health")
        draft.change(name, "health", max(0, health - amount))
        if amount < health or not _take_wound(draft, name, terms):
            return
        max_health = draft.need(name, "max_health")
        draft.change(name, "health", max_health, f"Health back to {max_health}")
        amount -= health
        if amount and not rules(draft).rulings.damage_carries_over:
            draft.add(f"The other {amount} does not carry over")
            return


def _has_only_wounds(who: Combatant) -> bool:
    # A class gives a PC Wounds, which does not mean that they have no Health.
    wounds_came_with_class = who.side == "pc" and "class" in who.sheet
    return "health" not in who.sheet and "max_wounds" in who.sheet and not wounds_came_with_class


def _take_wound(draft: Draft, name: str, damage: Terms) -> bool:
    """Gives someone one Wound, and returns whether they have more to take."""
    max_wounds = draft.need(name, "max_wounds")
    before = draft[name].amount("wounds")
    wounds = min(max_wounds, before + 1)
    is_last = wounds >= max_wounds
    draft.change_silently(name, "wounds", wounds)
    if wounds > before:
        draft.add(f"WOUND {wounds} of {max_wounds}", moment="wound")
        if draft[name].amount("swarm") and not is_last:
            draft.change(name, "combat", draft[name].amount("swarm") * (max_wounds - wounds))
        if not (is_last and dies_without_a_save(draft, name)):
            owe(draft, _wound_roll(name, damage))
    if is_last:
        at_deaths_door(draft, name)
    return not is_last


def _wound_roll(name: str, damage: Terms) -> DueRoll:
    columns = tuple(kind for kind in WOUND_TYPES if kind in damage.wound_types)
    roll = due_roll(Roll.WOUND, name, Terms(wound_types=columns))
    return roll.but(advantage=damage.wound_advantage, disadvantage=damage.wound_disadvantage)


def _ask_damage(draft: Draft, due: DueRoll) -> Ask:
    if due.who in due.targets:
        # Nobody struck it, so nobody's conditions tilt it.
        ask = ask_damage(draft, due, due.typed_tilt)
        return replace(ask, aside=f"{due.cause}, if Adjacent to {due.near}") if due.near else ask
    tilts = tilts_for(rules(draft), draft[due.who], ("damage",), "damage", due)
    ask = ask_damage(draft, _with_own_damage(draft, due), tilts.net)
    return replace(ask, goal=tilts.phrase, bare_goal="", costs=tilts.used_up)


def _follow_damage(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    before = draft.state
    follow_damage(draft, _with_own_damage(draft, due), total, outcome)
    after_a_hit(draft, due, max(0, total), before)


def _with_own_damage(draft: Draft, due: DueRoll) -> DueRoll:
    """A hit that had no dice takes the striker's own damage, which may have been given since."""
    if due.dice:
        return due
    own = weapon_of(rules(draft), draft[due.who], "")
    return due.but(dice=str(own.damage), terms=due.terms or damage_terms(own, Terms()).stored())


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


PROCEDURES = {
    Roll.DAMAGE: Procedure(_ask_damage, _follow_damage, own_words=DAMAGE_WORDS),
    Roll.HEAL: Procedure(_ask_heal, _follow_heal),
}
