"""How long a condition lasts, and what it does meanwhile."""

import pytest
from support.rules import condition, pc, tilt


@pytest.fixture
def game(night):
    return night("mothership", pc("Ilse"), pc("Vance"))


def test_a_condition_counts_the_ends_of_its_bearers_turns(game):
    game.play("fight", "10", "10", "tag vance Dazed 2", "next")
    assert condition(game, "Vance", "Dazed").turns == 2
    game.play("next")
    assert condition(game, "Vance", "Dazed").turns == 1
    game.play("next", "next")
    assert game["Vance"]["conditions"] == []


def test_a_condition_tilts_the_rolls_that_it_names_until_it_is_untagged(game):
    game.play("tag ilse Lame dis on=speed,body")
    assert [tilt(game, f"check ilse {stat}") for stat in ("speed", "body", "fear")] == ["dis", "dis", None]
    assert tilt(game, "check ilse speed adv") is None
    game.play("untag ilse lame")
    assert tilt(game, "check ilse speed") is None


def test_a_condition_in_game_time_outlasts_the_fight(game):
    game.play("fight", "tag ilse Numb 1m", "round", "end")
    assert condition(game, "Ilse", "Numb").seconds == 50
