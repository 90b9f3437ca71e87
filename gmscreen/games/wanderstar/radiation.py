"""Radiation: each round's intensity against the Radiation rating of each who is in it."""

from dataclasses import replace

from gmscreen.core.dice import Dice, parse_dice
from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.events import Struck
from gmscreen.core.odds import chance, percent
from gmscreen.core.state import Outcome
from gmscreen.games.wanderstar.pack import rules
from gmscreen.games.wanderstar.terms import Roll, Terms
from gmscreen.games.wanderstar.trauma import take_trauma
from gmscreen.play.ask import Ask
from gmscreen.play.doses import Dose
from gmscreen.play.due_line import owe
from gmscreen.play.fields import Fields, by_name, dice_field
from gmscreen.play.game import Draft, Game, HazardKind, Procedure
from gmscreen.play.generic_hazard import EVERY, RISE, spared_when_down


class Radiation(HazardKind):
    help = "Each round, an intensity above the Radiation rating is 1 lasting trauma. A sealed suit protects"
    needs = ("intensity",)

    def fields(self, game: Game) -> Fields:
        return by_name(
            replace(
                dice_field("intensity", "A number or dice", "3D").also("level"), usual=("1D", "2D", "3D")
            ),
            EVERY,
            RISE,
        )

    def shelter(self, draft: Draft, dose: Dose) -> str:
        return "sealed" if draft[dose.who].flag("sealed") else spared_when_down(draft, dose)

    def strike(self, draft: Draft, dose: Dose) -> None:
        intensity = dose.dice("intensity")
        if intensity.pools:
            owe(draft, radiation_roll(dose.who, intensity, dose.hazard.name))
        else:
            _expose(draft, dose.who, intensity.modifier, dose.hazard.name)

    def outlook(self, draft: Draft, dose: Dose) -> str:
        return _risk(draft, dose.who, dose.dice("intensity"))


def radiation_roll(who: str, intensity: Dice, cause: str) -> DueRoll:
    return DueRoll(who=who, kind=RollKind.HAZARD, procedure=Roll.RADIATION, dice=str(intensity), cause=cause)


def _rating(draft: Draft, who: str) -> int:
    rating = draft[who].number("radiation")
    return rules(draft).armor.radiation if rating is None else rating


def _hits(draft: Draft, who: str, intensity: int) -> bool:
    if rules(draft).rulings.equal_to_rating_hits:
        return intensity >= _rating(draft, who)
    return intensity > _rating(draft, who)


def _risk(draft: Draft, who: str, intensity: Dice) -> str:
    odds = chance(intensity, lambda total: _hits(draft, who, total))
    return "may hit" if odds is None else f"{percent(odds)} hit"


def _expose(draft: Draft, who: str, intensity: int, hazard: str) -> None:
    comparison = f"{hazard}: intensity {intensity} against {who}'s rating {_rating(draft, who)}"
    if _hits(draft, who, intensity):
        draft.emit(Struck(who=who, cause=hazard))
        draft.tell(f"{comparison}: a hit", who)
        take_trauma(draft, who, 1, Terms(lasting=True))
    elif draft.by_roll:
        draft.add(f"No harm, against a rating of {_rating(draft, who)}")


def _ask_radiation(draft: Draft, due: DueRoll) -> Ask:
    intensity = parse_dice(due.dice)
    stakes = f"{_risk(draft, due.who, intensity)} against rating {_rating(draft, due.who)}."
    return Ask("Radiation", intensity, stakes=(stakes,))


def _follow_radiation(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    _expose(draft, due.who, total, due.cause)


PROCEDURES = {Roll.RADIATION: Procedure(_ask_radiation, _follow_radiation)}
