"""A check that names only its stat after a deed adds the deed's skill, and one that names only a skill takes its stat."""

import re
from collections.abc import Mapping

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.verb import Verb

_A_DEED_AND_ITS_CHECK = re.compile(
    r"(?i)(?:(?:tries|attempts) to )?(?P<deed>[a-z][^,:]*)[,:] (?:(?:rolls?|makes) )?(?:an? )?(?P<stat>[a-z]+)"
    r"(?: check| roll)?(?P<dice>,? (?:(?:with |at )?(?:dis)?advantage,? ?)?(?:rolls |rolled )?[0-9?@ ]*|)"
)
_A_DEED_AND_ITS_SKILL = re.compile(
    r"(?i)(?P<deed>[^,:]+ [^,:]+ [^,:]+?)(?: (?:using|with) (?P<means>[a-z -]+?)|, (?P<tested>[a-z -]+?)(?: check| roll|$))"
    r"(?P<tilt> (?:at|with) (?:dis)?advantage|),?(?P<dice>(?: [0-9?@]+)*)"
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


def without_a_skills_bonus_said_again(sentence: Sentence) -> str:
    """The +10 of "with athletics +10" is on the sheet already."""
    for skill in sentence.subjects_skills if sentence.subject and " +" in sentence.line else ():
        name = re.escape(skill)
        line = patterns.sub(rf"(?i)\b({name}) \+(?:10|15|20)\b", r"\1", sentence.line)
        line = patterns.sub(
            rf"(?i),? \+(?:10|15|20) (?:for|from) (?:his |her )?({name})\b", r" with \1", line
        )
        if line != sentence.line and not patterns.search(r"(?i)\b(?:has|is|learns|gains|gets)\b", line):
            return line
    return sentence.line


def with_the_stat_of_its_skill(sentence: Sentence, verbs: Mapping[str, Verb]) -> str:
    """In "Vance examines the egg using biology", the skill gives the stat."""
    knowhow = verbs["check"].sayings.holes.get("KNOWHOW") if "check" in verbs else None
    subject = sentence.people_in_full_at(0) if sentence.words else None
    found = _A_DEED_AND_ITS_SKILL.fullmatch(sentence.line)
    if not (knowhow and subject and found) or not sentence.attack_verbs.isdisjoint(sentence.bare):
        return sentence.line
    if patterns.search(r"(?i)\b(?:free|loose|suit)\b", found["deed"]):
        # To break free and to patch a suit have readings of their own.
        return sentence.line
    # "The body" is no Body save.
    words = patterns.sub(r"(?i)\bthe \w+", "", sentence.line).lower().split()
    if any(word.strip(",") in (*sentence.draft.game.checks, "attacks", "hits", "rolls") for word in words):
        return sentence.line
    wielded = {
        weapon.split()[-1]
        for name in sentence.names_between(0, 1)
        for weapon in sentence.draft[name].family("weapon")
    }
    if not wielded.isdisjoint(sentence.bare):
        return sentence.line
    skill = found["means"] or found["tested"]
    as_rolled = sentence.of(f"{skill} ?").cursor(0, (subject.thing,))
    for way, word_count in knowhow.read(as_rolled):
        stat, _, rest = way.partition(" ")
        if rest and word_count == len(skill.split()) and stat in sentence.draft.game.checks:
            return f"{found['deed']}, {stat} with {skill}{found['tilt']}{found['dice'] or ' ?'}"
    return sentence.line
