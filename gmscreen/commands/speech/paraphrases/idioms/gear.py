"""Set phrases about getting, using and losing things."""

import re

from gmscreen.commands.speech.paraphrases.idiom import Idiom
from gmscreen.core.kinds_of_word import is_a_thing_to_carry

_TAKING = r"(?P<taker>\S+(?: \S+)?) (?:takes|steals|loots|grabs|pockets|confiscates)"
_A_THING_TAKEN = re.compile(
    r"(?i)(?:(?:the|an?|his|her) )?(?:[0-9][0-9,]* ?(?:cr|credits)|(?:[0-9]+ )?(?P<item>(?:[a-z-]*[a-rt-z] ){0,2}[a-z-]+))"
)


def _each_from_its_owner(taking: re.Match[str]) -> str:
    """Every thing in the list comes from the owner, and not only the one next to their name."""
    things = re.split(r",? and |, ", taking["things"])
    for thing in things:
        found = _A_THING_TAKEN.fullmatch(thing)
        if not found or (found["item"] and not is_a_thing_to_carry(found["item"])):
            return taking[0]
    articles = ["" if re.match(r"(?i)[0-9]|(?:the|an?|his|her) ", thing) else "the " for thing in things]
    return ", ".join(
        f"{taking['taker']} takes {article}{thing} from {taking['owner']}"
        for article, thing in zip(articles, things, strict=True)
    )


MISLEADING = (
    Idiom(
        "Vance takes Voss's revolver and 900 credits",
        rf"^{_TAKING} (?P<owner>[^,]+?)['’]s (?P<things>.+(?:,| and) .+)$",
        _each_from_its_owner,
    ),
    Idiom(
        "Vance takes the revolver and the key from Voss",
        rf"^{_TAKING} (?P<things>.+(?:,| and) .+) (?:from|off) (?P<owner>[^,]+)$",
        _each_from_its_owner,
    ),
    Idiom("Vance stims Ilse", r"^(\S+) stims ", r"\1 uses a stim on "),
    Idiom("Vance gives himself a stimpak", r" gives (?:him|her)self (?=an? )", " uses "),
    Idiom(
        "Vance buys a jacket for 300 and puts it on, worn +2",
        r"( buys .+?) for ([0-9]+),? and puts it on,? ((?:worn |armou?r )?\+?[0-9]+)$",
        r"\1 \3 for \2",
    ),
    Idiom(
        "Vance has a whip for 1d10",
        r"( (?:has|and) an? [a-z -]+) for ([0-9]+d[0-9+]*)(?: damage)?$",
        r"\1 \2",
    ),
    Idiom(
        "Vance's armor is fixed",
        r"^(?:(?:repair|fix) (.+)['’]s (?:armou?r|[a-z ]*suit|battle dress)|(.+)['’]s"
        r" (?:armou?r|[a-z ]*suit|battle dress) is (?:fully |completely )?(?:fixed|repaired))$",
        r"\1\2 repairs their armor",
    ),
    Idiom(
        "Vance searches locker 14 and finds a flare",
        r"^(\S+) (?:searches|opens|checks|rifles) (?:the )?[a-z ]*[a-z] [0-9]+,? and (?=finds )",
        r"\1 ",
    ),
    Idiom(
        "Vance buys a new set of standard battle dress for 2000",
        r"\b(buys|gets|finds|takes) an? (?:new |fresh )?(?:set|suit) of (?=[a-z ]*(?:battle dress|armou?r|attire)\b)",
        r"\1 ",
    ),
    Idiom(
        "Vance finds 20 metres of rope",
        r"^(\S+) (?:has|takes|finds|gets|grabs|packs) ([0-9]+) ?(?:(m)(?:et(?:re|er)s)?|(f)(?:ee)?(t)|(kg)) of ([a-z]+)$",
        r'give \1 "\7 (\2\3\4\5\6)"',
    ),
    Idiom(
        "Vance goes through the guard's pockets",
        r" (?:goes|rifles|digs) through (.+['’]s pockets)$",
        r" searches \1",
    ),
    Idiom("Vance sells his old revolver for 100", r"( (?:sells|drops) (?:his|her)) old ", r"\1 "),
    Idiom(
        "Vance kicks the guard's revolver away",
        r"^\S+ (?:kicks|knocks) (.+)['’]s ([a-z ]+) (?:away|aside)$",
        r"\1 drops his \2",
    ),
    Idiom("Vance helps herself to Voss's key", r" helps (?:him|her)self to ", r" takes "),
    Idiom(
        "Vance spends ten minutes looting Voss",
        r"^(\S+) spends (\w+ (?:minute|hour)s?) (loot|treat)ing (?=\S+$)",
        r"\2 passes, then \1 \3s ",
    ),
    Idiom(
        "Vance lends Ilse one of his flares",
        r" lends (?=\S+ (?:(?:one|two|[0-9]) of (?:his|her|their) |(?:an?|the|his|her) (?!hand\b|hundred|thousand)[a-z]))",
        r" gives ",
    ),
)

