"""The four panes, shared by the live screen and the replay, and how they share the room."""

from collections.abc import Callable
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Size, clamp
from textual.widget import Widget

from gmscreen.core.state import State
from gmscreen.ui.widgets.pane import FRAME_HEIGHT, FRAME_WIDTH, Pane
from gmscreen.ui.workers import READ_AT_ONCE, Workers
from gmscreen.views.panes.clocks import clocks
from gmscreen.views.panes.initiative import initiative
from gmscreen.views.panes.roster import in_view_and_folded, roster
from gmscreen.views.panes.rows import Rows
from gmscreen.views.panes.scrollback import OlderLines, Scrollback
from gmscreen.views.panes.whereabouts import has_whereabouts, whereabouts
from gmscreen.views.text import Line, plain, wrap
from gmscreen.views.viewpoint import Viewpoint

# The rows that each screen uses above and below the four panes.
_OTHER_ROWS_LIVE = 5
_OTHER_ROWS_REPLAY = 7

# The screen's widths at which the layout changes. From the widest on, the log is beside the roster.
_MEDIUM = 100
_ROOMY = 130
_WIDE = 170

_READING = "Reading the log"

_LEFT_PERCENT = 27
_READER_PERCENT = 45
_MOST_READER_WIDTH = 70
_LEAST_LEFT_WIDTH = 22
_MOST_LEFT_WIDTH = 44
_LEAST_INITIATIVE_HEIGHT = 4
_LEAST_CLOCKS_HEIGHT = 7
_LEAST_LOG_HEIGHT = 6
# The roster's column titles, and the gap above the sheet.
_ROSTER_EXTRA_LINES = 2


