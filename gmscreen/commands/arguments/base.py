"""What every argument of a verb has in common."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from gmscreen.commands.tokens import Word
from gmscreen.core.names import exact
from gmscreen.core.refusal import Refused
from gmscreen.play.draft import Draft

# A value and the number of words that it took.
Readings = Iterator[tuple[object, int]]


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
