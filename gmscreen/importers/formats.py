"""Telling which format a file is in, and handing it to that format's reader."""

import re
from pathlib import Path

from gmscreen.core.refusal import Refused
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.importers.game_formats import find_export_reader, recognise_stat_blocks, refuse_unless_playing
from gmscreen.importers.prep import Prep
from gmscreen.importers.spreadsheet import read_spreadsheet
from gmscreen.importers.toml_file import read_encounter
from gmscreen.play.file_values import MAX_LINES, check_limit
from gmscreen.play.game import Draft
from gmscreen.play.readers import StatBlockFormat
from gmscreen.store import files

_NOTES_SUFFIXES = (".md", ".markdown")
_WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers")


def read_file(draft: Draft, path: Path) -> Prep:
    """Reads a file of any format that `load` takes. The draft is not changed."""
    name = path.name
    suffix = path.suffix.lower()
    if suffix in _WORKBOOK_SUFFIXES:
        raise Refused(f"{name} is a spreadsheet's own format. Save it as CSV (UTF-8), and load that.")
    text = files.read_text(path)
    reader = EntryReader(draft, name)
    with reader.blaming():
        check_limit(text.count("\n"), "lines", MAX_LINES)
    if not text.strip():
        raise Refused(f"{name} is empty.")
    _read_by_format(reader, suffix, text)
    if reader.prep.is_empty:
        raise Refused(f"{name} has no combatants, clocks or hazards in it.")
    return reader.prep


def _read_by_format(reader: EntryReader, suffix: str, text: str) -> None:
    draft = reader.draft
    if suffix == ".toml":
        read_encounter(reader, text)
    elif suffix in (".csv", ".tsv"):
        read_spreadsheet(reader, text)
    elif suffix == ".json":
        _read_export(reader, text)
    elif suffix in _NOTES_SUFFIXES:
        _read_markdown(reader, text)
    elif stat_blocks := recognise_stat_blocks(text, draft.state.game):
        line = _first_stat_block_line(stat_blocks.format, text)
        refuse_unless_playing(draft, stat_blocks.game, f"{reader.source}, line {line}: a stat block")
        stat_blocks.format.read(reader, text)
    else:
        read_spreadsheet(reader, text)


def _read_markdown(reader: EntryReader, text: str) -> None:
    """Reads notes. A file that holds stat blocks and nothing else is an encounter, whatever it is called."""
    # Markdown is slow to import.
    from gmscreen.importers.notes.scenario import read_notes

    found = recognise_stat_blocks(text, reader.draft.state.game)
    is_an_encounter = (
        found
        and not re.search(r"(?m)^#|\*\*", text)
        and all(map(found.format.found_in, found.format.split(text)))
    )
    if is_an_encounter:
        _read_by_format(reader, ".txt", text)
    else:
        read_notes(reader, text)


def _read_export(reader: EntryReader, text: str) -> None:
    if exports := find_export_reader(reader.draft.state.game):
        refuse_unless_playing(reader.draft, exports.game, f"{reader.source}, line 1: a character export")
        exports.read(reader, text)


def _first_stat_block_line(stat_blocks: StatBlockFormat, text: str) -> int:
    for number, line in enumerate(text.split("\n"), 1):
        if stat_blocks.found_in(line):
            return number
    return 1
