"""Set phrases that are put plainly once a line has fitted nothing as it stands. Only the first that fits is used."""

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

IDIOMS = (
    *clocks.IDIOMS,
    *rolls.IDIOMS,
    *attacks.IDIOMS,
    *harm.IDIOMS,
    *gear.IDIOMS,
    *money.IDIOMS,
    *sides.IDIOMS,
    *movement.IDIOMS,
    *story.IDIOMS,
    *sheets.IDIOMS,
)
