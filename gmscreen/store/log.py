"""events.jsonl: checking it, finding a line in it without reading the rest, and appending to it."""

import io
import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from gmscreen.core.refusal import Refused
from gmscreen.store import files
from gmscreen.store.record import FORMAT, NewerFormat, Record, decode, encode, sound_seq

LOG = "events.jsonl"
SET_ASIDE = "set-aside"

# A log this long is not checked line by line again where it is as a writer last closed it.
_SEAL_FROM = 250_000
_BLOCK = 16_000
_REMEMBERED = 2000


class Log:
    """Lines 1 to `last` are sound and end at byte `end`. `damaged` is a bad line with sound ones after it."""

    def __init__(self, folder: Path, held: bytes | None = None, trust_seal: bool = True) -> None:
        """`held` stands in for the file, for a session that is so far only a snapshot."""
        self.folder, self.path, self._held = folder, folder / LOG, held
        self.last = self.end = self.damaged = self.tail = 0
        self._lines: dict[int, bytes] = {}
        self._records: dict[int, Record] = {}
        self._unfinished = False
        self._written: list[int] | None = None
        self._crc = 0
        with suppress(OSError, ValueError, KeyError, TypeError):
            seal = json.loads(self._seal.read_bytes())
            size, crc = int(seal["file"][0]), int(seal["crc"])
            if (
                trust_seal
                and seal["format"] == FORMAT
                and (seal["file"] == self._stamp() or self._crc_of(size) == crc)
            ):
                self.last, self.end, self._crc = int(seal["last"]), size, crc
        self.catch_up()

    def catch_up(self) -> None:
        """Take in the lines written since the last look."""
        self.damaged = self.tail = 0
        with self._opened() as file:
            file.seek(self.end)
            for line in file:
                if line in (b"\n", b"\r\n") and not self.tail and self.last and not self._ends_line(file):
                    self._take(line)
                elif (seq := sound_seq(line)) == self.last + 1 and not self.tail:
                    self.last += 1
                    self._take(line)
                elif seq or (self.tail and line.rstrip().endswith(b'"}')):
                    # A crash tears one line, so a whole one after a bad one means damage.
                    self.damaged = self.last + 1
                    return
                else:
                    self._refuse_if_newer(line)
                    self.tail += len(line)

    def __getitem__(self, seq: int) -> Record:
        if not 1 <= seq <= self.last:
            raise Refused(f"There is no line {seq}: the log runs from 1 to {self.last}.")
        if seq not in self._records:
            if len(self._records) + len(self._lines) > _REMEMBERED:
                self._records, self._lines = {}, {}
            if seq not in self._lines:
                self._find(seq)
            self._records[seq] = decode(self._lines.pop(seq))
        return self._records[seq]

    def __iter__(self) -> Iterator[Record]:
        with self._opened() as file:
            for seq, line in zip(range(1, self.last + 1), file, strict=False):
                if sound_seq(line) != seq:
                    raise self._damage_at(seq)
                yield decode(line)

    def still_holds(self) -> bool:
        """Whether the file still has the last line that was read from it, where it was."""
        ending = f'"crc":"{self[self.last].crc}"}}'.encode()
        with self._opened() as file:
            file.seek(max(0, self.end - 40))
            return self._held is None and ending in file.read(40)

    def head_of(self, seq: int) -> bytes:
        """The log as it was when line `seq` had just been written."""
        with self._opened() as file:
            return b"".join(line.rstrip(b"\r\n") + b"\n" for _, line in zip(range(seq), file, strict=False))

    def mend(self) -> Path | None:
        """Make the log fit to append to. A torn tail is moved to a file of its own, which is given."""
        kept = None
        with files.refuse_os_errors(f"write to {self.path}"), self.path.open("r+b") as file:
            if self.tail:
                file.seek(self.end)
                kept = files.unused(self.folder / SET_ASIDE / f"tail-after-line-{self.last}.txt")
                files.replace_file(kept, file.read(), durable=True)
                file.truncate(self.end)
                self.tail = 0
            if self.end and not self._ends_line(file):
                file.seek(self.end)
                file.write(b"\n")
                self._take(b"\n")
        return kept

    def append(self, record: Record) -> Record:
        """Returns once the line is on disk. If it cannot be, the file is as it was."""
        line = encode(record)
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
        with suppress(OSError):
            if self.end >= _SEAL_FROM and (stamp := self._stamp())[0] == self.end and stamp == self._written:
                files.replace_file(
                    self._seal,
                    json.dumps(
                        {"format": FORMAT, "file": stamp, "last": self.last, "crc": self._crc}
                    ).encode(),
                )

    def remember_stamp(self) -> None:
        """Note the file as this writer left it, so that another's change is never sealed in."""
        self._written = self._stamp()

    def _write(self, file: io.FileIO, line: bytes) -> None:
        if self._unfinished:
            file.truncate(self.end)
        if file.seek(0, os.SEEK_END) != self.end:
            raise Refused(
                f"Not done: another program has changed {self.path}. Quit, and open the session again."
            )
        untouched = self._stamp() == self._written
        self._unfinished = True
        try:
            written = 0
            while written < len(line):
                written += file.write(line[written:])
            os.fsync(file.fileno())
        except OSError:
            # If this fails too, the next write tries again; the GM needs to hear of the first fault.
            with suppress(OSError):
                file.truncate(self.end)
            raise
        self._unfinished = False
        if untouched:
            self.remember_stamp()

    @property
    def _seal(self) -> Path:
        return self.folder / "snapshots" / "seal.json"

    def _take(self, data: bytes) -> None:
        self.end, self._crc = self.end + len(data), zlib.crc32(data, self._crc)

    def _crc_of(self, size: int) -> int | None:
        """One checksum of the file's start is far quicker than one of each line."""
        crc = 0
        with self._opened() as file:
            while size and (block := file.read(min(size, 1 << 20))):
                crc, size = zlib.crc32(block, crc), size - len(block)
        return None if size else crc

    def _stamp(self) -> list[int]:
        stat = self.path.stat()
        return [stat.st_size, stat.st_mtime_ns]

    @contextmanager
    def _opened(self) -> Iterator[BinaryIO]:
        with (
            files.refuse_os_errors(f"read {self.path}"),
            self.path.open("rb") if self._held is None else io.BytesIO(self._held) as file,
        ):
            yield file

    def _ends_line(self, file: BinaryIO) -> bool:
        back = file.tell()
        file.seek(self.end - 1)
        ends = file.read(1) == b"\n"
        file.seek(back)
        return ends

    def _refuse_if_newer(self, line: bytes) -> None:
        with suppress(ValueError, KeyError, TypeError, RecursionError):
            if (version := json.loads(line)["format"]) > FORMAT:
                raise NewerFormat(LOG, version)

    def _find(self, seq: int) -> None:
        """Halve the file down to one block, and keep that block's lines up to this one."""
        low, high = 0, self.end
        with self._opened() as file:
            while high - low > _BLOCK:
                middle = file.seek((low + high) // 2)
                start = middle + len(file.readline())
                found = sound_seq(file.readline()) if start < high else None
                low, high = (start, high) if found and found <= seq else (low, middle)
            file.seek(low)
            for line in file:
                if found := sound_seq(line):
                    self._lines[found] = line
                    if found >= seq:
                        break
        if seq not in self._lines:
            raise self._damage_at(seq)

    def _damage_at(self, seq: int) -> Refused:
        return Refused(f"Line {seq} of {self.path} is damaged. gmscreen verify will say what can be saved.")
