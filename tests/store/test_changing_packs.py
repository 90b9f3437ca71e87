"""Which pack a name means, and what a change of pack does to a session."""

import shutil

import pytest
from support.night import ROOT, Night, gmscreen
from support.rules import house, pc


@pytest.mark.parametrize("name", ["mothership.toml", "Mothership.toml"])
def test_a_users_pack_with_a_shipped_ones_name_is_never_passed_over(night, home, name):
    game = night("mothership-1e")
    (home / "rules").mkdir(parents=True)
    house("mothership", "[stress]\nminimum = 5", name=home / "rules" / name)
    assert name in game.refusal("rules mothership")
    for arguments in (("run", "new"), ("rules", "mothership"), ("rules", "check", "mothership")):
        done = gmscreen(*arguments)
        assert (done.returncode, name in done.stderr) == (1, True)
    assert night("mothership-1e", "pc Wen")["Wen"]["stress"] == 2
    assert night(home / "rules" / name, "pc Wen")["Wen"]["stress"] == 5


def test_what_a_sheet_took_from_the_old_pack_follows_the_new(night):
    changes = 'weapons.revolver.damage = "3d10"\narmor.vaccsuit.ap = 6\nclasses.marine.max_wounds = 5'
    game = night(
        "mothership",
        pc("Wen", "class=marine armor=vaccsuit weapon=revolver"),
        pc("Own", "class=marine max_wounds=4 armor=vaccsuit ap=4 air=2h weapon.revolver=1d5"),
        f"rules {house('mothership', changes)}",
    )
    fields = ("weapon.revolver", "ap", "max_wounds", "air")
    assert [game.session.state["Wen"].sheet[field] for field in fields] == ["3d10", 6, 5, "12h"]
    assert [game.session.state["Own"].sheet[field] for field in fields] == ["1d5", 4, 4, "2h"]


def test_a_change_of_pack_mends_no_suit(night):
    game = night("mothership", pc("Wen", "armor=vaccsuit"), "hit wen 3")
    holed = game.session.state["Wen"]
    game.play("rules mothership-1e")
    assert game.session.state["Wen"] == holed


def test_wanderstars_weapons_follow_too(night):
    game = night(
        "wanderstar", "pc Ace weapon=sidearm", "rules " + house("wanderstar", 'weapons.sidearm = "4D"')
    )
    assert game.session.state["Ace"].sheet["weapon.sidearm"] == "4D"


def test_a_session_from_format_1_has_a_wound_column_at_once_and_the_rest_after_one_line(tmp_path):
    game = Night(shutil.copytree(ROOT / "tests/fixtures/format-1/mothership", tmp_path / "old"))
    game.play("end", pc("Wen", 'firearms=expert weapon=smg armor="hazard suit"'), "foe Thing")
    assert "Wound roll (blunt)" in game.play("hit wen 10 direct")
    assert "under 45" in game.preview("attack wen thing")
    game.play("rules mothership")
    assert "under 60" in game.preview("attack wen thing")
    assert "Wen owes" not in game.play("skip all", "hazard Oven temperature", "enter wen oven", "time 2h")
    game.session.close()
