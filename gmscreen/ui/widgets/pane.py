"""The one widget that draws. It paints toned lines, never markup, and only those in view."""

from collections.abc import Callable
from typing import NamedTuple

from rich.text import Text
from textual import events, getters, messages
from textual.geometry import Region, Size, clamp
from textual.strip import Strip
from textual.widget import Widget

from gmscreen.core.refusal import Refused
from gmscreen.ui.base_app import BaseApp
from gmscreen.ui.themes import Painter
from gmscreen.views.panes.rows import Rows
from gmscreen.views.text import Line, fit, plain, width_of, wrap

# It is given the pane's width and height.
Draw = Callable[[int, int], Rows | list[Line]]

# The rows that a frame takes from a pane, and the columns that it takes with its padding.
FRAME_HEIGHT = 2
FRAME_WIDTH = 4

# A frame's title starts this many columns to the right of the text below it.
_TITLE_OFFSET = 2
_LINES_A_WHEEL_NOTCH = 2
_LINES_AROUND_FOCUS = 2
# However long the foot is, the body keeps so many lines and a quarter of the pane.
_LEAST_BODY_LINES = 3


class _ShownLine(NamedTuple):
    """One row of the pane as it stands on the screen."""

    line: Line
    about: str = ""
    highlighted: bool = False


class _FocusPosition(NamedTuple):
    """Where the highlighted line was when the view last followed it."""

    line_number: int
    about: str
    room: int  # How many lines were in view.


_BLANK = _ShownLine([])


