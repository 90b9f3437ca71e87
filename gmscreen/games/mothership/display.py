"""How a Mothership sheet is shown."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from gmscreen.core.duration import briefly, read_duration
from gmscreen.core.events import SheetChanged
from gmscreen.core.odds import percent
from gmscreen.core.state import Combatant
from gmscreen.core.wording import counted, label
from gmscreen.games.mothership.checks import tilts_for
from gmscreen.games.mothership.pack import SAVES, STATS, MothershipPack
from gmscreen.games.mothership.panic import panic_check
from gmscreen.games.mothership.reference import reference
from gmscreen.games.mothership.suits import is_destroyed
from gmscreen.games.mothership.weapons import describe, shots_left, weapon_of
from gmscreen.play.display import Cell, TimelineMark, Tone, Topic

_SHORT_LABELS = {"strength": "Str", "speed": "Spd", "intellect": "Int", "combat": "Com", "sanity": "San"}


class MothershipDisplay:
    """This display shows Health, Wounds, Stress, the chance of panic and armor."""

    columns = {"Health": "Health", "Wounds": "Wnd", "Stress": "Stress", "Panic": "Panic", "AP": "AP"}
    public_fields = ("health", "max_health", "wounds", "max_wounds", "stress", "min_stress", "ap")
    charted = "stress"
    moments = {"panic": TimelineMark("!", "bad", "panics"), "wound": TimelineMark("w", "warn")}
    search_examples = ("ranges", "panic", "cover", "weapons")

    def __init__(self, pack: MothershipPack) -> None:
        self.pack = pack

    def cells(self, who: Combatant) -> Sequence[Cell]:
        stress, panic = self._stress_and_panic_cells(who)
        return _health_cell(who), _wounds_cell(who), stress, panic, _armor_cell(who)

    def sheet(self, who: Combatant) -> Sequence[Sequence[tuple[str, str]]]:
        return self._stats(who), self._skills(who) + self._gear(who)

    def health(self, who: Combatant) -> str:
        wounds = who.amount("wounds")
        max_wounds = who.amount("max_wounds")
        if wounds:
            return "badly hurt" if 2 * wounds >= max_wounds else "wounded"
        health = who.amount("health")
        max_health = who.amount("max_health")
        if health >= max_health:
            return "unhurt"
        falls_at_first_wound = max_wounds <= 1
        return "badly hurt" if falls_at_first_wound and 2 * health <= max_health else "hurt"

    def standing(self, who: Combatant) -> Sequence[str]:
        figures = [f"Health {_health_cell(who).text}"] if "max_health" in who.sheet else []
        if who.amount("wounds"):
            figures.append(f"{who.text('wounds')} of {counted(who.amount('max_wounds'), 'Wound')}")
        return [*figures, f"Stress {who.text('stress')}"] if "stress" in who.sheet else figures

    def harm_in_words(self, change: SheetChanged) -> str:
        return (
            "takes a Wound"
            if change.field == "wounds" and int(change.new or 0) > int(change.old or 0)
            else ""
        )

    def derived(self, who: Combatant) -> Mapping[str, object]:
        shots = {}
        for weapon in who.family("weapon"):
            left = shots_left(self.pack, who, weapon)
            if left is not None:
                shots[weapon] = left
        return {"ap": who.amount("ap"), "dr": who.amount("dr"), "shots": shots | who.family("shots")}

    def reference(self) -> Sequence[Topic]:
        return reference(self.pack)

    def _stress_and_panic_cells(self, who: Combatant) -> tuple[Cell, Cell]:
        stress = who.number("stress")
        if stress is None:
            return Cell(), Cell()
        tilts = tilts_for(self.pack, who, ("panic",), "panic")
        odds_of_calm = panic_check(self.pack, who, tilts).odds or Fraction(0)
        tone = _tone(odds_of_calm)
        stress_cell = Cell(str(stress), tone, gauge=(stress, self.pack.stress.maximum))
        return stress_cell, Cell(percent(1 - odds_of_calm), tone)

    def _stats(self, who: Combatant) -> list[tuple[str, str]]:
        stats = []
        if "class" in who.sheet:
            stats.append(("", who.text("class")))
        for stat in (*STATS, *SAVES, "instinct", "loyalty"):
            if stat in who.sheet:
                stats.append((_SHORT_LABELS.get(stat, label(stat)), who.text(stat)))
        if who.amount("min_stress") > self.pack.stress.minimum:
            stats.append(("Min Stress", who.text("min_stress")))
        return stats

    def _skills(self, who: Combatant) -> list[tuple[str, str]]:
        return [
            (label(skill), f"+{self.pack.ranks.get(str(rank), rank)}")
            for skill, rank in who.family("skill").items()
        ]

    def _gear(self, who: Combatant) -> list[tuple[str, str]]:
        gear = [(label(weapon), self._weapon_terms(who, weapon)) for weapon in who.family("weapon")]
        for field in ("damage", "armor", "dr", "air", "cover"):
            if field == "air" and who.amount("leak"):
                gear.append(("", f"no air in {counted(who.amount('leak'), 'round')}"))
            elif field == "air" and field in who.sheet:
                gear.append(("Air", briefly(read_duration(who.text(field)))))
            elif who.sheet.get(field):
                gear.append((label(field), who.text(field)))
        if who.flag("shielded"):
            gear.append(("", "shielded"))
        if "broken_ap" in who.sheet:
            gear.append(("", "armor destroyed" if is_destroyed(who) else "suit patched"))
        return gear

    def _weapon_terms(self, who: Combatant, weapon: str) -> str:
        rule = weapon_of(self.pack, who, weapon)
        terms = describe(rule)
        left = shots_left(self.pack, who, weapon)
        if left is None:
            return terms
        if rule.blast and rule.shots == 1:
            # Each spare grenade is one more throw.
            left += who.amount(f"gear.{weapon}")
        return f"{terms}, {left} left" if left else f"{terms}, EMPTY"


def _tone(share: Fraction) -> Tone:
    """Return the tone for how much is left of something good."""
    if share > Fraction(2, 3):
        return "good"
    if share > Fraction(1, 3):
        return "warn"
    return "bad"


def _health_cell(who: Combatant) -> Cell:
    max_health = who.amount("max_health")
    if not max_health:
        return Cell()
    health = who.amount("health")
    return Cell(f"{health}/{max_health}", _tone(Fraction(health, max_health)), gauge=(health, max_health))


def _wounds_cell(who: Combatant) -> Cell:
    max_wounds = who.number("max_wounds")
    if max_wounds is None:
        return Cell()
    wounds = who.amount("wounds")
    return Cell(f"{wounds}/{max_wounds}", "bad" if wounds else "dim")


def _armor_cell(who: Combatant) -> Cell:
    if who.amount("leak"):
        return Cell("leak", "bad")
    text = ""
    if who.amount("ap"):
        text += who.text("ap")
    if who.amount("cover_ap"):
        text += f"+{who.text('cover_ap')}"
    return Cell(text) if text else Cell("-", "dim")
