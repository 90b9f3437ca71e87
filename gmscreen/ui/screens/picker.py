"""A list to pick from by typing a few letters, and a question with a typed answer."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from textual.app import ComposeResult

from gmscreen.core.names import fold
from gmscreen.core.refusal import Refused
from gmscreen.ui.screens.base import BaseScreen
from gmscreen.ui.widgets.pane import Pane
from gmscreen.ui.widgets.text_box import TextBox, bar
from gmscreen.views.panes.rows import Rows, hint
from gmscreen.views.text import Line, fit, wrap

_STEPS = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1, "pageup": -10, "pagedown": 10}


class PromptScreen(BaseScreen):
    """A pane over a line to type in. A refusal shows under it, and the page stays."""

    advice = "Enter goes on · Esc goes back"

    def __init__(self, title: str) -> None:
        super().__init__()
        self.trouble = ""
        self.entry = TextBox()
        self.pane = Pane(self.rows, title, clicked=lambda about, _: self.clicked(about))
        self.footer = Pane(lambda width, _: self._footing(width))

    def compose(self) -> ComposeResult:
        yield from (self.pane, bar(self.entry), self.footer)

    def rows(self, width: int, height: int) -> Rows:
        raise NotImplementedError

    async def answered(self) -> None:
        raise NotImplementedError

    def clicked(self, about: str) -> None:
        """A line of the pane was clicked."""

    def refused(self, refusal: Refused) -> None:
        self.trouble = str(refusal)

    def redraw(self) -> None:
        self.footer.styles.height = min(6, len(self._footing(self.size.width)))
        self.pane.redraw()
        self.footer.redraw()

    async def press(self, key: str, character: str) -> None:
        self.trouble = ""
        if key == "enter":
            await self.answered()
        elif self.shell.keymap.means("back", key, character):
            await self.shell.leave()
        else:
            self.entry.edit(key, character)

    async def paste(self, text: str) -> None:
        self.entry.write(text)

    def _footing(self, width: int) -> list[Line]:
        return wrap([(f" {self.trouble or self.advice}", "bad" if self.trouble else "dim")], width, 1)


class Question(PromptScreen):
    """`check` may refuse the answer, which then stays to be mended. Enter alone takes the `usual` one."""

    def __init__(
        self,
        title: str,
        text: str,
        usual: str,
        then: Callable[[str], Awaitable[None]],
        check: Callable[[str], None] = lambda answer: None,
    ) -> None:
        super().__init__(title)
        self._text, self._then, self._check = text, then, check
        self.entry.placeholder = usual

    def rows(self, width: int, height: int) -> Rows:
        return Rows(foot=wrap([(self._text, "plain")], width))

    async def answered(self) -> None:
        if answer := self.entry.value.strip() or self.entry.placeholder:
            self._check(answer)
            await self.shell.leave()
            await self._then(answer)


@dataclass(frozen=True)
class Option:
    name: str
    about: str
    then: Callable[[], Awaitable[object]]


class Picker(PromptScreen):
    """`tried` gets each name that the cursor rests on, and nothing if the GM backs out."""

    advice = "Type to narrow it · ↑↓ move · Enter picks · Esc goes back"
    stays = False

    def __init__(
        self, title: str, options: Sequence[Option], tried: Callable[[str], None] = lambda name: None
    ) -> None:
        super().__init__(title)
        self.options, self._tried, self.at = options, tried, 0

    def found(self) -> list[Option]:
        words = [fold(word) for word in self.entry.value.split()]
        found = [
            one
            for one in self.options
            if all(word in fold(one.name) or word in fold(one.about) for word in words)
        ]
        return sorted(found, key=lambda one: not (words and fold(one.name).startswith(words[0])))

    def rows(self, width: int, height: int) -> Rows:
        if not (found := self.found()):
            return hint("Nothing matches.", width)
        rows, room = Rows(), width // 2 if any(one.about for one in found) else width
        names = min(max(cell_len(one.name) for one in found), room)
        for at, one in enumerate(found):
            name = fit([(one.name, "name")], names + 2)
            rows.add(
                [("› " if at == self.at else "  ", "accent"), *name, (one.about, "dim")],
                str(at),
                at == self.at,
            )
        return rows

    async def press(self, key: str, character: str) -> None:
        await super().press(key, character)
        if self.shell.keymap.means("back", key, character):
            self._tried("")
        elif key != "enter" and (found := self.found()):
            self.at = max(0, min(self.at + _STEPS[key], len(found) - 1)) if key in _STEPS else 0
            self._tried(found[self.at].name)

    async def paste(self, text: str) -> None:
        await super().paste(text)
        self.at = 0

    async def answered(self) -> None:
        # A double click answers twice.
        for option in self.found()[self.at : self.at + 1] if self.shell.screen is self else ():
            if not self.stays:
                await self.shell.leave()
            await option.then()

    def clicked(self, about: str) -> None:
        if about:
            self.at = int(about)
            self.shell.call_later(self.shell.guarded, self.answered)
