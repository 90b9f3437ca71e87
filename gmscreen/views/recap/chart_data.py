"""How each PC's charted figure moved through a session."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from gmscreen.core.events import (
    Corrected,
    FightEnded,
    FightStarted,
    Joined,
    NightStarted,
    RoundStarted,
    SheetChanged,
)
from gmscreen.core.state import State
from gmscreen.core.wording import label
from gmscreen.views.recap.states_in_turn import StatesInTurn
from gmscreen.views.viewpoint import Step, Viewpoint

_LOWEST_TOP = 5


@dataclass
class Course:
    """A course is each PC's value at each point when a value or the round changed."""

    title: str
    values: dict[str, list[int | None]] = field(default_factory=dict)  # by name; None where a PC had none
    fights: list[tuple[int, int]] = field(default_factory=list)  # the first and last point of each
    points: int = 0
    top: int = _LOWEST_TOP  # the value at the top of the chart

    def known_values(self, name: str) -> list[int]:
        """Return a PC's values without the gaps, or a lone 0 if they never had one."""
        return [value for value in self.values[name] if value is not None] or [0]

    def add_point(self, values: Mapping[str, int | None], fighting: bool) -> None:
        point = self.points
        self.points += 1
        self.top = max([self.top, *(value or 0 for value in values.values())])
        for name in values:
            if name not in self.values:
                self.values[name] = [None] * point
        for name, earlier in self.values.items():
            earlier.append(values.get(name))
        if fighting:
            self._mark_fighting(point)

    def _mark_fighting(self, point: int) -> None:
        if self.fights:
            first, last = self.fights[-1]
            if last == point - 1:
                self.fights[-1] = (first, point)
                return
        self.fights.append((point, point))


def course_of(viewpoint: Viewpoint, oldest_first: Iterable[Step]) -> Course:
    """Follow the field that the game charts through these steps."""
    charted = viewpoint.game.display.charted
    course = Course(label(charted))
    last_values: dict[str, int | None] = {}
    last_round = 0
    for state in _states_that_may_move_it(viewpoint, oldest_first, charted):
        values = {who.name: who.number(charted) for who in state.combatants if who.side == "pc"}
        if values and (values != last_values or state.round != last_round):
            course.add_point(values, fighting=state.fight is not None)
            last_values = values
            last_round = state.round
    return course


def _states_that_may_move_it(
    viewpoint: Viewpoint, oldest_first: Iterable[Step], charted: str
) -> Iterator[State]:
    states = StatesInTurn(viewpoint)
    for step in oldest_first:
        states.turn_to(step)
        if _may_move_chart(step, charted):
            yield states.state


def _may_move_chart(step: Step, charted: str) -> bool:
    for event in step.events:
        if isinstance(event, NightStarted | Joined | Corrected | FightStarted | RoundStarted | FightEnded):
            return True
        if isinstance(event, SheetChanged) and event.field == charted:
            return True
    return False
