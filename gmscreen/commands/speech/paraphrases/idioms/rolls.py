"""Set phrases about checks and their dice."""

from gmscreen.commands.speech.difficulty import NUMBER_NEEDED
from gmscreen.commands.speech.paraphrases.idiom import Idiom

IDIOMS = (
    Idiom("Vance fear save vs the thing 34", r"\b(save) (?:vs|versus) (?=\D)", r"\1 against "),
    Idiom(
        "ask Vance for a fear save",
        r"^(?:ask|have|get) (\S+(?: and \S+)?) (?:for|to make|to roll) (\D+?)$",
        r"\1 makes \2 ?",
    ),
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
    Idiom("secretly roll 1d10", r"^secretly,? (.+)", r"\1 secret"),
    Idiom(
        "give her disadvantage for the dark",
        r"^give (?:him|her|them) ((?:dis)?advantage)(?: for \D+)?$",
        r"answer \1 ?",
    ),
    Idiom("give Vance disadvantage for the dark", r"^give (.+) ((?:dis)?advantage) for \D+$", r"\1 has \2"),
    Idiom(
        "nobody else is close",
        r"^(?:nobody|no one)(?: else)? (?:is|was) (?:close|near|nearby)(?: it)?$",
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
    Idiom("roll everything else", r"^roll (?:everything(?: else)?|all the rest)$", r"@ all"),
    Idiom("call it 6", r"^(?:call it|let['’]s say) (?:an? )?(?=[0-9]+$)", r""),
    Idiom("what do they hear? roll 1d6", r"^(?:what|who|how many|where)\b[^?]*\? (?=roll )", r""),
)
