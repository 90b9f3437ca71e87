"""Putting right a line of the log in which one byte has changed. Its checksum says which, and what it was."""

import re
import zlib
from pathlib import Path

from gmscreen.store import files
from gmscreen.store.log import SET_ASIDE, Log
from gmscreen.store.record import ENDING_LENGTH, ending_for, sound_seq

# CRC-32's polynomial, as zlib holds it, with the bit above it that a step shifts out.
_POLYNOMIAL = (0xEDB88320 << 1) | 1
_TOP_BIT = 1 << 31
_STORED_CHECKSUM = re.compile(rb',"crc":"([0-9a-f]{8})"\}\n')


def first_bad_line_as_written(log: Log) -> bytes | None:
    """The line after the log's sound ones as it was written, if only one byte of it has changed."""
    if not log.damaged and not log.tail:
        return None
    with files.refuse_os_errors(f"read {log.path}"), log.path.open("rb") as file:
        file.seek(log.end)
        # The changed byte may be a line break, or have become one.
        data = file.readline() + file.readline()
    next_line = re.search(rb'\{"format":\d+,"seq":%d,' % (log.last + 2), data[1:])
    line = _restored(data[: next_line.start() + 1] if next_line else data)
    return line if line and sound_seq(line) == log.last + 1 else None


def put_right(log: Log) -> Path | None:
    """Restores the log's first bad line if it can, and gives the path at which the bad one is kept."""
    line = first_bad_line_as_written(log)
    if line is None:
        return None
    kept = files.unused(log.folder / SET_ASIDE / f"damaged-line-{log.last + 1}.txt")
    with files.refuse_os_errors(f"write to {log.path}"), log.path.open("r+b", buffering=0) as file:
        file.seek(log.end)
        files.replace_file(kept, file.read(len(line)), durable=True)
        file.seek(log.end)
        file.write(line)
        files.sync(file.fileno())
    log.catch_up()
    return kept


def _restored(line: bytes) -> bytes | None:
    body = line[: -ENDING_LENGTH - 1]
    ending = line.removeprefix(body)
    due_ending = ending_for(body) + b"\n"
    if not body:
        return None
    if sum(found != due for found, due in zip(ending, due_ending, strict=True)) == 1:
        return body + due_ending
    stored = _STORED_CHECKSUM.fullmatch(ending)
    if stored is None:
        return None
    # Two checksums differ by the checksum of what differs. Run backwards, that shrinks to the changed bits.
    difference = zlib.crc32(body) ^ int(stored[1], 16)
    for position in reversed(range(len(body))):
        difference = _one_byte_back(difference)
        if difference <= 0xFF:
            return body[:position] + bytes([body[position] ^ difference]) + line[position + 1 :]
    return None


def _one_byte_back(crc: int) -> int:
    for _ in range(8):
        crc = (crc << 1) ^ _POLYNOMIAL if crc & _TOP_BIT else crc << 1
    return crc
