"""What Tab offers."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gmscreen.commands.arguments import Cursor, RestOfLine
from gmscreen.commands.language import Language
from gmscreen.commands.parsing import Matcher
from gmscreen.commands.tokens import split
from gmscreen.core.names import fold, matches
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft

# Given the name of a list from outside the encounter, such as "file", and some text, it gives the entries that start so.
OutsideLists = Callable[[str, str], Iterable[str]]


class Completion(NamedTuple):
    """A completion holds the ways in which the end of a line can be finished."""

    # Each option replaces the line from this position on.
    start: int = 0
    options: tuple[str, ...] = ()


def complete(language: Language, draft: Draft, line: str, outside: OutsideLists) -> Completion:
    """What could stand at the end of a line that is being typed."""
    verb_first = language.spelled_out(draft, line)
    words = split(verb_first)
    begun = ""
    if words and words[-1].end == len(verb_first):
        begun = words.pop().raw
    if not words:
        return _replacing(line, begun, [name for name in language.verbs if name.startswith(begun.lower())])

    try:
        verb = language.verb(words[0].text)
    except Refused:
        return Completion()
    first_argument = verb.arguments[0] if verb.arguments else None
    if isinstance(first_argument, RestOfLine):
        text = verb_first[words[0].end :].lstrip()
        entries = outside(first_argument.source, text.strip('"')) if first_argument.source else ()
        return _replacing(line, text, entries)

    finished_words, _ = language.words_for(verb, verb_first.removesuffix(begun))
    offers = Matcher(verb).offers(Cursor(draft, verb_first, finished_words), begun)
    return _replacing(line, begun, _fitting(offers, begun))


def _replacing(line: str, ending: str, options: Iterable[str]) -> Completion:
    return Completion(start=len(line) - len(ending), options=tuple(options))


def _fitting(offers: list[str], begun: str) -> list[str]:
    """The offers that start as the word does or, failing that, those that it could mean."""
    text = begun.replace('"', "")
    if not text:
        return offers
    starting_alike = [offer for offer in offers if fold(offer).startswith(fold(text))]
    return starting_alike or matches(text, offers)
