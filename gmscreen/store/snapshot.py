"""Snapshots: the state as TOML, with a checksum that tells gmscreen's own writing from a GM's edit."""

import re
import tomllib
from dataclasses import dataclass

from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.store.document import from_document, to_document, to_toml
from gmscreen.store.record import FORMAT, NewerFormat, Record, checksum

SNAPSHOT = "snapshot.toml"
HEADER_KEYS = ("format", "seq", "line", "checksum")

_HEAD = re.compile(rb'(?:#.*\n)?checksum = "(\w{8})"\n(format = (\d+)\n(?:seq = (\d+)\nline = "(\w{8})"\n)?)')
_ADVICE = (
    b"# The encounter now. You may edit it: gmscreen takes the change in as one command that you can undo.\n"
)


@dataclass(frozen=True)
class Unedited:
    """A snapshot as gmscreen wrote it, after the log line numbered `seq` whose checksum is `line`."""

    seq: int
    line: str
    data: bytes

    def follows(self, record: Record) -> bool:
        return (self.seq, self.line) == (record.seq, record.crc)

    def state(self) -> State:
        try:
            return from_document(tomllib.loads(self.data.decode()))
        except (ValueError, KeyError, TypeError):
            raise Refused("A snapshot's checksum holds, but it is not one that gmscreen wrote.") from None


def render(state: State, record: Record | None = None, editable: bool = False) -> bytes:
    """With no record, it is a snapshot that stands alone."""
    place = f'seq = {record.seq}\nline = "{record.crc}"\n' if record else ""
    body = f"format = {FORMAT}\n{place}{to_toml(to_document(state))}".encode()
    return (_ADVICE if editable else b"") + f'checksum = "{checksum(body)}"\n'.encode() + body


def unedited(data: bytes) -> Unedited | None:
    head = _HEAD.match(data)
    if head and int(head[3]) == FORMAT and checksum(data[head.start(2) :]) == head[1].decode():
        return Unedited(int(head[4] or 0), (head[5] or b"").decode(), data)
    return None


def refuse_if_newer(data: bytes, name: str) -> None:
    found = re.search(rb"(?m)^(?:\xef\xbb\xbf)?format *= *(\d{1,9})\b", data)
    if found and int(found[1]) > FORMAT:
        raise NewerFormat(name, found[1].decode())
