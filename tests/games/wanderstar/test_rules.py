"""Tests, tilt, Momentum, initiative, attacks, armor, trauma and radiation."""

import pytest
from support.night import assert_fields
from support.rules import tilt

JINX = 'pc Jinx dex=adv boon="Silver Tongue" skill.deceive=experienced skill.athletics=trained'
BRAM = "pc Bram skill.ranged=trained skill.survival=trained skill.athletics=trained weapon=sidearm"


@pytest.fixture
def game(night):
    return night("wanderstar", JINX, BRAM, "foe Guard damage=3D skill.psychology=trained", "foe Thug mook")


@pytest.mark.parametrize(
    ("line", "roll", "effect"),
    [
        ("athletics @ 4 5", (9, "success"), "+1"),
        ("athletics @ 4 4", (8, "barely"), "+0"),
        ("athletics @ 4 3", (7, "failure"), "-1"),
        ("deceive @ 4 3", (8, "barely"), "+0"),
        ("recon @ 3 5", (5, "failure"), "-3"),
    ],
)
def test_2d6_plus_skill_succeeds_on_8_and_effect_is_the_total_less_8(game, line, roll, effect):
    assert f"Effect {effect}" in game.play(f"check jinx {line}")
    assert game.last_roll == roll


def test_a_higher_rank_is_a_number_and_a_sheet_may_bring_its_own_skill(game):
    assert "No skill" in game.refusal("check jinx juggling @ 3 3")
    game.play("set jinx skill.juggling=3", "check jinx juggling @ 3 3")
    assert game.last_roll == (9, "success")


@pytest.mark.parametrize(
    ("weak", "skills"),
    [
        ("int", "deceive psychology recon mechanical"),
        ("dex", "athletics ranged"),
        ("end", "survival"),
        ("str", ""),
    ],
)
def test_a_disadvantaged_characteristic_tilts_its_skills_unasked(game, weak, skills):
    game.play(f"set bram {weak}=dis")
    every = ["deceive", "psychology", "recon", "mechanical", "athletics", "ranged", "survival"]
    assert [skill for skill in every if tilt(game, f"check bram {skill}") == "dis"] == skills.split()


@pytest.mark.parametrize(
    ("theirs", "outcomes"), [("4 4", ["success", "failure"]), ("4 5", ["failure", "success"])]
)
def test_opposed_the_higher_total_wins_and_a_tie_goes_to_the_one_resisting(game, theirs, outcomes):
    game.play("check jinx deceive vs guard psychology @ 4 4")
    assert game.due == [("Guard", "check")]
    game.play(theirs)
    assert [roll["outcome"] for roll in game.json["rolls"]] == outcomes


@pytest.mark.parametrize(
    ("line", "total", "momentum"),
    [
        ("@ 2 6", 8, 3),
        ("adv @ 5 2 6", 11, 2),
        ("boon @ 5 2 6", 11, 2),
        ("char @ 5 2 6", 11, 1),
        ("dis @ 5 2 6", 7, 3),
        ("adv boon @ 5 2 6", 11, 2),
        ("adv dis @ 2 6", 8, 2),
    ],
)
def test_advantage_is_bought_with_momentum_and_never_stacks(game, line, total, momentum):
    game.play(f"check jinx athletics {line}")
    assert game.last_roll[0] == total
    assert game["Jinx"]["momentum"] == momentum


def test_advantage_is_refused_without_the_characteristic_the_boon_or_the_momentum(game):
    assert "not Advantaged" in game.refusal("check jinx deceive char")
    assert "no Boon" in game.refusal("check bram ranged boon")
    game.play("momentum jinx -2")
    assert "costs 2 Momentum" in game.refusal("check jinx athletics char")


def test_trauma_gains_one_momentum_a_hit_with_no_cap_and_foes_have_none(game):
    game.play("set jinx momentum=50", "trauma jinx,guard 2")
    assert game["Jinx"]["momentum"] == 51
    assert game["Guard"]["momentum"] is None


