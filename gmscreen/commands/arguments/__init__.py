"""The kinds of argument that a verb can take."""

from gmscreen.commands.arguments.any_thing import AnyThing, Thing
from gmscreen.commands.arguments.base import Argument, Cursor, NearMiss, People, Readings
from gmscreen.commands.arguments.details import Details, LooseWords, Vocabulary
from gmscreen.commands.arguments.earlier import Count, HowFarBack, WhichCommand
from gmscreen.commands.arguments.lengths import Length, Rounds, RoundsOrLength
from gmscreen.commands.arguments.newcomers import Newcomer, Newcomers
from gmscreen.commands.arguments.settings import Settings
from gmscreen.commands.arguments.simple import (
    Choice,
    Keyword,
    NewName,
    Number,
    RestOfLine,
    ToRoll,
)
from gmscreen.commands.arguments.thrown import Amount, DiceThrown
from gmscreen.commands.arguments.who import Who

__all__ = [
    "Amount",
    "AnyThing",
    "Argument",
    "Choice",
    "Count",
    "Cursor",
    "Details",
    "DiceThrown",
    "HowFarBack",
    "Keyword",
    "Length",
    "LooseWords",
    "NearMiss",
    "NewName",
    "Newcomer",
    "Newcomers",
    "Number",
    "People",
    "Readings",
    "RestOfLine",
    "Rounds",
    "RoundsOrLength",
    "Settings",
    "Thing",
    "ToRoll",
    "Vocabulary",
    "WhichCommand",
    "Who",
]
