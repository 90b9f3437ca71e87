"""Dice as typed, their limits, and the odds against icepool and plain counting."""

import re
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from icepool import d, d6, d10
from support.rules import pc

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
    rng, dice = Random(1), parse_dice(text)
    assert {dice.roll(rng)[0].total for _ in range(2000)} == set(totals)


def share(die):
    return Fraction(die.quantity(True), die.denominator())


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
    assert {total: chance(parse_dice(text), total.__eq__) for total in die} == {
        total: Fraction(die.quantity(total), die.denominator()) for total in die
    }


def test_odds_too_costly_to_count_are_left_out():
    assert [chance(parse_dice(text), bool) for text in ("100d1000", "100d1000kh50")] == [None, None]


def test_only_a_certainty_is_0_or_100_percent():
    odds = [Fraction(n, 1000) for n in (0, 1, 125, 999, 1000)]
    assert list(map(percent, odds)) == ["0%", "<1%", "13%", ">99%", "100%"]


def shown(table, line):
    return re.findall(r"[<>]?[0-9]+%", table.preview(line))


TILTS = {"": lambda passes: passes[0], "adv": any, "dis": all}


@pytest.mark.parametrize("word", TILTS)
def test_the_preview_of_a_check_and_of_panic_gives_the_counted_odds(night, word):
    def counted(passes):
        return percent(Fraction(sum(map(TILTS[word], product(passes, repeat=2))), len(passes) ** 2))

    table = night("mothership", "pc Ilse")
    for target, stress in ((0, 2), (35, 10), (44, 19), (95, 20)):
        table.play(f"set ilse body={target} stress={stress}")
        check = [roll == 0 or roll < min(target, 90) for roll in range(100)]
        assert shown(table, f"check ilse body {word}") == [counted(check)]
        assert shown(table, f"panic ilse {word}") == [counted([roll > stress for roll in range(1, 21)])]


def test_the_preview_of_damage_gives_the_odds_of_a_wound(night):
    table = night("mothership", pc("Ilse", "ap=3 dr=2"))
    assert shown(table, "hit ilse 2d10") == [percent(share(2 @ d10 >= 15))]


TESTS = {"": 2 @ d6, "free": d6.highest(3, 2), "dis": d6.lowest(3, 2)}


@pytest.mark.parametrize("mine", TESTS)
def test_the_preview_of_a_wanderstar_test_opposed_or_not_gives_icepools_odds(night, mine):
    table = night("wanderstar", "pc Jinx skill.deceive=1", "foe Guard skill.psychology=2")
    assert shown(table, f"check jinx recon {mine}") == [percent(share(TESTS[mine] - 3 >= 8))]
    for theirs, die in TESTS.items():
        line = f"check jinx deceive {mine} vs guard psychology {theirs}"
        assert shown(table, line) == [percent(share(TESTS[mine] + 1 > die + 2))]


def test_the_preview_of_wanderstar_damage_gives_the_odds_of_each_trauma(night):
    table = night("wanderstar", "pc Jinx worn=4")
    assert shown(table, "hit jinx 3D") == [percent(share(3 @ d6 > 7)), percent(share(3 @ d6 >= 14))]
