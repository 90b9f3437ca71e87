"""A Mothership sheet: its fields, starting values and bounds."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from gmscreen.core.names import matches, pick
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Sheet, Side, Value
from gmscreen.core.wording import label
from gmscreen.games.mothership.pack import SAVES, STATS, Class, MothershipPack
from gmscreen.games.mothership.weapons import read_weapon
from gmscreen.play.fields import (
    NOT_FOES,
    NOT_PCS,
    UNKNOWN,
    Field,
    by_name,
    choice_field,
    duration_field,
    flag_field,
    number_field,
    read_number,
    text_field,
)

# The fields that mean nothing once a fight is over.
OF_THE_FIGHT = ("cover", "cover_ap", "nerve_tested")

_OF_BROKEN_ARMOR = ("broken_ap", "broken_shielding", "leak")
_SHORT_NAMES = {
    "strength": ("str",),
    "speed": ("spd",),
    "intellect": ("int", "intelligence"),
    "combat": ("com", "cmb", "cbt"),
    "sanity": ("san",),
}
_MAX_STAT = 999
_MAX_WOUNDS = 999
_MAX_SKILL_BONUS = 99


def class_of(pack: MothershipPack, sheet: Sheet) -> Class:
    """The sheet's class, or one with nothing special if it has none that the pack knows."""
    name = sheet.get("class")
    if isinstance(name, str) and name in pack.classes:
        return pack.classes[name]
    return Class(max_wounds=pack.rulings.pc_wounds)


