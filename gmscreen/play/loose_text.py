"""Text as people copy it from a PDF, a web page or their notes, with its typography and markup taken off."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from gmscreen.core.dice import MINUS

_INVISIBLE = str.maketrans("", "", "\u00ad\u200b\u2060\ufeff")
COMMENT = re.compile(r"%%.*?%%|<!--.*?-->", re.DOTALL)
_FENCE_OR_RULE = re.compile(r"(?:```|~~~)[\w -]*|[-=_*~ ]{3,}|\^[\w-]+")
_QUOTE = re.compile(r"(?:> ?)+(?:\[![\w-]+\][+-]? ?)?")
_HEADING = re.compile(r"(#{1,6}) +")
_BULLET = re.compile(r"[-*+•●▪◦‣·] +")
_BOLD = re.compile(r"(?:\*\*|__|<b>|<strong>)([^*_<]{1,120})(?:\*\*|__|</b>|</strong>)")
_ITALIC_LINE = re.compile(r"[*_][^*_]+[*_]")
_PICTURE = re.compile(r"!\[\[[^\]]{0,200}\]\]|!\[[^\]]{0,200}\]\([^)]{0,500}\)")
_LINK = re.compile(
    r"\[\[(?:[^\]|]{0,200}\|)?([^\[\]]{1,200})\]\]|\[([^\[\]]{1,200})\]\([^)\s]*[/.#][^)\s]*\)"
)
_TAG = re.compile(r"</?[A-Za-z][^<>]{0,200}>")
# A star between digits is a times sign.
_MARKS = re.compile(r"`|\\(?=\W|$)|(?<![0-9])\*|\*(?![0-9])|(?<!\w)_+|_+(?!\w)")
_QUOTED_VALUE = re.compile(r"""(?:^|(?<=: ))(["'])([^"]*)\1$""")
_QUOTED_KEY = re.compile(r'"(\w[\w ]{0,30})":')
_PUNCTUATION_OF_JSON = re.compile(r'(?m)(?<=:) (?:\[\]|[\[{]),?$|^ +(?:\{|[\]}],?)$|(?<="),$')
_KEY_IN_CAMEL_CASE = re.compile(r"([a-z]{3})([A-Z](?=[a-z]{1,12}(?:[A-Z][a-z]{1,12})?:))")
# YAML gives an attack or an ability as a name and then its detail.
_NAME_AND_DETAIL = re.compile(
    r"""(?<=[-{ ] )name: "?(?P<name>[^"\n,]{1,80})"?,?(?P<gap>\s{1,20})"""
    r"""(?P<key>desc|description|effect|damage|dmg): (?:"(?P<quoted>[^"\n]*)"|(?P<detail>[^\n]*))"""
)
_CELLS_WITH_TABS = re.compile(r"(?m)(?:^[^\t\n]{0,200}(?:\t[^\t\n]{1,200}){2,40}(?:\n|\Z)){3,}")
_TABLE_RULE = re.compile(r"[|:+ -]+")
_HYPHEN_AT_LINE_END = re.compile(r"(?<=[a-z])-\n(?=[a-z])")


class Excerpt(NamedTuple):
    """A stretch of a file or paste. Its `title` names what it describes, if it gives no name itself."""

    text: str
    first_line: int = 1
    title: str = ""


class LooseLine(NamedTuple):
    """One line's words, and what its markup said of them."""

    number: int
    text: str
    # 1 for the largest heading, and 0 for a line that is none.
    heading_level: int = 0
    bold: tuple[str, ...] = ()
    is_an_item: bool = False
    is_italic: bool = False


class LooseText:
    """Loose text is an excerpt's lines, which can also be searched as one `text`.

    Its tables are written out as "Label: value". `is_a_label` tells which of their cells are labels.
    """

    def __init__(
        self, excerpt: Excerpt, is_a_label: Callable[[str], bool], keeps_headers: bool = False
    ) -> None:
        text = (
            unicodedata.normalize("NFKC", excerpt.text.replace("—", " - "))
            .translate(_INVISIBLE)
            .translate(MINUS)
        )
        text = COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
        text = _PUNCTUATION_OF_JSON.sub("", _QUOTED_KEY.sub(r"\1:", text))
        text = _NAME_AND_DETAIL.sub(_as_one_label, _KEY_IN_CAMEL_CASE.sub(r"\1 \2", text))
        text = _CELLS_WITH_TABS.sub(lambda rows: re.sub("(?m)^(?=.)|\t", "| ", rows[0]), text)
        written = list(enumerate(text.split("\n"), excerpt.first_line))
        self.lines: list[LooseLine] = []
        for is_a_table, run in groupby(written, key=lambda line: line[1].lstrip("> ").startswith("|")):
            if is_a_table:
                self.lines += _table_as_lines([_line(*one) for one in run], is_a_label, keeps_headers)
            else:
                self.lines += [_line(*one) for one in run]
        self.text = "\n".join(line.text for line in self.lines)
        self.starts = [0, *accumulate(len(line.text) + 1 for line in self.lines)]

    def index_at(self, position: int) -> int:
        """Which of the `lines` holds a position in the `text`."""
        return bisect_right(self.starts, position) - 1

    def line_at(self, position: int) -> LooseLine:
        return self.lines[self.index_at(position)]

    def start_of_line(self, position: int) -> int:
        return self.starts[self.index_at(position)]

    def end_of_line(self, position: int) -> int:
        return self.starts[self.index_at(position) + 1] - 1


