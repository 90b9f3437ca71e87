"""The replay: the same four panes, read-only, over a timeline."""

import asyncio
from bisect import bisect_right
from collections.abc import Callable

from textual.app import ComposeResult
from textual.timer import Timer

from gmscreen.commands.tokens import split
from gmscreen.core.names import fold
from gmscreen.core.refusal import Refused
from gmscreen.play.draft import Draft
from gmscreen.session import folders, forks
from gmscreen.session.reader import SessionReader
from gmscreen.store import files
from gmscreen.ui.keys import REPLAY
from gmscreen.ui.screens.base import BaseScreen
from gmscreen.ui.screens.chart import ChartScreen
from gmscreen.ui.screens.help import HelpScreen
from gmscreen.ui.screens.live import open_session
from gmscreen.ui.screens.picker import Question
from gmscreen.ui.widgets.four_panes import FourPanes
from gmscreen.ui.widgets.pane import Pane
from gmscreen.views import timeline
from gmscreen.views.panes.due_line import due_summary
from gmscreen.views.printout import heading
from gmscreen.views.text import Line, ends, shortened, wrap
from gmscreen.views.timeline import Stop
from gmscreen.views.viewpoint import Step

# Commands a second.
SPEEDS = (0.5, 1, 2, 4, 8, 16)
_READ_AT_ONCE = 2000
_HINTS = {
    "replay_round_on": "round",
    "replay_play": "play",
    "replay_search": "find",
    "replay_fork": "fork",
    "help": "more",
    "back": "leaves",
}

_STOPS_AT: dict[str, Callable[[Stop], bool]] = {
    "replay": lambda stop: True,
    "replay_turn": lambda stop: "turn" in stop.marks,
    "replay_round": lambda stop: bool(stop.marks & {"round", "fight"}),
    "replay_mark": lambda stop: bool(stop.marks - {"turn", "round"}),
}
_STEPS = {
    f"{size}_{word}": (wanted, way)
    for size, wanted in _STOPS_AT.items()
    for word, way in (("on", 1), ("back", -1))
}


