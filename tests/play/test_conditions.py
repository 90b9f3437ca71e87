"""How long a condition lasts, and what it does meanwhile."""

import pytest
from support.rules import condition, pc, tilt


@pytest.fixture
def table(night):
    return night("mothership", pc("Ilse"), pc("Vance"))


def test_a_condition_counts_the_ends_of_its_bearers_turns(table):
    table.play("fight", "10", "10", "tag vance Dazed 2", "next")
    assert condition(table, "Vance", "Dazed").turns == 2
    table.play("next")
    assert condition(table, "Vance", "Dazed").turns == 1
    table.play("next", "next")
    assert table["Vance"]["conditions"] == []


def test_a_condition_tilts_the_rolls_that_it_names_until_it_is_untagged(table):
    table.play("tag ilse Lame dis on=speed,body")
    assert [tilt(table, f"check ilse {stat}") for stat in ("speed", "body", "fear")] == [-1, -1, 0]
    assert tilt(table, "check ilse speed adv") == 0
    table.play("untag ilse lame")
    assert tilt(table, "check ilse speed") == 0


def test_a_condition_in_game_time_outlasts_the_fight(table):
    table.play("fight", "tag ilse Numb 1m", "round", "end")
    assert condition(table, "Ilse", "Numb").seconds == 50
