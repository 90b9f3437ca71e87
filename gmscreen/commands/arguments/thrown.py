"""Arguments for dice: what to throw, and what was thrown."""

import re
from dataclasses import dataclass

from gmscreen.commands.arguments.base import Argument, Cursor, NearMiss, Readings
from gmscreen.core.dice import MAX_NUMBER, MINUS, Dice, parse_dice
from gmscreen.core.refusal import Refused
from gmscreen.play.rolls import Answer

FACES = re.compile(r"[0-9]{1,9}([,+/][0-9]{1,9})*,?")


@dataclass(frozen=True)
class Amount(Argument):
    """A number or dice, which may have spaces around its signs. `full` allows that word, for as much as can be."""

    full: bool = False
    gives = Dice

    def read(self, at: Cursor) -> Readings:
        text, size = at.words[0].text, 1
        if self.full and text.lower() in ("full", "all"):
            text = str(MAX_NUMBER)
        for word in at.words[1:]:
            more = word.text.translate(MINUS)
            if not (text.translate(MINUS)[-1:] in "+-" or re.match(r"[+-]([0-9d]|$)|\[[+-]\]$", more)):
                break
            text, size = text + more, size + 1
        yield parse_dice(text), size


@dataclass(frozen=True)
class DiceThrown(Argument):
    """The dice: @ and the faces, @ =TOTAL, @ alone for the app's, or ? to leave them due. `bare` needs no @."""

    label: str = "@ DICE"
    optional: bool = True
    bare: bool = True
    gives = Answer
    has_default = True

    def read(self, at: Cursor) -> Readings:
        first, size = at.words[0].bare, len(at.words)
        rest = ["=" if word.bare == "total" else word.text for word in at.words[first == "@" :]]
        if first == "?":
            yield Answer("later"), 1
        elif first == "vs":
            raise Refused(
                "This roll cannot be opposed in these rules. Make a check for each, and compare them."
            )
        elif first != "@" and not (
            self.bare and (first[:1].isdigit() or first[:1] == "=" or first == "total")
        ):
            raise Refused(f"'{at.words[0].raw}' was not expected here. Dice go last, after @.")
        elif not rest:
            yield Answer("app"), size
        elif called := re.fullmatch(r"=([+-]?[0-9]{1,9})", "".join(rest).translate(MINUS)):
            yield Answer("called", (int(called[1]),)), size
        elif all(FACES.fullmatch(text) for text in rest):
            yield Answer("faces", tuple(map(int, re.findall("[0-9]+", " ".join(rest))))), size
        elif rest[0][:1].isalpha():
            yield Answer("word", word=" ".join(rest)), size
        else:
            raise NearMiss(
                f"'{' '.join(rest)}' is not a roll. Type the faces last, like @ 5 2 6, or a total like @ =9."
            )

    def default(self, at: Cursor) -> object:
        return Answer()
