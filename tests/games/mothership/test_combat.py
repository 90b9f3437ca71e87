"""Surprise, Speed bands, free order, attacks, weapons and armor."""

import pytest
from support.night import assert_fields
from support.rules import house, pc, tilt

from gmscreen.games.mothership.terms import Terms, read_terms

CAST = (pc("Okoro"), pc("Ilse"), "foe Hulk health=200 max_wounds=2 combat=50")


def test_those_who_pass_speed_act_before_the_enemy_and_failing_costs_no_stress(night):
    game = night("mothership", *CAST, "fight")
    assert game.due == [("Okoro", "initiative"), ("Ilse", "initiative")]
    game.play("80", "10")
    assert game.json["order"] == ["Ilse", "Hulk", "Okoro"]
    assert game.turn == (1, "Ilse")
    assert game["Okoro"]["stress"] == 2


def test_a_pc_who_has_yet_to_roll_acts_last(night):
    assert night("mothership", *CAST, "fight", "ilse 80").json["order"] == ["Hulk", "Ilse", "Okoro"]


def test_speed_is_rolled_once_a_fight_and_a_round_is_10_seconds(night):
    game = night("mothership", *CAST, "fight", "80", "10", "next", "next", "next")
    assert game.turn == (2, "Ilse")
    assert game.due == []
    assert game.json["time"] == 10


def test_one_who_fails_the_fear_save_sits_out_round_1_and_rolls_speed_as_round_2_starts(night):
    game = night("mothership", *CAST, "fight surprise")
    assert game.due == [("Okoro", "check"), ("Ilse", "check")]
    game.play("10", "80")
    assert game.due == [("Okoro", "initiative")]
    assert game["Ilse"]["stress"] == 3
    game.play("10")
    assert game.json["order"] == ["Okoro", "Hulk"]
    game.play("next", "next")
    assert game.turn == (2, "Okoro")
    assert game.due == [("Ilse", "initiative")]


def test_a_fixed_initiative_spares_the_speed_check_but_not_the_fear_save(night):
    game = night("mothership", pc("Okoro", "init=1"), "foe Hulk", "fight surprise")
    assert game.due == [("Okoro", "check")]
    game.play("10")
    assert game.due == []
    assert game.json["order"] == ["Okoro", "Hulk"]


@pytest.mark.parametrize("ending", ["next", "round"])
def test_surprised_pcs_who_pass_speed_in_round_2_still_act_before_the_enemy(night, ending):
    game = night("mothership", *CAST, "fight surprise", "80", "80", ending, "ilse 10", "okoro 10")
    turns = []
    for _ in range(4):
        turns.append(game.turn)
        game.play("next")
    assert turns == [(2, "Okoro"), (2, "Ilse"), (2, "Hulk"), (3, "Okoro")]


def test_where_speed_is_rolled_each_round_the_new_rolls_say_who_is_first(night):
    game = night(house("mothership", "rulings.speed_each_round = true"), *CAST, "fight", "10", "80")
    game.play("next", "next", "next", "80", "10")
    assert game.turn == (2, "Ilse")
    assert game.json["order"] == ["Ilse", "Hulk", "Okoro"]


@pytest.mark.parametrize(("pack", "line"), [("mothership-1e", "fight"), ("mothership", "fight free")])
def test_in_free_order_the_gm_picks_and_the_round_ends_when_all_have_acted(night, pack, line):
    game = night(pack, *CAST, line, "act hulk", "act ilse")
    assert game.turn == (1, "Ilse")
    assert game.due == []
    assert "has had a turn" in game.refusal("act hulk")
    game.play("act okoro", "next")
    assert game.turn[0] == 2


def test_the_book_has_bands_on_request(night):
    assert night("mothership-1e", *CAST, "fight bands").due == [
        ("Okoro", "initiative"),
        ("Ilse", "initiative"),
    ]


def test_an_attack_is_a_combat_check_and_a_hit_makes_damage_due(night):
    game = night("mothership", *CAST, "attack okoro hulk revolver @ 45")
    assert game.due == []
    assert game["Okoro"]["stress"] == 3
    game.play("attack okoro hulk revolver @ 43")
    assert game.due == [("Okoro", "damage")]
    game.play("6")
    assert game["Hulk"]["health"] == 193


