"""The GM's screen."""

import asyncio
from functools import partial

from textual.app import ComposeResult
from textual.message import Message
from textual.timer import Timer

from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.importers.pastes import LINE_BREAK
from gmscreen.session.plans import Look
from gmscreen.session.preview import offers_in_place_of
from gmscreen.session.writer import Reply, Session
from gmscreen.store.seal_check import SealCheck
from gmscreen.ui.keys import LIVE, Key
from gmscreen.ui.screens.live_actions import LiveActions
from gmscreen.ui.screens.live_input import completions, earlier_lines, pasted_lines
from gmscreen.ui.screens.live_reading import PaneReading
from gmscreen.ui.screens.phones_switch import PhonesSwitch
from gmscreen.ui.widgets.command_bar import CommandBar
from gmscreen.ui.widgets.four_panes import FourPanes
from gmscreen.ui.widgets.pane import Pane
from gmscreen.ui.widgets.preview import notice_lines, preview
from gmscreen.ui.widgets.text_box import with_prompt
from gmscreen.ui.widgets.top_line import alarm_line, title_line
from gmscreen.ui.workers import WorkingScreen
from gmscreen.views.panes import due_line
from gmscreen.views.panes.roster import in_roster_order
from gmscreen.views.text import Line

# The log is already on disk, so the snapshot can wait until the screen is painted.
_SECONDS_BEFORE_SNAPSHOT = 0.2
_PAUSE_BEFORE_OFFERS = 0.4
# Keys that come closer together than this are one burst of typing.
_BURST_SECONDS = 0.05
_LEAST_PREVIEW_HEIGHT = 2
_MOST_NOTICES = 3


