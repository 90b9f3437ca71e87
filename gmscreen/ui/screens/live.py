"""The GM's screen: four panes, the due line, the command bar and its preview."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.message import Message
from textual.timer import Timer

from gmscreen.commands.completion import complete
from gmscreen.core.names import fold, typed
from gmscreen.core.refusal import Refused
from gmscreen.importers import pastes
from gmscreen.session import file_verbs
from gmscreen.session.writer import Reply, Session
from gmscreen.store.packs import known_packs
from gmscreen.ui.app import GmscreenApp
from gmscreen.ui.keys import LIVE
from gmscreen.ui.screens import live_actions
from gmscreen.ui.screens.base import BaseScreen
from gmscreen.ui.themes import known_themes
from gmscreen.ui.widgets.command_bar import CommandBar
from gmscreen.ui.widgets.four_panes import FourPanes
from gmscreen.ui.widgets.pane import Pane
from gmscreen.ui.widgets.preview import preview
from gmscreen.ui.widgets.text_box import bar
from gmscreen.views.panes import due_line
from gmscreen.views.panes.roster import in_roster_order
from gmscreen.views.printout import heading
from gmscreen.views.text import Line, ends, wrap

# The log is already on disk, so the snapshot can wait until the screen is painted.
_SNAPSHOT_AFTER = 0.2
_BURST = 0.05


class LiveScreen(BaseScreen):
    """`feedback` is the answer to the last line, and `alarm` what it brought that must not be missed.

    `notices` about files stay until Esc.
    """

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.feedback: Line = []
        self.alarm = ""
        self.notices: list[str] = []
        self._blind_until = 0.0
        self._below: list[Line] = []
        self._snapshot: Timer | None = None
        self.bar = CommandBar(
            lambda line: complete(session.rules.language, session.draft(), line, self._outside), self._earlier
        )
        self.panes = FourPanes(
            session.viewpoint, self._select, lambda name: self._offer(f"tick {typed(name)}") if name else None
        )
        self.panes.selected = session.selected
        self.top = Pane(self._top, highlighted=True, clicked=lambda _, x: self._ask_for_help())
        self.due = Pane(
            lambda w, h: [due_line.due_summary(session.draft(), w)], clicked=lambda _, x: self._offer("@")
        )
        self.preview = Pane(lambda w, h: self._below or self._preview(w))
        self.preview.styles.height = 2

    def compose(self) -> ComposeResult:
        self._tell_notices()
        yield from (self.top, self.panes, self.due, bar(self.bar), self.preview)

    def redraw(self) -> None:
        self.panes.show(self.session.viewpoint, self.session.selected)
        self._below = self._preview(self.size.width)
        self.preview.styles.height = max(2, min(len(self._below), self.size.height // 3))
        for pane in (self.top, self.due, self.preview):
            pane.redraw()

    async def press(self, key: str, character: str) -> None:
        if self.shell.pressed_at < self._blind_until and (character or key == "enter"):
            # Typed before the refusal could be seen, so it is the next line and not a mend to this one.
            self._blind_until = max(self._blind_until, self.shell.pressed_at + _BURST)
            self.bar.queue([character] if character else ["", ""])
            return
        self._blind_until = 0.0
        found = self.shell.keymap.find(LIVE, key, character)
        if found and not (self.bar.value and (found.empty or character)):
            await self._act(found.action, found.command)
        elif key == "enter":
            await self._enter_bar()
        elif key in ("up", "down"):
            self.bar.recall(1 if key == "up" else -1)
        elif key == "shift+tab":
            self.bar.complete(-1)
        else:
            self.feedback = []
            self.bar.edit(key, character)

    async def paste(self, text: str) -> None:
        """Whole lines run in order, and wait at one that is refused. Stat blocks wait for Enter."""
        self.feedback = []
        lines = re.split(r"\r\n|\r|\n", text)
        if len(lines) > 1 and (blocks := pastes.stat_blocks_in(self.session.rules.language, text)):
            lines = (
                [" ".join(blocks)]
                if len(blocks) == 1 or all(block.endswith("]") for block in blocks)
                else [*blocks, ""]
            )
        if len(lines) > 1 and self.bar.waiting:
            self.bar.queue(lines)
            return
        self.bar.forget()
        self.bar.write(lines[0])
        if len(lines) > 1:
            self.bar.queue(lines[1:])
            await self._enter_bar()

    async def enter(self, line: str) -> bool:
        """Carry out a line, and say whether it was taken."""
        try:
            if request := self.carry_out(line).for_screen:
                await request.task(live_actions.LiveActions(self))
        except Refused as refusal:
            self.refused(refusal)
            return False
        finally:
            self._tell_notices()
            self.redraw_soon()
        return True

    def refused(self, refusal: Refused) -> None:
        self.feedback = [(f"✗ {refusal}", "bad")]

    def carry_out(self, line: str) -> Reply:
        before = self.session.seq
        reply = self.session.submit(line)
        self.feedback = [(reply.message, "good")] if reply.message else []
        if self.session.seq != before:
            self.alarm = due_line.alarm(reply.step.entries) if reply.step else ""
            self.bar.cleared = []
            if self._snapshot:
                self._snapshot.stop()
            self._snapshot = self.set_timer(_SNAPSHOT_AFTER, self.look_at_snapshot)
        return reply

    def look_at_snapshot(self) -> None:
        before = self.session.seq
        self.session.save_snapshot()
        if self.session.notices or self.session.seq != before:
            self._tell_notices()
            self.redraw_soon()

    def regained(self) -> None:
        self.look_at_snapshot()

    async def _enter_bar(self) -> None:
        bar = self.bar
        while True:
            line = bar.value
            bar.forget()
            bar.put("")
            if not await self.enter(line):
                bar.put(line)
                # The same clock as a key's own time.
                self._blind_until = Message().time
                return
            if bar.value or not bar.waiting:
                return
            bar.put(bar.waiting.popleft())
            # A paste's last line has had no Enter yet.
            if not bar.waiting or self.shell.top_screen is not self:
                return

    async def _act(self, action: str, command: str) -> None:
        match action:
            case "up" | "down":
                names = [who.name for who in in_roster_order(self.session.state)]
                if self.session.selected in names:
                    self._select(
                        names[
                            (names.index(self.session.selected) + (1 if action == "down" else -1))
                            % len(names)
                        ]
                    )
            case "complete":
                self.feedback = []
                self.bar.complete(1)
            case "recall":
                self.feedback = []
                self.bar.recall(1)
            case "back" if self.bar.value or self.bar.waiting:
                self.feedback = []
                self.bar.discard()
            case "back":
                self.feedback, self.alarm, self.notices = [], "", []
                self.panes.filter_log("")
            case "filter":
                self._offer("filter ")
            case _:
                await self.enter(command)

    def _ask_for_help(self) -> None:
        if self.shell.top_screen is self:
            self.shell.call_later(self.shell.guarded, partial(self._act, "help", "help"))

    def _select(self, name: str) -> None:
        self.session.selected = name or self.session.selected
        self.redraw_soon()

    def _offer(self, line: str) -> None:
        if not self.bar.value:
            self.feedback = []
            self.bar.put(line)
            self.redraw_soon()

    def _tell_notices(self) -> None:
        self.notices = list(
            dict.fromkeys([*self.notices, *self.shell.notices, *self.session.drain_notices()])
        )[-3:]
        self.shell.notices.clear()

    def _earlier(self) -> Iterator[str]:
        log = self.session.history.log
        return (
            log[seq].text
            for seq in range(log.last, 1, -1)
            if log[seq].kind == "command" and log[seq].text != "next"
        )

    def _outside(self, source: str, begun: str) -> Iterable[str]:
        if source == "file":
            return file_verbs.loadable(self.session, begun)
        state = self.session.state
        lists: dict[str, Callable[[], Iterable[str]]] = {
            "pack": known_packs,
            "theme": known_themes,
            "name": lambda: state.names,
            "thread": lambda: state.threads,
            "scroll": lambda: live_actions.SCROLLS,
        }
        return [name for name in lists[source]() if not begun or fold(name).startswith(fold(begun))]

    def _top(self, width: int, height: int) -> list[Line]:
        if self.alarm:
            return [
                [
                    (text, "alarm")
                    for text, _ in ends([(f" !! {self.alarm}", "alarm")], [(" !! ", "alarm")], width)
                ]
            ]
        name, _, rest = heading(self.session.viewpoint, self.session.folder.resolve().name).partition(" · ")
        keys = [
            f"{self.shell.keymap.shown(action)} {action}"
            for action in ("help", "palette", "add", "replay")[: 1 if width < 100 else 4]
        ]
        return [
            ends(
                [(f" {name}", "accent"), (f" · {rest}", "plain"), (" · saved", "dim")],
                [(f" {'  '.join(keys)} ", "dim")],
                width,
            )
        ]

    def _preview(self, width: int) -> list[Line]:
        told = f"   {' '.join(self.notices)} {self.shell.keymap.shown('back')} dismisses this."
        notices = wrap([(told, "warn")], width - 1, 3) if self.notices else []
        return preview(self.session, self.bar, self.feedback, self.shell.keymap, width) + notices


async def open_session(shell: GmscreenApp, folder: Path, pack: str | None = None) -> LiveScreen:
    """One session is open at a time, so any other is closed once this one has opened."""
    session = Session(folder, pack)
    shell.resources.close()
    shell.resources.enter_context(session)
    while len(shell.screen_stack) > 1:
        await shell.pop_screen()
    await shell.push_screen(page := LiveScreen(session))
    return page
