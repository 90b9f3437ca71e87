"""The recap as a story."""

import re

import pytest
from support.scenarios import CAMPAIGNS

from gmscreen.views.recap import as_html, as_text
from gmscreen.views.recap.story import Story

CREW = ("pc Ana combat=50 fear=30 health=10, revolver", "pc Bo fear=30 health=10")
HULK = "foe Hulk open combat=60 health=5 weapon.claws=2d10"
# The most that a chat post commonly holds.
POST = 2000


def recap(game, night=0, is_full=False):
    return as_text.markdown(Story(game.players, "", night), is_full)


def in_order(text, *parts):
    positions = [text.index(part) for part in parts]
    return positions == sorted(positions)


def test_a_scene_has_its_place_what_was_said_and_what_was_found(night):
    game = night("mothership", *CREW, "go pcs Galley", "say It smells of cloves.", "give bo keycard")
    game.play("go ana Bridge", "say Nobody is at the helm.")
    told = recap(game)
    assert in_order(
        told, "# Galley", "*It smells of cloves.*", "Bo gets the keycard", "# Bridge (Ana)", "helm"
    )
    assert "**Ana** (Bridge): Health 10/10, Stress 2" in told


def test_what_several_get_is_one_sentence_wherever_they_are(night):
    game = night("mothership", *CREW, "go ana Galley", "go bo Bridge", "give pcs flashlight", "pay pcs 50")
    assert "Ana and Bo each get the flashlight. Ana and Bo get 50 credits each." in recap(game)


def test_a_wound_and_a_kill_are_told_with_their_causes(night):
    game = night("mothership", *CREW, HULK, "hulk claws bo 12", "9 9", "@ 1", "ana shoots hulk 12", "9")
    told = recap(game)
    assert "Bo takes a Wound from Hulk's claws" in told
    assert "Ana kills Hulk with the revolver" in told


def test_a_panic_is_told_with_the_fumble_that_caused_it(night):
    game = night("mothership", *CREW, "ana fear 77", "1", "9")
    assert "Ana fumbles a Fear Save, and panics (Shared dread)" in recap(game)


def test_a_roll_that_changed_nothing_is_only_in_the_full_recap(night):
    game = night("mothership", *CREW, "ana fear 17")
    assert "Fear" not in recap(game)
    assert "rolls 17" in recap(game, is_full=True)
    assert in_order(as_html.page(Story(game.players, "")), "<details", "Fear Save")


@pytest.mark.parametrize(
    ("slip", "mending"),
    [
        (["kill bo"], ["undo"]),
        (["say Bo is doomed.", "ana fear 17"], ["undo doomed"]),
        (["ana fear 77"], ["overrule success"]),
        (["ana fear 77"], ["make that 17"]),
        (["pc Typo"], ["remove typo"]),
    ],
)
def test_a_slip_that_was_mended_leaves_no_trace(slip, mending, night):
    clean = night("mothership", *CREW, "say It begins.")
    mended = night("mothership", *CREW, "say It begins.", *slip, *mending)
    assert recap(mended) == recap(clean)


def test_a_renamed_pc_has_had_the_name_all_along(night):
    game = night("mothership", *CREW, "give bo keycard", "set bo name=Beau")
    assert "Beau gets the keycard" in recap(game)


def test_a_hidden_striker_is_not_named(night):
    game = night(
        "mothership", *CREW, "foe Hulk hidden combat=60 weapon.claws=2d10", "hulk claws bo 12", "9 9"
    )
    assert "Bo takes a Wound." in recap(game)


def test_wanderers_see_what_struck_them_and_the_damage_against_their_armor(night):
    game = night("wanderstar", "pc Ace", "foe Raider open, carbine 3d6", "raider shoots ace 1 1", "3 3 3")
    armor = game["Ace"]["armor"]
    assert f"Raider (carbine) hits Ace: 9 against armor {armor}" in recap(game, is_full=True)


@pytest.mark.parametrize(
    ("pack", "fell", "joined"), [("mothership", "Yusuf", "Ines"), ("wanderstar", "Wick", "Sable")]
)
def test_a_campaigns_nights_each_fit_two_posts_and_tell_only_their_own(pack, fell, joined, night):
    game = night(pack, *CAMPAIGNS[pack])
    first, second, third = (recap(game, number) for number in (1, 2, 3))
    assert all(len(told) < 2 * POST for told in (first, second, third))
    assert f"{fell} dies" in second
    assert f"{fell} dies" not in first + third
    assert f"{joined} joins the crew" in third
    assert joined not in first + second


def test_it_says_who_paid_what_was_bought_and_who_fled(night):
    game = night("mothership", *CREW, "npc Pell open", "npc Spy", "foe 2 Mite open")
    game.play("pell pays ana 500", "spy pays bo 40", "ana buys a rope for 20", "the mites flee")
    assert "Pell pays Ana 500 credits. Bo gets 40 credits. Ana buys the rope. 2 Mites flee." in recap(game)


