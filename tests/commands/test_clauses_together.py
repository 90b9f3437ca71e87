"""Talkative lines, each beside the plain commands that it means. One that means None is refused."""

from contextlib import ExitStack, suppress
from dataclasses import replace

import pytest
from support.night import Night, assert_fields

from gmscreen.commands.language import Language
from gmscreen.core.events import Told
from gmscreen.core.refusal import Refused
from gmscreen.play.throwing import DiceNeeded
from gmscreen.views.recap.as_text import markdown
from gmscreen.views.recap.story import Story

_STATS = "str 40 spd 35 int 30 combat 45 sanity 25 fear 35 body 35 hp 15, credits 300"
SHIP = (
    f"pc Rosa {_STATS}, revolver, pulse rifle, athletics",
    f"pc Imre {_STATS}, 3 flares",
    f"pc Dutch {_STATS}",
    "npc Mags open, carries compass",
    "foe Hound open combat 40 health 30, bite 2d10",
    "foe 3 Cultist open combat 30 health 9",
    "foe Lurker hidden",
    "clock Meltdown 6",
    "location Medbay",
    "go all Canteen",
    "hit dutch 5",
    "stress pcs 3",
    "select rosa",
)
WON = (
    "ally Pell health 20",
    "foe Voss open, smg, credits 300, carries key",
    "foe 2 Merc open credits 40",
    "kill mercs",
    "tag voss Restrained",
)
PLIGHT = (
    "ally Pell",
    "set time=22:00",
    "clock Alarm 4 open",
    "hazard Gas 1d5 damage",
    "enter imre gas",
    "give rosa 2 flares",
    "fight",
    "skip all",
    "tag dutch Stunned 3",
    "tag rosa Poisoned 10m",
    "tag imre Infected secret",
    "tag pell Grabbed",
    "tag rosa,dutch Hiding",
)
PORT = (
    "pc Rook dex advantage, athletics trained, recon trained, deceive experienced, rifle 3D, boon Lucky",
    "pc Mara survival trained",
    "pc Deke wounded",
    "npc Fixer open psychology trained",
    "hazard Gas 2D damage",
    "foe Sable open pistol 3D",
    "foe 2 Pirate open carbine 3D",
)
SCENES = {
    "ship": ("mothership", SHIP),
    "split": ("mothership", (*SHIP, "set time=14:00", "go dutch Brig", "select rosa")),
    "apart": (
        "mothership",
        (*SHIP, "npc Voss open, smg", "go imre,hound,mags Brig", "npc Pim hidden at=Medbay", "select rosa"),
    ),
    "saves": ("mothership", (*SHIP, "check pcs fear")),
    "bitten": ("mothership", (*SHIP, "hound bites dutch 12")),
    "port": ("wanderstar", PORT),
    "plight": ("mothership", (*SHIP, *PLIGHT)),
    "won": ("mothership", (*SHIP, *WON)),
    "shot": ("mothership", (*SHIP, "rosa shoots hound 12")),
    "wound": ("mothership", (*SHIP, "hit dutch 20")),
    "aim": ("wanderstar", (*PORT, "rook shoots sable ?")),
    "tests": ("wanderstar", (*PORT, "check pcs recon")),
    "dodge": ("wanderstar", (*PORT, "sable shoots rook")),
    "hit": ("wanderstar", (*PORT, "sable shoots rook", "rook 5")),
}
LINES = {
    "apart": [
        ("everyone except the hound runs to the medbay", "go imre,mags medbay"),
        ("voss tackles rosa ?", "attack voss rosa unarmed ?"),
        ("both cultists fall prone", None),
        ("the hound grabs imre by the throat 42", None),
        ("in the Brig, everyone takes 2", "hit imre 2"),
        ("rosa stays hidden", "tag rosa Hiding"),
        ("rosa sneaks up to the medbay alone", "go rosa medbay"),
        ("rosa sneaks up to the medbay with dutch", "go rosa,dutch medbay"),
        ("rosa and dutch drive out onto the medbay", "go rosa,dutch medbay"),
        ("pim joins the party. rosa takes 2", "pim joins the party; hit rosa 2"),
        ("dutch takes 2 and is bleeding; rosa takes 1", "hit dutch 2; tag dutch Bleeding; hit rosa 1"),
        (
            "rename cultist 2 to Perkins, rosa pays perkins 20",
            "set cultist2 name=Perkins; pay rosa -20 perkins",
        ),
        ("rosa gives dutch the revolver, and an hour passes", "hand rosa revolver to dutch; time 1h"),
        (
            "rosa picks up the register and the key, then dutch takes 2",
            "give rosa register; give rosa key; hit dutch 2",
        ),
        (
            "we tie up cultist 1 and cultist 2, and dutch takes 2",
            "tag cultist1,cultist2 Restrained; hit dutch 2",
        ),
        ("the hound attacks! roll initiative", "fight brig"),
        ("mags is here too, hiding", "hide mags; go mags canteen"),
        ("pim joins the crew as an ally", "go pim canteen; reveal pim; set pim side=ally in_tow=yes"),
        ("rosa takes mags's ledger and 400 credits", "give rosa ledger; pay rosa 400"),
        ("rosa picks up Sample 114", 'give rosa "Sample 114"'),
        ("meanwhile rosa climbs the mast, strength with athletics 18", "check rosa strength athletics 18"),
    ],
    "ship": [
        ("dutch takes 5, everyone else makes a fear save", "hit dutch 5; check rosa,imre fear"),
        ("dutch screams, the others make a fear save", "check rosa,imre fear"),
        ("cultist 1 dies and the others flee", "kill cultist1; hound,cultist2,cultist3 flee"),
        ("the hound slams into dutch, 5 damage", "hit dutch 5"),
        ("dutch drops a crate on the hound, 12 damage", "hit hound 12"),
        ("the ceiling collapses on imre and dutch, 5 damage each", "hit imre,dutch 5"),
        ("the hound grabs dutch, 5 damage", "tag dutch Grabbed; hit dutch 5"),
        ("imre patches dutch up, +3 health", "heal dutch 3"),
        ("dutch talks rosa down, -2 stress", "stress rosa -2"),
        ("dutch calms rosa down, minus 2 stress", "stress rosa -2"),
        ("dutch steps in front of imre and takes 7", "hit dutch 7"),
        ("dutch pushes imre aside and takes 5", None),
        ("actually imre fear 16", "check imre fear @ 16"),
        ("dutch is shot for 20", "hit dutch 20 gunshot"),
        ("dutch fear 80, +1 stress", None),
        ("dutch fear 80, no stress if he fails", "check dutch fear nostress @ 80"),
        ("rosa's rifle is empty", 'set rosa shots."pulse rifle"=0'),
        ("dutch takes a knife to the gut", None),
        ("imre takes a lethal dose of radiation", None),
        ("imre and dutch, 2d10 each", "hit imre,dutch 2d10"),
        ("dutch drops to 0 health", "hit dutch 10 direct"),
        ("they go to the medbay, imre stays here", "imre stays; everyone but imre goes to the medbay"),
        ("they go to the medbay and leave imre behind", "imre stays; everyone but imre goes to the medbay"),
        (
            "imre stays behind and everyone else goes to the medbay",
            "imre stays; everyone but imre goes to the medbay",
        ),
        ("mags goes to the medbay and rosa follows her", "go mags,rosa Medbay"),
        ("rosa goes to the medbay after paying mags 10", "pay rosa -10 mags; go rosa Medbay"),
        ("rosa returns to the medbay after an hour", "time 1h; go rosa Medbay"),
        ("they sleep, imre keeps watch", "sleep rosa,dutch"),
        ("they pay 30 for a room", "pay rosa -10; pay imre -10; pay dutch -10"),
        ("rosa and imre pay 101 between them", "pay rosa -51; pay imre -50"),
        ("rosa pays mags 100 for imre's release", "pay rosa -100 mags"),
        ("rosa pays imre's fine of 50", "pay rosa -50"),
        ("rosa gives mags 40 for the compass", "pay rosa -40 mags; hand mags compass to rosa"),
        ("rosa gives mags her revolver for 80", "rosa sells the revolver to mags for 80"),
        ("rosa trades her revolver for a stimpak", "lose rosa revolver; give rosa stimpak"),
        ("rosa takes 2 of imre's flares", "hand imre 2 flare to rosa taken"),
        ("rosa has a crowbar and 30m of cable", 'give rosa crowbar; give rosa "cable (30m)"'),
        ("rosa shoots the hound 12, it's dark", "attack rosa hound revolver @ 12"),
        ("mags says Nine hundred exactly.", 'mags says "Nine hundred exactly."'),
        ("rosa goes to the medbay and the others go to the Brig", "go rosa Medbay; go imre,dutch Brig"),
        (
            "everyone goes to the medbay, imre stays to fight",
            "imre stays; everyone but imre goes to the medbay",
        ),
        ("they leave imre and go to the medbay", "imre stays; everyone but imre goes to the medbay"),
        ("rosa grabs mags and runs to the medbay", "go rosa,mags Medbay"),
        ("rosa and imre buy a tent for 60", "pay rosa -30; pay imre -30; give rosa tent"),
        ("rosa speed with athletics +10, rolled 55", "check rosa speed athletics @ 55"),
        ("imre takes rosa's gun", "hand rosa revolver to imre taken"),
        ("rosa loots mags and gives the compass to imre", "rosa loots mags; hand rosa compass to imre"),
        ("rosa jumps in front of imre", None),
        ("rosa tackles the hound, 30", "attack rosa hound unarmed @ 30"),
        ("rosa slips and falls", "tag rosa Prone"),
        ("rosa checks the body, 30", None),
        ("imre rests, 14", "rest imre @ 14"),
        ("mags says, go to the medbay", 'mags says "go to the medbay"'),
        ("mags says imre is broke", "say Mags says imre is broke."),
        ("the log reads: Mags is dead", "say the log reads: Mags is dead"),
        ("rosa gets a private message: kill the crew", "tell rosa kill the crew"),
        ("rosa is being watched", "tag rosa Watched secret"),
        ("one cultist on each pc", None),
        ("npc Marsh, Chief Engineer", 'npc Marsh notes="Chief Engineer"'),
        ("pc Moe, saves: sanity 20 fear 30", "pc Moe sanity 20 fear 30"),
        ("rosa and imre put on vaccsuits", "give rosa vaccsuit; give imre vaccsuit"),
        ("mags is waiting in the medbay", "go mags Medbay"),
        ("downstairs imre reroutes the power, intellect 17", "check imre intellect @ 17"),
        ("mags hands rosa two stimpaks", "give rosa 2 stimpaks"),
        (
            "imre stays with the pods while rosa, dutch and mags go to the medbay",
            "imre stays; go rosa,dutch,mags Medbay",
        ),
        ('lorna comes on the radio: "Stop."', 'say Lorna, on the radio: "Stop."'),
        ("rosa pockets the compass", "hand mags compass to rosa taken"),
        ("mags pays rosa a hundred and twenty credits", "pay rosa 120 from mags"),
        ("mags pays rosa half the 500", "pay rosa 250 from mags"),
        ("rosa hires a guide for 30", "pay rosa -30"),
        ("rosa gets patched up for 100", None),
        ("rosa is training in zero-g", None),
        ("meltdown has two segments left", "set meltdown filled=4"),
        ("mags plants a tracker on rosa", None),
        ('mags says "It is safe", she\'s lying', None),
        ('mags says "It is safe" (a lie)', None),
        ('mags whispers "Run" to rosa', 'mags whispers to rosa "Run"'),
        ("say imre only: Run", "tell imre Run"),
        ("rosa body 12 behind the screen", "check rosa body secret @ 12"),
    ],
    "split": [
        ("rosa's group makes a fear save", "check rosa,imre fear"),
        ("mags leads them to the medbay", "go mags,rosa,imre Medbay"),
        ("they each pay mags 10", "pay rosa -10 mags; pay imre -10 mags"),
        ("mags pays them 50 each", "pay rosa 50 from mags; pay imre 50 from mags"),
        ("they go to the medbay without imre", "imre stays; everyone here but imre goes to the medbay"),
        ("everyone sleeps until morning", "everyone sleeps until 8am"),
    ],
    "saves": [
        ("imre didn't make it", "answer imre @ fails"),
        ("imre fails and takes 5", "answer imre @ fails; hit imre 5"),
        ("imre fails, +1 stress", "answer imre @ fails"),
        ("imre and dutch have advantage", "answer imre adv ?; answer dutch adv ?"),
        ("that's at disadvantage", "answer dis ?"),
    ],
    "bitten": [
        ("3 plus 4", "answer @ =7"),
        ("7 minus 2", "answer @ =5"),
        ("7, fear save", "answer @ 7; check dutch fear ?"),
        ("that's a wound", None),
    ],
    "plight": [
        ("rosa body 12, on a failure tick meltdown", None),
        ("everyone in the gas takes 5", "hit imre 5"),
        ("everyone who is stunned makes a body save", "check dutch body"),
        ("dutch is stunned for another round", "tag dutch Stunned 4"),
        ("rosa is poisoned for another 5 minutes", "tag rosa Poisoned 15m"),
        ("the cultist drops pell", "untag pell Grabbed"),
        ("rosa was exposed to the gas", "enter rosa gas"),
        ("rosa was exposed to ember fever", None),
        ("pell escapes", "untag pell Grabbed"),
        ("imre infects rosa", "tag rosa Infected secret"),
        ("rosa is secretly infected and contagious", None),
        ("rosa is quietly infected", "tag rosa Infected secret"),
        ("secretly tick the alarm", None),
        ("remove rosa from initiative", None),
        ("mags dismisses the crew", None),
        ("two more cultists arrive next round", None),
        ("it's 10:30", None),
        ("mags steals 50 credits from rosa", "pay rosa -50; pay mags 50"),
        ('mags says "Run" only to rosa', 'mags whispers to rosa "Run"'),
        ('mags says to rosa privately "Run"', 'mags whispers to rosa "Run"'),
        ('mags says "Fine" while the lurker creeps closer', None),
        ("tell rosa it is trapped and tell imre it is safe", None),
        ("say The lights flicker, tick meltdown", None),
        ("rosa fires pell", None),
        ("roll the wound", None),
        ("rosa is immune to fire for 2 rounds", None),
        ("rosa and dutch come out of hiding", "untag rosa,dutch Hiding"),
        ("rosa and imre use a flare", "use rosa flare; use imre flare"),
    ],
    "won": [
        ("imre patches up dutch, 4 health", "heal dutch 4"),
        ("imre dives in front of dutch, 7 damage", "hit imre 7"),
        ("pell jumps in front of dutch and takes 7", "hit pell 7"),
        ("rosa rushes to help pell", None),
        ("imre takes voss's smg and shoots the hound", "imre takes voss's smg; attack imre hound smg"),
        ("rosa draws her pulse rifle and shoots the hound", 'attack rosa hound "pulse rifle"'),
        ("rosa grabs a chair and swings at the hound", None),
        (
            "rosa takes the key from voss and hands it to imre",
            "rosa takes the key from voss; hand rosa key to imre",
        ),
        ("rosa loots the mercs", "rosa loots merc1; rosa loots merc2"),
        ("rosa searches voss and finds 300 credits", "pay rosa 300 from voss"),
        ("rosa confiscates the smg", "hand voss smg to rosa taken"),
        ("voss hands over the key", None),
        ("rosa pays pell 100 to kill voss", "pay rosa -100 pell"),
        ("rosa pays 40 to heal dutch", "pay rosa -40"),
        ("they split 500 credits with pell", None),
        ("pell takes the prisoner to the medbay", "go pell,voss Medbay"),
        ("rosa cuts voss's ropes", "untag voss Restrained"),
        ("voss escapes from the ropes", "untag voss Restrained"),
        ("rosa shoots voss's lieutenant", None),
        ("voss spits at rosa", "note voss spits at rosa"),
        ("everyone takes five", None),
        ("everyone but voss surrenders", "hound,cultists surrender"),
    ],
    "shot": [("he takes 14 and screams", "hit hound 14"), ("he flees", "hound flees")],
    "port": [
        ("rook shoots sable, 4 and 5, so 9", "attack rook sable rifle @ 4 5"),
        ("rook shoots pirate 1 4 5, 9 total", "attack rook pirate1 rifle @ 4 5"),
        ("rook deceive, that's 9 with the plus one", "check rook deceive @ =9"),
        ("rook needs to roll a 10 on recon", "check rook recon 10+ ?"),
        ("rook tries recon on the fixer, difficulty 10", "check rook recon 10+ ?"),
        ("rook intimidates the fixer using dex, 4 4 6", "rook intimidation using dex 4 4 6"),
        ("give me a recon roll, rook", "check rook recon ?"),
        ("mara goes back for rook", None),
        ("mara spends a minute in the gas", "enter mara gas; time 1m"),
        ("the gas rises to 3D", "set gas damage=3D"),
        ("everyone takes a short rest", None),
        ("pc Kesh a 3D rifle and a 2D knife", "pc Kesh rifle 3D, knife 2D"),
        ("sable shoots rook, he takes 9", "sable shoots rook for 9"),
        ("rook recon, 10 to beat", "check rook recon 10+ ?"),
        ("rook deceive against the fixer 9", "check rook deceive vs fixer psychology @ 9"),
        ("the fixer lies to rook, he rolls athletics 9", None),
        ("they hear something, recon", "check pcs recon"),
        ("mara takes 5 and is wounded", None),
        ("mara takes 8 damage, that's 2 trauma", None),
        ("mara takes a trauma and gains a momentum", "trauma mara 1"),
        ("rook uses a momentum, deceive with advantage 3 4 5", "check rook deceive adv @ 3 4 5"),
        ("rook spends 1 momentum and invokes lucky", "invoke rook"),
        ("rook uses his boon, costs 1 momentum", "invoke rook"),
        ("rook has no momentum left", "set rook momentum=0"),
        ("sable shoots rook, dodge at disadvantage", "attack sable rook pistol adv ?"),
        ("pirate 1 shoots rook, 2 shoots mara", "attack pirate1 rook carbine; attack pirate2 mara carbine"),
        ("rook athletics 5 or mara takes 2D", None),
        ("mara rolls survival on deke 9", "aid mara deke @ 9"),
        ("first aid on deke 9", None),
        ("rook's recon is 2", None),
        ("deke -1 trauma", None),
        ("mara takes 1 lasting", "trauma mara 1 lasting"),
        ("pc Eli, a smuggler with a sidearm", 'pc Eli sidearm notes="a smuggler"'),
        ("pc Eli, trained: medic, survival, rifle 3D", "pc Eli medic trained, survival trained, rifle 3D"),
    ],
    "tests": [
        ("rook got 4 and 5, so 9", "answer rook @ 4 5"),
        ("mara 6 after the minus 3", "answer mara @ =6"),
    ],
    "wound": [("5 on bleeding", "answer bleeding @ 5")],
    "aim": [("rook hits, 12 damage", "answer @ hit; 12 damage")],
    "dodge": [
        ("it misses", "skip rook"),
        ("she takes 9 damage", "nododge rook; 9 damage"),
        ("he hits for 12", "nododge rook; 12 damage"),
        ("sable hits, 12 damage", "nododge rook; 12 damage"),
        ("rook fails, 12 damage", "nododge rook; 12 damage"),
        ("that's a hit", "nododge rook"),
        ("sable hits rook for 7", "nododge rook; hit rook 7"),
        ("rook rolls 3 and 4, that's 7", "answer rook @ 3 4"),
    ],
    "hit": [
        ("actually that misses", "overrule success"),
        ("he's wounded", "rook is wounded"),
        ("11 +2", "answer @ =13"),
    ],
}


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clauses")
    with pytest.MonkeyPatch.context() as patch, ExitStack() as open_sessions:
        patch.setenv("GMSCREEN_HOME", str(folder / "home"))
        games = {name: Night(folder / name, pack) for name, (pack, _) in SCENES.items()}
        for name, game in games.items():
            open_sessions.enter_context(game.session)
            game.play(*SCENES[name][1])
        yield games


