"""A last look at a spoken check, whose deed and whose named stat or skill each have a say in what is tested."""

import re
from contextlib import suppress

from gmscreen.commands.arguments import People
from gmscreen.commands.command import Command
from gmscreen.commands.line_reader import LineReader
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused

_A_MEANS = re.compile(r"(?i) using (?:his |her |their )?(?P<means>[a-z]+)")
_A_SKILL_AFTER_TWO_DEEDS = re.compile(r"(?i).+ and [^,]+, (?P<skill>[a-z -]+?),?(?P<dice>(?: [0-9?]+)+)")


def with_the_right_thing_tested(language: LineReader, sentence: Sentence, command: Command) -> Command:
    if command.verb.name != "check" or command.then or command.on_failure or not sentence.subject:
        return command
    plainer = (
        _using_its_means(sentence, command)
        or _by_its_skill_alone(sentence, command)
        or _with_its_skill(sentence, command)
    )
    with suppress(Refused):
        if plainer:
            return language.verb_first(sentence.draft, command.verb, plainer)
    return command


def _using_its_means(sentence: Sentence, command: Command) -> str:
    """ "Ace sneaks past using dex" tests the deed's skill, or else Dexterity, and buys its advantage either way."""
    found = _A_MEANS.search(sentence.line)
    tested = str(command.values[1])
    if not found or not found["means"].lower().startswith(tested.lower()[:3]):
        return ""
    start = sentence.after_its_subject
    later = range(start + 1, len(sentence.words))
    verbs = [start, *(at for at in later if sentence.bare[at - 1] in ("to", "and"))]
    skills = [skill for at in verbs for skill in _heard(sentence, command, "DOING", at)]
    skills += [
        typed(skill) for skill in sentence.subjects_skills if f" with {skill} " in sentence.line.lower()
    ]
    as_tested = rf"(?<= ){tested}(?: using {tested})?(?= |$)"
    return re.sub(as_tested, f"{skills[-1] if skills else tested} using {tested}", command.line, count=1)


def _by_its_skill_alone(sentence: Sentence, command: Command) -> str:
    """In "Vance runs to the console and types the code, computers 40", the running does not make it Speed."""
    found = _A_SKILL_AFTER_TWO_DEEDS.fullmatch(sentence.line)
    if not found:
        return ""
    position = next(at for at, word in enumerate(sentence.words) if word.start >= found.start("skill"))
    skill = typed(found["skill"].lower())
    for way in _heard(sentence, command, "KNOWHOW", position):
        if way.endswith(f" {skill}"):
            return command.line.replace(f" {command.values[1]} {skill}", f" {way}")
    return ""


def _with_its_skill(sentence: Sentence, command: Command) -> str:
    """A skill of theirs that the deed is done with is never only story."""
    named = [
        skill
        for skill in sentence.subjects_skills
        if re.search(rf"(?i) (?:using|with) (?:his |her )?{re.escape(skill)}\b", sentence.line)
    ]
    if len(named) != 1 or named[0] in command.line.lower():
        return ""
    tested = command.values[1]
    return re.sub(rf"(?<= ){tested}(?= |$)", f"{tested} {typed(named[0])}", command.line, count=1)


def _heard(sentence: Sentence, command: Command, hole_name: str, position: int) -> list[str]:
    """What one of the check's holes, if the game has it, makes of the words there."""
    hole = command.verb.sayings.holes.get(hole_name)
    who = command.values[0]
    if hole is None or not isinstance(who, People):
        return []
    return [text for text, _ in hole.read(sentence.cursor(position, (who,)))]
