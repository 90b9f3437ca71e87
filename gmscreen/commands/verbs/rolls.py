"""Verbs for rolls that belong to no one game, and the parts that each game's own rolling verbs share."""

from typing import get_args

from gmscreen.commands.arguments import Amount, Choice, Details, DiceThrown, LooseWords, People, Who
from gmscreen.commands.verb import Sayings, Verbs
from gmscreen.core.dice import Dice
from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Outcome
from gmscreen.play import answering, rolls
from gmscreen.play.damage import damage_to
from gmscreen.play.due_line import SharedProcedure, with_words
from gmscreen.play.game import Draft
from gmscreen.play.overrule import overrule
from gmscreen.play.throwing import Answer

VERBS = Verbs("Rolls")

_OUTCOMES: dict[str, Outcome] = {
    **{outcome: outcome for outcome in get_args(Outcome)},
    "crit": "critical success",
    "fumble": "critical failure",
    "pass": "success",
}


def refuse_dice_for_several_attacks(who: People, answer: Answer) -> None:
    if who.group and answer.numbers:
        raise Refused("Several attacks fall due one by one. Leave out the dice, then answer each.")


def at_once_if_plain(amount: Dice, answer: Answer) -> Answer:
    """The answer for an amount. A plain number has nothing to wait for, so it applies unless the GM says otherwise."""
    if not amount.pools and answer.how == "unsaid":
        return Answer("app")
    return answer


def hit(draft: Draft, who: People, amount: Dice, details: LooseWords, answer: Answer) -> None:
    """What each game's `hit` runs: one roll, applied to each of those named."""
    if not amount.pools and amount.modifier < 0:
        raise Refused("Damage cannot be negative. Use heal to give Health back.")
    damage = damage_to(who.names[0], str(amount)).but(targets=who.names)
    rolls.call_for(draft, [with_words(draft.game, damage, details.words)], at_once_if_plain(amount, answer))


@VERBS.add(
    "roll",
    Amount("DICE"),
    Details("adv|dis|open", known=lambda cursor: [{"word": ("adv", "dis", "open", "secret")}], bonus=False),
    DiceThrown(bare=False),
    short="r",
    help="Any dice: 2d10+3, 3D, 3d6kh2, d%, d66, 1d10x10, 2d10 [+]. The players see it if it is open",
    example="roll 2d10+3",
)
def roll(draft: Draft, dice: Dice, details: LooseWords, answer: Answer) -> None:
    if not dice.pools:
        raise Refused(f"{dice} has no dice in it. Type it like roll 2d10+3.")
    plain = DueRoll(
        who="", kind=RollKind.PLAIN, procedure=SharedProcedure.PLAIN, secret="open" not in details.words
    )
    due = with_words(draft.game, plain, details.words)
    rolls.call_for(draft, [due.but(dice=str(dice.tilted(due.typed_tilt)))], answer)


@VERBS.add(
    "answer",
    Who(anyone=True),
    Details("adv|dis…", known=lambda cursor: [{"word": cursor.draft.game.roll_words}]),
    DiceThrown(),
    help="Answer a due roll. The verb can be left out: 34, vance 34, @ for the app's dice, @ all",
    example="answer vance @",
    sayings=Sayings(lines=("yes", "ok")),
)
def answer_due(draft: Draft, who: People, details: LooseWords, answer: Answer) -> None:
    if answer.word.lower() == "all" or (who.group and answer.how in ("app", "unsaid")):
        answering.answer_all(draft, who.names)
    elif answer.how == "later":
        raise Refused("That roll is due already. Give its dice, or @ to have the app roll it.")
    else:
        answering.answer_due(draft, answer, who.names, details.words, details.bonus)


@VERBS.add(
    "skip",
    Who(anyone=True),
    help="Waive the first due roll, or one's first; skip all waives every one",
    example="skip all",
    sayings=Sayings(lines=("no",)),
)
def skip(draft: Draft, who: People) -> None:
    living = [combatant.name for combatant in draft.state.combatants if combatant.status != "dead"]
    if who.group and all(name in who.names for name in living):
        # Naming everyone also waives the rolls that are nobody's.
        answering.skip(draft, (), every=True)
    else:
        answering.skip(draft, who.names, every=who.group)


@VERBS.add(
    "overrule",
    Who(many=False, anyone=True),
    Choice("OUTCOME", names=lambda cursor: _OUTCOMES, what="outcome"),
    short="o",
    help="Replace the outcome of the last roll, or of one's last, and its consequences with it",
    example="overrule success",
)
def overrule_last(draft: Draft, who: People, outcome: str) -> None:
    overrule(draft, _OUTCOMES[outcome], who.names[0] if who.names else "")
