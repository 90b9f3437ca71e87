"""Set phrases about Mothership's own rules, which are put plainly before the grammar sees them."""

import re

from gmscreen.commands.speech.paraphrases.idiom import Idiom
from gmscreen.core.refusal import Refused


def _surprise_opens_a_fight(found: re.Match[str]) -> str:
    raise Refused("For an ambush of the crew, first type fight surprise. For one by them, give advantage.")


def _hospital_is_no_treatment(found: re.Match[str]) -> str:
    raise Refused("For a cure, name the treatment, such as a medpod. For only the time, say that it passes.")


def _a_wound_takes_a_treatment(found: re.Match[str]) -> str:
    raise Refused(
        "By the book that is a week in a medpod. For less, say what is paid, and that they recover a Wound."
    )


def _points_on_two_saves(found: re.Match[str]) -> str:
    return f"convert {found[1]} {found[3]} {found[2]}; convert {found[1]} {found[5]} {found[4]}"


def _no_roll_is_opposed(found: re.Match[str]) -> str:
    raise Refused("Mothership has no opposed roll. Make a check for each, and compare them.")


def _a_number_after_the_price(found: re.Match[str]) -> str:
    raise Refused(
        f"Is {found['number']} the roll, or how many rounds? Give a roll on a line of its own, or say for."
    )


def _stress_said_twice(found: re.Match[str]) -> str:
    raise Refused(
        "A failure adds 1 Stress by itself. Leave it out, or for more, give that a line of its own."
    )


def _training_takes_time(found: re.Match[str]) -> str:
    raise Refused("Training takes years by the book. When it is done, say that they learn the skill.")


def _the_body_is_no_save(found: re.Match[str]) -> str:
    raise Refused("Is that a Body save, or a look at a corpse? Say the stat.")


