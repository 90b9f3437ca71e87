"""What the initiative pane shows between fights: the time, and who is where."""

from collections import Counter

from gmscreen.core.duration import briefly
from gmscreen.core.state import Combatant, State
from gmscreen.core.time_of_day import day_and_time, seconds_since_day_one
from gmscreen.play import places
from gmscreen.play.display import Tone
from gmscreen.play.numbering import series_of
from gmscreen.views.panes.roster import in_roster_order
from gmscreen.views.panes.rows import Rows
from gmscreen.views.text import Line, joined, wrap

_TONES: dict[str, Tone] = {"pc": "name", "ally": "plain", "npc": "plain", "foe": "bad"}


def has_whereabouts(state: State) -> bool:
    return not state.fight and (any(who.place for who in state.combatants) or state.time_offset is not None)


def whereabouts(state: State, selected: str, width: int) -> Rows:
    """The scene comes first, then wherever else the crew is, and then the rest."""
    rows = Rows()
    now = seconds_since_day_one(state)
    if now is not None or state.time:
        rows.add([(f"{briefly(state.time)} gone" if now is None else day_and_time(now), "plain")])
    living = [who for who in in_roster_order(state) if who.status != "dead"]
    scene = places.scene_of(state, selected)
    for place in sorted(dict.fromkeys(who.place for who in living), key=lambda place: place != scene):
        there = [who for who in living if who.place == place]
        title: Line = (
            [(f"{place or 'No place'}: ", "accent" if place == scene else "dim")] if state.places else []
        )
        for line in wrap([*title, *_names(there)], width, indent=1):
            rows.add(line, there[0].name)
    return rows


def _names(people: list[Combatant]) -> Line:
    """Several of a kind are counted."""
    counts = Counter(series_of(who.name) for who in people)
    names: dict[str, Line] = {}
    for who in people:
        series = series_of(who.name)
        names[series] = [
            (who.name if counts[series] == 1 else f"{series}×{counts[series]}", _TONES[who.side])
        ]
    return joined(names.values(), ", ")
