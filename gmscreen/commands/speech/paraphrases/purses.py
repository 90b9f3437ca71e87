"""Turns of speech about what one earns, spends or owes."""

import re
from collections.abc import Iterator

from gmscreen.commands.arguments.money import SUM
from gmscreen.commands.speech.paraphrases.said import Paraphrase, Said
from gmscreen.core.names import matches, typed
from gmscreen.core.refusal import Refused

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
        yield "pay", said.gets(found["sum"])
    found = re.fullmatch(
        rf"(?i)(?P<verb>earn|win|make|get|find|loot)s? {SUM}(?: each)? (?:for|from|at|in|on|by|as|[a-z]+ing) (?P<what>\D+)",
        said.rest,
    )
    is_a_wage = found and found["verb"].lower() == "earn" and len(found["sum"]) > 1
    if (
        found
        and (found["unit"] or is_a_wage or _A_GAME.search(said.rest))
        and said.is_story(found["what"])
        and not said.pc_in(found["what"])
    ):
        yield "pay", said.gets(found["sum"])


def _a_windfall(said: Said) -> Iterator[Paraphrase]:
    """The crew finds 600 credits; Vance earns 500."""
    found = re.fullmatch(
        rf"(?i)(?P<verb>earn|win|get|find|loot|steal|make|receive|collect)s? {SUM}(?: total| each)?",
        said.rest,
    )
    if found and (found["unit"] or found["verb"].lower() == "earn") and len(found["sum"]) > 1:
        yield "pay", said.gets(found["sum"])


def _between_two(said: Said) -> Iterator[Paraphrase]:
    """With these verbs, a bare number is a sum: Vance borrows 50 from Ilse."""
    gain = re.fullmatch(
        rf"(?i)(?:borrows|steals|wins|receives|accepts|collects) {SUM} (?:from|off) (?P<other>.+)", said.rest
    )
    gain = gain or re.fullmatch(
        rf"(?i)(?:charges|fines|cheats) (?P<other>.+?) (?:out of )?{SUM}(?: for \D+)?", said.rest
    )
    loss = re.fullmatch(rf"(?i)loses {SUM} to (?P<other>.+?)(?: at \w+)?", said.rest)
    found = gain or loss
    other = said.person_in(found["other"]) if found else None
    # In a fight, one who charges another and gives a number has rolled it.
    if found and other and not said.sentence.draft.state.fight:
        yield "pay", [f"pay {said.subject} {'' if gain else '-'}{found['sum']} {typed(other)}"]
    if found := re.fullmatch(rf"(?i)(?:is|are) (?:fined|charged|billed) {SUM}(?: for \D+)?", said.rest):
        yield "pay", said.gets(f"-{found['sum']}")


def _a_bribe(said: Said) -> Iterator[Paraphrase]:
    """It goes to someone who is not at the table."""
    found = re.fullmatch(
        rf"(?i)(?:bribes?|tips?|pays?(?: off)?) (?:the|an?) (?P<whom>\D+?)(?: with)? {SUM}", said.rest
    )
    if found and not said.person_in(found["whom"]):
        yield "pay", said.gets(f"-{found['sum']}")


def _spending(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        rf"(?i)(?P<verb>pay|spend|lose|blow|bet|wager|donate|invest)s? (?:the |an? )?{SUM}(?: each)?"
        r"(?: (?:for|on|at|in|to|with) (?P<what>\D+)| [a-z]+ fees?)?",
        said.rest,
    )
    if not found or (said.person_in(found["what"] or "") and found["verb"].lower() not in ("bet", "wager")):
        return
    if "each" in said.sentence.bare and not said.who.group:
        # It is not said how many there are to pay for.
        return
    # A little may be spent of other things than money, and anything may be lost.
    is_a_bet = bool(_A_GAME.search(said.rest))
    verb = found["verb"].lower()
    is_of_a_purse = verb == "pay" or (len(found["sum"]) > 1 and verb != "lose")
    if found["unit"] or is_a_bet or is_of_a_purse:
        yield "pay", said.gets(f"-{found['sum']}")


def _mended_at_a_price(said: Said) -> Iterator[Paraphrase]:
    """Vance gets his wound treated at the clinic for 500."""
    found = re.fullmatch(
        rf"(?i)(?:gets|has) (?:his|her|their|a) (?P<what>[a-z ]+?) (?:treated|healed|fixed|repaired|mended)"
        rf"(?: (?:at|in|by) \D+?)?(?: for|,? (?:it |which )?costs) {SUM}",
        re.sub(
            r"(?i) (?:surgery|treatment|treated) (?:on|for) ((?:his|her|their|a) [a-z ]+?)(?=,| for )",
            r" \1 treated",
            said.rest,
        ),
    )
    if found:
        payment = said.gets(f"-{found['sum']}")
        what = found["what"].lower()
        if what.endswith(("suit", "armor", "armour", "dress")):
            yield "pay", [*payment, f"{said.subject} repairs their {what}"]
        elif what == "wound":
            yield "pay", [*payment, f"{said.subject} heals a wound"]
        elif injuries := matches(
            what, [one.name for one in said.sentence.draft[said.who.names[0]].conditions]
        ):
            yield "pay", [*payment, f"untag {said.subject} {typed(injuries[0])}"]
        else:
            raise Refused(f"The sheet has no {what}. Say what is paid, and then what changes.")


RULES = (_mended_at_a_price, _a_debt, _income, _a_windfall, _between_two, _a_bribe, _spending)
