"""One combatant's dose of a hazard, and when the next one comes."""

from typing import NamedTuple

from gmscreen.core.dice import Dice, parse_dice
from gmscreen.core.state import Exposure, Hazard, State
from gmscreen.play.pack import Pack


class Dose(NamedTuple):
    """One combatant in one hazard."""

    hazard: Hazard
    exposure: Exposure
    # How far the hazard has grown by the time of this dose.
    risen: int = 0

    @property
    def who(self) -> str:
        return self.exposure.who

    def dice(self, setting: str) -> Dice:
        """One of the hazard's settings as dice, with its rise added."""
        return parse_dice(str(self.hazard.settings[setting])).plus(self.risen)


def to_round_end(state: State, pack: Pack) -> int:
    """Seconds of game time until the round ends."""
    return pack.round_seconds - state.time % pack.round_seconds


def grace_left(state: State, pack: Pack, exposure: Exposure) -> int:
    """Seconds until the last clean round ends, for an exposure that has any."""
    return to_round_end(state, pack) + (exposure.grace - 1) * pack.round_seconds


def seconds_to_strike(state: State, pack: Pack, exposure: Exposure, every: int) -> int:
    """Seconds until a hazard strikes after any clean rounds. `every` is its interval, or 0 for each round."""
    if not every:
        return to_round_end(state, pack) + exposure.grace * pack.round_seconds
    wait = every - exposure.seconds % every
    if exposure.grace and wait <= grace_left(state, pack, exposure):
        strikes_missed = (grace_left(state, pack, exposure) - wait) // every + 1
        wait += strikes_missed * every
    return wait
