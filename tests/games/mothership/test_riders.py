"""The save that a creature's notes attach to its hit."""

import pytest

ADA = "pc Ada body 30 fear 30 hp 20"


def after_a_hit(night, tmp_path, stat_block, weapon):
    (tmp_path / "foe.txt").write_text(f"Orderly\nCombat 50, Instinct 30, Wounds 2 (10)\n{stat_block}\n")
    return night("mothership", ADA, f"load {tmp_path / 'foe.txt'}", f"attack orderly ada {weapon} @ 10", "1")


@pytest.mark.parametrize(
    "stat_block",
    [
        "Attacks: Grip 1d10, Needle 1d5 (Body save or drowsy)",
        "- Needle 1d5 DMG, Body save or be drowsy",
        "Attacks: Needle 1d5\nSpecial: on a hit, Body save or become drowsy.",
    ],
)
def test_a_hit_makes_the_save_due_and_failing_it_brings_the_condition(stat_block, night, tmp_path):
    game = after_a_hit(night, tmp_path, stat_block, "needle")
    assert game.due == [("Ada", "check")]
    game.play("80")
    assert [condition.name for condition in game.session.state["Ada"].conditions] == ["Drowsy"]


def test_its_price_may_be_damage(night, tmp_path):
    game = after_a_hit(night, tmp_path, "Attacks: Needle 1d5 (Body save or 2d10 damage)", "needle")
    game.play("80", "3 4")
    assert game["Ada"]["health"] == 20 - 1 - 7


@pytest.mark.parametrize(
    "stat_block",
    [
        "Attacks: Grip 1d10, Needle 1d5 (Body save or drowsy)",
        "Attacks: Grip 1d10 (Body save or stunned for 2 rounds unless armored)",
    ],
)
def test_another_weapons_save_or_one_with_more_to_it_is_left_to_the_gm(stat_block, night, tmp_path):
    assert after_a_hit(night, tmp_path, stat_block, "grip").due == []
