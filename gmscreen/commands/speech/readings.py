"""Finding every way in which a spoken line fits the verbs' shapes, the likeliest first."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from typing import NamedTuple

from gmscreen.commands.arguments import AnyThing, Argument, Cursor, People, Settings, Who
from gmscreen.commands.arguments.people_lists import is_a_whole_name
from gmscreen.commands.speech.asides import STARTS_A_REASON
from gmscreen.commands.speech.filling import Filler, Leftovers, is_only_a_noun
from gmscreen.commands.speech.holes import SHARED_HOLES
from gmscreen.commands.speech.sayings import Hole, Part, Shape
from gmscreen.commands.speech.sentence import Mention, Sentence, is_signed
from gmscreen.commands.speech.words import is_only_its_start
from gmscreen.commands.tokens import Word, split
from gmscreen.commands.verb import Verb
from gmscreen.core.dice import MINUS
from gmscreen.core.english import CORRECTING, LITTLE_WORDS
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused

_ANYONE = Who()
_NEVER_IN_A_NAME = LITTLE_WORDS - {"of", "the", "in", "from", "one", "out", "up", "down", "a"}
# These take the rest of the line, straight after the part before them.
_TO_THE_END = ("REST", "NEWCOMERS")
# A shape that can be laid on a line in more ways than this is not tried in the rest.
_MOST_PLACINGS = 60


class Rank(NamedTuple):
    """How unlikely a reading is. Earlier fields count for more, and readings of equal rank are equally likely."""

    lacks_an_argument: bool
    has_unknown_words: bool
    words_left_out: int
    is_a_last_resort: bool
    # This and `words_in_names` are negative, since more is better.
    cues: int
    names_cut_short: int
    words_in_names: int
    unknown_words: int
    # 2 if the first of its people is left to the selection, and 1 if only a later one is left out.
    people_not_named: int


class Reading(NamedTuple):
    """One thing that a spoken line could mean."""

    rank: Rank
    verb: Verb
    # What is typed for each of the verb's arguments.
    texts: tuple[str, ...]
    left_out: tuple[str, ...]
    # The people that it is about, as the verb's other arguments need them.
    about: tuple[object, ...]

    @property
    def line(self) -> str:
        return " ".join(text for text in (self.verb.name, *self.texts) if text)

    @property
    def missing(self) -> int | None:
        """The position of the first argument that it needs and lacks."""
        arguments = self.verb.arguments
        return next(
            (index for index, text in enumerate(self.texts) if not text and not arguments[index].optional),
            None,
        )

    @property
    def is_plain(self) -> bool:
        """Whether it has a verb and all that it needs, with no word left out or unknown."""
        rank = self.rank
        return bool(rank.cues) and not (rank.lacks_an_argument or rank.has_unknown_words or self.left_out)

    @property
    def is_left_to_the_selection(self) -> bool:
        return self.rank.people_not_named == 2

    def adds_a_setting_to(self, other: "Reading") -> bool:
        """Whether it makes one more setting of the same words, as a skill of the "combat" in "combat shotgun"."""
        if self.verb is not other.verb:
            return False
        differing = [
            (argument, mine, theirs)
            for argument, mine, theirs in zip(self.verb.arguments, self.texts, other.texts, strict=True)
            if mine != theirs
        ]
        return bool(differing) and all(
            isinstance(argument, Settings) and len(split(mine)) > len(split(theirs))
            for argument, mine, theirs in differing
        )

    def differs_only_in_order(self, other: "Reading") -> bool:
        """Whether both say the same, but for the order of their settings."""
        return self.verb is other.verb and all(
            mine == theirs
            or (isinstance(argument, Settings) and sorted(mine.split()) == sorted(theirs.split()))
            for argument, mine, theirs in zip(self.verb.arguments, self.texts, other.texts, strict=True)
        )

    def with_text(self, index: int, text: str) -> "Reading":
        return self._replace(texts=(*self.texts[:index], text, *self.texts[index + 1 :]))


class _Placed(NamedTuple):
    """One part of a shape, or one of the verb's people, where it was found in the line."""

    start: int
    end: int
    hole: str = ""
    text: str = ""
    # The position of the argument that it is for, if it is for one.
    argument: int | None = None
    mention: Mention | None = None
    is_a_cue: bool = False
    is_free: bool = False