def unwrapped(text: str) -> str:
    """Text on one line, with the words mended that a column's edge broke."""
    return " ".join(_HYPHEN_AT_LINE_END.sub("", text).split())


def _as_one_label(found: re.Match[str]) -> str:
    detail = found["quoted"] or found["detail"] or ""
    is_bare_damage = found["key"] in ("effect", "damage", "dmg") and " " not in detail
    line_breaks = "\n" * found["gap"].count("\n")
    return f"{found['name']}: {detail}{' DMG' if is_bare_damage else ''}{line_breaks}"


def _line(number: int, written: str) -> LooseLine:
    text = " ".join(written.split())
    if quote := _QUOTE.match(text):
        text = text[quote.end() :]
    if _FENCE_OR_RULE.fullmatch(text):
        return LooseLine(number, "")
    heading = _HEADING.match(text)
    bullet = _BULLET.match(text)
    if marker := heading or bullet:
        text = text[marker.end() :]
    text = _LINK.sub(lambda link: link[1] or link[2], _PICTURE.sub("", text))
    words = _without_marks(text)
    return LooseLine(
        number,
        _QUOTED_VALUE.sub(r"\2", words) if bullet or ": " in words else words,
        heading_level=len(heading[1]) if heading else 0,
        bold=tuple(_without_marks(words).strip(" :.") for words in _BOLD.findall(text)),
        is_an_item=bullet is not None,
        is_italic=_ITALIC_LINE.fullmatch(text) is not None,
    )


def _without_marks(text: str) -> str:
    return " ".join(_MARKS.sub("", _TAG.sub(" ", text)).split())


def _table_as_lines(
    lines: Sequence[LooseLine], is_a_label: Callable[[str], bool], keeps_headers: bool
) -> Iterator[LooseLine]:
    lines = [line for line in lines if not _TABLE_RULE.fullmatch(line.text)]
    rows = [[cell.strip() for cell in line.text.removesuffix("|").split("|")[1:]] or [""] for line in lines]
    if not rows:
        return
    header = rows[0]
    has_labels_down_the_side = sum(is_a_label(row[0]) for row in rows[1:]) > 1
    has_numbers = any(character.isdecimal() for character in lines[0].text)
    if sum(map(is_a_label, header)) > 1 and not has_numbers and not has_labels_down_the_side:
        for line, row in zip(lines[1:], rows[1:], strict=True):
            yield line._replace(text=_labelled(header, row, is_a_label), is_an_item=True)
    elif has_labels_down_the_side and len(header) > 2 and not any(map(is_a_label, rows[-1][1:])):
        labels, *columns = zip(*rows, strict=False)
        for column in columns:
            yield lines[0]._replace(text=_labelled(labels, column, is_a_label), is_an_item=True)
    else:
        is_only_titles = not keeps_headers and not has_numbers and sum(map(bool, header)) > 1
        for line, row in list(zip(lines, rows, strict=True))[1 if is_only_titles else 0 :]:
            first, *others = [cell for cell in row if cell] or [""]
            text = f"{first.rstrip(':')}: {_side_by_side(others, is_a_label)}" if others else first
            yield line._replace(text=text, is_an_item=True)


def _labelled(labels: Sequence[str], cells: Sequence[str], is_a_label: Callable[[str], bool]) -> str:
    """One record of a table. A first cell that has no label of the game's is its name."""
    if labels[1:] and re.fullmatch("[0-9 -]+", cells[0]) and not is_a_label(labels[0]):
        # It is numbered to be rolled for.
        return _labelled(labels[1:], cells[1:] or [""], is_a_label)
    pairs = [f"{label.rstrip(':')}: {cell}" for label, cell in zip(labels, cells, strict=False) if cell]
    if is_a_label(labels[0]) or not cells[0]:
        return "; ".join(pairs)
    return "; ".join([f"Name: {cells[0]}", *pairs[1:]])


def _side_by_side(cells: Sequence[str], is_a_label: Callable[[str], bool]) -> str:
    return " ".join(f"{cell.rstrip(':')}:" if is_a_label(cell) else f"{cell};" for cell in cells).rstrip(";")
