"""Verbs for clocks and hazards."""

from collections.abc import Iterable

from gmscreen.commands.arguments import Amount, Choice, Cursor, NewName, Number, People, Settings, Who
from gmscreen.commands.verb import Verbs
from gmscreen.core.dice import Dice
from gmscreen.core.names import only
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Clock, Hazard
from gmscreen.core.wording import listing
from gmscreen.play import clocks, hazards
from gmscreen.play.draft import Draft
from gmscreen.play.fields import Fields, Setting, by_name, number_field, read_settings

VERBS = Verbs("Clocks and hazards")
HAZARD = Choice(
    "HAZARD", optional=True, names=lambda at: [h.name for h in at.draft.state.hazards], what="hazard"
)
_GRACE = by_name(number_field("grace", "Clean rounds", 1))


def checked_clock(draft: Draft, clock: Clock, settings: Iterable[Setting]) -> Clock:
    """The edited clock. Its commands may name those who are yet to come, so only their verbs are checked."""
    edited = clocks.edited_clock(clock, settings)
    for line in clocks.commands_of(edited):
        draft.vet(draft, line)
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
def clock(draft: Draft, name: str, size: int, settings: tuple[Setting, ...]) -> None:
    clocks.set_clock(draft, checked_clock(draft, Clock(name=name, size=size), settings))


@VERBS.add(
    "tick",
    Choice(
        "CLOCK", optional=True, names=lambda at: [clock.name for clock in at.draft.state.clocks], what="clock"
    ),
    Number("N", optional=True, low=-9999),
    short="k",
    help="Fill a clock's next segments, or empty some with -N",
    example="tick reactor 2",
)
def tick(draft: Draft, name: str | None, by: int | None) -> None:
    name = only(name, [clock.name for clock in draft.state.clocks], "clock")
    found = next(clock for clock in draft.state.clocks if clock.name == name)
    by = 1 if by is None else by
    if by > 0 and found.full:
        raise Refused(f"{name} is already full. Empty it with set {name} filled=0, or remove it.")
    clocks.tick(draft, found, by)


def _settings_of_kind(at: Cursor) -> Fields:
    return hazards.hazard_fields(at.draft.game, str(at.values[1]))


@VERBS.add(
    "hazard",
    NewName("NAME", spaces=True),
    Choice("KIND", names=lambda at: hazards.kinds(at.draft.game), what="kind of hazard"),
    Amount("STRENGTH", optional=True),
    Settings(fields=_settings_of_kind),
    short="hz",
    help="Add a hazard. It strikes those who enter it",
    example="hazard Fire generic damage=1d10 rise=1",
)
def hazard(draft: Draft, name: str, kind: str, strength: Dice | None, settings: tuple[Setting, ...]) -> None:
    if strength:
        if not (needs := hazards.kinds(draft.game)[kind].needs):
            raise Refused(f"A {kind} hazard takes no bare number. Leave it out, or name its field.")
        settings = (Setting(needs[0], str(strength)), *settings)
    hazards.set_hazard(draft, hazards.edited_hazard(draft.game, Hazard(name=name, kind=kind), settings))


@VERBS.add(
    "enter",
    Who(),
    HAZARD,
    Settings("grace=N", fields=lambda at: _GRACE),
    help="Put people in a hazard, with any clean rounds first",
    example="enter vance leak grace=1",
)
def enter(draft: Draft, who: People, name: str | None, settings: tuple[Setting, ...]) -> None:
    name = only(name, [hazard.name for hazard in draft.state.hazards], "hazard")
    found = next(hazard for hazard in draft.state.hazards if hazard.name == name)
    grace = read_settings(_GRACE, settings, {}).get("grace")
    for one in who.names:
        if grace is not None or not found.exposure(one):
            hazards.enter(draft, one, found, None if grace is None else int(grace))


@VERBS.add(
    "leave",
    Who(),
    HAZARD,
    help="Take people out of a hazard, or out of all that they are in",
    example="leave vance leak",
)
def leave(draft: Draft, who: People, name: str | None) -> None:
    inside = [
        (one, h.name)
        for one in who.names
        for h in draft.state.hazards
        if name in (None, h.name) and h.exposure(one)
    ]
    if not inside:
        raise Refused(f"{listing(who.names, 'and')} is not in {name or 'any hazard'}.")
    for one, place in inside:
        hazards.leave(draft, one, place)