def test_what_befalls_a_foe_is_told_where_it_is(night):
    game = night(
        "mothership", *CREW, "go ana Galley", "foe Hulk at=Galley", "go bo Bridge", "say Quiet here."
    )
    game.play("reveal hulk", "kill hulk")
    assert in_order(recap(game), "# Bridge (Bo)", "Quiet here", "# Galley (Ana)", "Hulk appears", "Hulk dies")


def test_one_who_rejoins_a_party_is_said_to_arrive(night):
    game = night(
        "mothership", *CREW, "go bo Galley", "go ana Bridge", "say Alone.", "go bo Bridge", "say At last."
    )
    assert in_order(recap(game), "# Bridge (Ana)", "Alone", "Bo arrives", "At last")


def test_gear_that_is_entered_before_the_story_starts_is_no_part_of_it(night):
    told = recap(night("mothership", *CREW, "give ana scalpel", "go pcs Galley", "give bo keycard"))
    assert ("scalpel" in told, "Bo gets the keycard" in told) == (False, True)


def test_a_flight_is_told_by_the_name_that_the_players_know(night):
    game = night("mothership", *CREW, "foe 3 Rat", "reveal rat 3", "rat 3 flees", "rat 1 flees")
    assert recap(game).count("flee") == 1
    assert "Rat flees" in recap(game)


def test_the_same_sum_from_several_is_one_sentence(night):
    game = night("mothership", *CREW, "ally Cook", "pay pcs 100", "everyone pays cook 10")
    assert "Ana and Bo each pay Cook 10 credits." in recap(game)


def test_one_who_surrenders_and_joins_the_crew_has_turns_again(night):
    game = night("mothership", *CREW, HULK, "hulk surrenders", "hulk is on our side")
    assert game.session.state["Hulk"].can_act
    assert "Hulk surrenders" in recap(game)


def test_an_arrest_is_told(night):
    assert "Hulk is arrested" in recap(night("mothership", *CREW, HULK, "hulk is arrested"))


def test_a_sale_is_one_sentence(night):
    game = night("mothership", *CREW, "ana sells the revolver for 300")
    assert "Ana sells the revolver for 300 credits." in recap(game)


def test_one_who_comes_over_is_told_of_unless_unseen_or_only_mended(night):
    game = night("mothership", *CREW, HULK, "npc Cook open", "npc Spy hidden")
    game.play("hulk is on our side", "set cook side=ally", "spy is on our side")
    told = recap(game)
    assert "Hulk sides with the crew" in told
    assert "Cook sides" not in told
    assert "Spy" not in told


def test_the_whole_crew_is_not_spelled_out(night):
    game = night("mothership", "load crew", "say Payday.", "pay pcs 100", "pay marlowe,lark 50")
    assert in_order(recap(game), "They all get 100 credits each.", "Marlowe and Lark get 50 credits each.")


def test_an_ally_who_turns_in_a_fight_is_told_of(night):
    game = night("mothership", *CREW, "ally pim", HULK, "fight", "skip all", "pim turns traitor")
    assert "Pim turns on the crew." in recap(game)


def test_one_payment_to_a_split_crew_is_one_sentence(night):
    game = night("mothership", *CREW, "go ana Galley", "go bo Bridge", "npc Voss open at=Galley")
    game.play("pay pcs 50 from voss")
    assert "Voss pays Ana and Bo 50 credits each." in recap(game)


def test_a_death_on_the_wound_table_is_told_with_who_struck(night):
    game = night("mothership", *CREW, "foe Brute health 5 max wounds 3", "ana shoots brute 12", "9", "9")
    assert "Ana kills Brute with the revolver" in recap(game)


@pytest.mark.parametrize("for_the_players", [True, False])
@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["check ace persuade vs voss persuade @ 6 6", "voss 1 1"], ["Ace gets the better of Voss"]),
        (["check voss persuade vs ace persuade @ 6 6", "ace 1 1"], ["Voss gets the better of Ace"]),
        (
            ["check ace persuade vs voss persuade @ 6 6", "voss 1 1", "overrule success"],
            ["Voss gets the better of Ace"],
        ),
    ],
)
def test_the_winner_of_an_opposed_test_is_told_once(lines, told, for_the_players, night):
    game = night("wanderstar", "pc Ace persuade trained", "npc Voss open, persuade trained", *lines)
    story = as_text.markdown(Story(game.players if for_the_players else game.session.viewpoint, ""))
    assert re.findall(r"\w+ gets the better of \w+", story) == told


def test_a_secret_opposed_test_is_not_in_the_players_story(night):
    lines = (
        "pc Ace persuade trained",
        "npc Voss open, persuade trained",
        "check voss persuade secret vs ace persuade @ 6 6",
        "ace 1 1",
    )
    assert "better" not in as_text.markdown(Story(night("wanderstar", *lines).players, ""))
