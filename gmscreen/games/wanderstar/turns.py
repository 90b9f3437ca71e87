"""Initiative, and the turn of the round."""

from collections.abc import Sequence

from gmscreen.core.refusal import Refused
from gmscreen.core.state import DueRoll, Outcome, Place
from gmscreen.games.wanderstar import trauma
from gmscreen.games.wanderstar.pack import FULL_NAMES, rules
from gmscreen.games.wanderstar.sheet import OF_THE_FIGHT
from gmscreen.games.wanderstar.skills import buy, spent, standing_tilts, two_dice
from gmscreen.play import turn_order
from gmscreen.play.draft import Table
from gmscreen.play.game import Ask, Procedure
from gmscreen.play.rolls import owe

# Below any number that initiative can come to.
UNROLLED = {"pc": 100_000, "ally": 100_000, "foe": 100_001}


def initiative_due(who: str) -> DueRoll:
    return DueRoll(who=who, kind="initiative", procedure="initiative")


def _numbered(table: Table, who: str, number: int) -> Place:
    wins_ties = table[who].side == "foe" and rules(table).rulings.initiative_ties == "foes"
    return Place(name=who, rank=-2 * number - wins_ties, number=number)


class WanderstarCombat:
    harm = staticmethod(trauma.harm)
    danger = staticmethod(trauma.danger)
    number = staticmethod(_numbered)

    def seat(self, table: Table, who: str) -> Place:
        return Place(name=who, rank=UNROLLED[table[who].side])

    def engage(self, table: Table, who: str, surprise: bool) -> None:
        if surprise:
            raise Refused(
                "Wanderstar has no rule for surprise. Type fight, then tag the surprised with NAME 1 no_turn."
            )
        if table[who].side == "pc" and not turn_order.fight_of(table).free:
            owe(table, initiative_due(who))
        table.change(who, "reactions", None, "")

    def round_ended(self, table: Table) -> None:
        for name in table.state.names:
            table.change(name, "reactions", None, "")

    def round_started(self, table: Table, sat_out: Sequence[str]) -> None:
        """Initiative stands for the whole fight."""

    def fight_ended(self, table: Table) -> None:
        for name in table.state.names:
            for field in OF_THE_FIGHT:
                table.change(name, field, None, "Out of cover" * (field == "cover"))

    def revived(self, table: Table, who: str) -> None:
        """The nodes stay marked."""


def _ask_initiative(table: Table, due: DueRoll) -> Ask:
    turn_order.fight_of(table)
    pack, who = rules(table), table[due.who]
    characteristic = pack.tests.initiative
    tilts = standing_tilts(pack, who, ("initiative", characteristic))
    if (tilt := who.text(characteristic)) in ("adv", "dis"):
        tilts = tilts.plus("adv" if tilt == "adv" else "dis", FULL_NAMES[characteristic])
    tilts, price = buy(table, due, tilts, characteristic)
    dice = two_dice(pack, tilts.net).plus(due.bonus)
    return Ask(
        "Initiative",
        dice,
        goal=tilts.suffix.strip(" ,"),
        costs=spent(table, who.name, tilts, price),
        open=True,
    )


def _follow_initiative(table: Table, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    turn_order.seat(table, _numbered(table, due.who, total))


PROCEDURES = {"initiative": Procedure(_ask_initiative, _follow_initiative)}
