"""A hazard that strikes once, there and then, as a trap does."""

import re

from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.names import ending_with, exact

_SPRINGING = re.compile(
    r"(?i)(?P<who>[^,]+?) (?:[a-z]+s and )?"
    r"(?:touch(?:es)?|(?:is|are) hit by|steps? on|sets? off|triggers?|(?P<falling>(?:falls?|walks?|steps?) into))"
    r" the (?P<hazard>[a-z -]+)"
)
# One who falls into any other hazard stays in it.
_A_TRAP = re.compile(r"(?i)(?:trap|pit|spikes|snare|mine|tripwire)$")


def with_a_trap_sprung(sentence: Sentence) -> str:
    found = _SPRINGING.fullmatch(sentence.line) or _striking_one_inside(sentence)
    hazards = {one.name: one for one in sentence.draft.state.hazards if one.kind == "generic"}
    if not (found and hazards and sentence.people_called(found["who"])):
        return sentence.line
    name = exact(found["hazard"], hazards) or ending_with(found["hazard"], hazards)
    if not name or (found.groupdict().get("falling") and not _A_TRAP.search(name)):
        return sentence.line
    settings = hazards[name].settings
    if "damage" not in settings:
        return f"{found['who']} {settings['check']} ?"
    harm = f"takes {settings['damage']}{' direct' if settings.get('direct') else ''}"
    if "check" not in settings:
        return f"{found['who']} {harm}"
    if settings.get("half"):
        return f"{found['who']} {harm}, {settings['check']} save for half ?"
    return f"{found['who']} must make a {settings['check']} check or {harm}"


def _striking_one_inside(sentence: Sentence) -> re.Match[str] | None:
    """Of one who is outside it, "the storm hits Vance" says that he is now in it."""
    found = re.fullmatch(
        r"(?i)the (?P<hazard>[a-z -]+) (?:hits|strikes|bites) (?P<who>[^,0-9]+)", sentence.line
    )
    struck = sentence.names_called(found["who"]) if found else ()
    are_inside = struck and all(sentence.draft.state.is_in_a_hazard(sentence.draft[name]) for name in struck)
    return found if are_inside else None
