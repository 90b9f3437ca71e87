"""Spoken lines, kind by kind. Each must do just what its long form does."""

import pytest
from support.night import without_roll_ids
from support.tables import SCENES

from gmscreen.commands.speech.sayings import Sayings
from gmscreen.session.preview import offers_in_place_of

MOTHERSHIP = [
    # A sheet, dictated.
    (
        "empty",
        "pc Doc Okafor scientist str 30 spd 33 int 55 hp 12",
        'pc "Doc Okafor" class=scientist strength=30 speed=33 intellect=55 health=12',
    ),
    (
        "empty",
        "pc wen li, marine, 14 hp, san 30, battle dress, firearms",
        'pc "wen li" class=marine health=14 sanity=30 armor="standard battle dress" skill.firearms=expert',
    ),
    (
        "empty",
        "pc Wen Strength: 30, Speed: 35, Health: 9/15",
        "pc Wen strength=30 speed=35 max_health=15 health=9",
    ),
    ("empty", "pc Wen combat shotgun combat 45", 'pc Wen weapon="combat shotgun" combat=45'),
    (
        "empty",
        "pc Wen knot tying trained, notes Owes me, a lot",
        'pc Wen skill."knot tying"=trained notes="Owes me, a lot"',
    ),
    ("empty", "pc Wen crowbar 12 hp", "pc Wen weapon=crowbar health=12"),
    ("empty", "ally Dana, Jerome, Rosa", "ally Dana; ally Jerome; ally Rosa"),
    ("empty", "ally Dana and Jerome combat 30", "ally Dana combat=30; ally Jerome combat=30"),
    ("empty", "foe 3 Sentries", "foe 3 Sentry"),
    ("ship", "the hull groans, tick reactor", "tick reactor"),
    ("saves", "reyes and doc both rolled 45", "answer reyes @ 45; answer doc @ 45"),
    ("saves", "reyes 37, roll the rest", "answer reyes @ 37; answer @ all"),
    ("saves", "okafor's fear save is 99", "answer okafor @ 99"),
    ("ship", "the lurker drops out of the vent", "reveal lurker"),
    ("ship", "delete sentry 2, I added one too many", "remove sentry2"),
    ("panic", "imani uses her teamster advantage, 4 and 16", "panic imani class @ 4 16"),
    ("empty", "3 imps, combat 40, smg 2d10", "foe 3 imp combat=40 weapon.smg=2d10"),
    ("fight", "reyes and k-7 both shoot the xenomorph", "attack reyes,k-7 xenomorph"),
    ("fight", "doc kills sentry 1 and takes 3", "kill sentry1; hit doc 3"),
    ("fight", "hit doc 2 and imani 3", "hit doc 2; hit imani 3"),
    ("fight", "reyes is done, next person", "next"),
    ("fight", "next, next", "next; next"),
    ("damage", "12 damage and doc gains a stress", "answer @ 12; stress doc 1"),
    ("damage", "19 damage, then on to the next person", "answer @ 19; next"),
    ("empty", "pc Wen, she's a teamster, knows hacking", "pc Wen class=teamster skill.hacking"),
    (
        "empty",
        "pc Wen trained in zero-g and knot tying, str 30",
        'pc Wen skill.zero-g=trained skill."knot tying"=trained strength=30',
    ),
    ("empty", "make a 4 segment clock called Boarding Party", 'clock "Boarding Party" 4'),
    ("empty", "foe Passenger, keep it hidden from the players", "foe Passenger hidden"),
    ("ship", "the leak gets worse, radiation level 2", "set leak level=2"),
    ("fight", "everyone who sees it makes a fear save", "check pcs fear"),
    (
        "fight",
        "doc tries to stop imani's bleeding, intellect with field medicine, 29",
        'check doc intellect "field medicine" @ 29',
    ),
    ("fight", "reyes is out of ammo", 'set reyes shots."pulse rifle"=0'),
    ("empty", "clock Airlock 3 rounds", "clock Airlock 3 every=round"),
    ("fight", "sentry 1 is on our side now", "set sentry1 side=ally in_tow=yes"),
    ("ship", "doc examines the body, intellect plus pathology, 28", "check doc intellect pathology @ 28"),
    ("empty", "hazard Coolant Fumes toxic atmosphere", 'hazard "Coolant Fumes" toxic'),
    ("ship", "reyes stress down to 3", "set reyes stress=3"),
    ("empty", "add a monster called Crawler C:55 I:40 W:3(20)", "Crawler C:55 I:40 W:3(20)"),
    ("empty", "contractor Pike C:25 I:30 W:2", "ally Pike combat=25 instinct=30 max_wounds=2"),
    ("empty", "clock Air 2/6", "clock Air 6 filled=2"),
    ("fight", "reyes has disadvantage for 3 rounds", "tag reyes Disadvantage 3 dis"),
    ("fight", "doc knocks voss out", "tag voss Unconscious"),
    ("fight", "pulse rifle has 2 shots left", 'set reyes shots."pulse rifle"=2'),
    ("fight", "lurker attacks doc but stays hidden", "attack lurker doc secret"),
    ("damage", "max damage", "answer @ =30"),
    ("damage", "that just kills it", "kill xenomorph"),
    ("ship", "imani gets up and limps out of the leak", "untag imani prone; leave imani leak"),
    ("ship", "reyes rolls strength to force the door, 27", "check reyes strength @ 27"),
    ("ship", "airlock opens in 3 rounds", 'clock "airlock opens" 3 every=round'),
    ("fight", "reyes shoots the second sentry 20", "attack reyes sentry2 @ 20"),
    ("fight", "sentry 1 > voss", "attack sentry1 voss"),
    ("fight", "reroll initiative", "init pcs"),
    ("ship", "reactor 0", "set reactor filled=0"),
    ("ship", "reactor back to 0", "set reactor filled=0"),
    ("ship", "call voss Mr Voss from now on", 'set voss name="Mr Voss"'),
    ("ship", "pc :skull:", 'pc ":skull:"'),
    ("empty", "foe Sentry x3 hidden", "foe 3 Sentry hidden"),
    ("empty", "foe Space Marine combat 40", 'foe "Space Marine" combat=40'),
    ("empty", "foe Eater of Stars 2d10", 'foe "Eater of Stars" damage=2d10'),
    (
        "empty",
        "foe cave crawler claws 2d10 gore wounds 3 health 20",
        'foe "cave crawler" weapon.claws="2d10 gore" max_wounds=3 health=20',
    ),
    ("empty", "foe Unit 734 hidden", 'foe "Unit 734" hidden'),
    ("ship", "set reyes industrial equipment=expert", 'set reyes skill."industrial equipment"=expert'),
    ("ship", 'set voss "military training"=trained', 'set voss skill."military training"=trained'),
    ("ship", "set voss knot tying=master", 'set voss skill."knot tying"=master'),
    ("ship", "set reyes strength -5, no armor", "set reyes strength-=5 armor="),
    ("empty", "pc Wen marine 12 hp wounds 2", "pc Wen class=marine health=12 max_wounds=2"),
    # Other words for a verb.
    ("ship", "doc heals imani 4", "heal imani 4"),
    ("ship", "damage voss 15", "hit voss 15"),
    ("ship", "start", "fight"),
    ("ship", "roll initiative", "fight"),
    ("fight", "next round", "round"),
    ("ship", "delete voss", "remove voss"),
    ("ship", "voss is dead", "kill voss"),
    ("ship", "reyes kills voss", "kill voss"),
    # Another order.
    ("ship", "fear save pcs", "check pcs fear"),
    ("ship", "reyes +1 stress", "stress reyes 1"),
    ("ship", "reyes loses 2 stress", "stress reyes -2"),
    ("ship", "reyes has 9 stress", "set reyes stress=9"),
    ("ship", "reyes loses 5 sanity", "set reyes sanity-=5"),
    ("ship", "reyes loses 5 health", "hit reyes 5 direct"),
    ("ship", "reyes str 45 athletics", "check reyes strength athletics @ 45"),
    ("ship", "doc stunned 2 rounds", "tag doc Stunned 2"),
    ("ship", "doc is on fire", "tag doc Alight"),
    ("wound", "gore 6", "answer gore @ 6"),
    # Names.
    ("ship", "hit sen 1 5", "hit sentry1 5"),
    ("ship", "sentries 2-3 take 4", "hit sentry2,sentry3 4"),
    ("ship", "hit sentries 3", "hit sentry1,sentry2,sentry3 3"),
    ("ship", "reyes and imani gain 1 stress", "stress reyes,imani 1"),
    ("ship", "everyone but doc and k-7 takes 9", "hit reyes,imani 9"),
    # An attack by its weapon.
    ("fight", "xeno claws imani 12", "attack xenomorph imani claws @ 12"),
    ("fight", "voss punches sentry 1 15", "attack voss sentry1 unarmed @ 15"),
    ("fight", "doc tranqs voss 12", 'attack doc voss "tranq pistol" @ 12'),
    ("fight", "imani shoots xeno 12", "attack imani xenomorph revolver @ 12"),
    ("fight", "reyes stabs the xeno 12", "attack reyes xenomorph vibechete @ 12"),
    ("fight", "reyes hits xeno for 12", "hit xenomorph 12"),
    # A story, and then the rules.
    ("ship", "reyes slips on the ice and takes 8", "hit reyes 8"),
    ("ship", "k-7 hacks the door, intellect + hacking, 21", "check k-7 intellect hacking @ 21"),
    ("ship", "doc gains 2 stress from seeing the body", "stress doc 2"),
    # Several at once.
    ("saves", "reyes 12, imani 67, k-7 45", "reyes 12; imani 67; k-7 45"),
    ("saves", "no all", "skip all"),
    ("ship", "doc takes 3 and gains 1 stress", "hit doc 3; stress doc 1"),
    ("fight", "reyes shoots xeno 21, 14 damage", "attack reyes xenomorph @ 21; 14"),
    # Whoever owes the roll, and not the selected one.
    ("panic", "panic 14", "panic imani @ 14"),
    ("wound", "wound 2", "wound doc @ 2"),
    # Time.
    ("ship", "10 minutes pass", "time 10m"),
    ("ship", "+10m", "time 10m"),
    ("ship", "half an hour later", "time 30m"),
    ("ship", "wait 2 rounds", "time 20s"),
    # Clocks and hazards.
    ("empty", "clock Patrol 6 every 10 minutes open", "clock Patrol 6 every=10m open"),
    ("empty", "hazard fire 1d10 rising", "hazard fire generic damage=1d10 rise=1"),
    ("empty", "hazard radiation level 2", "hazard Radiation radiation level=2"),
]

