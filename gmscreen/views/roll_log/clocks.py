"""How the log tells of clocks and hazards."""

from collections.abc import Sequence
from typing import assert_never

from gmscreen.core.duration import spoken
from gmscreen.core.events import (
    ClockRemoved,
    ClockSet,
    ClockTicked,
    Entered,
    Event,
    Exited,
    HazardAdjusted,
    HazardRemoved,
    HazardSet,
)
from gmscreen.core.state import Clock, Hazard
from gmscreen.core.wording import counted
from gmscreen.play.generic_hazard import setting_in_words
from gmscreen.views.roll_log.writer import EntryWriter, agreeing, name_list
from gmscreen.views.text import SEEN

ClockEvent = ClockSet | ClockTicked | ClockRemoved
HazardEvent = HazardSet | HazardAdjusted | HazardRemoved | Entered | Exited


def tell_clock(writer: EntryWriter, event: ClockEvent) -> None:
    match event:
        case ClockSet(clock=clock):
            writer.start([("Clock ", "plain"), (clock.name, "name"), (f" {_clock_terms(clock)}", "plain")])
        case ClockTicked():
            progress = f"{event.name} {event.filled}/{event.size}"
            if event.filled == event.size:
                writer.start([(f"{progress} is FULL", "alarm")], moment="alarm")
            else:
                writer.follow(progress)
        case ClockRemoved():
            writer.follow(f"Clock {event.name} removed", tone="dim")
        case _:
            assert_never(event)


def tell_hazard(writer: EntryWriter, event: HazardEvent, run: Sequence[Event]) -> None:
    match event:
        case HazardSet(hazard=hazard):
            terms = _hazard_terms(hazard)
            writer.start([("Hazard ", "plain"), (hazard.name, "name"), (f": {terms}", "plain")])
        case HazardAdjusted():
            writer.follow(f"{event.name}: {event.setting} {event.value}")
        case HazardRemoved():
            writer.follow(f"Hazard {event.name} removed", tone="dim")
        case Entered():
            if not event.quiet:
                grace = f", with {counted(event.grace, 'clean round')}" if event.grace else ""
                _moved(writer, run, "enter", event.hazard + grace)
        case Exited():
            _moved(writer, run, "leave", event.hazard)
        case _:
            assert_never(event)


def _moved(writer: EntryWriter, run: Sequence[Event], verb: str, where: str) -> None:
    names = name_list(event.who for event in run if isinstance(event, Entered | Exited))
    writer.start([(names, "name"), (f" {agreeing(verb, len(run))} {where}", "plain")], names)


def _clock_terms(clock: Clock) -> str:
    terms = [f"{clock.filled}/{clock.size}"]
    if clock.every == "round":
        terms.append("each round")
    elif clock.every:
        terms.append(f"every {spoken(clock.every)}")
    if clock.paused:
        terms.append("paused")
    return ", ".join(terms) if clock.secret else f"{', '.join(terms)} {SEEN}"


def _hazard_terms(hazard: Hazard) -> str:
    terms = [] if hazard.kind == "generic" else [hazard.kind]
    for key, value in hazard.settings.items():
        if key != "open" and value is not False:
            terms.append(setting_in_words(key, value))
    if hazard.kind == "generic" and "every" not in hazard.settings:
        terms.append("each round")
    return f"{', '.join(terms)} {SEEN}" if hazard.is_open else ", ".join(terms)
