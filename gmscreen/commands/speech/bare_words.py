"""Marks, short forms and idle words, none of which changes what a line means."""

import re

from gmscreen.commands.speech.sentence import Sentence

_IN_PLAIN_MARKS = {
    re.compile(" {2,}"): " ",
    re.compile("’"): "'",
    # Before a number or at the end, a dash may be a minus or mean disadvantage.
    re.compile(r"(?i) ?— ?| (?:--?|–) (?=[a-z])(?!d[0-9])"): ", ",
    re.compile(" & "): " and ",
    re.compile("(?i) w/ ?"): " with ",
    re.compile(r"(?i)(?<=[0-9d] )(?:dmg|points? of damage)\b"): "damage",
}
# That of an initial or of "Jr." is a part of the name.
_A_FULL_STOP = re.compile(r"(?<!\b[A-Z])(?<!\b[JS]r)(?<=[\w)%])(?: ?[.!…]+|,)$")
_A_SENTENCE_SPOKEN = re.compile(r": [A-Z]\D* \D+ \D+$")
_A_TIGHT_COMMA = re.compile(r"(?<![\w,\"])(?P<before>[A-Za-z]+),(?=(?P<after>\w+))")
_AN_ADVERB = re.compile(
    r" (?:quietly|carefully|quickly|slowly|finally|immediately|instantly|promptly|peacefully|gently|calmly|bravely|wildly"
    r"|desperately|frantically|silently|cautiously|suddenly|eventually|reluctantly|hastily|angrily|nervously|simply"
    r"|(?:(?<= is )|(?<= are ))(?:now|also)(?= ))(?=$|[ ,])"
)
# Anywhere else, these may say something: "Vance then Ilse", "just Vance".
_ONLY_AFTER_THE_SUBJECT = ("also", "just", "then", "now")
_AN_AFTERTHOUGHT = re.compile(
    r"(?i),? (?:(?P<please>please)|(?<!and )then|too|as well|(?<!for )(?<!right )(?<!by )(?<!from )now)$"
)
# In "Vance too" and "Vance goes now", the last word is a part of the deed.
_FEWEST_WORDS_IN_A_DEED = 2
_OUTSIDE_QUOTES = re.compile('^[^"“”]+|(?<=["”])[^"“”]+$')


def in_plain_marks(sentence: Sentence) -> str:
    def with_a_space(comma: re.Match[str]) -> str:
        # Names in a list are typed so.
        is_a_list = sentence.of(comma["before"]).subject and sentence.of(comma["after"]).subject
        return comma[0] if is_a_list else f"{comma[0]} "

    def plainly(stretch: re.Match[str]) -> str:
        text = stretch[0]
        for mark, plain in _IN_PLAIN_MARKS.items():
            text = mark.sub(plain, text)
        return _A_TIGHT_COMMA.sub(with_a_space, text)

    line = _OUTSIDE_QUOTES.sub(plainly, sentence.line)
    return line if _A_SENTENCE_SPOKEN.search(line) else _A_FULL_STOP.sub("", line)


def without_idle_words(sentence: Sentence) -> str:
    line, verb_at = sentence.line, sentence.after_its_subject
    words = sentence.words[verb_at : verb_at + 2]
    has_one_before_its_verb = verb_at and len(words) == 2 and words[0].bare in _ONLY_AFTER_THE_SUBJECT
    if has_one_before_its_verb and not sentence.names_someone(verb_at + 1):
        return line[: words[0].start] + line[words[1].start :]
    if afterthought := _AN_AFTERTHOUGHT.search(line):
        last_clause = sentence.of(re.split(", | and ", line[: afterthought.start()])[-1])
        is_a_whole_deed = len(last_clause.words) - last_clause.after_its_subject >= _FEWEST_WORDS_IN_A_DEED
        if is_a_whole_deed or afterthought["please"]:
            return line[: afterthought.start()]
    # What is quoted, or follows a colon, may be a name or a speech.
    return re.sub('^[^"“”:]+', lambda start: _AN_ADVERB.sub("", start[0]), line).rstrip(",")
