"""What every screen shares."""

from collections.abc import Awaitable, Callable

from textual import getters
from textual.screen import Screen

from gmscreen.core.refusal import Refused
from gmscreen.ui.base_app import BaseApp

# What a key or a click sets off. It may be refused.
Work = Callable[[], Awaitable[object]]


class BaseScreen(Screen[None]):
    """A screen that takes its keys straight from the app, one at a time, so that none can overtake another."""

    AUTO_FOCUS = "TextBox"

    app = getters.app(BaseApp)

    _redraw_due = False

    async def press(self, key: str, character: str) -> None:
        """Handles a key. `character` is empty unless the key types something."""

    async def paste(self, text: str) -> None:
        """Handles text that came all at once."""

    def redraw(self) -> None:
        """Brings every pane up to date."""

    def focus_regained(self) -> None:
        """Runs when the terminal has the focus again, perhaps after the GM edited a file."""

    def refused(self, refusal: Refused) -> None:
        """Shows what could not be done."""

    def redraw_soon(self) -> None:
        """Redraws once, however often it is asked to before then."""
        if not self._redraw_due:
            self._redraw_due = True
            self.call_later(self._redraw_if_due)

    def redraw_after_keys(self) -> None:
        """A preview for each of the keys that are waiting would put the screen further and further behind."""
        if not self._redraw_due:
            self._redraw_due = True
            self.app.call_later(self._redraw_if_due)

    def redraw_now(self) -> None:
        """Redraws at once, in place of any redraw that was due."""
        self._redraw_due = False
        try:
            self.redraw()
        except Refused as refusal:
            self.refused(refusal)

    def run_after_keys(self, work: Work) -> None:
        """Has the app do what a click sets off, in its turn among the keys."""
        self.app.call_later(run_guarded, self.app, work)

    def on_resize(self) -> None:
        self.redraw_soon()

    def on_screen_resume(self) -> None:
        self.redraw_soon()

    def _redraw_if_due(self) -> None:
        if self._redraw_due:
            self.redraw_now()


def top_screen(app: BaseApp) -> BaseScreen:
    """Returns the screen that has the keyboard."""
    screen = app.screen
    assert isinstance(screen, BaseScreen)
    return screen


async def run_guarded(app: BaseApp, work: Work) -> None:
    """Does the work, hands any refusal to the screen that is then on top, and redraws that screen."""
    try:
        await work()
    except Refused as refusal:
        top_screen(app).refused(refusal)
    screen = top_screen(app)
    if not screen.is_mounted:
        screen.redraw_soon()
    elif app.message_queue_size:
        screen.redraw_after_keys()
    else:
        # Left for later, the panes would miss the frame that paints the bar.
        screen.redraw_now()
