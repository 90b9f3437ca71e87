"""Opening a log to write in it, and the first line of a new one."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from gmscreen.core.events import Corrected, Event
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.play.settling import settle
from gmscreen.store import files, repair, snapshot
from gmscreen.store.lock import writing
from gmscreen.store.log import LOG, SET_ASIDE, Log
from gmscreen.store.packs import DEFAULT_PACK, chosen_pack, pack_from, rules_from
from gmscreen.store.record import Record, encode, facts_of
from gmscreen.store.snapshot import SNAPSHOT


def now() -> str:
    """Returns the local time in the form that the log stores."""
    return datetime.now().astimezone().isoformat(timespec="seconds")


@contextmanager
def open_for_writing(
    folder: Path, pack: str | None, time: Callable[[], str], warn: Callable[[str], None]
) -> Iterator[Log]:
    """Yields the folder's log, locked and fit to append to. A log is begun if there is none.

    What can be refused is refused before any file is touched.
    """
    with suppress(OSError):
        snapshot.refuse_if_newer((folder / SNAPSHOT).read_bytes(), SNAPSHOT)
    log = None
    if files.is_file(folder / LOG):
        log = Log(folder)
        if not repair.first_bad_line_as_written(log):
            undamaged(log)
    opening = None
    if log is None or not (log.last or log.damaged):
        opening = _opening_events(folder, pack)

    with writing(folder):
        # Another writer may have come and gone before the lock was taken.
        if log is not None:
            log.catch_up()
        elif files.is_file(folder / LOG):
            log = Log(folder)
        if log is not None:
            _restore_changed_bytes(log, warn)
            mended(log, warn)
        if log is None or not log.last:
            past_is_lost = log is not None and _has_snapshot(folder)
            _begin_afresh(folder, opening or _opening_events(folder, pack), time())
            if past_is_lost:
                warn(f"{LOG} held no whole line, so the session starts again from {SNAPSHOT}, with no past.")
            log = Log(folder)
        log.remember_stamp()
        yield log


def undamaged(log: Log) -> Log:
    """Returns the log if it is sound. A damaged one is refused, with the ways to play on."""
    if not log.damaged:
        return log
    ways_on = []
    if log.last:
        ways_on.append(f"To play on from before it: gmscreen fork {log.folder} NEW --at {log.last}")
    ways_on.append(f"To play on from the last snapshot: gmscreen fork {log.folder / SNAPSHOT} NEW")
    advice = "\n".join(ways_on)
    raise Refused(f"{log.path}, line {log.damaged} is damaged, and was left untouched. {advice}")


def checked_line_by_line(folder: Path, warn: Callable[[str], None]) -> Log:
    """Returns a locked folder's log with no trust in its seal, having put right what can be. It may still be damaged."""
    log = Log(folder, trust_seal=False)
    _restore_changed_bytes(log, warn)
    log.remember_stamp()
    return log


def begin_again(folder: Path, opening: Sequence[Event], time: str) -> Path:
    """Begins a new log in place of a damaged one, which is kept as a session of its own. It returns where."""
    kept = files.unused(folder / SET_ASIDE / "damaged-session")
    with files.refuse_os_errors(f"keep a copy in {kept}"):
        # The old log is copied and not moved, so that a crash never leaves the folder without one.
        files.replace_file(kept / LOG, (folder / LOG).read_bytes(), durable=True)
        for path in folder.glob("snapshots/*"):
            path.unlink()
    begin(folder, opening, time)
    return kept


def _restore_changed_bytes(log: Log, warn: Callable[[str], None]) -> None:
    while True:
        seq = log.last + 1
        kept = repair.put_right(log)
        if kept is None:
            return
        warn(
            f"One byte of {LOG}, line {seq} had changed on the disk. It is put right, and nothing is lost. "
            f"The bad line is kept as {kept}."
        )


def mended(log: Log, warn: Callable[[str], None]) -> Log:
    """Returns the log fit to append to, with any torn end set aside. A damaged one is refused."""
    kept = undamaged(log).mend()
    if kept:
        warn(
            f"The end of the log was torn, after line {log.last}. It is set aside as {kept}, and play goes on."
        )
    return log


def _begin_afresh(folder: Path, opening: Sequence[Event], time: str) -> None:
    """Begins the log, and moves aside any snapshot that it starts from."""
    with files.refuse_os_errors(f"write in {folder}"):
        if _has_snapshot(folder):
            copy = files.unused(folder / "started-from.toml")
            files.replace_file(copy, (folder / SNAPSHOT).read_bytes(), durable=True)
        begin(folder, opening, time)
        (folder / SNAPSHOT).unlink(missing_ok=True)


def _has_snapshot(folder: Path) -> bool:
    return files.is_file(folder / SNAPSHOT) and (folder / SNAPSHOT).stat().st_size > 0


def _opening_events(folder: Path, pack: str | None) -> list[Event]:
    if _has_snapshot(folder):
        return opening_from(folder / SNAPSHOT)
    return [chosen_pack(pack or DEFAULT_PACK)]


def first_line(events: Sequence[Event], time: str = "") -> bytes:
    """Returns the first line of a log that starts with these events."""
    return encode(Record(seq=1, time=time or now(), text="", depth=1, rules=1, facts=facts_of(events)))


def begin(folder: Path, opening: Sequence[Event], time: str = "") -> None:
    """Writes a new log that holds only its first line."""
    with files.refuse_os_errors(f"write {folder / LOG}"):
        files.replace_file(folder / LOG, first_line(opening, time), durable=True)


def opening_from(path: Path) -> list[Event]:
    """Returns the events that start a session from a snapshot alone."""
    # Most sittings never need these, and they are slow to import.
    from gmscreen.importers.snapshot_edits import take_in
    from gmscreen.importers.snapshot_saves import Saves
    from gmscreen.importers.toml_file import TomlFile

    text = files.read_text(path)
    source = TomlFile(path.name, text)
    name = source.document.get("rules") or source.document.get("game")
    house = source.document.get("house", {})
    if not isinstance(name, str) or not isinstance(house, dict):
        raise Refused(
            f'{path.name} does not say its rules. Put a line like rules = "mothership" at the top, or bring it in with load.'
        )
    adopted = pack_from(name, house, path.name)
    rules = rules_from(adopted)
    draft = rules.language.draft(State(), rules.game)
    draft.emit(adopted)
    if unedited := snapshot.unedited(text.encode()):
        draft.emit(Corrected(state=unedited.state(), says=f"Started from {path.name}"))
    else:
        take_in(draft, source, Saves(draft.state))
        settle(draft)
    return draft.events
