"""The replay's stops, its timeline, and what changed from one stop to another."""

from collections.abc import Sequence
from dataclasses import dataclass

from gmscreen.core.state import Clock, Combatant, State
from gmscreen.core.wording import label
from gmscreen.play.conditions import caption
from gmscreen.play.display import TimelineMark
from gmscreen.play.game import Game
from gmscreen.store.log import Log
from gmscreen.store.record import Record
from gmscreen.views.text import Line, Span, joined

# The tags of the events that pass the turn.
_TURN_TAGS = frozenset({"turn ended", "turn held", "round", "fight", "fight ended"})


@dataclass(frozen=True)
class Stop:
    """A stop is one line of the log, as the replay steps through it."""

    seq: int
    marks: frozenset[str]  # the names of its marks on the timeline, and "turn" if the turn passed
    fighting: bool
    undone: bool


def _marks_by_importance(game: Game) -> dict[str, TimelineMark]:
    """Return every mark by name. One cell may cover many stops, and shows the first of their marks."""
    return {
        "death": TimelineMark("✗", "bad"),
        **game.display.moments,
        "bookmark": TimelineMark("◆", "accent"),
        "fight": TimelineMark("F", "name"),
        "round": TimelineMark("|", "dim"),
    }


def stops_in(log: Log, game: Game) -> list[Stop]:
    """Return a stop for every line. It reads tags and never builds an event, so that a campaign is quick."""
    drawn = frozenset(_marks_by_importance(game))
    marks: dict[int, frozenset[str]] = {}
    parents: dict[int, int] = {}
    in_fight: set[int] = set()
    head = 0
    for record in log:
        marks[record.seq] = _marks_of(record, drawn)
        parents[record.seq] = record.parent
        if record.round or "fight" in marks[record.seq]:
            in_fight.add(record.seq)
        head = record.standing

    standing = set()
    while head:
        standing.add(head)
        head = parents[head]
    return [Stop(seq, marks[seq], fighting=seq in in_fight, undone=seq not in standing) for seq in marks]


def _marks_of(record: Record, drawn: frozenset[str]) -> frozenset[str]:
    found = set()
    for fact in record.facts:
        found.add(fact["type"])
        found.add(fact.get("moment", ""))
        if fact["type"] == "status" and fact["new"] != "ok":
            found.add("death")
        if fact["type"] == "night":
            found.add("bookmark")
    marks = drawn & found
    if found & _TURN_TAGS:
        marks |= {"turn"}
    return marks


def cell_of(index: int, count: int, width: int) -> int:
    """Return the cell that holds one of `count` stops, on a timeline of that width."""
    return index * (width - 1) // max(1, count - 1)


def timeline(stops: Sequence[Stop], width: int, game: Game) -> Line:
    """Draw the timeline, with a span for each cell."""
    names_by_cell: list[set[str]] = [set() for _ in range(width)]
    for index, stop in enumerate(stops):
        names_by_cell[cell_of(index, len(stops), width)] |= stop.marks

    marks = _marks_by_importance(game)
    line: Line = []
    for cell, names in enumerate(names_by_cell):
        here = [mark for name, mark in marks.items() if name in names]
        nearest_stop = stops[cell * (len(stops) - 1) // max(1, width - 1)]
        if here:
            line.append(_span(here[0]))
        elif nearest_stop.fighting:
            line.append(("━", "dim"))
        else:
            line.append(("·", "dim"))
    return line


def legend(line: Line, game: Game) -> Line:
    """Say what each mark on a drawn timeline means."""
    parts: list[Line] = []
    for name, mark in reversed(_marks_by_importance(game).items()):
        if _span(mark) in line:
            meaning = "fallen" if name == "death" else name
            parts.append([_span(mark), (f" {meaning}", "dim")])
    return joined(parts)


def _span(mark: TimelineMark) -> Span:
    return mark.glyph, mark.tone


def changes(before: State, after: State, game: Game) -> Line:
    """Say in one line how two states differ."""
    parts: list[Line] = []
    internal = {name for name, field in game.sheets.fields.items() if field.internal}
    for name in dict.fromkeys(before.names + after.names):
        words = _combatant_changes(before.find(name), after.find(name), internal)
        if words:
            parts.append([(name, "name"), (f" {', '.join(words)}", "plain")])
    for clock in after.clocks:
        parts.append(_clock_change(before.clock(clock.name), clock))
    old_figures = _figures(before)
    for name, figure in _figures(after).items():
        if figure != old_figures[name]:
            parts.append([(f"{name} {old_figures[name]} → {figure}", "plain")])
    return joined(parts, " · ") or [("only the log", "dim")]


def _combatant_changes(before: Combatant | None, after: Combatant | None, internal: set[str]) -> list[str]:
    if after is None:
        return ["goes"]
    if before is None:
        return ["comes in"]
    old = {**before.sheet, "status": before.status}
    new = {**after.sheet, "status": after.status}
    words = [
        f"{label(key)} {_shown(old.get(key))} → {_shown(new.get(key))}"
        for key in sorted((old.keys() | new.keys()) - internal)
        if old.get(key) != new.get(key)
    ]
    had = {caption(condition) for condition in before.conditions}
    has = {caption(condition) for condition in after.conditions}
    words += [f"+{gained}" for gained in sorted(has - had)]
    words += [f"-{lost}" for lost in sorted(had - has)]
    return words


def _shown(value: object) -> str:
    if value is True:
        return "yes"
    if value is None or value is False:
        return "-"
    return str(value)


def _clock_change(before: Clock | None, after: Clock) -> Line:
    if before and before.filled == after.filled:
        return []
    count = f"{after.filled}/{after.size}"
    if before:
        count = f"{before.filled} → {count}"
    return [(after.name, "name"), (f" {count}", "plain")]


def _figures(state: State) -> dict[str, int | str]:
    return {
        "round": state.round,
        "turn": state.active or "-",
        "rolls due": len(state.due),
        "hazards": len(state.hazards),
        "exposed": sum(len(hazard.inside) for hazard in state.hazards),
    }
