"""Putting the usual verb in place of a rarer one, so that all that is known of the first holds for both."""

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence

_THEIR = "(?:his|her|their|its)"
# Each pattern is of the words that follow a line's subject, and leaves out the s of its verb.
_ANYWHERE = {
    rf"make(s?) {_THEIR} way (?:back |over |down |up )?to|end(s?) up (?:in|at|on)": "go to",
    r"(?:snag|scoop)(s?)(?: up)?": "grab",
    r"discover(s?)(?= an? | some | [0-9])": "find",
    r"(?:fork|cough|shell)(s?) (?:out|up)": "pay",
    r"(?:get|crouche?|scramble)(s?) (?:down )?behind": "dive behind",
    r"(?:scarper|skedaddle)(s?)": "flee",
    r"(?:trie|try|attempt)(s?)(?= an? \w+ (?:save|check|test)\b)": "make",
}
# One who leaps at a ladder attacks nobody.
_BEFORE_A_NAME = {
    r"leap(s?) at|set(s?) upon": "attack",
    r"unload(s?) (?:on|into)|snipe(s?)(?: at)?|(?:takes? aim|aims?(?: at)?) and (?:fire|shoot)(s?)(?: at)?": "shoot",
}


def with_its_usual_verb(sentence: Sentence) -> str:
    verb_at, line = sentence.after_its_subject, sentence.line
    if not verb_at or verb_at >= len(sentence.words):
        return line
    start = sentence.words[verb_at].start
    for rarer, usual in (_ANYWHERE | _BEFORE_A_NAME).items():
        found = patterns.match(rf"(?i)(?:{rarer})\b", line[start:])
        rest = line[start + found.end() :] if found else ""
        if found and (rarer in _ANYWHERE or sentence.of(rest).subject):
            verb, space, particle = usual.partition(" ")
            ending = ("es" if verb == "go" else "s") if any(found.groups()) else ""
            return f"{line[:start]}{verb}{ending}{space}{particle}{rest}"
    return line
