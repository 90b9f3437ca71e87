"""Making a session from another: a fork, a copy of an example, or a folder for a snapshot's file."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from gmscreen.core.refusal import Refused
from gmscreen.session.folders import is_session, locate
from gmscreen.session.opening import undamaged
from gmscreen.session.reader import SessionReader, read
from gmscreen.store import files, snapshot
from gmscreen.store.history import History
from gmscreen.store.lock import writing
from gmscreen.store.log import LOG, Log
from gmscreen.store.snapshot import SNAPSHOT


def to_play(name: str) -> Path:
    """The folder to play in. A snapshot's file is played in a folder of its name, started from it."""
    place = locate(name)
    if not files.is_file(place):
        return place
    if place.suffix.lower() != ".toml":
        raise Refused(f"{place} is a file. Name a session's folder first, then any script.")
    if not is_session(folder := place.with_suffix("")):
        fork(read(place), folder)
    return folder


def fork(reading: SessionReader, new: Path, seq: int | None = None) -> None:
    """The new session has the same past, so it can be replayed and undone to the start."""
    log = reading.history.log
    seq = log.last if seq is None else log[seq].seq
    # Opening a sealed log does not check its lines.
    undamaged(Log(log.folder, held=(past := log.head_of(seq)), trust_seal=False))
    if is_session(new):
        raise Refused(f"There is already a session at {new}. Pick a new name.")
    with writing(new), files.refuse_os_errors(f"write in {new}"):
        files.replace_file(new / LOG, past, durable=True)
        history = History(Log(new), writes=True)
        files.replace_file(
            new / SNAPSHOT, snapshot.render(history.state(seq), history.log[seq], editable=True)
        )


def copy_of(example: Path) -> Path:
    """A copy to play in. One that was never played in is used again; one that was is never overwritten."""
    for copy in _copies(example.name):
        if not copy.exists():
            fork(read(example), copy)
        with suppress(OSError, Refused), writing(copy):
            if (copy / LOG).read_bytes() == (example / LOG).read_bytes():
                break
    return copy


def _copies(name: str) -> Iterator[Path]:
    number = 1
    while True:
        yield files.user_path("saves") / (f"{name}-{number}" if number > 1 else name)
        number += 1
