"""Radiation, bad air, vacuum, acid, heat and cold."""

from gmscreen.core import events as e
from gmscreen.core.dice import parse_dice
from gmscreen.core.duration import read_duration, show_duration
from gmscreen.core.names import label, listing
from gmscreen.core.state import PASSES, Clock, DueRoll, Hazard, Outcome
from gmscreen.games.mothership.checks import OUTCOMES, ask_check, pay_for
from gmscreen.games.mothership.pack import SAVES, STATS, rules
from gmscreen.games.mothership.sheet import class_of
from gmscreen.play import conditions
from gmscreen.play import fields as f
from gmscreen.play.clocks import start_countdown
from gmscreen.play.damage import damage_due
from gmscreen.play.draft import Table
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

    def fields(self, game: Game) -> f.Fields:
        return f.by_name(f.number("level", "1, 2 or 3", 2, low=1, high=3), RISE)

    def shelter(self, table: Table, dose: Dose) -> str:
        who, rise = table[dose.who], int(dose.hazard.settings.get("rise", 0))
        if who.flag("shielded"):
            return "shielded"
        if conditions.held(who, LETHAL_DOSE) and dose.hazard.settings["level"] == 3 and rise >= 0:
            return "lethal dose taken"
        return "trace only" if rise <= 0 and dose.hazard.settings["level"] == 1 else ""

    def strike(self, table: Table, dose: Dose) -> None:
        who, loss = table[dose.who], rules(table).hazards.radiation_loss
        stats = [stat for stat in (*STATS, *SAVES, "instinct") if who.amount(stat)]
        if self._level(dose) == 3 and not conditions.held(who, LETHAL_DOSE):
            owe(table, _body_save(dose, "radiation"))
        elif self._level(dose) == 2 and stats:
            table.tell(f"{dose.hazard.name}: {who.name}'s stats and saves -{loss}", who.name, routine=True)
            for stat in stats:
                table.change(who.name, stat, max(0, who.amount(stat) - loss), "")
            if spent := [label(stat) for stat in stats if who.amount(stat) <= loss]:
                table.add(f"{who.name} has no {listing(spent)} left", moment="alarm")

    def outlook(self, table: Table, dose: Dose) -> str:
        if self._level(dose) == 3:
            return odds_of(table, _body_save(dose, "radiation"))
        return f"all stats -{rules(table).hazards.radiation_loss}" if self._level(dose) == 2 else "trace only"

    def _level(self, dose: Dose) -> int:
        return max(1, min(3, int(dose.hazard.settings["level"]) + dose.risen))


class Airless(HazardKind):
    """Somewhere that a suit's air is breathed until it runs out."""

    def air(self, table: Table, dose: Dose) -> int:
        return read_duration(table[dose.who].text("air") or "0s")

    def shelter(self, table: Table, dose: Dose) -> str:
        return "" if class_of(rules(table), table[dose.who].sheet).breathes else "does not breathe"

    def elapse(self, table: Table, dose: Dose, seconds: int) -> None:
        air = self.air(table, dose)
        places = _on_suit_air(table, dose.who) if air else []
        # The air is breathed once, however many such places one is in.
        if not places or places[0].hazard.name != dose.hazard.name:
            return
        table.change(dose.who, "air", show_duration(max(0, air - seconds)), "")
        for place in places:
            # Time on the suit's air is not time without any.
            table.emit(
                e.Entered(who=dose.who, hazard=place.hazard.name, grace=place.exposure.grace, quiet=True)
            )
        if air <= seconds:
            table.tell(f"{dose.who} is OUT OF AIR", dose.who, moment="alarm")

    def wait(self, table: Table, dose: Dose) -> int | None:
        return (
            None if self.shelter(table, dose) else self.air(table, dose) or self.wait_without_air(table, dose)
        )

    def wait_without_air(self, table: Table, dose: Dose) -> int | None:
        return super().wait(table, dose)

    def strike(self, table: Table, dose: Dose) -> None:
        hazard = table.state.hazard(dose.hazard.name)
        # A count that starts at this very moment is the air running out, which is not yet a blow.
        if hazard and (exposure := hazard.exposure(dose.who)) and exposure.seconds:
            self.choke(table, dose)

    def choke(self, table: Table, dose: Dose) -> None:
        raise NotImplementedError


def _on_suit_air(table: Table, who: str) -> list[Dose]:
    running = (hazard for hazard in table.state.hazards if not hazard.dormant)
    doses = [Dose(hazard, exposure) for hazard in running if (exposure := hazard.exposure(who))]
    return [
        dose
        for dose in doses
        if isinstance(kind := KINDS.get(dose.hazard.kind), Airless)
        and kind.air(table, dose)
        and not kind.shelter(table, dose)
    ]