class ReplayScreen(BaseScreen):
    def __init__(self, reading: SessionReader, at_end: bool = False) -> None:
        super().__init__()
        self.reading, self.log_file = reading, reading.history.log
        self.seq = reading.history.head if at_end else 1
        self.game = reading.rules.game
        self.speed, self.with_undone, self.sought, self.feedback, self.selected = 1, False, "", "", ""
        self._all: list[Stop] = []
        self.stops: list[Stop] = []
        self._drawn: tuple[object, Line] = (None, [])
        self._player: Timer | None = None
        self._outline: asyncio.Future[list[Stop]] | None = None
        if self.log_file.last <= _READ_AT_ONCE:
            self._outlined(timeline.stops_in(self.log_file, self.game))
        self.panes = FourPanes(reading.viewpoint(self.seq), self._select, replaying=True)
        self.top = Pane(self._top, highlighted=True)
        self.below = Pane(self._below, clicked=self._clicked)
        self.below.styles.height = 6

    @property
    def at(self) -> int:
        return max(0, bisect_right(self.stops, self.seq, key=lambda stop: stop.seq) - 1)

    def compose(self) -> ComposeResult:
        yield from (self.top, self.panes, self.below)

    def on_mount(self) -> None:
        self.call_after_refresh(self.shell.guarded, self._read_outline)

    def refused(self, refusal: Refused) -> None:
        self._pause()
        self.feedback = str(refusal)
        self.below.redraw()

    def redraw(self) -> None:
        viewpoint = self.reading.viewpoint(self.seq)
        self.panes.show(
            viewpoint,
            self.selected
            if viewpoint.state.find(self.selected)
            else viewpoint.state.active or "".join(viewpoint.state.names[:1]),
        )
        self.top.redraw()
        self.below.redraw()

    async def press(self, key: str, character: str) -> None:
        keymap, self.feedback = self.shell.keymap, ""
        if any(keymap.means(action, key, "") for action in ("back", "replay")) or key == "q":
            self._pause()
            await self.shell.leave()
        elif keymap.means("help", key, ""):
            await self.shell.push_screen(HelpScreen("Help", keymap.topics()[1:]))
        elif found := keymap.find(REPLAY, key, character):
            await self._read_outline()
            await self._act(found.action)

    async def _act(self, action: str) -> None:
        playing = self._player is not None
        self._pause()
        if action in _STEPS:
            self._step(*_STEPS[action])
        match action.removeprefix("replay_"):
            case "start":
                self._go(0)
            case "end":
                self._go(len(self.stops) - 1)
            case "play" if not playing:
                self._go(self.at if self.at < len(self.stops) - 1 else 0)
                self._play()
            case "faster" | "slower" as change:
                self.speed = max(0, min(len(SPEEDS) - 1, self.speed + (1 if change == "faster" else -1)))
                if playing:
                    self._play()
            case "search":
                await self.shell.push_screen(
                    Question(
                        "Search", "A name, or any text in the log or in a command.", self.sought, self._search
                    )
                )
            case "again":
                await self._search(self.sought)
            case "select":
                names = self.panes.viewpoint.state.names
                self._select(
                    names[(names.index(self.panes.selected) + 1) % len(names)]
                    if self.panes.selected in names
                    else ""
                )
            case "undone":
                self.with_undone = not self.with_undone
                self._outlined(self._all)
                self._go(self.at)
            case "fork":
                await self._ask_to_fork()
            case "chart":
                await self.shell.push_screen(ChartScreen(self.reading.viewpoint(self.seq)))

    async def _read_outline(self) -> None:
        """A campaign's timeline is read after the first frame is up."""
        if not self._all:
            self._outline = self._outline or asyncio.ensure_future(
                asyncio.to_thread(timeline.stops_in, self.log_file, self.game)
            )
            self._outlined(await self._outline)
            self.redraw_soon()

    def _outlined(self, stops: list[Stop]) -> None:
        self._all, self.stops = stops, [stop for stop in stops if self.with_undone or not stop.undone]

    def _go(self, at: int) -> None:
        self.seq, self.selected = self.stops[at].seq, ""
        self.redraw_soon()

    def _step(self, wanted: Callable[[Stop], bool], way: int) -> None:
        ahead = range(self.at + way, len(self.stops) if way > 0 else -1, way)
        self._go(next((at for at in ahead if wanted(self.stops[at])), ahead[-1] if ahead else self.at))

    def _play(self) -> None:
        self._player = self.set_interval(1 / SPEEDS[self.speed], self._play_on)

    def _play_on(self) -> None:
        self._step(*_STEPS["replay_on"])
        if self.at == len(self.stops) - 1:
            self._pause()

    def _pause(self) -> None:
        if self._player:
            self._player.stop()
        self._player = None

    def _select(self, name: str) -> None:
        self.selected = name
        self.redraw_soon()

    async def _search(self, text: str) -> None:
        self.sought, start = text, self.at
        for at in ((start + ahead) % len(self.stops) for ahead in range(1, len(self.stops) + 1) if text):
            record = self.log_file[self.stops[at].seq]
            if any(
                fold(text) in fold(line)
                for line in (
                    record.text,
                    *(entry.text for entry in Step(record.seq, 0, record.events).entries),
                )
            ):
                self._go(at)
                return
        self.feedback = (
            f"Nothing holds '{text}'."
            if text
            else f"{self.shell.keymap.shown('replay_search')} starts a search."
        )

    async def _ask_to_fork(self) -> None:
        async def opened(name: str) -> None:
            await open_session(self.shell, folders.locate(name))

        usual = files.unused(files.user_path("saves") / f"{self.log_file.folder.resolve().name}-fork").name
        text = f"Name the new session. It starts from line {self.seq} and opens now; this one stays as it is."
        await self.shell.push_screen(
            Question(
                "Fork",
                text,
                usual,
                opened,
                lambda name: forks.fork(self.reading, folders.locate(name), self.seq),
            )
        )

    def _clicked(self, about: str, column: int) -> None:
        if self.stops:
            share = max(0, min(1, (column - 1) / max(1, self.size.width - 3)))
            self._go(round(share * (len(self.stops) - 1)))

    def _top(self, width: int, height: int) -> list[Line]:
        playing = f"playing {SPEEDS[self.speed]:g}/s" if self._player else f"paused, {SPEEDS[self.speed]:g}/s"
        title = heading(self.panes.viewpoint, self.log_file.folder.resolve().name)
        return [
            ends(
                [(" REPLAY ", "alarm"), (f" {title}", "plain")],
                [(f" {playing} · line {self.seq} of {self.log_file.last} ", "dim")],
                width,
            )
        ]

    def _below(self, width: int, height: int) -> list[Line]:
        if not self.stops:
            return wrap([(f" {self.feedback or 'Reading the timeline…'}", "dim")], width, 1)
        if self._drawn[0] != (key := (width, self.with_undone)):
            self._drawn = key, timeline.timeline(self.stops, max(1, width - 2), self.game)
        viewpoint, line = self.panes.viewpoint, list(self._drawn[1])
        for cell in [timeline.cell_of(self.at, len(self.stops), len(line))] if line else ():
            line[cell] = ("▲" if line[cell][1] == "dim" else line[cell][0], "alarm")
        keys = "  ".join(f"{self.shell.keymap.shown(action)} {word}" for action, word in _HINTS.items())
        return [
            due_summary(Draft(viewpoint.state, viewpoint.game), width),
            *[*wrap(self._this_step(), width, 3), []][:2],
            [(" ", "plain"), *line],
            [(" ", "plain"), *timeline.legend(self._drawn[1], self.game)],
            [(f" ←→ step  ↑↓ turn  {keys}", "dim")],
        ]

    def _this_step(self) -> Line:
        damaged = self.log_file.damaged if self.at in (0, len(self.stops) - 1) else 0
        if self.feedback or damaged:
            return [
                (
                    f" {self.feedback or f'Line {damaged} of the log is damaged, so the replay ends before it.'}",
                    "warn",
                )
            ]
        viewpoint, record = self.panes.viewpoint, self.log_file[self.seq]
        before = self.reading.history.state(self.stops[self.at - 1].seq if self.at else 0)
        typed = shortened(" ".join(word.raw for word in split(record.text)), self.size.width // 2)
        return [
            (" > ", "accent"),
            (typed or "the session starts", "name"),
            (" (undone later)" * (self.stops[self.at].undone and record.kind == "command"), "warn"),
            ("  Changed: ", "dim"),
            *timeline.changes(before, viewpoint.state, viewpoint.game),
        ]
