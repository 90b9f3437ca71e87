"""Turns of speech about what one earns, spends or owes."""

import re
from collections.abc import Iterator

from gmscreen.commands.speech.paraphrases.said import Paraphrase, Said

SUM = r"(?:cr\.? ?)?(?P<sum>[0-9][0-9,]*(?:\.[0-9]+(?=k))?k?)(?P<unit> ?cr| credits)?"
_A_GAME = re.compile(r"(?i)\bat (?:cards|dice|poker|the tables)$")


def _a_debt(said: Said) -> Iterator[Paraphrase]:
    """No sheet has debts, so one is kept as a loose end."""
    if re.fullmatch(rf"(?i)(?:now |still )?owes? \D*{SUM}\D*", said.rest):
        line = said.sentence.line
        yield "thread", [f"thread {line[0].upper()}{line[1:]}"]


def _income(said: Said) -> Iterator[Paraphrase]:
    if found := re.fullmatch(
        rf"(?i)(?:(?:gets?|is|are) paid|gets? another(?= \S+ ?cr)) {SUM}(?: each)?(?: (?:for|by) \D+)?",
        said.rest,
    ):
        yield "pay", [f"pay {said.subject} {found['sum']}"]
    found = re.fullmatch(
        rf"(?i)(?:earns?|wins?|makes?|gets?|finds?|loots?) {SUM}(?: each)? (?:for|from|at|in|on) (?P<what>\D+)",
        said.rest,
    )
    if (
        found
        and (found["unit"] or _A_GAME.search(said.rest))
        and said.is_story(found["what"])
        and not said.pc_in(found["what"])
    ):
        yield "pay", [f"pay {said.subject} {found['sum']}"]


def _a_bribe(said: Said) -> Iterator[Paraphrase]:
    """It goes to someone who is not at the table."""
    found = re.fullmatch(
        rf"(?i)(?:bribes?|tips?|pays?(?: off)?) (?:the|an?) (?P<whom>\D+?)(?: with)? {SUM}", said.rest
    )
    if found and not said.person_in(found["whom"]):
        yield "pay", [f"pay {said.subject} -{found['sum']}"]


def _spending(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        rf"(?i)(?P<verb>pay|spend|lose|blow|bet|wager)s? {SUM}(?: each)?"
        r"(?: (?:for|on|at|in|to) (?P<what>\D+)| [a-z]+ fees?)?",
        said.rest,
    )
    if not found or said.person_in(found["what"] or ""):
        return
    # A little may be spent of other things than money, and anything may be lost.
    is_a_bet = bool(_A_GAME.search(said.rest))
    if found["unit"] or is_a_bet or (len(found["sum"]) > 1 and found["verb"].lower() != "lose"):
        yield "pay", [f"pay {said.subject} -{found['sum']}"]


RULES = (_a_debt, _income, _a_bribe, _spending)
