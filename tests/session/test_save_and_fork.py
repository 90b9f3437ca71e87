"""Copying a session: `save` for its state, and `gmscreen fork` for its past too."""

import pytest
from support.night import gmscreen
from support.session_files import FIGHT, contents, faults_in, set_aside

from gmscreen.core.refusal import Refused
from gmscreen.session import forks, reader
from gmscreen.session.writer import Session


@pytest.fixture
def game(night):
    game = night("mothership", *FIGHT)
    game.session.save_snapshot()
    return game


def test_save_logs_nothing_and_loses_no_file(game, tmp_path):
    game.play("save door")
    first = (tmp_path / "door.toml").read_bytes()
    assert "kept as" in game.play("hit ilse 1", "save door.toml")
    assert set_aside(game.folder) == [first]
    assert game.session.seq == len(FIGHT) + 2
    (tmp_path / "mine.toml").write_text("# my notes")
    assert "already there" in game.refusal("save mine")
    assert "already there" in game.refusal(f"save {game.folder / 'snapshot.toml'}")


def test_a_fork_has_the_same_past_and_its_own_future(game, tmp_path):
    before = contents(game.folder)
    assert gmscreen("fork", game.folder, tmp_path / "other", "--at", 3).returncode == 0
    with Session(tmp_path / "other") as fork:
        assert fork.state.names == ["Ilse", "Vance"]
        fork.submit("undo")
        assert fork.state.names == ["Ilse"]
    assert contents(game.folder) == before
    assert faults_in(tmp_path / "other") == []
    with pytest.raises(Refused, match="already a session"):
        forks.fork(reader.read(game.folder), tmp_path / "other")
