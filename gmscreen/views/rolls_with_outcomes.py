"""The rolls of a session, each with the outcome that stands after contests and the GM's rulings."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from gmscreen.core.due_roll import RollKind
from gmscreen.core.events import Judged, Rolled
from gmscreen.core.state import Outcome
from gmscreen.views.viewpoint import Step


@dataclass(frozen=True)
class StandingRoll:
    """A standing roll is a roll that was made, with its outcome as it now stands."""

    step: Step  # the command that made it
    roll: Rolled
    outcome: Outcome | None
    overruled: bool = False


def standing_rolls(latest_first: Iterable[Step]) -> Iterator[StandingRoll]:
    """Yield the rolls in these steps, latest first."""
    # Going backwards, a judgement is met before its roll, and waits here under the roller's name.
    rulings: dict[str, Outcome] = {}
    contests: dict[str, Outcome] = {}
    for step in latest_first:
        for event in reversed(step.events):
            match event:
                case Judged() if event.overruled:
                    rulings.setdefault(event.who, event.outcome)
                case Judged():
                    contests.setdefault(event.who, event.outcome)
                case Rolled() if event.outcome:
                    ruling = rulings.pop(event.due.who, None)
                    yield StandingRoll(step, event, ruling or event.outcome, overruled=ruling is not None)
                case Rolled() if event.due.kind == RollKind.CHECK:
                    yield StandingRoll(step, event, contests.pop(event.due.who, None))
                case Rolled():
                    yield StandingRoll(step, event, None)
