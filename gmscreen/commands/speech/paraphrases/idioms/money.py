"""Set phrases about paying and being paid."""

from gmscreen.commands.speech.paraphrases.idiom import Idiom

IDIOMS = (
    Idiom("Vance chips in 100", r"\bchips? in\b", "pays"),
    Idiom("Vance tips Old Bao 10", r"\b(tips|bribes) (?-i:[A-Z][a-z]+ ){1,3}(?=[0-9])", "pays "),
    Idiom("Vance pays 200 toward his debt", r"^(.+ pays \S+) towards? \D+$", r"\1"),
    Idiom(
        "Vance pays off 500 of his debt",
        r"\bpays off ([0-9]+) of \D+$",
        r"pays \1",
    ),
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
        "the company pays each of them 4000",
        r"^the [a-z ]+ pays (?:each of them|them each|everyone|them(?= .+ each$)) (?=[0-9])",
        "pay everyone ",
    ),
    Idiom(
        "split 500 between the four of them",
        r"\b(between|among) the (?:two|three|four|five|six) of them$",
        r"\1 the crew",
    ),
    Idiom(
        "they find 200 credits in the office and split it",
        r"^((?:they|we|the crew|the party) (?:finds?|loots?|gets?|earns?) [0-9][0-9,]* ?(?:cr|credits))"
        r"\D*? and (?:splits?|shares?) (?:it|them)(?: evenly| equally)?$",
        r"\1",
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
        "Vance gets his suit repaired for 5",
        r"^(\S+) (?:gets|has) ((?:his|her|their) [a-z ]+) (?:repaired|fixed|mended) for ([0-9]+(?: ?cr\w*)?)$",
        r"\1 pays \3, \1 repairs \2",
    ),
    Idiom(
        "Vance loses 5 credits gambling",
        r"( (?:loses|wins) [0-9]+(?: credits)?) (?:gambling|betting|on (?:his|her|their|a) bet)$",
        r"\1",
    ),
)