class Pane(Widget):
    """A box of lines that scroll, with a frame if it has a title.

    `clicked` is given whom the line is about, and the column. `wheel` replaces the usual scrolling.
    """

    app = getters.app(BaseApp)

    def __init__(
        self,
        draw: Draw,
        title: str = "",
        id: str | None = None,
        highlighted: bool = False,
        clicked: Callable[[str, int], None] | None = None,
        wheel: Callable[[int], None] | None = None,
    ) -> None:
        super().__init__(id=id, classes="framed" if title else "")
        self._draw = draw
        self._highlighted = highlighted
        self._clicked = clicked
        self._wheel = wheel or self.scroll_lines
        # The text in the top and the bottom of the frame. `draw` may change them.
        self.heading = title
        self.footing = ""
        # How many lines are out of view.
        self.lines_above = 0
        self.lines_below = 0
        self._shown: list[_ShownLine] = []
        self._painted: dict[int, Strip] = {}
        self._laid_out_for: tuple[Size, Painter] | None = None
        self._followed: _FocusPosition | None = None
        self._captions = (title, "")
        self._show_captions()

    def redraw(self) -> None:
        """Draws the lines afresh, and paints again only those that changed."""
        if self._is_stale():
            self._lay_out()
            self.refresh()
            return
        before = self._shown
        self._lay_out()
        changed = []
        for y, (old, new) in enumerate(zip(before, self._shown, strict=True)):
            if old != new:
                self._painted.pop(y, None)
                changed.append(Region(0, y, self.size.width, 1))
        if changed:
            self.refresh(*changed)
            # Told at once, the screen paints every pane in the same frame as the bar.
            self.screen.post_message(messages.Update(self))

    def scroll_lines(self, lines: int) -> None:
        """Scrolls down by so many lines, or up if that is negative."""
        self.lines_above += lines
        self.redraw()

    def next_screenful(self) -> None:
        """Scrolls down a screenful, and round to the top after the last."""
        if self.lines_below:
            self.scroll_lines(max(1, self.size.height - 1))
        else:
            self.scroll_lines(-self.lines_above)

    def render_line(self, y: int) -> Strip:
        if self._is_stale():
            self._lay_out()
        if y not in self._painted:
            shown = self._shown[y] if y < len(self._shown) else _BLANK
            width = self.size.width
            highlighted = shown.highlighted or self._highlighted
            self._painted[y] = self.app.painter.paint(fit(shown.line, width), width, highlighted)
        return self._painted[y]

    def on_resize(self) -> None:
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if self._clicked and offset and offset.y < len(self._shown):
            self._clicked(self._shown[offset.y].about, offset.x)

    def on_mouse_scroll_down(self) -> None:
        self._wheel(_LINES_A_WHEEL_NOTCH)

    def on_mouse_scroll_up(self) -> None:
        self._wheel(-_LINES_A_WHEEL_NOTCH)

    def _is_stale(self) -> bool:
        """Says whether the size or the theme has changed since the lines were laid out."""
        return self._laid_out_for != (self.size, self.app.painter)

    def _lay_out(self) -> None:
        """Works out what is in view: the head, as much of the body as fits, and the foot."""
        if self._is_stale():
            self._laid_out_for = (self.size, self.app.painter)
            self._painted = {}
            self._followed = None
        width, height = self.size
        rows = self._draw_rows(width, height)

        heading = self.heading
        head = rows.head
        if len(head) + len(rows.lines) + len(rows.foot) > height:
            merged = _heading_with_column_titles(heading, rows)
            if merged is not None:
                heading = merged
                head = []
        least_body = min(_LEAST_BODY_LINES + height // 4, len(rows.lines))
        foot = rows.foot[: max(0, height - len(head) - least_body)]
        room = max(0, height - len(head) - len(foot))
        self._scroll_to_fit(rows, room)

        shown = [_ShownLine(line) for line in head]
        for index in range(self.lines_above, self.lines_above + room):
            if index < len(rows.lines):
                shown.append(_ShownLine(rows.lines[index], rows.about[index], index == rows.focus))
            else:
                shown.append(_BLANK)
        shown += [_ShownLine(line) for line in foot]
        self._shown = shown[:height]
        if heading:
            self._set_captions(heading, self.footing or self._out_of_view())

    def _draw_rows(self, width: int, height: int) -> Rows:
        if not width or not height:
            return Rows()
        try:
            drawn = self._draw(width, height)
        except Refused as refusal:
            drawn = wrap([(str(refusal), "bad")], width)
        if isinstance(drawn, Rows):
            return drawn
        return Rows(drawn, about=[""] * len(drawn))

    def _scroll_to_fit(self, rows: Rows, room: int) -> None:
        """Follows the focus when that moves, and otherwise keeps the view where the GM left it."""
        if rows.focus is not None:
            position = _FocusPosition(rows.focus, rows.about[rows.focus], room)
            if position != self._followed:
                self._followed = position
                margin = min(_LINES_AROUND_FOCUS, (room - 1) // 2)
                self.lines_above = max(self.lines_above, rows.focus + margin - room + 1)
                self.lines_above = min(self.lines_above, rows.focus - margin)
        overflow = max(0, len(rows.lines) - room)
        self.lines_above = clamp(self.lines_above, 0, overflow)
        self.lines_below = overflow - self.lines_above

    def _out_of_view(self) -> str:
        counts = []
        if self.lines_above:
            counts.append(f"↑{self.lines_above}")
        if self.lines_below:
            counts.append(f"↓{self.lines_below}")
        return " ".join(counts)

    def _set_captions(self, heading: str, footing: str) -> None:
        painter = self.app.painter
        captions = (painter.glyphs(heading), painter.glyphs(footing))
        if captions != self._captions:
            self._captions = captions
            # This may be in the middle of a paint, which would swallow the change.
            self.call_next(self._show_captions)

    def _show_captions(self) -> None:
        heading, footing = self._captions
        self.border_title = Text(heading) if heading else None
        self.border_subtitle = Text(footing) if footing else None


def fixed_line(line: Line, highlighted: bool = False) -> Pane:
    """Returns a pane of one line that never changes."""
    return Pane(lambda width, height: [line], highlighted=highlighted)


def _heading_with_column_titles(heading: str, rows: Rows) -> str | None:
    """Returns the heading with the column titles after it, each above its column, to save a line.

    It is None if there are no column titles, or if the heading would run into them.
    """
    if len(rows.head) != 1:
        return None
    indent, *titles = rows.head[0]
    room = width_of([indent]) - _TITLE_OFFSET
    if len(heading) > room:
        return None
    return (heading.ljust(room) + plain(titles)).rstrip()
