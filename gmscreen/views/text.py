"""Toned text, measured in terminal cells. It is never markup, so a name is only ever a name."""

import re
from collections.abc import Iterable, Sequence

from rich.cells import cell_len, chop_cells, set_cell_size

from gmscreen.play.display import Tone

Span = tuple[str, Tone]
Line = list[Span]


def plain(line: Iterable[Span]) -> str:
    return "".join(text for text, _ in line)


def width_of(line: Iterable[Span]) -> int:
    return sum(cell_len(text) for text, _ in line)


def fit(line: Sequence[Span], width: int) -> Line:
    """Exactly so wide: padded, or cut with an ellipsis."""
    if (short := width - width_of(line)) >= 0:
        return [*line, (" " * short, "plain")] if short else list(line)
    cut: Line = []
    for text, tone in line:
        if cell_len(text) >= width:
            return [*cut, (set_cell_size(text, width - 1) + "…", tone)] if width > 0 else cut
        cut.append((text, tone))
        width -= cell_len(text)
    return cut


def shortened(name: str, width: int) -> str:
    """A long name keeps its number, since that is what tells it from its namesakes."""
    if cell_len(name) <= width:
        return name
    number = (
        found[0]
        if (found := re.search(r" [0-9]{1,3}(-[0-9]{1,3})?$", name)) and width > len(found[0]) + 2
        else ""
    )
    return set_cell_size(name, max(0, width - 1 - len(number))).rstrip() + "…" + number


def ends(left: Sequence[Span], right: Sequence[Span], width: int) -> Line:
    """One line with something at each end. The left gives way."""
    return fit([*fit(left, max(0, width - width_of(right))), *right], width)


def joined(parts: Iterable[Sequence[Span]], gap: str = "  ") -> Line:
    line: Line = []
    for part in filter(None, parts):
        line += [(gap, "dim"), *part] if line else part
    return line


def wrap(line: Sequence[Span], width: int, indent: int = 0) -> list[Line]:
    """Broken at spaces, with later lines indented. Only a word wider than the line is cut."""
    if width_of(line) <= width:
        return [list(line)]
    width = max(width, 4)
    indent = min(indent, width // 2)
    text = plain(line)
    rows, used = [[0, 0]], 0
    for word in re.finditer(r"[^ ]+", text):
        start = word.start()
        for piece in chop_cells(word[0], width - indent) if cell_len(word[0]) > width - indent else [word[0]]:
            used += start - rows[-1][1] + cell_len(piece)
            if used > width:
                rows.append([start, start])
                used = indent + cell_len(piece)
            rows[-1][1] = start = start + len(piece)
    return [
        [(" " * indent * bool(at), "plain"), *_between(line, *row)] for at, row in enumerate(rows) if row[1]
    ]


def _between(line: Sequence[Span], start: int, end: int) -> Line:
    part: Line = []
    for text, tone in line:
        if piece := text[max(0, start) : max(0, end)]:
            part.append((piece, tone))
        start, end = start - len(text), end - len(text)
    return part


def flow(parts: Iterable[Sequence[Span]], width: int) -> list[Line]:
    """Items side by side, each kept whole where it fits on a line."""
    lines: list[Line] = []
    for part in parts:
        if lines and width_of(lines[-1]) + 2 + width_of(part) <= width:
            lines[-1] += [("  ", "plain"), *part]
        else:
            lines += wrap(part, width, 2)
    return lines


def gauge(filled: int, size: int, width: int, tone: Tone, glyphs: str = "■·") -> Line:
    """It looks empty only at nothing, and full only when full."""
    cells = round(width * filled / max(1, size))
    cells = min(width, max(int(filled > 0), min(cells, width - (filled < size))))
    return [(glyphs[0] * cells, tone), (glyphs[1] * (width - cells), "dim")]
