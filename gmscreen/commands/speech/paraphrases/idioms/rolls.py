"""Set phrases about checks and their dice."""

from gmscreen.commands.speech.difficulty import NUMBER_NEEDED
from gmscreen.commands.speech.paraphrases.idiom import Idiom

MISLEADING = (
    Idiom(
        "9 with her bonus",
        r"^([0-9]+),? (?:with|including|after) (?:his|her|the) (?:bonus|modifier)s?$",
        r"\1 total",
    ),
    Idiom(
        "Vance makes two Fear saves",
        r"^([^,]+) (?:makes?|rolls?) (?:two|2) (\w+) (?:saves|checks|tests)$",
        r"\1 \2 ?; \1 \2 ?",
    ),
    Idiom("Vance makes one more Fear save", r"\bone more (?=\w+ (?:save|check|test)\b)", "a "),
    Idiom(
        "Vance has disadvantage on speed checks",
        r"^(.+) has ((adv|dis)[a-z]+) on (?!that|it\b|this|everything|all\b|damage)(\w+)(?: (?:checks|saves|tests|rolls))?$",
        r"tag \1 \2 \3 on=\4",
    ),
    Idiom(
        "the thing screams, fear saves",
        r"^(?!.* and )(\S+ [^,0-9]*s)[,:] (\w+) saves$",
        r"\1, everyone makes a \2 save",
    ),
    Idiom(
        "Vance made his fear save", r"\bmade (his|her|their|the) (\w+ (?:save|check|test))$", r"passes \1 \2"
    ),
    Idiom(
        "Vance strength with Ilse's help 34 56",
        r"^(\S+) (.+?),? (?:with (\S+)['’]s help|with help from (\S+?)|(?:helped by"
        r"|with(?= \S+ helping)) (\S+?)(?: helping)?)([:,]? [ 0-9?@]+|)$",
        r"\3\4\5 helps \1, \1 \2\6",
    ),
    Idiom(
        "fear saves from everybody, Vance with advantage",
        r"^(.*\b(?:every\w+|all|pcs|crew|party)\b[^,0-9]*), (?!but |and )(\S+) (?:with|at|has|gets) ((?:dis)?advantage)$",
        r"\1; \2 has \3",
    ),
    Idiom("wait, she misread it, it was 28", r"^wait,? \D*, (?=(?:it|that) was [0-9])", "oops, "),
    Idiom(
        "everyone makes a Fear save, app rolls",
        r"^(\D+ (?:saves?|checks?|tests?)\b\D*), (?:and )?"
        r"(?:(?:the )?app rolls|you roll|roll for them|roll them)(?: them| it)?(?: all)?$",
        r"\1 @",
    ),
    Idiom(
        "Vance drinks it and must pass a Body save or be drugged",
        r"^(\S+) (?:drinks|eats|tastes|touches|opens|breathes|sees|reads|enters) [a-z ]+?"
        r" and (?:must|has to) (?:pass|make) (?=an? \w+ (?:save|check|test),? or )",
        r"\1 must make ",
    ),
    Idiom("he gets advantage", r"^(?:he|she) (?:gets|has) ((?:dis)?advantage)$", r"answer \1 ?"),
    Idiom("Vance rolled double zeros", r"\bdouble (?:zero|zeros|zeroes|oh)$", r"00"),
    Idiom("Vance makes a fear save on his phone", r",? (?:on|from) (?:his|her|their|the) phones?$", r" ?"),
    Idiom(
        "does Vance notice the key? intellect check",
        r"^(?:does|can|did) (\S+) [^?]+\? (?:an? )?(\w+ (?:check|save|test)\b.*)$",
        r"\1 makes a \2",
    ),
    Idiom("all of you make a fear save", r"^(?:all of you|you all|each of you|you lot) ", r"everyone "),
    Idiom("Vance fear 12, the rest of you make a fear save", r"\bthe rest of (?:you|us)\b", r"the others"),
    Idiom("Vance fear ? with disadvantage", r" \? (with (?:dis)?advantage)$", r" \1 ?"),
    Idiom(
        "skip all of those", r"^skip (?:all of (?:those|them|these)|them all|those|the rest)$", r"skip all"
    ),
    Idiom(
        "Vance, give me a fear save",
        r"^(\S+),? give me (an? [a-z -]+ (?:save|check|test|roll)(?: (?:with|at) (?:dis)?advantage)?)(?: to [a-z ]+)?( at [0-9]+\+|)$",
        r"\1 must make \2\3",
    ),
    Idiom(
        "Vance shoots the guard, let him roll it",
        r",? (?:and )?let (?:him|her|them) roll(?: it| for it)?$",
        r" ?",
    ),
    Idiom(
        "give Vance advantage, he's huge",
        r"^(give \S+ (?:dis)?advantage(?: for free)?), (?:because |since )?(?:he|she|it)(?:['’]s| is| has) \D+$",
        r"\1",
    ),
    Idiom(
        "Vance and Ilse try the hatch: strength check for Vance with advantage",
        r"^\S+ and \S+ [a-z ]+: (?:an? )?(\w+ (?:check|save|test)) for (\S+)( with (?:dis)?advantage|)(?: because .*)?$",
        r"\2 must make a \1\3",
    ),
    Idiom(
        "Vance tries to convince Pell that Ilse took it, intellect 34",
        r"( (?:convinces?|persuades?|assures?|fools?) (?:the )?[a-z]+(?: [a-z]+)?) that [^,\"0-9]+(?=,|$)",
        r"\1",
    ),
    Idiom(
        "all the pcs save vs fear",
        r"^(?:all (?:of )?the (?:pcs|crew)|everyone|they all) saves? (?:vs|versus|against) (\w+)$",
        r"everyone makes a \1 save",
    ),
    Idiom(
        "Vance didn't make it",
        r"(?<=\w) (?:did|does)(?:n['’]t| not) (?:make it|get it|pass|save|succeed)$",
        r" fails",
    ),
    Idiom(
        "Vance body save, stunned if he fails, 80",
        r"^([^,]+ (?:save|check|test)), ([^,]+) if (?:he|she) fails, ([0-9]+)$",
        r"\1 \3 or \2",
    ),
    Idiom(
        "Vance fear with disadvantage, it's dark",
        "(?<!\\\")(?:,| as| because| since) it(?:['’]s| is) (?:too |so |pitch |very"
        " )?(?:dark|slippery|smoky|foggy|loud|windy|raining|far|cramped)$",
        r"",
    ),
    Idiom(
        "give me a fear save, Vance",
        r"^(?:give me|I need|I want) an? ([a-z -]+ (?:save|check|test|roll))(?:,| from) (\S+)$",
        r"\2 must make a \1",
    ),
    Idiom(
        "Ace persuade vs Voss broker using dex",
        r"^(\S+ \w+)( (?:vs|versus) [^,]+?),? (using (?:his |her )?\w+)$",
        r"\1 \3\2",
    ),
    Idiom("Vance takes the -10 in strength", r" takes the -[0-9]+ (?:in|to|on|off) (?=[a-z]+$)", r" picks "),
    Idiom(
        "Vance must save vs sanity",
        r" (?:must|has to|needs to) save (?:vs|versus|against) (\w+)",
        r" must make a \1 save",
    ),
    Idiom(
        "he rolls a 7 for damage",
        r"^(?:he|she) (?:rolls|rolled) (?:an? )?([0-9]+) for (?:the )?damage$",
        r"answer damage @ \1",
    ),
    Idiom(
        "the hatch opens, fear saves all round",
        r"(?:^|^[^,0-9]+[,:] )(\w+) saves all (?:round|around)$",
        r"everyone makes a \1 save",
    ),
    Idiom(
        "Vance fear at disadvantage because of his hand, 40 and 58",
        r"(?<=advantage),? (?:because of|due to|from) (?:his|her|their) (?:bad )?(?:arm|leg|eye|hand|head|shoulder)\b",
        r"",
    ),
)

