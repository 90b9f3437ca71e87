"""What every screen shares. Keys come straight from the app, one at a time, so none can overtake another."""

from typing import TYPE_CHECKING, cast

from textual.screen import Screen

from gmscreen.core.refusal import Refused

if TYPE_CHECKING:
    from gmscreen.ui.app import GmscreenApp


class BaseScreen(Screen[None]):
    AUTO_FOCUS = "TextBox"

    _redraw_due = False

    @property
    def shell(self) -> "GmscreenApp":
        return cast("GmscreenApp", self.app)

    async def press(self, key: str, character: str) -> None:
        """`character` is empty unless the key types something."""

    async def paste(self, text: str) -> None:
        """Text that came all at once."""

    def redraw(self) -> None:
        """Bring every pane up to date."""

    def regained(self) -> None:
        """The terminal has the focus again, perhaps after the GM edited a file."""

    def refused(self, refusal: Refused) -> None:
        """Show what could not be done."""

    def redraw_soon(self) -> None:
        """Redraw once, after all the keys that are waiting."""
        if not self._redraw_due:
            self._redraw_due = True
            self.call_later(self._redraw_if_due)

    def on_resize(self) -> None:
        self.redraw_soon()

    def on_screen_resume(self) -> None:
        self.redraw_soon()

    def _redraw_if_due(self) -> None:
        if self._redraw_due:
            self.redraw_now()

    def redraw_now(self) -> None:
        self._redraw_due = False
        try:
            self.redraw()
        except Refused as refusal:
            self.refused(refusal)
