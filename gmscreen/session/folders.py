"""Sessions as folders: starting them, reading them, and branching off them."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from gmscreen.core.events import Corrected, Event
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.core.wording import listing
from gmscreen.importers.snapshot_edits import take_in
from gmscreen.importers.toml_file import TomlFile
from gmscreen.play.fight import settle
from gmscreen.store import files, snapshot
from gmscreen.store.history import History
from gmscreen.store.lock import writing
from gmscreen.store.log import LOG, Log
from gmscreen.store.packs import DEFAULT_PACK, Rules, load_pack, pack_from, rules_from
from gmscreen.store.record import Record, encode, facts_of
from gmscreen.store.snapshot import SNAPSHOT
from gmscreen.views.viewpoint import Viewpoint

EXAMPLES = files.SHIPPED / "saves"
_DEMO = "-demo"


@dataclass(frozen=True)
class SessionReader:
    """A session opened only to be looked at. It takes no lock and writes nothing."""

    history: History
    rules: Rules

    def viewpoint(self, seq: int | None = None, players: bool = False) -> Viewpoint:
        seq = self.history.log.last if seq is None else seq
        adopted = self.history.rules(seq)
        return Viewpoint(
            self.history,
            (self.rules if adopted == self.rules.adopted else rules_from(adopted)).game,
            seq,
            players,
        )


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def is_session(folder: Path) -> bool:
    return files.is_file(folder / LOG) or files.is_file(folder / SNAPSHOT)


def locate(name: str) -> Path:
    """A path as it stands. A bare name is a session here if there is one, and otherwise in the GM's saves."""
    path = files.typed_path(name)
    if path.name in (LOG, SNAPSHOT) and files.is_file(path.parent / LOG):
        return path.parent
    if not name.strip():
        raise Refused("A session needs a name.")
    empty = os.path.isdir(path) and not any(path.iterdir())  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
    snapshot_file = files.is_file(path) and path.suffix.lower() == ".toml"
    if (
        len(path.parts) != 1
        or name.endswith(("/", os.sep))
        or name.startswith(".")
        or is_session(path)
        or empty
        or snapshot_file
    ):
        return path
    return files.user_path("saves") / name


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


def saved(folder: Path | None = None) -> list[Path]:
    """The GM's sessions, the last played first."""
    logs = (folder or files.user_path("saves")).glob(f"*/{LOG}")
    return [log.parent for log in sorted(logs, key=lambda log: (-log.stat().st_mtime, log))]


def existing(name: str) -> Path:
    """A session to read: the GM's, a snapshot's file, or a shipped example."""
    path = files.typed_path(name)
    if path.name == SNAPSHOT and files.is_file(path.parent / LOG) and Log(path.parent).damaged:
        # The snapshot holds what a damaged log no longer can.
        return path
    for place in (locate(name), EXAMPLES / name):
        if is_session(place) or files.is_file(place):
            return place
    names = [folder.name for folder in (*saved(), *saved(EXAMPLES))]
    raise Refused(
        f"There is no session at {locate(name)}. Name a session's folder, or one of {listing(names)}."
    )


def read(place: Path, warn: Callable[[str], None] = lambda notice: None) -> SessionReader:
    alone = place if files.is_file(place) else place / SNAPSHOT
    log = Log(place) if files.is_file(place / LOG) else None
    if log and not log.last:
        _undamaged(log)
    if log is None or not log.last:
        if not files.is_file(alone):
            raise Refused(f"{place / LOG} holds no whole line, so there is nothing to show.")
        log = Log(place, held=first_line(opening_from(alone)))
    elif log.damaged:
        warn(f"{log.path}, line {log.damaged} is damaged. This is the session up to line {log.last}.")
    history = History(log)
    with suppress(OSError):
        data = alone.read_bytes()
        snapshot.refuse_if_newer(data, alone.name)
        history.take_snapshot(data)
    return SessionReader(history, rules_from(history.rules(log.last)))


