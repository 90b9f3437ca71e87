"""Verbs for rolls that belong to no one game."""

from typing import cast, get_args

from gmscreen.commands.arguments import Amount, Choice, Details, DiceThrown, LooseWords, People, Who
from gmscreen.commands.verb import Sayings, Verbs
from gmscreen.core.dice import Dice
from gmscreen.core.refusal import Refused
from gmscreen.core.state import DueRoll, Outcome
from gmscreen.play import rolls
from gmscreen.play.conditions import tilt_of
from gmscreen.play.draft import Draft
from gmscreen.play.overrule import overrule
from gmscreen.play.rolls import Answer

VERBS = Verbs("Rolls")


def check_attackers(who: People, answer: Answer) -> None:
    if who.group and answer.numbers:
        raise Refused("Several attacks fall due one by one. Leave out the dice, then answer each.")


def hit(draft: Draft, who: People, dice: Dice, details: LooseWords, answer: Answer) -> None:
    """Each game's `hit`: one roll, applied to each of those named."""
    if not dice.pools and dice.modifier < 0:
        raise Refused("Damage cannot be negative. Use heal to give Health back.")
    words = tuple(word for words in details.found.values() for word in words)
    due = DueRoll(
        who=who.names[0], kind="damage", procedure="damage", targets=who.names, dice=str(dice), words=words
    )
    rolls.call_for(draft, [due], answer if dice.pools or answer.how != "unsaid" else Answer("app"))


@VERBS.add(
    "roll",
    Amount("DICE"),
    Details("adv|dis|secret", known=lambda at: [{"word": ("adv", "dis", "secret")}], bonus=False),
    DiceThrown(bare=False),
    short="r",
    help="Any dice: 2d10+3, 3D, 3d6kh2, d%, 1d10x10, 2d10 [+]",
    example="roll 2d10+3",
)
def roll(draft: Draft, dice: Dice, details: LooseWords, answer: Answer) -> None:
    if not dice.pools:
        raise Refused(f"{dice} has no dice in it. Type it like roll 2d10+3.")
    due = DueRoll(
        who="",
        kind="roll",
        procedure="roll",
        dice=str(dice.tilted(tilt_of(details.words))),
        words=details.words,
    )
    rolls.call_for(draft, [due], answer)


@VERBS.add(
    "answer",
    Who(anyone=True),
    Details("adv|dis…", known=lambda at: [{"word": at.draft.game.roll_words}]),
    DiceThrown(),
    help="Answer a due roll. The verb can be left out: 34, vance 34, @ for the app's dice, @ all",
    example="answer vance @",
    sayings=Sayings(lines=("yes", "ok")),
)
def answer(draft: Draft, who: People, details: LooseWords, given: Answer) -> None:
    if given.word.lower() == "all" or (who.group and given.how in ("app", "unsaid")):
        rolls.answer_all(draft, who.names)
    elif given.how == "later":
        raise Refused("That roll is due already. Give its dice, or @ to have the app roll it.")
    else:
        rolls.answer_due(draft, given, who.names, details.words, details.bonus)


@VERBS.add(
    "skip",
    Who(anyone=True),
    help="Waive the first due roll, or one's first; skip all waives every one",
    example="skip all",
    sayings=Sayings(lines=("no",)),
)
def skip(draft: Draft, who: People) -> None:
    everyone = who.group and set(who.names) >= {
        one.name for one in draft.state.combatants if one.status != "dead"
    }
    rolls.skip(draft, () if everyone else who.names, who.group)


_OUTCOMES = {"crit": "critical success", "fumble": "critical failure", "pass": "success"}


@VERBS.add(
    "overrule",
    Who(many=False, anyone=True),
    Choice("OUTCOME", names=lambda at: (*get_args(Outcome), *_OUTCOMES), what="outcome"),
    short="o",
    help="Replace the outcome of the last roll, or of one's last, and its consequences with it",
    example="overrule success",
)
def overrule_last(draft: Draft, who: People, outcome: str) -> None:
    overrule(draft, cast(Outcome, _OUTCOMES.get(outcome, outcome)), "".join(who.names))
