"""Several Boons, range bands and Spread, and skills that nobody has."""

import pytest
from support.rules import tilt

from gmscreen.session.preview import offers_in_place_of


@pytest.fixture
def game(night):
    ace = 'pc Ace boon="Steady Hands" boon="Lucky" weapon="snub scattergun,carbine" skill.ranged=trained'
    return night("wanderstar", ace, "foe Guard")


@pytest.mark.parametrize(
    ("line", "boon"),
    [
        ("check ace recon steady hands @ 1 5 6", "Steady Hands"),
        ("check ace recon steady @ 1 5 6", "Steady Hands"),
        ("ace rolls recon with lucky 1 5 6", "Lucky"),
        ("check guard recon vs ace recon lucky @ 7; @ 1 5 6", "Lucky"),
    ],
)
def test_each_of_several_boons_is_invoked_by_name_for_1_momentum(game, line, boon):
    assert f"advantage ({boon}, 1 Momentum)" in game.play(*line.split("; "))
    assert game["Ace"]["momentum"] == 2


@pytest.mark.parametrize("line", ["invoke ace lucky", "Ace uses Lucky"])
def test_one_of_them_can_be_paid_for_ahead(game, line):
    game.play(line)
    assert (game["Ace"]["conditions"], game["Ace"]["momentum"]) == (["Lucky"], 2)


def test_with_several_boons_it_is_asked_which(game):
    assert "Say which Boon: Steady Hands or Lucky" in game.refusal("check ace recon boon")


def test_a_boon_can_be_gained_and_lost(game):
    game.play('set ace boon+="Iron Gut"', "set ace boon-=steady")
    assert game["Ace"]["boon"] == "Lucky, Iron Gut"


def test_spread_offers_advantage_at_close_range_for_1_momentum(game):
    assert "Spread offers adv" in game.preview("attack ace guard snub close")
    assert "Spread" not in game.preview("attack ace guard snub long")
    assert "advantage (Spread, 1 Momentum)" in game.play("attack ace guard snub close adv @ 1 2 3")
    assert "advantage (Spread, 1 Momentum)" in game.play("attack ace guard snub spread @ 1 2 3")
    assert game["Ace"]["momentum"] == 1


@pytest.mark.parametrize(
    ("words", "why"), [("snub long spread", "only at close"), ("carbine spread", "has no Spread")]
)
def test_spread_is_refused_where_it_does_not_help(game, words, why):
    assert why in game.refusal(f"attack ace guard {words}")


def test_there_is_no_penalty_inside_a_weapons_band(game):
    game.play('set ace weapon.carbine="3D medium"')
    tilts = [tilt(game, f"attack ace guard carbine {band}") for band in ("close", "medium", "long")]
    assert tilts == [None, None, "dis"]


def test_dice_that_the_chapter_does_not_give_are_asked_for_when_first_needed(game):
    game.play("attack ace guard snub @ 6 6")
    assert 'weapon."snub scattergun"=' in game.refusal("@")
    game.play('set ace weapon."snub scattergun"=2D', "@ 2 2")
    assert game["Guard"]["trauma"] == ["Wounded"]
    assert "Spread offers adv" in game.preview("attack ace guard snub close")


@pytest.mark.parametrize(
    "line", ["check ace macrame 8", "check ace macrame @ 8", "ace macrame 8", "ace rolls macrame 8"]
)
def test_a_skill_that_nobody_knows_is_offered_as_untrained(game, line):
    offer = offers_in_place_of(game.session, line)[0]
    assert "macrame untrained" in offer
    game.play(offer)
    assert game.last_roll == (8 - 3, "failure")


def test_a_pc_dodges_an_npc_as_they_do_a_foe(night):
    game = night("wanderstar", "pc Ace", "npc Pell pistol 2D", "pell shoots ace")
    assert [(due.who, due.procedure) for due in game.session.state.due] == [("Ace", "dodge")]


def test_radiation_can_strike_at_an_interval(night):
    game = night(
        "wanderstar", "pc Ace", "hazard Core radiation intensity 9 every 10 minutes", "enter ace", "time 9m"
    )
    assert not game["Ace"]["maimed"]
    game.play("time 1m")
    assert game["Ace"]["maimed"]
