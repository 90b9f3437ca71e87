"""A set phrase, and putting it in the plainer words that the grammar knows."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from gmscreen.commands.speech.patterns import compiled


class Idiom(NamedTuple):
    """A regular expression, with a line that it fits and what replaces it."""

    example: str
    pattern: str
    plainly: str | Callable[[re.Match[str]], str]


def without_an_idiom(line: str, idioms: Sequence[Idiom]) -> str:
    """The line with its first idiom put plainly, or "" if it has none."""
    for idiom in idioms:
        plainer, count = compiled(idiom.pattern, re.IGNORECASE).subn(idiom.plainly, line, count=1)
        if count:
            return plainer
    return ""
