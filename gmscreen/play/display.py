"""What a game supplies so that its sheets and rules can be shown."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from gmscreen.core.state import Combatant

Tone = Literal["plain", "dim", "name", "accent", "good", "warn", "bad", "alarm"]


@dataclass(frozen=True)
class Cell:
    """One figure in the roster. A `gauge` is (filled, size); `short` stands in where room is tight."""

    text: str = ""
    tone: Tone = "plain"
    gauge: tuple[int, int] | None = None
    short: str = ""


@dataclass(frozen=True)
class Topic:
    """A page of the rules reference: rows of (term, meaning)."""

    title: str
    rows: Sequence[tuple[str, str]]


class Display(Protocol):
    @property
    def columns(self) -> Mapping[str, str]:
        """The roster's headings, each with a short form for a narrow screen."""

    @property
    def public_fields(self) -> Sequence[str]:
        """The fields of a PC that the players may see."""

    @property
    def charted(self) -> str:
        """The field whose course is charted for each PC."""

    def cells(self, who: Combatant) -> Sequence[Cell]: ...

    def sheet(self, who: Combatant) -> Sequence[Sequence[tuple[str, str]]]:
        """The whole sheet, as groups of (label, value)."""

    def health(self, who: Combatant) -> str:
        """A word for how hurt one is."""

    def derived(self, who: Combatant) -> Mapping[str, object]:
        """Figures that `show --json` gives beside the sheet."""

    def reference(self) -> Sequence[Topic]: ...
