"""The state after each of a run of steps, for whatever reads them from oldest to newest."""

from gmscreen.core.evolve import replay
from gmscreen.core.state import State
from gmscreen.views.viewpoint import Step, Viewpoint


class StatesInTurn:
    """Each of the GM's states is made from the last, since to find one in the log takes longer as the log grows."""

    def __init__(self, viewpoint: Viewpoint) -> None:
        self._viewpoint = viewpoint
        self._first_seq = 0
        self._state = State()
        # Those that `_state` does not take in yet. Most steps never need their state.
        self._steps_since: list[Step] = []

    def turn_to(self, step: Step) -> None:
        self._first_seq = self._first_seq or step.seq
        self._steps_since.append(step)

    @property
    def state(self) -> State:
        for step in self._steps_since[-1:] if self._viewpoint.players else self._steps_since:
            # A night may start within a line of the log, whose earlier events are in no step.
            if self._viewpoint.players or step.seq == self._first_seq:
                self._state = self._viewpoint.state_after(step)
            else:
                self._state = replay(self._state, step.events)
        self._steps_since = []
        return self._state
