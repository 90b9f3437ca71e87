"""Exact odds, by enumeration."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from gmscreen.core.dice import Dice, Pool

# The preview runs on every key, so odds are left out where counting would be felt.
MAX_WORK = 60_000

Merit = Callable[[int], tuple[int, ...]]


def higher(total: int) -> tuple[int, ...]:
    return (total,)


def lower(total: int) -> tuple[int, ...]:
    return (-total,)


def chance(dice: Dice, wanted: Callable[[int], bool], merit: Merit = higher) -> Fraction | None:
    """How often the kept total is a wanted one. `merit` says which of two throws is the better."""
    ways = _ways(replace(dice, twice=0))
    if ways is None:
        return None
    if dice.twice:
        beaten, paired = 0, {}
        for total in sorted(ways, key=merit, reverse=dice.twice < 0):
            paired[total] = (beaten + ways[total]) ** 2 - beaten**2
            beaten += ways[total]
        ways = paired
    return Fraction(sum(count for total, count in ways.items() if wanted(total)), sum(ways.values()))


def percent(odds: Fraction) -> str:
    """Only a certainty is shown as 0% or 100%."""
    rounded = int(odds * 100 + Fraction(1, 2))
    if 0 < odds < 1 and rounded in (0, 100):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


@lru_cache(maxsize=256)
def _ways(dice: Dice) -> dict[int, int] | None:
    ways, work = {dice.modifier: 1}, 0
    for pool in dice.pools:
        if pool.keep and comb(pool.count + pool.sides - 1, pool.count) * pool.count > MAX_WORK:
            return None
        faces = [face % pool.sides if dice.from_zero else face for face in pool.faces]
        for part in [_kept_ways(pool)] if pool.keep else [dict.fromkeys(faces, 1)] * pool.count:
            work += len(ways) * len(part)
            if work > MAX_WORK:
                return None
            summed: Counter[int] = Counter()
            for total, count in ways.items():
                for value, times in part.items():
                    summed[total + value * pool.factor] += count * times
            ways = summed
    return ways


def _kept_ways(pool: Pool) -> dict[int, int]:
    ways: Counter[int] = Counter()
    for faces in combinations_with_replacement(pool.faces, pool.count):
        ways[sum(pool.kept(faces))] += factorial(pool.count) // prod(map(factorial, Counter(faces).values()))
    return ways