def test_initiative_is_highest_first_tilted_free_by_dexterity_with_foes_last(game):
    game.play("fight")
    assert game.due == [("Jinx", "initiative"), ("Bram", "initiative")]
    game.play("1 2 3", "6 2")
    assert game.json["order"] == ["Bram", "Jinx", "Guard", "Thug"]
    assert game["Jinx"]["momentum"] == 3
    game.play("init thug @ 6")
    assert game.json["order"] == ["Bram", "Thug", "Jinx", "Guard"]


def test_ties_keep_roster_order_pcs_first_and_a_round_is_6_seconds(night):
    game = night("wanderstar", "foe Guard init=7", "pc Jinx", "pc Bram", "fight", "bram 7", "jinx 7", "round")
    assert game.json["order"] == ["Jinx", "Bram", "Guard"]
    assert game.json["time"] == 6


def test_maimed_gives_disadvantage_on_initiative_and_athletics(game):
    game.play("trauma bram 1 lasting", "fight")
    assert tilt(game, "init bram") == "dis"
    assert tilt(game, "check bram athletics") == "dis"
    assert tilt(game, "check bram ranged") is None


def test_one_hit_drops_a_mook(game):
    game.play("attack bram thug @ 3 4")
    assert game["Thug"]["status"] == "ok"
    game.play("attack bram thug @ 4 4")
    assert game["Thug"]["status"] == "down"
    assert game.due == []


def test_any_other_foe_takes_damage_as_a_pc_does_and_a_sidearm_does_3d6(game):
    game.play("attack bram guard @ 4 4")
    assert game.due == [("Bram", "damage")]
    game.play("1 2 2")
    assert game["Guard"]["trauma"] == ["Wounded"]


@pytest.mark.parametrize(("dodge", "due"), [("4 4", []), ("4 3", [("Guard", "damage")])])
def test_a_foes_attack_is_the_targets_athletics_test(game, dodge, due):
    game.play("attack guard bram")
    assert game.due == [("Bram", "check")]
    game.play(f"dodge bram guard @ {dodge}")
    assert game.due == due


def test_the_first_reaction_is_free_later_ones_cost_momentum_and_with_none_the_attack_lands(game):
    game.play("set bram momentum=1", "attack guard bram", "6 6")
    assert game["Bram"]["momentum"] == 1
    game.play("attack guard bram", "6 6", "attack guard bram")
    assert game["Bram"]["momentum"] == 0
    assert game.due == [("Guard", "damage")]
    game.play("skip", "round", "attack guard bram")
    assert game.due == [("Bram", "check")]


def test_any_action_is_allowed_out_of_turn(game):
    game.play("fight", "6 6 6", "2 2", "attack bram thug @ 6 6")
    assert game.turn == (1, "Jinx")
    assert game["Thug"]["status"] == "down"


def test_armor_is_3_plus_what_is_worn_plus_cover(game):
    game.play("set bram worn=carapace", "cover bram solid")
    assert game["Jinx"]["armor"] == 3
    assert game["Bram"]["armor"] == 17


@pytest.mark.parametrize(
    ("damage", "nodes"),
    [(7, []), (8, ["Wounded"]), (13, ["Wounded"]), (14, ["Wounded", "Maimed"]), (99, ["Wounded", "Maimed"])],
)
def test_armor_is_a_bar_above_it_one_trauma_and_twice_it_two(game, damage, nodes):
    game.play("cover bram solid", f"hit bram {damage}")
    expected = {"trauma": nodes, "status": "ok", "armor": 7}
    assert_fields(game["Bram"], expected)


@pytest.mark.parametrize(
    ("blows", "nodes", "status"),
    [
        (["1"], ["Wounded"], "ok"),
        (["1", "1"], ["Wounded", "Maimed"], "ok"),
        (["1 mental"], ["Shaken"], "ok"),
        (["2 mental"], ["Shaken", "Broken"], "ok"),
        (["1 lasting"], ["Maimed"], "ok"),
        (["1 lasting", "1 lasting"], ["Wounded", "Maimed"], "ok"),
        (["2", "1"], ["Wounded", "Maimed"], "down"),
    ],
)
def test_trauma_marks_nodes_and_with_none_left_puts_one_down(game, blows, nodes, status):
    game.play(*(f"trauma bram {blow}" for blow in blows))
    assert game["Bram"]["trauma"] == nodes
    assert game["Bram"]["status"] == status


