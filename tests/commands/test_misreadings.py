"""Lines that could be taken for something that the GM did not mean."""

from contextlib import suppress

import pytest
from support.outputs import EverySeat, everything

from gmscreen.core.refusal import Refused
from gmscreen.core.wording import label
from gmscreen.play.conditions import time_left
from gmscreen.session.preview import offers_in_place_of
from gmscreen.views.previously import previously
from gmscreen.views.recap.as_text import markdown
from gmscreen.views.recap.story import Story
from gmscreen.views.text import plain

SPLIT_PARTY = ("pc Ada", "pc Bo", "foe Rat", "go ada,rat Cellar", "go bo Attic")


def test_a_weapon_of_two_words_is_not_cut_where_its_first_word_starts_another(night):
    game = night("wanderstar", "foe Bob snub pistol 3D")
    assert game.session.state["Bob"].family("weapon") == {"snub pistol": "3D"}


@pytest.mark.parametrize(("weapon", "skill"), [("shock maul", "melee"), ("laser pistol", "shoot")])
def test_an_attack_uses_the_skill_that_suits_its_weapon(weapon, skill, night):
    game = night("wanderstar", f"pc Ada {skill} experienced, {weapon} 3D", "foe Rat", "attack ada rat @ 4 5")
    assert game.last_roll == (10, "success")


@pytest.mark.parametrize(
    ("pack", "skill", "rank"),
    [
        ("wanderstar", "recon", "experienced"),
        ("mothership", "firearms", "master"),
        ("mothership", "firearms", "trained"),
    ],
)
def test_to_name_a_skill_again_does_not_lower_it(pack, skill, rank, night):
    game = night(pack, f"pc Ada {skill} {rank}", f"set ada {skill}, notes Tall")
    assert game.session.state["Ada"].family("skill") == {skill: rank}


def test_all_go_leaves_the_foes_behind(night):
    game = night("wanderstar", "pc Ada", "pc Bo", "foe Rat", "go all Cellar", "all go to the Attic")
    assert [game[name]["place"] for name in ("Ada", "Bo", "Rat")] == ["Attic", "Attic", "Cellar"]


def test_a_fight_starts_where_the_foes_are(night):
    game = night("wanderstar", *SPLIT_PARTY, "look bo", "start the fight")
    assert game.session.state.fight.place == "Cellar"


def test_a_place_is_known_by_its_name_with_the(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# Heist\n\n## The Vault\n\n> Cold air.\n\n## Vault Sentinel\n\n> It walks.\n"
    )
    game = night("wanderstar", "load n.md")
    command = game.session.rules.language.parse(game.session.draft(), "look the vault")
    assert command.values[0] == "The Vault"


def test_a_little_word_in_a_name_is_no_initials():
    assert label("coil of rope") == "Coil Of Rope"


def test_a_weapon_of_no_known_kind_is_used_with_the_better_skill(night):
    game = night("wanderstar", "pc Ada melee experienced, naginata 3D", "foe Rat", "attack ada rat @ 4 5")
    assert game.last_roll == (10, "success")


@pytest.mark.parametrize("correction", ["wait, she rolled 6 6", "no, she got 6 6"])
def test_a_second_thought_about_the_dice_is_no_wait(night, correction):
    game = night("wanderstar", "pc Ada recon trained", "ada recon 1 2", correction)
    assert game.last_roll == (12, "success")


def test_no_that_was_someone_else_is_no_waiver(night):
    game = night("mothership", "pc Ada hp 10", "pc Bo hp 10", "ada takes 3", "no, that was bo")
    assert (game["Ada"]["health"], game["Bo"]["health"]) == (10, 7)


def test_a_kind_means_the_only_one_still_standing(night):
    game = night("mothership", "pc Ada combat 40 revolver", "foe 2 Rime Walker", "kill walker 1")
    for line in (
        "ada shoots the walker 90",
        "ada shoots the rime walker 90",
        "ada shoots the last walker 90",
    ):
        assert "attacks Rime Walker 2" in game.play(line)


def test_one_who_joins_the_crew_comes_along(night):
    game = night(
        "wanderstar", "pc Ada", "go ada Mast", "npc Cy", "cy joins the crew", "everyone goes to the Dock"
    )
    assert (game["Cy"]["side"], game["Cy"]["place"]) == ("ally", "Dock")


def test_an_npc_who_walks_out_can_come_back(night):
    game = night("wanderstar", "pc Ada", "go ada Mast", "npc Cy open, worn 2", "cy leaves")
    assert (game["Cy"]["place"], game["Cy"]["open"]) == (None, False)
    game.play("select ada", "cy walks in")
    assert (game["Cy"]["place"], game["Cy"]["worn"]) == ("Mast", 2)


def test_one_whom_the_players_see_turns_up_with_the_crew(night):
    game = night(
        "mothership", "pc Ada", "go ada Mast", "foe Husk health 5 at=Cellar", "a husk appears", "ally Cy"
    )
    assert [(game[name]["place"], game[name]["open"]) for name in ("Husk 2", "Cy")] == [("Mast", True)] * 2


def test_an_ally_who_hides_is_not_kept_from_the_players(night):
    assert night("wanderstar", "ally Cy").refusal("cy hides in the crawler")


def test_one_who_takes_a_drug_that_they_carry_swallows_it(night):
    game = night("wanderstar", "pc Ada", "give ada 2 stim", "give ada keycard", "ada takes a stim")
    assert game.refusal("ada swipes the keycard")
    assert game["Ada"]["gear"] == {"stim": 1, "keycard": 1}


def test_advantage_from_a_characteristic_costs_its_own_price(night):
    game = night(
        "wanderstar",
        "pc Ada dex advantaged, sidearm",
        "foe Rat",
        "ada shoots rat using her dex advantage 1 1 1",
    )
    assert game["Ada"]["momentum"] == 3 - 2


def test_other_dice_do_not_answer_the_damage_of_a_fire(night):
    game = night(
        "mothership", "foe Rat health 90", "tag rat Alight damage=2d10", "round", "rat takes 4d10 @ 1 1 1 1"
    )
    assert game.due == [("Rat", "damage")]


def test_a_name_corrects_the_attack_before_its_damage(night):
    game = night("mothership", "pc Ada combat 40 revolver", "foe 2 Rat health 20", "ada shoots rat 1 12", "5")
    game.play("sorry, I meant rat 2")
    assert (game["Rat 1"]["health"], game["Rat 2"]["health"]) == (20, 14)


def test_a_denied_name_is_corrected_where_it_was_said(night):
    game = night(
        "mothership",
        "pc Ada hp 10",
        "pc Bo hp 10",
        "ada takes 3",
        "note Dark",
        "sorry, that was bo who fell, not ada",
    )
    assert (game["Ada"]["health"], game["Bo"]["health"]) == (10, 7)


def test_a_short_name_is_the_one_in_the_notes(night, tmp_path):
    (tmp_path / "n.md").write_text("# Job\n## Dock\nExits: Bar\n### Teodora Vance\nA witness.\n## Bar\n")
    assert night("wanderstar", "load n.md", "add teodora as an ally").names == ["Teodora Vance"]


def test_a_clock_that_is_named_after_someone_does_not_take_their_lines(night):
    game = night("mothership", "pc Dr Mara Voss sanity 40", "clock Mara turns gold 4", "mara loses 5 sanity")
    assert game["Dr Mara Voss"]["sanity"] == 35


def test_one_who_has_a_purse_is_asked_the_price(night):
    assert "how much" in night("mothership", "pc Ada credits 90").refusal("ada buys a vaccsuit")


def test_an_item_is_known_by_its_last_words(night):
    game = night("wanderstar", "pc Ada", "give ada 2 rare orchid bulbs", "ada sells 2 orchid bulbs for 120")
    assert (game["Ada"]["gear"], game["Ada"]["credits"]) == ({}, 120)


def test_a_key_is_not_used_up_and_an_ally_is_no_item(night):
    game = night("mothership", "pc Ada", "ally Senator Varga", "give ada keycard", "ada uses the keycard")
    assert game.refusal("ada carries the senator")
    assert game["Ada"]["gear"] == {"keycard": 1}


def test_one_who_was_only_tagged_unconscious_wakes(night):
    assert night("mothership", "pc Ada", "tag ada unconscious", "ada wakes up")["Ada"]["conditions"] == []


def test_a_new_suit_takes_the_place_of_a_ruined_one(night):
    game = night("mothership", "pc Ada hp 20 battle dress", "ada takes 8", "ada buys battle dress for 2000")
    assert (game["Ada"]["ap"], game["Ada"]["gear"]) == (7, {"used standard battle dress": 1})


def test_an_attack_with_what_has_no_dice_does_not_fire_the_rifle(night):
    game = night("mothership", "pc Ada combat 40 pulse rifle", "give ada machete", "foe Rat")
    assert "no weapon called spanner" in game.refusal("ada attacks the rat with her spanner 35")
    assert "Machete damage due" in game.play("ada attacks the rat with her machete 35")
    assert game["Ada"]["shots"] == {"pulse rifle": 5}


def test_a_blade_that_is_only_gear_is_swung_with_a_close_skill(night):
    game = night("wanderstar", "pc Ada melee experienced, carbine 3D, cutlass, rebreather", "foe Rat")
    game.play("ada swings her cutlass at the rat, 4 4")
    assert game.last_roll == (9, "success")
    assert "carbine" in game.play("skip all", "ada shoots the rat with her carbine, 6 6").lower()


def test_each_grenade_that_is_thrown_is_one_fewer(night):
    game = night(
        "mothership",
        "pc Ada combat 40, 2 frag grenades",
        "foe Rat",
        "ada throws a frag grenade at the rat 90",
    )
    assert game["Ada"]["gear"] == {"frag grenade": 1}


@pytest.mark.parametrize(
    ("lines", "total"),
    [(["ada spends momentum for advantage", "6 1 5"], 11), (["ada parries with melee 4 5"], 9)],
)
def test_a_due_dodge_waits_for_the_players_own_dice(night, lines, total):
    game = night(
        "wanderstar", "pc Ada athletics trained, melee trained", "foe Rat claws 2D", "rat attacks ada", *lines
    )
    assert (game.last_roll, game.due) == ((total, "success"), [])


def test_a_large_number_corrects_the_total(night):
    game = night("mothership", "foe Rat health 50", "hit rat 2d10 ?", "6 3", "sorry, that should be 13")
    assert game["Rat"]["health"] == 37


def test_a_page_that_is_read_to_a_split_party_is_filed_under_its_place(night, tmp_path):
    (tmp_path / "n.md").write_text("# Job\n## Cellar\n> Damp.\n## Attic\n> Dusty.\n")
    game = night("mothership", "load n.md", "pc Ada", "pc Bo", "go ada cellar", "go bo attic", "share cellar")
    recap = markdown(Story(game.players, ""))
    assert recap.rindex("Cellar", 0, recap.index("Damp.")) > recap.rfind("Attic", 0, recap.index("Damp."))


def test_previously_marks_what_is_secret(night):
    game = night("mothership", "pc Ada", "ada is secretly infected")
    assert "Infected (secret)" in " ".join(map(plain, previously(game.session.viewpoint)))


def test_a_tilt_for_one_of_a_group_leaves_their_roll_due(night):
    game = night("mothership", "pc Ada fear 40", "pc Bo fear 40", "all pcs roll fear, bo at disadvantage")
    assert sorted(game.due) == [("Ada", "check"), ("Bo", "check")]
    game.play("bo 10 90")
    assert game.last_roll == (90, "failure")


def test_to_shoot_with_a_boon_is_an_attack_though_shoot_is_a_skill(night):
    game = night("wanderstar", "pc Ada shoot trained, pistol 3D, boon Quick Draw", "foe 2 Rat")
    game.play("ada uses quick draw to shoot rat 2 ?", "6 6 6")
    assert [due.targets for due in game.session.state.due] == [("Rat 2",)]


def test_how_hard_a_test_is_is_not_passed_over(night):
    assert night("wanderstar", "pc Ada persuade trained").refusal("ada persuade difficult 6 4")


def test_a_number_that_no_die_shows_corrects_the_total(night):
    game = night("wanderstar", "foe Rat", "hit rat 3D ?", "1 1 1", "oops, that was 7")
    assert game.last_roll[0] == 7


def test_an_item_that_can_do_nothing_is_not_spent(night):
    game = night("mothership", "pc Ada", "give ada patch kit")
    assert "no holed suit" in game.refusal("ada uses the patch kit")


def test_meanwhile_cuts_to_the_other_party(night):
    game = night("mothership", *SPLIT_PARTY, "select bo", "meanwhile in the cellar")
    assert game.session.selected == "Ada"


def test_to_give_first_aid_is_not_to_hand_over_the_kit(night):
    game = night(
        "mothership", "pc Ada", "pc Bo", "give ada first aid kit", "bleed bo 2", "ada gives first aid to bo"
    )
    assert (game["Ada"]["gear"], game["Bo"]["conditions"]) == ({"first aid kit": 1}, [])


@pytest.mark.parametrize(("line", "told"), [("reveal rat", "Rat appears"), ("kill rat", "Rat dies")])
def test_the_gms_recap_tells_what_befalls_another_where_they_are(night, line, told):
    before = ["reveal rat"] if line == "kill rat" else []
    game = night("mothership", *SPLIT_PARTY, *before, "give bo rope", line)
    recap = markdown(Story(game.session.viewpoint, ""))
    assert recap.rfind("Cellar", 0, recap.index(told)) > recap.rfind("Attic", 0, recap.index(told))


@pytest.mark.parametrize(
    "line",
    [
        "imani tries to read bo, intellect 73",
        "imani slips past, speed 73",
        "imani climbs the ladder and takes 5",
        "the ceiling collapses, body save",
    ],
)
def test_story_that_names_nobody_here_does_not_fall_on_the_selection(line, night):
    assert "Say who" in night("mothership", "pc Bo", "pc Ada spd 30 int 30 body 30 hp 9").refusal(line)


@pytest.mark.parametrize(
    ("line", "health"),
    [
        ("ada swallows pond water and takes 2 damage", 7),
        ("ada takes 2 poison damage", 7),
        ("ada takes 2 from the gas", 7),
        ("ada takes 2 from the fall", 9),
    ],
)
def test_armor_does_not_stop_harm_from_within(line, health, night):
    assert night("mothership", "pc Ada hp 9, vaccsuit", line)["Ada"]["health"] == health


@pytest.mark.parametrize(("pack", "gun"), [("mothership", "heavy revolver"), ("wanderstar", "stun carbine")])
def test_their_own_weapon_comes_before_the_packs_of_like_name(pack, gun, night):
    game = night(pack, "pc Ada", "foe Rat", f"give ada {gun}")
    game.play(f"ada shoots rat with the {gun.split()[-1]} ?")
    assert game.session.state.due[0].weapon == gun


def test_a_charge_that_is_thrown_is_used_up(night):
    game = night("wanderstar", "pc Ada", "foe Rat", "give ada 3 blasting charges")
    game.play("ada lobs a blasting charge at rat 1 1", "ada throws a charge at rat 1 1")
    assert game["Ada"]["gear"] == {"blasting charge": 1}


def test_an_item_that_one_lacks_is_named_in_the_refusal(night):
    assert "stimpak" in night("mothership", "pc Ada, crowbar").refusal("ada uses a stimpak")


def test_a_number_to_reach_is_no_roll(night):
    game = night("wanderstar", "pc Ada athletics trained")
    assert game.refusal("ada climbs the wall at 10")
    game.play("ada climbs the wall, difficulty 10", "4 5")
    assert game.last_roll == (9, "failure")


@pytest.mark.parametrize("line", ["ada parries 1 1", "ada blocks with her axe 1 1"])
def test_a_parry_tests_melee_and_lets_the_attackers_weapon_land(line, night):
    game = night("wanderstar", "pc Ada melee experienced, axe 3D", "foe Rat bite 1D", "rat attacks ada", line)
    assert game.last_roll == (3, "failure")
    assert game.session.state.due[0].weapon == "bite"


def test_a_table_takes_the_gms_own_die(night):
    game = night("mothership", "table Noises Drip; Knock; Scream; Hush")
    assert "Knock" in game.play("roll on noises, I got a 2")


def test_what_is_bought_from_its_owner_changes_hands(night):
    game = night("mothership", "pc Ada, credits 50", "npc Pim", "give pim rebreather")
    game.play("ada buys the rebreather from pim for 40")
    assert (game["Ada"]["gear"], game["Pim"]["gear"], game["Pim"]["credits"]) == ({"rebreather": 1}, {}, 40)


def test_a_blow_that_names_a_characteristic_is_still_an_attack(night):
    game = night("wanderstar", "pc Ada str advantage, melee experienced, machete 2D", "foe Eel", "foe 2 Eel")
    game.play("ada hacks at the first eel with her machete using str, 2 5 6")
    assert (game.last_roll, game.due) == ((12, "success"), [("Ada", "damage")])


def test_on_to_someone_is_their_turn(night):
    game = night("mothership", "pc Ada", "pc Bo", "foe Rat", "fight free", "on to bo")
    assert game.turn == (1, "Bo")


def test_a_fight_with_no_foes_names_those_who_are_on_no_side(night):
    assert "not in it: Eel" in night("wanderstar", "pc Ada", "npc Eel").play("roll for initiative")


@pytest.mark.parametrize("line", ["there are 3 rats in total", "there are three rats"])
def test_to_say_how_many_there_are_counts_those_who_are_here(line, night):
    assert night("mothership", "pc Ada", "foe Rat", line).names == ["Ada", "Rat", "Rat 2", "Rat 3"]


@pytest.mark.parametrize("line", ["give her disadvantage for the dark", "give ada disadvantage for the dark"])
def test_disadvantage_that_is_given_for_a_reason_tilts_the_due_roll(line, night):
    game = night("mothership", "pc Ada fear 50", "ada fear ?", line, "20 70")
    assert (game.last_roll, game["Ada"]["gear"]) == ((70, "failure"), {})


def test_both_doses_are_used(night):
    assert night("mothership", "pc Ada", "give ada 2 flares", "ada uses both flares")["Ada"]["gear"] == {}


def test_damage_that_is_doubled_waits_for_its_dice(night):
    game = night("mothership", "foe Rat health 30", "hit rat 1d10 ?", "double it")
    assert game.refusal("9 and it dies")
    game.play("9")
    assert game["Rat"]["health"] == 12


@pytest.mark.parametrize(("line", "worn"), [("ada gets +1 armor", 3), ("ada loses 1 armor", 1)])
def test_armor_is_added_to_what_is_worn(line, worn, night):
    assert night("wanderstar", "pc Ada worn 2", line).session.state["Ada"].amount("worn") == worn


def test_damage_is_not_taken_for_the_dodge_or_stopped_by_armor_twice(night):
    game = night("wanderstar", "pc Ada", "foe Rat bite 3D", "rat bites ada")
    assert game.refusal("it hits for 7")
    game.play("1 1")
    assert game.refusal("9 after armor")
    game.play("3D")
    assert game.due == []


