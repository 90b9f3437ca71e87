"""Toxic air and vacuum: the hazards in which a suit's air is breathed until it runs out."""

from abc import abstractmethod

from gmscreen.core.dice import parse_dice
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.duration import read_duration, show_duration
from gmscreen.core.events import Entered
from gmscreen.core.state import PASSES, Outcome
from gmscreen.games.mothership.checks import OUTCOMES, ask_check, pay_for_failure
from gmscreen.games.mothership.hazards.shared import body_save, count_down_to_death
from gmscreen.games.mothership.pack import rules
from gmscreen.games.mothership.sheet import class_of
from gmscreen.games.mothership.suits import sealed_suit
from gmscreen.games.mothership.terms import Roll, Terms, due_roll
from gmscreen.play import conditions, gear
from gmscreen.play.ask import Ask
from gmscreen.play.damage import damage_to, deal
from gmscreen.play.doses import Dose, grace_left
from gmscreen.play.due_line import owe
from gmscreen.play.fields import Fields, by_name, dice_field
from gmscreen.play.game import Draft, Game, HazardKind, Procedure
from gmscreen.play.generic_hazard import RISE, check_outlook, spared_when_down


class Airless(HazardKind):
    """A hazard that does nothing to someone while their suit has air."""

    def air(self, draft: Draft, dose: Dose) -> int:
        """Seconds of suit air that protect from this hazard."""
        return read_duration(draft[dose.who].text("air") or "0s")

    def elapse(self, draft: Draft, dose: Dose, seconds: int) -> None:
        air = self.air(draft, dose)
        on_suit_air = _doses_on_suit_air(draft, dose.who) if air else []
        # The air is breathed once, however many such hazards someone is in.
        if not on_suit_air or on_suit_air[0].hazard.name != dose.hazard.name:
            return
        draft.change_silently(dose.who, "air", show_duration(max(0, air - seconds)))
        for each in on_suit_air:
            # Time on the suit's air is not time without any.
            draft.emit(Entered(who=dose.who, hazard=each.hazard.name, grace=each.exposure.grace, quiet=True))
        if air <= seconds:
            draft.tell(f"{dose.who} is OUT OF AIR", dose.who, moment="alarm")

    def wait(self, draft: Draft, dose: Dose) -> int | None:
        if self.shelter(draft, dose):
            return None
        air = self.air(draft, dose)
        if air and (rounds := draft[dose.who].amount("leak")):
            round_seconds = draft.game.pack.round_seconds
            return min(air, rounds * round_seconds - draft.state.time % round_seconds)
        return air or self.wait_without_air(draft, dose)

    def wait_without_air(self, draft: Draft, dose: Dose) -> int | None:
        return super().wait(draft, dose)

    def strike(self, draft: Draft, dose: Dose) -> None:
        # A count that starts at this very moment is the air running out, which is not yet a blow.
        if _seconds_inside(draft, dose.hazard.name, dose.who):
            self.choke(draft, dose)

    @abstractmethod
    def choke(self, draft: Draft, dose: Dose) -> None:
        """Strikes someone who has no air."""


class Toxic(Airless):
    help = "Damage each round, past armor, halved by a Body Save. A filter protects, and so does a suit's air while it lasts"

    def fields(self, game: Game) -> Fields:
        return by_name(dice_field("damage", "In place of the usual dice", "2d10"), RISE)

    def air(self, draft: Draft, dose: Dose) -> int:
        return super().air(draft, dose) if rules(draft).hazards.suit_air_stops_toxic else 0

    def shelter(self, draft: Draft, dose: Dose) -> str:
        who = draft[dose.who]
        has_a_filter = any(item in rules(draft).hazards.filters for item in gear.carried(who))
        if has_a_filter or sealed_suit(rules(draft), who).filters_air:
            return "filtered"
        return spared_when_down(draft, dose)

    def choke(self, draft: Draft, dose: Dose) -> None:
        owe(draft, self._save(draft, dose))

    def outlook(self, draft: Draft, dose: Dose) -> str:
        if self.air(draft, dose):
            return "air runs out"
        save = self._save(draft, dose)
        return f"{save.dice}, {check_outlook(draft, save)}"

    def _save(self, draft: Draft, dose: Dose) -> DueRoll:
        damage = dose.hazard.settings.get("damage", rules(draft).hazards.toxic_damage)
        return body_save(Roll.TOXIC, dose).but(dice=str(parse_dice(str(damage)).plus(dose.risen)))


