"""Numbers in a line that are no dice."""

import re

from gmscreen.commands.command import Command
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.tokens import Word
from gmscreen.core.kinds_of_word import is_a_place
from gmscreen.core.refusal import Refused

_COUNTED = frozenset(("more", "saves", "checks", "tests", "tries", "attempts", "attacks", "shots", "times"))
# A number after one of these says which.
_NUMBERED = (
    "round",
    "turn",
    "level",
    "deck",
    "room",
    "floor",
    "bay",
    "number",
    "cell",
    "locker",
    "pod",
    "dock",
)
_AN_AMOUNT_AT_THE_END = re.compile(
    r"(?i) (?:takes|taking|suffers|deals|dealing|does|doing|loses|gains|pays|heals|for) (?P<amount>[0-9]+)$"
)


def is_a_count_or_a_label(sentence: Sentence, number: Word) -> bool:
    """As in "two Fear saves" or "for round 2", where no die is meant."""
    if not number.digits.isdecimal() or number not in sentence.words:
        return False
    position = sentence.words.index(number)
    following = sentence.bare[position + 1 : position + 3]
    ends_a_name = position == sentence.after_its_subject - 1
    counts_rolls = "," not in following and not ends_a_name and not _COUNTED.isdisjoint(following)
    noun = sentence.word_before(number)
    # Engineering and surgery are places, but not where they are rolled.
    is_what_is_rolled = sentence.bare[sentence.after_its_subject : position - 1] in ([], ["rolls"], ["tests"])
    is_a_places_number = noun.isalpha() and is_a_place(noun) and not sentence.names_someone(position - 1)
    is_a_label = (
        position > 1
        and sentence.bare[position - 2] in ("in", "on", "under", "behind", "inside")
        and noun.isalpha()
        and not sentence.could_matter(position - 1)
    )
    return (
        counts_rolls
        or is_a_label
        # "Locker 63" is one of many, where "the locker 63" is one locker and a roll.
        or (noun in _NUMBERED and "the" not in sentence.bare[max(0, position - 3) : position - 1])
        or (is_a_places_number and not (sentence.subject and is_what_is_rolled))
    )


def has_a_label_for_a_die(sentence: Sentence, command: Command) -> bool:
    return command.verb.name == "answer" and is_a_count_or_a_label(sentence, sentence.words[-1])


def refuse_a_label_taken_for_a_die(sentence: Sentence, command: Command) -> None:
    if has_a_label_for_a_die(sentence, command):
        raise Refused(f"Is {sentence.words[-1].raw} the roll? If so, type it alone.")


def refuse_an_amount_taken_for_a_die(sentence: Sentence, command: Command) -> None:
    """The 4 of "Vance pushes Ilse aside and takes 4" is no roll of Strength."""
    found = _AN_AMOUNT_AT_THE_END.search(command.said or sentence.line)
    if found and command.verb.name in ("check", "attack") and command.line.endswith(f"@ {found['amount']}"):
        raise Refused(f"Is {found['amount']} the roll? If so, say rolls. If not, give it a line of its own.")
