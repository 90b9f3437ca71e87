"""The "she" of "the husk roars at Vance, and she gains 1". Had the husk been meant, there would be no pronoun."""

import re

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import in_every_form
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused

_A_DEED_AND_WHAT_BEFALLS = re.compile(
    r"(?i)(?P<deed>[^,\"]+?)(?:,(?: and| so| but)? | and | but )(?P<pronoun>he|she|it|who|they(?: both| each)?|both|each) "
    r"(?P<outcome>(?:takes?|gains?|loses?|is|are|falls?|goes down|makes? an?|must|flees?|surrenders?|switch(?:es)?|gives? up"
    r"|dies)\b.*)"
)
# One who sees another may be the one whom it frightens.
_PERCEIVING = in_every_form("see spot notice watch hear glimpse")

_A_LATER_CONTRACTION = re.compile(
    r"(?i)(?P<pronoun>(?:, | and | but | so )(?:he|she|it|they))['’](?P<verb>s|re) (?!got |been |had |lost )"
)


def with_a_later_contraction_in_full(sentence: Sentence) -> str:
    """In "the eel drags Vance under, he's dead", the pronoun would be passed over."""
    if '"' in sentence.line or not sentence.subject:
        return sentence.line
    return _A_LATER_CONTRACTION.sub(
        lambda found: f"{found['pronoun']} {'is' if found['verb'].lower() == 's' else 'are'} ", sentence.line
    )


def with_whom_it_befalls_named(sentence: Sentence) -> str:
    """After an attack it is left alone, since what befalls anyone then hangs on the roll."""
    found = _A_DEED_AND_WHAT_BEFALLS.fullmatch(sentence.line)
    if not found:
        return sentence.line
    deed = sentence.of(found["deed"])
    everyone = deed.names_between(0, len(deed.words))
    acted_on = deed.names_between(deed.after_its_subject, len(deed.words))
    is_an_attack = deed.subject and not {"attacks", "kills", "hits", *deed.attack_verbs}.isdisjoint(deed.bare)
    if found["pronoun"].lower() in ("he", "she", "it", "who"):
        meant = acted_on if len(acted_on) == 1 else []
    else:
        meant = next((names for names in (acted_on, everyone) if len(names) > 1), [])
    if found["pronoun"].lower() == "it" and any(sentence.draft[name].side == "pc" for name in meant):
        return sentence.line
    if not meant or is_an_attack:
        return sentence.line
    only_looks_on = not _PERCEIVING.isdisjoint(deed.bare) and found["pronoun"].lower() in ("he", "she")
    if only_looks_on and not patterns.fullmatch(r"(?i)is (?:already )?dead", found["outcome"]):
        raise Refused(f"Who is '{found['pronoun']}'? Say the name.")
    return f"{found['deed']}, then {','.join(map(typed, meant))} {found['outcome']}"