def test_men_are_the_plural_of_a_man(night):
    game = night("mothership", "pc Ada combat 50", "foe Chalk Man", "add 3 chalk men")
    assert game.names == ["Ada", "Chalk Man", "Chalk Man 2", "Chalk Man 3", "Chalk Man 4"]
    game.play("ada attacks the second chalk man ?", "the chalk men are prone")
    assert game.session.state.due[0].targets == ("Chalk Man 2",)
    assert all(game[name]["conditions"] for name in game.names[1:])


def test_a_name_is_known_without_the_number_that_is_joined_to_it(night):
    assert night("mothership", "pc Juno-7", "juno picks up the guest list")["Juno-7"]["gear"] == {
        "guest list": 1
    }


def test_a_number_after_an_undo_does_not_rewrite_the_roll_before(night):
    game = night(
        "mothership", "pc Ada combat 50, revolver", "foe Rat health 30", "ada shoots rat 21", "9", "undo"
    )
    assert "due" in game.refusal("make it 6")


def test_to_hack_at_a_foe_with_a_characteristic_is_an_attack(night):
    game = night("wanderstar", "pc Ada str advantage, melee experienced, axe 3D", "foe Crab")
    game.play("ada hacks at the crab using str 5 4 1")
    assert (game.last_roll, game.due) == ((10, "success"), [("Ada", "damage")])


def test_to_read_a_page_is_asked_about(night, tmp_path):
    (tmp_path / "n.md").write_text("# Liner\n\n## Suite\n\n> Warm.\n")
    assert "share" in night("mothership", f"load {tmp_path / 'n.md'}").refusal("read suite")


def test_armor_does_not_stop_a_gas_leak(night):
    game = night(
        "mothership", "pc Ada hp 9, vaccsuit", "hazard Gas Leak damage=2", "ada enters the leak", "round"
    )
    assert game["Ada"]["health"] == 7


@pytest.mark.parametrize(
    "line",
    [
        "ada cuts a deal with voss",
        "ada shoots a look at voss",
        "ada finds a note saying run",
        "npc Mara hiding in the dock",
        "npc Mara (secretly a cultist)",
        "foe 3 guards, one with a sidearm",
        "hazard Acid 1d6 in the dock and the mine",
    ],
)
def test_a_figure_of_speech_or_a_description_changes_nothing(line, night):
    game = night("wanderstar", "pc Ada, knife 1D, sidearm", "npc Voss", "go all Dock", "location Mine")
    assert game.refusal(line)


def test_one_who_is_called_something_has_that_name(night):
    assert night("wanderstar", "ally a dog called Rex").names == ["Rex"]


def test_magazines_are_not_a_weapons_damage(night):
    ada = night("mothership", "pc Ada marine, revolver (2 mags)").session.state["Ada"]
    assert (ada.family("weapon"), ada.family("gear")) == ({"revolver": "1d10+1"}, {"magazine": 2})


@pytest.mark.parametrize("how", ["point blank", "from the doorway"])
def test_to_shoot_someone_is_an_attack_for_one_whose_skill_is_shoot(how, night):
    game = night("wanderstar", "pc Ada shoot trained, rifle 3D", "foe Rat", f"ada shoots rat {how} 6 3")
    assert game.due == [("Ada", "damage")]


def test_a_characteristic_amid_story_is_not_dropped(night):
    game = night("wanderstar", "pc Ada int advantage, deceive trained", "npc Voss")
    game.play("ada lies to voss with his int, deceive 1 4 5")
    assert game.last_roll == (9, "success")


def test_to_take_a_kit_is_not_to_use_it(night):
    game = night("mothership", "pc Ada, first aid kit", "ada takes the first aid kit")
    assert game["Ada"]["gear"] == {"first aid kit": 2}


def test_advantage_for_aiming_is_for_the_due_roll_alone(night):
    game = night("wanderstar", "pc Ada", "foe Rat", "attack ada rat ?", "give ada advantage for aiming")
    assert game["Ada"]["conditions"] == []
    assert game.session.state.due[0].advantage


def test_a_garments_armor_that_could_be_a_total_is_asked_about(night):
    assert "in all" in night("wanderstar", "pc Ada").refusal("ada puts on the flak vest, armor 6")


def test_a_number_after_a_name_in_quotes_is_no_part_of_it(night):
    game = night("mothership", "foe Imp", "foe Imp", 'give "Imp" 2 magazine')
    assert (game["Imp"]["gear"], game["Imp 2"]["gear"]) == ({"magazine": 2}, {})


def test_an_ally_who_leaves_the_party_is_still_in_the_game(night):
    game = night(
        "wanderstar", "pc Ada", "go ada Dock", "npc Oda", "oda joins the party", "oda leaves the party"
    )
    game.play("everyone goes to the Mine")
    assert (game["Oda"]["side"], game["Oda"]["place"]) == ("npc", "Dock")


def test_a_field_of_ones_own_is_added_to_and_taken_from(night):
    game = night("wanderstar", "pc Ada, bane Short Fuse", "ada gains the bane Hunted")
    assert game.session.state["Ada"].text("bane") == "Short Fuse, Hunted"
    game.play("ada loses the bane short fuse", "ada loses her bane")
    assert "bane" not in game.session.state["Ada"].sheet


@pytest.mark.parametrize("deed", ["climbs", "climbs the wall"])
def test_a_deed_that_uses_a_characteristic_tests_its_skill(deed, night):
    game = night("wanderstar", "pc Ada dex advantage, athletics experienced", f"ada {deed} using dex 1 4 5")
    assert (game.last_roll, game["Ada"]["momentum"]) == ((10, "success"), 1)


@pytest.mark.parametrize("line", ["ada medic on bo 5 5", "ada stitches bo up, medic 5 5"])
def test_medicine_on_someone_is_first_aid(line, night):
    game = night("wanderstar", "pc Ada medic trained", "pc Bo wounded", line)
    assert not game.session.state["Bo"].flag("wounded")


@pytest.mark.parametrize(
    "deed", ["grabs voss", "knocks voss out", "takes the key from voss", "steals 5 credits from voss"]
)
def test_what_a_check_is_for_is_not_done_whatever_the_dice_say(deed, night):
    game = night("wanderstar", "pc Ada", "npc Voss open, credits 9", "give voss key")
    before = game["Voss"]
    with suppress(Refused):
        game.play(f"ada {deed}, athletics 1 4")
    assert game["Voss"] == before


def test_what_is_added_to_a_due_roll_is_told(night):
    game = night("wanderstar", "pc Ada dex advantage", "ada athletics ?")
    assert "with advantage (Dexterity, 2 Momentum)" in game.play("ada uses her dex")


def test_a_test_that_is_called_difficult_before_its_dice_needs_a_figure(night):
    assert "How difficult" in night("wanderstar", "pc Ada").refusal("ada athletics, very difficult 5 4")


def test_a_tough_is_no_difficulty(night):
    game = night(
        "wanderstar", "pc Ada ranged trained, rifle 3D", "foe Yard Tough", "ada shoots the tough 6 3"
    )
    assert game.last_roll == (9, "success")


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("pc ana, two sidearms", ["ana"]),
        ("ally Ana, 3 flares", ["Ana"]),
        ("foe Boss, 2 frag grenades", ["Boss"]),
        ("foe Spider, eight legs, bite 2D", ["Spider"]),
        ("npc Bo, one eye", ["Bo"]),
        ("foe Boss, two guards", ["Boss", "guard 1", "guard 2"]),
        ("foe Boss and 2 drones", ["Boss", "drone 1", "drone 2"]),
        ("foe Boss, 2 knife thugs", ["Boss", "knife thug 1", "knife thug 2"]),
    ],
)
def test_what_is_counted_of_someone_after_their_name_does_not_join_the_game(line, names, night):
    assert night("wanderstar", line).names == names


@pytest.mark.parametrize(
    ("several", "one"),
    [
        ("Gunmen", "Gunman"),
        ("Children", "Child"),
        ("Wolves", "Wolf"),
        ("Specimen", "Specimen"),
        ("Slaves", "Slave"),
    ],
)
def test_each_of_several_has_the_singular_name(several, one, night):
    assert night("wanderstar", f"foe 2 {several}").names == [f"{one} 1", f"{one} 2"]


def test_one_who_takes_a_pill_that_they_lack_is_not_given_one(night):
    game = night("wanderstar", "pc Ada")
    game.refusal("ada takes a pain pill")
    game.play("ada takes a pill from the shelf")
    assert game.session.state["Ada"].family("gear") == {"pill": 1}
    game.play("ada takes a pill")
    assert not game.session.state["Ada"].family("gear")


@pytest.mark.parametrize(
    ("lines", "is_wounded"),
    [
        (["ada takes 5"], False),
        (["ada takes 5 poison damage"], True),
        (["hit ada 5 direct"], True),
        (["hazard Fumes 2D damage", "enter ada fumes", "time 6s", "@ 2 3"], True),
        (["hazard Fumes 2D damage direct=no", "enter ada fumes", "time 6s", "@ 2 3"], False),
        (["hazard Spores, end check or 2D damage", "enter ada spores", "time 6s", "@ 1 1", "@ 2 3"], True),
    ],
)
def test_in_wanderstar_poison_and_gas_meet_only_the_base_armor(lines, is_wounded, night):
    game = night("wanderstar", "pc Ada worn=carapace", "cover ada solid", *lines)
    assert game.session.state["Ada"].flag("wounded") == is_wounded
    assert not game.session.state["Ada"].flag("maimed")


@pytest.mark.parametrize(
    "words", ["uses her endurance advantage,", "with her end advantage", "with advantage from endurance"]
)
def test_a_characteristics_advantage_has_its_own_price_on_a_test_of_that_characteristic(words, night):
    game = night("wanderstar", "pc Ada end advantage", "ada end ?", f"ada {words} 2 4 5")
    assert (game.last_roll, game["Ada"]["momentum"]) == ((9, "success"), 1)


@pytest.mark.parametrize("held", ["guard 1 surrenders", "guard 1 is restrained", "guard 1 is unconscious"])
def test_a_prisoner_does_not_flee_with_the_rest(held, night):
    game = night("wanderstar", "pc Ada", "foe 3 Guard", held, "the remaining guards run for it")
    assert game.names == ["Ada", "Guard 1"]


def test_one_who_comes_over_to_the_crew_goes_where_everyone_goes(night):
    game = night("wanderstar", "pc Ada", "npc Pell", "go all Dock", "pell is on our side now")
    game.play("everyone goes to the Hold")
    assert game["Pell"]["place"] == "Hold"


def test_a_long_rest_says_whom_it_has_not_healed(night):
    game = night("wanderstar", "pc Ada maimed", "pc Bo")
    assert "Maimed" not in game.play("10 minutes pass")
    told = game.play("ada spends a week in hospital")
    assert "Ada is still Maimed" in told
    assert "Bo" not in told


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("foe Rat in the Old Vault, bite 2D", "Old Vault"),
        ("foe Rat at the Vault", "Vault"),
        ("add a hidden Rat in the Vault", "Vault"),
        ("foe Rat, asleep at the bar", "Dock"),
    ],
)
def test_a_newcomer_can_be_in_a_place_that_nobody_has_been_to(line, place, night):
    assert night("wanderstar", "pc Ada", "go ada Dock", line)["Rat"]["place"] == place


def test_the_one_whose_turn_it_is_attacks_and_a_groups_turn_goes_to_its_first(night):
    game = night("wanderstar", "pc Ada", "foe 2 Drone claws 2D", "fight", "9", "it's the drones' turn")
    assert game.turn == (1, "Drone 1")
    game.play("act drone 2", "the drone slashes at ada", "@ 1 1")
    assert game.due == [("Drone 2", "damage")]


@pytest.mark.parametrize("line", ["close the thread", "the thread is resolved"])
def test_the_thread_is_the_only_one_that_is_open(line, night):
    assert not night("wanderstar", "thread Who cut it?", line).session.state.threads


def test_no_offer_drops_a_secret_or_mends_hard_to_harm(night):
    game = night("wanderstar", "pc Ada pilot trained", "foe Rat")
    hard = "ada makes a very hard pilot check"
    assert offers_in_place_of(game.session, hard) == [f"{hard} with disadvantage"]
    assert all("hidden" in line for line in offers_in_place_of(game.session, "blorp 3 rats hidden zzz 4"))


@pytest.mark.parametrize("line", ["ada is owed 100", "ada is zapped for 5", "one of the rats dies"])
def test_a_number_that_could_count_several_things_is_not_guessed_at(line, night):
    night("mothership", "pc Ada", "foe 2 Rat health 9", "hit rat 1 3").refusal(line)


@pytest.mark.parametrize(
    "line",
    [
        "ada takes voss's rifle, key and 900 credits",
        "ada takes 900 credits, the key and the rifle from voss",
        "ada loots voss",
    ],
)
def test_all_that_is_taken_from_someone_leaves_their_sheet(line, night):
    game = night(
        "wanderstar", "pc Ada credits 1", "foe Voss rifle 3D, claws 2D, credits 900", "give voss key", line
    )
    ada, voss = game.session.state["Ada"], game.session.state["Voss"]
    assert (ada.family("weapon"), ada.family("gear"), ada.amount("credits")) == (
        {"rifle": "3D"},
        {"key": 1},
        901,
    )
    assert (voss.family("weapon"), voss.family("gear"), voss.amount("credits")) == ({"claws": "2D"}, {}, 0)


def test_a_deed_after_a_list_of_things_is_no_thing(night):
    game = night(
        "wanderstar",
        "pc Ada",
        "foe Voss rifle 3D",
        "give ada knife",
        "ada takes voss's rifle and drops the knife",
    )
    assert not game.session.state["Ada"].family("gear")
    assert not game.session.state["Voss"].family("weapon")


def test_one_who_is_gasping_catches_their_breath_with_no_rest_save(night):
    game = night(
        "mothership", "pc Ada sanity 30 fear 30 body 30", "tag ada Gasping", "ada catches her breath"
    )
    assert (game.session.state["Ada"].conditions, game.json["rolls"]) == ((), [])
    game.play("ada catches her breath")
    assert len(game.json["rolls"]) == 1


def test_a_prisoner_who_joins_the_party_is_an_ally_who_can_act(night):
    game = night(
        "mothership", *SPLIT_PARTY, "foe Pim", "pim surrenders", "go pcs Dock", "pim joins the party"
    )
    pim = game.session.state["Pim"]
    assert (pim.side, pim.place, pim.can_act) == ("ally", "Dock", True)


@pytest.mark.parametrize("line", ["ada picks up the taser", "ada takes the taser", "ada grabs the taser"])
def test_what_is_picked_up_beside_a_dead_foe_is_that_foes(line, night):
    game = night("mothership", "pc Ada", "foe Voss open, taser 1d5", "kill voss", line)
    assert [game.session.state[name].family("weapon") for name in ("Ada", "Voss")] == [{"taser": "1d5"}, {}]


def test_with_the_crew_split_them_is_those_in_the_scene(night, tmp_path):
    (tmp_path / "n.md").write_text("# Ship\n\n## Hold\n\n> Ice everywhere.\n\n## Bridge\n\n> Quiet.\n")
    game = night("mothership", "load n.md", "pc Ada", "pc Bo", "go bo Bridge", "ada goes to the hold")
    told = game.play("read it to them")
    assert "Ada" in told
    assert "Ice everywhere." not in game.session.state.shared


def test_tilts_that_cancel_on_damage_are_told_with_one_comma(night):
    game = night("mothership", "pc Ada combat 50, crowbar", "foe Rat health 9", "ada attacks rat 12")
    assert ", ," not in game.play("answer adv dis @ 4")


def test_an_items_words_may_come_in_another_order(night):
    game = night(
        "mothership", "pc Ada", "give ada sample of black ice", "ada sells the black ice sample for 50"
    )
    assert (game.session.state["Ada"].family("gear"), game["Ada"]["credits"]) == ({}, 50)


SAVERS = (
    "pc Ada body 30 fear 30 speed 30",
    "pc Bo body 30 fear 30",
    "foe Husk combat 50 instinct 50 claws 1d10",
)


@pytest.mark.parametrize(
    ("line", "rollers"),
    [
        ("the husk spits acid at ada, body save or 2d10", ["Ada"]),
        ("the husk screams at bo: fear save 12", ["Bo"]),
        ("the husk lunges at ada, speed check to dodge", ["Ada"]),
        ("the husk claws ada 12, body save", ["Husk", "Ada"]),
        ("the husk spots ada, instinct 30", ["Husk"]),
    ],
)
def test_the_save_that_a_foe_brings_on_is_its_victims(line, rollers, night):
    assert [roll["who"] for roll in night("mothership", *SAVERS, line).json["rolls"]] == rollers


@pytest.mark.parametrize("line", ["the husk screams, fear save", "the husk grabs ada, strength check"])
def test_a_roll_that_could_be_the_foes_or_the_crews_is_asked_about(line, night):
    assert "Who makes that" in night("mothership", *SAVERS).refusal(line)


def test_a_death_that_brings_on_saves_still_happens(night):
    game = night("mothership", *SAVERS, "the husk dies, fear saves")
    assert (game["Husk"]["status"], game.due) == ("dead", [("Ada", "check"), ("Bo", "check")])


@pytest.mark.parametrize(("clause", "status"), [("dies", "dead"), ("shuts down", "down"), ("screams", "ok")])
def test_a_first_clause_that_is_a_command_is_not_passed_over_as_story(clause, status, night):
    game = night("mothership", *SAVERS, "clock Doom 4", f"the husk {clause}, tick doom")
    assert (game["Husk"]["status"], game.clocks) == (status, {"Doom": 1})


@pytest.mark.parametrize("line", ["ada faints and takes 5", "ada takes 5, she is knocked out"])
def test_a_set_phrase_beside_a_command_is_not_passed_over_as_story(line, night):
    game = night("mothership", "pc Ada health 10", line)
    assert (game["Ada"]["health"], game.session.state["Ada"].can_act) == (5, False)


@pytest.mark.parametrize(
    "line",
    [
        "ada shoots the husk and fill the doom clock",
        "everyone makes a fear save, the doom goes off",
        "the doom goes off, everyone makes a fear save",
    ],
)
def test_a_command_beside_a_roll_is_not_passed_over_as_story(line, night):
    game = night("mothership", *SAVERS, "set ada combat 30, revolver", "clock Doom 4", line)
    assert game.clocks == {"Doom": 4}
    assert game.due or game.json["rolls"]


def test_a_second_command_is_not_taken_for_a_name_or_a_skill(night):
    game = night("wanderstar", "pc Ada", "pc Bo", "foe Rat")
    game.play(
        "ada gets the boon Old Soldier and bo gains 1 momentum", "rat has armor 6 and bo is trained in recon"
    )
    game.play("the rat is called Hollis and he surrenders")
    state = game.session.state
    assert (state["Ada"].text("boon"), game["Bo"]["momentum"]) == ("Old Soldier", 4)
    assert (state["Bo"].family("skill"), state["Hollis"].family("skill")) == ({"recon": "trained"}, {})
    assert not state["Hollis"].can_act


