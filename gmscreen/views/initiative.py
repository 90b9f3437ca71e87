"""The initiative pane."""

from rich.cells import cell_len

from gmscreen.core.game import Tone
from gmscreen.core.state import Combatant, Place, State
from gmscreen.views.rows import Rows, hint
from gmscreen.views.text import ends, shortened


def initiative(state: State, width: int) -> Rows:
    if (fight := state.fight) is None:
        return hint(
            "No fight is on. Type fight to roll initiative."
            if state.combatants
            else "Add the crew, then type fight.",
            width,
        )
    rows, band = Rows(), ""
    for place in fight.places:
        who = state[place.name]
        if who.side == "foe" and who.status != "ok" and who.name != fight.active:
            continue
        if place.band != band:
            band = place.band
            rows.add([(band, "dim")])
        active = who.name == fight.active
        mark, tone, why = _standing(who, place, active)
        why = why or ("" if place.number is None else str(place.number))
        name = shortened(who.name, width - 2 - (cell_len(why) + 1 if why else 0))
        rows.add(
            ends([(mark, "accent" if active else "dim"), (name, tone)], [(why, "dim")], width),
            who.name,
            active,
        )
    return rows


def _standing(who: Combatant, place: Place, active: bool) -> tuple[str, Tone, str]:
    if not who.can_act:
        return "▶ " if active else "✗ ", "dim", "no turn" if who.status == "ok" else who.status
    if active:
        return "▶ ", "accent", "hidden" * who.hidden
    if place.mark == "acted":
        return "✓ ", "dim", ""
    if place.mark == "out":
        return "· ", "dim", "next rd" if place.late else "sits out"
    return "  ", "name", "holds" if place.mark == "holding" else "hidden" * who.hidden
