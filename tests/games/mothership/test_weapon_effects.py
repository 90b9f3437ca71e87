"""What some weapons do besides damage."""

import pytest
from support.rules import condition, house, pc, tilt


@pytest.fixture
def game(night):
    return night("mothership", pc("Ana"), pc("Bo"), "foe 2 Eel instinct=40 health=30")


def hit(game, weapon, damage=2):
    game.play(f'attack ana eel1 "{weapon}" @ 10', f"@ {damage}")


def test_a_flamethrower_calls_for_a_body_save_at_disadvantage_or_burns_for_2d10_a_round(game):
    hit(game, "flamethrower")
    game.play("@ 10 80")
    assert condition(game, "Eel 1", "Alight").damage == "2d10"


def test_a_save_that_is_passed_leaves_no_effect(game):
    hit(game, "stun baton")
    game.play("@ 39")
    assert game["Eel 1"]["conditions"] == []


def test_a_stun_baton_costs_one_round(game):
    game.play("fight", "@ 10", "@ 10")
    hit(game, "stun baton")
    game.play("@ 80")
    assert "Eel 1" not in game.json["order"]
    game.play("round")
    assert "Eel 1" in game.json["order"]


def test_a_tranq_pistol_puts_out_for_1d10_rounds_only_one_whom_it_hurt(game):
    game.play("set eel1 ap=3")
    hit(game, "tranq pistol", 2)
    assert game.due == []
    hit(game, "tranq pistol", 5)
    game.play("@ 80 7")
    assert (condition(game, "Eel 1", "Sedated").turns, game.session.state["Eel 1"].can_act) == (7, False)


def test_foam_holds_until_a_strength_check_at_disadvantage_is_passed(game):
    game.play('attack eel1 bo "foam gun" @ 10', "@", "@ 80", "escape bo @ 10 80")
    assert game["Bo"]["conditions"] == ["Stuck"]
    game.play("escape bo @ 10 29")
    assert game["Bo"]["conditions"] == []


def test_a_rigging_gun_entangles_and_pulling_it_out_does_2d10(game):
    hit(game, "rigging gun", 2)
    game.play("@ 80", "escape eel1 @ 4 5")
    assert (game["Eel 1"]["health"], game["Eel 1"]["conditions"]) == (30 - 2 - 9, [])


def test_a_grenade_does_the_same_damage_to_all_who_are_adjacent(game):
    hit(game, "frag grenade", 8)
    game.play("near eel2")
    assert [game[name]["health"] for name in game.names] == [10, 10, 22, 22]
    assert game.due == []


def test_a_grenade_at_several_targets_asks_about_nobody_else(game):
    game.play("attack ana eel1,eel2 grenade @ 10", "@ 8")
    assert game.due == []


def test_a_smart_rifle_is_at_disadvantage_at_close_range(game):
    assert [tilt(game, f'attack ana eel1 "smart rifle" {far}') for far in ("close", "long")] == ["dis", None]


def test_a_laser_cutter_takes_a_round_to_recharge(game):
    game.play("fight", "skip all", "attack ana eel1 laser @ 80", "round")
    assert "still recharging" in game.refusal("attack ana eel1 laser @ 80")
    game.play("round", "attack ana eel1 laser @ 80")
    assert game["Ana"]["shots"] == {"laser cutter": 4}


def test_house_rules_can_give_a_weapon_an_effect(night):
    rules = house("mothership", 'weapons.crowbar.effect = { condition = "Prone", save = "speed" }')
    game = night(rules, pc("Ana"), pc("Bo"), "attack ana bo crowbar @ 10", "@ 1", "@ 35")
    assert game["Bo"]["conditions"] == ["Prone"]


def test_a_hold_that_no_harpoon_gave_takes_a_strength_check_and_does_no_damage(night):
    game = night("mothership", "pc Ada str 30 hp 12", "tag ada Entangled", "ada tries to escape 20")
    assert (game["Ada"]["health"], game["Ada"]["conditions"]) == (12, [])


def test_doubled_damage_is_doubled_before_armor(night):
    assert night("mothership", "pc Ada hp 20 ap 5", "hit ada 4 double")["Ada"]["health"] == 17


def test_a_patch_takes_a_kit_and_a_repair_makes_the_suit_whole(night):
    game = night(
        "mothership", "pc Ada hp 20 vaccsuit", "give ada 2 patch kits", "hit ada 4", "ada patches her suit"
    )
    assert (game["Ada"]["ap"], game["Ada"]["gear"]) == (1, {"patch kit": 1})
    game.play("hit ada 2", "use ada patch kit", "ada repairs her vaccsuit")
    assert (game["Ada"]["ap"], game["Ada"]["gear"]) == (3, {})


def test_a_suit_that_empties_in_good_air_does_not_stop_time(night):
    game = night("mothership", "pc Ada hp 20 vaccsuit", "hit ada 4", "2 days pass")
    assert game.json["time"] == 2 * 24 * 60 * 60