class FourPanes(Widget):
    """The initiative, the clocks, the roster and the roll log, at one point of a session.

    `select` and `clock_clicked` are given the name on a line that is clicked, or "" if it has none.
    """

    def __init__(
        self,
        viewpoint: Viewpoint,
        workers: Workers,
        select: Callable[[str], None],
        clock_clicked: Callable[[str], None] = lambda name: None,
        replaying: bool = False,
    ) -> None:
        super().__init__()
        self.viewpoint = viewpoint
        self._workers = workers
        # The GM has stopped the reading of older lines, which starts again when they next scroll or filter.
        self._is_reading_stopped = False
        self.selected = ""
        self._replaying = replaying
        self.scrollback = Scrollback(viewpoint, marked=replaying)
        self.initiative = Pane(self._draw_initiative, "Initiative", clicked=lambda name, column: select(name))
        self.clocks = Pane(
            self._draw_clocks, "Hazard clocks", clicked=lambda name, column: clock_clicked(name)
        )
        self.roster = Pane(
            self._draw_roster, "Roster", id="roster", clicked=lambda name, column: select(name)
        )
        self.roll_log = Pane(
            self._draw_log, "Roll log", id="log", wheel=lambda lines: self.scroll_log(-lines)
        )
        # It stands in place of the left panes while something is being read.
        self.reader = Pane(self._draw_reader, "Look", id="reader")
        self.reader.display = False
        self._left = Widget(self.initiative, self.clocks, self.reader, id="left")
        self._right = Widget(self.roster, self.roll_log, id="right")
        self._pane_sizes: _PaneSizes | None = None
        self._read_out: Callable[[], list[Line]] | None = None

    @property
    def is_reading(self) -> bool:
        return self._read_out is not None

    def read(self, read_out: Callable[[], list[Line]]) -> None:
        """Shows a text beside the roster. `read_out` gives its title and paragraphs, and is asked again as play goes on."""
        self._read_out = read_out
        self.reader.lines_above = 0
        self.reader.redraw()
        self._show_left_panes()

    def stop_reading(self) -> None:
        if self._read_out:
            self._read_out = None
            self._show_left_panes()

    def _show_left_panes(self) -> None:
        self.initiative.display = self.clocks.display = not self.is_reading
        self.reader.display = self.is_reading
        self._size_panes(self.size)

    def compose(self) -> ComposeResult:
        # This widget has no size yet. Working it out spares the first frame a second layout.
        other_rows = _OTHER_ROWS_REPLAY if self._replaying else _OTHER_ROWS_LIVE
        self._size_panes(Size(self.app.size.width, self.app.size.height - other_rows))
        yield self._left
        yield self._right

    def on_resize(self) -> None:
        self._size_panes(self.size)

    def show(self, viewpoint: Viewpoint, selected: str) -> None:
        """Moves to a point of the session, and draws again only the panes that could have changed."""
        selection_moved = selected != self.selected
        self.selected = selected
        log_was_mended = viewpoint.history is not self.viewpoint.history
        if log_was_mended or viewpoint.seq != self.viewpoint.seq:
            self.viewpoint = viewpoint
            if log_was_mended:
                self.filter_log(self.scrollback.wanted)
            else:
                self.scrollback.move_to(viewpoint)
            self._size_panes(self.size)
            for pane in (self.initiative, self.clocks, self.roster, self.roll_log):
                pane.redraw()
            if self.is_reading:
                self.reader.redraw()
        elif selection_moved:
            if viewpoint.state.places:
                # The scene goes with the selection.
                self._size_panes(self.size)
                self.initiative.redraw()
            self.roster.redraw()

    def filter_log(self, wanted: str) -> None:
        """Shows only the log's lines that hold this text, or all of them if it is empty."""
        self.scrollback = Scrollback(self.viewpoint, wanted, self._replaying)
        self._workers.stop(_READING)
        self._is_reading_stopped = False
        self.roll_log.redraw()

    def scroll_log(self, lines_back: int) -> None:
        """Scrolls the log towards its start, or towards its end if `lines_back` is negative."""
        self.scrollback.back = max(0, self.scrollback.back + lines_back)
        self._is_reading_stopped = False
        self.roll_log.redraw()

    def stop_workers(self) -> bool:
        """Stops all the screen's workers, and says whether there were any."""
        if _READING in self._workers:
            self._is_reading_stopped = True
            self.scrollback.stay_within_what_is_read()
            self.roll_log.redraw()
        return self._workers.stop_all()

    def _read_on(self) -> None:
        scrollback = self.scrollback

        def show(older: OlderLines) -> None:
            scrollback.take(older)
            self.roll_log.redraw()

        if scrollback.is_short and not self._is_reading_stopped and _READING not in self._workers:
            self._workers.start(_READING, self.viewpoint, scrollback.reading_on(), show)

    def _draw_initiative(self, width: int, height: int) -> Rows:
        self.initiative.heading = "Who is where" if has_whereabouts(self.viewpoint.state) else "Initiative"
        return _upper_left(self.viewpoint.state, self.selected, width, height)

    def _draw_reader(self, width: int, height: int) -> list[Line]:
        if self._read_out is None:
            return []
        title, *paragraphs = self._read_out()
        self.reader.heading = f"{plain(title)} · Esc closes"
        return [line for paragraph in paragraphs for line in wrap(paragraph, width)]

    def _draw_clocks(self, width: int, height: int) -> Rows:
        return clocks(self.viewpoint.state, self.viewpoint.game, width, height)

    def _draw_roster(self, width: int, height: int) -> Rows:
        return roster(self.viewpoint.state, self.viewpoint.game, self.selected, width, height)

    def _draw_log(self, width: int, height: int) -> list[Line]:
        is_left_alone = self._is_reading_stopped or _READING in self._workers
        is_new = not self.scrollback.has_begun(width)
        lines = self.scrollback.view(width, height, 0 if is_left_alone and not is_new else READ_AT_ONCE)
        if self.scrollback.is_short:
            self.call_later(self._read_on)
        else:
            self._workers.stop(_READING)
        wanted = self.scrollback.wanted
        self.roll_log.heading = f"Roll log: only '{wanted}'" if wanted else "Roll log"
        self.roll_log.footing = (
            f"↓{self.scrollback.back}" if self.scrollback.back and not self.scrollback.is_short else ""
        )
        nothing_is_played = self.viewpoint.seq == 1
        if nothing_is_played and len(lines) < height:
            lines.append([("Every roll shows here, with its working.", "dim")])
        return lines or [
            [(f"Nothing {'so far' if self.scrollback.is_short else 'in the log'} matches.", "dim")]
        ]

    def _size_panes(self, size: Size) -> None:
        if not size.height:
            return
        sizes = _share_out(size, self.viewpoint, self.selected)
        if self.is_reading:
            sizes = sizes._replace(left_width=min(size.width * _READER_PERCENT // 100, _MOST_READER_WIDTH))
        if sizes == self._pane_sizes:
            return
        self._pane_sizes = sizes
        self._left.styles.width = sizes.left_width
        self.initiative.styles.height = sizes.initiative_height
        self.roster.styles.height = "1fr" if sizes.wide else sizes.roster_height
        self._right.set_class(sizes.wide, "wide")


class _PaneSizes(NamedTuple):
    """How the room is shared out. The clocks and the log take what is left."""

    wide: bool  # The log is beside the roster, and both take the whole height.
    left_width: int
    initiative_height: int
    roster_height: int


def _upper_left(state: State, selected: str, width: int, height: int = 0) -> Rows:
    return whereabouts(state, selected, width) if has_whereabouts(state) else initiative(state, width, height)


def _share_out(size: Size, viewpoint: Viewpoint, selected: str) -> _PaneSizes:
    """Gives the upper panes what they need, so long as the lower ones keep enough to read."""
    state = viewpoint.state
    wide = size.width >= _WIDE
    half = size.height // 2
    third = size.height // 3
    left_width = clamp(size.width * _LEFT_PERCENT // 100, _LEAST_LEFT_WIDTH, _MOST_LEFT_WIDTH)

    in_view, folded = in_view_and_folded(state, selected)
    roster_needs = len(in_view) + len(folded) + _ROSTER_EXTRA_LINES + _sheet_lines(size.width) + FRAME_HEIGHT
    log_keeps = max(_LEAST_LOG_HEIGHT, third)
    roster_height = max(half, min(roster_needs, size.height - log_keeps))

    text_width = left_width - FRAME_WIDTH
    initiative_needs = len(_upper_left(state, selected, text_width).lines) + FRAME_HEIGHT
    clocks_need = len(clocks(state, viewpoint.game, text_width).lines) + FRAME_HEIGHT
    clocks_keep = min(clocks_need, max(_LEAST_CLOCKS_HEIGHT, third))
    # The two columns split at the same line, unless one of the left panes needs it moved.
    usual_split = half if wide else roster_height
    raised_for_clocks = min(usual_split, size.height - clocks_need)
    lowered_for_initiative = min(initiative_needs, size.height - clocks_keep)
    initiative_height = max(raised_for_clocks, lowered_for_initiative, _LEAST_INITIATIVE_HEIGHT)
    return _PaneSizes(wide, left_width, initiative_height, roster_height)


def _sheet_lines(screen_width: int) -> int:
    """Returns about how many lines the selected combatant's sheet wraps to."""
    if screen_width < _MEDIUM:
        return 5
    if screen_width < _ROOMY:
        return 4
    return 3
