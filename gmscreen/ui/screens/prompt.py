"""Screens that ask for one typed line."""

from collections.abc import Awaitable, Callable

from textual.app import ComposeResult

from gmscreen.core.refusal import Refused
from gmscreen.ui.screens.base import BaseScreen
from gmscreen.ui.widgets.pane import Pane
from gmscreen.ui.widgets.text_box import TextBox, with_prompt
from gmscreen.views.panes.rows import Rows
from gmscreen.views.text import Line, wrap

_MOST_FOOTER_LINES = 6


class PromptScreen(BaseScreen):
    """A pane over a line to type in. A refusal shows under that line, and the screen stays."""

    advice = "Enter goes on · Esc goes back"

    def __init__(self, title: str) -> None:
        super().__init__()
        self._problem = ""
        self.box = TextBox()
        self.pane = Pane(self.rows, title, clicked=lambda about, column: self.clicked(about))
        self.footer = Pane(lambda width, height: self._footer_lines(width))

    def compose(self) -> ComposeResult:
        yield self.pane
        yield with_prompt(self.box)
        yield self.footer

    def rows(self, width: int, height: int) -> Rows:
        """Returns what the pane shows."""
        raise NotImplementedError

    async def answered(self) -> None:
        """Handles Enter."""
        raise NotImplementedError

    def clicked(self, about: str) -> None:
        """Handles a click on a line of the pane."""

    def refused(self, refusal: Refused) -> None:
        self._problem = str(refusal)

    def redraw(self) -> None:
        self.footer.styles.height = min(_MOST_FOOTER_LINES, len(self._footer_lines(self.size.width)))
        self.pane.redraw()
        self.footer.redraw()

    async def press(self, key: str, character: str) -> None:
        self._problem = ""
        if key == "enter":
            await self.answered()
        elif self.app.keymap.means("back", key, character):
            await self.app.leave()
        else:
            self.box.edit(key, character)

    async def paste(self, text: str) -> None:
        self.box.write(text)

    def _footer_lines(self, width: int) -> list[Line]:
        if self._problem:
            return wrap([(f" {self._problem}", "bad")], width, indent=1)
        return wrap([(f" {self.advice}", "dim")], width, indent=1)


class Question(PromptScreen):
    """A question with a typed answer. Enter alone gives the `default`.

    `accept` runs while the question is still up, and may refuse the answer, which then stays to be mended.
    `afterwards` runs once the question has closed.
    """

    def __init__(
        self,
        title: str,
        text: str,
        default: str,
        afterwards: Callable[[str], Awaitable[None]],
        accept: Callable[[str], None] = lambda answer: None,
    ) -> None:
        super().__init__(title)
        self._text = text
        self._default = default
        self._afterwards = afterwards
        self._accept = accept
        self.box.placeholder = default

    def rows(self, width: int, height: int) -> Rows:
        return Rows(foot=wrap([(self._text, "plain")], width))

    async def answered(self) -> None:
        answer = self.box.value.strip() or self._default
        if answer:
            self._accept(answer)
            await self.app.leave()
            await self._afterwards(answer)
