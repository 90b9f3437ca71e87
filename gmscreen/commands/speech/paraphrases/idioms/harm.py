"""Set phrases about damage, conditions, healing and rest."""

from gmscreen.commands.speech.paraphrases.idiom import Idiom

MISLEADING = (
    Idiom(
        "Vance is burning for 3 damage a round",
        r"^(.+) (?:is|are) ([a-z]+) for ([0-9][0-9d+]*) damage (?:a|per|each|every) (?:round|turn)$",
        r"tag \1 \2 damage=\3",
    ),
    Idiom(
        "Vance is poisoned, 1d5 damage a round",
        r"( is .+ damage) (?:a|per|each|every) (?:round|turn)\b",
        r"\1",
    ),
    Idiom(
        "Vance gets bitten for 1d10",
        r"\b(?:gets|is) (?:bitten|shot|stabbed|clawed|slashed|stung|burned|mauled) for (?=[0-9])",
        "takes ",
    ),
    Idiom("rolls 4, doubled for fire", r"\b(doubled|halved) (?:for|by|because of) \D+$", r"\1"),
    Idiom("Vance is held", r"^(.+) (?:is|are) held(?: fast| down)?$", r"tag \1 Held"),
    Idiom(
        "the husk is immune to the cold",
        r"^([^,]+) (?:is|are) immune to (?:the )?([a-z -]+)$",
        r'set \1 immune+="\2"',
    ),
    Idiom(
        "Vance is treated and is no longer maimed", r" (?:is|gets) (?:treated|patched up|seen to),? and ", " "
    ),
    Idiom(
        "the husk is disabled",
        r" (is|are) (?:disabled|deactivated|offline|out of action|incapacitated|defeated|beaten|neutrali[sz]ed)$",
        r" \1 down",
    ),
    Idiom(
        "Vance keeps watch while the others sleep",
        r"^(\S+) (?:keeps|stands|takes first) (?:watch|guard),? (?:while|and) the (?:others|rest) (sleep|rest)$",
        r"everyone but \1 \2s",
    ),
    Idiom(
        "the husk is slain",
        r" (is|are) (?:slain|dispatched|eliminated|wrecked|murdered|executed|eaten"
        r"|devoured|vapori[sz]ed|obliterated|annihilated|beheaded)$",
        r" \1 dead",
    ),
    Idiom("Vance is released", r" (is|are) (?:released|freed|untied|unbound|uncuffed|let go)$", r" \1 free"),
    Idiom("the husk is ko", r" (is|are) ko(?:['’]?d)?$", r" \1 unconscious"),
    Idiom("damage is 7", r"^(?:the )?damage (?:is|was|comes to) ([0-9]+)$", r"\1 damage"),
    Idiom("give Vance the condition Threaded", r"^give (.+) the condition (.+)$", r'tag \1 "\2"'),
    Idiom(
        "5, doubled because it's fire",
        r"^([0-9]+(?: damage)?),? (doubled|halved) (?:because|since|as|for) \D+$",
        r"\1 \2",
    ),
    Idiom("the guard falls and takes 3", r" (?:falls|drops|tumbles) and (?=takes? [0-9])", r" "),
    Idiom(
        "Vance catches chalk lung, but he doesn't know it",
        r"^(\S+) (?:catches|has caught|contracts) ([a-z -]+?),? but (?:s?he )?(?:doesn['’]t|does not) know(?: it)?(?: yet)?$",
        r'tag \1 "\2" secret',
    ),
    Idiom(
        "the crew is stunned",
        r"^(?:the )?(?:crew|party|players|pcs) (?:is|are) (?=(?-i:[a-z])[^,]*$)(?!.* and |called |named )",
        r"everyone is ",
    ),
    Idiom("Vance slips and falls", r" (?:slips|trips|stumbles) and falls(?: over| down)?$", r" is prone"),
    Idiom("Vance fails his speed check and falls", r"( fails [a-z ]+) and falls$", r"\1 and is prone"),
    Idiom("the crew gets some sleep in the Dock", r" gets? some (sleep|rest) (?=(?:in|at) )", r" \1 "),
    Idiom("the husk falls down", r" falls down$", r" is prone"),
    Idiom(
        "Vance stuns the guard until his next turn",
        r"^(\S+(?: [0-9])?)( (?:stuns|blinds|pins|dazes) .+ until) (?:his|her) (?=next turn$)",
        r"\1\2 \1's ",
    ),
    Idiom("the guard is out of combat", r"(?<= )out of combat$", r"out of the fight"),
    Idiom(
        "Ilse cuts the chip out of Vance's cheek, intellect 29",
        r" (?:cuts|digs|pulls) (?:the|an?) [a-z ]+ out of \S+['’]s [a-z]+, (?=[a-z])",
        r" rolls ",
    ),
    Idiom("Vance 1d10 damage and 1 wound", r"^(\S+) (?=[0-9][0-9d+]* damage,? and [0-9])", r"\1 takes "),
)

