"""Lines about money and trade that would lose one side of the bargain, or charge the wrong ones."""

import re
from collections.abc import Sequence

from gmscreen.commands.arguments.money import shares_of
from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.first_look.parties import crew_in_the_scene
from gmscreen.commands.speech.paraphrases.trading import price_in_the_notes
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import in_digits
from gmscreen.core.kinds_of_word import is_a_thing_to_carry
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.play.roster import group

_A_SUM = r"(?P<sum>[0-9]+)(?: ?cr| credits)?"
_A_BILL = re.compile(
    rf"(?i)(?P<who>[^,]+?) (?P<each>each )?(?:pays?|gives?) (?:(?P<payee>[^,0-9]+?) )?{_A_SUM}"
    r"(?P<each_last> each)?(?P<shared>,? (?:in total|in all|total|altogether|between them))?(?: for an? (?P<what>[a-z ]+))?"
)


def _with_a_bill_shared_out(sentence: Sentence) -> str:
    """What "they" pay is one bill for those in the scene, unless each pays it."""
    found = _A_BILL.fullmatch(sentence.line)
    is_theirs = found and found["who"].lower() in ("they", "we")
    if not found or not (is_theirs or found["shared"]) or is_a_thing_to_carry(found["what"] or "nothing"):
        return sentence.line
    draft = sentence.draft
    payers = crew_in_the_scene(sentence) if is_theirs else list(sentence.names_called(found["who"]))
    payee = sentence.one_called(found["payee"])
    is_to_the_crew = bool(payee) and draft[payee].side == "pc"
    if (
        not payers
        or is_to_the_crew
        or (found["payee"] and not payee)
        or not set(payers) <= set(group(draft, "pcs"))
    ):
        return sentence.line
    is_owed_by_each = found["each"] or found["each_last"]
    return _shared_out(payers, int(found["sum"]) * (len(payers) if is_owed_by_each else 1), payee)


def _shared_out(payers: Sequence[str], total: int, payee: str = "") -> str:
    """The commands that take a sum from several, the first paying any odd credits."""
    to_whom = f" {typed(payee)}" if payee else ""
    return "; ".join(
        f"pay {typed(name)} -{owed}{to_whom}"
        for name, owed in zip(payers, shares_of(total, len(payers)), strict=True)
        if owed
    )


def _without_whom_it_is_paid_for(sentence: Sentence) -> str:
    """One who pays for Bram's drinks, or his fine, pays Bram nothing."""
    line = patterns.sub(rf"(?i)( pays) \S+['’]s [a-z ]+?(?:,| of) (?={_A_SUM}$)", r"\1 ", sentence.line)
    found = patterns.fullmatch(
        rf"(?i)(?P<paying>.+ pays .*{_A_SUM}) for (?P<owner>\S+)['’]s (?P<what>[a-z ]+)", line
    )
    if (
        found
        and sentence.one_called(found["owner"])
        and not is_a_thing_to_carry(found["what"].removesuffix("drinks") or "none")
    ):
        return found["paying"]
    return line


def _with_both_sides_of_a_sale(sentence: Sentence) -> str:
    line = patterns.sub(
        rf"(?i) (?:gives|hands) (?=\D+ {_A_SUM} for (?:the|an?|his|her) [a-z -]+$)", " pays ", sentence.line
    )
    found = patterns.fullmatch(
        rf"(?i)(?P<seller>[^,]+?) (?:gives|hands|sells) (?P<buyer>[^,]+?) (?:the|his|her) (?P<item>[a-z -]+) for {_A_SUM}",
        line,
    )
    if found and sentence.one_called(found["seller"]) and sentence.one_called(found["buyer"]):
        return f"{found['seller']} sells the {found['item']} to {found['buyer']} for {found['sum']}"
    return line


def _with_the_old_one_traded_in(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) trades (?:in )?(?:his|her|the) (?P<old>[a-z -]+) for an? (?P<new>[a-z -]+)",
        sentence.line,
    )
    trader = sentence.one_called(found["who"]) if found else ""
    if not (found and trader) or patterns.search(r"(?i) (?:to|with) ", found["old"]):
        return sentence.line
    return f"lose {typed(trader)} {found['old']}; give {typed(trader)} {found['new']}"


