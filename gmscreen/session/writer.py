"""The only writer of a session: a line of text comes in, and its events are on disk before anyone is told."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import NamedTuple, Self, assert_never

from gmscreen.commands.command import Command
from gmscreen.commands.verbs.screen import ScreenTask
from gmscreen.commands.verbs.session import SessionActions
from gmscreen.core.events import Corrected, Event, RulesAdopted, Told
from gmscreen.core.names import printable
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.importers import pastes
from gmscreen.importers.library import Library
from gmscreen.play.game import Draft
from gmscreen.session import opening
from gmscreen.session.begun_line import keep_to_its_rolls
from gmscreen.session.plans import AddEvents, HandToScreen, LongWork, Look, Plan, Rewrite, Select, WriteFile
from gmscreen.session.seats import Seats
from gmscreen.session.selection import selection_after
from gmscreen.store.file_names import title_of
from gmscreen.store.history import History
from gmscreen.store.log import LOG, DamagedLine, Log
from gmscreen.store.packs import rules_from
from gmscreen.store.record import NewerFormat, Record, TakenEdit, facts_of
from gmscreen.store.seal_check import SealCheck
from gmscreen.store.snapshot import SNAPSHOT
from gmscreen.store.snapshot_file import NotAnEdit, SnapshotFile
from gmscreen.store.undo import HeadMove
from gmscreen.views.text import Line
from gmscreen.views.viewpoint import Step, Viewpoint


class ScreenRequest(NamedTuple):
    """Something that a line asked for and that only the screen can do."""

    verb_name: str
    task: ScreenTask


class Reply(NamedTuple):
    """What came of a line: a `step` in the log, a `message` for the GM, something `for_screen`, or a `look`."""

    step: Step | None = None
    message: str = ""
    for_screen: ScreenRequest | None = None
    look: Look | None = None
    # Whoever gave the line is to do this, in a worker if they have one.
    long_work: LongWork | None = None


class Session:
    """A session that is open for play. It holds the folder's lock until it is closed."""

    def __init__(
        self,
        folder: Path,
        pack: str | None = None,
        rng: Random | None = None,
        now: Callable[[], str] = opening.now,
    ) -> None:
        self.folder = folder
        self.rng = rng or Random()
        # Where a file is looked for if it is not in the current folder.
        self.beside = folder.parent
        # What the GM should be told besides the log.
        self.notices: list[str] = []
        self.selected = ""
        # It reads what opening took on trust. What it finds is acted on at the next command or snapshot.
        self.seal_check: SealCheck | None = None
        # It is called once anything has changed and is on disk.
        self.on_change: Callable[[], None] = lambda: None
        self.are_phones_on = False
        # The log's last line when the GM began the line that they are typing, if a phone has answered since.
        self.line_begun_at = 0
        self._now = now
        self._is_open = True
        with ExitStack() as held:
            log = held.enter_context(opening.open_for_writing(folder, pack, now, self.notices.append))
            try:
                self._read(log)
            except DamagedLine:
                log = opening.checked_line_by_line(folder, self.notices.append)
                self._read(opening.mended(log, self.notices.append))
            self.library = Library(self.state.game, self.notices.append)
            self.selected = selection_after(State(), self.state, (), "")
            self._check_pack(pack)
            self.save_snapshot()
            # The lock is kept only if nothing above was refused.
            self._held = held.pop_all()
        if log.unchecked.end:
            self.seal_check = SealCheck(log)
            self.seal_check.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Lets go of the lock, after which nothing more is written."""
        if self._is_open:
            with self._held:
                if self.seal_check:
                    self.seal_check.join()
                self.save_snapshot()
                self.history.log.seal()
            self._is_open = False

    @property
    def seq(self) -> int:
        """The number of the log's last line."""
        return self.history.log.last

    @property
    def viewpoint(self) -> Viewpoint:
        """The session as the GM sees it now."""
        return Viewpoint(self.history, self.rules.game, self.seq)

    @cached_property
    def seats(self) -> Seats:
        return Seats(lambda: self.history)

    def read_out(self, look: Look) -> list[Line]:
        """What a look shows, as things stand now. Its first line is its title."""
        # Most fights never need it.
        from gmscreen.views import reading

        if look.is_previously:
            from gmscreen.views.previously import previously

            return previously(self.viewpoint)
        if look.is_a_search:
            return reading.found(self.viewpoint, look.subject)
        return reading.about(self.draft(), look.subject)

    def draft(self, rng: Random | None = None) -> Draft:
        """An empty draft on the state as it stands. With no `rng` it cannot roll."""
        draft = self.rules.language.draft(self.state, self.rules.game)
        draft.rng = rng
        draft.selected = self.selected
        draft.origin = str(self.seq + 1)
        draft.past = lambda: (record.events for record in self.history.back_from(self.seq))
        draft.library = lambda: self.library.kinds(draft)
        if self.are_phones_on:
            draft.seated = lambda: self.seats.names.values()
        return draft

    def draft_for(self, line: str, rng: Random | None = None) -> Draft:
        """An empty draft, on which a line is about the rolls that it was begun for."""
        draft = self.draft(rng)
        if begun_at := self.line_begun_at:
            as_begun = replace(
                draft,
                state=self.history.state(begun_at),
                past=lambda: (record.events for record in self.history.back_from(begun_at)),
            )
            keep_to_its_rolls(self.rules.language, draft, as_begun, line)
        return draft

    def submit(self, line: str) -> Reply:
        """Carries out one of the GM's lines."""
        with self.one_command():
            reply = self._carry_out(line)
        self.line_begun_at = 0
        return reply

    @contextmanager
    def one_command(self) -> Iterator[None]:
        """If what is done inside is refused, nothing has changed, not even the dice to come."""
        if not self._is_open:
            raise Refused(f"{title_of(self.folder.name)} has been closed.")
        self._mend_if_damaged()
        self.take_in_edit()
        dice_to_come = self.rng.getstate()
        try:
            yield
        except Refused:
            self.rng.setstate(dice_to_come)
            raise

    def plan(self, command: Command, draft: Draft) -> Plan:
        """What a command would do, worked out on the draft. Nothing is written."""
        match command.verb.acts_on:
            case "draft":
                self.rules.language.decide(draft, command)
                return AddEvents(draft.events)
            case "session":
                # It brings in the file readers, which the first frame does not need.
                from gmscreen.session.planner import Planner

                planner: SessionActions[Plan] = Planner(self.history, self.rules.language, self, draft)
                planned: Plan = command.run(planner)
                return planned
            case "screen":
                return HandToScreen(command.run)

    def commit(
        self, text: str, events: Sequence[Event], base: int = 0, edit: TakenEdit | None = None, by: str = ""
    ) -> Reply:
        """Writes one command to the log. `base` is the command that it builds on, if that is not the last."""
        parent = self.history.log[base or self.history.head]
        adopts_rules = any(isinstance(event, RulesAdopted) for event in events)
        record = Record(
            seq=self.seq + 1,
            parent=parent.seq,
            depth=parent.depth + 1,
            rules=self.seq + 1 if adopts_rules else parent.rules,
            round=self.history.state(parent.seq).round,
            undid=self.history.head if base else 0,
            selected=self.selected,
            by=by,
            edit=edit,
            facts=facts_of(events or [Told(text="That changes nothing", chore=True)]),
        )
        try:
            _ = record.events
        except Refused:
            # Such a line would keep the session from ever opening again.
            raise Refused("Not done: it holds a value that could not be read back from the log.") from None
        record = self._append(record, text)
        return Reply(Step(record.seq, record.round, record.events, record.text))

    def set_aside(self, name: str, data: bytes) -> Path:
        """Keeps a copy of a file in the session's folder, and returns where."""
        return self._snapshot_file.set_aside(name, data)

    def take_in_edit(self) -> None:
        """Makes one command of the GM's edit to snapshot.toml. A copy is kept whether or not it can be read."""
        data = self._snapshot_file.edit()
        if data is None:
            return
        # Most sittings never need it, and it is slow to import.
        from gmscreen.session.taking_edits import decide_edit, notice_of_edit

        copy = self.set_aside(f"snapshot-at-line-{self.seq}.toml", data)
        draft = self.draft()
        try:
            edit = decide_edit(draft, self._snapshot_file, data, self.rng)
        except Refused as refusal:
            lead = "" if isinstance(refusal, NotAnEdit) else "Your edit was not taken in. "
            self.notices.append(f"{lead}{refusal} It is kept as {copy}, and {SNAPSHOT} is made afresh.")
        else:
            notice = notice_of_edit(self.state, draft, copy)
            if edit:
                self.commit(f"edit {SNAPSHOT}", draft.events, edit=edit)
            self.notices.append(notice)
        self._snapshot_file.seen = data

    def save_snapshot(self) -> None:
        """Brings snapshot.toml up to date. The log is the truth, so a failure costs nothing but a notice."""
        if not self._is_open:
            return
        try:
            self._mend_if_damaged()
            self.take_in_edit()
            while not self._snapshot_file.write():
                self.take_in_edit()
        except Refused as refusal:
            self.notices.append(f"{refusal} Every command is safe in the log.")

    def drain_notices(self) -> Iterator[str]:
        while self.notices:
            yield self.notices.pop(0)

    def _read(self, log: Log) -> None:
        """Takes up the session at the end of this log."""
        if log.unchecked.end and not log.still_holds():
            raise DamagedLine(f"The seal of {log.path} does not fit it.")
        self.history = History(log, writes=True)
        self._snapshot_file = SnapshotFile(self.history)
        self.history.take_snapshot(self._snapshot_file.on_disk())
        self.rules = rules_from(self.history.rules(self.seq))
        self.state = self.history.state(self.seq)

    def _mend_if_damaged(self) -> None:
        """Acts on damage under the seal, so that no more is added to a log which a copy could not open."""
        if not self.seal_check or not self.seal_check.found_damage:
            return
        try:
            log = opening.checked_line_by_line(self.folder, self.notices.append)
        except NewerFormat:
            # This gmscreen sealed the line, so that is only how the damage reads.
            log = None
        if log and log.last == self.seq and not log.damaged and not log.tail:
            self._read(log)
        else:
            self._begin_again()
        self.seal_check = None
        self.line_begun_at = 0
        self.on_change()

    def _begin_again(self) -> None:
        """Goes on from the state as it stands, in a new log."""
        self.take_in_edit()
        old_snapshot = self._snapshot_file.seen
        says = f"Went on from {SNAPSHOT}, since the log was damaged"
        events: list[Event] = [self.rules.adopted, Corrected(state=self.state, says=says)]
        kept = opening.begin_again(self.folder, events, self._now())
        log = Log(self.folder)
        log.remember_stamp()
        self._read(log)
        self._snapshot_file.seen = old_snapshot
        self._snapshot_file.write()
        self.notices.append(
            f"{LOG} was damaged past mending. Play goes on with everything as it stands, in a new log with no past. "
            f"The old one, with its notes and rolls, is kept in {kept}."
        )

    def _check_pack(self, pack: str | None) -> None:
        """Refuses a pack that was asked for, unless it is the one in play."""
        if not pack:
            return
        if Path(pack).name.lower().removesuffix(".toml") != self.state.rules.lower():
            title = title_of(self.folder.name)
            raise Refused(
                f"{title} is played with {self.state.rules}. Leave out --rules; the command 'rules {pack}' switches packs."
            )

    def _carry_out(self, line: str) -> Reply:
        draft = self.draft_for(line, self.rng)
        if pastes.take_paste(self.rules.language, draft, line):
            return self.commit(line, draft.events)
        command = self.rules.language.parse(draft, line)
        if command is None:
            return Reply()
        plan = self.plan(command, draft)
        match plan:
            case AddEvents():
                return self.commit(line, plan.events)
            case Rewrite():
                return self.commit(line, plan.events, base=plan.base, by=plan.by)
            case HeadMove():
                self._append(plan.record, line)
                done = "Undid" if plan.record.kind == "undo" else "Redid"
                return Reply(message=f"{done}: {plan.commands}")
            case WriteFile():
                message = plan.write()
                self.on_change()
                return Reply(message=message)
            case LongWork():
                return Reply(long_work=plan)
            case Select():
                self.selected = plan.name
                return Reply()
            case Look():
                if not plan.is_a_search and self.state.find(plan.subject):
                    self.selected = plan.subject
                return Reply(look=plan)
            case HandToScreen():
                return Reply(for_screen=ScreenRequest(command.verb.name, plan.task))
            case _:
                assert_never(plan)

    def _append(self, record: Record, text: str) -> Record:
        log = self.history.log
        state_before = self.state
        rules_line_before = log[self.history.head].rules
        record = log.append(replace(record, time=self._now(), text=printable(text).strip()))
        self.state = self.history.state(record.seq)
        if log[record.standing].rules != rules_line_before:
            self.rules = rules_from(self.history.rules(record.seq))
        # A line that has been begun may be about whoever is selected.
        if not (record.by and self.line_begun_at):
            self.selected = selection_after(state_before, self.state, record.events, self.selected)
        self.on_change()
        return record
