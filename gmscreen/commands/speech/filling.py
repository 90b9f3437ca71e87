"""Reading the words that a shape leaves over as the verb's other arguments, in whatever order they come."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gmscreen.commands.arguments import (
    Argument,
    Choice,
    Details,
    DiceThrown,
    Length,
    Number,
    People,
    Settings,
    Who,
)
from gmscreen.commands.arguments.people_lists import is_a_whole_name
from gmscreen.commands.speech.asides import StoryFinder
from gmscreen.commands.speech.counts import is_a_count_or_a_label
from gmscreen.commands.speech.sentence import Sentence, is_signed
from gmscreen.commands.speech.words import FILLER, NEVER_LEFT_OUT, is_only_its_start
from gmscreen.commands.tokens import Word
from gmscreen.commands.verb import Verb
from gmscreen.core.english import LITTLE_WORDS, forms_of, is_a_unit_of_time

# Before a number, these say what something comes to, or when, and not how much it changes by.
_NO_PEOPLE = ("clock", "clocks", "hazard", "hazards")
_BEFORE_A_LEVEL = ("to", "at", "in")
# A stat that the line supplies goes with the first argument, which is as good a place as any.
_SUPPLIED = 0


class Leftovers(NamedTuple):
    """One way to read the words that were left over."""

    # Each as the argument's position, and what is typed for it.
    texts: tuple[tuple[int, str], ...] = ()
    left_out: tuple[str, ...] = ()


class Filler:
    """A filler shares out runs of words among the arguments that are still open.

    When it is `lenient`, it may leave out any word, to find what a line that cannot be run comes closest to.
    """

    def __init__(self, sentence: Sentence, verb: Verb, about: tuple[object, ...], lenient: bool) -> None:
        self._sentence = sentence
        self._verb = verb
        self._about = about
        self._lenient = lenient
        self._has_all_its_values = False
        # A roll's line may supply a stat that a sheet lacks.
        self._takes_stats = any(isinstance(one, DiceThrown) for one in verb.arguments)
        self._story = StoryFinder(sentence, verb, about)
        self._names_people = any(isinstance(value, People) and value.named for value in about)

    def ways(
        self, runs: Sequence[Sequence[Word]], taken: frozenset[int], implied: Sequence[Word]
    ) -> list[Leftovers]:
        """The ways that leave out the fewest words. Nothing of what is `implied` may be left out."""
        ways = {taken: [Leftovers()]}
        ways = self._through(implied, ways, may_leave_out=False)
        self._has_all_its_values = bool(implied) and self._verb.sayings.arrows_say_all
        for run in runs:
            ways = self._through(run, ways, may_leave_out=True)
        return _fewest_left_out([way for alike in ways.values() for way in alike])

    def _through(
        self, run: Sequence[Word], so_far: dict[frozenset[int], list[Leftovers]], may_leave_out: bool
    ) -> dict[frozenset[int], list[Leftovers]]:
        # For each position in the run, the ways to reach it, by the arguments that they have used up.
        reached: list[dict[frozenset[int], list[Leftovers]]] = [so_far, *({} for _ in run)]
        for position in range(len(run)):
            if not reached[position]:
                continue
            steps = list(self._steps(run[position:], may_leave_out))
            for taken, ways in reached[position].items():
                for index, step, word_count in steps:
                    # An open quote can make a word seem to run past the end.
                    if index in taken or position + word_count > len(run):
                        continue
                    uses_up = index >= 0 and not self._verb.arguments[index].repeats
                    further = reached[position + word_count].setdefault(
                        taken | {index} if uses_up else taken, []
                    )
                    further += [
                        Leftovers(way.texts + step.texts, way.left_out + step.left_out) for way in ways
                    ]
                    further[:] = _fewest_left_out(further)
        return reached[-1]

    def _steps(self, words: Sequence[Word], may_leave_out: bool) -> Iterator[tuple[int, Leftovers, int]]:
        """Each thing that the next words could be: the position of an argument or -1, what they give, and their count."""
        if is_signed(words[0]):
            return
        if words[0].setting and self._takes_stats:
            yield -1, Leftovers(((_SUPPLIED, words[0].raw),)), 1
        is_idle = self._says_nothing(words)
        is_an_option = False
        for index, text, word_count in self._arguments_at(words, is_idle):
            is_an_option = is_an_option or isinstance(self._verb.arguments[index], Details)
            yield index, Leftovers(((index, text),)), word_count
        if is_idle and not is_an_option:
            yield -1, Leftovers(), 1
        if not may_leave_out or (self._verb.acts_on != "draft" and not self._lenient):
            return
        for aside in (self._story.aside(words), self._story.narration(words)):
            if aside:
                yield -1, Leftovers(left_out=aside), len(aside)
        if self._lenient and not is_idle and self._may_be_dropped(words[0]):
            yield -1, Leftovers(left_out=(words[0].raw,)), 1

    def _arguments_at(self, words: Sequence[Word], is_idle: bool) -> Iterator[tuple[int, str, int]]:
        """Each argument that the next words could be: its position, its text and the word count."""
        if self._has_all_its_values:
            return
        word = words[0].bare
        is_a_whole_word = (
            is_idle
            or word in LITTLE_WORDS
            or word in self._sentence.vocabulary
            or is_a_whole_name(self._sentence.draft, word)
        )
        for index, argument in enumerate(self._verb.arguments):
            if (
                isinstance(argument, Who)
                or argument.free
                or is_only_a_noun(self._sentence, argument, words[0])
            ):
                continue
            for text, word_count in self._sentence.heard(argument.spoken, words, self._about):
                if is_only_its_start(argument, word, text, word_count) and is_a_whole_word:
                    continue
                if not (
                    words[0].digits.isdecimal()
                    and self._counts_something_else(argument, words[0], word_count)
                ):
                    yield index, text, word_count

    def _counts_something_else(self, argument: Argument, word: Word, word_count: int) -> bool:
        sentence = self._sentence
        if isinstance(argument, DiceThrown) and is_a_count_or_a_label(sentence, word):
            return True
        if (
            isinstance(argument, DiceThrown)
            and self._verb.name == "attack"
            and sentence.word_before(word) == "for"
        ):
            # "pinches Vance for 8" is damage.
            return True
        if word not in sentence.words[:-1]:
            return False
        after = sentence.words.index(word) + 1
        if isinstance(argument, DiceThrown):
            # "shoots 2 sentries"
            return any(
                one.end == after + 1 and one.text.islower() for one in sentence.mentions_at(after, Who())
            )
        # In "Edda 9, wounded", the number is a roll.
        follows_the_subject = after - 1 == sentence.after_its_subject
        stands_alone = word_count == 1 and sentence.bare[after] in (",", "and", "with")
        return follows_the_subject and stands_alone and isinstance(argument, Number | Length)

    def _may_be_dropped(self, word: Word) -> bool:
        """No offer leaves out a number, a negation or a name."""
        if word.bare in NEVER_LEFT_OUT or not word.digits[:1].isalpha() or word not in self._sentence.words:
            return False
        position = self._sentence.words.index(word)
        if (
            position
            and self._sentence.words[position - 1].digits.isdecimal()
            and is_a_unit_of_time(word.bare)
        ):
            return False
        return not self._sentence.names_someone(position) and not self._sentence.is_a_name_in_doubt(position)

    def _says_nothing(self, words: Sequence[Word]) -> bool:
        word = words[0].bare
        if len(words) == 1 and word in self._verb.sayings.never_before_a_name.split():
            return False
        if word in _BEFORE_A_LEVEL and self._sentence.has_a_number_after(words[0]):
            return word in self._verb.sayings.idle_forms
        if self._starts_something_else(words[0]):
            return False
        if word == "extra":
            # "2 extra" is 2, where "for extra damage" is a rule of its own.
            return self._sentence.is_beside_a_number(words[0])
        # In "the raiders all attack", or "Vance trips, and he takes 5".
        is_a_quantifier = word in ("all", "both", "he", "she", "they") and self._names_people
        if self._sentence.word_before(words[0]) in forms_of("use"):
            # In "uses both flares", it counts them.
            is_a_quantifier = False
        if word == "they" and words[0].start == 0:
            # In "they attack Vance", they are not whoever is selected.
            is_a_quantifier = False
        if word == "will" and words[0] is self._sentence.words[-1]:
            # At the end of a line it is a document.
            return False
        return word in FILLER or word in self._verb.idle_words or is_a_quantifier

    def _starts_something_else(self, word: Word) -> bool:
        """Whether a word that often says nothing does say something, by what stands beside it."""
        sentence = self._sentence
        if word not in sentence.words:
            return False
        position = sentence.words.index(word)
        before = sentence.words[position - 1].digits.lower() if position else ""
        after = sentence.words[position + 1].digits.lower() if sentence.words[position + 1 :] else ""
        takes_bare_dice = self._verb.takes_bare_dice
        takes_settings = any(isinstance(one, Settings) for one in self._verb.arguments)
        return (
            # "each take 1d5" is a roll for each
            (word.bare == "each" and self._verb.name == "hit" and bool(re.search("[0-9]d", sentence.line)))
            or
            # "9, and it dies", which is not about a die
            word.bare in ("dies", "died")
            or
            # "advantage for aiming" is no condition called Aiming
            (
                word.bare == "for"
                and before.endswith("advantage")
                and self._verb.name == "tag"
                and after.endswith("ing")
            )
            or
            # "hold on"
            (word.bare == "on" and not after)
            # "spends all his luck"
            or (word.bare == "all" and after in ("his", "her", "their", "its"))
            # "remove all clocks", where "all" alone would be every combatant
            or (word.bare in _NO_PEOPLE and not {"all", "every", "everything"}.isdisjoint(sentence.bare))
            # "takes 5 and a wound"
            or (word.bare in ("a", "an") and before == "and" and not takes_settings and not takes_bare_dice)
            # "shoots, and he takes 12"
            or (word.bare in forms_of("take") and after.isdecimal() and takes_bare_dice)
            # "takes 2 hits"
            or (word.bare == f"{self._verb.name}s" and before.isdecimal() and self._takes_stats)
        )


def is_only_a_noun(sentence: Sentence, argument: Argument, word: Word) -> bool:
    """Whether a word ends the line after "the". To check the body is no Body save."""
    is_needed = isinstance(argument, Choice) and not argument.optional
    return is_needed and word is sentence.words[-1] and sentence.bare[-2:-1] == ["the"]


def _fewest_left_out(ways: Sequence[Leftovers]) -> list[Leftovers]:
    fewest = min((len(way.left_out) for way in ways), default=0)
    # More than a few ways are as unclear as a few.
    return list(dict.fromkeys(way for way in ways if len(way.left_out) == fewest))[:8]