class MothershipSheets:
    """This says what a Mothership sheet can hold, and keeps its values in step with each other."""

    def __init__(self, pack: MothershipPack) -> None:
        self.pack = pack
        # In the order of the paper sheet, which the forms follow.
        self.fields = by_name(
            *_stat_fields(),
            replace(
                choice_field(
                    "class", "Sets maximum Wounds and the class's response to trauma", pack.classes
                ).only_for(*NOT_FOES),
                said_alone=True,
                names_a_pc=True,
            ),
            *_health_and_stress_fields(),
            *self._skill_and_weapon_fields(),
            *self._armor_fields(),
            *_internal_fields(),
        )

    def implied(self, sheet: Sheet, key: str, value: Value) -> Mapping[str, Value | None]:
        if key == "ap" or (key == "armor" and isinstance(value, int)):
            return _implied_by_ap(sheet, value)
        if key == "random":
            raise Refused("random rolls a new PC, as in pc Ana marine random.")
        if key == "armor":
            return self._implied_by_armor(str(value))
        if key == "shielded":
            return {"shielded": value, "broken_shielding": None}
        if key == "class":
            return self._implied_by_class(sheet, str(value))
        if value is True:
            return self._implied_by_name_alone(key)
        return {key: value}

    def complete(self, sheet: Sheet, side: Side) -> Sheet:
        completed = dict(sheet)
        if "health" in sheet or "max_health" in sheet:
            completed |= _bounded_health(sheet)
            completed.setdefault("max_wounds", self._usual_wounds(sheet, side))
        max_wounds = int(completed.get("max_wounds", _MAX_WOUNDS))
        completed["wounds"] = min(int(sheet.get("wounds", 0)), max_wounds)
        if "broken_shielding" in sheet:
            # A file names the armor, which would bring its shielding back.
            completed.pop("shielded", None)
        if side != "pc":
            return _without(completed, ("stress", "min_stress"))
        return completed | self._bounded_stress(sheet)

    def fresh(self, sheet: Sheet) -> Sheet:
        shots_left = [key for key in sheet if key.startswith("shots.")]
        unhurt = _without(self.carried(sheet), ("health", "wounds", "stress", *_OF_BROKEN_ARMOR, *shots_left))
        for stat in (*STATS, *SAVES):
            if (lost := unhurt.pop(f"lost.{stat}", 0)) and stat in sheet:
                unhurt[stat] = int(sheet[stat]) + int(lost)
        if "swarm" in sheet:
            unhurt["combat"] = int(sheet["swarm"]) * int(sheet.get("max_wounds", 1))
        if "broken_ap" in sheet:
            unhurt["ap"] = sheet["broken_ap"]
        if "broken_shielding" in sheet:
            unhurt["shielded"] = True
        if sheet.get("air") == "0s" and (armor := self.pack.armor.get(str(sheet.get("armor")))):
            unhurt["air"] = armor.air
        if "max_health" in sheet:
            unhurt["health"] = sheet["max_health"]
        return unhurt

    def carried(self, sheet: Sheet) -> Sheet:
        return _without(sheet, (*OF_THE_FIGHT, "class_uses", "doses", "healed_at"))

    def _armor_fields(self) -> list[Field]:
        return [
            Field(
                "armor",
                "Armor by name, which sets AP, DR, air and shielding",
                self._read_armor,
                example="vaccsuit",
                choices=tuple(self.pack.armor),
                aliases=("armour",),
                worn_keys=("armor", "ap", "dr", "air", "shielded", *_OF_BROKEN_ARMOR),
                said_alone=True,
                spoken={said: name for name, armor in self.pack.armor.items() for said in armor.said},
            ),
            number_field("ap", "Armor Points", 5).also("armor points", "armour points"),
            number_field("dr", "Damage Reduction", 3).also("damage reduction"),
            flag_field("shielded", "Safe from radiation"),
            duration_field("air", "Air left in the suit", "12h").also("oxygen", "o2"),
        ]

    def _skill_and_weapon_fields(self) -> list[Field]:
        return [
            Field(
                "skill",
                "skill.NAME: a rank, or a bonus as a number",
                self._read_rank,
                example="trained",
                choices=tuple(self.pack.ranks),
                family=True,
                hint="A list, each with a rank or a bonus if you like: Firearms, Zero-G +10, military training expert",
                members=tuple(self.pack.skills),
            ),
            Field(
                "weapon",
                'weapon=NAME for a known one, or weapon.NAME="2d10 gunshot+ aa 5 shots long"',
                read_weapon,
                example="2d10",
                family=True,
                members=tuple(self.pack.weapons),
                hint="A list of known weapons, or of others with their dice: revolver, claws 2d10, nail gun 1d10 gunshot 5 shots",
            ),
            replace(
                number_field("shots", "shots.NAME: shots left in a weapon", 5),
                family=True,
                sides=(),
                hint="The shots left in each weapon, like revolver 5, flare gun 1",
            ),
            Field(
                "damage",
                "Damage when no weapon is named",
                read_weapon,
                example="2d10",
                sides=NOT_PCS,
                aliases=("dmg",),
                said_alone=True,
            ),
        ]

    def _read_armor(self, text: str) -> Value:
        """Armor is given by its name, or as a number of AP."""
        if text.strip()[:1].isdecimal():
            return read_number(text, "AP")
        return pick(text, self.pack.armor, "armor")

    def _read_rank(self, text: str) -> Value:
        if text.strip().lstrip("+").isdecimal():
            return read_number(text, "A skill's bonus", high=_MAX_SKILL_BONUS)
        if text.strip() == UNKNOWN:
            return UNKNOWN
        return pick(text, self.pack.ranks, "rank")

    def _implied_by_armor(self, name: str) -> Mapping[str, Value | None]:
        """What the new armor lacks is cleared, so that nothing is left of the old."""
        armor = self.pack.armor[name]
        return {
            "armor": name,
            "ap": armor.ap,
            "dr": armor.dr or None,
            "air": None if armor.air == "0s" else armor.air,
            "shielded": armor.shielded or None,
            **dict.fromkeys(_OF_BROKEN_ARMOR),
        }

    def _implied_by_class(self, sheet: Sheet, name: str) -> Mapping[str, Value | None]:
        """A class brings its maximum Wounds, unless the sheet has been given a number of its own."""
        usual_wounds = class_of(self.pack, sheet).max_wounds
        if sheet.get("max_wounds", usual_wounds) != usual_wounds:
            return {"class": name}
        return {"class": name, "max_wounds": self.pack.classes[name].max_wounds}

    def _implied_by_name_alone(self, key: str) -> Mapping[str, Value | None]:
        """What a key means when it is given with no value, or with only a yes."""
        field_name, _, member = key.partition(".")
        if field_name == "weapon":
            if not matches(member, self.pack.weapons):
                raise Refused(
                    f"These rules have no weapon called '{member}'. Give its dice, like weapon.NAME=2d10."
                )
            weapon = pick(member, self.pack.weapons, "weapon")
            return {f"weapon.{weapon}": self.pack.weapons[weapon].damage or True}
        if field_name == "skill":
            known = self.pack.skills.get(member)
            return {key: known.rank if known else UNKNOWN}
        if field_name in ("damage", "shots"):
            raise Refused(f"{label(key)} needs a value, like {key}={self.fields[field_name].example}.")
        return {key: True}

    def _usual_wounds(self, sheet: Sheet, side: Side) -> int:
        if side == "pc":
            return class_of(self.pack, sheet).max_wounds
        return self.pack.rulings.foe_wounds

    def _bounded_stress(self, sheet: Sheet) -> Sheet:
        limits = self.pack.stress
        minimum = min(int(sheet.get("min_stress", limits.minimum)), limits.maximum)
        stress = min(int(sheet.get("stress", minimum)), limits.maximum)
        return {"min_stress": minimum, "stress": max(stress, minimum)}


