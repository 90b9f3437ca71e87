"""The players' screen, drawn from the public state alone."""

from rich.cells import cell_len

from gmscreen.core.state import State
from gmscreen.play.conditions import caption
from gmscreen.play.game import Game
from gmscreen.views.panes.clocks import clock_lines, count_of
from gmscreen.views.panes.roster import roster
from gmscreen.views.panes.rows import Rows, bunched, hint
from gmscreen.views.players.projection import LOOKS
from gmscreen.views.text import Line, ends, fit, gauge, shortened


def up_next(state: State) -> str:
    places = [place for place in state.fight.places if place.name != state.active] if state.fight else []
    to_come = [place for mark in ("waiting", "holding") for place in places if place.mark == mark]
    top = [place for place in state.fight.places if place.mark != "out"][:1] if state.fight and places else []
    return next((place.name for place in (*to_come, *top)), "")


def owed(state: State) -> list[Line]:
    return [
        [(" ROLL ", "alarm"), (f" {due.who}", "name"), (f"  {due.source}", "accent")] for due in state.due
    ]


def party(state: State, game: Game, width: int) -> Rows:
    crew = state.but(combatants=tuple(who for who in state.combatants if who.side == "pc"))
    rows = roster(crew, game, "", width) if crew.combatants else hint("Waiting for the crew.", width)
    others = {who.name: who for who in state.combatants if who.side != "pc"}
    standing = bunched(
        state,
        [name for name in others if others[name].status == "ok"],
        lambda name: others[name].but(name=""),
    )
    names = min(max((cell_len(shown) for _, shown in standing), default=0), width // 2)
    for who, shown in ((others[name], shown) for name, shown in standing):
        name = fit([(shortened(shown, names), "bad" if who.side == "foe" else "name")], names + 2)
        mark = " ▶ " if who.name == state.active else "   "
        rows.add(
            [
                (mark, "accent"),
                *name,
                (who.text(LOOKS), "plain"),
                (f"  {', '.join(map(caption, who.conditions))}", "warn"),
            ]
        )
    for status in ("down", "dead"):
        if fallen := bunched(
            state, [name for name in others if others[name].status == status], lambda name: ""
        ):
            rows.add([(f"   {', '.join(shown for _, shown in fallen)}: {status}", "dim")])
    return rows


def open_clocks(state: State, width: int) -> Rows:
    rows = Rows()
    for clock in state.clocks:
        if width < 24 or clock.size > width // 2:
            for line in clock_lines(clock, width):
                rows.add(line)
            continue
        rows.add(
            ends(
                [(clock.name, "name")],
                [(count_of(clock), "alarm" if clock.full else "plain")],
                width,
            )
        )
        each = min(6, width // clock.size)
        segments = [
            gauge(int(at < clock.filled), 1, each - 1, "bad" if clock.full else "accent", "█░")
            for at in range(clock.size)
        ]
        rows.add([span for segment in segments for span in (*segment, (" ", "plain"))])
    return rows
