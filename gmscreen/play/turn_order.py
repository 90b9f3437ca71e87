"""The turn order. Each seat carries its own mark for the round, so no edit can skip or repeat a turn."""

from gmscreen.core.events import SlotTaken, TurnEnded, TurnStarted
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Fight, Slot, State
from gmscreen.play.conditions import count_turns, end_where
from gmscreen.play.draft import Draft


def fight_of(draft: Draft) -> Fight:
    if draft.state.fight is None:
        raise Refused("No fight is on. Type fight to start one, or round to let a round pass.")
    return draft.state.fight


def slot_of(draft: Draft, who: str) -> Slot:
    return fight_of(draft).place(who) or draft.game.combat.seat(draft, who)


def with_a_turn(state: State) -> list[Slot]:
    """Those who have, or have had, a turn this round, the fallen left out."""
    able = {who.name for who in state.combatants if who.can_act}
    return [p for p in state.fight.places if p.name in able and p.mark != "out"] if state.fight else []


def still_to_act(state: State) -> list[Slot]:
    """In the order that `next` would come to them: those who hold get the last word."""
    places = with_a_turn(state)
    return [p for p in places if p.mark == "waiting"] + [p for p in places if p.mark == "holding"]


def seat(draft: Draft, place: Slot, says: str = "") -> None:
    """Put one in the order by rank, keeping their mark. Ties keep roster order, PCs first."""
    fight = fight_of(draft)
    ties = {who.name: (who.side != "pc", at) for at, who in enumerate(draft.state.combatants)}
    others = [other for other in fight.places if other.name != place.name]
    key = (place.rank, ties[place.name])
    index = next((at for at, o in enumerate(others) if (o.rank, ties[o.name]) > key), len(others))
    if old := fight.place(place.name):
        place = place.but(mark=old.mark, late=old.late)
    _put(draft, place, index, says)


def move(draft: Draft, who: str, beside: str, after: bool) -> None:
    if who == beside:
        raise Refused(f"{who} cannot move next to {who}. Name someone else.")
    others = [place for place in fight_of(draft).places if place.name != who]
    anchor = slot_of(draft, beside)
    place = slot_of(draft, who).but(rank=anchor.rank, band=anchor.band)
    _put(draft, place, others.index(anchor) + after, f"moves {'after' if after else 'before'} {beside}")


def sit_out(draft: Draft, who: str, out: bool, says: str = "") -> None:
    """Take away this round's turn, or give it back."""
    place = slot_of(draft, who)
    if place.mark != "acted" and (place.mark == "out") != out:
        index = fight_of(draft).places.index(place)
        draft.emit(SlotTaken(place=place.but(mark="out" if out else "waiting"), index=index, says=says))


def start_turn(draft: Draft, who: str, provisional: bool = False) -> None:
    draft.emit(TurnStarted(who=who, provisional=provisional))
    if who and not provisional:
        _reach(draft, who)


def end_turn(draft: Draft) -> None:
    fight = fight_of(draft)
    if draft.state.find(fight.active) and slot_of(draft, fight.active).mark != "acted":
        _reach(draft, fight.active)
        draft.emit(TurnEnded(who=fight.active))
        count_turns(draft, fight.active, 1)


def _reach(draft: Draft, who: str) -> None:
    round_now = draft.state.round
    end_where(draft, lambda condition: condition.until == who and condition.until_round <= round_now)


def _put(draft: Draft, place: Slot, index: int, says: str) -> None:
    fight = fight_of(draft)
    if place.late and place.mark in ("waiting", "out") and fight.active != place.name:
        others = [other.name for other in fight.places if other.name != place.name]
        passed = fight.active in others and index <= others.index(fight.active)
        place = place.but(mark="out" if passed else "waiting")
    draft.emit(SlotTaken(place=place, index=index, says=says))
