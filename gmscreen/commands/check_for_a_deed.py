"""A check beside a deed of any wording: "Vance pries open cell 19, strength 34", "Ace recon to see if she is followed".

Since the roll is named in full, the deed may hold numbers, names and words that nothing knows.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from gmscreen.commands.beside_story import VERBS_OF_THE_RULES, WORDS_OF_THE_RULES
from gmscreen.commands.choosing import deed_in
from gmscreen.commands.command import Command
from gmscreen.commands.line_reader import LineReader
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import LITTLE_WORDS
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft

_DEED_FIRST = re.compile(r"(?P<deed>[^,:;\"]+)[,:] (?P<roll>[^;\"]+)")
_ROLL_FIRST = re.compile(r"(?i)(?P<roll>[^,;\"]+?) to (?P<deed>[^,;\"]+?)(?P<dice>,? [0-9? ]+|)")
_A_MEANS = re.compile(r"(?i) (?:with|using) (?:his |her |their )?(?P<means>[a-z -]+)$")
# Here "if" only says what they would like to know.
_FINDING_OUT = re.compile(r"(?i)\b(see|tell|check|know|find out|work out) (?:if|whether)\b")


def check_for_a_deed(language: LineReader, draft: Draft, line: str) -> Command | None:
    sentence = language.sentence(draft, line)
    rollers = sentence.names_between(0, 1)
    if not rollers or not sentence.words[sentence.after_its_subject :]:
        return None
    rest = line[sentence.words[sentence.after_its_subject].start :]
    for deed, roll in _deeds_and_rolls(sentence, rest, rollers[0]):
        check = (
            deed_in(language, draft, f"{sentence.subject} {roll}")
            if _is_only_a_deed(sentence, deed)
            else None
        )
        is_a_plain_check = check and check.verb.name == "check" and not check.then
        if is_a_plain_check and not _is_another_command(language, draft, f"{sentence.subject} {deed}"):
            return check
    return None


def _deeds_and_rolls(sentence: Sentence, rest: str, roller: str) -> Iterator[tuple[str, str]]:
    """Each way to cut the words in two. A skill that the deed is done with goes with the roll."""
    if found := _DEED_FIRST.fullmatch(rest):
        deed, roll = found["deed"], found["roll"]
        means = _A_MEANS.search(deed)
        if means and means["means"].lower() in sentence.draft[roller].family("skill"):
            yield deed[: means.start()], f"{means['means']} {roll}"
        else:
            yield deed, roll
    if found := _ROLL_FIRST.fullmatch(rest):
        yield found["deed"], found["roll"] + found["dice"]


def _is_only_a_deed(sentence: Sentence, deed: str) -> bool:
    """It holds nothing that could change the roll, and any number in it is a label, as in "cell 19"."""
    words = _FINDING_OUT.sub(r"\1", deed).lower().split()
    could_change_the_roll = {*VERBS_OF_THE_RULES, *WORDS_OF_THE_RULES, *sentence.draft.game.roll_words, "and"}
    if not could_change_the_roll.isdisjoint(words) or any(
        f" {skill} " in f" {deed.lower()} " for skill in sentence.subjects_skills
    ):
        return False
    if words[0] in sentence.attack_verbs and sentence.of(deed).names_between(0, len(words)):
        return False
    for position, word in enumerate(words):
        is_a_label = word.isdecimal() and position > 1 and words[position - 1] not in LITTLE_WORDS
        if not word[0].isalpha() and not is_a_label:
            return False
    return True


def _is_another_command(language: LineReader, draft: Draft, clause: str) -> bool:
    with suppress(Refused):
        command = language.parse(draft, clause)
        return command is not None and command.verb.name not in ("check", "look")
    return False
