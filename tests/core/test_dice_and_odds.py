"""Dice as typed, their limits, and the odds against icepool."""

from fractions import Fraction
from functools import partial
from operator import eq
from random import Random

import pytest
from icepool import d, d6, d10

from gmscreen.core.dice import parse_dice
from gmscreen.core.odds import chance, percent


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("d% @ 00", 0),
        ("d100 @ 07", 7),
        ("3D @ 5 2 6", 13),
        ("3d6 @ 5,2,6", 13),
        ("2D6−3 @ 4 5", 6),
        ("2d10 + 3 @ 12", 15),
        ("2d10+3 @ =12", 12),
        ("3d6kh2 @ 5 2 6", 11),
        ("3d6kl2 @ 5 2 6", 7),
        ("1d10x10 @ 4", 40),
        ("2d10 [+] @ 1 2 3 4", 7),
        ("2d10[-] @ 15 9", 9),
        ("1d20-1d4 @ 10 3", 7),
    ],
)
def test_typed_dice_are_read(night, line, total):
    assert night("mothership", f"roll {line}").last_roll[0] == total


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("1d6 @ 7", "1 to 6"),
        ("3d6 @ 5 2", "3 faces or their total"),
        ("2d6 @ 13", "2 to 12"),
        ("999999d999999", "1 to 100 dice, of 2 to 1000 sides"),
        ("60d6+60d6", "the limit is 100"),
        ("1d6+10000", "at most 9999"),
        ("2d6kh3", "keep 1 to 2"),
        ("+".join(["d4"] * 9), "at most 8"),
        ("1" * 300, "characters"),
        ("banana", "2d10+3"),
    ],
)
def test_wrong_dice_are_refused_with_what_was_expected(night, line, hint):
    assert hint in night("mothership").refusal(f"roll {line}")


def test_the_longest_dice_can_be_read_back_from_the_log():
    dice = parse_dice("+".join(["12d1000k11x1000"] * 8) + "-9999[+]")
    assert parse_dice(str(dice)) == dice


@pytest.mark.parametrize(
    ("text", "totals"), [("d%", range(100)), ("d10", range(1, 11)), ("2D-3", range(-1, 10))]
)
def test_the_app_rolls_every_total_and_no_other(text, totals):
    rng = Random(1)
    dice = parse_dice(text)
    assert {dice.roll(rng)[0].total for _ in range(2000)} == set(totals)


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("2d6-3", 2 @ d6 - 3),
        ("3d6kh2+1", d6.highest(3, 2) + 1),
        ("3d6kl2", d6.lowest(3, 2)),
        ("4d10", 4 @ d10),
        ("d%", d(100) - 1),
        ("1d10x10", d10 * 10),
        ("1d20-2d4", d(20) - 2 @ d(4)),
        ("2d10[+]", (2 @ d10).highest(2, 1)),
        ("2d10+1[-]", (2 @ d10 + 1).lowest(2, 1)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_chance_of_each_total_is_icepools(text, die):
    dice = parse_dice(text)
    for total in die:
        assert chance(dice, partial(eq, total)) == Fraction(die.quantity(total), die.denominator()), total


def test_odds_too_costly_to_count_are_left_out():
    assert chance(parse_dice("100d1000"), bool) is None
    assert chance(parse_dice("100d1000kh50"), bool) is None


def test_only_a_certainty_is_0_or_100_percent():
    odds = [Fraction(thousandths, 1000) for thousandths in (0, 1, 125, 999, 1000)]
    assert list(map(percent, odds)) == ["0%", "<1%", "13%", ">99%", "100%"]
