"""Who takes part when a group does something. One whom the line names outright always does."""

from collections.abc import Callable
from dataclasses import replace

from gmscreen.commands.arguments import People
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.play.game import Draft
from gmscreen.play.turn_order import fight_of


def able_to_act(draft: Draft, who: People) -> People:
    """The group without those who are down, have no turns, or are sitting out this round."""
    return _those_who(who, lambda name: _can_act(draft, name), "can act")


def attackers(draft: Draft, who: People, victim: str) -> People:
    """Those of the group who are able to act, but for the one whom it attacks."""
    return _those_who(who, lambda name: name != victim and _can_act(draft, name), f"can attack {victim}")


def on_their_feet(draft: Draft, who: People) -> People:
    """The group without those who are down, for a roll that takes no action."""
    return _those_who(who, lambda name: draft[name].status == "ok", "is on their feet")


def at_the_fight(draft: Draft, who: People) -> People:
    """Those of the group who are on their feet where the fight is. One who is named must be there too."""
    place = fight_of(draft).place
    for name in who.names:
        if name not in who.swept_in and draft[name].place != place:
            raise Refused(f"{name} is not where the fight is. Bring them with go, first.")
    return _those_who(on_their_feet(draft, who), lambda name: draft[name].place == place, "is in the fight")


def _can_act(draft: Draft, name: str) -> bool:
    fight = draft.state.fight
    slot = fight.slot(name) if fight else None
    # One who came late has missed only their place in the order.
    sits_out = slot is not None and slot.mark == "out" and not slot.late
    return draft[name].can_act and not sits_out


def _those_who(who: People, is_able: Callable[[str], bool], ability: str) -> People:
    names = tuple(name for name in who.names if name not in who.swept_in or is_able(name))
    if not names:
        raise Refused(
            f"Nobody in that group {ability}: {listing(who.names, 'and')}. Name one to overrule that."
        )
    return replace(who, names=names)
