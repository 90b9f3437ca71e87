"""The rules reference, written from the pack so that house rules show."""

from collections.abc import Mapping

from gmscreen.core.wording import counted, label
from gmscreen.games.mothership import effects, weapons
from gmscreen.games.mothership.pack import Armor, Band, Class, Effect, MothershipPack
from gmscreen.play.display import Topic


def reference(pack: MothershipPack) -> list[Topic]:
    def row(effect: Effect) -> str:
        does = effects.describe(pack, effect)
        return effect.label + (f": {does}" if does and does != effect.label.lower() else "")

    def bands(table: Mapping[str, Band]) -> list[tuple[str, str]]:
        return [("-".join(map(str, sorted({min(b.faces), max(b.faces)}))), row(b)) for b in table.values()]

    return [
        Topic("Checks and saves", _checks(pack)),
        Topic("Stress and Panic", _stress(pack)),
        Topic("Panic table", [(str(number), row(pack.panic[str(number)])) for number in range(1, 21)]),
        Topic("Classes", [(label(name), _class(one)) for name, one in pack.classes.items()]),
        Topic("Combat", _combat(pack)),
        Topic("Ranges", [(label(name), text) for name, text in pack.ranges.items()]),
        Topic(
            "Cover",
            [
                (label(name), f"AP {c.ap}" + (f", DR {c.dr}" if c.dr else ""))
                for name, c in pack.cover.items()
            ],
        ),
        Topic("Wounds: severity", bands(pack.severity)),
        *(
            Topic(f"Wounds: {kind}", [(n, row(rows[n])) for n in sorted(rows)])
            for kind, rows in pack.wounds.items()
        ),
        Topic("Death Save", bands(pack.death)),
        Topic(
            "Weapons",
            [
                (label(n), weapons.describe(w) + (f", {counted(w.shots, 'shot')}" if w.shots else ""))
                for n, w in pack.weapons.items()
            ],
        ),
        Topic("Armor", [(label(name), _armor(armor)) for name, armor in pack.armor.items()]),
        Topic("Hazards", _hazards(pack)),
    ]


def _checks(pack: MothershipPack) -> list[tuple[str, str]]:
    checks = pack.checks
    return [
        ("Roll", f"d100 (00 to 99) under the stat or save. {checks.always_fails_from} and up always fails"),
        (
            "Skills",
            "One adds to the target: " + ", ".join(f"{rank} +{bonus}" for rank, bonus in pack.ranks.items()),
        ),
        ("Failure", f"A PC gains {checks.failure_stress} Stress"),
        ("Criticals", "Doubles. 00 always succeeds. A critical failure makes a Panic check due"),
        (
            "Advantage",
            f"Roll twice and keep the better outcome; within one outcome, the {pack.rulings.better_roll} roll",
        ),
    ]


def _stress(pack: MothershipPack) -> list[tuple[str, str]]:
    row = (
        "A second d20 gives the row"
        if pack.rulings.panic_row == "second roll"
        else "The failed roll is the row"
    )
    return [
        (
            "Stress",
            f"From {pack.stress.minimum} to {pack.stress.maximum}. Each point beyond comes off a stat or save",
        ),
        ("Panic check", f"d20 over Stress. {row}"),
        (
            "Rest",
            f"Roll the worst save. Success sheds the roll's ones digit; failure adds {pack.checks.rest_failure_stress}",
        ),
    ]


def _combat(pack: MothershipPack) -> list[tuple[str, str]]:
    rulings = pack.rulings
    order = (
        "You pick who acts"
        if pack.free_order
        else "PCs who pass a Speed check act before the enemy, the rest after"
    )
    layers = "cover, then armor" if rulings.first_to_stop_damage == "cover" else "armor, then cover"
    excess = "carries over" if rulings.damage_carries_over else "is dropped"
    return [
        ("Surprise", "A Fear Save each; one who fails sits out round 1"),
        ("Order", f"{order}. A round is {pack.round_seconds} seconds"),
        (
            "Damage",
            f"Less DR, then {layers}. Under the AP does nothing; AP or more destroys it and the rest goes on",
        ),
        ("Anti-armor", "Destroys armor and ignores its AP, but not DR"),
        ("Health 0", f"One Wound and a wound roll. Health refills and the excess {excess}"),
        (
            "Last Wound",
            "A PC is down and owes a Death Save"
            + ("" if rulings.foes_roll_death_saves else "; a foe is dead"),
        ),
        ("Bleeding", "That much damage at each round's end, past armor"),
    ]


def _hazards(pack: MothershipPack) -> list[tuple[str, str]]:
    rules = pack.hazards
    return [
        (
            "Radiation 2",
            f"All stats and saves -{rules.radiation_loss} a round. Level 1 does nothing; shielding blocks all",
        ),
        ("Radiation 3", f"A Body Save each round, or a lethal dose: death in {rules.lethal_dose_days} days"),
        ("Toxic", f"{rules.toxic_damage} a round, halved by a Body Save"),
        ("Corrosive", "The damage that you give it, each round"),
        (
            "Vacuum",
            f"Without air, unconscious after {rules.vacuum_unconscious} and dead {rules.vacuum_minutes} minutes later",
        ),
        ("Temperature", f"A Body Save every {rules.temperature_every}"),
    ]


def _class(one: Class) -> str:
    parts = (
        counted(one.max_wounds, "Wound"),
        one.panic_spreads_fear and "their panic makes nearby crew roll Fear",
        one.failed_sanity_stress
        and f"their failed Sanity Save gives nearby crew {one.failed_sanity_stress} Stress",
        one.unsettling and "Fear Saves near them are at disadvantage",
        not one.breathes and "needs no air",
        one.panic_advantages and f"{counted(one.panic_advantages, 'Panic advantage')} a game night",
    )
    return "; ".join(str(part) for part in parts if part)


def _armor(armor: Armor) -> str:
    parts = (
        f"AP {armor.ap}",
        armor.dr and f"DR {armor.dr}",
        armor.air != "0s" and f"{armor.air} of air",
        armor.shielded and "shielded",
        *(f"{tilt} on {label(stat)}" for stat, tilt in armor.tilts.items()),
    )
    return ", ".join(str(part) for part in parts if part)
