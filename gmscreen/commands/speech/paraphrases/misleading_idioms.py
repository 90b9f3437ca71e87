"""Set phrases that the grammar would take for something else, and so are put plainly before it sees them."""

import re

from gmscreen.commands.speech.paraphrases.idiom import Idiom
from gmscreen.core.english import in_digits
from gmscreen.core.kinds_of_word import is_a_thing_to_carry

_TAKING = r"(?P<taker>\S+(?: \S+)?) (?:takes|steals|loots|grabs|pockets|confiscates)"
_A_THING_TAKEN = re.compile(
    r"(?i)(?:(?:the|an?|his|her) )?(?:[0-9][0-9,]* ?(?:cr|credits)|(?:[0-9]+ )?(?P<item>(?:[a-z-]*[a-rt-z] ){0,2}[a-z-]+))"
)


def _with_the_whole_price(sale: re.Match[str]) -> str:
    return f"{sale['what']} for {int(in_digits(sale['count'])) * int(sale['price'])}"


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
        "everyone returns to the galley, and Pell comes too",
        r"^(\S+) ([a-z]+s (?:back )?to [^,]+),? and (\S+) (?:comes|goes|tags along|follows)(?: too| along| with them)?$",
        r"\1 and \3 \2",
    ),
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
    Idiom(
        "Vance sells 2 flares for 50 each",
        r"(?P<what> (?:sells|pawns|fences) (?:the |his |her )?(?P<count>[0-9]{1,3}|two|three|four|five|six) \D+)"
        r" (?:for|at) (?P<price>[0-9]{1,9})(?: ?cr| credits)? (?:each|apiece)$",
        _with_the_whole_price,
    ),
    Idiom("Vance shoots the guard and misses", r",? (?:and|but) (miss(?:es)?|hits)$", r" @ \1"),
    Idiom(
        "9 with her bonus",
        r"^([0-9]+),? (?:with|including|after) (?:his|her|the) (?:bonus|modifier)s?$",
        r"\1 total",
    ),
    Idiom(
        "Vance is burning for 3 damage a round",
        r"^(.+) (?:is|are) ([a-z]+) for ([0-9][0-9d+]*) damage (?:a|per|each|every) (?:round|turn)$",
        r"tag \1 \2 damage=\3",
    ),
    Idiom(
        "Vance fires two shots at the guard",
        r" (?:fires|takes) (?:two|2) shots (?:at|on|into) (\D+[0-9]?)$",
        r" shoots \1 twice",
    ),
    Idiom(
        "Vance makes two Fear saves",
        r"^([^,]+) (?:makes?|rolls?) (?:two|2) (\w+) (?:saves|checks|tests)$",
        r"\1 \2 ?; \1 \2 ?",
    ),
    Idiom("Vance makes one more Fear save", r"\bone more (?=\w+ (?:save|check|test)\b)", "a "),
    Idiom(
        "Vance is poisoned, 1d5 damage a round",
        r"( is .+ damage) (?:a|per|each|every) (?:round|turn)\b",
        r"\1",
    ),
    Idiom(
        "Vance has disadvantage on speed checks",
        r"^(.+) has ((adv|dis)[a-z]+) on (?!that|it\b|this|everything|all\b|damage)(\w+)(?: (?:checks|saves|tests|rolls))?$",
        r"tag \1 \2 \3 on=\4",
    ),
    Idiom("secretly tell Vance to run", r"^(?:secretly|privately|quietly),? (?=tell )", ""),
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
        r"^(\S+) (.+?),? (?:with (\S+)['’]s help|with help from (\S+?)|helped by (\S+?))([:,]? [ 0-9?@]+|)$",
        r"\3\4\5 helps \1, \1 \2\6",
    ),
    Idiom("Vance stims Ilse", r"^(\S+) stims ", r"\1 uses a stim on "),
    Idiom("Vance gives himself a stimpak", r" gives (?:him|her)self (?=an? )", " uses "),
    Idiom(
        "fear saves from everybody, Vance with advantage",
        r"^(.*\b(?:every\w+|all|pcs|crew|party)\b[^,0-9]*), (?!but |and )(\S+) (?:with|at|has|gets) ((?:dis)?advantage)$",
        r"\1; \2 has \3",
    ),
    Idiom("Ace is broke", r"\bis broke$", "has 0 credits"),
    Idiom(
        "Vance aims his rifle at the guard",
        r" (?:aims|points|trains|levels) (?:(?:his|her|their|the) [a-z ]+ )?(?:at|on) (?!.*(?:,|\band\b))\D+[0-9]?$",
        " is aiming",
    ),
    Idiom(
        "Vance aims the revolver at the guard and fires",
        r" (?:aims|points|trains|levels) ((?:his|her|their|the) [a-z ]+) (?:at"
        r"|on) ([^,]+?),? and (?:fires|shoots|pulls the trigger)\b",
        r" attacks \2 with \1",
    ),
    Idiom("Vance takes aim", r" (?:takes aim|aims)$", " is aiming"),
    Idiom("Vance hits the guard with a 23", r" hits (.+) with (?:an? )?([0-9]+)$", r" attacks \1 @ \2"),
    Idiom("Vance buys a hat for Cr 25", r"\bcr\.? ?([0-9][0-9,]*)\b", r"\1 credits"),
    Idiom(
        "Vance buys a vaccsuit for 50 and puts it on", r"^(.+ buys .+),? and (?:puts it on|wears it)$", r"\1"
    ),
    Idiom(
        "Vance hits the guard with the butt of his rifle",
        r" (?:hits|clubs|strikes|smacks) (.+) with (?:the butt of (?:his|her|their|the) [a-z ]*[a-z]|(?:his|her|the) [a-z ]+ butt)",
        r" punches \1",
    ),
    Idiom("the husk grabs at Vance", r" (?:grabs|snatches) at ", " attacks "),
    Idiom(
        "the husk goes for Vance's ankle",
        r"\bgo(?:es)? for (.+)['’]s (?:ankle|leg|arm|throat|face|eyes|head)\b",
        r"attacks \1",
    ),
    Idiom("Vance is paid 100", r"\b(?:is|are) paid (?=[0-9][0-9,]*$)", "gets paid "),
    Idiom("Vance pays 50 for Ilse", r"\bpays ([0-9]+(?: credits)?) for \w+$", r"pays \1"),
    Idiom(
        "Vance gets bitten for 1d10",
        r"\b(?:gets|is) (?:bitten|shot|stabbed|clawed|slashed|stung|burned|mauled) for (?=[0-9])",
        "takes ",
    ),
    Idiom(
        "Vance gambles and loses 300",
        r"\b(?:gambles|plays (?:cards|dice|poker)|hits the tables),? and (loses|wins) ([0-9]{2,})$",
        r"\1 \2 at cards",
    ),
    Idiom("rolls 4, doubled for fire", r"\b(doubled|halved) (?:for|by|because of) \D+$", r"\1"),
    Idiom("wait, she misread it, it was 28", r"^wait,? \D*, (?=(?:it|that) was [0-9])", "oops, "),
    Idiom(
        "Vance takes another shot at the guard",
        r"\btakes (?:another|a second|one more) (shot|swing|stab)\b",
        r"takes a \1",
    ),
    Idiom(
        "the drones jump Vance, roll initiative",
        r"^[^,]+ (?:jumps?|ambush(?:es)?|rush(?:es)?|charges?|attacks?) [^,0-9]+, (?=roll (?:for )?initiative$)",
        "",
    ),
    Idiom(
        "the guard is actually Teo",
        r"^(?=[^,]+ is (?:actually|really|secretly) (?:(?-i:[A-Z])[a-z]+$|[a-z]+ing (?:for|with|against) ))",
        "note ",
    ),
    Idiom(
        "the husk stays hidden",
        r"^(?!.* (?:but|and) )([^,]+) (?:stays?|remains?|keeps?) (?:hidden|out of sight)(?: for now)?$",
        r"hide \1",
    ),
    Idiom(
        "the last husk flees",
        r"^the (?:last|remaining|surviving) ([a-z]+) (?=[a-z]+s\b)",
        r"the standing \1 ",
    ),
    Idiom("Vance is held", r"^(.+) (?:is|are) held(?: fast| down)?$", r"tag \1 Held"),
    Idiom(
        "everyone makes a Fear save, app rolls",
        r"^(\D+ (?:saves?|checks?|tests?)\b\D*), (?:and )?"
        r"(?:(?:the )?app rolls|you roll|roll for them|roll them)(?: them| it)?(?: all)?$",
        r"\1 @",
    ),
    Idiom("the Reactor clock ticks every hour", r" clock (?=(?:ticks|advances) (?:every|each) )", " "),
    Idiom(
        "the guard crawls away and is out of the fight", r"(?<=away),? and is (?:out of the fight|gone)$", ""
    ),
    Idiom(
        "the husk is immune to the cold",
        r"^([^,]+) (?:is|are) immune to (?:the )?([a-z -]+)$",
        r'set \1 immune+="\2"',
    ),
    Idiom(
        "everyone goes to the Dock, Pell too",
        r"^([^,]+?) ((?:go|goes|heads?|moves?|returns?|runs?) [^,]+), (?:and )?([^,]+) (?:too|as well|in tow)$",
        r"\1 and \3 \2",
    ),
    Idiom(
        "after a week everyone heals",
        r"^after ((?:an?|[0-9]+|two|three) (?:minute|hour|day|week)s?),? (?=\S+ \S)",
        r"\1 passes, then ",
    ),
    Idiom(
        "Vance swaps mags and shoots the guard", r" (?:swaps|changes) (?:mags|magazines|clips)\b", " reloads"
    ),
    Idiom(
        "Vance drinks it and must pass a Body save or be drugged",
        r"^(\S+) (?:drinks|eats|tastes|touches|opens|breathes|sees|reads|enters) [a-z ]+?"
        r" and (?:must|has to) (?:pass|make) (?=an? \w+ (?:save|check|test),? or )",
        r"\1 must make ",
    ),
    Idiom(
        "Vance pays 300 to get his armor repaired",
        r" pays ([0-9][0-9,]*(?: ?cr| credits)?) to (?:get|have)"
        r" ((?:his|her|their) [a-z ]+ (?:repaired|fixed|mended|treated|healed))$",
        r" gets \2 for \1",
    ),
    Idiom(
        'the guard turns around and says "Halt"',
        r'^((?:the )?\w+) (?:turns|looks|smiles|laughs|nods|sighs|leans|grins|shrugs)\b[a-z ]*? and (?=(?:says|asks)[,:]? ["“])',
        r"\1 ",
    ),
    Idiom("move the guard to the Dock", r"^move the (?=.+ to )", "send the "),
    Idiom(
        "Vance buys a jacket for 300 and puts it on, worn +2",
        r"( buys .+?) for ([0-9]+),? and puts it on,? ((?:worn |armou?r )?\+?[0-9]+)$",
        r"\1 \3 for \2",
    ),
    Idiom(
        "read aloud the cellar",
        r"^read aloud ",
        "read out ",
    ),
    Idiom(
        "Vance finds 200 credits and splits it",
        r"^\S+ (?:finds|loots) ([0-9][0-9,]* ?(?:cr|credits))\D*? and (?:splits|shares) it(?: evenly)?$",
        r"split \1 between the crew",
    ),
    Idiom(
        "we found who stole it, close that thread",
        r"^(?:we|they) (?:found|solved|answered) ([^,]+), (?:so )?(?:close|resolve) (?:that|the) thread$",
        r"close \1",
    ),
    Idiom("Pell comes too", r" comes? (?:too|as well|along too|back with them)$", " comes along"),
    Idiom(
        "Ilse stays behind while the others go to the Dock",
        r"^(\S+) stays (?:behind|here),? (?:while|and) the (?:others|rest) (.+)",
        r"everyone but \1 \2",
    ),
    Idiom(
        "Ilse's saves are sanity 52, fear 24", r"^(.+)['’]s (?:saves|stats|scores) are:? (.+)$", r"set \1 \2"
    ),
    Idiom(
        "read my notes on the cellar",
        r"^(?:read|show|check|open)(?: me)? my notes (?:on|about|for) ",
        r"look ",
    ),
    Idiom(
        "Vance is treated and is no longer maimed", r" (?:is|gets) (?:treated|patched up|seen to),? and ", " "
    ),
    Idiom(
        "Vance uses his turn to reload",
        r"^(\S+) (?:uses|spends) (?:his|her|their|its) (?:turn|action) to ([a-z]+)\b",
        r"\1 \2s",
    ),
    Idiom(
        "the husk is disabled",
        r" (is|are) (?:disabled|deactivated|offline|out of action|incapacitated|defeated|beaten|neutrali[sz]ed)$",
        r" \1 down",
    ),
    Idiom(
        "everyone goes to the Dock, leaving Ilse behind",
        r"^(?:everyone|they|the crew|the party) ([^,]+), leaving (\S+) (?:behind|here)$",
        r"everyone but \2 \1",
    ),
    Idiom(
        "Vance goes to the Dock, Ilse to the Brig",
        r"^(\S+ (go|head|run|move)e?s to [^,]+),? (?:and )?(\S+) (to the [^,]+)$",
        r"\1, \3 goes \4",
    ),
    Idiom(
        "Vance keeps watch while the others sleep",
        r"^(\S+) (?:keeps|stands|takes first) (?:watch|guard),? (?:while|and) the (?:others|rest) (sleep|rest)$",
        r"everyone but \1 \2s",
    ),
    Idiom(
        "they each get 200 for the job",
        r"^(?:they|the crew|everyone) (?:each |all )?gets? ([0-9][0-9,]{2,})(?: each)? for (?:the|their) [a-z ]+$",
        r"pay everyone \1",
    ),
    Idiom(
        "what does Pell want?",
        r"^what(?: does|['’]s| is) (.+?)(?: want| know|['’]s (?:secret|deal|story))\??$",
        r"look \1",
    ),
    Idiom("he gets advantage", r"^(?:he|she) (?:gets|has) ((?:dis)?advantage)$", r"answer \1 ?"),
    Idiom("Vance rolled double zeros", r"\bdouble (?:zero|zeros|zeroes|oh)$", r"00"),
    Idiom("Vance makes a fear save on his phone", r",? (?:on|from) (?:his|her|their|the) phones?$", r" ?"),
    Idiom(
        "does Vance notice the key? intellect check",
        r"^(?:does|can|did) (\S+) [^?]+\? (?:an? )?(\w+ (?:check|save|test)\b.*)$",
        r"\1 makes a \2",
    ),
    Idiom(
        "Jo can't make it tonight, so Ilse sits this one out",
        r"^\w+ can['’]?t make it(?: tonight)?,? so ",
        r"",
    ),
    Idiom("new place Tide Pool", r"^new place (?=(?-i:[A-Z]))", r"location "),
    Idiom(
        "the husk is slain",
        r" (is|are) (?:slain|dispatched|eliminated|wrecked|murdered|executed|eaten"
        r"|devoured|vapori[sz]ed|obliterated|annihilated|beheaded)$",
        r" \1 dead",
    ),
    Idiom("Vance is released", r" (is|are) (?:released|freed|untied|unbound|uncuffed|let go)$", r" \1 free"),
    Idiom("Pell is hired", r" (is|are) (?:hired|recruited)$", r" \1 on our side"),
    Idiom("the husk is ko", r" (is|are) ko(?:['’]?d)?$", r" \1 unconscious"),
    Idiom("the drones are routed", r" (?:is|are) routed$", r" flee"),
    Idiom(
        "each of them pays 150 for the clinic",
        r"^(?:(?:each|all) of (?:them|you|us)|they(?: all)?) (?=(?:pays?|spends? [0-9]+ ?cr\w*|(?:is|are) (?:paid|charged|fined))\b)",
        r"everyone ",
    ),
    Idiom(
        "remove the Purge and Tide clocks",
        r"^(?:remove|clear|delete|get rid of) (?:the )?(.+) and (?:the )?(.+) (clock|hazard)s$",
        r"remove the \1 \3, remove the \2 \3",
    ),
    Idiom("damage is 7", r"^(?:the )?damage (?:is|was|comes to) ([0-9]+)$", r"\1 damage"),
    Idiom(
        "new character: Mina, a teamster, roll her up",
        r"^new (?:character|pc|player):? (.+), roll (?:(?:him|her|them) up|(?:his|her|their) stats)$",
        r"pc \1, random",
    ),
    Idiom(
        "the crew is stunned",
        r"^(?:the )?(?:crew|party|players|pcs) (?:is|are) (?=(?-i:[a-z])[^,]*$)(?!.* and |called |named )",
        r"everyone is ",
    ),
    Idiom(
        "Vance has a whip for 1d10",
        r"( (?:has|and) an? [a-z -]+) for ([0-9]+d[0-9+]*)(?: damage)?$",
        r"\1 \2",
    ),
    Idiom("give Vance the condition Threaded", r"^give (.+) the condition (.+)$", r'tag \1 "\2"'),
    Idiom(
        "add Dr. Sato as an ally in the Dock",
        r"^add ([^,]+) as an? (ally|npc|foe) ((?:in|at) .+)$",
        r"\2 \1 \3",
    ),
    Idiom("all of you make a fear save", r"^(?:all of you|you all|each of you|you lot) ", r"everyone "),
    Idiom("they let the guard go", r"^(?:they|the crew|the party|we) lets? (.+) go$", r"\1 leaves"),
    Idiom("hand out the memo", r"^hand out (?=the )", r"share "),
    Idiom(
        "5, doubled because it's fire",
        r"^([0-9]+(?: damage)?),? (doubled|halved) (?:because|since|as|for) \D+$",
        r"\1 \2",
    ),
    Idiom(
        "Vance also has a flashlight and two flares",
        r" also (?=(?:has|carries) (?:an?|[0-9]+|two|three) )",
        r" ",
    ),
    Idiom("Vance fear 12, the rest of you make a fear save", r"\bthe rest of (?:you|us)\b", r"the others"),
    Idiom(
        "add a new room called Hydroponics",
        r"^add an? (?:new )?(?:room|place|location|area) (?:called|named) ",
        r"location ",
    ),
    Idiom("Vance fear ? with disadvantage", r" \? (with (?:dis)?advantage)$", r" \1 ?"),
    Idiom(
        "split the party: Vance goes to the dock", r"^(?:split the party|the party splits(?: up)?)[:,] ", r""
    ),
    Idiom(
        "skip all of those", r"^skip (?:all of (?:those|them|these)|them all|those|the rest)$", r"skip all"
    ),
    Idiom(
        "Vance, give me a fear save",
        r"^(\S+),? give me (an? [a-z -]+ (?:save|check|test|roll)(?: (?:with|at) (?:dis)?advantage)?)(?: to [a-z ]+)?( at [0-9]+\+|)$",
        r"\1 must make \2\3",
    ),
    Idiom("the guard falls and takes 3", r" (?:falls|drops|tumbles) and (?=takes? [0-9])", r" "),
    Idiom(
        "Vance's armor is fixed",
        r"^(?:(?:repair|fix) (.+)['’]s (?:armou?r|[a-z ]*suit|battle dress)|(.+)['’]s"
        r" (?:armou?r|[a-z ]*suit|battle dress) is (?:fixed|repaired))$",
        r"\1\2 repairs their armor",
    ),
    Idiom(
        "a new player joins: Kit, a random teamster",
        r"^(?:a )?new (?:player|character|pc)(?: joins)?: (.+?), an? (?:new )?random (\w+)$",
        r"pc \1 \2 random",
    ),
    Idiom("new clock: Collectors, 4 segments", r"^new clock: ", r"clock "),
    Idiom("add 1d5 drones", r"^add (?=[0-9]*d[0-9]+ [a-z ]+s$)", r"foe "),
    Idiom(
        "the crew is paid 4000, split evenly",
        r"^(the crew|the party) (?:is|are|gets?) paid (?=[0-9])",
        r"\1 gets ",
    ),
    Idiom(
        "Vance shoots the guard, let him roll it",
        r",? (?:and )?let (?:him|her|them) roll(?: it| for it)?$",
        r" ?",
    ),
    Idiom(
        "all of them go to the dock",
        r"^all of them (?=(?:go|head|move|travel|walk)(?: on| back)? (?:to|into) )",
        r"they all ",
    ),
    Idiom(
        "Ilse stays behind in the galley to prep the tug",
        r"( stays?)(?: behind| back)( (?:in|at|on) the [a-z' ]+?) to [a-z]+ \D+$",
        r"\1\2",
    ),
    Idiom(
        "a drone bursts out of the sand",
        r"^(an? [a-z ]+) (?:bursts|erupts|leaps|springs) (?:out of|up from) the [a-z]+$",
        r"\1 appears",
    ),
    Idiom(
        "two drones come through the door",
        r"^((?:two|three|four|five|six|[0-9]) [a-z -]+s) (?:come|walk|barge|step)(?: in)? through the (?:door|hatch|airlock)$",
        r"\1 appear",
    ),
    Idiom("Vance shoots the guard but rolls a 77", r" but (?=rolls (?:an? )?[0-9]+$)", r" and "),
    Idiom(
        "Ilse stays behind with Pell in the dock",
        r"( stays?)(?: behind| back)? with [a-z ]+?( (?:in|at|on) the [a-z' ]+)$",
        r"\1\2",
    ),
    Idiom("Vance shoots drone #2", r"^([^\":]*?\b[a-z]+) #(?=[0-9]+\b)(?<!s #)(?<! at #)", r"\1 "),
    Idiom("read them the Cellar", r"^read (them|the players|everyone) (the [a-z' -]+)$", r"read \2 to \1"),
)
