"""Set phrases about new combatants, and changes to a sheet."""

from gmscreen.commands.speech.paraphrases.idiom import Idiom

MISLEADING = (
    Idiom(
        "Ilse's saves are sanity 52, fear 24", r"^(.+)['’]s (?:saves|stats|scores) are:? (.+)$", r"set \1 \2"
    ),
    Idiom(
        "Jo can't make it tonight, so Ilse sits this one out",
        r"^\w+ can['’]?t make it(?: tonight)?,? so ",
        r"",
    ),
    Idiom(
        "new character: Mina, a teamster, roll her up",
        r"^new (?:character|pc|player):? (.+), roll (?:(?:him|her|them) up|(?:his|her|their) stats)$",
        r"pc \1, random",
    ),
    Idiom(
        "add Dr. Sato as an ally in the Dock",
        r"^add ([^,]+) as an? (ally|npc|foe) ((?:in|at) .+)$",
        r"\2 \1 \3",
    ),
    Idiom(
        "a new player joins: Kit, a random teamster",
        r"^(?:a )?new (?:player|character|pc)(?: joins)?: (.+?), an? (?:new )?random (\w+)$",
        r"pc \1 \2 random",
    ),
    Idiom("add 1d5 drones", r"^add (?=[0-9]*d[0-9]+ [a-z ]+s$)", r"foe "),
    Idiom(
        "Vance takes 3 to his sanity",
        r" takes ([0-9]+) (?:to|off) (?:his|her|their) (sanity|fear|body|speed|strength|intellect|combat)$",
        r" loses \1 \2",
    ),
    Idiom("a friend is joining: new pc Teo", r"^[^:\"]+: (?=(?:new pc|roll up) )", r""),
)

IDIOMS = (
    Idiom(
        "Vance takes 2 sanity damage",
        r"\btakes? (\S+) (sanity|fear|body|strength|speed|intellect) damage$",
        r"loses \1 \2",
    ),
    Idiom(
        "Vance gets 2 xp",
        r"^(?:(?:give|award) (.+)|(.+) (?:gets?|gains?|earns?)) ([0-9]+) xp(?: each)?$",
        r"set \1\2 xp+=\3",
    ),
    Idiom(
        "Vance gets his suit repaired",
        r"\b(?:gets|has) ((?:his|her|their) [a-z ]+) (?:repaired|fixed|mended)$",
        r"repairs \1",
    ),
    Idiom("Vance is played by Sam", r"^(.+?)(?: is played by|['’]s player is) (\w+)$", r"set \1 player=\2"),
    Idiom(
        "nobody is sealed any more",
        r"^(?:nobody|no one) is (?!in )(\w+)(?: any ?more| now)?$",
        r"everyone is no longer \1",
    ),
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
    Idiom("Vance gains the chemistry skill", r"\b(?:gains|gets) the (.+) skill$", r"learns \1"),
    Idiom("foe Bearer 3 wounds of 20", r"\b([0-9]+ wounds) of ([0-9]+)(?: health| hp)?\b", r"\1, health \2"),
    Idiom("foe Bearer, initiative 9", r"^((?:foe|ally|npc|pc) .+) initiative\b", r"\1 init"),
    Idiom("pc Mina marine rolled", r"^(pc .+) rolled$", r"\1 random"),
    Idiom("foe Bearer wounds 2 (10)", r"\b(wounds [0-9]+) ?\(([0-9]+)\)", r"\1 health \2"),
    Idiom("the husk shuts down", r"(?<=\w) (?:shuts?|powers?) down$", " is down"),
    Idiom("pc Mina marine, roll her up randomly", r"^(pc .+ up) randomly$", r"\1"),
    Idiom(
        "hide 3 gleaners in the Dock",
        r"^hide ((?:[0-9]+|an?|two|three|four|five|six) .+) ((?:in|at) .+)",
        r"add \1 hidden \2",
    ),
    Idiom(
        "Vance starts with 120cr",
        r"^(.+) (?:has|starts with) ([0-9][0-9,]*) ?(?:cr|credits)$",
        r"set \1 credits=\2",
    ),
    Idiom("Ace is trained in guns, I forgot", r", i forgot$", ""),
    Idiom("add another drone, hidden up in the dome", r"^(add .+, hidden) (?:up|down|back|away) \D+$", r"\1"),
    Idiom(
        "the lurker arrives with three more drones",
        r"^(.+ (?:in|into|arrives|shows up|turns up)\b[^,]*) with ((?:[0-9]|two|three|four|five|six) (?:more )?[a-z ]+s)$",
        r"\1, \2 appear",
    ),
    Idiom(
        "a dockhand called Teo runs up to them",
        r"^an? ([a-z -]+) (?:called|named) ((?-i:[A-Z])\w+) (?:runs|walks|comes) up to them$",
        r"npc \2 open, a \1",
    ),
    Idiom(
        "give the drones armor 5",
        r"^give (\D+?) ((?:armou?r|ap|health|combat|speed) [0-9]+)$",
        r"set \1 \2",
    ),
    Idiom("Vance loses 10 sanity permanently", r" (?:permanently|for good)$", r""),
    Idiom(
        "Vance gains 5 max health",
        r"^(.+) gains ([0-9]+) max(?:imum)? (?:health|hp)$",
        r"set \1 max_health+=\2",
    ),
    Idiom("xp 2 for everyone", r"^xp ([0-9]+) (?:for|to) (.+)$", r"set \2 xp+=\1"),
    Idiom(
        "the guard pulls a holdout pistol 2d10",
        r" (?:pulls|draws|produces)(?: out)? (?=an? [a-z -]+ [0-9]+d[0-9]*$)",
        r" has ",
    ),
    Idiom(
        "Ollie's new character is Wick, a random marine",
        r"^\S+['’]s new (?:character|pc) is (\S+?),? an? random (\w+)$",
        r"pc \1 \2 random",
    ),
    Idiom(
        "pc Ines marine with a scalpel and 2 stimpaks. Skills: chemistry",
        r"^((?:pc|npc|foe|ally) .+)\. (?=(?:skills|gear|carries)\b)",
        r"\1, ",
    ),
    Idiom(
        "Vance's crowbar is upgraded to 2d10",
        r"^(\S+)['’]s ([a-z ]+) is upgraded to ([0-9]+d[0-9+]*)$",
        r"set \1 \2 \3",
    ),
)
