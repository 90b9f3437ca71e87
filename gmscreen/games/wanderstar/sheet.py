"""A Wanderstar sheet: its fields, starting values and bounds."""

import re
from collections.abc import Mapping
from dataclasses import replace

from gmscreen.core.dice import MINUS
from gmscreen.core.names import exact, matches, pick
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Sheet, Side, Value
from gmscreen.games.wanderstar.pack import (
    FULL_NAMES,
    LASTING_FIELDS,
    NODES,
    Node,
    WanderstarPack,
    parts_of_a_weapon,
)
from gmscreen.play.fields import (
    NOT_FOES,
    NOT_PCS,
    UNKNOWN,
    Field,
    by_name,
    dice_field,
    flag_field,
    number_field,
    read_number,
    text_field,
)

# The fields that mean nothing once a fight is over.
OF_THE_FIGHT = ("cover", "reactions")

# What a characteristic can be, in full and as a sheet holds it.
_TILTS = {"advantaged": "adv", "neutral": "neutral", "disadvantaged": "dis"}
_OTHER_TILTS = {"+": "adv", "0": "neutral", "normal": "neutral", "average": "neutral", "-": "dis"}
_MAX_SKILL_MODIFIER = 99


def armor_of(pack: WanderstarPack, who: Combatant) -> int:
    """Armor is the base, plus what is worn, plus cover."""
    cover = pack.armor.cover.get(who.text("cover"), 0)
    return pack.armor.base + who.amount("worn") + cover


def marked(pack: WanderstarPack, who: Combatant) -> list[str]:
    """The names of the Trauma nodes that are marked on a sheet."""
    return [pack.nodes[node].label for node in NODES if who.flag(node)]


def lasts(who: Combatant, node: Node) -> bool:
    """Whether a node is beyond first aid: a lasting one, or a lighter one that lasting trauma marked."""
    return node not in LASTING_FIELDS or who.flag(LASTING_FIELDS[node])


