"""Matching a line's words to a verb's arguments, trying each way that optional ones can fall."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from types import GenericAlias
from typing import Any, NamedTuple

from gmscreen.commands.arguments import (
    Argument,
    Choice,
    Cursor,
    Details,
    NearMiss,
    People,
    Readings,
    Who,
)
from gmscreen.commands.tokens import Word
from gmscreen.commands.verb import Verb
from gmscreen.core.names import exact, matches
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing

# A near miss of fewer letters than this could be the start of too many things to be passed to another argument.
_SHORTEST_TO_PASS_ON = 3


class Incomplete(Refused):
    """Nothing is wrong with the line so far, but it stops short."""


class Clause(Argument):
    """A clause is several arguments that come together or not at all. Its value is a tuple of theirs."""

    optional: bool = True
    arguments: tuple[Argument, ...] = ()

    @property
    def value_type(self) -> Any:
        types = tuple(argument.value_type for argument in self.arguments)
        return GenericAlias(tuple, types) | None

    def spoken(self, cursor: Cursor) -> Iterator[tuple[str, int]]:
        return _spoken_in_order(self.arguments, cursor, (), 0, cursor.words[-1].end >= len(cursor.line))


def _spoken_in_order(
    arguments: Sequence[Argument],
    cursor: Cursor,
    texts: tuple[str, ...],
    words_read: int,
    ends_the_line: bool,
) -> Iterator[tuple[str, int]]:
    """Each way to read a clause from a spoken line. One that ends early is given too, so that the rest is asked for."""
    if not arguments or (not cursor.words and len(texts) > 1 and ends_the_line):
        yield " ".join(texts), words_read
        return
    argument, *later = arguments
    if argument.optional:
        yield from _spoken_in_order(later, cursor, texts, words_read, ends_the_line)
    if not cursor.words:
        return
    if texts and cursor.words[0].bare in ("'s", "with"):
        yield from _spoken_in_order(arguments, cursor.skipping(1), texts, words_read + 1, ends_the_line)
        return
    if isinstance(argument, Who):
        with suppress(Refused):
            said = {count: text for text, count in argument.spoken(cursor)}
            for people, count in argument.read(cursor):
                if not (text := said.get(count)):
                    continue
                yield from _spoken_in_order(
                    later,
                    cursor.after_reading(people, count),
                    (*texts, text),
                    words_read + count,
                    ends_the_line,
                )
        return
    for text, count in argument.spoken(cursor):
        still_open = arguments if argument.repeats else later
        yield from _spoken_in_order(
            still_open, cursor.skipping(count), (*texts, text), words_read + count, ends_the_line
        )


class _ClauseEnd(Argument):
    """This stands after a clause's arguments, and gathers their values into one."""

    label: str = ""
    value_count: int = 0

    def gathered(self, cursor: Cursor) -> Cursor:
        earlier_values = cursor.values[: -self.value_count]
        clause_values = cursor.values[-self.value_count :]
        return replace(cursor, values=(*earlier_values, clause_values))


class _Rank(IntEnum):
    """A rank says how much a refusal tells the GM, from the least to the most."""

    # Every argument has been read, and words remain.
    WORDS_LEFT_OVER = auto()
    # An optional argument refused the line's last word, which was more likely meant for a later one.
    OPTIONAL_REFUSED_LAST_WORD = auto()
    # An argument was left out, and nothing can stand in for it.
    NO_DEFAULT = auto()
    # An argument refused its word, or the line ended before it.
    REFUSED = auto()
    # An argument refused a word that was probably meant for it.
    NEAR_MISS = auto()


class _Failure(NamedTuple):
    """A failure is one way of reading the line that came to nothing."""

    refusal: Refused
    rank: _Rank
    words_left: int

    def merit(self) -> tuple[int, _Rank]:
        """The failure that got furthest along the line is the one to report, and rank settles a tie."""
        words_left = self.words_left
        if self.rank is _Rank.NEAR_MISS:
            # Its word was as good as read.
            words_left -= 1
        return -words_left, self.rank


