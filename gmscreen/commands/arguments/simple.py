"""The simple kinds of argument: a choice, a new name, a number, text and a keyword."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from gmscreen.commands.arguments.base import (
    MOST_WORDS_IN_A_NAME,
    Argument,
    Cursor,
    NearMiss,
    People,
    Readings,
    is_a_slip,
)
from gmscreen.commands.tokens import Word, joined
from gmscreen.core.dice import MAX_NUMBER, Dice, parse_dice
from gmscreen.core.english import LITTLE_WORDS
from gmscreen.core.names import as_name, exact, matches, pick, typed
from gmscreen.core.refusal import Refused
from gmscreen.play.fields import read_number, read_text
from gmscreen.play.game import Draft
from gmscreen.play.throwing import roll_for_effect

# Gives the names that an argument knows, which may depend on the state and on the line so far.
Names = Callable[[Cursor], Iterable[str]]

_ENDS_A_NAME = ("until", "with", "for", "and", "every")
_MAY_END_A_NAME = ("up", "down", "out", "off", "over")


class Choice(Argument):
    """This reads one of the known names, or a unique start of one."""

    names: Names = lambda cursor: ()
    # The kind of thing that they name, for a refusal.
    what: str = "word"
    # Other words for some of them.
    synonyms: Mapping[str, str] = {}
    gives = str

    def read(self, cursor: Cursor) -> Readings:
        names = list(self.names(cursor))
        yield from cursor.phrases(names)
        yield from first_words_of(cursor, names)
        meant = self.synonyms.get(cursor.words[0].bare, "")
        yield meant if meant in names else pick(cursor.words[0].text, names, self.what), 1

    def written(self, value: object, words: Sequence[Word]) -> str:
        return typed(str(value))

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        return [typed(name) for name in self.names(cursor)]


def first_words_of(cursor: Cursor, names: list[str]) -> Iterator[tuple[str, int]]:
    """The only name that holds the next words, as Rival Crew Arrives does "rival crew" and Handout: Dive Log "dive log"."""
    for word_count in (3, 2):
        words = cursor.words[:word_count]
        if len(words) < word_count or words[0].bare in LITTLE_WORDS:
            continue
        said = joined(words).lower()
        starting = [name for name in names if name.lower().startswith(f"{said} ")]
        fitting = starting or [name for name in names if f" {said} " in f"{name.lower()} "]
        if len(fitting) == 1:
            yield fitting[0], word_count


class NewName(Argument):
    """This reads a name of the GM's choosing."""

    # These are offered, but any other name will do.
    known: Names = lambda cursor: ()
    # It may have spaces without quotes, because what must follow shows where it ends.
    spaces: bool = False
    # It may not be one of these.
    taken: Names = lambda cursor: ()
    # A later word that looks like one of these mistyped is not taken into the name.
    may_follow: Names = lambda cursor: ()
    # Nor is one of these, typed just so.
    ends_at: Names = lambda cursor: ()
    gives = str
    free = True

    def read(self, cursor: Cursor) -> Readings:
        word = cursor.words[0]
        if word.setting or word.bare.isdecimal():
            raise Refused(f"{self.label} comes before '{word.raw}'.")
        if self._is_who_was_left_out(cursor, word):
            raise Refused(f"{self.label} is missing after '{word.raw}'.")
        yield from cursor.phrases(self.known(cursor))
        for word_count in self._word_counts(cursor):
            text = joined(cursor.words[:word_count])
            # A mark that closes a spoken name is no part of it.
            name = as_name(text if word.quoted or text.startswith(":") else text.rstrip(",:"))
            if taken := exact(name, self.taken(cursor)):
                raise NearMiss(f"{taken} is here already. Pick another name, or change it with set.")
            yield name, word_count

    def _word_counts(self, cursor: Cursor) -> Iterator[int]:
        yield 1
        # With WHO left out, a first word that is not known could be a name mistyped.
        if not self.spaces or cursor.words[0].quoted or _who_was_left_out(cursor):
            return
        for index, word in enumerate(cursor.words[1:MOST_WORDS_IN_A_NAME], 1):
            if cursor.words[index - 1].raw.endswith(",") or not word.text[:1].isalpha() or word.setting:
                return
            if word.bare in _ENDS_A_NAME or is_a_slip(word.text, self.may_follow(cursor), closely=True):
                return
            after = joined(cursor.words[index + 1 : index + 2]).lower().rstrip(",")
            starts_a_roll = word.bare in cursor.draft.game.checks and after in ("save", "check", "test")
            if starts_a_roll or word.raw in self.ends_at(cursor):
                return
            if word.bare not in LITTLE_WORDS or word.bare in _MAY_END_A_NAME:
                yield index + 1

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        return [typed(name) for name in self.known(cursor)]

    def _is_who_was_left_out(self, cursor: Cursor, word: Word) -> bool:
        """Whether the word belongs to an earlier WHO: "tag vance" does not tag the selected one as Vance."""
        if not _who_was_left_out(cursor) or not matches(word.text, cursor.draft.state.names):
            return False
        return not exact(word.text, self.known(cursor))


