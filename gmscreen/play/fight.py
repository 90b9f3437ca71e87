"""A fight from start to end: who is in it, and how the turn passes."""

from collections.abc import Collection

from gmscreen.core.due_roll import RollKind
from gmscreen.core.events import FightEnded, FightStarted, RollFellDue, TurnHeld
from gmscreen.core.names import same
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Slot
from gmscreen.play.conditions import end_where
from gmscreen.play.due_line import drop
from gmscreen.play.game import Draft
from gmscreen.play.game_time import finish_round
from gmscreen.play.numbering import series_of
from gmscreen.play.secrecy import meet_in_the_fight
from gmscreen.play.turn_order import (
    end_turn,
    fight_of,
    slot_of,
    start_turn,
    starting_slot,
    still_to_act,
    take_slot,
)


def start_fight(draft: Draft, free: bool = False, opening: str = "") -> None:
    """Starts a fight with everyone in it. `opening` is one of the game's own ways for it to open."""
    if draft.state.fight:
        raise Refused(f"A fight is already on, in round {draft.state.round}. Type end to finish it first.")
    if not _anyone_standing(draft):
        raise Refused("Nobody is here to fight. Add someone with pc NAME or foe NAME.")
    draft.emit(FightStarted(free=free, opening=opening))
    slot_newcomers(draft, opening)


def end_fight(draft: Draft) -> None:
    draft.emit(FightEnded(rounds=fight_of(draft).round))
    of_the_fight = [name for name, procedure in draft.game.procedures.items() if procedure.ends_with_fight]
    drop(draft, [due for due in draft.state.due if due.procedure in of_the_fight])
    end_where(draft, lambda condition: condition.turns is not None or bool(condition.until))
    draft.game.combat.fight_ended(draft)


def next_turn(draft: Draft) -> None:
    fight_of(draft)
    if not _anyone_standing(draft):
        raise Refused("Everyone is down, so nobody has a turn. Type end, or round to let a round pass.")
    end_turn(draft)
    _pass_turn(draft)


def hold(draft: Draft, who: str) -> None:
    """Lets the others go first."""
    _require_a_turn(draft, who)
    others = [slot for slot in still_to_act(draft.state) if slot.name != who]
    if not others:
        raise Refused(f"Nobody is left for {who} to wait for. Type next to end the round.")
    draft.emit(TurnHeld(who=who))
    if draft.state.active == who:
        start_turn(draft, others[0].name, provisional=fight_of(draft).free)


def act(draft: Draft, who: str) -> None:
    """Gives someone their turn now."""
    _require_a_turn(draft, who)
    fight = fight_of(draft)
    if fight.active != who and not fight.provisional:
        end_turn(draft)
    start_turn(draft, who)


def slot_newcomers(draft: Draft, opening: str = "") -> None:
    """Gives a slot to everyone who has none, has the game call for their initiative, and lets the players see them."""
    fight = fight_of(draft)
    combat = draft.game.combat
    slotted = {slot.name for slot in fight.slots}
    newcomers = [who for who in draft.state.combatants if who.name not in slotted]
    round_under_way = bool(fight.active) and not fight.provisional and not fight.free
    for who in newcomers:
        slot = _slot_with_their_kind(draft, who, slotted) or starting_slot(draft, who.name)
        take_slot(draft, slot.but(late=round_under_way))
    for who in newcomers:
        if who.status == "ok" and (opening or who.number("init") is None):
            combat.joined_fight(draft, who.name, opening)
    meet_in_the_fight(draft)


def pass_turn_if_abandoned(draft: Draft) -> bool:
    """Passes the turn if the one who had it has left the table. Returns whether it did."""
    fight = fight_of(draft)
    if not fight.active or draft.state.find(fight.active):
        return False
    if fight.provisional and still_to_act(draft.state):
        # It simply goes to whoever now stands first.
        return False
    _pass_turn(draft)
    return True


def offer_first_turn(draft: Draft) -> None:
    """Until someone has a turn for sure, it is with whoever stands first."""
    fight = fight_of(draft)
    first = _next_to_act(draft)
    if first and (fight.provisional or not fight.active):
        fight_is_opening = fight.provisional and fight.round == 1
        provisional = fight.free or fight_is_opening or _awaits_initiative(draft)
        if first != fight.active or provisional != fight.provisional:
            start_turn(draft, first, provisional)
    elif fight.provisional and fight.active and slot_of(draft, fight.active).mark == "out":
        start_turn(draft, "", provisional=True)


def _slot_with_their_kind(draft: Draft, who: Combatant, slotted: Collection[str]) -> Slot | None:
    """A new Drone stands where most of the other Drones do, unless it has an initiative of its own."""
    if who.side == "pc" or who.number("init") is not None:
        return None
    slots = []
    for other in draft.state.combatants:
        is_alike = other.side == who.side and same(series_of(other.name), series_of(who.name))
        # Where a hidden one stands must not show in where the players see another.
        if is_alike and other.name in slotted and (who.hidden or not other.hidden):
            theirs = slot_of(draft, other.name)
            slots.append(Slot(name=who.name, rank=theirs.rank, band=theirs.band, number=theirs.number))
    return max(slots, key=slots.count, default=None)


def _pass_turn(draft: Draft) -> None:
    if not still_to_act(draft.state) and _anyone_standing(draft):
        finish_round(draft)
    if fight := draft.state.fight:
        provisional = fight.free or (not fight.active and _awaits_initiative(draft))
        start_turn(draft, _next_to_act(draft), provisional)


def _next_to_act(draft: Draft) -> str:
    waiting = still_to_act(draft.state)
    return waiting[0].name if waiting else ""


def _anyone_standing(draft: Draft) -> bool:
    return any(who.status == "ok" for who in draft.state.combatants)


def _awaits_initiative(draft: Draft) -> bool:
    """A round that starts by calling for initiative has no sure first turn until the rolls are in."""
    fight = fight_of(draft)
    if fight.active:
        round_is_opening = fight.provisional
    else:
        round_is_opening = any(
            isinstance(event, RollFellDue) and event.due.kind == RollKind.INITIATIVE for event in draft.events
        )
    return round_is_opening and any(due.kind == RollKind.INITIATIVE for due in draft.state.due)


def _require_a_turn(draft: Draft, who: str) -> None:
    slot = slot_of(draft, who)
    if slot.mark == "acted":
        raise Refused(f"{who} has had a turn this round. Any action can still be typed out of turn.")
    if slot.mark == "out" or not draft[who].can_act:
        raise Refused(f"{who} has no turn this round. Any action can still be typed out of turn.")
