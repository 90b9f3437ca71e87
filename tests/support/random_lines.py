"""A grammar of the lines that a GM might type, for tests that play random games."""

import re
from dataclasses import dataclass
from pathlib import Path

NOTES = Path(__file__).parent.parent / "fixtures" / "notes.md"
PACKS = ("mothership", "mothership-1e", "wanderstar")


# In a line, <slot> is one of that slot's values and (a|b) is one of the two.
SHARED_LINES = """
fight (||surprise|free|bands)
next
next
next
next
hold (|<who>)
act <who>
move <who> (before|after) <who>
round
time (|5s|25s|10m|8h|3d)
end
roll <dice> (|adv|open|?)
answer (|<who>) <answer>
answer <answer>
answer @ all
skip (|<crowd>)
overrule (|<who>) (success|failure|barely|crit|fumble)
pc <name> <sheet>
foe (|2) <name> <sheet> (|hidden|open|mook|init=9|alias=Thing)
npc <name> <sheet> (||hidden|open)
ally <name> <sheet>
set <crowd> (<edit>|<edit>|status=down|status=dead|side=foe|side=pc|name=<name>|init=3)
set <crowd> (open|open=no|hidden=no|alias=Thing|alias=)
set <clock> (filled=0|size=2|every=round|every=|name=Fuse|then="<then>")
set <hazard> (dormant|dormant=no|rise=2|rise=-1|grace=1)
remove (<who>|<who>|<clock>|<hazard>|fallen)
hide (<who>|<clock>|<hazard>)
reveal (<who>|<clock>|<hazard>)
revive <crowd>
kill <who>
tag <crowd> <condition> (|1|2|25s|until=<who>) (|adv|dis once|no_turn|damage=2|damage=1d5|secret|open)
untag <crowd> <condition>
clock <clock> (1|2|4) (|every=round|every=round|every=4s|every=10m) (|repeat|open) (|then="<then>"|starts=<hazard>)
tick <clock> (|2|-1)
hazard <hazard> (<kind>|<kind>|generic damage=<dice>|generic check=<check> every=20s) (||rise=1|dormant|grace=1)
enter <crowd> <hazard> (|grace=1)
leave <crowd> (|<hazard>)
note a #note
thread Who (cut|paid) it?
close (cut|paid)
mark The reveal
tell <crowd> Run
say The lights go out
init <crowd> <thrown>
check <crowd> <check> <edge> <thrown>
attack (<who>|<crowd>) <who> (|<weapon>) <edge> <thrown>
hit <crowd> <dice> <harm> (|||?)
heal <crowd> (1|2)
cover <crowd> (<cover>|none)
go <crowd> <place>
fight (<place>|<who>|<who>,<who>)
npc <name> at=<place>
hazard <hazard> <kind> at=<place>
give <crowd> (|2) <item>
hand <who> <item> to <who>
drop <who> <item>
lose <who> <item> for 20
stow <who>
pay <who> 5 from <who>
use <who> <item> (||on <who>)
pay <crowd> (50|50|-20|1d10)
set <who> (player=Sam|against=dis|gear.rope=)
table <table> 1-3 Nothing; 4 1d3 of them `foe 1d3 <name> hidden`; 5 `<then>`; 6 Roll on <table>
roll <table> (||for <who>) (||@ 4|@ 6|?)
pick (pcs|all|<who>,<who>)
affliction <affliction> (10s|2h|1d5 rounds) Itches; (0|1d5m) Burns `tag Prone`; 1h Ends `(kill|stage 1)`
tag <crowd> <affliction>
stage <who> (|1|2)
discard (<table>|<table>|<affliction>|<place>)
location (Annex|Cistern|<place>)
daytime (14:00|2am 3)
clock <clock> (40s|10m) then="roll <table>"
pause (|<clock>)
resume (|<clock>)
load <notes>
share (|<place>) (|1)
cue (|<place>) (|again)
look (|<who>|<place>|<table>|<clock>|<hazard>|<affliction>|<item>)
search (mite|note)
select <who>
load (crew|ambush) (||open|hidden)
rules <pack>
"""


