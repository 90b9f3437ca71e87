"""What every argument of a verb has in common."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, ClassVar, dataclass_transform

from msgspec import Struct

from gmscreen.commands.tokens import Word, joined
from gmscreen.core.names import exact, fold, nearest
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft

# The ways in which the next words can be read, best first. Each is a value and the number of words that it took.
Readings = Iterator[tuple[object, int]]

# A name of more words than this needs quotes.
MOST_WORDS_IN_A_NAME = 7
# How alike a word and a name must be, from 0 to 1, for the word to be taken as a slip of the fingers.
_SLIP_LIKENESS = 0.7
# The same, for a word that could as well be something new.
_CLOSE_SLIP_LIKENESS = 0.8


class NearMiss(Refused):
    """This refuses a word that was probably meant for this argument, however else it might be read."""


def is_a_slip(word: str, names: Iterable[str], closely: bool = False) -> bool:
    """Whether a word looks like one of the names, mistyped."""
    return bool(nearest(word, names, _CLOSE_SLIP_LIKENESS if closely else _SLIP_LIKENESS))


@dataclass(frozen=True)
class People:
    """These are the combatants that one argument of a line stands for."""

    names: tuple[str, ...]
    # They were named as a list or a group, even if that comes to one of them.
    group: bool = False
    # False if the argument was left out, and they are its default.
    named: bool = True
    # The word that named them, if it could also be read as an option.
    doubt: str = ""
    # Those among them whom the line names only as part of a group.
    swept_in: tuple[str, ...] = ()
    # How they would be typed, with any group as its word.
    written: str = field(default="", compare=False)
    # Those whom the line leaves out of a group by name.
    left_out: tuple[str, ...] = field(default=(), compare=False)

    @property
    def is_everyone(self) -> bool:
        """Whether they are the PCs, by a word that takes their allies along."""
        return self.written.replace(",", " ").partition(" ")[0] == "everyone"


@dataclass(frozen=True, eq=False, repr=False)
class Cursor:
    """A cursor is how far the reading of a line has come."""

    draft: Draft
    line: str
    # The words that are still to be read.
    words: Sequence[Word]
    # The value of each argument that has been read.
    values: tuple[object, ...] = ()

    @property
    def who(self) -> tuple[str, ...]:
        """Those whom the line is about, who are the first that it names."""
        for value in self.values:
            if isinstance(value, People):
                return value.names
        return ()

    def skipping(self, word_count: int) -> "Cursor":
        return Cursor(self.draft, self.line, self.words[word_count:], self.values)

    def after_reading(self, value: object, word_count: int) -> "Cursor":
        """The cursor once an argument has read this value from so many words."""
        return Cursor(self.draft, self.line, self.words[word_count:], (*self.values, value))

    def phrases(self, names: Iterable[str]) -> Iterator[tuple[str, int]]:
        """The names of several words that the next words spell in full, longest first, each with its word count."""
        if len(self.words) < 2:
            return
        start = fold(self.words[0].text)
        spaced_names = [
            name for name in names if " " in name and fold(name).startswith((start, f"the{start}"))
        ]
        longest = min(len(self.words), MOST_WORDS_IN_A_NAME) if spaced_names else 0
        for word_count in range(longest, 1, -1):
            said = joined(self.words[:word_count])
            name = exact(said, spaced_names) or exact(f"the {said}", spaced_names)
            if name:
                yield name, word_count


# A struct, since a dataclass is slow to define, and starting defines dozens of these.
@dataclass_transform(frozen_default=True)
class Argument(Struct, frozen=True, eq=False):
    """An argument is one part of a verb's line. Each kind knows how to read itself, and what to offer for Tab."""

    label: str
    optional: bool = False
    # The type of the value that `read` gives.
    gives: ClassVar[Any]
    # Whether `default` gives a value of that type too, rather than None.
    has_default: ClassVar[bool] = False
    # Whether it takes any number of words.
    repeats: ClassVar[bool] = False
    # Whether it takes any words at all, so that a spoken line must show where they stand.
    free: ClassVar[bool] = False

    @property
    def holes(self) -> tuple[str, ...]:
        """The names by which a sentence shape may call for it."""
        return tuple(self.label.split()[0].split("|"))

    @property
    def value_type(self) -> Any:
        """The type of the parameter that takes this argument, in a verb's function."""
        if self.optional and not self.has_default:
            return self.gives | None
        return self.gives

    def read(self, cursor: Cursor) -> Readings:
        """Gives each way of reading the next words, of which there is at least one. It may end by refusing."""
        raise NotImplementedError

    def spoken(self, cursor: Cursor) -> Iterator[tuple[str, int]]:
        """Each way to read the next words of a spoken line, as it would be typed and with its word count."""
        with suppress(Refused):
            for value, word_count in self.read(cursor):
                yield self.written(value, cursor.words[:word_count]), word_count

    def written(self, value: object, words: Sequence[Word]) -> str:
        """What was read from these words, as it would be typed after the verb."""
        return " ".join(word.raw for word in words)

    def awaits_more(self, cursor: Cursor) -> bool:
        """Whether these words, which end the line, are only the start of it."""
        return False

    def default(self, cursor: Cursor) -> object:
        """The value of an optional argument that is left out."""
        return None

    def offers_for_a_strange_word(self, word: str) -> Iterable[str]:
        """What to offer here, in a line that lacks this argument and has a word that nothing knows."""
        return ()

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        """The words that could stand here. The caller narrows them down to those that fit the `begun` one."""
        return ()
