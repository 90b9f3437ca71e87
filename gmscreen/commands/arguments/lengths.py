"""Arguments for a length of game time."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, ClassVar, NamedTuple

from gmscreen.commands.arguments.base import Argument, Cursor, NearMiss, Readings
from gmscreen.commands.arguments.people_lists import is_a_whole_name
from gmscreen.commands.arguments.simple import ToRoll, number_or_dice
from gmscreen.commands.tokens import Word
from gmscreen.core.dice import MAX_NUMBER, parse_dice
from gmscreen.core.duration import LONGEST, read_duration
from gmscreen.core.refusal import Refused
from gmscreen.core.time_of_day import DAY, read_time_of_day, seconds_since_day_one

# As in "until the end of her next turn".
_MOST_WORDS = 7
_AFTER_A_LENGTH = ("adv", "dis", "secret", "once", "no_turn", "with")
_ROUNDS = re.compile(r"(?P<count>\S+?) ?(?P<unit>r|rds?|rounds?|turns?)?")
# With no space, 1d10m is a day and ten minutes.
_DICE_AND_UNIT = re.compile(r"(?P<dice>[0-9]*d[0-9]+(?:[+x][0-9]+)?) (?P<unit>[a-z]+)")
# Each is replaced in turn, to leave only numbers and units.
_AS_SAID = {
    r"^until (?:the )?end of (?:his |her |their |its |the )?next turn$": "1 turn",
    r"^(?:for |\+ ?)": "",
    r"\b(?:more|another|about) ": "",
    r"^(?:a )?quarter(?: of an)? hour": "15 minutes",
    r"^half an? (\w+)": r"0.5 \1",
    r"\b(?:a )?couple(?: of)?\b": "2",
    r"^the next (?=[0-9])": "",
    r"^(?:an?|the next) ": "1 ",
    r"^(?=[a-z]{3,}$)": "1 ",
    r"^([0-9]+) (\w+) and a half$": r"\1.5 \2",
    r"^([0-9]+) and a half ": r"\1.5 ",
    r"(?<=[a-z]) and (?=[0-9])": " ",
}


class Rounds(NamedTuple):
    """This is a length that is counted in rounds rather than in seconds."""

    number: int | ToRoll


class Length(Argument):
    """This reads a length of game time, such as 10m, two hours or 1d10 minutes, and gives it in seconds."""

    gives: ClassVar[Any] = int

    def read(self, cursor: Cursor) -> Readings:
        for word_count in range(min(len(cursor.words), _MOST_WORDS), 1, -1):
            with suppress(Refused):
                value = self._value(cursor, _plainly(cursor.words[:word_count]))
                yield value, word_count
        yield self._value(cursor, cursor.words[0].digits.lower().strip("+,")), 1

    def written(self, value: object, words: Sequence[Word]) -> str:
        if _until_a_rounds_end(_plainly(words)):
            return f"{value}s"
        return _plainly(words) if len(words) > 1 else words[0].digits.lstrip("+")

    def _value(self, cursor: Cursor, text: str) -> object:
        if ends := _until_a_rounds_end(text):
            # Game time passes as a round ends, whereas rounds are counted in the bearer's own turns.
            return ends * cursor.draft.game.pack.round_seconds
        rounds = _ROUNDS.fullmatch(text)
        if rounds and rounds["unit"] and not rounds["count"].isalpha():
            with suppress(Refused):
                return self._in_rounds(cursor, _count(rounds["count"]))
        if rolled := _DICE_AND_UNIT.fullmatch(text):
            unit = read_duration(f"1{rolled['unit']}")
            return ToRoll(parse_dice(rolled["dice"]), rolled["unit"].capitalize(), 1, LONGEST, unit)
        return read_duration(text)

    def _in_rounds(self, cursor: Cursor, count: int | ToRoll) -> object:
        seconds = cursor.draft.game.pack.round_seconds
        return count._replace(unit=seconds, high=LONGEST) if isinstance(count, ToRoll) else count * seconds


class TimeOfDay(Argument):
    """This reads a time such as 14:00 or 2 pm, and gives the seconds since midnight."""

    gives = int

    def read(self, cursor: Cursor) -> Readings:
        for word_count in (2, 1):
            seconds = read_time_of_day(" ".join(word.text for word in cursor.words[:word_count]))
            if seconds is not None and word_count <= len(cursor.words):
                yield seconds, word_count
                return
        raise Refused(f"'{cursor.words[0].raw}' is not a time of day. Type it like 14:00 or 2pm.")


class LengthOrUntil(Length):
    """This reads a length of game time, or a time of day, for which it gives the seconds until then."""

    def read(self, cursor: Cursor) -> Readings:
        skipped = 1 if cursor.words[0].bare in ("until", "till", "to") and cursor.words[1:] else 0
        try:
            then, word_count = next(TimeOfDay("TIME").read(cursor.skipping(skipped)))
        except Refused:
            yield from super().read(cursor)
            return
        now = seconds_since_day_one(cursor.draft.state)
        if now is None:
            raise NearMiss("No time of day is set. Type set time=14:00, say, first.")
        assert isinstance(then, int)
        if (then - now) % DAY == 0:
            raise NearMiss("It is that time already. For a whole day, type time 24h.")
        said = cursor.words[skipped].raw
        if (then - now) % DAY > DAY // 2 and word_count == 1 and re.fullmatch("(?:[1-9]|1[01]):[0-9]+", said):
            raise NearMiss(f"Is that {said}am or {said}pm?")
        yield (then - now) % DAY, skipped + word_count


class RoundsOrLength(Length):
    """This reads a length of game time, where a bare number or bare dice are so many rounds."""

    gives = Rounds | int

    def spoken(self, cursor: Cursor) -> Iterator[tuple[str, int]]:
        """A number with no unit is so many rounds only after what it is said of."""
        following = cursor.line[cursor.words[0].end :].split()
        comes_after = not following or following[0].lower().startswith(_AFTER_A_LENGTH)
        before = cursor.line[: cursor.words[0].start].split()[-1:]
        # In "the eel grabs Vance 20", that is more likely a roll.
        comes_after = comes_after and not (before and is_a_whole_name(cursor.draft, before[0]))
        for text, word_count in super().spoken(cursor):
            if comes_after or not text.isdecimal():
                yield text, word_count

    def _value(self, cursor: Cursor, text: str) -> object:
        if re.fullmatch(r"[+-]?[0-9]+|[0-9]*d[0-9]+([+-][0-9]+)?", text):
            return Rounds(_count(text))
        return super()._value(cursor, text)

    def _in_rounds(self, cursor: Cursor, count: int | ToRoll) -> object:
        return Rounds(count)


def _until_a_rounds_end(text: str) -> int:
    """How many rounds must end first, or 0 if it says no such thing."""
    if re.fullmatch(r"until (?:the )?end of (?:the )?next round", text):
        return 2
    return (
        1
        if re.fullmatch(r"until (?:the )?(?:next round|end of (?:the |this )?round)|this round", text)
        else 0
    )


def _count(text: str) -> int | ToRoll:
    return number_or_dice(text, "ROUNDS", 1, MAX_NUMBER, title="Rounds")


def _plainly(words: Sequence[Word]) -> str:
    text = " ".join(word.digits for word in words).lower().rstrip(",")
    for said, plain in _AS_SAID.items():
        text = re.sub(said, plain, text)
    return text