@pytest.mark.parametrize("verb", ["take", "carry", "follow"])
def test_one_who_is_taken_somewhere_goes_too(verb, night):
    game = night("wanderstar", "pc Ada", "pc Bo", "ally Judge Oriel", "go all Dock", "location Court")
    game.play(f"ada and bo {verb} the judge to the court")
    assert [game[name]["place"] for name in game.names] == ["Court"] * 3


def test_the_rest_who_surrender_are_the_foes(night):
    game = night("wanderstar", "pc Ada", "pc Bo", "foe 3 Rat mook", "fight", "skip all", "hit rat 1 5")
    game.play("ada gains 1 momentum", "the rest surrender")
    assert [who.name for who in game.session.state.combatants if who.can_act] == ["Ada", "Bo"]


def test_a_parry_tests_melee_even_untrained_and_is_told_as_one(night):
    game = night("wanderstar", "pc Ada athletics trained", "foe Rat bite 2D", "rat attacks ada")
    assert "Ada parries Rat, Melee -3" in game.play("ada parries 6 6")


def test_the_crew_knows_the_voice_of_a_friend_whom_it_has_met_and_no_other(night):
    game = night("mothership", "pc Ada", "ally Oduya", "go all Dock", "npc Rask at=Lab", "go ada Hold")
    assert "Oduya says" in game.play('oduya says "Get down here"')
    assert "Rask" not in game.play('rask says "Stay away"')


@pytest.mark.parametrize(
    ("line", "known"),
    [("three rats step out", [True] * 3), ("3 rats appear", [True] * 3), ("add 3 rats", [False] * 6)],
)
def test_as_many_as_are_waiting_unseen_are_those_who_appear(line, known, night):
    game = night("mothership", "pc Ada", "foe 3 Rat", line)
    assert [who.is_known for who in game.session.state.combatants[1:]] == known


@pytest.mark.parametrize("pack", ["mothership", "wanderstar"])
def test_surprise_is_never_passed_over(pack, night):
    assert "surprise" in night(pack, "pc Ada", "foe Husk").refusal("the husk attacks ada by surprise")


def test_damage_that_does_not_carry_past_a_wound_is_told(night):
    game = night("mothership", "pc Ada marine health 12")
    assert "The other 5 does not carry over" in game.play("ada takes 17")
    assert game["Ada"]["health"] == 12


def test_no_offer_mends_a_name_that_is_right(night):
    game = night("mothership", "pc Tally-6")
    assert not any(
        line.startswith("ally") for line in offers_in_place_of(game.session, "tally opens the main")
    )


def test_what_an_attacker_does_next_is_done_too(night):
    game = night("wanderstar", "pc Ada", "foe Rat pistol 2D", "rat fires at ada and falls prone")
    assert ([one.name for one in game.session.state["Rat"].conditions], game.due) == (
        ["Prone"],
        [("Ada", "check")],
    )


@pytest.mark.parametrize(
    "line", ["the husk dies in an hour", "the doom goes off in 10 minutes", "bo is prone after the fight"]
)
def test_what_is_to_happen_later_is_not_done_now(line, night):
    night("mothership", *SAVERS, "clock Doom 4").refusal(line)


def test_a_parting_shot_is_not_lost_with_the_one_who_flees(night):
    game = night("wanderstar", "pc Ada", "foe Rat pistol 2D")
    assert "Settle the attack first" in game.refusal("rat fires at ada and flees")


@pytest.mark.parametrize(
    ("line", "price"),
    [("quill takes the lens", 0), ("quill buys the lens for 300", 300), ("quill pays 300 for the lens", 300)],
)
def test_the_thing_that_one_person_there_has_is_theirs(line, price, night):
    state = night(
        "wanderstar", "pc Ada credits 0", "npc Quill credits 500", "give ada lens", line
    ).session.state
    assert (state["Ada"].family("gear"), state["Ada"].amount("credits")) == ({}, price)
    assert (state["Quill"].family("gear"), state["Quill"].amount("credits")) == ({"lens": 1}, 500 - price)


@pytest.mark.parametrize("line", ["quill sells ada a map for 20", "quill sells a map to ada for 20"])
def test_what_a_trader_sells_to_a_pc_is_paid_for_and_handed_over(line, night):
    state = night("wanderstar", "pc Ada credits 50", "npc Quill credits 0", line).session.state
    assert (state["Ada"].family("gear"), state["Ada"].amount("credits")) == ({"map": 1}, 30)
    assert state["Quill"].amount("credits") == 20


def test_one_with_two_guns_goes_on_with_the_last(night):
    game = night("mothership", "pc Ada combat 30, revolver, pulse rifle", "foe Rat health 9")
    game.play("ada shoots the rat with the pulse rifle 90", "ada shoots the rat, 91")
    assert "pulse rifle" in game.play("ada shoots the rat, 92")


def test_to_speed_something_up_tests_no_speed(night):
    game = night("mothership", "pc Ada int 50 spd 30, computers")
    assert "Intellect" in game.play("ada tries to speed up the purge, computers check 12")


def test_a_thread_in_other_words_is_closed_and_no_new_one_opened(night):
    game = night("mothership", "thread Why has nobody died?", "the thread about nobody dying is resolved")
    assert not game.session.state.threads
    game.play("thread Who?", "thread Why?")
    game.refusal("the thread about nobody dying is resolved")


@pytest.mark.parametrize(
    "line", ["foe Bob laser carbine 4D", "foe Bob, laser carbine 4D", "foe Bob, mook, laser carbine 4D"]
)
def test_a_known_weapon_with_a_word_before_it_and_dice_after_is_ones_own(line, night):
    assert night("wanderstar", line).session.state["Bob"].family("weapon") == {"laser carbine": "4D"}


@pytest.mark.parametrize(
    "line",
    [
        "ada takes one mental trauma from the singing",
        "give ada a point of momentum for the driving",
        "ada gets a point of momentum from the driving",
    ],
)
def test_what_the_rules_count_is_no_item(line, night):
    game = night("wanderstar", "pc Ada", "go ada Singing Flats")
    with suppress(Refused):
        game.play(line)
    assert not game.session.state["Ada"].family("gear")


def test_a_sum_in_a_handout_is_not_paid(night):
    game = night("wanderstar", "pc Ada credits 5", "pc Bo")
    assert "Paid to I. Moor" in game.play("show ada the ledger: Paid to I. Moor, 2000 cr")
    assert game["Ada"]["credits"] == 5


def test_a_name_that_starts_with_a_verb_never_becomes_that_verbs_text(night):
    game = night("mothership", "pc Ada", "foe 2 Night Shifter combat 30 health 5")
    assert "Night Shifter 1 attacks Ada" in game.play("night shifter 1 hooks ada 11")
    game.refusal("night shifters dream of the loading dock")
    game.play("night shifter 2 takes 3")
    assert game["Night Shifter 2"]["health"] == 2
    assert "Night 2" in game.play("night The Long Shift")


def test_to_add_one_of_a_kind_who_is_dead_moves_no_corpse(night, tmp_path):
    (tmp_path / "n.md").write_text("# Plant\n\n## Hall\n\nExits: Dock\n\n**Shifter** [combat 30 health 5]\n")
    game = night("mothership", "load n.md", "pc Ada", "go ada Dock", "kill shifter", "add a hidden shifter")
    assert (game["Shifter"]["place"], game["Shifter 2"]["status"]) == ("Hall", "ok")


@pytest.mark.parametrize("words", ["regains 1 wound", "regenerates a wound", "gets a wound back"])
def test_a_wound_that_is_regained_is_healed(words, night):
    game = night("mothership", "foe Husk health 9 max_wounds=3 wounds=1", f"the husk {words}")
    assert (game["Husk"]["wounds"], game.json["rolls"]) == (0, [])


def test_one_who_is_held_does_not_hold_their_turn(night):
    game = night("wanderstar", "pc Ada", "foe Rat", "fight", "9", "ada is held")
    assert ([one.name for one in game.session.state["Ada"].conditions], game.turn) == (["Held"], (1, "Ada"))


def test_momentum_that_is_said_to_be_spent_on_a_roll_is_spent_once(night):
    game = night(
        "wanderstar",
        "pc Ada int advantage momentum 4",
        "ada spends 2 momentum and makes a recon test using int, 6 4 1",
    )
    assert game["Ada"]["momentum"] == 2


def test_a_correction_does_not_pick_among_rolls_that_were_made_at_once(night):
    game = night("wanderstar", "pc Ada", "pc Bo", "everyone rolls recon", "roll the rest")
    assert "Several rolls" in game.refusal("actually make that 5")


def test_a_blow_at_someone_with_a_characteristic_is_an_attack(night):
    game = night(
        "wanderstar", "pc Ada str advantage, axe 3D", "foe Rat", "ada hacks at the rat using strength, 6 6 1"
    )
    assert game.due == [("Ada", "damage")]


def test_night_that_falls_in_the_story_starts_no_game_night(night):
    game = night("wanderstar", "pc Ada")
    game.refusal("night falls on the camp")
    assert "Night 2: Falls of Ash" in game.play("night Falls of Ash")


def test_damage_for_each_round_is_not_dealt_at_once(night):
    game = night("mothership", "pc Ada hp 12", "ada is smouldering for 3 damage a round")
    assert game["Ada"]["health"] == 12
    game.play("round")
    assert game["Ada"]["health"] == 9


@pytest.mark.parametrize("cause", ["from the radiation", "radiation damage", "from the vacuum"])
def test_what_armor_cannot_stop_does_not_destroy_it(cause, night):
    game = night("mothership", "pc Ada hp 12 ap 3", f"ada takes 4 {cause}")
    assert (game["Ada"]["health"], game["Ada"]["ap"]) == (8, 3)


def test_an_attack_on_someone_in_another_place_says_where_both_are(night):
    game = night("mothership", *SPLIT_PARTY, "set rat combat=30")
    assert "Rat is in Cellar, and Bo is in Attic" in game.play("rat attacks bo 80")


def test_one_word_of_story_may_come_before_a_command(night):
    game = night("mothership", "pc Ada fear 30", "foe Husk", "husk screeches, everyone fear save")
    assert game.due == [("Ada", "check")]


def test_a_flaw_after_a_list_of_gear_is_no_gear(night):
    game = night("wanderstar", "pc Ada, carries a medkit, bane Cannot Swim, afraid of water")
    sheet = game.session.state["Ada"]
    assert (list(sheet.family("gear")), sheet.text("bane")) == (["medkit"], "Cannot Swim")


def test_to_reveal_that_someone_has_a_secret_condition_shows_it(night):
    game = night("mothership", "pc Ada", "tag ada Infected secret", "reveal that ada is infected")
    assert [one.name for one in game.players.state["Ada"].conditions] == ["Infected"]


def test_speech_is_told_where_its_speaker_is(night):
    game = night(
        "mothership", *SPLIT_PARTY, "npc Pell at=Cellar open", "select bo", 'pell tells them "Burn it."'
    )
    cellar = markdown(Story(game.players, "")).partition("### Cellar")[2].partition("###")[0]
    assert '*Pell tells them "Burn it."*' in cellar


def test_one_who_is_immune_owes_a_hazard_nothing(night):
    game = night(
        "mothership",
        "pc Ada body 30",
        "pc Bo body 30",
        "go pcs Vault",
        'hazard "Spore mist" check=body at=Vault',
    )
    game.play("bo is not affected by the spore mist", "round")
    assert game.due == [("Ada", "hazard")]


def test_the_last_of_a_kind_is_the_one_that_stands(night):
    game = night("mothership", "pc Ada", "foe Worm", "foe Worm", "kill worm", "the last worm flees")
    assert game.names == ["Ada", "Worm"]


def test_the_rest_who_go_on_are_the_crew(night):
    game = night(
        "mothership",
        "pc Ada",
        "ally Teo",
        "go all Dock",
        "teo stays behind",
        "the rest of them go to the Crypt",
    )
    assert (game["Ada"]["place"], game["Teo"]["place"]) == ("Crypt", "Dock")


def test_a_deeds_skill_is_not_lost_beside_a_characteristic(night):
    game = night("wanderstar", "pc Ada", "foe Rat persuade trained", "ada persuade using int 6 5")
    assert game.last_roll == (6 + 5 - 3, "barely")


def test_he_after_a_deed_to_another_is_that_other(night):
    game = night("mothership", "ally Marta", "foe Pavel", "marta talks pavel down and he switches sides")
    assert [game[name]["side"] for name in ("Marta", "Pavel")] == ["ally", "ally"]


@pytest.mark.parametrize(
    ("line", "healths"),
    [
        ("the ceiling falls on ada, she takes 5", [7, 12]),
        ("ada and bo dive, each takes 2", [10, 10]),
        ("ada slaps bo and he takes 1", [12, 11]),
    ],
)
def test_a_pronoun_is_whom_the_story_befalls(line, healths, night):
    game = night("mothership", "pc Ada hp 12", "pc Bo hp 12", line)
    assert [game[name]["health"] for name in ("Ada", "Bo")] == healths


def test_a_deed_that_is_left_out_is_named(night):
    game = night("mothership", "pc Ada hp 12")
    assert "Only story: slips on the ice" in game.play("ada slips on the ice and takes 5")


def test_they_after_two_names_is_both(night):
    game = night("wanderstar", "pc Ada", "pc Bo", "ada bundles bo indoors, they both have light cover")
    assert [game[name]["armor"] for name in ("Ada", "Bo")] == [5, 5]


def test_rolling_the_wounds_rolls_each_and_nothing_else(night):
    game = night(
        "mothership",
        "pc Ada hp 5 fear 30 max_wounds=3",
        "pc Bo hp 5 max_wounds=3",
        "check ada fear ?",
        "hit pcs 5",
    )
    game.play("roll the wounds")
    assert ("Ada", "check") in game.due
    assert not [who for who, kind in game.due if kind == "wound"]


def test_first_aid_with_one_of_several_medkits_spends_it(night):
    game = night("wanderstar", "pc Ada", "pc Bo wounded", "give ada 3 medkit", "ada uses a medkit on bo 6 6")
    assert game.session.state["Ada"].amount("gear.medkit") == 2
    assert game["Bo"]["trauma"] == []


def test_aiming_ends_with_the_shot(night):
    game = night("wanderstar", "pc Ada, rifle 3D", "foe Rat", "ada aims", "ada shoots rat 2 2")
    assert game.session.state["Ada"].conditions == ()


def test_a_foe_who_comes_over_in_a_fight_is_in_the_recap(night):
    game = night("wanderstar", "pc Ada", "foe Dell", "foe Rat", "fight", "dell switches sides")
    assert "Dell sides with the crew" in markdown(Story(game.players, ""))


def test_a_condition_of_days_is_not_told_to_the_second(night):
    game = night("mothership", "pc Ada", "tag ada Distrust 7d", "round")
    assert time_left(game.session.state["Ada"].conditions[0]) == "for 7 days"


def test_a_weapon_that_was_dropped_is_picked_up_by_its_last_word(night):
    game = night(
        "wanderstar", "pc Ada, laser pistol 2D", "go ada Dock", "ada drops her pistol", "ada grabs her pistol"
    )
    assert game.session.state["Ada"].family("weapon") == {"laser pistol": "2D"}
    assert not game.session.state["Ada"].family("gear")


def test_one_who_attacks_on_a_rounds_first_turn_has_had_it(night):
    game = night("wanderstar", "pc Ada init=9 rifle 3D", "pc Bo init=5", "foe Rat", "fight")
    game.play("ada shoots rat 2 2", "bo is up", "next")
    assert game.turn == (1, "Rat")


def test_a_find_is_split_by_the_party_that_made_it(night):
    game = night("wanderstar", "pc Ada", "pc Bo", "pc Cy", "go cy Attic", "ada and bo go to the Cellar")
    game.play("they find 300 credits and split it")
    assert [game.session.state[name].amount("credits") for name in ("Ada", "Bo", "Cy")] == [150, 150, 0]


def test_what_a_stimpak_heals_is_its_die(night):
    game = night(
        "mothership", "pc Ada hp 20", "hit ada 15", "give ada stimpak", "ada uses a stimpak, heals 5"
    )
    assert game["Ada"]["health"] == 10


def test_a_sheet_goes_on_after_a_description(night):
    game = night("wanderstar", "pc Ada is a smuggler with advantage in dex, trained in stealth")
    assert (game["Ada"]["dex"], game.session.state["Ada"].text("notes")) == ("adv", "a smuggler")


@pytest.mark.parametrize("line", ["ada trains bo", "ada grabs a frag grenade from bo"])
def test_neither_a_skill_nor_an_item_is_made_of_nothing(line, night):
    assert night("mothership", "pc Ada", "pc Bo").refusal(line)


def test_rain_starts_no_fight(night):
    assert night("wanderstar", "pc Ada").refusal("it starts to rain")


def test_a_list_of_gear_after_a_sum_is_no_story(night):
    game = night("wanderstar", "pc Ada", "ada has 150 credits, binoculars and a comm")
    assert (game["Ada"]["credits"], game["Ada"]["gear"]) == (150, {"binoculars": 1, "comm": 1})


def test_the_stuff_is_every_piece_of_it(night):
    game = night(
        "wanderstar", "pc Ada", "npc Hal", 'give ada 3 "brick of resin"', "hal confiscates the resin"
    )
    assert game.session.state["Hal"].family("gear") == {"brick of resin": 3}


A_FIGHT_ON_THE_BRIDGE = (
    "pc Ada hp 20 combat 40 max_wounds=3, scalpel",
    "pc Bo",
    "foe Crab at=Hold combat 30 health 9 pinch 1d10",
    "go bo Galley",
    "go ada Bridge",
    "foe 2 Crab at=Bridge",
    "fight",
    "skip all",
)


@pytest.mark.parametrize(
    ("setup", "target"), [("hit crab 3 2", "the wounded crab"), ("kill crab 2", "the crab")]
)
def test_the_first_of_a_kind_is_not_meant_while_it_is_elsewhere(setup, target, night):
    game = night("mothership", *A_FIGHT_ON_THE_BRIDGE, setup)
    assert "Ada attacks Crab 3" in game.play(f"ada stabs {target}, 27")


def test_a_number_after_for_is_damage_and_no_attack_roll(night):
    game = night("mothership", *A_FIGHT_ON_THE_BRIDGE, "crab 3 pinches ada for 8")
    assert (game["Ada"]["health"], game.due) == (12, [])


def test_those_who_run_in_from_a_place_leave_it(night):
    assert (
        night("mothership", *A_FIGHT_ON_THE_BRIDGE, "bo runs in from the galley")["Bo"]["place"] == "Bridge"
    )


def test_a_die_for_a_due_wound_sets_no_clock(night):
    game = night("mothership", *A_FIGHT_ON_THE_BRIDGE, 'clock "Bo: lethal wound" 10', "hit ada 20")
    assert "Wound roll (blunt): rolls 5" in game.play("wound is a 5")


def test_a_foe_who_hides_before_being_seen_is_not_shown_by_a_fight(night):
    game = night("mothership", "pc Ada", "foe Rat", "foe Trusty", "trusty is hiding", "fight")
    assert game.players.state.names == ["Ada", "Rat"]


