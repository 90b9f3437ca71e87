"""Verbs for clocks and hazards."""

from collections.abc import Sequence

from gmscreen.commands.arguments import Amount, Choice, Cursor, NewName, Number, People, Settings, Who
from gmscreen.commands.verb import Verbs
from gmscreen.core.dice import MAX_NUMBER, Dice
from gmscreen.core.names import only
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Clock, Hazard
from gmscreen.core.wording import listing
from gmscreen.play import clocks, hazards
from gmscreen.play.fields import Fields, Setting, by_name, number_field, read_settings
from gmscreen.play.game import Draft

VERBS = Verbs("Clocks and hazards")

_GRACE = by_name(number_field("grace", "Clean rounds", 1))


def _clocks(draft: Draft) -> dict[str, Clock]:
    return {clock.name: clock for clock in draft.state.clocks}


def _hazards(draft: Draft) -> dict[str, Hazard]:
    return {hazard.name: hazard for hazard in draft.state.hazards}


_CLOCK = Choice("CLOCK", optional=True, names=lambda cursor: _clocks(cursor.draft), what="clock")
_HAZARD = Choice("HAZARD", optional=True, names=lambda cursor: _hazards(cursor.draft), what="hazard")


def checked_clock(draft: Draft, clock: Clock, settings: Sequence[Setting]) -> Clock:
    """The clock with the settings made. Its commands may name those yet to come, so only their verbs are checked."""
    edited = clocks.edited_clock(clock, settings)
    for line in clocks.commands_of(edited):
        draft.vet(draft, line)
    return edited


@VERBS.add(
    "clock",
    NewName("NAME", spaces=True),
    Number("SIZE", low=1),
    Settings(
        'every=round|10m open repeat then="COMMAND" starts=HAZARD',
        fields=lambda cursor: clocks.CLOCK_FIELDS,
    ),
    help="Add a clock, ticked by hand, by round or by game time. The players see it if it is open",
    example="clock Airlock 4 every=round",
)
def add_clock(draft: Draft, name: str, size: int, settings: tuple[Setting, ...]) -> None:
    clocks.set_clock(draft, checked_clock(draft, Clock(name=name, size=size, secret=True), settings))


@VERBS.add(
    "tick",
    _CLOCK,
    Number("N", optional=True, low=-MAX_NUMBER),
    short="k",
    help="Fill a clock's next segments, or empty some with -N",
    example="tick reactor 2",
)
def tick(draft: Draft, name: str | None, segments: int | None) -> None:
    present = _clocks(draft)
    clock = present[only(name, list(present), "clock")]
    if segments is None:
        segments = 1
    if segments > 0 and clock.full:
        raise Refused(f"{clock.name} is already full. Empty it with set {clock.name} filled=0, or remove it.")
    clocks.tick(draft, clock, segments)


def _fields_of_the_kind_named(cursor: Cursor) -> Fields:
    _name, kind, *_ = cursor.values
    return hazards.hazard_fields(cursor.draft.game, str(kind))


@VERBS.add(
    "hazard",
    NewName("NAME", spaces=True),
    Choice("KIND", names=lambda cursor: hazards.kinds(cursor.draft.game), what="kind of hazard"),
    Amount("STRENGTH", optional=True),
    Settings(fields=_fields_of_the_kind_named),
    short="hz",
    help="Add a hazard. It strikes those who enter it",
    example="hazard Fire generic damage=1d10 rise=1",
)
def add_hazard(
    draft: Draft, name: str, kind: str, strength: Dice | None, settings: tuple[Setting, ...]
) -> None:
    if strength:
        needs = hazards.kinds(draft.game)[kind].needs
        if not needs:
            raise Refused(f"A {kind} hazard takes no bare number. Leave it out, or name its field.")
        settings = (Setting(needs[0], str(strength)), *settings)
    hazards.set_hazard(draft, hazards.edited_hazard(draft.game, Hazard(name=name, kind=kind), settings))


@VERBS.add(
    "enter",
    Who(),
    _HAZARD,
    Settings("grace=N", fields=lambda cursor: _GRACE),
    help="Put people in a hazard, with any clean rounds first",
    example="enter vance leak grace=1",
)
def enter(draft: Draft, who: People, hazard_name: str | None, settings: tuple[Setting, ...]) -> None:
    present = _hazards(draft)
    hazard = present[only(hazard_name, list(present), "hazard")]
    grace = read_settings(_GRACE, settings, {}).get("grace")
    for name in who.names:
        if grace is not None:
            hazards.enter(draft, name, hazard, int(grace))
        elif not hazard.exposure(name):
            hazards.enter(draft, name, hazard)


@VERBS.add(
    "leave",
    Who(),
    _HAZARD,
    help="Take people out of a hazard, or out of all that they are in",
    example="leave vance leak",
)
def leave(draft: Draft, who: People, hazard_name: str | None) -> None:
    to_leave = [hazard for hazard in draft.state.hazards if hazard_name in (None, hazard.name)]
    stays = [(name, hazard.name) for name in who.names for hazard in to_leave if hazard.exposure(name)]
    if not stays:
        raise Refused(f"{listing(who.names, 'and')} is not in {hazard_name or 'any hazard'}.")
    for name, hazard in stays:
        hazards.leave(draft, name, hazard)
