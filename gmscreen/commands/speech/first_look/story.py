"""Lines of story that hold a name or a word of the rules, and would be taken for a command about it."""

import re

from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.verbs.notes import thread_said_to_be_over
from gmscreen.core.english import in_every_form
from gmscreen.core.refusal import Refused

_GESTURES = in_every_form(
    """applaud blush cower chuckle cringe flinch frown gasp giggle glare grimace grin groan hesitate laugh mutter nod pray shrug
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


def _without_an_aside_said_aloud(sentence: Sentence) -> str:
    found = re.search(
        r"(?i) (?:says|claims|tells \S+|insists)\b.*?(?P<aside>(?:,| but|, but|,"
        r" and|, which is| -|—) (?:(?:he|she|it|that)(?:['’]s| is) )?"
        r"(?:lying|a lie|bluffing|not true|false)|\([^)]*\))[.!]?$",
        sentence.line,
    )
    if found and sentence.subject and sentence.line.count('"', found.start("aside")) == 0:
        raise Refused(
            f"The players would get '{found['aside'].strip(' ,')}' too. Keep that for a note of its own."
        )
    return sentence.line


REWORDINGS = (
    _without_an_aside_said_aloud,
    _with_a_gesture_noted,
    _with_a_thread_closed,
    _without_a_fire_that_is_only_set,
)
