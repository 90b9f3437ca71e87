"""A payment in a line that fits no shape, found by what the line holds: who pays, whom, and one sum."""

import re
from collections.abc import Iterator

from gmscreen.commands.arguments import People
from gmscreen.commands.arguments.money import UNITS, shares_of, sum_in
from gmscreen.commands.speech.paraphrases.said import Paraphrase
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.speech.words import NEVER_LEFT_OUT
from gmscreen.core.english import LITTLE_WORDS, in_every_form
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.play.roster import group

_SPLITTING = in_every_form("split share divide")
_PAYING = in_every_form("pay transfer wire advance reimburse lend loan donate") | {"paid"} | _SPLITTING
# These are said of other things too, so the sum needs its unit or must be too large for anything else.
_GIVING = in_every_form("give hand lend send award slip")
_COSTS = in_every_form("cost bill fee fare fine price rent tab expense debt")
_BEFORE_A_PASSIVE = in_every_form("is get")
_LEAST_BARE_SUM = 25
_AFTER_A_SUM = (*UNITS, "each", "apiece", "total", "evenly", "equally", "between", "among", "amongst", ",")


def payment_in(sentence: Sentence) -> Iterator[Paraphrase]:
    """Vance gives 400 each to Ilse and Doc; the Company advances everyone 500; split 900 between the crew."""
    verb_at = next((at for at, word in enumerate(sentence.bare) if word in _PAYING | _GIVING), None)
    if verb_at is None or _only_tells_of_a_sum(sentence, verb_at):
        return
    payers, payees, sums = _people_and_sums(sentence, verb_at)
    if sentence.bare[verb_at - 1] in _BEFORE_A_PASSIVE and "by" in sentence.bare[verb_at:] and payees:
        payers, payees = payees, payers
    is_split = not {*_SPLITTING, "total", "between"}.isdisjoint(sentence.bare) and "each" not in sentence.bare
    if re.search(r"(?i)\b(?:an?|the) [a-z -]+ (?:and|for) [0-9]|credits and (?:an?|the) ", sentence.line):
        # Something else is given too.
        return
    if not payees and re.search(
        r"(?i)(?<!for )\b(?:each of them|them(?: [0-9][0-9,]*(?: ?cr| credits)?)? each|them all|the others|the rest|everyone else)\b",
        sentence.line[sentence.words[verb_at].end :],
    ):
        payees = [name for name in group(sentence.draft, "pcs") if name not in payers]
    if (is_split and not payees and len(payers) > 1) or (sentence.bare[verb_at] == "paid" and not payees):
        payers, payees = [], payers
    if len(sums) != 1 or len(payers) > 1 or not payees:
        return
    amount, has_its_unit = sums[0]
    is_a_bare_sum = amount >= _LEAST_BARE_SUM and not _could_be_a_roll(sentence)
    is_surely_money = sentence.bare[verb_at] in _PAYING - _SPLITTING or has_its_unit or is_a_bare_sum
    if not is_surely_money or _may_be_a_name_mistyped(sentence, verb_at, payers):
        return
    if is_split and not _COSTS.isdisjoint(sentence.bare):
        yield "pay", _a_cost_shared(sentence, amount, list(dict.fromkeys([*payers, *payees])))
        return
    is_to_a_body = not {"crew", "party"}.isdisjoint(sentence.bare) and {"each", "apiece"}.isdisjoint(
        sentence.bare
    )
    if is_to_a_body and not is_split and len(payees) > 1:
        raise Refused(f"Is that {amount:,} each, or between them? End the line with each, or total.")
    # One who splits a sum with others has a share, and one who splits it between them has none.
    if is_split and payers and sentence.bare[verb_at] in _SPLITTING and "with" in sentence.bare:
        payees = list(dict.fromkeys([*payers, *payees]))
    shares = shares_of(amount, len(payees)) if is_split else [amount] * len(payees)
    source = f" from {typed(payers[0])}" if payers else ""
    lines = [
        f"pay {typed(name)} {share}{source}"
        for name, share in zip(payees, shares, strict=True)
        if name not in payers
    ]
    if lines:
        yield "pay", lines


def _could_be_a_roll(sentence: Sentence) -> bool:
    """As in "gives first aid to Vance, intellect 48", where the number ends a later clause."""
    names_a_check = any(word in sentence.draft.game.checks for word in sentence.bare)
    return names_a_check or ("," in sentence.bare[:-2] and sentence.bare[-1].isdecimal())


def _only_tells_of_a_sum(sentence: Sentence, verb_at: int) -> bool:
    """It is owed or offered, or is in the text of something that they are shown."""
    is_shown = sentence.bare[0] in ("show", "read", "tell") or ":" in sentence.bare[:verb_at]
    return is_shown or not {"from", "owes", "owe", "offers", *NEVER_LEFT_OUT}.isdisjoint(sentence.bare)


def _a_cost_shared(sentence: Sentence, amount: int, people: list[str]) -> list[str]:
    if "fee" in sentence.bare:
        raise Refused("Do they pay that fee, or earn it? Say split the cost, or split the pay.")
    shares = zip(people, shares_of(amount, len(people)), strict=True)
    return [f"pay {typed(name)} -{share}" for name, share in shares]


def _people_and_sums(sentence: Sentence, verb_at: int) -> tuple[list[str], list[str], list[tuple[int, bool]]]:
    """Those named before the verb and after it, and each number that could be a sum, with whether it has its unit."""
    before: list[str] = []
    after: list[str] = []
    sums = []
    position = 0
    while position < len(sentence.words):
        mention = sentence.people_in_full_at(position)
        if mention and sentence.bare[position - 1] == "for" and not after:
            # One who pays for the others does not pay them.
            return [], [], []
        if mention and isinstance(mention.thing, People):
            (before if position < verb_at else after).extend(mention.thing.names)
            position = mention.end
            continue
        word = sentence.words[position].digits.lower()
        if word[:1].isdecimal() and (amount := sum_in(word)) is not None:
            following = "".join(sentence.bare[position + 1 : position + 2])
            if following and following not in _AFTER_A_SUM and following not in LITTLE_WORDS:
                # It counts something else.
                return [], [], []
            sums.append((amount, word.endswith("cr") or following in UNITS))
        position += 1
    return before, list(dict.fromkeys(after)), sums


def _may_be_a_name_mistyped(sentence: Sentence, verb_at: int, payers: list[str]) -> bool:
    return not payers and any(
        sentence.is_a_name_in_doubt(at) and not sentence.names_someone(at) for at in range(verb_at)
    )
