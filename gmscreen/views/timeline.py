"""The replay's stops, its timeline, and what changed from one stop to another."""

from collections.abc import Sequence
from dataclasses import dataclass

from gmscreen.core.state import State
from gmscreen.core.wording import label
from gmscreen.play.conditions import caption
from gmscreen.play.display import Tone
from gmscreen.play.game import Game
from gmscreen.store.log import Log
from gmscreen.store.record import Record
from gmscreen.views.text import Line, joined

# By importance, since one cell of the timeline may cover many stops.
MARKS: dict[str, tuple[str, Tone]] = {
    "death": ("✗", "bad"),
    "panic": ("!", "bad"),
    "wound": ("w", "warn"),
    "bookmark": ("◆", "accent"),
    "fight": ("F", "name"),
    "round": ("|", "dim"),
}


@dataclass(frozen=True)
class Stop:
    """`marks` holds those of MARKS, and "turn" where the turn passed."""

    seq: int
    marks: frozenset[str]
    fighting: bool
    undone: bool


def stops_in(log: Log) -> list[Stop]:
    """Every line of the log. It reads tags and never builds an event, so a campaign takes a moment."""
    lines = [
        (record.seq, record.parent, record.standing, _marks(record), bool(record.round)) for record in log
    ]
    standing, seq = set(), lines[-1][2]
    while seq:
        standing.add(seq)
        seq = lines[seq - 1][1]
    return [
        Stop(seq, marks, fighting or "fight" in marks, seq not in standing)
        for seq, _, _, marks, fighting in lines
    ]


def _marks(record: Record) -> frozenset[str]:
    marks = set()
    for fact in record.facts:
        marks |= {fact["type"], fact.get("moment", "")}
        if fact["type"] == "status" and fact["new"] != "ok":
            marks.add("death")
    turn = marks & {"turn ended", "turn held", "round", "fight", "fight ended"}
    return frozenset(marks & MARKS.keys() | ({"turn"} if turn else set()))


def cell_of(at: int, count: int, width: int) -> int:
    return at * (width - 1) // max(1, count - 1)


def timeline(stops: Sequence[Stop], width: int) -> Line:
    marks: list[set[str]] = [set() for _ in range(width)]
    for at, stop in enumerate(stops):
        marks[cell_of(at, len(stops), width)] |= stop.marks
    line: Line = []
    for cell, here in enumerate(marks):
        ground: tuple[str, Tone] = (
            ("━", "dim") if stops[cell * (len(stops) - 1) // max(1, width - 1)].fighting else ("·", "dim")
        )
        line.append(next((MARKS[mark] for mark in MARKS if mark in here), ground))
    return line


def legend(line: Line) -> Line:
    return joined(
        [MARKS[mark], (f" {'fallen' if mark == 'death' else mark}", "dim")]
        for mark in reversed(MARKS)
        if MARKS[mark] in line
    )


def _shown(value: object) -> str:
    return "yes" if value is True else "-" if value is None or value is False else str(value)


def changes(before: State, after: State, game: Game) -> Line:
    parts: list[Line] = []
    internal = {name for name, field in game.sheets.fields.items() if field.internal}
    for name in dict.fromkeys(before.names + after.names):
        was, now = before.find(name), after.find(name)
        if was is None or now is None:
            words = ["comes in" if now else "goes"]
        else:
            old, new = {**was.sheet, "status": was.status}, {**now.sheet, "status": now.status}
            words = [
                f"{label(key)} {_shown(old.get(key))} → {_shown(new.get(key))}"
                for key in sorted({**old, **new}.keys() - internal)
                if old.get(key) != new.get(key)
            ]
            had, has = set(map(caption, was.conditions)), set(map(caption, now.conditions))
            words += [f"+{one}" for one in sorted(has - had)] + [f"-{one}" for one in sorted(had - has)]
        parts += [[(name, "name"), (f" {', '.join(words)}", "plain")]] * bool(words)
    for clock in after.clocks:
        if (earlier := before.clock(clock.name)) is None or earlier.filled != clock.filled:
            parts.append(
                [
                    (clock.name, "name"),
                    (f" {f'{earlier.filled} → ' if earlier else ''}{clock.filled}/{clock.size}", "plain"),
                ]
            )
    figures = {
        "round": (before.round, after.round),
        "turn": (before.active or "-", after.active or "-"),
        "rolls due": (len(before.due), len(after.due)),
        "hazards": (len(before.hazards), len(after.hazards)),
        "exposed": (sum(len(h.inside) for h in before.hazards), sum(len(h.inside) for h in after.hazards)),
    }
    parts += [
        [(f"{name} {one} → {other}", "plain")] for name, (one, other) in figures.items() if one != other
    ]
    return joined(parts, " · ") or [("only the log", "dim")]