IDIOMS = (
    Idiom("Vance sells his rope back for 4", r"\b(sells .+) back for\b", r"\1 for"),
    Idiom("take the rope away from Vance", r"^take (.+) away from (.+)", r"lose \2 \1"),
    Idiom("Vance fires a flare", r"\b(?:fires|throws|pops) (a flare|a smoke \w+)$", r"uses \1"),
    Idiom("Vance gives Ilse one of his flares", r"\bone of (?:his|her|their) ", "1 "),
    Idiom(
        "Vance throws his crowbar down",
        r"\b(?:throws|flings|lays) ((?:his|her|their) [a-z ]+) down\b",
        r"drops \1",
    ),
    Idiom(
        "Vance's crowbar breaks", r"^(.+)['’]s (.+) (?:breaks|snaps|is destroyed|is ruined)$", r"lose \1 \2"
    ),
    Idiom("Vance leaves the key with Ilse", r"\b(?:leaves|left) (.+) with (.+)", r"gives \1 to \2"),
    Idiom(
        "Vance throws the key off the side",
        r"\b(?:throws|tosses|hurls) (.+) (?:off the \w+|overboard|out the airlock)$",
        r"throws \1 away",
    ),
    Idiom(
        "Pell gives Ilse a pair of goggles",
        r"\ba pair of (?=[a-z ]*(?:goggles|gloves|cutters|pliers|scissors|boots|binoculars|cuffs|glasses)\b)",
        "1 ",
    ),
    Idiom("Vance surrenders the key to the guard", r"\bsurrenders (?=(?:the|his|her) .+ to )", "hands "),
    Idiom("Vance picks his rifle back up", r"\bpicks (?:his|her|the) (.+) back up$", r"picks up the \1"),
    Idiom(
        "Quill hands over the survey to Vance",
        r"\bhands over (?=.+ to )",
        "hands ",
    ),
    Idiom(
        "Vance trades a flare for Ilse's rope",
        r"^(\S+) (?:trades|swaps) (.+) for (\S+)['’]s (.+)",
        r"\1 gives \2 to \3, \3 gives the \4 to \1",
    ),
    Idiom(
        "Voss hands Ace a flak vest, armor 2",
        r"^\S+(?: \S+)? (?:hands|gives) (\S+) an? ([a-z -]+), armou?r \+?([1-3])$",
        r'give \1 spare "\2 +\3"',
    ),
    Idiom(
        "Vance searches the guard and takes everything",
        r"\bsearches (.+) and takes (?:everything|it all|the lot)$",
        r"loots \1",
    ),
    Idiom(
        "Vance smashes the tracker",
        r"\b(?:smashes|crushes|shreds|tears up) (?=(?:the|his|her) \D+$)",
        "destroys ",
    ),
    Idiom("Vance takes a swig of the rum", r"\btakes a (?:swig|sip|drink|bite) (?:of|from)\b", "uses"),
    Idiom(
        "Vance trades his rope to Quill for a flask",
        r"^(\S+) (?:trades|swaps) (.+) (?:to|with) (\S+) for (\D+)$",
        r"\1 gives \2 to \3, \3 gives \4 to \1",
    ),
    Idiom(
        "Vance unlocks the hatch with the key",
        r"\b(?:unlocks|opens) (?:the|a) [a-z ]+ with ((?:the|his|her) [a-z ]*(?:key|keycard|card|pass))$",
        r"uses \1",
    ),
    Idiom(
        "Vance installs the tracker in the ship",
        r"^(\S+) (?:installs|plants) (.+?) (?:in|into) \D+$",
        r"\1 uses \2",
    ),
    Idiom(
        "Vance takes off her badge and drops it", r" takes off (.+) and (drops|gives|hands) it\b", r" \2 \1"
    ),
    Idiom(
        "Vance leaves his crowbar at the Dock",
        r" leaves ((?:his|her|their) [a-z -]+?) (?:behind|(?:at|in|on) the [a-z -]+)$",
        r" drops \1",
    ),
    Idiom(
        "Vance patches Ilse's suit with the patch kit",
        r"^(\S+) patches (\w+?)(?:['’]s?)? suit with (?:the|an?|his|her) patch kit$",
        r"\1 uses the patch kit on \2",
    ),
    Idiom(
        "Vance uses the first aid kit on Ilse to stop the bleeding",
        r"( uses .+ on .+) to stop (?:the|his|her) bleeding$",
        r"\1",
    ),
    Idiom(
        "Vance jabs the stimpak into her leg",
        r" (?:jabs|sticks|slams) ((?:the|an?|his|her) [a-z]+) in(?:to)? (?:his|her) (?:own )?(?:leg|arm|neck|thigh)",
        r" uses \1",
    ),
    Idiom("Vance drops off two flares", r" drops off ", " drops "),
    Idiom(
        "Vance uses one of Ilse's stimpaks", r"^(\S+) uses one of (\S+['’]s) (.+)s$", r"\1 uses \2 \3 on \1"
    ),
    Idiom("Vance delivers the rope to the Trust", r"\bdelivers (.+) to\b", r"hands over \1 to"),
    Idiom(
        "Ilse patches up Vance with a stimpak",
        r" (?:patches|fixes|heals|treats)(?: up)? (\S+)(?: up)? with (?:an?|the|his|her) (stim\w*)$",
        r" uses a \2 on \1",
    ),
    Idiom(
        "Vance changes back into his vaccsuit",
        r" (?:changes|gets|climbs) (?:back )?into (?=(?:his|her|a|the) [a-z ]*(?:suit|armou?r|dress)$)",
        r" puts on ",
    ),
    Idiom(
        "Vance finds the amber keycard under the sink",
        r"( finds .+) (?:under|behind|beneath|inside|among) (?:the|an?|some) [a-z]+$",
        r"\1",
    ),
    Idiom(
        "Vance finds the diary under bunk 4",
        r"( finds [a-z' -]+) (?:under|in|on|behind|inside) (?:the )?[a-z]+ [0-9]+$",
        r"\1",
    ),
    Idiom("Vance loses 2 more flares", r"( (?:loses|drops|uses|gets) [0-9]+) more (?=[a-z]+s$)", r"\1 "),
    Idiom(
        "Vance takes the fang as a trophy",
        r"^(\S+) (?:takes|keeps) (?:the|an?) ([a-z -]+) as an? (?:trophy|souvenir|keepsake|trinket|memento)$",
        r'give \1 "\2"',
    ),
    Idiom("Vance's suit is patched", r"^(.+)['’]s (?:vacc)?suit is (?:patched|sealed again)$", r"patch \1"),
    Idiom(
        "Vance snatches up his revolver", r" (?:snatches|scoops|grabs) up (?:his|her|the) ", r" picks up the "
    ),
    Idiom(
        "Vance lobs a flare at the drones", r" (?:lobs|throws|tosses) (a flare) at \D+[0-9]?$", r" uses \1"
    ),
    Idiom(
        "Vance finds a rope worth 120cr",
        r"( (?:finds|takes|pockets|picks up) (?:an?|the) [a-z -]+?),? worth [0-9][0-9,]* ?(?:cr|credits)?$",
        r"\1",
    ),
    Idiom(
        "Vance sends two flares down to Ilse",
        r" sends ((?:an?|the|two|three|[0-9]+) [a-z -]+?) (?:down|up|over|across) to ",
        r" gives \1 to ",
    ),
)
