"""Merging a GM's edit to a snapshot's hazards, clocks, threads, fight and due rolls."""

from collections.abc import Sequence

from gmscreen.core.due_roll import DueRoll
from gmscreen.core.events import ClockRemoved, HazardRemoved, ThreadClosed, ThreadOpened
from gmscreen.core.names import unknown
from gmscreen.core.refusal import MissingStat, Refused
from gmscreen.core.state import State
from gmscreen.importers.clock_and_hazard_entries import read_clock, read_hazard
from gmscreen.importers.snapshot_diff import EditedList, SnapshotEdit, with_changes
from gmscreen.play.clocks import set_clock
from gmscreen.play.due_line import ask_for
from gmscreen.play.game import Draft
from gmscreen.play.hazards import set_hazard
from gmscreen.store.document import to_document


def merge_hazards(edit: SnapshotEdit) -> None:
    draft = edit.draft
    hazards = EditedList(edit, "hazards")
    for name in hazards.deleted():
        draft.emit(HazardRemoved(name=name))
    for entry in hazards.changed():
        hazard = read_hazard(edit.reader, entry.merged())
        replaced = entry.name if draft.state.hazard(entry.name) else ""
        set_hazard(draft, hazard, replaced)


def merge_clocks(edit: SnapshotEdit) -> None:
    draft = edit.draft
    clocks = EditedList(edit, "clocks")
    for name in clocks.deleted():
        draft.emit(ClockRemoved(name=name))
    for entry in clocks.changed():
        clock = read_clock(edit.reader, entry.merged())
        replaced = entry.name if draft.state.clock(entry.name) else ""
        with edit.reader.blaming():
            set_clock(draft, clock, replaced)


def merge_threads(edit: SnapshotEdit) -> None:
    draft = edit.draft
    edited = edit.edited.threads(edit.reader)
    written = edit.written.threads
    for thread in written:
        if thread not in edited and thread in draft.state.threads:
            draft.emit(ThreadClosed(text=thread))
    for thread in edited:
        if thread not in written and thread not in draft.state.threads:
            draft.emit(ThreadOpened(text=thread))


def edited_fight(edit: SnapshotEdit, edited: object) -> object:
    """Returns the fight's table as play has left it, with only what the GM changed laid over it."""
    if not isinstance(edited, dict):
        return edited
    if edit.written.fight and not edit.draft.state.fight:
        raise Refused("this fight has ended since the file was written.")
    current = to_document(edit.draft.state).get("fight", {})
    return with_changes(current, edit.written_document.get("fight", {}), edited)


def reconcile_fight(edit: SnapshotEdit, state: State) -> State:
    """Keeps one slot each for those who are here. A turn that the GM moved is no longer provisional."""
    fight = state.fight
    if fight is None:
        return state
    if fight.active and not state.find(fight.active):
        with edit.reader.blaming("active"):
            raise unknown(fight.active, state.names, "combatant")
    slots = {slot.name: slot for slot in fight.slots if state.find(slot.name)}
    fight = fight.but(slots=tuple(slots.values()))
    if edit.written.fight and fight.active != edit.written.active:
        fight = fight.but(provisional=False)
    return state.but(fight=fight)


def reconcile_due_rolls(edit: SnapshotEdit, state: State) -> State:
    """Keeps the rolls that are due in play, less those that the GM deleted, and then those that the GM added."""
    written = edit.written.due
    current = edit.draft.state.due
    edited = _with_known_ids(state.due, (*written, *current))
    kept = [due for due in current if due in edited or due not in written]
    added: list[DueRoll] = []
    for due in edited:
        if due in written or due in current:
            continue
        if not due.id or any(other.id == due.id for other in (*kept, *added)):
            due = due.but(id=edit.draft.new_roll_id())
        added.append(due)
    state = state.but(due=(*kept, *added))
    with edit.reader.blaming("due"):
        _check_askable(Draft(state, edit.draft.game), added)
    return state


def _with_known_ids(edited: Sequence[DueRoll], known: Sequence[DueRoll]) -> list[DueRoll]:
    """Gives each roll that has no id, as in a format 1 file, the id of a known roll that is just like it."""
    taken = {due.id for due in edited}
    rolls = []
    for due in edited:
        twin = next((other for other in known if other.id not in taken and other.but(id="") == due), None)
        if twin:
            taken.add(twin.id)
        rolls.append(twin or due)
    return rolls


def _check_askable(draft: Draft, due_rolls: list[DueRoll]) -> None:
    for due in due_rolls:
        try:
            ask_for(draft, due)
        except MissingStat:
            # The GM is asked for the stat when the roll is made.
            continue
        except (LookupError, ValueError):
            raise Refused(f"{due.who}'s due roll is not one that these rules make. Delete it.") from None
