"""The keys of an entry in a GM's file, whose letter case, accents and separators do not matter."""

from collections.abc import Mapping
from typing import Any

from gmscreen.core.names import fold
from gmscreen.core.refusal import Refused
from gmscreen.play.file_values import FileEntry, check_limit
from gmscreen.play.readers import Intake

NAME_KEYS = ("name", "character", "charactername", "pc", "pcname")
# A combatant's other keys are all fields of the sheet.
NON_SHEET_KEYS = (*NAME_KEYS, "side", "status", "count", "conditions", "veil", "open", "seenas")


def checked_entry(intake: Intake, entry: object) -> FileEntry:
    """Returns the entry, if it is a table with no key in it twice."""
    with intake.blaming():
        if not isinstance(entry, Mapping):
            raise Refused("each entry must be a table of keys and values.")
        check_limit(len(entry), "fields in this entry")
    spellings: dict[str, str] = {}
    for key in entry:
        first_spelling = spellings.setdefault(fold(key), key)
        if first_spelling != key:
            with intake.blaming(key):
                raise Refused(f"{first_spelling} and {key} are the same thing. Keep one.")
    return entry


def by_folded_key(intake: Intake, entry: FileEntry) -> dict[str, Any]:
    return {fold(key): value for key, value in checked_entry(intake, entry).items()}
