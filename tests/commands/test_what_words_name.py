"""The same turn of speech can change the game or be only story. Its nouns, and whether it has happened, tell which."""

import pytest
from support.night import without_roll_ids

from gmscreen.session.preview import offers_in_place_of

CAST = (
    "pc Bo str 40 com 40 fear 30 hp 12, revolver, crowbar, vaccsuit, credits 300",
    "pc Ines spd 40 fear 30 hp 12, credits 300",
    "pc Tock fear 30 hp 12, credits 300",
    "give bo 2 stimpaks",
    "go pcs Dock",
    "go pcs Galley",
    "foe The Mother health 30 hidden at=Dock",
    "select bo",
    "npc Voss open, health 10",
    "foe 2 Husk combat 40 health 12 claws 1d10",
    "clock Storm 6",
)
MEANT = [
    ("bo finds a brass data wafer", "give bo brass data wafer"),
    ("bo pockets the gewgaw", "give bo gewgaw"),
    ("bo takes a gewgaw from the shelf", "give bo gewgaw"),
    ("bo goes to the back room", 'go bo "back room"'),
    ("bo goes to deck 9", 'go bo "deck 9"'),
    ("bo goes to the dock to find the purser", "go bo dock"),
    ("bo and ines go to the dock while tock stays in the galley", "go bo,ines dock"),
    ("voss gives them a map", "give bo map"),
    ("voss gives everyone a radio", "give pcs radio"),
    ("the crew gets a map", "give bo map"),
    ("the crew finds 100 credits", "pay bo 34; pay ines,tock 33"),
    ("the crew buys a truck for 90", "pay pcs -30; give bo truck"),
    ("the crew sells the crowbar for 30", "lose bo crowbar; pay pcs 10"),
    ("everyone pays 20", "pay pcs -20"),
    ("bo pays 50 for everyone", "pay bo -50"),
    ("bo borrows 50 from ines", "pay bo 50 from ines"),
    ("bo gives ines one of his stimpaks", "hand bo stimpak to ines"),
    ("voss is nervous", "tag voss nervous"),
    ("voss is lying", "tag voss lying secret"),
    ("the mother screams, fear saves", "check pcs fear"),
    ("bo and ines, fear saves", "check bo,ines fear"),
    ("bo made his fear save", "check bo fear @ pass"),
    ("bo strength with ines's help 12 70", "tag bo Helped adv once; check bo strength @ 12 70"),
    ("bo aims his revolver at husk 1", "tag bo aiming"),
    ("bo hits husk 1 with the butt of his revolver 12", "attack bo husk1 unarmed @ 12"),
    ("bo hits husk 1 with a 23", "attack bo husk1 @ 23"),
    ("they attack bo", "attack husks bo"),
    ("husk 1 has 3 left", "set husk1 health=3"),
    ("the galley is now in vacuum", 'hazard "Galley vacuum" vacuum at=Galley'),
    ("the trip takes 2 hours", "time 2h"),
    ("the storm gets closer", "tick storm"),
    ("after 10 minutes they reach the dock", "time 10m; go pcs dock"),
    ("add a husk to the dock", "foe Husk at=Dock"),
    ("a husk rises from the sink", "foe Husk open"),
    ("bo is poisoned, 1d5 damage a round", "tag bo poisoned damage=1d5"),
    ("bo has disadvantage on speed checks", "tag bo disadvantage dis on=speed"),
    ("bo takes a stimpak from the cabinet", "give bo stimpak"),
    ("bo has 1 stimpak left", "lose bo stimpak"),
    ("bo leaves a stimpak on the table", "drop bo stimpak"),
    ("bo buys a shotgun for 100", "give bo combat shotgun for 100"),
    ("bo shoots husk 1 twice, 12 and 70", "attack bo husk1 @ 12; attack bo husk1 @ 70"),
    ("bo rolls 23 to hit husk 1", "attack bo husk1 @ 23"),
    ("ask ines for a speed check", "check ines speed ?"),
    ("bo has 1 stimpak", "lose bo stimpak"),
    ("bo borrows a hazard suit", "give bo spare hazard suit"),
    ("bo takes voss's pistol", "give bo pistol"),
    ("voss is missing", "set voss at="),
    ("hazard Radiation 1d5 damage every round", "hazard Radiation generic damage=1d5 every=round"),
    ("bo buys a rope from voss for 30", "pay voss 30 from bo; give bo rope"),
    ("bo sells the crowbar to voss for 30", "hand bo crowbar to voss; pay bo 30"),
    ("bo and ines each take 1d5", "hit bo 1d5; hit ines 1d5"),
    ("all fear saves", "check pcs fear"),
    ("husk 1 flees into the galley", "remove husk1 fled"),
    (
        "give ines a flashlight, a patch kit and 3 flares",
        "give ines flashlight; give ines patch kit; give ines 3 flare",
    ),
    ("voss is hostile too", "set voss side=foe"),
    ("bo splits 100 credits between ines and tock", "pay ines,tock 50 from bo"),
    ("bo splits 90 credits with ines and tock", "pay ines,tock 30 from bo"),
    ("everyone gets 2 xp", "set pcs xp=2"),
    ("secretly tell bo he is infected", "tell bo he is infected"),
]
ONLY_STORY = """bo takes the bait; bo takes charge; bo keeps watch; bo has a theory; bo picks up the pace; bo finds the dock
    bo finds a hidden compartment; bo grabs the railing; bo gains a phobia; bo learns nothing; voss gives them a tour
    bo goes to the window; bo goes to find help; bo goes into a rage; bo moves to flank; bo is at the door; bo is late
    voss is the traitor; bo is in vacuum; voss will pay bo 500; voss refuses to pay bo 500; voss would pay bo 500
    voss pays bo 500 on delivery; voss pays bo 500 a week; bo refuses to shoot husk 1; husk 1 will kill ines
    bo went to the dock yesterday; bo pays 20 each for three rooms; bo loots the bodies; the galley is on fire
    the galley is cold; bo takes 9 minus armor; husk 1 turns to flee; bo calms down by 2
    bo takes a breather; bo and ines have to make a very difficult speed check"""


