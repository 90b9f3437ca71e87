"""Where the selection goes after a command."""

from collections.abc import Sequence

from gmscreen.core.events import (
    ConditionGained,
    Entered,
    Event,
    Rolled,
    RollFellDue,
    RollSettled,
    Shared,
    Struck,
    TimePassed,
    Told,
)
from gmscreen.core.state import State
from gmscreen.play.numbering import series_of
from gmscreen.play.scripts import chosen_in


def selection_after(before: State, state: State, events: Sequence[Event], selected: str) -> str:
    """It follows a random pick, the turn and, out of combat, whoever was just added, moved or read to.

    With the crew split, it goes to the party that a command is about.
    """
    if state.find(chosen := chosen_in(events)):
        return chosen
    if state.active and (state.active != before.active or state.round != before.round):
        return state.active
    who = state.find(selected)
    # Those whom the GM's notes put in their lairs are not what the GM is looking at.
    stocked = {kind for place in state.places if place not in before.places for kind in place.stocked}
    newcomers = [name for name in state.names if not before.find(name) and series_of(name) not in stocked]
    if newcomers and (who is None or not state.fight):
        return newcomers[0]
    pcs = [one for one in state.combatants if one.side == "pc"]
    if who is None:
        return state.active or next((one.name for one in (*pcs, *state.combatants)), "")
    if state.fight:
        return selected
    moved = [pc.name for pc in pcs if (was := before.find(pc.name)) and was.place != pc.place]
    read_to = [event.near for event in events if isinstance(event, Shared) and event.near]
    in_view = next(iter([*read_to, *moved, *_pcs_in_play(state, events)]), selected)
    return selected if state[in_view].place == who.place else in_view


def _pcs_in_play(state: State, events: Sequence[Event]) -> list[str]:
    """The PCs whom a command calls on to roll, or does something to, if they are all in one place."""
    names = [event.due.who for event in events if isinstance(event, RollFellDue | Rolled)]
    names += [event.who for event in events if isinstance(event, Told | Entered | Struck | ConditionGained)]
    is_an_answer = any(isinstance(event, RollSettled | TimePassed) for event in events)
    pcs = [who for name in names if (who := state.find(name)) and who.side == "pc"]
    is_one_party = len({who.place for who in pcs}) == 1
    return [who.name for who in pcs] if is_one_party and not is_an_answer else []
