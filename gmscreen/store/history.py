"""The state at any line of the log, worked out from the nearest checkpoint."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from gmscreen.core.events import RulesAdopted
from gmscreen.core.evolve import replay
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.store import files, snapshot
from gmscreen.store.log import Log
from gmscreen.store.record import Record

CHECKPOINT_EVERY = 50
_STATES_REMEMBERED = 200


class History:
    """A log's commands, which form a tree through their parents. The path to the `head` is the game as it stands.

    Reading fills its cache and, if it `writes`, makes checkpoints. So each thread needs one of its own.
    """

    def __init__(self, log: Log, writes: bool = False) -> None:
        self.log = log
        self._writes = writes
        self._states: OrderedDict[int, State] = OrderedDict()

    @property
    def head(self) -> int:
        """The last command in force."""
        return self.log[self.log.last].standing

    def back_from(self, seq: int) -> Iterator[Record]:
        """The commands in force after line `seq`, latest first."""
        seq = self.log[seq].standing if seq else 0
        while seq:
            record = self.log[seq]
            yield record
            seq = record.parent

    def way_between(self, start: int, end: int) -> tuple[list[Record], list[Record]]:
        """The commands to take back, and then those to apply, to go from the state after one line to another's."""
        undone = []
        done = []
        source = self.log[self.log[start].standing]
        target = self.log[self.log[end].standing]
        while source.seq != target.seq:
            if source.seq > target.seq:
                undone.append(source)
                source = self.log[source.parent]
            else:
                done.append(target)
                target = self.log[target.parent]
        return undone, done[::-1]

    def edits_of(self, seq: int) -> list[Record]:
        """The lines that took in an edit of the snapshot written after line `seq`, undone or not, earliest first."""
        # The log is quicker to read backwards, since finding a line brings those before it.
        later = (self.log[number] for number in range(self.log.last, seq, -1))
        edits = [record for record in later if record.edit and record.edit["of"] == seq]
        return edits[::-1]

    def state(self, seq: int) -> State:
        """The state after line `seq`."""
        state = State()
        to_apply = []
        for record in self.back_from(seq):
            known = self._states.get(record.seq) or self._read_checkpoint(record)
            if known is not None:
                state = known
                self._remember(record, state)
                break
            to_apply.append(record)
        for record in reversed(to_apply):
            state = replay(state, record.events)
            self._remember(record, state)
            self._write_checkpoint(record, state)
        return state

    def rules(self, seq: int) -> RulesAdopted:
        """The rules in force after line `seq`."""
        command = self.log[self.log[seq].standing]
        adopting = self.log[command.rules]
        return next(event for event in reversed(adopting.events) if isinstance(event, RulesAdopted))

    def take_snapshot(self, data: bytes) -> None:
        """Starts from snapshot.toml where it is sound, which spares replaying even from a checkpoint."""
        found = snapshot.unedited(data)
        if found and 1 <= found.seq <= self.log.last and found.follows(self.log[found.seq]):
            with suppress(Refused):
                self._states[self.log[found.seq].standing] = found.state()

    def checkpoint_path(self, record: Record) -> Path | None:
        """Where a line's checkpoint is kept, if it is a line that has one."""
        if record.kind != "command" or record.depth % CHECKPOINT_EVERY:
            return None
        return self.log.folder / "snapshots" / f"{record.seq:08}.toml"

    def _remember(self, record: Record, state: State) -> None:
        self._states[record.seq] = state
        self._states.move_to_end(record.seq)
        while len(self._states) > _STATES_REMEMBERED:
            self._states.popitem(last=False)

    def _write_checkpoint(self, record: Record, state: State) -> None:
        path = self.checkpoint_path(record)
        if self._writes and path:
            # A checkpoint only saves time, and the next writer to miss it makes it again.
            with suppress(OSError):
                files.replace_file(path, snapshot.render(state, record))

    def _read_checkpoint(self, record: Record) -> State | None:
        path = self.checkpoint_path(record)
        if path is None:
            return None
        with suppress(OSError, Refused):
            found = snapshot.unedited(path.read_bytes())
            if found and found.follows(record):
                return found.state()
        return None