def test_a_hazard_that_is_running_is_not_triggered(night):
    assert "running already" in night("mothership", "hazard Fire 1d10").refusal("trigger the fire")


@pytest.mark.parametrize("line", ["ada takes her flare gun", "odile is pinned, ada takes the flare gun"])
def test_what_is_taken_from_its_holder_is_not_doubled(line, night):
    game = night("mothership", "pc Ada", "npc Odile open, flare gun", line)
    assert [list(game.session.state[name].family("weapon")) for name in game.names] == [["flare gun"], []]


def test_to_take_ones_own_thing_makes_no_second(night):
    assert "already" in night("mothership", "pc Ada, crowbar").refusal("ada takes her crowbar")


def test_one_of_a_kind_can_have_a_name_of_its_own(night):
    game = night("mothership", "pc Ada", "foe Echo combat 45", "add a hidden echo called Other Ada")
    assert (game["Other Ada"]["combat"], game["Other Ada"]["hidden"]) == (45, True)
    assert "No kind" in game.refusal("foe Rex based_on=Hound")


def test_how_a_message_is_sent_is_no_part_of_it(night):
    game = night("mothership", "pc Ada", "pc Bo")
    assert game.play("tell ada privately You remember") == "Only to Ada: You remember"
    assert game.play("tell ada Privately owned") == "Only to Ada: Privately owned"


def test_to_parry_both_changes_each_dodge_and_adds_none(night):
    game = night("wanderstar", "pc Bo melee trained", "foe 2 Guard club 2D", "guards attack bo")
    game.play("he parries both")
    assert [due.tested for due in game.session.state.due] == ["melee", "melee"]
    game.play("bo parries both, 4 4 and 5 5")
    assert [roll["total"] for roll in game.json["rolls"]] == [8, 10]


def test_the_scene_follows_a_pc_into_a_hazard(night):
    game = night("mothership", "pc Ada", "pc Bo", "hazard Fire 1d5 damage", "go ada Cellar", "go bo Attic")
    game.play("ada enters the fire", "foe Rat")
    assert game["Rat"]["place"] == "Cellar"


def test_notes_are_not_misread_for_trauma_or_sides(night, tmp_path):
    stats = "Loud, broke, loyal. Melee trained, athletics trained, armor 4, knife 2D"
    (tmp_path / "n.md").write_text(f"# Fair\n\n## Cast list\n\n### Wren (acrobat, ally)\n\n{stats}\n")
    game = night("wanderstar", "load n.md", "add wren")
    assert (game["Wren"]["side"], game["Wren"]["status"]) == ("npc", "ok")
    assert "broke" in game["Wren"]["notes"]


def test_the_one_who_stays_is_not_among_the_others(night):
    for line in (
        "ada stays behind while the others go to the Attic",
        "ada stays, the others go to the Attic",
    ):
        game = night("mothership", "pc Ada", "pc Bo", "go all Cellar", "location Attic", line)
        assert (game["Ada"]["place"], game["Bo"]["place"]) == ("Cellar", "Attic")


@pytest.mark.parametrize(
    ("line", "osks_place"),
    [("the crew go to the Attic with Rusk", "Attic"), ("everyone except Osk goes to the Attic", "Cellar")],
)
def test_an_ally_who_is_with_the_crew_comes_too(line, osks_place, night):
    game = night("wanderstar", "pc Ada", "ally Ilse", "go ada,ilse Cellar", "ally Osk", "npc Rusk open")
    game.play("location Attic", line)
    assert (game["Ilse"]["place"], game["Osk"]["place"]) == ("Attic", osks_place)


@pytest.mark.parametrize("pack", ["mothership", "wanderstar"])
def test_two_who_attack_two_take_one_each(pack, night):
    game = night(pack, "pc Ada", "pc Bo", "pc Cy", "foe 2 Rat bite 2d6", "the rats attack ada and bo")
    pairs = [{due.who, *due.targets} for due in game.session.state.due]
    assert pairs == [{"Rat 1", "Ada"}, {"Rat 2", "Bo"}]
    assert "whom" in game.refusal("the rats attack ada, bo and cy")


@pytest.mark.parametrize(
    "line",
    [
        "ada aims the revolver at the rat and fires, rolls 8",
        "ada fires a burst at the rat 8",
        "ada shoots the rat through the fire 8",
    ],
)
def test_the_word_fire_makes_no_fire_wound(line, night):
    game = night("mothership", "pc Ada combat 40, revolver", "foe Rat health 2 wounds 3")
    with suppress(Refused):
        game.play(line, "5")
    assert "(fire)" not in "".join(entry.text for entry in game.session.viewpoint.entries())
    assert "(fire)" in game.play("hit rat 5 fire")


def test_to_cut_a_sample_is_no_attack(night):
    game = night("mothership", "pc Ada combat 40, scalpel", "foe Rat")
    assert "no attack" in game.refusal("ada cuts a sample from the rat")


def test_what_a_gift_is_for_is_no_part_of_its_name(night):
    game = night("mothership", "pc Ada", "give ada 2 flares for the trip")
    assert game["Ada"]["gear"] == {"flare": 2}


def test_a_stranger_who_arrives_keeps_their_name(night):
    game = night("wanderstar", "pc Ada", "Pim is here, a friendly kid", "Inspector Hobb shows up")
    assert [(who["name"], who["side"]) for who in game.json["combatants"][1:]] == [
        ("Pim", "ally"),
        ("Inspector Hobb", "npc"),
    ]
    assert game.refusal("Dawn arrives")


def test_a_name_may_lack_its_middle(night):
    game = night("wanderstar", "pc Ada", "npc Judge Amara Okonjo open")
    assert game.play('Judge Okonjo says "Rise."') == 'Judge Amara Okonjo says, "Rise."'


def test_to_pay_someone_for_their_item_buys_it(night):
    game = night(
        "mothership", "pc Ada, crowbar", "npc Odile open credits 80", "odile pays ada 50 for the crowbar"
    )
    assert [list(game.session.state[name].family("weapon")) for name in game.names] == [[], ["crowbar"]]
    assert (game["Ada"]["credits"], game["Odile"]["credits"]) == (50, 30)


@pytest.mark.parametrize(
    "line",
    [
        "ada grabs the crowbar",
        "ada takes a look at the reactor",
        "ada pulls bo away from the rat",
        "another rat arrives next round",
        "ada sells everything for 300",
        "give everyone a rest",
        "ada sells her crowbars for 50 each",
        "ada pays 20 for each of them",
        "give ada 2 days",
        "all the miners make a body save",
    ],
)
def test_a_line_that_would_make_something_up_is_refused(line, night):
    assert night("mothership", "pc Ada, crowbar", "pc Bo", "foe Rat open").refusal(line)


def test_pcs_go_by_their_class(night):
    game = night("mothership", "pc Ada marine", "pc Bo scientist", "pc Cy android", "foe Rat open")
    game.play("all the humans make a body save", "the android needs a fear save")
    assert sorted(who for who, _ in game.due) == ["Ada", "Bo", "Cy"]


def test_what_an_npc_tells_one_pc_reaches_only_them(night):
    game = night("mothership", "pc Ada", "pc Bo", "npc Odile open")
    assert game.play("odile tells ada the code is 4471") == "Only to Ada: Odile tells you the code is 4471."


def test_all_four_of_them_are_the_pcs(night):
    game = night("mothership", "load crew", "foe Rat", "npc Odile", "all four of them make sanity saves")
    assert [who for who, _ in game.due] == ["Marlowe", "Tamsin", "Yusuf", "Lark"]
    assert "Which" in game.refusal("all three of them take 5")


def test_the_last_of_several_is_the_one_yet_to_act(night):
    game = night(
        "mothership",
        "pc Ada speed 30",
        "foe 2 Lifer combat 30 shiv 1d10",
        "fight",
        "ada fails",
        "lifer 1 attacks ada 90",
    )
    assert "Lifer 2 attacks" in game.play("the last lifer goes for ada with his shiv, 60")


def test_surgery_that_is_paid_for_is_had(night):
    game = night(
        "mothership", "pc Ada credits 5000", "tag ada Bad leg", "ada gets surgery on her bad leg, costs 3kcr"
    )
    assert (game["Ada"]["credits"], game["Ada"]["conditions"]) == (2000, [])


def test_a_found_item_keeps_its_owners_name_and_a_known_weapon_its_dice(night):
    game = night(
        "mothership", "pc Ada", "foe Warden shiv 1d10", "ada finds the warden's key", "give ada shiv"
    )
    assert game["Ada"]["gear"] == {"warden's key": 1}
    assert game.session.state["Ada"].family("weapon") == {"shiv": "1d10"}


def test_a_pc_who_sits_out_keeps_no_ally_behind(night):
    game = night("mothership", "pc Ada", "pc Bo", "ally Tick", "go all Cellar", "tag bo Absent")
    game.play("we all go to the Attic")
    assert game["Tick"]["place"] == "Attic"


@pytest.mark.parametrize("line", ["the worm wakes up", "the worm jumps out"])
def test_a_lurker_who_stirs_is_seen(line, night):
    assert night("wanderstar", "pc Ada", "foe Worm hidden", line)["Worm"]["open"]


def test_one_who_arrives_is_seen(night):
    game = night("wanderstar", "pc Ada", "go ada Dock", "npc Pell at=Attic", "pell arrives")
    assert (game["Pell"]["place"], game["Pell"]["open"]) == ("Dock", True)


def test_using_starts_no_second_roll(night):
    game = night("wanderstar", "pc Ada int advantage, electronics trained")
    with suppress(Refused):
        game.play("ada runs for the charges and tries to disarm them with electronics, using int")
    assert len(game.due) + len(game.json["rolls"]) <= 1


def test_an_ally_who_stays_put_in_a_fight_still_follows(night):
    game = night(
        "wanderstar", "pc Ada", "ally Pell", "foe Rat", "go all Cellar", "fight", "pell stays put", "end"
    )
    game.play("everybody goes to the Attic")
    assert game["Pell"]["place"] == "Attic"


def test_the_number_of_a_deck_answers_no_roll(night):
    game = night("mothership", "pc Bo fear 30", "bo fear ?")
    with suppress(Refused):
        game.play("bo goes to deck 12")
    assert game.due == [("Bo", "check")]


def test_a_friend_under_the_table_is_not_gone(night):
    game = night("mothership", "pc Bo", "ally Pim", "Pim hides under a table")
    assert (game["Pim"]["open"], game["Pim"]["conditions"]) == (True, ["Hiding"])


def test_a_semicolon_ends_a_new_places_name(night):
    game = night("wanderstar", "pc Ada", "pc Bo", "pc Cy", "Ada goes to the Clinic; Bo, Cy go to the Lab")
    assert [who["place"] for who in game.json["combatants"]] == ["Clinic", "Lab", "Lab"]


def test_a_creatures_page_is_no_place(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# N\n\n## The Laboratory\n\n> Cold.\n\n### Lab Sentry (x2)\n\nArmor 5, laser 3D\n"
    )
    assert (
        night("wanderstar", "pc Ada", "load n.md", "ada goes to the lab")["Ada"]["place"] == "The Laboratory"
    )


def test_a_name_of_two_words_takes_its_numbers(night):
    game = night(
        "mothership", "foe Toll Man hp 9", "foe 2 Toll Man", "toll man 1 takes 1", "toll men 1 and 3 take 2"
    )
    assert [who["health"] for who in game.json["combatants"]] == [6, 9, 7]


def test_wounds_given_with_first_stats_are_the_most(night):
    voss = night("mothership", "npc Voss", "voss has combat 35, 2 wounds, 12 health")["Voss"]
    assert (voss["wounds"], voss["max_wounds"]) == (0, 2)


def test_an_ally_whom_one_stays_with_stays_too(night):
    game = night("mothership", "pc Ada", "pc Bo", "ally Pip", "go all Cellar", "ada stays behind with pip")
    game.play("the others go to the Attic")
    assert [who["place"] for who in game.json["combatants"]] == ["Cellar", "Attic", "Cellar"]


def test_those_who_show_up_where_the_crew_is_are_seen(night):
    game = night("mothership", "pc Ada", "foe Rat", "go all Cellar", "two more rats show up in the cellar")
    assert game["Rat 3"]["open"]


def test_what_an_npc_is_paid_for_is_handed_over(night):
    game = night("mothership", "pc Ada credits 600", "npc Odile open", "ada pays odile 500 for her cabin key")
    assert (game["Ada"]["gear"], game["Odile"]["credits"]) == ({"cabin key": 1}, 500)


@pytest.mark.parametrize(
    ("line", "heading"),
    [("night two", "Night 2"), ("night 2: Ash", "Night 2: Ash"), ("night Two Moons", "Night 2: Two Moons")],
)
def test_a_nights_number_is_no_title(line, heading, night):
    assert night("mothership", "pc Ada").play(line) == f"◆ {heading}"


def test_a_check_to_cure_someone_says_that_it_cures_nobody(night):
    game = night("mothership", "pc Ada int 50", "pc Bo")
    assert "Say what comes of it" in game.play("ada stabilises bo, intellect 40")


@pytest.mark.parametrize("line", ["ada is stable", "ada is no longer dying", "untag ada all"])
def test_one_who_is_no_longer_dying_does_not_die(line, night):
    game = night("mothership", "pc Ada health 10", "death ada @ 1", "vitals ada")
    assert game.clocks
    game.play(line, "time 1h")
    assert (game.clocks, game["Ada"]["status"]) == ({}, "down")


def test_the_stress_of_a_fumble_comes_before_its_panic_check(night):
    game = night("mothership", "pc Ada fear 30", "ada must make a fear save or gain 1d5 stress", "88")
    assert game.due == [("Ada", "stress"), ("Ada", "panic")]


def test_a_thrust_is_an_attack_whatever_its_verb(night):
    game = night("wanderstar", "pc Dov str advantage, melee trained, shock baton 2D", "foe 2 Drone")
    game.play("dov jams the baton into drone 1 using his strength, 6 4 2")
    assert game.due == [("Dov", "damage")]


def test_a_lurker_elsewhere_does_not_draw_the_next_foes(night):
    game = night("wanderstar", "pc Ada", "go ada Dock", "foe Sable hidden at=Vault", "add two drones")
    assert game["drone 1"]["place"] == "Dock"


def test_experience_is_no_item(night):
    game = night("wanderstar", "pc Ada", "give everyone 2 xp")
    assert (game["Ada"]["gear"], game["Ada"]["xp"]) == ({}, 2)


def test_to_say_again_that_one_bleeds_does_not_lessen_it(night):
    game = night("mothership", "pc Bo", "bo is bleeding 2", "bo is bleeding", "bo is bleeding more")
    assert [condition.level for condition in game.session.state["Bo"].conditions] == [3]


def test_each_of_them_pays_and_is_not_paid(night):
    game = night(
        "wanderstar", "pc Ada credits 200", "pc Bo credits 200", "each of them pays 150 for the clinic"
    )
    assert [who["credits"] for who in game.json["combatants"]] == [50, 50]
    with suppress(Refused):
        game.play("the others pay 10")
    assert max(who["credits"] for who in game.json["combatants"]) == 50


def test_to_remove_two_clocks_removes_nobody(night):
    game = night("wanderstar", "foe 2 Rustler", "clock Stampede 4", "clock Rustlers 4")
    game.play("delete the stampede and rustlers clocks")
    assert (game.names, game.clocks) == (["Rustler 1", "Rustler 2"], {})


def test_a_blow_with_a_weapon_for_three_is_three_damage(night):
    game = night(
        "mothership",
        "pc Ada combat 40, crowbar",
        "foe Rat health 9",
        "ada hits the rat with the crowbar for 3",
    )
    assert (game["Rat"]["health"], game.due) == (6, [])


def test_the_die_for_the_stress_answers_it(night):
    game = night("mothership", "pc Ada fear 30", "ada must make a fear save or gain 1d5 stress", "87")
    game.play("ada got 4 for the stress")
    assert (game["Ada"]["stress"], game.due) == (2 + 4, [])


def test_a_confession_does_not_swallow_what_is_handed_over(night):
    game = night(
        "mothership", "pc Ada", "npc Tam open, carries a rosary", "tam confesses and hands ada the rosary"
    )
    assert game["Ada"]["gear"] == {"rosary": 1}


def test_help_said_last_does_not_lose_the_check(night):
    game = night("mothership", "pc Ada int 40, computers", "pc Bo")
    game.play("ada searches the ledger with computers, bo helps")
    assert len(game.due) + len(game.json["rolls"]) == 1


def test_a_correction_of_dice_leaves_narration_alone(night):
    assert night("wanderstar", "pc Ada", "say 38 head are left").refusal("oops, that was 10")


def test_a_crew_that_is_billed_gains_no_pc(night):
    game = night(
        "wanderstar", "pc Ada credits 200", "foe Guard open", "the crew is billed 90", "all of them pay 20"
    )
    with suppress(Refused):
        game.play("the party is split")
    assert (game.names, game["Ada"]["credits"]) == (["Ada", "Guard"], 90)


def test_an_android_foe_is_not_taken_for_the_android_pc(night):
    game = night("mothership", "pc Ada", "pc Cy android combat 30", "foe Waiter combat 40", "fight")
    assert game.refusal("the android attacks ada 12")


def test_an_npc_who_was_met_is_seen_on_walking_in_with_an_ally_and_not_alone(night):
    game = night(
        "wanderstar",
        "pc Ada",
        "ally Wren",
        "npc Moss open",
        "npc Varga open",
        "go all Car",
        "wren stays",
        "go ada Depot",
    )
    game.play("go wren,moss Depot", "go varga Depot")
    assert [game[name]["open"] for name in ("Moss", "Varga")] == [True, False]


def test_a_skill_that_nobody_has_is_not_dropped_for_its_characteristic(night):
    game = night("wanderstar", "pc Juno int advantage")
    assert "No skill" in game.refusal("juno rolls investigate using int 2 5 6")
    game.play("juno rolls stealth using int 2 5 6")
    # Untrained, 5 and 6 come to 8. As a bare test of Intellect they would be 11.
    assert game.last_roll[0] == 8


def test_a_rifle_emptied_into_it_is_an_attack(night):
    game = night("mothership", "pc Ada combat 40 speed 40, pulse rifle, firearms", "foe Rat", "fight", "10")
    game.play("ada empties the rifle into it, firearms, 27")
    assert game.due == [("Ada", "damage")]


@pytest.mark.parametrize("who", ["everybody goes", "the party drives on", "they all head", "we all go"])
def test_everyone_is_each_ally_who_was_not_told_to_stay(who, night):
    game = night("wanderstar", "pc Ada", "go all Mast", "ally Cy", "ally Di", "foe Rat", "di stays here")
    game.play(f"{who} to the Cellar")
    assert [game[name]["place"] for name in ("Ada", "Cy", "Di", "Rat")] == [
        "Cellar",
        "Cellar",
        "Mast",
        "Mast",
    ]


