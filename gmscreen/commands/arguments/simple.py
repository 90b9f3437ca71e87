"""The simple kinds of argument: a choice, a new name, a number, a length of time, text and a keyword."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, ClassVar

from gmscreen.commands.arguments.base import MOST_WORDS_IN_A_NAME, Argument, Cursor, People, Readings
from gmscreen.commands.tokens import Word, joined
from gmscreen.core.dice import MAX_NUMBER
from gmscreen.core.duration import read_duration
from gmscreen.core.names import as_name, exact, matches, pick, typed
from gmscreen.core.refusal import Refused
from gmscreen.play.fields import read_number, read_text

# Gives the names that an argument knows, which may depend on the state and on the line so far.
Names = Callable[[Cursor], Iterable[str]]

# As in "1 hour 30 minutes".
_MOST_WORDS_IN_A_LENGTH = 4
_ROUNDS = re.compile(r"(?P<count>[+-]?[0-9]+)(?:r|rounds?)?")


@dataclass(frozen=True, eq=False, repr=False)
class Choice(Argument):
    """This reads one of the known names, or a unique start of one."""

    names: Names = lambda cursor: ()
    # The kind of thing that they name, for a refusal.
    what: str = "word"
    gives = str

    def read(self, cursor: Cursor) -> Readings:
        names = list(self.names(cursor))
        yield from cursor.phrases(names)
        yield pick(cursor.words[0].text, names, self.what), 1

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        return [typed(name) for name in self.names(cursor)]


@dataclass(frozen=True, eq=False, repr=False)
class NewName(Argument):
    """This reads a name of the GM's choosing."""

    # These are offered, but any other name will do.
    known: Names = lambda cursor: ()
    # It may have spaces without quotes, because what must follow shows where it ends.
    spaces: bool = False
    gives = str

    def read(self, cursor: Cursor) -> Readings:
        word = cursor.words[0]
        if word.setting or word.bare.isdigit():
            raise Refused(f"{self.label} comes before '{word.raw}'.")
        if self._is_who_was_left_out(cursor, word):
            raise Refused(f"{self.label} is missing after '{word.raw}'.")
        yield from cursor.phrases(self.known(cursor))
        yield as_name(word.text), 1
        if self.spaces:
            words = list(takewhile(_could_be_in_a_name, cursor.words[:MOST_WORDS_IN_A_NAME]))
            for word_count in range(2, len(words) + 1):
                yield as_name(joined(words[:word_count])), word_count

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        return [typed(name) for name in self.known(cursor)]

    def _is_who_was_left_out(self, cursor: Cursor, word: Word) -> bool:
        """Whether the word belongs to an earlier WHO: "tag vance" does not tag the selected one as Vance."""
        who_was_left_out = any(isinstance(value, People) and not value.named for value in cursor.values)
        if not who_was_left_out or not matches(word.text, cursor.draft.state.names):
            return False
        return not exact(word.text, self.known(cursor))


def _could_be_in_a_name(word: Word) -> bool:
    return word.text[:1].isalpha() and not word.setting


@dataclass(frozen=True, eq=False, repr=False)
class Number(Argument):
    """This reads a whole number from `low` to `high`."""

    low: int = 0
    high: int = MAX_NUMBER
    gives = int

    def read(self, cursor: Cursor) -> Readings:
        yield read_number(cursor.words[0].text, self.label, self.low, self.high), 1


@dataclass(frozen=True, eq=False, repr=False)
class Length(Argument):
    """This reads a length of game time, and gives it in seconds."""

    gives: ClassVar[Any] = int

    def read(self, cursor: Cursor) -> Readings:
        longest = min(len(cursor.words), _MOST_WORDS_IN_A_LENGTH)
        for word_count in range(longest, 1, -1):
            try:
                seconds = read_duration(joined(cursor.words[:word_count]))
            except Refused:
                continue
            yield seconds, word_count
        yield self._read_word(cursor.words[0].text), 1

    def _read_word(self, text: str) -> object:
        return read_duration(text)


@dataclass(frozen=True)
class Rounds:
    """This is a length that is counted in rounds rather than in seconds."""

    count: int


@dataclass(frozen=True, eq=False, repr=False)
class RoundsOrLength(Length):
    """This reads a length of game time, where a bare number is so many rounds."""

    gives = Rounds | int

    def _read_word(self, text: str) -> object:
        found = _ROUNDS.fullmatch(text.lower())
        if found:
            return Rounds(read_number(found["count"], "ROUNDS", low=1))
        return read_duration(text)


@dataclass(frozen=True, eq=False, repr=False)
class RestOfLine(Argument):
    """This reads the rest of the line as text."""

    # The text is taken just as it is typed: a # starts no comment, and quotes around it stay.
    hashes: bool = False
    # The name of a list from outside the encounter to complete from, such as "file".
    source: str = ""
    gives = str
    has_default = True
    repeats = True

    def read(self, cursor: Cursor) -> Readings:
        words = cursor.words
        text = read_text(cursor.line[words[0].start : words[-1].end])
        if len(words) == 1 and words[0].quoted and not self.hashes:
            text = words[0].text
        yield text, len(words)

    def default(self, cursor: Cursor) -> object:
        return ""


@dataclass(frozen=True, eq=False, repr=False)
class Keyword(Argument):
    """This reads a word that must stand here, such as vs. The word is its label."""

    gives = bool

    def read(self, cursor: Cursor) -> Readings:
        word = cursor.words[0]
        if word.bare != self.label:
            raise Refused(f"'{word.raw}' was not expected here.")
        yield True, 1

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        return [self.label]
