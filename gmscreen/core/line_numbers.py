"""Finding the line of a file that a message is about."""

import re

from gmscreen.core.names import fold

_WORD = re.compile(r'"[^"]*"|\'[^\']*\'|[\w-]+')


def located(name: str, text: str, *keys: str, lines_to_skip: int = 0) -> str:
    """Returns "NAME, line N" for the last of these keys, or the name alone if none is in the text.

    Each key is looked for from the line of the one before it.
    """
    lines = text.split("\n")
    location = name
    start = lines_to_skip
    for key in keys:
        for index in range(start, len(lines)):
            if _mentions(lines[index], key):
                location = f"{name}, line {index + 1}"
                start = index
                break
    return location


def _mentions(line: str, key: str) -> bool:
    before_comment = line.partition("#")[0]
    return any(fold(word.strip("'")) == fold(key) for word in _WORD.findall(before_comment))
