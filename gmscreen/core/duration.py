"""Game time as typed and as shown."""

import math
import re

from gmscreen.core.refusal import Refused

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
        raise Refused(f"{text} is too long: the limit is {show_duration(LONGEST)}.")
    return seconds


def show_duration(seconds: int) -> str:
    """A length of time exactly, in a form that can be typed back, such as 1h30m."""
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


def roughly(seconds: int) -> str:
    """A length of time in the largest unit that it holds two of, rounded up."""
    for unit in ("d", "h", "m"):
        if seconds >= 2 * UNITS[unit]:
            return f"{math.ceil(seconds / UNITS[unit])}{unit}"
    return f"{seconds}s"
