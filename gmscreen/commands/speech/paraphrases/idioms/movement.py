"""Set phrases about going, fleeing and coming into view."""

from gmscreen.commands.speech.paraphrases.idiom import Idiom

MISLEADING = (
    Idiom(
        "everyone returns to the galley, and Pell comes too",
        r"^(\S+) ([a-z]+s (?:back )?to [^,]+),? and (\S+) (?:comes|goes|tags along|follows)(?: too| along| with them)?$",
        r"\1 and \3 \2",
    ),
    Idiom(
        "the husk stays hidden",
        r"^(?!.* (?:but|and) )([^,]+) (?:stays?|remains?|keeps?) (?:hidden|out of sight)(?: for now)?$",
        r"hide \1",
    ),
    Idiom(
        "the guard crawls away and is out of the fight", r"(?<=away),? and is (?:out of the fight|gone)$", ""
    ),
    Idiom(
        "everyone goes to the Dock, Pell too",
        r"^([^,]+?) ((?:go|goes|heads?|moves?|returns?|runs?) [^,]+), (?:and )?([^,]+) (?:too|as well|in tow)$",
        r"\1 and \3 \2",
    ),
    Idiom("Pell comes too", r" comes? (?:too|as well|along too|back with them)$", " comes along"),
    Idiom(
        "Ilse stays behind while the others go to the Dock",
        r"^(\S+) stays (?:behind|here),? (?:while|and) the (?:others|rest) (.+)",
        r"everyone but \1 \2",
    ),
    Idiom(
        "everyone goes to the Dock, leaving Ilse behind",
        r"^(?:everyone|they|the crew|the party) ([^,]+), leaving (\S+) (?:behind|here)$",
        r"everyone but \2 \1",
    ),
    Idiom(
        "Vance goes to the Dock, Ilse to the Brig",
        r"^(\S+ (go|head|run|move)e?s to [^,]+),? (?:and )?(?!go|head|run|move)(\S+) (to the [^,]+)$",
        r"\1, \3 goes \4",
    ),
    Idiom("new place Tide Pool", r"^new place:? (?=(?-i:[A-Z]))", r"location "),
    Idiom("the drones are routed", r" (?:is|are) routed$", r" flee"),
    Idiom(
        "add a new room called Hydroponics",
        r"^add an? (?:new )?(?:room|place|location|area) (?:called|named) ",
        r"location ",
    ),
    Idiom(
        "split the party: Vance goes to the dock", r"^(?:split the party|the party splits(?: up)?)[:,] ", r""
    ),
    Idiom(
        "all of them go to the dock",
        r"^all of them (?=(?:go|head|move|travel|walk|run|hurry|retreat)(?: on| back)? (?:to|into|for) )",
        r"the crew ",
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
    Idiom(
        "Ilse stays behind with Pell in the dock",
        r"( stays?)(?: behind| back)? with [a-z ]+?( (?:in|at|on) the [a-z' ]+)$",
        r"\1\2",
    ),
    Idiom(
        "the crew goes to the Dock, Pim stays behind",
        r"^(?:the (?:whole )?(?:crew|party)|everyone) ((?:go|head|move)e?s? to"
        r" [^,]+),? (?:but |and )?(\S+) stays(?: behind| here| put)?$",
        r"\2 stays, then everyone but \2 \1",
    ),
    Idiom("switch to Vance and Ilse", r"^switch to (\S+) and \S+$", r"select \1"),
    Idiom(
        "the crew goes to the Dock and takes Pell along",
        r"^(the (?:whole )?crew|everyone) (go(?:es)? .+?),? and (?:takes?|brings?) (\S+) (?:along|with them)$",
        r"the crew and \3 \2",
    ),
    Idiom(
        "Pell joins them in the galley",
        r"^(\S+) (?:joins|follows) them (?:in|into|to) (?=[a-z])(?!.*(?:,| and | a ))",
        r"\1 comes to ",
    ),
    Idiom(
        "the guard crawls away and surrenders",
        r" (?:crawls|backs|limps|staggers|steps) (?:away|back|off) and (?=surrenders|gives up)",
        r" ",
    ),
    Idiom("Vance goes to the Dock via the Brig", r"( to [^,]+?) (?:via|by way of) the [a-z ]+$", r"\1"),
    Idiom(
        "Vance goes from the Galley to the Dock",
        r" (go|goes|heads?|moves?|walks?|runs?) from the [a-z ]+? (?=to )",
        r" \1 ",
    ),
    Idiom(
        "Ilse stays with the pods while Vance and Pell go to the Dock",
        r"^(\S+ stays) (?:with|by|at) the [a-z ]+? while (?!the (?:others|rest))",
        r"\1, then ",
    ),
)

IDIOMS = (
    Idiom(
        "the husk limps away",
        r"\b(?:limps|crawls|slithers|slinks|burrows|scuttles|swims|flies) (?:away|off)$",
        "flees",
    ),
    Idiom("the drones break and run", r"\b(?:breaks? and runs?|turns? and runs?|routs?|scatters?)$", "flee"),
    Idiom("they leave Pim behind", r"^.+ leaves? (\S+) (?:behind|here)$", r"\1 stays"),
    Idiom(
        "Vance comes running back to the Dock",
        r"\b(comes?|go(?:es)?) (?:running|rushing|hurrying|crawling|limping) ",
        r"\1 ",
    ),
    Idiom(
        "Vance leaves the market for the dock",
        r"\b(?:leaves|leave|sets? (?:off|out)) (?:the [a-z ]+ )?for\b",
        "goes to",
    ),
    Idiom(
        "Vance stays with Ilse",
        r"\b(stays?)(?: behind| here)? with (?!the party$|the crew$|us$)[a-z ]+$",
        r"\1",
    ),
    Idiom("Pell has fled the station", r"\b(has fled|flees) the [a-z]+$", r"\1"),
    Idiom(
        "they all go to the Dock except Ilse",
        r"^(?:every\w+|the crew|the party|\w+ all) (.+?),? (?:except|but) (\S+)$",
        r"everyone but \2 \1",
    ),
    Idiom("Vance steps out into the fire", r"\bout into\b", "into"),
    Idiom("Pell slips away unseen", r"\b(?:slips|sneaks) (?:away|off) unseen$", "is hidden"),
    Idiom("Pell shows up at the dock", r"\b(?:shows?|turns?) up (?:at|in)\b", "goes to"),
    Idiom(
        "the lurker steps into view",
        r"\b(?:steps?|comes?|moves?) into (?:view|sight|the light|the open)$",
        "appears",
    ),
    Idiom("Vance and Ilse split off to the Tower", r"\b(?:splits?|peels?|breaks?) off (?:to|for)\b", "go to"),
    Idiom("place Car Eight", r"^place (?=(?-i:[A-Z]\w*(?: [A-Z0-9]\w*)*)$)", "location "),
    Idiom(
        "Pell is taken to the brig",
        r"\b(?:is|are) (?:taken|brought|led|marched) (?=to the )",
        "goes ",
    ),
    Idiom(
        "Vance and Ilse scout ahead to the mine",
        r"\b(?:scouts? ahead to|catch(?:es)? up at)\b",
        "go to",
    ),
    Idiom(
        "everyone runs for the Dock with Pim and Pell",
        r"^(everyone|the crew|the party) (.+?),? (?:along |together )?with ([^,]+(?:, [^,]+)*,? and [^,]+)$",
        r"\1, \3 \2",
    ),
    Idiom("the crew goes home to the Heron", r"\b(go(?:es)?|heads?|returns?) home to\b", r"\1 to"),
    Idiom(
        "the players can see the husk now",
        r"^(?:the players|they|everyone) can (?:now )?see (.+?)(?: now)?$",
        r"reveal \1",
    ),
    Idiom("clear away the dead", r"^clear (?:away |out |off )?the dead$", "remove fallen"),
    Idiom("the guard legs it", r"\b(?:legs? it|hightails? it|makes? a (?:run|break) for it)$", "flees"),
    Idiom(
        "Pim slips away to the galley without anyone noticing",
        r"^(\S+) (?:slips|sneaks) (?:away|off) (to .+?)(?: without anyone noticing| unnoticed)$",
        r"\1 goes \2",
    ),
    Idiom(
        "the crew goes to the Dock, taking Pell along",
        r"^(.+?) ((?:go|head|move|return|run)\w* .+?),? (?:taking|bringing|dragging) (.+?)(?: along| with them)?$",
        r"\1, \3 \2",
    ),
    Idiom(
        "all four of them and Pell go to the Dock",
        r"^all (?:three|four|five|six) of them (?=and )",
        "the crew ",
    ),
    Idiom(
        "remove the bodies",
        r"^(?:clear(?: away)?|remove|get rid of) the (?:bod(?:y|ies)|corpses?)$",
        "remove fallen",
    ),
    Idiom("everyone including Pim goes to the Dock", r"^everyone,? including (\S+?),? ", r"the crew and \1 "),
    Idiom("the drones retreat", r" (?:retreat|withdraw)s?$", r" flee"),
    Idiom(
        "Vance and Ilse go see the lookout",
        r" (?:go(?:es)? (?:to )?(?:see|find|visit)|visits?) (?=\S+$|the \S+$)",
        r" joins ",
    ),
    Idiom("everyone wakes up in the Dock", r" wakes? up (?=(?:in|on|at) the )", r" is "),
    Idiom(
        "the crew heads upriver to the Dock",
        r" (?:upriver|downriver|upstream|downstream|north|south|east|west|inland|uphill|downhill) (?=to )",
        r" ",
    ),
    Idiom("clear the drones", r"^clear the ([a-z]+s)$", r"remove \1"),
    Idiom("the four pcs move on to the Dock", r"^the (?:three|four|five|six) pcs ", r"the crew "),
    Idiom(
        "the husk is waiting in the galley, hidden",
        r"^(.+) (?:is|are) (?:waiting|lurking|hiding) (?:in|at|on) (?:the )?([^,]+), (?:hidden|unseen)$",
        r'set \1 at="\2" hidden',
    ),
    Idiom(
        "Vance rejoins the others in the dock",
        r" (?:re)?joins? (?:the others|them|the rest|the crew) (?:in|at|on) (?=the |[A-Z])",
        r" comes to ",
    ),
    Idiom(
        "Vance charges into the Dock",
        r" (?:charge|storm|barge|dash|sprint|stroll|wander)(s?) (?=into the )",
        r" move\1 ",
    ),
    Idiom(
        "Pell takes a seat in the galley",
        r" takes? (?:a|his|her|their) seats? (?:in|at) (?=the )",
        r" goes to ",
    ),
    Idiom(
        "the drones stand up and show themselves",
        r" (?:[a-z]+ (?:up|out) and )?(?:shows?|reveals?) (?:him|her|it|them)sel(?:f|ves)$",
        r" appear",
    ),
    Idiom(
        "everyone takes shelter in the Dock",
        r" (?:takes? (?:shelter|refuge)|holes? up|barricades? (?:him|her|them)sel(?:f|ves)) in (?=the )",
        r" goes to ",
    ),
    Idiom("Ilse stays behind to keep watch", r"( stays?)(?: behind| here)? to [a-z]+ [a-z ]+$", r"\1"),
    Idiom("all four go back inside to the Dock", r"\bback (?:inside|outside|indoors) to\b", r"back to"),
    Idiom("the lurker steps out of the crowd", r" (?:steps|comes|pushes) out of the crowd$", r" appears"),
    Idiom(
        "the others catch up with Vance",
        r"^(the others|the rest|everyone) (?:catch(?:es)? up (?:with|to)) (\S+)$",
        r"everyone joins \2",
    ),
    Idiom("Pim leaves with Pell", r"^(\S+) leaves with (\S+)$", r"\1 and \2 leave"),
    Idiom(
        "Vance and Ilse visit Pell in the galley",
        r" (?:visits? \S+ (?:in|at)|go(?:es)? (?:to |and )?scout(?: out)?|(?:is|are) locked up in) (?=the )",
        r" go to ",
    ),
    Idiom(
        "the others join Vance in the galley",
        r"^(the others|the rest) join \S+ (?:in|at|on) (?=the )",
        r"everyone goes to ",
    ),
    Idiom(
        "the husk loses its nerve and runs off",
        r" los(?:es|e) (?:its|his|her|their) nerve,? and (?=[a-z]+s?\b)",
        r" ",
    ),
    Idiom("the drones back down and leave", r" backs? (?:down|off) and (leaves?|flees?)$", r" flee"),
    Idiom(
        "Vance and Ilse go outside to the Dock",
        r" (go|goes|heads?) (?:outside|inside|upstairs|downstairs) (?=(?:to|into|onto) )",
        r" \1 ",
    ),
    Idiom(
        "everyone goes to the Dock, and Pell comes too",
        r"^(\S+) go(?:es)? (?:back )?(to [^,]+),? and ((?:the )?[a-z]+(?: [a-z]+)?) comes? (?:too|along)$",
        r"\1 and \3 go \2",
    ),
    Idiom(
        "back to the Dock, everyone",
        r"^(?:back |on |off )?to ([^,]+), every(?:one|body)!?$",
        r"everyone goes to \1",
    ),
    Idiom(
        "Vance and Ilse go see Pell at the Dock",
        r" go(?:es)? (?:to |and )?(?:see|find|visit|meet) (?:the )?\S+ (?:at|in|on) (?=the )",
        r" go to ",
    ),
    Idiom(
        "a lurker lurks here, hidden",
        r" (?:lurks|waits|hides) t?here(?:, (?:hidden|unseen))?$",
        r" is hiding here",
    ),
    Idiom(
        "everyone heads out onto the Dock",
        r" (?:heads?|sets?|walks?|drives?) out on ?to (?=the )",
        r" goes to ",
    ),
    Idiom("introduce Lurker", r"^introduce ", r"reveal "),
    Idiom(
        "Ilse goes to the Dock but Vance stays behind",
        r"( to [^,]+) but (\S+ stays)(?: behind| here)?$",
        r"\1, \2",
    ),
    Idiom(
        "Vance and Ilse take the service lift to the Dock",
        r" takes? the (?:[a-z]+ )?(?:lift|elevator|stairs|ladder|tram) (?:up |down )?to ",
        r" go to ",
    ),
    Idiom("get rid of the dead drones", r"^get rid of (?=the dead )", r"remove "),
    Idiom("the drones swim away", r" (?:swim|crawl|slither|fly|scuttle) (?:away|off)$", r" flee"),
    Idiom("Pell has vanished", r" (?:has vanished|vanishes|disappears)$", r" leaves"),
    Idiom(
        "Pim slips away to the Dock unseen",
        r"^(\S+) (?:slips|sneaks) (?:away|off) (to .+) unseen$",
        r"\1 goes \2",
    ),
    Idiom("Vance and Pim all come to the Dock", r" all (?=(?:come|go|head|move|run|walk) )", r" "),
)
