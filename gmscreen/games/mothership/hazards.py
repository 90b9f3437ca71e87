"""Radiation, bad air, vacuum, acid, heat and cold."""

from gmscreen.core.dice import parse_dice
from gmscreen.core.duration import read_duration, show_duration
from gmscreen.core.events import Entered
from gmscreen.core.state import PASSES, Clock, DueRoll, Hazard, Outcome
from gmscreen.core.wording import label, listing
from gmscreen.games.mothership.checks import OUTCOMES, ask_check, pay_for
from gmscreen.games.mothership.pack import SAVES, STATS, rules
from gmscreen.games.mothership.sheet import class_of
from gmscreen.play import conditions
from gmscreen.play.clocks import start_countdown
from gmscreen.play.damage import damage_due
from gmscreen.play.draft import Draft
from gmscreen.play.fields import Fields, by_name, dice_field, number_field
from gmscreen.play.game import Ask, Game, Procedure
from gmscreen.play.hazards import RISE, Dose, HazardKind, danger_of, deal, odds_of, to_round_end
from gmscreen.play.rolls import owe, side_roll

LETHAL_DOSE = "Lethal dose"


def _body_save(dose: Dose, procedure: str, dice: str = "") -> DueRoll:
    return DueRoll(
        who=dose.who, kind="hazard", procedure=procedure, what="body", dice=dice, source=dose.hazard.name
    )


class Radiation(HazardKind):
    help = "Level 1 does nothing, 2 wears down every stat and save, 3 calls for a Body Save against a lethal dose"
    needs = ("level",)

    def fields(self, game: Game) -> Fields:
        return by_name(number_field("level", "1, 2 or 3", 2, low=1, high=3), RISE)

    def shelter(self, draft: Draft, dose: Dose) -> str:
        who, rise = draft[dose.who], int(dose.hazard.settings.get("rise", 0))
        if who.flag("shielded"):
            return "shielded"
        if conditions.held(who, LETHAL_DOSE) and dose.hazard.settings["level"] == 3 and rise >= 0:
            return "lethal dose taken"
        return "trace only" if rise <= 0 and dose.hazard.settings["level"] == 1 else ""

    def strike(self, draft: Draft, dose: Dose) -> None:
        who, loss = draft[dose.who], rules(draft).hazards.radiation_loss
        stats = [stat for stat in (*STATS, *SAVES, "instinct") if who.amount(stat)]
        if self._level(dose) == 3 and not conditions.held(who, LETHAL_DOSE):
            owe(draft, _body_save(dose, "radiation"))
        elif self._level(dose) == 2 and stats:
            draft.tell(f"{dose.hazard.name}: {who.name}'s stats and saves -{loss}", who.name, routine=True)
            for stat in stats:
                draft.change(who.name, stat, max(0, who.amount(stat) - loss), "")
            if spent := [label(stat) for stat in stats if who.amount(stat) <= loss]:
                draft.add(f"{who.name} has no {listing(spent)} left", moment="alarm")

    def outlook(self, draft: Draft, dose: Dose) -> str:
        if self._level(dose) == 3:
            return odds_of(draft, _body_save(dose, "radiation"))
        return f"all stats -{rules(draft).hazards.radiation_loss}" if self._level(dose) == 2 else "trace only"

    def _level(self, dose: Dose) -> int:
        return max(1, min(3, int(dose.hazard.settings["level"]) + dose.risen))