def effect_of(game, *lines):
    """What the lines would do up to the app's first dice, without the remarks on what was only story."""
    language, draft = game.session.rules.language, replace(game.session.draft(), rng=None)
    wanted = []
    try:
        for line in lines:
            language.decide(draft, language.parse(draft, line))
    except DiceNeeded as needed:
        wanted.append(needed.due)
    return [*(one for one in draft.events if not (isinstance(one, Told) and one.chore)), *wanted]


@pytest.mark.parametrize(
    ("scene", "said", "meant"), [(scene, *pair) for scene in LINES for pair in LINES[scene]]
)
def test_it_does_what_is_meant(scene, said, meant, tables):
    if meant is None:
        with pytest.raises(Refused):
            effect_of(tables[scene], said)
    else:
        assert effect_of(tables[scene], said) == effect_of(tables[scene], *meant.split("; ")) != []


@pytest.mark.parametrize(
    ("correction", "health"),
    [
        ("correction, dutch takes 2", (15, 8)),
        ("actually dutch takes 2", (15, 8)),
        ("my mistake, imre takes 2", (13, 10)),
    ],
)
def test_a_line_that_is_said_again_replaces_the_last(correction, health, night):
    game = night("mothership", *SHIP, "dutch takes 7", correction)
    assert (game["Imre"]["health"], game["Dutch"]["health"]) == health


