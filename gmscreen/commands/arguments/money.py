"""Sums of credits, as they are typed or said."""

import re

from gmscreen.commands.arguments.base import Argument, Cursor, Readings
from gmscreen.commands.arguments.simple import number_or_dice
from gmscreen.core.dice import MINUS
from gmscreen.core.refusal import Refused
from gmscreen.play.sheets import MAX_CREDITS

UNITS = ("credits", "credit", "cr")
# A sum amid other words, for a regular expression. `sum_in` reads what it finds.
SUM = r"(?P<sum>[0-9][0-9,]*(?:\.[0-9]+(?=k))?k?)(?P<unit> ?cr| credits)?"
_OF_A_BODY = re.compile(r"(?i)(?:the )?(?:whole )?(?:crew|party|team) (?!.*\b(?:each|apiece)\b)")

_SUM = re.compile(r"([+-]?[0-9]{1,3}(?:,[0-9]{3})+|[+-]?[0-9]{1,12})(?:([km]?)cr|(k))?")
_MULTIPLES = {"": 1, "k": 1000, "m": 1_000_000}


def sum_in(word: str) -> int | None:
    """The credits that one word such as -50, 1,200 or 2kcr stands for."""
    if thousands := re.fullmatch(r"(?i)([+-]?[0-9]{1,6}\.[0-9]{1,3})k(?:cr)?", word):
        return round(float(thousands[1]) * 1000)
    found = _SUM.fullmatch(re.sub(r"^cr([0-9,]+)$", r"\1cr", word.translate(MINUS).lower()))
    return int(found[1].replace(",", "")) * _MULTIPLES[found[2] or found[3] or ""] if found else None


def shares_of(amount: int, people: int) -> list[int]:
    """The first few get what does not go round."""
    each, left_over = divmod(amount, people)
    return [each + 1] * left_over + [each] * (people - left_over)


def is_said_of_a_body(line: str) -> bool:
    """What "the crew" pays or finds is between them, where "everyone" means each."""
    return _OF_A_BODY.match(line) is not None


class Credits(Argument):
    """This reads a sum, with or without its unit, or dice for one."""

    gives = int

    def read(self, cursor: Cursor) -> Readings:
        word = cursor.words[0].digits
        credits = sum_in(word)
        text = word.translate(MINUS).lower() if credits is None else str(credits)
        amount = number_or_dice(text, "A sum of credits", -MAX_CREDITS, MAX_CREDITS, title="Credits")
        if cursor.words[1:] and cursor.words[1].bare in UNITS:
            yield amount, 2
        yield amount, 1


class Price(Credits):
    """This reads "for" and a sum."""

    def read(self, cursor: Cursor) -> Readings:
        if cursor.words[0].bare != "for" or not cursor.words[1:] or not cursor.words[1].raw[0].isdecimal():
            raise Refused(f"'{cursor.words[0].raw}' was not expected here.")
        for amount, word_count in super().read(cursor.skipping(1)):
            yield amount, 1 + word_count
