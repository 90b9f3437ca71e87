"""What "should have been" mends a roll that has been made, and would otherwise make a second one."""

import re

from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.refusal import Refused

_SHOULD = r"(?:should(?: have|['’]ve)|(?:was|were) (?:supposed|meant) to(?: have)?|ought to have)"
_A_ROLL_AS_IT_SHOULD_BE = re.compile(
    rf"(?i)(?P<who>[^,]+?)(?:['’]s (?:last )?(?:roll|check|save|test))? {_SHOULD}"
    r" (?:been|be|roll(?:ed)?|made?|used?) (?:an? |on |against )?(?P<meant>[a-z -]+?)(?: (?:check|save|test|roll))?(?: instead)?"
)
_A_FIGURE_AS_IT_SHOULD_BE = re.compile(rf"(?i)[^,]+['’]s (?P<what>[a-z]+) {_SHOULD} been? (?P<figure>[0-9]+)")


def with_what_should_have_been_as_a_correction(sentence: Sentence) -> str:
    figure = _A_FIGURE_AS_IT_SHOULD_BE.fullmatch(sentence.line)
    if figure and figure["what"].lower() in sentence.draft.game.checks:
        raise Refused(f"Is that the sheet or the dice? Use set, or say make that {figure['figure']}.")
    found = _A_ROLL_AS_IT_SHOULD_BE.fullmatch(sentence.line)
    if not found or found["meant"].lower() not in sentence.known_words:
        return sentence.line
    if found["who"].lower() in ("that", "it"):
        return f"I meant {found['meant']}"
    roller = sentence.people_called(found["who"])
    return f"I meant {roller.text} rolled {found['meant']}" if roller else sentence.line
