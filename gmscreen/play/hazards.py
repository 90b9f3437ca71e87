"""Hazards: setting one up, who is inside it, and when it next strikes them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gmscreen.core.dice import MAX_NUMBER
from gmscreen.core.events import ClockRemoved, Entered, Exited, HazardSet
from gmscreen.core.names import as_name, exact, pick
from gmscreen.core.refusal import Refused, ValueNeeded
from gmscreen.core.state import Combatant, Hazard
from gmscreen.core.wording import listing
from gmscreen.play import places
from gmscreen.play.clocks import follow_renaming
from gmscreen.play.doses import Dose
from gmscreen.play.fields import Field, Fields, Setting, by_name, flag_field, number_field, read_settings
from gmscreen.play.game import Draft, Game, HazardKind
from gmscreen.play.generic_hazard import GenericHazard
from gmscreen.play.renaming import Renaming

MAX_HAZARDS = 50

_SHARED_FIELDS = by_name(
    number_field("grace", "Clean rounds for each who enters", 1),
    flag_field("open", "The players see it, and who is inside"),
    flag_field("dormant", "Does nothing until a clock starts it, or dormant=no"),
    Field("at", "The place that it fills", as_name, "Dock", aliases=("place",), is_never_dictated=True),
    Field("name", "A new name", as_name, "Leak"),
)


class ComingDose(NamedTuple):
    """The next dose for someone who is in a hazard."""

    # Seconds until it strikes, or None if it never will.
    wait: int | None
    kind: HazardKind
    dose: Dose


def kinds(game: Game) -> Mapping[str, HazardKind]:
    """Every kind of hazard that a game has, by name."""
    return {**game.hazards, "generic": GenericHazard()}


def hazard_fields(game: Game, kind: str) -> Fields:
    return {**kinds(game)[kind].fields(game), **_SHARED_FIELDS}


def edited_hazard(game: Game, hazard: Hazard, settings: Iterable[Setting]) -> Hazard:
    """The hazard with the settings made."""
    kind = pick(hazard.kind, kinds(game), "kind of hazard")
    fields = hazard_fields(game, kind)
    values = read_settings(fields, settings, hazard.settings)
    name = str(values.pop("name", hazard.name))
    needs = kinds(game)[kind].needs
    if needs and not any(key in values for key in needs):
        examples = [f"{key}={fields[key].example}" for key in needs]
        values_to_try = [
            f"{key}={value}" for key in needs for value in fields[key].usual or (fields[key].example,)
        ]
        raise ValueNeeded(f"A {kind} hazard needs {listing(examples)}.", values_to_try)
    if any(key in hazard.settings and hazard.settings[key] != values.get(key) for key in needs):
        # A new strength is meant as it stands, so its rise starts again.
        hazard = hazard.but(rounds=0, seconds=0)
    return hazard.but(name=name, kind=kind, settings=values)


def set_hazard(draft: Draft, hazard: Hazard, was: str = "") -> None:
    """Adds a hazard, or replaces the one that `was` so named."""
    others = [other.name for other in draft.state.hazards if other.name != was]
    if taken := exact(hazard.name, others):
        raise Refused(f"There is already a hazard called {taken}. Pick another name, or change it with set.")
    if len(others) >= MAX_HAZARDS:
        raise Refused(f"The limit is {MAX_HAZARDS} hazards. Remove one first.")
    if hazard.place:
        hazard = hazard.but(settings=hazard.settings | {"at": places.place_meant(draft.state, hazard.place)})
        places.add_place(draft, hazard.place)
    before = draft.state
    draft.emit(HazardSet(hazard=hazard, was=was))
    if not was:
        kinds(draft.game)[hazard.kind].set_up(draft, hazard)
    if was and was != hazard.name:
        follow_renaming(draft, before, Renaming("hazard", was, hazard.name))


def enter(draft: Draft, who: str, hazard: Hazard, grace: int | None = None) -> None:
    """Puts someone in a hazard, with its usual clean rounds unless `grace` gives others."""
    if grace is None:
        grace = int(hazard.settings.get("grace", 0))
    draft.emit(Entered(who=who, hazard=hazard.name, grace=grace))


def leave(draft: Draft, who: str, hazard: str) -> None:
    """Takes someone out of a hazard, which stops any countdown that it started for them."""
    draft.emit(Exited(who=who, hazard=hazard))
    if found := draft.state.hazard(hazard):
        kinds(draft.game)[found.kind].left(draft, who)
    for clock in draft.state.clocks:
        if clock.owner == who and clock.source == hazard:
            draft.emit(ClockRemoved(name=clock.name))


def hold_those_there(draft: Draft) -> None:
    """A hazard that fills a place holds whoever is there, and nobody else."""
    for hazard in draft.state.hazards:
        if not hazard.place:
            continue
        there = [
            who.name for who in places.those_in(draft.state, hazard.place) if who.status != "dead" or who.veil
        ]
        for exposure in hazard.inside:
            if (who := draft.state.find(exposure.who)) and who.place != hazard.place:
                leave(draft, who.name, hazard.name)
        for name in there:
            if not hazard.exposure(name) and not draft[name].is_absent:
                enter(draft, name, hazard)


def risen(draft: Draft, hazard: Hazard, after: int = 0) -> int:
    """How far a hazard has grown for a strike that comes `after` so many seconds."""
    every = kinds(draft.game)[hazard.kind].every(draft, hazard)
    # It rises just after each strike, so the strike's own second does not count.
    before_strike = max(0, after - 1)
    if every:
        steps = (hazard.seconds + before_strike) // every
    else:
        round_seconds = draft.game.pack.round_seconds
        steps = hazard.rounds + (draft.state.time % round_seconds + before_strike) // round_seconds
    return max(-MAX_NUMBER, min(MAX_NUMBER, steps * hazard.rise))


def is_immune(who: Combatant, hazard: Hazard) -> bool:
    called = f" {hazard.name} {hazard.kind} ".casefold()
    immunities = [one.strip().casefold().removeprefix("the ") for one in who.text("immune").split(",")]
    return any(one and f" {one} " in called for one in immunities)


def coming(draft: Draft) -> list[ComingDose]:
    """The next dose for each living combatant in each hazard that is running."""
    doses = []
    for hazard in draft.state.hazards:
        if hazard.dormant:
            continue
        kind = kinds(draft.game)[hazard.kind]
        for exposure in hazard.inside:
            who = draft.state.find(exposure.who)
            if who and who.status != "dead":
                wait = None if is_immune(who, hazard) else kind.wait(draft, Dose(hazard, exposure))
                doses.append(ComingDose(wait, kind, Dose(hazard, exposure, risen(draft, hazard, wait or 0))))
    return doses
