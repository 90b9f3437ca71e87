"""A bare number answers what the log has just asked for."""

import pytest
from support.rules import pc


@pytest.fixture
def game(night):
    return night("mothership", pc("Ilse"), pc("Vance"), pc("Okoro"), "foe Hulk health=30 instinct=50")


def owed_by_players(game):
    return [(roll.who, roll.kind) for roll in game.players.owed]


def test_damage_goes_ahead_of_an_older_wound_roll(night):
    game = night("mothership", "pc Wen health=13", "Doc [C:45 Scalpel 1d10 DMG W:2(20)]", "hit doc 20 blunt")
    game.play("doc attacks wen 20", "9")
    assert game["Wen"]["health"] == 4
    assert game["Doc"]["status"] == "ok"
    assert game.due == [("Doc", "wound")]


def test_a_new_commands_rolls_go_first_and_keep_their_own_order(game):
    game.play("check hulk fear ?", "check ilse,vance fear", "hit hulk 2")
    assert game.due == [("Ilse", "check"), ("Vance", "check"), ("Hulk", "check")]


def test_what_follows_from_an_answer_waits_for_its_group_and_not_for_older_rolls(game):
    game.play("check hulk fear ?", "check ilse,vance fear", "77")
    assert game.due == [("Vance", "check"), ("Ilse", "panic"), ("Hulk", "check")]
    game.reopen()
    game.play("77")
    assert game.due == [("Ilse", "panic"), ("Vance", "panic"), ("Hulk", "check")]


def test_what_follows_from_an_answer_out_of_order_does_not_wait_for_newer_rolls(game):
    game.play("check ilse,vance fear", "check hulk fear ?", "ilse 77")
    assert game.due == [("Vance", "check"), ("Ilse", "panic"), ("Hulk", "check")]


def test_what_an_overrule_calls_for_goes_first(game):
    game.play("check ilse,vance fear", "80", "overrule fumble")
    assert game.due == [("Ilse", "panic"), ("Vance", "check")]


def test_wanderstars_damage_goes_ahead_of_initiative(night):
    game = night("wanderstar", "pc Bram", "foe Guard damage=3D", "fight", "guard attacks bram", "1 1")
    assert game.due == [("Guard", "damage"), ("Bram", "initiative")]


def test_a_number_each_goes_round_the_newest_group(game):
    game.play("check pcs fear", "check pcs fear", "10 80 10")
    assert [game[name]["stress"] for name in ("Ilse", "Vance", "Okoro")] == [2, 3, 2]
    assert len(game.due) == 3


@pytest.mark.parametrize(
    "lines",
    [
        ("check ilse,hulk fear", "check vance body ?", "check okoro body ?", "ilse 77"),
        ("check ilse fear ?", "check hulk fear ?", "check vance body ?", "check okoro body ?", "ilse 77"),
        ("check ilse fear ?", "check vance body ?", "check okoro body ?", "roll 1d6 secret ?", "ilse 77"),
        ("check ilse fear ?", "check vance body ?", "check okoro body ?", "ilse 77"),
    ],
)
def test_secret_rolls_do_not_affect_the_order_that_the_players_see(game, lines):
    game.play("hide hulk", *lines)
    assert owed_by_players(game) == [("Okoro", "check"), ("Vance", "check"), ("Ilse", "panic")]


def test_answering_a_secret_roll_does_not_reorder_what_the_players_owe(game):
    game.play("hide hulk", "foe Imp health=5", "attack ilse,hulk imp unarmed", "check vance body ?")
    before = owed_by_players(game)
    game.play("hulk 10")
    assert game.due[0] == ("Ilse", "check")
    assert owed_by_players(game) == before == [("Vance", "check"), ("Ilse", "check")]