MOTHERSHIP_LINES = """
stress <crowd> (1|-3|19|1d5)
panic <crowd> (|adv|class) (|@ 1|@ 8|@ 18|@ 19|?)
rest <crowd> <thrown>
wound <crowd> (|blunt|bleeding|gunshot|fire|gore) (|@ 7|@ 9|?)
death <crowd> (|@ 0|@ 1|?)
vitals <crowd>
bleed <crowd> (2|-1)
treat <crowd> (||medpod|pseudoflesh strength free|defrag now)
sleep <crowd> (|now|1h) (|@ 5|@ 95)
shore <crowd> (c|x free|s free now) <thrown>
convert <who> (fear|body) (1|3)
pc <name> (marine|android|) random
check <who> loyalty <thrown>
check <who> body ? or takes 3
reload <crowd>
patch <crowd>
unseal <crowd>
feed <crowd>
escape <who> <thrown>
near <crowd>
night (|The Long Dark)
"""


WANDERSTAR_LINES = """
check <who> <check> <edge> vs <who> <check> <edge> <thrown>
dodge <who> <who> <edge> <thrown>
trauma <crowd> (1|2) <harm>
aid <who> <who> <edge> <thrown>
recover <crowd> (wounded|maimed|shaken|broken)
momentum <crowd> (2|-1)
night (|The Long Dark)
dodge <edge> <thrown>
nododge (|<who>)
invoke <who>
"""


# What must have just happened, for the verbs that chance seldom gives an opening.
GROUNDWORK = {
    **dict.fromkeys(("share", "cue"), (f"load {NOTES}",)),
    "stage": ("affliction Bloom 1h A; 1h B", "tag all Bloom"),
    "pause": ("clock Fuse 1h",),
    "close": ("thread Who cut the line?",),
    "resume": ("clock Fuse 1h", "pause Fuse"),
    "discard": ("table Vents A; B",),
    **dict.fromkeys(("hand", "drop", "use", "lose"), ("give all 3 rope",)),
    **dict.fromkeys(("act", "hold", "move", "next"), ("revive all", "fight free")),
    "patch": ("set Ada armor=vaccsuit", "hit Ada 3"),
    "convert": ("end", "stress Ada 5", "shore Ada s free now @ 00"),
    **dict.fromkeys(("sleep", "shore"), ("end",)),
    "escape": ("tag all Entangled",),
    "untag": ("tag all Prone",),
    "nododge": ('attack "Drone 1" Ada',),
    "near": ("set all at=", "skip all", "panic Ada @ 1", "skip Ada"),
}


SHARED_SLOTS = {
    "crowd": "<who>|<who>|<who>|<who>,<who>|pcs|foes|all|",
    "name": 'Drone|Šakal|李明|"Ana [android]"|O\'Neil|Ada|[/]',
    "place": "Dock|Dock|Mine",
    "notes": str(NOTES),
    "table": "Vents|Noises",
    "affliction": "Bloom",
    "clock": "Reactor|Door",
    "hazard": "Leak|Smoke",
    "dice": "3|12|25|9999|2d10|3D|1d10x10|2d10[+]",
    "condition": "Prone|Stunned|Unconscious|Bleeding|Dazed",
    "answer": "@|@|@|1|4|7|9|18|66|4 5|=9|@ body",
    "then": "tick Reactor|tick Door|hit all 9|remove Ada|foe Imp; move Bo after Imp|fight|check pcs <check>"
    "|foe Imp; init Imp @ 5|set all status=down|@ all|remove Leak|overrule failure",
}


STATS = "strength=30 speed=35 intellect=40 combat=45 sanity=30 fear=25 body=30"


