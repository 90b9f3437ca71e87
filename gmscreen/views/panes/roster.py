"""The roster pane: a row each, and the selected combatant's whole sheet."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from gmscreen.core import wording
from gmscreen.core.state import Combatant, Condition, State
from gmscreen.play import conditions, places
from gmscreen.play.display import Cell, Tone
from gmscreen.play.game import Game
from gmscreen.play.gear import carried, so_many
from gmscreen.play.sheets import own_fields
from gmscreen.views.panes.roster_columns import RosterColumn, fitted_columns
from gmscreen.views.panes.rows import Rows, bunched, hint, seen_mark, unbunched
from gmscreen.views.text import Line, fit, flow, joined, shortened, width_of

_EMPTY = (
    "Nobody is here yet. Try one of these:\n"
    "  load crew      a ready party\n"
    "  load ambush    a prepared encounter\n"
    "  pc Ilse        a name alone is enough\n"
    "  add            a form"
)
_SIDE_ORDER = {"pc": 0, "ally": 1, "npc": 2, "foe": 3}
_SIDE_SIGNS = {"pc": " ", "ally": "+", "npc": "·", "foe": "×"}
# The cells around a name: three signs before it and a space after.
_NAME_MARGINS = 4
# However narrow the pane, names and tags may take this much of it.
_ROOM_FOR_NAMES = 12
_ROOM_FOR_TAGS = 9
_OPEN_SHEET_INDENT = "    "
_SELECTED_SHEET_EDGE = "▌ "
# Beside its own lines, an open sheet takes the combatant's row and a blank line.
_LINES_AROUND_SHEET = 2
_LEAST_SHEET_LINES = 2


class _Figures(NamedTuple):
    """Figures are all that a combatant's row shows after the name."""

    cells: Sequence[Cell]
    tags: Line


def in_roster_order(state: State) -> list[Combatant]:
    """Return the PCs, then the allies, then the foes, with fallen foes last. Those in one place stay together."""

    def rank(who: Combatant) -> tuple[int, bool]:
        fallen_foe = who.side == "foe" and who.status != "ok"
        return _SIDE_ORDER[who.side], fallen_foe

    by_side = sorted(state.combatants, key=rank)
    if not state.places:
        return by_side
    order_of_places = list(dict.fromkeys(who.place for who in by_side))
    return sorted(by_side, key=lambda who: order_of_places.index(who.place))


def in_view_and_folded(state: State, selected: str) -> tuple[list[Combatant], list[Line]]:
    """Return those who get a row, the scene's first, and a line each for the dead and for the absent."""
    people = in_roster_order(state)
    if not state.places:
        return people, []
    scene = places.scene_of(state, selected)
    others = [who for who in people if who.side != "pc" and who.name != selected]
    absent = [who for who in others if who.place != scene]
    dead = [who for who in others if who.place == scene and who.status == "dead"]
    folded: list[Line] = []
    if dead:
        folded.append([(f"   Dead: {', '.join(who.name for who in dead)}", "dim")])
    if counts := Counter(who.place or "no place" for who in absent if who.status != "dead"):
        folded.append(
            [(f"   Elsewhere: {', '.join(f'{count} in {place}' for place, count in counts.items())}", "dim")]
        )
    hidden_names = {who.name for who in (*absent, *dead)}
    in_view = [who for who in people if who.name not in hidden_names]
    return sorted(in_view, key=lambda who: who.place != scene), folded


