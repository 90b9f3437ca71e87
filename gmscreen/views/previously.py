"""Where things stood, for a GM who comes back to a session."""

from gmscreen.core.events import Narrated
from gmscreen.play.game import Draft
from gmscreen.views.panes.clocks import clock_remarks, count_of
from gmscreen.views.recap.tale import standing_of
from gmscreen.views.text import Line
from gmscreen.views.viewpoint import Viewpoint

# How far back the last thing that was said is looked for.
_RECENT_STEPS = 60


def previously(viewpoint: Viewpoint) -> list[Line]:
    """Whole paragraphs, of which the first is the title."""
    state = viewpoint.state
    lines: list[Line] = [[("Previously", "accent")]]
    if said := _last_said(viewpoint):
        lines += [[(said, "accent")], []]
    people = [who for who in state.combatants if who.side in ("pc", "ally") and not who.has_walked_off]
    crew = [standing_of(viewpoint.game, who) for who in people]
    for place in dict.fromkeys(one.place for one in crew):
        lines += [[(place, "dim")]] if place else []
        lines += [
            [(one.name, "name"), (f" {', '.join(one.figures)}", "plain")]
            for one in crew
            if one.place == place
        ]
    running = [clock for clock in state.clocks if not clock.full]
    lines += [[], [("Clocks", "dim")]] if running else []
    for clock in running:
        remarks = clock_remarks(Draft(state, viewpoint.game), clock, in_full=False)
        lines.append([(clock.name, "name"), (f" {', '.join([count_of(clock), *remarks])}", "plain")])
    lines += [[], [("Open threads", "dim")]] if state.threads else []
    return lines + [[(thread, "plain")] for thread in state.threads]


def _last_said(viewpoint: Viewpoint) -> str:
    for step, _ in zip(viewpoint.steps(), range(_RECENT_STEPS), strict=False):
        for event in reversed(step.events):
            if isinstance(event, Narrated):
                return event.text
    return ""
