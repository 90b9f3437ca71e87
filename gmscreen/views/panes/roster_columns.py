"""The roster's columns of figures, squeezed to fit the room."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from gmscreen.play.display import Cell, Tone
from gmscreen.views.text import Line, fit, gauge

# A gauge of so few points is read by counting, so it has a cell for each or is left out.
_COUNTABLE = 8
# A gauge is made wider than this only if the row then has as much again to spare.
_ORDINARY_GAUGE = 8


class _Squeeze(NamedTuple):
    """A squeeze is one way to lay the columns out."""

    widest_gauge: int
    short: bool = False  # headings and cells use their short forms


# From the roomiest to the tightest.
_SQUEEZES = (
    _Squeeze(20),
    _Squeeze(12),
    _Squeeze(8),
    _Squeeze(6),
    _Squeeze(4),
    _Squeeze(4, short=True),
    _Squeeze(0, short=True),
)
# Where cells hold words, the gauges go altogether before the words are shortened.
_WORDED_SQUEEZES = (_Squeeze(8), _Squeeze(0), _Squeeze(0, short=True))


class RosterColumn(NamedTuple):
    """A roster column is one figure's heading and widths."""

    title: str
    gauge_width: int  # 0 for no gauge
    text_width: int
    short: bool

    @property
    def width(self) -> int:
        """The cells that it takes up, with the gap after it."""
        contents = self.text_width
        if self.gauge_width:
            contents += self.gauge_width + 1
        gap = 1 if self.short else 2
        return max(len(self.title), contents) + gap

    def draw(self, cell: Cell, tone: Tone) -> Line:
        text = _text(cell, self.short)
        if not cell.gauge:
            return fit([(text, tone)], self.width)
        text = text.rjust(self.text_width)
        if not self.gauge_width:
            return fit([(text, tone)], self.width)
        filled, size = cell.gauge
        return fit([*gauge(filled, size, self.gauge_width, tone), (f" {text}", tone)], self.width)


def fitted_columns(
    titles: Mapping[str, str], rows: Sequence[Sequence[Cell]], room: int
) -> list[RosterColumn]:
    """Return the roomiest columns that fit, or else the tightest. Gauges shrink first, then words."""
    worded = any(cell.short for row in rows for cell in row)
    squeezes = _WORDED_SQUEEZES if worded else _SQUEEZES
    for squeeze in squeezes:
        columns = _squeezed(titles, rows, squeeze)
        to_spare = max(0, squeeze.widest_gauge - _ORDINARY_GAUGE)
        if sum(column.width for column in columns) + to_spare <= room:
            break
    return columns


def _squeezed(
    titles: Mapping[str, str], rows: Sequence[Sequence[Cell]], squeeze: _Squeeze
) -> list[RosterColumn]:
    columns = []
    for index, (title, short_title) in enumerate(titles.items()):
        cells = [row[index] for row in rows]
        column = RosterColumn(
            title=short_title if squeeze.short else title,
            gauge_width=_gauge_width(cells, squeeze.widest_gauge),
            text_width=max(cell_len(_text(cell, squeeze.short)) for cell in cells),
            short=squeeze.short,
        )
        columns.append(column)
    return columns


def _gauge_width(cells: Sequence[Cell], widest: int) -> int:
    gauges = [cell.gauge for cell in cells if cell.gauge]
    points = max((size for _, size in gauges), default=0)
    if widest < points <= _COUNTABLE:
        return 0
    return min(widest, points)


def _text(cell: Cell, short: bool) -> str:
    return cell.short if short and cell.short else cell.text