class Airless(HazardKind):
    """Somewhere that a suit's air is breathed until it runs out."""

    def air(self, draft: Draft, dose: Dose) -> int:
        return read_duration(draft[dose.who].text("air") or "0s")

    def shelter(self, draft: Draft, dose: Dose) -> str:
        return "" if class_of(rules(draft), draft[dose.who].sheet).breathes else "does not breathe"

    def elapse(self, draft: Draft, dose: Dose, seconds: int) -> None:
        air = self.air(draft, dose)
        places = _on_suit_air(draft, dose.who) if air else []
        # The air is breathed once, however many such places one is in.
        if not places or places[0].hazard.name != dose.hazard.name:
            return
        draft.change(dose.who, "air", show_duration(max(0, air - seconds)), "")
        for place in places:
            # Time on the suit's air is not time without any.
            draft.emit(
                Entered(who=dose.who, hazard=place.hazard.name, grace=place.exposure.grace, quiet=True)
            )
        if air <= seconds:
            draft.tell(f"{dose.who} is OUT OF AIR", dose.who, moment="alarm")

    def wait(self, draft: Draft, dose: Dose) -> int | None:
        return (
            None if self.shelter(draft, dose) else self.air(draft, dose) or self.wait_without_air(draft, dose)
        )

    def wait_without_air(self, draft: Draft, dose: Dose) -> int | None:
        return super().wait(draft, dose)

    def strike(self, draft: Draft, dose: Dose) -> None:
        hazard = draft.state.hazard(dose.hazard.name)
        # A count that starts at this very moment is the air running out, which is not yet a blow.
        if hazard and (exposure := hazard.exposure(dose.who)) and exposure.seconds:
            self.choke(draft, dose)

    def choke(self, draft: Draft, dose: Dose) -> None:
        raise NotImplementedError


def _on_suit_air(draft: Draft, who: str) -> list[Dose]:
    running = (hazard for hazard in draft.state.hazards if not hazard.dormant)
    doses = [Dose(hazard, exposure) for hazard in running if (exposure := hazard.exposure(who))]
    return [
        dose
        for dose in doses
        if isinstance(kind := KINDS.get(dose.hazard.kind), Airless)
        and kind.air(draft, dose)
        and not kind.shelter(draft, dose)
    ]


class Toxic(Airless):
    help = "Damage each round, past armor, halved by a Body Save. A suit's air protects while it lasts"

    def fields(self, game: Game) -> Fields:
        return by_name(dice_field("damage", "In place of the usual dice", "2d10"), RISE)

    def air(self, draft: Draft, dose: Dose) -> int:
        return super().air(draft, dose) if rules(draft).hazards.suit_air_stops_toxic else 0

    def shelter(self, draft: Draft, dose: Dose) -> str:
        return "" if draft[dose.who].status == "ok" else "down"

    def choke(self, draft: Draft, dose: Dose) -> None:
        owe(draft, self._save(draft, dose))

    def outlook(self, draft: Draft, dose: Dose) -> str:
        save = self._save(draft, dose)
        return "air runs out" if self.air(draft, dose) else f"{save.dice}, {odds_of(draft, save)}"

    def _save(self, draft: Draft, dose: Dose) -> DueRoll:
        dice = parse_dice(str(dose.hazard.settings.get("damage", rules(draft).hazards.toxic_damage)))
        return _body_save(dose, "toxic", str(dice.plus(dose.risen)))


class Vacuum(Airless):
    help = "Uses up a suit's air. Without air: unconscious in seconds, and dead minutes later"

    def wait_without_air(self, draft: Draft, dose: Dose) -> int | None:
        clean = dose.exposure.grace * draft.game.pack.round_seconds
        left = read_duration(rules(draft).hazards.vacuum_unconscious) - dose.exposure.seconds
        if clean:
            return max(
                left, clean - draft.game.pack.round_seconds + to_round_end(draft.state, draft.game) + 1
            )
        return None if self._suffocating(draft, dose) else max(1, left)

    def choke(self, draft: Draft, dose: Dose) -> None:
        draft.tell(f"{dose.hazard.name}: {dose.who} blacks out", dose.who, moment="alarm")
        conditions.gain(draft, dose.who, conditions.known_condition(draft, "Unconscious"))
        draft.set_status(dose.who, "down")
        owe(draft, DueRoll(who=dose.who, kind="hazard", procedure="suffocation", source=dose.hazard.name))

    def outlook(self, draft: Draft, dose: Dose) -> str:
        if self._suffocating(draft, dose):
            return "suffocating"
        return "air runs out" if self.air(draft, dose) else "blacks out"

    def _suffocating(self, draft: Draft, dose: Dose) -> bool:
        return draft[dose.who].status == "down" and dose.exposure.seconds >= read_duration(
            rules(draft).hazards.vacuum_unconscious
        )