WANDERSTAR = [
    ("empty", "foe Thug melee trained club 2D", "foe Thug skill.melee=trained weapon.club=2D"),
    ("fight", "bram punches guard 1, 6 6", "attack bram guard1 unarmed athletics @ 6 6"),
    ("fight", "sorn is wounded and shaken", "trauma sorn wounded; trauma sorn shaken"),
    ("ship", "bram gets a new boon called Iron Nerve", 'set bram boon="Iron Nerve"'),
    ("fight", "raider 6 is pushed into the core", "enter raider6 core"),
    ("ship", "edda mechanic untrained 7", "check edda mechanical @ 7"),
    ("fight", "bram ranged vs guard 2, rolled 7", "attack bram guard2 @ 7"),
    ("ship", "edda is dizzy and takes 9", "tag edda dizzy; hit edda 9"),
    ("ship", "bram ranged against a 10", "check bram ranged 10+"),
    ("ship", "ace recon to spot the sniper", "check ace recon"),
    ("dodge", "sorn misses", "skip"),
    ("dodge", "7 +1 for cover", "answer +1 @ 7"),
    ("ship", "ace dex check 2 6 5", "check ace dex char @ 2 6 5"),
    ("ship", "jinx bluffs the captain, deceive 11", "check jinx deceive @ 11"),
    ("fight", "guard 1 is knocked out", "tag guard1 Unconscious"),
    ("empty", "pc Ace dex advantage, boon Nose for Trouble", 'pc Ace dex=adv boon="Nose for Trouble"'),
    (
        "empty",
        "pc Ace ranged weapons experienced sidearm carapace",
        "pc Ace skill.ranged=experienced weapon=sidearm worn=10",
    ),
    ("empty", "foe Guard armor 8 rifle 4D", "foe Guard worn=5 weapon.rifle=4D"),
    ("ship", "edda first aid bram boon 4 4 3", "aid edda bram boon @ 4 4 3"),
    ("ship", "bram takes solid cover", "cover bram solid"),
    ("ship", "edda takes 1 trauma maimed", "trauma edda 1 lasting"),
    ("ship", "edda is shaken", "trauma edda 1 mental"),
    ("ship", "kill raiders 3-6", "kill raider3,raider4,raider5,raider6"),
    (
        "ship",
        "jinx deceive vs guard 1 psychology silver tongue 5 2 6",
        "check jinx deceive boon vs guard1 psychology @ 5 2 6",
    ),
    ("ship", "jinx spends 2 momentum", "momentum jinx -2"),
    ("fight", "ace shoots guard 1 with dexterity 2 5 6", "attack ace guard1 char @ 2 5 6"),
    ("init", "7, 9, 5, 12", "bram 7; edda 9; ace 5; jinx 12"),
    ("dodge", "edda steady hands 3 5 6", "dodge edda boon @ 3 5 6"),
]


