"""The state at any line of the log, from the nearest checkpoint."""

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
_REMEMBERED = 200


class History:
    """Commands form a tree through their parents. The line from the start to the `head` is the game as it stands."""

    def __init__(self, log: Log, writes: bool = False) -> None:
        self.log, self._writes = log, writes
        self._states: OrderedDict[int, State] = OrderedDict()

    @property
    def head(self) -> int:
        return self.log[self.log.last].standing

    def back_from(self, seq: int) -> Iterator[Record]:
        """The commands in force after line `seq`, latest first."""
        seq = self.log[seq].standing if seq else 0
        while seq:
            record = self.log[seq]
            yield record
            seq = record.parent

    def state(self, seq: int) -> State:
        """The state after line `seq`."""
        state, to_apply = State(), []
        for record in self.back_from(seq):
            if (known := self._states.get(record.seq) or self._checkpoint(record)) is not None:
                state = known
                self._states[record.seq] = state
                self._states.move_to_end(record.seq)
                break
            to_apply.append(record)
        for record in reversed(to_apply):
            state = replay(state, record.events)
            self.keep(record, state)
        return state

    def rules(self, seq: int) -> RulesAdopted:
        adopting = self.log[self.log[self.log[seq].standing].rules]
        return next(event for event in reversed(adopting.events) if isinstance(event, RulesAdopted))

    def take_snapshot(self, data: bytes) -> None:
        """Start from snapshot.toml where it is sound, which spares replaying even from a checkpoint."""
        found = snapshot.unedited(data)
        if found and 1 <= found.seq <= self.log.last and found.follows(self.log[found.seq]):
            with suppress(Refused):
                self._states[self.log[found.seq].standing] = found.state()

    def keep(self, record: Record, state: State) -> None:
        self._states[record.seq] = state
        while len(self._states) > _REMEMBERED:
            self._states.popitem(last=False)
        if self._writes and (path := self.checkpoint_path(record)):
            # A checkpoint only saves time, and the next writer to miss it makes it again.
            with suppress(OSError):
                files.replace_file(path, snapshot.render(state, record))

    def checkpoint_path(self, record: Record) -> Path | None:
        due = record.kind == "command" and record.depth % CHECKPOINT_EVERY == 0
        return self.log.folder / "snapshots" / f"{record.seq:08}.toml" if due else None

    def _checkpoint(self, record: Record) -> State | None:
        with suppress(OSError, Refused):
            path = self.checkpoint_path(record)
            if path and (found := snapshot.unedited(path.read_bytes())) and found.follows(record):
                return found.state()
        return None
