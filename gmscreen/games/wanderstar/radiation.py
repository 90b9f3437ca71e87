"""Radiation: each round's intensity against each one's Radiation rating."""

from gmscreen.core.dice import Dice, parse_dice
from gmscreen.core.odds import chance, percent
from gmscreen.core.state import DueRoll, Outcome
from gmscreen.games.wanderstar.pack import rules
from gmscreen.games.wanderstar.trauma import take_trauma
from gmscreen.play import fields as f
from gmscreen.play.draft import Table
from gmscreen.play.game import Ask, Game, Procedure
from gmscreen.play.hazards import RISE, Dose, HazardKind
from gmscreen.play.rolls import owe


def _rating(table: Table, who: str) -> int:
    rating = table[who].number("radiation")
    return rules(table).armor.radiation if rating is None else rating


def _hits(table: Table, who: str, intensity: int) -> bool:
    return intensity + rules(table).rulings.equal_to_rating_hits > _rating(table, who)


def _risk(table: Table, who: str, dice: Dice) -> str:
    odds = chance(dice, lambda total: _hits(table, who, total))
    return f"{percent(odds)} hit" if odds is not None else "may hit"


def _dose(table: Table, who: str, intensity: int, source: str) -> None:
    hits = _hits(table, who, intensity)
    text = f"{source}: intensity {intensity} against {who}'s rating {_rating(table, who)}: {'a hit' if hits else 'no harm'}"
    table.tell(text, who, routine=not hits)
    take_trauma(table, who, int(hits), ("lasting",))


class Radiation(HazardKind):
    help = "Each round, an intensity above the Radiation rating is 1 lasting trauma. A sealed suit protects"
    needs = ("intensity",)

    def fields(self, game: Game) -> f.Fields:
        return f.by_name(f.dice("intensity", "A number or dice", "3D"), RISE)

    def shelter(self, table: Table, dose: Dose) -> str:
        return (
            "sealed" if table[dose.who].flag("sealed") else "" if table[dose.who].status == "ok" else "down"
        )

    def strike(self, table: Table, dose: Dose) -> None:
        dice = dose.dice("intensity")
        if dice.pools:
            owe(
                table,
                DueRoll(
                    who=dose.who,
                    kind="hazard",
                    procedure="radiation",
                    dice=str(dice),
                    source=dose.hazard.name,
                ),
            )
        else:
            _dose(table, dose.who, dice.modifier, dose.hazard.name)

    def outlook(self, table: Table, dose: Dose) -> str:
        return _risk(table, dose.who, dose.dice("intensity"))


def _ask_dose(table: Table, due: DueRoll) -> Ask:
    dice = parse_dice(due.dice)
    stakes = f"{_risk(table, due.who, dice)} against rating {_rating(table, due.who)}."
    return Ask("Radiation", dice, stakes=stakes)


def _follow_dose(table: Table, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    _dose(table, due.who, total, due.source)


PROCEDURES = {"radiation": Procedure(_ask_dose, _follow_dose)}