def test_a_correction_may_name_another_attacker(night):
    game = night("wanderstar", *PORT, "give mara rifle", "rook shoots sable 4 5")
    assert "Mara attacks Sable" in game.play("I meant mara shoots")


def test_foes_who_are_called_mooks_drop_at_once(night):
    assert night("wanderstar", "foe 3 mooks", "hit mook1 1").json["combatants"][0]["status"] == "down"


def test_advantage_that_stands_already_is_not_charged_for(night):
    game = night("wanderstar", *PORT, "mara helps rook", "rook athletics using dex 2 3 4")
    assert (game.last_roll, game["Rook"]["momentum"]) == ((7, "failure"), 3)


def test_the_morning_after_a_sleep_is_the_same_night(night):
    game = night("wanderstar", *PORT, "the party camps for the night", "the next morning")
    assert game.session.state.time == 8 * 3600


def test_a_prisoner_who_comes_along_is_no_ally(night):
    game = night(
        "mothership", *SHIP, "tag mags Restrained", "mags comes along too", "everyone goes to the medbay"
    )
    assert (game["Mags"]["side"], game["Mags"]["place"]) == ("npc", "Medbay")


@pytest.mark.parametrize("line", ["3 stress", "3 stress for dutch", "dutch gains 3 stress"])
def test_a_number_with_a_due_rolls_name_answers_it(line, night):
    game = night("mothership", *SHIP, "stress dutch 1d5 ?", line)
    assert (game["Dutch"]["stress"], game.due) == (8, [])


