"""How the log tells of what the GM has prepared, and of its use."""

from typing import assert_never

from gmscreen.core.events import Chosen, Cued, Discarded, Prepared, Shared, TimeOfDaySet
from gmscreen.core.time_of_day import day_and_time
from gmscreen.views.roll_log.writer import EntryWriter
from gmscreen.views.text import SEEN

ScenarioEvent = Prepared | Discarded | Chosen | Shared | Cued | TimeOfDaySet


def tell_scenario(writer: EntryWriter, event: ScenarioEvent) -> None:
    match event:
        case Prepared():
            pass
        case Discarded():
            writer.follow(f"{event.kind.capitalize()} {event.name} removed", tone="dim")
        case Chosen():
            writer.start([(event.who, "name"), (" is picked", "plain")], event.who)
        case Shared():
            writer.start([(f"{SEEN} ", "dim"), (event.text, "accent")])
            writer.line_ended = True
        case Cued():
            writer.start([(f"Cue: {event.page}", "dim")], minor=True)
        case TimeOfDaySet():
            writer.start([(day_and_time(event.seconds), "dim")], minor=True)
        case _:
            assert_never(event)
