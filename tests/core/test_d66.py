"""A d66 is two d6, read as tens and units."""

from fractions import Fraction
from random import Random

import pytest

from gmscreen.core.dice import parse_dice
from gmscreen.core.odds import chance

ROWS = {10 * tens + units for tens in range(1, 7) for units in range(1, 7)}


def test_the_app_rolls_every_row_and_nothing_else():
    rng = Random(1)
    assert {parse_dice("d66").roll(rng)[0].total for _ in range(1000)} == ROWS


@pytest.mark.parametrize(
    ("text", "wanted", "odds"),
    [
        ("d66", lambda total: total <= 33, Fraction(15, 36)),
        ("d66", lambda total: total not in ROWS, 0),
        ("d66 [+]", lambda total: total == 11, Fraction(1, 36**2)),
        ("2d66+1", lambda total: total == 24, Fraction(2, 36**2)),
        ("d666", lambda total: total < 200, Fraction(1, 6)),
    ],
)
def test_the_odds(text, wanted, odds):
    assert chance(parse_dice(text), wanted) == odds


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("roll d66 @ 35", 35),
        ("roll d66 @ 3 5", 35),
        ("roll D66 @ =61", 61),
        ("roll d66 adv @ 35 42", 42),
        ("roll d66 dis @ 3 5 4 2", 35),
        ("roll 2d66 @ 35 42", 77),
        ("roll d66+10 @ 66", 76),
        ("roll d66+1d4 @ 3 5 2", 37),
        ("roll d666 @ 1 2 3", 123),
    ],
)
def test_typed_dice(night, line, total):
    assert night("wanderstar", line).last_roll == (total, None)


@pytest.mark.parametrize("dice", ["@ 37", "@ 40", "@ 5", "@ 3 7", "@ =29", "@ 111", "adv @ 3 5"])
def test_what_two_d6_cannot_show_is_refused(night, dice):
    assert "cannot show" in night("wanderstar").refusal(f"roll d66 {dice}")


def test_it_is_still_a_d66_after_waiting_in_the_due_line(night):
    game = night("wanderstar", "roll d66 ?")
    game.reopen()
    assert "1d66" in game.play("2 6")
    assert game.last_roll == (26, None)
