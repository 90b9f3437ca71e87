"""Putting the creatures of a place's page into the place, each kind only once."""

from gmscreen.core.events import Prepared, Told
from gmscreen.core.state import State
from gmscreen.play.game import Draft
from gmscreen.play.numbering import series_of
from gmscreen.play.roster import MAX_COMBATANTS, join


def stock_places(draft: Draft) -> None:
    state = draft.state
    pages = {page.name: page for page in state.pages if page.creatures}
    kinds = {kind.name: kind for kind in state.kinds}
    for place in state.places:
        creatures = pages[place.name].creatures if place.name in pages else {}
        new = {
            name: count for name, count in creatures.items() if name not in place.stocked and name in kinds
        }
        if not new:
            continue
        draft.emit(Prepared(places=(place.but(stocked=(*place.stocked, *new)),)))
        for name, count in new.items():
            namesake = draft.state.find(name)
            if namesake and namesake.side != "pc" and _is_one_of_a_kind(state, name):
                if namesake.place != place.name:
                    draft.emit(
                        Told(text=f"{name} is in play already, so no other waits in {place.name}", chore=True)
                    )
                continue
            if len(draft.state.combatants) + count > MAX_COMBATANTS or (namesake and namesake.side == "pc"):
                draft.tell(f"{name} could not be put in {place.name}. Add it with foe", moment="alarm")
                continue
            join(draft, kinds[name].but(sheet=kinds[name].sheet | {"place": place.name}, unseen=True), count)


def _is_one_of_a_kind(state: State, name: str) -> bool:
    """The notes have only one, and so has the table."""
    in_the_notes = sum(page.creatures.get(name, 0) for page in state.pages)
    return in_the_notes == 1 and sum(series_of(other) == name for other in state.names) == 1
