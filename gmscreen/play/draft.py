"""The table while one command is being decided: the state so far, and the facts that it has come to."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random

from gmscreen.core.events import Event, Moment, SheetChanged, StatusChanged, Told, Unveiled
from gmscreen.core.evolve import evolve
from gmscreen.core.names import typed
from gmscreen.core.refusal import MissingStat, Refused
from gmscreen.core.state import Combatant, State, Status, Value
from gmscreen.core.wording import label
from gmscreen.play.game import Game


def _no_commands(draft: Draft, line: str) -> None:
    raise Refused("Commands cannot be run here.")


@dataclass
class Draft:
    """With no `rng` this is a preview, which stops where the app would roll.

    `past` gives earlier commands' facts, latest first. `perform` runs a clock's command, and `vet`
    refuses one that no clock could run. `spare` holds typed dice not yet used, and `rung` the
    clocks that have gone off at this moment of game time.
    """

    state: State
    game: Game
    rng: Random | None = None
    selected: str = ""
    past: Callable[[], Iterable[Sequence[Event]]] = tuple
    library: Callable[[], Mapping[str, Combatant]] = dict
    perform: Callable[[Draft, str], None] = _no_commands
    vet: Callable[[Draft, str], None] = _no_commands
    events: list[Event] = field(default_factory=list)
    spare: list[int] = field(default_factory=list)
    rung: set[str] = field(default_factory=set)
    by_roll: bool = False
    by_clock: bool = False
    chore: bool = False

    def __getitem__(self, name: str) -> Combatant:
        return self.state[name]

    def emit(self, event: Event) -> None:
        if self.by_roll or self.chore:
            event = event.but(by_roll=self.by_roll, chore=self.chore)
        self.state = evolve(self.state, event)
        self.events.append(event)

    def tell(self, text: str, who: str = "", moment: Moment = "", routine: bool = False) -> None:
        """Start a line of the GM's log."""
        self.emit(Told(text=text, who=who, moment=moment, routine=routine))

    def add(self, text: str, moment: Moment = "", routine: bool = False) -> None:
        """Carry on the line."""
        self.emit(Told(text=text, follows=True, moment=moment, routine=routine))

    def change(self, who: str, field: str, new: Value | None, says: str | None = None) -> None:
        if (old := self[who].sheet.get(field)) != new:
            self.emit(SheetChanged(who=who, field=field, old=old, new=new, says=says))

    def set_status(self, who: str, status: Status) -> None:
        if (old := self[who].status) != status:
            self.emit(StatusChanged(who=who, old=old, new=status))
        if status == "ok" and self[who].veil:
            self.emit(Unveiled(who=who))

    def need(self, who: str, field: str) -> int:
        """A number that the rules cannot go on without."""
        if (value := self[who].number(field)) is None:
            raise self.missing(who, field)
        return value

    def missing(self, who: str, field: str) -> MissingStat:
        family, dot, member = field.partition(".")
        key, example = family + dot + typed(member), self.game.sheets.fields[family].example
        return MissingStat(who, field, label(field), f"{key}={example}")

    @contextmanager
    def consequences(self) -> Iterator[None]:
        before, self.by_roll = self.by_roll, True
        try:
            yield
        finally:
            self.by_roll = before

    @contextmanager
    def chores(self) -> Iterator[None]:
        before, self.chore = self.chore, not self.by_clock
        try:
            yield
        finally:
            self.chore = before

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """What is done inside is taken back if it is refused."""
        state, count, spare, rung = self.state, len(self.events), list(self.spare), set(self.rung)
        try:
            yield
        except Refused:
            self.state, self.spare, self.rung = state, spare, rung
            del self.events[count:]
            raise
