"""The recap's chart, on screen."""

from textual.app import ComposeResult

from gmscreen.ui.page import Page
from gmscreen.ui.pane import Pane
from gmscreen.views.angle import Angle
from gmscreen.views.chart import chart
from gmscreen.views.story import Story


class ChartPage(Page):
    def __init__(self, angle: Angle) -> None:
        super().__init__()
        course = Story(angle, "").course()
        self.pane = Pane(lambda width, height: chart(course, width, height), f"{course.title} over time")

    def compose(self) -> ComposeResult:
        yield self.pane
        yield Pane(lambda w, h: [[(" Esc goes back", "dim")]])

    async def press(self, key: str, character: str) -> None:
        if key in ("up", "down"):
            self.pane.scroll_lines(1 if key == "down" else -1)
            return
        await self.shell.leave()
        # What is typed here was meant for the page below.
        if character.strip() and isinstance(below := self.shell.screen, Page) and below.query("Entry"):
            await below.press(key, character)