IDIOMS = (
    Idiom(
        "Vance patches his suit with the patch kit",
        r" patches (?:his|her|their) (?:own )?(?:vacc)?suit with (?=(?:an?|the|his|her) patch kit$)",
        r" uses ",
    ),
    Idiom(
        "Vance takes 2 and is bleeding",
        r"^(\S+)( takes [0-9]+(?: damage)?),? and (?:is|starts) bleeding$",
        r"\1\2, then \1 is bleeding",
    ),
    Idiom(
        "Vance is overcome with fear", r" is (?:overcome|gripped|filled) (?:with|by) fear$", r" is frightened"
    ),
    Idiom(
        "Vance is paralyzed with fear",
        r" is (paraly[sz]ed|frozen|shaking|trembling) (?:with|in|by) fear$",
        r" is \1",
    ),
    Idiom(
        "Ilse rests, 14", r"^(\S+) (?:rests|makes a rest save), (?:rolls |rolled )?([0-9]+)$", r"rest \1 @ \2"
    ),
    Idiom(
        "Vance takes shore leave at a class C port on the company's dime",
        r"( shore leave .+?),? on the (?:company['’]s (?:dime|tab)|house)$",
        r"\1 free",
    ),
    Idiom(
        "Vance checks the body, 30",
        r" (?:checks|examines|searches|inspects) the body,? [0-9]+$",
        _the_body_is_no_save,
    ),
    Idiom(
        "Ilse calms Vance down, -1 stress",
        r"^\S+ calms (?!down)(\S+)(?: down)?, (?:minus |-)(?=[0-9]+ stress$)",
        r"\1 loses ",
    ),
    Idiom(
        "Vance's bleeding is now 1",
        r"^(\S+?)(?:['’]s bleeding is(?: now| down to| at)?| is (?:still|now|at|down to) bleeding) ([0-9]+)$",
        r"set \1 bleeding=\2",
    ),
    Idiom(
        "Vance is bitten for 20",
        r" (?:is|gets) (?:bitten|mauled|clawed|gored) for ([0-9]+)(?: damage)?$",
        r" takes \1 gore",
    ),
    Idiom(
        "Vance is stabbed for 20",
        r" (?:is|gets) (?:stabbed|slashed|cut) for ([0-9]+)(?: damage)?$",
        r" takes \1 bleeding",
    ),
    Idiom(
        "Vance is burned for 20",
        r" (?:(?:is|gets) burn(?:ed|t) for ([0-9]+)(?: damage)?|takes ([0-9]+)(?: damage)? from the (?:fire|flames))$",
        r" takes \1\2 fire",
    ),
    Idiom("Vance is shot for 20", r" (?:is|gets) shot for ([0-9]+)(?: damage)?$", r" takes \1 gunshot"),
    Idiom(
        "Vance fear 80, no stress if he fails",
        r"^(\S+ \w+(?: save| check)?) ?([0-9]*), no stress (?:if (?:he|she) fails|on a fail(?:ure)?)$",
        r"\1 nostress \2",
    ),
    Idiom(
        "Vance fails his fear save and gains a stress",
        r"( fails(?: (?:his|her|the) \w+ (?:save|check))?)(?:,| and|, and) (?:\+1|(?:gains|takes) (?:a|1|one)) stress$",
        r"\1",
    ),
    Idiom(
        "Vance fear 80, +1 stress",
        r"^\S+ (?:fear|sanity|body|speed|strength|intellect)(?: save| check)? [0-9]+(?:,| and) (?:\+1|gains (?:a|1|one)) stress$",
        _stress_said_twice,
    ),
    Idiom("Vance is training in zero-g", r" is training in ", _training_takes_time),
    Idiom(
        "Vance body save or catches spores 77",
        r"^\S+ \w+ (?:save|check) or (?:catches|is) (?!bleeding)(?![a-z ]*\b(?:for|by)\b)[a-z ]+ (?P<number>[0-9]{2})$",
        _a_number_after_the_price,
    ),
    Idiom(
        "Vance strength check to break free 30",
        r" (?:(?:makes an? )?(?:strength|str)(?: check)? to (?:break|pull|get) free"
        r"|tries to (?:break|pull|get|wriggle) (?:free|loose),? (?:with )?(?:strength|str)(?: check)?)\b,?",
        r" breaks free",
    ),
    Idiom(
        "Vance strength vs the guard's instinct",
        r"^[^\":]*\b(?:strength|speed|intellect) (?:vs\.?|versus|against) [a-z0-9' ]+ (?:strength|speed|intellect|instinct)$",
        _no_roll_is_opposed,
    ),
    Idiom(
        "Vance sees a surgeon about his wound",
        r"\b(?:(?:gets|has) (?:surgery|treated|(?:medical )?treatment)|sees a (?:surgeon|doctor))"
        r" (?:for|on|about) (?:his|her|their|a) wound$",
        _a_wound_takes_a_treatment,
    ),
    Idiom(
        "Vance wants 2 in sanity and 2 in fear",
        r"^(\S+) (?:wants|puts|takes) ([0-9]+) (?:points? )?(?:in|into|on) (sanity"
        r"|fear|body),? and ([0-9]+) (?:in|into|on) (sanity|fear|body)$",
        _points_on_two_saves,
    ),
    Idiom(
        "Vance spends a week in hospital",
        r"^\D+ spends? \w+ (?:day|week|month)s? (?:in|at) (?:the |a )?(?:hospital|clinic|infirmary|sick ?bay|med ?bay)$",
        _hospital_is_no_treatment,
    ),
    Idiom(
        "Vance uses a stimpak and heals 5",
        r"^(.* (?:uses|injects|takes|pops) .*\bstim(?:pak|pack)?\b\D*?),? (?:and )?"
        r"(?:s?he )?(?:heals|gets|healing|for) ([0-9]+)(?: back| health| hp)?$",
        r"\1 @ \2",
    ),
    Idiom(
        "Vance uses a stimpak and heals 1d10",
        r"^(.*\bstim(?:pak|pack)?\b\D*?),? (?:and )?heals 1?d10$",
        r"\1",
    ),
    Idiom(
        "Vance's stress drops by 2",
        r"['’]s stress (?:drops|falls|goes down) by (?=\S+$)(\S+)",
        r" loses \1 stress",
    ),
    Idiom(
        "Vance calms down a bit, minus 1 stress",
        r"^(\S+) (?:calms down|relaxes|breathes|takes a breath|steadies (?:him|her)self)[a-z ]*, (?:minus |-)([0-9]+) stress$",
        r"\1 loses \2 stress",
    ),
    Idiom(
        "the crew is taken by surprise",
        r"^(?:the crew|the party|everyone|they) (?:is|are) (?:(?:taken|caught) by surprise|surprised)$",
        "fight surprise",
    ),
    Idiom(
        "the husk attacks Vance by surprise",
        r"^(?!.*\bfight\b)[^\"]+ (?:(?:by|with) surprise|surprises)\b",
        _surprise_opens_a_fight,
    ),
    Idiom(
        "Ilse takes a panic check, 17", r" (?:takes|makes) a panic (?:check|test),? (?=[0-9]+$)", r" panic "
    ),
    Idiom("Ilse calms down by 1 stress", r"\bcalms down by\b(?= \S+ \w)", "loses"),
    Idiom(
        "Vance takes shore leave at the casino, class c",
        r"( shore leave) (?:at|on|in) [^,]+, (?=class \w$)",
        r"\1 ",
    ),
    Idiom("Vance is stable", r" is (?:now )?(?:stable|out of danger)(?: now)?$", r" is stabilised"),
    Idiom(
        "Vance is fully healed",
        r"^([^,;]+) (?:is|are) (?:fully|completely) (?:healed|recovered)$",
        r"heal \1 full; set \1 wounds=0",
    ),
    Idiom("Vance is bleeding more", r" is bleeding (?:more|worse|harder)$", r" bleeding +1"),
    Idiom(
        "the crew takes an hour to rest",
        r"^(.+) takes? (an hour|\w+ hours|\w+ minutes) to rest$",
        r"\2 pass; \1 rest",
    ),
    Idiom(
        "Ilse gives Vance a shot of her last stimpak",
        r"\bgives (\S+) an? (?:shot|dose|jab) (?:of|from|with) (?:(?:his|her|the|a) )?(?:last )?(.+)",
        r"uses a \2 on \1",
    ),
    Idiom(
        "the guard has disadvantage on attacks for 2 rounds",
        r"( (?:dis)?advantage on) (?:(?:its|his|her|their) )?attacks\b",
        r"\1 combat",
    ),
    Idiom(
        "Vance's wound is healed", r"^(.+)['’]s wound (?:is healed|heals|has healed)$", r"\1 heals 1 wound"
    ),
    Idiom(
        "Vance can breathe the air",
        r"^(\S+) can breathe(?: (?:the air|here|in here))?$",
        r"\1 takes off their helmet",
    ),
    Idiom(
        "there's air in here",
        r"^(?:there(?:['’]s| is) air (?:in )?here(?:, .*)?|the air (?:in )?here is (?:breathable|fine|good))$",
        r"everyone here takes off their helmet",
    ),
    Idiom(
        "Vance is trained in zero-g and mechanical repair",
        r"^(\S+) is trained in ([a-z -]+) and ([a-z -]+)$",
        r"set \1 \2 trained, \3 trained",
    ),
    Idiom("clear Vance's wound", r"^(?:clear|remove) (\S+)['’]s wound$", r"\1 heals 1 wound"),
    Idiom(
        "the drones ambush the crew",
        r"^[a-z0-9 ]+ (?:ambush(?:es)?|surprises?) (?:the crew|the party|the pcs|them|everyone)$",
        r"fight surprise",
    ),
    Idiom(
        "Vance patches his suit with duct tape",
        r"( patches (?:his|her|their) suit) with (?:duct )?tape$",
        r"\1",
    ),
    Idiom(
        "Vance takes the elephant gun, 3d10, 2 shots",
        r"^(\S+) (?:takes|has|finds|gets) (?:an?|the) ([a-z][a-z -]+?),? \(?([0-9]+d[0-9+]+),? ([0-9]+ shots?)\)?$",
        r'set \1 weapon."\2"="\3 \4"',
    ),
    Idiom(
        "Vance takes shore leave at a class C port, Halcyon is paying",
        r"(shore leave .+), (?:the )?[a-z]+ (?:is paying|pays|is buying)$",
        r"\1 free",
    ),
    Idiom(
        "Vance sees a counselor about his bad sleep",
        r"^(\S+) (?:sees|visits|goes to) (?:an?|the) (?:counsell?or|therapist) (?:about"
        r"|for) (?:his |her |their |the )?(?!sanity|stress)([a-z -]+)$",
        r'treat \1 counselor "\2"',
    ),
    Idiom("Pell rolls instinct=40", r"^(\S+) rolls ([a-z]+)=([0-9]+)$", r"check \1 \2 \2=\3"),
)
