"""A session as the GM knows it, or as the players do. Views take one of these, and never the log itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from gmscreen.core.events import Event
from gmscreen.core.state import State
from gmscreen.play.game import Game
from gmscreen.store.history import History
from gmscreen.views.players.projection import public_past, public_state
from gmscreen.views.roll_log import LogEntry, entries_of


@dataclass(frozen=True)
class Step:
    """One command. `round` is the round that it was given in."""

    seq: int
    round: int
    events: Sequence[Event]
    text: str = ""

    @cached_property
    def entries(self) -> list[LogEntry]:
        entries = entries_of(self.events, self.round)
        return (
            entries if entries or not self.text else [LogEntry(self.round, [(self.text, "dim")], minor=True)]
        )


@dataclass(frozen=True)
class Viewpoint:
    """The session after line `seq`."""

    history: History
    game: Game
    seq: int
    players: bool = False

    @cached_property
    def state(self) -> State:
        return self.state_at(self.seq)

    def state_at(self, seq: int) -> State:
        state = self.history.state(seq)
        return public_state(state, self.game) if self.players else state

    def steps(self) -> Iterator[Step]:
        """Latest first, read only as far as they are asked for."""
        if self.players:
            return (
                Step(seq, self.history.log[seq].round, shown)
                for seq, shown in public_past(self.history, self.seq, self.game)
            )
        return (
            Step(record.seq, record.round, record.events, record.text)
            for record in self.history.back_from(self.seq)
        )

    def entries(self) -> Iterator[LogEntry]:
        return (entry for step in self.steps() for entry in reversed(step.entries))