def _who_was_left_out(cursor: Cursor) -> bool:
    return any(isinstance(value, People) and not value.named for value in cursor.values)


class ToRoll(NamedTuple):
    """Dice that stand where a number goes. They are rolled when the command runs, and kept within its bounds."""

    dice: Dice
    title: str
    low: int
    high: int
    # What the total is multiplied by, as minutes are to make seconds.
    unit: int = 1

    def rolled(self, draft: Draft) -> int:
        total = roll_for_effect(draft, "", self.title, str(self.dice))
        return max(self.low, min(self.high, total * self.unit))


def number_or_dice(text: str, what: str, low: int, high: int, title: str = "How many") -> int | ToRoll:
    if re.fullmatch(r"[+-]?[0-9]*d[0-9%]*([+x*-][0-9]+)?", text.lower()) and len(text) > 1:
        return ToRoll(parse_dice(text), title, low, high)
    return read_number(text, what, low, high)


class Number(Argument):
    """This reads a whole number from `low` to `high`, or dice to roll for one."""

    low: int = 0
    high: int = MAX_NUMBER
    # False for a verb that is not play, and so has no dice.
    dice: bool = True
    gives = int

    def read(self, cursor: Cursor) -> Readings:
        text = cursor.words[0].digits
        if self.dice:
            yield number_or_dice(text, self.label, self.low, self.high), 1
        else:
            yield read_number(text, self.label, self.low, self.high), 1

    def written(self, value: object, words: Sequence[Word]) -> str:
        return words[0].digits


class RestOfLine(Argument):
    """This reads the rest of the line as text."""

    # The text is taken just as it is typed: a # starts no comment, and quotes around it stay.
    hashes: bool = False
    # The name of a list from outside the encounter to complete from, such as "file".
    source: str = ""
    gives = str
    has_default = True
    repeats = True
    free = True

    def read(self, cursor: Cursor) -> Readings:
        words = cursor.words
        text = read_text(cursor.line[words[0].start : words[-1].end])
        if len(words) == 1 and words[0].quoted and not self.hashes:
            text = words[0].text
        yield text, len(words)

    def default(self, cursor: Cursor) -> object:
        return ""


class Keyword(Argument):
    """This reads a word that must stand here, such as vs. The word is its label."""

    synonyms: tuple[str, ...] = ()
    gives = bool

    def read(self, cursor: Cursor) -> Readings:
        word = cursor.words[0]
        if word.bare not in (self.label, *self.synonyms):
            raise Refused(f"'{word.raw}' was not expected here.")
        yield True, 1

    def written(self, value: object, words: Sequence[Word]) -> str:
        return self.label

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        return [self.label]
