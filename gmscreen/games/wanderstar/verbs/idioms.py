"""Set phrases about Wanderstar's own rules, which are put plainly before the grammar sees them."""

import re

from gmscreen.commands.speech.paraphrases.idiom import Idiom
from gmscreen.core.refusal import Refused

_A_CHARACTERISTIC = "strength|dexterity|endurance|intellect|intelligence|str|dex|end|int"


def _no_rule_for_surprise(found: re.Match[str]) -> str:
    raise Refused("Wanderstar has no rule for surprise. Leave it out, or say with free advantage.")


def _no_rule_for_rerolls(found: re.Match[str]) -> str:
    raise Refused(
        "Wanderstar has no rule for rerolls. If you allow one, undo the test, say what is spent, and test again."
    )


def _surgery_mends_a_maiming(found: re.Match[str]) -> str:
    return f"recover {found[1]} maimed; pay {found[1]} -{found[2]}"


def _harm_said_twice(found: re.Match[str]) -> str:
    raise Refused("Damage brings its own trauma. Say the one or the other.")


def _trauma_is_healed(found: re.Match[str]) -> str:
    raise Refused("To clear trauma, say heal, or recover.")


def _which_boons_stay(found: re.Match[str]) -> str:
    raise Refused("Say the Boons that they keep, like set ace boon=Lucky. For none, leave it empty.")


def _a_price_for_another(found: re.Match[str]) -> str:
    raise Refused("What a failure brings falls on the one who fails. For anyone else, say it after the roll.")


def _a_knockout_with_dice(found: re.Match[str]) -> str:
    raise Refused("Is that an attack, or a length? Say attacks, or for so many rounds.")


def _how_long_a_rest(found: re.Match[str]) -> str:
    raise Refused("For how long? Say the like of: everyone rests for an hour.")


def _a_fee_for_healing(found: re.Match[str]) -> str:
    raise Refused("Is that the price? Say what is paid, and then who is healed.")


def _by_the_effect(found: re.Match[str]) -> str:
    raise Refused("Say by how many, once the test is made.")