IDIOMS = (
    Idiom(
        "Vance takes 5 to the head", r" (?:to|in) the (?:head|face|chest|gut|back|shoulder|arm|leg|hand)$", ""
    ),
    Idiom(
        "Vance gets over his bad sleep",
        r"\b(?:gets over|gets rid of|shakes off|is over) (?:(?:his|her|their|the) )?",
        "no longer has ",
    ),
    Idiom("Vance's leg is no longer broken", r"['’]s (\w+) is no longer (\w+)$", r" no longer has a \2 \1"),
    Idiom("the purge kills the husk", r"^the [a-z ]+ (?:kills|destroys|finishes off) (.+)", r"kill \1"),
    Idiom(
        "Vance bandages herself to stop the bleeding",
        r"^(\S+) \w+ (?:him|her)self to stop the bleeding$",
        r"\1 stops bleeding",
    ),
    Idiom(
        "Vance's bad leg is healed",
        r"['’]s (?!armou?r |suit )(.+) (?:is|has) (?:healed|cured|mended|fixed)$",
        r" no longer has \1",
    ),
    Idiom("Vance catches fire", r"\b(?:catches fire|is set alight|bursts into flames)$", "is on fire"),
    Idiom(
        "Vance gets first aid from Ilse 6 3",
        r"^(.+) gets first aid from (.+?),?((?: [0-9?]+)*)$",
        r"\2 gives first aid to \1\3",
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
    Idiom(
        "shore pcs c, the company pays",
        r",? (?:and )?(?:the )?(?:company|corp|patron|employer|client) (?:pays|is paying)$",
        " free",
    ),
    Idiom("Ilse gets artificial wellness counselling", r"\bartificial wellness (?=counsel)", ""),
    Idiom("Vance can see again", r"\bcan see again$", "is no longer blinded"),
    Idiom("Vance falls asleep for 10 minutes", r" falls asleep (?=for )", " is asleep "),
    Idiom(
        "Vance is infected but doesn't know it",
        r"(?:,|,? but) (?:don't tell (?:him|her|them)|(?:he |she )?doesn't know(?: it)?"
        r"|keep (?:it|that) (?:a )?(?:secret|hidden)(?: from the players)?)$",
        " secret",
    ),
    Idiom(
        "Vance loses his next turn",
        r"\b(?:loses|misses) (?:his|her|its|their|a) (?:next )?turn$",
        "is Stunned 1 no_turn",
    ),
    Idiom("the husk collapses, dead", r"\b(?:collapse|drop|fall)s?, dead$", "dies"),
    Idiom(
        "the drum spits lightning: Vance takes 7", r"^((?:the|an?) [a-z' -]+ [a-z]+s\b[a-z' -]*): ", r"\1, "
    ),
    Idiom(
        "the husk crumbles to dust",
        r"\b(?:crumbles|dissolves|disintegrates|melts|explodes|self-destructs)(?: (?:in)?to \w+| away)?$",
        "dies",
    ),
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
    Idiom("Vance is still maimed", r"\b(is|are) still ", r"\1 "),
    Idiom("the guard falls to his death", r"\b(?:falls|plunges) to (?:his|her|its|their) deaths?$", "dies"),
    Idiom("Ilse repairs Vance for 1d5", r"\brepairs (?=\S+ for (?:[0-9]+d|[0-9]$))", "heals "),
    Idiom("Vance is fully repaired", r"\bis fully repaired$", "is fully healed"),
    Idiom(
        "Voss lays down her gun and surrenders",
        r"\b(?:throws|lays) down [a-z ]+ and (?=surrender)",
        "",
    ),
    Idiom("Vance hides", r"(?<=\w) hides$", " is hiding"),
    Idiom(
        "Vance slaps tape on her suit",
        r"\b(?:slaps|puts|sticks) (?:some |a )?(?:tape|patch) on\b|\btapes up\b",
        "patches",
    ),
    Idiom("everyone gets a night of sleep", r"\ba (?:good |full )?night of (sleep|rest)$", r"some \1"),
    Idiom(
        "Vance opens the main: the husk takes 22",
        r"^\S+ (?:opens|pulls|throws|hits|turns|triggers) (?:the|an?) [a-z ]+: (?=.+ takes? [0-9])",
        "",
    ),
    Idiom(
        "Vance ties up the guard with a rope",
        r"\b(ties up .+) with (?:a|the|his|her|some) (?:rope|cord|cable|wire)$",
        r"\1",
    ),
    Idiom(
        "the guard throws down his rifle and gives up",
        r"\b(?:(?:throws|lays) down [a-z ]+ and )?gives? up$",
        "surrenders",
    ),
    Idiom("Ilse has another go at first aid on Vance", r"\bhas another (?:go|try) at ", "tries "),
    Idiom(
        "everyone who saw the body is stunned",
        r"^(every(?:one|body)) who (?:saw|sees|heard|hears) (?:the|an?) \w+ ",
        r"\1 here ",
    ),
    Idiom(
        "Vance is grabbed and pulled under",
        r"( (?:is|are) [a-z]+),? and (?:pulled|dragged|hauled|lifted|swept) (?:under|down|away|off|up|in)\w*$",
        r"\1",
    ),
    Idiom(
        "Vance slaps the patch kit on her suit",
        r" (?:slaps|puts|sticks) (?:the|a) patch(?: kit)? on (?=(?:his|her) suit$)",
        " patches ",
    ),
    Idiom("the marshal arrests Pell", r"^.+ arrests? (?!them)(.+)$", r"tag \1 Arrested"),
    Idiom(
        "the guard puts his hands up",
        r" (?:puts?|throws?|raises?) (?:up )?(?:his|her|their) hands(?: up)?$",
        " surrenders",
    ),
    Idiom("they make camp and sleep for 8 hours", r" makes? camp,? and (?=(?:sleep|rest))", " "),
    Idiom("the guard yields", r" yields$", " surrenders"),
    Idiom("Vance ties Pell up with his rope", r" ties (.+) up(?: with \D+)?$", r" ties up \1"),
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
        "the husk is hiding on the ridge",
        r"( (?:is|are) hiding) (?:on|behind|under|among) (?:the|an?|some) [a-z ]+$",
        r"\1",
    ),
    Idiom("the husk regrows 3 health", r" (?:regrows|regenerates) (?=[0-9])", r" heals "),
    Idiom("untie Vance", r"^(?:untie|unbind|uncuff) (\D+)$", r"\1 is free"),
    Idiom("Ilse takes a short rest", r" takes? a (?:short|quick|brief) (?:rest|breather)$", r" rests"),
    Idiom(
        "the husk is on fire for 1d5 a round",
        r"^(.+) (?:is|are) on fire,? (?:for |taking )?([0-9][0-9d+]*)(?: damage)? (?:a|per|each|every) round$",
        r"tag \1 Burning damage=\2",
    ),
    Idiom("Vance's gun jams", r"['’]s (?:gun|weapon) jams$", r" is jammed"),
    Idiom(
        "the crew rests in the cell for six hours",
        r"( (?:rests?|sleeps?)) (?:in|at|on) the [a-z ]+?(?= for |$)",
        r"\1",
    ),
    Idiom("Vance recovers his wound", r" recovers (?:his|her|their) wound$", r" heals a wound"),
    Idiom("the guard drops", r"(?<=\w) (?:drops|falls|is done for)$", r" goes down"),
    Idiom("the husk is crushed and dies", r" (?:is|are) [a-z]+ed and (?=dies?$)", r" "),
    Idiom(
        "they hole up and rest for an hour",
        r"^(they|the crew|everyone) holes? up,? and (?=rest|sleep)",
        r"everyone ",
    ),
    Idiom("Vance's bad leg heals", r"['’]s (?!wound)(.+) heals$", r" no longer has \1"),
    Idiom(
        "the doctor heals everyone fully",
        r"^the [a-z]+ heals (\S+) (?:fully|completely)$",
        r"\1 is fully healed",
    ),
    Idiom(
        "the guard is caught in the blast and takes 3",
        r" (?:is|are) caught (?:in|by) the (?:blast|explosion) and (?=takes? )",
        r" ",
    ),
    Idiom(
        "everyone heals up fully",
        r"^(.+) heals?(?: up)? (?:fully|completely|to full)$",
        r"\1 is back to full health",
    ),
    Idiom(
        "Ilse puts the cuffs on the guard",
        r"^.+ (?:puts|slaps) (?:the )?(?:manacles|cuffs|handcuffs|shackles) on (.+)$",
        r"\1 is restrained",
    ),
    Idiom(
        "Vance takes another 2 damage",
        r"\b(gains?|takes?|loses?|heals?) (?:another|a further) (?=[0-9])",
        r"\1 ",
    ),
    Idiom(
        "the husk is smashed to bits",
        r" (is|are) (?:(?:smashed|blown|torn|cut|shot|ripped) (?:to (?:bits|pieces|shreds)|apart|in (?:half|two))"
        r"|crushed (?:flat|to death))$",
        r" \1 dead",
    ),
    Idiom("Vance is only stunned for 2 rounds", r" (is|are) (?:only|just) (?=[a-z]+ for )", r" \1 "),
    Idiom(
        "Vance is repaired for 3", r" (?:is|gets) (?:repaired|patched up|healed) for (?=[0-9])", r" heals "
    ),
    Idiom(
        "Vance gets the condition Borrowed Memories",
        r"^(.+) (?:gets|gains|has) the condition ([a-z -]+)$",
        r'tag \1 "\2"',
    ),
    Idiom(
        "Vance takes 1 damage for touching it",
        r"^(\S+ (?:gains|takes|loses) \S+ \w+) (?:for|from|on|at) [a-z]+ing \D+$",
        r"\1",
    ),
    Idiom(
        "Vance slips out of the handcuffs",
        r" (?:slips|gets|wriggles|breaks) out of (?:the|his|her) (?:hand)?cuffs$",
        r" is free",
    ),
    Idiom(
        "Vance is pinned until he breaks free",
        r"( is [a-z]+) until (?:he|she|it|they) (?:breaks? free|escapes?|gets? (?:free|loose))$",
        r"\1",
    ),
    Idiom(
        "Ilse bandages Vance to stop the bleeding",
        r"^\S+ (?:bandages|treats|tourniquets) (\S+) to stop (?:the|his|her) bleeding$",
        r"\1 stops bleeding",
    ),
    Idiom(
        "the husk drops a crate on Vance for 5 damage",
        r"^.+ (?:drops|topples|pushes|kicks|slams) (?:an?|the) [a-z ]+ on(?:to)? (.+?)(?:"
        r" for|, (?:it|he|she) takes) ([0-9]+(?:d[0-9]*)?)(?: damage)?$",
        r"\1 takes \2",
    ),
    Idiom(
        "the sight of the pit rattles Ace, 1 mental damage",
        r"^[a-z ]+ [a-z]+s (\S+)[,:] ([0-9][0-9d+]* (?:damage|(?:mental|physical) [a-z]+))$",
        r"\1 takes \2",
    ),
    Idiom(
        "Vance is crushed for 3d10",
        r" (?:is|gets) (?:crushed|struck|hurt|stung|zapped|shocked|battered|scalded) for (?=[0-9])",
        r" takes ",
    ),
    Idiom(
        "a bee stings Vance for 4",
        r"^an? [a-z]+ (?:stings|bites|hits|burns) (\S+) for (?=[0-9])",
        r"\1 takes ",
    ),
    Idiom(
        "Vance has a new phobia: zippers",
        r"^(\S+) (?:has an? (?:new )?phobia(?::| of) (?:fear of )?|is (?:now )?afraid of )([a-z ]+)$",
        r'tag \1 "Fear of \2"',
    ),
)
