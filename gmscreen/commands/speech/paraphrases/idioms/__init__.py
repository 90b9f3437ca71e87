"""Set phrases, a file to each topic. Of either list, only the first that fits a line is used.

The grammar would take the `MISLEADING` ones for something else, so they are put plainly before it sees them.
The other `IDIOMS` are tried once a line has fitted nothing as it stands.
"""

from gmscreen.commands.speech.paraphrases.idiom import Idiom
from gmscreen.commands.speech.paraphrases.idioms import (
    attacks,
    clocks,
    gear,
    harm,
    money,
    movement,
    rolls,
    sheets,
    sides,
    story,
)

_TOPICS = (clocks, rolls, attacks, harm, gear, money, sides, movement, story, sheets)

MISLEADING: tuple[Idiom, ...] = tuple(idiom for topic in _TOPICS for idiom in topic.MISLEADING)
IDIOMS: tuple[Idiom, ...] = tuple(idiom for topic in _TOPICS for idiom in topic.IDIOMS)
