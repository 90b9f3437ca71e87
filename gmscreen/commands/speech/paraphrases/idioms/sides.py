"""Set phrases about changing sides."""

from gmscreen.commands.speech.paraphrases.idiom import Idiom

MISLEADING = (
    Idiom("Pell is hired", r" (is|are) (?:hired|recruited)$", r" \1 on our side"),
    Idiom("they let the guard go", r"^(?:they|the crew|the party|we) lets? (.+) go$", r"\1 leaves"),
    Idiom(
        "Pell joins the party in the dock",
        r"^(\S+) joins the (?:party|crew) (?:in|at) (.+)$",
        r"\1 goes to \2, then \1 joins the party",
    ),
    Idiom("Pell is gone for the day", r" is gone for (?:the|an?) (?:day|night|while|moment)$", r" leaves"),
)

IDIOMS = (
    Idiom(
        "Pell takes the crew's side", r"\btakes (?:our|their|the (?:crew|party)['’]s) side$", "is on our side"
    ),
    Idiom(
        "Pell joins the fight on our side",
        r"\b(?:joins the fight (?:on our side|as an ally)|fights (?:alongside|beside|with|for) the (?:crew|party)|signs on\b.*)$",
        "is on our side",
    ),
    Idiom("the drones are enemies", r"\b(?:are|become) (?:now )?(?:enemies|foes)$", "are hostile"),
    Idiom("the drones are allies", r"\b(?:are|become) (?:now )?(?:allies|friends)$", "are friendly"),
    Idiom(
        "Pell sides with the crew",
        r"\b(?:sides with|throws in with) (?:the (?:crew|party)|them|us)$",
        "is on our side",
    ),
    Idiom(
        "Pell sides with the enemy",
        r"\bsides with the (?:enemy|enemies|foes)$",
        "is hostile",
    ),
    Idiom(
        "Pell is coming with us",
        r"\b(?:(?:is|are) coming|(?:agrees?|decides?) to come) (with \D+|along)$",
        r"comes \1",
    ),
    Idiom("Pim turns traitor", r"\b(?:turns traitor|betrays (?:them|us|the (?:crew|party)))$", "is hostile"),
    Idiom("the guard is not an enemy", r" is(?: not|n't) (?:an enemy|a foe|hostile)$", " is neutral"),
    Idiom(
        "Pell is an ally again", r"( is (?:an ally|a foe|an enemy|neutral|friendly|hostile)) again$", r"\1"
    ),
    Idiom(
        "Pell sticks with the party", r" (?:sticks|stays) with (?:the (?:party|crew)|us)$", r" comes along"
    ),
    Idiom(
        "they take the guard prisoner",
        r"^.+ takes? (.+) (?:prisoner|captive|into custody)$",
        r"\1 is restrained",
    ),
    Idiom(
        "the guard is a prisoner",
        r" (is|are) (?:now )?(?:a |their )?(?:prisoner|captive)s?$",
        r" \1 restrained",
    ),
    Idiom(
        "Pell fights on the crew's side",
        r" fights? (?:on|for) (?:our|their|the (?:crew|party)['’]s) side$",
        r" is on our side",
    ),
    Idiom(
        "Pell says goodbye and leaves",
        r" says? (?:goodbye|farewell|(?:his|her) goodbyes),? and (?:then )?",
        r" ",
    ),
    Idiom("Pell is not an ally", r" is(?: not|n't| no longer) an ally(?: any ?more)?$", r" is neutral"),
    Idiom(
        "Pell joins the party as a guide",
        r"( joins the (?:party|crew)) as (?:an?|their) (?:guide|pilot|porter|driver|medic|scout|passenger|translator)$",
        r"\1",
    ),
    Idiom("Pell is a friend now", r" is (?:a|our) friend(?: now)?$", r" is an ally"),
    Idiom(
        "Pell joins the crew as a contractor",
        r"^(\S+) (?:joins|comes along with) the (?:crew|party) as an? (?:contractor|hireling|guide|ally)$",
        r"\1 is on our side",
    ),
    Idiom(
        "Ilse retires",
        r"^(\S+) (?:retires|is out of the campaign|leaves the (?:crew|party)(?: for good)?)$",
        r"remove \1",
    ),
    Idiom("retire Ilse", r"^retire (?=\S)", r"remove "),
    Idiom(
        "Pell is handed over to the marshals",
        r" is (?:handed|turned)(?: over| in)? to (?:the )?[a-z ]+$",
        r" leaves",
    ),
    Idiom(
        "Pell and Pim join the party as allies",
        r"^(.+ and .+) join the (?:party|crew) as allies$",
        r"\1 are allies",
    ),
)
