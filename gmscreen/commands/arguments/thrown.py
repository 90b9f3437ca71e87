"""Arguments for dice: what to throw, and what was thrown."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from gmscreen.commands.arguments.base import Argument, Cursor, NearMiss, People, Readings
from gmscreen.commands.arguments.who import Who
from gmscreen.commands.tokens import Word, joined
from gmscreen.core.dice import MAX_NUMBER, MINUS, Dice, parse_dice
from gmscreen.core.english import SHORTEST_START, forms_of, in_digits, singular, singulars
from gmscreen.core.names import exact, is_one_slip_from, matches
from gmscreen.core.refusal import Refused
from gmscreen.play.throwing import Answer

ROLL_OPTIONS = ("adv", "dis", "open", "secret")

# With one of these, dice at the start of a line are meant for a rule.
_NOT_A_LABEL = ("to", "damage", "dmg")
# One word of typed faces, such as 5 or 5,2,6.
_FACES = re.compile(r"[0-9]{1,9}([,+/][0-9]{1,9})*,?")
_CALLED_TOTAL = re.compile(r"=(?P<total>[+-]?[0-9]{1,9})")
_ANNOUNCING = forms_of("roll") | forms_of("get") | {"nat", "natural"}
_SUM_WITH_ITS_TOTAL = re.compile(r"(?P<faces>[0-9]{1,3}(?:\+[0-9]{1,3})+) ?= ?(?P<total>[0-9]{1,9})")
_NICKNAMES = {"snake eyes": "1 1", "boxcars": "6 6"}
_HOW_MANY = {"double": 2, "2": 2, "triple": 3, "3": 3}
_CALLED_OUT = re.compile(
    rf"""(?:an?[ ])?(?:
        (?:total[ ](?:of[ ]|is[ ])?|=[ ]?)-?[0-9]{{1,9}}[ ]
        | [0-9]{{1,9}}[ ](?:in[ ])?total[ ]
        | (?:nat[ ]|natural[ ])?{_FACES.pattern}[ ](?:(?:[,+][ ])?(?:and[ ])?(?:an?[ ])?{_FACES.pattern}[ ])*
    )""",
    re.VERBOSE,
)
# A word that can only be more of the dice before it: a sign, a signed term, [+] or [-].
_MORE_DICE = re.compile(r"[+-]([0-9d]|$)|\[[+-]\]$")


class Amount(Argument):
    """This reads a number or dice, which may have spaces around its signs."""

    # The words full and all are allowed, for as much as can be.
    full: bool = False
    gives = Dice

    def read(self, cursor: Cursor) -> Readings:
        text = cursor.words[0].digits.rstrip(",") or cursor.words[0].raw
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

    def spoken(self, cursor: Cursor) -> Iterator[tuple[str, int]]:
        """In "45 +1 luck", those are two numbers and no sum."""
        for text, word_count in super().spoken(cursor):
            if word_count != 2 or not cursor.words[0].digits.isdecimal():
                yield text, word_count

    def written(self, value: object, words: Sequence[Word]) -> str:
        return "".join(word.digits for word in words)


class Throws(NamedTuple):
    """Dice to be rolled for no rule, and what they are for."""

    dice: tuple[Dice, ...]
    label: str = ""
    # In place of dice: a table, and whom its row is about.
    table: str = ""
    who: str = ""


def tables_at(cursor: Cursor) -> Readings:
    """A table's name, as in "on the Vents table for Vance"."""
    names = [table.name for table in cursor.draft.state.tables]
    start = len(list(takewhile(lambda word: word.bare in ("on", "the", "a"), cursor.words[:-1])))
    here = cursor.skipping(start)
    first = here.words[0]
    found = list(here.phrases(names))[:1]
    as_said = {said: name for name in names for said in (singular(name), name.rstrip("?!."))}
    found += [(as_said[said], word_count) for said, word_count in here.phrases(as_said)]
    if whole := exact(first.text, names):
        found.append((whole, 1))
    elif (
        first.text.isalpha()
        and len(first.text) >= SHORTEST_START
        and len(fitting := matches(first.text, names)) == 1
    ):
        found.append((fitting[0], 1))
    for name, word_count in found[:1]:
        end = start + word_count
        end += [word.bare for word in cursor.words[end : end + 1]] == ["table"]
        if [word.bare for word in cursor.words[end:-1][:1]] == ["for"]:
            for people, length in Who(many=False).read(cursor.skipping(end + 1)):
                assert isinstance(people, People)
                yield Throws((), "", name, people.names[0]), end + 1 + length
        yield Throws((), "", name), end


