"""Game time as typed and as shown."""

import re

from gmscreen.core.refusal import Refused

UNITS = {"w": 604_800, "d": 86_400, "h": 3_600, "m": 60, "s": 1}
LONGEST = 3650 * UNITS["d"]

_PART = r"([0-9]{1,9}(?:\.[0-9]{1,3})?)(weeks?|w|days?|d|hours?|hrs?|h|minutes?|mins?|m|seconds?|secs?|s)"


def read_duration(text: str) -> int:
    packed = "".join(text.lower().split())
    if not re.fullmatch(f"(?:{_PART})+", packed):
        raise Refused(f"'{text}' is not a length of time. Type it like 30s, 10m, 1h30m or 2d.")
    seconds = sum(round(float(number) * UNITS[unit[0]]) for number, unit in re.findall(_PART, packed))
    if seconds > LONGEST:
        raise Refused(f"{text} is too long: the limit is {show_duration(LONGEST)}.")
    return seconds


def show_duration(seconds: int) -> str:
    parts: list[str] = []
    for unit in "dhms":
        number, seconds = divmod(seconds, UNITS[unit])
        # 2h30s is too easily read as 2h30m.
        if number or (parts and seconds and unit == "m"):
            parts.append(f"{number}{unit}")
    return "".join(parts) or "0s"


def roughly(seconds: int) -> str:
    """In one unit, rounded up."""
    unit = next(unit for unit in "dhms" if seconds >= 2 * UNITS[unit] or unit == "s")
    return f"{-(-seconds // UNITS[unit])}{unit}"
