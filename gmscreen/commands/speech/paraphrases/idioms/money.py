"""Set phrases about paying and being paid."""

import re

from gmscreen.commands.speech.paraphrases.idiom import Idiom
from gmscreen.core.english import in_digits


def _with_the_whole_price(sale: re.Match[str]) -> str:
    return f"{sale['what']} for {int(in_digits(sale['count'])) * int(sale['price'])}"


MISLEADING = (
    Idiom(
        "Vance sells 2 flares for 50 each",
        r"(?P<what> (?:sells|pawns|fences) (?:the |his |her )?(?P<count>[0-9]{1,3}|two|three|four|five|six) \D+)"
        r" (?:for|at) (?P<price>[0-9]{1,9})(?: ?cr| credits)? (?:each|apiece)$",
        _with_the_whole_price,
    ),
    Idiom("Ace is broke", r"\bis broke$", "has 0 credits"),
    Idiom("Vance buys a hat for Cr 25", r"\bcr\.? ?([0-9][0-9,]*)\b", r"\1 credits"),
    Idiom("Vance pays 50 for Ilse", r"\bpays ([0-9]+(?: credits)?) for \w+$", r"pays \1"),
    Idiom(
        "Vance gambles and loses 300",
        r"\b(?:gambles|plays (?:cards|dice|poker)|hits the tables),? and (loses|wins) ([0-9]{2,})$",
        r"\1 \2 at cards",
    ),
    Idiom(
        "Vance pays 300 to get his armor repaired",
        r" pays ([0-9][0-9,]*(?: ?cr| credits)?) to (?:get|have)"
        r" ((?:his|her|their) [a-z ]+ (?:repaired|fixed|mended|treated|healed))$",
        r" gets \2 for \1",
    ),
    Idiom(
        "Vance finds 200 credits and splits it",
        r"^\S+ (?:finds|loots) ([0-9][0-9,]* ?(?:cr|credits))\D*? and (?:splits|shares) it(?: evenly)?$",
        r"split \1 between the crew",
    ),
    Idiom(
        "they each get 200 for the job",
        r"^(?:they|the crew|everyone) (?:each |all )?gets? ([0-9][0-9,]{2,})(?: each)? for (?:the|their) [a-z ]+$",
        r"pay everyone \1",
    ),
    Idiom(
        "each of them pays 150 for the clinic",
        r"^(?:(?:each|all) of (?:them|you|us)|they all|they(?! pay| spend)) (?=(?:pays?"
        r"|spends? [0-9]+ ?cr\w*|(?:is|are) (?:paid|charged|fined))\b)",
        r"everyone ",
    ),
    Idiom(
        "they find 150 credits on the guard, Vance keeps it",
        r"^(?:they|the crew|\S+) (?:finds?|loots?) ([0-9][0-9,]*) ?(?:cr|credits)\b[^,]*,?"
        r" (?:and )?(\S+) (?:keeps|takes|pockets) (?:it|them)(?: all)?$",
        r"pay \2 \1",
    ),
    Idiom(
        "Vance pays back his debts, 300",
        r" pays (?:back|off) (?:his|her|their|the) (?:debts?|loan|tab),? ([0-9][0-9,]*)(?: ?cr| credits)?$",
        r" pays \1",
    ),
    Idiom(
        "Ilse chips in 80 for Vance",
        r"^(\S+) chips in ([0-9][0-9,]*)(?: ?cr| credits)? for (?!the |an? )(\S+)$",
        r"\1 pays \3 \2",
    ),
    Idiom(
        "the crew is paid 4000, split evenly",
        r"^(the crew|the party) (?:is|are|gets?) paid (?=[0-9])",
        r"\1 gets ",
    ),
    Idiom(
        "the company pays each of them 4000",
        r"^the (?:company|corporation|union|guild|client|patron) pays (?:each of them"
        r"|them each|everyone|(?:them|the crew)(?= .+ each$)) (?=[0-9])",
        r"pay everyone ",
    ),
    Idiom("Vance pays for Ilse, 50", r" pays for \S+, (?=[0-9]+(?: ?cr| credits)?$)", r" pays "),
    Idiom(
        "Vance bets 20 on the fight",
        r"( (?:bets|wagers) [0-9]+)(?: ?cr| credits)? on the (?:fight|match|bout|duel)$",
        r"\1 credits",
    ),
)

