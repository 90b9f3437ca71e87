"""Sums that are worked aloud. Each number would otherwise be a die, or the answer to the next roll."""

import re

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.due_roll import RollKind
from gmscreen.core.english import in_digits
from gmscreen.core.refusal import Refused

_DICE_AND_THEIR_TOTAL = re.compile(
    r"(?i)(?P<start>(?:.*[ ,])?)(?P<dice>[1-6](?:,? (?:and )?[1-6]){1,2})"
    r"(?:,? (?:so(?: that['’]s)?|that['’]s|thats|makes|making|which is|total|totall?ing|for a total of|=)"
    r"(?: an?)? (?P<total>[0-9]+)(?: total| in all)?|, (?P<called>[0-9]+) (?:total|in all))"
)
_A_TOTAL_WITH_ITS_MODIFIER = re.compile(
    r"(?i)(?P<start>.*?),? ?\b(?:that['’]s |(?:s?he )?(?:got|gets|rolls|rolled) )?(?:an? )?\b(?P<total>[0-9]+),? "
    r"(?:with|including|after|counting) (?:the|his|her) (?:(?:plus|minus) \w+|[+-][0-9]+|bonus|modifier|penalty|skill)"
)
_DAMAGE_WITH_A_MODIFIER = re.compile(
    r"(?i)(?P<first>[0-9]+) ?(?:(?P<less>minus|less|-)|plus|\+) ?(?P<second>[0-9]+)(?: damage)?"
)
_A_NUMBER_TO_BEAT = re.compile(
    r"(?i)(?P<who>\S+) (?:(?:(?:needs|has|will need) to|must) (?:roll|beat|get|hit|reach)|is looking for|looking for)"
    r" (?:an? )?(?P<target>[0-9]+)\+? (?:on|with|in|for) (?:his |her )?(?P<skill>[a-z ]+)"
)
_HUNDREDS = re.compile(
    r"(?i)\b(?P<hundreds>a|one|two|three|four|five|six|seven|eight|nine) hundred(?: and (?P<rest>\w+))?\b"
)


def _with_a_total_said_once(sentence: Sentence) -> str:
    """The 7 of "3 and 4, so 7" says nothing new. Any other total has its modifiers in it."""
    found = _DICE_AND_THEIR_TOTAL.fullmatch(sentence.line)
    if not found:
        return sentence.line
    start, faces = found["start"], re.findall("[1-6]", found["dice"])
    if len(faces) == 3 and sentence.people_called(f"{start.split()[-1] if start.strip() else ''} {faces[0]}"):
        start, faces = f"{start}{faces[0]} ", faces[1:]
    total = int(found["total"] or found["called"])
    if total == sum(map(int, faces)):
        return f"{start}{' '.join(faces)}"
    raise Refused(
        f"Those dice do not come to {total}. Give the dice alone, or the final result as @ ={total}."
    )


def _with_a_final_result_as_such(sentence: Sentence) -> str:
    found = _A_TOTAL_WITH_ITS_MODIFIER.fullmatch(sentence.line)
    return f"{found['start']} @ ={found['total']}".strip() if found else sentence.line


def _with_damage_summed(sentence: Sentence) -> str:
    found = _DAMAGE_WITH_A_MODIFIER.fullmatch(sentence.line)
    if not found or not any(due.kind == RollKind.DAMAGE for due in sentence.draft.state.due[:1]):
        return sentence.line
    first, second = int(found["first"]), int(found["second"])
    return f"answer damage @ ={max(0, first - second) if found['less'] else first + second}"


def _with_a_number_to_beat_as_such(sentence: Sentence) -> str:
    if found := _A_NUMBER_TO_BEAT.fullmatch(sentence.line):
        return f"{found['who']} {found['skill']} {found['target']}+ ?"
    return patterns.sub(r"(?i),? ([0-9]+) to beat$", r" \1+ ?", sentence.line)


def _with_a_sum_in_figures(sentence: Sentence) -> str:
    def in_figures(found: re.Match[str]) -> str:
        hundreds = 1 if found["hundreds"].lower() == "a" else int(in_digits(found["hundreds"]))
        rest = in_digits(found["rest"] or "0")
        return str(100 * hundreds + int(rest)) if rest.isdecimal() else found[0]

    is_of_money = patterns.search(r"(?i)^[^\"]* (?:pays?|gets?|spends?|gives?) ", sentence.line)
    if not (is_of_money and sentence.subject) or {"says", "whispers", "asks"} & set(sentence.bare):
        return sentence.line
    line = _HUNDREDS.sub(in_figures, sentence.line)
    return patterns.sub(r"(?i)\bhalf (?:of )?the ([0-9]+)\b", lambda found: str(int(found[1]) // 2), line)


REWORDINGS = (
    _with_a_total_said_once,
    _with_a_final_result_as_such,
    _with_damage_summed,
    _with_a_number_to_beat_as_such,
    _with_a_sum_in_figures,
)
