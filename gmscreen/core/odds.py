"""Exact odds, found by counting the ways in which dice can fall."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod

from gmscreen.core.dice import Dice, Pool

# The preview runs on every key, so odds are left out where counting would be felt.
MAX_WORK = 60_000

# A sort key for totals: of two throws, the one whose total has the greater merit is the better.
Merit = Callable[[int], tuple[int, ...]]
# For each total, the number of ways in which it can come up.
Ways = dict[int, int]


def higher(total: int) -> tuple[int, ...]:
    """The merit of a total where higher is better."""
    return (total,)


def lower(total: int) -> tuple[int, ...]:
    """The merit of a total where lower is better."""
    return (-total,)


def chance(dice: Dice, wanted: Callable[[int], bool], merit: Merit = higher) -> Fraction | None:
    """How often the kept total is a wanted one, or None if that is too much work to count."""
    ways = _ways_of_one_throw(replace(dice, twice=0))
    if ways is None:
        return None
    if dice.twice:
        ways = _ways_of_two_throws(ways, merit, keeps_worse=dice.twice < 0)
    wanted_ways = sum(count for total, count in ways.items() if wanted(total))
    return Fraction(wanted_ways, sum(ways.values()))


def percent(odds: Fraction) -> str:
    """The odds as a whole percentage. Only a certainty is shown as 0% or 100%."""
    rounded = int(odds * 100 + Fraction(1, 2))
    if rounded == 0 and odds > 0:
        return "<1%"
    if rounded == 100 and odds < 1:
        return ">99%"
    return f"{rounded}%"


@lru_cache(maxsize=256)
def _ways_of_one_throw(dice: Dice) -> Ways | None:
    ways = {dice.modifier: 1}
    work = 0
    for pool in dice.pools:
        # Dice that all count are added one at a time. Where only some are kept, the pool is counted whole.
        if pool.digits > 1:
            throws = product(pool.faces, repeat=pool.digits)
            one_number = {pool.numbers(faces)[0]: 1 for faces in throws}
            parts = [one_number] * (pool.count // pool.digits)
        elif not pool.keep:
            one_die = {dice.worth(pool, face): 1 for face in pool.faces}
            parts = [one_die] * pool.count
        elif _work_of_keeping(pool) <= MAX_WORK:
            parts = [_ways_of_keeping(pool)]
        else:
            return None
        for part in parts:
            work += len(ways) * len(part)
            if work > MAX_WORK:
                return None
            ways = _added(ways, part, pool.factor)
    return ways


def _ways_of_two_throws(ways: Ways, merit: Merit, keeps_worse: bool) -> Ways:
    """A total is kept when both throws are it or lose to it, unless both lose to it."""
    kept_ways = {}
    losing = 0
    for total in sorted(ways, key=merit, reverse=keeps_worse):
        losing_or_equal = losing + ways[total]
        kept_ways[total] = losing_or_equal**2 - losing**2
        losing = losing_or_equal
    return kept_ways


def _added(ways: Ways, part: Ways, factor: int) -> Ways:
    summed: Counter[int] = Counter()
    for total, total_ways in ways.items():
        for value, value_ways in part.items():
            summed[total + value * factor] += total_ways * value_ways
    return summed


def _work_of_keeping(pool: Pool) -> int:
    sets_of_faces = comb(pool.count + pool.sides - 1, pool.count)
    return sets_of_faces * pool.count


def _ways_of_keeping(pool: Pool) -> Ways:
    ways: Counter[int] = Counter()
    for faces in combinations_with_replacement(pool.faces, pool.count):
        repeats = Counter(faces).values()
        orders = factorial(pool.count) // prod(factorial(repeat) for repeat in repeats)
        ways[sum(pool.kept(faces))] += orders
    return ways
