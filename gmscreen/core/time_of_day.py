"""The day and the time of day, as typed and as shown."""

import re

from gmscreen.core.duration import UNITS
from gmscreen.core.state import State

DAY = UNITS["d"]

_TIME = re.compile(r"(?P<hour>[0-9]{1,2})(?::(?P<minute>[0-5][0-9]))? ?(?P<half>[ap]m)?")
_WORDS = {"noon": "12:00", "midday": "12:00", "midnight": "0:00"}
_HALF_A_DAY = 12


def read_time_of_day(text: str) -> int | None:
    """The seconds since midnight in 14:00, 2pm or noon. Anything else gives None."""
    found = _TIME.fullmatch(_WORDS.get(text.lower(), text.lower()))
    if found is None or not (found["minute"] or found["half"]):
        return None
    hour = int(found["hour"])
    if hour > (_HALF_A_DAY if found["half"] else 2 * _HALF_A_DAY):
        return None
    if found["half"]:
        hour = hour % _HALF_A_DAY + (_HALF_A_DAY if found["half"] == "pm" else 0)
    return (hour * UNITS["h"] + int(found["minute"] or 0) * UNITS["m"]) % DAY


def seconds_since_day_one(state: State) -> int | None:
    return None if state.time_offset is None else state.time + state.time_offset


def day_and_time(seconds: int) -> str:
    days, of_the_day = divmod(seconds, DAY)
    hours, minutes = divmod(of_the_day // UNITS["m"], 60)
    return f"Day {days + 1}, {hours:02}:{minutes:02}"