def test_a_save_in_a_creatures_notes_is_not_forgotten(night):
    notes = 'notes="Kiss: 1d10 damage, and Sanity save or forget a friend"'
    game = night(
        "mothership", *SHIP, f"foe Fourth open combat 50 kiss 1d10 {notes}", "attack fourth rosa kiss @ 31"
    )
    assert "Sanity save or forget a friend" in game.play("4")


def test_a_refused_gift_says_who_has_the_thing(night):
    assert "Mags does" in night("mothership", *SHIP).refusal("rosa hands the compass to imre")


def test_the_recap_tells_of_a_foe_who_is_knocked_out(night):
    game = night("mothership", *SHIP, "rosa knocks the hound out")
    assert "Hound is knocked out" in markdown(Story(game.players, ""))


def test_the_other_one_is_not_the_one_who_has_just_attacked(night):
    game = night(
        "mothership", "pc Ada hp 20", "foe 2 Diver open combat 40", "fight", "skip all", "act diver1"
    )
    assert "Diver 2 attacks" in game.play("diver 1 attacks ada 80", "the other diver goes for ada")


def test_he_who_falls_is_the_one_who_just_rolled(night):
    game = night("mothership", *SHIP, "rosa shoots hound 12", "imre strength 80", "he falls and takes 3")
    assert (game["Imre"]["health"], game["Rosa"]["health"]) == (12, 15)


