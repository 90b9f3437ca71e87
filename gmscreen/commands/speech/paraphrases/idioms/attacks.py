"""Set phrases about attacks, cover and turns."""

from gmscreen.commands.speech.paraphrases.idiom import Idiom

MISLEADING = (
    Idiom("Vance shoots the guard and misses", r",? (?:and|but) (miss(?:es)?|hits)$", r" @ \1"),
    Idiom(
        "Vance fires two shots at the guard",
        r" (?:fires|takes) (?:two|2) shots (?:at|on|into) (\D+[0-9]?)$",
        r" shoots \1 twice",
    ),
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
        "the last husk flees",
        r"^the (?:last|remaining|surviving) ([a-z]+) (?=[a-z]+s\b)",
        r"the standing \1 ",
    ),
    Idiom(
        "Vance swaps mags and shoots the guard", r" (?:swaps|changes) (?:mags|magazines|clips)\b", " reloads"
    ),
    Idiom(
        "Vance uses his turn to reload",
        r"^(\S+) (?:uses|spends) (?:his|her|their|its) (?:turn|action) to ([a-z]+)\b",
        r"\1 \2s",
    ),
    Idiom("Vance shoots the guard but rolls a 77", r" but (?=rolls (?:an? )?[0-9]+$)", r" and "),
    Idiom(
        "Vance shoots drone #2",
        r"^(\S+ (?:shoots|attacks|stabs|hits|bites|punches|(?:fires|swings) at) (?!at )[a-z ]*[a-z]|[a-z]+) #(?=[0-9]+\b)",
        r"\1 ",
    ),
    Idiom(
        "Ilse drags Pell out of the line of fire, strength 12",
        r"\bout of the line of fire\b",
        r"out of the way",
    ),
    Idiom(
        "Vance stomps on the husk, 25",
        r"^(\S+) (?:stomps|stamps) (?:on )?(?!.* with )([^,]+?)(,? (?:rolls )?[0-9]{2}|)$",
        r"\1 punches \2\3",
    ),
    Idiom(
        "Vance runs the guard through with the crowbar",
        r" runs ((?:the )?[a-z ]+?(?: [0-9]+)?) through(?= with |$|,| [0-9])",
        r" attacks \1",
    ),
    Idiom(
        "the guard sweeps his pistol at Vance and Ilse",
        r"^(.+?) (?:fires|sweeps|swings|turns) (?:its|his|her) ([a-z -]+) (?:at|on|across) (\S+ and [^\s0-9]+)$",
        r"\1 attacks \3 with the \2",
    ),
    Idiom(
        "the husk kills Pell and turns on Vance", r"( kills .+),? and turns (?:on|to|towards?) \S+$", r"\1"
    ),
    Idiom(
        "Ilse drags Vance behind the crates, heavy cover",
        r"^\S+ (?:drags|pulls|pushes|hauls|shoves) (\S+) (?:behind|into|under) [a-z ]+, (\w+ cover)$",
        r"\1 takes \2",
    ),
    Idiom(
        "Vance hides behind the crates with Ilse",
        r"^(\S+) (?:hides|ducks|takes cover) (behind the [a-z]+) with (\S+)$",
        r"\1 and \3 duck \2",
    ),
    Idiom(
        "Vance clubs the guard with his revolver",
        r" (?:clubs|bashes|whacks) (.+) with (?:his|her|the) (?:[a-z]+ )?(?:rifle|revolver|pistol|shotgun|gun|smg)\b",
        r" punches \1",
    ),
)