MOTHERSHIP_SLOTS = {
    "sheet": "|health=8 instinct=40 damage=2d10|max_wounds=2|class=android health=9 " + STATS,
    "edit": "health-=4|health=|stress=20|max_wounds=1|armor=vaccsuit|air=20s|fear=|skill.zero=|ap=5",
    "kind": "radiation level=2|radiation level=3|toxic|vacuum|corrosive damage=3|temperature"
    "|hunger|exhaustion|life support supply=5",
    "check": "fear|sanity|body|speed|instinct",
    "edge": "||adv|dis|nostress|+10|trained",
    "thrown": "||?|@ 5|@ 77|@ 95|@ 11 88",
    "weapon": "revolver|unarmed|vibechete|shotgun long|grenade|tranq|laser",
    "harm": "||gunshot|fire+|gore aa|direct|wounds",
    "cover": "light|heavy",
    "item": "rope|stimpak|magazine|rad pill|revolver|hazard suit",
    "pack": "mothership|mothership-1e",
}

MOTHERSHIP_CAST = (
    f"pc Ada class=marine health=12 armor=vaccsuit weapon=revolver skill.zero=expert {STATS}",
    f"pc Bo class=scientist health=8 stress=18 {STATS}",
    f"pc Cy class=teamster health=10 {STATS}",
    "foe 2 Drone health=10 max_wounds=2 instinct=40 damage=2d10",
    "hazard Leak radiation level=2",
    "enter Cy Leak",
    f"pc Di health=10 {STATS}",
    "death Di @ 1 5",
)

WANDERSTAR_SLOTS = {
    "sheet": "|damage=3D|dex=adv boon=Luck skill.athletics=1|worn=carapace sealed",
    "edit": "momentum=0|momentum+=2|dex=dis|sealed|radiation=9|wounded|boon=",
    "kind": "radiation intensity=3|radiation intensity=2D",
    "check": "athletics|deceive|survival|dex",
    "edge": "|||adv|dis|boon|char|free|+1",
    "thrown": "||?|@ 2|@ 8|@ 12|@ =9",
    "weapon": "sidearm|mental",
    "harm": "||mental|lasting",
    "cover": "solid",
    "item": "rope|rope|sidearm|carapace",
    "pack": "wanderstar",
}

WANDERSTAR_CAST = (
    "pc Ada dex=adv boon=Luck weapon=sidearm skill.ranged=experienced",
    "pc Bo dex=dis worn=4 wounded",
    "pc Cy skill.athletics=trained shaken",
    "foe 2 Drone damage=3D",
    "hazard Leak radiation intensity=2D",
    "enter Cy Leak",
)


@dataclass(frozen=True)
class Grammar:
    """The lines of one game. Any of them may be refused, since they are made without looking at the state."""

    templates: list[str]
    # The values of each slot, with | between them.
    slots: dict[str, str]
    # The lines that bring in some people and some trouble to start with.
    cast: tuple[str, ...]

    @property
    def verbs(self):
        return sorted({verb_of(template) for template in self.templates})

    def line(self, chance, names, verb=None):
        """Makes a line about people with these `names`, using the Random `chance`, for one verb or for any."""
        templates = [template for template in self.templates if verb in (None, verb_of(template))]
        who = "|".join(f'"{name}"' for name in names) if names else "Nobody"
        return _filled(chance.choice(templates), self.slots | {"who": who}, chance)


def verb_of(line):
    return line.split()[0]


def grammar_for(pack):
    if pack == "wanderstar":
        return Grammar(_templates(WANDERSTAR_LINES), SHARED_SLOTS | WANDERSTAR_SLOTS, WANDERSTAR_CAST)
    return Grammar(_templates(MOTHERSHIP_LINES), SHARED_SLOTS | MOTHERSHIP_SLOTS, MOTHERSHIP_CAST)


def _templates(games_own):
    return [line for line in (SHARED_LINES + games_own).splitlines() if line]


def _filled(template, slots, chance):
    line = template
    while found := re.search(r"\((?P<options>[^()]*)\)|<(?P<slot>\w+)>", line):
        options = slots[found["slot"]] if found["slot"] else found["options"]
        line = line[: found.start()] + chance.choice(options.split("|")) + line[found.end() :]
    return " ".join(line.split())
