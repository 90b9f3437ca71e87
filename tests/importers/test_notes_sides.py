"""Which of the armed people in a GM's notes are enemies, and stats that make nobody."""

import pytest

STATS = "C:30 Crowbar 1d5 DMG I:35 W:1(10)"


@pytest.mark.parametrize(
    ("above", "below", "side"),
    [
        ("## Car\n\nYusuf Pell sells things out of his locker.", "", "npc"),
        ("## Allies", "", "npc"),
        ("## Car", "Friendly, and afraid of the dark.", "npc"),
        ("## Car", "He seems friendly, and attacks in the night.", "foe"),
        ("## Car\n\nThe cook is friendly.", "", "foe"),
    ],
)
def test_one_whom_the_notes_call_friendly_is_no_enemy(above, below, side, night, tmp_path):
    (tmp_path / "n.md").write_text(
        f"# Train\n\n> It rolls.\n\n{above}\n\n### Yusuf Pell\n{STATS}\n\n{below}\n"
    )
    kinds = night("mothership", "load n.md").session.state.kinds
    assert [(kind.name, kind.side) for kind in kinds] == [("Yusuf Pell", side)]


def test_stats_that_make_no_creature_are_pointed_out(night, tmp_path):
    (tmp_path / "n.md").write_text("# Town\n\n> It floats.\n\n## Leech\nArmor 2, Health 4. It bites.\n")
    assert "line 6 looks like stats" in night("wanderstar").play("load n.md").lower()
