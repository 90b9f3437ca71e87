"""What the preview says of a line before it is entered, with its odds against icepool and plain counting."""

import re
from fractions import Fraction
from itertools import product

import pytest
from icepool import d6, d10
from support.rules import pc

from gmscreen.core.odds import percent


def test_the_preview_says_that_the_app_will_roll_and_what_a_file_brings(night):
    game = night("mothership", "pc Ilse fear=30")
    assert "Enter rolls; ? waits" in game.preview("check ilse fear")
    assert "Marlowe, Tamsin, Yusuf and Lark join" in game.preview("load crew")


def share(die):
    """Gives the chance that one of icepool's comparisons comes out true."""
    return Fraction(die.quantity(True), die.denominator())


def shown(game, line):
    """Gives each percentage in a line's preview."""
    return re.findall(r"[<>]?[0-9]+%", game.preview(line))


def counted(passes, word):
    """Gives the odds by trying every face, or with a tilt every pair. `passes` says which faces pass."""
    if word == "adv":
        throws = [first or second for first, second in product(passes, repeat=2)]
    elif word == "dis":
        throws = [first and second for first, second in product(passes, repeat=2)]
    else:
        throws = passes
    return percent(Fraction(throws.count(True), len(throws)))


@pytest.mark.parametrize("word", ["", "adv", "dis"])
def test_the_preview_of_a_check_and_of_panic_gives_the_counted_odds(night, word):
    game = night("mothership", "pc Ilse")
    for target, stress in ((0, 2), (35, 10), (44, 19), (95, 20)):
        game.play(f"set ilse body={target} stress={stress}")
        passes_check = [roll == 0 or roll < min(target, 90) for roll in range(100)]
        passes_panic = [roll > stress for roll in range(1, 21)]
        assert shown(game, f"check ilse body {word}") == [counted(passes_check, word)]
        assert shown(game, f"panic ilse {word}") == [counted(passes_panic, word)]


def test_the_preview_of_damage_gives_the_odds_of_a_wound(night):
    game = night("mothership", pc("Ilse", "ap=3 dr=2"))
    assert shown(game, "hit ilse 2d10") == [percent(share(2 @ d10 >= 15))]


WANDERSTAR_DICE = {"": 2 @ d6, "free": d6.highest(3, 2), "dis": d6.lowest(3, 2)}


@pytest.mark.parametrize("mine", WANDERSTAR_DICE)
def test_the_preview_of_a_wanderstar_test_opposed_or_not_gives_icepools_odds(night, mine):
    game = night("wanderstar", "pc Jinx skill.deceive=1", "foe Guard skill.psychology=2")
    assert shown(game, f"check jinx recon {mine}") == [percent(share(WANDERSTAR_DICE[mine] - 3 >= 8))]
    for theirs, die in WANDERSTAR_DICE.items():
        line = f"check jinx deceive {mine} vs guard psychology {theirs}"
        assert shown(game, line) == [percent(share(WANDERSTAR_DICE[mine] + 1 > die + 2))]


def test_the_preview_of_wanderstar_damage_gives_the_odds_of_each_trauma(night):
    game = night("wanderstar", "pc Jinx worn=4")
    assert shown(game, "hit jinx 3D") == [percent(share(3 @ d6 > 7)), percent(share(3 @ d6 >= 14))]