@pytest.mark.parametrize(("spoken", "written"), MEANT)
def test_it_does_what_its_long_form_does(spoken, written, night):
    as_spoken = night("mothership", *CAST, spoken)
    as_written = night("mothership", *CAST, *written.split("; "))
    assert without_roll_ids(as_spoken.session.state) == without_roll_ids(as_written.session.state)
    assert as_spoken.json["rolls"] == as_written.json["rolls"]


def test_story_and_what_has_not_happened_change_nothing(night):
    game = night("mothership", *CAST)
    for line in ONLY_STORY.replace("\n", ";").split(";"):
        assert game.refusal(line), line


@pytest.mark.parametrize(
    "question", ["is bo prone", "is bo dead?", "does bo have a pulse rifle", "did bo take 5?"]
)
def test_a_question_opens_the_sheet(question, night):
    reply = night("mothership", *CAST).session.submit(question)
    assert (reply.step, reply.look.subject) == (None, "Bo")


@pytest.mark.parametrize(
    ("line", "offer"), [("bo picks up a gewgaw", "give Bo gewgaw"), ("bo goes to the gazebo", "go Bo gazebo")]
)
def test_a_noun_that_is_not_known_is_offered(line, offer, night):
    assert offer in offers_in_place_of(night("mothership", *CAST).session, line)


def test_the_others_are_those_whom_the_last_line_was_not_about(night):
    game = night("mothership", *CAST, "bo goes to the dock", "the others go to the Bridge")
    assert [game[name]["place"] for name in ("Bo", "Ines", "Tock")] == ["Dock", "Bridge", "Bridge"]


def test_a_private_message_does_not_start_with_how_it_is_told(night):
    assert night("mothership", *CAST).play("tell bo privately: he lies") == "Only to Bo: he lies"


def test_what_an_npc_is_said_to_say_needs_no_quotes(night):
    game = night("mothership", *CAST)
    assert game.play("voss says the ledger is gone") == "Voss says the ledger is gone."
    assert game.refusal("bo says the ledger is gone")


def test_who_is_healed_after_a_check_is_the_patient(night):
    game = night("mothership", *CAST, "hit ines 8", "bo drags ines clear, strength 12, heals 5")
    assert game["Ines"]["health"] == 12 - 8 + 5


def test_a_thread_is_closed_by_resolved_and_a_colon(night):
    assert night("mothership", "thread Who cut the line?", "thread resolved: the line").json["threads"] == []


def test_the_target_of_an_attack_with_its_damage_can_be_corrected(night):
    game = night("mothership", *CAST, "husk 1 claws at ines 12 for 6 damage", "no, it hit tock")
    assert (game["Ines"]["health"], game["Tock"]["health"]) == (12, 6)


def test_one_whom_the_notes_have_put_there_gets_no_twin(night, tmp_path):
    (tmp_path / "n.md").write_text("# Ruin\n\n## Camp\n> Tents.\n\n**Pell** [pistol 2D]\n")
    game = night("wanderstar", "pc Ada", "load n.md", "go ada camp", "foe Pell hidden")
    assert (game.session.state.names, game["Pell"]["hidden"]) == (["Ada", "Pell"], True)


DUEL = ("pc Ada dex advantage, stealth trained", "foe Rat, bite 2D")


@pytest.mark.parametrize("line", ["ada dodges using dex ?", "ada uses her dex"])
def test_advantage_goes_to_the_dodge_that_is_due(line, night):
    game = night("wanderstar", *DUEL, "rat attacks ada", line, "6 6 1")
    assert (game.due, game.last_roll, game["Ada"]["momentum"]) == ([], (6 + 6 - 3, "success"), 1)


@pytest.mark.parametrize(("outcome", "due"), [("hits", [("Rat", "damage")]), ("misses", [])])
def test_a_foe_that_is_said_to_hit_or_miss_is_not_dodged(outcome, due, night):
    assert night("wanderstar", *DUEL, f"rat attacks ada and {outcome}").due == due


