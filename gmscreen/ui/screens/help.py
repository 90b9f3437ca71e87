"""F1: the keys, the commands and the rules reference, searched as the GM types."""

from collections.abc import Sequence

from textual.app import ComposeResult

from gmscreen.play.display import Topic
from gmscreen.ui.screens.base import BaseScreen
from gmscreen.ui.widgets.pane import Pane
from gmscreen.ui.widgets.text_box import TextBox, bar
from gmscreen.views.help_topics import laid_out, searched
from gmscreen.views.text import Line


class HelpScreen(BaseScreen):
    def __init__(self, title: str, topics: Sequence[Topic], query: str = "") -> None:
        super().__init__()
        self._topics = topics
        self._laid: tuple[object, list[Line]] = (None, [])
        self.entry = TextBox(query, "Type to search: ranges, panic, cover, weapons, keys, clock")
        self.text = Pane(self._lines, title)

    def compose(self) -> ComposeResult:
        yield self.text
        yield bar(self.entry)
        yield Pane(lambda w, h: [[(" ↑↓ PgUp PgDn scroll · Tab next topic · Esc goes back", "dim")]])

    def redraw(self) -> None:
        self.text.redraw()

    async def press(self, key: str, character: str) -> None:
        page = self.text.size.height - 1
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}
        if key == "enter" or any(
            self.shell.keymap.means(action, key, character) for action in ("back", "help")
        ):
            await self.shell.leave()
        elif key in steps:
            self.text.scroll_lines(steps[key])
        elif key in ("tab", "shift+tab"):
            lines, top = self._laid[1], self.text.top
            heads = [at for at, line in enumerate(lines) if line and (at == 0 or not lines[at - 1])]
            later, earlier = (
                [at for at in heads if at > top and self.text.below],
                [at for at in heads if at < top],
            )
            self.text.top = (later or [0])[0] if key == "tab" else (earlier or [0])[-1]
        else:
            self.entry.edit(key, character)
            self.text.top = 0

    async def paste(self, text: str) -> None:
        self.entry.write(text)

    def _lines(self, width: int, height: int) -> list[Line]:
        if self._laid[0] != (key := (width, self.entry.value)):
            self._laid = key, laid_out(searched(self._topics, self.entry.value), width)
        return self._laid[1] or [[("Nothing matches. Try fewer letters.", "dim")]]
