"""Arguments for dice: what to throw, and what was thrown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gmscreen.commands.arguments.base import Argument, Cursor, NearMiss, Readings
from gmscreen.commands.tokens import Word
from gmscreen.core.dice import MAX_NUMBER, MINUS, Dice, parse_dice
from gmscreen.core.refusal import Refused
from gmscreen.play.throwing import Answer

# One word of typed faces, such as 5 or 5,2,6.
_FACES = re.compile(r"[0-9]{1,9}([,+/][0-9]{1,9})*,?")
_CALLED_TOTAL = re.compile(r"=(?P<total>[+-]?[0-9]{1,9})")
# A word that can only be more of the dice before it: a sign, a signed term, [+] or [-].
_MORE_DICE = re.compile(r"[+-]([0-9d]|$)|\[[+-]\]$")


@dataclass(frozen=True, eq=False, repr=False)
class Amount(Argument):
    """This reads a number or dice, which may have spaces around its signs."""

    # The words full and all are allowed, for as much as can be.
    full: bool = False
    gives = Dice

    def read(self, cursor: Cursor) -> Readings:
        text = cursor.words[0].text
        if self.full and text.lower() in ("full", "all"):
            text = str(MAX_NUMBER)
        word_count = 1
        for word in cursor.words[1:]:
            more = word.text.translate(MINUS)
            unfinished = not text or text.translate(MINUS).endswith(("+", "-"))
            if not unfinished and not _MORE_DICE.match(more):
                break
            text += more
            word_count += 1
        yield parse_dice(text), word_count


@dataclass(frozen=True, eq=False, repr=False)
class DiceThrown(Argument):
    """This reads the dice: @ and the faces, @ =TOTAL, @ alone for the app's, or ? to leave them due."""

    label: str = "@ DICE"
    optional: bool = True
    # Faces and totals need no @ before them.
    bare: bool = True
    gives = Answer
    has_default = True

    def read(self, cursor: Cursor) -> Readings:
        words = cursor.words
        first = words[0].bare
        if first == "?":
            yield Answer("later"), 1
        elif first == "@":
            yield _answer(words[1:]), len(words)
        elif self.bare and (first[:1].isdigit() or _starts_a_total(first)):
            yield _answer(words), len(words)
        elif first == "vs":
            raise Refused(
                "This roll cannot be opposed in these rules. Make a check for each, and compare them."
            )
        else:
            raise Refused(f"'{words[0].raw}' was not expected here. Dice go last, after @.")

    def default(self, cursor: Cursor) -> object:
        return Answer()


def starts_the_dice(word: str) -> bool:
    """Whether a word in lower case is the first of what `DiceThrown` reads."""
    return word in ("@", "?") or _starts_a_total(word) or bool(_FACES.fullmatch(word))


def _starts_a_total(word: str) -> bool:
    return word == "total" or word.startswith("=")


def _answer(words: Sequence[Word]) -> Answer:
    """What the words after an @ say about the dice."""
    if not words:
        return Answer("app")
    texts = ["=" if word.bare == "total" else word.text for word in words]
    called = _CALLED_TOTAL.fullmatch("".join(texts).translate(MINUS))
    if called:
        return Answer("called", (int(called["total"]),))
    whole_text = " ".join(texts)
    if all(_FACES.fullmatch(text) for text in texts):
        faces = tuple(int(face) for face in re.findall("[0-9]+", whole_text))
        return Answer("faces", faces)
    if whole_text[:1].isalpha():
        return Answer("word", word=whole_text)
    raise NearMiss(f"'{whole_text}' is not a roll. Type the faces last, like @ 5 2 6, or a total like @ =9.")
