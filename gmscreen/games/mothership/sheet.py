"""A Mothership sheet: its fields, starting values and bounds."""

from collections.abc import Mapping
from dataclasses import replace

from gmscreen.core.names import matches, pick
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Sheet, Side, Value
from gmscreen.core.wording import label
from gmscreen.games.mothership.pack import SAVES, STATS, Class, MothershipPack
from gmscreen.games.mothership.weapons import read_weapon
from gmscreen.play.fields import (
    Field,
    by_name,
    choice_field,
    duration_field,
    flag_field,
    number_field,
    read_number,
    text_field,
)

UNKNOWN_RANK = "?"
_ALSO = {"strength": ("str",), "speed": ("spd",)}
OF_THE_FIGHT = ("cover", "cover_ap")


def class_of(pack: MothershipPack, sheet: Sheet) -> Class:
    return pack.classes.get(str(sheet.get("class"))) or Class(max_wounds=pack.rulings.pc_wounds)


class MothershipSheets:
    def __init__(self, pack: MothershipPack) -> None:
        self.pack = pack
        self.fields = by_name(
            choice_field("class", "Sets maximum Wounds and the class's response to trauma", pack.classes),
            *(
                number_field(name, f"The {label(name)} stat", 35, high=999).also(*_ALSO.get(name, ()))
                for name in STATS
            ),
            *(
                number_field(name, f"The {label(name)} save", 30, high=999).also(f"{name} save")
                for name in SAVES
            ),
            number_field(
                "instinct", "Stands in for any stat that a foe or ally lacks", 40, high=999
            ).marking_a_foe(),
            number_field("health", "Health now; at creation, the maximum too", 12, twin="max_health").also(
                "hp", "current health"
            ),
            number_field("max_health", "Health when unhurt", 12, low=1, twin="health").also(
                "max hp", "maximum health", "health max"
            ),
            number_field("wounds", "Wounds taken", 0, high=99),
            number_field("max_wounds", "Wounds that it takes to fall", 2, high=99).also(
                "maximum wounds", "wounds max"
            ),
            number_field("stress", "Stress now", 2),
            number_field("min_stress", "The least that Stress can be", 2).also("minimum stress"),
            Field(
                "armor",
                "Armor by name, which sets AP, DR, air and shielding",
                self._armor,
                "vaccsuit",
                choices=tuple(pack.armor),
                aliases=("armour",),
            ),
            number_field("ap", "Armor Points", 5).also("armor points"),
            number_field("dr", "Damage Reduction", 3).also("damage reduction"),
            flag_field("shielded", "Safe from radiation"),
            duration_field("air", "Air left in the suit", "12h"),
            Field("damage", "Damage when no weapon is named", read_weapon, "2d10"),
            Field(
                "skill",
                "skill.NAME: a rank, or a bonus as a number",
                self._rank,
                "trained",
                choices=tuple(pack.ranks),
                family=True,
            ),
            Field(
                "weapon",
                'weapon=NAME for a known one, or weapon.NAME="2d10 gunshot+ aa 5 shots long"',
                read_weapon,
                "2d10",
                family=True,
                members=tuple(pack.weapons),
            ),
            replace(number_field("shots", "shots.NAME: shots left in a weapon", 5), family=True),
            text_field("cover", "The cover that one is behind", internal=True),
            number_field("cover_ap", "What is left of that cover", 0, internal=True),
            number_field("broken_ap", "The AP of destroyed armor", 0, internal=True),
            number_field("class_uses", "Panic advantages used this game night", 0, internal=True),
        )

    def implied(self, sheet: Sheet, key: str, value: Value) -> Mapping[str, Value | None]:
        family, _, member = key.partition(".")
        if key == "armor" and isinstance(value, int):
            return self.implied(sheet, "ap", value)
        if key == "armor":
            armor = self.pack.armor[str(value)]
            air = None if armor.air == "0s" else armor.air
            return {
                key: value,
                "ap": armor.ap,
                "dr": armor.dr or None,
                "air": air,
                "shielded": armor.shielded or None,
                "broken_ap": None,
            }
        if key == "ap":
            return {key: value, "broken_ap": None}
        if key == "class" and sheet.get("max_wounds") in (None, class_of(self.pack, sheet).max_wounds):
            return {key: value, "max_wounds": self.pack.classes[str(value)].max_wounds}
        if family == "weapon" and value is True:
            if not matches(member, self.pack.weapons):
                raise Refused(
                    f"These rules have no weapon called '{member}'. Give its dice, like weapon.NAME=2d10."
                )
            name = pick(member, self.pack.weapons, "weapon")
            return {f"weapon.{name}": self.pack.weapons[name].damage or True}
        if family == "skill" and value is True:
            return {key: UNKNOWN_RANK}
        if value is True and key in ("damage", f"shots.{member}"):
            raise Refused(f"{label(key)} needs a value, like {key}={self.fields[family].example}.")
        return {key: value}

    def complete(self, sheet: Sheet, side: Side) -> Sheet:
        done = dict(sheet)
        if "health" in done or "max_health" in done:
            top = max(1, int(done.get("max_health", done.get("health", 1))))
            done |= {"max_health": top, "health": min(top, int(done.get("health", top)))}
            usual = class_of(self.pack, done).max_wounds if side == "pc" else self.pack.rulings.foe_wounds
            done.setdefault("max_wounds", usual)
        done["wounds"] = min(int(done.get("wounds", 0)), int(done.get("max_wounds", 99)))
        if side != "pc":
            return {key: value for key, value in done.items() if key not in ("stress", "min_stress")}
        limits = self.pack.stress
        least = min(limits.maximum, int(done.get("min_stress", limits.minimum)))
        return done | {
            "min_stress": least,
            "stress": max(least, min(limits.maximum, int(done.get("stress", least)))),
        }

    def fresh(self, sheet: Sheet) -> Sheet:
        worn_down = ("health", "wounds", "stress", "broken_ap")
        new = {
            k: v for k, v in self.carried(sheet).items() if k not in worn_down and not k.startswith("shots.")
        }
        return new | {
            key: sheet[was] for key, was in (("ap", "broken_ap"), ("health", "max_health")) if was in sheet
        }

    def carried(self, sheet: Sheet) -> Sheet:
        return {key: value for key, value in sheet.items() if key not in (*OF_THE_FIGHT, "class_uses")}

    def _armor(self, text: str) -> Value:
        return read_number(text, "AP") if text.strip()[:1].isdigit() else pick(text, self.pack.armor, "armor")

    def _rank(self, text: str) -> Value:
        if text.strip().lstrip("+").isdigit():
            return read_number(text, "A skill's bonus", high=99)
        return UNKNOWN_RANK if text.strip() == UNKNOWN_RANK else pick(text, self.pack.ranks, "rank")
