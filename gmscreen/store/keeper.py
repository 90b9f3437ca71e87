"""Keeping snapshot.toml up to date without ever writing over something that the GM typed."""

from pathlib import Path

from gmscreen import files
from gmscreen.core.state import State
from gmscreen.store import snapshot
from gmscreen.store.history import History
from gmscreen.store.log import SET_ASIDE


class Keeper:
    """`seen` is what the file is known to hold: gmscreen's own writing, or an edit that has been dealt with."""

    def __init__(self, history: History) -> None:
        self.history, self.path = history, history.log.folder / snapshot.SNAPSHOT
        self.seen: bytes | None = None
        self._written_at = 0

    def on_disk(self) -> bytes:
        with files.plainly(f"read {self.path}"):
            try:
                return self.path.read_bytes()
            except FileNotFoundError:
                return b""

    def edit(self) -> bytes | None:
        """The file, if it is neither gmscreen's own nor empty."""
        if (data := self.on_disk()) == self.seen:
            return None
        snapshot.refuse_if_newer(data, self.path.name)
        log, own = self.history.log, snapshot.unedited(data)
        ours = own is not None and 1 <= own.seq <= log.last and own.follows(log[own.seq])
        self._written_at = own.seq if own and ours else 0
        if ours or not data.strip(b"\0 \r\n\t"):
            self.seen = data
            return None
        return data

    def cut_short(self, data: bytes, state: State, seq: int) -> bool:
        """Whether the file is gmscreen's own, broken off: that is damage, and not the GM deleting the rest."""
        whole = snapshot.render(state, self.history.log[seq], editable=True)
        data = data.rstrip(b"\0")
        return (
            whole.startswith(data) and whole != data and not whole[len(data) :].lstrip(b"\n").startswith(b"[")
        )

    def set_aside(self, name: str, data: bytes) -> Path:
        copy = files.unused(self.path.parent / SET_ASIDE / name)
        with files.plainly(f"keep a copy in {copy.parent}"):
            files.replace_file(copy, data, durable=True)
        return copy

    def write(self) -> bool:
        """Gives False, and writes nothing, if an edit has just come in."""
        last = self.history.log.last
        if self._written_at != last:
            data = snapshot.render(self.history.state(last), self.history.log[last], editable=True)
            if self.on_disk() != self.seen:
                return False
            with files.plainly(f"write {self.path}"):
                files.replace_file(self.path, data)
            self.seen, self._written_at = data, last
        return True
