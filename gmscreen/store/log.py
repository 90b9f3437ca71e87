"""events.jsonl: checking it, finding a line in it without reading the rest, and appending to it."""

import io
import json
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace
from itertools import islice, takewhile
from pathlib import Path
from typing import BinaryIO, NamedTuple

from gmscreen.core.refusal import Refused
from gmscreen.store import files
from gmscreen.store.record import FORMAT, NewerFormat, Record, decode, encode, sound_seq

LOG = "events.jsonl"
SET_ASIDE = "set-aside"

# A log of this many bytes is sealed when its writer closes it, so that it need not be checked line by line again.
_SEAL_FROM = 250_000
# The search for a line stops halving the file at this many bytes, and reads on.
_BLOCK = 16_000
_CHECKSUM_BLOCK = 1024 * 1024
# How many lines are kept in memory.
_REMEMBERED = 2000
# This many bytes at the end of a line hold its checksum and its line break.
_ENDING_SIZE = 40
_LINE_BREAKS = (b"\n", b"\r\n")


class DamagedLine(Refused):
    """A line that a seal vouched for has turned out not to be sound."""


class Sealed(NamedTuple):
    """The start of a log, as a seal describes it."""

    end: int
    crc: int


class Log:
    """A log is a session's events.jsonl, which holds one numbered record on each line."""

    def __init__(self, folder: Path, held: bytes | None = None, trust_seal: bool = True) -> None:
        """Opens and checks the log. `held` stands in for the file, for a session that is so far only a snapshot."""
        self.folder = folder
        self.path = folder / LOG
        # The lines from 1 to this one are sound.
        self.last = 0
        # The byte at which the sound lines end.
        self.end = 0
        # The number of a bad line that has whole ones after it, or 0.
        self.damaged = 0
        # How many bytes of a torn line follow the sound ones.
        self.tail = 0
        # The part that is counted as sound without having been read.
        self.unchecked = Sealed(end=0, crc=0)

        self._held = held
        self._on_read: Callable[[int], None] | None = None
        self._seal_path = folder / "snapshots" / "seal.json"
        # The checksum of the file up to `end`.
        self._crc = 0
        # Lines that have been found, and those that have been decoded too, by their numbers.
        self._lines: dict[int, bytes] = {}
        self._records: dict[int, Record] = {}
        # A write failed, and may have left part of its line behind.
        self._unfinished = False
        # The file's stamp as this writer left it.
        self._own_stamp: list[int] | None = None

        if trust_seal:
            self._skip_sealed_lines()
        self.catch_up()

    def catch_up(self) -> None:
        """Takes in the lines written since the last look."""
        self.damaged = 0
        self.tail = 0
        with self._opened() as file:
            file.seek(self.end)
            for line in file:
                if self._is_the_missing_line_break(line, file):
                    self._take(line)
                    continue
                seq = sound_seq(line)
                if seq == self.last + 1 and not self.tail:
                    self.last += 1
                    self._take(line)
                elif seq or (self.tail and _looks_whole(line)):
                    # A crash tears one line, so a whole one after a bad one means damage.
                    self.damaged = self.last + 1
                    return
                else:
                    self._refuse_if_newer(line)
                    self.tail += len(line)

    def for_a_worker(self, on_read: Callable[[int], None]) -> "Log":
        """The log as it stands, for another thread to read. `on_read` may pause that thread, or raise to stop it."""
        log = copy(self)
        log._lines = {}
        log._records = {}
        log._on_read = on_read
        return log

    def mentions_in_format_1(self, word: bytes) -> bool:
        """Whether a line in format 1 holds these bytes. Such lines come first, so a log with none is not read through."""
        with self._opened() as file:
            return any(word in line for line in takewhile(lambda line: b'{"format":1,' in line[:20], file))

    def __getitem__(self, seq: int) -> Record:
        if not 1 <= seq <= self.last:
            raise Refused(f"There is no line {seq}: the log runs from 1 to {self.last}.")
        if self._on_read:
            self._on_read(seq)
        if seq not in self._records:
            if len(self._records) + len(self._lines) > _REMEMBERED:
                self._records = {}
                self._lines = {}
            if seq not in self._lines:
                self._find(seq)
            self._records[seq] = decode(self._lines.pop(seq))
        return self._records[seq]

    def __iter__(self) -> Iterator[Record]:
        with self._opened() as file:
            for seq, line in enumerate(islice(file, self.last), start=1):
                if sound_seq(line) != seq:
                    raise self._damage_at(seq)
                if self._on_read:
                    self._on_read(seq)
                yield decode(line)

    def still_holds(self) -> bool:
        """Whether the file still has the last line that was read from it, where it was."""
        ending = f'"crc":"{self[self.last].crc}"}}'.encode()
        with self._opened() as file:
            file.seek(max(0, self.end - _ENDING_SIZE))
            return self._held is None and ending in file.read(_ENDING_SIZE)

    def head_of(self, seq: int) -> bytes:
        """The log as it was when line `seq` had just been written."""
        with self._opened() as file:
            return b"".join(line.rstrip(b"\r\n") + b"\n" for line in islice(file, seq))

    def mend(self) -> Path | None:
        """Makes the log fit to append to. A torn tail is moved to a file of its own, whose path is given."""
        tail_path = None
        with files.refuse_os_errors(f"write to {self.path}"), self.path.open("r+b") as file:
            if self.tail:
                file.seek(self.end)
                tail_path = files.unused(self.folder / SET_ASIDE / f"tail-after-line-{self.last}.txt")
                files.replace_file(tail_path, file.read(), durable=True)
                file.truncate(self.end)
                self.tail = 0
            if self.end and not self._ends_with_a_line_break(file):
                file.seek(self.end)
                file.write(b"\n")
                self._take(b"\n")
        return tail_path

    def append(self, record: Record) -> Record:
        """Adds a line, and returns once it is on disk. If it cannot be saved, the file is left as it was."""
        line = encode(replace(record, follows=self[self.last].crc))
        try:
            with self.path.open("r+b", buffering=0) as file:
                self._write(file, line)
        except OSError as error:
            raise Refused(
                f"Not done: it could not be saved to {self.path} ({error.strerror or error}). Put that right, and enter it again."
            ) from None
        self.last = record.seq
        self._take(line)
        self._lines[record.seq] = line
        return self[record.seq]

    def seal(self) -> None:
        """Notes that a long log is sound so far, unless another program has touched it."""
        if self.end < _SEAL_FROM:
            return
        # A seal only saves time, so it does not matter if it cannot be written.
        with suppress(OSError):
            stamp = self._stamp()
            size, _ = stamp
            if size == self.end and stamp == self._own_stamp:
                seal = {"format": FORMAT, "file": stamp, "last": self.last, "crc": self._crc}
                files.replace_file(self._seal_path, json.dumps(seal).encode())

    def remember_stamp(self) -> None:
        """Notes the file as this writer left it, so that another's change is never sealed in."""
        self._own_stamp = self._stamp()

    def _skip_sealed_lines(self) -> None:
        """Counts the sealed lines as sound, if the file still starts with them. A broken seal is passed over."""
        with suppress(OSError, ValueError, KeyError, TypeError):
            seal = json.loads(self._seal_path.read_bytes())
            size, _ = seal["file"]
            end = int(size)
            crc = int(seal["crc"])
            if seal["format"] > FORMAT:
                return
            last = int(seal["last"])
            if seal["file"] == self._stamp():
                self.unchecked = Sealed(end, crc)
            elif not self._starts_with(Sealed(end, crc)):
                return
            self.last = last
            self.end = end
            self._crc = crc

    def _write(self, file: io.FileIO, line: bytes) -> None:
        if self._unfinished:
            file.truncate(self.end)
        if file.seek(0, os.SEEK_END) != self.end:
            raise Refused(
                f"Not done: another program has changed {self.path}. Quit, and open the session again."
            )
        untouched = self._stamp() == self._own_stamp
        self._unfinished = True
        try:
            written = 0
            while written < len(line):
                written += file.write(line[written:])
            files.sync(file.fileno())
        except OSError:
            # If this fails too, the next write tries again; the GM needs to hear of the first fault.
            with suppress(OSError):
                file.truncate(self.end)
            raise
        self._unfinished = False
        if untouched:
            self.remember_stamp()

    def _take(self, data: bytes) -> None:
        """Counts the file's next bytes as sound."""
        self.end += len(data)
        self._crc = zlib.crc32(data, self._crc)

    def _starts_with(self, sealed: Sealed) -> bool:
        with self._opened() as file:
            return crc_up_to(file, sealed.end) == sealed.crc

    def _stamp(self) -> list[int]:
        """The file's size and the time of its last change, as a seal holds them."""
        stat = self.path.stat()
        return [stat.st_size, stat.st_mtime_ns]

    @contextmanager
    def _opened(self) -> Iterator[BinaryIO]:
        if self._held is not None:
            yield io.BytesIO(self._held)
            return
        with files.refuse_os_errors(f"read {self.path}"), self.path.open("rb") as file:
            yield file

    def _is_the_missing_line_break(self, line: bytes, file: BinaryIO) -> bool:
        """Whether this finishes the last sound line, which was read before its line break was written."""
        if line not in _LINE_BREAKS or self.tail or not self.last:
            return False
        return not self._ends_with_a_line_break(file)

    def _ends_with_a_line_break(self, file: BinaryIO) -> bool:
        position = file.tell()
        file.seek(self.end - 1)
        last_byte = file.read(1)
        file.seek(position)
        return last_byte == b"\n"

    def _refuse_if_newer(self, line: bytes) -> None:
        with suppress(ValueError, KeyError, TypeError, RecursionError):
            version = json.loads(line)["format"]
            if version > FORMAT:
                raise NewerFormat(LOG, version)

    def _find(self, seq: int) -> None:
        """Puts a line in memory, with those just before it, which are likely to be wanted next."""
        with self._opened() as file:
            file.seek(self._shortly_before(seq, file))
            for line in file:
                found = _seq_in_passing(line)
                if found:
                    self._lines[found] = line
                    if found >= seq:
                        break
        if seq not in self._lines:
            raise self._damage_at(seq)

    def _shortly_before(self, seq: int, file: BinaryIO) -> int:
        """The start of a line within about a block before this one, found by halving the file."""
        low = 0
        high = self.end
        while high - low > _BLOCK:
            middle = (low + high) // 2
            file.seek(middle)
            next_line_start = middle + len(file.readline())
            found = _seq_in_passing(file.readline()) if next_line_start < high else None
            if found and found <= seq:
                low = next_line_start
            else:
                high = middle
        return low

    def _damage_at(self, seq: int) -> DamagedLine:
        return DamagedLine(
            f"Line {seq} of {self.path} is damaged. gmscreen verify will say what can be saved."
        )


def crc_up_to(file: BinaryIO, end: int) -> int | None:
    """One checksum of a file's start, which is far quicker than one of each line. None if the file is shorter."""
    crc = 0
    bytes_left = end
    while bytes_left > 0:
        block = file.read(min(bytes_left, _CHECKSUM_BLOCK))
        if not block:
            return None
        crc = zlib.crc32(block, crc)
        bytes_left -= len(block)
    return crc


def _seq_in_passing(line: bytes) -> int | None:
    """Among lines that are already counted as ours, one that claims a newer format is only damaged."""
    with suppress(NewerFormat):
        return sound_seq(line)
    return None


def _looks_whole(line: bytes) -> bool:
    """Whether a line ends as a record does, whatever its checksum."""
    return line.rstrip().endswith(b'"}')
