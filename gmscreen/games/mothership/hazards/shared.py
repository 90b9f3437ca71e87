"""What several of Mothership's hazards do: call for a Body Save, and count down to a death."""

from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.duration import read_duration
from gmscreen.core.state import Clock
from gmscreen.games.mothership.terms import Roll, due_roll
from gmscreen.play.clocks import start_countdown
from gmscreen.play.doses import Dose
from gmscreen.play.game import Draft


def body_save(roll: Roll, dose: Dose) -> DueRoll:
    return due_roll(roll, dose.who).but(kind=RollKind.HAZARD, tested="body", cause=dose.hazard.name)


def count_down_to_death(
    draft: Draft, who: str, title: str, units: int, unit: str, hazard: str = "", seconds_gone: int = 0
) -> None:
    """Starts a secret clock that kills someone after so many of a unit of time. Leaving the `hazard` stops it."""
    every = read_duration(unit)
    filled, waited = divmod(seconds_gone, every)
    clock = Clock(
        name=f"{who}: {title}",
        size=max(1, units),
        filled=filled,
        every=every,
        waited=waited,
        secret=True,
        then="set status=dead",
        owner=who,
        source=hazard,
    )
    start_countdown(draft, clock)
