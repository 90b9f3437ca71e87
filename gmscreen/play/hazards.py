"""Hazards: who is inside one, when it next strikes them, and the generic kind that every game has."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from gmscreen.core.dice import MAX_NUMBER, Dice, parse_dice
from gmscreen.core.duration import read_duration
from gmscreen.core.events import ClockRemoved, Entered, Exited, HazardSet
from gmscreen.core.names import exact, pick
from gmscreen.core.odds import percent
from gmscreen.core.refusal import Refused
from gmscreen.core.state import DueRoll, Exposure, Hazard, State
from gmscreen.core.wording import label, listing
from gmscreen.play.damage import damage_due
from gmscreen.play.draft import Draft
from gmscreen.play.fields import (
    Field,
    Fields,
    Setting,
    by_name,
    choice_field,
    dice_field,
    flag_field,
    number_field,
    read_interval,
    read_settings,
)
from gmscreen.play.game import Game
from gmscreen.play.rolls import ask_for, owe

MAX_HAZARDS = 50

RISE = number_field("rise", "Added after each round or interval", 1, low=-99, high=99)
_SHARED_FIELDS = by_name(
    number_field("grace", "Clean rounds for each who enters", 1),
    flag_field("open", "The players see it, and who is inside"),
    flag_field("dormant", "Does nothing until a clock starts it, or dormant=no"),
)


def to_round_end(state: State, game: Game) -> int:
    return game.pack.round_seconds - state.time % game.pack.round_seconds


@dataclass(frozen=True)
class Dose:
    """One combatant in one hazard. `risen` is how far the hazard has grown by this dose."""

    hazard: Hazard
    exposure: Exposure
    risen: int = 0

    @property
    def who(self) -> str:
        return self.exposure.who

    def dice(self, setting: str) -> Dice:
        return parse_dice(str(self.hazard.settings[setting])).plus(self.risen)


class HazardKind:
    """A kind of hazard. By default it strikes at each round's end, or at each `every`."""

    help = ""
    needs: tuple[str, ...] = ()

    def fields(self, game: Game) -> Fields:
        return {}

    def shelter(self, draft: Draft, dose: Dose) -> str:
        """Why this one comes to no harm, if they do not."""
        return ""

    def every(self, draft: Draft, hazard: Hazard) -> int:
        """Seconds between strikes, or 0 for each round."""
        every = str(hazard.settings.get("every", "round"))
        return 0 if every == "round" else read_duration(every)

    def wait(self, draft: Draft, dose: Dose) -> int | None:
        """Seconds until it next strikes this one."""
        if self.shelter(draft, dose):
            return None
        clean = to_round_end(draft.state, draft.game) + dose.exposure.grace * draft.game.pack.round_seconds
        if not (every := self.every(draft, dose.hazard)):
            return clean
        wait = every - dose.exposure.seconds % every
        early = clean - draft.game.pack.round_seconds - wait if dose.exposure.grace else -1
        return wait + (early // every + 1) * every if early >= 0 else wait

    def elapse(self, draft: Draft, dose: Dose, seconds: int) -> None:
        """Time has passed for one inside, struck or not."""

    def strike(self, draft: Draft, dose: Dose) -> None:
        raise NotImplementedError

    def outlook(self, draft: Draft, dose: Dose) -> str:
        """What the next strike would be, and how likely."""
        raise NotImplementedError


class Generic(HazardKind):
    help = "Damage, a check, or a check to avoid damage, each round or each interval"
    needs = ("damage", "check")

    def fields(self, game: Game) -> Fields:
        flags = [
            name for name, field in game.sheets.fields.items() if field.kind == "flag" and not field.internal
        ]
        return by_name(
            dice_field("damage", "A number or dice", "1d10"),
            choice_field("check", "What those inside roll; passing avoids any damage", game.checks),
            Field("every", "round, or an interval", read_interval, "10m", choices=("round", "10m", "1h")),
            choice_field("unless", "A yes/no field that protects", flags),
            RISE,
        )

    def shelter(self, draft: Draft, dose: Dose) -> str:
        guard = str(dose.hazard.settings.get("unless", ""))
        return guard if draft[dose.who].flag(guard) else "down" if draft[dose.who].status != "ok" else ""

    def strike(self, draft: Draft, dose: Dose) -> None:
        due = self._due(dose)
        if due.kind == "hazard":
            owe(draft, due)
        else:
            deal(draft, due)

    def outlook(self, draft: Draft, dose: Dose) -> str:
        due = self._due(dose)
        return odds_of(draft, due) if due.kind == "hazard" else danger_of(draft, due)

    def _due(self, dose: Dose) -> DueRoll:
        settings, source = dose.hazard.settings, dose.hazard.name
        dice = str(dose.dice("damage")) if "damage" in settings else ""
        if "check" not in settings:
            return damage_due(dose.who, dose.who, dice, source=source)
        what, bonus = str(settings["check"]), 0 if dice else -dose.risen
        return DueRoll(
            who=dose.who, kind="hazard", procedure="check", what=what, dice=dice, bonus=bonus, source=source
        )


def kinds(game: Game) -> Mapping[str, HazardKind]:
    return {**game.hazards, "generic": Generic()}


def hazard_fields(game: Game, kind: str) -> Fields:
    return {**kinds(game)[kind].fields(game), **_SHARED_FIELDS}


def edited_hazard(game: Game, hazard: Hazard, settings: Iterable[Setting]) -> Hazard:
    kind = pick(hazard.kind, kinds(game), "kind of hazard")
    fields = hazard_fields(game, kind)
    values = read_settings(fields, settings, hazard.settings)
    needs = kinds(game)[kind].needs
    if needs and not any(key in values for key in needs):
        raise Refused(f"A {kind} hazard needs {listing(f'{key}={fields[key].example}' for key in needs)}.")
    if any(hazard.settings.get(key) not in (None, values.get(key)) for key in needs):
        hazard = hazard.but(rounds=0, seconds=0)
    return hazard.but(kind=kind, settings=values)


def set_hazard(draft: Draft, hazard: Hazard, was: str = "") -> None:
    others = [other.name for other in draft.state.hazards if other.name != was]
    if taken := exact(hazard.name, others):
        raise Refused(f"There is already a hazard called {taken}. Pick another name, or change it with set.")
    if len(others) >= MAX_HAZARDS:
        raise Refused(f"The limit is {MAX_HAZARDS} hazards. Remove one first.")
    draft.emit(HazardSet(hazard=hazard, was=was))


def enter(draft: Draft, who: str, hazard: Hazard, grace: int | None = None) -> None:
    draft.emit(
        Entered(
            who=who,
            hazard=hazard.name,
            grace=int(hazard.settings.get("grace", 0)) if grace is None else grace,
        )
    )


def leave(draft: Draft, who: str, hazard: str) -> None:
    draft.emit(Exited(who=who, hazard=hazard))
    for clock in draft.state.clocks:
        if (clock.owner, clock.source) == (who, hazard):
            draft.emit(ClockRemoved(name=clock.name))


def risen(draft: Draft, hazard: Hazard, after: int = 0) -> int:
    """How far a hazard has grown for a strike that comes `after` so many seconds."""
    every = kinds(draft.game)[hazard.kind].every(draft, hazard)
    before = max(0, after - 1)
    length = draft.game.pack.round_seconds
    steps = (
        (hazard.seconds + before) // every
        if every
        else hazard.rounds + (draft.state.time % length + before) // length
    )
    return max(-MAX_NUMBER, min(MAX_NUMBER, steps * int(hazard.settings.get("rise", 0))))


def coming(draft: Draft) -> list[tuple[int | None, HazardKind, Dose]]:
    """Each living one in a running hazard, with the seconds until it strikes them."""
    doses: list[tuple[int | None, HazardKind, Dose]] = []
    for hazard in draft.state.hazards:
        kind = kinds(draft.game)[hazard.kind]
        for exposure in () if hazard.dormant else hazard.inside:
            if (who := draft.state.find(exposure.who)) and who.status != "dead":
                wait = kind.wait(draft, Dose(hazard, exposure))
                doses.append((wait, kind, Dose(hazard, exposure, risen(draft, hazard, wait or 0))))
    return doses


def deal(draft: Draft, due: DueRoll) -> None:
    """Damage that nobody struck: a plain number lands at once, and dice fall due."""
    dice = parse_dice(due.dice)
    if not dice.pools:
        try:
            with draft.attempt():
                draft.game.combat.harm(draft, due.targets[0], max(0, dice.modifier), due)
            return
        except Refused:
            pass  # A stat is missing, and the due line will ask for it.
    owe(draft, due)


def odds_of(draft: Draft, due: DueRoll) -> str:
    try:
        ask = ask_for(draft, due)
    except Refused:
        return f"{label(due.what)}, not on the sheet"
    return ask.title if ask.odds is None else f"{ask.title}, {percent(1 - ask.odds)} to fail"


def danger_of(draft: Draft, due: DueRoll) -> str:
    danger = draft.game.combat.danger(draft, due.targets[0], parse_dice(due.dice), due)
    return f"{due.dice} damage" + (f", {danger}" if danger else "")
