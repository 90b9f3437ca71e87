"""Opening a log to write in it, and the first line of a new one."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from gmscreen.core.events import Corrected, Event
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.importers.snapshot_edits import take_in
from gmscreen.importers.toml_file import TomlFile
from gmscreen.play.fight import settle
from gmscreen.store import files, snapshot
from gmscreen.store.lock import writing
from gmscreen.store.log import LOG, Log
from gmscreen.store.packs import DEFAULT_PACK, load_pack, pack_from, rules_from
from gmscreen.store.record import Record, encode, facts_of
from gmscreen.store.snapshot import SNAPSHOT


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


@contextmanager
def open_for_writing(
    folder: Path, pack: str | None, time: Callable[[], str], warn: Callable[[str], None]
) -> Iterator[Log]:
    """The log, locked and fit to append to. What can be refused is refused before any file is touched."""
    with suppress(OSError):
        snapshot.refuse_if_newer((folder / SNAPSHOT).read_bytes(), SNAPSHOT)
    log = undamaged(Log(folder)) if files.is_file(folder / LOG) else None
    opening = None if log and log.last else _opening(folder, pack)
    with writing(folder):
        # Another writer may have come and gone before the lock was taken.
        if log:
            log.catch_up()
        elif files.is_file(folder / LOG):
            log = Log(folder)
        if log and (kept := undamaged(log).mend()):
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


def undamaged(log: Log) -> Log:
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