class LabelledDice(Argument):
    """This reads a table's name, or else lots of dice, with any words that are not a roll's options as their label."""

    gives = Throws

    def read(self, cursor: Cursor) -> Readings:
        if on_a_table := list(tables_at(cursor)):
            yield from on_a_table
            return
        lots: list[Dice] = []
        position = 0
        while position < len(cursor.words):
            try:
                dice, word_count = next(Amount("DICE").read(cursor.skipping(position)))
            except Refused:
                if lots:
                    break
                raise
            assert isinstance(dice, Dice)
            if not dice.pools and lots:
                break
            if not dice.pools:
                raise Refused(f"{dice} has no dice in it. Type it like roll 2d10+3.")
            lots.append(dice)
            position += word_count
            if [word.bare for word in cursor.words[position : position + 1]] in (["and"], [","]):
                position += 1
        label = list(takewhile(_could_be_in_a_label, cursor.words[position:]))
        yield Throws(tuple(lots), joined(label).removeprefix("for ")), position + len(label)

    def spoken(self, cursor: Cursor) -> Iterator[tuple[str, int]]:
        """Only a line that starts with its dice has a label. In any other, the words must all be known."""
        starts_the_line = cursor.words[0].start == 0
        for text, word_count in super().spoken(cursor):
            if starts_the_line and not any(word.bare in _NOT_A_LABEL for word in cursor.words[:word_count]):
                yield text, word_count
                return
        with suppress(Refused):
            dice, word_count = next(Amount("DICE").read(cursor))
            if isinstance(dice, Dice) and dice.pools:
                yield joined(cursor.words[:word_count]), word_count


def _could_be_in_a_label(word: Word) -> bool:
    if word.quoted:
        return True
    is_an_option = word.bare in ("with", "advantage", "disadvantage", "secretly", "hidden", "rolled") or (
        len(word.bare) >= SHORTEST_START and any(option.startswith(word.bare) for option in ROLL_OPTIONS)
    )
    is_a_slip = len(word.bare) > SHORTEST_START and any(
        is_one_slip_from(word.bare, option) for option in ROLL_OPTIONS
    )
    return word.raw[0].isalpha() and not is_an_option and not is_a_slip


class DiceThrown(Argument):
    """This reads the dice: @ and the faces, @ =TOTAL, @ alone for the app's, or ? to leave them due."""

    label: str = "@ DICE"
    optional: bool = True
    # Faces and totals need no @ before them.
    bare: bool = True
    gives = Answer
    has_default = True

    @property
    def holes(self) -> tuple[str, ...]:
        return ("FACES",)

    def spoken(self, cursor: Cursor) -> Iterator[tuple[str, int]]:
        """Dice as they are called out: rolled a 4 and a 6, or 9 in total."""
        words = cursor.words
        first = words[0].bare
        if first == "?":
            yield "?", 1
            return
        is_announced = first == "@" or first in _ANNOUNCING
        said = " ".join(word.digits.lower() for word in words[1 if is_announced else 0 :]).translate(MINUS)
        if (self.bare or is_announced) and (nicknamed := _by_a_nickname(said)):
            yield f"@ {nicknamed[0]}", nicknamed[1] + (1 if is_announced else 0)
        if self.bare and (summed := _SUM_WITH_ITS_TOTAL.fullmatch(said)):
            faces = summed["faces"].split("+")
            if sum(map(int, faces)) == int(summed["total"]):
                yield f"@ {' '.join(faces)}", len(words)
        found = _CALLED_OUT.match(f"{said} ")
        if found and (self.bare or is_announced):
            numbers = " ".join(re.findall(r"(?<![0-9])-?[0-9]+", found.group()))
            is_a_total = "total" in found.group() or "=" in found.group()
            yield (
                f"@ ={numbers}" if is_a_total else f"@ {numbers}",
                len(found.group().split()) + (1 if is_announced else 0),
            )
        if first == "@":
            yield "@", 1
            if said[:1].isalpha() and not matches(words[1].text, cursor.draft.state.names):
                yield f"@ {said}", len(words)

    def read(self, cursor: Cursor) -> Readings:
        words = cursor.words
        first = words[0].bare
        if first == "?":
            yield Answer("later"), 1
        elif first == "@":
            yield _answer(words[1:], cursor.draft.state.names), len(words)
        elif self.bare and (first[:1].isdecimal() or _starts_a_total(first)):
            yield _answer(words, ()), len(words)
        elif first == "vs":
            raise Refused(
                "This roll cannot be opposed in these rules. Make a check for each, and compare them."
            )
        else:
            raise Refused(f"'{words[0].raw}' was not expected here. Dice go last, after @.")

    def default(self, cursor: Cursor) -> object:
        return Answer()


def _by_a_nickname(said: str) -> tuple[str, int] | None:
    """The faces that "snake eyes" or "three sixes" stand for, and the number of words."""
    for nickname, faces in _NICKNAMES.items():
        if f"{said} ".startswith(f"{nickname} "):
            return faces, len(nickname.split())
    count, _, rest = said.partition(" ")
    plural = rest.partition(" ")[0]
    face = next((in_digits(one) for one in singulars(plural) if in_digits(one).isdecimal()), "")
    if face and count in _HOW_MANY:
        return " ".join([face] * _HOW_MANY[count]), 2
    return None


def starts_the_dice(word: str) -> bool:
    """Whether a word in lower case is the first of what `DiceThrown` reads."""
    return word in ("@", "?") or _starts_a_total(word) or bool(_FACES.fullmatch(word))


def _starts_a_total(word: str) -> bool:
    return word == "total" or word.startswith("=")


def _answer(words: Sequence[Word], people: Sequence[str]) -> Answer:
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
    if whole_text[:1].isalpha() and not exact(whole_text, people):
        return Answer("word", word=whole_text)
    raise NearMiss(f"'{whole_text}' is not a roll. Type the faces last, like @ 5 2 6, or a total like @ =9.")
