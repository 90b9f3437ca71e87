"""The players' screen."""

from contextlib import suppress

from textual.app import ComposeResult
from textual.widget import Widget

from gmscreen.core.refusal import Refused
from gmscreen.session.reader import SessionReader, read
from gmscreen.ui.screens.base import BaseScreen
from gmscreen.ui.widgets.pane import FRAME_HEIGHT, Pane
from gmscreen.views.panes.initiative import initiative
from gmscreen.views.panes.rows import Rows
from gmscreen.views.panes.scrollback import Scrollback
from gmscreen.views.players import board
from gmscreen.views.players.big_letters import big
from gmscreen.views.text import Line, width_of

_SECONDS_BETWEEN_LOOKS = 0.05

# From this height on, the screen has room for the tall banner.
_TALL_SCREEN = 32
_TALL_BANNER = 10
_SHORT_BANNER = 6
_TALL_LETTERS = 5
_SHORT_LETTERS = 3
_MOST_OWED_LINES = 2

_LEFT_PERCENT = 30
_LEAST_LEFT_WIDTH = 24
_LEAST_ROLLS_HEIGHT = 5
_LINES_A_CLOCK = 2


class WatchScreen(BaseScreen):
    """A screen that follows a session as it is played. It only ever holds the players' viewpoint."""

    def __init__(self, reader: SessionReader) -> None:
        super().__init__()
        self._reader = reader
        # The log's size and time when it was last read.
        self._log_stamp = (0, 0)
        self.viewpoint = reader.viewpoint(players=True)
        self.banner = Pane(self._draw_banner)
        self.order = Pane(self._draw_order, "Order")
        self.clocks = Pane(self._draw_clocks, "Clocks")
        self.party = Pane(self._draw_party, "The table")
        self.rolls = Pane(self._draw_rolls, "Rolls")
        self._left = Widget(self.order, self.clocks, id="left")

    def compose(self) -> ComposeResult:
        self._size_panes()
        yield self.banner
        right = Widget(self.party, self.rolls, id="right")
        yield Widget(self._left, right, id="board")

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_BETWEEN_LOOKS, self._follow_log)

    def redraw(self) -> None:
        self._size_panes()
        for pane in (self.banner, self.order, self.clocks, self.party, self.rolls):
            pane.redraw()

    async def press(self, key: str, character: str) -> None:
        if key == "q":
            self.app.exit()

    def _follow_log(self) -> None:
        """Reads the log again if its file has changed."""
        # Whatever is amiss with the file, the players keep the last good picture until it is right again.
        with suppress(OSError, Refused):
            log = self._reader.history.log
            stat = log.path.stat()
            stamp = (stat.st_size, stat.st_mtime_ns)
            if stamp == self._log_stamp:
                return
            if log.still_holds():
                log.catch_up()
            else:
                self._reader = read(log.folder)
            viewpoint = self._reader.viewpoint(players=True)
            # The state is read here, where a fault is caught, and not while painting.
            _ = viewpoint.state, viewpoint.owed
            self.viewpoint = viewpoint
            self._log_stamp = stamp
            self.redraw_soon()

    def _size_panes(self) -> None:
        width, height = self.app.size
        state = self.viewpoint.state
        banner_height = _TALL_BANNER if height >= _TALL_SCREEN else _SHORT_BANNER
        room = height - banner_height
        clocks_need = _LINES_A_CLOCK * len(state.clocks) + FRAME_HEIGHT
        # The party's pane has one line to spare.
        party_needs = len(board.party(state, self.viewpoint.game, width).lines) + 1 + FRAME_HEIGHT
        self.banner.styles.height = banner_height
        self._left.styles.width = max(_LEAST_LEFT_WIDTH, width * _LEFT_PERCENT // 100)
        self.clocks.display = bool(state.clocks)
        self.clocks.styles.height = min(clocks_need, room // 2)
        self.party.styles.height = min(party_needs, room - _LEAST_ROLLS_HEIGHT)

    def _draw_order(self, width: int, height: int) -> Rows:
        if not self.viewpoint.state.fight:
            return Rows()
        return initiative(self.viewpoint.state, width, height, for_players=True)

    def _draw_clocks(self, width: int, height: int) -> Rows:
        return board.open_clocks(self.viewpoint.state, width)

    def _draw_party(self, width: int, height: int) -> Rows:
        return board.party(self.viewpoint.state, self.viewpoint.game, width)

    def _draw_rolls(self, width: int, height: int) -> list[Line]:
        return Scrollback(self.viewpoint).view(width, height)

    def _draw_banner(self, width: int, height: int) -> list[Line]:
        """Draws whose turn it is in big letters, over who is next and the rolls that are owed."""
        if height > _SHORT_BANNER:
            lines = [[], *self._headline(width, _TALL_LETTERS), []]
        else:
            lines = self._headline(width, _SHORT_LETTERS)
        lines.append(self._turn_line())
        lines += self._owed_lines()
        return [centred(line, width) for line in lines]

    def _headline(self, width: int, height: int) -> list[Line]:
        state = self.viewpoint.state
        if state.active:
            text = state.active
        elif state.round:
            text = f"Round {state.round}"
        else:
            text = self.viewpoint.game.pack.title
        letters = big(text, width - 2, height, halves=not self.app.painter.ascii)
        lines: list[Line] = [[(row, "accent")] for row in letters]
        if not lines:
            # The text is too long for big letters, or has a character that they lack.
            lines = [[], [(f"  {text}  ", "alarm")]]
        while len(lines) < height:
            lines.append([])
        return lines

    def _turn_line(self) -> Line:
        state = self.viewpoint.state
        line: Line = []
        if state.round:
            line.append((f"Round {state.round}", "plain"))
        if state.active:
            line += [(" · ", "dim"), (f"{state.active}'s turn", "name")]
        if up_next := board.up_next(state):
            line += [(" · next: ", "dim"), (up_next, "name")]
        return line

    def _owed_lines(self) -> list[Line]:
        if self._reader.history.log.damaged:
            return [[(" The session's log is damaged, so this is out of date ", "alarm")]]
        lines = board.owed(self.viewpoint.owed)
        if len(lines) <= _MOST_OWED_LINES:
            return lines
        later_names = dict.fromkeys(due.who for due in self.viewpoint.owed[1:])
        return [lines[0], [("then ", "dim"), (", ".join(later_names), "name")]]


def centred(line: Line, width: int) -> Line:
    margin = max(0, (width - width_of(line)) // 2)
    return [(" " * margin, "plain"), *line]
