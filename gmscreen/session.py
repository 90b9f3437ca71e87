"""The only writer: text in, events out, and on disk before anyone is told."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Self, cast

from gmscreen import errands, files, sessions
from gmscreen.commands.arguments import Crowd
from gmscreen.commands.language import MAX_LINE, Command
from gmscreen.core import events as e
from gmscreen.core.fight import settle
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.core.table import Table
from gmscreen.core.words import printable
from gmscreen.importers.edits import take_in
from gmscreen.importers.encounter import Source
from gmscreen.importers.library import Library
from gmscreen.importers.loading import read_paste
from gmscreen.importers.prep import bring_in
from gmscreen.importers.stat_blocks import block_texts, looks_like_stat_blocks
from gmscreen.packs import DEFAULT_PACK, load_pack, rules_from
from gmscreen.store.history import History
from gmscreen.store.keeper import Keeper
from gmscreen.store.lock import writing
from gmscreen.store.log import LOG, Log
from gmscreen.store.record import Record, facts_of
from gmscreen.store.snapshot import SNAPSHOT
from gmscreen.views.angle import Angle, Step
from gmscreen.views.log import entries_of
from gmscreen.views.prompts import foresee
from gmscreen.views.text import Line, joined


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
        now: Callable[[], str] = sessions.now,
    ) -> None:
        self.folder, self.rng, self._now = folder, rng or Random(), now
        self.beside = folder.parent
        self.notices: list[str] = []
        self.selected = ""
        wanted = load_pack(pack) if pack and not files.is_file(folder / LOG) else None
        with ExitStack() as self._held:
            self._held.enter_context(writing(folder))
            self.history = History(self._opened_log(pack, wanted), writes=True)
            self._keeper = Keeper(self.history)
            self.history.take_snapshot(self._keeper.on_disk())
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
        with self._held:
            self.save_snapshot()
            self.history.log.seal()

    @property
    def seq(self) -> int:
        return self.history.log.last

    @property
    def angle(self) -> Angle:
        return Angle(self.history, self.rules.game, self.seq)

    def table(self, rng: Random | None = None) -> Table:
        table = self.rules.language.table(self.state, self.rules.game)
        table.rng, table.selected = rng, self.selected
        table.past = lambda: (record.events for record in self.history.back_from(self.seq))
        table.library = lambda: self.library.kinds(table)
        return table

    def submit(self, line: str) -> Reply:
        """Carry out one line. If it is refused, nothing has changed, not even the dice to come."""
        self.take_in_edit()
        dice = self.rng.getstate()
        try:
            return self._carry_out(line)
        except Refused:
            self.rng.setstate(dice)
            raise

    def preview(self, line: str) -> Line:
        """What Enter would do."""
        table = self.table()
        if self._pasted(table, line):
            return joined([entry.spans for entry in entries_of(table.events, self.state.round)], " · ")
        if (command := self.rules.language.parse(table, line)) is None:
            return []
        if command.verb.name in ("undo", "redo"):
            return [(f"{command.verb.name.capitalize()}: {self._retrace(command)[1]}", "plain")]
        return (
            foresee(self.rules.language, table, command)
            if command.verb.run
            else [(command.verb.help, "plain")]
        )

    def stat_blocks_in(self, text: str) -> list[str]:
        """Pasted text as stat blocks of one line each, if that is all that it is."""
        blocks = block_texts(text) if len(text) <= files.MAX_BYTES and looks_like_stat_blocks(text) else []
        return blocks if all(map(self._is_stat_block, blocks)) else []

    def commit(self, text: str, events: Sequence[e.Event]) -> Reply:
        head = self.history.log[self.history.head]
        adopts = any(isinstance(event, e.RulesAdopted) for event in events)
        record = self._record(
            text,
            parent=head.seq,
            depth=head.depth + 1,
            rules=self.seq + 1 if adopts else head.rules,
            round=self.state.round,
        )
        record = self._append(
            replace(record, facts=facts_of(events or [e.Told(text="That changes nothing")]))
        )
        return Reply(Step(record.seq, record.round, record.events, record.text))

    def set_aside(self, name: str, data: bytes) -> Path:
        return self._keeper.set_aside(name, data)

    def take_in_edit(self) -> None:
        """A GM's edit to snapshot.toml becomes one command. A copy is kept whether or not it can be read."""
        if (data := self._keeper.edit()) is None:
            return
        copy = self.set_aside(f"snapshot-at-line-{self.seq}.toml", data)
        try:
            table = self._edited(data)
        except Refused as refusal:
            self.notices.append(
                f"Your edit was not taken in. {refusal} It is kept as {copy}, and {SNAPSHOT} is made afresh."
            )
        else:
            if table.state != self.state:
                self.commit(f"edit {SNAPSHOT}", table.events)
                self.notices.append(
                    f"Your edit to {SNAPSHOT} was taken in as one command; undo takes it back."
                )
            else:
                self.notices.append(
                    f"Your edit to {SNAPSHOT} changes nothing in the game. It is kept as {copy}."
                )
        self._keeper.seen = data

    def save_snapshot(self) -> None:
        """The log is the truth, so a snapshot that cannot be written costs nothing but a notice."""
        try:
            self.take_in_edit()
            while not self._keeper.write():
                self.take_in_edit()
        except Refused as refusal:
            self.notices.append(f"{refusal} Every command is safe in the log.")

    def drain_notices(self) -> Iterator[str]:
        while self.notices:
            yield self.notices.pop(0)

    def _opened_log(self, pack: str | None, wanted: e.RulesAdopted | None) -> Log:
        path, alone = self.folder / LOG, self.folder / SNAPSHOT
        if files.is_file(path):
            log = Log(self.folder)
            if log.damaged:
                start = f"{self.folder} NEW --at {log.last}" if log.last else f"{alone} NEW"
                raise Refused(
                    f"{path}, line {log.damaged} is damaged, and was left untouched. To play on from before it: gmscreen fork {start}"
                )
            Keeper(History(log)).edit()
            if kept := log.mend():
                self.notices.append(
                    f"The end of the log was torn, after line {log.last}. It is set aside as {kept}, and play goes on."
                )
            if log.last:
                log.remember_stamp()
                return log
        has_snapshot = files.is_file(alone) and alone.stat().st_size
        opening = (
            sessions.opening_from(alone) if has_snapshot else [wanted or load_pack(pack or DEFAULT_PACK)]
        )
        with files.plainly(f"write {path}"):
            if has_snapshot:
                files.replace_file(
                    files.unused(self.folder / "started-from.toml"), alone.read_bytes(), durable=True
                )
            sessions.begin(self.folder, opening, self._now())
            alone.unlink(missing_ok=True)
        return self._opened_log(pack, wanted)

    def _check_pack(self, pack: str | None) -> None:
        named = pack and Path(pack).name.lower().removesuffix(".toml")
        if named and named != self.state.rules.lower():
            raise Refused(
                f"{self.folder.name} is played with {self.state.rules}. Leave out --rules; the command 'rules {pack}' switches packs."
            )

    def _edited(self, data: bytes) -> Table:
        found = re.search(rb"(?mi)^\s*seq\s*=\s*([0-9]{1,12})\s*$", data)
        seq = int(found[1]) if found else self.seq
        if not 1 <= seq <= self.seq:
            raise Refused(f"{SNAPSHOT} is from line {seq}, and the log ends at line {self.seq}.")
        written = self.history.state(seq)
        if self._keeper.cut_short(data, written, seq):
            raise Refused(f"{SNAPSHOT} is cut short.")
        table = self.table()
        table.tell(f"{SNAPSHOT} was edited")
        take_in(table, Source(SNAPSHOT, files.decode(data, SNAPSHOT)), written)
        table.rng = self.rng
        settle(table)
        return table

    def _is_stat_block(self, line: str) -> bool:
        """A name may be a verb too, as in Clock Spider [C:40], but no command has stats in brackets."""
        first = "".join(line.split()[:1]).lower()
        if first.startswith("#") or first in ("note", "thread", "mark") or re.search(r"\w=", line):
            return False
        command = first not in ("foe", "f") and self.rules.language.knows(first)
        return looks_like_stat_blocks(line) and (not command or bool(re.search(r"\[[^\]]*:", line)))

    def _pasted(self, table: Table, line: str) -> bool:
        """A stat block may have foe before it, and hidden before or after."""
        if len(line) > MAX_LINE or not self._is_stat_block(line):
            return False
        block, hidden = re.subn(
            r"(?i)^\s*hidden\s+(?=\S+\s)|\s+hidden\s*$", "", re.sub(r"(?i)^\s*(foe|f)\s+", "", line)
        )
        bring_in(table, read_paste(table, block, bool(hidden)))
        settle(table)
        return True

    def _carry_out(self, line: str) -> Reply:
        table = self.table(self.rng)
        if self._pasted(table, line):
            return self.commit(line, table.events)
        if (command := self.rules.language.parse(table, line)) is None:
            return Reply()
        if command.verb.run:
            self.rules.language.decide(table, command)
            return self.commit(line, table.events)
        match command.verb.name:
            case "undo" | "redo":
                record, what = self._retrace(command)
                self._append(replace(record, text=printable(line).strip()))
                return Reply(message=f"{'Undid' if record.kind == 'undo' else 'Redid'}: {what}")
            case "select":
                self.selected = cast(Crowd, command.values[0]).names[0]
                return Reply()
            case name if command.verb.scope == "session":
                message = errands.ERRANDS[name](self, table, *command.values)
                return self.commit(line, table.events) if table.events else Reply(message=message)
        return Reply(for_screen=command)

    def _retrace(self, command: Command) -> tuple[Record, str]:
        """The line that an undo or a redo would write, and what it takes back or puts back."""
        log, times = self.history.log, cast(int | None, command.values[0]) or 1
        head, top = self.history.head, log[self.seq].redo_top
        texts: list[str] = []
        while len(texts) < times and (log[head].parent if command.verb.name == "undo" else top):
            if command.verb.name == "undo":
                texts.append(log[head].text)
                head = log[head].parent
            else:
                head, top = log[top].undid, log[top].below
                texts.append(log[head].text)
        if not texts:
            raise Refused(f"There is nothing to {command.verb.name}.")
        what = "; ".join(texts[:5]) + (f" and {len(texts) - 5} more" if len(texts) > 5 else "")
        if command.verb.name == "undo":
            return replace(self._record("", head=head, undid=self.history.head, below=top), kind="undo"), what
        return replace(self._record("", head=head, below=top), kind="redo"), what

    def _record(self, text: str, **links: int) -> Record:
        return Record(self.seq + 1, self._now(), printable(text).strip(), "command", **links)  # type: ignore[arg-type]

    def _append(self, record: Record) -> Record:
        before, pack_line = self.state, self.history.log[self.history.head].rules
        record = self.history.log.append(record)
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
