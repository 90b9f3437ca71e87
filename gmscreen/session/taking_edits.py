"""Making one command of a save of snapshot.toml."""

from pathlib import Path
from random import Random

from gmscreen.core.events import Left
from gmscreen.core.state import State
from gmscreen.core.wording import listing
from gmscreen.importers.snapshot_edits import differs_from_the_last_save, take_in
from gmscreen.importers.snapshot_saves import Saves
from gmscreen.importers.toml_file import TomlFile
from gmscreen.play.game import Draft
from gmscreen.play.settling import settle
from gmscreen.store import files
from gmscreen.store.record import TakenEdit
from gmscreen.store.snapshot import SNAPSHOT
from gmscreen.store.snapshot_file import SnapshotFile


def decide_edit(draft: Draft, file: SnapshotFile, data: bytes, rng: Random) -> TakenEdit | None:
    """Makes an edit's changes in the draft, and returns the save to log with them, unless it is as the last was.

    Even a save that changes nothing in play is logged, since the editor's next is compared with it.
    """
    seq = file.written_at(data)
    saves = Saves(file.history.state(seq), file.history, seq)
    source = TomlFile(SNAPSHOT, files.decode(data, SNAPSHOT))
    if not differs_from_the_last_save(source, saves):
        return None
    draft.tell(f"{SNAPSHOT} was edited")
    names = take_in(draft, source, saves)
    draft.rng = rng
    settle(draft)
    return TakenEdit(of=seq, text=source.text, names=names)


def notice_of_edit(before: State, draft: Draft, copy: Path) -> str:
    """Returns what to tell the GM of an edit that could be read, and that is kept as `copy`."""
    if draft.state == before:
        return f"Your edit to {SNAPSHOT} changes nothing in the game. It is kept as {copy}."
    notice = f"Your edit to {SNAPSHOT} was taken in as one command; undo takes it back."
    if gone := [event.who for event in draft.events if isinstance(event, Left)]:
        notice += f" It removed {listing(gone, 'and')}."
    return notice
