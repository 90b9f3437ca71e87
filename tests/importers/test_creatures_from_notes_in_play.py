"""Creatures in a GM's notes, as they come to the table."""

import pytest

from gmscreen.views.reading import about
from gmscreen.views.text import plain

NOTES_WITH_A_BOSS = """# Ship
## Dock
Quiet.
## Billing Core
> Screens.
### The Collector
Combat 60, Instinct 50, AP 5, Wounds 3 (20)
- Bone saw 2d10
- Sedative dart 1d5, Body save or unconscious

### Little Osk
Apprentice, fourteen. Combat 15, Instinct 40, Wounds 1 (8).
"""


def test_one_from_the_notes_who_is_put_in_their_own_place_is_there_once(night, tmp_path):
    (tmp_path / "notes.md").write_text(NOTES_WITH_A_BOSS)
    game = night("mothership", "pc Ada", f"load {tmp_path / 'notes.md'}")
    game.play("the collector is waiting in the billing core, hidden")
    assert sorted(game.names) == ["Ada", "Little Osk", "The Collector"]
    assert game.session.state["The Collector"].family("weapon") == {
        "bone saw": "2d10",
        "sedative dart": "1d5",
    }
    assert game["Little Osk"]["side"] == "npc"


NOTES_WITH_A_POSSE = """# Pass
## Gatehouse
Cold. Loot: a flux coupler.
## Cast
### Ysolde Tamm
INT advantage. Engineer expert. Armor 3. Wrench 1D.

**Secret:** She is dying.
## Foes
### Marshal Keth
Armor 5, Gun Combat expert, rifle 3D
### Dray Tracker
Armor 4, Recon trained, rifle 2D
"""


def test_all_who_arrive_from_the_notes_are_added(night, tmp_path):
    (tmp_path / "notes.md").write_text(NOTES_WITH_A_POSSE)
    game = night("wanderstar", "pc Ada", f"load {tmp_path / 'notes.md'}", "go ada Gatehouse")
    game.play("marshal keth and two trackers arrive", "ysolde is here", "ada takes the flux coupler")
    assert game.names == ["Ada", "Marshal Keth", "Dray Tracker 1", "Dray Tracker 2", "Ysolde Tamm"]
    assert game.session.state["Ada"].family("gear") == {"flux coupler": 1}


def test_one_of_a_kind_who_is_in_play_does_not_also_wait_in_their_place(night, tmp_path):
    (tmp_path / "notes.md").write_text(NOTES_WITH_A_BOSS)
    game = night("mothership", "pc Ada", f"load {tmp_path / 'notes.md'}", 'ally "The Collector"')
    game.play("ada goes to the billing core")
    assert sorted(game.names) == ["Ada", "Little Osk", "The Collector"]


def test_stats_on_several_lines_under_a_bold_name_are_one_creatures(night, tmp_path):
    notes = "# Run\n## Bridge\n**Vine Stalker** (x2)\nSTR 9, DEX 8, END 8, Armor 4\nClaws 2D\n"
    (tmp_path / "notes.md").write_text(notes)
    game = night("wanderstar", "pc Ada")
    assert game.play(f"load {tmp_path / 'notes.md'}").count("only in the notes") == 1
    game.play("ada goes to the bridge")
    assert game.session.state["Vine Stalker 2"].family("weapon") == {"claws": "2D"}


def test_a_heading_may_have_a_no_break_space_after_its_mark(night, tmp_path):
    (tmp_path / "notes.md").write_text("# Run\n##\N{NO-BREAK SPACE}Bridge\nRope.\n", encoding="utf-8")
    game = night("wanderstar", f"load {tmp_path / 'notes.md'}")
    assert [page.name for page in game.session.state.pages] == ["Run", "Bridge"]


@pytest.mark.parametrize(
    "line", ["Dr. Sorrel is here", "dr sorrel arrives", "ally Dr. Sorrel", "add dr sorrel"]
)
def test_one_in_the_notes_goes_by_a_title_and_a_surname(line, night, tmp_path):
    (tmp_path / "notes.md").write_text("# Run\n## NPCs\n- **Dr. Imke Sorrel** - tired, blunt.\n")
    assert night("wanderstar", "pc Ada", "load notes.md", line).names == ["Ada", "Dr. Imke Sorrel"]


@pytest.mark.parametrize(
    "line", ["the valet unit unfolds from the ceiling", "The Valet Unit rises out of vat 12"]
)
def test_a_weapon_may_have_a_sentence_after_it_and_a_creature_may_come_in_any_way(line, night, tmp_path):
    stats = "Combat 40, Instinct 30, Wounds 1 (12)\nLuggage clamp 1d10. It hums."
    (tmp_path / "notes.md").write_text(f"# Run\n## Creatures\n### Valet Unit\n{stats}\n")
    game = night("mothership", "pc Ada", "load notes.md", line)
    assert game.session.state["Valet Unit"].family("weapon") == {"luggage clamp": "1d10"}


def test_stats_may_follow_a_paragraph_that_describes_someone(night, tmp_path):
    stats = "Chief steward, immaculate.\n\nArmor 5\nSkills: Deceive trained\nNeedle pistol 3D"
    (tmp_path / "notes.md").write_text(f"# Run\n## Opposition\n### Ilse Marrow\n\n{stats}\n")
    (marrow,) = night("wanderstar", "load notes.md").session.state.kinds
    assert marrow.family("weapon") == {"needle pistol": "3D"}


def test_prose_under_a_creatures_stats_is_in_its_notes(night, tmp_path):
    stats = "Combat: 40, Bite 1d10 | Instinct: 35 | Wounds: 1 (12)\n\nTakes double damage from fire."
    (tmp_path / "notes.md").write_text(f"# Run\n## Creatures\n### Crayon Dog\nWaxy.\n\n{stats}\n")
    game = night("mothership", "load notes.md", "foe Crayon Dog", "dog takes 3 fire damage")
    assert game["Crayon Dog"]["health"] == 6


def test_two_from_the_notes_are_placed_at_once_in_a_numbered_room(night, tmp_path):
    people = "## NPCs\n- **Ilse Marr** - tired.\n- **Tom Crane** - sly.\n"
    (tmp_path / "notes.md").write_text(f"# Run\n## Places\n### 2. Mess Hall\nTables.\n{people}")
    game = night("wanderstar", "pc Ada", "load notes.md", "Ilse and Crane are in the mess hall")
    assert [game[name]["place"] for name in ("Ilse Marr", "Tom Crane")] == ["2. Mess Hall"] * 2
    assert "2. Mess Hall" in game.preview("look mess hall")


def test_a_creatures_notes_are_read_once_though_it_has_a_page(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# Rig\n\n> Wet.\n\n## Choir\nC:30 Song 1d5 DMG I:35 W:1(10)\n\nIt hums in tune.\n"
    )
    game = night("mothership", "load n.md", "foe Choir")
    assert "hums" in game.session.state["Choir"].text("notes")
    assert "".join(map(plain, about(game.session.draft(), "Choir"))).count("hums") == 1
