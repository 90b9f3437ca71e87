"""The players' screen, drawn from the public state alone."""

from collections.abc import Sequence

from rich.cells import cell_len

from gmscreen.core.state import Clock, Combatant, State
from gmscreen.play.conditions import caption
from gmscreen.play.display import Tone
from gmscreen.play.game import Game
from gmscreen.views.panes.clocks import clock_lines, count_of
from gmscreen.views.panes.roster import roster
from gmscreen.views.panes.rows import Rows, bunched, hint
from gmscreen.views.players.projection import LOOKS, OwedRoll
from gmscreen.views.text import Line, ends, fit, gauge, shortened

_BIG_CLOCKS_FROM_WIDTH = 24
_WIDEST_SEGMENT = 6


def up_next(state: State) -> str:
    """Return the name of whoever acts after this turn, or "" if there is nobody else."""
    slots = state.fight.slots if state.fight else ()
    others = [slot for slot in slots if slot.name != state.active]
    if not others:
        return ""
    waiting = [slot.name for slot in others if slot.mark == "waiting"]
    holding = [slot.name for slot in others if slot.mark == "holding"]
    next_round = [slot.name for slot in slots if slot.mark != "out"]
    to_come = waiting + holding + next_round
    return to_come[0] if to_come else ""


def owed(rolls: Sequence[OwedRoll]) -> list[Line]:
    """Return a line for each roll that a player owes."""
    return [[(" ROLL ", "alarm"), (f" {roll.who}", "name"), (f"  {roll.prompt}", "accent")] for roll in rolls]


def party(state: State, game: Game, width: int) -> Rows:
    """Draw the crew's roster, and below it how the allies and foes look."""
    crew = tuple(who for who in state.combatants if who.side == "pc")
    others = [who for who in state.combatants if who.side != "pc"]
    if crew:
        rows = roster(state.but(combatants=crew), game, selected="", width=width)
    else:
        rows = hint("Waiting for the crew.", width)
    for line in _standing_lines(state, others, width) + _fallen_lines(state, others):
        rows.add(line)
    return rows


def _standing_lines(state: State, others: Sequence[Combatant], width: int) -> list[Line]:
    nameless = {who.name: who.but(name="") for who in others if who.status == "ok"}
    bunches = bunched(state, list(nameless), nameless.get)
    longest_caption = max((cell_len(bunch.caption) for bunch in bunches), default=0)
    name_width = min(longest_caption, width // 2)
    lines: list[Line] = []
    for bunch in bunches:
        who = state[bunch.first]
        pointer = " ▶ " if who.name == state.active else "   "
        tone: Tone = "bad" if who.side == "foe" else "name"
        name = fit([(shortened(bunch.caption, name_width), tone)], name_width + 2)
        conditions = ", ".join(caption(condition) for condition in who.conditions)
        lines.append([(pointer, "accent"), *name, (who.text(LOOKS), "plain"), (f"  {conditions}", "warn")])
    return lines


def _fallen_lines(state: State, others: Sequence[Combatant]) -> list[Line]:
    lines: list[Line] = []
    for status in ("down", "dead"):
        names = [who.name for who in others if who.status == status]
        if names:
            bunches = bunched(state, names, looks=lambda name: "all alike")
            lines.append([(f"   {', '.join(bunch.caption for bunch in bunches)}: {status}", "dim")])
    return lines


def open_clocks(state: State, width: int) -> Rows:
    """Draw the clocks that the players know of, large where there is room."""
    rows = Rows()
    for clock in state.clocks:
        roomy = width >= _BIG_CLOCKS_FROM_WIDTH and clock.size <= width // 2
        lines = _big_clock_lines(clock, width) if roomy else clock_lines(clock, width)
        for line in lines:
            rows.add(line)
    return rows


def _big_clock_lines(clock: Clock, width: int) -> list[Line]:
    title = ends([(clock.name, "name")], [(count_of(clock), "alarm" if clock.full else "plain")], width)
    tone: Tone = "bad" if clock.full else "accent"
    segment_width = min(_WIDEST_SEGMENT, width // clock.size)
    segments: Line = []
    for segment in range(clock.size):
        filled = 1 if segment < clock.filled else 0
        segments += gauge(filled, size=1, width=segment_width - 1, tone=tone, glyphs="█░")
        segments.append((" ", "plain"))
    return [title, segments]
