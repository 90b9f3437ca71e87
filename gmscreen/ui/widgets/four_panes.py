"""The four panes, shared by the live screen and the replay, and how they share the room."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.geometry import Size
from textual.widget import Widget

from gmscreen.ui.widgets.pane import Pane
from gmscreen.views.panes.clocks import clocks
from gmscreen.views.panes.initiative import initiative
from gmscreen.views.panes.roster import roster
from gmscreen.views.panes.scrollback import Scrollback
from gmscreen.views.text import Line
from gmscreen.views.viewpoint import Viewpoint

WIDE = 170
_FRAME = 2


class FourPanes(Widget):
    def __init__(
        self,
        viewpoint: Viewpoint,
        select: Callable[[str], None],
        clock_clicked: Callable[[str], None] = lambda name: None,
        replaying: bool = False,
    ) -> None:
        super().__init__()
        self.viewpoint, self.selected, self._replaying = viewpoint, "", replaying
        self.scrollback = Scrollback(viewpoint, marked=replaying)
        self.initiative = Pane(
            lambda w, h: initiative(self.viewpoint.state, w, h),
            "Initiative",
            clicked=lambda who, x: select(who),
        )
        self.clocks = Pane(
            lambda w, h: clocks(self.viewpoint.state, self.viewpoint.game, w, h),
            "Hazard clocks",
            clicked=lambda name, x: clock_clicked(name),
        )
        self.roster = Pane(
            lambda w, h: roster(self.viewpoint.state, self.viewpoint.game, self.selected, w, h),
            "Roster",
            "roster",
            clicked=lambda who, x: select(who),
        )
        self.roll_log = Pane(self._log, "Roll log", "log", wheel=lambda by: self.scroll_log(-by))
        self._left = Widget(self.initiative, self.clocks, id="left")
        self._right = Widget(self.roster, self.roll_log, id="right")
        self._shares: object = None

    def compose(self) -> ComposeResult:
        self._share(Size(self.app.size.width, self.app.size.height - 5 - 2 * self._replaying))
        yield self._left
        yield self._right

    def on_resize(self) -> None:
        self._share(self.size)

    def show(self, viewpoint: Viewpoint, selected: str) -> None:
        reselected, self.selected = selected != self.selected, selected
        if viewpoint.seq != self.viewpoint.seq:
            self.viewpoint = viewpoint
            self.scrollback.move_to(viewpoint)
            self._share(self.size)
            for pane in (self.initiative, self.clocks, self.roster, self.roll_log):
                pane.redraw()
        elif reselected:
            self.roster.redraw()

    def filter_log(self, wanted: str) -> None:
        self.scrollback = Scrollback(self.viewpoint, wanted, self._replaying)
        self.roll_log.redraw()

    def scroll_log(self, back: int) -> None:
        self.scrollback.back = max(0, self.scrollback.back + back)
        self.roll_log.redraw()

    def _log(self, width: int, height: int) -> list[Line]:
        lines, wanted = self.scrollback.view(width, height), self.scrollback.wanted
        self.roll_log.heading = f"Roll log: only '{wanted}'" if wanted else "Roll log"
        self.roll_log.footing = f"↓{self.scrollback.back}" if self.scrollback.back else ""
        if self.viewpoint.seq == 1 and len(lines) < height:
            lines.append([("Every roll shows here, with its working.", "dim")])
        return lines or [[("Nothing in the log matches.", "dim")]]

    def _share(self, size: Size) -> None:
        """The upper panes take what they need, so long as the lower ones keep enough to read."""
        if not size.height:
            return
        state, wide = self.viewpoint.state, size.width >= WIDE
        left = max(22, min(44, size.width * 27 // 100))
        half = size.height // 2
        order = len(initiative(state, left - 4).lines) + _FRAME
        ahead = len(clocks(state, self.viewpoint.game, left - 4).lines) + _FRAME
        sheet = 5 if size.width < 100 else 4 if size.width < 130 else 3
        upper_right = max(
            half, min(len(state.combatants) + 2 + sheet + _FRAME, size.height - max(6, size.height // 3))
        )
        # The two columns split at the same line, unless one of the left panes needs it moved.
        upper_left = half if wide else upper_right
        upper_left = max(
            min(upper_left, size.height - ahead),
            min(order, size.height - min(ahead, max(7, size.height // 3))),
            4,
        )
        if (shares := (left, wide, upper_left, upper_right)) != self._shares:
            self._shares = shares
            self._left.styles.width, self.initiative.styles.height = left, upper_left
            self.roster.styles.height = "1fr" if wide else upper_right
            self._right.set_class(wide, "wide")
