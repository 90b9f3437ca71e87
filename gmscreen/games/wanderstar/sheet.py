"""A Wanderstar sheet: its fields, starting values and bounds."""

import re
from collections.abc import Mapping

from gmscreen.core.dice import MINUS
from gmscreen.core.names import exact, matches, pick
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Sheet, Side, Value
from gmscreen.games.wanderstar.pack import FULL_NAMES, NODES, WanderstarPack
from gmscreen.play.fields import (
    Field,
    by_name,
    dice_field,
    flag_field,
    number_field,
    read_dice,
    read_number,
    text_field,
)

OF_THE_FIGHT = ("cover", "reactions")
_TILTS = {"advantaged": "adv", "neutral": "neutral", "disadvantaged": "dis"}


def armor_of(pack: WanderstarPack, who: Combatant) -> int:
    return pack.armor.base + who.amount("worn") + pack.armor.cover.get(who.text("cover"), 0)


def marked(pack: WanderstarPack, who: Combatant) -> list[str]:
    return [pack.nodes[node].label for node in NODES if who.flag(node)]


def _tilt(text: str) -> str:
    return _TILTS[pick({"+": "adv", "-": "dis", "0": "neutral"}.get(text.strip(), text), _TILTS, "tilt")]


def _no_armor(text: str) -> Value:
    raise Refused("Armor is the base, plus what is worn, plus cover. Give what is worn, like worn=4.")


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[+-]?[0-9.]+", text.strip().translate(MINUS)))


class WanderstarSheets:
    def __init__(self, pack: WanderstarPack) -> None:
        self.pack = pack
        tilts = tuple(_TILTS.values())
        self.fields = by_name(
            *(
                Field(key, f"{name}: adv, neutral or dis", _tilt, "adv", choices=tilts, aliases=(name,))
                for key, name in FULL_NAMES.items()
            ),
            number_field("momentum", "Momentum now", 3),
            Field(
                "worn",
                "Armor worn, as a number or by name",
                self._worn,
                "4",
                "number",
                choices=tuple(pack.armor.worn),
            ).also("worn armor"),
            number_field("radiation", "The Radiation rating", 3).also("radiation rating"),
            flag_field("sealed", "In a sealed suit, safe from radiation"),
            dice_field("damage", "Damage when no weapon is named", "3D"),
            text_field("boon", "The Boon's name", '"Steady Hands"'),
            *(flag_field(node, f"The {pack.nodes[node].label} node is marked") for node in NODES),
            Field(
                "skill",
                "skill.NAME: a rank, or a modifier as a number",
                self._rank,
                "trained",
                choices=tuple(pack.ranks),
                family=True,
                members=tuple(pack.skills),
            ),
            Field(
                "weapon",
                "weapon=NAME for a known one, or weapon.NAME=DICE",
                self._weapon,
                "3D",
                family=True,
                members=tuple(pack.weapons),
            ),
            Field("armor", "Worked out, never set", _no_armor, internal=True),
            text_field("trauma", "The marked nodes, by name", internal=True),
            text_field("cover", "The cover that one is behind", internal=True),
            number_field("reactions", "Reactions taken this round", 0, internal=True),
        )

    def implied(self, sheet: Sheet, key: str, value: Value) -> Mapping[str, Value | None]:
        family, _, member = key.partition(".")
        if key == "trauma":
            labels = {self.pack.nodes[node].label: node for node in NODES}
            named = {labels[pick(name, labels, "node")] for name in re.findall(r"[^,;]*[^,;\s]", str(value))}
            return {node: node in named or None for node in NODES}
        if family == "skill":
            labels_of_skills = {skill.label: name for name, skill in self.pack.skills.items()}
            name = labels_of_skills.get(exact(member, labels_of_skills) or "", member)
            return {f"skill.{name}": "trained" if value is True else value}
        if family == "weapon" and value is True:
            if not matches(member, self.pack.weapons):
                raise Refused(
                    f"These rules have no weapon called '{member}'. Give its dice, like weapon.NAME=3D."
                )
            name = pick(member, self.pack.weapons, "weapon")
            return {f"weapon.{name}": self.pack.weapons[name]}
        return {key: value}

    def complete(self, sheet: Sheet, side: Side) -> Sheet:
        done = {key: value for key, value in sheet.items() if not (key in NODES and value is False)}
        if side == "foe":
            return {key: value for key, value in done.items() if key != "momentum"}
        momentum = int(done.get("momentum", self.pack.momentum.start))
        return done | {"momentum": min(momentum, self.pack.momentum.cap or momentum)}

    def fresh(self, sheet: Sheet) -> Sheet:
        return {key: value for key, value in self.carried(sheet).items() if key not in (*NODES, "momentum")}

    def carried(self, sheet: Sheet) -> Sheet:
        return {key: value for key, value in sheet.items() if key not in OF_THE_FIGHT}

    def _rank(self, text: str) -> Value:
        if _is_number(text):
            return read_number(text, "A skill's modifier", -99, 99)
        return pick(text, ("untrained", *self.pack.ranks), "rank")

    def _worn(self, text: str) -> int:
        known = self.pack.armor.worn
        return read_number(text, "Worn") if _is_number(text) else known[pick(text, known, "armor")]

    def _weapon(self, text: str) -> Value:
        return True if text.strip().lower() in ("yes", "true") else read_dice(text)
