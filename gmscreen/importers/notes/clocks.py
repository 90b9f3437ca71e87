"""The clocks that a GM's notes list under a heading such as Clocks, or after 'Clock:' anywhere."""

import re
from collections.abc import Iterator

from gmscreen.core.duration import read_duration
from gmscreen.core.names import as_name
from gmscreen.core.state import Clock
from gmscreen.importers.notes.outline import Section, plain

_OF_CLOCKS = re.compile(r"(?i)(?:\w+ )?(?:clocks?|countdowns?)")
_LABELLED = re.compile(r"(?i)clock: (.+)")
# "Orbit Decay: 6 segments", or "Alarm (4)". In "Launch: 30 minutes", the number is no size.
_A_CLOCK = re.compile(
    r"(?i)(?P<name>[^\W\d][^:(—–|]{0,60}?)(?: clock)?(?: ?[:,(—–|]| -| (?=[0-9]+"
    r" ?/)) ?(?:(?P<filled>[0-9]{1,2}) ?/ ?)?(?P<size>[1-9][0-9]?)"
    r"(?:[ -](?:segments?|ticks?|box(?:es)?|steps?)\b|(?= ?(?:[).;|]|,(?![0-9])|$)))(?P<rest>.*)"
)
# As in "Suspicion (secret): 4 segments".
_A_REMARK = re.compile(r" \([^0-9()]+\)(?= ?[:,—–|-])")
_A_COUNTDOWN = re.compile(
    r"(?i)(?P<name>[^\W\d][^:(—–|,]{0,60}?)(?: in|:) (?P<size>[1-9][0-9]?) (?P<unit>minute|hour|day)s?\.?"
)
# With a proviso after it, such as "once the alarm is raised", it is left for the GM to tick.
_HOW_OFTEN = re.compile(
    r"(?i)(?:^|[).,;:|] )(?:(?:ticks?|advances?|fills?) (?:once |one |1 )?|(?:one|1) )(?:segment |tick )?(?:each|every|per|an?) "
    r"(?P<count>[1-9][0-9]{0,2} )?(?P<unit>minute|hour|day)s?(?=[.;]|$|,? (?:or|and) (?:also )?(?:when|whenever|if|each time) )"
)


def clocks_under(section: Section) -> Iterator[Clock]:
    """The players see none of them until the GM shows it."""
    is_under_a_label = False
    for block in section.blocks:
        rows = [" | ".join(plain(cell.text) for cell in row) for row in block.rows[1:]]
        lines = [plain(line.text) for line in block.lines if block.kind in ("text", "bullets", "numbers")]
        labelled = [found[1] for line in lines if (found := _LABELLED.fullmatch(line))]
        listed = (rows or lines) if is_under_a_label or _OF_CLOCKS.fullmatch(section.title) else []
        is_under_a_label = (
            block.kind == "text" and _OF_CLOCKS.fullmatch(lines[-1].removesuffix(":")) is not None
        )
        entries = [_A_REMARK.sub("", line, count=1) for line in labelled or listed]
        for found in filter(None, map(_A_COUNTDOWN.fullmatch, entries)):
            every = read_duration(f"1 {found['unit']}")
            yield Clock(name=as_name(found["name"]), size=int(found["size"]), every=every, secret=True)
        for found in filter(None, map(_A_CLOCK.fullmatch, entries)):
            often = _HOW_OFTEN.search(found["rest"])
            seconds = read_duration(f"{often['count'] or '1 '}{often['unit']}") if often else 0
            size = int(found["size"])
            filled = min(size, int(found["filled"] or 0))
            yield Clock(name=as_name(found["name"]), size=size, filled=filled, every=seconds, secret=True)
