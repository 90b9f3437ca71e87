"""The generic hazard, which every game has."""

import pytest
from support.rules import pc


@pytest.fixture
def game(night):
    return night("mothership", pc("Ilse"), pc("Vance"))


def test_a_generic_hazard_has_grace_rising_damage_and_protection(game):
    game.play("set vance shielded", "hazard Fire generic damage=1 rise=1 grace=1 unless=shielded")
    game.play("enter pcs fire", "round", "round", "round")
    assert game["Ilse"]["health"] == 5
    assert game["Vance"]["health"] == 10


def test_a_generic_hazard_may_be_a_check_to_avoid_damage_at_an_interval(game):
    game.play("hazard Spores generic check=body damage=4 every=10m", "enter pcs spores", "time 1h")
    assert game.json["time"] == 600
    game.play("10", "80")
    assert game["Ilse"]["health"] == 10
    assert game["Vance"]["health"] == 6


def test_a_hazard_that_rises_past_the_largest_number_still_strikes(game):
    game.play("hazard Sun generic damage=1d10+9999 rise=1", "enter ilse sun", "round", "skip", "round", "@")
    assert game["Ilse"]["wounds"] == 1
