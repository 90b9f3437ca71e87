"""Corrections that read as commands, and would be applied on top of the slip."""

import re

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.events import Rolled, Struck
from gmscreen.core.refusal import Refused

_SHOULD = r"(?:should(?: have|['’]ve)|(?:was|were) (?:supposed|meant) to(?: have)?|ought to have)"
_A_ROLL_AS_IT_SHOULD_BE = re.compile(
    rf"(?i)(?P<who>[^,]+?)(?:['’]s (?:last )?(?:roll|check|save|test))? {_SHOULD}"
    r" (?:been|be|roll(?:ed)?|made?|used?) (?:an? |on |against )?(?P<meant>[a-z -]+?)(?: (?:check|save|test|roll))?(?: instead)?"
)
_A_FIGURE_AS_IT_SHOULD_BE = re.compile(rf"(?i)[^,]+['’]s (?P<what>[a-z]+) {_SHOULD} been? (?P<figure>[0-9]+)")


def _with_what_should_have_been_as_a_correction(sentence: Sentence) -> str:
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


def _with_a_line_said_again_as_a_correction(sentence: Sentence) -> str:
    """After "actually", it is one only if the last command hurt or rolled for the one whom it is about."""
    if found := patterns.fullmatch(
        r"(?i)(?:correction|my mistake|my bad|typo|rather|scratch that)[,:] (.+)", sentence.line
    ):
        return f"meant {found[1]}"
    found = patterns.fullmatch(
        r"(?i)actually,? (?P<first>.+ [0-9]+)|(?P<last>.+ [0-9]+),? actually", sentence.line
    )
    said = sentence.of(found["first"] or found["last"]) if found else None
    if not (said and said.subject) or not {"is", "has", "'s", "rolled", "got"}.isdisjoint(said.bare):
        return sentence.line
    last = sentence.last_events
    if "takes" in said.bare:
        spoken_of = {event.who for event in last if isinstance(event, Struck)}
    else:
        spoken_of = {event.due.who for event in last if isinstance(event, Rolled)}
    if spoken_of & set(said.names_between(0, 1)):
        return f"meant {said.line}"
    # Damage may be in place of another's, or as well.
    return sentence.line if "takes" in said.bare else said.line


REWORDINGS = (_with_what_should_have_been_as_a_correction, _with_a_line_said_again_as_a_correction)