IDIOMS = (
    Idiom("Vance chips in 100", r"\bchips? in\b", "pays"),
    Idiom("Vance tips Old Bao 10", r"\b(tips|bribes) (?-i:[A-Z][a-z]+ ){1,3}(?=[0-9])", "pays "),
    Idiom("Vance pays 200 toward his debt", r"^(.+ pays \S+) towards? \D+$", r"\1"),
    Idiom("Vance takes 250 credits off Voss", r"\b([0-9]+ ?(?:cr|credits)) off(?: of)? ", r"\1 from "),
    Idiom(
        "Vance is awarded 100",
        r"\b(?:is|are) (?:awarded|rewarded(?: with)?|refunded|reimbursed) (?=[0-9]{2})",
        "gets paid ",
    ),
    Idiom(
        "Vance is robbed of 100",
        r"\b(is|are) (?:robbed of|docked|cheated (?:out )?of) (?=[0-9]{2})",
        r"\1 charged ",
    ),
    Idiom("Vance spots Ilse 1200", r"\b(?:spots|fronts) (\S+) ([0-9]{2,})$", r"lends \1 \2 credits"),
    Idiom(
        "Vance gambles 50 credits and loses",
        r"\b(?:gambles|bets|wagers) ([0-9]{2,})(?: credits)? and (loses|wins)(?: it)?$",
        r"\2 \1 at cards",
    ),
    Idiom(
        "Vance pays a surgeon 3000 to heal his wound",
        r" pays (?:an?|the) [a-z]+ ([0-9][0-9,]*(?: ?cr| credits)?) to (?:heal|treat|fix|repair) (his|her) ([a-z ]+)$",
        r" gets \2 \3 treated for \1",
    ),
    Idiom("Vance buys a patch kit off Voss for 60", r"( buys .+) off (?=.+ for [0-9])", r"\1 from "),
    Idiom(
        "split 500 between the four of them",
        r"\b(between|among) the (?:two|three|four|five|six) of them$",
        r"\1 the crew",
    ),
    Idiom("Voss refunds Vance 15", r" (?:refunds|repays|reimburses) (?=\D+[0-9])", " pays "),
    Idiom(
        "Vance takes 150 credits back from Voss",
        r"( takes [0-9][0-9,]* ?(?:cr|credits)) back from ",
        r"\1 from ",
    ),
    Idiom(
        "everyone gets 250 credits hazard pay",
        r"( gets? [0-9][0-9,]* ?(?:cr|credits)) (?:[a-z]+ )?(?:pay|bonus|wages|salary|reward)$",
        r"\1",
    ),
    Idiom(
        "the crew split 2000cr for the rescue",
        r"^((?:the crew|the party|they) splits? [0-9][0-9,]* ?(?:cr|credits)) for \D+$",
        r"\1",
    ),
    Idiom(
        "Vance finds 3000 credits of company scrip",
        r"([0-9] ?(?:cr|credits)) (?:of|in) (?:[a-z]+ )?(?:scrip|cash|chits|coin)$",
        r"\1",
    ),
    Idiom(
        "Vance pays Ilse the 5 he owes",
        r" (pays .+?) the ([0-9]+)(?: credits)? (?:that )?(?:he|she|they) owes?(?: \w+)?$",
        r" \1 \2",
    ),
    Idiom(
        "Vance pays off 5 credits of his debt",
        r" pays off ([0-9]+(?: credits)?) of (?:(?:his|her|their|the) )?\w+$",
        r" pays \1",
    ),
    Idiom(
        "Vance loses 5 credits gambling",
        r"( (?:loses|wins) [0-9]+(?: credits)?) (?:gambling|betting|on (?:his|her|their|a) bet)$",
        r"\1",
    ),
    Idiom(
        "charge Vance 200 for the surgery",
        r"^(?:charge|bill|fine) (\S+) ([0-9][0-9,]*)(?: ?cr| credits)?(?: for \D+)?$",
        r"pay \1 -\2",
    ),
    Idiom(
        "the company pays them 2,000 credits, split evenly",
        r"^[a-z ]+ pays (?:them|the crew|the party) ([0-9][0-9,]*)(?: ?cr|"
        r" credits)?, (?:split|shared) (?:evenly|equally|between them)$",
        r"split \1 credits between the crew",
    ),
    Idiom("Vance pays the 200 credit entry fee", r"(?<=[0-9])[ -]credit\b(?= [a-z])", r" credits"),
    Idiom("Pell rewards Vance with 250 credits", r" rewards (.+) with (?=[0-9])", r" pays \1 "),
    Idiom(
        "each of them gets paid 14,000 credits",
        r"^(?:each of them|they each|everyone) (?:(?:gets?|is|are) paid (?=[0-9])|earns? (?=[0-9][0-9,]* ?cr))",
        r"pay everyone ",
    ),
    Idiom(
        "the clans reward each pc with 1000 credits",
        r"^the [a-z]+ rewards? (?:each pc|each of them|everyone) with (?=[0-9][0-9,]* ?cr)",
        r"pay everyone ",
    ),
    Idiom(
        "split a 2000cr bonus between the crew",
        r"^split (?:an?|the) ([0-9][0-9,]* ?(?:cr|credits?)) (?:bonus|reward|fee|payout|bounty|prize) ",
        r"split \1 ",
    ),
    Idiom(
        "a pickpocket steals 60 credits from Vance",
        r"^(?:the|an?) [a-z ]+ (?:steals|lifts|takes) ([0-9][0-9,]* ?(?:cr|credits)) (?:from|off) (\S+)$",
        r"\2 loses \1",
    ),
)