def test_a_corrected_total_is_still_a_total_and_a_corrected_check_keeps_its_price(night):
    game = night("mothership", "pc Ada combat 50 body 30 hp 20, revolver", "foe Rat health 20 max wounds 1")
    game.play("ada shoots rat 12", "7 damage", "sorry, that was 9")
    assert game["Rat"]["health"] == 11
    game.play("ada body save or takes 5", "reroll 91")
    assert game["Ada"]["health"] == 15


@pytest.mark.parametrize(("dice", "momentum"), [("", 1), (" 3 4 5", 1), (" 3 4", 3)])
def test_an_advantaged_characteristic_that_is_named_is_used(dice, momentum, night):
    game = night("wanderstar", "pc Ada int advantage, streetwise trained")
    game.play(f"ada streetwise with int{dice}")
    assert game["Ada"]["momentum"] == momentum


@pytest.mark.parametrize("line", ["they hire a gondola, ada pays 120", "ada hires a boat for 120"])
def test_a_ride_is_only_paid_for(line, night):
    game = night("wanderstar", "pc Ada credits 200")
    game.play(line)
    assert (game.names, game["Ada"]["credits"], game.session.state["Ada"].family("gear")) == (["Ada"], 80, {})


def test_a_places_number_may_be_in_words_or_figures_and_is_no_die(night):
    game = night("wanderstar", "pc Ada", "foe Rat open", "location Berth Nineteen", "ada recon ?")
    game.play("they go to berth 19")
    assert (game["Ada"]["place"], game.due) == ("Berth Nineteen", [("Ada", "check")])


@pytest.mark.parametrize(
    ("said", "key", "value"),
    [
        ('weapon."big gun" damage=1d10', "weapon.big gun", "1d10"),
        ('weapon."big gun" 1d10', "weapon.big gun", "1d10"),
        ("skill.knots expert", "skill.knots", "expert"),
    ],
)
def test_a_dotted_key_takes_the_value_after_it(said, key, value, night):
    game = night("mothership", "pc Ada", "pc Bo")
    game.play(f"set ada {said}")
    assert game.session.state["Ada"].sheet[key] == value


def test_it_is_what_was_just_found(night):
    game = night("mothership", "pc Ada", "pc Bo", "ada finds a keycard", "she hands it to bo")
    assert game.session.state["Bo"].family("gear") == {"keycard": 1}


def test_one_who_skips_a_turn_as_if_it_were_a_roll_is_told_how(night):
    game = night("wanderstar", "pc Ada", "pc Bo", "foe Rat", "fight", "6 6", "1 1")
    assert "type next" in game.refusal("skip ada")


def test_only_a_place_that_the_crew_is_in_is_described_to_them(night, tmp_path):
    (tmp_path / "notes.md").write_text("# Run\n\n## Dock\n\n> It drips.\n\n## Vault\n\n> It hums.\n")
    game = night("mothership", "pc Ada", "load notes.md", "go ada Dock")
    assert "look vault" in game.refusal("describe the vault")
    game.play("describe the dock")
    assert "It drips" in str(EverySeat(game).pictures())


def test_she_who_is_shot_at_is_whom_the_last_line_was_about(night):
    game = night("wanderstar", "pc Ada dex advantage, rifle 3D", "foe Rat open", "foe Widow", "note wait")
    assert "Who is 'her'" in game.refusal("ada shoots her using dex 6 5 1")
    assert "attacks Widow" in game.play("ada spots the widow", "ada shoots her using dex 6 5 1")


def test_both_are_the_two_whom_the_line_names(night):
    game = night("mothership", "pc Ada", "pc Bo", "ada drags bo behind the cart, both get heavy cover")
    assert [game.session.state[name].text("cover") for name in ("Ada", "Bo")] == ["heavy", "heavy"]
    assert "Say again" in game.refusal("bo too")


def test_one_who_ducks_and_shoots_has_cover(night):
    game = night("wanderstar", "pc Ada, rifle 3D", "foe Rat", "fight", "6 6")
    assert "attacks Rat" in game.play("ada ducks behind the pump and shoots the rat 3 4")
    assert game.session.state["Ada"].text("cover") == "solid"


def test_a_hidden_clock_is_no_foe(night):
    game = night("mothership", "pc Ada", "add a hidden clock called Slow Bloom with 4 segments")
    assert (game.names, game.clocks) == (["Ada"], {"Slow Bloom": 0})


def test_all_of_you_are_the_pcs(night):
    assert night("mothership", "pc Ada", "foe Rat", "all of you make a fear save").due == [("Ada", "check")]


def test_a_question_is_not_kept_as_a_reminder(night):
    game = night("mothership", "pc Ada")
    seq = game.session.seq
    game.play("remind me what happened last time")
    assert game.session.seq == seq


@pytest.mark.parametrize("flight", ["bolts for", "escapes into", "runs off to", "makes off towards"])
def test_one_who_flees_to_a_place_is_there(flight, night):
    game = night("mothership", "pc Ada", "go ada Dock", "location Cold Stacks", "foe Rat open", "fight")
    game.play(f"rat {flight} the cold stacks")
    assert game["Rat"]["place"] == "Cold Stacks"


def test_grenades_bought_after_the_last_was_thrown_are_counted_right(night):
    game = night("mothership", "pc Ada combat 30, frag grenade", "foe Rat", "ada throws a grenade at rat 91")
    assert "2 left" in game.play("give ada 3 frag grenades", "ada throws a grenade at rat 91")


def test_both_is_never_the_crew_after_a_clause_about_others(night):
    game = night("mothership", "pc Ada", "pc Bo", "foe 2 Rat", "foe 3 Bat", "the rats collapse, both dead")
    assert [who.name for who in game.session.state.combatants if who.status == "dead"] == ["Rat 1", "Rat 2"]
    assert "'both'" in game.refusal("the bats collapse, both dead")


def test_the_clock_is_the_only_one(night):
    assert night("mothership", "clock Court 6", "tick the clock twice").clocks == {"Court": 2}


def test_a_list_of_gear_may_start_with_also(night):
    game = night("mothership", "pc Ada", "ada also has a flashlight and two flares")
    assert game.session.state["Ada"].family("gear") == {"flashlight": 1, "flare": 2}


@pytest.mark.parametrize("fate", ["he dies", "and it is dead", "she's dead"])
def test_he_who_dies_after_an_attack_is_its_target(fate, night):
    game = night("mothership", "pc Ada combat 40, revolver", "foe Rat", f"ada shoots the rat 12, {fate}")
    assert [game[name]["status"] for name in ("Ada", "Rat")] == ["ok", "dead"]


@pytest.mark.parametrize("fate", ["and she is knocked prone", ", she's prone"])
def test_a_condition_after_an_attack_is_its_targets(fate, night):
    game = night(
        "mothership", "pc Ada", "foe Rat combat 40 claws 1d5", f"rat claws ada 12 {fate}".replace(" ,", ",")
    )
    assert [len(game[name]["conditions"]) for name in ("Ada", "Rat")] == [1, 0]


def test_one_who_heals_her_does_not_heal_themselves(night):
    game = night("mothership", "pc Ada hp 12", "pc Bo hp 12", "hit pcs 6", "note wait")
    assert "Who is 'her'" in game.refusal("bo heals her 5")
    game.play("ada takes 1", "bo heals her 5")
    assert [game[name]["health"] for name in ("Ada", "Bo")] == [10, 6]


def test_what_is_hidden_is_not_always_a_foe(night):
    game = night("mothership", "add a hidden hazard called Gas, 1d5 damage")
    assert (game.names, [hazard.name for hazard in game.session.state.hazards]) == ([], ["Gas"])
    assert "No sheet" in game.refusal("add a hidden door called Vault")


@pytest.mark.parametrize("start", ["say to ada:", "say privately to ada", "tell only ada that", "text ada"])
def test_what_is_said_to_one_is_not_for_all(start, night):
    game = night("mothership", "pc Ada", "pc Bo", f"{start} Tomas is drinking")
    assert "drinking" not in everything(game)
    assert "drinking" in str(EverySeat(game).pictures())


def test_nightfall_starts_no_game_night(night):
    assert "next game night" in night("wanderstar", "pc Ada").refusal("night falls, they make camp")


@pytest.mark.parametrize(
    "line",
    [
        "ada spends 2 momentum and swings at the rat with strength, 5 5 2",
        "ada uses her strength to attack the rat, 5 5 2",
        "ada burns momentum to use her strength and attacks the rat, 5 5 2",
    ],
)
def test_a_characteristic_spent_on_an_attack_is_paid_for_once(line, night):
    game = night("wanderstar", "pc Ada str advantage, axe 3D", "foe Rat")
    assert "attacks Rat" in game.play(line)
    assert game["Ada"]["momentum"] == 1


def test_an_ally_who_is_named_comes_without_the_others(night):
    game = night(
        "wanderstar", "pc Ada", "ally Cy", "ally Di", "go all Mast", "the crew and cy go to the Cellar"
    )
    assert [game[name]["place"] for name in ("Cy", "Di")] == ["Cellar", "Mast"]


def test_a_check_to_patch_a_suit_patches_it(night):
    game = night("mothership", "pc Ada int 40 hp 12, vaccsuit", "ada takes 4")
    game.play("ada patches her suit, intellect 27")
    assert game.session.state["Ada"].amount("leak") == 0


def test_a_hazard_suit_in_a_list_is_not_lost(night):
    game = night("mothership", "pc Ada", "ada has a flamethrower and a hazard suit")
    assert game.session.state["Ada"].text("armor") == "hazard suit"


def test_a_thread_that_is_marked_as_solved_is_closed(night):
    game = night("mothership", "thread Who is the thirteenth?", "mark the thirteenth thread as solved")
    assert game.session.state.threads == ()


FROM_THE_NOTES = """# Run
## Noises (1d2)
1. A drip
2. A knock
## Clocks
- Pay: 8,000 cr each
- Sub departs in 4 hours
## People
### Dr. Pell
Platform medic, hasn't slept in four days. Combat 15, Instinct 45, Wounds 1 (10).
## Creatures
### Tally
Combat 60, Instinct 70, Wounds 3 (15). Attacks: Kiss 1d10, Sanity save or gain 1d5 Stress
### Guard
Combat 30, Instinct 30, Wounds 1 (10). Attacks: carbine 2d10, baton 1d5
"""


@pytest.fixture
def with_notes(night, tmp_path):
    (tmp_path / "notes.md").write_text(FROM_THE_NOTES)
    return night("mothership", "pc Ada sanity 30 hp 20", "load notes.md", "go ada Dock")


def test_notes_give_a_countdown_and_a_person_by_their_heading(with_notes):
    assert with_notes.clocks == {"Sub departs": 0}
    assert sorted(kind.name for kind in with_notes.session.state.kinds) == ["Dr. Pell", "Guard", "Tally"]


def test_a_table_is_no_place(with_notes):
    with_notes.play("foe Rat open", "rat bolts into the noises")
    assert [place.name for place in with_notes.session.state.places] == ["Dock"]


def test_a_save_after_a_weapons_dice_falls_due(with_notes):
    with_notes.play("foe Tally", "tally attacks ada with kiss 12", "3", "91", "4")
    assert with_notes["Ada"]["stress"] == 2 + 4


def test_those_who_arrive_with_another_are_armed_as_in_the_notes(with_notes):
    with_notes.play("foe Guard open", "guard drops the carbine", "Tally arrives with two more guards")
    assert sorted(with_notes.session.state["Guard 3"].family("weapon")) == ["baton", "carbine"]


def test_one_in_disguise_is_not_named_to_the_players(with_notes):
    with_notes.play("tally is here, disguised as an orderly", "fight")
    assert "Tally" not in everything(with_notes)
    assert "Orderly" in everything(with_notes)


def test_a_shot_with_no_target_is_no_bare_test(night):
    game = night("wanderstar", "pc Ada dex advantage, rifle 3D", "foe Rat", "fight", "6 6 6")
    assert "attacks Rat" in game.preview("ada fires using dex, 6 5 1")
    game.play("foe Bat")
    assert "At whom" in game.refusal("ada fires using dex, 6 5 1")


def test_a_combat_knife_is_no_skill(night):
    game = night("mothership", "pc Ada, marine, combat 48, combat knife")
    assert "hand-to-hand combat" not in game.session.state["Ada"].family("skill")
    assert "combat knife" in str(game.session.state["Ada"].sheet)


def test_give_me_a_save_waits_for_the_player(night):
    assert night("mothership", "pc Ada fear 30", "ada, give me a fear save").due == [("Ada", "check")]


def test_one_who_says_goodbye_and_leaves_has_left(night):
    game = night("mothership", "pc Ada", "npc Pim open", "go all Dock", "pim says goodbye and leaves")
    assert not game["Pim"]["place"]


def test_what_is_planted_is_not_said_to_be_handed_over(night):
    game = night(
        "wanderstar", "pc Ada", "foe Rat open", "give ada tracker", "ada plants the tracker on the rat"
    )
    assert "plants the tracker on Rat" in everything(game)
    assert "hands" not in everything(game)
    assert game.session.state["Rat"].family("gear") == {"tracker": 1}


def test_time_that_does_not_pass_is_named(night):
    game = night("wanderstar", "pc Ada")
    assert "Say so if that time passes" in game.play("ada spends the week training athletics")


def test_a_jab_with_a_weapon_is_an_attack(night):
    game = night("mothership", "pc Ada", "foe Rat combat 40, shock prod 1d10")
    assert "attacks Ada" in game.play("rat jabs ada with its prod")


def test_a_party_that_takes_a_way_goes_there(night):
    game = night("mothership", "pc Ada", "pc Bo", "go all Dock", "location Gallery", "location Office")
    game.play("ada takes the gallery while bo goes to the office")
    assert [game[name]["place"] for name in ("Ada", "Bo")] == ["Gallery", "Office"]


def test_a_title_before_another_name_is_not_the_doctor_at_the_table(with_notes):
    with_notes.play("pc Dr Sato", "location Ward", "Dr. Pell is waiting in the ward")
    assert [with_notes[name]["place"] for name in ("Dr Sato", "Dr. Pell")] == ["Dock", "Ward"]


def test_the_carbine_is_the_attackers_own_and_not_the_targets(night):
    game = night(
        "wanderstar",
        "pc Ada, carbine 2D",
        "foe Rat snub carbine 3D",
        "rat opens fire on ada with the carbine",
    )
    assert "Snub Carbine damage" in game.play("1 1")


def test_a_bane_is_added_to_those_that_one_has(night):
    game = night("wanderstar", "pc Ada bane Slow", "ada gains the bane Stiff Shoulder")
    assert game.session.state["Ada"].text("bane") == "Slow, Stiff Shoulder"


def test_a_tables_name_needs_no_question_mark(night):
    game = night("mothership", 'table "Who wakes next?" 1d2 1: Ada; 2: Bo')
    assert "Who wakes next?" in game.play("roll who wakes next")


def test_the_recap_lists_the_pcs_before_their_allies(night):
    recap = markdown(Story(night("wanderstar", "pc Ada", "ally Cy", "pc Bo").players, ""), is_full=False)
    assert recap.index("**Bo**") < recap.index("**Cy**")


def test_a_fall_that_does_damage_puts_nobody_down(night):
    game = night("mothership", "foe Rat health 20 max wounds 1", "the rat falls and takes 3")
    assert (game["Rat"]["status"], game["Rat"]["health"]) == ("ok", 17)


def test_to_repair_a_suit_teaches_no_skill(night):
    game = night("mothership", "pc Ada hp 12, vaccsuit", "ada takes 4", "repair ada's vaccsuit")
    assert (game["Ada"]["ap"], game.session.state["Ada"].family("skill")) == (3, {})


def test_one_in_tow_goes_with_everyone_though_a_pc_stays(night):
    game = night("wanderstar", "pc Ada", "pc Bo", "npc Pip", "go all Dock", "pip comes with them")
    game.play("everyone except bo goes to the Tower")
    assert game["Pip"]["place"] == "Tower"


def test_those_who_can_see_it_are_those_who_are_there(night):
    game = night("mothership", "pc Ada fear 30", "pc Bo fear 30", "go bo Attic", "go ada Cellar")
    game.play("everyone who can see her makes a fear save")
    assert game.due == [("Ada", "check")]


def test_a_creature_that_has_a_grip_must_hit_with_it(night):
    game = night("mothership", "pc Ada", "foe Pilgrim combat 40, wet grip 1d10")
    assert "Combat (wet grip)" in game.play("the pilgrim grabs ada")


def test_running_to_someone_is_no_test(night):
    game = night("wanderstar", "pc Ada medic trained", "pc Bo wounded", "give ada medkit")
    assert "first aid to Bo" in game.play("ada runs to bo and uses a medkit on him, 5 4")


def test_one_who_stands_by_what_is_shot_is_not_shot(night):
    game = night("wanderstar", "pc Ada shoot trained, rifle 3D", "foe Rat")
    game.play("foe Rat", "ada shoots out the window behind rat 2, shoot 6 4")
    assert game.due == []


def test_one_on_no_side_cannot_switch(night):
    night("wanderstar", "npc Dace").refusal("dace switches sides")


def test_a_helmet_comes_off_only_in_good_air(night):
    game = night("mothership", "pc Ada hp 12, vaccsuit", "pc Bo hp 12, vaccsuit", "hit pcs 4")
    game.play("hazard Void vacuum", "enter bo void", "ada takes off her helmet")
    assert game.session.state["Ada"].amount("leak") == 0
    assert "no good air" in game.refusal("bo pulls off his helmet")


def test_a_clock_in_the_notes_may_fill_one_an_hour(night, tmp_path):
    (tmp_path / "notes.md").write_text("# Run\n## Clocks\n- Tug Arrives (8 segments): one per hour.\n")
    assert night("mothership", "load notes.md", "2 hours pass").clocks == {"Tug Arrives": 2}


@pytest.mark.parametrize("correction", ["actually it was 150", "no, 150", "make that 150"])
def test_a_corrected_payment_goes_the_same_way(correction, night):
    game = night(
        "mothership", "pc Ada credits 500", "npc Voss", "ada bribes voss with 100 credits", correction
    )
    assert [game[name]["credits"] for name in ("Ada", "Voss")] == [350, 150]


def test_a_crew_that_is_paid_gains_no_members(night):
    game = night("wanderstar", "pc Ada credits 0", "pc Bo credits 0", "the crew is paid 4000, split evenly")
    assert {name: game[name]["credits"] for name in game.names} == {"Ada": 2000, "Bo": 2000}
    game.refusal("the crew is stranded nine, more or less")


def test_one_who_is_carried_is_no_gear(night):
    night("mothership", "pc Ada", "npc Little Bo").refusal("ada carries little bo")


def test_the_other_two_are_those_who_did_not_just_attack(night):
    game = night("mothership", "pc Ada", "foe 3 Dog combat 30 bite 1d5", "dog 2 bites ada 91")
    game.play("the other two dogs go for ada")
    assert game.due == [("Dog 1", "check"), ("Dog 3", "check")]


def test_a_pc_may_tell_an_npc_something_aloud(night):
    game = night("mothership", "pc Ada", "npc Voss open", 'ada tells voss "We know."')
    assert "Ada tells Voss" in everything(game)


