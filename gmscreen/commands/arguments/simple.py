"""The simple kinds of argument: a choice, a name, a number, a length of time, text and a keyword."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, ClassVar

from gmscreen.commands.arguments.base import Argument, Cursor, People, Readings
from gmscreen.core.dice import MAX_NUMBER
from gmscreen.core.duration import read_duration
from gmscreen.core.names import as_name, exact, matches, pick, typed
from gmscreen.core.refusal import Refused
from gmscreen.play.fields import read_number, read_text

Names = Callable[[Cursor], Iterable[str]]


@dataclass(frozen=True)
class Choice(Argument):
    """One of the known `names`, or a unique start of one."""

    names: Names = lambda at: ()
    what: str = "word"
    gives = str

    def read(self, at: Cursor) -> Readings:
        yield from at.phrases(self.names(at))
        yield pick(at.words[0].text, self.names(at), self.what), 1

    def offers(self, at: Cursor, begun: str) -> Iterable[str]:
        return map(typed, self.names(at))


@dataclass(frozen=True)
class NewName(Argument):
    """A name of the GM's choosing. The `known` ones are only offered.

    Where what must follow shows its end, it may have `spaces` without quotes.
    """

    known: Names = lambda at: ()
    spaces: bool = False
    numbers: bool = False
    gives = str

    def read(self, at: Cursor) -> Readings:
        word = at.words[0]
        if word.setting or (word.bare.isdigit() and not self.numbers):
            raise Refused(f"{self.label} comes before '{word.raw}'.")
        unnamed = any(isinstance(value, People) and not value.named for value in at.values)
        if unnamed and matches(word.text, at.draft.state.names) and not exact(word.text, self.known(at)):
            raise Refused(f"{self.label} is missing after '{word.raw}'.")
        yield from at.phrases(self.known(at))
        yield as_name(word.text), 1
        plain = list(takewhile(lambda word: word.text[:1].isalpha() and not word.setting, at.words[:6]))
        for size in range(2, len(plain) + 1) if self.spaces else ():
            yield as_name(" ".join(word.text for word in plain[:size])), size

    def offers(self, at: Cursor, begun: str) -> Iterable[str]:
        return map(typed, self.known(at))


@dataclass(frozen=True)
class Number(Argument):
    low: int = 0
    high: int = MAX_NUMBER
    gives = int

    def read(self, at: Cursor) -> Readings:
        yield read_number(at.words[0].text, self.label, self.low, self.high), 1


@dataclass(frozen=True)
class Length(Argument):
    """A length of game time, in seconds."""

    gives: ClassVar[Any] = int

    def read(self, at: Cursor) -> Readings:
        for size in range(min(len(at.words), 4), 1, -1):
            try:
                seconds = read_duration("".join(word.text for word in at.words[:size]))
            except Refused:
                continue
            yield seconds, size
        yield self._read_word(at.words[0].text), 1

    def _read_word(self, text: str) -> object:
        return read_duration(text)


@dataclass(frozen=True)
class Rounds:
    """A length that is counted in rounds rather than in seconds."""

    count: int


@dataclass(frozen=True)
class RoundsOrLength(Length):
    """A length of game time, where a bare number is so many rounds."""

    gives = Rounds | int

    def _read_word(self, text: str) -> object:
        if found := re.fullmatch(r"([+-]?[0-9]+)(r|rounds?)?", text.lower()):
            return Rounds(read_number(found[1], "ROUNDS", 1))
        return read_duration(text)


@dataclass(frozen=True)
class RestOfLine(Argument):
    """The rest of the line. A `source` names a list from outside the encounter to complete from."""

    hashes: bool = False
    source: str = ""
    gives = str
    has_default = True
    repeats = True

    def read(self, at: Cursor) -> Readings:
        text = read_text(at.line[at.words[0].start : at.words[-1].end])
        quoted = len(at.words) == 1 and not self.hashes and not at.words[0].bare
        yield at.words[0].text if quoted else text, len(at.words)

    def default(self, at: Cursor) -> object:
        return ""


@dataclass(frozen=True)
class Keyword(Argument):
    """A word that must stand here, such as vs."""

    gives = bool

    def read(self, at: Cursor) -> Readings:
        if at.words[0].bare != self.label:
            raise Refused(f"'{at.words[0].raw}' was not expected here.")
        yield True, 1

    def offers(self, at: Cursor, begun: str) -> Iterable[str]:
        return [self.label]
