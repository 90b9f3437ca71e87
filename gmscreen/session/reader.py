"""Opening a session only to look at it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gmscreen.core.refusal import Refused
from gmscreen.session.opening import first_line, opening_from, undamaged
from gmscreen.store import files, snapshot
from gmscreen.store.history import History
from gmscreen.store.log import LOG, Log
from gmscreen.store.packs import Rules, rules_from
from gmscreen.store.snapshot import SNAPSHOT
from gmscreen.views.viewpoint import Viewpoint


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


def read(place: Path, warn: Callable[[str], None] = lambda notice: None) -> SessionReader:
    alone = place if files.is_file(place) else place / SNAPSHOT
    log = Log(place) if files.is_file(place / LOG) else None
    if log and not log.last:
        undamaged(log)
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
