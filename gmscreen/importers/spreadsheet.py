"""Reading a spreadsheet, saved as CSV or as a workbook. It holds a party, under a header with Name in it, or a random table."""

import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from gmscreen.core.names import fold
from gmscreen.core.refusal import Refused
from gmscreen.importers.entry_keys import NAME_KEYS
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.importers.game_formats import with_the_packs_conditions
from gmscreen.importers.table_entries import DIE, table_from, without_its_die
from gmscreen.play.fields import Fields, field_called
from gmscreen.play.file_values import MAX_ITEMS, MAX_LINES, check_limit
from gmscreen.play.game import Game
from gmscreen.play.loose_text import Excerpt
from gmscreen.play.readers import Intake
from gmscreen.play.sheets import sheet_fields
from gmscreen.play.table_rows import WrittenRow, is_a_span

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 20
# With fewer columns, a row that holds only a name is not unusual.
_FEWEST_COLUMNS_FOR_A_FOOTER = 3
_MOST_WORDS_IN_A_NAME = 3
_TOTALS = ("total", "totals", "sum", "average")
_NO_HEADER = (
    f"no header row was found. One of the first {_HEADER_WITHIN} rows needs a column called Name, "
    "or for a random table, each row needs its number first."
)
_DEFAULT_SHEET_NAME = re.compile(r"(?i)(?:sheet|table|tabelle|feuille?|hoja) ?[0-9]*(?: - .*)?")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
# 15-Sep, Sep-15, 9/15/2026 or 2026-09-15.
_DATE = re.compile(
    rf"(?i)[0-9]{{1,2}}[-. ]+{_MONTH}(?:[- ][0-9]{{2,4}})?|{_MONTH}[- ][0-9]{{1,4}}(?:, [0-9]{{4}})?"
    r"|[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{2,4}(?: [0-9:]+)?"
)


@dataclass(frozen=True)
class _SheetRow:
    """This is one row of a spreadsheet, with the line of the file that it ends on."""

    line: int
    cells: list[str]

    @property
    def filled_cells(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def has_name_column(self) -> bool:
        return any(fold(cell) in NAME_KEYS for cell in self.cells)


def has_a_header(game: Game, text: str, needs_a_field: bool = True) -> bool:
    """Whether text starts as a party's spreadsheet does."""
    lines = text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN]
    rows = [_SheetRow(0, [cell.strip(' "') for cell in re.split(f"[{_SEPARATORS}]", line)]) for line in lines]
    headers = [row for row in rows if row.has_name_column]
    return any(
        not needs_a_field or _names_a_field(sheet_fields(game), row.cells[:MAX_ITEMS]) for row in headers
    )


def read_csv(reader: EntryReader, excerpt: Excerpt) -> None:
    """Reads the text by whichever separator gives the most columns."""
    readings = [_csv_rows(excerpt.text, separator) for separator in _SEPARATORS]
    fields = sheet_fields(reader.draft.game)
    rows, fault = max(readings, key=lambda reading: _width(reading[0], fields))
    if fault and _width(rows, fields) > 1:
        raise Refused(f"{reader.source}, {fault}")
    if not _read_rows(reader, rows, excerpt.title, reader.line_named):
        raise Refused(f"{reader.source}: {_NO_HEADER}")


