"""Keeping snapshot.toml up to date without ever writing over something that the GM typed."""

import re
from pathlib import Path

from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.store import files, snapshot
from gmscreen.store.history import History
from gmscreen.store.log import SET_ASIDE


class SnapshotFile:
    """`seen` is what the file is known to hold: gmscreen's own writing, or an edit that has been dealt with."""

    def __init__(self, history: History) -> None:
        self.history, self.path = history, history.log.folder / snapshot.SNAPSHOT
        self.seen: bytes | None = None
        self._written_at = 0

    def on_disk(self) -> bytes:
        with files.refuse_os_errors(f"read {self.path}"):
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

    def edited_from(self, data: bytes) -> State:
        """The state that an edited file held when gmscreen wrote it."""
        log = self.history.log
        if not re.search(rb"(?i)rules|game|combatant|clock|hazard", data):
            raise Refused(f"{self.path.name} is cut short.")
        found = re.search(rb"(?mi)^[ \t]*seq\W+?([0-9]{1,12})\b", data)
        seq = int(found[1]) if found else log.last
        if not 1 <= seq <= log.last:
            raise Refused(f"{self.path.name} is from line {seq}, and the log ends at line {log.last}.")
        state = self.history.state(seq)
        if _cut_short(data.rstrip(b"\0"), snapshot.render(state, log[seq], editable=True)):
            raise Refused(f"{self.path.name} is cut short.")
        return state

    def set_aside(self, name: str, data: bytes) -> Path:
        copy = files.unused(self.path.parent / SET_ASIDE / name)
        with files.refuse_os_errors(f"keep a copy in {copy.parent}"):
            files.replace_file(copy, data, durable=True)
        return copy

    def write(self) -> bool:
        """Gives False, and writes nothing, if an edit has just come in."""
        last = self.history.log.last
        if self._written_at != last:
            data = snapshot.render(self.history.state(last), self.history.log[last], editable=True)
            if self.on_disk() != self.seen:
                return False
            with files.refuse_os_errors(f"write {self.path}"):
                files.replace_file(self.path, data)
            self.seen, self._written_at = data, last
        return True


def _cut_short(data: bytes, whole: bytes) -> bool:
    """Whether it is gmscreen's own file broken off, rather than the GM deleting its last line or last tables."""
    lost = whole[len(data) :]
    last_line = b"\n" in (data[-1:], lost[:1]) and b"\n" not in lost.strip()
    return whole.startswith(data) and bool(lost) and not (last_line or lost.lstrip(b"\n").startswith(b"["))