@contextmanager
def written(
    folder: Path, pack: str | None, time: Callable[[], str], warn: Callable[[str], None]
) -> Iterator[Log]:
    """The log, locked and fit to append to. What can be refused is refused before any file is touched."""
    with suppress(OSError):
        snapshot.refuse_if_newer((folder / SNAPSHOT).read_bytes(), SNAPSHOT)
    log = _undamaged(Log(folder)) if files.is_file(folder / LOG) else None
    opening = None if log and log.last else _opening(folder, pack)
    with writing(folder):
        # Another writer may have come and gone before the lock was taken.
        if log:
            log.catch_up()
        elif files.is_file(folder / LOG):
            log = Log(folder)
        if log and (kept := _undamaged(log).mend()):
            warn(
                f"The end of the log was torn, after line {log.last}. It is set aside as {kept}, and play goes on."
            )
        if not (log and log.last):
            with files.refuse_os_errors(f"write in {folder}"):
                if from_snapshot := _has_snapshot(folder):
                    copy = files.unused(folder / "started-from.toml")
                    files.replace_file(copy, (folder / SNAPSHOT).read_bytes(), durable=True)
                begin(folder, opening or _opening(folder, pack), time())
                (folder / SNAPSHOT).unlink(missing_ok=True)
            if log and from_snapshot:
                warn(f"{LOG} held no whole line, so the session starts again from {SNAPSHOT}, with no past.")
            log = Log(folder)
        log.remember_stamp()
        yield log


def _undamaged(log: Log) -> Log:
    if log.damaged:
        before = (
            f"from before it: gmscreen fork {log.folder} NEW --at {log.last}\nTo play on " if log.last else ""
        )
        raise Refused(
            f"{log.path}, line {log.damaged} is damaged, and was left untouched. To play on {before}"
            f"from the last snapshot: gmscreen fork {log.folder / SNAPSHOT} NEW"
        )
    return log


def _has_snapshot(folder: Path) -> bool:
    return files.is_file(folder / SNAPSHOT) and (folder / SNAPSHOT).stat().st_size > 0


def _opening(folder: Path, pack: str | None) -> list[Event]:
    return opening_from(folder / SNAPSHOT) if _has_snapshot(folder) else [load_pack(pack or DEFAULT_PACK)]


def first_line(events: Sequence[Event], time: str = "") -> bytes:
    return encode(Record(seq=1, time=time or now(), text="", depth=1, rules=1, facts=facts_of(events)))


def begin(folder: Path, opening: Sequence[Event], time: str = "") -> None:
    with files.refuse_os_errors(f"write {folder / LOG}"):
        files.replace_file(folder / LOG, first_line(opening, time), durable=True)


def opening_from(path: Path) -> list[Event]:
    """The facts that start a session from a snapshot alone."""
    text = files.read_text(path)
    source = TomlFile(path.name, text)
    name, house = (
        source.document.get("rules") or source.document.get("game"),
        source.document.get("house", {}),
    )
    if not isinstance(name, str) or not isinstance(house, dict):
        raise Refused(
            f'{path.name} does not say its rules. Put a line like rules = "mothership" at the top, or bring it in with load.'
        )
    adopted = pack_from(name, house, path.name)
    rules = rules_from(adopted)
    draft = rules.language.draft(State(), rules.game)
    draft.emit(adopted)
    if found := snapshot.unedited(text.encode()):
        draft.emit(Corrected(state=found.state(), says=f"Started from {path.name}"))
    else:
        take_in(draft, source, draft.state)
        settle(draft)
    return draft.events


def fork(reading: SessionReader, new: Path, seq: int | None = None) -> None:
    """The new session has the same past, so it can be replayed and undone to the start."""
    log = reading.history.log
    seq = log.last if seq is None else log[seq].seq
    # Opening a sealed log does not check its lines.
    _undamaged(Log(log.folder, held=(past := log.head_of(seq)), trust_seal=False))
    if is_session(new):
        raise Refused(f"There is already a session at {new}. Pick a new name.")
    with writing(new), files.refuse_os_errors(f"write in {new}"):
        files.replace_file(new / LOG, past, durable=True)
        history = History(Log(new), writes=True)
        files.replace_file(
            new / SNAPSHOT, snapshot.render(history.state(seq), history.log[seq], editable=True)
        )


def demos() -> dict[str, Path]:
    return {
        folder.name.removesuffix(_DEMO): folder
        for folder in sorted(saved(EXAMPLES))
        if folder.name.endswith(_DEMO)
    }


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
