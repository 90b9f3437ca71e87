"""A save that follows what a foe does, as in "the husk spits at Vance, Body save". It is not the foe's."""

import re

from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.names import exact, typed
from gmscreen.core.refusal import Refused

_A_DEED_AND_A_ROLL = re.compile(
    r"(?i)(?P<deed>[^,:]+)[,:] (?:so )?(?:(?:make|roll) an? )?"
    r"(?P<stat>[a-z]+) (?P<kind>save|check|test)(?P<several>s?)(?P<resisted> to (?:dodge|avoid|resist|escape)\b[a-z ]*?)?"
    r"(?P<rest> or .+|,? [0-9?@][0-9 ]*| (?:with|at) (?:dis)?advantage|)"
)


def with_its_roller_named(sentence: Sentence) -> str:
    """The line with whoever rolls named before the roll, or just as it is. Where that is in doubt, it is refused."""
    found = _A_DEED_AND_A_ROLL.fullmatch(sentence.line)
    doers = sentence.names_between(0, 1) if found else []
    if not found or not doers or any(sentence.draft[name].side == "pc" for name in doers):
        return sentence.line
    deed = sentence.of(found["deed"])
    pcs = [
        name
        for name in deed.names_between(deed.after_its_subject, len(deed.words))
        if sentence.draft[name].side == "pc"
    ]
    roll = f"{found['stat']} {found['kind']}{found['rest']}"
    is_resisted = found["kind"].lower() == "save" or found["resisted"] or found["rest"].startswith(" or ")
    if pcs and is_resisted:
        rollers = ",".join(map(typed, pcs))
        return f"{found['deed']}, {rollers} {roll}" if _is_an_attack(deed, doers[0]) else f"{rollers} {roll}"
    is_a_foes_deed = sentence.draft[doers[0]].side == "foe" and deed.words[deed.after_its_subject :]
    has_its_dice = found["rest"][-1:].isdecimal()
    if is_a_foes_deed and not found["several"] and (is_resisted or (pcs and not has_its_dice)):
        raise Refused(f"Who makes that {found['kind']}? Name them just before it, or say everyone.")
    return sentence.line


def _is_an_attack(deed: Sentence, doer: str) -> bool:
    """With its dice or the doer's own weapon it is, where "spits acid" only tells what the save is for."""
    verb = "".join(deed.bare[deed.after_its_subject : deed.after_its_subject + 1])
    has_its_dice = deed.bare[-1].isdecimal()
    return (
        has_its_dice
        or verb in ("attacks", "shoots")
        or exact(verb, deed.draft[doer].family("weapon")) is not None
    )
