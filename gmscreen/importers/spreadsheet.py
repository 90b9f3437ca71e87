"""A party kept in a spreadsheet and saved as CSV: a header row with Name in it, then a row each."""

import csv
import io

from gmscreen.core.names import fold
from gmscreen.core.refusal import Refused
from gmscreen.importers.entry_reader import NAME_KEYS, EntryReader
from gmscreen.play.fields import Fields, field_called
from gmscreen.play.file_values import MAX_ITEMS, limit
from gmscreen.play.sheets import sheet_fields

_HEADER_WITHIN = 20

Row = tuple[int, list[str]]


def read_spreadsheet(reader: EntryReader, name: str, text: str) -> None:
    fields = sheet_fields(reader.draft.game)
    rows = max(
        (_from_header(text, separator, name, fields) for separator in ",;\t|"),
        key=lambda rows: len(rows[0][1]) if rows else 0,
    )
    if not rows:
        raise Refused(
            f"{name}: no header row was found. One of the first {_HEADER_WITHIN} rows needs a column called Name."
        )
    header_line, header = rows[0]
    reader.point_at(f"{name}, line {header_line}")
    with reader.at():
        limit(sum(map(bool, header)), "columns")
    titles = [fold(title) for title in header if title]
    if twice := next((title for title in header if title and titles.count(fold(title)) > 1), None):
        raise Refused(f"{name}, line {header_line}: two columns are called {twice}. Keep one.")
    for line, cells in rows[1:]:
        reader.point_at(f"{name}, line {line}")
        if cells == header or cells[0].startswith("#"):
            continue
        with reader.at():
            if any(cells[len(header) :]):
                raise Refused(
                    f"this row has {len(cells)} cells, and the header has {len(header)}. Quote any cell that holds the separator."
                )
            entry = {
                title or f"column {at + 1}": cell
                for at, (title, cell) in enumerate(zip(header, cells, strict=False))
            }
            who = next((cell for title, cell in entry.items() if fold(title) in NAME_KEYS), "")
            if field_called(fields, who) and not any(field_called(fields, title) for title in header):
                raise Refused(
                    f"{who} is a field, not a name. Put one character on each row, with the fields across the top."
                )
        if len(titles) > 2 and who and _is_footer(who, cells):
            reader.remark(f"Not a character, so left out: line {line}, {who}")
        else:
            reader.recruit(entry, "pc")


def _is_footer(who: str, cells: list[str]) -> bool:
    """A total, or a sentence or a rule on a row of its own."""
    alone = sum(map(bool, cells)) == 1
    nameless = len(who.split()) > 3 or not any(map(str.isalnum, who))
    return fold(who).rstrip(":") in ("total", "totals", "sum", "average") or (alone and nameless)


def _from_header(text: str, separator: str, name: str, fields: Fields) -> list[Row]:
    """The header and the rows below it that hold anything, if this separator gives a header."""
    table = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    try:
        for row in table:
            cells = [cell.strip() for cell in row]
            if any(cells) and (rows or _has_name(cells)):
                rows.append((table.line_num, cells))
            elif not rows and table.line_num >= _HEADER_WITHIN:
                break
    except csv.Error as error:
        if rows and len(rows[0][1]) > 1:
            raise Refused(f"{name}, line {table.line_num}: this is not valid CSV ({error}).") from None
    # A title may hold the word Name too, but only the header has fields in it.
    for at, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
        if _has_name(cells) and any(field_called(fields, cell) for cell in cells[:MAX_ITEMS]):
            return rows[at:]
    return rows


def _has_name(cells: list[str]) -> bool:
    return any(fold(cell) in NAME_KEYS for cell in cells)