def at_the_table(staged, pack, scene):
    return staged(pack, *SCENES[pack][scene])


@pytest.mark.parametrize(
    ("pack", "scene", "spoken", "written"),
    [("mothership", *row) for row in MOTHERSHIP] + [("wanderstar", *row) for row in WANDERSTAR],
)
def test_a_spoken_line_does_what_its_long_form_does(pack, scene, spoken, written, staged):
    as_spoken = at_the_table(staged, pack, scene)
    as_written = at_the_table(staged, pack, scene)
    before = as_written.session.state
    as_spoken.play(spoken)
    as_written.play(*written.split("; "))
    assert as_written.session.state != before or as_written.json["rolls"]
    assert without_roll_ids(as_spoken.session.state) == without_roll_ids(as_written.session.state)
    assert as_spoken.json["rolls"] == as_written.json["rolls"]


def test_one_check_can_hit_several(staged):
    game = at_the_table(staged, "mothership", "fight")
    game.play("reyes throws grenade at sentry1,sentry2 21", "7")
    assert [game[f"Sentry {number}"]["health"] for number in (1, 2, 3)] == [3, 3, 10]
    assert game["Reyes"]["shots"]["frag grenade"] == 0


def test_dice_are_rolled_for_a_count_and_for_each_ones_health(night):
    game = night("mothership", "foe 1d5+20 Eel health=1d100+5")
    rolls = [roll["total"] for roll in game.json["rolls"]]
    assert 21 <= rolls[0] == len(game.names) <= 25
    assert [game[name]["health"] for name in game.names] == rolls[1:]
    assert len(set(rolls[1:])) > 1


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("tag voss unconscious 1d10", lambda game: game.session.state["Voss"].conditions[0].turns),
        (
            "voss is stunned for 1d5 minutes",
            lambda game: game.session.state["Voss"].conditions[0].seconds // 60,
        ),
        ("reyes loses 1d10 sanity", lambda game: 30 - game["Reyes"]["sanity"]),
        ("tick reactor 1d3", lambda game: game.clocks["Reactor"] - 2),
        ("clock Doom 2d6", lambda game: game.session.state.clock("Doom").size),
        ("1d5 seconds pass", lambda game: game.json["time"]),
        ("bleed voss 1d5", lambda game: game.session.state["Voss"].conditions[0].level),
    ],
)
def test_dice_go_wherever_a_number_does(line, result, staged):
    game = at_the_table(staged, "mothership", "ship")
    assert "app rolls" in game.preview(line)
    game.play(line)
    assert result(game) == game.json["rolls"][-1]["total"]