def roster(state: State, game: Game, selected: str, width: int, height: int = 0) -> Rows:
    """Draw the roster.

    Given a `height` with room to spare, every sheet is open. Given too little, like foes share a row.
    """
    if not state.combatants:
        return hint(_EMPTY, width)
    people, folded = in_view_and_folded(state, selected) if height else (in_roster_order(state), [])
    people = people or in_roster_order(state)
    scene = places.scene_of(state, selected) if height else ""
    figures = {who.name: _Figures(game.display.cells(who), _tags(state, who, scene)) for who in people}
    open_sheets = _open_sheets(game, people, width, height - len(folded))

    rows = Rows()
    if not open_sheets:
        rows.foot = _selected_sheet(state, game, selected, width, height)
    if 0 < height <= len(people) + len(rows.foot):
        bunches = bunched(state, list(figures), figures.get, apart=selected)
    else:
        bunches = unbunched(list(figures))

    if state.fight and height:
        # In a fight, to see every foe who is standing matters more than the end of one sheet.
        standing = [
            one for one in bunches if state[one.first].side != "foe" or state[one.first].status == "ok"
        ]
        rows.foot = rows.foot[: max(_LEAST_SHEET_LINES, height - len(standing))]

    longest_caption = max(cell_len(bunch.caption) for bunch in bunches)
    name_width = min(longest_caption, max(_ROOM_FOR_NAMES, width // 4))
    columns = _columns(game, list(figures.values()), width, name_width)
    titles: Line = [(column.title.ljust(column.width), "dim") for column in columns]
    rows.head = [[(" " * (name_width + _NAME_MARGINS), "plain"), *titles]]

    for bunch in bunches:
        who = state[bunch.first]
        line = _pointers(who.name, selected, state.active)
        line += _name(who, bunch.caption, name_width)
        line += _drawn_figures(who, figures[who.name], columns)
        rows.add(line, who.name, focus=who.name == selected)
        for sheet_line in open_sheets.get(who.name, []):
            rows.add(sheet_line, who.name)
    for line in folded:
        rows.add(line)
    return rows


def _columns(game: Game, figures: Sequence[_Figures], width: int, name_width: int) -> list[RosterColumn]:
    """Fit the columns into what the names and the tags leave."""
    longest_tags = max(width_of(row.tags) for row in figures)
    tags_width = min(longest_tags, max(_ROOM_FOR_TAGS, width // 3))
    room = width - name_width - _NAME_MARGINS - tags_width
    # A crowd of one kind need be measured only once.
    distinct = list(dict.fromkeys(tuple(row.cells) for row in figures))
    return fitted_columns(game.display.columns, distinct, room)


def _pointers(name: str, selected: str, active: str) -> Line:
    selection = "›" if name == selected else " "
    turn = "▶" if name == active else " "
    return [(selection + turn, "accent")]


def _name(who: Combatant, caption: str, width: int) -> Line:
    tone: Tone = "name"
    if who.status != "ok":
        tone = "dim"
    elif who.side == "foe":
        tone = "bad"
    return [(_SIDE_SIGNS[who.side], tone), *fit([(shortened(caption, width), tone)], width + 1)]


def _drawn_figures(who: Combatant, figures: _Figures, columns: Sequence[RosterColumn]) -> Line:
    line: Line = []
    for cell, column in zip(figures.cells, columns, strict=True):
        line += column.draw(cell, cell.tone if who.status == "ok" else "dim")
    return line + figures.tags


def _tags(state: State, who: Combatant, scene: str) -> Line:
    tags: list[Line] = []
    if who.status != "ok":
        tags.append([(who.status.upper(), "bad")])
    if who.veil:
        tags.append([("unrevealed", "accent")])
    if who.hidden:
        tags.append([("hidden", "accent")])
    # A narrow row has room for only the first.
    for condition in sorted(who.conditions, key=_how_far_off):
        text = f"{conditions.caption(condition)} {conditions.time_left(condition, brief=True)}"
        secrecy: Line = [(" (secret)", "accent")] if condition.secret else []
        tags.append([(text.strip(), "warn"), *secrecy])
    if who.place and who.place != scene:
        tags.append([(f"in {who.place}", "dim")])
    line = joined(tags + _exposures(state, who), ", ")
    if who.side != "pc" and who.is_known:
        return [(f"{seen_mark(who)} ", "dim"), *line]
    return line


def _how_far_off(condition: Condition) -> int:
    """What harms or stops them comes first, then what will soon end, and last what they have to live with."""
    if condition.damage or condition.level or condition.no_turn:
        return 0
    return 1 if conditions.time_left(condition) else 2


def _exposures(state: State, who: Combatant) -> list[Line]:
    return [[(f"in {hazard.name}", "bad")] for hazard in state.hazards if hazard.exposure(who.name)]


def _open_sheets(game: Game, people: Sequence[Combatant], width: int, height: int) -> dict[str, list[Line]]:
    """Return the lines to go under each one's row, or nothing unless there is room for them all."""
    if height <= len(people) * (1 + _LINES_AROUND_SHEET):
        return {}
    sheets: dict[str, list[Line]] = {}
    height_needed = 0
    for who in people:
        lines = flow(sheet_items(game, who) + _notes(who), width - len(_OPEN_SHEET_INDENT))
        height_needed += len(lines) + _LINES_AROUND_SHEET
        sheets[who.name] = [[(_OPEN_SHEET_INDENT, "plain"), *line] for line in [*lines, []]]
    return sheets if height_needed <= height else {}


def _selected_sheet(state: State, game: Game, selected: str, width: int, height: int) -> list[Line]:
    """Return the selected combatant's sheet, for the foot of the pane."""
    who = state.find(selected)
    if who is None:
        return []
    title: Line = [(who.name, "accent")]
    items = [title, *sheet_items(game, who), *_exposures(state, who), *_notes(who)]
    lines: list[Line] = [
        [(_SELECTED_SHEET_EDGE, "accent"), *line] for line in flow(items, width - len(_SELECTED_SHEET_EDGE))
    ]
    height_with_headings = 1 + len(state.combatants) + len(lines)
    if height_with_headings < height:
        lines.insert(0, [])
    return lines


def sheet_items(game: Game, who: Combatant) -> list[Line]:
    items: list[Line] = []
    for group in game.display.sheet(who):
        for label, value in group:
            items.append([(f"{label} " if label else "", "dim"), (value, "plain")])
    if things := [so_many(count, item) for item, count in carried(who).items()]:
        items.append([("Gear ", "dim"), (", ".join(things), "plain")])
    shared = {key: who.sheet[key] for key in ("credits", "against") if key in who.sheet}
    for key, held in (shared | own_fields(game, who.sheet)).items():
        items.append([(f"{wording.label(key)} ", "dim"), (str(held), "plain")])
    seen_as = who.shown_name if who.is_known else who.text("alias")
    if seen_as not in ("", who.name):
        items.append([("seen as ", "dim"), (seen_as, "plain")])
    return items + [_condition_item(condition) for condition in who.conditions]


def _condition_item(condition: Condition) -> Line:
    terms = []
    if lasts := conditions.time_left(condition):
        terms.append(lasts)
    if effect := conditions.describe(condition):
        terms.append(effect)
    if condition.secret:
        terms.append("secret")
    return [(conditions.caption(condition), "warn"), (f" {'; '.join(terms)}".rstrip(), "dim")]


def _notes(who: Combatant) -> list[Line]:
    if "notes" not in who.sheet:
        return []
    return [[(who.text("notes"), "dim")]]
