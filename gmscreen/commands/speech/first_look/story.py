"""Lines of story that hold a name or a word of the rules, and would be taken for a command about it."""

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.verbs.notes import thread_said_to_be_over
from gmscreen.core.english import in_every_form
from gmscreen.core.names import typed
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
    found = patterns.fullmatch(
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
    found = patterns.search(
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


def _with_only_a_speech_said_aloud(sentence: Sentence) -> str:
    """What follows the closing quote is the GM's: whom it is for, or what is going on meanwhile."""
    found = patterns.fullmatch(
        r'(?i)(?P<who>[^"“]+?) (?:says|asks|shouts|whispers|replies'
        r'|mutters)(?P<before>[^"“]*)(?P<words>["“][^"”]+["”])(?P<after>[^"“]*)',
        sentence.line,
    )
    around = f"{found['before']} {found['after']}".strip(" ,.:") if found else ""
    if not (found and around and sentence.one_called(found["who"])):
        return sentence.line
    said = sentence.of(around)
    pcs = [name for name in said.names_between(0, len(said.words)) if sentence.draft[name].side == "pc"]
    if pcs and patterns.search(r"(?i)\b(?:only|privately|quietly|secretly|softly|ear)\b", around):
        return f"{found['who']} whispers to {','.join(map(typed, pcs))} {found['words']}"
    after = found["after"].strip(" ,.")
    is_to_someone = after.lower() == "to them" or (
        after.lower().startswith("to ") and sentence.people_called(after[3:])
    )
    if (
        after
        and not is_to_someone
        and not patterns.fullmatch(r"(?i)[a-z]+ly|over the [a-z]+|with an? [a-z]+", after)
    ):
        raise Refused(f"The players would get '{after}' too. Give that a line of its own, or use say.")
    return sentence.line


REWORDINGS = (
    _with_only_a_speech_said_aloud,
    _without_an_aside_said_aloud,
    _with_a_gesture_noted,
    _with_a_thread_closed,
    _without_a_fire_that_is_only_set,
)
