"""The players' screen. It only ever holds the players' angle on the session."""

from contextlib import suppress

from textual.app import ComposeResult
from textual.widget import Widget

from gmscreen.core.refusal import Refused
from gmscreen.session import reader
from gmscreen.session.reader import SessionReader
from gmscreen.ui.screens.base import BaseScreen
from gmscreen.ui.widgets.pane import Pane
from gmscreen.views.panes.initiative import initiative
from gmscreen.views.panes.rows import Rows
from gmscreen.views.panes.scrollback import Scrollback
from gmscreen.views.players import board
from gmscreen.views.players.big_letters import big
from gmscreen.views.text import Line, width_of

_LOOK_EVERY = 0.05


class WatchScreen(BaseScreen):
    def __init__(self, reading: SessionReader) -> None:
        super().__init__()
        self._reading, self._stamp = reading, (0, 0)
        self.viewpoint = reading.viewpoint(players=True)
        self.banner = Pane(self._banner)
        self.order = Pane(self._order, "Order")
        self.clocks = Pane(lambda w, h: board.open_clocks(self.viewpoint.state, w), "Clocks")
        self.party = Pane(lambda w, h: board.party(self.viewpoint.state, self.viewpoint.game, w), "The table")
        self.rolls = Pane(lambda w, h: Scrollback(self.viewpoint).view(w, h), "Rolls")
        self._left = Widget(self.order, self.clocks, id="left")

    def compose(self) -> ComposeResult:
        self._share()
        yield self.banner
        yield Widget(self._left, Widget(self.party, self.rolls, id="right"), id="table")

    def on_mount(self) -> None:
        self.set_interval(_LOOK_EVERY, self._look)

    def redraw(self) -> None:
        self._share()
        for pane in (self.banner, self.order, self.clocks, self.party, self.rolls):
            pane.redraw()

    async def press(self, key: str, character: str) -> None:
        if key == "q":
            await self.shell.leave()

    def _look(self) -> None:
        # Whatever is amiss with the file, the players keep the last good picture until it is right again.
        with suppress(OSError, Refused):
            log = self._reading.history.log
            stat = log.path.stat()
            if (stamp := (stat.st_size, stat.st_mtime_ns)) != self._stamp:
                if log.still_holds():
                    log.catch_up()
                else:
                    self._reading = reader.read(log.folder)
                viewpoint = self._reading.viewpoint(players=True)
                # Read here, where a fault is caught, and not while painting.
                _ = viewpoint.state
                self.viewpoint, self._stamp = viewpoint, stamp
                self.redraw_soon()

    def _share(self) -> None:
        width, height = self.app.size
        state = self.viewpoint.state
        self.banner.styles.height = banner = 10 if height >= 32 else 6
        self._left.styles.width = max(24, width * 30 // 100)
        self.clocks.display = bool(state.clocks)
        self.clocks.styles.height = min(2 * len(state.clocks) + 2, (height - banner) // 2)
        self.party.styles.height = min(
            len(board.party(state, self.viewpoint.game, width).lines) + 3, height - banner - 5
        )

    def _order(self, width: int, height: int) -> Rows:
        return initiative(self.viewpoint.state, width, height) if self.viewpoint.state.fight else Rows()

    def _banner(self, width: int, height: int) -> list[Line]:
        state, tall = self.viewpoint.state, 5 if height > 6 else 3
        owed = board.owed(state)
        name = state.active or (f"Round {state.round}" if state.round else self.viewpoint.game.pack.title)
        letters: list[Line] = [
            [(row, "accent")] for row in big(name, width - 2, tall, halves=not self.shell.painter.ascii)
        ]
        letters = letters or [[], [(f"  {name}  ", "alarm")]]
        turn: Line = [(f"Round {state.round}", "plain")] if state.round else []
        turn += [(" · ", "dim"), (f"{state.active}'s turn", "name")] if state.active else []
        turn += [(" · next: ", "dim"), (after, "name")] if (after := board.up_next(state)) else []
        if self._reading.history.log.damaged:
            owed = [[(" The session's log is damaged, so this is out of date ", "alarm")]]
        if len(owed) > 2:
            owed[1:] = [
                [("then ", "dim"), (", ".join(dict.fromkeys(due.who for due in state.due[1:])), "name")]
            ]
        margin: list[Line] = [[]] * (tall > 3)
        lines = [*margin, *letters, *[[]] * (tall - len(letters)), *margin, turn, *owed]
        return [[(" " * max(0, (width - width_of(line)) // 2), "plain"), *line] for line in lines]
