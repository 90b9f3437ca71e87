"""`gmscreen run`: commands from a file or a pipe, with no screen."""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from random import Random
from typing import BinaryIO

from gmscreen.commands.language import MAX_LINE
from gmscreen.core.refusal import Refused
from gmscreen.session import folders
from gmscreen.session.writer import Session
from gmscreen.store import files
from gmscreen.store.packs import known_packs
from gmscreen.views.text import plain

_SNAPSHOT_EVERY = 1.0


def lines_of(file: BinaryIO, name: str) -> Iterator[str]:
    """One at a time, so that a program at the other end of a pipe gets each answer at once."""
    for number, data in enumerate(iter(lambda: file.readline(4 * MAX_LINE + 8), b""), 1):
        yield from files.decode(data, name, number).removesuffix("\n").split("\n")


def run(
    folder: Path,
    lines: Iterable[str],
    script: Path | None,
    pack: str | None,
    seed: int | None,
    say: Callable[[str], None],
    warn: Callable[[str], None],
) -> None:
    """A new session with no pack named takes the one in a first line like "# Rules: wanderstar"."""
    lines = iter(lines)
    if script and pack is None and not folders.is_session(folder):
        first = next(lines, "")
        lines = chain([first], lines)
        named = re.match(r"(?i)\s*#\s*rules:\s*([\w-]+)", first)
        pack = named[1].lower() if named and named[1].lower() in known_packs() else None
    session = Session(folder, pack, Random(seed))
    session.beside = script.parent if script else session.beside
    saved_at = time.monotonic()
    try:
        for number, line in enumerate(chain([""], lines)):
            try:
                reply = session.submit(line)
                if reply.for_screen:
                    raise Refused(f"{reply.for_screen.verb_name} needs the screen. Use it in gmscreen play.")
            except Refused as refusal:
                raise Refused(
                    f"{script.name if script else 'Standard input'}, line {number}: {line.strip()[:200]}\n{refusal}"
                ) from None
            for notice in session.drain_notices():
                warn(notice)
            for text in (
                [plain(entry.line) for entry in reply.step.entries]
                if reply.step
                else filter(None, [reply.message])
            ):
                say(text)
            if time.monotonic() - saved_at > _SNAPSHOT_EVERY:
                session.save_snapshot()
                saved_at = time.monotonic()
    finally:
        session.close()
        for notice in session.drain_notices():
            warn(notice)
