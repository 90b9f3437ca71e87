"""The kinds of argument that a verb can take."""

from gmscreen.commands.arguments.details import Details, LooseWords, Settings, Vocabulary
from gmscreen.commands.arguments.plain import (
    Argument,
    Choice,
    Cursor,
    Keyword,
    Length,
    NearMiss,
    NewName,
    Number,
    People,
    Readings,
    RestOfLine,
    Rounds,
    RoundsOrLength,
    Who,
)
from gmscreen.commands.arguments.things import AnyThing, Thing
from gmscreen.commands.arguments.thrown import Amount, DiceThrown

__all__ = [
    "Amount",
    "AnyThing",
    "Argument",
    "Choice",
    "Cursor",
    "Details",
    "DiceThrown",
    "Keyword",
    "Length",
    "LooseWords",
    "NearMiss",
    "NewName",
    "Number",
    "People",
    "Readings",
    "RestOfLine",
    "Rounds",
    "RoundsOrLength",
    "Settings",
    "Thing",
    "Vocabulary",
    "Who",
]
