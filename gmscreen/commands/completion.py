"""What Tab offers."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gmscreen.commands.arguments import Cursor, RestOfLine, Who
from gmscreen.commands.language import Language
from gmscreen.commands.parsing import Matcher
from gmscreen.commands.speech.readings import Reading
from gmscreen.commands.tokens import split
from gmscreen.core.names import fold, matches, typed
from gmscreen.play.game import Draft

# Given the name of a list from outside the encounter, such as "file", and some text, it gives the entries that start so.
OutsideLists = Callable[[str, str], Iterable[str]]

_LONGEST_SPOKEN_LINE = 200


class Completion(NamedTuple):
    """A completion holds the ways in which the end of a line can be finished."""

    # Each option replaces the line from this position on.
    start: int = 0
    options: tuple[str, ...] = ()


def complete(language: Language, draft: Draft, line: str, outside: OutsideLists) -> Completion:
    """What could stand at the end of a line that is being typed."""
    words = split(line)
    begun = ""
    if words and words[-1].end == len(line):
        begun = words.pop().raw
    if not words:
        return _replacing(line, begun, _first_words(language, draft, begun))

    finished = line.removesuffix(begun)
    offers: list[str] = []
    if verb := language.first_verb(draft, line):
        first_argument = verb.arguments[0] if verb.arguments else None
        if isinstance(first_argument, RestOfLine):
            text = line[words[0].end :].lstrip()
            entries = outside(first_argument.source, text.strip('"')) if first_argument.source else ()
            return _replacing(line, text, entries)
        finished_words, _ = language.words_for(verb, finished)
        offers = _fitting(Matcher(verb).offers(Cursor(draft, line, finished_words), begun), begun)
    if not offers and len(line) <= _LONGEST_SPOKEN_LINE:
        offers = _fitting(_next_spoken_words(language, draft, finished, begun), begun)
    return _replacing(line, begun, offers)


def _first_words(language: Language, draft: Draft, begun: str) -> list[str]:
    """The verbs that start so or, failing those, the names and then the other words for verbs."""
    synonyms = [word for verb in language.verbs.values() for word in verb.sayings.synonyms]
    for words in (language.verbs, map(typed, draft.state.names), synonyms):
        if found := [word for word in words if fold(word).startswith(fold(begun)) or not begun]:
            return list(dict.fromkeys(found))
    return []


def _next_spoken_words(language: Language, draft: Draft, finished: str, begun: str) -> list[str]:
    sentence = language.sentence(draft, finished)
    subjects = sentence.mentions_at(0, Who()) if sentence.words else []
    if subjects and subjects[0].end == len(sentence.words):
        return [*draft.game.checks, *_what_someone_does(language)]
    readings = language.readings(draft, finished)
    likeliest = [one for one in readings if one.rank.cues == min(other.rank.cues for other in readings)]
    return list(dict.fromkeys(offer for one in likeliest for offer in _still_open(draft, one, begun)))


def _what_someone_does(language: Language) -> list[str]:
    """The words that may follow a name, as the verbs' examples have them."""
    examples = [line.split() for verb in language.verbs.values() for line in verb.sayings.examples]
    return list(
        dict.fromkeys(
            words[1] for words in examples if words[0].istitle() and words[1:] and words[1].isalpha()
        )
    )


def _still_open(draft: Draft, reading: Reading, begun: str) -> Iterable[str]:
    cursor = Cursor(draft, "", (), reading.about)
    for index, argument in enumerate(reading.verb.arguments):
        is_open = argument.repeats or not reading.texts[index]
        was_left_out = isinstance(argument, Who) and argument.optional and any(reading.texts[1:])
        if reading.missing in (None, index) and is_open and not was_left_out:
            yield from argument.offers(cursor, begun)


def _replacing(line: str, ending: str, options: Iterable[str]) -> Completion:
    return Completion(start=len(line) - len(ending), options=tuple(options))


def _fitting(offers: list[str], begun: str) -> list[str]:
    """The offers that start as the word does or, failing that, those that it could mean."""
    text = begun.replace('"', "")
    if not text:
        return offers
    starting_alike = [offer for offer in offers if fold(offer).startswith(fold(text))]
    return starting_alike or matches(text, offers)
