"""One line of the log."""

import json
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, get_args

from pydantic import ValidationError

from gmscreen.core.events import Event
from gmscreen.core.refusal import Refused

FORMAT = 1

_EVENTS = {kind.model_fields["type"].default: kind for kind in get_args(get_args(Event)[0])}
_START = re.compile(rb'(?:\xef\xbb\xbf)?(\{"format":(\d+),"seq":(\d+),)')
_END = len(b',"crc":"00000000"}')
_LINKS = ("parent", "depth", "rules", "round", "head", "undid", "below", "selected")


class NewerFormat(Refused):
    def __init__(self, name: str, version: object) -> None:
        super().__init__(
            f"{name} is in format {version}, from a newer gmscreen. Upgrade to open it; it was left untouched."
        )


@dataclass(frozen=True)
class Record:
    """A command builds on its `parent`, at `depth` commands from the start, under the `rules` of that line.

    An undo or a redo moves the `head` to another command. An undo names the command that it `undid`, and
    the undo `below` it on the redo stack; a redo leaves `below` on top. A fix is a command that builds on
    an earlier one than the head, which it `undid`.
    """

    seq: int
    time: str = ""
    text: str = ""
    kind: Literal["command", "undo", "redo"] = "command"
    parent: int = 0
    depth: int = 0
    rules: int = 0
    round: int = 0
    head: int = 0
    undid: int = 0
    below: int = 0
    selected: str = ""
    facts: list[dict[str, Any]] = field(default_factory=list)
    crc: str = ""

    @cached_property
    def events(self) -> tuple[Event, ...]:
        try:
            return tuple(_EVENTS[fact["type"]].model_validate(fact) for fact in self.facts)
        except (KeyError, ValidationError):
            raise Refused(
                f"Line {self.seq} of the log holds an event that this gmscreen does not know."
            ) from None

    @property
    def standing(self) -> int:
        """The last command in force once this line is written."""
        return self.seq if self.kind == "command" else self.head

    @property
    def before(self) -> int:
        """The command that is in force again when this one is undone."""
        return self.undid or self.parent

    @property
    def redo_top(self) -> int:
        return {"command": 0, "undo": self.seq, "redo": self.below}[self.kind]


def facts_of(events: Iterable[Event]) -> list[dict[str, Any]]:
    return [{"type": event.type, **event.model_dump(mode="json", exclude_defaults=True)} for event in events]


def checksum(data: bytes) -> str:
    return f"{zlib.crc32(data):08x}"


def encode(record: Record) -> bytes:
    data: dict[str, object] = {"format": FORMAT, "seq": record.seq, "time": record.time, "text": record.text}
    data |= {"kind": record.kind} if record.kind != "command" else {}
    data |= {link: getattr(record, link) for link in _LINKS if getattr(record, link)}
    data |= {"events": record.facts} if record.facts else {}
    body = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()[:-1]
    return body + f',"crc":"{checksum(body)}"}}\n'.encode()


def sound_seq(line: bytes) -> int | None:
    """A line's number, if its checksum holds."""
    if not (start := _START.match(line)):
        return None
    if int(start[2]) > FORMAT:
        raise NewerFormat("events.jsonl", start[2].decode())
    line = line[start.start(1) :].rstrip(b"\r\n")
    return int(start[3]) if line[-_END:] == b',"crc":"%08x"}' % zlib.crc32(line[:-_END]) else None


def decode(line: bytes) -> Record:
    data = json.loads(line)
    del data["format"]
    data["facts"] = data.pop("events", [])
    return Record(**data)
