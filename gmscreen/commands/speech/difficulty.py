"""A check that is called hard or easy. Neither game gives those words a figure, so this is our ruling."""

import re

from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.refusal import Refused

HOW_HARD = re.compile(
    r"(?i)\b(?:very )?(hard|easy|difficult|tough|simple|tricky)"
    r"(?: (?=(?:\w+ ){0,2}(?:check|test|roll|save)s?\b)|(?=,? [0-9] [0-9])(?<!tough)|$(?<!tough)(?<!simple)(?<!easy)(?<!hard)"
    r"|(?:(?<=, hard)|(?<=, easy))(?=,|[ 0-9?]*$)|(?<=difficult)(?=,| using ))"
)
A_FIGURE_FOR_IT = re.compile(
    r"(?i)[0-9]\+|[+-][0-9]|\b(?:dis|adv|(?:dis)?advantage|needs|difficulty|target)\b"
)
_THE_REST_OF_ITS_NAME = re.compile(r"(?i)(?:\w+ ){0,2}(?:check|test|roll|save)s?\b")
# What comes before the number that a roll must reach.
NUMBER_NEEDED = r"(?:needs?|needing|target|difficulty|dc|tn)(?: number)?(?: of| is)?"


def with_its_difficulty_as_a_tilt(sentence: Sentence) -> str:
    """Hard is disadvantage and easy is advantage, which costs nothing. Very hard has no figure, so the GM must give one."""
    line = sentence.line
    found = HOW_HARD.search(line)
    if not found or '"' in line:
        return line
    if found[1].lower() != "difficult" and not _names_a_roll(sentence):
        # As in "the guard is knocked down, hard".
        return line
    if A_FIGURE_FOR_IT.search(line):
        # The figure says how hard it is.
        return re.sub(rf", {found[1]},", ",", line)
    if found[0].lower().startswith("very"):
        raise Refused(f"How {found[1].lower()}? Add advantage or disadvantage, or a modifier such as -2.")
    tilt = "disadvantage"
    if found[1].lower() in ("easy", "simple"):
        tilt = "free advantage" if "free" in sentence.draft.game.roll_words else "advantage"
    before = re.sub(r"(?i),? (?:it['’]s|it is|that['’]s|which is) $|, $", " ", line[: found.start()])
    roll = _THE_REST_OF_ITS_NAME.match(line, found.end())
    end = roll.end() if roll else found.end()
    return f"{(before + line[found.end() : end]).rstrip()} with {tilt}{line[end:]}"


def _names_a_roll(sentence: Sentence) -> bool:
    field = sentence.draft.game.sheets.fields.get("skill")
    skills = [skill for who in sentence.draft.state.combatants for skill in who.family("skill")]
    rolled = {*sentence.draft.game.checks, *skills, *(field.members if field else ())} - sentence.attack_verbs
    return (
        not rolled.isdisjoint(sentence.bare)
        or re.search(r"(?i)\b(?:check|test|roll|save|tries)", sentence.line) is not None
    )
