"""Group actions, due rolls, missing stats and the GM's overruling."""

import pytest
from support.night import assert_fields
from support.rules import pc

from gmscreen.core.events import EVENT_TYPES
from gmscreen.play.overrule import LEFT_STANDING, TAKEN_BACK


@pytest.fixture
def game(night):
    return night("mothership", pc("Ilse"), pc("Vance"), pc("Okoro"), "foe Hulk health=30 instinct=50")


def test_a_groups_check_falls_due_for_each_and_is_answered_in_any_order(game):
    game.play("check pcs fear")
    assert game.due == [("Ilse", "check"), ("Vance", "check"), ("Okoro", "check")]
    game.play("okoro 80", "check vance fear @ 10")
    assert game.due == [("Ilse", "check")]
    game.play("80")
    assert [game[name]["stress"] for name in ("Ilse", "Vance", "Okoro")] == [3, 2, 3]


def test_a_groups_dice_may_come_on_the_line(game):
    game.play("check ilse,vance fear @ 10 80")
    assert game["Ilse"]["stress"] == 2
    assert game["Vance"]["stress"] == 3
    assert game.due == []
    assert "ran out before Okoro" in game.refusal("check pcs fear @ 10 80")


def test_a_hit_on_several_rolls_once_and_applies_to_each(game):
    game.play("set vance ap=3", "hit ilse,vance 3d10 @ 1 2 4")
    assert game["Ilse"]["health"] == 3
    assert game["Vance"]["health"] == 6
    assert len(game.json["rolls"]) == 1


def test_damage_due_on_several_still_lands_when_the_first_has_gone(game):
    game.play("hit ilse,vance 1d10 ?", "remove ilse", "4")
    assert game["Vance"]["health"] == 6


def test_the_app_rolls_one_or_all_and_the_log_says_whose_dice(game):
    game.play("check pcs fear", "10", "@", "@ all")
    assert [roll["by_app"] for roll in game.json["rolls"]][:3] == [False, True, True]
    assert game.due == []


def test_skip_waives_the_first_ones_own_or_all(game):
    game.play("check all fear", "skip", "skip okoro")
    assert game.due == [("Vance", "check"), ("Hulk", "check")]
    game.play("skip all")
    assert "No roll is due" in game.refusal("12")


@pytest.mark.parametrize("line", ["remove vance", "set vance status=dead"])
def test_a_due_roll_goes_with_its_owner(game, line):
    game.play("check ilse,vance fear", line)
    assert game.due == [("Ilse", "check")]


def test_damage_goes_with_its_target(game):
    game.play("attack ilse hulk revolver @ 10", "remove hulk")
    assert game.due == []


def test_a_missing_stat_is_asked_for_and_may_be_given_on_the_line(night):
    game = night("mothership", "pc Ilse")
    assert "fear=" in game.refusal("check ilse fear @ 20")
    assert "health=" in game.refusal("hit ilse 3")
    game.play("check ilse fear @ 20 fear=30", "hit ilse 3 health=12")
    sheet = {"fear": 30, "health": 9, "max_health": 12}
    assert game.last_roll == (20, "success")
    assert_fields(game["Ilse"], sheet)


def test_rolling_all_leaves_due_what_lacks_a_stat(night):
    game = night("mothership", "pc Ilse", "foe Hulk instinct=50", "check all fear", "@ all")
    assert game.due == [("Ilse", "check")]


def test_a_stat_on_the_line_never_overwrites_the_sheet(game):
    assert "use set" in game.refusal("check ilse fear @ 20 fear=90")


def test_overruling_replaces_the_outcome_and_its_consequences(game):
    game.play("check ilse fear @ 77", "overrule success")
    assert game.last_roll == (77, "success")
    assert game["Ilse"]["stress"] == 2
    assert game.due == []
    game.play("overrule critical failure")
    assert game["Ilse"]["stress"] == 3
    assert game.due == [("Ilse", "panic")]
    game.play("overrule failure")
    assert game["Ilse"]["stress"] == 3
    assert game.due == []


def test_overruling_a_miss_makes_damage_due_and_the_shot_stays_spent(game):
    game.play("attack ilse hulk revolver @ 80", "overrule success")
    assert game.due == [("Ilse", "damage")]
    assert game["Ilse"]["shots"] == {"revolver": 5}


def test_overruling_leaves_what_has_happened_since(game):
    game.play("check ilse fear @ 80", "check vance fear @ 80", "stress ilse 4", "overrule ilse success")
    assert game["Ilse"]["stress"] == 6
    assert game["Vance"]["stress"] == 3


def test_overruling_keeps_a_sheet_within_its_bounds(game):
    game.play("check ilse fear @ 80", "stress ilse -1", "overrule success")
    assert game["Ilse"]["stress"] == 2


def test_overruling_initiative_moves_one_in_the_order(game):
    game.play("fight", "80", "80", "80", "overrule success")
    assert game.json["order"] == ["Okoro", "Hulk", "Ilse", "Vance"]


def test_overruling_a_panic_takes_back_its_row(night):
    game = night("mothership-1e", pc("Ilse", "stress=10"))
    before = game["Ilse"]
    game.play("panic ilse @ 4 6")
    assert game["Ilse"] != before
    game.play("overrule success")
    assert game["Ilse"] == before


def test_overruling_is_refused_when_it_cannot_be_done_cleanly(game):
    assert "no recent roll" in game.refusal("overrule success")
    game.play("attack ilse hulk revolver @ 10")
    assert "cannot be a barely" in game.refusal("overrule barely")
    game.play("5")
    assert "Undo it first" in game.refusal("overrule failure")


def test_an_untrained_3_and_5_fails_and_the_gm_may_call_it_a_barely(night):
    game = night("wanderstar", "pc Ace", "check ace mechanical @ 3 5")
    assert game.last_roll == (5, "failure")
    game.play("overrule barely")
    assert game.last_roll == (5, "barely")


def test_overruling_an_opposed_test_never_reaches_back_to_an_older_roll(night):
    game = night("wanderstar", "pc Jinx", "foe Guard", "check jinx recon @ 1 1")
    game.play("check jinx deceive vs guard psychology @ 2 2", "6 6")
    assert "overrule Guard" in game.refusal("overrule jinx success")
    game.play("overrule guard failure")
    assert [roll["outcome"] for roll in game.json["rolls"]] == ["failure", "success", "failure"]


@pytest.mark.parametrize("event_type", EVENT_TYPES)
def test_overruling_says_of_every_event_whether_it_is_taken_back(event_type):
    assert (event_type in TAKEN_BACK) != (event_type in LEFT_STANDING)


def test_overruling_there_and_back_keeps_the_dice_that_sized_the_effect(night):
    game = night("mothership-1e", pc("Ilse", "stress=10"), "panic ilse @ 4 6")
    panicked = game["Ilse"]
    assert "6, as rolled before" in game.play("overrule success", "overrule failure")
    assert game["Ilse"] == panicked


def test_overruling_never_falls_on_one_who_has_taken_the_rollers_name(game):
    game.play("check ilse fear @ 10", "set ilse name=Ines", "set vance name=Ilse")
    assert "renamed since that roll" in game.refusal("overrule failure")
