"""The four panes, shared by the live screen and the replay, and how they share the room."""

from collections.abc import Callable
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Size, clamp
from textual.widget import Widget

from gmscreen.ui.widgets.pane import FRAME_HEIGHT, FRAME_WIDTH, Pane
from gmscreen.views.panes.clocks import clocks
from gmscreen.views.panes.initiative import initiative
from gmscreen.views.panes.roster import roster
from gmscreen.views.panes.rows import Rows
from gmscreen.views.panes.scrollback import Scrollback
from gmscreen.views.text import Line
from gmscreen.views.viewpoint import Viewpoint

# The rows that each screen uses above and below the four panes.
_OTHER_ROWS_LIVE = 5
_OTHER_ROWS_REPLAY = 7

# The screen's widths at which the layout changes. From the widest on, the log is beside the roster.
_MEDIUM = 100
_ROOMY = 130
_WIDE = 170

_LEFT_PERCENT = 27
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
        select: Callable[[str], None],
        clock_clicked: Callable[[str], None] = lambda name: None,
        replaying: bool = False,
    ) -> None:
        super().__init__()
        self.viewpoint = viewpoint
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
        self._left = Widget(self.initiative, self.clocks, id="left")
        self._right = Widget(self.roster, self.roll_log, id="right")
        self._pane_sizes: _PaneSizes | None = None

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
        elif selection_moved:
            self.roster.redraw()

    def filter_log(self, wanted: str) -> None:
        """Shows only the log's lines that hold this text, or all of them if it is empty."""
        self.scrollback = Scrollback(self.viewpoint, wanted, self._replaying)
        self.roll_log.redraw()

    def scroll_log(self, lines_back: int) -> None:
        """Scrolls the log towards its start, or towards its end if `lines_back` is negative."""
        self.scrollback.back = max(0, self.scrollback.back + lines_back)
        self.roll_log.redraw()

    def _draw_initiative(self, width: int, height: int) -> Rows:
        return initiative(self.viewpoint.state, width, height)

    def _draw_clocks(self, width: int, height: int) -> Rows:
        return clocks(self.viewpoint.state, self.viewpoint.game, width, height)

    def _draw_roster(self, width: int, height: int) -> Rows:
        return roster(self.viewpoint.state, self.viewpoint.game, self.selected, width, height)

    def _draw_log(self, width: int, height: int) -> list[Line]:
        lines = self.scrollback.view(width, height)
        wanted = self.scrollback.wanted
        self.roll_log.heading = f"Roll log: only '{wanted}'" if wanted else "Roll log"
        self.roll_log.footing = f"↓{self.scrollback.back}" if self.scrollback.back else ""
        nothing_is_played = self.viewpoint.seq == 1
        if nothing_is_played and len(lines) < height:
            lines.append([("Every roll shows here, with its working.", "dim")])
        return lines or [[("Nothing in the log matches.", "dim")]]

    def _size_panes(self, size: Size) -> None:
        if not size.height:
            return
        sizes = _share_out(size, self.viewpoint)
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


def _share_out(size: Size, viewpoint: Viewpoint) -> _PaneSizes:
    """Gives the upper panes what they need, so long as the lower ones keep enough to read."""
    state = viewpoint.state
    wide = size.width >= _WIDE
    half = size.height // 2
    third = size.height // 3
    left_width = clamp(size.width * _LEFT_PERCENT // 100, _LEAST_LEFT_WIDTH, _MOST_LEFT_WIDTH)

    roster_needs = len(state.combatants) + _ROSTER_EXTRA_LINES + _sheet_lines(size.width) + FRAME_HEIGHT
    log_keeps = max(_LEAST_LOG_HEIGHT, third)
    roster_height = max(half, min(roster_needs, size.height - log_keeps))

    text_width = left_width - FRAME_WIDTH
    initiative_needs = len(initiative(state, text_width).lines) + FRAME_HEIGHT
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