def test_first_aid_is_a_survival_test_that_never_clears_a_lasting_node(game):
    game.play("trauma jinx 2", "trauma jinx 1 mental", "aid bram jinx @ 3 4")
    assert game["Jinx"]["trauma"] == ["Wounded", "Maimed", "Shaken"]
    game.play("aid bram jinx @ 4 4", "aid bram jinx @ 4 4")
    assert game["Jinx"]["trauma"] == ["Maimed"]
    assert "recover" in game.refusal("aid bram jinx @ 6 6")
    game.play("recover jinx maimed")
    assert game["Jinx"]["trauma"] == []


@pytest.mark.parametrize(
    ("intensity", "sheet", "nodes"),
    [(3, "sealed=no", []), (4, "worn=10", ["Maimed"]), (4, "radiation=4", []), (20, "sealed", [])],
)
def test_radiation_above_the_rating_is_one_maimed_grade_trauma(game, intensity, sheet, nodes):
    game.play(f"set bram {sheet}", f"hazard Core radiation intensity={intensity}", "enter bram core", "round")
    assert game["Bram"]["trauma"] == nodes
    assert game["Jinx"]["trauma"] == []


@pytest.mark.parametrize(("settings", "grace"), [("intensity=9", "grace=2"), ("intensity=2 rise=1", "")])
def test_good_timing_buys_clean_rounds_and_the_dose_can_rise(game, settings, grace):
    game.play(f"hazard Core radiation {settings}", f"enter bram core {grace}", "round", "round")
    assert game["Bram"]["trauma"] == []
    game.play("round")
    assert game["Bram"]["trauma"] == ["Maimed"]


def test_an_intensity_in_dice_is_a_due_roll_for_each_one_exposed(game):
    game.play("hazard Core radiation intensity=2D", "enter pcs core", "round")
    assert game.due == [("Jinx", "hazard"), ("Bram", "hazard")]
    game.play("1 2", "2 2")
    assert game["Jinx"]["trauma"] == []
    assert game["Bram"]["trauma"] == ["Maimed"]


def test_a_foes_disadvantage_is_the_dodgers_advantage_for_free(night):
    game = night("wanderstar", "pc Ana skill.athletics=0", "foe Rat", "attack rat ana dis", "@ 1 4 4")
    assert game.last_roll == (8, "barely")
    assert game["Ana"]["momentum"] == 3


def test_a_test_can_have_its_own_target(night):
    game = night("wanderstar", "pc Ana recon=trained")
    assert "needs 10+: 17%" in game.preview("check ana recon 10+")
    game.play("check ana recon 10+ 4 5")
    assert game.last_roll == (9, "failure")


def test_a_boon_invoked_ahead_costs_one_momentum_and_tilts_one_test(night):
    game = night("wanderstar", "pc Jinx deceive trained, boon Silver Tongue", "jinx uses silver tongue")
    assert game["Jinx"]["momentum"] == 2
    assert "already" in game.refusal("invoke jinx")
    game.play("check jinx deceive @ 5 2 6")
    assert game.last_roll == (11, "success")
    assert (game["Jinx"]["momentum"], game["Jinx"]["conditions"]) == (2, [])


def test_one_who_does_not_dodge_is_hit_and_keeps_their_free_reaction(night):
    game = night("wanderstar", "pc Bram", "foe Guard damage=3D", "guard attacks bram", "bram doesn't dodge")
    assert game.due == [("Guard", "damage")]
    game.play("1 1 1", "guard attacks bram", "6 6")
    assert game["Bram"]["momentum"] == 3


def test_healing_says_what_it_cannot_clear(night):
    told = night("wanderstar", "pc Bram wounded", "pc Ace maimed").play("heal everyone")
    assert "Ace is still Maimed" in told
    assert "Bram is still" not in told