class WanderstarSheets:
    """This says what a Wanderstar sheet can hold, and keeps its values in step with each other."""

    def __init__(self, pack: WanderstarPack) -> None:
        self.pack = pack
        characteristics = [_characteristic_field(key, name) for key, name in FULL_NAMES.items()]
        nodes = [flag_field(node, f"The {pack.nodes[node].label} node is marked") for node in NODES]
        lasting = [
            flag_field(field, f"{pack.nodes[node].label} by lasting trauma, so beyond first aid").only_for()
            for node, field in LASTING_FIELDS.items()
        ]
        # In the order in which the forms show them.
        self.fields = by_name(
            *characteristics,
            Field(
                "skill",
                "skill.NAME: a rank, or a modifier as a number",
                self._read_rank,
                example="trained",
                choices=tuple(pack.ranks),
                family=True,
                members=tuple(pack.skills),
                spoken={skill.label: key for key, skill in pack.skills.items()},
                hint="A list, each trained unless it has a rank or a modifier: Recon, Athletics experienced, Deceive +2",
            ),
            replace(
                text_field("boon", "The Boons' names, with commas between them", '"Steady Hands"').only_for(
                    *NOT_FOES
                ),
                is_a_list=True,
                aliases=("boons",),
            ),
            replace(number_field("momentum", "Momentum now", 3), has_a_verb=True).only_for(*NOT_FOES),
            *nodes,
            *lasting,
            Field(
                "weapon",
                "weapon=NAME for a known one, or weapon.NAME=3D, with any range band and spread after its dice",
                _read_weapon,
                example="3D",
                family=True,
                members=tuple(pack.weapons),
                hint="A list of known weapons, or of others with their dice: sidearm, carbine 3D+2",
            ),
            replace(
                dice_field("damage", "Damage when no weapon is named", "3D").only_for(*NOT_PCS).also("dmg"),
                said_alone=True,
            ),
            Field(
                "worn",
                "Armor worn, as a number or by name",
                self._read_worn,
                example="4",
                kind="number",
                choices=tuple(pack.armor.worn),
                aliases=("worn armor",),
                worn_keys=("worn", "garment"),
                said_alone=True,
            ),
            number_field("radiation", "The Radiation rating", 3).also("radiation rating"),
            flag_field("sealed", "In a sealed suit, safe from radiation"),
            Field(
                "armor",
                "All armor but cover, which sets what is worn",
                self._read_armor,
                example="7",
                choices=tuple(pack.armor.worn),
                aliases=("armour",),
                internal=True,
                is_dictated=True,
            ),
            # A spreadsheet may have a column for each, which names characteristics.
            text_field("advantaged", "The Advantaged characteristics", internal=True).also("advantage"),
            text_field("disadvantaged", "The Disadvantaged ones", internal=True).also("disadvantage"),
            text_field("garment", "The name of what is worn", internal=True),
            text_field("trauma", "The marked nodes, by name", internal=True),
            text_field("cover", "The cover that one is behind", internal=True),
            number_field("reactions", "Reactions taken this round", 0, internal=True),
        )

    def implied(self, sheet: Sheet, key: str, value: Value) -> Mapping[str, Value | None]:
        family, _, member = key.partition(".")
        if key == "armor":
            return {"worn": int(value) - self.pack.armor.base}
        if key in ("advantaged", "disadvantaged"):
            words = re.findall("[a-z]+", str(value).lower())
            listed = [
                pick(word[:3], FULL_NAMES, "characteristic") for word in words if word not in ("and", "none")
            ]
            return dict.fromkeys(listed, key[:3])
        if key == "trauma":
            return self._nodes_listed_in(str(value))
        for node, field in LASTING_FIELDS.items():
            if key == field and value:
                return {field: True, node: True}
        if family == "skill":
            # A skill that is only named is a trained one.
            rank = "trained" if value is True else value
            return {f"skill.{self._skill_key(member)}": rank}
        if family == "weapon" and value is True:
            if not matches(member, self.pack.weapons):
                raise Refused(
                    f"These rules have no weapon called '{member}'. Give its dice, like weapon.NAME=3D."
                )
            weapon = pick(member, self.pack.weapons, "weapon")
            return {f"weapon.{weapon}": self.pack.weapons[weapon]}
        return {key: value}

    def complete(self, sheet: Sheet, side: Side) -> Sheet:
        completed = dict(sheet)
        for node in NODES:
            if completed.get(node) is False:
                del completed[node]
        for node, field in LASTING_FIELDS.items():
            if not (completed.get(node) and completed.get(field)):
                completed.pop(field, None)
        if "worn" not in completed:
            completed.pop("garment", None)
        if side == "foe":
            completed.pop("momentum", None)
            return completed
        momentum = int(sheet.get("momentum", self.pack.momentum.start))
        if self.pack.momentum.cap:
            momentum = min(momentum, self.pack.momentum.cap)
        completed["momentum"] = momentum
        return completed

    def fresh(self, sheet: Sheet) -> Sheet:
        of_play = (*NODES, *LASTING_FIELDS.values(), "momentum")
        return {key: value for key, value in self.carried(sheet).items() if key not in of_play}

    def carried(self, sheet: Sheet) -> Sheet:
        return {key: value for key, value in sheet.items() if key not in OF_THE_FIGHT}

    def _nodes_listed_in(self, text: str) -> Mapping[str, Value | None]:
        """Marks the nodes that a list names, and clears the others."""
        nodes_by_label = {self.pack.nodes[node].label: node for node in NODES}
        values: dict[str, Value | None] = dict.fromkeys(NODES)
        for item in re.split("[,;]", text):
            if item.strip():
                label = pick(item.rstrip(), nodes_by_label, "node")
                values[nodes_by_label[label]] = True
        return values

    def _skill_key(self, name: str) -> str:
        """The pack's key for a skill that was typed by its label. Any other name stays as it is."""
        keys_by_label = {skill.label: key for key, skill in self.pack.skills.items()}
        label = exact(name, keys_by_label)
        return keys_by_label[label] if label else name

    def _read_rank(self, text: str) -> Value:
        if _is_number(text):
            return read_number(text, "A skill's modifier", -_MAX_SKILL_MODIFIER, _MAX_SKILL_MODIFIER)
        ranks = ("untrained", *self.pack.ranks)
        fitting = matches(text, ranks)
        # "exp" starts two words for one rank.
        is_one_rank = len({self.pack.ranks.get(rank) for rank in fitting}) == 1
        return fitting[0] if is_one_rank else pick(text, ranks, "rank")

    def _read_armor(self, text: str) -> int:
        """A number is the Armor that the roster shows, and a name or +2 is what is worn."""
        base = self.pack.armor.base
        if text.startswith("+") or not _is_number(text):
            return base + self._read_worn(text)
        armor = read_number(text, "Armor")
        if armor < base:
            raise Refused(f"Everyone has Armor {base}. For {armor} on top of that, say worn {armor}.")
        return armor

    def _read_worn(self, text: str) -> int:
        if _is_number(text):
            return read_number(text, "Worn")
        if with_its_points := re.fullmatch(r"\D+? \(?\+?([0-9]+)\)?", text):
            # As in "flak vest +2".
            return read_number(with_its_points[1], "Worn")
        name = pick(text, self.pack.armor.worn, "armor")
        return self.pack.armor.worn[name]


def _characteristic_field(key: str, full_name: str) -> Field:
    return Field(
        key,
        f"{full_name}: adv, neutral or dis",
        _read_tilt,
        example="adv",
        choices=tuple(_TILTS.values()),
        aliases=(full_name,),
        spoken={"good": "adv", "strong": "adv", "high": "adv", "bad": "dis", "weak": "dis", "low": "dis"},
    )


def _read_tilt(text: str) -> str:
    # Another game's sheet may give a score first: 11 (Advantage).
    beside_a_score = re.fullmatch(r"[0-9]+ ?\((.+)\)", text.strip())
    word = beside_a_score[1] if beside_a_score else text
    word = _OTHER_TILTS.get(word.strip().lower(), word)
    if word.isdecimal():
        raise Refused(
            "A characteristic has no number in this game. Say advantage or disadvantage, or leave it out."
        )
    return _TILTS[pick(word, _TILTS, "tilt")]


def _read_weapon(text: str) -> Value:
    """A weapon's dice, band and Spread, or True to take them from the pack."""
    if text.strip().lower() in ("yes", "true"):
        return True
    dice, band, spread = parts_of_a_weapon(text)
    return " ".join(filter(None, [dice or UNKNOWN, band, "spread" if spread else ""]))


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[+-]?[0-9.]+", text.strip().translate(MINUS)))
