"""Bytes that change on the disk while the log's size and time stay as they were sealed."""

import json
import os
import shutil
import threading
from random import Random

import pytest
from support.night import Night, gmscreen
from support.screen_driver import at_the_screen, live
from support.session_files import FIGHT, faults_in, on_disk, rewrite

from gmscreen.core.refusal import Refused
from gmscreen.session.writer import Session
from gmscreen.store import repair, seal_check
from gmscreen.store.log import Log

LONG_NOTES = [f"note {'x' * 1900}"] * 70


@pytest.fixture
def game(night):
    """A closed session whose log is sealed."""
    game = night("mothership", *FIGHT, *LONG_NOTES, "note The code is 4471", "hit ilse 3")
    game.session.close()
    assert (game.folder / "snapshots/seal.json").exists()
    return game


def rot(game, old, new):
    """Changes the log as a failing disk does, and gives it as it was."""
    log = game.folder / "events.jsonl"
    sound = log.read_bytes()
    stat = log.stat()
    rewrite(log, old, new)
    os.utime(log, ns=(stat.st_atime_ns, stat.st_mtime_ns))
    assert log.stat().st_size == stat.st_size
    return sound


def assert_a_copy_opens_alike(game):
    copy = shutil.copytree(game.folder, game.folder.with_name("copy"), copy_function=shutil.copy)
    assert faults_in(copy) == []
    with Session(copy) as session:
        assert session.notices == []
        assert session.state == game.session.state


@pytest.fixture
def held_check(monkeypatch):
    """Keeps the check from reading until the event is set."""
    go_on = threading.Event()
    real = seal_check.crc_up_to

    def waiting(file, end):
        assert threading.current_thread() is not threading.main_thread()
        go_on.wait(60)
        return real(file, end)

    monkeypatch.setattr(seal_check, "crc_up_to", waiting)
    yield go_on
    go_on.set()


def test_any_one_byte_of_a_line_is_restored(night):
    game = night("wanderstar", "pc Zoë", "note Last")
    game.session.close()
    path = game.folder / "events.jsonl"
    sound = path.read_bytes()
    second_line = sound.index(b"\n") + 1
    rng = Random(1)
    for position in (*range(0, second_line, 499), *range(second_line - 1, len(sound))):
        for value in {ord("\n"), sound[position] ^ rng.randrange(1, 256)} - {sound[position]}:
            spoiled = sound[:position] + bytes([value]) + sound[position + 1 :]
            if sound[:position].endswith(b'{"format":') and bytes([value]).isdigit():
                # That reads as a newer format, which is never touched.
                continue
            path.write_bytes(spoiled)
            line_start = sound.rfind(b"\n", 0, position) + 1
            line = sound[line_start : sound.index(b"\n", position) + 1]
            assert repair.first_bad_line_as_written(Log(game.folder)) == line, (position, value)


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [("pc Vance", "pc Vince", 3), ('"pack"', '"pick"', 1), ("hit ilse 3", "hit ilse 8", 83)],
    ids=["early", "the rules", "the last line"],
)
@pytest.mark.parametrize("copied", [False, True])
def test_a_flipped_byte_is_put_right_with_the_whole_past(game, old, new, line, copied):
    sound = rot(game, old, new)
    if copied:
        os.utime(game.folder / "events.jsonl", (1, 1))
    assert f"line {line} is damaged in one byte" in faults_in(game.folder)[0]
    game.reopen()
    game.play("hit ilse 1")
    game.session.close()
    [notice] = game.session.notices
    assert f"line {line} had changed" in notice
    assert (game.folder / "events.jsonl").read_bytes().startswith(sound)
    assert new in (game.folder / f"set-aside/damaged-line-{line}.txt").read_text(encoding="utf-8")
    assert game["Ilse"]["health"] == 7
    assert_a_copy_opens_alike(game)


@pytest.mark.parametrize(
    ("old", "new"), [("pc Vance", "\0" * 8), ('{"format":2,"seq":3,', '{"format":6,"seq":3,')]
)
def test_worse_damage_goes_on_in_a_new_log_with_all_that_was_played_meanwhile(game, held_check, old, new):
    rot(game, old, new)
    game.reopen()
    game.play("hit ilse 1")
    rewrite(game.folder / "snapshot.toml", "fear = 30", "fear = 44")
    held_check.set()
    game.session.seal_check.join()
    game.play("hit ilse 2")
    assert (game["Ilse"]["health"], game["Ilse"]["fear"], game.due) == (5, 44, [("Vance", "initiative")])
    assert "taken in" in game.session.notices[0]
    assert "damaged past mending" in game.session.notices[1]
    assert len(game.session.notices) == 2
    kept = (game.folder / "set-aside/damaged-session/events.jsonl").read_text(encoding="utf-8")
    assert "4471" in kept
    assert "hit ilse 1" in kept
    game.session.close()
    assert_a_copy_opens_alike(game)


def test_worse_damage_to_the_rules_is_refused_with_the_way_on(game):
    rot(game, '"pack"', "\0" * 6)
    with pytest.raises(Refused, match=r"line 1 is damaged.*from the last snapshot"):
        Session(game.folder)


@pytest.mark.parametrize("key", ["last", "crc"])
def test_a_damaged_seal_costs_nothing(game, key):
    path = game.folder / "snapshots/seal.json"
    seal = json.loads(path.read_bytes())
    path.write_text(json.dumps(seal | {key: seal[key] - 1}))
    game.reopen()
    game.play("hit ilse 1")
    game.session.close()
    assert (game["Ilse"]["health"], game.session.seq, game.session.notices) == (7, 84, [])
    assert_a_copy_opens_alike(game)


def test_a_sound_log_is_left_alone(game):
    game.reopen()
    game.session.seal_check.join()
    assert not game.session.seal_check.found_damage


@pytest.mark.parametrize(("new", "told"), [("pc Vince", "put right"), ("pc Venus", "past mending")])
def test_run_says_so(game, new, told):
    rot(game, "pc Vance", new)
    ran = gmscreen("run", game.folder, given="hit ilse 1\n")
    assert ran.returncode == 0
    assert told in ran.stderr
    assert on_disk(game.folder)["Ilse"].sheet["health"] == 7
    assert faults_in(game.folder) == []


@pytest.mark.parametrize(
    ("new", "told", "logged"),
    [("4470", "put right", "The code is 4471"), ("0000", "past mending", "Went on from snapshot.toml")],
)
@at_the_screen
async def test_the_screen_opens_first_and_then_says_so_unasked(game, held_check, new, told, logged):
    rot(game, "is 4471", f"is {new}")
    game = Night(game.folder)
    with game.session:
        async with live(game) as screen:
            assert "Ilse" in screen.pane("roster")
            assert told not in screen.below
            held_check.set()
            await screen.app.workers.wait_for_complete()
            await screen.settle()
            assert told in screen.below
            assert logged in screen.pane("roll_log")
            await screen.type("hit ilse 1\n")
            assert game["Ilse"]["health"] == 7