@dataclass
class Matcher:
    """A matcher searches the ways in which one line can be read as one verb's arguments."""

    verb: Verb
    # The arguments that could take another word at the line's end, each with the cursor that it had.
    _open_ends: list[tuple[Argument, Cursor]] = field(default_factory=list)
    _failures: list[_Failure] = field(default_factory=list)

    def values(self, cursor: Cursor) -> tuple[object, ...]:
        """Each argument's value in the first reading that takes every word. With none, the best refusal is raised."""
        readings = self._readings(self.verb.arguments, cursor)
        values = next(readings, None)
        if values is None:
            raise self._best_refusal(cursor)
        doubted = _doubted(values)
        if doubted and any(not _doubted(other) for other in readings):
            raise Refused(
                f"'{doubted.doubt}' could be {doubted.names[0]} or an option. Type more of the name, or say who acts."
            )
        return values

    def offers(self, cursor: Cursor, begun: str) -> list[str]:
        """The words that could come next, in any reading of the words so far."""
        # The open ends are noted as the readings are tried.
        for _ in self._readings(self.verb.arguments, cursor):
            pass
        offers: list[str] = []
        for argument, its_cursor in self._open_ends:
            offers += argument.offers(its_cursor, begun)
        return list(dict.fromkeys(offers))

    def asking_for(self, argument: Argument, cursor: Cursor) -> Incomplete:
        """The question to ask when a line lacks an argument."""
        choices = list(argument.names(cursor)) if isinstance(argument, Choice) else []
        if isinstance(argument, Choice) and choices:
            return Incomplete(f"Which {argument.what}: {listing(dict.fromkeys(choices))}?")
        return Incomplete(f"{argument.label} is missing. {self._usage}")

    def _readings(self, arguments: Sequence[Argument], cursor: Cursor) -> Iterator[tuple[object, ...]]:
        """The values of each reading in which these arguments take all the words that are left."""
        if not arguments:
            if cursor.words:
                refusal = Refused(f"'{cursor.words[0].raw}' was not expected. {self._usage}")
                self._note_failure(cursor, refusal, _Rank.WORDS_LEFT_OVER)
            else:
                yield cursor.values
            return
        argument, *later = arguments
        if isinstance(argument, Clause):
            end = _ClauseEnd(value_count=len(argument.arguments))
            yield from self._readings([*argument.arguments, end, *later], cursor)
            yield from self._readings(later, cursor.after_reading(None, word_count=0))
        elif isinstance(argument, _ClauseEnd):
            yield from self._readings(later, argument.gathered(cursor))
        else:
            for next_cursor in self._cursors_after(argument, later, cursor):
                yield from self._readings(later, next_cursor)

    def _cursors_after(
        self, argument: Argument, later: Sequence[Argument], cursor: Cursor
    ) -> Iterator[Cursor]:
        """Where each way of reading one argument leaves the line."""
        if not cursor.words or argument.awaits_more(cursor):
            self._open_ends.append((argument, cursor))
        for value, word_count in self._ways_to_read(argument, cursor):
            if word_count and isinstance(value, People) and _is_also_an_option(later, cursor):
                value = replace(value, doubt=cursor.words[0].raw)
            if word_count and word_count == len(cursor.words) and argument.repeats:
                self._open_ends.append((argument, cursor))
            yield cursor.after_reading(value, word_count)

    def _ways_to_read(self, argument: Argument, cursor: Cursor) -> Readings:
        """The argument's own readings, and then its default if it may be left out."""
        try:
            if cursor.words:
                yield from argument.read(cursor)
            elif not argument.optional:
                raise self.asking_for(argument, cursor)
        except NearMiss as refusal:
            self._note_failure(cursor, refusal, _Rank.NEAR_MISS)
            if _is_too_short_to_pass_on(cursor.words[0]):
                return
        except Refused as refusal:
            if argument.optional and len(cursor.words) == 1:
                self._note_failure(cursor, refusal, _Rank.OPTIONAL_REFUSED_LAST_WORD)
            else:
                self._note_failure(cursor, refusal, _Rank.REFUSED)
        if argument.optional:
            try:
                yield argument.default(cursor), 0
            except Refused as refusal:
                self._note_failure(cursor, refusal, _Rank.NO_DEFAULT)

    def _note_failure(self, cursor: Cursor, refusal: Refused, rank: _Rank) -> None:
        self._failures.append(_Failure(refusal, rank, words_left=len(cursor.words)))

    def _best_refusal(self, start: Cursor) -> Refused:
        refusal = max(self._failures, key=_Failure.merit).refusal
        if isinstance(refusal, Incomplete) or not _takes_one_list_of_people(self.verb):
            return refusal
        names = [
            word.raw.strip(",") for word in start.words[:2] if matches(word.text, start.draft.state.names)
        ]
        if len(names) == 2 and not start.words[0].raw.endswith(","):
            return Refused(f"{refusal} For several, put commas between them: {','.join(names)}")
        return refusal

    @property
    def _usage(self) -> str:
        return f"Type {self.verb.usage}, like: {self.verb.example}"


def _is_too_short_to_pass_on(word: Word) -> bool:
    return len(word.text) < _SHORTEST_TO_PASS_ON and not word.text.isdecimal()


def _takes_one_list_of_people(verb: Verb) -> bool:
    """Whether a verb's line starts with any number of combatants, and names none after them."""
    if not verb.arguments:
        return False
    first, *later = verb.arguments
    if any(isinstance(argument, Who) for argument in later):
        return False
    return isinstance(first, Who) and first.many


def _doubted(values: Sequence[object]) -> People | None:
    for value in values:
        if isinstance(value, People) and value.doubt:
            return value
    return None


def _is_also_an_option(later: Sequence[Argument], cursor: Cursor) -> bool:
    """Whether the word that starts a name is also a whole option, as adv is of Advik."""
    word = cursor.words[0]
    names = cursor.draft.state.names
    if word.quoted or exact(word.text, names):
        return False
    # If the word is an option, the line is about the selected combatant.
    selected = People(tuple(name for name in names if name == cursor.draft.selected))
    with_who_left_out = replace(cursor, values=(selected,))
    details = [argument for argument in later if isinstance(argument, Details)]
    return any(exact(word.text, argument.offers(with_who_left_out, "")) for argument in details)
