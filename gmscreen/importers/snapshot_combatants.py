"""Merging a GM's edit to a snapshot's combatants."""

from gmscreen.core.events import Corrected, Left, Shown
from gmscreen.core.names import as_name, fold
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Condition, State
from gmscreen.importers.combatant_entries import read_combatant, read_conditions, read_veil
from gmscreen.importers.entry_keys import by_folded_key
from gmscreen.importers.sheet_entries import read_sheet_settings
from gmscreen.importers.snapshot_diff import (
    ChangedEntry,
    EditedList,
    SnapshotEdit,
    changes_between,
    was_reordered,
)
from gmscreen.play import roster
from gmscreen.play.fields import Setting, read_number
from gmscreen.play.file_values import FileEntry, as_text, is_blank
from gmscreen.play.game import Draft
from gmscreen.play.numbering import series_of
from gmscreen.play.readers import Intake
from gmscreen.store.document import Document, flat, starts_unseen

Conditions = tuple[Condition, ...]


def merge_combatants(edit: SnapshotEdit) -> None:
    draft = edit.draft
    combatants = EditedList(edit, "combatants")
    for name in combatants.deleted():
        draft.emit(Left(who=name))
    for entry in combatants.changed():
        if entry.before_deletion:
            for name in entry.names:
                _put_back(draft, name, entry.before_deletion)
        _merge_entry(edit.reader, entry)
    _reorder(edit)


def _merge_entry(intake: Intake, entry: ChangedEntry) -> None:
    """Changes everyone whom an entry stands for, and brings in or takes out as many as its count asks."""
    draft = intake.draft
    with intake.blaming("count"):
        count = _count_in(entry.edited)
    if not any(draft.state.find(name) for name in entry.names):
        if entry.before_deletion and entry.edited == entry.saved:
            # They had left before the entry was deleted.
            return
        entry.names.clear()
    for name in entry.names[count:]:
        if draft.state.find(name):
            draft.emit(Left(who=name))
    del entry.names[count:]
    for name in entry.names:
        if draft.state.find(name):
            _change_combatant(intake, name, entry)
    if count > len(entry.names):
        with intake.blaming():
            recruit = read_combatant(intake, entry.edited)
            entry.names.extend(roster.join(draft, recruit.who, count - len(entry.names)))


def _count_in(entry: FileEntry) -> int:
    count = next((value for key, value in entry.items() if fold(key) == "count"), None)
    return 1 if is_blank(count) else read_number(as_text(count), "Count", 1, roster.MAX_COMBATANTS)


def _put_back(draft: Draft, name: str, before: State) -> None:
    """Brings someone back as they were before they were deleted, with all that went when they did."""
    who = before.find(name)
    if who is None or draft.state.find(name):
        return
    if len(draft.state.combatants) >= roster.MAX_COMBATANTS:
        raise Refused(f"{name} cannot come back: the limit is {roster.MAX_COMBATANTS} combatants.")
    state = draft.state
    combatants = list(state.combatants)
    combatants.insert(before.names.index(name), who)
    fight = state.fight
    if fight and before.fight and (slot := before.fight.slot(name)):
        position = before.fight.slots.index(slot)
        if fight.round != before.round:
            slot = slot.but(mark="waiting", late=False)
        # The sort is stable, so among equals they stand where they stood.
        slots = list(fight.slots)
        slots.insert(position, slot)
        fight = fight.but(slots=tuple(sorted(slots, key=lambda one: one.rank)))
    hazards = []
    for hazard in state.hazards:
        then = before.hazard(hazard.name)
        stay = then.exposure(name) if then else None
        hazards.append(hazard.but(inside=(*hazard.inside, stay)) if stay else hazard)
    countdowns = [clock for clock in before.clocks if clock.owner == name and not state.clock(clock.name)]
    owed = [due for due in before.due if due.who == name and not state.still_due(due)]
    restored = state.but(
        combatants=tuple(combatants),
        fight=fight,
        hazards=tuple(hazards),
        clocks=(*state.clocks, *countdowns),
        due=(*state.due, *owed),
    )
    draft.emit(Corrected(state=restored, says=f"{name} is back"))


def _change_combatant(intake: Intake, name: str, entry: ChangedEntry) -> None:
    changes = changes_between(flat(entry.saved, ("veil",)), flat(entry.edited, ("veil",)))
    seen_as = changes.pop("seen_as", None)
    _read_open(intake, name, entry, changes)
    identity: Document = {}
    conditions: Document = {}
    sheet: Document = {}
    for key, value in changes.items():
        if fold(key) in roster.IDENTITY_FIELDS:
            identity[fold(key)] = value
        elif fold(key) == "conditions":
            conditions["conditions"] = value
        elif fold(key) != "count":
            sheet[key] = value
    if "name" in identity and len(entry.names) > 1:
        # Each of several keeps their number. One who has since been given a name of their own keeps that.
        number = name.removeprefix(series_of(name))
        identity["name"] = f"{identity['name']}{number}" if number else name
    _correct_conditions_and_veil(intake, name, entry, conditions)
    settings = [Setting(key, "") for key, value in sheet.items() if value in (None, "")]
    settings += read_sheet_settings(intake, sheet)
    first_identity_key = next(iter(identity), "")
    with intake.blaming(first_identity_key):
        settings += [Setting(key, as_text("" if value is None else value)) for key, value in identity.items()]
        name = roster.edit(intake.draft, name, settings)
    if seen_as:
        _rename_for_the_players(intake, name, seen_as)


def _rename_for_the_players(intake: Intake, name: str, seen_as: object) -> None:
    with intake.blaming("seen_as"):
        if intake.draft[name].unseen:
            raise Refused(
                f"the players have not seen {name}. Set alias to choose the name that they will see."
            )
        intake.draft.emit(Shown(who=name, name=as_name(as_text(seen_as))))


def _read_open(intake: Intake, name: str, entry: ChangedEntry, changes: Document) -> None:
    """Puts a change to `open` as `set` would take it."""
    if "open" in changes and changes["open"] is None:
        changes["open"] = not starts_unseen(intake.draft[name].side)
    if changes.get("open") and entry.edited.get("hidden"):
        # In a file, hidden wins.
        del changes["open"]


def _correct_conditions_and_veil(intake: Intake, name: str, entry: ChangedEntry, changes: Document) -> None:
    """Replaces the parts of a combatant that `set` cannot change."""
    draft = intake.draft
    who = draft[name]
    corrected_parts: list[str] = []
    if "conditions" in changes:
        written = read_conditions(intake, by_folded_key(intake, entry.saved).get("conditions") or ())
        edited = read_conditions(intake, changes["conditions"] or ())
        who = who.but(conditions=_merged_conditions(who.conditions, written, edited))
        corrected_parts.append("conditions")
    if entry.edited.get("veil") != entry.saved.get("veil"):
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


def _reorder(edit: SnapshotEdit) -> None:
    """Puts the roster in the edited order, if the GM moved anyone. Those not in the file go last."""
    draft = edit.draft
    entries = edit.names["combatants"]
    if not was_reordered(list(edit.saves.last.entries("combatants")), list(entries)):
        return
    edited_order = [name for names in entries.values() for name in names]

    def position(who: Combatant) -> int:
        return edited_order.index(who.name) if who.name in edited_order else len(edited_order)

    combatants = tuple(sorted(draft.state.combatants, key=position))
    says = "The roster is in the edited order"
    draft.emit(Corrected(state=draft.state.but(combatants=combatants), says=says))
