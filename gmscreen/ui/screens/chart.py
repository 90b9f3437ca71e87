"""The recap's chart, on screen."""

from textual.app import ComposeResult

from gmscreen.ui.screens.base import BaseScreen
from gmscreen.ui.widgets.pane import Pane
from gmscreen.views.recap.chart import chart
from gmscreen.views.recap.story import Story
from gmscreen.views.viewpoint import Viewpoint


class ChartScreen(BaseScreen):
    def __init__(self, viewpoint: Viewpoint) -> None:
        super().__init__()
        course = Story(viewpoint, "").course()
        self.pane = Pane(lambda width, height: chart(course, width, height), f"{course.title} over time")

    def compose(self) -> ComposeResult:
        yield self.pane
        yield Pane(lambda w, h: [[(" Esc goes back", "dim")]])

    async def press(self, key: str, character: str) -> None:
        if key in ("up", "down"):
            self.pane.scroll_lines(1 if key == "down" else -1)
        elif key == "enter" or any(
            self.shell.keymap.means(action, key, character) for action in ("back", "chart")
        ):
            await self.shell.leave()
        else:
            # Anything else was meant for the page below.
            await self.shell.leave()
            if self.shell.top_screen.query("TextBox") and character != " ":
                await self.shell.top_screen.press(key, character)

    async def paste(self, text: str) -> None:
        await self.shell.leave()
        await self.shell.top_screen.paste(text)
