"""How a game supplies readers for its own formats, such as its stat blocks.

A game that has any declares `READERS` in a `readers` package. They are given text, and open no files.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from gmscreen.core.state import Side
from gmscreen.play.file_values import FileEntry
from gmscreen.play.game import Draft


class Intake(Protocol):
    """An intake takes what a reader finds in one file or paste, and knows which line is being read."""

    @property
    def draft(self) -> Draft:
        """The session that is being loaded into. A reader consults it, and emits nothing."""

    @property
    def source(self) -> str:
        """The file's name. It is empty for a paste."""

    def point_at(self, location: str) -> None:
        """Blames refusals from now on on one location, such as "foes.txt, line 3"."""

    def point_into(self, text: str) -> None:
        """Blames refusals from now on on the line of this text where their key is written."""

    def blaming(self, key: str = "") -> AbstractContextManager[None]:
        """Puts the key's location before any refusal that is raised inside."""

    def recruit(self, entry: FileEntry, side: Side | None = None) -> None:
        """Takes one combatant, by the keys that a TOML file would use."""

    def remark(self, text: str) -> None:
        """Tells the GM something about how the file was read."""

    def not_understood(self, what: str) -> None:
        """Tells the GM that something was left out because it was not understood."""


# It reads the whole text of a file or paste into the intake.
ReadText = Callable[[Intake, str], None]


class StatBlockFormat(NamedTuple):
    """A stat block format is the way in which a game's modules print their creatures."""

    # Whether there seems to be a stat block anywhere in the text.
    found_in: Callable[[str], bool]
    # Whether a line that seems to be one still does if its first word is a verb.
    is_unmistakable: Callable[[str], bool]
    # The text with each block, and each stretch of prose between blocks, on one line.
    split: Callable[[str], list[str]]
    # A block with a stretch of prose added, in a form that is read as its notes.
    with_prose: Callable[[str, str], str]
    read: ReadText


class Readers(NamedTuple):
    """These are the formats that only one game can load."""

    stat_blocks: StatBlockFormat | None = None
    # Reads the JSON that other tools export.
    read_export: ReadText | None = None
