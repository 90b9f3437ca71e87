"""Recording events one after another, and keeping the state that they lead to."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from gmscreen.core.events import Event, Moment, SheetChanged, StatusChanged, Told, Unveiled
from gmscreen.core.evolve import evolve
from gmscreen.core.state import Combatant, State, Status, Value


@dataclass
class Recorder:
    """The events so far, and the state after them. It is the part of a `Draft` that needs no game."""

    state: State
    events: list[Event] = field(default_factory=list, init=False)
    # The marks that are put on each event. `Fact` says what they mean.
    by_roll: bool = field(default=False, init=False)
    chore: bool = field(default=False, init=False)

    def __getitem__(self, name: str) -> Combatant:
        return self.state[name]

    def emit(self, event: Event) -> None:
        if self.by_roll or self.chore:
            event = event.but(by_roll=self.by_roll, chore=self.chore)
        self.state = evolve(self.state, event)
        self.events.append(event)

    def tell(self, text: str, who: str = "", moment: Moment = "", routine: bool = False) -> None:
        """Starts a line of the GM's log."""
        self.emit(Told(text=text, who=who, moment=moment, routine=routine))

    def add(self, text: str, moment: Moment = "") -> None:
        """Carries on the last line of the GM's log."""
        self.emit(Told(text=text, follows=True, moment=moment))

    def change(self, who: str, field: str, new: Value | None, says: str | None = None) -> None:
        """Sets a field of a sheet, or with None clears it. `says` replaces the log's usual words."""
        old = self[who].sheet.get(field)
        if old != new:
            self.emit(SheetChanged(who=who, field=field, old=old, new=new, says=says))

    def change_silently(self, who: str, field: str, new: Value | None) -> None:
        self.change(who, field, new, says="")

    def set_status(self, who: str, status: Status) -> None:
        old = self[who].status
        if old != status:
            self.emit(StatusChanged(who=who, old=old, new=status))
        if status == "ok" and self[who].veil:
            self.emit(Unveiled(who=who))

    @contextmanager
    def consequences(self) -> Iterator[None]:
        """What is recorded inside follows from the last roll, and goes if that is overruled."""
        before = self.by_roll
        self.by_roll = True
        try:
            yield
        finally:
            self.by_roll = before
