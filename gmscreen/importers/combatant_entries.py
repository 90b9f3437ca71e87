"""Reading a combatant from loose keys and values, whichever kind of file they came in."""

import re
from dataclasses import replace
from typing import get_args

from gmscreen.core.dice import parse_dice
from gmscreen.core.names import as_name, fold, pick, printable
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Condition, LastSeen, Sheet, Side, Status
from gmscreen.core.wording import label, listing
from gmscreen.importers.entry_keys import NAME_KEYS, NON_SHEET_KEYS, by_folded_key
from gmscreen.importers.prep import Recruit
from gmscreen.importers.sheet_entries import read_sheet_settings, yes_if_ticked
from gmscreen.play.conditions import known_condition
from gmscreen.play.fields import Setting, field_called, read_number
from gmscreen.play.file_values import FileEntry, as_items, as_text, is_blank, validated
from gmscreen.play.game import Draft
from gmscreen.play.readers import Intake
from gmscreen.play.rolled_settings import as_its_average, has_dice
from gmscreen.play.roster import MAX_COMBATANTS, check_name
from gmscreen.play.secrecy import OPEN
from gmscreen.play.sheets import edited_sheet, sheet_fields
from gmscreen.store.document import starts_unseen

_SIDES: dict[str, Side] = {
    "pc": "pc",
    "player": "pc",
    "crew": "pc",
    "ally": "ally",
    "npc": "npc",
    "neutral": "npc",
    "foe": "foe",
    "enemy": "foe",
    "monster": "foe",
}
_STATUSES: dict[str, Status] = {status: status for status in get_args(Status)}
# Stunned 2, or Bleeding +2.
_NUMBERED_CONDITION = re.compile(r"(?P<name>.+) \+?(?P<number>[0-9]{1,3})")


def read_combatant(intake: Intake, entry: FileEntry, side: Side | None = None) -> Recruit:
    """Reads one combatant. `side` is theirs unless the entry gives another."""
    folded = by_folded_key(intake, entry)
    given = {key: value for key, value in folded.items() if key in NON_SHEET_KEYS and not is_blank(value)}
    with intake.blaming("name"):
        name = _read_name(folded)
    with intake.blaming("count"):
        count = read_number(as_text(given.get("count", 1)), "Count", 1, MAX_COMBATANTS)
    sheet_entry = {key: value for key, value in entry.items() if fold(key) not in NON_SHEET_KEYS}
    to_roll = _stats_given_as_dice(intake, sheet_entry)
    sheet_entry = {key: value for key, value in sheet_entry.items() if key not in to_roll}
    settings = read_sheet_settings(intake, sheet_entry)
    if "side" in given:
        with intake.blaming("side"):
            side = _SIDES[pick(as_text(given["side"]), _SIDES, "side")]
    elif side is None:
        side = _likely_side(intake, name, count, [*settings, *to_roll.values()])
    with intake.blaming("status"):
        status = _STATUSES[pick(as_text(given.get("status", "ok")), _STATUSES, "status")]
    with intake.blaming():
        sheet, bounds_remarks = edited_sheet(intake.draft.game, {}, side, settings, new=True)
    key = _mislabelled_maximum(intake, name, sheet, settings) if status == "ok" else ""
    if key:
        intake.remark(f"{name}'s {label(key)} was taken as the maximum")
        settings = [replace(one, key=f"max_{key}") if one.key == key else one for one in settings]
        with intake.blaming():
            sheet, bounds_remarks = edited_sheet(intake.draft.game, {}, side, settings, new=True)
    for remark in bounds_remarks:
        intake.remark(f"{name}: {remark}")
    veil = read_veil(intake, given)
    conditions = read_conditions(intake, given.get("conditions", ()))
    unseen = starts_unseen(side)
    if "open" in given:
        with intake.blaming("open"):
            unseen = not OPEN.read(yes_if_ticked(as_text(given["open"])))
    with intake.blaming("seen_as"):
        seen_as = as_name(as_text(given["seenas"])) if "seenas" in given else ""
    who = Combatant(
        name=name,
        side=side,
        status=status,
        sheet=sheet,
        conditions=conditions,
        veil=veil,
        unseen=unseen,
        seen_as=seen_as,
    )
    return Recruit(who, count, to_roll=tuple(to_roll.values()), meant_as_a_maximum=key)


