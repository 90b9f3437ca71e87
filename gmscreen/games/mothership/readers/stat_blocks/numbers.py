"""Turning a creature's stats into a sheet's values, and refusing those that could mean two things."""

import re
from collections.abc import Sequence

from gmscreen.core.refusal import Refused
from gmscreen.games.mothership.readers.stat_blocks.stats import Stat

# No armor has more points than this, and the older edition's Armor saves start near it.
_MOST_ARMOR_POINTS = 30
_FIELDS = {"armor": "ap", "h": "health"}
_TIERED = r"[0-9]+(?:d[0-9]+)?%?"


def tiers_of(stats: Sequence[Stat]) -> int:
    """How many versions of a creature its stats give, as I:20/40/60 gives three."""
    counts = set()
    for stat in stats:
        count = stat.value.count("/") + 1
        # Two numbers for Wounds or Health may be a value and its maximum.
        if count > (2 if stat.field in ("wounds", "health", "h") else 1):
            counts.add(count)
    if len(counts) > 1:
        raise Refused("its stats have different numbers of tiers. Keep one number for each.")
    return counts.pop() if counts else 1


def at_tier(text: str, tier: int, tiers: int) -> str:
    """The text with one number left of each list that has one for every tier. 1/2/4d10 is three kinds of dice."""

    def one_of(written: re.Match[str]) -> str:
        options = [option.strip() for option in written[0].split("/")]
        if len(options) != tiers:
            return written[0]
        chosen = options[tier - 1]
        _, d, sides = options[-1].lower().partition("d")
        return chosen if "d" in chosen.lower() else chosen + d + sides

    return re.sub(rf"(?i){_TIERED}(?: ?/ ?{_TIERED})+", one_of, text) if tiers > 1 else text


def values_of(stats: Sequence[Stat], text: str, tier: int, tiers: int) -> dict[str, object]:
    if any(text[stat.start : stat.end].upper().startswith("PA:") for stat in stats):
        # In Spanish, PA is Armor Points and H is Wounds.
        stats = [stat._replace(field="wounds") if stat.field == "h" else stat for stat in stats]
    _refuse_the_older_edition(stats, text)
    # Beside a maximum, a plain Wounds or Health is only how a creature stood when it was copied.
    maximums = [stat for stat in stats if re.search("(?i)max|per wound:", text[stat.start : stat.end])]
    stats = [stat for stat in stats if stat in maximums or stat.field not in {one.field for one in maximums}]
    values: dict[str, object] = {}
    seen = set()
    for stat in stats:
        written = text[stat.start : stat.end]
        field = _FIELDS.get(stat.field, stat.field)
        if field in seen:
            raise Refused(f"{written}: that stat is given twice. Put each creature on a line of its own.")
        seen.add(field)
        value = at_tier(stat.value, tier, tiers)
        health = at_tier(stat.health, tier, tiers)
        if "/" in health:
            raise Refused(f"{written} gives several values for Health. Keep one, which is for each Wound.")
        if health:
            values["health"] = health
        if value and field == "wounds":
            values["max_wounds"] = _maximum_in(value, written)
        elif (field, value) == ("health", "0"):
            # It has only Wounds.
            continue
        elif value and values.setdefault(field, value) != value:
            raise Refused(f"{written} differs from the Health beside the Wounds. Keep one.")
    return values


def _maximum_in(wounds: str, written: str) -> str:
    first, _, maximum = wounds.partition("/")
    if maximum and first not in ("0", maximum):
        raise Refused(f"{written} could be Wounds and Health, or Wounds taken. Write it like W:2(10).")
    return maximum or first


def _refuse_the_older_edition(stats: Sequence[Stat], text: str) -> None:
    has_wounds = any(stat.field == "wounds" for stat in stats)
    for stat in stats:
        is_hits = stat.field == "hits" or (stat.field == "h" and not has_wounds)
        is_a_save = stat.field == "armor" and (
            "%" in stat.value or (stat.value.isdecimal() and int(stat.value) > _MOST_ARMOR_POINTS)
        )
        if is_hits or is_a_save:
            written = " ".join(text[stat.start : stat.end].split())
            raise Refused(
                f"{written} is from Mothership's older edition (0e), where it means something else. "
                "Use W: and AP: instead."
            )
