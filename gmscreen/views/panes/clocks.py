"""The hazard clocks pane, which looks ahead: how long is left, who is hit next, and how likely."""

import math
from enum import IntEnum, auto
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from gmscreen.core.dice import parse_dice
from gmscreen.core.duration import briefly, roughly
from gmscreen.core.state import Clock, Hazard, State, Value
from gmscreen.core.wording import counted
from gmscreen.play.clocks import until_full
from gmscreen.play.display import Tone
from gmscreen.play.doses import Dose, to_round_end
from gmscreen.play.game import Draft, Game, HazardKind
from gmscreen.play.generic_hazard import setting_in_words
from gmscreen.play.hazards import ComingDose, coming, is_immune, kinds, risen
from gmscreen.views.panes.rows import Rows, hint
from gmscreen.views.players.projection import is_open_clock
from gmscreen.views.text import SEEN, Line, ends, gauge, shortened, width_of, wrap

_EMPTY = "No clocks. Try:\n\nclock Reactor 6 every=round\n\nhazard Fire generic damage=1d5"
# A pane wider than this also says what a clock starts and runs.
_WORDY_ABOVE_WIDTH = 30
# A clock of up to so many segments always has a box for each.
_NARROWEST_GAUGE = 8
_WIDEST_GAUGE = 24
_NARROWEST_NAMES = 4
_MOST_TERSE_ROWS = 2
# A longer wait is given as a time.
_MOST_ROUNDS_COUNTED = 10


class _Urgency(IntEnum):
    """An urgency is a rank in the pane, from the top down."""

    FULL_OR_OWNED_CLOCK = auto()
    STRIKING_HAZARD = auto()
    CLOCK = auto()
    HAZARD = auto()
    THREAD = auto()


class _PaneItem(NamedTuple):
    """A pane item is the lines for one clock, hazard or thread."""

    urgency: _Urgency
    lines: list[Line]
    clock: str = ""  # the clock that a click on it ticks


class _Forecast(NamedTuple):
    """A forecast is what a hazard will next do to a combatant."""

    text: str
    tone: Tone
    sheltered: bool = False


def clocks(state: State, game: Game, width: int, height: int = 0) -> Rows:
    """Draw the pane. Given a `height` that is too little, each thing gets one line, the most pressing first."""
    if not (state.clocks or state.hazards or state.threads):
        return hint(_EMPTY, width)
    draft = Draft(state, game)
    rows = _rows(draft, width, terse=False)
    if 0 < height < len(rows.lines):
        return _rows(draft, width, terse=True)
    return rows


def _rows(draft: Draft, width: int, terse: bool) -> Rows:
    state = draft.state
    items = [_clock_item(draft, clock, width, terse) for clock in state.clocks]
    forecasts = _forecasts(draft)
    items += [_hazard_item(draft, hazard, forecasts[hazard.name], width, terse) for hazard in state.hazards]
    items += [_PaneItem(_Urgency.THREAD, [[("? ", "accent"), (thread, "dim")]]) for thread in state.threads]
    rows = Rows()
    for item in sorted(items, key=lambda item: item.urgency):
        for line in item.lines:
            pieces = [line] if terse else wrap(line, width, indent=2)
            for piece in pieces:
                rows.add(piece, item.clock)
    return rows


def _clock_item(draft: Draft, clock: Clock, width: int, terse: bool) -> _PaneItem:
    if terse:
        lines = [_terse_clock(draft, clock, width)]
    else:
        lines = clock_lines(clock, width, _mark(is_open_clock(draft.state, clock)))
        if remarks := clock_remarks(draft, clock, in_full=width > _WORDY_ABOVE_WIDTH):
            lines.append([(f"  {', '.join(remarks)}", "dim")])
    urgency = _Urgency.FULL_OR_OWNED_CLOCK if clock.full or clock.owner else _Urgency.CLOCK
    return _PaneItem(urgency, lines, clock.name)


def _mark(is_seen: bool) -> str:
    return f" {SEEN}" if is_seen else ""


def clock_lines(clock: Clock, width: int, mark: str = "") -> list[Line]:
    """Draw a clock's name, gauge and count, on one line if they fit and otherwise on two."""
    tone = _tone(clock)
    count = count_of(clock)
    room = width - cell_len(f"{clock.name}{mark}  {count}")
    cells = min(clock.size, max(_NARROWEST_GAUGE, min(_WIDEST_GAUGE, room)))
    segments = gauge(clock.filled, clock.size, cells, "bad" if clock.full else tone, "■□")
    right: Line = [(" ", "plain"), *segments, (" ", "plain"), (count, tone)]
    left: Line = [(shortened(clock.name, width - len(mark)), "name"), (mark, "dim")]
    if width_of(left) + width_of(right) > width:
        return [left, [(" ", "plain"), *right]]
    return [ends(left, right, width)]


def count_of(clock: Clock) -> str:
    return "FULL" if clock.full else f"{clock.filled}/{clock.size}"


