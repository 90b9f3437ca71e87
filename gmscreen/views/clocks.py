"""The hazard clocks pane, which looks ahead: how long is left, who is hit next, and how likely."""

from itertools import groupby

from rich.cells import cell_len

from gmscreen.core.clocks import until_full
from gmscreen.core.duration import show_duration
from gmscreen.core.game import Game, Tone
from gmscreen.core.hazards import Dose, HazardKind, coming, risen, to_round_end
from gmscreen.core.state import Clock, Hazard, State
from gmscreen.core.table import Table
from gmscreen.core.words import counted
from gmscreen.views.rows import Rows, hint
from gmscreen.views.text import Line, ends, gauge, shortened, wrap

_EMPTY = "No clocks. Try:\n\nclock Reactor 6 every=round\n\nhazard Fire generic damage=1d5"


def clocks(state: State, game: Game, width: int) -> Rows:
    if not (state.clocks or state.hazards or state.threads):
        return hint(_EMPTY, width)
    rows, table = Rows(), Table(state, game)
    for clock in sorted(state.clocks, key=lambda clock: not clock.full):
        for line in clock_lines(clock, width):
            rows.add(line, clock.name)
        if ahead := _ahead(state, game, clock, wordy=width > 30):
            for line in wrap([(f"  {ahead}", "dim")], width, 2):
                rows.add(line, clock.name)
    doses = coming(table)
    for hazard in state.hazards:
        lines = [_heading(table, hazard), *_exposed(table, [one for one in doses if one[2].hazard is hazard])]
        for line in (part for whole in lines for part in wrap(whole, width, 2)):
            rows.add(line)
    for line in (
        part for thread in state.threads for part in wrap([("? ", "accent"), (thread, "dim")], width, 2)
    ):
        rows.add(line)
    return rows


def clock_lines(clock: Clock, width: int) -> list[Line]:
    tone: Tone = (
        "alarm" if clock.full else "bad" if clock.size - clock.filled <= max(1, clock.size // 4) else "accent"
    )
    count = "FULL" if clock.full else f"{clock.filled}/{clock.size}"
    cells = min(clock.size, max(4, min(24, width - len(count) - 2 - cell_len(clock.name))))
    right: Line = [
        (" ", "plain"),
        *gauge(clock.filled, clock.size, cells, "bad" if clock.full else tone, "■□"),
        (" ", "plain"),
        (count, tone),
    ]
    if cell_len(clock.name) + cells + len(count) + 2 > width:
        return [[(shortened(clock.name, width), "name")], [(" ", "plain"), *right]]
    return [ends([(clock.name, "name")], right, width)]


def _when(table: Table, seconds: int) -> str:
    length = table.game.pack.round_seconds
    return counted(-(-seconds // length), "round") if seconds <= 10 * length else show_duration(seconds)


def _ahead(state: State, game: Game, clock: Clock, wordy: bool) -> str:
    wait = until_full(clock, to_round_end(state, game), game.pack.round_seconds)
    left = counted(clock.size - clock.filled, "round") if clock.every == "round" else show_duration(wait or 0)
    parts = ["secret" * clock.secret, f"full in {left}" if wait else ""]
    if wordy and not clock.full and not clock.owner:
        parts += [
            f"starts {clock.starts}" if clock.starts else "",
            f"then {clock.then}" if clock.then else "",
        ]
    return ", ".join(filter(None, parts))


def _heading(table: Table, hazard: Hazard) -> Line:
    shown = [
        str(v) if k in ("level", "intensity", "damage", "check") else f"{k} {v}"
        for k, v in hazard.settings.items()
        if k not in ("rise", "dormant")
    ]
    now = risen(table, hazard, 1)
    terms = " ".join(
        [*([] if hazard.kind == "generic" else [hazard.kind]), *shown, *[f"{now:+}"] * bool(now)]
    )
    trend = (
        ", dormant"
        if hazard.dormant
        else ""
        if not (rise := int(hazard.settings.get("rise", 0)))
        else ", rising"
        if rise > 0
        else ", fading"
    )
    return [
        (hazard.name, "name"),
        (f" {terms}{trend}", "dim" if hazard.dormant else "warn"),
        (", empty" * (not hazard.inside and not hazard.dormant), "dim"),
    ]


def _exposed(table: Table, doses: list[tuple[int | None, HazardKind, Dose]]) -> list[Line]:
    def fate(wait: int | None, kind: HazardKind, dose: Dose) -> tuple[str, Tone]:
        if wait is None:
            return (
                (shelter, "good")
                if (shelter := kind.shelter(table, dose))
                else (kind.outlook(table, dose), "bad")
            )
        soon = wait <= to_round_end(table.state, table.game)
        return kind.outlook(table, dose) + (
            "" if soon else f" in {_when(table, wait)}"
        ), "bad" if soon else "plain"

    soonest = sorted(doses, key=lambda one: (one[0] is None, one[0] or 0))
    return [
        [(f"  {', '.join(dose.who for _, _, dose in alike)}: ", "plain"), told]
        for told, alike in groupby(soonest, lambda one: fate(*one))
    ]