def read_workbook(reader: EntryReader, data: bytes, title: str) -> None:
    import python_calamine

    try:
        workbook = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        worksheets = [
            workbook.get_sheet_by_name(name, load_merged_cells=False)
            for name in workbook.sheet_names[:MAX_ITEMS]
        ]
    except python_calamine.CalamineError as error:
        raise Refused(f"{reader.source} could not be read as a workbook ({error}).") from None
    for worksheet in worksheets:
        where = f"{reader.source}, sheet {worksheet.name}"
        reader.point_at(where)
        with reader.blaming():
            check_limit(worksheet.total_height, "rows", MAX_LINES)
            check_limit(worksheet.total_width, "columns")
        cells = worksheet.to_python(skip_empty_area=False)
        rows = [_SheetRow(number, [_as_typed(cell) for cell in row]) for number, row in enumerate(cells, 1)]
        rows = [row for row in rows if row.filled_cells]
        name = title if _DEFAULT_SHEET_NAME.fullmatch(worksheet.name) else worksheet.name
        if rows and not _read_rows(reader, rows, name, partial("{}, row {}".format, where)):
            reader.remark(f"Neither a party nor a random table, so left out: sheet {worksheet.name}")
    if reader.prep.is_empty:
        raise Refused(f"{reader.source}: {_NO_HEADER}")


