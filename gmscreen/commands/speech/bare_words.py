"""Comments, marks, short forms and idle words, none of which changes what a line means."""

import re

from gmscreen.commands.arguments.people_lists import is_a_whole_name
from gmscreen.commands.arguments.where import place_at
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import LITTLE_WORDS
from gmscreen.core.names import fold, typed
from gmscreen.play.roster import pcs_in

_IN_PLAIN_MARKS = {
    re.compile(" +# .*"): "",
    re.compile(" {2,}"): " ",
    re.compile("’"): "'",
    re.compile(" ?— ?"): ", ",
    re.compile(" & "): " and ",
    re.compile("(?i) w/ ?"): " with ",
    re.compile(r"(?i)(?<=[0-9d] )(?:dmg|points? of damage)\b"): "damage",
}
# That of an initial or of "Jr." is a part of the name.
_A_FULL_STOP = re.compile(r"(?<!\b[A-Z])(?<!\b[JS]r)(?<=[\w)%])(?: ?[.!…]+|,)$")
_A_SENTENCE_SPOKEN = re.compile(r": [A-Z]\D* \D+ \D+$")
# Before a number or at the end, it may be a minus or mean disadvantage.
_A_DASH = re.compile(r"(?i)(?P<before>\S+) (?:--?|–) (?!d[0-9])(?=(?P<after>[a-z]+))")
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
_A_LEAD_IN = frozenset("with as after on in at back over down up inside despite amid".split())  # noqa: SIM905
_MOST_WORDS_IN_A_LEAD_IN = 7
_OF_WHEN_OR_WHETHER = frozenset(
    "morning dawn noon evening night midnight light dream end failure success next soon long not no".split()  # noqa: SIM905
)
_OUTSIDE_QUOTES = re.compile('^[^"“”]+|(?<=["”])[^"“”]+$')


def in_plain_marks(sentence: Sentence) -> str:
    def with_a_space(comma: re.Match[str]) -> str:
        # Names in a list are typed so.
        is_a_list = sentence.of(comma["before"]).subject and sentence.of(comma["after"]).subject
        return comma[0] if is_a_list else f"{comma[0]} "

    def as_a_comma(dash: re.Match[str]) -> str:
        # In "combat - firearms", it means disadvantage.
        is_a_sign = all(fold(word) in sentence.known_words for word in (dash["before"], dash["after"]))
        return dash[0] if is_a_sign else f"{dash['before']}, "

    def plainly(stretch: re.Match[str]) -> str:
        text = stretch[0]
        for mark, plain in _IN_PLAIN_MARKS.items():
            text = mark.sub(plain, text)
        return _A_TIGHT_COMMA.sub(with_a_space, _A_DASH.sub(as_a_comma, text))

    line = _OUTSIDE_QUOTES.sub(plainly, sentence.line)
    return line if _A_SENTENCE_SPOKEN.search(line) else _A_FULL_STOP.sub("", line)


def without_its_lead_in(sentence: Sentence) -> str:
    """ "With a yell", "on her turn" and "back in the galley" only set the scene for the one who is named next."""
    first = "".join(sentence.bare[:1])
    if first not in _A_LEAD_IN or is_a_whole_name(sentence.draft, first):
        return sentence.line
    position, place = 1, ""
    while position < min(len(sentence.words), _MOST_WORDS_IN_A_LEAD_IN):
        found = None if place else place_at(sentence.draft, sentence.words[position:])
        if found and sentence.bare[position - 1] in ("in", "at", "on", "inside"):
            place, position = found[0], position + found[1]
        elif sentence.bare[position] != "," and sentence.people_in_full_at(position):
            deed = sentence.of(sentence.line[sentence.words[position].start :])
            # In "with help from Ilse, Vance…", Ilse is a part of the lead-in.
            starts_the_deed = position > 2 and sentence.bare[position - 1] not in LITTLE_WORDS
            return (_as_done_there(deed, place) if starts_the_deed else "") or sentence.line
        elif _sets_only_the_scene(sentence, position):
            position += 1
        else:
            break
    return sentence.line


def _sets_only_the_scene(sentence: Sentence, position: int) -> bool:
    word = sentence.bare[position]
    is_their_turn = word == "turn" and sentence.bare[position - 1] in ("his", "her", "their", "its")
    return (
        word == "," or is_their_turn or not (word in _OF_WHEN_OR_WHETHER or sentence.could_matter(position))
    )


def _as_done_there(deed: Sentence, place: str) -> str:
    """Of "in the galley, everyone", the place says who is meant."""
    verb_at = deed.after_its_subject
    if not (verb_at and "".join(deed.bare[verb_at : verb_at + 1]).isalpha()):
        return ""
    is_the_whole_crew = deed.bare[verb_at - 1] in ("everyone", "everybody", "crew", "party")
    if place and is_the_whole_crew and pcs_in(deed.draft, place):
        return f"everyone in {typed(place)} {deed.line[deed.words[verb_at].start :]}"
    return "" if place and is_the_whole_crew else deed.line


def without_idle_words(sentence: Sentence) -> str:
    line, verb_at = sentence.line, sentence.after_its_subject
    words = sentence.words[verb_at : verb_at + 2]
    has_one_before_its_verb = verb_at and len(words) == 2 and words[0].bare in _ONLY_AFTER_THE_SUBJECT
    # What the crew "now know" is news for the players, and what they "know" need not be.
    is_news = sentence.bare[verb_at : verb_at + 2] == ["now", "know"]
    if has_one_before_its_verb and not is_news and not sentence.names_someone(verb_at + 1):
        return line[: words[0].start] + line[words[1].start :]
    if afterthought := _AN_AFTERTHOUGHT.search(line):
        last_clause = sentence.of(re.split(", | and ", line[: afterthought.start()])[-1])
        is_a_whole_deed = len(last_clause.words) - last_clause.after_its_subject >= _FEWEST_WORDS_IN_A_DEED
        if is_a_whole_deed or afterthought["please"]:
            return line[: afterthought.start()]
    # What is quoted, or follows a colon, may be a name or a speech.
    return re.sub('^[^"“”:]+', lambda start: _AN_ADVERB.sub("", start[0]), line).rstrip(",")
