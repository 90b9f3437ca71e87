"""What armor and gear do about bad air, and what lost nerve does to an attack."""

import pytest

from gmscreen.play.hazards import coming

MARINE = "pc Ada combat 50 fear 30 body 30 hp 20, revolver, standard battle dress"


@pytest.mark.parametrize(
    ("hazard", "health"),
    [
        ("Sedative mist damage=4", 16),
        ("Spores damage=4 direct=no", 20),
        ("Sparks damage=4", 20),
        ("Cold damage=4 direct", 16),
    ],
)
def test_armor_does_not_stop_what_is_breathed_in(hazard, health, night):
    game = night("mothership", MARINE, f"hazard {hazard}", "enter ada", "time 10s")
    assert game["Ada"]["health"] == health


def test_a_failed_save_against_gas_goes_past_armor(night):
    game = night(
        "mothership", MARINE, "hazard Nerve gas check=body damage=4", "enter ada", "time 10s", "@ 80"
    )
    assert game["Ada"]["health"] == 16


def test_a_rebreather_filters_toxic_air(night):
    game = night(
        "mothership",
        MARINE,
        "pc Bo body 30",
        "give ada rebreather",
        "hazard Fumes toxic",
        "enter pcs",
        "time 10s",
    )
    assert [due.who for due in game.session.state.due] == ["Bo"]


def test_a_holed_suits_air_is_foreseen_to_end_with_its_leak(night):
    game = night(
        "mothership", "pc Ada hp 20, vaccsuit", "hit ada 1d10 @ 5 2", "hazard Breach vacuum", "enter ada"
    )
    assert [dose.wait for dose in coming(game.session.draft())] == [20]


def test_lost_nerve_calls_for_one_fear_save_a_fight(night):
    game = night(
        "mothership", MARINE, "foe Rat health 9", "tag ada lost nerve", "fight free", "attack ada rat @ 80"
    )
    assert [(due.who, due.tested) for due in game.session.state.due] == [("Ada", "fear")]
    game.play("@ 70", "attack ada rat @ 80")
    assert (game.due, game["Ada"]["conditions"]) == ([], ["Lost nerve", "fleeing"])
