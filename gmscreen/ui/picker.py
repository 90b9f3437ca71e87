"""A list to pick from by typing a few letters, and a question with a typed answer."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from textual.app import ComposeResult

from gmscreen.core.refusal import Refused
from gmscreen.core.words import fold
from gmscreen.ui.entry import Entry, bar
from gmscreen.ui.page import Page
from gmscreen.ui.pane import Pane
from gmscreen.views.rows import Rows, hint
from gmscreen.views.text import Line, fit, wrap

Then = Callable[[str], Awaitable[None]]


@dataclass(frozen=True)
class Option:
    name: str
    about: str = ""
    value: str = ""


class Picker(Page):
    """`then` gets the value picked, once the picker has gone. `tried` gets each value that the cursor rests on."""

    advice = "Type to narrow it · ↑↓ move · Enter picks · Esc goes back"

    def __init__(
        self, title: str, options: Sequence[Option], then: Then, tried: Callable[[str], None] | None = None
    ) -> None:
        super().__init__()
        self.options, self._then, self._tried = options, then, tried
        self.at, self.trouble = 0, ""
        self.entry = Entry()
        self.listing = Pane(self.rows, title, clicked=self._clicked)
        self.footer = Pane(
            lambda w, h: wrap([(f" {self.trouble or self.advice}", "bad" if self.trouble else "dim")], w, 1)
        )

    def compose(self) -> ComposeResult:
        yield self.listing
        yield bar(self.entry)
        yield self.footer

    def found(self) -> list[Option]:
        words = [fold(word) for word in self.entry.value.split()]
        found = [
            one
            for one in self.options
            if all(word in fold(one.name) or word in fold(one.about) for word in words)
        ]
        return sorted(found, key=lambda one: not (words and fold(one.name).startswith(words[0])))

    def rows(self, width: int, height: int) -> Rows:
        found, rows = self.found(), Rows()
        names = min(
            max((cell_len(one.name) for one in found), default=0),
            width // 2 if any(one.about for one in found) else width,
        )
        for at, one in enumerate(found):
            line: Line = [
                ("› " if at == self.at else "  ", "accent"),
                *fit([(one.name, "name")], names + 2),
                (one.about, "dim"),
            ]
            rows.add(line, str(at), at == self.at)
        return rows if found else hint("Nothing matches.", width)

    def redraw(self) -> None:
        self.footer.styles.height = min(6, len(wrap([(f" {self.trouble}", "bad")], self.size.width, 1)))
        self.listing.redraw()
        self.footer.redraw()

    async def press(self, key: str, character: str) -> None:
        steps = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1, "pageup": -10, "pagedown": 10}
        self.trouble = ""
        if key == "enter":
            await self._choose()
            return
        if self.shell.keymap.means("back", key):
            if self._tried:
                self._tried("")
            await self.shell.leave()
            return
        self.entry.edit(key, character)
        self.at = max(0, min(self.at + steps[key], len(self.found()) - 1)) if key in steps else 0
        if self._tried and (value := self.value()):
            self._tried(value)

    async def paste(self, text: str) -> None:
        self.entry.write(text)
        self.at = 0

    def value(self) -> str:
        return next((one.value or one.name for one in self.found()[self.at :]), "")

    async def picked(self, value: str) -> None:
        await self.shell.leave()
        await self._then(value)

    async def _choose(self) -> None:
        try:
            if value := self.value():
                await self.picked(value)
        except Refused as refusal:
            self.trouble = str(refusal)
            self.touch()

    def _clicked(self, at: str, column: int) -> None:
        if at:
            self.at = int(at)
            self.shell.call_later(self._choose)


class Question(Picker):
    """`check` may refuse the answer, which then stays to be mended. Enter alone takes the `usual` one."""

    advice = "Enter goes on · Esc goes back"

    def __init__(
        self,
        title: str,
        text: str,
        usual: str,
        then: Then,
        check: Callable[[str], None] = lambda answer: None,
    ) -> None:
        super().__init__(title, (), then)
        self._text, self._check = text, check
        self.entry.placeholder = usual

    def rows(self, width: int, height: int) -> Rows:
        return Rows(foot=wrap([(self._text, "plain")], width))

    def value(self) -> str:
        return self.entry.value.strip() or self.entry.placeholder

    async def picked(self, value: str) -> None:
        self._check(value)
        await super().picked(value)
