"""`gmscreen show`: the panes one below another, as plain text."""

from itertools import islice

from gmscreen.core.duration import show_duration
from gmscreen.play.draft import Draft
from gmscreen.views.panes.clocks import clocks
from gmscreen.views.panes.due_line import due_line
from gmscreen.views.panes.initiative import initiative
from gmscreen.views.panes.roster import roster
from gmscreen.views.panes.rows import Rows
from gmscreen.views.players import board
from gmscreen.views.text import Line, plain
from gmscreen.views.viewpoint import Viewpoint

_WIDTH = 130
_LAST_LINES = 12


def heading(viewpoint: Viewpoint, name: str) -> str:
    state, title = viewpoint.state, viewpoint.game.pack.title
    house = f" ({state.rules})" if state.house else ""
    return " · ".join(
        filter(
            None,
            [
                name,
                title + house,
                f"Round {state.round}" if state.round else "",
                show_duration(state.time) if state.time >= 60 else "",
            ],
        )
    )


def printout(viewpoint: Viewpoint, name: str) -> list[str]:
    state, game = viewpoint.state, viewpoint.game

    def whole(rows: Rows) -> list[Line]:
        return rows.head + rows.lines

    people = board.party(state, game, _WIDTH) if viewpoint.players else roster(state, game, "", _WIDTH)
    parts = {
        "Initiative": whole(initiative(state, 50)) if state.fight else [],
        "Roster": whole(people) if state.combatants else [],
        "Hazard clocks": whole(board.open_clocks(state, 50) if viewpoint.players else clocks(state, game, 50))
        if state.clocks or (not viewpoint.players and (state.hazards or state.threads))
        else [],
        "Due": board.owed(state)
        if viewpoint.players
        else [due_line(Draft(state, game), due)[0] for due in state.due],
        "Roll log": [entry.line for entry in islice(viewpoint.entries(), _LAST_LINES)][::-1],
    }
    lines = [heading(viewpoint, "" if viewpoint.players else name)]
    for title, part in parts.items():
        lines += ["", title, *(f"  {plain(line)}".rstrip() for line in part)] if part else []
    return lines
