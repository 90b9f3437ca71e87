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
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def big(text: str, width: int, height: int, halves: bool = True) -> list[str]:
    """The largest lettering that fits, or nothing if none does or a character has no glyph."""
    letters = [c for c in unicodedata.normalize("NFKD", text.upper()) if not unicodedata.combining(c)]
    if not letters or any(letter not in _GLYPHS for letter in letters):
        return []
    dots = [".".join(row) for row in zip(*(_GLYPHS[letter].split("/") for letter in letters), strict=True)]
    if height >= 5 and 2 * len(dots[0]) <= width:
        return [row.replace(".", "  ").replace("#", "██") for row in dots]
    if height >= 3 and len(dots[0]) <= width and halves:
        pairs = zip(dots[::2], [*dots[1::2], "." * len(dots[0])], strict=True)
        return ["".join(_HALVES[a + b] for a, b in zip(upper, lower, strict=True)) for upper, lower in pairs]
    return []
