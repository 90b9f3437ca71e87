"""A set phrase, and putting it in the plainer words that the grammar knows."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from gmscreen.commands.speech.patterns import compiled
from gmscreen.commands.speech.sentence import Sentence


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


def without_an_idiom_in(sentence: Sentence, idioms: Sequence[Idiom]) -> str:
    """As `without_an_idiom`. Many a pattern takes one word for a name, so "the hound" and "Guard 2" are tried as one."""
    line = sentence.line
    if (plainer := without_an_idiom(line, idioms)) or not sentence.long_names:
        return plainer
    as_one_word = {name: name.replace(" ", "_") for name in sentence.long_names}
    for name, word in as_one_word.items():
        line = line.replace(name, word)
    plainer = without_an_idiom(line, idioms)
    for name, word in as_one_word.items():
        plainer = plainer.replace(word, name)
    return plainer