def test_an_attack_spends_a_shot_and_an_empty_weapon_must_be_reloaded(night):
    game = night("mothership", *CAST, 'set okoro weapon="flare gun"', *["attack okoro hulk @ 80"] * 2)
    assert "reload" in game.refusal("attack okoro hulk @ 80")
    game.play("reload okoro")
    assert game["Okoro"]["shots"] == {"flare gun": 2}


@pytest.mark.parametrize(
    ("name", "reach", "dice", "shots", "words"),
    [
        ("boarding axe", "adjacent", "2d10", None, "gore+"),
        ("combat shotgun", "long", "4d10", 4, "gunshot"),
        ("crowbar", "adjacent", "1d5", None, "blunt+"),
        ("flamethrower", "close", "2d10", 4, "fire+"),
        ("flare gun", "long", "1d5", 2, "fire-"),
        ("foam gun", "close", "1", 3, "blunt"),
        ("frag grenade", "close", "3d10", 1, "fire"),
        ("machine gun", "long", "4d10", 5, "gunshot+"),
        ("hand welder", "adjacent", "1d10", None, "bleeding"),
        ("laser cutter", "long", "1d100", 6, "bleeding+"),
        ("nail gun", "close", "1d5", 32, "bleeding"),
        ("pulse rifle", "long", "3d10", 5, "gunshot"),
        ("revolver", "close", "1d10+1", 6, "gunshot"),
        ("rigging gun", "close", "1d10", 1, "bleeding+"),
        ("scalpel", "adjacent", "1d5", None, "bleeding+"),
        ("smart rifle", "extreme", "4d10", 3, "gunshot+ aa"),
        ("smg", "long", "2d10", 5, "gunshot"),
        ("stun baton", "adjacent", "1d5", None, "blunt"),
        ("tranq pistol", "close", "1d5", 6, "blunt"),
        ("unarmed", "adjacent", "3", None, "blunt"),
        ("vibechete", "adjacent", "3d10", None, "bleeding gore aa"),
    ],
)
def test_a_weapon_is_given_by_name(night, name, reach, dice, shots, words):
    game = night("mothership", pc("Okoro", f'strength=39 weapon="{name}"'), "foe Hulk")
    ranges = ["adjacent", "close", "long", "extreme"]
    within = [band for band in ranges if "beyond" not in game.preview(f"attack okoro hulk {band}")]
    assert within[-1] == reach
    assert game["Okoro"]["shots"].get(name) == shots
    game.play("attack okoro hulk @ 10")
    (due,) = game.session.state.due
    assert due.dice == dice
    assert Terms.of(due) == read_terms(words.split())


@pytest.mark.parametrize(
    ("details", "dice", "words"), [("shotgun long", "1d10", "gunshot"), ("laser gore", "1d100", "gore+")]
)
def test_range_and_choice_change_what_a_weapon_does(night, details, dice, words):
    (due,) = night("mothership", *CAST, f"attack okoro hulk {details} @ 10").session.state.due
    assert due.dice == dice
    assert Terms.of(due) == read_terms([words])


def test_a_weapons_wound_type_reaches_the_wound_roll(night):
    game = night("mothership", *CAST, 'set hulk damage="2d10 gore aa"', "set ilse ap=7")
    game.play("attack hulk ilse @ 10", "10", "3")
    assert_fields(
        game["Ilse"],
        {
            "ap": 0,
            "wounds": 1,
            "conditions": ["Blinded"],
        },
    )


def test_damage_given_after_the_hit_counts_with_its_wound_type(night):
    game = night("mothership", *CAST, "attack hulk ilse @ 10", 'set hulk damage="2d10 gore"', "10", "3")
    assert game["Ilse"]["conditions"] == ["Blinded"]


@pytest.mark.parametrize(
    ("name", "ap", "dr", "air", "speed", "strength"),
    [
        ("crew attire", 1, 0, None, None, None),
        ("vaccsuit", 3, 0, "12h", "dis", None),
        ("hazard suit", 5, 0, "1h", None, None),
        ("standard battle dress", 7, 0, None, None, None),
        ("advanced battle dress", 10, 3, "1h", "dis", "adv"),
    ],
)
def test_armor_is_given_by_name(night, name, ap, dr, air, speed, strength):
    game = night("mothership", pc("Okoro", f'armor="{name}"'))
    sheet = {"ap": ap, "dr": dr, "air": air, "shielded": air is not None}
    assert_fields(game["Okoro"], sheet)
    assert tilt(game, "check okoro speed") == speed
    assert tilt(game, "check okoro strength") == strength
