"""What the players see while no session is being played."""

from contextlib import suppress

from textual.app import ComposeResult

from gmscreen.core.refusal import Refused
from gmscreen.session.following import Follower
from gmscreen.session.reader import read
from gmscreen.store.open_screens import OpenScreen
from gmscreen.ui.screens.base import BaseScreen
from gmscreen.ui.screens.watch import WatchScreen, centred
from gmscreen.ui.widgets.pane import Pane
from gmscreen.views.text import Line

_SECONDS_BETWEEN_LOOKS = 0.25

_WAITING = "Waiting for the GM"
_NONE_OPEN = "The game shows here as soon as it is played. q closes this."
_SEVERAL_OPEN = "More than one session is open. Close the others, or name one to watch."


class StandbyScreen(BaseScreen):
    """A screen that waits, and puts the players' screen over itself for whichever session is being played."""

    def __init__(self) -> None:
        super().__init__()
        self._follower = Follower()
        # The sitting that the players' screen is up for.
        self._shown: OpenScreen | None = None
        self._pane = Pane(self._draw)
        self._pane.styles.height = "100%"

    def compose(self) -> ComposeResult:
        yield self._pane

    def on_mount(self) -> None:
        self._look()
        self.set_interval(_SECONDS_BETWEEN_LOOKS, self._look)

    def redraw(self) -> None:
        self._pane.redraw()

    async def press(self, key: str, character: str) -> None:
        if key == "q":
            self.app.exit()

    def _look(self) -> None:
        was_in_doubt = self._follower.is_in_doubt
        # A screen may close just as its note is read. The next look will tell.
        with suppress(OSError):
            self._follower.look()
        if self._follower.followed != self._shown or self._follower.is_in_doubt != was_in_doubt:
            self.run_after_keys(self._show_followed)

    async def _show_followed(self) -> None:
        followed = self._follower.followed
        if followed == self._shown:
            return
        if self._shown:
            self._shown = None
            await self.app.pop_screen()
        if followed:
            # A session that cannot be read is tried again at the next look.
            with suppress(OSError, Refused):
                await self.app.push_screen(WatchScreen(read(followed.folder)))
                self._shown = followed

    def _draw(self, width: int, height: int) -> list[Line]:
        advice = _SEVERAL_OPEN if self._follower.is_in_doubt else _NONE_OPEN
        message: list[Line] = [[(_WAITING, "accent")], [], [(advice, "dim")]]
        margin: list[Line] = [[] for _ in range((height - len(message)) // 2)]
        return margin + [centred(line, width) for line in message]
