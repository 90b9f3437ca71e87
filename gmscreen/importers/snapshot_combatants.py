"""Merging a GM's edit to a snapshot's combatants."""

from gmscreen.core.events import Corrected, Left
from gmscreen.core.names import fold
from gmscreen.core.state import Combatant, Condition
from gmscreen.importers.combatant_entries import read_combatant, read_conditions, read_veil
from gmscreen.importers.sheet_entries import read_sheet_settings
from gmscreen.importers.snapshot_diff import ChangedEntry, EditedList, SnapshotEdit, changes_between
from gmscreen.play import roster
from gmscreen.play.fields import Setting
from gmscreen.play.file_values import as_text
from gmscreen.play.game import Draft
from gmscreen.play.readers import Intake
from gmscreen.store.document import Document, flat

Conditions = tuple[Condition, ...]


def merge_combatants(edit: SnapshotEdit) -> None:
    draft = edit.draft
    reader = edit.reader
    edited_order = [str(entry.get("name")) for entry in edit.edited.entries(reader, "combatants")]
    combatants = EditedList(edit, "combatants")
    for name in combatants.deleted():
        draft.emit(Left(who=name))
    for entry in combatants.changed():
        if draft.state.find(entry.name):
            _change_combatant(reader, entry)
        else:
            with reader.blaming():
                recruit = read_combatant(reader, entry.edited)
                roster.join(draft, recruit.who, recruit.count)
    _reorder(draft, edit.written.names, edited_order)


def _change_combatant(intake: Intake, entry: ChangedEntry) -> None:
    changes = changes_between(flat(entry.written, ("veil",)), flat(entry.edited, ("veil",)))
    identity: Document = {}
    conditions: Document = {}
    sheet: Document = {}
    for key, value in changes.items():
        if fold(key) in roster.IDENTITY_FIELDS:
            identity[fold(key)] = value
        elif fold(key) == "conditions":
            conditions["conditions"] = value
        else:
            sheet[key] = value
    _correct_conditions_and_veil(intake, entry, conditions)
    settings = [Setting(key, "") for key, value in sheet.items() if value in (None, "")]
    settings += read_sheet_settings(intake, sheet)
    first_identity_key = next(iter(identity), "")
    with intake.blaming(first_identity_key):
        settings += [Setting(key, as_text(value or "")) for key, value in identity.items()]
        roster.edit(intake.draft, entry.name, settings)


def _correct_conditions_and_veil(intake: Intake, entry: ChangedEntry, changes: Document) -> None:
    """Replaces the parts of a combatant that `set` cannot change."""
    draft = intake.draft
    who = draft[entry.name]
    corrected_parts: list[str] = []
    if "conditions" in changes:
        written = read_conditions(intake, entry.written.get("conditions") or ())
        edited = read_conditions(intake, changes["conditions"] or ())
        who = who.but(conditions=_merged_conditions(who.conditions, written, edited))
        corrected_parts.append("conditions")
    if entry.edited.get("veil") != entry.written.get("veil"):
        who = who.but(veil=read_veil(intake, entry.edited))
        corrected_parts.append("veil")
    if corrected_parts:
        combatants = tuple(who if other.name == who.name else other for other in draft.state.combatants)
        says = f"As edited: {who.name}'s {' and '.join(corrected_parts)}"
        draft.emit(Corrected(state=draft.state.but(combatants=combatants), says=says))


def _merged_conditions(current: Conditions, written: Conditions, edited: Conditions) -> Conditions:
    """Merges conditions. Those gained, lost or counted down in play stay so, unless the edit touched them."""
    touched = {fold(condition.name) for condition in set(written) ^ set(edited)}
    from_play = [condition for condition in current if fold(condition.name) not in touched]
    from_edit = [condition for condition in edited if fold(condition.name) in touched]
    return (*from_play, *from_edit)


def _reorder(draft: Draft, written_order: list[str], edited_order: list[str]) -> None:
    """Puts the roster in the edited order, if the GM moved anyone. Those not in the file go last."""
    stayed = [name for name in edited_order if name in written_order]
    if stayed == [name for name in written_order if name in stayed]:
        return

    def position(who: Combatant) -> int:
        return edited_order.index(who.name) if who.name in edited_order else len(edited_order)

    combatants = tuple(sorted(draft.state.combatants, key=position))
    says = "The roster is in the edited order"
    draft.emit(Corrected(state=draft.state.but(combatants=combatants), says=says))
