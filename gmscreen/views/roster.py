"""The roster pane: a row each, and the selected combatant's whole sheet."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len

from gmscreen.core import conditions
from gmscreen.core.game import Cell, Game, Tone
from gmscreen.core.state import Combatant, State
from gmscreen.views.rows import Rows, hint
from gmscreen.views.text import Line, fit, flow, gauge, joined, shortened, width_of

_EMPTY = (
    "Nobody is here yet. Try one of these:\n"
    "  load crew      a ready party\n"
    "  load ambush    a prepared encounter\n"
    "  pc Ilse        a name alone is enough\n"
    "  add            a form (F3)"
)
_SIDES = {"pc": 0, "ally": 1, "foe": 2}


def in_roster_order(state: State) -> list[Combatant]:
    return sorted(
        state.combatants, key=lambda who: (_SIDES[who.side], who.side == "foe" and who.status != "ok")
    )


def roster(state: State, game: Game, selected: str, width: int, height: int = 0) -> Rows:
    """Where the `height` allows, every sheet is open under its row."""
    if not state.combatants:
        return hint(_EMPTY, width)
    people = in_roster_order(state)
    cells = [game.display.cells(who) for who in people]
    tags = [tags_of(state, who) for who in people]
    name_width, bar, widths, short = _layout(game.display.columns, people, cells, tags, width)
    titles = game.display.columns.values() if short else game.display.columns
    heads: list[Line] = [[(title.ljust(size), "dim")] for title, size in zip(titles, widths, strict=True)]
    rows = Rows(head=[[(" " * (name_width + 3), "plain"), *joined(heads, " ")]])
    sheets = (
        [sheet(state, game, who, width - 4, named=False) for who in people]
        if height > 3 * len(people)
        else []
    )
    roomy = bool(sheets) and sum(len(lines) + 2 for lines in sheets) <= height
    for at, (who, own_cells, own_tags) in enumerate(zip(people, cells, tags, strict=True)):
        fallen = who.status != "ok"
        tone: Tone = "dim" if fallen else "bad" if who.side == "foe" else "name"
        line: Line = [
            ("›" if who.name == selected else " ", "accent"),
            ("▶" if who.name == state.active else " ", "accent"),
        ]
        line += fit([(shortened(who.name, name_width), tone)], name_width + 1)
        columns = zip(own_cells, zip(*cells, strict=True), widths, strict=False)
        line += joined([_cell(cell, column, size, bar, short, fallen) for cell, column, size in columns], " ")
        rows.add(fit([*line, (" ", "plain"), *own_tags], width), who.name, who.name == selected)
        for line in (*sheets[at], []) if roomy else ():
            rows.add([("    ", "plain"), *line], who.name)
    if not roomy and (chosen := state.find(selected)):
        lines = sheet(state, game, chosen, width - 1)
        rows.foot = [[("▌", "accent"), *line] for line in lines]
        rows.foot[:0] = [[]] * (len(people) + len(lines) + 2 <= height)
    return rows


def tags_of(state: State, who: Combatant) -> Line:
    tags: list[Line] = (
        [[(who.status.upper() + " (unrevealed)" * bool(who.veil), "bad")]] if who.status != "ok" else []
    )
    tags += [[("hidden", "accent")]] * who.hidden
    tags += [
        [(f"{conditions.caption(c)} {conditions.time_left(c, brief=True)}".strip(), "warn")]
        for c in who.conditions
    ]
    tags += [[(f"in {hazard.name}", "bad")] for hazard in state.hazards if hazard.exposure(who.name)]
    return joined(tags, ", ")


def sheet(state: State, game: Game, who: Combatant, width: int, named: bool = True) -> list[Line]:
    items: list[Line] = [[(f"{who.name}:", "accent")]] if named else []
    items += [
        [(f"{name} " if name else "", "dim"), (value, "plain")]
        for group in game.display.sheet(who)
        for name, value in group
    ]
    items += [[("seen as ", "dim"), (who.text("alias"), "plain")]] * ("alias" in who.sheet)
    for condition in who.conditions:
        terms = "; ".join(
            filter(
                None,
                [
                    conditions.time_left(condition),
                    conditions.describe(condition),
                    "secret" * condition.secret,
                ],
            )
        )
        items.append([(conditions.caption(condition), "warn"), (f" {terms}" if terms else "", "dim")])
    items += [[(f"in {hazard.name}", "bad")] for hazard in state.hazards if hazard.exposure(who.name)]
    items += [[(who.text("notes"), "dim")]] * ("notes" in who.sheet)
    return flow(items, width)


def _text(cell: Cell, short: bool) -> str:
    return (short and cell.short) or cell.text


def _cell(cell: Cell, column: Sequence[Cell], width: int, bar: int, short: bool, fallen: bool) -> Line:
    tone = "dim" if fallen else cell.tone
    if not any(one.gauge for one in column):
        return fit([(_text(cell, short), tone)], width)
    digits = max(cell_len(one.text) for one in column)
    drawn = [*gauge(*cell.gauge, bar, tone), (" ", "plain")] if cell.gauge and bar else []
    return fit([*drawn, (cell.text.rjust(digits), tone)], width)


def _layout(
    titles: Mapping[str, str], people: Sequence[Combatant], cells: Sequence[Sequence[Cell]], tags: Sequence[Line], width: int
) -> tuple[int, int, list[int], bool]:
    """The widths of names, gauges and columns. Gauges shrink first, then words, so that the tags have room."""
    name_width = min(max(cell_len(who.name) for who in people), max(12, width // 4))
    room = width - name_width - 3 - min(max(map(width_of, tags)), max(10, width // 3))
    for bar, short in ((20, False), (12, False), (8, False), (6, False), (4, False), (4, True), (3, True), (0, True)):
        widths = []
        for title, column in zip(titles.values() if short else titles, zip(*cells, strict=True), strict=True):
            gauged = bar + 1 if bar and any(cell.gauge for cell in column) else 0
            widths.append(max(gauged + max(cell_len(_text(cell, short)) for cell in column), len(title)) + (bar > 4))
        if sum(widths) + len(widths) <= room - max(0, bar - 6):
            break
    return name_width, bar, widths, short
