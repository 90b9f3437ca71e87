"""Checks, saves, advantage, Stress, rest and the classes."""

import pytest
from support.rules import pc, tilt


@pytest.mark.parametrize(
    ("target", "roll", "total", "outcome"),
    [
        (45, "43", 43, "success"),
        (45, "07", 7, "success"),
        (45, "45", 45, "failure"),
        (95, "89", 89, "success"),
        (95, "90", 90, "failure"),
        (95, "92", 92, "failure"),
        (45, "44", 44, "critical success"),
        (44, "44", 44, "critical failure"),
        (120, "99", 99, "critical failure"),
        (0, "00", 0, "critical success"),
        (45, "100", 0, "critical success"),
    ],
)
def test_under_the_target_succeeds_and_doubles_are_critical(night, target, roll, total, outcome):
    game = night("mothership", f"pc Ilse intellect={target}", f"check ilse intellect @ {roll}")
    assert game.last_roll == (total, outcome)


@pytest.mark.parametrize(("rank", "bonus"), [("trained", 10), ("expert", 15), ("master", 20)])
def test_a_skill_adds_to_the_target(night, rank, bonus):
    game = night("mothership", f"pc Ilse intellect=41 skill.botany={rank}")
    game.play(f"check ilse intellect botany @ {40 + bonus}")
    assert game.last_roll[1] in ("success", "critical success")
    game.play(f"check ilse intellect botany @ {41 + bonus}")
    assert game.last_roll[1] == "failure"


def test_only_one_skill_adds(night):
    game = night("mothership", pc("Ilse", "skill.botany=trained skill.zoology=expert"))
    assert "one skill" in game.refusal("check ilse intellect botany zoology @ 50")


@pytest.mark.parametrize(("line", "stress"), [("@ 10", 2), ("@ 80", 3), ("nostress @ 80", 2)])
def test_a_pcs_failure_costs_one_stress_unless_waived(night, line, stress):
    game = night("mothership", pc("Ilse"), f"check ilse fear {line}")
    assert game["Ilse"]["stress"] == stress
    assert game.due == []


def test_a_critical_failure_makes_a_panic_check_due_against_the_new_stress(night):
    game = night("mothership", pc("Ilse", "stress=9"), "check ilse fear @ 77")
    assert game.due == [("Ilse", "panic")]
    game.play("10")
    assert game.last_roll == (10, "failure")


@pytest.mark.parametrize("side", ["foe", "ally"])
def test_foes_and_allies_have_no_stress_and_use_instinct_for_what_they_lack(night, side):
    game = night("mothership", f"{side} Rook instinct=60 combat=20", "check rook fear @ 59")
    assert game.last_roll == (59, "success")
    game.play("check rook combat @ 33")
    assert game.last_roll == (33, "critical failure")
    assert game["Rook"]["stress"] is None
    assert game.due == []
    assert "only PCs" in game.refusal("stress rook 1")


@pytest.mark.parametrize(
    ("stat", "line", "kept", "due"),
    [
        (35, "adv @ 66 84", (84, "failure"), []),
        (35, "dis @ 66 84", (66, "critical failure"), [("Ilse", "panic")]),
        (45, "adv @ 23 44", (44, "critical success"), []),
        (45, "dis @ 23 44", (23, "success"), []),
        (45, "[+] @ 31 12", (12, "success"), []),
        (45, "[-] @ 31 12", (31, "success"), []),
        (45, "adv dis @ 70", (70, "failure"), []),
    ],
)
def test_advantage_keeps_the_better_outcome_and_then_the_lower_roll(night, stat, line, kept, due):
    game = night("mothership", f"pc Ilse body={stat}", f"check ilse body {line}")
    assert game.last_roll == kept
    assert game.due == due


@pytest.mark.parametrize(("word", "health"), [("adv", 19), ("dis", 21)])
def test_on_damage_the_whole_expression_is_rolled_twice(night, word, health):
    game = night("mothership", "foe Hulk health=30", f"hit hulk 2d10 {word} @ 10 1 4 5")
    assert game["Hulk"]["health"] == health


def test_stress_starts_at_its_minimum_and_never_goes_below(night):
    game = night("mothership", "pc Ilse")
    assert game["Ilse"]["stress"] == 2
    game.play("stress ilse 3", "stress ilse -9")
    assert game["Ilse"]["stress"] == 2


def test_each_point_of_stress_beyond_20_comes_off_a_stat_that_the_gm_picks(night):
    game = night("mothership", pc("Ilse", "stress=19"), "stress ilse 4")
    assert game["Ilse"]["stress"] == 20
    assert game.due == [("Ilse", "choice")]
    game.play("@ sanity")
    assert game["Ilse"]["sanity"] == 27
    assert game.due == []


@pytest.mark.parametrize(("roll", "stress"), [(24, 6), (10, 10), (19, 2), (25, 11), (29, 11)])
def test_a_rest_save_is_against_the_worst_save_and_sheds_the_ones_digit(night, roll, stress):
    game = night("mothership", pc("Ilse", "stress=10"), f"rest ilse @ {roll}")
    assert game["Ilse"]["stress"] == stress


@pytest.mark.parametrize(("name", "most"), [("marine", 3), ("android", 3), ("scientist", 2), ("teamster", 2)])
def test_a_class_sets_maximum_wounds(night, name, most):
    assert night("mothership", pc("Ilse", f"class={name}"))["Ilse"]["max_wounds"] == most


def test_a_marines_panic_makes_nearby_crew_roll_fear(night):
    game = night("mothership", pc("Okoro", "class=marine"), pc("Ilse"), "foe Hulk", "panic okoro @ 20")
    assert game.due == []
    game.play("panic okoro @ 1")
    assert game.due == [("Okoro", "panic table"), ("Ilse", "check")]
    assert "Fear" in game.play("ilse 25")
    assert game["Ilse"]["stress"] == 3


def test_a_scientists_failed_sanity_save_gives_nearby_crew_stress(night):
    game = night("mothership", pc("Ilse", "class=scientist"), pc("Okoro"), pc("Vance"))
    game.play("check ilse fear @ 80", "check ilse sanity @ 10")
    assert game.due == []
    game.play("check ilse sanity @ 80", "@", "skip")
    assert game["Okoro"]["stress"] == 3
    assert game["Vance"]["stress"] == 2
    assert game.due == []


def test_stress_of_another_amount_does_not_settle_the_stress_that_is_due(night):
    game = night("mothership", pc("Ilse", "class=scientist"), pc("Okoro"), "check ilse sanity @ 80")
    game.play("stress okoro 3")
    assert game["Okoro"]["stress"] == 5
    assert game.due == [("Okoro", "stress")]
    game.play("stress okoro 1")
    assert game["Okoro"]["stress"] == 6
    assert game.due == []


def test_the_preview_of_a_fear_save_reminds_of_an_android_nearby(night):
    game = night("mothership", pc("Ilse"), pc("Bishop", "class=android"))
    assert "Bishop" in game.preview("check ilse fear")
    assert "Bishop" not in game.preview("check ilse body")
    assert tilt(game, "check ilse fear") is None


def test_a_teamster_has_one_panic_advantage_a_game_night(night):
    game = night("mothership", pc("Vance", "class=teamster stress=10"), "panic vance class @ 4 15")
    assert game.last_roll == (15, "success")
    assert "no class advantage" in game.refusal("panic vance class @ 4 15")
    game.play("night", "panic vance class @ 16 4")
    assert game.last_roll == (16, "success")
