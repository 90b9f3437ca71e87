"""Lines about the GM's pages: reading one out, handing one out, or looking into one."""

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.names import typed
from gmscreen.play import places


def _with_a_place_looked_into(sentence: Sentence) -> str:
    found = patterns.fullmatch(r"(?i)what(?:['’]s| is) in (?:the )?([a-z' -]+)\??", sentence.line)
    place = places.known_place(sentence.draft.state, found[1]) if found else None
    return f"look {typed(place)}" if place else sentence.line


def _with_a_place_read_to_those_in_it(sentence: Sentence) -> str:
    """With the crew split, a room is not described to those who are elsewhere."""
    found = patterns.fullmatch(
        r"(?i)read (?:out (?:the )?(.+)|(?:the )?(.+) (?:out|aloud|out loud))", sentence.line
    )
    # These two are for the players only where the crew is.
    if_there = patterns.fullmatch(
        r"(?i)read (?!the )([a-z -]+)|share (?:the )?([a-z -]+) with them", sentence.line
    )
    said = found or if_there
    state = sentence.draft.state
    place = places.known_place(state, said[1] or said[2]) if said else None
    if not place or not (found or places.has_crew(state, place)):
        return sentence.line
    listeners = f" with pcs in {typed(place)}" if places.witness_in(state, place) else ""
    return f"share {typed(place)}{listeners}"


def _with_a_handout_shared(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)hand out (?P<page>.+)|read (?:out )?the description(?: out| aloud)?", sentence.line
    )
    return (
        f"share {found['page'] or ''}"
        if found and sentence.draft.state.pages and not patterns.search("[0-9]", found[0])
        else sentence.line
    )


REWORDINGS = (
    _with_a_place_looked_into,
    _with_a_place_read_to_those_in_it,
    _with_a_handout_shared,
)
