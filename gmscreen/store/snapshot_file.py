"""Keeping snapshot.toml up to date without ever writing over something that the GM typed."""

import re
from pathlib import Path

from gmscreen.core.refusal import Refused
from gmscreen.store import files, snapshot, upgrade
from gmscreen.store.history import History
from gmscreen.store.log import SET_ASIDE

# These are found loosely, since an edited file may not be valid TOML.
_SEQ = re.compile(rb"(?i)(?:^|[\r\n])[ \t]*seq\W+?(?P<seq>[0-9]{1,12})\b")
_LINE = re.compile(rb"(?i)(?:^|[\r\n])[ \t]*line\W+?(?P<line>[0-9a-f]{8})\b")
# A power cut can leave a file full of zero bytes.
_BLANK = b"\0 \r\n\t"


class NotAnEdit(Refused):
    """A snapshot is cut short, or was not written from this log."""


class SnapshotFile:
    """This is a session's snapshot.toml, which both gmscreen and the GM may write."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.path = history.log.folder / snapshot.SNAPSHOT
        # What the file is known to hold: gmscreen's own writing, or an edit that has been dealt with.
        self.seen: bytes | None = None
        # The line of the log that the file shows, or 0 if it is not gmscreen's own writing.
        self._written_at = 0
        self._was_edited = False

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
        if self._written_at and self.history.edits_of(self._written_at):
            # An editor has gone back to the text that it began with.
            self._written_at = 0
        if self._written_at or not data.strip(_BLANK):
            self.seen = data
            return None
        self._was_edited = True
        return data

    def written_at(self, data: bytes) -> int:
        """The line after which gmscreen wrote the file that this is an edit of. Whatever is no edit is refused."""
        log = self.history.log
        name = self.path.name
        # Zero bytes are from a power cut, or from an encoding that is refused later with a better reason.
        data = data.replace(b"\0", b"")
        is_format_1 = snapshot.format_of(data) == 1
        if not is_format_1 and not snapshot.has_its_end(data):
            raise NotAnEdit(f"{name} is cut short: it has no [{snapshot.END}] line.")
        seq_found = _SEQ.search(data)
        line_found = _LINE.search(data)
        if not seq_found or not line_found:
            raise NotAnEdit(f"{name} does not say which log it is from: its seq or line is missing.")
        seq = int(seq_found["seq"])
        if seq > log.last:
            raise NotAnEdit(f"{name} is from line {seq} of a log, and this one ends at line {log.last}.")
        if not seq or log[seq].crc != line_found["line"].decode():
            raise NotAnEdit(f"{name} is from another session, or from a copy that was played apart.")
        if is_format_1 and upgrade.is_cut_short(data, snapshot.render(self.history.state(seq), log[seq])):
            raise NotAnEdit(f"{name} is cut short.")
        return seq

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
            # If a power cut brought back the text from before an edit, that would revert the edit.
            files.replace_file(self.path, data, durable=self._was_edited)
        self._was_edited = False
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
