"""Game time as typed and as shown."""

import math
import re

from gmscreen.core.refusal import Refused
from gmscreen.core.wording import counted

# The seconds in each unit, by the unit's first letter.
UNITS = {"w": 604_800, "d": 86_400, "h": 3_600, "m": 60, "s": 1}
LONGEST = 3650 * UNITS["d"]

_NUMBER = r"[0-9]{1,9}(?:\.[0-9]{1,3})?"
_UNIT = r"weeks?|w|days?|d|hours?|hrs?|h|minutes?|mins?|m|seconds?|secs?|s"
_PART = f"({_NUMBER})({_UNIT})"


def read_duration(text: str) -> int:
    """The seconds in a typed length of time, such as 1h30m or 2 days."""
    packed = "".join(text.lower().split())
    if not re.fullmatch(f"(?:{_PART})+", packed):
        raise Refused(f"'{text}' is not a length of time. Type it like 30s, 10m, 1h30m or 2d.")
    seconds = 0
    for number, unit in re.findall(_PART, packed):
        seconds += round(float(number) * UNITS[unit[0]])
    if seconds > LONGEST:
        raise Refused(f"{text} is too long: the limit is {spoken(LONGEST)}.")
    return seconds


_WORDS = {"d": "day", "h": "hour", "m": "minute", "s": "second"}
_SYMBOLS = {"h": "h", "m": "min", "s": "s"}


def show_duration(seconds: int) -> str:
    """A length of time exactly, as it is stored and can be typed back, such as 1h30m."""
    text = ""
    seconds_left = seconds
    for unit in ("d", "h", "m", "s"):
        number, seconds_left = divmod(seconds_left, UNITS[unit])
        if number:
            text += f"{number}{unit}"
        elif unit == "m" and text and seconds_left:
            # 2h30s is too easily read as 2h30m.
            text += "0m"
    return text or "0s"


def spoken(seconds: int) -> str:
    """A length of time exactly, as people say it, such as 2 hours 30 minutes."""
    return " ".join(counted(number, _WORDS[unit]) for number, unit in _parts(seconds))


def briefly(seconds: int) -> str:
    """A length of time where room is short, in its largest unit and the next, such as 2 h 30 min."""
    parts = _parts(seconds)
    units = list(_WORDS)
    largest = units.index(parts[0][1])
    return " ".join(_brief(number, unit) for number, unit in parts if unit in units[largest : largest + 2])


def roughly(seconds: int) -> str:
    """A length of time in the largest unit that it holds two of, rounded up."""
    for unit in ("d", "h", "m"):
        if seconds >= 2 * UNITS[unit]:
            return _brief(math.ceil(seconds / UNITS[unit]), unit)
    return _brief(seconds, "s")


def passing(seconds: int) -> str:
    """Says that a length of time goes by: 1 minute passes, and 40 seconds pass."""
    numbers = [number for number, _ in _parts(seconds)]
    return f"{spoken(seconds)} {'passes' if numbers == [1] else 'pass'}"


def say_stored(value: object) -> str:
    """A length of time that a sheet or a pack holds, as people say it."""
    return spoken(read_duration(str(value)))


def _parts(seconds: int) -> list[tuple[int, str]]:
    """The days, hours, minutes and seconds that are not zero, each with its unit's letter."""
    parts = []
    seconds_left = seconds
    for unit in _WORDS:
        number, seconds_left = divmod(seconds_left, UNITS[unit])
        if number:
            parts.append((number, unit))
    return parts or [(0, "s")]


def _brief(number: int, unit: str) -> str:
    # At a games table, 2 d is dice.
    return counted(number, "day") if unit == "d" else f"{number} {_SYMBOLS[unit]}"
