"""Reading random tables from plain text: a numbered list, or what a PDF gives, with its rows broken over lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gmscreen.core.refusal import Refused
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.importers.table_entries import DIE, sides_of, table_from, without_its_die
from gmscreen.play.loose_text import Excerpt, LooseLine, LooseText, unwrapped
from gmscreen.play.table_rows import WrittenRow

_MOST_WORDS_IN_A_TITLE = 12
# A row whose number is further on than this is no row, but a line that starts with a number.
_LONGEST_SKIP = 10
_FEWEST_ROWS_WITH_NO_DIE = 3
_QUOTED_LENGTH = 60
# Those of a d10, a d20, 2d6 and a d66.
_FIRST_NUMBERS = (0, 1, 2, 11)
_ROW = re.compile(
    r"""["(\[]?(?P<span>(?P<low>[0-9]{1,4})(?:\ ?(?:-|to)\ ?(?P<high>[0-9]{1,4})|\+)?)
    (?:(?P<mark>"?[.:)\],;|](?![0-9]{3}\b)|\ -(?=\ )|\ \|)(?:\ |(?<=[,;|])|(?![0-9]))|\ |$)(?P<text>.*)""",
    re.VERBOSE,
)
_DIE_TO_ROLL = re.compile(rf"{DIE.pattern}(?! ?(?:dmg|damage))", re.IGNORECASE)
_COLUMN_TITLES = re.compile(
    r"(?i)(?:(?:roll|die|dice|#|no\.?|results?|effects?|outcomes?|descriptions?|entry|item)\W*)*"
)


class _Numbered(NamedTuple):
    """A line that starts with a number, and so may start a row."""

    line: LooseLine
    span: str
    low: int
    high: int
    mark: str
    text: str


@dataclass
class _WrittenTable:
    """The lines of one table, and those above it."""

    above: list[LooseLine]
    rows: list[tuple[_Numbered, list[str]]] = field(default_factory=list)

    @property
    def die(self) -> str:
        dice = [die[0] for line in self.above[-3:] if (die := _DIE_TO_ROLL.search(line.text))]
        return dice[-1] if dice else ""


def found_in(text: str, needs_a_die: bool = False) -> bool:
    tables, _ = _tables_in(Excerpt(text))
    return any(table.die or not needs_a_die for table in tables)


def read_tables(reader: EntryReader, excerpt: Excerpt) -> None:
    tables, after = _tables_in(excerpt)
    for table in tables:
        name, others = _name_of(table)
        if reader.is_a_paste and len(tables) == 1:
            name = excerpt.title or name
        rows = [
            WrittenRow(
                row.span,
                _as_a_cell(unwrapped("\n".join(texts)), row.mark),
                reader.line_named(row.line.number),
            )
            for row, texts in table.rows
        ]
        for row in rows:
            if not row.text:
                raise Refused(f"{row.where}: row {row.span} has no words.")
        reader.add_table(table_from(reader, name or excerpt.title, rows, table.die))
        after = [*others, *after]
    for line in sorted(after):
        reader.passed_over(line.text[:_QUOTED_LENGTH])


def _as_a_cell(text: str, mark: str) -> str:
    """Two columns of CSV may be pasted, with their quotes."""
    is_quoted = mark.endswith((",", ";")) and text.startswith('"') and text.endswith('"')
    return text[1:-1].replace('""', '"') if is_quoted else text


def _name_of(table: _WrittenTable) -> tuple[str, list[LooseLine]]:
    """A table's name, and the lines above it that are neither that nor its die."""
    names = {}
    others = []
    for line in table.above:
        words = without_its_die(line.text, otherwise="").strip(",;| ")
        if _COLUMN_TITLES.fullmatch(words):
            continue
        if len(words.split()) <= _MOST_WORDS_IN_A_TITLE and (
            words.endswith("...") or not words.endswith(".")
        ):
            names[line] = words
        else:
            others.append(line)
    # The line with the die may be only the columns' titles.
    chosen = max(list(names)[-2:], key=lambda line: (bool(line.heading_level), -line.number), default=None)
    others += [line for line in names if line != chosen and not DIE.search(line.text)]
    return (names[chosen] if chosen else ""), others


def _tables_in(excerpt: Excerpt) -> tuple[list[_WrittenTable], list[LooseLine]]:
    """The tables, and the lines after the last."""
    # Backticks hold a row's commands and brackets its links, so they must outlast the tidying.
    guarded = excerpt.text.replace("`", "\x01").replace("[[", "\x02").replace("]]", "\x03")
    lines = [
        line._replace(text=line.text.replace("\x01", "`").replace("\x02", "[[").replace("\x03", "]]"))
        for line in LooseText(excerpt._replace(text=guarded), lambda cell: False, keeps_headers=True).lines
    ]
    tables: list[_WrittenTable] = []
    above: list[LooseLine] = []
    for part in _parts(lines):
        table = _WrittenTable(above)
        above = _fill(table, _with_numbers(part))
        _part_its_columns(table)
        if len(table.rows) >= (2 if table.die else _FEWEST_ROWS_WITH_NO_DIE) or _has_ranges(table):
            tables.append(table)
        else:
            already_above = set(table.above)
            above = [*table.above, *(line for line in part if line.text and line not in already_above)][-100:]
    return tables, above


def _with_numbers(lines: list[LooseLine]) -> list[LooseLine]:
    """Numbers a list that has no numbers, if its first line names a die with a side for each of the others."""
    title, *items = [line for line in lines if line.text] or [LooseLine(0, "")]
    die = DIE.search(title.text)
    if not die or len(items) != sides_of(die[0]) or (items and _numbered(items[0])):
        return lines
    # "1d5 guards" starts a sentence, and "d6 Guards" a table.
    is_a_title = re.search(rf"(?i)^d[0-9]|\({DIE.pattern}\)|\broll {DIE.pattern}", title.text)
    numbered = [line._replace(text=f"{number}. {line.text}") for number, line in enumerate(items, 1)]
    return [title, *numbered] if is_a_title else lines


def _part_its_columns(table: _WrittenTable) -> None:
    """A table that was printed in two columns has the rows of its second half at the ends of the lines."""
    half = len(table.rows)
    halves = [re.split(rf" {row.low + half}[.:)]? ", " ".join(texts)) for row, texts in table.rows]
    if half > 1 and all(len(parts) == 2 for parts in halves):
        rows = [row for row, _ in table.rows]
        table.rows = [(row, parts[:1]) for row, parts in zip(rows, halves, strict=True)]
        table.rows += [
            (row._replace(span=str(row.low + half)), parts[1:])
            for row, parts in zip(rows, halves, strict=True)
        ]


def _has_ranges(table: _WrittenTable) -> bool:
    return len(table.rows) > 1 and any(row.low != row.high for row, _ in table.rows)


def _numbered(line: LooseLine) -> _Numbered | None:
    row = _ROW.fullmatch(line.text)
    if row is None or line.heading_level:
        return None
    low = int(row["low"])
    return _Numbered(line, row["span"], low, int(row["high"] or low), row["mark"] or "", row["text"].strip())


def _parts(lines: Sequence[LooseLine]) -> Iterator[list[LooseLine]]:
    """Parts the lines at each title that comes after some rows."""
    part: list[LooseLine] = []
    has_rows = False
    for index, line in enumerate(lines):
        row = _numbered(line)
        if has_rows and line.text and not row and _is_a_title(lines, index):
            yield part
            part = []
            has_rows = False
        part.append(line)
        has_rows = has_rows or row is not None
    yield part


def _is_a_title(lines: Sequence[LooseLine], index: int) -> bool:
    line = lines[index]
    following = [row for other in lines[index + 1 : index + 4] if (row := _numbered(other))]
    if line.heading_level or (not lines[index - 1].text and DIE.match(line.text) and line.text[-1] != "."):
        return True
    if not following or following[0].low not in _FIRST_NUMBERS:
        return False
    starts_with_a_die = DIE.match(line.text.lstrip("(")) and line.text.split()[-1].rstrip(".")[:1].isupper()
    ends_with_a_die = re.search(rf"(?i)\({DIE.pattern}\):?$", line.text)
    starts_a_paragraph = not lines[index - 1].text and not line.text[0].islower()
    return bool(starts_with_a_die or ends_with_a_die or starts_a_paragraph)


def _fill(table: _WrittenTable, lines: Sequence[LooseLine]) -> list[LooseLine]:
    """Puts lines in a table, and returns those that follow it."""
    numbered = [row for line in lines if (row := _numbered(line))]
    starts = {row.line: row for row in _row_starts(numbered)}
    last_start = max(starts, default=None)
    for index, line in enumerate(lines):
        if line in starts:
            table.rows.append((starts[line], [starts[line].text]))
        elif not table.rows:
            table.above += [line] if line.text else []
        elif line.text:
            table.rows[-1][1].append(line.text)
        elif last_start and line.number > last_start.number and any(table.rows[-1][1]):
            return [other for other in lines[index:] if other.text]
    if len({row.span for row, _ in table.rows}) == 1:
        # Markdown numbers a list whose items all say 1.
        table.rows = [
            (row._replace(span=str(number)), texts) for number, (row, texts) in enumerate(table.rows, 1)
        ]
    return []


def _row_starts(numbered: Sequence[_Numbered]) -> list[_Numbered]:
    """Which of the lines that start with a number start a row. A row starts only at the next number that is expected."""
    first = next((row for row in numbered if row.low <= 1), numbered[0] if numbered else None)
    if first is None:
        return []
    numbered = numbered[numbered.index(first) :] if numbered[0].low > 11 else numbered
    marked = [row for row in numbered if row.mark == numbered[0].mark]
    if numbered[0].mark and len(marked) > 1:
        # A wrapped line would not have the rows' stop after its number, so each of these is a row, even a wrong one.
        return [row for row in marked if row.text or row is not marked[-1]]
    starts = [numbered[0]]
    index = 1
    while following := _next_row(starts[-1], numbered[index : index + 4 * _LONGEST_SKIP]):
        starts.append(following)
        index = numbered.index(following, index) + 1
    return starts


def _next_row(last: _Numbered, later: Sequence[_Numbered]) -> _Numbered | None:
    expected = last.high + 1
    # A last 0 is 10, and a last 00 is 100. A d66 goes from 16 to 21.
    spellings = {expected, *([0] if expected in (10, 100) else [])}
    until = next((index for index, row in enumerate(later) if row.low in spellings), None)
    if until is not None:
        # Where a wrapped line starts with the number too, it is the one that goes on in lower case.
        rivals = [row for row in later[until : until + 3] if row.low in spellings]
        return next((row for row in rivals if not row.text[:1].islower()), rivals[0])
    skips = [row for row in later if last.low < row.low <= expected + _LONGEST_SKIP]
    return next((row for row in skips if row.text[:1].islower() == last.text[:1].islower()), None)
