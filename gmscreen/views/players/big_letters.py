"""Letters big enough to read from across a table."""

import unicodedata

# Five rows of dots each, parted by slashes.
_GLYPHS = {
    "A": ".#./#.#/###/#.#/#.#", "B": "##./#.#/##./#.#/##.", "C": ".##/#../#../#../.##", "D": "##./#.#/#.#/#.#/##.",
    "E": "###/#../##./#../###", "F": "###/#../##./#../#..", "G": ".###/#.../#.##/#..#/.##.", "H": "#.#/#.#/###/#.#/#.#",
    "I": "###/.#./.#./.#./###", "J": "..#/..#/..#/#.#/.#.", "K": "#..#/#.#./##../#.#./#..#", "L": "#../#../#../#../###",
    "M": "#...#/##.##/#.#.#/#...#/#...#", "N": "#..#/##.#/#.##/#..#/#..#", "O": ".##./#..#/#..#/#..#/.##.",
    "P": "##./#.#/##./#../#..", "Q": ".##./#..#/#..#/#.#./.#.#", "R": "##./#.#/##./#.#/#.#", "S": ".##/#../.#./..#/##.",
    "T": "###/.#./.#./.#./.#.", "U": "#..#/#..#/#..#/#..#/.##.", "V": "#...#/#...#/.#.#./.#.#./..#..",
    "W": "#...#/#...#/#.#.#/##.##/#...#", "X": "#.#/#.#/.#./#.#/#.#", "Y": "#.#/#.#/.#./.#./.#.", "Z": "###/..#/.#./#../###",
    "0": "###/#.#/#.#/#.#/###", "1": ".#./##./.#./.#./###", "2": "##./..#/.#./#../###", "3": "##./..#/.#./..#/##.",
    "4": "#.#/#.#/###/..#/..#", "5": "###/#../##./..#/##.", "6": ".##/#../###/#.#/###", "7": "###/..#/.#./.#./.#.",
    "8": "###/#.#/###/#.#/###", "9": "###/#.#/###/..#/##.", " ": "../../../../..", "-": "../../##/../..",
    "'": "#/#/././.", ".": "././././#",
}  # fmt: skip
_ROWS = 5
# The character for two dots, one above the other.
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
_HALF_SIZE_ROWS = 3


def big(text: str, width: int, height: int, halves: bool = True) -> list[str]:
    """Draw text in the largest lettering that fits, or not at all if none does or a glyph is missing."""
    letters = [
        char for char in unicodedata.normalize("NFKD", text.upper()) if not unicodedata.combining(char)
    ]
    if not letters or any(letter not in _GLYPHS for letter in letters):
        return []
    glyphs = [_GLYPHS[letter].split("/") for letter in letters]
    dots = [".".join(glyph[row] for glyph in glyphs) for row in range(_ROWS)]
    dots_across = len(dots[0])
    if height >= _ROWS and 2 * dots_across <= width:
        return [row.replace(".", "  ").replace("#", "██") for row in dots]
    if halves and height >= _HALF_SIZE_ROWS and dots_across <= width:
        return _half_size(dots)
    return []


def _half_size(dots: list[str]) -> list[str]:
    """Draw two rows of dots on each line."""
    padded = [*dots, "." * len(dots[0])]
    lines = []
    for row in range(0, len(padded), 2):
        pairs = zip(padded[row], padded[row + 1], strict=True)
        lines.append("".join(_HALVES[upper + lower] for upper, lower in pairs))
    return lines
