"""A check that names its stat after a deed, as in "Vance hacks the door, intellect 34", adds the deed's skill."""

import re
from collections.abc import Mapping

from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.verb import Verb

_A_DEED_AND_ITS_CHECK = re.compile(
    r"(?i)(?:(?:tries|attempts) to )?(?P<deed>[a-z][^,:]*)[,:] (?:(?:rolls?|makes) )?(?:an? )?(?P<stat>[a-z]+)"
    r"(?: check| roll)?(?P<dice>,? (?:(?:with |at )?(?:dis)?advantage,? ?)?(?:rolls |rolled )?[0-9?@ ]*|)"
)


def with_the_skill_of_its_deed(sentence: Sentence, verbs: Mapping[str, Verb]) -> str:
    """The line with the skill named, if they have the one that goes with both deed and stat. Or else just as it is."""
    subject = sentence.people_in_full_at(0) if sentence.words else None
    doing = verbs["check"].sayings.holes.get("DOING") if "check" in verbs else None
    if doing is None or subject is None or subject.end == len(sentence.words):
        return sentence.line
    found = _A_DEED_AND_ITS_CHECK.fullmatch(sentence.line, sentence.words[subject.end].start)
    if not found:
        return sentence.line
    deed_at = next(at for at, word in enumerate(sentence.words) if word.start >= found.start("deed"))
    ways = doing.read(sentence.cursor(deed_at, (subject.thing,)))
    for way, _ in ways:
        stat, _, skill = way.partition(" ")
        if skill and stat == found["stat"].lower():
            return f"{sentence.line[: found.start('dice')]} with {skill}{found['dice']}"
    return sentence.line
