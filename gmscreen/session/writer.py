"""The only writer: text in, events out, and on disk before anyone is told."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Self, cast

from gmscreen.commands.arguments import People
from gmscreen.commands.language import Command
from gmscreen.core.events import Event, RulesAdopted, Told
from gmscreen.core.names import printable
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.importers import pastes
from gmscreen.importers.library import Library
from gmscreen.importers.snapshot_edits import take_in
from gmscreen.importers.toml_file import TomlFile
from gmscreen.play.draft import Draft
from gmscreen.play.fight import settle
from gmscreen.session import file_verbs, fix, opening
from gmscreen.store import files, snapshot, undo
from gmscreen.store.history import History
from gmscreen.store.packs import rules_from
from gmscreen.store.record import Record, facts_of
from gmscreen.store.snapshot import SNAPSHOT
from gmscreen.store.snapshot_file import SnapshotFile
from gmscreen.views.panes.due_line import foresee
from gmscreen.views.roll_log import entries_of
from gmscreen.views.text import Line, joined
from gmscreen.views.viewpoint import Step, Viewpoint


@dataclass(frozen=True)
class Reply:
    """What came of a line: a `step` in the log, a `message`, or a command that is for the screen."""

    step: Step | None = None
    message: str = ""
    for_screen: Command | None = None


class Session:
    """`notices` gather what the GM should be told besides the log. Files are looked for here, then `beside`."""

    def __init__(
        self,
        folder: Path,
        pack: str | None = None,
        rng: Random | None = None,
        now: Callable[[], str] = opening.now,
    ) -> None:
        self.folder, self.rng, self._now = folder, rng or Random(), now
        self.beside = folder.parent
        self.notices: list[str] = []
        self.selected = ""
        self._open = True
        with ExitStack() as self._held:
            log = self._held.enter_context(opening.open_for_writing(folder, pack, now, self.notices.append))
            self.history = History(log, writes=True)
            self._snapshot_file = SnapshotFile(self.history)
            self.history.take_snapshot(self._snapshot_file.on_disk())
            self.rules = rules_from(self.history.rules(self.seq))
            self.state = self.history.state(self.seq)
            self.library = Library(self.state.game, self.notices.append)
            self._follow_turn(State())
            self._check_pack(pack)
            self.save_snapshot()
            self._held = self._held.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Once the lock is let go, nothing more may be written."""
        if self._open:
            with self._held:
                self.save_snapshot()
                self.history.log.seal()
            self._open = False

    @property
    def seq(self) -> int:
        return self.history.log.last

    @property
    def viewpoint(self) -> Viewpoint:
        return Viewpoint(self.history, self.rules.game, self.seq)

    def draft(self, rng: Random | None = None) -> Draft:
        draft = self.rules.language.draft(self.state, self.rules.game)
        draft.rng, draft.selected = rng, self.selected
        draft.past = lambda: (record.events for record in self.history.back_from(self.seq))
        draft.library = lambda: self.library.kinds(draft)
        return draft

    def submit(self, line: str) -> Reply:
        """Carry out one line. If it is refused, nothing has changed, not even the dice to come."""
        if not self._open:
            raise Refused(f"{self.folder.name} has been closed.")
        self.take_in_edit()
        dice = self.rng.getstate()
        try:
            return self._carry_out(line)
        except Refused:
            self.rng.setstate(dice)
            raise

    def preview(self, line: str) -> Line:
        """What Enter would do."""
        draft = self.draft()
        if not pastes.take_paste(self.rules.language, draft, line):
            if (command := self.rules.language.parse(draft, line)) is None:
                return []
            if command.verb.run:
                return foresee(self.rules.language, draft, command)
            if mend := self._mend(command):
                return self._foresee_mend(*mend)
            if (name := command.verb.name) in ("undo", "redo"):
                return [(f"{name.capitalize()}: {self._retrace(command)[1]}", "plain")]
            if name not in file_verbs.ONLY_READ:
                return [(command.verb.help, "plain")]
            file_verbs.ERRANDS[name](self, draft, *command.values)
        return joined([entry.spans for entry in entries_of(draft.events, self.state.round)], " · ")

    def stat_blocks_in(self, text: str) -> list[str]:
        return pastes.stat_blocks_in(self.rules.language, text)

    def commit(self, text: str, events: Sequence[Event], on: int = 0) -> Reply:
        """`on` is the command to build on, if that is not the last."""
        head = self.history.log[on or self.history.head]
        adopts = any(isinstance(event, RulesAdopted) for event in events)
        record = Record(
            seq=self.seq + 1,
            time="",
            text=text,
            parent=head.seq,
            depth=head.depth + 1,
            rules=self.seq + 1 if adopts else head.rules,
            round=self.history.state(head.seq).round,
            undid=self.history.head if on else 0,
            selected=self.selected,
            facts=facts_of(events or [Told(text="That changes nothing", chore=True)]),
        )
        try:
            _ = record.events
        except Refused:
            # Such a line would keep the session from ever opening again.
            raise Refused("Not done: it holds a value that could not be read back from the log.") from None
        record = self._append(record)
        return Reply(Step(record.seq, record.round, record.events, record.text))

    def set_aside(self, name: str, data: bytes) -> Path:
        return self._snapshot_file.set_aside(name, data)

    def take_in_edit(self) -> None:
        """A GM's edit to snapshot.toml becomes one command. A copy is kept whether or not it can be read."""
        if (data := self._snapshot_file.edit()) is None:
            return
        copy = self.set_aside(f"snapshot-at-line-{self.seq}.toml", data)
        try:
            draft = self._edited(data)
        except Refused as refusal:
            lead = (
                "The snapshot does not fit the log."
                if snapshot.unedited(data)
                else "Your edit was not taken in."
            )
            self.notices.append(f"{lead} {refusal} It is kept as {copy}, and {SNAPSHOT} is made afresh.")
        else:
            if draft.state != self.state:
                self.commit(f"edit {SNAPSHOT}", draft.events)
                self.notices.append(
                    f"Your edit to {SNAPSHOT} was taken in as one command; undo takes it back."
                )
            else:
                self.notices.append(
                    f"Your edit to {SNAPSHOT} changes nothing in the game. It is kept as {copy}."
                )
        self._snapshot_file.seen = data

    def save_snapshot(self) -> None:
        """The log is the truth, so a snapshot that cannot be written costs nothing but a notice."""
        if not self._open:
            return
        try:
            self.take_in_edit()
            while not self._snapshot_file.write():
                self.take_in_edit()
        except Refused as refusal:
            self.notices.append(f"{refusal} Every command is safe in the log.")

    def drain_notices(self) -> Iterator[str]:
        while self.notices:
            yield self.notices.pop(0)

    def _check_pack(self, pack: str | None) -> None:
        named = pack and Path(pack).name.lower().removesuffix(".toml")
        if named and named != self.state.rules.lower():
            raise Refused(
                f"{self.folder.name} is played with {self.state.rules}. Leave out --rules; the command 'rules {pack}' switches packs."
            )

    def _edited(self, data: bytes) -> Draft:
        written = self._snapshot_file.edited_from(data)
        draft = self.draft()
        draft.tell(f"{SNAPSHOT} was edited")
        take_in(draft, TomlFile(SNAPSHOT, files.decode(data, SNAPSHOT)), written)
        draft.rng = self.rng
        settle(draft)
        return draft

    def _carry_out(self, line: str) -> Reply:
        draft = self.draft(self.rng)
        if pastes.take_paste(self.rules.language, draft, line):
            return self.commit(line, draft.events)
        if (command := self.rules.language.parse(draft, line)) is None:
            return Reply()
        if command.verb.run:
            self.rules.language.decide(draft, command)
            return self.commit(line, draft.events)
        if mend := self._mend(command):
            base, events = self._amended(*mend, self.rng)
            return self.commit(line, events, on=base)
        match command.verb.name:
            case "undo" | "redo":
                record, what = self._retrace(command)
                self._append(replace(record, text=line))
                return Reply(message=f"{'Undid' if record.kind == 'undo' else 'Redid'}: {what}")
            case "select":
                self.selected = cast(People, command.values[0]).names[0]
                return Reply()
            case name if name in file_verbs.ERRANDS:
                message = file_verbs.ERRANDS[name](self, draft, *command.values)
                return self.commit(line, draft.events) if draft.events else Reply(message=message)
        return Reply(for_screen=command)

    def _mend(self, command: Command) -> tuple[int, str] | None:
        """How far back the command to mend is, and the line to put in its place."""
        match command.verb.name, command.values:
            case "fix", (str(which), str(line)) if line:
                return fix.count_back(self.history, which), line
            case "undo", (None, str(which)) if which:
                return fix.count_back(self.history, which), ""
            case "undo", (int(), str(which)) if which:
                raise Refused("undo takes a number of commands, or some words of one, but not both.")
        return None

    def _amended(self, back: int, line: str, rng: Random) -> tuple[int, list[Event]]:
        def draft_at(state: State) -> Draft:
            return replace(self.draft(rng), state=state)

        return fix.amended(self.history, self.rules.language, draft_at, back, line)

    def _foresee_mend(self, back: int, line: str) -> Line:
        told = entries_of(self._amended(back, line, Random())[1], 0)[-1].spans
        return [
            *told,
            (f". Then the {back - 1} since are played again, with the same dice" * (back > 1), "dim"),
        ]

    def _retrace(self, command: Command) -> tuple[Record, str]:
        step = undo.undo if command.verb.name == "undo" else undo.redo
        return step(self.history, cast(int | None, command.values[0]) or 1)

    def _append(self, record: Record) -> Record:
        before, pack_line = self.state, self.history.log[self.history.head].rules
        record = self.history.log.append(
            replace(record, time=self._now(), text=printable(record.text).strip())
        )
        self.state = self.history.state(record.seq)
        if self.history.log[record.standing].rules != pack_line:
            self.rules = rules_from(self.history.rules(record.seq))
        self._follow_turn(before)
        return record

    def _follow_turn(self, before: State) -> None:
        """The selection follows the turn and, out of combat, whoever was just added."""
        state = self.state
        new = [name for name in state.names if not before.find(name)]
        if state.active and (state.active, state.round) != (before.active, before.round):
            self.selected = state.active
        elif new and (not state.fight or not state.find(self.selected)):
            self.selected = new[0]
        elif not state.find(self.selected):
            self.selected = state.active or "".join(state.names[:1])
