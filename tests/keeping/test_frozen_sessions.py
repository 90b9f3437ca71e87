"""Sessions in format 1, which every later version must open. Never make them again: add new ones beside them.

The figures are worked out from the script beside each.
"""

import shutil

import pytest
from shelf import faults_in, on_disk
from table import ROOT, Night

from gmscreen import sessions
from gmscreen.store.log import Log
from gmscreen.views import recap_text
from gmscreen.views.story import Story

FROZEN = ROOT / "tests/fixtures/format-1"
GAMES = ["mothership", "wanderstar"]
TAGS = {
    *("rules", "corrected", "joined", "numbered", "left", "renamed", "side", "sheet", "status"),
    *("veiled", "unveiled", "condition", "condition ended", "turns counted", "fight", "fight ended", "round"),
    *("placed", "turn", "turn ended", "turn held", "time", "time left", "clock", "tick", "clock removed"),
    *("hazard", "hazard removed", "entered", "exited", "due", "settled", "rolled", "judged", "told"),
    *("retyped", "note", "bookmark", "thread", "thread closed"),
}


@pytest.fixture(params=["with its snapshots", "from its log alone"])
def thawed(request, tmp_path):
    opened = []

    def thaw(name):
        left_out = shutil.ignore_patterns("snapshot*") if "alone" in request.param else None
        opened.append(game := Night(shutil.copytree(FROZEN / name, tmp_path / name, ignore=left_out)))
        assert game.session.notices == []
        assert game.clocks == {"Doom": 3, "Alarm": 1, "Count": 19}
        assert (game.json["threads"], game.turn[0]) == (["Who cut the line?"], 1)
        return game

    yield thaw
    for game in opened:
        game.session.close()


@pytest.mark.parametrize("name", GAMES)
def test_it_holds_every_kind_of_line_and_is_sound(name):
    records = list(Log(FROZEN / name))
    # Only Mothership's Death Save draws a veil.
    absent = {"veiled", "unveiled"} if name == "wanderstar" else set()
    assert {event.type for record in records for event in record.events} == TAGS - absent
    assert {record.kind for record in records} == {"command", "undo", "redo"}
    assert list((FROZEN / name / "snapshots").glob("*.toml"))
    assert faults_in(FROZEN / name) == []
    assert on_disk(FROZEN / name, 4).names == []
    assert "Who cut the line?" in recap_text.markdown(Story(sessions.read(FROZEN / name).angle(), name))


def test_mothership_plays_on(thawed):
    game = thawed("mothership")
    assert (game["Ilse"]["stress"], game["Ilse"]["conditions"]) == (2, [])
    assert (game["Vance"]["stress"], game["Vance"]["status"], game["Stalker"]["health"]) == (3, "dead", 13)
    assert game.due == [("Ilse", "initiative")]
    game.play("@ 29")
    assert game.last_roll == (29, "success")
    game.play("undo 999")
    assert game.json["combatants"] == []


def test_wanderstar_plays_on(thawed):
    game = thawed("wanderstar")
    assert (game["Bram"]["momentum"], game["Edda"]["trauma"], game["Guard"]["status"]) == (
        1,
        ["Maimed"],
        "down",
    )
    assert game.due == [("Bram", "initiative"), ("Edda", "initiative")]
    game.play("@ 4", "@ 9")
    assert game.json["order"] == ["Edda", "Bram"]
