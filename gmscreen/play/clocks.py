"""Clocks: setting them, ticking them, and what happens when one is full."""

from collections.abc import Iterable
from itertools import count

from gmscreen.core.duration import read_duration, show_duration
from gmscreen.core.events import ClockSet, ClockTicked, HazardSet
from gmscreen.core.names import as_name, exact, pick
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Clock, Sheet
from gmscreen.play.draft import Draft
from gmscreen.play.fields import (
    Field,
    Setting,
    by_name,
    flag_field,
    number_field,
    read_interval,
    read_settings,
    text_field,
)

MAX_CLOCKS = 100

CLOCK_FIELDS = by_name(
    Field(
        "every", "Ticks by itself each round, or each 10m", read_interval, "round", choices=("round", "10m")
    ),
    flag_field("secret", "Kept from the players").also("hidden"),
    text_field("then", "Commands to run when full, with ; between them", '"hit pcs 1d10"'),
    text_field("starts", "A dormant hazard to start when full", "Leak"),
    flag_field("repeat", "Empties and goes round again when full"),
    number_field("filled", "Segments filled", 0),
    number_field("size", "Segments in all", 6, low=1),
    Field("name", "A new name", as_name, "Reactor"),
)


def edited_clock(clock: Clock, settings: Iterable[Setting]) -> Clock:
    old: Sheet = {name: getattr(clock, name) for name in CLOCK_FIELDS if name != "every"}
    if clock.every:
        old["every"] = clock.every if clock.every == "round" else show_duration(clock.every)
    values = {"name": clock.name, "size": clock.size} | read_settings(CLOCK_FIELDS, settings, old)
    interval = str(values.pop("every", "0s"))
    every = interval if interval == "round" else read_duration(interval)
    kept = {
        "owner": clock.owner,
        "source": clock.source,
        "waited": clock.waited if every == clock.every else 0,
    }
    new = Clock.model_validate({**values, **kept, "every": every})
    return new.but(filled=min(new.filled, new.size))


def set_clock(draft: Draft, clock: Clock, was: str = "") -> None:
    others = [other.name for other in draft.state.clocks if other.name != was]
    if taken := exact(clock.name, others):
        raise Refused(f"There is already a clock called {taken}. Pick another name, or change it with set.")
    if len(others) >= MAX_CLOCKS:
        raise Refused(f"The limit is {MAX_CLOCKS} clocks. Remove one first.")
    if clock.starts:
        clock = clock.but(
            starts=pick(clock.starts, [hazard.name for hazard in draft.state.hazards], "hazard")
        )
    draft.emit(ClockSet(clock=clock, was=was))


def start_countdown(draft: Draft, clock: Clock) -> None:
    """A clock that the rules start. It is never refused: a second of the same name gets a number."""
    names = (f"{clock.name} {n}" if n > 1 else clock.name for n in count(1))
    draft.emit(ClockSet(clock=clock.but(name=next(name for name in names if not draft.state.clock(name)))))


def tick(draft: Draft, clock: Clock, by: int) -> None:
    filled = max(0, min(clock.size, clock.filled + by))
    if filled != clock.filled:
        draft.emit(ClockTicked(name=clock.name, filled=filled, size=clock.size))
        if filled == clock.size:
            _ring(draft, clock)


def commands_of(clock: Clock) -> list[str]:
    return [line.strip() for line in clock.then.split(";") if line.strip()]


def until_full(clock: Clock, to_round_end: int, round_seconds: int) -> int | None:
    """Seconds of game time until a clock fills by itself."""
    if clock.full or not clock.every:
        return None
    if clock.every == "round":
        return to_round_end + (clock.size - clock.filled - 1) * round_seconds
    return max(1, (clock.size - clock.filled) * clock.every - clock.waited)


def _ring(draft: Draft, clock: Clock) -> None:
    if clock.repeat:
        draft.emit(ClockTicked(name=clock.name, filled=0, size=clock.size))
    if clock.name in draft.rung:
        draft.add(f"{clock.name} has only just gone off, so the chain stops here")
        return
    draft.rung.add(clock.name)
    if (hazard := draft.state.hazard(clock.starts)) and hazard.dormant:
        settings = {key: value for key, value in hazard.settings.items() if key != "dormant"}
        draft.emit(HazardSet(hazard=hazard.but(settings=settings)))
    before = draft.selected, draft.by_clock
    draft.selected, draft.by_clock = clock.owner, True
    for line in commands_of(clock):
        try:
            with draft.attempt():
                draft.perform(draft, line)
        except Refused as refusal:
            draft.tell(f"{clock.name} could not run '{line}'. {refusal}".rstrip("."), moment="alarm")
    draft.selected, draft.by_clock = before