def _with_some_of_anothers_taken(sentence: Sentence) -> str:
    """To take 2 of Ilse's flares is no damage."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:takes|grabs|borrows|steals) (?P<count>\w+) of (?P<owner>[^,]+?)['’]s? (?P<items>[a-z -]+)",
        sentence.line,
    )
    taker, owner = (sentence.one_called(found[part]) if found else "" for part in ("who", "owner"))
    if not (found and taker and owner and in_digits(found["count"]).isdecimal()):
        return sentence.line
    return f"hand {typed(owner)} {in_digits(found['count'])} {found['items']} to {typed(taker)} taken"


def _with_a_hire_paid_for(sentence: Sentence) -> str:
    """A guide is no gear, and Mags no magazine."""
    if patterns.search(
        rf"(?i) gets (?:patched up|healed|treated|stitched up|fixed up) for {_A_SUM}$", sentence.line
    ):
        raise Refused("Is that the price, or the healing? Say what is paid, and then what is healed.")
    found = patterns.fullmatch(
        rf"(?i)(?P<who>[^,]+?) hires? (?P<whom>(?:an? )?[a-z ]+?) for {_A_SUM}", sentence.line
    )
    if not found:
        return sentence.line
    hired = sentence.one_called(found["whom"])
    payer = found["who"]
    if hired:
        return f"set {typed(hired)} side=ally in_tow=yes; {payer} pays {typed(hired)} {found['sum']}"
    return f"{payer} spends {found['sum']} credits"


def _with_one_thing_bought_together(sentence: Sentence) -> str:
    """Two who buy "a tent" share its price, and the first carries it."""
    found = patterns.fullmatch(
        rf"(?i)(?P<who>[^,]+ and [^,]+?) (?:buy|split the cost of) an? (?P<item>[a-z"
        rf" -]+?)(?: together)?(?: for|,) {_A_SUM}(?: together)?",
        sentence.line,
    )
    buyers = sentence.names_called(found["who"]) if found else ()
    if not (found and buyers):
        return sentence.line
    return f"{_shared_out(buyers, int(found['sum']))}; give {typed(buyers[0])} {found['item']}"


def _with_its_price_from_the_notes(sentence: Sentence) -> str:
    """The grammar would put a weapon on the sheet for nothing."""
    found = patterns.fullmatch(r"(?i)(?P<who>[^,]+?) buys an? (?P<item>[a-z -]+)", sentence.line)
    price = (
        price_in_the_notes(sentence.draft.state, found["item"])
        if found and sentence.one_called(found["who"])
        else 0
    )
    return f"{sentence.line} for {price}" if price else sentence.line


def _with_a_theft_as_a_loss(sentence: Sentence) -> str:
    """A PC who is robbed has paid nobody, and has not seen the thief."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:quietly )?(?:steals|lifts) (?P<sum>[0-9]+)(?: ?cr| credits) (?:from|off) (?P<whom>[^,]+)",
        sentence.line,
    )
    thief, victim = (sentence.one_called(found[part]) if found else "" for part in ("who", "whom"))
    if (
        not (found and thief and victim)
        or sentence.draft[thief].side == "pc"
        or sentence.draft[victim].side != "pc"
    ):
        return sentence.line
    return f"pay {typed(victim)} -{found['sum']}; pay {typed(thief)} {found['sum']}"


def _without_what_it_is_paid_to_do(sentence: Sentence) -> str:
    """In "pays Pike 50 to guard Voss", Voss is neither paid nor guarded yet."""
    found = patterns.fullmatch(
        rf"(?i)(?P<paying>[^,]+ pays (?P<payee>[^,0-9]*){_A_SUM}) (?:to|for) (?P<reason>[^,0-9]+[0-9]?)",
        sentence.line,
    )
    reason = sentence.of(found["reason"]) if found else None
    if not (found and reason) or not reason.names_between(0, len(reason.words)) or "'s" in reason.bare:
        return sentence.line
    names_the_payee = reason.subject and not found["payee"]
    return sentence.line if names_the_payee else found["paying"]


def _without_a_share_for_one_alone(sentence: Sentence) -> str:
    if patterns.fullmatch(r"(?i)(?:they|we|the crew) (?:split|share)s? [0-9].* with \S+", sentence.line):
        raise Refused("Who gets a share? Say split, the sum, between, and every name.")
    return sentence.line


REWORDINGS = (
    _without_what_it_is_paid_to_do,
    _without_a_share_for_one_alone,
    _with_a_theft_as_a_loss,
    _with_one_thing_bought_together,
    _with_its_price_from_the_notes,
    _with_a_hire_paid_for,
    _without_whom_it_is_paid_for,
    _with_a_bill_shared_out,
    _with_both_sides_of_a_sale,
    _with_the_old_one_traded_in,
    _with_some_of_anothers_taken,
)