@pytest.mark.parametrize(
    ("line", "correction", "field", "value"),
    [
        ("ada buys a rope for 50", "make that 80", "credits", 420),
        ("ada loses 5 sanity", "make that 3", "sanity", 27),
        ("ada sanity -10 12", "make that 44", "stress", 3),
        ("rat bites ada 17, 4 damage", "I meant 3 damage", "health", 9),
    ],
)
def test_a_lines_figure_is_corrected_however_it_was_said(line, correction, field, value, night):
    game = night(
        "mothership", "pc Ada sanity 30 hp 12 credits 500", "foe Rat combat 40 bite 1d5", line, correction
    )
    assert game.session.state["Ada"].amount(field) == value


def test_the_words_of_one_who_comes_from_the_notes_to_speak_are_kept(with_notes):
    said = "Unidentified vessel, cut your drive and state your business."
    assert said in with_notes.play(f"pell: {said}")


def test_a_creature_called_tick_ticks_no_clock(night):
    game = night("mothership", "pc Ada", "foe 2 Rivet Tick combat 30 bite 1d5", "clock Hull 6")
    assert "attacks Ada" in game.play("tick 2 leaps at ada and bites")
    assert game.clocks == {"Hull": 0}


def test_a_blow_with_melee_is_not_with_a_gun(night):
    game = night("wanderstar", "pc Ada melee trained, shotgun 4D, knife 1D", "foe Rat")
    assert "Knife damage" in game.play("ada attacks the rat with melee 6 6")


def test_a_name_is_its_owner_before_what_is_called_after_them(night):
    game = night("wanderstar", "npc Old Pemba", 'ally "Pemba\'s Boy"', "pemba is stunned")
    assert [len(game[name]["conditions"]) for name in game.names] == [1, 0]


def test_a_visitor_is_seen_and_a_remote_is_kept(night):
    game = night("wanderstar", "pc Ada", "npc Tavi", "go ada Shed", "give ada coil remote")
    game.play("tavi comes to the shed", "ada uses the coil remote")
    assert game.session.state["Tavi"].is_known
    assert game.session.state["Ada"].family("gear") == {"coil remote": 1}


def test_a_hazard_in_the_notes_is_said_to_be_only_text(night, tmp_path):
    (tmp_path / "notes.md").write_text("# Run\n## Flats\nHazard: Glass Storm, 2D damage to anyone.\n")
    assert "type hazard Glass Storm" in night("wanderstar").play("load notes.md")


def test_what_one_stays_for_is_no_place(night):
    game = night(
        "mothership", "pc Ada", "go ada Customs Hall", "ada stays behind in the hall to prep the tug"
    )
    game.refusal("ada hangs around to prep the tug")
    assert [place.name for place in game.session.state.places] == ["Customs Hall"]


def test_one_who_only_fires_fires_at_the_only_foe(night):
    game = night("mothership", "pc Ada combat 40 speed 40, revolver", "foe Rat", "fight", "12")
    assert "attacks Rat" in game.play("ada fires, 45")


def test_one_who_bursts_out_is_seen(with_notes):
    with_notes.play("a guard bursts out of the sand")
    assert with_notes.session.state["Guard"].is_known


def test_a_price_that_is_not_understood_is_not_dropped(night):
    game = night("mothership", "pc Ada body 30")
    assert "what a failure brings" in game.refusal(
        "ada needs a body save from that bite or she catches thaw fever"
    )


def test_the_crates_are_those_that_lie_there(night):
    game = night(
        "wanderstar", "pc Ada", "go ada Dock", 'give ada 6 "crate of tea"', 'drop ada 6 "crate of tea"'
    )
    game.play("ada picks up the crates")
    assert game.session.state["Ada"].family("gear") == {"crate of tea": 6}


def test_one_who_stays_with_another_in_a_place_is_there(night):
    game = night(
        "wanderstar",
        "pc Ada",
        "npc Bo",
        "go ada Dock",
        "go bo Library",
        "ada stays behind with bo in the library",
    )
    assert game["Ada"]["place"] == "Library"


@pytest.mark.parametrize(
    "line",
    ["ada shoots the lock, 30", "ada shoots the fuel drum, combat 30", "ada combat with the revolver 30"],
)
def test_a_shot_at_scenery_is_spent_and_hurts_nobody(line, night):
    game = night("mothership", "pc Ada combat 20, revolver, firearms", "foe Rat", line)
    assert (game.last_roll, game["Ada"]["shots"], game.due) == ((30, "success"), {"revolver": 5}, [])


def test_a_counted_find_keeps_what_is_found_with_it(night):
    game = night("mothership", "pc Ada", "ada takes 2 crates of books and the purser's key")
    assert game.session.state["Ada"].family("gear") == {"crate of books": 2, "purser's key": 1}


@pytest.mark.parametrize("target", ["#2", "number 2", "the second one", "rat #2", "at #2"])
def test_a_foe_may_go_by_its_number(target, night):
    game = night("mothership", "pc Ada combat 40, revolver", "foe 2 Rat", f"ada shoots {target}, 12")
    assert game.session.state.due[0].targets == ("Rat 2",)


def test_a_creature_is_not_struck_by_its_own_rider(night):
    game = night(
        "mothership", 'foe Vine health=20 notes="On a hit, Body save or be Grafted."', "vine takes 3"
    )
    assert game.due == []


def test_a_special_attack_spares_those_left_out_and_costs_what_the_notes_say(night):
    game = night(
        "mothership",
        "pc Ada body 30",
        "pc Bo body 30",
        'foe Vine notes="Pollen cloud (Body save or 3 Stress)"',
        "the vine releases a pollen cloud at everyone except bo",
    )
    assert game.due == [("Ada", "check")]
    game.play("80")
    assert game["Ada"]["stress"] == 2 + 3


def test_all_who_come_into_a_place_are_there(night):
    game = night(
        "wanderstar",
        "pc Ada",
        "go ada Dock",
        "foe Guard",
        "foe Drone",
        "location Hall",
        "two drones and a guard come into the hall",
    )
    assert sorted(who.name[:5] for who in game.session.state.combatants if who.place == "Hall") == [
        "Drone",
        "Drone",
        "Guard",
    ]


@pytest.mark.parametrize(
    "line",
    ['"" stands up', 'ada finds the "', "ada shoots #", "ada shows bo the #x", 'ada rolled "a 6 and bo an 8'],
)
def test_a_name_that_is_only_a_mark_is_refused(line, night):
    assert night("wanderstar", "pc Ada", "pc Bo", "npc Cy").refusal(line)


def test_a_mark_like_a_digit_is_no_count(night):
    game = night("wanderstar", "pc Ada")
    with suppress(Refused):
        game.play("ada finds ² flares and a rope")
    assert 2 not in game.session.state["Ada"].family("gear").values()


def test_to_drive_to_a_place_is_to_go_there(night):
    game = night(
        "wanderstar", "pc Ada drive trained", "location White Pan", "ada drives out to the white pan"
    )
    assert (game["Ada"]["place"], game.due) == ("White Pan", [])


def test_to_sneak_up_to_a_thing_is_a_test_and_no_journey(night):
    game = night("wanderstar", "pc Ada stealth trained", "go ada Sink", "ada sneaks up to the pool")
    assert (game["Ada"]["place"], game.due) == ("Sink", [("Ada", "check")])


@pytest.mark.parametrize(
    "line",
    ["give him advantage for free, he's huge", "give ada advantage for free", "give ada free advantage"],
)
def test_advantage_that_is_given_for_free_costs_nothing(line, night):
    game = night("wanderstar", "pc Ada recon trained", "ada recon ?", line, "1 4 5")
    assert (game.last_roll, game["Ada"]["momentum"], game["Ada"]["conditions"]) == ((9, "success"), 3, [])


def test_to_break_free_buys_no_advantage(night):
    game = night("wanderstar", "pc Ada", "ada tries to break free with strength, 4 5")
    assert game.last_roll == (9, "success")


def test_a_suit_that_is_bought_and_put_on_is_worn(night):
    game = night("wanderstar", "pc Ada credits 700", "ada buys a sealed suit for 600 and puts it on")
    assert game["Ada"]["sealed"]


def test_a_sealed_will_is_a_thing(night):
    state = night("wanderstar", "pc Ada", "ada is carrying the sealed will").session.state
    assert (state["Ada"].family("gear"), state["Ada"].flag("sealed")) == ({"sealed will": 1}, False)


def test_dice_for_a_thing_that_is_carried_make_no_second_one(night):
    game = night(
        "mothership", "pc Ada", "give ada emitter", "set ada weapon.emitter=2d10", "ada drops the emitter"
    )
    assert not game.session.state["Ada"].family("weapon")


def test_one_who_springs_out_and_attacks_is_seen(night):
    game = night(
        "wanderstar", "pc Ada", "foe Drone hidden", "the drone drops from the rafters and attacks ada"
    )
    assert game.session.state["Drone"].is_known


def test_an_article_names_no_creature(night, tmp_path):
    (tmp_path / "n.md").write_text("# Rig\n\n> Wet.\n\n## The Choir\nC:30 Song 1d5 DMG I:35 W:1(10)\n")
    assert night("mothership", "pc Ada", "load n.md").refusal("the storm hits")


def test_all_of_them_run_with_one_whom_they_drag(night):
    game = night(
        "mothership",
        "pc Ada",
        "npc Veit",
        "location Deck",
        "all of them run for the deck, dragging veit along",
    )
    assert (game["Ada"]["place"], game["Veit"]["place"]) == ("Deck", "Deck")


def test_an_attempts_dice_are_not_for_a_panic_check_that_is_due(night):
    game = night("mothership", "pc Ada int 40, hacking", "panic ada ?", "ada tries to hack the door, 12")
    assert (game.last_roll, game.due) == ((12, "success"), [("Ada", "panic")])


@pytest.mark.parametrize(
    ("pack", "line"),
    [
        ("wanderstar", "rat attacks ada and bo for 2D damage"),
        ("wanderstar", "mark another signature"),
        ("mothership", "ada and bo spend a week in hospital"),
    ],
)
def test_a_line_that_would_do_only_a_part_is_refused(pack, line, night):
    assert night(pack, "pc Ada", "pc Bo", "foe Rat", "clock Signatures 3").refusal(line)


def test_a_field_of_study_is_a_skill_of_their_own(night):
    game = night("mothership", "pc Ada scientist int 40, biology, scalpel")
    assert game.session.state["Ada"].family("skill")["biology"] == "trained"


def test_money_that_they_find_goes_to_the_one_who_keeps_it(night):
    game = night("wanderstar", "pc Ada credits 0", "pc Bo credits 0", "foe Rat open")
    game.play("they find 150 credits on the rat, ada keeps it")
    assert [game.session.state[name].amount("credits") for name in ("Ada", "Bo", "Rat")] == [150, 0, 0]


def test_foes_join_the_crew_and_not_one_who_has_walked_away(night):
    game = night("wanderstar", "pc Ada", "go ada Dock", "npc Vane open", "go vane Office", "foe 2 Thug")
    assert game["Thug 1"]["place"] == "Dock"


def test_one_who_is_an_ally_no_more_is_not_in_tow(night):
    game = night("wanderstar", "pc Ada", "ally Vane", "go ada,vane Dock", "set vane side=npc", "go pcs Hall")
    assert game["Vane"]["place"] == "Dock"


def test_a_stranger_who_joins_them_is_seen_and_takes_no_side(night):
    game = night("wanderstar", "pc Ada", "go ada Dock", "npc Vane at=Office", "vane joins them")
    vane = game.session.state["Vane"]
    assert (vane.side, vane.place, vane.is_known) == ("npc", "Dock", True)


def test_an_ally_leaves_with_the_last_of_those_whom_they_came_with(night):
    game = night("wanderstar", "pc Ada", "pc Bo", "ally Pip", "go bo Lab", "go ada,pip Dock", "go ada Pens")
    assert game["Pip"]["place"] == "Pens"


def test_a_deed_using_a_characteristic_buys_its_advantage(night):
    game = night("wanderstar", "pc Ada str advantage", "foe Rat", "ada shoves the rat using str ?", "1 4 5")
    assert (game.last_roll, game["Ada"]["momentum"]) == ((9, "success"), 1)


def test_the_number_of_what_is_searched_is_no_die(night):
    game = night("mothership", "pc Ada int 30", "ada searches couch 14 and finds a keycard")
    assert (game.json["rolls"], game.session.state["Ada"].family("gear")) == ([], {"keycard": 1})


def test_one_who_tries_to_break_free_and_passes_is_free(night):
    game = night("mothership", "pc Ada str 30", "tag ada Entangled", "ada tries to break free, strength 16")
    assert game["Ada"]["conditions"] == []


def test_a_mark_is_no_pattern_for_undo(night):
    game = night("mothership", "pc Ada fear 30", "check ada fear 12")
    assert game.refusal("undo ?")


def test_one_who_steps_out_and_turns_hostile_is_seen(night):
    game = night("mothership", "pc Ada", "npc Brandt hidden", "Brandt steps out and turns hostile")
    assert (game["Brandt"]["side"], game.session.state["Brandt"].is_known) == ("foe", True)


def test_the_most_damage_has_its_modifier(night):
    game = night(
        "mothership", "pc Ada combat 40, revolver", "foe Rat health 30", "ada shoots rat 12", "max damage"
    )
    assert game["Rat"]["health"] == 30 - (10 + 1)


def test_a_sleeper_sleeps_on_when_the_fight_ends(night):
    game = night(
        "mothership",
        "pc Ada speed 30",
        "foe Cow",
        "fight",
        "@ all",
        "tag cow Sedated 9",
        "tag ada Stunned 2",
        "end",
    )
    assert [(one.name, one.seconds) for one in game.session.state["Cow"].conditions] == [("Sedated", 9 * 10)]
    assert not game["Ada"]["conditions"]


def test_a_new_clock_renames_nobody_and_keeps_its_whole_name(night):
    game = night("wanderstar", "npc Sorrel", "make a clock called Sorrel's Yacht Leaves with 4 segments")
    game.play("clock Skiff warms up 3, ticks every round", "the yacht clock ticks down one")
    clocks = [(clock.name, clock.filled, clock.size) for clock in game.session.state.clocks]
    assert (game.names, clocks) == (["Sorrel"], [("Sorrel's Yacht Leaves", 1, 4), ("Skiff warms up", 0, 3)])


def test_a_word_of_an_items_name_is_not_whom_it_is_used_on(night):
    game = night("wanderstar", "pc Ada", "foe Vault Mantis hidden", 'give ada "vault key"')
    assert "Mantis" not in game.play("ada uses the vault key")


def test_an_entrance_is_no_part_of_a_name(night):
    assert night("mothership", "Private Tam crawls out of a casket and joins the party").names == [
        "Private Tam"
    ]


@pytest.mark.parametrize(
    ("hazard", "line", "health"),
    [
        ('hazard "Pit trap" damage=4', "ada falls into the pit trap", 6),
        ('hazard "Live rail" damage=4', "ada slips and touches the live rail", 6),
        ("hazard Flood damage=4", "ada falls into the flood", 10),
    ],
)
def test_a_trap_strikes_at_once_and_a_flood_in_its_own_time(hazard, line, health, night):
    assert night("mothership", "pc Ada hp 10", hazard, line)["Ada"]["health"] == health


@pytest.mark.parametrize(("settings", "health"), [("", 10), ("half=yes", 8)])
def test_a_traps_save_avoids_or_halves_its_damage(settings, health, night):
    game = night("mothership", "pc Ada hp 10 body 30", f"hazard Rail damage=4 check=body {settings}")
    game.play("ada touches the rail", "12")
    assert game["Ada"]["health"] == health


def test_a_letter_keeps_its_writer(night):
    game = night("wanderstar", "pc Ada credits 0", "npc Dray", "ada finds 300 credits and a letter from Dray")
    ada = game.session.state["Ada"]
    assert (ada.family("gear"), ada.amount("credits")) == ({"letter from dray": 1}, 300)


def test_help_that_is_said_last_counts(night):
    game = night("wanderstar", "pc Ada deceive trained", "pc Bo", "ada deceive with bo helping, 4 5 2")
    assert game.last_roll == (9, "success")


def test_one_who_has_left_does_not_come_with_everyone(night):
    game = night(
        "mothership", "pc Ada", "ally Pim", "go all Dock", "pim leaves", "everyone goes to the Station"
    )
    assert not game.session.state["Pim"].place


def test_surgery_that_is_paid_for_mends(night):
    game = night("wanderstar", "pc Ada credits 500, maimed", "ada gets surgery for 200 credits")
    assert (game["Ada"]["trauma"], game["Ada"]["credits"]) == ([], 300)


def test_the_die_that_was_misread_is_the_one_that_is_named(night):
    game = night("mothership", "pc Ada fear 50", "ada fear dis 71 40", "sorry, the 71 was a 17")
    assert game.last_roll == (40, "success")


def test_one_who_stays_behind_does_not_go_first(night):
    game = night(
        "mothership", "pc Ada", "ally Pim", "go all Dock", "the whole crew goes to the Bay, pim stays behind"
    )
    assert (game["Ada"]["place"], game["Pim"]["place"]) == ("Bay", "Dock")


def test_a_thing_that_is_called_a_hazard_is_one(night):
    game = night(
        "mothership", "pc Ada body 30", "the coolant leak is a hazard: body save or 1d10 damage every round"
    )
    assert ([one.name for one in game.session.state.hazards], game.due) == (["coolant leak"], [])


def test_a_place_goes_by_the_word_in_its_brackets(night):
    game = night("wanderstar", "pc Ada", 'location "The Thaw (tavern)"', "ada heads for the tavern")
    assert game["Ada"]["place"] == "The Thaw (tavern)"


def test_a_hazard_that_hits_one_inside_strikes(night):
    game = night(
        "mothership",
        "pc Ada hp 10",
        "hazard Whiteout damage=4",
        "enter ada whiteout",
        "the whiteout hits ada",
    )
    assert game["Ada"]["health"] == 6


def test_a_description_with_a_capital_is_no_second_name(night):
    assert night("mothership", "npc Dr Lisle, Halcyon rep, instinct 60").names == ["Dr Lisle"]


def test_points_from_shore_leave_go_on_two_saves_with_no_roll(night):
    game = night("mothership", "pc Ada sanity 40 fear 30 stress 12", "shore ada a free @ 01")
    rolls = game.json["rolls"]
    game.play("ada wants 1 in sanity and 1 in fear")
    assert (game["Ada"]["sanity"], game["Ada"]["fear"], game.json["rolls"]) == (41, 31, rolls)


def test_a_wound_is_not_mended_by_a_surgeon_for_nothing(night):
    game = night("mothership", "pc Ada hp 10 wounds 1")
    assert "medpod" in game.refusal("ada sees a surgeon about her wound")


def test_a_leak_that_has_stopped_loses_no_air(night):
    game = night("mothership", "pc Ada hp 30, vaccsuit", "hit ada 5")
    game.play("there's air in here, ada can breathe", "round", "round")
    assert game["Ada"]["air"] == "12h"


def test_experience_is_spent_as_it_is_gained(night):
    game = night("wanderstar", "pc Ada", "ada gets 3 xp", "ada spends 2 xp")
    assert game.session.state["Ada"].text("xp") == "1"


