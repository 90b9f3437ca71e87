"""Set phrases, each with the plainer words that the grammar knows."""

import re
from typing import NamedTuple


class Idiom(NamedTuple):
    """A regular expression, with a line that it fits and what replaces it."""

    example: str
    pattern: str
    plainly: str


IDIOMS = (
    Idiom(
        "Ace recon, needs 10", r",? (?:needs|needing|target|difficulty) (?:an? )?([0-9]+)\b(?!\+)", r" \1+"
    ),
    Idiom("Vance shoots the guard and misses", r",? (?:and|but) (miss(?:es)?)$", r" @ \1"),
    Idiom("Vance chips in 100", r"\bchips? in\b", "pays"),
    Idiom("Ace shoots Guard point blank", r"\b(?:at )?point[ -]blank(?: range)?\b", "at close range"),
    Idiom(
        "shore pcs c, the company pays",
        r",? (?:and )?(?:the )?(?:company|corp|patron|employer|client) (?:pays|is paying)$",
        " free",
    ),
    Idiom("Vance gets artificial wellness counselling", r"\bartificial wellness (?=counsel)", ""),
    Idiom("Ace aims at Guard and fires", r"\baims at (.+) and (fires|shoots)\b", r"\2 at \1"),
    Idiom("Vance takes cover behind the desk", r"\b(takes cover) behind \D+$", r"\1"),
    Idiom(
        "the eel flees down its hole",
        r"\b(flees|escapes) (?:down|into|up|through) (?:its|his|her|their|a) [a-z]+$",
        r"\1",
    ),
    Idiom("Vance leaves the key with Ilse", r"\bleaves (.+) with (.+)", r"gives \1 to \2"),
    Idiom(
        "ally Crumb, a pastry cook, health 10",
        r"^((?:ally|npc|foe|pc) [^,]+), (an? [a-z -]+), (.+)",
        r"\1, \3, notes \2",
    ),
    Idiom("Quist has fled the station", r"\b(has fled|flees) the [a-z]+$", r"\1"),
    Idiom("Pell joins the fight on our side", r"\bjoins the fight on our side$", "is on our side"),
    Idiom("no, let that succeed", r"^(?:no, )?let (?:that|it) (succeed|fail)$", r"overrule \1s"),
    Idiom("Vance can see again", r"\bcan see again$", "is no longer blinded"),
    Idiom("clock Tide 8, visible", r"^((?:clock|hazard) .+?),? (?:visible|public)$", r"\1 open"),
    Idiom("it takes them 20 minutes", r"^it takes (?:them |him |her )?(.+)", r"\1 passes"),
    Idiom(
        "they all go to the Dock except Ilse",
        r"^(?:every\w+|the crew|the party|\w+ all) (.+?),? (?:except|but) (\S+)$",
        r"everyone but \2 \1",
    ),
    Idiom(
        "Ilse stays behind while the others go to the Dock",
        r"^(\S+) stays (?:behind|here),? (?:while|and) the (?:others|rest) (.+)",
        r"everyone but \1 \2",
    ),
    Idiom(
        "Vance is infected but doesn't know it",
        r"(?:,| but) (?:don't tell (?:him|her|them)|(?:he |she )?doesn't know(?: it)?)$",
        " secret",
    ),
    Idiom("Vance saves vs fear", r"\bsaves (?:vs|versus|against) (\w+)", r"makes a \1 save"),
    Idiom("Vance gains the chemistry skill", r"\b(?:gains|gets) the (.+) skill$", r"learns \1"),
    Idiom(
        "Vance loses his next turn",
        r"\b(?:loses|misses) (?:his|her|its|their) next turn$",
        "is Stunned 1 no_turn",
    ),
    Idiom("Vance puts both points into Fear", r"\b(?:both|all (?:his |her |the )?)\s?points\b", "them"),
    Idiom("Vance steps out into the cold", r"\bout into\b", "into"),
    Idiom("another half hour passes", r"\b(?:another|a) half hour\b", "30 minutes"),
    Idiom("countdown Purge 30 minutes", r"^(?:countdown|timer) ", "clock "),
    Idiom("the husk collapses, dead", r"\b(?:collapses|drops|falls), dead$", "dies"),
    Idiom("Pell slips away unseen", r"\b(?:slips|sneaks) (?:away|off) unseen$", "is hidden"),
    Idiom("Ace buys a hat for Cr 25", r"\bcr\.? ?([0-9][0-9,]*)\b", r"\1 credits"),
    Idiom("Pell shows up at the dock", r"\b(?:shows|turns) up at\b", "goes to"),
    Idiom("secretly roll 1d10", r"^secretly,? (.+)", r"\1 secret"),
    Idiom("Vance fires again", r"( (?:fires|shoots|attacks|swings)) again\b", r"\1 it again"),
    Idiom("Guard attacks Ace, who dodges", r" (\S+), who ", r" \1, \1 "),
    Idiom("foe Bearer wounds 2 (10)", r"\b(wounds [0-9]+) ?\(([0-9]+)\)", r"\1 health \2"),
    Idiom("start night 2", r"^(?:start|begin) night [0-9]+$", "night"),
)


def without_an_idiom(line: str) -> str:
    """The line with its first idiom put plainly, or "" if it has none."""
    for idiom in IDIOMS:
        plainer, count = re.subn(idiom.pattern, idiom.plainly, line, count=1, flags=re.IGNORECASE)
        if count:
            return plainer
    return ""