IDIOMS = (
    Idiom("Vance fear save vs the thing 34", r"\b(save) (?:vs|versus) (?=\D)", r"\1 against "),
    Idiom(
        "the bite does 5",
        r"^(?:(?:the [a-z ]+|grenade) (?:does|do|deals)|(?:he|she) takes) ([0-9]+)(?: damage)?$",
        r"answer damage @ =\1",
    ),
    Idiom(
        "Vance must pass a body save",
        r"\b(?:must|has to|have to|needs? to) (?:pass|succeed (?:at|on))\b",
        "must make",
    ),
    Idiom("Vance rolls under his speed", r"\brolls under\b", "rolls"),
    Idiom("Ace recon, needs 10", rf",? (?:at |with an? )?{NUMBER_NEEDED} (?:an? )?([0-9]+)\b(?!\+)", r" \1+"),
    Idiom("Ace keeps watch 3 2", r"\b(?:keeps|stands) (?:watch|guard|a lookout)\b", "watches"),
    Idiom(
        "no, let that succeed",
        r"^(?:no,? |actually,? )?let (?:that|it)(?: one)? (succeed|fail|hit)$",
        r"overrule \1s",
    ),
    Idiom("Vance saves vs fear", r"\bsaves (?:vs|versus|against) (\w+)", r"makes a \1 save"),
    Idiom("Vance puts both points into Fear", r"\b(?:both|all (?:his |her |the )?)\s?points\b", "them"),
    Idiom(
        "give her disadvantage for the dark",
        r"^give (?:him|her|them) ((?:free )?(?:dis)?advantage(?: for free)?)(?: for \D+)?$",
        r"answer \1 ?",
    ),
    Idiom(
        "give Vance disadvantage for the dark",
        r"^give (.+) ((?:dis)?advantage(?: for free)?)(?: for \D+)?$",
        r"\1 has \2",
    ),
    Idiom(
        "nobody else is close",
        r"^(?:nobody|no one)(?: else)? (?:is|was) (?:close|near|nearby)(?: it| enough|(?: to)? the [a-z]+)?$",
        "nobody",
    ),
    Idiom(
        "the die shows 8", r"^(?:the )?(?:die shows|dice show|die says|dice say|it comes up) (?=[0-9])", ""
    ),
    Idiom(
        "Vance fear with advantage because Ilse helps",
        r"((?:dis)?advantage),? (?:because|since) [a-z' -]+?(?=,? [0-9?@]|$)",
        r"\1",
    ),
    Idiom(
        "Ace haggles with Voss: persuade vs broker",
        r"^(\S+) [a-z]+s (?:with |to |at )?(\S+)[:,] (\w+) (?:vs|versus|against) (\w+)$",
        r"\1 \3 vs \2 \4",
    ),
    Idiom("thats 7 damage", r"^that['’]?s (?=[0-9]+ damage$)", ""),
    Idiom(
        "Vance takes it off strength",
        r"^(\S+) takes it (?:off|from|out of) (?:his |her )?(\w+)$",
        r"\1 picks \2",
    ),
    Idiom("Vance passes automatically", r" (?:automatically|without rolling|without a roll)$", ""),
    Idiom(
        "Vance tries to fix her suit",
        r" tries to (?:fix|patch|repair|seal) (his|her|their) (suit|armou?r)$",
        r" patches \1 \2",
    ),
    Idiom(
        "never mind that roll",
        r"^(?:never ?mind|forget|scrap) (?:that|the) (?:roll|check|save|test)$",
        "skip",
    ),
    Idiom("forget that one", r"^forget (?:that|this) one$", "skip"),
    Idiom(
        "everyone has disadvantage in the dark",
        r"( (?:has|have) (?:dis)?advantage) (?:in|from|because of) the [a-z]+$",
        r"\1",
    ),
    Idiom("roll for noises", r"^roll (?:for|on) (?:the )?(?!initiative)(\D+)$", r"roll \1"),
    Idiom(
        "Ilse helps Vance persuade Pell",
        r"^(\S+ helps \S+) (?:persuade|convince|intimidate|carry|lift|drag|search|question|fight) \D+$",
        r"\1",
    ),
    Idiom("Vance makes it", r" (?:makes|made) it$", r" passes"),
    Idiom("roll everything else", r"^roll (?:everything(?: else)?|all the rest|the lot)$", r"@ all"),
    Idiom("call it 6", r"^(?:call it|let['’]s say) (?:an? )?(?=[0-9]+$)", r""),
    Idiom("what do they hear? roll 1d6", r"^(?:what|who|how many|where)\b[^?]*\? (?=roll )", r""),
    Idiom(
        "ask Vance for a fear save",
        r"^(?:ask|have|get) (\S+(?: and \S+)?) (?:for|to make|to roll) (\D+?(?: against [0-9]+)?)$",
        r"\1 makes \2 ?",
    ),
    Idiom("secretly, Vance is infected", r"^secretly,? (.+)", r"\1 secret"),
    Idiom(
        "Ilse helps Vance calm the husk",
        r"^(\S+ helps \S+) (?:to )?(?:calm|open|lift|push|fix|climb|force|search|persuade|haul|repair|hack) [a-z ]+$",
        r"\1",
    ),
    Idiom("roll whatever's left", r"^roll what(?:ever)?(?:['’]s| is) left$", r"roll them all"),
    Idiom("forget the punch damage", r"^forget (?:about )?(?:the|that) (?:[a-z]+ )?damage$", r"skip damage"),
    Idiom(
        "never mind Vance's roll",
        r"^(?:never ?mind|forget|scrap) (.+)['’]s (?:roll|check|save|test)$",
        r"skip \1",
    ),
)
