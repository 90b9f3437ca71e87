"""Putting a line's first verb in the present: "Vance paid 50" and "Vance is paying 50" are "Vance pays 50"."""

import re

from gmscreen.commands.arguments import People
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import forms_of, plural

# Nothing but a deed can be meant by these, whatever follows.
_DEEDS = """pay buy sell spend gain get give take find pick make roll fail flee surrender join leave arrive reload dodge
    search toss hand throw put pull pry open climb sneak try check head return steal loot learn start bring tell
    hack fire charge swing lunge bribe hire remove eat drink swallow inject dive duck lose pocket step land slip lash
    unlock stay rejoin regroup pounce latch investigate dock scout snatch stomp"""
# With no object, the past of one of these says what was done to the subject: "Vance stunned", "Vance shot".
_DEEDS_TO_OTHERS = """shoot stab bite attack hit strike punch kick slash club grab tackle shove drag stun kill heal patch
    treat bandage tie handcuff cuff free rescue persuade intimidate deceive convince scan examine spot drop use repair fix
    jab tape crush ambush stabilise stabilize"""
# "Is paying" is a deed, where "is bleeding" and "is hiding" are conditions, which no verb here makes.
_PLAIN_FORMS = {form: verb for verb in f"{_DEEDS} {_DEEDS_TO_OTHERS}".split() for form in forms_of(verb)}
_AN_OBJECT = ("the", "a", "an", "his", "her", "their", "its", "some", "him", "them", "himself", "herself")
_LEADING_TO_A_VERB = ("decides", "decide", "decided", "chooses", "choose", "opts", "proceeds", "proceed")
_GROUPS_IN_THE_SINGULAR = ("everyone", "everybody", "crew", "party")
# After one of these, 's is no possessive.
_A_CONTRACTION = re.compile(
    r"(?i)'s (?=(?:in|at|on|here|away|now|also|still|an?|the|not|out of)\b"
    r"|[a-z]{3,}(?:ed|ing)(?:$|,| (?:and|in|by|the|an?|to|up|at|with|his|her)\b))"
)


def in_the_present(sentence: Sentence) -> str:
    verb_at, line = sentence.after_its_subject, sentence.line
    if not verb_at or verb_at >= len(sentence.words):
        return line
    subject_end = sentence.words[verb_at - 1].end
    if contraction := _A_CONTRACTION.match(line, subject_end):
        return f"{line[:subject_end]} is {line[contraction.end() :]}"
    verb, word_count = _verb_at(sentence, verb_at)
    if not verb:
        return line
    people = sentence.people_in_full_at(0)
    is_several = people and isinstance(people.thing, People) and people.thing.group
    takes_no_s = is_several and sentence.bare[verb_at - 1] not in _GROUPS_IN_THE_SINGULAR
    rest = line[sentence.words[verb_at + word_count - 1].end :]
    return f"{line[:subject_end]} {verb if takes_no_s else _after_one(verb)}{rest}"


def _verb_at(sentence: Sentence, position: int) -> tuple[str, int]:
    """The plain form of a verb that is in another tense, and how many words it takes."""
    first, second, third, *_ = (*sentence.bare[position:], "", "")
    if first in _LEADING_TO_A_VERB and second == "to" and third.isalpha():
        return third, 3
    if first in ("is", "are") and second.endswith("ing"):
        # "Is getting tired" says how they are.
        is_a_change = second == "getting" and third.isalpha() and third not in _AN_OBJECT
        return "" if is_a_change else _PLAIN_FORMS.get(second, ""), 2
    verb = _PLAIN_FORMS.get(first, "")
    is_past = verb and first != verb and not first.endswith(("s", "ing", "en", "wn"))
    # One who "made her save" has passed it, and what they "found out" is known already.
    is_a_result = (first == "made" and second not in ("a", "an")) or (first, second) == ("found", "out")
    if not is_past or second == "by" or is_a_result:
        return "", 0
    has_an_object = second in _AN_OBJECT or (second and sentence.names_someone(position + 1))
    return verb if has_an_object or verb in _DEEDS.split() else "", 1


def _after_one(verb: str) -> str:
    return {"go": "goes", "do": "does", "have": "has", "be": "is"}.get(verb) or plural(verb)
