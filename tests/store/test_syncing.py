"""What is synced, and how. macOS is played by a stand-in for its `fcntl`."""

import errno
import os
import sys
from types import SimpleNamespace

import pytest

from gmscreen.store import files

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")

F_FULLFSYNC = 51


@pytest.fixture
def macos(monkeypatch):
    """Notes the inode of each file that is `flushed` in full, or only `synced`. A flush fails with any `fault`."""
    import fcntl

    system = SimpleNamespace(flushed=[], synced=[], fault=0)

    def control(descriptor, request):
        assert request == F_FULLFSYNC
        if system.fault:
            raise OSError(system.fault, os.strerror(system.fault))
        system.flushed.append(os.fstat(descriptor).st_ino)

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", F_FULLFSYNC, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda descriptor: system.synced.append(os.fstat(descriptor).st_ino))
    return system


def test_a_new_session_a_command_and_a_saved_file_are_each_flushed_in_full(macos, night, tmp_path):
    game = night("mothership")
    log = game.folder / "events.jsonl"
    assert {path.stat().st_ino for path in (log, game.folder, tmp_path)} <= set(macos.flushed)
    macos.flushed.clear()
    game.play("pc Ilse")
    assert macos.flushed == [log.stat().st_ino]
    game.play("save door")
    assert macos.flushed[-2:] == [(tmp_path / "door.toml").stat().st_ino, tmp_path.stat().st_ino]
    assert macos.synced == []


def test_a_share_that_cannot_flush_is_still_synced(macos, night):
    game = night("mothership")
    macos.fault = errno.ENOTSUP
    game.play("pc Ilse")
    assert macos.synced == [(game.folder / "events.jsonl").stat().st_ino]


def test_a_flush_that_fails_refuses_the_command(macos, night):
    game = night("mothership")
    macos.fault = errno.EIO
    assert "could not be saved" in game.refusal("pc Ilse")
