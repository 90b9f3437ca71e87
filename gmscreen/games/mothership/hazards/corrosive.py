"""Acid and the like: damage each round."""

from gmscreen.core.due_roll import DueRoll
from gmscreen.games.mothership.pack import rules
from gmscreen.games.mothership.terms import Terms
from gmscreen.play.damage import damage_to, deal
from gmscreen.play.doses import Dose
from gmscreen.play.fields import Fields, by_name, dice_field
from gmscreen.play.game import Draft, Game, HazardKind
from gmscreen.play.generic_hazard import RISE, damage_outlook, spared_when_down


class Corrosive(HazardKind):
    help = "Damage each round"
    needs = ("damage",)

    def fields(self, game: Game) -> Fields:
        return by_name(dice_field("damage", "A number or dice", "3"), RISE)

    def shelter(self, draft: Draft, dose: Dose) -> str:
        return spared_when_down(draft, dose)

    def strike(self, draft: Draft, dose: Dose) -> None:
        deal(draft, self._damage(draft, dose))

    def outlook(self, draft: Draft, dose: Dose) -> str:
        return damage_outlook(draft, self._damage(draft, dose))

    def _damage(self, draft: Draft, dose: Dose) -> DueRoll:
        terms = Terms(direct=not rules(draft).hazards.armor_stops_corrosive)
        return damage_to(dose.who, str(dose.dice("damage")), dose.hazard.name).but(terms=terms.stored())