class Vacuum(Airless):
    said = ("drowning", "underwater", "flooded", "airless", "suffocation")
    help = "Uses up a suit's air. Without air: unconscious in seconds, and dead minutes later"

    def shelter(self, draft: Draft, dose: Dose) -> str:
        return "" if class_of(rules(draft), draft[dose.who].sheet).breathes else "does not breathe"

    def wait_without_air(self, draft: Draft, dose: Dose) -> int | None:
        awake_for = _seconds_awake(draft) - dose.exposure.seconds
        if dose.exposure.grace:
            return max(awake_for, grace_left(draft.state, draft.game.pack, dose.exposure) + 1)
        if self._is_suffocating(draft, dose):
            return None
        return max(1, awake_for)

    def choke(self, draft: Draft, dose: Dose) -> None:
        draft.tell(f"{dose.hazard.name}: {dose.who} blacks out", dose.who, moment="alarm")
        conditions.gain(draft, dose.who, conditions.known_condition(draft, "Unconscious"))
        draft.set_status(dose.who, "down")
        owe(draft, due_roll(Roll.SUFFOCATION, dose.who).but(cause=dose.hazard.name))

    def outlook(self, draft: Draft, dose: Dose) -> str:
        if self._is_suffocating(draft, dose):
            return "suffocating"
        return "air runs out" if self.air(draft, dose) else "blacks out"

    def _is_suffocating(self, draft: Draft, dose: Dose) -> bool:
        return draft[dose.who].status == "down" and dose.exposure.seconds >= _seconds_awake(draft)


KINDS: dict[str, Airless] = {"toxic": Toxic(), "vacuum": Vacuum()}


def _doses_on_suit_air(draft: Draft, who: str) -> list[Dose]:
    doses = []
    for hazard in draft.state.hazards:
        exposure = hazard.exposure(who)
        kind = KINDS.get(hazard.kind)
        if exposure and kind and not hazard.dormant:
            dose = Dose(hazard, exposure)
            if kind.air(draft, dose) and not kind.shelter(draft, dose):
                doses.append(dose)
    return doses


def _seconds_inside(draft: Draft, hazard_name: str, who: str) -> int | None:
    """How long someone has been in a hazard without air, or None if they are not in it."""
    hazard = draft.state.hazard(hazard_name)
    exposure = hazard.exposure(who) if hazard else None
    return exposure.seconds if exposure else None


def _seconds_awake(draft: Draft) -> int:
    return read_duration(rules(draft).hazards.vacuum_unconscious)


def _follow_toxic(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    pay_for_failure(draft, due, outcome)
    terms = Terms(direct=True, halved=outcome in PASSES)
    deal(draft, damage_to(due.who, due.dice, due.cause).but(terms=terms.stored()))


def _ask_suffocation(draft: Draft, due: DueRoll) -> Ask:
    return Ask("Minutes left to live", parse_dice(str(rules(draft).hazards.vacuum_minutes)), aside=due.cause)


def _follow_suffocation(draft: Draft, due: DueRoll, minutes: int, outcome: Outcome | None) -> None:
    inside = _seconds_inside(draft, due.cause, due.who)
    if inside is None:
        return
    # Time may have gone on while this roll was due.
    seconds_gone = max(0, inside - _seconds_awake(draft))
    if seconds_gone >= 60 * minutes:
        draft.set_status(due.who, "dead")
    else:
        count_down_to_death(
            draft, due.who, "no air", minutes, unit="1m", hazard=due.cause, seconds_gone=seconds_gone
        )


PROCEDURES = {
    Roll.TOXIC: Procedure(ask_check, _follow_toxic, OUTCOMES),
    Roll.SUFFOCATION: Procedure(_ask_suffocation, _follow_suffocation),
}