def test_a_thread_that_is_said_to_be_answered_is_not_opened(night):
    game = night("wanderstar", "thread Why did they survive?", "thread Where is Reke?")
    assert "Which thread" in game.refusal("the question of how they lived is answered")


def test_a_correction_of_who_it_was_keeps_the_apps_dice(night):
    game = night("mothership", *SHIP, "hit rosa 1d10")
    lost = 15 - game["Rosa"]["health"]
    for name in ("Imre", "Rosa") * 3:
        game.play(f"I meant {name}")
        assert game[name]["health"] == 15 - lost


def test_a_coat_that_is_worn_is_not_got_again(night):
    game = night("wanderstar", "pc Juno", 'give juno "leather coat +1"')
    assert "wearing it already" in game.refusal("juno puts on the coat")


def test_a_weapon_that_is_got_back_has_its_name_and_dice(night):
    game = night(
        "wanderstar", "pc Bo boarding axe 3D", "lose bo boarding axe", "bo grabs his axe from the rack"
    )
    assert game.session.state["Bo"].family("weapon") == {"boarding axe": "3D"}


def test_both_of_a_thing_come_from_the_two_who_have_one(night):
    game = night("wanderstar", "pc Bo", "foe 2 Guard pistol 2D", "kill guards", "bo loots both pistols")
    assert [game.session.state[name].family("weapon") for name in ("Guard 1", "Guard 2")] == [{}, {}]
    assert game["Bo"]["gear"] == {"pistol": 1}