def test_a_roll_takes_a_label_or_more_dice(night):
    game = night("mothership")
    assert "(falling crates)" in game.play("roll 1d10+2 falling crates @ 4")
    assert game.last_roll == (6, None)
    game.play("roll 1d10 2d6 @ 7 1 2")
    assert [roll["total"] for roll in game.json["rolls"]] == [6, 7, 3]
    assert "Did you mean" in game.refusal("roll 1d10 opne")


def test_save_alone_writes_nothing(night, tmp_path):
    game = night("mothership")
    assert game.play("save").startswith("Everything is saved")
    assert list(tmp_path.glob("*.toml")) == []


def test_a_name_that_is_also_a_verb_is_the_name_where_the_line_fits(night):
    game = night("mothership", "pc Mark health=10", "mark takes 3", "mark The door")
    assert game["Mark"]["health"] == 7
    assert next(game.session.viewpoint.entries()).title == "The door"


# A line that must not run, words of its refusal, and the lines that are offered first.
OFFERED = [
    ("mothership", "ship", "reyes sanity -5", "could be", ["check Reyes sanity -5", "set Reyes sanity-=5"]),
    (
        "mothership",
        "ship",
        "reyes takes cover",
        "Which cover: insignificant, light, heavy",
        ["cover Reyes insignificant", "cover Reyes light", "cover Reyes heavy"],
    ),
    (
        "mothership",
        "empty",
        "hazard radiation rising",
        "needs level",
        [f"hazard radiation rising level={level}" for level in (1, 2, 3)],
    ),
    (
        "mothership",
        "ship",
        "reyes hacks terminal",
        "Understood Reyes, but not 'hacks' or 'terminal'",
        ["check Reyes intellect"],
    ),
    (
        "mothership",
        "ship",
        "imani touches goo",
        "not 'touches' or 'goo'",
        ["check Imani body", "note imani touches goo"],
    ),
    ("mothership", "ship", "the lamps flicker", "No command or name", ["note the lamps flicker"]),
    ("mothership", "ship", "reyez takes 5", "Did you mean Reyes", ["Reyes takes 5"]),
    ("mothership", "ship", "atack reyes xeno", "Did you mean attack", ["attack reyes xeno"]),
    ("mothership", "ship", "save reyes feer 12", "not a roll", ["save reyes fear 12"]),
    (
        "mothership",
        "ship",
        "sentry takes 5",
        "could be Sentry 1",
        ['"Sentry 1" takes 5', '"Sentry 2" takes 5'],
    ),
    ("mothership", "empty", "add Dana", "could be", ["pc Dana", "foe Dana", "ally Dana"]),
    ("mothership", "fight", "k-7 stabs xeno", "not what to do", []),
    ("mothership", "fight", "reyes shoots", "TARGET is missing", ['attack Reyes Xenomorph "pulse rifle"']),
    ("wanderstar", "ship", "ace macrame", "not 'macrame'", ["check Ace macrame untrained"]),
]


