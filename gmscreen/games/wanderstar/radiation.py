"""Radiation: each round's intensity against each one's Radiation rating."""

from gmscreen.core.dice import Dice, parse_dice
from gmscreen.core.odds import chance, percent
from gmscreen.core.state import DueRoll, Outcome
from gmscreen.games.wanderstar.pack import rules
from gmscreen.games.wanderstar.trauma import take_trauma
from gmscreen.play.draft import Draft
from gmscreen.play.fields import Fields, by_name, dice_field
from gmscreen.play.game import Ask, Game, Procedure
from gmscreen.play.hazards import RISE, Dose, HazardKind
from gmscreen.play.rolls import owe


def _rating(draft: Draft, who: str) -> int:
    rating = draft[who].number("radiation")
    return rules(draft).armor.radiation if rating is None else rating


def _hits(draft: Draft, who: str, intensity: int) -> bool:
    return intensity + rules(draft).rulings.equal_to_rating_hits > _rating(draft, who)


def _risk(draft: Draft, who: str, dice: Dice) -> str:
    odds = chance(dice, lambda total: _hits(draft, who, total))
    return f"{percent(odds)} hit" if odds is not None else "may hit"


def _dose(draft: Draft, who: str, intensity: int, source: str) -> None:
    hits = _hits(draft, who, intensity)
    text = f"{source}: intensity {intensity} against {who}'s rating {_rating(draft, who)}: {'a hit' if hits else 'no harm'}"
    draft.tell(text, who, routine=not hits)
    take_trauma(draft, who, int(hits), ("lasting",))


class Radiation(HazardKind):
    help = "Each round, an intensity above the Radiation rating is 1 lasting trauma. A sealed suit protects"
    needs = ("intensity",)

    def fields(self, game: Game) -> Fields:
        return by_name(dice_field("intensity", "A number or dice", "3D"), RISE)

    def shelter(self, draft: Draft, dose: Dose) -> str:
        return (
            "sealed" if draft[dose.who].flag("sealed") else "" if draft[dose.who].status == "ok" else "down"
        )

    def strike(self, draft: Draft, dose: Dose) -> None:
        dice = dose.dice("intensity")
        if dice.pools:
            owe(
                draft,
                DueRoll(
                    who=dose.who,
                    kind="hazard",
                    procedure="radiation",
                    dice=str(dice),
                    source=dose.hazard.name,
                ),
            )
        else:
            _dose(draft, dose.who, dice.modifier, dose.hazard.name)

    def outlook(self, draft: Draft, dose: Dose) -> str:
        return _risk(draft, dose.who, dose.dice("intensity"))


def _ask_dose(draft: Draft, due: DueRoll) -> Ask:
    dice = parse_dice(due.dice)
    stakes = f"{_risk(draft, due.who, dice)} against rating {_rating(draft, due.who)}."
    return Ask("Radiation", dice, stakes=stakes)


def _follow_dose(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    _dose(draft, due.who, total, due.source)


PROCEDURES = {"radiation": Procedure(_ask_dose, _follow_dose)}
