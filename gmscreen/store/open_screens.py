"""Which sessions are open on a GM's screen, wherever their folders are.

Each screen leaves a note of its session, and holds a lock beside it. The system drops the lock in a crash, so a
note with a free lock is out of date. The session's own lock is never tried: that could turn its writer away.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from gmscreen.store import files

_NOTE_SUFFIX = ".path"
_SECONDS_TO_WAIT_FOR_A_TURN = 0.2


class OpenScreen(NamedTuple):
    """One sitting at the GM's screen. A session that is opened again has a new `note`."""

    note: Path
    folder: Path


@contextmanager
def announced(folder: Path) -> Iterator[None]:
    """Lists a session among the open screens until the block ends."""
    note = files.user_path("playing") / f"{os.urandom(8).hex()}{_NOTE_SUFFIX}"
    note.parent.mkdir(parents=True, exist_ok=True)
    # This clears away what crashes have left, for a GM who never runs a players' screen.
    with suppress(Timeout):
        open_screens()
    try:
        with _lock_beside(note):
            files.replace_file(note, os.fsencode(folder.resolve()))
            yield
    finally:
        _remove(note)


def open_screens() -> list[OpenScreen]:
    """Returns the screens that are open now, and removes the notes of any that are not."""
    notes = sorted(files.user_path("playing").glob(f"*{_NOTE_SUFFIX}"))
    if not notes:
        return []
    found = []
    # Lookers take turns, or one would mistake another's try at a lock for an open screen.
    with FileLock(files.user_path("playing") / "looking.lock", timeout=_SECONDS_TO_WAIT_FOR_A_TURN):
        for note in notes:
            if _is_held(note):
                found.append(OpenScreen(note, Path(os.fsdecode(note.read_bytes()))))
            else:
                _remove(note)
    return found


def _lock_beside(note: Path) -> FileLock:
    return FileLock(note.with_suffix(".lock"), timeout=0, thread_local=False)


def _is_held(note: Path) -> bool:
    try:
        with _lock_beside(note):
            return False
    except Timeout:
        return True


def _remove(note: Path) -> None:
    for path in (note, note.with_suffix(".lock")):
        with suppress(OSError):
            path.unlink()
