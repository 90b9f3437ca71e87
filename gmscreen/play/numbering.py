"""Numbering those who share a name, as Drone 1 and Drone 2."""

import re
from collections.abc import Sequence
from functools import lru_cache

from gmscreen.core.events import Numbered
from gmscreen.core.names import same
from gmscreen.play.recorder import Recorder


@lru_cache(maxsize=1024)
def series_of(name: str) -> str:
    """A name without its number: Drone 2 is one of the Drones."""
    return re.sub(r" [0-9]{1,6}$", "", name)


def next_names(draft: Recorder, series: str, count: int, present: Sequence[str], counter: str) -> list[str]:
    """Names in a series that follow those `present`. The first of a series, if it comes alone, has no number."""
    numbers = []
    for name in present:
        if same(name, series):
            numbers.append(1)
        elif same(series_of(name), series):
            numbers.append(int(name.rpartition(" ")[2]))
    # While any of the series is here, a number is not given twice.
    last = max(*numbers, draft.state.numbered.get(counter, 0)) if numbers else 0
    if last or count > 1 or counter in draft.state.numbered:
        draft.emit(Numbered(series=counter, last=last + count))
    if last == 0 and count == 1:
        return [series]
    return [f"{series} {number}" for number in range(last + 1, last + count + 1)]