IDIOMS = (
    Idiom("Vance shoots the guard from cover 12", r" from (?:behind )?cover\b", ""),
    Idiom(
        "the husk drags Vance out of cover",
        r"^.+ (?:drags|pulls|flushes|knocks) (.+) out of cover$",
        r"\1 leaves cover",
    ),
    Idiom("Vance pistol-whips the guard", r"\bpistol[ -]whips\b", "punches"),
    Idiom("the husk misses Vance", r"^(.+) misses (?!his |her |its |their )(.+)", r"\1 attacks \2 @ miss"),
    Idiom(
        "Vance fires a burst at the guard",
        r"\b(?:fires a (?:burst|volley|round|shot)|goes full auto) (?:at|on|into)\b",
        "shoots",
    ),
    Idiom("Ace shoots Guard point blank", r"\b(?:at )?point[ -]blank(?: range)?\b", "at close range"),
    Idiom("Ace aims at Guard and fires", r"\baims at (.+) and (fires|shoots)\b", r"\2 at \1"),
    Idiom("Vance fires again", r"( (?:fires|shoots|attacks|swings)) again\b", r"\1 it again"),
    Idiom("Guard attacks Ace, who dodges", r" (\S+), who ", r" \1, \1 "),
    Idiom(
        "the husk snaps at Vance", r" (?:(?:snaps|pecks|lashes|leaps|springs) at|pinches|gores) ", " attacks "
    ),
    Idiom("Vance takes half cover", r"\b(?:half|partial) cover\b", "light cover"),
    Idiom("Vance puts a bullet in the guard", r"\bputs a (?:bullet|round) (?:in|into|through)\b", "shoots"),
    Idiom(
        "the husk drops on Vance",
        r" drops (?:on|onto) (?=\S+$)",
        " pounces on ",
    ),
    Idiom(
        "Guard attacks Ace, she parries",
        r" (\S+), (?:and |but )?(?:he|she) (?=(?:parries|dodges|blocks)\b)",
        r" \1, \1 ",
    ),
    Idiom(
        "the drones spot him, roll initiative",
        r"^(?:the|an?) [a-z' -]+ (?:spots?|sees?|notices?|attacks?|charges?|opens? fire)"
        r"(?: him| her| them)?[,:] (?:so )?(?=roll (?:for )?initiative$)",
        "",
    ),
    Idiom(
        "Guard fires at Ace and Bram",
        r"^(.+) (fires at|shoots at|shoots|attacks) (\S+) and (?:at )?([^\s0-9]+[^s\s0-9])( with [a-z ]+|)$",
        r"\1 \2 \3\5, \1 \2 \4\5",
    ),
    Idiom("Vance throws a knife at the guard", r"\bthrows (?:a|another) knife\b", "throws his knives"),
    Idiom("Vance's go", r"(['’]s) go$", r"\1 turn"),
    Idiom("Vance goes at the guard with the crowbar 12", r"\b(?:goes|comes|runs|flies) at\b", "attacks"),
    Idiom("the guard cowers and does nothing", r" [a-z]+s and does nothing$", " does nothing"),
    Idiom("Ace fails to dodge, 2 3", r"\bfails to (dodge|parry),? (?=[0-9])", r"\1 "),
    Idiom(
        "the husk tries to crush Vance",
        r" (?:tries|attempts) to (?:crush|smash|maul|gore|hit|strike|kill|run down) (?!the |a |an )",
        " attacks ",
    ),
    Idiom(
        "meanwhile back in the galley, Vance reloads",
        r"^(?:meanwhile,? )?(?:back |over )?(?:in|at|on) the [a-z' -]+, (?=\S+ \S)",
        "",
    ),
    Idiom(
        "the duel is over",
        r"^the (?:duel|brawl|battle|shootout|firefight|skirmish) (?:is over|ends)$",
        "end the fight",
    ),
    Idiom(
        "Vance puts in a fresh magazine",
        r" (?:puts in|slaps in|loads|swaps in) a (?:fresh|new) (?:mag|magazine|clip)$",
        " reloads",
    ),
    Idiom("Vance is out of bullets", r" out of (?:bullets|shells|rounds)$", r" out of ammo"),
    Idiom(
        "Vance and Ilse hold their action",
        r"^(\S+) and (\S+) (?:hold|delay)(?: their (?:actions?|turns?))?$",
        r"hold \1; hold \2",
    ),
    Idiom("Vance shoots the guard one more time 31", r" (?:one more time|once more)\b", r" again"),
    Idiom("Vance refuels the revolver", r" refuels ", r" reloads "),
    Idiom(
        "Ace takes aim at Guard and shoots, 4 5",
        r"\btakes (?:careful )?aim (?=at .+ and (?:shoots|fires))",
        r"aims ",
    ),
    Idiom(
        "Vance puts a burst into the guard, 91",
        r"\b(?:puts|pumps|empties) (?:a burst|a round|two rounds|(?:a|the|his|her) (?:clip|mag|magazine)) into\b",
        r"shoots",
    ),
    Idiom(
        "the guard turns around. Roll initiative!",
        r"^[^0-9\"]+[.!] (?:so )?roll (?:for )?initiative[.!]?$",
        r"roll initiative",
    ),
    Idiom(
        "Vance drags Ilse behind the desk, Ilse has light cover",
        r"^\S+ (?:drags|pulls|hauls|shoves) \S+ behind [a-z ]+,(?: and)? (?=.+ cover$)",
        r"",
    ),
    Idiom("Vance tops up his ammo", r" (?:tops up|restocks|refills) (?:his|her|their) ammo$", r" reloads"),
    Idiom(
        "the husk latches onto Vance's throat",
        r" (?:latches|clamps|fastens) on ?to (\S+?)(?:['’]s [a-z]+)?(?=,|$| [0-9])",
        r" attacks \1",
    ),
    Idiom(
        "the husk charges Vance and hits for 21",
        r" [a-z]+s (?:at )?(\S+(?: [0-9]+)?) and hits(?: (?:him|her|it))? for (?=[0-9]+(?: damage)?$)",
        r" hits \1 for ",
    ),
    Idiom(
        "Vance puts the revolver to the guard's head and fires",
        r" (?:puts|presses|holds) ((?:the|his|her) [a-z ]+?) (?:to|against)"
        r" (.+?)['’]s [a-z]+ and (?:fires|shoots|pulls the trigger)\b",
        r" attacks \2 with \1",
    ),
    Idiom(
        "the drones swarm Vance",
        r" (?:swarms?|mobs?|swoops? (?:at|on)|pounces? on|sets? upon) (?=\S+$)",
        r" attack ",
    ),
    Idiom("Vance mows down the guard, 33", r" (?:mows|guns) down (?=.+[0-9]$)", r" shoots "),
    Idiom("the drones all pile on Vance", r" (?:all )?piles? on(?: ?to)? ", r" attack "),
    Idiom("Vance holds his fire", r" holds (?:his |her |their )?fire$", r" holds"),
    Idiom(
        "Vance hoses drones 1 and 2 with the revolver",
        r" hoses(?: down)? (?=.+ with (?:the|his|her) )",
        r" attacks ",
    ),
    Idiom(
        "a brawl breaks out",
        r"^an? (?:brawl|firefight|shootout|scuffle|battle) (?:breaks out|starts|erupts)$",
        r"fight",
    ),
    Idiom("the husk rams Vance", r" rams (?=(?:the )?[a-z]+(?: [0-9])?$)", r" attacks "),
    Idiom(
        "Vance puts another round into the guard, 12",
        r" puts another (?:round|bullet|shot) (?:in|into) ",
        r" shoots ",
    ),
    Idiom("Vance returns fire at the guard", r" returns fire\b", r" fires"),
)
