"""The hazard clocks pane, which looks ahead: how long is left, who is hit next, and how likely."""

from itertools import groupby

from rich.cells import cell_len

from gmscreen.core.dice import parse_dice
from gmscreen.core.duration import roughly, show_duration
from gmscreen.core.state import Clock, Hazard, State
from gmscreen.core.wording import counted
from gmscreen.play.clocks import until_full
from gmscreen.play.display import Tone
from gmscreen.play.draft import Draft
from gmscreen.play.game import Game
from gmscreen.play.hazards import Dose, HazardKind, coming, kinds, risen, to_round_end
from gmscreen.views.panes.rows import Rows, hint
from gmscreen.views.text import Line, ends, gauge, shortened, width_of, wrap

_EMPTY = "No clocks. Try:\n\nclock Reactor 6 every=round\n\nhazard Fire generic damage=1d5"
_WORDY_FROM = 30

Coming = tuple[int | None, HazardKind, Dose]


def clocks(state: State, game: Game, width: int, height: int = 0) -> Rows:
    """Given a `height` that is too little, each thing gets one line, and the most pressing come first."""
    if not (state.clocks or state.hazards or state.threads):
        return hint(_EMPTY, width)
    draft = Draft(state, game)
    rows = _rows(draft, width, terse=False)
    return _rows(draft, width, terse=True) if 0 < height < len(rows.lines) else rows


def clock_lines(clock: Clock, width: int) -> list[Line]:
    tone, count = _tone(clock), count_of(clock)
    cells = min(clock.size, max(4, min(24, width - len(count) - 2 - cell_len(clock.name))))
    segments = gauge(clock.filled, clock.size, cells, "bad" if clock.full else tone, "■□")
    right: Line = [(" ", "plain"), *segments, (" ", "plain"), (count, tone)]
    if cell_len(clock.name) + width_of(right) > width:
        return [[(shortened(clock.name, width), "name")], [(" ", "plain"), *right]]
    return [ends([(clock.name, "name")], right, width)]


def _rows(draft: Draft, width: int, terse: bool) -> Rows:
    state, doses = draft.state, coming(draft)
    # (how pressing, the clock that a click ticks, lines)
    parts: list[tuple[int, str, list[Line]]] = []
    for clock in state.clocks:
        lines = (
            [_terse_clock(draft, clock, width)]
            if terse
            else clock_lines(clock, width) + _ahead(draft, clock, width)
        )
        parts.append((0 if clock.full or clock.owner else 2, clock.name, lines))
    for hazard in state.hazards:
        exposed = _exposed(draft, [one for one in doses if one[2].hazard is hazard], width if terse else 0)
        parts.append((3 if not (exposed and terse) else 1, "", [_heading(draft, hazard), *exposed]))
    parts += [(4, "", [[("? ", "accent"), (thread, "dim")]]) for thread in state.threads]
    rows = Rows()
    for _, name, lines in sorted(parts, key=lambda part: part[0]):
        for line in lines if terse else (part for whole in lines for part in wrap(whole, width, 2)):
            rows.add(line, name)
    return rows


def _tone(clock: Clock) -> Tone:
    if clock.full:
        return "alarm"
    return "bad" if clock.size - clock.filled <= max(1, clock.size // 4) else "accent"


def count_of(clock: Clock) -> str:
    return "FULL" if clock.full else f"{clock.filled}/{clock.size}"


def _wait(draft: Draft, clock: Clock) -> int | None:
    return until_full(clock, to_round_end(draft.state, draft.game), draft.game.pack.round_seconds)


def _terse_clock(draft: Draft, clock: Clock, width: int) -> Line:
    wait = _wait(draft, clock)
    left = (
        ""
        if wait is None
        else f" {clock.size - clock.filled}r"
        if clock.every == "round"
        else f" {roughly(wait)}"
    )
    return ends(
        [(clock.name, "name"), (" secret" * clock.secret, "dim")],
        [(" ", "plain"), (count_of(clock), _tone(clock)), (left, "dim")],
        width,
    )


def _ahead(draft: Draft, clock: Clock, width: int) -> list[Line]:
    parts = ["secret"] * clock.secret
    if wait := _wait(draft, clock):
        parts.append(
            f"full in {counted(clock.size - clock.filled, 'round') if clock.every == 'round' else show_duration(wait)}"
        )
    if width > _WORDY_FROM and not (clock.full or clock.owner):
        parts += [f"{word} {text}" for word, text in (("starts", clock.starts), ("then", clock.then)) if text]
    return [[(f"  {', '.join(parts)}", "dim")]] if parts else []


def _heading(draft: Draft, hazard: Hazard) -> Line:
    terms, rise = [hazard.kind] * (hazard.kind != "generic"), int(hazard.settings.get("rise", 0))
    for key, value in hazard.settings.items():
        if key in kinds(draft.game)[hazard.kind].needs:
            grown = risen(draft, hazard, 1) if key != "check" else 0
            terms.append(
                f"{value} {grown:+}"
                if grown and parse_dice(str(value)).pools
                else str(int(value) + grown if grown else value)
            )
        elif key != "rise" and value is not False:
            terms.append(key if value is True else f"{key} {value}")
    terms += ["rising" if rise > 0 else "fading"] * bool(rise)
    idle = hazard.dormant or not hazard.inside
    return [
        (hazard.name, "name"),
        (f" {' '.join(terms)}{', empty' * (idle and not hazard.dormant)}", "dim" if idle else "warn"),
    ]


def _fate(draft: Draft, wait: int | None, kind: HazardKind, dose: Dose) -> tuple[str, Tone]:
    if wait is None and (shelter := kind.shelter(draft, dose)):
        return shelter, "good"
    if wait is None or wait <= to_round_end(draft.state, draft.game):
        return kind.outlook(draft, dose), "bad"
    length = draft.game.pack.round_seconds
    when = counted(-(-wait // length), "round") if wait <= 10 * length else show_duration(wait)
    return f"{kind.outlook(draft, dose)} in {when}", "plain"


def _exposed(draft: Draft, doses: list[Coming], width: int) -> list[Line]:
    """Those with one fate share a line, the soonest struck first. Within a `width`, the names give way."""
    lines: list[Line] = []
    for fate, alike in groupby(
        sorted(doses, key=lambda one: (one[0] is None, one[0] or 0)), lambda one: _fate(draft, *one)
    ):
        names = ", ".join(dose.who for _, _, dose in alike)
        if not width:
            lines.append([(f"  {names}: ", "plain"), fate])
        elif fate[1] != "good":
            lines.append([(f" {shortened(names, max(4, width - len(fate[0]) - 2))} ", "plain"), fate])
    return lines