def test_a_foe_that_attacks_an_ally_beside_the_crew_is_seen(night):
    game = night(
        "mothership", "pc Ada", "ally Pim", "go all Dock", "foe Thug combat 30", "attack thug pim @ 90"
    )
    assert game.session.state["Thug"].is_known


def test_the_doctor_is_a_name_in_a_command_and_only_words_in_a_text(night):
    game = night("mothership", 'pc "Dr. Voss" fear 30', "the doc makes a fear save 12")
    assert game.last_roll == (12, "success")
    assert "the doctor hid locker #4" in game.play("remember that the doctor hid locker #4")


def test_a_hazard_that_spares_some_is_not_sprung_on_them(night):
    game = night("mothership", "pc Ada hp 10 shielded", "hazard Rail damage=4 unless=shielded")
    assert "alike" in game.refusal("ada touches the rail")


def test_one_number_each_answers_them_all(night):
    game = night("mothership", "pc Ada", "pc Bo", "stress pcs 1d5", "2 each")
    assert (game["Ada"]["stress"], game["Bo"]["stress"], game.due) == (4, 4, [])


def test_a_thing_that_is_thrown_at_a_foe_is_an_attack_and_is_gone(night):
    game = night("mothership", "pc Ada combat 40", "foe Rat", 'give ada "can of acid"')
    game.play("ada throws the can of acid at the rat, combat 21")
    assert (game.due, game.session.state["Ada"].family("gear")) == ([("Ada", "damage")], {})


def test_a_kiss_that_is_a_weapon_is_not_handed_over(night):
    game = night(
        "mothership", "pc Ada", "foe Ghoul combat 40, cold kiss 1d10", "the ghoul gives ada a cold kiss"
    )
    assert (len(game.json["rolls"]), game.session.state["Ada"].family("weapon")) == (1, {})


def test_what_she_gives_leaves_her_sheet(night):
    game = night("mothership", "pc Ada", "pc Bo", "give ada 2 stimpaks", "she gives one stimpak to bo")
    assert [game.session.state[name].amount("gear.stimpak") for name in ("Ada", "Bo")] == [1, 1]


def test_a_used_suit_is_not_doubled(night):
    game = night("mothership", "pc Ada, vaccsuit", "set ada ap=1", "ada takes off her vaccsuit")
    assert "not as new" in game.refusal("ada wears the vaccsuit")


@pytest.mark.parametrize("line", ["swap ada's and bo's strength", "ada drags bo out of the line of fire"])
def test_a_line_that_names_a_stat_or_fire_by_the_way_is_no_roll(line, night):
    game = night("mothership", "pc Ada str 30 combat 30, revolver", "pc Bo str 40")
    with suppress(Refused):
        game.play(line)
    assert (game.json["rolls"], game.due) == ([], [])


def test_a_tail_slam_is_a_close_weapon(night):
    game = night(
        "wanderstar",
        "ally Bull melee experienced, shoot expert, tail slam 4D",
        "foe Rat",
        "attack bull rat ?",
    )
    assert game.session.state.due[0].tested == "melee"


@pytest.mark.parametrize(
    ("pack", "attack"),
    [("mothership", ["attack rat ada @ 90"]), ("wanderstar", ["attack rat ada", "dodge ada @ 6 6"])],
)
def test_a_turn_that_is_lost_after_attacking_out_of_turn_is_the_next_rounds(pack, attack, night):
    crew = "pc Ada speed 60" if pack == "mothership" else "pc Ada"
    foe = "foe Rat combat 30" if pack == "mothership" else "foe Rat"
    game = night(pack, crew, foe, "fight", "init ada @ 12", *attack, "rat loses its next turn", "round")
    assert [one.name for one in game.session.state["Rat"].conditions] == ["Stunned"]


def test_a_stomp_fires_no_gun(night):
    game = night(
        "mothership", "pc Ada str 30 combat 40, revolver", "foe Eel", "ada stomps on the eel, rolls 25"
    )
    assert game.session.state.due[0].weapon == "unarmed"


def test_a_weapon_that_lies_elsewhere_is_not_made_anew(night):
    game = night(
        "wanderstar", "pc Ada shotgun 4D", "pc Bo", "go pcs House", "ada drops the shotgun", "go bo Span"
    )
    assert "lies in House" in game.refusal("bo takes the shotgun")


def test_several_who_arrive_are_counted(night, tmp_path):
    (tmp_path / "n.md").write_text("# Ward\n\n> Clean.\n\n## Suture Crab\nC:30 Needle 1d5 DMG I:35 W:1(10)\n")
    assert "How many" in night("mothership", "pc Ada", "load n.md").refusal("the crabs drop from the ceiling")


def test_one_who_joins_them_in_a_place_is_seen_there(night):
    game = night(
        "mothership", "pc Ada", "go ada Dock", "npc Vasko open", "go ada Triage", "vasko joins them in triage"
    )
    assert (game["Vasko"]["place"], game.session.state["Vasko"].is_known) == ("Triage", True)


def test_a_special_attack_may_drag_its_victim_under(night):
    game = night("mothership", "pc Ada body 30", 'foe Tide notes="Undertow: Body save or be dragged under."')
    game.play("the tide uses undertow on ada", "80")
    assert [one.name for one in game.session.state["Ada"].conditions] == ["Dragged under"]


def test_a_letter_that_is_shown_to_everyone_is_read_to_them(night, tmp_path):
    (tmp_path / "n.md").write_text("# Stacks\n\n> Damp.\n\n## Wet Letter\n\n> Burn the charter.\n")
    game = night("wanderstar", "pc Ada", "load n.md", 'give ada "wet letter"')
    assert "Burn the charter" in game.play("ada shows everyone the wet letter")


def test_mothership_says_that_it_has_no_opposed_roll(night):
    assert "no opposed roll" in night("mothership", "pc Ada", "npc Bo").refusal("ada strength vs bo instinct")


def test_a_gun_that_is_fired_into_scenery_spends_no_other_guns_shot(night):
    game = night(
        "mothership", "pc Ada combat 40, revolver", "ada shoots the flare gun into the dish, combat 20"
    )
    assert "shots.revolver" not in game.session.state["Ada"].sheet


@pytest.mark.parametrize(("lines", "cover", "conditions"), [([], "", ["Hiding"]), (["fight"], "light", [])])
def test_to_hide_behind_something_is_to_take_cover_in_a_fight(lines, cover, conditions, night):
    game = night("mothership", "pc Ada", "npc Pip open", "foe Rat", *lines, "pip hides behind a tank")
    pip = game.session.state["Pip"]
    assert (pip.text("cover"), [one.name for one in pip.conditions]) == (cover, conditions)


@pytest.mark.parametrize("bane", ['"Stiff Shoulder"', "Can't Keep a Secret"])
def test_a_bane_may_have_quotes_or_an_apostrophe(bane, night):
    game = night("wanderstar", "pc Ada", f"set ada bane {bane}")
    assert game.session.state["Ada"].text("bane") == bane.strip('"')


def test_a_roll_after_a_price_is_not_taken_for_its_rounds(night):
    assert "the roll, or how many rounds" in night("mothership", "pc Ada body 30").refusal(
        "ada body save or is drowsy 77"
    )


def test_a_check_to_break_free_that_passes_frees_them(night):
    game = night("mothership", "pc Ada str 40", "tag ada Grabbed", "ada strength check to break free 30")
    assert game["Ada"]["conditions"] == []


@pytest.mark.parametrize(
    ("has", "said"),
    [
        ("pilot", "piloting"),
        ("persuade", "persuasion"),
        ("medic", "medicine"),
        ("mechanic", "mechanics"),
        ("mechanic", "mechanical"),
        ("deception", "deceive"),
        ("engineer", "engineering"),
    ],
)
def test_a_skill_with_another_ending_is_the_one_on_the_sheet(has, said, night):
    game = night("wanderstar", f"pc Ada skill.{has}=experienced", "pc Bo")
    assert "4+3 +1 = 8" in game.play(f"ada rolls {said} 4 3")
    assert f"{has.title()} +1" in game.play(f"check bo recon vs ada {said} @ 2 2")
    game.play(f"set ada skill.{said}=2")
    assert game.session.state.find("Ada").family("skill") == {has: 2}


@pytest.mark.parametrize(
    ("line", "tilt"),
    [
        ("ada makes a hard recon test 3 4 5", "keeps 3+4 = 7, needs 8+ with disadvantage"),
        ("ada recon, difficult, 3 4 5", "keeps 3+4 = 7, needs 8+ with disadvantage"),
        ("ada makes a tough recon test or takes 2D, 3 4 5", "with disadvantage"),
        ("ada makes an easy recon test 3 4 5", "keeps 4+5 = 9, needs 8+ with advantage (free)"),
    ],
)
def test_hard_is_disadvantage_and_easy_is_free_advantage(line, tilt, night):
    assert tilt in night("wanderstar", "pc Ada recon trained").play(line)


def test_a_deed_with_a_characteristic_keeps_its_skill(night):
    game = night("wanderstar", "pc Ada dex advantage, stealth experienced")
    assert "keeps 4+5 +1 = 10" in game.play("ada sneaks along the tube using her dex 3 4 5")


def test_a_skill_after_two_deeds_takes_its_own_stat(night):
    game = night("mothership", "pc Ada spd 20 int 50, computers")
    assert "needs under 60" in game.play("ada runs to the console and punches in the code, computers 40")


def test_a_pronoun_buys_a_characteristic_for_the_roll_that_is_due(night):
    game = night("wanderstar", "pc Ada int advantage", "ada recon ?")
    assert "(Intellect, 2 Momentum)" in game.play("she spends momentum to use her int")
    assert game.due == [("Ada", "check")]


def test_to_run_someone_through_is_a_melee_attack(night):
    game = night("wanderstar", "pc Ada melee experienced, rapier 2D", "foe Rat")
    assert "Melee +1: rolls 5+4" in game.play("ada runs the rat through with the rapier 5 4")


def test_one_who_sets_a_fire_is_not_in_it(night):
    game = night("mothership", "pc Ada", "foe Rat", "hazard Fire 1d10 damage")
    assert "harm anyone" in game.refusal("ada sets the crates on fire")
    assert game.play("ada sets the rat on fire").startswith("Rat: Alight")


def test_a_thread_that_is_a_question_can_be_answered(night):
    game = night("mothership", "npc Tomas", "thread Did Tomas sign?", "Did Tomas sign? is answered: yes")
    assert not game.session.state.threads


@pytest.mark.parametrize(
    ("item", "left"), [("bee smoker", 1), ("sextant", 1), ("flare", 0), ("vial of acid", 0), ("nanogel", 0)]
)
def test_only_what_is_good_for_one_use_is_used_up(item, left, night):
    game = night("mothership", "pc Ada", f"give ada {item}", f"use ada {item}")
    assert game.session.state.find("Ada").family("gear").get(item, 0) == left


def test_a_roll_after_first_aid_is_no_payment(night):
    game = night("mothership", "pc Ada int 50", "pc Bo")
    assert "Intellect: rolls 48" in game.play("ada gives first aid to bo, intellect 48")


def test_a_foe_that_retreats_into_its_own_place_has_fled(night):
    game = night("mothership", "pc Ada", 'go ada "Dredge Well"', "foe Mother open")
    assert "Mother flees" in game.play("mother retreats into the well")


@pytest.mark.parametrize(
    "line",
    [
        "ada is dry now, ada is warm",
        "ada is warm again, ada is dry",
        "ada isn't soaked or chilled any more",
    ],
)
def test_the_opposite_of_a_condition_ends_it(line, night):
    game = night("mothership", "pc Ada", "tag ada Soaked", "tag ada Chilled", line)
    assert not game.session.state.find("Ada").conditions


def test_a_characteristic_used_for_advantage_has_its_own_price(night):
    game = night("wanderstar", "pc Ada dex advantage", "foe Rat", "rat attacks ada")
    assert "(Dexterity, 2 Momentum)" in game.play("ada uses her dex for advantage")


def test_a_place_is_no_creature_that_is_named_after_it(night):
    game = night("wanderstar", "pc Ada", 'go ada "Cold Vault"', "foe Vault Hound")
    assert (
        game.session.rules.language.spelled_out(game.session.draft(), "ada searches the vault")
        == 'look "Cold Vault"'
    )


def test_a_weapon_like_one_that_was_dropped_has_its_dice(night):
    game = night("wanderstar", "pc Ada", "pc Bo", "go pcs Hold")
    game.play("set bo weapon.shotgun=4D", "drop bo shotgun", "go pcs Dock", "give ada shotgun")
    assert game.session.state.find("Ada").family("weapon") == {"shotgun": "4D"}


@pytest.mark.parametrize("line", ["the rats surrender", "the remaining rats surrender"])
def test_those_who_are_down_are_not_among_the_rest(line, night):
    game = night("wanderstar", "pc Ada", "foe 3 Rat", "rat 1 is down", line)
    assert [who.name for who in game.session.state.combatants if who.conditions] == ["Rat 2", "Rat 3"]


def test_to_reveal_them_shows_nobody_elsewhere(night):
    game = night(
        "wanderstar", "pc Ada", "go ada Dock", "foe Rat at=Hold", "foe 2 Gull at=Dock", "reveal them all"
    )
    assert [who.name for who in game.session.state.combatants if who.unseen] == ["Rat"]


def test_a_lie_is_met_with_psychology(night):
    assert "Psychology due from Teck" in night("wanderstar", "pc Ada", "npc Teck").play(
        "ada deceive vs teck 4 4"
    )


def test_a_save_may_be_against_being_dragged_under(night):
    game = night("mothership", "pc Ada body 20", "ada makes a body save or is dragged under, 51")
    assert [held.name for held in game.session.state.find("Ada").conditions] == ["Dragged under"]


def test_several_foes_do_not_each_attack_every_pc(night):
    game = night("mothership", "pc Ada", "pc Bo", "foe 2 Rat combat 30 bite 1d5")
    assert "Who goes for whom" in game.refusal("the rats pounce on everyone")
    assert "with surprise" in game.play("the rats ambush the crew")


def test_the_other_is_not_guessed_at(night):
    game = night("mothership", "pc Ada spd 30", "foe 2 Rat combat 30 bite 1d5", "fight", "@ all")
    assert "Which is the other" in game.refusal("the other rat bites ada 90")
    game.play("rat 1 bites ada 90")
    assert "Rat 2 attacks Ada" in game.play("the other rat bites ada 90")


def test_a_deed_that_is_tried_with_a_characteristic_keeps_its_skill(night):
    game = night("wanderstar", "pc Ada int advantage, persuade experienced", "npc Tobias")
    assert "Persuade +1" in game.play("ada tries to persuade tobias, using her int")


@pytest.mark.parametrize("line", ["thread done why has nobody", "close the thread about growing up"])
def test_a_thread_is_closed_in_other_words(line, night):
    game = night("mothership", "thread Why has nobody grown up?", "thread Who cut it?", line)
    assert game.session.state.threads == ("Who cut it?",)


def test_a_pc_named_for_a_number_is_no_die(night):
    game = night("mothership", "pc Ada spd 40", "pc Unit Seven, spd 40", "check pcs speed")
    assert "Unit Seven, Speed: rolls 30" in game.play("ada 50, seven 30")


def test_a_special_attack_may_give_its_condition_alone(night):
    game = night("mothership", "pc Ada body 20", "foe Nanny notes Swaddle (Body save or restrained)")
    game.play("nanny tries to swaddle ada", "51")
    assert [held.name.lower() for held in game.session.state.find("Ada").conditions] == ["restrained"]


def test_a_gesture_is_a_note_and_anything_more_is_not(night):
    game = night("mothership", "pc Ada", "npc Tobias")
    assert game.play("tobias weeps") == "Note: tobias weeps"
    assert "Stress" in game.play("ada flinches and gains 1 stress")


@pytest.mark.parametrize("way", ["down the drain", "down its hole", "up into the shelves", "into the vents"])
def test_one_who_flees_into_what_is_no_place_is_gone(way, night):
    game = night("mothership", "pc Ada", "go ada Dock", "foe Husk open")
    assert "Husk flees" in game.play(f"the husk flees {way}")


def test_only_the_dead_of_a_kind_are_cleared_away(night):
    game = night("wanderstar", "pc Ada", "foe 2 Rat", "foe Thug", "kill rats", "thug is down")
    game.play("clear away the dead rats")
    assert game.names == ["Ada", "Thug"]


def test_a_characteristic_in_full_is_bought_as_a_short_one_is(night):
    game = night("wanderstar", "pc Ada str advantage")
    assert "(Strength, 2 Momentum)" in game.play("ada athletics with strength")


def test_a_tackle_with_two_skills_is_opposed(night):
    game = night("wanderstar", "pc Ada melee trained", "foe Roake")
    assert "Melee due from Roake" in game.play("ada tackles roake, melee vs melee")


def test_what_is_bought_has_the_price_in_the_notes(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# Port\n\n> Sand.\n\nOn sale: sun cloaks (50 cr), flares (10 cr), rooms (9 cr a night).\n"
    )
    game = night("wanderstar", "pc Ada credits 500", "load n.md", "ada buys a sun cloak and 2 flares")
    assert game["Ada"]["credits"] == 500 - 50 - 2 * 10
    assert "For how much" in game.refusal("ada buys a room")


@pytest.mark.parametrize("line", ["read out the hall", "read the hall aloud", "read the hall"])
def test_a_room_is_read_only_to_those_in_it(line, night, tmp_path):
    (tmp_path / "n.md").write_text("# House\n\n## Hall\n\n> Dust.\n")
    game = night("wanderstar", "pc Ada", "pc Bo", "load n.md", "go ada hall", "go bo Dock")
    assert game.play(line) == "Only to Ada: Dust."


def test_one_who_shows_up_with_an_escort_is_seen_with_it(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# Moon\n\n> Dust.\n\n**Rebel** [mook, rifle 2D]\n\n## NPCs\n\n- **Tamsin** - bold.\n"
    )
    game = night("wanderstar", "pc Ada", "load n.md", "go ada Dock", "tamsin shows up with 3 rebels")
    assert [who.is_known for who in game.session.state.combatants] == [True] * 5


def test_a_sheet_goes_on_after_a_description_and_a_colon(night):
    assert night("wanderstar", "pc Fenn, a lampwright: end advantage")["Fenn"]["end"] == "adv"


def test_a_set_of_armor_is_that_armor(night):
    game = night("mothership", "pc Ada credits 3000", "ada buys a new set of standard battle dress for 2000")
    assert game["Ada"]["ap"] == 7


def test_care_that_one_goes_for_is_not_lost(night):
    game = night("mothership", "pc Ada", "go ada Dock")
    assert "Nothing would be treated" in game.refusal("ada goes to the medbay to get her wound treated")


def test_a_turn_that_comes_to_one_who_has_attacked_says_so(night):
    game = night("wanderstar", "pc Ada", "pc Bo", "foe Rat", "fight", "ada 12", "bo 2", "bo attacks rat 1 1")
    assert "Bo has attacked this round already" in game.play("next")
    assert "Rat's turn" in game.play("bo already went")


