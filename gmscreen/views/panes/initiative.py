"""The initiative pane."""

from rich.cells import cell_len

from gmscreen.core.state import Combatant, Slot, State
from gmscreen.play.display import Tone
from gmscreen.views.panes.rows import Rows, bunched, hint
from gmscreen.views.text import ends, shortened


def initiative(state: State, width: int, height: int = 0) -> Rows:
    """Given a `height` that is too little, like foes share a row."""
    if (fight := state.fight) is None:
        first = (
            "No fight is on. Type fight to roll initiative."
            if state.combatants
            else "Add the crew, then type fight."
        )
        return hint(first, width)
    people = {who.name: who for who in state.combatants}
    standing = {
        place.name: (place, *_standing(who, place, place.name == fight.active))
        for place in fight.places
        if (who := people[place.name]).side != "foe" or who.status == "ok" or place.name == fight.active
    }
    named = [(name, name) for name in standing]
    if 0 < height < len(standing) + len({place.band for place in fight.places} - {""}):
        named = bunched(
            state, list(standing), lambda name: (standing[name][0].but(name=""), standing[name][1:])
        )
    rows, band = Rows(), ""
    for name, shown in named:
        (place, mark, tone, why), active = standing[name], name == fight.active
        if place.band != band:
            band = place.band
            rows.add([(band, "dim")])
        why = why or ("" if place.number is None else str(place.number))
        shown = shortened(shown, width - 2 - (cell_len(why) + 1 if why else 0))
        rows.add(
            ends([(mark, "accent" if active else "dim"), (shown, tone)], [(why, "dim")], width), name, active
        )
    return rows


def _standing(who: Combatant, place: Slot, active: bool) -> tuple[str, Tone, str]:
    if not who.can_act:
        return "▶ " if active else "✗ ", "dim", "no turn" if who.status == "ok" else who.status
    if active:
        return "▶ ", "accent", "hidden" * who.hidden
    if place.mark == "acted":
        return "✓ ", "dim", ""
    if place.mark == "out":
        return "· ", "dim", "next rd" if place.late else "sits out"
    return "  ", "name", "holds" if place.mark == "holding" else "hidden" * who.hidden