@pytest.mark.parametrize(("pack", "scene", "line", "told", "first_offers"), OFFERED)
def test_a_line_that_is_not_clear_is_offered_lines_that_work(pack, scene, line, told, first_offers, staged):
    game = at_the_table(staged, pack, scene)
    assert told in game.refusal(line)
    offers = offers_in_place_of(game.session, line)
    assert offers[: len(first_offers)] == first_offers
    assert 0 < len(offers) <= 3
    for offer in offers:
        game.play(offer, "undo")


@pytest.mark.parametrize(
    "line",
    [
        "voss is not prone",
        "reyes does not take 5",
        "heal imani to 10",
        "reyes takes 5 unless he ducks",
        "reyes takes 5 to his vaccsuit",
        "reyes hits 12",
        "12 damage",
        "he takes 5",
        "dutch takes 5",
        "foe attacks reyes",
        "pc Wen marnie",
        "tag voss Dazed diss",
        "tag dutch Dazed 2",
        "actually reyes takes 7",
        "voss is pron",
        "imani piloting 35",
        "imani piloting",
        "xenomorph glows 5",
        "foes gather in panic",
        "reyes stress 3",
        "dutch and reyes take 5",
        "Dutch, reyes and doc take 5",
        "reyes stress 5",
        "reyes 2d10 acid",
        "imani loses a wound",
        "sentry 1 shoots voss for 2d10",
        "monster roars",
        "reyes takes 5 sanity",
        "reyes shots xeno and takes 5",
        "drop two sentries",
        "secret stealth roll for the lurker",
        "the medbay fills with toxic gas, new hazard",
        "their pilot Moss and his kid Pip come along as allies",
        "set doc intellect 55 and imani strength 40",
        "reyes takes 1 and dives into heavy cover with doc",
        "voss surrenders to reyes",
        "voss has a name now, he's Officer Dunn",
        "reyes's quick off the mark with a 10",
        "doc kills sentry 1 and he takes 3",
        "reyes and doc shoot and k-7's player is in the kitchen",
    ],
)
def test_a_line_that_could_be_mistaken_is_not_run(line, staged):
    assert at_the_table(staged, "mothership", "fight").refusal(line)


