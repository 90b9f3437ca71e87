"""The help screen."""

from collections.abc import Sequence

from textual.app import ComposeResult

from gmscreen.play.display import Topic
from gmscreen.ui.screens.base import BaseScreen
from gmscreen.ui.widgets.pane import Pane, fixed_line
from gmscreen.ui.widgets.text_box import TextBox, with_prompt
from gmscreen.views.help_topics import laid_out, searched
from gmscreen.views.text import Line


class HelpScreen(BaseScreen):
    """The keys, the commands and the rules reference, searched as the GM types.

    `examples` are the game's own words to suggest searching for.
    """

    def __init__(self, title: str, topics: Sequence[Topic], examples: Sequence[str], query: str = "") -> None:
        super().__init__()
        self._topics = topics
        # The matching topics as lines, and the width and the query that they were made for.
        self._lines: list[Line] = []
        self._lines_for: tuple[int, str] | None = None
        suggestions = ", ".join([*examples, "keys", "clock"])
        self.box = TextBox(query, placeholder=f"Type to search: {suggestions}")
        self.pane = Pane(self._draw_topics, title)

    def compose(self) -> ComposeResult:
        yield self.pane
        yield with_prompt(self.box)
        yield fixed_line([(" ↑↓ PgUp PgDn scroll · Tab next topic · Esc goes back", "dim")])

    def redraw(self) -> None:
        self.pane.redraw()

    async def press(self, key: str, character: str) -> None:
        keymap = self.app.keymap
        screenful = self.pane.size.height - 1
        scrolls = {"up": -1, "down": 1, "pageup": -screenful, "pagedown": screenful}
        if key == "enter" or keymap.means("back", key, character) or keymap.means("help", key, character):
            await self.app.leave()
        elif key in scrolls:
            self.pane.scroll_lines(scrolls[key])
        elif key == "tab":
            self.pane.lines_above = self._next_topic_start()
        elif key == "shift+tab":
            self.pane.lines_above = self._previous_topic_start()
        else:
            self.box.edit(key, character)
            self.pane.lines_above = 0

    async def paste(self, text: str) -> None:
        self.box.write(text)

    def _topic_starts(self) -> list[int]:
        """Returns the number of each topic's first line. A blank line parts one topic from the next."""
        starts = []
        after_blank = True
        for number, line in enumerate(self._lines):
            if line and after_blank:
                starts.append(number)
            after_blank = not line
        return starts

    def _next_topic_start(self) -> int:
        """Returns where the next topic starts. After the last screenful it goes round to the top."""
        if not self.pane.lines_below:
            return 0
        return min((start for start in self._topic_starts() if start > self.pane.lines_above), default=0)

    def _previous_topic_start(self) -> int:
        return max((start for start in self._topic_starts() if start < self.pane.lines_above), default=0)

    def _draw_topics(self, width: int, height: int) -> list[Line]:
        query = self.box.value
        if self._lines_for != (width, query):
            self._lines = laid_out(searched(self._topics, query), width)
            self._lines_for = (width, query)
        return self._lines or [[("Nothing matches. Try fewer letters.", "dim")]]