def _tone(clock: Clock) -> Tone:
    if clock.full:
        return "alarm"
    last_quarter = max(1, clock.size // 4)
    return "bad" if _ticks_left(clock) <= last_quarter else "accent"


def _ticks_left(clock: Clock) -> int:
    return clock.size - clock.filled


def _seconds_until_full(draft: Draft, clock: Clock) -> int | None:
    return until_full(clock, to_round_end(draft.state, draft.game.pack), draft.game.pack.round_seconds)


def _terse_clock(draft: Draft, clock: Clock, width: int) -> Line:
    left: Line = [(clock.name, "name"), (_mark(is_open_clock(draft.state, clock)), "dim")]
    right: Line = [(" ", "plain"), (count_of(clock), _tone(clock))]
    seconds = _seconds_until_full(draft, clock)
    if seconds is not None:
        wait = f"{_ticks_left(clock)}r" if clock.every == "round" else roughly(seconds)
        right.append((f" {wait}", "dim"))
    elif clock.paused:
        right.append((" paused", "dim"))
    return ends(left, right, width)


def clock_remarks(draft: Draft, clock: Clock, in_full: bool) -> list[str]:
    remarks = ["paused"] if clock.paused else []
    if seconds := _seconds_until_full(draft, clock):
        wait = counted(_ticks_left(clock), "round") if clock.every == "round" else briefly(seconds)
        remarks.append(f"full in {wait}")
    if in_full and not (clock.full or clock.owner):
        if clock.starts:
            remarks.append(f"starts {clock.starts}")
        if clock.then:
            remarks.append(f"then {clock.then}")
    return remarks


def _hazard_item(
    draft: Draft, hazard: Hazard, forecasts: dict[str, _Forecast], width: int, terse: bool
) -> _PaneItem:
    exposed: list[Line] = []
    for forecast, alike in groupby(forecasts, key=lambda name: forecasts[name]):
        names = ", ".join(alike)
        outlook = (forecast.text, forecast.tone)
        if not terse:
            exposed.append([(f"  {names}: ", "plain"), outlook])
        elif not forecast.sheltered:
            room = max(_NARROWEST_NAMES, width - len(forecast.text) - 2)
            exposed.append([(f" {shortened(names, room)} ", "plain"), outlook])
    if terse and len(exposed) > _MOST_TERSE_ROWS:
        exposed = [_in_one_row([one for one in forecasts.values() if not one.sheltered])]
    urgency = _Urgency.STRIKING_HAZARD if terse and exposed else _Urgency.HAZARD
    return _PaneItem(urgency, [_hazard_heading(draft, hazard), *exposed])


def _in_one_row(forecasts: list[_Forecast]) -> Line:
    """How many are struck, and what the soonest faces, without the odds that differ from one to the next."""
    return [
        (f" {len(forecasts)} in it: ", "plain"),
        (forecasts[0].text.partition(", ")[0], forecasts[0].tone),
    ]


def _hazard_heading(draft: Draft, hazard: Hazard) -> Line:
    terms = " ".join(_hazard_terms(draft, hazard))
    if not hazard.inside and not hazard.dormant:
        terms += ", empty"
    idle = hazard.dormant or not hazard.inside
    return [(hazard.name, "name"), (_mark(hazard.is_open), "dim"), (f" {terms}", "dim" if idle else "warn")]


def _hazard_terms(draft: Draft, hazard: Hazard) -> list[str]:
    terms = []
    if hazard.kind not in ("generic", *hazard.name.lower().split()):
        terms.append(hazard.kind)
    for key, value in hazard.settings.items():
        if key in kinds(draft.game)[hazard.kind].needs:
            growth = 0 if key == "check" else risen(draft, hazard, 1)
            terms.append(_grown(value, growth))
        elif key not in ("rise", "open") and value is not False:
            terms.append(setting_in_words(key, value))
    if rise := int(hazard.settings.get("rise", 0)):
        terms.append("rising" if rise > 0 else "fading")
    return terms


def _grown(value: Value, growth: int) -> str:
    """Show a setting as it now stands. Dice keep their growth beside them, and a number takes it in."""
    if not growth:
        return str(value)
    if parse_dice(str(value)).pools:
        return f"{value} {growth:+}"
    return str(int(value) + growth)


def _forecasts(draft: Draft) -> dict[str, dict[str, _Forecast]]:
    """Return each hazard's forecasts for those in it, all by name, with the soonest struck first."""
    forecasts: dict[str, dict[str, _Forecast]] = {hazard.name: {} for hazard in draft.state.hazards}
    for strike in sorted(coming(draft), key=_seconds_until_struck):
        dose = strike.dose
        forecasts[dose.hazard.name][dose.who] = _forecast(draft, strike.wait, strike.kind, dose)
    return forecasts


def _seconds_until_struck(strike: ComingDose) -> float:
    return math.inf if strike.wait is None else strike.wait


def _forecast(draft: Draft, wait: int | None, kind: HazardKind, dose: Dose) -> _Forecast:
    if wait is None:
        shelter = "immune" if is_immune(draft[dose.who], dose.hazard) else kind.shelter(draft, dose)
        if shelter:
            return _Forecast(shelter, "good", sheltered=True)
    outlook = kind.outlook(draft, dose)
    if wait is None or wait <= to_round_end(draft.state, draft.game.pack):
        return _Forecast(outlook, "bad")
    rounds = math.ceil(wait / draft.game.pack.round_seconds)
    when = counted(rounds, "round") if rounds <= _MOST_ROUNDS_COUNTED else briefly(wait)
    return _Forecast(f"{outlook} in {when}", "plain")
