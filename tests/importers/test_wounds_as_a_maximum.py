"""With no maximum given, a new foe's or ally's `wounds` is its maximum, however it comes in."""

from pathlib import Path

import pytest

FILES = {
    "xeno.toml": '[[combatants]]\nname = "Xeno"\nside = "{side}"\nwounds = 2\nhealth = 20\n',
    "xeno.csv": "Name,Side,Wounds,Max Wounds,Health\nXeno,{side},2,,20\n",
}


def wounds(game, name="Xeno"):
    return game[name]["wounds"], game[name]["max_wounds"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("foe Xeno wounds=2 health=20", (0, 2)),
        ("ally Xeno health=20 wounds=2", (0, 2)),
        ("foe Xeno wounds=3", (0, 3)),
        ("Xeno [C:40 Wounds: 2 (20)]", (0, 2)),
        ("foe Xeno wounds=0 health=20", (0, 1)),
        ("foe Xeno wounds=1 max_wounds=3", (1, 3)),
        ("pc Xeno wounds=1 health=20", (1, 2)),
    ],
)
def test_on_a_line(night, line, expected):
    assert wounds(night("mothership", line)) == expected


@pytest.mark.parametrize("side", ["foe", "ally"])
@pytest.mark.parametrize("name", FILES)
def test_in_a_file(night, name, side):
    Path(name).write_text(FILES[name].format(side=side), encoding="utf-8")
    assert wounds(night("mothership", f"load {name}")) == (0, 2)


def test_it_replaces_the_maximum_of_a_known_kind(night):
    assert wounds(night("mothership", "foe Hullmite wounds=2"), "Hullmite") == (0, 2)


def test_wounds_taken_stay_taken_through_set_a_saved_file_and_a_snapshot(night):
    game = night("mothership", "foe Xeno wounds=3 health=20", "set xeno wounds=1", "save hurt.toml")
    assert wounds(game) == (1, 3)
    assert wounds(night("mothership", "load hurt.toml")) == (1, 3)
    game.session.close()
    snapshot = game.folder / "snapshot.toml"
    text = snapshot.read_text(encoding="utf-8")
    snapshot.write_text(text.replace("\nwounds = 1", "\nwounds = 2"), encoding="utf-8")
    game.reopen()
    assert wounds(game) == (2, 3)


def test_a_pc_at_full_health_has_not_taken_all_their_wounds(night):
    Path("crew.csv").write_text("Name,Health,Wounds\nAda,12,2\nBo,14,3\n")
    game = night("mothership")
    assert "taken as the maximum" in game.play("load crew.csv")
    assert (wounds(game, "Ada"), wounds(game, "Bo")) == ((0, 2), (0, 3))
