"""Reading a party kept in a spreadsheet and saved as CSV: a header row with Name in it, then a row each."""

import csv
import io
from dataclasses import dataclass

from gmscreen.core.names import fold
from gmscreen.core.refusal import Refused
from gmscreen.importers.entry_keys import NAME_KEYS
from gmscreen.play.fields import Fields, field_called
from gmscreen.play.file_values import MAX_ITEMS, check_limit
from gmscreen.play.readers import Intake
from gmscreen.play.sheets import sheet_fields

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 20
# With fewer columns, a row that holds only a name is not unusual.
_FEWEST_COLUMNS_FOR_A_FOOTER = 3
_MOST_WORDS_IN_A_NAME = 3
_TOTALS = ("total", "totals", "sum", "average")


@dataclass(frozen=True)
class _CsvRow:
    """This is one row of a spreadsheet, with the line of the file that it ends on."""

    line: int
    cells: list[str]

    @property
    def filled_cells(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def has_name_column(self) -> bool:
        return any(fold(cell) in NAME_KEYS for cell in self.cells)


def read_spreadsheet(intake: Intake, text: str) -> None:
    fields = sheet_fields(intake.draft.game)
    header, *rows = _header_and_rows(text, intake.source, fields)
    intake.point_at(f"{intake.source}, line {header.line}")
    with intake.blaming():
        _check_titles(header.filled_cells)
    for row in rows:
        if row.cells == header.cells or row.cells[0].startswith("#"):
            continue
        intake.point_at(f"{intake.source}, line {row.line}")
        with intake.blaming():
            entry = _entry_of(header, row)
            name = _name_in(entry)
            _refuse_if_sideways(fields, header, name)
        if _is_footer(header, row, name):
            intake.remark(f"Not a character, so left out: line {row.line}, {name}")
        else:
            intake.recruit(entry, "pc")


def _header_and_rows(text: str, source: str, fields: Fields) -> list[_CsvRow]:
    """Returns the header and the rows below it, by whichever separator gives the most columns."""
    readings: list[list[_CsvRow]] = []
    for separator in _SEPARATORS:
        if rows := _rows_from_name_column(text, separator, source):
            readings.append(_without_title(rows, fields))
    if not readings:
        raise Refused(
            f"{source}: no header row was found. One of the first {_HEADER_WITHIN} rows needs a column called Name."
        )
    return max(readings, key=lambda rows: len(rows[0].cells))


def _rows_from_name_column(text: str, separator: str, source: str) -> list[_CsvRow]:
    """Returns the rows that hold anything, from the first that has a cell called Name."""
    lines = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[_CsvRow] = []
    try:
        for cells in lines:
            row = _CsvRow(lines.line_num, [cell.strip() for cell in cells])
            if row.filled_cells and (rows or row.has_name_column):
                rows.append(row)
            elif not rows and row.line >= _HEADER_WITHIN:
                break
    except csv.Error as error:
        # With no columns found, the fault may only be that this is the wrong separator.
        if rows and len(rows[0].cells) > 1:
            raise Refused(f"{source}, line {lines.line_num}: this is not valid CSV ({error}).") from None
    return rows


def _without_title(rows: list[_CsvRow], fields: Fields) -> list[_CsvRow]:
    """Drops any rows above the header. A title may hold the word Name too, but only the header has fields in it."""
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        if row.has_name_column and _names_a_field(fields, row.cells[:MAX_ITEMS]):
            return rows[index:]
    return rows


def _names_a_field(fields: Fields, cells: list[str]) -> bool:
    return any(field_called(fields, cell) for cell in cells)


def _check_titles(titles: list[str]) -> None:
    check_limit(len(titles), "columns")
    folded = [fold(title) for title in titles]
    for title in titles:
        if folded.count(fold(title)) > 1:
            raise Refused(f"two columns are called {title}. Keep one.")


def _entry_of(header: _CsvRow, row: _CsvRow) -> dict[str, str]:
    width = len(header.cells)
    if any(row.cells[width:]):
        raise Refused(
            f"this row has {len(row.cells)} cells, and the header has {width}. Quote any cell that holds the separator."
        )
    titles = [title or f"column {number}" for number, title in enumerate(header.cells, 1)]
    return dict(zip(titles, row.cells, strict=False))


def _name_in(entry: dict[str, str]) -> str:
    for title, cell in entry.items():
        if fold(title) in NAME_KEYS:
            return cell
    return ""


def _refuse_if_sideways(fields: Fields, header: _CsvRow, name: str) -> None:
    if field_called(fields, name) and not _names_a_field(fields, header.cells):
        raise Refused(
            f"{name} is a field, not a name. Put one character on each row, with the fields across the top."
        )


def _is_footer(header: _CsvRow, row: _CsvRow, name: str) -> bool:
    """Whether a row is a total, or a sentence or a ruled line that stands alone."""
    if not name or len(header.filled_cells) < _FEWEST_COLUMNS_FOR_A_FOOTER:
        return False
    if fold(name).rstrip(":") in _TOTALS:
        return True
    is_sentence = len(name.split()) > _MOST_WORDS_IN_A_NAME
    is_ruled_line = not any(character.isalnum() for character in name)
    return len(row.filled_cells) == 1 and (is_sentence or is_ruled_line)
