"""Making a session from another: a fork, a copy of an example, or a folder for a snapshot's file."""

from pathlib import Path

from gmscreen.core.refusal import Refused
from gmscreen.session.folders import is_session, locate
from gmscreen.session.opening import undamaged
from gmscreen.session.reader import SessionReader, read
from gmscreen.store import files, snapshot
from gmscreen.store.file_names import path_for, title_of
from gmscreen.store.history import History
from gmscreen.store.lock import writing
from gmscreen.store.log import LOG, Log
from gmscreen.store.snapshot import SNAPSHOT


def to_play(name: str) -> Path:
    """Returns the folder to play in. A snapshot's file is played in a folder of its name, started from it."""
    path = locate(name)
    if not files.is_file(path):
        return path
    if path.suffix.lower() != ".toml":
        raise Refused(f"{path} is a file. Name a session's folder first, then any script.")
    folder = path_for(path.parent, title_of(path.name)[: -len(path.suffix)])
    if not is_session(folder):
        fork(read(path), folder)
    return folder


def fork(source: SessionReader, folder: Path, seq: int | None = None) -> None:
    """Starts a new session in `folder` from line `seq` of another, or else from its end.

    The new session has the same past, so it can be replayed and undone to the start.
    """
    log = source.history.log
    # Looking the line up refuses a number that the log does not have.
    seq = log.last if seq is None else log[seq].seq
    past = log.head_of(seq)
    # Opening a sealed log does not check its lines.
    undamaged(Log(log.folder, held=past, trust_seal=False))
    if is_session(folder):
        raise Refused(f"There is already a session at {folder}. Pick a new name.")
    with writing(folder), files.refuse_os_errors(f"write in {folder}"):
        files.replace_file(folder / LOG, past, durable=True)
        history = History(Log(folder), writes=True)
        rendered = snapshot.render(history.state(seq), history.log[seq], editable=True)
        files.replace_file(folder / SNAPSHOT, rendered)


def copy_of(example: Path) -> Path:
    """Returns a copy of an example to play in.

    A copy that was never played in is used again. One that was is never overwritten.
    """
    copy = files.user_path("saves") / example.name
    number = 1
    while True:
        if not copy.exists():
            fork(read(example), copy)
        if _is_free_and_unplayed(copy, example):
            return copy
        number += 1
        copy = copy.with_name(f"{example.name}-{number}")


def _is_free_and_unplayed(copy: Path, example: Path) -> bool:
    try:
        with writing(copy):
            return (copy / LOG).read_bytes() == (example / LOG).read_bytes()
    except (OSError, Refused):
        return False
