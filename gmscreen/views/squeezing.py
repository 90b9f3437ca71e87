"""Fitting a line into a few rows by giving up what matters least, so that its end is never simply cut off."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from enum import IntEnum, auto
from itertools import groupby
from typing import NamedTuple, Self

from rich.cells import cell_len, set_cell_size

from gmscreen.views.text import Line, joined, width_of, wrap

# It stands between the parts of a line that tells several things, of which some can be left out.
BETWEEN_PARTS = " · "

_NARROWEST_NAME = 24
_NARROWEST_PHRASE = 40
_MOST_ALARMS_COUNTED = 2


class Spare(IntEnum):
    """The kinds of text that the GM can do without, in the order in which they are given up."""

    ADVICE = auto()
    WORKING = auto()
    ASIDE = auto()
    ODDS = auto()
    # What the GM or their notes said would come of a roll.
    STAKES = auto()


class Extra(str):
    """An extra is a span's text that gives way to a `short` one, or to nothing, where room is tight."""

    kind: Spare
    short: str

    def __new__(cls, text: str, kind: Spare = Spare.ADVICE, short: str = "") -> Self:
        extra = super().__new__(cls, text)
        extra.kind = kind
        extra.short = short
        return extra


class Room(NamedTuple):
    """The rows that a line may fill."""

    width: int
    rows: int

    def holds(self, line: Line) -> bool:
        # Measuring is much quicker than wrapping.
        if width_of(line) > self.width * self.rows:
            return False
        return len(wrap(line, self.width)) <= self.rows


def squeezed(line: Line, room: Room, usual_rows: int) -> list[Line]:
    """Wrap a line. It takes more than the `usual_rows` only if giving up its extras is not enough."""
    for rows in range(min(usual_rows, room.rows), room.rows + 1):
        smaller = room._replace(rows=rows)
        shorter = _with_fewer_extras(line, smaller)
        if smaller.holds(shorter):
            return wrap(shorter, room.width)
    line = _with_fewer_extras(line, room)
    for shorten in (_with_shorter_names, _with_fewer_parts, _with_shorter_phrases, _with_fewer_phrases):
        if not room.holds(line):
            line = shorten(line, room)
    return wrap(line, room.width)[: room.rows]


def abridged(text: str, width: int) -> str:
    """Cut the middle out of a text. Its end is kept, since a number, a total or what to do comes last."""
    if cell_len(text) <= width:
        return text
    end_width = width // 3
    end = set_cell_size(text[::-1], end_width)[::-1]
    return f"{set_cell_size(text, width - end_width - 1)}…{end}"


def _with_fewer_extras(line: Line, room: Room) -> Line:
    """Give up extras until the line fits, the last of each kind first."""
    extras = [(text, index) for index, (text, _) in enumerate(line) if isinstance(text, Extra)]
    extras.sort(key=lambda found: (found[0].kind, -found[1]))

    def keeping(count: int) -> Line:
        shorter = list(line)
        for extra, index in extras[: len(extras) - count]:
            shorter[index] = (extra.short, line[index][1])
        return shorter

    return _fullest(keeping, 0, len(extras), room)


def _with_shorter_names(line: Line, room: Room) -> Line:
    def within(width: int) -> Line:
        return [(abridged(text, width) if tone == "name" else text, tone) for text, tone in line]

    return _fullest(within, _NARROWEST_NAME, room.width * room.rows, room)


def _with_shorter_phrases(line: Line, room: Room) -> Line:
    def within(width: int) -> Line:
        return [(abridged(text, width), tone) for text, tone in line]

    return _fullest(within, _NARROWEST_PHRASE, room.width * room.rows, room)


def _with_fewer_parts(line: Line, room: Room) -> Line:
    """Keep the first part, the last, and as many of the others as fit, those with an alarm first."""
    parts = _parts_of(line)
    middle = sorted(range(1, len(parts) - 1), key=lambda index: not _alarms_in(parts[index]))
    if not middle:
        return line

    def keeping(count: int) -> Line:
        kept = [parts[index] for index in sorted(middle[:count])]
        left_out = [parts[index] for index in middle[count:]]
        return joined([parts[0], *kept, _count_of(left_out), parts[-1]], BETWEEN_PARTS)

    return _fullest(keeping, 0, len(middle) - 1, room)


def _with_fewer_phrases(line: Line, room: Room) -> Line:
    """Cut the middle out of the parts that have the most spans."""
    parts = _parts_of(line)

    def keeping(at_each_end: int) -> Line:
        return joined([_ends_of(part, at_each_end) for part in parts], BETWEEN_PARTS)

    return _fullest(keeping, 1, len(line), room)


def _fullest(version: Callable[[int], Line], least: int, most: int, room: Room) -> Line:
    """Return the version with the highest number that fits, or else the `least`."""
    barest = version(least)
    if not room.holds(barest):
        return barest
    numbers = range(least + 1, most + 1)
    fitting = bisect_left(numbers, True, key=lambda number: not room.holds(version(number)))
    return version(least + fitting)


def _parts_of(line: Line) -> list[Line]:
    runs = groupby(line, key=lambda span: span == (BETWEEN_PARTS, "dim"))
    return [list(spans) for is_gap, spans in runs if not is_gap]


def _ends_of(part: Line, spans: int) -> Line:
    if len(part) <= 2 * spans + 1:
        return part
    return [*part[:spans], (" … ", "dim"), *part[-spans:]]


def _alarms_in(part: Line) -> list[str]:
    return [text for text, tone in part if tone == "alarm"]


def _count_of(left_out: list[Line]) -> Line:
    """Say how many parts are left out, and the commonest alarms among them."""
    line: Line = [(f"{len(left_out)} more", "warn")]
    alarms = Counter(alarm for part in left_out for alarm in _alarms_in(part))
    for alarm, count in alarms.most_common(_MOST_ALARMS_COUNTED):
        line += [(", ", "plain"), (f"{abridged(alarm, _NARROWEST_NAME)} ×{count}", "alarm")]
    return line
