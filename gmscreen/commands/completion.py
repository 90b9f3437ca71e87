"""What Tab offers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from gmscreen.commands.arguments import Cursor, RestOfLine
from gmscreen.commands.language import Language
from gmscreen.commands.parsing import Matcher
from gmscreen.commands.tokens import split
from gmscreen.core.names import fold, matches
from gmscreen.core.refusal import Refused
from gmscreen.play.draft import Draft


@dataclass(frozen=True)
class Completion:
    """Each option replaces the line from `start` on."""

    start: int = 0
    options: tuple[str, ...] = ()


def complete(
    language: Language, draft: Draft, line: str, outside: Callable[[str, str], Iterable[str]]
) -> Completion:
    """`outside` gives the entries of a named list, such as files, that start with some text."""
    spelled = language.spelled_out(draft, line)
    shift = len(line) - len(spelled)
    words = split(spelled)
    begun = words.pop().raw if words and words[-1].end == len(spelled) else ""
    if not words:
        return Completion(
            len(line) - len(begun), tuple(v for v in language.verbs if v.startswith(begun.lower()))
        )
    try:
        verb = language.verb(words[0].text)
    except Refused:
        return Completion()
    if verb.arguments and isinstance(text := verb.arguments[0], RestOfLine):
        rest = spelled[words[0].end :].lstrip()
        return Completion(
            len(line) - len(rest), tuple(outside(text.source, rest.strip('"'))) if text.source else ()
        )
    start = len(spelled) - len(begun)
    search = Matcher(verb)
    before, _ = language.words_for(verb, spelled[:start])
    for _ in search.readings(verb.arguments, Cursor(draft, spelled, before)):
        pass
    offered = list(
        dict.fromkeys(offer for argument, at in search.ends for offer in argument.offers(at, begun))
    )
    key = begun.replace('"', "")
    options = [offer for offer in offered if not key or fold(offer).startswith(fold(key))] or matches(
        key, offered
    )
    return Completion(start + shift, tuple(options))
