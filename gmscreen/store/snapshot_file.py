"""Keeping snapshot.toml up to date without ever writing over something that the GM typed."""

import re
from pathlib import Path

from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.store import files, snapshot, upgrade
from gmscreen.store.history import History
from gmscreen.store.log import SET_ASIDE

# A file with none of these words has lost everything but its header.
_ANY_CONTENT = re.compile(rb"(?i)rules|game|combatant|clock|hazard")
# This is found loosely, since an edited file may not be valid TOML.
_SEQ = re.compile(rb"(?mi)^[ \t]*seq\W+?(?P<seq>[0-9]{1,12})\b")
# A power cut can leave a file full of zero bytes.
_BLANK = b"\0 \r\n\t"


class SnapshotFile:
    """This is a session's snapshot.toml, which both gmscreen and the GM may write."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.path = history.log.folder / snapshot.SNAPSHOT
        # What the file is known to hold: gmscreen's own writing, or an edit that has been dealt with.
        self.seen: bytes | None = None
        # The line of the log that the file shows, or 0 if it is not gmscreen's own writing.
        self._written_at = 0

    def on_disk(self) -> bytes:
        """What the file holds now, which is nothing if it is missing."""
        with files.refuse_os_errors(f"read {self.path}"):
            try:
                return self.path.read_bytes()
            except FileNotFoundError:
                return b""

    def edit(self) -> bytes | None:
        """What the file holds, if that is an edit which has not been dealt with."""
        data = self.on_disk()
        if data == self.seen:
            return None
        snapshot.refuse_if_newer(data, self.path.name)
        self._written_at = self._line_written_after(data)
        if self._written_at or not data.strip(_BLANK):
            self.seen = data
            return None
        return data

    def edited_from(self, data: bytes) -> State:
        """The state that an edited file held when gmscreen wrote it."""
        log = self.history.log
        if not _ANY_CONTENT.search(data):
            raise Refused(f"{self.path.name} is cut short.")
        found = _SEQ.search(data)
        seq = int(found["seq"]) if found else log.last
        if not 1 <= seq <= log.last:
            raise Refused(f"{self.path.name} is from line {seq}, and the log ends at line {log.last}.")
        state = self.history.state(seq)
        as_written = snapshot.render(state, log[seq], editable=True)
        is_cut_short = upgrade.is_cut_short if snapshot.format_of(data) == 1 else _is_cut_short
        if is_cut_short(data.rstrip(b"\0"), as_written):
            raise Refused(f"{self.path.name} is cut short.")
        return state

    def set_aside(self, name: str, data: bytes) -> Path:
        """Keeps a copy of the data beside the session, under this name or the next free one."""
        copy = files.unused(self.path.parent / SET_ASIDE / name)
        with files.refuse_os_errors(f"keep a copy in {copy.parent}"):
            files.replace_file(copy, data, durable=True)
        return copy

    def write(self) -> bool:
        """Brings the file up to date. It gives False, and writes nothing, if an edit has just come in."""
        last = self.history.log.last
        if self._written_at == last:
            return True
        data = snapshot.render(self.history.state(last), self.history.log[last], editable=True)
        if self.on_disk() != self.seen:
            return False
        with files.refuse_os_errors(f"write {self.path}"):
            files.replace_file(self.path, data)
        self.seen = data
        self._written_at = last
        return True

    def _line_written_after(self, data: bytes) -> int:
        """The line of this log after which gmscreen wrote exactly this data, or 0 if it never did."""
        log = self.history.log
        found = snapshot.unedited(data)
        if found and 1 <= found.seq <= log.last and found.follows(log[found.seq]):
            return found.seq
        return 0


def _is_cut_short(data: bytes, whole: bytes) -> bool:
    """Whether the data is gmscreen's own file broken off, rather than the GM deleting its last line or last tables."""
    if data == whole or not whole.startswith(data):
        return False
    lost = whole.removeprefix(data)
    cut_between_lines = data.endswith(b"\n") or lost.startswith(b"\n")
    lost_the_last_line = cut_between_lines and b"\n" not in lost.strip()
    lost_whole_tables = lost.lstrip(b"\n").startswith(b"[")
    return not lost_the_last_line and not lost_whole_tables
