"""The Textual app: it holds the look and the keys, and hands every key to the page on top."""

from collections.abc import Callable
from contextlib import ExitStack

from textual import events
from textual.app import App

from gmscreen.core.refusal import Refused
from gmscreen.ui.keys import Keymap
from gmscreen.ui.page import Page
from gmscreen.ui.settings import DEFAULT_THEME, Settings, read_settings
from gmscreen.ui.themes import Look


class Shell(App[None], inherit_bindings=False):
    """A fault in the settings never keeps a GM from the table: it becomes one of the `notices`."""

    CSS_PATH = "shell.tcss"
    TITLE = "gmscreen"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, first: Callable[[], Page]) -> None:
        super().__init__()
        self._first = first
        self.notices: list[str] = []
        self.held = ExitStack()
        settings = Settings()
        try:
            settings = read_settings()
            look = Look(settings.theme, settings.ascii)
        except Refused as refusal:
            self.notices.append(f"{refusal} The defaults stand in for now.")
            look = Look(DEFAULT_THEME, settings.ascii, shipped=True)
        self.keymap = Keymap(settings.keys)
        self.wear(look)

    def wear(self, look: Look) -> None:
        self.look = look
        self.register_theme(theme := look.theme)
        self.theme = theme.name
        self.set_class(look.ascii, "ascii", update=False)

    def get_default_screen(self) -> Page:
        return self._first()

    def on_app_focus(self) -> None:
        if self.screen_stack and isinstance(self.screen, Page):
            self.screen.regained()

    async def leave(self) -> None:
        """Back to the page below, or out of the app."""
        if len(self.screen_stack) > 1:
            await self.pop_screen()
        else:
            self.exit()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Paste) and isinstance(page := self.screen, Page):
            await page.paste(event.text)
            page.touch()
        elif not isinstance(event, events.Key):
            await super().on_event(event)
        elif event.key.startswith("alt+") and len(event.character or "") == 1 and event.is_printable:
            # Esc with a letter hard on its heels reaches us as one key.
            await self._press("escape", "")
            await self._press(event.character or "", event.character or "")
        else:
            # An Enter typed before the terminal was ours arrives as a line feed.
            await self._press(
                "enter" if event.key == "ctrl+j" else event.key,
                event.character or "" if event.is_printable else "",
            )

    async def _press(self, key: str, character: str) -> None:
        if self.keymap.means("quit", key) and not character:
            self.exit()
        elif isinstance(page := self.screen, Page):
            await page.press(key, character)
            page.touch()
