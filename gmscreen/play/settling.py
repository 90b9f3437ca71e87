"""What is put right after every command, so that no verb has to remember it."""

from gmscreen.core.events import ClockRemoved, Exited
from gmscreen.core.state import Clock, State
from gmscreen.play.due_line import drop_orphans
from gmscreen.play.fight import offer_first_turn, pass_turn_if_abandoned, slot_newcomers
from gmscreen.play.game import Draft
from gmscreen.play.hazards import hold_those_there
from gmscreen.play.places import add_place
from gmscreen.play.secrecy import tell_apart
from gmscreen.play.stocking import stock_places


def settle(draft: Draft) -> None:
    """Lets go of what has lost its owner, gives newcomers a slot, and sees who has the turn."""
    while True:
        _let_go(draft)
        _restore_places(draft)
        stock_places(draft)
        hold_those_there(draft)
        tell_apart(draft)
        if draft.state.fight is None:
            return
        slot_newcomers(draft)
        # Passing the turn may end the round, after which there may be more to put right.
        if not pass_turn_if_abandoned(draft):
            offer_first_turn(draft)
            return


def _restore_places(draft: Draft) -> None:
    """An edit to a snapshot may have lost a place that is in use."""
    in_use = [who.place for who in draft.state.combatants]
    in_use += [hazard.place for hazard in draft.state.hazards]
    for place in dict.fromkeys(in_use):
        add_place(draft, place)


def _let_go(draft: Draft) -> None:
    drop_orphans(draft)
    state = draft.state
    for hazard in state.hazards:
        for exposure in hazard.inside:
            if not state.find(exposure.who):
                draft.emit(Exited(who=exposure.who, hazard=hazard.name))
    for clock in state.clocks:
        if clock.owner and _countdown_is_over(state, clock):
            draft.emit(ClockRemoved(name=clock.name))


def _countdown_is_over(state: State, clock: Clock) -> bool:
    owner = state.find(clock.owner)
    if owner is None or clock.full:
        return True
    return owner.status == "dead" and not owner.veil
