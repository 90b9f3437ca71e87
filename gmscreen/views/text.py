"""Toned text, measured in terminal cells. It is never markup, so a name is only ever a name."""

import re
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len, chop_cells, set_cell_size

from gmscreen.play.display import Tone

Span = tuple[str, Tone]
Line = list[Span]

# On the GM's screen, it marks whatever the players can see besides their own characters.
SEEN = "◉"

_NARROWEST_WRAP = 4
_ITEM_GAP = "  "
# The end of Drone 2, or of Drone 2-5.
_NAME_NUMBER = re.compile(r" [0-9]{1,3}(-[0-9]{1,3})?$")
# Two letters and an ellipsis.
_SHORTEST_STEM = 3


def plain(line: Iterable[Span]) -> str:
    return "".join(text for text, _ in line)


def width_of(line: Iterable[Span]) -> int:
    return sum(cell_len(text) for text, _ in line)


def fit(line: Sequence[Span], width: int) -> Line:
    """Make a line exactly so wide, by padding it or by cutting it with an ellipsis."""
    spare = width - width_of(line)
    if spare == 0:
        return list(line)
    if spare > 0:
        return [*line, (" " * spare, "plain")]
    if width <= 0:
        return []
    cut: Line = []
    room = width
    for text, tone in line:
        if cell_len(text) >= room:
            cut.append((set_cell_size(text, room - 1) + "…", tone))
            break
        cut.append((text, tone))
        room -= cell_len(text)
    return cut


def shortened(name: str, width: int) -> str:
    """Cut a name to a width. It keeps its number, since that is what tells it from its namesakes."""
    if cell_len(name) <= width:
        return name
    ending = "…"
    number = _NAME_NUMBER.search(name)
    if number and width >= _SHORTEST_STEM + len(number[0]):
        ending += number[0]
    return set_cell_size(name, max(0, width - len(ending))).rstrip() + ending


def number_in(name: str) -> str:
    """Return the number that ends a name such as Drone 2."""
    return name.rpartition(" ")[2]


def ends(left: Sequence[Span], right: Sequence[Span], width: int) -> Line:
    """Make one line with something at each end. The left gives way."""
    left_width = max(0, width - width_of(right))
    return fit([*fit(left, left_width), *right], width)


def joined(parts: Iterable[Sequence[Span]], gap: str = "  ") -> Line:
    """Join the parts that are not empty into one line, with a dim gap between them."""
    line: Line = []
    for part in parts:
        if line and part:
            line.append((gap, "dim"))
        line += part
    return line


def wrap(line: Sequence[Span], width: int, indent: int = 0) -> list[Line]:
    """Break a line at spaces, and indent the later lines. Only a word wider than the line is cut."""
    if width_of(line) <= width:
        return [list(line)]
    width = max(width, _NARROWEST_WRAP)
    indent = min(indent, width // 2)
    lines: list[Line] = []
    margin = ""
    for start, end in _row_bounds(plain(line), width, indent):
        if end > start:
            lines.append([(margin, "plain"), *_between(line, start, end)])
        margin = " " * indent
    return lines


def _row_bounds(text: str, width: int, indent: int) -> Iterator[tuple[int, int]]:
    """Yield where in the text each wrapped row starts and ends."""
    row_start = row_end = cells_used = 0
    for word_start, word in _words(text, width - indent):
        spaces = word_start - row_end
        cells_used += spaces + cell_len(word)
        if cells_used > width:
            yield row_start, row_end
            row_start = word_start
            cells_used = indent + cell_len(word)
        row_end = word_start + len(word)
    yield row_start, row_end


def _words(text: str, widest: int) -> Iterator[tuple[int, str]]:
    """Yield each word with where it starts. A word that is too wide comes in pieces."""
    for match in re.finditer(r"[^ ]+", text):
        word = match[0]
        start = match.start()
        pieces = chop_cells(word, widest) if cell_len(word) > widest else [word]
        for piece in pieces:
            yield start, piece
            start += len(piece)


def _between(line: Sequence[Span], start: int, end: int) -> Line:
    """Return the part of a line between two places in its plain text."""
    part: Line = []
    offset = 0
    for text, tone in line:
        if piece := text[max(0, start - offset) : max(0, end - offset)]:
            part.append((piece, tone))
        offset += len(text)
    return part


def flow(items: Iterable[Sequence[Span]], width: int) -> list[Line]:
    """Set items side by side, keeping each whole if it fits on a line."""
    lines: list[Line] = []
    for item in items:
        if lines and width_of(lines[-1]) + len(_ITEM_GAP) + width_of(item) <= width:
            lines[-1] += [(_ITEM_GAP, "plain"), *item]
        else:
            lines += wrap(item, width, indent=2)
    return lines


def gauge(filled: int, size: int, width: int, tone: Tone, glyphs: str = "■·") -> Line:
    """Draw a bar that looks empty only at nothing, and full only when full."""
    lit_glyph, unlit_glyph = list(glyphs)
    lit = round(width * filled / max(1, size))
    if filled < size:
        lit = min(lit, width - 1)
    fewest = 1 if filled > 0 else 0
    lit = min(max(lit, fewest), width)
    return [(lit_glyph * lit, tone), (unlit_glyph * (width - lit), "dim")]
