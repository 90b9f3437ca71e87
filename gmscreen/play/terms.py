"""A roll's terms: what the words on a line add to it, and the part of that which only one game understands."""

from typing import Any, Self

from gmscreen.core.due_roll import DueRoll
from gmscreen.core.frozen import Frozen


class GameTerms(Frozen):
    """The base of a game's typed view of `DueRoll.terms`. Its fields and defaults are part of the file format."""

    @classmethod
    def of(cls, due: DueRoll) -> Self:
        return cls.from_stored(due.terms)


def merged(earlier: DueRoll, later: DueRoll) -> DueRoll:
    """The earlier roll, with all that has been said of it since."""
    return earlier.but(
        tested=later.tested or earlier.tested,
        skill=later.skill or earlier.skill,
        dice=later.dice or earlier.dice,
        bonus=earlier.bonus + later.bonus,
        advantage=earlier.advantage or later.advantage,
        disadvantage=earlier.disadvantage or later.disadvantage,
        secret=earlier.secret or later.secret,
        on_success=later.on_success or earlier.on_success,
        on_failure=later.on_failure or earlier.on_failure,
        terms=_merged_terms(earlier.terms, later.terms),
    )


def _merged_terms(earlier: dict[str, Any], later: dict[str, Any]) -> dict[str, Any]:
    """Of two values, the later wins. Tables are merged key by key."""
    terms = dict(earlier)
    for key, value in later.items():
        old = terms.get(key)
        if isinstance(old, dict):
            terms[key] = _merged_terms(old, value)
        else:
            terms[key] = value
    return terms
