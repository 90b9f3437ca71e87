"""The turn order. Each slot carries its own mark for the round, so no edit can skip or repeat a turn."""

from collections.abc import Iterator
from itertools import chain, islice

from gmscreen.core.due_roll import RollKind
from gmscreen.core.events import Event, FightStarted, Rolled, RoundStarted, SlotTaken, TurnEnded, TurnStarted
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Fight, Slot, State
from gmscreen.play.conditions import count_turns, end_where
from gmscreen.play.due_line import initiative_owed
from gmscreen.play.game import Draft

_COMMANDS_IN_A_ROUND = 200


def fight_of(draft: Draft) -> Fight:
    """The fight that is on. Without one, the command is refused."""
    if draft.state.fight is None:
        raise Refused("No fight is on. Type fight to start one, or round to let a round pass.")
    return draft.state.fight


def slot_of(draft: Draft, who: str) -> Slot:
    return fight_of(draft).slot(who) or draft.game.combat.first_slot(draft, who)


def require_in_the_order(draft: Draft, name: str) -> None:
    """Refuses one who is elsewhere. One who is here and had no turns gets them."""
    fight = fight_of(draft)
    who = draft[name]
    if who.place != fight.place:
        raise Refused(f"{name} is not where the fight is. Bring them with go, first.")
    if not fight.slot(name):
        take_slot(draft, starting_slot(draft, name))


def starting_slot(draft: Draft, who: str) -> Slot:
    """Where someone stands by their side and their sheet, before any roll."""
    fixed_initiative = draft[who].number("init")
    if fixed_initiative is None:
        return draft.game.combat.first_slot(draft, who)
    return draft.game.combat.numbered_slot(draft, who, fixed_initiative)


def with_a_turn(state: State) -> list[Slot]:
    """Those who have, or have had, a turn this round, the fallen left out."""
    if state.fight is None:
        return []
    able = {who.name for who in state.combatants if who.can_act}
    return [slot for slot in state.fight.slots if slot.name in able and slot.mark != "out"]


def still_to_act(state: State) -> list[Slot]:
    """Those whose turn is to come, in the order that `next` would reach them. Those who hold come last."""
    slots = with_a_turn(state)
    waiting = [slot for slot in slots if slot.mark == "waiting"]
    holding = [slot for slot in slots if slot.mark == "holding"]
    return waiting + holding


def take_slot(draft: Draft, slot: Slot, says: str = "") -> None:
    """Puts someone in the order by rank, keeping their mark. Ties keep roster order, PCs first."""
    fight = fight_of(draft)
    if draft[slot.name].place != fight.place:
        return
    tie_breaks = {who.name: (who.side != "pc", index) for index, who in enumerate(draft.state.combatants)}
    others = [other for other in fight.slots if other.name != slot.name]
    index = len(others)
    for position, other in enumerate(others):
        if (other.rank, tie_breaks[other.name]) > (slot.rank, tie_breaks[slot.name]):
            index = position
            break
    if old := fight.slot(slot.name):
        slot = slot.but(mark=old.mark, late=old.late)
    elif slot.name in fight.left_after_acting:
        slot = slot.but(mark="acted")
    _put_at(draft, slot, index, says)


def move(draft: Draft, who: str, beside: str, after: bool) -> None:
    """Puts someone just before or just after another."""
    if who == beside:
        raise Refused(f"{who} cannot move next to {who}. Name someone else.")
    for name in (who, beside):
        require_in_the_order(draft, name)
    others = [slot for slot in fight_of(draft).slots if slot.name != who]
    anchor = slot_of(draft, beside)
    slot = slot_of(draft, who).but(rank=anchor.rank, band=anchor.band)
    if after:
        _put_at(draft, slot, others.index(anchor) + 1, f"moves after {beside}")
    else:
        _put_at(draft, slot, others.index(anchor), f"moves before {beside}")
    if initiative_owed(draft.state, who):
        draft.add(f"{who}'s initiative is still due, and will place them afresh. Skip it to keep this")
    elif any(due.kind == RollKind.INITIATIVE for due in draft.state.due):
        draft.add("Those who have yet to roll initiative may come ahead")


def sit_out(draft: Draft, who: str, out: bool, says: str = "") -> None:
    """Takes away someone's turn this round, or gives it back."""
    slot = slot_of(draft, who)
    already_out = slot.mark == "out"
    if fight_of(draft).slot(who) and slot.mark != "acted" and already_out != out:
        index = fight_of(draft).slots.index(slot)
        draft.emit(SlotTaken(slot=slot.but(mark="out" if out else "waiting"), index=index, says=says))


def start_turn(draft: Draft, who: str, provisional: bool = False) -> None:
    draft.emit(TurnStarted(who=who, provisional=provisional))
    if who and not provisional:
        _end_conditions_until(draft, who)


def end_turn(draft: Draft) -> None:
    """Ends the turn of whoever has it, unless they have gone or it has ended already."""
    who = fight_of(draft).active
    if fight_of(draft).slot(who) and slot_of(draft, who).mark != "acted":
        # A provisional turn has not yet ended what was waiting for it.
        _end_conditions_until(draft, who)
        spend_turn(draft, who)


def spend_turn(draft: Draft, who: str) -> None:
    """Marks someone as having acted, and counts the turn off their conditions."""
    draft.emit(TurnEnded(who=who))
    count_turns(draft, who, 1)


def count_an_attack_as_their_turn(draft: Draft, who: str) -> None:
    """Ends the turn of one who has attacked out of turn this round, so that a turn which they lose is one still to come."""
    fight = draft.state.fight
    slot = fight.slot(who) if fight and fight.active != who else None
    if slot and slot.mark == "waiting" and has_attacked_this_round(draft, who):
        spend_turn(draft, who)


def events_this_round(draft: Draft) -> Iterator[Event]:
    """The latest comes first."""
    for events in chain([draft.events], islice(draft.past(), _COMMANDS_IN_A_ROUND)):
        for event in reversed(events):
            if isinstance(event, RoundStarted | FightStarted):
                return
            yield event


def has_attacked_this_round(draft: Draft, who: str) -> bool:
    return any(
        isinstance(event, Rolled) and who in _attackers_in(event) for event in events_this_round(draft)
    )


def _attackers_in(roll: Rolled) -> tuple[str, ...]:
    """In some games a foe's attack is only its target's roll."""
    if roll.towards == "attacks":
        return (roll.due.who,)
    return roll.due.targets if roll.towards in ("dodges", "parries") else ()


def _end_conditions_until(draft: Draft, who: str) -> None:
    this_round = draft.state.round
    end_where(draft, lambda condition: condition.until == who and condition.until_round <= this_round)


def _put_at(draft: Draft, slot: Slot, index: int, says: str) -> None:
    """One who came late has a turn this round only if they now stand below the one who has it."""
    fight = fight_of(draft)
    if slot.late and slot.mark in ("waiting", "out") and fight.active != slot.name:
        others = [other.name for other in fight.slots if other.name != slot.name]
        above_the_turn = fight.active in others and index <= others.index(fight.active)
        slot = slot.but(mark="out" if above_the_turn else "waiting")
    draft.emit(SlotTaken(slot=slot, index=index, says=says))
