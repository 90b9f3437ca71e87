"""snapshot.toml: writing it, rebuilding it, and starting from it."""

import re
import shutil
from pathlib import Path

import pytest
from support.night import ROOT, Night, gmscreen
from support.session_files import FIGHT, as_document, faults_in, on_disk

from gmscreen.store import snapshot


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


def assert_set_aside_and_rebuilt(game, data, reason):
    """Puts the data in snapshot.toml, where it must change nothing."""
    file = game.folder / "snapshot.toml"
    seq = game.session.seq
    file.write_bytes(data)
    game.session.save_snapshot()
    [notice] = game.session.drain_notices()
    assert game.session.seq == seq, data
    assert re.search(reason, notice), data
    kept = Path(re.search("kept as (.*), and", notice)[1])
    assert kept.read_bytes() == data
    kept.unlink()
    assert snapshot.unedited(file.read_bytes()).seq == seq


def cuts_in(data):
    """Gives places to cut at: both sides of every line break, and others between."""
    breaks = [found.start() for found in re.finditer(b"\n", data)]
    return sorted({*breaks, *(at + 1 for at in breaks), *range(1, len(data), 29)})


@pytest.mark.parametrize("edited", [False, True])
@pytest.mark.parametrize("stale", [False, True])
def test_a_snapshot_cut_anywhere_is_rebuilt_and_deletes_nobody(game, file, stale, edited):
    data = file.read_bytes()
    if edited:
        data = data.replace(b"fear = 30", b"fear = 31")
    if stale:
        game.play("hit ilse 3")
    for cut in cuts_in(data.removesuffix(b"]\n")):
        assert_set_aside_and_rebuilt(game, data[:cut], "cut short")
    assert_set_aside_and_rebuilt(game, data[:400].ljust(len(data), b"\0"), "cut short")
    assert faults_in(game.folder) == []


@pytest.mark.parametrize("name", ["mothership", "wanderstar", "mothership-due", "wanderstar-due"])
def test_a_format_1_snapshot_cut_anywhere_is_rebuilt(tmp_path, name):
    game = Night(shutil.copytree(ROOT / "tests/fixtures/format-1" / name, tmp_path / name))
    data = (game.folder / "snapshot.toml").read_bytes()
    with game.session:
        for cut in cuts_in(data[:-2])[:: 1 + len(data) // 2000]:
            assert_set_aside_and_rebuilt(game, data[:cut], "cut short|is missing")


@pytest.mark.parametrize("edited", [False, True])
@pytest.mark.parametrize(
    ("theirs", "reason"),
    [
        (["remove vance", "note Later"], "played apart"),
        (["remove vance"], "played apart"),
        (["remove vance", "note Later", "note Later still"], "this one ends at line 13"),
    ],
    ids=["with the same last line", "shorter", "longer"],
)
def test_the_snapshot_of_a_copy_that_was_played_apart_is_no_edit(game, tmp_path, theirs, reason, edited):
    copy = Night(shutil.copytree(game.folder, tmp_path / "copy"))
    with copy.session:
        copy.play(*theirs)
    game.play("hit ilse 3", "note Later")
    data = (copy.folder / "snapshot.toml").read_bytes()
    if edited:
        data = data.replace(b"fear = 30", b"fear = 31")
    assert_set_aside_and_rebuilt(game, data, reason)
    game.session.close()
    (game.folder / "snapshot.toml").write_bytes(data)
    assert "Vance" in on_disk(game.folder).names
    game.reopen()
    assert game.names == ["Ilse", "Vance", "Drone 1", "Drone 2"]
    assert game["Ilse"]["health"] == 8


def test_another_sessions_snapshot_is_no_edit_nor_is_one_that_it_saved(game, tmp_path):
    other = Night(tmp_path / "other", "mothership")
    with other.session:
        other.play("pc Okoro", "save named")
    assert_set_aside_and_rebuilt(game, (other.folder / "snapshot.toml").read_bytes(), "another session")
    assert_set_aside_and_rebuilt(game, (tmp_path / "named.toml").read_bytes(), "which log")


def test_a_named_snapshot_that_is_cut_short_neither_loads_nor_starts_a_session(game, tmp_path):
    game.play("save door")
    saved = tmp_path / "door.toml"
    saved.write_bytes(saved.read_bytes().rpartition(b"[[combatants]]")[0])
    assert "door.toml is cut short" in gmscreen("run", saved).stderr
    new = Night(tmp_path / "new", "mothership")
    with new.session:
        assert "door.toml is cut short" in new.refusal("load door")
        saved.write_bytes(saved.read_bytes() + b"[end]")
        new.play("load door")
        assert new.names == ["Ilse", "Vance", "Drone 1"]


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