def test_a_foes_number_is_never_taken_for_the_dodge(night):
    assert "does not roll to hit" in night("wanderstar", *DUEL).refusal("rat rolls 9 to hit ada")


def test_a_roll_that_is_left_to_its_player_is_no_journey(night):
    game = night("wanderstar", *DUEL, "ada sneaks up to the skiff ?")
    assert (game.due, game.json["places"]) == ([("Ada", "check")], [])


def test_another_of_one_who_is_waiting_is_a_second(night, tmp_path):
    (tmp_path / "n.md").write_text("# Ruin\n\n## Camp\n> Tents.\n\n**Thug** [pistol 2D]\n")
    game = night("wanderstar", "pc Ada", "load n.md", "go ada camp", "add another thug")
    assert game.session.state.names == ["Ada", "Thug", "Thug 2"]


def test_advantage_for_one_of_a_group_is_theirs_alone(night):
    game = night("mothership", *CAST, "fear saves from everybody, tock with advantage")
    assert {due.who: due.advantage for due in game.session.state.due} == {
        "Bo": False,
        "Ines": False,
        "Tock": True,
    }


@pytest.mark.parametrize("line", ["2d10 @ 3 4", "roll 2d10 @ 3 4"])
def test_dice_typed_for_damage_that_has_none_are_that_damage(line, night):
    game = night("mothership", "pc Ada combat 50", "foe Rat health 20", "attack ada rat @ 12", line)
    assert (game.due, game["Rat"]["health"]) == ([], 13)


def test_a_shot_at_one_of_several_is_never_a_bare_test(night):
    game = night("wanderstar", "pc Ada dex advantage, pistol 2D", "foe 2 Track Bruiser")
    assert game.refusal("ada shoots the wounded bruiser with dex 6 6 2")


def test_a_medkit_on_someone_is_first_aid(night):
    game = night(
        "wanderstar", "pc Ada survival trained, medkit", "pc Bo wounded", "ada uses the medkit on bo 6 6"
    )
    assert not game["Bo"]["wounded"]


def test_a_fight_names_the_armed_who_are_on_no_side(night):
    game = night(
        "wanderstar", "pc Ada", "pc Bo", "go ada Pit", "npc Eel bite 2D", "go bo Bar", "foe Rat", "select ada"
    )
    assert "not in it: Eel" in game.play("fight")
    game.play("eel joins the fight")
    assert set(game.json["order"]) == {"Ada", "Eel"}


@pytest.mark.parametrize("line", ["they make a fear save", "everyone on the dock makes a fear save"])
def test_with_the_crew_split_a_save_is_for_those_meant(line, night):
    game = night("mothership", *CAST, "bo and ines go to the dock", line)
    assert [due.who for due in game.session.state.due] == ["Bo", "Ines"]


def test_what_they_find_is_shared_by_those_who_are_there(night):
    game = night("mothership", *CAST, "bo and ines go to the dock", "they find 200 credits")
    assert [game[name]["credits"] for name in ("Bo", "Ines", "Tock")] == [400, 400, 300]


def test_to_reveal_foes_never_shows_a_clock_that_is_named_for_them(night):
    game = night(
        "wanderstar", "pc Ada", "foe 2 Wrecker hidden", 'clock "Wreckers close in" 4', "reveal the wreckers"
    )
    assert (game.players.state.names, game.players.state.clocks) == (["Ada", "Wrecker 1", "Wrecker 2"], ())


def test_one_who_is_revealed_as_another_keeps_their_name_from_the_players(night):
    game = night("mothership", "pc Ada", "foe Courier hidden", "reveal the courier as Man in Grey")
    assert game.players.state.names == ["Ada", "Man in Grey"]
    assert "Courier" not in " ".join(entry.text for entry in game.players.entries())


def test_an_attack_may_name_a_close_skill_that_the_sheet_lacks(night):
    game = night(
        "wanderstar", "pc Ada shoot trained, shiv 1D", "foe Rat", "ada attacks the rat with melee 6 6"
    )
    assert (game.last_roll, game.due) == ((6 + 6 - 3, "success"), [("Ada", "damage")])


def test_a_trader_can_pay_more_than_the_crew_has_paid_them(night):
    game = night("mothership", *CAST, "bo pays voss 20", "bo sells the crowbar to voss for 250")
    assert (game["Bo"]["credits"], game["Voss"]["credits"]) == (300 - 20 + 250, 0)


def test_several_of_an_npc_in_the_notes_can_be_added(night, tmp_path):
    (tmp_path / "n.md").write_text("# School\n\n## NPCs\n> Quiet.\n\n**Lost Child** [knife 1D]\n")
    game = night("wanderstar", "load n.md", "add 2 lost children")
    assert [(who.name, who.side) for who in game.session.state.combatants] == [
        ("Lost Child 1", "npc"),
        ("Lost Child 2", "npc"),
    ]


def test_one_mental_is_trauma(night):
    assert night("wanderstar", "pc Ada", "ada takes 1 mental")["Ada"]["shaken"]
