"""Verbs for clocks and hazards."""

from collections.abc import Iterable

from gmscreen.commands.arguments import Amount, Choice, Crowd, Cursor, NewName, Number, Settings, Who
from gmscreen.commands.verb import Verbs
from gmscreen.core.dice import Dice
from gmscreen.core.names import listing, only
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Clock, Hazard
from gmscreen.play import clocks, hazards
from gmscreen.play import fields as f
from gmscreen.play.draft import Table

VERBS = Verbs("Clocks and hazards")
HAZARD = Choice(
    "HAZARD", optional=True, names=lambda at: [h.name for h in at.table.state.hazards], what="hazard"
)
_GRACE = f.by_name(f.number("grace", "Clean rounds", 1))


def checked_clock(table: Table, clock: Clock, settings: Iterable[f.Setting]) -> Clock:
    """The edited clock. Its commands may name those who are yet to come, so only their verbs are checked."""
    edited = clocks.edited_clock(clock, settings)
    for line in clocks.commands_of(edited):
        table.vet(table, line)
    return edited


@VERBS.add(
    "clock",
    NewName("NAME", spaces=True),
    Number("SIZE", low=1),
    Settings(
        'every=round|10m secret repeat then="COMMAND" starts=HAZARD', fields=lambda at: clocks.CLOCK_FIELDS
    ),
    help="Add a clock, ticked by hand, by round or by game time",
    example="clock Airlock 4 every=round",
)
def clock(table: Table, name: str, size: int, settings: tuple[f.Setting, ...]) -> None:
    clocks.set_clock(table, checked_clock(table, Clock(name=name, size=size), settings))


@VERBS.add(
    "tick",
    Choice(
        "CLOCK", optional=True, names=lambda at: [clock.name for clock in at.table.state.clocks], what="clock"
    ),
    Number("N", optional=True, low=-9999),
    short="k",
    help="Fill a clock's next segments, or empty some with -N",
    example="tick reactor 2",
)
def tick(table: Table, name: str | None, by: int | None) -> None:
    name = only(name, [clock.name for clock in table.state.clocks], "clock")
    found = next(clock for clock in table.state.clocks if clock.name == name)
    by = 1 if by is None else by
    if by > 0 and found.full:
        raise Refused(f"{name} is already full. Empty it with set {name} filled=0, or remove it.")
    clocks.tick(table, found, by)


def _settings_of_kind(at: Cursor) -> f.Fields:
    return hazards.hazard_fields(at.table.game, str(at.values[1]))


@VERBS.add(
    "hazard",
    NewName("NAME", spaces=True),
    Choice("KIND", names=lambda at: hazards.kinds(at.table.game), what="kind of hazard"),
    Amount("STRENGTH", optional=True),
    Settings(fields=_settings_of_kind),
    short="hz",
    help="Add a hazard. It strikes those who enter it",
    example="hazard Fire generic damage=1d10 rise=1",
)
def hazard(
    table: Table, name: str, kind: str, strength: Dice | None, settings: tuple[f.Setting, ...]
) -> None:
    if strength:
        if not (needs := hazards.kinds(table.game)[kind].needs):
            raise Refused(f"A {kind} hazard takes no bare number. Leave it out, or name its field.")
        settings = (f.Setting(needs[0], str(strength)), *settings)
    hazards.set_hazard(table, hazards.edited_hazard(table.game, Hazard(name=name, kind=kind), settings))


@VERBS.add(
    "enter",
    Who(),
    HAZARD,
    Settings("grace=N", fields=lambda at: _GRACE),
    help="Put people in a hazard, with any clean rounds first",
    example="enter vance leak grace=1",
)
def enter(table: Table, who: Crowd, name: str | None, settings: tuple[f.Setting, ...]) -> None:
    name = only(name, [hazard.name for hazard in table.state.hazards], "hazard")
    found = next(hazard for hazard in table.state.hazards if hazard.name == name)
    grace = f.read_settings(_GRACE, settings, {}).get("grace")
    for one in who.names:
        if grace is not None or not found.exposure(one):
            hazards.enter(table, one, found, None if grace is None else int(grace))


@VERBS.add(
    "leave",
    Who(),
    HAZARD,
    help="Take people out of a hazard, or out of all that they are in",
    example="leave vance leak",
)
def leave(table: Table, who: Crowd, name: str | None) -> None:
    inside = [
        (one, h.name)
        for one in who.names
        for h in table.state.hazards
        if name in (None, h.name) and h.exposure(one)
    ]
    if not inside:
        raise Refused(f"{listing(who.names, 'and')} is not in {name or 'any hazard'}.")
    for one, place in inside:
        hazards.leave(table, one, place)
