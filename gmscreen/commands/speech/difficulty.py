"""A check that is called hard or easy. Neither game gives those words a figure, so the GM must."""

import re

from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.refusal import Refused

HOW_HARD = re.compile(
    r"(?i)\b(?:very )?(hard|easy|difficult|tough|simple|tricky)"
    r"(?: (?=(?:\w+ ){0,2}(?:check|test|roll|save)s?\b)|(?=,? [0-9] [0-9])(?<!tough)|$(?<!tough)(?<!simple)(?<!easy)(?<!hard))"
)
A_FIGURE_FOR_IT = re.compile(
    r"(?i)[0-9]\+|[+-][0-9]|\b(?:dis|adv|(?:dis)?advantage|needs|difficulty|target)\b"
)
# What comes before the number that a roll must reach.
NUMBER_NEEDED = r"(?:needs?|needing|target|difficulty|dc|tn)(?: number)?(?: of| is)?"


def refuse_a_difficulty_with_no_figure(sentence: Sentence) -> None:
    found = HOW_HARD.search(sentence.line)
    if found and '"' not in sentence.line and not A_FIGURE_FOR_IT.search(sentence.line):
        raise Refused(f"How {found[1].lower()}? Add advantage or disadvantage, or a modifier such as -2.")
