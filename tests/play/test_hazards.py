"""The generic hazard, which every game has."""

import pytest
from support.rules import pc


@pytest.fixture
def table(night):
    return night("mothership", pc("Ilse"), pc("Vance"))


def test_a_generic_hazard_has_grace_rising_damage_and_protection(table):
    table.play("set vance shielded", "hazard Fire generic damage=1 rise=1 grace=1 unless=shielded")
    table.play("enter pcs fire", "round", "round", "round")
    assert (table["Ilse"]["health"], table["Vance"]["health"]) == (5, 10)


def test_a_generic_hazard_may_be_a_check_to_avoid_damage_at_an_interval(table):
    table.play("hazard Spores generic check=body damage=4 every=10m", "enter pcs spores", "time 1h")
    assert table.json["time"] == 600
    table.play("10", "80")
    assert (table["Ilse"]["health"], table["Vance"]["health"]) == (10, 6)


def test_a_hazard_that_rises_past_the_largest_number_still_strikes(table):
    table.play("hazard Sun generic damage=1d10+9999 rise=1", "enter ilse sun", "round", "skip", "round", "@")
    assert table["Ilse"]["wounds"] == 1
