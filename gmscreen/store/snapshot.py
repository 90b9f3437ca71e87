"""Snapshots: the state as TOML, with a checksum that tells gmscreen's own writing from a GM's edit."""

import re
import tomllib
from typing import NamedTuple

from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.store import upgrade
from gmscreen.store.document import from_document, to_document, to_toml
from gmscreen.store.record import FORMAT, NewerFormat, Record, checksum

SNAPSHOT = "snapshot.toml"
HEADER_KEYS = ("format", "seq", "line", "checksum")
# The empty table that ends a snapshot. A comment would not outlive a program that reads the file and writes it again.
END = "end"

_HEADER = re.compile(
    rb'(?:#.*\n)?checksum = "(?P<checksum>\w{8})"\n'
    rb'(?P<body>format = (?P<format>\d+)\n(?:seq = (?P<seq>\d+)\nline = "(?P<line>\w{8})"\n)?)'
)
_ADVICE = (
    b"# The encounter now. You may edit it: gmscreen takes the change in as one command that you can undo.\n"
)
_ENDING = f"\n# Keep the next line: a file without it is taken as cut short. New tables may go on either side.\n[{END}]\n"
# This is found loosely, since an edited file may not be valid TOML.
_END_MARK = re.compile(rb"""(?i)[\r\n][ \t]*(?:\[[ \t"']*end[ \t"']*\]|end[ \t]*=[ \t]*\{)""")


class Unedited(NamedTuple):
    """A snapshot just as gmscreen wrote it."""

    # The number and checksum of the log line that it follows. One that stands alone has neither.
    seq: int
    line: str
    data: bytes

    def follows(self, record: Record) -> bool:
        return self.seq == record.seq and self.line == record.crc

    def state(self) -> State:
        try:
            document = tomllib.loads(self.data.decode())
            if document["format"] == 1:
                document = upgrade.with_what_was_open(upgrade.upgraded_state(document, with_ids=True))
            return from_document(document)
        except (ValueError, KeyError, TypeError):
            raise Refused("A snapshot's checksum holds, but it is not one that gmscreen wrote.") from None


def render(state: State, record: Record | None = None, editable: bool = False) -> bytes:
    """The snapshot of the state after a line of the log or, with no record, one that stands alone."""
    header = f"format = {FORMAT}\n"
    if record:
        header += f'seq = {record.seq}\nline = "{record.crc}"\n'
    body = (header + to_toml(to_document(state)) + _ENDING).encode()
    signed = f'checksum = "{checksum(body)}"\n'.encode() + body
    return _ADVICE + signed if editable else signed


def unedited(data: bytes) -> Unedited | None:
    """The snapshot, if its checksum holds."""
    header = _HEADER.match(data)
    if not header or int(header["format"]) > FORMAT:
        return None
    if checksum(data[header.start("body") :]) != header["checksum"].decode():
        return None
    return Unedited(int(header["seq"] or 0), (header["line"] or b"").decode(), data)


def has_its_end(data: bytes) -> bool:
    return bool(_END_MARK.search(data))


def with_one_end(text: str) -> str:
    """The text with only its last end mark. A GM who copies the last table may well copy the mark along with it."""
    mark = f"\n[{END}]\n"
    before, last_mark, after = f"{text}\n".rpartition(mark)
    return (before.replace(mark, "\n\n") + last_mark + after).removesuffix("\n")


def refuse_if_cut_short(data: bytes, name: str) -> None:
    """Refuses a file that starts as a snapshot does, and does not end as one."""
    if format_of(data) == FORMAT and re.search(rb"(?m)^checksum *=", data) and not has_its_end(data):
        raise Refused(
            f"{name} is cut short: it has no [{END}] line. To use what is left of it, add that line at its end."
        )


def format_of(data: bytes) -> int | None:
    """The format that a file says it is in, even if it has been edited."""
    found = re.search(rb"(?m)^(?:\xef\xbb\xbf)?format *= *(\d{1,9})\b", data)
    return int(found[1]) if found else None


def refuse_if_newer(data: bytes, name: str) -> None:
    version = format_of(data)
    if version and version > FORMAT:
        raise NewerFormat(name, version)
