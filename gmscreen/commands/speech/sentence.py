"""A spoken line, cut into words, with the people that it names."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from gmscreen.commands.arguments import AnyThing, Cursor, People, Thing, Who
from gmscreen.commands.arguments.people_lists import is_a_whole_name, means_only_the_crew
from gmscreen.commands.arguments.where import place_at
from gmscreen.commands.speech.words import FILLER
from gmscreen.commands.tokens import Word, split, with_marks_apart
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.english import LITTLE_WORDS, SHORTEST_START, forms_of, in_every_form, singulars
from gmscreen.core.events import Event
from gmscreen.core.kinds_of_word import is_a_place, is_a_thing_to_carry
from gmscreen.core.names import fold, is_one_slip_from, matches
from gmscreen.core.refusal import Refused
from gmscreen.play import places
from gmscreen.play.clocks import CLOCK_FIELDS
from gmscreen.play.game import Draft
from gmscreen.play.hazards import hazard_fields, kinds
from gmscreen.play.numbering import series_of
from gmscreen.play.roster import GROUPS
from gmscreen.play.sheets import sheet_fields

# The word that stands for the mark at the end of a question, so that only a shape that has it can take one.
QUESTION = "question"

Reader = Callable[[Cursor], Iterator[tuple[str, int]]]

_BODIES_OF_PEOPLE = (
    "company",
    "corporation",
    "combine",
    "guild",
    "union",
    "cult",
    "clan",
    "navy",
    "syndicate",
)
_TITLES = ("dr", "mr", "ms", "mrs")
_BEFORE_NT = {"ca": "can", "wo": "will"}
# These do not mean what their words do: "the rest" is no rest.
_PHRASES_AS_ONE_WORD = {
    **dict.fromkeys(("the rest of", "rest of the"), "all"),
    **dict.fromkeys(("the rest", "the others", "everyone else", "everybody else"), "others"),
    **{f"who {verb} {what}": "all" for verb in ("sees", "saw", "hears") for what in ("it", "this", "that")},
    "to hit": "roll",
    **dict.fromkeys(("any more", "any longer"), "anymore"),
    **dict.fromkeys(("from now on", "this time", "for now", "right now", "after all"), "now"),
}
_WORDS_IN_A_PHRASE = (3, 2)
_SAID_OF_A_CREW = in_every_form("make roll check test save take gain lose heal rest sleep tell whisper share")
_ANYONE = Who()
_ANYTHING = AnyThing()
# Most shorter words are a letter away from some verb.
_SHORTEST_SLIP = 5


class Mention(NamedTuple):
    """Words of a line that name people, a clock or a hazard."""

    thing: Thing
    # As it would be typed.
    text: str
    start: int
    end: int
    # It is only the start of a name.
    is_cut_short: bool = False


class Sentence:
    """A sentence is one line, while the verbs' shapes are tried on it.

    `vocabulary` is every word that they hold, and `actions` are those that mean a verb by themselves.
    """

    def __init__(self, draft: Draft, line: str, vocabulary: frozenset[str], actions: frozenset[str]) -> None:
        self.draft = draft
        self.line = line
        self.vocabulary = vocabulary
        self._actions = actions
        self.words = _spoken_words(draft, line)
        self.bare = [word.bare for word in self.words]
        self.full_names = {name.lower() for name in draft.state.names}
        self._cursors: dict[object, Cursor] = {}
        self._heard: dict[object, list[tuple[str, int]]] = {}
        self._mentions: dict[tuple[int, bool], list[Mention]] = {}

    def of(self, line: str) -> "Sentence":
        """Another line, at the same table."""
        return Sentence(self.draft, line, self.vocabulary, self._actions)

    def cursor(self, start: int, about: tuple[object, ...] = ()) -> Cursor:
        return Cursor(self.draft, self.line, self.words[start:], about)

    def heard(self, read: Reader, words: Sequence[Word], about: tuple[object, ...]) -> list[tuple[str, int]]:
        """What an argument or a hole makes of some words. Many shapes ask the same."""
        where = (tuple(words), tuple(thing if isinstance(thing, People) else id(thing) for thing in about))
        if where not in self._cursors:
            self._cursors[where] = Cursor(self.draft, self.line, words, about)
        key = (read, self._cursors[where])
        if key not in self._heard:
            self._heard[key] = list(read(self._cursors[where]))
        return self._heard[key]

    def mentions_at(self, start: int, argument: Who) -> list[Mention]:
        """What the words from here could name, of what this argument takes."""
        any_thing = isinstance(argument, AnyThing)
        if (start, any_thing) not in self._mentions:
            found = list(self._read(start, _ANYTHING if any_thing else _ANYONE))
            self._mentions[start, any_thing] = [
                one for one in found if not self._stops_amid_a_name(one, found)
            ]
        mentions = self._mentions[start, any_thing]
        if argument.many:
            return mentions
        return [one for one in mentions if isinstance(one.thing, People) and len(one.thing.names) == 1]

    def lists_by_spaces_at(self, start: int, of_one_kind: bool) -> Iterator[Mention]:
        """Names in a row with nothing between them, as one list."""
        names: tuple[str, ...] = ()
        texts = []
        end = start
        while (
            end < len(self.words) and (found := self.mentions_at(end, _ANYONE)) and not found[0].is_cut_short
        ):
            assert isinstance(found[0].thing, People)
            names += found[0].thing.names
            texts.append(found[0].text)
            end = found[0].end
            if of_one_kind and len(set(map(series_of, names))) > 1:
                return
            if len(texts) > 1:
                yield Mention(People(names, group=True), ",".join(texts), start, end)

    def has_a_number_after(self, word: Word) -> bool:
        return any(earlier is word and later.digits.isdecimal() for earlier, later in pairwise(self.words))

    def is_beside_a_number(self, word: Word) -> bool:
        return any(
            word in pair and any(one.digits.lstrip("+").isdecimal() or one.bare == "an" for one in pair)
            for pair in pairwise(self.words)
        )

    def follows_a_modifier(self, word: Word) -> bool:
        return any(
            later is word and re.fullmatch("[+-][0-9]+", earlier.raw)
            for earlier, later in pairwise(self.words)
        )

    def word_before(self, word: Word) -> str:
        return next((earlier.bare for earlier, later in pairwise(self.words) if later is word), "")

    @cached_property
    def attack_verbs(self) -> frozenset[str]:
        """Each form of the pack's verbs for an attack with a weapon."""
        return frozenset(form for verb in self.draft.game.pack.weapon_verbs for form in forms_of(verb))

    def people_in_full_at(self, position: int) -> Mention | None:
        """Those whom the words from here name, by more than the start of a name."""
        return next((one for one in self.mentions_at(position, _ANYONE) if not one.is_cut_short), None)

    def could_narrow_a_group(self, people: People, word: str) -> bool:
        """ "Everyone in the car" is not everyone, though there may be several cars."""
        return bool(people.swept_in and matches(word, places.names_of(self.draft.state)))

    def names_someone(self, position: int) -> bool:
        return any(not one.is_cut_short for one in self.mentions_at(position, _ANYTHING))

    @cached_property
    def known_words(self) -> frozenset[str]:
        """The words, folded, of the fields, skills, weapons and conditions in this game and on these sheets."""
        game = self.draft.game
        fields = [*sheet_fields(game).values(), *CLOCK_FIELDS.values()]
        fields += [field for kind in kinds(game) for field in hazard_fields(game, kind).values()]
        names = [
            name for field in fields for name in (*field.names, *field.choices, *field.members, *field.spoken)
        ]
        names += [
            *game.checks,
            *game.roll_words,
            *game.pack.conditions,
            *kinds(game),
            "advantage",
            "disadvantage",
        ]
        # The "force" of "blunt force" says nothing alone, where a word of a name on a sheet does.
        synonyms = game.synonyms(self.draft.state.combatants)
        names += [said for said in synonyms if " " not in said or said[0].isupper()]
        names += {key.partition(".")[2] for who in self.draft.state.combatants for key in who.sheet}
        return frozenset(fold(word) for name in set(names) for word in (name, *name.split())) - LITTLE_WORDS

    @cached_property
    def after_its_subject(self) -> int:
        """The position after the people whom the line starts with, or 0 if it starts with none."""
        return next((mention.end for mention in self.mentions_at(0, _ANYONE)), 0)

    @property
    def subject(self) -> str:
        """The people whom the line starts with, as they would be typed."""
        mentions = self.mentions_at(0, _ANYONE)
        return mentions[0].text if mentions else ""

    @property
    def subjects_skills(self) -> list[str]:
        return [skill for name in self.names_between(0, 1) for skill in self.draft[name].family("skill")]

    def people_called(self, text: str) -> Mention | None:
        """Those whom all of these words name."""
        words = self.of(text)
        mention = words.people_in_full_at(0)
        return mention if mention and mention.end == len(words.words) else None

    def names_called(self, text: str) -> tuple[str, ...]:
        """As `people_called`, by name. There are none if the words name anything else."""
        mention = self.people_called(text) if text else None
        return mention.thing.names if mention and isinstance(mention.thing, People) else ()

    @property
    def last_events(self) -> Sequence[Event]:
        """What the command before this line did."""
        return next(iter(self.draft.past()), ())

    @property
    def first_due(self) -> DueRoll | None:
        return next(iter(self.draft.state.due), None)

    @property
    def quotes_more_than_names(self) -> bool:
        return any(text not in self.draft.state.names for text in self.line.split('"')[1::2])

    def one_called(self, text: str | None) -> str:
        """The name of the one person whom all of these words name, or ""."""
        names = self.names_called(text or "")
        return names[0] if len(names) == 1 else ""

    def names_between(self, start: int, end: int) -> list[str]:
        """Everyone whose mention starts at one of these positions, once each."""
        mentions = [self.people_in_full_at(position) for position in range(start, min(end, len(self.words)))]
        names = [
            name for one in mentions if one and isinstance(one.thing, People) for name in one.thing.names
        ]
        return list(dict.fromkeys(names))

    @cached_property
    def long_names(self) -> list[str]:
        """Each mention of one person that takes several words, as it was said."""
        said = []
        position = 0
        while position < len(self.words):
            mention = self.people_in_full_at(position)
            if mention and isinstance(mention.thing, People) and len(mention.thing.names) == 1:
                said.append(self.line[self.words[position].start : self.words[mention.end - 1].end])
            position = mention.end if mention else position + 1
        return [words for words in said if " " in words]

    def could_matter(self, position: int) -> bool:
        """Whether a word could be meant for the rules: a number, a name, a field or a verb, or one of them mistyped."""
        word = self.words[position]
        if word.bare in LITTLE_WORDS or word.raw == "'s":
            return False
        if (
            position
            and self.bare[position - 1] in ("a", "an")
            and word.bare in ("hour", "day", "week", "month")
        ):
            return True
        if (
            not word.digits.replace("-", "").isalpha()
            or self.names_someone(position)
            or self.is_a_name_in_doubt(position)
        ):
            return True
        if word.bare in self._names_in_the_notes:
            return True
        attacks = self.attack_verbs
        if (
            word.bare in self._actions
            or word.bare in attacks
            or any(fold(one) in self.known_words for one in (word.bare, *singulars(word.bare)))
        ):
            return True
        is_long = len(word.bare) >= _SHORTEST_SLIP and word.bare not in self.vocabulary
        return is_long and any(
            is_one_slip_from(word.bare, one) for one in (*self._actions, *attacks) if one[:1] == word.bare[:1]
        )

    @cached_property
    def _names_in_the_notes(self) -> frozenset[str]:
        """The words of each creature's name, for those who are not yet at the table."""
        return frozenset(word for kind in self.draft.state.kinds for word in kind.name.lower().split())

    def is_a_name_in_doubt(self, position: int) -> bool:
        """Whether a word could be several names, is one mistyped, or is a group that may be empty."""
        word = self.words[position].text
        if word.lower() in GROUPS:
            return True
        if word.lower() in LITTLE_WORDS or len(word) < SHORTEST_START:
            return False
        series = set(map(series_of, self.draft.state.names))
        stem = word.rstrip("0123456789")
        return bool(matches(stem, series)) or any(is_one_slip_from(stem, name) for name in series)

    def _read(self, start: int, argument: Who) -> Iterator[Mention]:
        if start >= len(self.words):
            # A part of a line may be all comment, as "#2" is.
            return
        word = self.words[start]
        if is_signed(word) or not (word.quoted or any(map(str.isalnum, word.raw))):
            return
        with suppress(Refused):
            for thing, word_count in argument.read(self.cursor(start)):
                assert isinstance(thing, Thing)
                if self._is_only_a_place(thing, start) or self._only_says_what_kind(
                    thing, start + word_count - 1
                ):
                    continue
                is_cut_short = (
                    word_count == 1
                    and not self._is_in_full(word, thing)
                    and not self._is_a_pet_name(start, thing)
                )
                if not is_cut_short or self._may_start_a_name(start):
                    text = argument.written(thing, self.words[start : start + word_count])
                    yield Mention(thing, text, start, start + word_count, is_cut_short)

    def _stops_amid_a_name(self, mention: Mention, others: Sequence[Mention]) -> bool:
        """The Harrow of Old Harrow is no skill of Old's, though the Fear of Doc Fear may be Doc's save."""
        goes_on = any(other.end > mention.end and other.thing == mention.thing for other in others)
        word = self.bare[mention.end] if goes_on else ""
        return word.isalpha() and word not in self.vocabulary and fold(word) not in self.known_words

    def _is_only_a_place(self, thing: Thing, start: int) -> bool:
        """A place stands for the crew in it when it rolls or takes something, and not when it "is on fire"."""
        if not (isinstance(thing, People) and thing.written.startswith("pcs in ")):
            return False
        return place_at(self.draft, self.words[start:]) is not None and _SAID_OF_A_CREW.isdisjoint(self.bare)

    def _only_says_what_kind(self, thing: Thing, position: int) -> bool:
        """ "The company" is no Company Bruiser, where "the valet" may be a Valet Unit."""
        if not isinstance(thing, People) or self.bare[position - 1 : position] != ["the"]:
            return False
        kind = series_of(thing.names[0])
        word = self.bare[position]
        is_a_body_or_a_place = word in _BODIES_OF_PEOPLE or is_a_place(word)
        return is_a_body_or_a_place and word in kind.lower().split()[:-1]

    def _is_in_full(self, word: Word, thing: Thing) -> bool:
        if not isinstance(thing, People):
            return word.text.lower() in thing.name.lower().split() or word.text.lower() == thing.name.lower()
        return (
            word.quoted or thing.group or word.raw[-1].isdecimal() or is_a_whole_name(self.draft, word.text)
        )

    def _is_a_pet_name(self, position: int, thing: Thing) -> bool:
        """Teo, for a PC called Teodor. After an article it is some other word."""
        word = self.bare[position]
        is_a_pc = isinstance(thing, People) and self.draft[thing.names[0]].side == "pc"
        follows_an_article = position > 0 and self.bare[position - 1] in ("a", "an", "the", "his", "her")
        is_a_known_word = is_a_thing_to_carry(word) or is_a_place(word) or fold(word) in self.known_words
        return (
            is_a_pc
            and len(word) >= SHORTEST_START
            and self._may_start_a_name(position)
            and not (follows_an_article or is_a_known_word)
        )

    def _may_start_a_name(self, position: int) -> bool:
        """A whole word beats the start of a name."""
        word = self.bare[position]
        if word in LITTLE_WORDS or word in FILLER or word in self.vocabulary or word in _TITLES:
            return False
        return position == 0 or len(word) >= SHORTEST_START