class LiveScreen(WorkingScreen):
    """The screen that the GM plays on: four panes, the due line, the command bar and its preview."""

    def __init__(self, session: Session, is_reopened: bool = False, phones_at: str | None = None) -> None:
        super().__init__()
        self._phones_at = phones_at
        self._is_reopened = is_reopened
        self.session = session
        # The answer to the last line.
        self.feedback: Line = []
        # What the last line brought that must not be missed.
        self.alarm = ""
        # News about files, which stays until Esc.
        self.notices: list[str] = []
        # What the app offers on coming back, by verb. It stays until Esc, or until play goes on.
        self._offers: dict[str, str] = {}
        # A key from before this moment was typed before the last refusal could be seen.
        self._blind_until = 0.0
        self._due_lines: list[Line] = []
        self._preview_lines: list[Line] = []
        self._snapshot_timer: Timer | None = None
        self._offers_timer: Timer | None = None

        self.phones = PhonesSwitch(
            self.app, session, self._before_an_answer, self._answered_by_phone, self._notify
        )
        self.top_line = Pane(self._draw_top_line, highlighted=True, clicked=self._top_line_clicked)
        self.panes = FourPanes(session.viewpoint, self.log_workers, self._select, self._clock_clicked)
        self.panes.selected = session.selected
        self._reading = PaneReading(session, self.panes, self.log_workers)
        self.due = Pane(self._draw_due_line, clicked=lambda about, column: self._start_line("@"))
        self.bar = CommandBar(
            partial(completions, session),
            partial(earlier_lines, session),
            partial(offers_in_place_of, session),
        )
        self.preview = Pane(self._draw_preview)
        self.preview.styles.height = _LEAST_PREVIEW_HEIGHT

    def compose(self) -> ComposeResult:
        self._collect_notices()
        yield self.top_line
        yield self.panes
        yield self.due
        yield with_prompt(self.bar)
        yield self.preview

    def on_mount(self) -> None:
        if self._is_reopened:
            self.call_after_refresh(self._welcome_back)
        if self._phones_at is not None:
            self.run_after_keys(partial(self.enter, f"phones {self._phones_at}"))
        if self.session.seal_check:
            self.run_worker(self._after_the_seal_check(self.session.seal_check))

    def _welcome_back(self) -> None:
        """This waits for the first frame, since it reads the rules' files."""
        from gmscreen.session import coming_back

        self._offers = coming_back.offers(self.session)
        if self._phones_at is not None:
            self._offers.pop("phones", None)
        # In a fight, the panes say it all.
        is_idle = not self.session.state.fight and not self.panes.is_reading
        if is_idle and coming_back.is_after_a_long_gap(self.session):
            self._reading.start(Look("", is_previously=True))
        self.redraw_soon()

    def _tell(self, message: str) -> None:
        """A line that is being typed keeps its preview."""
        if self.bar.value:
            self._notify(message)
        else:
            self.feedback = [(message, "good")]

    async def _after_the_seal_check(self, check: SealCheck) -> None:
        """Tells of damage as soon as it is found, without waiting for a command."""
        await asyncio.to_thread(check.join)
        if check.found_damage:
            self._sync_snapshot()
            self.redraw_soon()

    def redraw(self) -> None:
        self.phones.follow_the_theme()
        self.notices = [notice for notice in self.notices if not self.phones.is_out_of_date(notice)]
        self.panes.show(self.session.viewpoint, self.session.selected)
        self._preview_lines = self._lines_under_bar(self.size.width)
        height = min(len(self._preview_lines), self._most_preview_rows)
        self.preview.styles.height = max(_LEAST_PREVIEW_HEIGHT, height)
        self._due_lines = due_line.due_summary(self.session.draft(), self.size.width)
        self.due.styles.height = len(self._due_lines)
        for pane in (self.top_line, self.due, self.preview):
            pane.redraw()

    def refused(self, refusal: Refused) -> None:
        self.feedback = [(f"✗ {refusal}", "bad")]

    def focus_regained(self) -> None:
        self._sync_snapshot()

    # Keys and pastes

    async def press(self, key: str, character: str) -> None:
        await self._press(key, character)
        if not self.bar.value.strip():
            self.session.line_begun_at = 0

    async def _press(self, key: str, character: str) -> None:
        if self.app.pressed_at < self._blind_until and (character or key == "enter"):
            self._queue_blind_key(character)
            return
        self._blind_until = 0.0
        binding = self.app.keymap.find(LIVE, key, character)
        if binding and self.bar.value and (binding.needs_empty_bar or character):
            # While a line is being typed, such a key belongs to the bar.
            binding = None
        if binding:
            await self._act(binding)
        elif key == "enter":
            await self._enter_bar()
        elif key == "up":
            self.bar.recall(1)
        elif key == "down":
            self.bar.recall(-1)
        elif key == "shift+tab":
            self.bar.complete(-1)
        else:
            self.feedback = []
            self.bar.edit(key, character)
            if self._offers_timer:
                self._offers_timer.stop()
            self._offers_timer = self.set_timer(_PAUSE_BEFORE_OFFERS, self._offer_other_lines)

    def _offer_other_lines(self) -> None:
        """The GM has stopped typing, perhaps at a line that would be refused and that Tab cannot finish."""
        if self.app.screen is self and not self.bar.other_lines and not self.bar.offers():
            self.bar.offer_other_lines()
            if self.bar.other_lines:
                self.redraw_soon()

    def _queue_blind_key(self, character: str) -> None:
        """Keeps a character or an Enter for the next line, since it was not typed to mend the refused one."""
        self._blind_until = max(self._blind_until, self.app.pressed_at + _BURST_SECONDS)
        if character:
            self.bar.queue([character])
        else:
            # Enter ends one line and begins another.
            self.bar.queue(["", ""])

    async def paste(self, text: str) -> None:
        """Nothing that is pasted runs until Enter."""
        self.feedback = []
        first, *rest = pasted_lines(self.session, text)
        if self.bar.waiting and (rest or text.endswith(("\r", "\n"))):
            self.bar.queue([first, *rest, ""])
            return
        is_after_words = LINE_BREAK in first and self.bar.value.strip()
        self.bar.write(LINE_BREAK + first if is_after_words else first)
        if rest:
            self.bar.queue([*rest, ""])

    async def _act(self, binding: Key) -> None:
        match binding.action:
            case "up":
                self._move_selection(-1)
            case "down":
                self._move_selection(1)
            case "complete":
                self.feedback = []
                self.bar.complete(1)
            case "recall":
                self.feedback = []
                self.bar.recall(1)
            case "back":
                self._clear()
            case "filter":
                self._start_line("filter ")
            case _:
                await self.enter(binding.command)

    def _clear(self) -> None:
        """Ends the first that there is of: the line, the workers, what is being read, and all else that lingers."""
        self.feedback = []
        if self.bar.value or self.bar.waiting:
            self.bar.discard()
        elif self.panes.stop_workers():
            self.feedback = [("Stopped.", "dim")]
        elif self.panes.is_reading:
            self.panes.stop_reading()
        else:
            self.alarm = ""
            self.notices = []
            self._offers = {}
            self.panes.filter_log("")

    def _move_selection(self, step: int) -> None:
        names = [who.name for who in in_roster_order(self.session.state)]
        if self.session.selected in names:
            index = names.index(self.session.selected) + step
            self._select(names[index % len(names)])

    def _select(self, name: str) -> None:
        if name:
            self.session.selected = name
        self.redraw_soon()

    def _start_line(self, text: str) -> None:
        """Begins a line for the GM to finish, unless they are already typing one."""
        if not self.bar.value:
            self.feedback = []
            self.bar.put(text)
            self.redraw_soon()

    def _clock_clicked(self, name: str) -> None:
        if name:
            self._start_line(f"tick {typed(name)}")

    def _top_line_clicked(self, about: str, column: int) -> None:
        if self.app.screen is self:
            self.run_after_keys(partial(self.enter, "help"))

    # Carrying out lines

    async def enter(self, line: str) -> bool:
        """Carries out a line, shows any refusal, and says whether the line was taken."""
        try:
            reply = self.carry_out(line)
            if reply.look:
                self._reading.start(reply.look)
            if reply.long_work:
                self.log_workers.start(
                    reply.long_work.title, self.session.viewpoint, reply.long_work.work, self._tell
                )
            if request := reply.for_screen:
                self._offers.pop(request.verb_name, None)
                actions = LiveActions(
                    self.app, self.session, self.bar, self.panes, self.phones, self.enter, self.carry_out
                )
                await request.task(actions)
        except Refused as refusal:
            self.refused(refusal)
            return False
        finally:
            self._collect_notices()
            self.redraw_soon()
        return True

    def carry_out(self, line: str) -> Reply:
        """Submits a line to the session, and takes up what came of it. A refusal is left to the caller."""
        seq_before = self.session.seq
        was_fighting = self.session.state.fight is not None
        reply = self.session.submit(line)
        self.feedback = [(reply.message, "good")] if reply.message else []
        if self.session.seq != seq_before:
            self.alarm = due_line.alarm(reply.step.entries) if reply.step else ""
            self.bar.cleared = []
            self._drop_an_offer(reply)
            if was_fighting or self.session.state.fight or not self._reading.stays_open():
                self.panes.stop_reading()
            self._save_the_snapshot_soon()
        return reply

    def _before_an_answer(self) -> None:
        if self.bar.value.strip() and not self.session.line_begun_at:
            self.session.line_begun_at = self.session.seq

    def _answered_by_phone(self, reply: Reply) -> None:
        assert reply.step
        self.alarm = due_line.alarm(reply.step.entries) or self.alarm
        self._save_the_snapshot_soon()
        self.redraw_soon()

    def _notify(self, notice: str) -> None:
        self.session.notices.append(notice)
        self._collect_notices()
        self.redraw_soon()

    def _save_the_snapshot_soon(self) -> None:
        if self._snapshot_timer:
            self._snapshot_timer.stop()
        self._snapshot_timer = self.set_timer(_SECONDS_BEFORE_SNAPSHOT, self._sync_snapshot)

    def _drop_an_offer(self, reply: Reply) -> None:
        """Taking up one offer leaves the others, and any other command ends them all."""
        # These events are called by their verbs' names.
        taken = {event.type for event in reply.step.events} & {"night", "rules"} if reply.step else set()
        self._offers = {verb: text for verb, text in self._offers.items() if taken and verb not in taken}

    async def _enter_bar(self) -> None:
        """Enters the line in the bar and then those that wait, until one is refused or needs the GM."""
        bar = self.bar
        while True:
            line = bar.value
            bar.put("")
            if not await self.enter(line):
                bar.put(line)
                bar.offer_other_lines()
                # A new message is stamped by the same clock as a key.
                self._blind_until = Message().time
                return
            if bar.value or not bar.waiting:
                return
            bar.put(bar.waiting.popleft())
            # A paste's last line has had no Enter yet.
            if not bar.waiting or self.app.screen is not self:
                return

    def _sync_snapshot(self) -> None:
        """Saves the snapshot, and shows what came of any edit that the GM made to it."""
        seq_before = self.session.seq
        self.session.save_snapshot()
        if self.session.notices or self.session.seq != seq_before:
            self._collect_notices()
            self.redraw_soon()

    def _collect_notices(self) -> None:
        """Takes the app's and the session's new notices, and keeps the last few that differ."""
        notices = [*self.notices, *self.app.notices, *self.session.drain_notices()]
        self.notices = list(dict.fromkeys(notices))[-_MOST_NOTICES:]
        self.app.notices.clear()

    # Drawing

    def _draw_top_line(self, width: int, height: int) -> list[Line]:
        if self.alarm:
            return [alarm_line(self.alarm, width)]
        return [title_line(self.session, self.app.keymap, width, self.phones.connected)]

    def _draw_due_line(self, width: int, height: int) -> list[Line]:
        return self._due_lines or due_line.due_summary(self.session.draft(), width)

    def _draw_preview(self, width: int, height: int) -> list[Line]:
        # The first frame comes before any redraw.
        return self._preview_lines or self._lines_under_bar(width)

    @property
    def _most_preview_rows(self) -> int:
        return max(_LEAST_PREVIEW_HEIGHT, self.app.size.height // 3)

    def _lines_under_bar(self, width: int) -> list[Line]:
        keymap = self.app.keymap
        lines = preview(self.session, self.bar, self.feedback, keymap, width, self._most_preview_rows)
        return (
            lines
            + self.log_workers.progress()
            + notice_lines([*self._offers.values(), *self.notices], keymap, width)
        )
