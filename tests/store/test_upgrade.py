"""Format 1 files are read as format 2, and are never taken for the GM's edits."""

import json
import shutil
import zlib

import pytest
from support.night import ROOT, Night
from support.session_files import faults_in, on_disk, rewrite, set_aside

from gmscreen.core.events import Bookmarked, NightStarted
from gmscreen.store.log import Log

FROZEN = ROOT / "tests/fixtures/format-1"
SESSIONS = ["mothership", "wanderstar", "mothership-due", "wanderstar-due"]


@pytest.fixture
def copy_of(tmp_path):
    return lambda name: shutil.copytree(FROZEN / name, tmp_path / name)


@pytest.mark.parametrize("name", SESSIONS)
def test_snapshots_and_checkpoints_give_what_a_replay_of_the_log_does(name, copy_of):
    log_alone = copy_of(name)
    shutil.rmtree(log_alone / "snapshots")
    (log_alone / "snapshot.toml").unlink()
    for seq in range(49, Log(log_alone).last + 1):
        assert on_disk(FROZEN / name, seq) == on_disk(log_alone, seq)
    assert faults_in(FROZEN / name) == []


@pytest.mark.parametrize("name", SESSIONS)
def test_each_roll_left_due_has_an_id_of_its_own(name):
    due = on_disk(FROZEN / name).due
    assert len({roll.id for roll in due} - {""}) == len(due) > 0


@pytest.mark.parametrize("name", SESSIONS)
def test_a_snapshot_alone_starts_a_session_equal_in_every_field(name, copy_of):
    folder = copy_of(name)
    (folder / "events.jsonl").unlink()
    game = Night(folder)
    with game.session:
        assert game.session.state == on_disk(FROZEN / name)


def test_new_lines_are_in_format_2_and_old_ones_can_be_fixed_and_overruled(copy_of):
    game = Night(copy_of("mothership-due"))
    with game.session:
        game.play("overrule eve failure")
        assert ("Eve", "initiative") not in game.due
        game.play("fix 5 eve 13", "overrule eve success")
        assert game.last_roll == (13, "success")
        assert game.due.count(("Eve", "initiative")) == 1
    lines = (game.folder / "events.jsonl").read_text(encoding="utf-8").splitlines()
    assert [json.loads(line)["format"] for line in lines[-4:]] == [1, 2, 2, 2]
    assert faults_in(game.folder) == []


def test_an_edit_that_was_waiting_is_taken_in_and_nothing_else_changes(copy_of):
    folder = copy_of("mothership-due")
    before = on_disk(folder)
    rewrite(folder / "snapshot.toml", "\nhealth = 90", "\nhealth = 70")
    first_roll = '[[due]]\nwho = "Di"\nkind = "hazard"\nprocedure = "suffocation"\nsource = "Hull"\n'
    rewrite(folder / "snapshot.toml", first_roll, "")
    game = Night(folder)
    with game.session:
        assert game["Brute"]["health"] == 70
        assert game.session.state.due == before.due[1:]
        assert game.session.state.fight == before.fight


@pytest.mark.parametrize("name", ["mothership-due", "wanderstar-due"])
def test_a_snapshot_cut_short_is_not_an_edit(name, copy_of):
    game = Night(copy_of(name))
    whole = (FROZEN / name / "snapshot.toml").read_bytes()
    before = game.session.state
    with game.session:
        for cut in range(200, len(whole) - 2, 41):
            (game.folder / "snapshot.toml").write_bytes(whole[:cut])
            game.session.take_in_edit()
            assert game.session.state == before, whole[:cut][-200:]
    assert whole[:200] in set_aside(game.folder)


def test_a_seal_still_spares_checking_each_line(copy_of):
    folder = copy_of("mothership")
    data = rewrite(folder / "events.jsonl", "pc Ilse", "pc Else")
    seal = {"format": 1, "file": [len(data), 0], "last": data.count(b"\n"), "crc": zlib.crc32(data)}
    (folder / "snapshots/seal.json").write_text(json.dumps(seal))
    assert (Log(folder).damaged, Log(folder, trust_seal=False).damaged) == (0, 2)


def test_a_new_night_becomes_an_event_and_a_bookmark_of_its_name_stays_one():
    first_events = {record.text: record.events[:1] for record in Log(FROZEN / "mothership-due")}
    assert first_events["night"] == (NightStarted(),)
    assert first_events["mark A new game night"] == (Bookmarked(name="A new game night"),)
