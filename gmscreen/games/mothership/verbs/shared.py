"""Calling for a roll from each of those whom a line names."""

from collections.abc import Sequence

from gmscreen.commands.arguments import Details, LooseWords, People
from gmscreen.commands.verbs.rolls import at_once_if_plain
from gmscreen.core.dice import Dice
from gmscreen.core.due_roll import DueRoll
from gmscreen.games.mothership.pack import rules
from gmscreen.games.mothership.terms import Roll, due_roll
from gmscreen.play.due_line import with_words
from gmscreen.play.game import Draft
from gmscreen.play.rolls import call_for
from gmscreen.play.throwing import Answer

SECTION = "Mothership"


def options(label: str, words: Sequence[str]) -> Details:
    """An argument that takes any of these words."""
    return Details(label, known=lambda cursor: [{"word": words}], bonus=False)


def call_with_details(
    draft: Draft, dues: Sequence[DueRoll], details: LooseWords, answer: Answer, group: bool
) -> None:
    """Calls for rolls with the line's words. A skill counts for those who have it, and a rank named with it is kept."""
    skill = details.one("skill") or details.one("rank")
    rank = details.one("rank")
    wanted = []
    for due in dues:
        has_skill = skill in draft[due.who].family("skill")
        if has_skill and rank:
            draft.change(due.who, f"skill.{skill}", rank)
        if has_skill or skill in rules(draft).ranks:
            due = due.but(skill=skill)
        wanted.append(with_words(draft.game, due, details.words, details.bonus))
    call_for(draft, wanted, answer, group)


def call_for_amounts(draft: Draft, roll: Roll, who: People, amount: Dice, answer: Answer) -> None:
    """Calls for healing or Stress, rolled for each."""
    dues = [due_roll(roll, name).but(dice=str(amount)) for name in who.names]
    call_for(draft, dues, at_once_if_plain(amount, answer), who.group)