class Corrosive(HazardKind):
    help = "Damage each round"
    needs = ("damage",)

    def fields(self, game: Game) -> Fields:
        return by_name(dice_field("damage", "A number or dice", "3"), RISE)

    def shelter(self, draft: Draft, dose: Dose) -> str:
        return "" if draft[dose.who].status == "ok" else "down"

    def strike(self, draft: Draft, dose: Dose) -> None:
        deal(draft, self._damage(draft, dose))

    def outlook(self, draft: Draft, dose: Dose) -> str:
        return danger_of(draft, self._damage(draft, dose))

    def _damage(self, draft: Draft, dose: Dose) -> DueRoll:
        words = () if rules(draft).hazards.armor_stops_corrosive else ("direct",)
        return damage_due(dose.who, dose.who, str(dose.dice("damage")), words, dose.hazard.name)


class Temperature(HazardKind):
    help = "A Body Save at intervals"

    def every(self, draft: Draft, hazard: Hazard) -> int:
        return read_duration(rules(draft).hazards.temperature_every)

    def strike(self, draft: Draft, dose: Dose) -> None:
        owe(draft, _body_save(dose, "check"))

    def outlook(self, draft: Draft, dose: Dose) -> str:
        return odds_of(draft, _body_save(dose, "check"))


def _follow_radiation(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    pay_for(draft, due, outcome)
    if outcome not in PASSES and not conditions.held(draft[due.who], LETHAL_DOSE):
        conditions.gain(draft, due.who, conditions.known_condition(draft, LETHAL_DOSE))
        _countdown(
            draft,
            due.who,
            "lethal dose",
            side_roll(draft, due.who, "Days left", rules(draft).hazards.lethal_dose_days),
            "1d",
        )


def _follow_toxic(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    pay_for(draft, due, outcome)
    words = ("direct", "half") if outcome in PASSES else ("direct",)
    deal(draft, damage_due(due.who, due.who, due.dice, words, due.source))


def _ask_suffocation(draft: Draft, due: DueRoll) -> Ask:
    return Ask("Minutes left to live", parse_dice(str(rules(draft).hazards.vacuum_minutes)), aside=due.source)


def _follow_suffocation(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if (hazard := draft.state.hazard(due.source)) and (exposure := hazard.exposure(due.who)):
        # Time may have gone on while this roll was due.
        gone = max(0, exposure.seconds - read_duration(rules(draft).hazards.vacuum_unconscious))
        if gone >= 60 * total:
            draft.set_status(due.who, "dead")
        else:
            _countdown(draft, due.who, "no air", total, "1m", due.source, gone)


def _countdown(
    draft: Draft, who: str, name: str, size: int, every: str, source: str = "", gone: int = 0
) -> None:
    filled, waited = divmod(gone, seconds := read_duration(every))
    clock = Clock(name=f"{who}: {name}", size=max(1, size), filled=filled, every=seconds, waited=waited)
    start_countdown(draft, clock.but(then="set status=dead", owner=who, source=source, secret=True))


KINDS = {
    "radiation": Radiation(),
    "toxic": Toxic(),
    "corrosive": Corrosive(),
    "vacuum": Vacuum(),
    "temperature": Temperature(),
}
PROCEDURES = {
    "radiation": Procedure(ask_check, _follow_radiation, OUTCOMES),
    "toxic": Procedure(ask_check, _follow_toxic, OUTCOMES),
    "suffocation": Procedure(_ask_suffocation, _follow_suffocation),
}
