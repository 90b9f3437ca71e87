"""What a GM prepares besides people: pages to read, tables to roll on, and afflictions that go through stages."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from gmscreen.core.frozen import Frozen
from gmscreen.core.names import printable

# It may come from an edited snapshot, and must not steer a terminal.
Words = Annotated[str, AfterValidator(printable)]


class TableRow(Frozen):
    """What a table gives for the totals from `low` to `high`. Commands in its text are in backticks."""

    low: int
    high: int
    text: Words


class RollTable(Frozen):
    """A random table, with a row for every total of its dice."""

    name: Words
    dice: Words
    rows: tuple[TableRow, ...] = Field(min_length=1)


class Stage(Frozen):
    """One stage of an affliction. Commands in its text are in backticks."""

    # How long after the stage before it starts, such as 2h, or 1d5 h for dice.
    after: Words
    text: Words


class Affliction(Frozen):
    """Something that goes through stages as game time passes, in whoever is tagged with it."""

    name: Words
    stages: tuple[Stage, ...] = Field(min_length=1)


class Passage(Frozen):
    """One paragraph of a page, one item of a list, one text for the players, or one command of its cue."""

    kind: Literal["text", "item", "quote", "command"] = "text"
    text: Words


class Page(Frozen):
    """A heading in the GM's notes, with what is under it."""

    name: Words
    # The name of the file that it came from.
    source: Words = ""
    passages: tuple[Passage, ...] = ()
    exits: tuple[Words, ...] = ()
    # How many of each kind of creature wait there, if it is a place.
    creatures: dict[Words, Annotated[int, Field(ge=1)]] = {}

    def texts(self, kind: str) -> list[str]:
        return [passage.text for passage in self.passages if passage.kind == kind]


LoreKind = Literal["page", "table", "affliction", "place"]
