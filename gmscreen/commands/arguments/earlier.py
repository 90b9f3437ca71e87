"""Arguments that point to earlier commands."""

import re
from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec import Struct

from gmscreen.commands.arguments.base import Argument, Cursor, Readings
from gmscreen.commands.arguments.simple import Number
from gmscreen.commands.tokens import Word
from gmscreen.core.names import as_name
from gmscreen.core.refusal import Refused

# Nobody counts with a zero in front, so 0 and 08 are dice.
_COUNT = re.compile(r"[1-9][0-9]{0,8}")


class Count(Struct, frozen=True):
    """This is a number of commands, counted from the last."""

    number: int
    # It cannot be taken for a number that was typed as an answer.
    sure: bool = False


class HowFarBack(Argument):
    """This reads a count of commands, which the word back after it makes sure."""

    gives: ClassVar[Any] = Count

    def read(self, cursor: Cursor) -> Readings:
        first, *rest = cursor.words
        if not _COUNT.fullmatch(first.bare):
            raise Refused(f"'{first.raw}' is not a number of commands.")
        if rest and rest[0].bare == "back":
            yield Count(int(first.bare), sure=True), 2
        else:
            yield Count(int(first.bare)), 1


class WhichCommand(HowFarBack):
    """This reads a count of commands, or a word of one. A number in quotes is a word."""

    gives = Count | str

    def read(self, cursor: Cursor) -> Readings:
        word = cursor.words[0]
        if _COUNT.fullmatch(word.bare):
            yield from super().read(cursor)
        else:
            yield as_name(word.text), 1


# As a night's number, this is the latest.
TONIGHT = -1


class WhichNight(Number):
    """This reads a game night: 2, night 2, or tonight."""

    def read(self, cursor: Cursor) -> Readings:
        word = cursor.words[0].bare
        if word == "tonight":
            yield TONIGHT, 1
        elif word == "night" and cursor.words[1:]:
            yield from ((number, 2) for number, _ in super().read(cursor.skipping(1)))
        else:
            yield from super().read(cursor)

    def written(self, value: object, words: Sequence[Word]) -> str:
        return "tonight" if value == TONIGHT else str(value)
