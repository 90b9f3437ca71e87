"""A line that is two whole sentences. It is cut first, so that neither is read as a part of the other."""

import re
from contextlib import suppress

from gmscreen.commands.choosing import would_be_refused
from gmscreen.commands.command import Command
from gmscreen.commands.line_reader import LineReader
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.names import fold
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft

_A_JOINT = re.compile(
    r"(?:(?P<firm>;|(?<=[a-z0-9]{2}|.[0-9])(?<!\b[DdMm]r)(?<!\b[Mm]rs)(?<!\b[Mm]s)(?<!\b[Ss]gt)\.|,? and then|,? then)"
    r"|,? and|,) (?=[A-Za-z])"
)
_ROLLS = ("check", "attack")
# A later clause with one of these bears on the roll before it.
_OF_THE_SAME_ROLL = re.compile(r"(?i)\b(?:helps?|helping|assists?|(?:dis)?adv(?:antage)?|if|fails?|or)\b")
_OF_THE_SAME_MOVE = re.compile(r"(?i)\b(?:stays?|remains?|waits?|follows?|along)\b|^all \w+$")
_AN_ORDER = re.compile(
    r"(?i)next$|(?:read|show|tick|advance|skip|roll (?:it|them|for))\b|\S+ \S+ pass(?:es)?$"
)
_MOST_JOINTS_TRIED = 8
_MOST_JOINTS_READ_TWICE = 1


def first_of_two_sentences(reader: LineReader, draft: Draft, line: str) -> Command | None:
    """The first sentence's command, with the rest of the line to follow."""
    joints = list(_A_JOINT.finditer(line.partition(" #")[0]))
    if not joints or reader.sentence(draft, line).quotes_more_than_names:
        return None
    # A bare "and" is the likeliest to be within a list of names.
    for joint in sorted(
        joints[:_MOST_JOINTS_TRIED], key=lambda joint: (not joint["firm"], joint[0] == " and ")
    ):
        head = reader.sentence(draft, line[: joint.start()])
        tail = reader.sentence(draft, line[joint.end() :])
        # The "no" of "no, Vance is in the dock" answers no roll.
        is_a_clause = len(head.words) > head.after_its_subject and head.line.lower() not in ("no", "yes")
        if not is_a_clause or not _stands_alone(reader, tail, bool(joint["firm"])):
            continue
        with suppress(Refused):
            first = reader.parse(draft, head.line)
            if first and _is_whole(first) and not _is_about_its_roll(first, head, tail, bool(joint["firm"])):
                then = f"{first.then}; {tail.line}" if first.then else tail.line
                both = first._replace(
                    then=then, said=first.said or head.line, subject=first.subject if first.then else ""
                )
                # To try a long rest in another way too would double the work with each of its sentences.
                is_long = len(_A_JOINT.findall(tail.line)) > _MOST_JOINTS_READ_TWICE
                return both if is_long or not would_be_refused(reader, draft, both) else None
    return None


def _stands_alone(reader: LineReader, tail: Sentence, is_firmly_apart: bool) -> bool:
    """It has a subject and a verb of its own, or is an order that needs nobody."""
    if _OF_THE_SAME_MOVE.search(tail.line):
        return False
    if tail.subject:
        verb = "".join(tail.bare[tail.after_its_subject : tail.after_its_subject + 1])
        is_said_of_one = verb.endswith("s") and verb.isalpha() and fold(verb) not in tail.known_words
        is_said_of_several = len(tail.names_between(0, 1)) > 1 and verb in tail.vocabulary
        return is_said_of_one or is_said_of_several or (is_firmly_apart and verb.isalpha())
    if tail.bare[0] in ("he", "she", "it", "they") or tail.bare[0].endswith("s"):
        return False
    if _AN_ORDER.match(tail.line):
        return True
    # "Strength 34" is more of the deed before it.
    names_a_roll = any(fold(word) in tail.known_words for word in tail.bare) or tail.bare[-1].isdecimal()
    return is_firmly_apart and (not names_a_roll or reader.first_verb(tail.draft, tail.line) is not None)


def _is_whole(first: Command) -> bool:
    """A note or a speech runs to the end of the line."""
    return first.is_plain_play and not first.ends_in_text


def _is_about_its_roll(first: Command, head: Sentence, tail: Sentence, is_firmly_apart: bool) -> bool:
    """As the second half of "the guard shoots Vance, Vance dodges" is."""
    if first.verb.name not in _ROLLS or _AN_ORDER.match(tail.line):
        return False
    is_the_same_person = tail.one_called(tail.subject) in head.names_between(0, len(head.words))
    return not is_firmly_apart or is_the_same_person or bool(_OF_THE_SAME_ROLL.search(tail.line))