@pytest.mark.parametrize(
    "line", ["ada studies the skull, zoology check, 40", "ada studies the skull using zoology 40"]
)
def test_a_skill_after_a_deed_takes_its_usual_stat(line, night):
    assert "needs under 60" in night("mothership", "pc Ada int 50, zoology").play(line)


def test_the_roll_of_a_kind_is_that_of_the_one_who_owes_it(night):
    game = night("wanderstar", "pc Ada", "foe 2 Deckhand harpoon gun 3D", "check deckhand 2 recon ?")
    assert game.play("deckhand rolls 6 6").startswith("Deckhand 2, Recon")
    game.play("deckhand 1 attacks ada", "1 1", "harpoon does 14")
    assert game["Ada"]["maimed"]


def test_one_dead_foe_is_cleared_away_by_its_kind(night):
    game = night("wanderstar", "pc Ada", "foe 2 Rat", "kill rat 1", "clear away the dead rat")
    assert game.names == ["Ada", "Rat 2"]


@pytest.mark.parametrize(
    "line",
    [
        "ada is infected with the amber mould, but she doesn't know it",
        "ada is secretly infected with the amber mould",
        "secretly, ada contracts amber mould",
    ],
)
def test_an_illness_that_is_said_to_be_secret_is(line, night):
    (held,) = night("mothership", "pc Ada", line).session.state.find("Ada").conditions
    assert (held.name.lower(), held.secret) == ("amber mould", True)


def test_a_name_badge_renames_nobody(night):
    game = night("mothership", "pc Ada")
    with suppress(Refused):
        game.play("ada takes a name badge as a trinket")
    assert game.names == ["Ada"]


def test_a_place_that_shares_a_word_with_a_pc_is_read_to_all(night, tmp_path):
    (tmp_path / "n.md").write_text("# Plant\n\n## Vat Nine\n\n> Big.\n")
    game = night("mothership", "pc Ada", "pc Bishop Nine", "load n.md", 'go pcs "Vat Nine"')
    assert game.play("read vat nine aloud") == "◉ Big."


def test_a_fist_that_is_a_weapon_is_not_unarmed(night):
    game = night("mothership", "pc Ada", "foe Foreman combat 60, tenderiser fist 3d10")
    assert "Combat (tenderiser fist)" in game.play("the foreman smashes ada with its fist 12")


def test_one_with_a_stunner_must_hit_to_stun(night):
    assert "Ada attacks Rat" in night("wanderstar", "pc Ada stunner 2D", "foe Rat").play("ada stuns the rat")


def test_a_weapon_that_is_found_has_its_dice_from_the_notes(night, tmp_path):
    (tmp_path / "n.md").write_text("# Ship\n\n> Cold.\n\nLoot: bone saw (1d10), 2 stimpaks.\n")
    game = night("mothership", "pc Ada", "load n.md", "ada finds the bone saw")
    assert game.session.state.find("Ada").family("weapon") == {"bone saw": "1d10"}


def test_a_kit_that_would_cure_nothing_is_kept(night):
    game = night("mothership", "pc Ada, first aid kit")
    assert "only ends Bleeding" in game.refusal("ada uses the first aid kit")


def test_what_one_of_the_crew_sells_leaves_the_one_who_carried_it(night):
    game = night(
        "wanderstar", "pc Ada credits 5", "pc Bo", "give bo border survey", "ada sells the survey for 100"
    )
    assert (game["Ada"]["credits"], game.session.state.find("Bo").family("gear")) == (105, {})


def test_a_clause_of_means_is_no_second_roll(night):
    game = night(
        "wanderstar", "pc Ada dex advantage, pilot trained", "ada pilots them through, difficult, using dex"
    )
    assert "advantage (Dexterity, 2 Momentum) and disadvantage cancel" in game.play("4 4")


def test_a_rank_that_is_unknown_calls_for_no_roll(night):
    assert "new rank" in night("wanderstar", "pc Ada melee trained").refusal("ada's melee goes up to master")


def test_a_pc_called_doc_is_no_skill(night):
    game = night("wanderstar", "pc Ada", "pc Doc Fenwick", "Ada and Doc are trained in recon")
    assert [who.family("skill") for who in game.session.state.combatants] == [{"recon": "trained"}] * 2


def test_a_follower_with_a_roll_stays_and_a_correction_of_place_keeps_the_roll(night):
    game = night(
        "wanderstar", "pc Ada", "pc Bo", "pc Cy", "go ada,bo Tower", "go cy Dock", "bo follows, athletics ?"
    )
    assert game["Bo"]["place"] == "Tower"
    game.play("no, Bo is in the Dock")
    assert game.due == [("Bo", "check")]


def test_a_side_that_is_said_after_an_arrival_is_kept(night, tmp_path):
    (tmp_path / "n.md").write_text("# Jail\n\n> Cold.\n\n## NPCs\n\n- **Ilse Varrow** - a forger.\n")
    game = night("wanderstar", "pc Ada", "load n.md", "Ilse Varrow is here, she's an ally")
    assert game.session.state.find("Ilse Varrow").side == "ally"


def test_the_app_does_not_pick_a_players_save_along_with_the_dice(night):
    game = night("mothership", "pc Ada sanity 90 stress 9", "pc Bo sanity 90", "shore pcs c free", "ada 12")
    game.play("roll for everyone else")
    assert ("Ada", "choice") in game.due
    game.play("@ all")
    assert not game.due


def test_counselling_ends_the_condition_that_the_gm_names(night):
    game = night("mothership", "pc Ada credits 200", 'tag ada "Bad sleep"')
    assert "Your ruling" in game.play("ada sees a counselor about her bad sleep")
    assert (game["Ada"]["credits"], game.session.state.find("Ada").conditions) == (50, ())


def test_the_company_is_no_company_bruiser(night):
    game = night("wanderstar", "pc Ada", "foe 2 Company Bruiser", "remove company bruiser 1")
    assert "Bruiser" not in game.play("the company pays each of them 500 credits")


def test_trauma_that_is_said_twice_is_taken_once(night):
    game = night("wanderstar", "pc Ada", "ada is shaken by the dead, she takes 1 mental trauma")
    assert game["Ada"]["momentum"] == 4


def test_free_advantage_leaves_the_roll_due(night):
    game = night("wanderstar", "pc Ada", "ada recon ?", "free advantage")
    assert "keeps 4+5" in game.play("3 4 5")


def test_a_tumble_with_a_skill_is_the_dodge_that_is_due(night):
    game = night("wanderstar", "pc Ada", "pc Bo acrobatics trained", "foe Rat", "rat attacks ada")
    assert "Ada dodges Rat, Acrobatics" in game.play("ada tumbles out of the way with acrobatics 6 6")


def test_a_spot_within_a_place_is_that_place(night, tmp_path):
    (tmp_path / "n.md").write_text("# Yard\n\n## Canteen\n\n> Hot.\n\n## NPCs\n\n- **Old Pim** - a drunk.\n")
    game = night("mothership", "pc Ada", "load n.md", "go ada Office", "Old Pim is at the bar in the canteen")
    assert game["Old Pim"]["place"] == "Canteen"


def test_a_weld_on_a_foe_is_an_attack(night):
    game = night("mothership", "pc Ada str 30 combat 40, hand welder", "foe Husk")
    assert "Ada attacks Husk" in game.play("ada welds the husk with the hand welder, 30")


def test_a_weapon_with_no_dice_is_pointed_out(night):
    assert "combat knife has no dice" in night("mothership").play("pc Ada, combat knife")


def test_each_thing_that_a_stranger_gives_is_had(night):
    game = night("wanderstar", "pc Ada", "npc Maud", "maud gives ada the ballot box and the custody form")
    assert list(game.session.state.find("Ada").family("gear")) == ["ballot box", "custody form"]


def test_a_plural_that_is_taken_has_its_count_from_the_notes(night, tmp_path):
    (tmp_path / "n.md").write_text("# Camp\n\n> Cold.\n\nLoot: a rope, 3 flares\n")
    game = night(
        "wanderstar", "pc Ada", "load n.md", "ada takes the rope and the flares", "ada lights a flare"
    )
    assert game.session.state.find("Ada").family("gear") == {"rope": 1, "flare": 2}


def test_they_who_take_a_hazards_damage_are_those_who_owe_it(night):
    game = night(
        "mothership",
        "pc Ada hp 9",
        "pc Bo hp 9",
        "foe Rat health 9",
        "hazard Leak 1d5 damage",
        "enter pcs leak",
        "round",
    )
    game.play("they all take 2")
    assert [who.amount("health") for who in game.session.state.combatants] == [7, 7, 9]


def test_a_cure_after_its_payment_is_kept(night):
    game = night(
        "mothership", "pc Ada credits 3000 wounds 1", "ada pays 2000 for surgery and her wound is healed"
    )
    assert (game["Ada"]["credits"], game["Ada"]["wounds"]) == (1000, 0)


def test_a_bar_is_no_crowbar(night):
    game = night("mothership", "pc Ada", "foe Repo combat 40, harpoon gun 2d10")
    assert "Combat (harpoon gun)" in game.play("repo ambushes ada at the bar")


def test_a_skill_that_is_named_before_its_characteristic_is_kept(night):
    game = night("wanderstar", "pc Ada int advantage, medic experienced", "npc Hallam")
    assert "Medic +1" in game.play("ada examines hallam with medic using int")


def test_no_offer_replaces_a_purse_with_a_sum_that_changed_hands(night):
    game = night("wanderstar", "pc Ada credits 1500")
    assert not any(
        "credits=" in line for line in offers_in_place_of(game.session, "ada fritters 300 credits")
    )


def test_those_from_the_notes_who_attack_come_on_and_start_the_fight(night, tmp_path):
    (tmp_path / "n.md").write_text("# Ice\n\n> Cold.\n\n**Rime Stalker** [mook, claws 2D]\n")
    game = night("wanderstar", "pc Ada", "load n.md", "two rime stalkers attack")
    assert game.names == ["Ada", "Rime Stalker 1", "Rime Stalker 2"]
    assert game.due == [("Ada", "initiative")]


def test_a_skill_before_its_stat_is_added(night):
    game = night("mothership", "pc Ada int 36, mechanical repair")
    assert "needs under 51" in game.play("ada fixes the coolant valve using mechanical repair, intellect")


@pytest.mark.parametrize(
    "line",
    ["the rats collapse, all dead", "the rats fall and all die", "the rats collapse, they're all dead"],
)
def test_all_of_a_group_is_not_everyone_at_the_table(line, night):
    game = night("mothership", "pc Ada", "npc Pell", "foe 2 Rat")
    with suppress(Refused):
        game.play(line)
    assert [who.status for who in game.session.state.combatants[:2]] == ["ok", "ok"]


def test_a_seats_number_is_no_roll(night):
    game = night("mothership", "pc Ada int 50, botany")
    assert game.play("ada examines the man in seat 7, intellect with botany 31").count("rolls") == 1


def test_a_correction_of_the_attacker_leaves_the_victim(night):
    game = night("mothership", "pc Ada hp 10", "foe 3 Deputy health 8, baton 1d5", "deputy 3 clubs ada for 5")
    game.play("sorry, that was deputy 2")
    assert (game["Ada"]["health"], game["Deputy 2"]["health"]) == (5, 8)


def test_two_skills_after_a_deed_are_both_kept(night):
    game = night("wanderstar", "pc Ada persuade trained", "npc Pim")
    assert "Persuade +0 (against Deceive)" in game.play("ada questions pim: her persuade against his deceive")


def test_back_to_someone_in_a_fight_gives_them_the_turn(night):
    game = night("wanderstar", "pc Ada", "pc Bo", "foe Rat", "fight", "ada 12", "bo 2", "back to bo")
    assert game.turn[-1] == "Bo"


@pytest.mark.parametrize(
    "line", ["ada buys 2 blasting gel", "the fire burns out", "ada's fear of heights kicks in"]
)
def test_no_attack_is_offered_for_a_line_with_no_blow(line, night):
    game = night("wanderstar", "pc Ada credits 5, shotgun 4D", "pc Bo", "foe Rat")
    assert not any(offer.startswith("attack") for offer in offers_in_place_of(game.session, line))


def test_what_a_weapon_does_is_a_total(night):
    game = night(
        "mothership", "pc Ada combat 50, revolver", "foe 2 Valet Unit health 20", "kill valet unit 1"
    )
    game.play("ada shoots the valet, 12", "the revolver does 5")
    assert game["Valet Unit 2"]["health"] == 15


def test_a_skill_may_help_one_break_free_or_patch_a_suit(night):
    game = night(
        "mothership",
        "pc Ada str 50 int 20 hp 20, athletics, jury-rigging, vaccsuit",
        "tag ada Grabbed",
        "hit ada 5",
    )
    assert "Grabbed ends" in game.play("ada tries to break free, strength with athletics 47")
    assert "patched" not in game.play("ada patches her suit with jury-rigging 87")


def test_days_of_training_pass_and_teach(night):
    game = night("wanderstar", "pc Ada")
    assert "2 days pass" in game.play("ada spends two days training in stealth")
    assert game.session.state.find("Ada").family("skill") == {"stealth": "trained"}


def test_to_treat_ones_own_wounds_is_first_aid(night):
    game = night("wanderstar", "pc Ada int advantage, medicine trained, wounded")
    game.play("ada treats her own wounds, medicine using int, 6 5 1")
    assert not game.session.state.find("Ada").flag("wounded")


def test_those_who_sleep_somewhere_go_there(night):
    game = night("mothership", "pc Ada", "location Quarters", "go ada Ward")
    assert "8 hours pass" in game.play("the crew sleep for eight hours in the quarters")
    assert game["Ada"]["place"] == "Quarters"


def test_one_who_uses_anothers_kit_is_its_user(night):
    game = night("mothership", "pc Ada", "pc Bo, first aid kit", "tag bo Bleeding 2")
    assert "Ada uses the first aid kit on Bo" in game.play("ada uses bo's first aid kit on bo")


TWO_AND_A_FOE = (
    "pc Ada hp 20 str 40 int 30 combat 50, crowbar, revolver",
    "pc Bo hp 20",
    "foe 2 Eel open combat 40 health 20, bite 3d10",
)


@pytest.mark.parametrize(
    "line",
    [
        "ada finds bo, he's dead",
        "eel 1 swallows bo, he's dead",
        "ada pushes bo, who dies",
        "eel 1 gets bo but he's dead",
    ],
)
def test_a_later_pronoun_is_not_the_one_who_acts(line, night):
    game = night("mothership", *TWO_AND_A_FOE)
    with suppress(Refused):
        game.play(line)
        assert game["Bo"]["status"] == "dead"
    assert (game["Ada"]["status"], game["Eel 1"]["status"]) == ("ok", "ok")


def test_a_fate_after_story_befalls_one_with_a_long_name(night):
    game = night("mothership", *TWO_AND_A_FOE)
    assert "Eel 2: Blinded" in game.play("ada dazzles eel 2, it's blinded for 2 rounds")


@pytest.mark.parametrize(
    "line",
    [
        "ada sees eel 1, she's terrified",
        "ada pushes bo aside and takes 4",
        "ada takes 3 shots at eel 1",
        "ada takes 3 next round",
        "ada stops shooting eel 1",
        "ada readies a shot at eel 1",
        "ada shoots over eel 1's head",
        "ada has a knife in her leg",
        "ada's strength should have been 50",
    ],
)
def test_a_line_that_could_be_taken_amiss_is_refused(line, night):
    game = night("mothership", *TWO_AND_A_FOE)
    with pytest.raises(Refused):
        game.play(line)


def test_one_who_does_not_shoot_keeps_the_skill(night):
    game = night("wanderstar", "pc Ada shoot trained")
    with pytest.raises(Refused):
        game.play("ada doesn't shoot")


@pytest.mark.parametrize("ending", ["with bite for 12", "with its bite doing 12", "with the bite, 12 damage"])
def test_what_a_hit_is_for_is_its_damage(ending, night):
    game = night("mothership", *TWO_AND_A_FOE, f"eel 1 hits ada {ending}")
    assert game["Ada"]["health"] == 8


def test_one_who_is_shot_dead_is_not_missed(night):
    game = night("mothership", *TWO_AND_A_FOE, "ada shoots eel 1 dead")
    assert (game["Eel 1"]["status"], game["Ada"]["stress"]) == ("dead", 2)


@pytest.mark.parametrize(
    "line", ["ada's roll should have been intellect", "ada was supposed to roll intellect"]
)
def test_what_a_roll_should_have_been_mends_it(line, night):
    game = night("mothership", *TWO_AND_A_FOE, "ada strength 35", line)
    assert game.last_roll == (35, "failure")


@pytest.mark.parametrize(
    "deed", ["they rest for an hour in", "ada buys a rope for 20 at", "ada drops the crowbar in"]
)
def test_a_deed_in_another_place_takes_them_there(deed, night):
    game = night("mothership", *TWO_AND_A_FOE, "location Gatehouse", "go all Ward", f"{deed} the gatehouse")
    assert game["Ada"]["place"] == "Gatehouse"


@pytest.mark.parametrize(("start", "passes"), [((), "8 hours"), (("set time=21:00",), "11 hours")])
def test_next_morning_is_eight_oclock(start, passes, night):
    assert f"{passes} pass" in night("wanderstar", "pc Ada", *start).play("next morning")


def test_every_thing_in_a_list_is_had(night):
    game = night("mothership", "pc Ada", "ada carries a flare, pajamas and 30 credits")
    assert (game["Ada"]["gear"], game["Ada"]["credits"]) == ({"flare": 1, "pajamas": 1}, 30)


def test_a_meal_is_eaten_up_and_clothes_are_worn(night):
    game = night("wanderstar", "pc Ada, wetsuit +1", "give ada noodles", "ada eats the noodles")
    assert "In the staff uniform" in game.play("ada puts on the staff uniform")
    assert (game["Ada"]["gear"], game["Ada"]["armor"]) == ({"staff uniform": 1}, 4)


def test_a_due_test_can_be_given_another_target(night):
    game = night("wanderstar", "pc Ada recon trained", "ada recon ?", "make the difficulty 10", "4 5")
    assert game.last_roll == (9, "failure")


def test_a_table_may_be_asked_about(night):
    game = night("mothership", "pc Ada", 'table "Tannoy calls" Static; Static')
    assert "Static" in game.play("what's on the tannoy?")


def test_the_notes_give_a_stat_a_price_and_a_person(night, tmp_path):
    notes = "# Job\n\n## Quay\n\nAn Intellect check (Athletics helps). For sale: rope 15 cr.\n\n### Auntie Moss\n\nA fence.\n"
    (tmp_path / "job.md").write_text(notes)
    game = night("mothership", "pc Ada str 60 int 20, athletics, credits 20", f'load "{tmp_path / "job.md"}"')
    assert "Intellect" in game.play("ada climbs the mast using athletics 45")
    game.play("ada buys a rope", "auntie moss arrives")
    assert (game["Ada"]["credits"], game["Auntie Moss"]["side"]) == (5, "npc")
