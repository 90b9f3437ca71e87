"""`gmscreen show`: the panes one below another, as plain text."""

from itertools import islice

from gmscreen.core.duration import show_duration
from gmscreen.play.draft import Table
from gmscreen.views.panes.clocks import clocks
from gmscreen.views.panes.due_line import due_line
from gmscreen.views.panes.initiative import initiative
from gmscreen.views.panes.roster import roster
from gmscreen.views.panes.rows import Rows
from gmscreen.views.players import board
from gmscreen.views.text import Line, plain
from gmscreen.views.viewpoint import Angle

_WIDTH = 130
_LAST_LINES = 12


def heading(angle: Angle, name: str) -> str:
    state, title = angle.state, angle.game.pack.title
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


def printout(angle: Angle, name: str) -> list[str]:
    state, game = angle.state, angle.game

    def whole(rows: Rows) -> list[Line]:
        return rows.head + rows.lines

    people = board.party(state, game, _WIDTH) if angle.players else roster(state, game, "", _WIDTH)
    parts = {
        "Initiative": whole(initiative(state, 50)) if state.fight else [],
        "Roster": whole(people) if state.combatants else [],
        "Hazard clocks": whole(board.open_clocks(state, 50) if angle.players else clocks(state, game, 50))
        if state.clocks or (not angle.players and (state.hazards or state.threads))
        else [],
        "Due": board.owed(state)
        if angle.players
        else [due_line(Table(state, game), due)[0] for due in state.due],
        "Roll log": [entry.line for entry in islice(angle.entries(), _LAST_LINES)][::-1],
    }
    lines = [heading(angle, "" if angle.players else name)]
    for title, part in parts.items():
        lines += ["", title, *(f"  {plain(line)}".rstrip() for line in part)] if part else []
    return lines
