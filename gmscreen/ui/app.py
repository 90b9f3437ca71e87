"""The Textual app: it holds the look and the keys, and hands every key to the page on top."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial
from typing import cast

from textual import events
from textual.app import App

from gmscreen.core.refusal import Refused
from gmscreen.ui.config import DEFAULT_THEME, read_config
from gmscreen.ui.escape import part_pairs
from gmscreen.ui.keys import Keymap
from gmscreen.ui.screens.base import BaseScreen
from gmscreen.ui.themes import Painter

# An Enter typed before the terminal was ours arrives as a line feed.
_RENAMED = {"ctrl+j": "enter", " ": "space"}


class GmscreenApp(App[None], inherit_bindings=False):
    """A fault in the settings never keeps a GM from the table: it becomes one of the `notices`."""

    CSS_PATH = "app.tcss"
    TITLE = "gmscreen"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, first: Callable[[], BaseScreen]) -> None:
        super().__init__()
        self._first = first
        self.notices: list[str] = []
        self.resources = ExitStack()
        self.pressed_at = 0.0
        part_pairs()
        settings = read_config(self.notices.append)
        try:
            painter = Painter(settings.theme, settings.ascii)
        except Refused as refusal:
            self.notices.append(f"{refusal} The default stands in.")
            painter = Painter(DEFAULT_THEME, settings.ascii, shipped=True)
        self.keymap = Keymap(settings.keys)
        self.use_painter(painter)

    @property
    def top_screen(self) -> BaseScreen:
        return cast(BaseScreen, self.screen)

    def use_painter(self, painter: Painter) -> None:
        self.painter = painter
        self.register_theme(theme := painter.theme)
        self.theme = theme.name
        self.set_class(painter.ascii, "ascii", update=False)

    def get_default_screen(self) -> BaseScreen:
        return self._first()

    def on_app_focus(self) -> None:
        if self.screen_stack:
            self.top_screen.regained()

    async def leave(self) -> None:
        """Back to the page below, or out of the app."""
        if len(self.screen_stack) > 1:
            await self.pop_screen()
        else:
            self.exit()

    async def guarded(self, work: Callable[[], Awaitable[object]]) -> None:
        """Whatever a key or a click sets off, a refusal goes to the page on top, which is then drawn again."""
        try:
            await work()
        except Refused as refusal:
            self.top_screen.refused(refusal)
        if self.message_queue_size or not self.top_screen.is_mounted:
            self.top_screen.redraw_soon()
        else:
            # Left for later, the panes would miss the frame that paints the bar.
            self.top_screen.redraw_now()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Paste):
            await self.guarded(partial(self.top_screen.paste, event.text))
        elif isinstance(event, events.Key):
            self.pressed_at = event.time
            key, character = (
                _RENAMED.get(event.key, event.key),
                (event.character or "") if event.is_printable else "",
            )
            if key.startswith("alt+") and character:
                await self._press("escape", "")
                key = character
            await self._press(key, character)
        else:
            await super().on_event(event)

    async def _press(self, key: str, character: str) -> None:
        if self.keymap.means("quit", key, character):
            self.exit()
        else:
            await self.guarded(partial(self.top_screen.press, key, character))
