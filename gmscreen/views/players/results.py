"""The latest roll that the players saw, to be shown large."""

from collections.abc import Sequence
from typing import NamedTuple

from gmscreen.core.events import Judged, Rolled
from gmscreen.core.state import CRITICALS, PASSES, Outcome
from gmscreen.play.display import Tone
from gmscreen.play.game import Game
from gmscreen.views.text import Line
from gmscreen.views.viewpoint import Step


class RollResult(NamedTuple):
    """A roll and what came of it. `alarm` has the words for one of the game's own grave moments."""

    who: str
    title: str
    total: str
    verdict: str
    tone: Tone
    alarm: str
    working: list[Line]


def latest_result(latest_first: Sequence[Step], game: Game, name: str = "") -> RollResult | None:
    """The last roll in these steps of one PC, or of anyone."""
    ruling: Outcome | None = None
    found: list[tuple[Step, Rolled]] = []
    for step in latest_first:
        for event in reversed(step.events):
            if isinstance(event, Rolled) and not event.sizes_effect and name in ("", event.due.who):
                found.append((step, event))
            elif isinstance(event, Judged) and name in ("", event.who) and not found:
                ruling = ruling or event.outcome
    if not found:
        return None
    step, roll = found[0]
    outcome = ruling or roll.outcome
    # A roll on a table is part of the moment that called for it.
    theirs = [other for _, other in found if other.due.who == roll.due.who]
    cause = theirs[1] if theirs[1:] and roll.row and not roll.outcome else roll
    mark = game.display.moments.get(cause.moment) if outcome not in PASSES else None
    return RollResult(
        who=roll.due.who,
        title=roll.title,
        total=_total_as_shown(roll),
        verdict=ruling or roll.row or roll.verdict or roll.outcome or "",
        tone=_tone(outcome),
        alarm=f"{roll.due.who} {mark.in_words}" if mark and mark.in_words else "",
        working=[
            entry.spans for entry in step.entries if any(text == roll.due.who for text, _ in entry.spans)
        ],
    )


def _total_as_shown(roll: Rolled) -> str:
    if roll.known_total is None:
        return ""
    is_percentile = any(sides == 100 for sides, _ in roll.faces)
    return f"{roll.total:02}" if is_percentile else str(roll.total)


def _tone(outcome: Outcome | None) -> Tone:
    if outcome is None:
        return "accent"
    if outcome in PASSES:
        return "good"
    return "alarm" if outcome in CRITICALS else "bad"
