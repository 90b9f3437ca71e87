"""Adding those whom the GM's notes describe, each on the side that the notes give them."""

import re

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.paraphrases.arrivals import kind_called, npc_called
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import in_digits
from gmscreen.core.names import typed
from gmscreen.play import places

_ADDING = re.compile(
    r"(?i)(?P<verb>add|bring in|put) (?P<who>.+?)(?: (?:to|in|at|on) (?:the )?(?P<place>[^,]+?))?(?P<hidden>,? hidden)?"
)


def with_those_from_the_notes_added(sentence: Sentence) -> str:
    """As in "add Pruitt and 3 lifers to the galley", or "put Sable in the vault, hidden"."""
    state = sentence.draft.state
    found = _ADDING.fullmatch(sentence.line) if state.kinds else None
    if not found:
        return sentence.line
    parts = re.split(r"(?i),? and |, ", found["who"])
    if found["verb"].lower() == "put":
        is_for_the_grammar = bool(sentence.of(found["who"]).subject)
    else:
        is_an_npc = (found["place"] or " " in found["who"]) and npc_called(sentence, found["who"])
        is_one_alone = found["place"] and found["who"].lower().startswith("the ")
        is_for_the_grammar = len(parts) < 2 and not (is_an_npc or is_one_alone)
    if is_for_the_grammar:
        # The grammar moves one who is in play, and adds one of a kind.
        return sentence.line
    place = places.known_place(state, found["place"]) if found["place"] else ""
    if place is None:
        return sentence.line
    if found["hidden"] and not place:
        # They lurk together, though to add the first moves the selection.
        place = places.scene(sentence.draft)
    settings = [f"at={typed(place)}" if place else "", "hidden" if found["hidden"] else ""]
    sides = {kind.name: kind.side for kind in state.kinds}
    lines = []
    for part in parts:
        first, _, rest = part.partition(" ")
        count = in_digits(first) if in_digits(first).isdecimal() else ""
        name = kind_called(sentence, rest if count or first.lower() in ("the", "a", "an") else part)
        name = name or kind_called(sentence, part)
        if name is None or name not in sides:
            return sentence.line
        is_an_entrance = found["verb"].lower() == "bring in" and sides[name] == "npc" and not any(settings)
        words = [sides[name], count, typed(name), *settings, "open" if is_an_entrance else ""]
        lines.append(" ".join(word for word in words if word))
    return "; ".join(lines)


def with_each_from_the_notes_placed(sentence: Sentence) -> str:
    """In "Ilse and Crane are in the hall", either may still be in the notes."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>.+ and .+?) are (?:waiting )?(?P<where>t?here|(?:in|at|on) (?:the )?(?P<place>[^,]+?))(?: too| as well)?",
        sentence.line,
    )
    people = re.split(r"(?i),? and |, ", found["who"]) if found else []
    to_come = [one for one in people if not sentence.people_called(one)]
    if not (found and to_come and all(npc_called(sentence, one) for one in to_come)):
        return sentence.line
    state = sentence.draft.state
    place = places.known_place(state, found["place"]) if found["place"] else ""
    if place is None:
        return sentence.line
    where = f"at={typed(place)}" if place else ""
    sight = "open" if not place or places.has_crew(state, place) else ""
    lines = [f"npc {typed(npc_called(sentence, one) or '')} {where} {sight}" for one in to_come]
    return "; ".join([*lines, *(f"{one} is {found['where']}" for one in people if one not in to_come)])


def with_an_introduction_as_an_arrival(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?:introduce|bring in|they meet|the crew meets) (?P<who>[^,]+)", sentence.line
    )
    name = npc_called(sentence, found["who"]) if found and not sentence.people_called(found["who"]) else None
    return f"npc {typed(name)} open" if name else sentence.line


def with_a_companion_from_the_notes(sentence: Sentence) -> str:
    """An NPC who "joins the party" is no new PC."""
    found = patterns.fullmatch(
        r"(?i)(.+) (?:joins?|(?:comes?|tags?|goes|go)(?: along)? with) (?:the party|the crew|them|us)",
        sentence.line,
    )
    people = re.split(r"(?i),? and |, ", found[1]) if found else []
    in_the_notes = [kind.name for kind in sentence.draft.state.kinds]
    names = [kind_called(sentence, one) for one in people if not sentence.of(one).subject]
    if not names or len(names) < len(people) or not all(name in in_the_notes for name in names):
        return sentence.line
    sides = {kind.name: kind.side for kind in sentence.draft.state.kinds}
    if patterns.search(r"(?i) joins? them$", sentence.line):
        # They only come onto the scene.
        return "; ".join(f"{sides[name]} {typed(name)} open" for name in names if name)
    return "; ".join(f"ally {typed(name or '')} in_tow=yes" for name in names)


def with_one_from_the_notes_found(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?:they|the crew) finds? (?P<who>[^,]+?)(?: (?:in|under|behind|inside) (?:the|an?) (?P<nook>[a-z ]+))?",
        sentence.line,
    )
    name = npc_called(sentence, found["who"]) if found and sentence.draft.state.kinds else None
    if (
        not (found and name)
        or sentence.draft.state.find(name)
        or places.known_place(sentence.draft.state, found["nook"] or "nowhere")
    ):
        return sentence.line
    return f"npc {typed(name)} open"
