"""Momentum: gaining it, and buying Advantage with it."""

from typing import NamedTuple

from gmscreen.core.dice import MAX_NUMBER
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.events import Event, SheetChanged
from gmscreen.core.names import only, pick
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Condition
from gmscreen.games.wanderstar.pack import FULL_NAMES, WanderstarPack, rules
from gmscreen.games.wanderstar.terms import Terms, boons_of
from gmscreen.play import conditions
from gmscreen.play.game import Draft
from gmscreen.play.tilts import Tilts

# What is invoked in place of a Boon, for Advantage from the situation.
PLAIN_ADVANTAGE = "advantage"


class Purchase(NamedTuple):
    """A roll's tilts once any Advantage is bought, and what making the roll costs."""

    tilts: Tilts
    price: int
    costs: tuple[Event, ...]


class _Offer(NamedTuple):
    """One way to buy Advantage."""

    price: int
    source: str = ""


def capped(pack: WanderstarPack, momentum: int) -> int:
    return min(momentum, pack.momentum.cap or MAX_NUMBER)


def buy(draft: Draft, due: DueRoll, tilts: Tilts, characteristic: str, reaction_price: int = 0) -> Purchase:
    """Adds the tilts that the line asked for to those that stand, at the lowest price of those named."""
    who = draft[due.who]
    # Tilts never stack, so one who has Advantage already has nothing to buy.
    has_it_already = any(tilt == "adv" for tilt, _ in tilts.reasons)
    free = Terms.of(due).free
    if due.disadvantage:
        tilts = tilts.plus("dis")
    offer = min(_offers(rules(draft), who, due, characteristic), key=lambda offer: offer.price, default=None)
    advantage_price = offer.price if offer and not (free or has_it_already) else 0
    price = advantage_price + reaction_price
    momentum = who.amount("momentum")
    if advantage_price and price > momentum:
        raise Refused(
            f"That costs {price} Momentum, and {who.name} has {momentum or 'none'}. Add free to grant it anyway."
        )
    if (offer or free) and not has_it_already:
        paid = f"{advantage_price} Momentum" if advantage_price else "free"
        tilts = tilts.plus("adv", f"{offer.source}, {paid}" if offer and offer.source else paid)
    costs = tilts.used_up
    if price:
        why = f"Momentum {momentum} → {momentum - price}, for another reaction" if reaction_price else None
        costs += (SheetChanged(who=who.name, field="momentum", old=momentum, new=momentum - price, says=why),)
    return Purchase(tilts, price, costs)


def invoke_boon(draft: Draft, name: str, named: str = "") -> None:
    """Pays for a Boon ahead of the test that it is for."""
    who = draft[name]
    if named == PLAIN_ADVANTAGE:
        boon, price = "Advantage", rules(draft).momentum.adv
    else:
        boon, price = _boon_meant(who, named), rules(draft).momentum.boon
    momentum = who.amount("momentum")
    if conditions.held(who, boon):
        raise Refused(f"{name} has invoked {boon} already, and has yet to roll.")
    if price > momentum:
        raise Refused(f"That costs {price} Momentum, and {name} has {momentum or 'none'}.")
    conditions.gain(draft, name, Condition(name=boon, tilt="adv", once=True))
    draft.change(name, "momentum", momentum - price)


def _boon_meant(who: Combatant, named: str) -> str:
    boons = boons_of(who)
    if not boons:
        raise Refused(f'{who.name} has no Boon. Give one with set and boon="NAME", or use adv.')
    return pick(named, boons, f"Boon of {who.name}'s") if named else only(None, boons, "Boon")


def _offers(pack: WanderstarPack, who: Combatant, due: DueRoll, characteristic: str) -> list[_Offer]:
    terms = Terms.of(due)
    offers = []
    if terms.by_boon:
        offers.append(_Offer(pack.momentum.boon, _boon_meant(who, terms.boon)))
    if terms.by_spread:
        offers.append(_Offer(pack.momentum.adv, "Spread"))
    if due.advantage:
        offers.append(_Offer(pack.momentum.adv))
    if terms.by_characteristic:
        advice = "Name an Advantaged one (str, dex, end, int), or use boon or adv."
        if not characteristic:
            raise Refused(f"This test has no characteristic. {advice}")
        if who.text(characteristic) != "adv":
            raise Refused(f"{who.name}'s {FULL_NAMES[characteristic]} is not Advantaged. {advice}")
        offers.append(_Offer(pack.momentum.char, FULL_NAMES[characteristic]))
    return offers
