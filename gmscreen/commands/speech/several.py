"""Where one command of a line ends and the next starts."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gmscreen.commands.arguments import DiceThrown
from gmscreen.commands.arguments.who import is_a_whole_name
from gmscreen.commands.command import Command
from gmscreen.commands.parsing import Clause
from gmscreen.commands.tokens import Word, split
from gmscreen.play.game import Draft
from gmscreen.play.throwing import Answer

_MOST_SPLITS_TRIED = 16
_VERSUS = re.compile(r" (vs|versus|against) ")
_BETWEEN_COMMANDS = ("and", "then")


def where_another_could_start(
    draft: Draft, line: str, words: Sequence[Word], vocabulary: frozenset[str]
) -> list[int]:
    """Positions after a comma or the like, and then those after a number. Of each, the last comes first."""
    after_a_mark = []
    after_a_number = []
    for earlier, word in pairwise(words):
        if word.bare in _BETWEEN_COMMANDS:
            continue
        if earlier.raw.endswith((",", ";", ".")) or earlier.bare in _BETWEEN_COMMANDS:
            after_a_mark.append(word.start)
        elif _is_a_plain_number(earlier) and (word.bare in vocabulary or _is_a_subject(draft, word)):
            after_a_number.append(word.start)
        elif _is_a_plain_number(word) and earlier.raw.isalpha() and _VERSUS.search(line, 0, word.start):
            # The rival's dice, in "Ace recon 8 vs Sniper deceive 6".
            after_a_number.append(word.start)
    return [*reversed(after_a_mark), *reversed(after_a_number)][:_MOST_SPLITS_TRIED]


def could_follow(draft: Draft, first: Command, rest: str) -> bool:
    """Whether the rest of a line could be a command. Numbers after a roll with no dice are more likely its dice."""
    if _is_a_subject(draft, split(rest)[0]):
        return True
    given = list(zip(first.verb.arguments, first.values, strict=True))
    if any(isinstance(one, DiceThrown) and one.bare and value == Answer() for one, value in given):
        return False
    has_a_rival = any(isinstance(one, Clause) and value for one, value in given)
    return has_a_rival or any(map(str.isalpha, rest))


def _is_a_subject(draft: Draft, word: Word) -> bool:
    """The 2 of Guard 2 is not."""
    return word.bare in ("he", "she", "they") or (
        not word.text.isdigit() and is_a_whole_name(draft, word.text)
    )


def _is_a_plain_number(word: Word) -> bool:
    return word.raw.lstrip("+-=").isdigit()
