"""Group actions, due rolls, missing stats and the GM's overruling."""

import pytest
from support.rules import fields, pc


@pytest.fixture
def table(night):
    return night("mothership", pc("Ilse"), pc("Vance"), pc("Okoro"), "foe Hulk health=30 instinct=50")


def test_a_groups_check_falls_due_for_each_and_is_answered_in_any_order(table):
    table.play("check pcs fear")
    assert table.due == [("Ilse", "check"), ("Vance", "check"), ("Okoro", "check")]
    table.play("okoro 80", "check vance fear @ 10")
    assert table.due == [("Ilse", "check")]
    table.play("80")
    assert [table[name]["stress"] for name in ("Ilse", "Vance", "Okoro")] == [3, 2, 3]


def test_a_groups_dice_may_come_on_the_line(table):
    table.play("check ilse,vance fear @ 10 80")
    assert (table["Ilse"]["stress"], table["Vance"]["stress"], table.due) == (2, 3, [])
    assert "ran out before Okoro" in table.refusal("check pcs fear @ 10 80")


def test_a_hit_on_several_rolls_once_and_applies_to_each(table):
    table.play("set vance ap=3", "hit ilse,vance 3d10 @ 1 2 4")
    assert (table["Ilse"]["health"], table["Vance"]["health"], len(table.json["rolls"])) == (3, 6, 1)


def test_damage_due_on_several_still_lands_when_the_first_has_gone(table):
    table.play("hit ilse,vance 1d10 ?", "remove ilse", "4")
    assert table["Vance"]["health"] == 6


def test_due_rolls_never_block_and_are_first_in_first_out(table):
    table.play("check ilse fear ?", "check vance fear ?", "hit hulk 2", "77")
    assert table.due == [("Vance", "check"), ("Ilse", "panic")]


def test_the_app_rolls_one_or_all_and_the_log_says_whose_dice(table):
    table.play("check pcs fear", "10", "@", "@ all")
    assert ([roll["by_app"] for roll in table.json["rolls"]][:3], table.due) == ([False, True, True], [])


def test_skip_waives_the_first_ones_own_or_all(table):
    table.play("check all fear", "skip", "skip okoro")
    assert table.due == [("Vance", "check"), ("Hulk", "check")]
    table.play("skip all")
    assert "No roll is due" in table.refusal("12")


@pytest.mark.parametrize("line", ["remove vance", "set vance status=dead"])
def test_a_due_roll_goes_with_its_owner(table, line):
    table.play("check ilse,vance fear", line)
    assert table.due == [("Ilse", "check")]


def test_damage_goes_with_its_target(table):
    table.play("attack ilse hulk revolver @ 10", "remove hulk")
    assert table.due == []


def test_a_missing_stat_is_asked_for_and_may_be_given_on_the_line(night):
    table = night("mothership", "pc Ilse")
    assert "fear=" in table.refusal("check ilse fear @ 20")
    assert "health=" in table.refusal("hit ilse 3")
    table.play("check ilse fear @ 20 fear=30", "hit ilse 3 health=12")
    sheet = {"fear": 30, "health": 9, "max_health": 12}
    assert (table.last_roll, fields(table["Ilse"], sheet)) == ((20, "success"), sheet)


def test_rolling_all_leaves_due_what_lacks_a_stat(night):
    table = night("mothership", "pc Ilse", "foe Hulk instinct=50", "check all fear", "@ all")
    assert table.due == [("Ilse", "check")]


def test_a_stat_on_the_line_never_overwrites_the_sheet(table):
    assert "use set" in table.refusal("check ilse fear @ 20 fear=90")


def test_overruling_replaces_the_outcome_and_its_consequences(table):
    table.play("check ilse fear @ 77", "overrule success")
    assert (table.last_roll, table["Ilse"]["stress"], table.due) == ((77, "success"), 2, [])
    table.play("overrule critical failure")
    assert (table["Ilse"]["stress"], table.due) == (3, [("Ilse", "panic")])
    table.play("overrule failure")
    assert (table["Ilse"]["stress"], table.due) == (3, [])


def test_overruling_a_miss_makes_damage_due_and_the_shot_stays_spent(table):
    table.play("attack ilse hulk revolver @ 80", "overrule success")
    assert (table.due, table["Ilse"]["shots"]) == ([("Ilse", "damage")], {"revolver": 5})


def test_overruling_leaves_what_has_happened_since(table):
    table.play("check ilse fear @ 80", "check vance fear @ 80", "stress ilse 4", "overrule ilse success")
    assert (table["Ilse"]["stress"], table["Vance"]["stress"]) == (6, 3)


def test_overruling_keeps_a_sheet_within_its_bounds(table):
    table.play("check ilse fear @ 80", "stress ilse -1", "overrule success")
    assert table["Ilse"]["stress"] == 2


def test_overruling_initiative_moves_one_in_the_order(table):
    table.play("fight", "80", "80", "80", "overrule success")
    assert table.json["order"] == ["Okoro", "Hulk", "Ilse", "Vance"]


def test_overruling_a_panic_takes_back_its_row(night):
    table = night("mothership-1e", pc("Ilse", "stress=10"))
    before = table["Ilse"]
    table.play("panic ilse @ 4 6", "overrule success")
    assert table["Ilse"] == before


def test_overruling_is_refused_when_it_cannot_be_done_cleanly(table):
    assert "no recent roll" in table.refusal("overrule success")
    table.play("attack ilse hulk revolver @ 10")
    assert "cannot be a barely" in table.refusal("overrule barely")
    table.play("5")
    assert "Undo it first" in table.refusal("overrule failure")


def test_an_untrained_3_and_5_fails_and_the_gm_may_call_it_a_barely(night):
    table = night("wanderstar", "pc Ace", "check ace mechanical @ 3 5")
    assert table.last_roll == (5, "failure")
    table.play("overrule barely")
    assert table.last_roll == (5, "barely")


def test_overruling_an_opposed_test_never_reaches_back_to_an_older_roll(night):
    table = night("wanderstar", "pc Jinx", "foe Guard", "check jinx recon @ 1 1")
    table.play("check jinx deceive vs guard psychology @ 2 2", "6 6")
    assert "overrule Guard" in table.refusal("overrule jinx success")
    table.play("overrule guard failure")
    assert [roll["outcome"] for roll in table.json["rolls"]] == ["failure", "success", "failure"]
