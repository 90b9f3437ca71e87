"""A hazard that strikes once, there and then, as a trap does."""

import re

from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.names import ending_with, exact
from gmscreen.core.refusal import Refused

_SPRINGING = re.compile(
    r"(?i)(?P<who>[^,]+?) (?:[a-z]+s and )?"
    r"(?:touch(?:es)?|(?:is|are) hit by|steps? on|(?:runs?|dash(?:es)?|jumps?|leaps?) through"
    r"|sets? off|triggers?|(?P<falling>(?:falls?|walks?|steps?) into))"
    r" the (?P<hazard>[a-z -]+)"
)
_STRIKING = re.compile(r"(?i)the (?P<hazard>[a-z -]+) (?:hits|strikes|bites) (?P<who>[^,0-9]+)")
# One who falls into any other hazard stays in it.
_A_TRAP = re.compile(r"(?i)(?:trap|pit|spikes|snare|mine|tripwire)$")


def with_a_trap_sprung(sentence: Sentence) -> str:
    found = _SPRINGING.fullmatch(sentence.line) or _STRIKING.fullmatch(sentence.line)
    hazards = {one.name: one for one in sentence.draft.state.hazards if one.kind == "generic"}
    struck = sentence.names_called(found["who"]) if found and hazards else ()
    if not (found and struck):
        return sentence.line
    name = exact(found["hazard"], hazards) or ending_with(found["hazard"], hazards)
    if not name or (found.groupdict().get("falling") and not _A_TRAP.search(name)):
        return sentence.line
    if found.re is _STRIKING and not all(hazards[name].exposure(one) for one in struck):
        # Of one who is outside it, "the storm hits Vance" says that he is now in it.
        return sentence.line
    could_be_spared = "unless" in hazards[name].settings or any(
        sentence.draft[one].text("immune") for one in struck
    )
    if could_be_spared or "rise" in hazards[name].settings:
        raise Refused(f"{name} does not strike everyone alike. Say what is taken, or let a round pass.")
    settings = hazards[name].settings
    if "damage" not in settings:
        return f"{found['who']} {settings['check']} ?"
    harm = f"takes {settings['damage']}{' direct' if settings.get('direct') else ''}"
    if "check" not in settings:
        return f"{found['who']} {harm}"
    if settings.get("half"):
        return f"{found['who']} {harm}, {settings['check']} save for half ?"
    return f"{found['who']} must make a {settings['check']} check or {harm}"