class Toxic(Airless):
    help = "Damage each round, past armor, halved by a Body Save. A suit's air protects while it lasts"

    def fields(self, game: Game) -> f.Fields:
        return f.by_name(f.dice("damage", "In place of the usual dice", "2d10"), RISE)

    def air(self, table: Table, dose: Dose) -> int:
        return super().air(table, dose) if rules(table).hazards.suit_air_stops_toxic else 0

    def shelter(self, table: Table, dose: Dose) -> str:
        return "" if table[dose.who].status == "ok" else "down"

    def choke(self, table: Table, dose: Dose) -> None:
        owe(table, self._save(table, dose))

    def outlook(self, table: Table, dose: Dose) -> str:
        save = self._save(table, dose)
        return "air runs out" if self.air(table, dose) else f"{save.dice}, {odds_of(table, save)}"

    def _save(self, table: Table, dose: Dose) -> DueRoll:
        dice = parse_dice(str(dose.hazard.settings.get("damage", rules(table).hazards.toxic_damage)))
        return _body_save(dose, "toxic", str(dice.plus(dose.risen)))


class Vacuum(Airless):
    help = "Uses up a suit's air. Without air: unconscious in seconds, and dead minutes later"

    def wait_without_air(self, table: Table, dose: Dose) -> int | None:
        clean = dose.exposure.grace * table.game.pack.round_seconds
        left = read_duration(rules(table).hazards.vacuum_unconscious) - dose.exposure.seconds
        if clean:
            return max(
                left, clean - table.game.pack.round_seconds + to_round_end(table.state, table.game) + 1
            )
        return None if self._suffocating(table, dose) else max(1, left)

    def choke(self, table: Table, dose: Dose) -> None:
        table.tell(f"{dose.hazard.name}: {dose.who} blacks out", dose.who, moment="alarm")
        conditions.gain(table, dose.who, conditions.known_condition(table, "Unconscious"))
        table.set_status(dose.who, "down")
        owe(table, DueRoll(who=dose.who, kind="hazard", procedure="suffocation", source=dose.hazard.name))

    def outlook(self, table: Table, dose: Dose) -> str:
        if self._suffocating(table, dose):
            return "suffocating"
        return "air runs out" if self.air(table, dose) else "blacks out"

    def _suffocating(self, table: Table, dose: Dose) -> bool:
        return table[dose.who].status == "down" and dose.exposure.seconds >= read_duration(
            rules(table).hazards.vacuum_unconscious
        )


class Corrosive(HazardKind):
    help = "Damage each round"
    needs = ("damage",)

    def fields(self, game: Game) -> f.Fields:
        return f.by_name(f.dice("damage", "A number or dice", "3"), RISE)

    def shelter(self, table: Table, dose: Dose) -> str:
        return "" if table[dose.who].status == "ok" else "down"

    def strike(self, table: Table, dose: Dose) -> None:
        deal(table, self._damage(table, dose))

    def outlook(self, table: Table, dose: Dose) -> str:
        return danger_of(table, self._damage(table, dose))

    def _damage(self, table: Table, dose: Dose) -> DueRoll:
        words = () if rules(table).hazards.armor_stops_corrosive else ("direct",)
        return damage_due(dose.who, dose.who, str(dose.dice("damage")), words, dose.hazard.name)


class Temperature(HazardKind):
    help = "A Body Save at intervals"

    def every(self, table: Table, hazard: Hazard) -> int:
        return read_duration(rules(table).hazards.temperature_every)

    def strike(self, table: Table, dose: Dose) -> None:
        owe(table, _body_save(dose, "check"))

    def outlook(self, table: Table, dose: Dose) -> str:
        return odds_of(table, _body_save(dose, "check"))


def _follow_radiation(table: Table, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    pay_for(table, due, outcome)
    if outcome not in PASSES and not conditions.held(table[due.who], LETHAL_DOSE):
        conditions.gain(table, due.who, conditions.known_condition(table, LETHAL_DOSE))
        _countdown(
            table,
            due.who,
            "lethal dose",
            side_roll(table, due.who, "Days left", rules(table).hazards.lethal_dose_days),
            "1d",
        )


def _follow_toxic(table: Table, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    pay_for(table, due, outcome)
    words = ("direct", "half") if outcome in PASSES else ("direct",)
    deal(table, damage_due(due.who, due.who, due.dice, words, due.source))


def _ask_suffocation(table: Table, due: DueRoll) -> Ask:
    return Ask("Minutes left to live", parse_dice(str(rules(table).hazards.vacuum_minutes)), aside=due.source)


def _follow_suffocation(table: Table, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if (hazard := table.state.hazard(due.source)) and (exposure := hazard.exposure(due.who)):
        # Time may have gone on while this roll was due.
        gone = max(0, exposure.seconds - read_duration(rules(table).hazards.vacuum_unconscious))
        if gone >= 60 * total:
            table.set_status(due.who, "dead")
        else:
            _countdown(table, due.who, "no air", total, "1m", due.source, gone)


def _countdown(
    table: Table, who: str, name: str, size: int, every: str, source: str = "", gone: int = 0
) -> None:
    filled, waited = divmod(gone, seconds := read_duration(every))
    clock = Clock(name=f"{who}: {name}", size=max(1, size), filled=filled, every=seconds, waited=waited)
    start_countdown(table, clock.but(then="set status=dead", owner=who, source=source, secret=True))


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
