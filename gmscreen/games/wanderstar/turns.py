"""Initiative, and the turn of the round."""

from collections.abc import Sequence

from gmscreen.core.refusal import Refused
from gmscreen.core.state import DueRoll, Outcome, Slot
from gmscreen.games.wanderstar import trauma
from gmscreen.games.wanderstar.pack import FULL_NAMES, rules
from gmscreen.games.wanderstar.sheet import OF_THE_FIGHT
from gmscreen.games.wanderstar.skills import buy, spent, standing_tilts, two_dice
from gmscreen.play import turn_order
from gmscreen.play.draft import Draft
from gmscreen.play.game import Ask, Procedure
from gmscreen.play.rolls import owe

# Below any number that initiative can come to.
UNROLLED = {"pc": 100_000, "ally": 100_000, "foe": 100_001}


def initiative_due(who: str) -> DueRoll:
    return DueRoll(who=who, kind="initiative", procedure="initiative")


def _numbered(draft: Draft, who: str, number: int) -> Slot:
    wins_ties = draft[who].side == "foe" and rules(draft).rulings.initiative_ties == "foes"
    return Slot(name=who, rank=-2 * number - wins_ties, number=number)


class WanderstarCombat:
    harm = staticmethod(trauma.harm)
    danger = staticmethod(trauma.danger)
    number = staticmethod(_numbered)

    def seat(self, draft: Draft, who: str) -> Slot:
        return Slot(name=who, rank=UNROLLED[draft[who].side])

    def engage(self, draft: Draft, who: str, surprise: bool) -> None:
        if surprise:
            raise Refused(
                "Wanderstar has no rule for surprise. Type fight, then tag the surprised with NAME 1 no_turn."
            )
        if draft[who].side == "pc" and not turn_order.fight_of(draft).free:
            owe(draft, initiative_due(who))
        draft.change(who, "reactions", None, "")

    def round_ended(self, draft: Draft) -> None:
        for name in draft.state.names:
            draft.change(name, "reactions", None, "")

    def round_started(self, draft: Draft, sat_out: Sequence[str]) -> None:
        """Initiative stands for the whole fight."""

    def fight_ended(self, draft: Draft) -> None:
        for name in draft.state.names:
            for field in OF_THE_FIGHT:
                draft.change(name, field, None, "Out of cover" * (field == "cover"))

    def revived(self, draft: Draft, who: str) -> None:
        """The nodes stay marked."""


def _ask_initiative(draft: Draft, due: DueRoll) -> Ask:
    turn_order.fight_of(draft)
    pack, who = rules(draft), draft[due.who]
    characteristic = pack.tests.initiative
    tilts = standing_tilts(pack, who, ("initiative", characteristic))
    if (tilt := who.text(characteristic)) in ("adv", "dis"):
        tilts = tilts.plus("adv" if tilt == "adv" else "dis", FULL_NAMES[characteristic])
    tilts, price = buy(draft, due, tilts, characteristic)
    dice = two_dice(pack, tilts.net).plus(due.bonus)
    return Ask(
        "Initiative",
        dice,
        goal=tilts.suffix.strip(" ,"),
        costs=spent(draft, who.name, tilts, price),
        open=True,
    )


def _follow_initiative(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    turn_order.seat(draft, _numbered(draft, due.who, total))


PROCEDURES = {"initiative": Procedure(_ask_initiative, _follow_initiative)}