def test_a_verb_is_not_the_plural_of_a_surname(night):
    game = night("mothership", "pc Juno Tak vaccsuit", "juno takes off her vaccsuit")
    assert game["Juno Tak"]["gear"] == {"vaccsuit": 1}


def test_a_fight_that_could_be_in_either_place_is_asked_about(night):
    crew = ("pc Ada", "pc Bo", "npc Voss smg", "foe Rat open", "go all Dock", "go bo,rat Brig", "reveal rat")
    assert night("mothership", *crew, "select ada").refusal("fight").startswith("In Dock, or in Brig?")


def test_the_recap_tells_a_second_payment_and_the_last_journey(night):
    lines = (
        "pc Ada",
        "go ada Dock",
        "say Rain.",
        "ada gets 200 credits",
        "ada gets 200 credits",
        "go ada Ship",
    )
    recap = markdown(Story(night("mothership", *lines).players, ""))
    assert "Ada gets 200 credits. Ada gets 200 credits. Ada goes on to Ship." in recap


def test_the_end_of_a_name_is_no_skill(night):
    game = night("wanderstar", "pc Old Harrow", "Old Harrow is trained in ranged weapons")
    assert len(game.session.state["Old Harrow"].family("skill")) == 1


def test_dice_after_a_name_that_is_a_verb_answer_their_roll(night):
    game = night(
        "mothership", "pc Bo fear 30", "pc Tick fear 60", "clock Doom 4", "check pcs fear", "bo 12, tick 50"
    )
    assert (game.last_roll, game.due, game.clocks) == ((50, "success"), [], {"Doom": 0})