def _implied_by_ap(sheet: Sheet, points: Value) -> Mapping[str, Value | None]:
    """Armor Points mend armor that was destroyed, and so seal a suit."""
    if not points:
        return {"ap": points}
    mended: dict[str, Value | None] = {"ap": points, **dict.fromkeys(_OF_BROKEN_ARMOR)}
    if "broken_shielding" in sheet:
        mended["shielded"] = True
    return mended


def _stat_fields() -> list[Field]:
    fields = []
    for name in STATS:
        stat = number_field(name, f"The {label(name)} stat", 35, high=_MAX_STAT)
        if name != "combat":
            # A stat block has only Combat and Instinct.
            stat = stat.only_for(*NOT_FOES)
        fields.append(replace(stat, losses_in=f"lost.{name}").also(*_SHORT_NAMES.get(name, ())))
    for name in SAVES:
        save = number_field(name, f"The {label(name)} save", 30, high=_MAX_STAT)
        save = replace(save, losses_in=f"lost.{name}")
        fields.append(save.also(f"{name} save", *_SHORT_NAMES.get(name, ())).only_for(*NOT_FOES))
    instinct = number_field("instinct", "Stands in for any stat that a foe or ally lacks", 40, high=_MAX_STAT)
    fields.append(instinct.marking_a_foe().only_for(*NOT_PCS))
    fields.append(
        number_field("loyalty", "A contractor's Loyalty save", 20, high=_MAX_STAT).only_for("ally", "npc")
    )
    lost = number_field("lost", "lost.STAT: the points that a treatment can give back", 5, high=_MAX_STAT)
    fields.append(replace(lost, family=True, sides=(), is_never_dictated=True))
    swarm = number_field("swarm", "A swarm's Combat for each Wound that it has left", 10, high=_MAX_STAT)
    fields.append(replace(swarm, sides=(), is_never_dictated=True))
    return fields


def _health_and_stress_fields() -> list[Field]:
    health = number_field("health", "Health now; at creation, the maximum too", 12, twin="max_health")
    max_health = number_field("max_health", "Health when unhurt", 12, low=1, twin="health")
    wounds = number_field(
        "wounds", "Wounds taken; alone on a new foe or ally, its maximum", 0, high=_MAX_WOUNDS
    )
    max_wounds = number_field("max_wounds", "Wounds that it takes to fall", 2, high=_MAX_WOUNDS)
    health = replace(
        health,
        hint="Health now, like 12; with its maximum, like 9/15; or dice to roll, like 1d10+10",
    )
    wounds = replace(
        wounds,
        hint="Wounds taken, or with the maximum, like 1/3. Alone on a new foe or ally, it is the maximum",
    )
    return [
        health.also("hp", "current health", "hit points"),
        max_health.also("max hp", "maximum health", "health max"),
        replace(wounds, maximum_for_new_foes="max_wounds"),
        max_wounds.also("maximum wounds", "wounds max"),
        replace(number_field("stress", "Stress now", 2), has_a_verb=True)
        .also("current stress")
        .only_for("pc"),
        number_field("min_stress", "The least that Stress can be", 2).also("minimum stress").only_for("pc"),
    ]


def _internal_fields() -> list[Field]:
    return [
        text_field("cover", "The cover that one is behind", internal=True),
        flag_field("nerve_tested", "They have had to save to join this fight", internal=True),
        number_field("cover_ap", "What is left of that cover", 0, internal=True),
        number_field("broken_ap", "The AP of destroyed armor", 0, internal=True),
        flag_field("broken_shielding", "Destroyed armor was shielded", internal=True),
        number_field("leak", "Rounds until a holed suit has no air", 0, internal=True),
        text_field("doses", "The game time of each recent dose", internal=True),
        text_field("healed_at", "The game time of the last save to heal", internal=True),
        replace(
            flag_field("random", "On a new PC: roll the rest of the sheet", internal=True),
            is_dictated=True,
        ),
        number_field("class_uses", "Panic advantages used this game night", 0, internal=True),
    ]


def _bounded_health(sheet: Sheet) -> Sheet:
    """Health and its maximum, for a sheet that has either. Each stands in for the other."""
    given_maximum = sheet["max_health"] if "max_health" in sheet else sheet["health"]
    maximum = max(1, int(given_maximum))
    health = int(sheet.get("health", maximum))
    return {"max_health": maximum, "health": min(health, maximum)}


def _without(sheet: Sheet, keys: Collection[str]) -> Sheet:
    return {key: value for key, value in sheet.items() if key not in keys}
