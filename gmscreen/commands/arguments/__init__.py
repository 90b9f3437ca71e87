"""The kinds of argument that a verb can take."""

from gmscreen.commands.arguments.details import Details, Said, Settings, Vocabulary
from gmscreen.commands.arguments.plain import (
    Argument,
    Choice,
    Crowd,
    Cursor,
    Keyword,
    Likely,
    NewName,
    Number,
    Reading,
    Span,
    Text,
    Who,
)
from gmscreen.commands.arguments.things import Anything, Thing
from gmscreen.commands.arguments.thrown import Amount, Thrown

__all__ = [
    "Amount",
    "Anything",
    "Argument",
    "Choice",
    "Crowd",
    "Cursor",
    "Details",
    "Keyword",
    "Likely",
    "NewName",
    "Number",
    "Reading",
    "Said",
    "Settings",
    "Span",
    "Text",
    "Thing",
    "Thrown",
    "Vocabulary",
    "Who",
]
