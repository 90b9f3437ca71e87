"""Verbs for rolls that belong to no one game."""

from typing import cast, get_args

from gmscreen.commands.arguments import Amount, Choice, Crowd, Details, Said, Thrown, Who
from gmscreen.commands.verb import Verbs
from gmscreen.core.dice import Dice
from gmscreen.core.refusal import Refused
from gmscreen.core.state import DueRoll, Outcome
from gmscreen.play import rolls
from gmscreen.play.conditions import tilt_of
from gmscreen.play.draft import Table
from gmscreen.play.overrule import overrule
from gmscreen.play.rolls import Answer

VERBS = Verbs("Rolls")


def check_attackers(who: Crowd, answer: Answer) -> None:
    if who.group and answer.numbers:
        raise Refused("Several attacks fall due one by one. Leave out the dice, then answer each.")


def hit(table: Table, who: Crowd, dice: Dice, said: Said, answer: Answer) -> None:
    """Each game's `hit`: one roll, applied to each of those named."""
    if not dice.pools and dice.modifier < 0:
        raise Refused("Damage cannot be negative. Use heal to give Health back.")
    words = tuple(word for words in said.found.values() for word in words)
    due = DueRoll(
        who=who.names[0], kind="damage", procedure="damage", targets=who.names, dice=str(dice), words=words
    )
    rolls.call_for(table, [due], answer if dice.pools or answer.how != "unsaid" else Answer("app"))


@VERBS.add(
    "roll",
    Amount("DICE"),
    Details("adv|dis|secret", known=lambda at: [{"word": ("adv", "dis", "secret")}], bonus=False),
    Thrown(bare=False),
    short="r",
    help="Any dice: 2d10+3, 3D, 3d6kh2, d%, 1d10x10, 2d10 [+]",
    example="roll 2d10+3",
)
def roll(table: Table, dice: Dice, said: Said, answer: Answer) -> None:
    if not dice.pools:
        raise Refused(f"{dice} has no dice in it. Type it like roll 2d10+3.")
    due = DueRoll(
        who="", kind="roll", procedure="roll", dice=str(dice.tilted(tilt_of(said.words))), words=said.words
    )
    rolls.call_for(table, [due], answer)


@VERBS.add(
    "answer",
    Who(anyone=True),
    Details("adv|dis…", known=lambda at: [{"word": at.table.game.roll_words}]),
    Thrown(),
    help="Answer a due roll. The verb can be left out: 34, vance 34, @ for the app's dice, @ all",
    example="answer vance @",
)
def answer(table: Table, who: Crowd, said: Said, given: Answer) -> None:
    if given.word.lower() == "all" or (who.group and given.how in ("app", "unsaid")):
        rolls.answer_all(table, who.names)
    elif given.how == "later":
        raise Refused("That roll is due already. Give its dice, or @ to have the app roll it.")
    else:
        rolls.answer_due(table, given, who.names, said.words, said.bonus)


@VERBS.add(
    "skip",
    Who(anyone=True),
    help="Waive the first due roll, or one's first; skip all waives every one",
    example="skip all",
)
def skip(table: Table, who: Crowd) -> None:
    everyone = who.group and set(who.names) >= {
        one.name for one in table.state.combatants if one.status != "dead"
    }
    rolls.skip(table, () if everyone else who.names, who.group)


_OUTCOMES = {"crit": "critical success", "fumble": "critical failure", "pass": "success"}


@VERBS.add(
    "overrule",
    Who(many=False, anyone=True),
    Choice("OUTCOME", names=lambda at: (*get_args(Outcome), *_OUTCOMES), what="outcome"),
    short="o",
    help="Replace the outcome of the last roll, or of one's last, and its consequences with it",
    example="overrule success",
)
def overrule_last(table: Table, who: Crowd, outcome: str) -> None:
    overrule(table, cast(Outcome, _OUTCOMES.get(outcome, outcome)), "".join(who.names))