def is_signed(word: Word) -> bool:
    """Whether it is a word with a sign before it, such as -prone. Only a shape that has the sign can take it."""
    return word.raw[:1] in "+-−" and word.raw[1:2].isalpha() and not re.match("d[0-9%]", word.raw[1:])


def _spoken_words(draft: Draft, line: str) -> list[Word]:
    typed = _with_phrases_as_one_word(split(line))
    is_a_question = bool(typed) and len(typed[-1].raw) > 1 and typed[-1].raw.endswith("?")
    words = []
    for word in typed:
        raw = word.raw if word.setting or word.raw == "?" else word.raw.rstrip("!?")
        if raw and raw[-1] not in ",;:" and is_a_whole_name(draft, raw):
            words.append(Word(raw, word.start))
        elif negative := re.fullmatch(r"(?i)(\w+)n['’]t,?", raw):
            words += [
                Word(_BEFORE_NT.get(negative[1].lower(), negative[1]), word.start),
                Word("not", word.start),
            ]
        elif raw:
            words += with_marks_apart([Word(raw, word.start)])
    if words[1:] and words[0].bare in ("they", "we", "you") and means_only_the_crew(words[1:]):
        words = words[1:]
    if means_only_the_crew(words):
        words[0] = Word("everyone", words[0].start)
    if is_a_question:
        words.append(Word(QUESTION, len(line)))
    return words


def _with_phrases_as_one_word(words: Sequence[Word]) -> list[Word]:
    kept = []
    while words:
        phrases = [
            " ".join(word.raw for word in words[:count]).lower().rstrip(",.") for count in _WORDS_IN_A_PHRASE
        ]
        known = next((phrase for phrase in phrases if phrase in _PHRASES_AS_ONE_WORD), "")
        kept.append(Word(_PHRASES_AS_ONE_WORD[known], words[0].start) if known else words[0])
        words = words[len(known.split()) or 1 :]
    return kept
