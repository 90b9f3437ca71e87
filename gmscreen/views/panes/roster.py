"""The roster pane: a row each, and the selected combatant's whole sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rich.cells import cell_len

from gmscreen.core.state import Combatant, State
from gmscreen.play import conditions
from gmscreen.play.display import Cell, Tone
from gmscreen.play.game import Game
from gmscreen.views.panes.rows import Rows, bunched, hint
from gmscreen.views.text import Line, fit, flow, gauge, joined, shortened, width_of

_EMPTY = (
    "Nobody is here yet. Try one of these:\n"
    "  load crew      a ready party\n"
    "  load ambush    a prepared encounter\n"
    "  pc Ilse        a name alone is enough\n"
    "  add            a form"
)
_SIDES = {"pc": 0, "ally": 1, "foe": 2}
_SIGNS = {"pc": " ", "ally": "+", "foe": "×"}
# A gauge's width, and whether words are shortened, from the roomiest to the tightest.
_SQUEEZES = ((20, False), (12, False), (8, False), (6, False), (4, False), (4, True), (0, True))
_COUNTABLE = 8


@dataclass(frozen=True)
class _Column:
    title: str
    gauge: int
    digits: int
    short: bool

    @property
    def width(self) -> int:
        return max(len(self.title), self.digits + (self.gauge + 1 if self.gauge else 0)) + (not self.short)


def in_roster_order(state: State) -> list[Combatant]:
    return sorted(
        state.combatants, key=lambda who: (_SIDES[who.side], who.side == "foe" and who.status != "ok")
    )


def roster(state: State, game: Game, selected: str, width: int, height: int = 0) -> Rows:
    """Given a `height`: with room to spare every sheet is open, and with too little, like foes share a row."""
    if not state.combatants:
        return hint(_EMPTY, width)
    people = in_roster_order(state)
    figures = {who.name: (game.display.cells(who), _tags(state, who)) for who in people}
    sheets = (
        {who.name: _sheet(state, game, who, width - 4) for who in people} if height > 3 * len(people) else {}
    )
    if sum(len(lines) + 2 for lines in sheets.values()) > height:
        sheets = {}
    rows = Rows()
    if not sheets and (chosen := state.find(selected)):
        lines = _sheet(state, game, chosen, width - 2, [(chosen.name, "accent")])
        rows.foot = [[("▌ ", "accent"), *line] for line in lines]
        rows.foot[:0] = [[]] * (len(people) + len(lines) + 2 <= height)
    named = [(who.name, who.name) for who in people]
    if 0 < height <= len(people) + len(rows.foot):
        named = bunched(state, [who.name for who in people], figures.get, apart=selected)
    names = min(max(cell_len(shown) for _, shown in named), max(12, width // 4))
    tags = min(max(width_of(tags) for _, tags in figures.values()), max(9, width // 3))
    columns = _columns(
        game.display.columns, [cells for cells, _ in figures.values()], width - names - tags - 4
    )
    rows.head = [
        [(" " * (names + 4), "plain"), *((column.title.ljust(column.width + 1), "dim") for column in columns)]
    ]
    for name, shown in named:
        who, (cells, own_tags) = state[name], figures[name]
        tone: Tone = "dim" if who.status != "ok" else "bad" if who.side == "foe" else "name"
        line: Line = [(("›" if name == selected else " ") + ("▶" if name == state.active else " "), "accent")]
        line += [(_SIGNS[who.side], tone)]
        line += fit([(shortened(shown, names), tone)], names + 1)
        for cell, column in zip(cells, columns, strict=True):
            line += _cell(cell, column, "dim" if who.status != "ok" else cell.tone)
        rows.add(line + own_tags, name, name == selected)
        for line in (*sheets[name], []) if sheets else ():
            rows.add([("    ", "plain"), *line], name)
    return rows


def _tags(state: State, who: Combatant) -> Line:
    tags: list[Line] = [[(who.status.upper(), "bad")]] if who.status != "ok" else []
    tags += [
        [(word, "accent")] for word, holds in (("unrevealed", who.veil), ("hidden", who.hidden)) if holds
    ]
    tags += [
        [(f"{conditions.caption(c)} {conditions.time_left(c, brief=True)}".strip(), "warn")]
        for c in who.conditions
    ]
    return joined(tags + _exposures(state, who), ", ")


def _exposures(state: State, who: Combatant) -> list[Line]:
    return [[(f"in {hazard.name}", "bad")] for hazard in state.hazards if hazard.exposure(who.name)]


def _sheet(state: State, game: Game, who: Combatant, width: int, title: Line | None = None) -> list[Line]:
    items: list[Line] = [title] if title else []
    for name, value in (pair for group in game.display.sheet(who) for pair in group):
        items.append([(f"{name} " if name else "", "dim"), (value, "plain")])
    items += [[("seen as ", "dim"), (who.text("alias"), "plain")]] * ("alias" in who.sheet)
    for condition in who.conditions:
        terms = [conditions.time_left(condition), conditions.describe(condition), "secret" * condition.secret]
        items.append(
            [(conditions.caption(condition), "warn"), (f" {'; '.join(filter(None, terms))}".rstrip(), "dim")]
        )
    items += _exposures(state, who) if title else []
    items += [[(who.text("notes"), "dim")]] * ("notes" in who.sheet)
    return flow(items, width)


def _text(cell: Cell, short: bool) -> str:
    return (short and cell.short) or cell.text


def _cell(cell: Cell, column: _Column, tone: Tone) -> Line:
    text = _text(cell, column.short)
    if cell.gauge and column.gauge:
        return fit(
            [*gauge(*cell.gauge, column.gauge, tone), (text.rjust(column.digits + 1), tone)], column.width + 1
        )
    return fit([(text.rjust(column.digits) if cell.gauge else text, tone)], column.width + 1)


def _gauge_width(most: int, points: int) -> int:
    """A gauge of few points is read by counting, so it has a cell for each or is left out."""
    return min(most, points) if points > _COUNTABLE or most >= points else 0


def _columns(titles: Mapping[str, str], cells: Sequence[Sequence[Cell]], room: int) -> list[_Column]:
    """Gauges shrink first, then words, so that the tags have room."""
    worded = any(cell.short for row in cells for cell in row)
    for most, short in _SQUEEZES if not worded else ((8, False), (0, False), (0, True)):
        columns = [
            _Column(
                titles[title] if short else title,
                _gauge_width(most, max((cell.gauge[1] for cell in column if cell.gauge), default=0)),
                max(cell_len(_text(cell, short)) for cell in column),
                short,
            )
            for title, column in zip(titles, zip(*cells, strict=True), strict=True)
        ]
        if sum(column.width + 1 for column in columns) <= room - max(0, most - 8):
            break
    return columns
