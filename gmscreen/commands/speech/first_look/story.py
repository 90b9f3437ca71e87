"""Lines of story that hold a name or a word of the rules, and would be taken for a command about it."""

import re

from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.verbs.notes import thread_said_to_be_over
from gmscreen.core.english import in_every_form
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.play import places

_GESTURES = in_every_form(
    """applaud blush chuckle cringe flinch frown gasp giggle glare grimace grin groan hesitate laugh mutter nod pray shrug
    shudder sigh smile smirk sneer sob sulk weep whimper wince wink yawn"""
)


def _with_a_thread_closed(sentence: Sentence) -> str:
    """A thread that is a question asks nothing when it is said to be answered."""
    is_quoted = any(
        sentence.line.lower().startswith(thread.lower()) for thread in sentence.draft.state.threads
    )
    thread = thread_said_to_be_over(sentence.draft, sentence.line) if is_quoted else ""
    return f"close {thread}" if thread else sentence.line


def _without_a_fire_that_is_only_set(sentence: Sentence) -> str:
    """One who sets something on fire is not in the Fire."""
    found = re.fullmatch(
        r"(?i)[^,]+ (?:sets?|lights?) (?P<what>[^,]+) (?:on fire|alight|ablaze)", sentence.line
    )
    if not found or not sentence.subject:
        return sentence.line
    if burning := sentence.people_called(found["what"]):
        return f"{burning.text} is on fire"
    raise Refused("Does the fire harm anyone? Start a hazard for it, or tell the players with say.")


def _with_a_gesture_noted(sentence: Sentence) -> str:
    """Nothing in the rules hangs on one who weeps or shrugs."""
    deed = sentence.bare[sentence.after_its_subject :]
    is_a_gesture = sentence.subject and deed and deed[0] in _GESTURES
    later = range(sentence.after_its_subject + 1, len(sentence.words))
    if is_a_gesture and not any(
        sentence.could_matter(at) or sentence.bare[at] in ("and", "then") for at in later
    ):
        return f"note {sentence.line}"
    return sentence.line


def _with_a_handout_shared(sentence: Sentence) -> str:
    found = re.fullmatch(
        r"(?i)hand out (?P<page>.+)|read (?:out )?the description(?: out| aloud)?", sentence.line
    )
    return (
        f"share {found['page'] or ''}"
        if found and sentence.draft.state.pages and not re.search("[0-9]", found[0])
        else sentence.line
    )


def _with_a_place_read_to_those_in_it(sentence: Sentence) -> str:
    """With the crew split, a room is not described to those who are elsewhere."""
    found = re.fullmatch(
        r"(?i)read (?:out (?:the )?(.+)|(?:the )?(.+) (?:out|aloud|out loud))", sentence.line
    )
    state = sentence.draft.state
    place = places.known_place(state, found[1] or found[2]) if found else None
    if not place:
        return sentence.line
    listeners = f" with pcs in {typed(place)}" if places.witness_in(state, place) else ""
    return f"share {typed(place)}{listeners}"


def _with_the_scenes_page_shared(sentence: Sentence) -> str:
    """Where the crew is, to read a place is to read it out, and "them" is those who are there."""
    found = re.fullmatch(r"(?i)read (?!the )([a-z -]+)|share (?:the )?([a-z -]+) with them", sentence.line)
    state = sentence.draft.state
    place = places.known_place(state, found[1] or found[2]) if found else None
    return (
        f"share {typed(place)} with pcs in {typed(place)}"
        if place and places.has_crew(state, place)
        else sentence.line
    )


def _with_a_place_looked_into(sentence: Sentence) -> str:
    found = re.fullmatch(r"(?i)what(?:['’]s| is) in (?:the )?([a-z' -]+)\??", sentence.line)
    place = places.known_place(sentence.draft.state, found[1]) if found else None
    return f"look {typed(place)}" if place else sentence.line


REWORDINGS = (
    _with_a_place_looked_into,
    _with_a_place_read_to_those_in_it,
    _with_the_scenes_page_shared,
    _with_a_handout_shared,
    _with_a_gesture_noted,
    _with_a_thread_closed,
    _without_a_fire_that_is_only_set,
)
