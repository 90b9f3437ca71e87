"""Advantage and disadvantage on one roll, each with its reason."""

from collections.abc import Collection
from typing import NamedTuple

from gmscreen.core.events import ConditionEnded, Event
from gmscreen.core.state import Combatant, Tilt

TILT_NAMES: dict[Tilt, str] = {"adv": "advantage", "dis": "disadvantage"}


class Tilts(NamedTuple):
    """Everything that tilts one roll. Tilts never stack, and one of each cancels."""

    # Each tilt with why it applies. The reason is empty where the GM typed it, or where it is a secret.
    reasons: tuple[tuple[Tilt, str], ...] = ()
    # What making the roll uses up, such as a condition that tilts only once.
    used_up: tuple[Event, ...] = ()

    def plus(self, tilt: Tilt, reason: str = "") -> "Tilts":
        return Tilts((*self.reasons, (tilt, reason)), self.used_up)

    def plus_typed(self, advantage: bool, disadvantage: bool) -> "Tilts":
        """With the tilts that the GM typed."""
        tilts = self
        if advantage:
            tilts = tilts.plus("adv")
        if disadvantage:
            tilts = tilts.plus("dis")
        return tilts

    def joined(self, other: "Tilts") -> "Tilts":
        return Tilts(self.reasons + other.reasons, self.used_up + other.used_up)

    @property
    def net(self) -> int:
        """1 for advantage, -1 for disadvantage, and 0 for neither or both."""
        present = {tilt for tilt, _ in self.reasons}
        if present == {"adv"}:
            return 1
        if present == {"dis"}:
            return -1
        return 0

    @property
    def phrase(self) -> str:
        """Such as "with advantage (Wired)", or "advantage and disadvantage cancel". Empty if nothing tilts."""
        parts = []
        for tilt, name in TILT_NAMES.items():
            reasons = [reason for each, reason in self.reasons if each == tilt]
            named = ", ".join(reason for reason in reasons if reason)
            if named:
                parts.append(f"{name} ({named})")
            elif reasons:
                parts.append(name)
        if len(parts) == 2:
            return f"{parts[0]} and {parts[1]} cancel"
        return f"with {parts[0]}" if parts else ""

    @property
    def suffix(self) -> str:
        """The phrase as it follows a roll's goal."""
        if not self.reasons:
            return ""
        return f" {self.phrase}" if self.net else f", {self.phrase}"


def without_reasons(text: str, secrets: Collection[str]) -> str:
    """Text that holds a `Tilts.phrase`, as it would be had these reasons been secret when it was made."""
    for secret in secrets:
        for with_it, without_it in (
            (f" ({secret})", ""),
            (f"({secret}, ", "("),
            (f", {secret})", ")"),
            (f", {secret},", ","),
        ):
            text = text.replace(with_it, without_it)
    return text


def tilts_against(target: Combatant) -> Tilts:
    """What a target does to attacks on it."""
    reasons: dict[str, tuple[Tilt, str]] = {"adv": ("adv", "easy to hit"), "dis": ("dis", "hard to hit")}
    reason = reasons.get(target.text("against"))
    return Tilts((reason,) if reason else ())


def tilts_on(who: Combatant, scopes: Collection[str], general: bool = True) -> Tilts:
    """What conditions do to a roll within these scopes. One that names no scope tilts any `general` roll."""
    reasons = []
    used_up = []
    for condition in who.conditions:
        applies = any(scope in scopes for scope in condition.on) if condition.on else general
        if condition.tilt and applies:
            reasons.append((condition.tilt, "" if condition.secret else condition.name))
            if condition.once:
                used_up.append(ConditionEnded(who=who.name, condition=condition))
    return Tilts(tuple(reasons), tuple(used_up))
