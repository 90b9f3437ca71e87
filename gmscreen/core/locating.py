"""Finding the line of a file that a message is about."""

import re

from gmscreen.core.names import fold


def located(name: str, text: str, *keys: str) -> str:
    """ "file, line N", for the line that the last of these keys is on, each being looked for after the one before."""
    lines, at, found = text.split("\n"), 0, False
    for key in keys:
        for number in range(at, len(lines)):
            words = re.findall(r'"[^"]*"|\'[^\']*\'|[\w-]+', lines[number].partition("#")[0])
            if any(fold(word.strip("'")) == fold(key) for word in words):
                at, found = number, True
                break
    return f"{name}, line {at + 1}" if found else name
