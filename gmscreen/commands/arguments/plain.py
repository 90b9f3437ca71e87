"""What a verb's argument is, and the plain kinds: how each is read, and what it offers for completion."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, ClassVar

from gmscreen.commands.tokens import Word
from gmscreen.core.dice import MAX_NUMBER
from gmscreen.core.duration import read_duration
from gmscreen.core.names import as_name, exact, matches, nearest, pick, typed, unknown
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.play.draft import Draft
from gmscreen.play.fields import read_number, read_text
from gmscreen.play.roster import GROUPS, group, series_of

# A value and the number of words that it took.
Readings = Iterator[tuple[object, int]]
Names = Callable[["Cursor"], Iterable[str]]

_THE_CREW = ("crew", "party", "everyone")


class NearMiss(Refused):
    """A refusal of a word that was probably meant for this argument, however else it might be read."""


@dataclass(frozen=True)
class People:
    """`doubt` is the word that named them, if it could be read another way."""

    names: tuple[str, ...]
    group: bool = False
    named: bool = True
    doubt: str = ""


@dataclass(frozen=True)
class Cursor:
    """A place in a line: the words still to read, and the values read so far."""

    draft: Draft
    line: str
    words: Sequence[Word]
    values: tuple[object, ...] = ()

    @property
    def who(self) -> tuple[str, ...]:
        """Those whom the line is about."""
        return next((value.names for value in self.values if isinstance(value, People)), ())

    def phrases(self, names: Iterable[str]) -> Iterator[tuple[str, int]]:
        """Names of several words that the next words spell out in full, longest first."""
        spaced = [name for name in names if " " in name]
        for size in range(min(len(self.words), 6) if spaced else 0, 1, -1):
            if found := exact(" ".join(word.text for word in self.words[:size]), spaced):
                yield found, size


@dataclass(frozen=True)
class Argument:
    """One part of a verb's line. Each kind of argument knows how to read itself, and what to offer for Tab."""

    label: str
    optional: bool = False
    # The type of the value that `read` gives.
    gives: ClassVar[Any]
    # Whether `default` gives a value of that type too, rather than None.
    has_default: ClassVar[bool] = False
    # Whether it takes any number of words.
    repeats: ClassVar[bool] = False

    @property
    def value_type(self) -> Any:
        """The type of the parameter that takes this argument, in a verb's function."""
        return self.gives | None if self.optional and not self.has_default else self.gives

    def read(self, at: Cursor) -> Readings:
        raise NotImplementedError

    def default(self, at: Cursor) -> object:
        return None

    def offers(self, at: Cursor, begun: str) -> Iterable[str]:
        return ()


@dataclass(frozen=True)
class Who(Argument):
    """A name, a list or a group. Left out, it is the selected combatant, or nobody if `anyone`."""

    label: str = "WHO"
    optional: bool = True
    many: bool = True
    anyone: bool = False
    gives: ClassVar[Any] = People
    has_default = True

    def read(self, at: Cursor) -> Readings:
        for name, size in at.phrases(at.draft.state.names):
            yield People((name,)), size
        size = 1
        while size < len(at.words) and at.words[size - 1].raw.endswith(","):
            size += 1
        parts = [part for word in at.words[:size] for part in word.parts] or [at.words[0].raw]
        names = tuple(dict.fromkeys(name for part in parts for name in self._named(at.draft, part)))
        several = len(parts) > 1 or not matches(parts[0], at.draft.state.names) or parts[0].lower() in GROUPS
        if len(names) > 1 and not self.many:
            raise NearMiss(f"This takes one name, not {listing(names, 'and')}.")
        yield People(names, several and self.many), size

    def default(self, at: Cursor) -> object:
        if self.anyone:
            return People((), named=False)
        if not at.draft.state.find(at.draft.selected):
            names = at.draft.state.names
            raise Refused(
                f"Say who: {listing(names)}." if names else "Nobody is here yet. Add someone with pc NAME."
            )
        return People((at.draft.selected,), named=False)

    def offers(self, at: Cursor, begun: str) -> Iterable[str]:
        before, comma, _ = begun.rpartition(",")
        names = [*map(typed, at.draft.state.names), *(GROUPS if self.many else ())]
        return [before + comma + name for name in names]

    def _named(self, draft: Draft, word: str) -> list[str]:
        if word.lower() in GROUPS:
            if not (names := group(draft, word.lower())):
                raise NearMiss(f"There is nobody in '{word}'.")
            return names
        found = matches(word, draft.state.names)
        if len(found) > 1:
            raise NearMiss(f"'{word}' could be {listing(found)}. Type more of it.")
        if not found and word.lower() in _THE_CREW:
            return self._named(draft, "pcs")
        if not found and (kind := matches(word.lower().removesuffix("s"), map(series_of, draft.state.names))):
            found = [name for name in group(draft, "all") if [series_of(name)] == kind]
        if not found:
            refusal = unknown(word, draft.state.names, "combatant")
            raise NearMiss(str(refusal)) if nearest(word, draft.state.names, 0.7) else refusal
        return found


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
