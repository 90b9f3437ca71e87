"""Finding random tables among the tables and lists of a GM's notes."""

import re
from contextlib import suppress
from itertools import pairwise

from gmscreen.core.lore import RollTable
from gmscreen.core.refusal import Refused
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.importers.notes.outline import BOLD, END_OF_BOLD, Chunk, TextLine, plain, without_comments
from gmscreen.importers.table_entries import DIE, sides_of, table_from
from gmscreen.play.table_rows import WrittenRow, is_a_span, span_and_text

_ROLL_HEADERS = ("roll", "die", "dice")


def read_table(
    reader: EntryReader, name: str, block: Chunk, title: str, lead_in: str, is_expected: bool = False
) -> RollTable | None:
    """The block as a random table, if it is numbered and it, its heading or the line before it names a die."""
    header = plain(block.rows[0][0].text) if block.rows else ""
    rows = _numbered_rows(reader, block)
    die = DIE.search(header) or DIE.search(title)
    die_above = die or DIE.search(lead_in if re.search(r"(?i)\broll|:$", lead_in) else "")
    if die_above and block.kind == "bullets" and not rows and len(block.lines) == sides_of(die_above[0]):
        rows = [
            WrittenRow(str(number), joined([line]), reader.line_named(line.number))
            for number, line in enumerate(block.lines, 1)
        ]
    is_surely_one = is_expected or die is not None or header.lower() in _ROLL_HEADERS
    if len(rows) < 2 or not (is_surely_one or DIE.search(lead_in)):
        return None
    if not any(is_a_span(row.span) for row in rows):
        return None
    die = die or DIE.search(lead_in)
    try:
        return table_from(reader, name, rows, die[0] if die else "")
    except Refused:
        if is_surely_one or re.search(r"(?i)\broll", lead_in):
            raise
        # It is only a list, after a sentence with dice in it.
        return None


def body_of(block: Chunk) -> list[list[TextLine]]:
    return [row for row in block.rows[1:] if any(without_comments(cell.text).strip() for cell in row)]


def joined(cells: list[TextLine]) -> str:
    """Cells as one text, with the links that may name other tables."""
    texts = [cell.text.replace(BOLD, "").replace(END_OF_BOLD, "").strip() for cell in cells]
    return " · ".join(text for text in texts if text)


def _numbered_rows(reader: EntryReader, block: Chunk) -> list[WrittenRow]:
    def where(line: TextLine) -> str:
        return f"{reader.source}, line {line.number}"

    if block.kind == "table":
        # A long table may be set in several pairs of columns, each under the same die.
        header = [plain(cell.text) for cell in block.rows[0]]
        starts = [index for index, title in enumerate(header) if title == header[0] and (title or not index)]
        pairs = [row[start:end] for start, end in pairwise([*starts, len(header)]) for row in body_of(block)]
        return [
            WrittenRow(plain(first.text), joined(rest), where(first))
            for first, *rest in pairs
            if first.text or joined(rest)
        ]
    rows = []
    for line in block.lines:
        parts = span_and_text(joined([line]))
        if parts is None:
            return []
        rows.append(WrittenRow(*parts, where(line)))
    if block.kind == "numbers" and len({row.span for row in rows}) == 1:
        # Markdown numbers a list whose items all say 1.
        with suppress(ValueError):
            return [row._replace(span=str(number)) for number, row in enumerate(rows, int(rows[0].span))]
    return rows