def test_house_rules_can_add_a_weapons_verb(night, tmp_path):
    (tmp_path / "house.toml").write_text('extends = "mothership"\n[weapon_verbs]\nzap = ["baton"]\n')
    game = night(tmp_path / "house.toml", "pc Ana combat 40 revolver, stun baton", "foe Imp")
    assert "(stun baton)" in game.play("ana zaps imp 12")


def test_a_shape_has_choices_and_optional_parts():
    shapes = Sayings(shapes=("~ WHO (get up|stand|rise) [again] → x",), by_name=False).shapes_of("up")
    assert sorted(len(shape.parts) for shape in shapes) == [2, 3, 3, 4]
    assert {"stood", "rises"} <= next(shape for shape in shapes if len(shape.parts) == 2).parts[1].forms
    assert {(shape.implied, shape.standing) for shape in shapes} == {("x", "last resort")}


def test_a_stranger_is_not_dropped_to_make_an_answer(staged):
    game = at_the_table(staged, "mothership", "damage")
    assert offers_in_place_of(game.session, "hit zed 4") == []


def test_a_full_recovery_clears_every_node(night):
    game = night("wanderstar", "pc Ace wounded maimed shaken", "ace is fully healed")
    assert game.session.state["Ace"].sheet == night("wanderstar", "pc Ace").session.state["Ace"].sheet


@pytest.mark.parametrize(
    "text", ["voss prone", "voss is prone", "reyes has 5 health", "reyes takes 5", "voss fear 12"]
)
def test_a_note_is_a_note_whatever_it_says(text, staged):
    game = at_the_table(staged, "mothership", "ship")
    before = game.session.state.combatants
    assert text in game.play(f"note {text}")
    assert game.session.state.combatants == before


@pytest.mark.parametrize(
    ("said", "rounds"), [("until next round", 1), ("until the end of the next round", 2)]
)
def test_a_condition_can_last_to_the_end_of_a_round(said, rounds, staged):
    game = at_the_table(staged, "mothership", "fight")
    game.play(f"voss is stunned {said}", *["round"] * (rounds - 1))
    assert game.session.state.find("Voss").conditions
    game.play("round")
    assert not game.session.state.find("Voss").conditions


def test_momentum_spent_while_a_test_is_due_could_be_for_that_test(staged):
    told = at_the_table(staged, "wanderstar", "dodge").refusal("edda spends a momentum")
    assert "momentum Edda -1" in told
    assert "answer Edda adv" in told
