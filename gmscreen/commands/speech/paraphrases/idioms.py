"""Set phrases that are put plainly once a line has fitted nothing as it stands."""

from gmscreen.commands.speech.difficulty import NUMBER_NEEDED
from gmscreen.commands.speech.paraphrases.idiom import Idiom

_A_LENGTH = r"(?:\S+ ){1,2}(?:minute|hour|day|week)s?"
_BUSY = r"(?:stud(?:y|ies)|(?:search|work|read|talk|dig|watch|train|shop|drink|walk|wait)(?:e?s)?)"

IDIOMS = (
    Idiom("Vance shoots the guard from cover 12", r" from (?:behind )?cover\b", ""),
    Idiom(
        "Vance takes 5 to the head", r" (?:to|in) the (?:head|face|chest|gut|back|shoulder|arm|leg|hand)$", ""
    ),
    Idiom(
        "Vance takes 2 sanity damage",
        r"\btakes? (\S+) (sanity|fear|body|strength|speed|intellect) damage$",
        r"loses \1 \2",
    ),
    Idiom("Vance fear save vs the thing 34", r"\b(save) (?:vs|versus) (?=\D)", r"\1 against "),
    Idiom(
        "ask Vance for a fear save",
        r"^(?:ask|have|get) (\S+(?: and \S+)?) (?:for|to make|to roll) (\D+?)$",
        r"\1 makes \2 ?",
    ),
    Idiom(
        "the Fire only ticks once an hour",
        r"^(.+?) (?:only )?(?:ticks|strikes|hits) (?:once an?|every) (.+)",
        r"set \1 every \2",
    ),
    Idiom(
        "Vance gets over his bad sleep",
        r"\b(?:gets over|gets rid of|shakes off|is over) (?:(?:his|her|their|the) )?",
        "no longer has ",
    ),
    Idiom("Vance's leg is no longer broken", r"['’]s (\w+) is no longer (\w+)$", r" no longer has a \2 \1"),
    Idiom(
        "the husk drags Vance out of cover",
        r"^.+ (?:drags|pulls|flushes|knocks) (.+) out of cover$",
        r"\1 leaves cover",
    ),
    Idiom("the purge kills the husk", r"^the [a-z ]+ (?:kills|destroys|finishes off) (.+)", r"kill \1"),
    Idiom(
        "Vance gets 2 xp",
        r"^(?:(?:give|award) (.+)|(.+) (?:gets?|gains?|earns?)) ([0-9]+) xp(?: each)?$",
        r"set \1\2 xp+=\3",
    ),
    Idiom(
        "the bite does 5",
        r"^(?:the [a-z ]+ (?:does|deals)|(?:he|she) takes) ([0-9]+)(?: damage)?$",
        r"answer damage @ =\1",
    ),
    Idiom(
        "clock Laps 3 and let the players see it",
        r",? and (?:let the players see it|show it to them)$",
        " open",
    ),
    Idiom(
        "Pell takes the crew's side", r"\btakes (?:our|their|the (?:crew|party)['’]s) side$", "is on our side"
    ),
    Idiom(
        "Vance gets surgery for his wound",
        r"\b(?:(?:gets|has) (?:surgery|treated|(?:medical )?treatment)|sees a (?:surgeon|doctor))"
        r" (?:for|on|about) (?:his|her|their|a) wound$",
        "heals a wound",
    ),
    Idiom(
        "Vance must pass a body save",
        r"\b(?:must|has to|have to|needs? to) (?:pass|succeed (?:at|on))\b",
        "must make",
    ),
    Idiom("Vance sells his rope back for 4", r"\b(sells .+) back for\b", r"\1 for"),
    Idiom(
        "Vance gets his suit repaired",
        r"\b(?:gets|has) ((?:his|her|their) [a-z ]+) (?:repaired|fixed|mended)$",
        r"repairs \1",
    ),
    Idiom("take the rope away from Vance", r"^take (.+) away from (.+)", r"lose \2 \1"),
    Idiom(
        "Vance bandages herself to stop the bleeding",
        r"^(\S+) \w+ (?:him|her)self to stop the bleeding$",
        r"\1 stops bleeding",
    ),
    Idiom(
        "Vance's bad leg is healed", r"['’]s (.+) (?:is|has) (?:healed|cured|mended)$", r" no longer has \1"
    ),
    Idiom("Vance fires a flare", r"\b(?:fires|throws|pops) (a flare|a smoke \w+)$", r"uses \1"),
    Idiom(
        "the husk limps away",
        r"\b(?:limps|crawls|slinks|burrows|scuttles|swims|flies) (?:away|off)$",
        "flees",
    ),
    Idiom("Vance catches fire", r"\b(?:catches fire|is set alight|bursts into flames)$", "is on fire"),
    Idiom("everyone heals fully", r"\b(heals?|recovers?) (?:fully|completely)$", "is fully healed"),
    Idiom("Vance is played by Sam", r"^(.+?)(?: is played by|['’]s player is) (\w+)$", r"set \1 player=\2"),
    Idiom("the drones break and run", r"\b(?:breaks? and runs?|turns? and runs?|routs?|scatters?)$", "flee"),
    Idiom("they leave Pim behind", r"^.+ leaves? (\S+) (?:behind|here)$", r"\1 stays"),
    Idiom(
        "after 10 minutes the crew reaches the Dock",
        rf"^(?:after ({_A_LENGTH})|({_A_LENGTH}) later),? (.+)",
        r"\1\2 passes, \3",
    ),
    Idiom(
        "the crew heads for the Dock, 10 minutes",
        rf"^(.+ (?:to|for) \D+), (?:it takes )?({_A_LENGTH})$",
        r"\2 passes, \1",
    ),
    Idiom("clock Launch 2 of 8", r"^(clock .+) ([0-9]+) of ([0-9]+)\b", r"\1 \3 filled=\2"),
    Idiom(
        "start a 10 minute timer", r"^(?:start|set) an? ([0-9]+ \w+) (timer|countdown)$", r"clock Timer \1"
    ),
    Idiom('Voss: "Halt"', r'^([^:,"]+): ?(?=["“]|(?-i:[A-Z]).+[.!?]$)', r"\1 says "),
    Idiom(
        "the trip takes them 2 hours",
        rf"^(?:the \w+|it|that|this) takes (?:them |him |her )?({_A_LENGTH})$",
        r"\1 passes",
    ),
    Idiom(
        "Vance studies the map for two hours",
        rf"^\S+(?: \w+)? {_BUSY} (?:\D+ )?for ({_A_LENGTH})$",
        r"\1 passes",
    ),
    Idiom("Vance gives Ilse one of his flares", r"\bone of (?:his|her|their) ", "1 "),
    Idiom(
        "Vance comes running back to the Dock",
        r"\b(comes?|go(?:es)?) (?:running|rushing|hurrying|crawling|limping) ",
        r"\1 ",
    ),
    Idiom(
        "Vance gets first aid from Ilse 6 3",
        r"^(.+) gets first aid from (.+?),?((?: [0-9?]+)*)$",
        r"\2 gives first aid to \1\3",
    ),
    Idiom(
        "Vance throws his crowbar down",
        r"\b(?:throws|flings|lays) ((?:his|her|their) [a-z ]+) down\b",
        r"drops \1",
    ),
    Idiom("wind the Tide back to 0", r"^(?:wind|turn|put|set) (.+) back to (0|zero)$", r"reset \1"),
    Idiom(
        "nobody is sealed any more",
        r"^(?:nobody|no one) is (?!in )(\w+)(?: any ?more| now)?$",
        r"everyone is no longer \1",
    ),
    Idiom("Vance pistol-whips the guard", r"\bpistol[ -]whips\b", "punches"),
    Idiom("the husk misses Vance", r"^(.+) misses (?!his |her |its |their )(.+)", r"\1 attacks \2 @ miss"),
    Idiom(
        "Vance fires a burst at the guard",
        r"\b(?:fires a (?:burst|volley|round|shot)|goes full auto) (?:at|on|into)\b",
        "shoots",
    ),
    Idiom(
        "the husk knocks Vance down",
        r"\bknocks (.+) (?:down|over|flat|to the (?:floor|ground|deck))$",
        r"knocks \1 prone",
    ),
    Idiom(
        "Vance drops to the floor",
        r"\b(?:(?:drops|falls|dives) to the (?:floor|ground|deck)|falls over)$",
        "is prone",
    ),
    Idiom("Vance faints", r"\b(?:faints|loses consciousness|blacks out)$", "is unconscious"),
    Idiom("Vance falls asleep", r"\b(?:falls asleep|nods off)$", "is asleep"),
    Idiom("the husk lets go of Vance", r"^.+ (?:lets go of|releases) (.+)", r"\1 is free"),
    Idiom("the husk is down to 3", r"\b(?:is down to ([0-9]+)|has ([0-9]+) left)$", r"has \1\2 health"),
    Idiom(
        "Vance's revolver is empty",
        r"['’]s (?:gun|pistol|revolver|rifle|shotgun|smg) (?:is empty|runs dry)$",
        " is out of ammo",
    ),
    Idiom(
        "Vance's suit is breached",
        r"(['’]s) \w*suit is (?:breached|holed|torn|punctured|ripped)$",
        r"\1 armor breaks",
    ),
    Idiom(
        "Vance's crowbar breaks", r"^(.+)['’]s (.+) (?:breaks|snaps|is destroyed|is ruined)$", r"lose \1 \2"
    ),
    Idiom("Vance rolls under his speed", r"\brolls under\b", "rolls"),
    Idiom(
        "Vance leaves the market for the dock",
        r"\b(?:leaves|leave|sets? (?:off|out)) (?:the [a-z ]+ )?for\b",
        "goes to",
    ),
    Idiom("the Tide gets closer", r"\b(?:gets|draws|creeps) (?:closer|nearer)$", "advances"),
    Idiom("the fire spreads", r"\bspreads$", "gets worse"),
    Idiom("Ace recon, needs 10", rf",? (?:at |with an? )?{NUMBER_NEEDED} (?:an? )?([0-9]+)\b(?!\+)", r" \1+"),
    Idiom("Ace keeps watch 3 2", r"\b(?:keeps|stands) (?:watch|guard|a lookout)\b", "watches"),
    Idiom("the crew camps for 6 hours", r"\b(?:camps?|makes? camp|beds? down)(?= for |$)", "rests"),
    Idiom(
        "Vance stays with Ilse",
        r"\b(stays?)(?: behind| here)? with (?!the party$|the crew$|us$)[a-z ]+$",
        r"\1",
    ),
    Idiom("Vance chips in 100", r"\bchips? in\b", "pays"),
    Idiom("Ace shoots Guard point blank", r"\b(?:at )?point[ -]blank(?: range)?\b", "at close range"),
    Idiom(
        "shore pcs c, the company pays",
        r",? (?:and )?(?:the )?(?:company|corp|patron|employer|client) (?:pays|is paying)$",
        " free",
    ),
    Idiom("Ilse gets artificial wellness counselling", r"\bartificial wellness (?=counsel)", ""),
    Idiom("Ace aims at Guard and fires", r"\baims at (.+) and (fires|shoots)\b", r"\2 at \1"),
    Idiom("Vance takes cover behind the desk", r"\b(takes cover) behind \D+$", r"\1"),
    Idiom(
        "the husk flees down its hole",
        r"\b(flees|escapes) (?:down|into|up|through) (?:its|his|her|their|a) [a-z]+$",
        r"\1",
    ),
    Idiom("Vance leaves the key with Ilse", r"\bleaves (.+) with (.+)", r"gives \1 to \2"),
    Idiom("Pell has fled the station", r"\b(has fled|flees) the [a-z]+$", r"\1"),
    Idiom(
        "Pell joins the fight on our side",
        r"\b(?:joins the fight (?:on our side|as an ally)|fights (?:alongside|beside|with|for) the (?:crew|party)|signs on\b.*)$",
        "is on our side",
    ),
    Idiom(
        "no, let that succeed",
        r"^(?:no,? |actually,? )?let (?:that|it)(?: one)? (succeed|fail|hit)$",
        r"overrule \1s",
    ),
    Idiom("Vance can see again", r"\bcan see again$", "is no longer blinded"),
    Idiom(
        "clock Laps 8, visible",
        r"^((?:clock|hazard) .+?),? (?:visible|public)(?: to (?:the )?players)?$",
        r"\1 open",
    ),
    Idiom(
        "they all go to the Dock except Ilse",
        r"^(?:every\w+|the crew|the party|\w+ all) (.+?),? (?:except|but) (\S+)$",
        r"everyone but \2 \1",
    ),
    Idiom(
        "Vance is infected but doesn't know it",
        r"(?:,|,? but) (?:don't tell (?:him|her|them)|(?:he |she )?doesn't know(?: it)?"
        r"|keep (?:it|that) (?:a )?(?:secret|hidden)(?: from the players)?)$",
        " secret",
    ),
    Idiom("Vance saves vs fear", r"\bsaves (?:vs|versus|against) (\w+)", r"makes a \1 save"),
    Idiom("Vance gains the chemistry skill", r"\b(?:gains|gets) the (.+) skill$", r"learns \1"),
    Idiom(
        "Vance loses his next turn",
        r"\b(?:loses|misses) (?:his|her|its|their|a) (?:next )?turn$",
        "is Stunned 1 no_turn",
    ),
    Idiom("Vance puts both points into Fear", r"\b(?:both|all (?:his |her |the )?)\s?points\b", "them"),
    Idiom("Vance steps out into the fire", r"\bout into\b", "into"),
    Idiom("another half hour passes", r"\b(?:another|a) half hour\b", "30 minutes"),
    Idiom("countdown Launch 30 minutes", r"^(?:countdown|timer) ", "clock "),
    Idiom("the husk collapses, dead", r"\b(?:collapse|drop|fall)s?, dead$", "dies"),
    Idiom("Pell slips away unseen", r"\b(?:slips|sneaks) (?:away|off) unseen$", "is hidden"),
    Idiom("Pell shows up at the dock", r"\b(?:shows?|turns?) up (?:at|in)\b", "goes to"),
    Idiom("secretly roll 1d10", r"^secretly,? (.+)", r"\1 secret"),
    Idiom("Vance fires again", r"( (?:fires|shoots|attacks|swings)) again\b", r"\1 it again"),
    Idiom("Guard attacks Ace, who dodges", r" (\S+), who ", r" \1, \1 "),
    Idiom("foe Bearer 3 wounds of 20", r"\b([0-9]+ wounds) of ([0-9]+)(?: health| hp)?\b", r"\1, health \2"),
    Idiom("foe Bearer, initiative 9", r"^((?:foe|ally|npc|pc) .+) initiative\b", r"\1 init"),
    Idiom("pc Mina marine rolled", r"^(pc .+) rolled$", r"\1 random"),
    Idiom("pc Mina advantaged in int", r"\b((?:dis)?advantage)d? in (\w+)", r"\2 \1"),
    Idiom("foe Bearer wounds 2 (10)", r"\b(wounds [0-9]+) ?\(([0-9]+)\)", r"\1 health \2"),
    Idiom("start night 2", r"^(?:start|begin) (?:night|session) \w+$", "night"),
    Idiom(
        "give her disadvantage for the dark",
        r"^give (?:him|her|them) ((?:dis)?advantage)(?: for \D+)?$",
        r"answer \1 ?",
    ),
    Idiom("give Vance disadvantage for the dark", r"^give (.+) ((?:dis)?advantage) for \D+$", r"\1 has \2"),
    Idiom("the drones are enemies", r"\b(?:are|become) (?:now )?(?:enemies|foes)$", "are hostile"),
    Idiom("the drones are allies", r"\b(?:are|become) (?:now )?(?:allies|friends)$", "are friendly"),
    Idiom(
        "the lurker steps into view",
        r"\b(?:steps?|comes?|moves?) into (?:view|sight|the light|the open)$",
        "appears",
    ),
    Idiom(
        "a pipe cracks: hazard Ammonia 1d5 damage",
        r"^[a-z' -]+ [a-z' -]+: (?=(?:hazard|clock|tick|foe) )",
        "",
    ),
    Idiom(
        "the drum spits lightning: Vance takes 7", r"^((?:the|an?) [a-z' -]+ [a-z]+s\b[a-z' -]*): ", r"\1, "
    ),
    Idiom("the crew sleeps until morning", r"\b(sleeps?) (?:until|till) (?:the )?(?:morning|dawn)$", r"\1"),
    Idiom("Vance tips Old Bao 10", r"\b(tips|bribes) (?-i:[A-Z][a-z]+ ){1,3}(?=[0-9])", "pays "),
    Idiom(
        "the husk snaps at Vance", r" (?:(?:snaps|pecks|lashes|leaps|springs) at|pinches|gores) ", " attacks "
    ),
    Idiom(
        "Pell sides with the crew",
        r"\b(?:sides with|throws in with) (?:the (?:crew|party)|them|us)$",
        "is on our side",
    ),
    Idiom("the husk shuts down", r"(?<=\w) (?:shuts?|powers?) down$", " is down"),
    Idiom(
        "the husk crumbles to dust",
        r"\b(?:crumbles|dissolves|disintegrates|melts)(?: (?:in)?to \w+| away)?$",
        "dies",
    ),
    Idiom("Vance and Ilse split off to the Tower", r"\b(?:splits?|peels?|breaks?) off (?:to|for)\b", "go to"),
    Idiom(
        "everyone gets a night's sleep",
        r"\b(?:gets?|has|have) (?:a (?:good |full )?night['’]s|some) (?:sleep|rest)$",
        "sleeps",
    ),
    Idiom(
        "Vance has disadvantage on his next attack",
        r"(advantage on \w+ next) (?:attack|shot|action)$",
        r"\1 roll",
    ),
    Idiom("pc Mina marine, roll her up randomly", r"^(pc .+ up) randomly$", r"\1"),
    Idiom(
        "clock Skiff 4, one each round",
        r"\b(?:one|1) (?:each|every|per|a) (round|minute|hour|day)$",
        r"every \1",
    ),
    Idiom(
        "nobody else is close",
        r"^(?:nobody|no one)(?: else)? (?:is|was) (?:close|near|nearby)(?: it)?$",
        "nobody",
    ),
    Idiom(
        "Vance throws the key off the side",
        r"\b(?:throws|tosses|hurls) (.+) (?:off the \w+|overboard|out the airlock)$",
        r"throws \1 away",
    ),
    Idiom("place Car Eight", r"^place (?=(?-i:[A-Z]\w*(?: [A-Z0-9]\w*)*)$)", "location "),
    Idiom("Vance is still maimed", r"\b(is|are) still ", r"\1 "),
    Idiom("the guard falls to his death", r"\b(?:falls|plunges) to (?:his|her|its|their) deaths?$", "dies"),
    Idiom("Vance takes half cover", r"\b(?:half|partial) cover\b", "light cover"),
    Idiom(
        "Pell gives Ilse a pair of goggles",
        r"\ba pair of (?=[a-z ]*(?:goggles|gloves|boots|binoculars|cuffs|glasses)\b)",
        "1 ",
    ),
    Idiom("Vance pays 200 toward his debt", r"^(.+ pays \S+) towards? \D+$", r"\1"),
    Idiom("Ilse repairs Vance for 1d5", r"\brepairs (?=\S+ for (?:[0-9]+d|[0-9]$))", "heals "),
    Idiom("Vance is fully repaired", r"\bis fully repaired$", "is fully healed"),
    Idiom("Vance puts a bullet in the guard", r"\bputs a (?:bullet|round) (?:in|into|through)\b", "shoots"),
    Idiom("Vance surrenders the key to the guard", r"\bsurrenders (?=(?:the|his|her) .+ to )", "hands "),
    Idiom(
        "Voss lays down her gun and surrenders",
        r"\b(?:throws|lays) down [a-z ]+ and (?=surrender)",
        "",
    ),
    Idiom("Vance picks his rifle back up", r"\bpicks (?:his|her|the) (.+) back up$", r"picks up the \1"),
    Idiom(
        "Pell sides with the enemy",
        r"\bsides with the (?:enemy|enemies|foes)$",
        "is hostile",
    ),
    Idiom(
        "describe the cellar to the players",
        r"^describe (.+) to (?:the players|them|everyone)$",
        r"share \1",
    ),
    Idiom("describe the cellar to Vance", r"^(?:describe|read) (the .+) to (\D+)$", r"share \1 with \2"),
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
        "the husk drops on Vance",
        r" drops (?:on|onto) (?=\S+$)",
        " pounces on ",
    ),
    Idiom(
        "Vance pays off 500 of his debt",
        r"\bpays off ([0-9]+) of \D+$",
        r"pays \1",
    ),
    Idiom(
        "Quill hands over the survey to Vance",
        r"\bhands over (?=.+ to )",
        "hands ",
    ),
    Idiom(
        "Guard attacks Ace, she parries",
        r" (\S+), (?:and |but )?(?:he|she) (?=(?:parries|dodges|blocks)\b)",
        r" \1, \1 ",
    ),
    Idiom(
        "hide 3 gleaners in the Dock",
        r"^hide ((?:[0-9]+|an?|two|three|four|five|six) .+) ((?:in|at) .+)",
        r"add \1 hidden \2",
    ),
    Idiom("Vance takes 250 credits off Voss", r"\b([0-9]+ ?(?:cr|credits)) off(?: of)? ", r"\1 from "),
    Idiom(
        "Pell is coming with us",
        r"\b(?:(?:is|are) coming|(?:agrees?|decides?) to come) (with \D+|along)$",
        r"comes \1",
    ),
    Idiom(
        "Ace lies low for a week",
        r"^\D+ (?:recuperates?|convalesces?|lies low|lays low) for (\S+ (?:day|week)s?)$",
        r"\1 passes",
    ),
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
    Idiom(
        "Vance trades a flare for Ilse's rope",
        r"^(\S+) (?:trades|swaps) (.+) for (\S+)['’]s (.+)",
        r"\1 gives \2 to \3, \3 gives the \4 to \1",
    ),
    Idiom(
        "the drones spot him, roll initiative",
        r"^(?:the|an?) [a-z' -]+ (?:spots?|sees?|notices?|attacks?|charges?|opens? fire)"
        r"(?: him| her| them)?[,:] (?:so )?(?=roll (?:for )?initiative$)",
        "",
    ),
    Idiom(
        "Voss hands Ace a flak vest, armor 2",
        r"^\S+(?: \S+)? (?:hands|gives) (\S+) an? ([a-z -]+), armou?r \+?([1-3])$",
        r'give \1 spare "\2 +\3"',
    ),
    Idiom(
        "Guard fires at Ace and Bram",
        r"^(.+) (fires at|shoots at|shoots|attacks) (\S+) and (?:at )?([^\s0-9]+[^s\s0-9])$",
        r"\1 \2 \3, \1 \2 \4",
    ),
    Idiom("Vance hides", r"(?<=\w) hides$", " is hiding"),
    Idiom("Vance throws a knife at the guard", r"\bthrows (?:a|another) knife\b", "throws his knives"),
    Idiom("clear both clocks", r"\bboth (clocks|hazards)$", r"all \1"),
    Idiom(
        "everyone runs for the Dock with Pim and Pell",
        r"^(everyone|the crew|the party) (.+?),? (?:along |together )?with ([^,]+(?:, [^,]+)*,? and [^,]+)$",
        r"\1, \3 \2",
    ),
    Idiom("the crew goes home to the Heron", r"\b(go(?:es)?|heads?|returns?) home to\b", r"\1 to"),
    Idiom(
        "Vance starts with 120cr",
        r"^(.+) (?:has|starts with) ([0-9][0-9,]*) ?(?:cr|credits)$",
        r"set \1 credits=\2",
    ),
    Idiom("Vance's go", r"(['’]s) go$", r"\1 turn"),
    Idiom(
        "the die shows 8", r"^(?:the )?(?:die shows|dice show|die says|dice say|it comes up) (?=[0-9])", ""
    ),
    Idiom("Vance goes at the guard with the crowbar 12", r"\b(?:goes|comes|runs|flies) at\b", "attacks"),
    Idiom(
        "Vance searches the guard and takes everything",
        r"\bsearches (.+) and takes (?:everything|it all|the lot)$",
        r"loots \1",
    ),
    Idiom("Vance spots Ilse 1200", r"\b(?:spots|fronts) (\S+) ([0-9]{2,})$", r"lends \1 \2 credits"),
    Idiom(
        "Vance radios the others: he is running",
        r"^(\S+) (?:radios|calls|comms) (?:the others|the crew|everyone|back): (.+)",
        r'\1 says "\2"',
    ),
    Idiom(
        "Vance slaps tape on her suit",
        r"\b(?:slaps|puts|sticks) (?:some |a )?(?:tape|patch) on\b|\btapes up\b",
        "patches",
    ),
    Idiom("the guard cowers and does nothing", r" [a-z]+s and does nothing$", " does nothing"),
    Idiom(
        "Vance fear with advantage because Ilse helps",
        r"((?:dis)?advantage),? (?:because|since) [a-z' -]+?(?=,? [0-9?@]|$)",
        r"\1",
    ),
    Idiom("Pim turns traitor", r"\b(?:turns traitor|betrays (?:them|us|the (?:crew|party)))$", "is hostile"),
    Idiom(
        "Vance smashes the tracker",
        r"\b(?:smashes|crushes|shreds|tears up) (?=(?:the|his|her) \D+$)",
        "destroys ",
    ),
    Idiom("everyone gets a night of sleep", r"\ba (?:good |full )?night of (sleep|rest)$", r"some \1"),
    Idiom(
        "Ace haggles with Voss: persuade vs broker",
        r"^(\S+) [a-z]+s (?:with |to |at )?(\S+)[:,] (\w+) (?:vs|versus|against) (\w+)$",
        r"\1 \3 vs \2 \4",
    ),
    Idiom(
        "the players can see the husk now",
        r"^(?:the players|they|everyone) can (?:now )?see (.+?)(?: now)?$",
        r"reveal \1",
    ),
    Idiom("the fire is switched off", r"\b(?:is|are) (?:switched|turned|shut) off$", "is gone"),
    Idiom("clear away the dead", r"^clear (?:away|out|off) the dead(?: [a-z]+)?$", "remove fallen"),
    Idiom(
        "only Vance learns that the code is 7",
        r"^only (\S+) (?:learns|knows|notices|sees|hears|realises|realizes)(?::| that)? (.+)",
        r"tell \1: \2",
    ),
    Idiom(
        "Vance opens the main: the husk takes 22",
        r"^\S+ (?:opens|pulls|throws|hits|turns|triggers) (?:the|an?) [a-z ]+: (?=.+ takes? [0-9])",
        "",
    ),
    Idiom("Vance takes a swig of the rum", r"\btakes a (?:swig|sip|drink|bite) (?:of|from)\b", "uses"),
    Idiom(
        "Vance trades his rope to Quill for a flask",
        r"^(\S+) (?:trades|swaps) (.+) (?:to|with) (\S+) for (\D+)$",
        r"\1 gives \2 to \3, \3 gives \4 to \1",
    ),
    Idiom(
        "the lurker steps out from behind the curtain",
        r"^(\S+(?: \S+)?) (?:lurches|steps|bursts|climbs|crawls|jumps|leaps|comes) out (?:from (?:behind|under)|of) "
        r"(?:the|a|its|his|her) (?:curtain|shadows?|dark|ice|water|vents?|door|locker|crates?|wall|ceiling|floor|hiding place)s?$",
        r"\1 appears",
    ),
    Idiom(
        "the purge jumps ahead two",
        r"\b(?:jumps|leaps|skips) (?:ahead|forward)(?: by)?(?= \S+$)",
        "advances by",
    ),
    Idiom(
        "Vance unlocks the hatch with the key",
        r"\b(?:unlocks|opens) (?:the|a) [a-z ]+ with ((?:the|his|her) [a-z ]*(?:key|keycard|card|pass))$",
        r"uses \1",
    ),
    Idiom(
        "show Vance the ledger: Paid in full",
        r"^show (\S+) the ([a-z ]+): (.+)",
        r"tell \1: The \2 reads: \3",
    ),
    Idiom("the guard legs it", r"\b(?:legs? it|hightails? it|makes? a (?:run|break) for it)$", "flees"),
    Idiom(
        "Vance ties up the guard with a rope",
        r"\b(ties up .+) with (?:a|the|his|her|some) (?:rope|cord|cable|wire)$",
        r"\1",
    ),
    Idiom("Ace is trained in guns, I forgot", r", i forgot$", ""),
    Idiom("Vance hands the other rope to Ilse", r"\bthe (?:other|second|spare) (?=[a-z ]+ to )", "1 "),
    Idiom("the fire dies down", r"\b(?:dies (?:down|out|away)|blows over|abates|lets up)$", "is over"),
    Idiom("Ace fails to dodge, 2 3", r"\bfails to (dodge|parry),? (?=[0-9])", r"\1 "),
    Idiom("the guard snipes at Ace", r"\bsnipes(?: at)?\b", "shoots"),
    Idiom(
        "the guard throws down his rifle and gives up",
        r"\b(?:(?:throws|lays) down [a-z ]+ and )?gives? up$",
        "surrenders",
    ),
    Idiom("get rid of the clocks", r"^get rid of (?=(?:all |both |the )+(?:clocks|hazards)$)", "remove "),
    Idiom("add another drone, hidden up in the dome", r"^(add .+, hidden) (?:up|down|back|away) \D+$", r"\1"),
    Idiom("thats 7 damage", r"^that['’]?s (?=[0-9]+ damage$)", ""),
    Idiom("Ilse has another go at first aid on Vance", r"\bhas another (?:go|try) at ", "tries "),
    Idiom("Pell comes along with the party", r"\bcomes? along with\b", "comes with"),
    Idiom("tick Tide 3 times", r"^(tick .+ [0-9]+) times$", r"\1"),
    Idiom(
        "Vance gambles 50 credits and loses",
        r"\b(?:gambles|bets|wagers) ([0-9]{2,})(?: credits)? and (loses|wins)(?: it)?$",
        r"\2 \1 at cards",
    ),
    Idiom(
        "the husk tries to crush Vance",
        r" (?:tries|attempts) to (?:crush|smash|maul|gore|hit|strike|kill|run down) (?!the |a |an )",
        " attacks ",
    ),
    Idiom(
        "Vance installs the tracker in the ship",
        r"^(\S+) (?:installs|plants) (.+?) (?:in|into) \D+$",
        r"\1 uses \2",
    ),
    Idiom(
        "remove the Purge and Tide clocks",
        r"^((?:remove|clear|delete|get rid of) .+ and .+) (?:clocks|hazards)$",
        r"\1",
    ),
    Idiom(
        "the question of who stole it is answered",
        r"^the (?:question|mystery|matter) of (.+ is (?:answered|solved|settled|resolved))$",
        r"thread \1",
    ),
    Idiom(
        "Vance takes it off strength",
        r"^(\S+) takes it (?:off|from|out of) (?:his |her )?(\w+)$",
        r"\1 picks \2",
    ),
    Idiom(
        "everyone who saw the body is stunned",
        r"^(every(?:one|body)) who (?:saw|sees|heard|hears) (?:the|an?) \w+ ",
        r"\1 here ",
    ),
    Idiom(
        "start a 4 segment clock called Vance Turns",
        r"^(.*\bclock (?:called|named) )((?-i:[A-Z])[a-z']+(?: (?-i:[A-Z])[a-z']+)+)",
        r'\1"\2"',
    ),
    Idiom("Vance passes automatically", r" (?:automatically|without rolling|without a roll)$", ""),
    Idiom(
        "meanwhile back in the galley, Vance reloads",
        r"^(?:meanwhile,? )?(?:back |over )?(?:in|at|on) the [a-z' -]+, (?=\S+ \S)",
        "",
    ),
    Idiom(
        "Pim slips away to the galley without anyone noticing",
        r"^(\S+) (?:slips|sneaks) (?:away|off) (to .+?)(?: without anyone noticing| unnoticed)$",
        r"\1 goes \2",
    ),
    Idiom("Vance shoots the guard and rolls a 99", r",? and (?:rolls|gets) (?:an? )?(?=[0-9][0-9 ]*$)", ", "),
    Idiom(
        "fill in one segment of the Reactor",
        r"^(?:fill(?: in)?|mark(?: off)?|colou?r in) (\S+) (?:segments?|box(?:es)?|ticks?) (?:of|on) (.+)$",
        r"tick \2 \1",
    ),
    Idiom(
        "Vance is grabbed and pulled under",
        r"( (?:is|are) [a-z]+),? and (?:pulled|dragged|hauled|lifted|swept) (?:under|down|away|off|up|in)\w*$",
        r"\1",
    ),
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
    Idiom(
        "Vance takes off her badge and drops it", r" takes off (.+) and (drops|gives|hands) it\b", r" \2 \1"
    ),
    Idiom(
        "the crew goes to the Dock, taking Pell along",
        r"^(.+?) ((?:go|head|move|return|run)\w* .+?),? (?:taking|bringing|dragging) (.+?)(?: along| with them)?$",
        r"\1, \3 \2",
    ),
    Idiom(
        "Vance pays a surgeon 3000 to heal his wound",
        r" pays (?:an?|the) [a-z]+ ([0-9][0-9,]*(?: ?cr| credits)?) to (?:heal|treat|fix|repair) (his|her) ([a-z ]+)$",
        r" gets \2 \3 treated for \1",
    ),
    Idiom(
        "Vance leaves his crowbar at the Dock",
        r" leaves ((?:his|her|their) [a-z -]+?) (?:behind|(?:at|in|on) the [a-z -]+)$",
        r" drops \1",
    ),
    Idiom("Vance buys a patch kit off Voss for 60", r"( buys .+) off (?=.+ for [0-9])", r"\1 from "),
    Idiom(
        "Vance reads the memo out to everyone",
        r"^\S+ reads (.+?)(?: out| aloud| out loud)+(?: to (?:everyone|the others|them))?$",
        r"share \1",
    ),
    Idiom(
        "Vance slaps the patch kit on her suit",
        r" (?:slaps|puts|sticks) (?:the|a) patch(?: kit)? on (?=(?:his|her) suit$)",
        " patches ",
    ),
    Idiom(
        "the company pays each of them 4000",
        r"^the [a-z ]+ pays (?:each of them|them each|everyone|them(?= .+ each$)) (?=[0-9])",
        "pay everyone ",
    ),
    Idiom("the marshal arrests Pell", r"^.+ arrests? (?!them)(.+)$", r"tag \1 Arrested"),
    Idiom(
        "the guard puts his hands up",
        r" (?:puts?|throws?|raises?) (?:up )?(?:his|her|their) hands(?: up)?$",
        " surrenders",
    ),
    Idiom("they make camp and sleep for 8 hours", r" makes? camp,? and (?=(?:sleep|rest))", " "),
    Idiom(
        "split 500 between the four of them",
        r"\b(between|among) the (?:two|three|four|five|six) of them$",
        r"\1 the crew",
    ),
    Idiom(
        "the lurker arrives with three more drones",
        r"^(.+ (?:in|into|arrives)\b[^,]*) with ((?:[0-9]|two|three|four|five|six) (?:more )?[a-z ]+s)$",
        r"\1, \2 arrive",
    ),
    Idiom(
        "they find 200 credits in the office and split it",
        r"^((?:they|we|the crew|the party) (?:finds?|loots?|gets?|earns?) [0-9][0-9,]* ?(?:cr|credits))"
        r"\D*? and (?:splits?|shares?) (?:it|them)(?: evenly| equally)?$",
        r"\1",
    ),
    Idiom("show them the Cellar", r"^show (?:them|the players|the crew) (the [a-z' -]+)$", r"share \1"),
    Idiom("the guard yields", r" yields$", " surrenders"),
    Idiom(
        "the duel is over",
        r"^the (?:duel|brawl|battle|shootout|firefight|skirmish) (?:is over|ends)$",
        "end the fight",
    ),
    Idiom("the guard is not an enemy", r" is(?: not|n't) (?:an enemy|a foe|hostile)$", " is neutral"),
    Idiom("Voss refunds Vance 15", r" (?:refunds|repays|reimburses) (?=\D+[0-9])", " pays "),
    Idiom("Vance ties Pell up with his rope", r" ties (.+) up(?: with \D+)?$", r" ties up \1"),
    Idiom("the cat pounces! roll initiative", r"^[^,0-9]+[!.] (?=roll (?:for )?initiative$)", ""),
    Idiom(
        "each survivor takes 1",
        r"^(?:each|every) (?:survivor|pc|player|character|crew member) ",
        "everyone ",
    ),
    Idiom(
        "Vance secretly has the condition Brine Sick",
        r'^(.+?) secretly (?:has|gets|gains) the condition ([^"]+)$',
        r'tag \1 "\2" secret',
    ),
    Idiom(
        "Vance takes 150 credits back from Voss",
        r"( takes [0-9][0-9,]* ?(?:cr|credits)) back from ",
        r"\1 from ",
    ),
    Idiom(
        "all four of them and Pell go to the Dock",
        r"^all (?:three|four|five|six) of them (?=and )",
        "the crew ",
    ),
    Idiom(
        "the husk is hiding on the ridge",
        r"( (?:is|are) hiding) (?:on|behind|under|among) (?:the|an?|some) [a-z ]+$",
        r"\1",
    ),
    Idiom(
        "Vance patches Ilse's suit with the patch kit",
        r"^(\S+) patches (\w+?)(?:['’]s?)? suit with (?:the|an?|his|her) patch kit$",
        r"\1 uses the patch kit on \2",
    ),
    Idiom(
        "they spend half an hour talking",
        r"^(?:they|the crew|everyone) spends? (half an hour|(?:an?|[0-9]+|two|three) (?:minute|hour|day)s?)"
        r" (?:talking|arguing|waiting|planning|searching|walking)\D*$",
        r"\1 passes",
    ),
    Idiom("the Tide ticks up again", r"( ticks(?: up)?) again$", r"\1"),
    Idiom(
        "Vance puts in a fresh magazine",
        r" (?:puts in|slaps in|loads|swaps in) a (?:fresh|new) (?:mag|magazine|clip)$",
        " reloads",
    ),
    Idiom(
        "a dockhand called Teo runs up to them",
        r"^an? ([a-z -]+) (?:called|named) ((?-i:[A-Z])\w+) (?:runs|walks|comes) up to them$",
        r"npc \2 open, a \1",
    ),
    Idiom("Vance radios Ilse: get out", r"^(\S+) (?:radios|calls|comms) (\S+): (.+)$", r'\1 says "\2, \3"'),
    Idiom(
        "remove the bodies",
        r"^(?:clear(?: away)?|remove|get rid of) the (?:bod(?:y|ies)|corpses?)$",
        "remove fallen",
    ),
    Idiom("forget that one", r"^forget (?:that|this) one$", "skip"),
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
    Idiom("everyone including Pim goes to the Dock", r"^everyone,? including (\S+?),? ", r"the crew and \1 "),
    Idiom(
        "everyone gets 250 credits hazard pay",
        r"( gets? [0-9][0-9,]* ?(?:cr|credits)) (?:[a-z]+ )?(?:pay|bonus|wages|salary|reward)$",
        r"\1",
    ),
    Idiom(
        "Vance's armor is fixed",
        r"^(?:(?:repair|fix) (.+)['’]s (?:armou?r|suit)|(.+)['’]s (?:armou?r|suit) is (?:fixed|repaired))$",
        r"\1\2 repairs their armor",
    ),
    Idiom(
        "the air runs out in 4 hours",
        r"^the ([a-z]+)(?: (?:on|in) the [a-z ]+)? runs out in ([0-9]+ (?:minute|hour|round|day)s)$",
        r'clock "\1" \2',
    ),
    Idiom("Vance plants the tracker on Pell", r"^(\S+) plants (.+?) on (\S+)$", r"\1 hands \2 to \3"),
    Idiom("Vance drops off two flares", r" drops off ", " drops "),
    Idiom("another minute", r"^another (minute|hour|day|week)$", r"1 \1 passes"),
    Idiom(
        "the Purge is cancelled",
        r"^(?:the )?([^,]+?)(?: clock)? is (?:cancell?ed|called off|aborted)$",
        r"cancel \1",
    ),
    Idiom(
        "the core will overload in 10 minutes",
        r"^the ([a-z]+) (?:will |is going to )?(?:overload|explode|blow|detonate"
        r"|collapse|melt down)s? in ([0-9]+ (?:minute|hour|round)s)$",
        r'clock "\1" \2',
    ),
    Idiom(
        "give the drones armor 5",
        r"^give (\D+?) ((?:armou?r|ap|health|combat|speed) [0-9]+)$",
        r"set \1 \2",
    ),
    Idiom("the husk regrows 3 health", r" (?:regrows|regenerates) (?=[0-9])", r" heals "),
    Idiom(
        "Pell is an ally again", r"( is (?:an ally|a foe|an enemy|neutral|friendly|hostile)) again$", r"\1"
    ),
    Idiom("describe: The ward smells of grass", r"^(?:describe|narrate): ", r"say "),
    Idiom("untie Vance", r"^(?:untie|unbind|uncuff) (\D+)$", r"\1 is free"),
    Idiom("Ilse takes a short rest", r" takes? a (?:short|quick|brief) (?:rest|breather)$", r" rests"),
    Idiom(
        "Pell sticks with the party", r" (?:sticks|stays) with (?:the (?:party|crew)|us)$", r" comes along"
    ),
    Idiom(
        "the crew split 2000cr for the rescue",
        r"^((?:the crew|the party|they) splits? [0-9][0-9,]* ?(?:cr|credits)) for \D+$",
        r"\1",
    ),
)
