"""How a Mothership sheet is shown."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from gmscreen.core.odds import percent
from gmscreen.core.state import Combatant
from gmscreen.core.wording import label
from gmscreen.games.mothership.checks import tilts_for
from gmscreen.games.mothership.pack import SAVES, STATS, MothershipPack
from gmscreen.games.mothership.panic import panic_check
from gmscreen.games.mothership.reference import reference
from gmscreen.games.mothership.weapons import describe, shots_left, weapon_of
from gmscreen.play.display import Cell, TimelineMark, Tone, Topic

_SHORT = {"strength": "Str", "speed": "Spd", "intellect": "Int", "combat": "Com", "sanity": "San"}


def _tone(share: Fraction) -> Tone:
    return "good" if share > Fraction(2, 3) else "warn" if share > Fraction(1, 3) else "bad"


class MothershipDisplay:
    columns = {"Health": "Health", "Wounds": "Wnd", "Stress": "Stress", "Panic": "Panic", "AP": "AP"}
    public_fields = ("health", "max_health", "wounds", "max_wounds", "stress", "min_stress", "ap")
    charted = "stress"
    moments = {"panic": TimelineMark("!", "bad"), "wound": TimelineMark("w", "warn")}
    search_examples = ("ranges", "panic", "cover", "weapons")

    def __init__(self, pack: MothershipPack) -> None:
        self.pack = pack

    def cells(self, who: Combatant) -> Sequence[Cell]:
        health = wounds = stress = panic = Cell()
        if most := who.amount("max_health"):
            now = who.amount("health")
            health = Cell(f"{now}/{most}", _tone(Fraction(now, most)), (now, most))
        if (most_wounds := who.number("max_wounds")) is not None:
            wounds = Cell(f"{who.amount('wounds')}/{most_wounds}", "bad" if who.amount("wounds") else "dim")
        if (level := who.number("stress")) is not None:
            calm = panic_check(
                self.pack, who, tilts_for(self.pack, who, ("panic",), "panic")
            ).odds or Fraction(0)
            stress = Cell(str(level), _tone(calm), (level, self.pack.stress.maximum))
            panic = Cell(percent(1 - calm), _tone(calm))
        armor = (who.text("ap") if who.amount("ap") else "" if who.amount("cover_ap") else "-") + (
            f"+{who.text('cover_ap')}" if who.amount("cover_ap") else ""
        )
        return health, wounds, stress, panic, Cell(armor, "dim" if armor == "-" else "plain")

    def sheet(self, who: Combatant) -> Sequence[Sequence[tuple[str, str]]]:
        stats = [
            (_SHORT.get(s, label(s)), who.text(s)) for s in (*STATS, *SAVES, "instinct") if s in who.sheet
        ]
        gear = [
            (label(name), describe(weapon_of(self.pack, who, name)) + self._shots(who, name))
            for name in who.family("weapon")
        ]
        gear += [
            (label(key), who.text(key))
            for key in ("damage", "armor", "dr", "air", "cover")
            if who.sheet.get(key)
        ]
        gear += [("", "shielded")] * who.flag("shielded") + [("", "armor destroyed")] * (
            "broken_ap" in who.sheet
        )
        raised = who.amount("min_stress") > self.pack.stress.minimum
        skills = [
            (label(name), f"+{self.pack.ranks.get(str(rank), rank)}")
            for name, rank in who.family("skill").items()
        ]
        return [("", who.text("class"))] * ("class" in who.sheet) + stats + [
            ("Min Stress", who.text("min_stress"))
        ] * raised, skills + gear

    def health(self, who: Combatant) -> str:
        if who.amount("wounds"):
            return "badly hurt" if 2 * who.amount("wounds") >= who.amount("max_wounds") else "wounded"
        now, most = who.amount("health"), who.amount("max_health")
        if now >= most:
            return "unhurt"
        return "badly hurt" if who.amount("max_wounds") <= 1 and 2 * now <= most else "hurt"

    def derived(self, who: Combatant) -> Mapping[str, object]:
        shots = {
            name: left
            for name in who.family("weapon")
            if (left := shots_left(self.pack, who, name)) is not None
        }
        return {"ap": who.amount("ap"), "dr": who.amount("dr"), "shots": shots | who.family("shots")}

    def reference(self) -> Sequence[Topic]:
        return reference(self.pack)

    def _shots(self, who: Combatant, name: str) -> str:
        left = shots_left(self.pack, who, name)
        return "" if left is None else f", {left} left" if left else ", EMPTY"