def _stats_given_as_dice(intake: Intake, entry: FileEntry) -> dict[str, Setting]:
    """Settings such as health=1d10+5, by the entry's keys."""
    fields = sheet_fields(intake.draft.game)
    found = {}
    for key, value in entry.items():
        name = field_called(fields, key)
        if name and isinstance(value, str) and has_dice(fields, setting := Setting(name, value.strip())):
            with intake.blaming(key):
                # This refuses dice that are wrong, or far from anything that the stat could be.
                edited_sheet(intake.draft.game, {}, "foe", [as_its_average(setting)])
            found[key] = setting
    return found


def _read_name(entry: FileEntry) -> str:
    # Null and Na would be blank anywhere else, but here they are names.
    written = [as_text(entry[key]) for key in NAME_KEYS if entry.get(key) not in (None, "")]
    if not written:
        raise Refused("this combatant has no name.")
    if len(set(written)) > 1:
        raise Refused(f"{listing(written, 'and')} could each be the name. Call the player's column Player.")
    name = as_name(written[0])
    check_name(name)
    return name


def _likely_side(intake: Intake, name: str, count: int, settings: list[Setting]) -> Side:
    foe_fields = {field.name for field in sheet_fields(intake.draft.game).values() if field.marks_a_foe}
    if count > 1 or any(setting.key in foe_fields for setting in settings):
        intake.remark(f"{name} has no side, so comes in as a foe")
        return "foe"
    intake.remark(f"{name} has no side, so comes in as a PC")
    return "pc"


def _mislabelled_maximum(intake: Intake, name: str, sheet: Sheet, settings: list[Setting]) -> str:
    """The key of a count that starts at its maximum, as Wounds does if it says how many it takes to fall.

    For one who is otherwise hurt, it could be true, and is refused.
    """
    fields = intake.draft.game.sheets.fields
    given = [setting.key for setting in settings]
    for key in given:
        max_key = f"max_{key}"
        # A field with a twin, such as Health, is meant to start at its maximum.
        if max_key not in sheet or max_key in given or fields[key].twin:
            continue
        if sheet[key] == sheet[max_key]:
            if all(sheet.get(one.name) == sheet.get(one.twin) for one in fields.values() if one.twin):
                return key
            with intake.blaming(key):
                raise all_taken(name, key)
    return ""


def all_taken(name: str, key: str) -> Refused:
    return Refused(
        f"{name} would have taken all their {label(key)}. If that is the maximum, call it {label(f'max_{key}')}."
    )


def read_veil(intake: Intake, entry: FileEntry) -> LastSeen | None:
    if "veil" not in entry:
        return None
    with intake.blaming("veil"):
        return validated(LastSeen, entry["veil"])


def read_conditions(intake: Intake, value: object) -> tuple[Condition, ...]:
    """Reads a list of conditions, each a name or a table. Of two with one name, the later wins."""
    by_name: dict[str, Condition] = {}
    with intake.blaming("conditions"):
        for item in as_items(value):
            if isinstance(item, dict):
                condition = _condition_from_table(intake.draft, item)
            else:
                condition = _condition_from_text(intake.draft, as_name(as_text(item)))
            by_name[fold(condition.name)] = condition
    return tuple(by_name.values())


def _condition_from_text(draft: Draft, text: str) -> Condition:
    """Reads a condition's name. A number after it is its level if it has levels, and otherwise its turns."""
    numbered = _NUMBERED_CONDITION.fullmatch(text)
    if numbered is None:
        return known_condition(draft, text)
    condition = known_condition(draft, numbered["name"])
    number = int(numbered["number"])
    if condition.level:
        return condition.but(level=number)
    return condition.but(turns=number or None)


def _condition_from_table(draft: Draft, table: FileEntry) -> Condition:
    """Reads a condition's fields. The rules fill in those that the table leaves out."""
    tidied = {
        key.lower(): printable(value) if isinstance(value, str) else value for key, value in table.items()
    }
    written = validated(Condition, tidied)
    if written.damage:
        # This refuses what is not dice.
        parse_dice(written.damage)
    overrides = {key: getattr(written, key) for key in tidied if key != "name"}
    return known_condition(draft, as_name(written.name)).but(**overrides)
