"""snapshot.toml: writing it, rebuilding it, and starting from it."""

import re
import shutil
from pathlib import Path

import pytest
from support.night import ROOT, Night, gmscreen
from support.session_files import FIGHT, as_document, faults_in, on_disk


@pytest.fixture
def game(night):
    game = night("mothership", *FIGHT)
    game.session.save_snapshot()
    return game


@pytest.fixture
def file(game):
    return game.folder / "snapshot.toml"


def test_a_snapshot_that_cannot_be_replaced_stays_whole(game, file, monkeypatch):
    before = file.read_bytes()
    game.play("hit ilse 3")

    def failing(temporary, target):
        assert b"health = 8" in temporary.read_bytes()
        assert file.read_bytes() == before
        raise OSError(5, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", failing)
        game.session.save_snapshot()
    assert file.read_bytes() == before
    assert list(game.folder.glob(".*")) == []
    assert "safe in the log" in game.session.notices[0]


def test_a_snapshot_held_for_a_moment_as_on_windows_is_replaced(game, file, monkeypatch):
    real = Path.replace
    held = [PermissionError()]

    def replace(temporary, target):
        if held:
            raise held.pop()
        return real(temporary, target)

    monkeypatch.setattr(Path, "replace", replace)
    game.play("hit ilse 3")
    game.session.save_snapshot()
    assert held == []
    assert b"health = 8" in file.read_bytes()


@pytest.mark.parametrize("spoil", ["missing", "empty", "zeroed", "stale"])
def test_a_snapshot_is_rebuilt_from_the_log(game, file, spoil):
    stale = file.read_bytes()
    game.play("hit ilse 3")
    game.session.close()
    good = file.read_bytes()
    file.unlink()
    if spoil != "missing":
        file.write_bytes({"empty": b"", "zeroed": bytes(len(good)), "stale": stale}[spoil])
    assert on_disk(game.folder)["Ilse"].sheet["health"] == 8
    game.reopen()
    assert file.read_bytes() == good
    assert game.session.notices == []
    assert game.session.seq == len(FIGHT) + 2


@pytest.mark.parametrize("stale", [False, True])
def test_a_snapshot_cut_short_is_rebuilt_and_deletes_nobody(game, file, stale):
    data = file.read_bytes()
    if stale:
        game.play("hit ilse 3")
    seq = game.session.seq
    state = game.session.state
    for cut in (*range(90, 200), *range(200, len(data) - 40, 13)):
        # A cut between two tables cannot be told from the GM deleting the rest.
        if not data[cut:].lstrip(b"\n").startswith(b"["):
            file.write_bytes(data[:cut])
            game.session.save_snapshot()
            assert game.session.seq == seq, data[:cut]
            assert game.session.state == state, data[:cut]
    assert faults_in(game.folder) == []


@pytest.mark.parametrize("example", ["deck-nine", "mothership-demo", "hot-compartment", "wanderstar-demo"])
def test_every_state_of_an_example_survives_as_a_snapshot_alone(night, tmp_path, example):
    lines = (ROOT / f"saves/scripts/{example}.gm").read_text(encoding="utf-8").splitlines()
    game = night(re.search(r"Rules: (\w+)", lines[0])[1])
    file = tmp_path / "now.toml"
    for line in lines:
        game.play(line, "save now")
        assert on_disk(file) == game.session.state
        with as_document(file):
            pass
        assert on_disk(file) == game.session.state, line
        file.unlink()


@pytest.mark.parametrize("way", ["in a folder", "as a file", "forked"])
def test_a_snapshot_alone_starts_a_session_with_its_house_rules(night, tmp_path, way):
    pack = tmp_path / "house.toml"
    pack.write_text('extends = "mothership-1e"\n[stress]\nminimum = 5\n')
    game = night(pack, *FIGHT, "time 10m", "save door")
    folder = tmp_path / "door"
    game.session.close()
    pack.unlink()
    if way == "in a folder":
        folder.mkdir()
        shutil.copy(game.folder / "snapshot.toml", folder)
    elif way == "as a file":
        assert gmscreen("run", "door.toml").returncode == 0
    else:
        assert gmscreen("fork", "door.toml", folder).returncode == 0
    new = Night(folder)
    with new.session:
        assert new.session.state == game.session.state
        assert new.session.rules.adopted.pack == game.session.rules.adopted.pack
        new.play("pc Okoro")
        assert new["Okoro"]["stress"] == 5
