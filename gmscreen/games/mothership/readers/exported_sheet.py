"""The parts of a sheet that are read alike from Foundry and from the Companion."""

import re

from gmscreen.core.dice import MINUS
from gmscreen.core.names import exact, matches
from gmscreen.play.file_values import as_text
from gmscreen.play.readers import Intake

STATS_AND_SAVES = ("strength", "speed", "intellect", "combat", "sanity", "fear", "body")

# 2d10, 1d10x10, 1d10+2 [+], 5 or 1 Wound.
_DAMAGE = re.compile(
    r"([0-9]*d[0-9]+(\s*[x*×]\s*[0-9]+)?(\s*[+-]\s*[0-9]+(?![0-9]*d))?(\s*\[[+-]\])?|^[0-9]+\b)(\s*wounds?)?",
    re.IGNORECASE,
)
_FILLER = re.compile(r"dmg|damage|\W", re.IGNORECASE)


class ExportedSheet:
    """An exported sheet gathers one character's values into an entry. A value of None is left off."""

    def __init__(self, intake: Intake, name: object) -> None:
        self.intake = intake
        self.name = name
        self.entry: dict[str, object] = {"name": name}

    def set_class(self, written: object) -> None:
        """Sets the class, or makes a note of one that the rules do not have."""
        if not written:
            return
        text = as_text(written)
        classes = self.intake.draft.game.sheets.fields["class"].choices
        named = [name for name in classes if matches(name, text.split())]
        if len(named) == 1:
            self.entry["class"] = named[0]
        else:
            self.entry["notes"] = f"Class: {text}"
            self.intake.remark(f"{self.name}'s class, {text}, is not in these rules, so it is only a note")

    def known_weapon(self, name: str) -> str | None:
        """Returns the rules pack's name for a weapon, if the pack has it."""
        return exact(name, self.intake.draft.game.sheets.fields["weapon"].members)

    def add_weapon(self, name: str, damage: object, traits: list[str], shots_left: int | None) -> None:
        dice = self._dice_in(name, as_text(damage or "").translate(MINUS))
        known_name = self.known_weapon(name)
        if not dice and not known_name:
            self.intake.not_understood(f"{self.name}'s {name}, whose damage is '{damage or ''}'")
            return
        words = [dice, *traits] if dice else traits
        # True stands for the weapon just as the pack has it.
        self.entry[f"weapon.{name.lower()}"] = " ".join(words) if words else True
        self.entry[f"shots.{known_name or name.lower()}"] = shots_left

    def _dice_in(self, weapon: str, damage: str) -> str:
        """Returns the dice in a weapon's damage, and tells the GM if the text says more than that."""
        found = _DAMAGE.search(damage)
        if found is None:
            return ""
        dice = found[0]
        if _FILLER.sub("", damage.replace(dice, "", 1)):
            self.intake.remark(f"{self.name}'s {weapon} was read as {dice}, from '{damage}'")
        return dice.lower().replace("*", "x").replace("×", "x")