def _as_typed(cell: object) -> str:
    """A workbook holds 15 as 15.0."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(cell).strip()


def _csv_rows(text: str, separator: str) -> tuple[list[_SheetRow], str]:
    """The rows that hold anything, up to any fault, and that fault."""
    lines = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[_SheetRow] = []
    while True:
        try:
            row = _SheetRow(0, [cell.strip() for cell in next(lines)])
        except StopIteration:
            return rows, ""
        except csv.Error as error:
            return rows, f"line {lines.line_num}: this is not valid CSV ({error})."
        if row.filled_cells:
            rows.append(_SheetRow(lines.line_num, row.cells))


def _width(rows: list[_SheetRow], fields: Fields) -> int:
    """How many columns the party or the table in some rows has."""
    if party := _from_the_header(rows, fields):
        return len(party[0].cells)
    return min((len(row.cells) for row in rows if any(map(is_a_span, row.filled_cells))), default=0)


def _from_the_header(rows: list[_SheetRow], fields: Fields) -> list[_SheetRow]:
    """Drops any rows above the header. A title may hold the word Name too, but only the header has fields in it."""
    candidates = [index for index, row in enumerate(rows[:_HEADER_WITHIN]) if row.has_name_column]
    with_fields = [index for index in candidates if _names_a_field(fields, rows[index].cells[:MAX_ITEMS])]
    if with_fields:
        return rows[with_fields[0] :]
    is_of_dice = candidates and any(map(_is_a_dies_title, rows[candidates[0]].filled_cells[:1]))
    return rows[candidates[0] :] if candidates and not is_of_dice else []


def _is_a_dies_title(cell: str) -> bool:
    return DIE.search(cell) is not None or fold(cell) in ("roll", "die", "dice", "range")


def _read_rows(reader: EntryReader, rows: list[_SheetRow], title: str, where: Callable[[int], str]) -> bool:
    """Reads a party or a table, and returns whether the rows are either."""
    if party := _from_the_header(rows, sheet_fields(reader.draft.game)):
        _read_party(reader, party, where)
        return True
    if rows and _is_a_dies_title(rows[0].filled_cells[-1]) and not _is_a_dies_title(rows[0].filled_cells[0]):
        rows = [_SheetRow(row.line, [*row.filled_cells[-1:], *row.filled_cells[:-1]]) for row in rows]
    numbered = [
        row.filled_cells[1:] and (is_a_span(row.filled_cells[0]) or _is_a_date(row.filled_cells[0]))
        for row in rows
    ]
    if sum(map(bool, numbered)) < 2:
        return False
    first = next(index for index, is_numbered in enumerate(numbered) if is_numbered)
    written = []
    for row, is_numbered in zip(rows[first:], numbered[first:], strict=True):
        span, *texts = row.filled_cells
        if _is_a_date(span):
            raise Refused(f"{where(row.line)}: {_made_a_date(span, '1-3')}")
        if is_numbered or is_a_span(span):
            written.append(
                WrittenRow(span, " · ".join(" ".join(text.split()) for text in texts), where(row.line))
            )
        else:
            reader.passed_over(f"{where(row.line)}, {span}")
    above = [cell for row in rows[:first] for cell in row.filled_cells]
    dice = [die[0] for cell in above if (die := DIE.search(cell))]
    name = without_its_die(title or next((cell for cell in above if not _is_a_dies_title(cell)), ""))
    reader.add_table(table_from(reader, name, written, dice[-1] if dice else ""))
    return True


def _is_a_date(cell: str) -> bool:
    return _DATE.fullmatch(cell) is not None


def _made_a_date(cell: str, example: str) -> str:
    return (
        f"{cell} is a date, which is what a spreadsheet makes of {example}. "
        "Format that column as Text, and type the value again."
    )


def _read_party(intake: Intake, party: list[_SheetRow], where: Callable[[int], str]) -> None:
    fields = sheet_fields(intake.draft.game)
    header, *rows = party
    intake.point_at(where(header.line))
    with intake.blaming():
        _check_titles(header.filled_cells)
    # With such a column, each row's side goes by what it holds.
    is_of_foes = any(
        fields[name].marks_a_foe for title in header.cells if (name := field_called(fields, title))
    )
    for row in rows:
        if row.cells == header.cells or row.cells[0].startswith("#"):
            continue
        intake.point_at(where(row.line))
        with intake.blaming():
            entry = _entry_of(header, row)
            name = _name_in(entry)
            _refuse_if_sideways(fields, header, name)
            _refuse_dates(fields, entry)
        if _is_footer(header, row, name):
            intake.remark(f"Not a character, so left out: line {row.line}, {name}")
        elif is_of_foes:
            intake.recruit(entry)
        else:
            intake.recruit(with_the_packs_conditions(intake, name, entry), "pc")


def _names_a_field(fields: Fields, cells: list[str]) -> bool:
    return any(field_called(fields, cell) for cell in cells)


def _check_titles(titles: list[str]) -> None:
    check_limit(len(titles), "columns")
    folded = [fold(title) for title in titles]
    for title in titles:
        if folded.count(fold(title)) > 1:
            raise Refused(f"two columns are called {title}. Keep one.")


def _entry_of(header: _SheetRow, row: _SheetRow) -> dict[str, str]:
    width = len(header.cells)
    if any(row.cells[width:]):
        raise Refused(
            f"this row has {len(row.cells)} cells, and the header has {width}. Quote any cell that holds the separator."
        )
    titles = [title or f"column {number}" for number, title in enumerate(header.cells, 1)]
    # A line break in a cell parts the items of a list.
    cells = [re.sub(r"[,;]?\s*\n\s*", "; ", cell) for cell in row.cells]
    return {" ".join(title.split()): cell for title, cell in zip(titles, cells, strict=False)}


def _name_in(entry: dict[str, str]) -> str:
    for title, cell in entry.items():
        if fold(title) in NAME_KEYS:
            return cell
    return ""


def _refuse_if_sideways(fields: Fields, header: _SheetRow, name: str) -> None:
    if field_called(fields, name) and not _names_a_field(fields, header.cells):
        raise Refused(
            f"{name} is a field, not a name. Put one character on each row, with the fields across the top."
        )


def _refuse_dates(fields: Fields, entry: dict[str, str]) -> None:
    for title, cell in entry.items():
        name = field_called(fields, title)
        if name and fields[name].kind == "number" and _is_a_date(cell):
            raise Refused(f"{title}: {_made_a_date(cell, '9/15')}")


def _is_footer(header: _SheetRow, row: _SheetRow, name: str) -> bool:
    """Whether a row is a total, or a sentence or a ruled line that stands alone."""
    if not name or len(header.filled_cells) < _FEWEST_COLUMNS_FOR_A_FOOTER:
        return False
    if fold(name).rstrip(":") in _TOTALS:
        return True
    is_sentence = len(name.split()) > _MOST_WORDS_IN_A_NAME
    is_ruled_line = not any(character.isalnum() for character in name)
    return len(row.filled_cells) == 1 and (is_sentence or is_ruled_line)
