"""A check may say what passing it brings."""

import pytest
from support.outputs import EverySeat, everything

CREW = ("pc Ada int 50 body 40 sanity 30 hp 20", "pc Bo body 40 sanity 30 hp 20", "clock Repairs 6")


@pytest.mark.parametrize(
    ("line", "filled", "stress"),
    [
        ("ada intellect 12, on a success tick repairs", 1, 2),
        ("ada intellect 92, on a success tick repairs", 0, 3),
        ("ada intellect, if she passes tick repairs 2, 12", 2, 2),
        ("ada intellect 12, tick repairs on a success", 1, 2),
        ("ada intellect 92, if it works tick repairs, otherwise she gains 3 stress", 0, 5),
        ("ada intellect 12, on a success the hatch opens", 0, 2),
    ],
)
def test_only_a_pass_brings_it(line, filled, stress, staged):
    game = staged("mothership", *CREW)
    game.play(line)
    assert (game.clocks["Repairs"], game["Ada"]["stress"]) == (filled, stress)


def test_each_of_a_group_gets_their_own_and_the_players_are_not_told_beforehand(staged):
    game = staged("mothership", *CREW)
    game.play("everyone makes a sanity save, on a success they find a keycard")
    assert "keycard" not in everything(game) + str(EverySeat(game).pictures())
    game.play("91 and 12")
    assert [bool(game.session.state[name].family("gear")) for name in ("Ada", "Bo")] == [False, True]


@pytest.mark.parametrize(
    "lines",
    [
        ("everyone takes 8 damage, body save for half",),
        ("everyone makes a body save or takes 8, half on a success",),
        ("hazard Steam 8 damage, body save for half", "enter pcs steam", "round"),
    ],
)
def test_a_save_for_half(lines, staged):
    game = staged("mothership", *CREW)
    game.play(*lines, "ada 12", "bo 91")
    assert [game[name]["health"] for name in ("Ada", "Bo")] == [16, 12]


@pytest.mark.parametrize(("roll", "conditions"), [(12, 0), (92, 1)])
def test_a_check_to_stabilise_someone_does_so_if_it_passes(roll, conditions, staged):
    game = staged("mothership", *CREW)
    game.play("bo is bleeding", f"ada stabilises bo, intellect {roll}")
    assert len(game["Bo"]["conditions"]) == conditions


def test_a_ticked_clock_is_taken_back_by_a_correction_and_not_left_by_an_overrule(staged):
    game = staged("mothership", *CREW)
    game.play("ada intellect 12, on a success tick repairs")
    assert "cannot be overruled" in game.refusal("overrule failure")
    game.play("make that 92")
    assert game.clocks["Repairs"] == 0
    game.play("overrule success")
    assert game.clocks["Repairs"] == 1


def test_what_cannot_be_run_is_refused_before_the_roll(staged):
    assert "was not understood" in staged("mothership", *CREW).refusal(
        "ada intellect, on a success bo wins 3"
    )
