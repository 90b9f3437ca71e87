"""The one widget that draws. It paints toned lines, never markup, and only those in view."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from rich.text import Text
from textual import events, messages
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from gmscreen.core.refusal import Refused
from gmscreen.views.panes.rows import Rows
from gmscreen.views.text import Line, fit, plain, wrap

if TYPE_CHECKING:
    from gmscreen.ui.app import GmscreenApp

Draw = Callable[[int, int], Rows | list[Line]]


class Pane(Widget):
    """`draw` gets the width and height. `clicked` gets whom the line is about, and the column."""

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
        self._draw, self._highlighted, self._clicked, self._wheel = (
            draw,
            highlighted,
            clicked,
            wheel or self.scroll_lines,
        )
        self._shown: list[tuple[Line, str, bool]] = []
        self._strips: dict[int, Strip] = {}
        self._drawn_for: object = None
        self._focus: object = None
        self._captions = (title, "")
        self._caption()
        self.heading, self.footing = title, ""
        self.top = self.below = 0

    def redraw(self) -> None:
        """Only the lines that changed are painted again."""
        before, drawn_for = self._shown, self._drawn_for
        self._lay_out()
        if drawn_for != self._drawn_for:
            self.refresh()
            return
        changed = [y for y, (old, new) in enumerate(zip(before, self._shown, strict=True)) if old != new]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))
            # Told at once, the screen paints every pane in the same frame as the bar.
            self.screen.post_message(messages.Update(self))

    def scroll_lines(self, by: int) -> None:
        self.top += by
        self.redraw()

    def next_screenful(self) -> None:
        """The next screenful, and round to the top after the last."""
        self.scroll_lines(max(1, self.size.height - 1) if self.below else -self.top)

    def render_line(self, y: int) -> Strip:
        painter = cast("GmscreenApp", self.app).painter
        if self._drawn_for != (self.size, painter):
            self._lay_out()
        if y not in self._strips:
            line, _, highlighted = self._shown[y] if y < len(self._shown) else ([], "", False)
            self._strips[y] = painter.paint(
                fit(line, self.size.width), self.size.width, highlighted or self._highlighted
            )
        return self._strips[y]

    def on_resize(self) -> None:
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        if self._clicked and (at := event.get_content_offset(self)) and at.y < len(self._shown):
            self._clicked(self._shown[at.y][1], at.x)

    def on_mouse_scroll_down(self) -> None:
        self._wheel(2)

    def on_mouse_scroll_up(self) -> None:
        self._wheel(-2)

    def _lay_out(self) -> None:
        painter, (width, height) = cast("GmscreenApp", self.app).painter, self.size
        if self._drawn_for != (self.size, painter):
            self._drawn_for, self._strips, self._focus = (self.size, painter), {}, None
        try:
            drawn = self._draw(width, height) if width and height else []
        except Refused as refusal:
            drawn = wrap([(str(refusal), "bad")], width)
        rows = drawn if isinstance(drawn, Rows) else Rows(drawn, [""] * len(drawn))
        heading, head = self.heading, rows.head
        if (
            len(head) == 1
            and len(head + rows.lines + rows.foot) > height
            and not plain(head[0])[: len(heading) + 2].strip()
        ):
            # Short of room, the column titles move up into the frame.
            heading, head = heading + plain(head[0])[len(heading) + 2 :].rstrip(), []
        foot = rows.foot[: max(0, height - len(head) - min(3 + height // 4, len(rows.lines)))]
        room = max(0, height - len(head) - len(foot))
        self._scroll_to_fit(rows, room)
        body = [
            (rows.lines[y], rows.about[y], y == rows.focus)
            for y in range(len(rows.lines))[self.top : self.top + room]
        ]
        self._shown = [*map(_fixed, head), *body, *map(_fixed, [[]] * (room - len(body)) + foot)][:height]
        more = " ".join(f"{arrow}{lines}" for arrow, lines in (("↑", self.top), ("↓", self.below)) if lines)
        if (
            heading
            and (captions := (painter.glyphs(heading), painter.glyphs(self.footing or more)))
            != self._captions
        ):
            self._captions = captions
            # This may be in the middle of a paint, which would swallow the change.
            self.call_next(self._caption)

    def _scroll_to_fit(self, rows: Rows, room: int) -> None:
        """The view follows the focus when that moves, and otherwise stays where the GM left it."""
        if rows.focus is not None and self._focus != (focus := (rows.focus, rows.about[rows.focus], room)):
            margin = min(2, (room - 1) // 2)
            self._focus, self.top = (
                focus,
                min(max(self.top, rows.focus + margin - room + 1), rows.focus - margin),
            )
        self.top = max(0, min(self.top, len(rows.lines) - room))
        self.below = max(0, len(rows.lines) - room - self.top)

    def _caption(self) -> None:
        self.border_title, self.border_subtitle = (
            Text(caption) if caption else None for caption in self._captions
        )


def _fixed(line: Line) -> tuple[Line, str, bool]:
    return line, "", False