def readings_of(sentence: Sentence, verbs: Iterable[Verb], lenient: bool = False) -> list[Reading]:
    """What a line could mean. A `lenient` search also gives what it comes close to, which is only to be offered."""
    best: dict[str, Reading] = {}
    said = set(sentence.bare)
    for verb in verbs:
        fitter = _Fitter(sentence, verb, lenient)
        for shape in verb.shapes_with(said):
            if shape.standing == "offered" and not lenient:
                continue
            for reading in fitter.readings(shape):
                if reading.line not in best or reading.rank < best[reading.line].rank:
                    best[reading.line] = reading
    return sorted(best.values(), key=lambda reading: reading.rank)


class _Fitter:
    """A fitter lays one verb's shapes on a sentence."""

    def __init__(self, sentence: Sentence, verb: Verb, lenient: bool) -> None:
        self._sentence = sentence
        self._verb = verb
        self._lenient = lenient
        self._people = [index for index, one in enumerate(verb.arguments) if isinstance(one, Who)]

    @cached_property
    def _by_default(self) -> tuple[object, ...]:
        """Whom a word is read for before anyone has been placed: those who start the line, or else the selection."""
        subject = (
            self._sentence.mentions_at(0, self._who(self._people[0]))
            if self._people and self._sentence.words
            else []
        )
        if not subject or subject[0].is_cut_short:
            return self._about(())
        return self._about([_Placed(0, subject[0].end, argument=self._people[0], mention=subject[0])])

    def readings(self, shape: Shape) -> Iterator[Reading]:
        for _, parts in zip(range(_MOST_PLACINGS), self._placings(shape, 0, ()), strict=False):
            filled = {one.argument for one in parts}
            for placed in self._with_people([index for index in self._people if index not in filled], parts):
                yield from self._finished(shape, placed)

    def _placings(
        self, shape: Shape, start: int, placed: tuple[_Placed, ...]
    ) -> Iterator[tuple[_Placed, ...]]:
        """Each way to find the shape's remaining parts, in order, from a position on."""
        if len(placed) == len(shape.parts):
            yield placed
            return
        part = shape.parts[len(placed)]
        for position in range(start, len(self._sentence.words)):
            for found in self._part_at(shape, part, position, placed):
                yield from self._placings(shape, found.end, (*placed, found))
            if part.hole in _TO_THE_END and placed and self._sentence.bare[position] not in (",", ":"):
                return

    def _part_at(self, shape: Shape, part: Part, start: int, earlier: Sequence[_Placed]) -> Iterator[_Placed]:
        sentence = self._sentence
        if not part.hole:
            # Someone may be called Fell or Back.
            if sentence.bare[start] in part.forms and sentence.bare[start] not in sentence.full_names:
                yield _Placed(start, start + 1, is_a_cue=True)
            return
        index = self._argument_called(part.hole)
        if part.hole == "BY" or (index in self._people and part.hole not in SHARED_HOLES):
            argument = _ANYONE if index is None else self._who(index)
            for mention in self._mentions(
                argument, start, follows_a_cue=any(one.is_a_cue for one in earlier)
            ):
                if isinstance(mention.thing, People) or part.hole == "THING":
                    yield _Placed(start, mention.end, part.hole, mention.text, index, mention)
            return
        hole = self._hole(part.hole, index, is_implied=_names(shape.implied, part.hole))
        if len(sentence.words) == 1 and sentence.bare[0] in sentence.full_names and hole.fills != "WHO":
            # A name alone is that person, whatever else it could be.
            return
        target = None if _names(shape.implied, part.hole) else self._target(part.hole, hole)
        for text, word_count in self._heard(hole, part, start, earlier):
            if index is None or not self._is_chance(self._verb.arguments[index], start, text, word_count):
                yield _Placed(
                    start, start + word_count, part.hole, text, target, None, hole.is_a_cue, hole.is_free
                )

    def _heard(
        self, hole: Hole, part: Part, start: int, earlier: Sequence[_Placed]
    ) -> Iterable[tuple[str, int]]:
        sentence = self._sentence
        words = sentence.words[start:]
        if part.sign:
            raw = words[0].raw.translate(MINUS)
            if not raw.startswith(part.sign) or len(raw) == 1:
                return ()
            words = [Word(raw[1:], words[0].start), *words[1:]]
        elif is_signed(words[0]):
            return ()
        about = tuple(self._thing(one) for one in earlier if one.mention or one.argument in self._people)
        heard = sentence.heard(hole.read, words, about or self._by_default)
        if part.hole == "NEWCOMERS":
            return heard if self._could_be_newcomers(start) else ()
        if hole.is_free and not hole.is_any_text:
            return [(text, count) for text, count in heard if self._could_be_new(start, start + count)]
        return heard

    def _could_be_new(self, start: int, end: int) -> bool:
        """Whether these words could be a new name, and are not the language's own or someone's who is here."""
        sentence = self._sentence
        if (
            sentence.bare[start] in LITTLE_WORDS
            or sentence.bare[end - 1] in LITTLE_WORDS
            or sentence.names_someone(start)
        ):
            return False
        if (
            end - start > 1
            and sentence.words[start].raw.islower()
            and self._verb.is_said_with(sentence.bare[start])
        ):
            # "add player Dunn" adds Dunn.
            return False
        if any(word in _NEVER_IN_A_NAME for word in sentence.bare[start:end]):
            return False
        if any(sentence.names_someone(at) and sentence.words[at].raw.islower() for at in range(start, end)):
            return False
        if start and sentence.bare[start - 1] == "and" and sentence.could_matter(start):
            return False
        if any(word in CORRECTING for word in sentence.bare[start:end]):
            return False
        is_capitalised = start > 0 and all(word.raw.istitle() for word in sentence.words[start:end])
        return is_capitalised or not all(word in sentence.vocabulary for word in sentence.bare[start:end])

    def _could_be_newcomers(self, start: int) -> bool:
        """Whether names follow, and not what someone does: "foes gather round" adds nobody."""
        sentence = self._sentence
        word = sentence.words[start]
        if {"called", "named"} & set(sentence.bare[start : start + 3]):
            return False
        if not word.digits.islower() or word.digits[0].isdecimal() or word.bare in ("a", "an"):
            return True
        if word.bare in LITTLE_WORDS or word.bare in sentence.vocabulary or sentence.names_someone(start - 1):
            return False
        if sentence.bare[start - 1] in ("is", "are") and word.bare.endswith(("ed", "id", "ing")):
            # "the crew is paid" names nobody.
            return False
        if sentence.bare[max(0, start - 2)] == "the":
            # "the player screen" is not a player called screen.
            return False
        is_all_there_is = start == len(sentence.words) - 1
        return not (
            word.bare.endswith("s")
            and (is_all_there_is or sentence.bare[start + 1] in LITTLE_WORDS - {"and", "with"})
        )

    def _is_chance(self, argument: Argument, start: int, text: str, word_count: int) -> bool:
        word = self._sentence.bare[start]
        if is_only_a_noun(self._sentence, argument, self._sentence.words[start]):
            return True
        is_whole_word = (
            word in LITTLE_WORDS
            or word in self._verb.idle_words
            or is_a_whole_name(self._sentence.draft, word)
        )
        return is_whole_word and is_only_its_start(argument, word, text, word_count)

    def _argument_called(self, name: str) -> int | None:
        if name == "THING" and self._people:
            return self._people[0]
        return self._verb.argument_by_hole.get(name)

    def _hole(self, name: str, index: int | None, is_implied: bool) -> Hole:
        if name in self._verb.sayings.holes:
            return self._verb.sayings.holes[name]
        if index is not None:
            argument = self._verb.arguments[index]
            is_its_own = not argument.free and not isinstance(argument, AnyThing)
            if is_its_own and not (is_implied and name in SHARED_HOLES):
                return Hole(argument.spoken, fills=name)
        return SHARED_HOLES[name]

    def _target(self, name: str, hole: Hole) -> int | None:
        if name in _TO_THE_END:
            return next(index for index, one in enumerate(self._verb.arguments) if one.free)
        return self._argument_called(hole.fills) if hole.fills else None

    def _who(self, index: int) -> Who:
        argument = self._verb.arguments[index]
        assert isinstance(argument, Who)
        return argument

    def _mentions(self, argument: Who, start: int, follows_a_cue: bool) -> list[Mention]:
        mentions = self._sentence.mentions_at(start, argument)
        if (
            start == 0
            and mentions
            and self._sentence.bare[1:2] == [mentions[0].text.strip('"').rpartition(" ")[2]]
        ):
            # At the start of a line, the 2 of Waker 2 is never a die.
            mentions = [one for one in mentions if one.end > 1]
        if not (mentions and follows_a_cue and argument.many and len(self._people) == 1):
            return mentions
        if self._verb.quotes_anything:
            # The second name is the first word of the message.
            return mentions
        # After a verb that is done to someone, two names could be the doer and the one it is done to.
        return [
            *mentions,
            *self._sentence.lists_by_spaces_at(start, of_one_kind=bool(self._verb.sayings.done_to.strip())),
        ]

    def _with_people(
        self, wanted: Sequence[int], placed: tuple[_Placed, ...]
    ) -> Iterator[tuple[_Placed, ...]]:
        """Each way to find, in the words that are left, the people whom the shape does not place."""
        if not wanted:
            yield placed
            return
        index, *later = wanted
        yield from self._with_people(later, placed)
        first_cue = min((one.start for one in placed if one.is_a_cue), default=0)
        # People come in the order of the arguments, and one who stands before the verb is the first of them.
        starts = [one.end for one in placed if one.argument in self._people and one.argument < index]
        ends = [one.start for one in placed if one.argument in self._people and one.argument > index]
        if index != self._people[0]:
            starts.append(first_cue)
        for start in range(max(starts, default=0), min(ends, default=len(self._sentence.words))):
            if any(one.start <= start < one.end for one in placed):
                continue
            for mention in self._mentions(self._who(index), start, follows_a_cue=start > first_cue):
                if not any(one.start < mention.end and start < one.end for one in placed):
                    found = _Placed(start, mention.end, "", mention.text, index, mention)
                    yield from self._with_people(later, (*placed, found))

    def _about(self, placed: Sequence[_Placed]) -> tuple[object, ...]:
        """The verb's people in order, where one who is left out is the default."""
        draft = self._sentence.draft
        about: list[object] = []
        for index in self._people:
            found = next((one for one in placed if one.argument == index), None)
            if found:
                about.append(self._thing(found))
            elif self._who(index).optional:
                with suppress(Refused):
                    about.append(self._who(index).default(Cursor(draft, "", ())))
        return tuple(about)

    def _thing(self, placed: _Placed) -> object:
        if placed.mention:
            return placed.mention.thing
        state = self._sentence.draft.state
        name = placed.text.strip('"')
        return state.clock(name) or state.hazard(name)

    def _finished(self, shape: Shape, placed: Sequence[_Placed]) -> Iterator[Reading]:
        about = self._about(placed)
        if self._people and self._who(self._people[0]).optional and not about:
            return
        has_its_own_doer = any(one.hole == "BY" for one in placed)
        if not has_its_own_doer and not all(self._still_holds(one, about) for one in placed):
            return
        if self._is_about_a_bystander(placed) or self._is_only_story(placed) or self._names_a_clause(placed):
            return
        arguments = self._verb.arguments
        given = [(one.argument, one.text) for one in placed if one.argument is not None]
        taken = frozenset(
            index for index, _ in given if not arguments[index].repeats or arguments[index].free
        )
        filler = Filler(self._sentence, self._verb, about, self._lenient)
        implied = split(_with_holes(shape.implied, placed))
        for filled in filler.ways(self._runs(placed), taken, implied):
            if not self._lenient and _leaves_out_too_much(shape, placed, filled):
                continue
            texts = [*given, *filled.texts]
            by_argument = tuple(
                " ".join(text for at, text in texts if at == index) for index in range(len(arguments))
            )
            reading = Reading(
                self._rank(shape, placed, filled), self._verb, by_argument, filled.left_out, about
            )
            yield reading._replace(rank=reading.rank._replace(lacks_an_argument=reading.missing is not None))

    def _names_a_clause(self, placed: Sequence[_Placed]) -> bool:
        """Whether a new name is taken from a clause before the verb's, as in "the hold floods, new hazard"."""
        first_cue = min((one.start for one in placed if one.is_a_cue), default=0)
        return any(one.hole == "NAME" and "," in self._sentence.bare[one.end : first_cue] for one in placed)

    def _is_only_story(self, placed: Sequence[_Placed]) -> bool:
        if not self._verb.sayings.not_said_of:
            return False
        first = min(placed, key=lambda one: one.start)
        people = first.mention.thing if first.mention and first.argument is not None else None
        return isinstance(people, People) and any(
            self._sentence.draft[name].side in self._verb.sayings.not_said_of for name in people.names
        )

    def _is_about_a_bystander(self, placed: Sequence[_Placed]) -> bool:
        """Whether its first person is only company, or starts a new clause after words that would have to be theirs."""
        first = next((one for one in placed if one.mention and one.argument in self._people[:1]), None)
        if first is None or first.start == 0:
            return False
        before = self._sentence.bare[: first.start]
        if before[-1] == "with" and any(one.is_a_cue and one.start < first.start for one in placed):
            return True
        has_a_number = any(word.digits[:1].isdecimal() for word in self._sentence.words[: first.start])
        return before[-1] == "and" and has_a_number

    def _still_holds(self, placed: _Placed, about: tuple[object, ...]) -> bool:
        """A cue may have been read before the one whom it is about was found."""
        hole = self._verb.sayings.holes.get(placed.hole)
        if hole is None or not hole.is_a_cue or is_signed(self._sentence.words[placed.start]):
            return True
        return (placed.text, placed.end - placed.start) in hole.read(
            self._sentence.cursor(placed.start, about)
        )

    def _runs(self, placed: Sequence[_Placed]) -> list[Sequence[Word]]:
        """The stretches of the line that are still unread."""
        runs = []
        start = 0
        for one in sorted(placed, key=lambda one: one.start):
            runs.append(self._sentence.words[start : one.start])
            start = one.end
        return [run for run in (*runs, self._sentence.words[start:]) if run]

    def _rank(self, shape: Shape, placed: Sequence[_Placed], filled: Leftovers) -> Rank:
        mentions = [one.mention for one in placed if one.mention]
        unknown_words = sum(one.end - one.start for one in placed if one.is_free)
        named = {one.argument for one in placed}
        return Rank(
            lacks_an_argument=False,
            has_unknown_words=unknown_words > 0,
            words_left_out=len(filled.left_out),
            is_a_last_resort=shape.standing == "last resort",
            cues=-sum(one.is_a_cue for one in placed),
            names_cut_short=sum(mention.is_cut_short for mention in mentions),
            words_in_names=-sum(mention.end - mention.start for mention in mentions),
            unknown_words=unknown_words,
            people_not_named=self._people_not_named(named),
        )

    def _people_not_named(self, named: set[int | None]) -> int:
        if self._people and self._people[0] not in named and not self._who(self._people[0]).anyone:
            return 2
        return 0 if named.issuperset(self._people[1:]) else 1


def _leaves_out_too_much(shape: Shape, placed: Sequence[_Placed], filled: Leftovers) -> bool:
    """Story is left out only around a command that is plain to see. Beside new words, it could be more of them."""
    if not filled.left_out:
        return False
    has_new_words = any(one.is_free and one.argument is not None for one in placed)
    return shape.standing == "last resort" or (
        has_new_words and filled.left_out[0].lower() not in STARTS_A_REASON
    )


@cache
def _names(implied: str, hole: str) -> bool:
    return re.search(rf"\b{hole}\b", implied) is not None


def _with_holes(implied: str, placed: Sequence[_Placed]) -> str:
    texts = {one.hole: one.text for one in placed}

    def text_of(found: re.Match[str]) -> str:
        if found["hole"] not in texts:
            return found.group()
        text = texts[found["hole"]]
        return found["equals"] + (typed(text.removesuffix(".")) if found["equals"] else text)

    return re.sub(r"(?P<equals>=?)\b(?P<hole>[A-Z]+)\b", text_of, implied)