def test_a_failures_price_needs_no_verb(night):
    game = night("mothership", "pc Bo body 30 hp 10", "bo body save or 2 damage and 3 stress, 90")
    assert (game["Bo"]["health"], game["Bo"]["stress"]) == (8, 5)


def test_both_are_the_two_who_are_with_the_crew(night):
    game = night(
        "mothership",
        "pc Bo",
        "foe 3 Rat",
        "go all Dock",
        "go bo Ship",
        "foe 2 Rat open",
        "both rats fall prone",
    )
    assert [name for name in game.names if game[name]["conditions"]] == ["Rat 4", "Rat 5"]


@pytest.mark.parametrize("line", ["reveal voss and the new rats", "reveal everyone here"])
def test_those_who_have_just_come_are_revealed_and_none_is_added(line, night):
    game = night("mothership", "pc Bo", "foe Rat", "go all Dock", "go bo Ship", "npc Voss", "foe 2 Rat", line)
    assert [who.is_known for who in game.session.state.combatants] == [True, False, True, True, True]


def test_a_full_stop_ends_a_description(night):
    game = night(
        "wanderstar", "new pc: Dov, a pilot. Dex advantage, piloting expert", "dov piloting with dex 10+ ?"
    )
    assert game.session.state["Dov"].text("dex") == "adv"
    game.play("dov 1 5 6")
    assert game.last_roll == (12, "success")


def test_one_who_comes_with_other_npcs_does_not_join_the_crew(night):
    lines = (
        "pc Bo",
        "npc Ma open",
        "npc Pip open",
        "go all Dock",
        "pip goes to the Vault",
        "ma comes with them",
    )
    assert_fields(night("mothership", *lines)["Ma"], {"side": "npc", "place": "Vault"})


def test_to_clear_a_running_clock_is_asked_about(night):
    assert "reset or remove" in night("mothership", "clock Noise 4 filled=2").refusal("clear the noise clock")


def test_the_cold_leaves_a_suit_whole(night):
    lines = ("pc Bo hp 10 vaccsuit", "hazard Freezing damage=4", "enter bo freezing", "round")
    assert_fields(night("mothership", *lines)["Bo"], {"health": 6, "ap": 3})


def test_a_long_line_with_a_strange_ending_is_read_only_a_few_times_over(night, monkeypatch):
    game = night("mothership", "pc Ada hp 99", "pc Bo hp 99")
    lines_read = []
    parse = Language.parse
    monkeypatch.setattr(Language, "parse", lambda *given: lines_read.append(given) or parse(*given))
    game.refusal("ada takes 1. bo takes 1. " * 6 + "bo frobs")
    assert len(lines_read) < 12 * 12


def test_a_thing_that_is_lent_is_no_money(night):
    game = night("wanderstar", "pc Bo credits 10", "npc Voss open")
    with suppress(Refused):
        game.play("voss lends bo a plate vest, armor 2")
    assert game["Bo"]["credits"] == 10
