"""Initiative, and what happens as a round turns."""

from collections.abc import Sequence

from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Outcome, Slot
from gmscreen.games.wanderstar import trauma
from gmscreen.games.wanderstar.boons_and_momentum import buy
from gmscreen.games.wanderstar.pack import FULL_NAMES, rules
from gmscreen.games.wanderstar.sheet import OF_THE_FIGHT
from gmscreen.games.wanderstar.skills import dice_for, standing_tilts
from gmscreen.games.wanderstar.terms import Roll
from gmscreen.play.ask import Ask
from gmscreen.play.due_line import owe
from gmscreen.play.game import Draft, Procedure
from gmscreen.play.turn_order import fight_of, take_slot

# The ranks of those with no number, who come after any number that initiative can come to.
_UNROLLED_RANKS = {"pc": 100_000, "ally": 100_000, "npc": 100_000, "foe": 100_001}


class WanderstarCombat:
    """Wanderstar's `Combat`: PCs roll initiative, and foes act after them unless they are given a number."""

    harm = staticmethod(trauma.harm)
    danger = staticmethod(trauma.danger)

    def first_slot(self, draft: Draft, who: str) -> Slot:
        return Slot(name=who, rank=_UNROLLED_RANKS[draft[who].side])

    def numbered_slot(self, draft: Draft, who: str, number: int) -> Slot:
        # The highest goes first. Ranks are two apart, to leave room for a tie's winner.
        rank = -2 * number
        if draft[who].side == "foe" and rules(draft).rulings.initiative_ties == "foes":
            rank -= 1
        return Slot(name=who, rank=rank, number=number)

    def joined_fight(self, draft: Draft, who: str, opening: str) -> None:
        if opening:
            raise Refused(
                f"Wanderstar has no rule for {opening}. Type fight, then tag the surprised with NAME 1 no_turn."
            )
        if draft[who].side == "pc" and not fight_of(draft).free:
            owe(draft, initiative_roll(who))
        draft.change_silently(who, "reactions", None)

    def round_ended(self, draft: Draft) -> None:
        for name in draft.state.names:
            draft.change_silently(name, "reactions", None)

    def round_started(self, draft: Draft, sat_out: Sequence[str]) -> None:
        """Initiative stands for the whole fight."""

    def fight_ended(self, draft: Draft) -> None:
        for name in draft.state.names:
            draft.change(name, "cover", None, "Out of cover")
            for field in OF_THE_FIGHT:
                draft.change_silently(name, field, None)

    def revived(self, draft: Draft, who: str) -> None:
        """The nodes stay marked."""


def initiative_roll(who: str) -> DueRoll:
    return DueRoll(who=who, kind=RollKind.INITIATIVE, procedure=Roll.INITIATIVE)


def _ask_initiative(draft: Draft, due: DueRoll) -> Ask:
    fight_of(draft)
    pack = rules(draft)
    who = draft[due.who]
    characteristic = pack.tests.initiative
    tilts = standing_tilts(pack, who, ("initiative", characteristic))
    # Here, unlike in a test, an Advantaged characteristic tilts for nothing.
    if who.text(characteristic) == "adv":
        tilts = tilts.plus("adv", FULL_NAMES[characteristic])
    elif who.text(characteristic) == "dis":
        tilts = tilts.plus("dis", FULL_NAMES[characteristic])
    purchase = buy(draft, due, tilts, characteristic)
    dice = dice_for(pack, purchase.tilts).plus(due.bonus)
    return Ask("Initiative", dice, goal=purchase.tilts.phrase, bare_goal="", costs=purchase.costs, open=True)


def _follow_initiative(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    take_slot(draft, draft.game.combat.numbered_slot(draft, due.who, total))


PROCEDURES = {Roll.INITIATIVE: Procedure(_ask_initiative, _follow_initiative)}