IDIOMS = (
    Idiom(
        "Ilse runs to Vance and gives first aid, 6 3",
        r" (?:runs|goes|rushes|crawls|hurries) (?:over )?to (\S+) and (?:gives|does|tries) (?:him |her )?first aid\b",
        r" gives first aid to \1",
    ),
    Idiom(
        "Ilse tries to get Vance back on his feet, medic 5 5",
        r" (?:tries to get|gets) (\S+) back (?:up|on (?:his|her|their) feet),? (?:with )?medic\b",
        r" gives first aid to \1",
    ),
    Idiom(
        "Ace sneaks past Guard",
        r"^(\S+) sneaks (?:past|up on|round behind|around) (?:the )?[a-z ]+(?: [0-9])?$",
        r"\1 sneaks ?",
    ),
    Idiom(
        "Ace spends momentum and shoots Guard",
        r" (?:spends|burns) (?:a |1 |one )?momentum,? and ((?:shoots|attacks|stabs|slashes|hacks at"
        r"|swings at|fires at) (?!.*(?:using|advantage|boon))[^,]+?)((?:,? [1-6]){3}|)$",
        r" \1 with advantage\2",
    ),
    Idiom(
        "Ace tries to calm Voss down, persuade, spending momentum for dex",
        r",? (?:spending|burning) (?:\S+ )?momentum (?:for|on) (?:his |her )?(str|dex|end|int)[a-z]*$",
        r" using \1",
    ),
    Idiom("Ace recon 11, tick Tide by the effect", r" by (?:the|his|her) effect$", _by_the_effect),
    Idiom(
        "Ace trains survival for a week",
        r" trains(?: in)? ([a-z]+) for (\w+ (?:day|week)s?)$",
        r" spends \2 learning \1",
    ),
    Idiom("Voss heals Ace for 100", r" heals \S+ for [0-9]{2,}", _a_fee_for_healing),
    Idiom("everyone takes a short rest", r" takes? an? (?:short|quick|brief) rest$", _how_long_a_rest),
    Idiom(
        "Guard shoots Ace, dodge with advantage",
        r"( (?:shoots|attacks|stabs|fires at) [^,]+), dodge (?:at|with) (?:free )?advantage$",
        r"\1 with disadvantage",
    ),
    Idiom(
        "Guard shoots Ace, dodge at disadvantage",
        r"( (?:shoots|attacks|stabs|fires at) [^,]+), (?:he |she )?dodges? (?:at|with) disadvantage$",
        r"\1 with advantage",
    ),
    Idiom(
        "Ilse gives Vance medical attention 9",
        r" (?:gives (\S+) medical (?:attention|help)|tries to stop (\S+)['’]s bleeding, (?:medic"
        r"|medicine|survival)|rolls (?:survival|medic|medicine) on (\S+?)(?=,? [0-9]))",
        r" gives first aid to \1\2\3",
    ),
    Idiom(
        "Guard shoots Ace, she can't dodge",
        r"( (?:shoots|attacks|stabs|fires at) [^,]+), (?:he|she) can(?:['’]t|not) dodge$",
        r"\1, then nododge",
    ),
    Idiom("Ace persuade, untrained so -3, 9", r",? untrained,? so (?:-|minus )3,?(?= [0-9])", r""),
    Idiom("Ace takes another trauma", r" takes another trauma$", r" takes 1 trauma"),
    Idiom("Ace takes 1 lasting", r"( takes [12] lasting)$", r"\1 trauma"),
    Idiom("Ace has no momentum left", r" has no momentum(?: left)?$", r" is out of momentum"),
    Idiom(
        "Ace uses her boon, that's 1 momentum",
        r"( (?:uses|invokes) [a-z ]+), (?:costs |that['’]s |for )?(?:a|1|one) momentum$",
        r"\1",
    ),
    Idiom(
        "Ace spends 1 momentum and invokes her boon",
        r" (?:spends|burns|pays) (?:a|1|one) momentum (?:(?:and|to) (?:invokes?"
        r"|uses?)(?= .*boon$)|(?:and|to) invokes?|on(?= (?:his|her) boon$))",
        r" invokes",
    ),
    Idiom(
        "Ace uses a momentum, recon with advantage 3 4 5",
        r" (?:uses|pays) ((?:a|1|one) momentum,? .+ advantage)",
        r" spends \1",
    ),
    Idiom(
        "Ace takes a trauma and gains a momentum",
        r"( takes (?:a|1|one) (?:\w+ )?trauma)(?:,| and) (?:gains|gets) (?:a|1|one) momentum$",
        r"\1",
    ),
    Idiom("Ace athletics 5 or falls for 2D", r" or (?:falls|slips|crashes) for (?=[0-9]+d)", r" or takes "),
    Idiom("Ace knocks out Guard with a 5", r" knocks .*\bout\b.* with an? [0-9]+$", _a_knockout_with_dice),
    Idiom("Ace pilot 5 or everyone takes 2D", r"[0-9] or (?!he |she )\S+ takes? [0-9]", _a_price_for_another),
    Idiom("Ace loses her Lucky boon", r" loses (?:his|her|the) [a-z ]+ boon$", _which_boons_stay),
    Idiom("Ace -1 trauma", r" (?:-|minus )[0-9] trauma$", _trauma_is_healed),
    Idiom(
        "Ace takes 5 and is wounded",
        r" takes [0-9]+(?: damage)?(?:,| and|, and|, so) (?:(?:(?:he|she)['’]s|(?:s?he )?is)"
        r" (?:wounded|maimed|shaken|broken)|(?:that['’]s )?[0-9] trauma)$",
        _harm_said_twice,
    ),
    # The roll itself charges for the advantage.
    Idiom(
        "Ace spends 2 momentum and climbs using dex",
        rf" (?:spends|burns) \S+ momentum,? and"
        rf"(?= .+ (?:(?:using|with) (?:his |her |their )?(?:{_A_CHARACTERISTIC})|with advantage|boon)\b)",
        "",
    ),
    Idiom(
        "Ace uses her dex to shoot Guard, 6 4 1",
        rf" (?:(?:spends|burns) (?:\S+ )?momentum (?:to use|on|for)|uses) (?:his |her |their )?({_A_CHARACTERISTIC})(?: advantage)?"
        r",? (?:to|and) ([a-z]+ [^,]+?)((?:,| @)? [1-6] [1-6] [1-6]| \?|)$",
        r" \2 using \1\3",
    ),
    Idiom(
        "Ace spends momentum for her dex advantage",
        rf" (?:spends|burns) (?:\S+ )?momentum (?:on|for) (?:his |her |their )?({_A_CHARACTERISTIC}) advantage(?=[:, 0-9]*$)",
        r" uses \1",
    ),
    Idiom("give Ace a point of momentum for the driving", r"^(give .+ momentum) for \D+$", r"\1"),
    # It is the characteristic's advantage, at that price, and not the situation's.
    Idiom(
        "Ace uses her dex advantage 2 4 5",
        rf"\b(?:uses|using|with) (?:his|her|their) ({_A_CHARACTERISTIC}) (?:for |to get |to gain )?advantage\b",
        r"using \1",
    ),
    Idiom(
        "Ace recon with advantage from dex",
        rf"\b(?:with|takes) advantage from (?:his |her |their )?({_A_CHARACTERISTIC})\b",
        r"using \1",
    ),
    # This "free" buys no advantage.
    Idiom(
        "Ace tries to break free with strength, 4 4",
        r" (?:tries to )?(?:break|pull|wriggle|get|wrench|twist)s? free(?: with| using|,) (?:his |her )?(?=[a-z])",
        r" rolls ",
    ),
    Idiom("Ace parries instead", r" (parries|dodges|blocks)( with \w+)? instead$", r" \1\2 ?"),
    Idiom(
        "Ace parries instead 4 5", r" (parries|dodges|blocks)( with (?:his |her )?\w+)? instead\b", r" \1\2"
    ),
    Idiom(
        "Ace spends all her momentum",
        r"\b(?:spends|loses|burns) all (?:of )?(?:his |her |their )?momentum$",
        "is out of momentum",
    ),
    Idiom(
        "Ace recon with her bane 2 4 5",
        r",? (?:with (?:his|her|their) bane|(?:his|her|their) bane applies)\b",
        " with disadvantage",
    ),
    Idiom(
        "reset everyone to 3 momentum",
        r"^(?:reset|put|bring) (.+?) (?:back )?(?:to|at) ([0-9]+) momentum$",
        r"set \1 momentum=\2",
    ),
    Idiom(
        "everyone resets to 3 momentum",
        r"^(.+) (?:resets?|go(?:es)? back) to ([0-9]+) momentum$",
        r"set \1 momentum=\2",
    ),
    Idiom("Ace spends a momentum to reroll", r"^[^\"]+ to re-?roll\b", _no_rule_for_rerolls),
    Idiom("refund Ace 1 momentum", r"^refund (?=.+ momentum$)", "give "),
    Idiom(
        "Ace recovers from her wound", r"\brecovers from (?:his|her|their|the) wound$", "is no longer wounded"
    ),
    Idiom(
        "Ace shoots the guard by surprise",
        r"^[^\"]+ (?:(?:by|with) surprise|surprises)\b",
        _no_rule_for_surprise,
    ),
    Idiom(
        "Ace earns a momentum for the idea",
        r" (?:earns|gains|gets) (an?|one|[0-9]+) momentum for \D+$",
        r" gains \1 momentum",
    ),
    Idiom(
        "she uses her dex: 6 6 1",
        r"^(?:he|she) uses (?:his|her) (str|dex|end|int)[:,]? ([0-9 ]+)$",
        r"dodge \1 @ \2",
    ),
    Idiom(
        "Ace doesn't dodge this one",
        r"( (?:doesn['’]t|does not) dodge) (?:this one|that one|this time)$",
        r"\1",
    ),
    Idiom(
        "Ace recon with dex",
        rf"(?<!rolls) with (?:his |her )?({_A_CHARACTERISTIC})(?=(?:,?(?: hard)? [0-9]+\+)?(?: \?$|$|,? [1-6] [1-6] [1-6]$))",
        r" using \1",
    ),
    Idiom(
        "Ace spends a momentum for advantage and shoots Guard, 6 5 2",
        r"^(\S+) (?:spends|burns) (?:a |1 |some )?momentum (?:for|on) (advantage|(?:his |her )?boon),? (?:and|to) (?:then )?"
        r"([a-z]+s [^,]+?)((?:,| @)? [1-6] [1-6] [1-6]|)$",
        r"\1 \3 with \2\4",
    ),
    Idiom(
        "Ace spends a week in the clinic and recovers fully",
        r"^(\S+) spends (?!the )(an?|\w+) (day|week|month)(s?) (?:in|at) [a-z ]+ and (?:recovers|heals) (?:fully|completely)$",
        r"recover \1 all; \2 \3\4 passes",
    ),
    Idiom(
        "Vance recovers one physical trauma",
        r" (?:recovers|heals) (one|two|[0-9]) physical trauma$",
        r" heals \1",
    ),
    Idiom(
        "Ace spends a fortnight in hospital and recovers fully",
        r"^(\S+) spends a fortnight (?:in|at) [a-z ]+ and (?:recovers|heals) (?:fully|completely)$",
        r"recover \1 all; 2 weeks pass",
    ),
    Idiom(
        "Ace spends the week in the clinic and recovers fully",
        r"^(\S+) spends the (day|week) (?:in|at) [a-z ]+ and (?:recovers|heals) (?:fully|completely)$",
        r"recover \1 all; 1 \2 passes",
    ),
    Idiom(
        "Ace has healed up",
        r"^(.+) (?:(?:has|have) (?:healed up|fully healed)|heals? (?:up )?(?:completely|fully))$",
        r"recover \1 all",
    ),
    Idiom(
        "Ace picks the guard's pocket with advantage",
        r" picks [a-z ]+(?: [0-9])?['’]s pockets?(?=$|,| with | [0-9?])",
        r" rolls stealth",
    ),
    Idiom(
        "Ace gets surgery for 200 credits",
        r"^(\S+) (?:gets|has|undergoes) surgery for ([0-9][0-9,]*)(?: ?cr| credits)?$",
        _surgery_mends_a_maiming,
    ),
    Idiom(
        "everyone's momentum resets to 3",
        r"^(.+)['’]s momentum (?:resets|goes back) to ([0-9]+)$",
        r"set \1 momentum=\2",
    ),
    Idiom(
        "Ace takes a point of mental harm",
        r" takes (?:a|one|1) point of (mental|physical) (?:harm|trauma)$",
        r" takes 1 \1 trauma",
    ),
    Idiom(
        "pc Jinx, a dex advantaged thief, knife 2D",
        r"^(pc [^,]+), an? (str|dex|end|int)[ -]((?:dis)?advantaged) ([a-z]+)(?=,|$)",
        r"\1, \2 \3, a \4",
    ),
    Idiom(
        "Ace tackles Guard, athletics vs athletics",
        r"^(\S+) [a-z]+s ((?:the )?[a-z]+(?: [0-9])?)[,:] (?:his |her )?([a-z]+) (?:vs|versus"
        r"|against(?= his | her )) (?:his |her |its )?(?!\2\b)([a-z]+)(?=$|,? [0-9?])",
        r"\1 \3 vs \2 \4",
    ),
    Idiom(
        "Ace is a trained pilot", r"^(\S+) is (?:now )?an? (trained|experienced) ([a-z]+)$", r"set \1 \3 \2"
    ),
    Idiom(
        "Ace goes at Guard with the rifle, ranged using dex",
        r"^(\S+) goes (?:at|for) (.+ with (?:the|his|her) [a-z ]+), (?=[a-z])",
        r"\1 attacks \2 with ",
    ),
    Idiom(
        "hazard Leak 1D damage, endurance 8+ to avoid",
        r"^(hazard .+), (?:(str|dex|end|int)[a-z]+|(athletics|survival|recon))(?: 8\+)?(?: test| check| save)?"
        r"(?: to (?:avoid|resist|dodge)(?: it)?)?$",
        r"\1 check=\2\3",
    ),
    Idiom(
        "Ace tries to persuade Voss to talk, difficulty 10",
        r"^(\S+) tries to (persuade|convince|bluff|calm) (\S+)(?: to [a-z ]+)?, (?=difficulty [0-9]+$)",
        r"\1 \2s \3 ",
    ),
    Idiom(
        "Ace is shaken by the sight, she takes 1 mental trauma",
        r"^(\S+) is (?:shaken|wounded|rattled)(?: by [a-z ]+)?,(?: and)? (?:s?he )?(?=takes [0-9] (?:mental |physical )?trauma$)",
        r"\1 ",
    ),
    Idiom(
        "Ace tumbles out of the way with athletics",
        r" (?:tumbles|dives|rolls|ducks|jumps|leaps) (?:out of the way|aside|clear) (?=with [a-z]+(?:,? [0-9 ]+)?$)",
        r" dodges ",
    ),
    Idiom(
        "Vance treats his own wounds, medic 6 5",
        r"^(\S+) (?:treats|bandages|stitches) (?:his|her) own (?:wounds?|injur(?:y|ies)), (?:medic|medicine|survival|first aid)\b",
        r"\1 gives first aid to \1",
    ),
)
