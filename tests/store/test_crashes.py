"""Torn logs, damage, killed processes and failing disks."""

import errno
import io
import json
import os
import re
import subprocess
import sys
import zlib
from pathlib import Path
from random import Random

import pytest
from support.night import Night, environment, gmscreen
from support.session_files import FIGHT, contents, faults_in, on_disk, rewrite, set_aside

from gmscreen.core.events import Joined
from gmscreen.core.refusal import Refused
from gmscreen.session import forks, reader
from gmscreen.session.writer import Session
from gmscreen.store.log import Log


def test_a_log_cut_at_any_byte_keeps_every_whole_line(night):
    game = night("wanderstar", "pc Zoë", "undo", "pc 李明")
    names_after_line = {0: [], 1: [], 2: ["Zoë"], 3: [], 4: ["李明"]}
    game.session.close()
    data = (game.folder / "events.jsonl").read_bytes()
    line_ends = [found.start() for found in re.finditer(b"\n", data)]

    def whole_lines(cut):
        return [end for end in line_ends if end <= cut]

    for cut in range(len(data) + 1):
        assert Log(game.folder, held=data[:cut]).last == len(whole_lines(cut))
    # Inside the long first line every cut is alike, so only some are played on from.
    for cut in (*range(0, line_ends[0], 997), *range(line_ends[0] - 2, len(data) + 1)):
        folder = game.folder.with_name(f"cut-{cut}")
        folder.mkdir()
        (folder / "events.jsonl").write_bytes(data[:cut])
        whole = whole_lines(cut)
        torn_from = whole[-1] + 1 if whole else 0
        torn = data[torn_from:cut]
        with Session(folder, "wanderstar") as session:
            assert session.state.names == names_after_line[len(whole)]
            if torn:
                assert set_aside(folder) == [torn]
                assert len(session.notices) == 1
            else:
                assert set_aside(folder) == []
                assert session.notices == []
            session.submit("pc Next")
        assert faults_in(folder) == []


def test_a_zero_filled_tail_is_set_aside_with_a_notice(night):
    game = night("mothership", *FIGHT)
    before = game.session.state
    game.session.close()
    with (game.folder / "events.jsonl").open("ab") as file:
        file.write(bytes(4096))
    assert on_disk(game.folder) == before
    ran = gmscreen("run", game.folder, given="pc Okoro\n")
    assert ran.returncode == 0
    assert set_aside(game.folder) == [bytes(4096)]
    assert "set aside" in ran.stderr
    assert on_disk(game.folder).names == [*before.names, "Okoro"]


def test_an_emptied_log_starts_again_from_the_snapshot_and_says_so(night):
    game = night("mothership", *FIGHT)
    before = game.session.state
    game.session.close()
    (game.folder / "events.jsonl").write_bytes(b"")
    assert faults_in(game.folder)
    game.reopen()
    assert game.session.state == before
    assert "snapshot.toml" in game.session.notices[0]


# Enough to make a log that is sealed as it is closed.
LONG_NOTES = [f"note {'x' * 1900}"] * 70


def closed_session(night, sealed):
    notes = LONG_NOTES if sealed else []
    game = night("mothership", "pc Ilse", "pc Vance", "pc Okoro", *notes, "pc Last")
    game.session.close()
    assert (game.folder / "snapshots/seal.json").exists() == sealed
    return game.folder


@pytest.mark.parametrize("sealed", [False, True], ids=["short", "sealed"])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda line: line.replace(b"Vance", b"Vince"),
        lambda line: bytes(len(line) - 1) + b"\n",
        lambda line: b"",
        lambda line: line[:40],
    ],
    ids=["changed", "zeroed", "deleted", "run into the next"],
)
def test_damage_in_the_middle_is_named_viewable_forkable_and_untouched(night, tmp_path, sealed, spoil):
    folder = closed_session(night, sealed)
    lines = (folder / "events.jsonl").read_bytes().splitlines(keepends=True)
    lines[2] = spoil(lines[2])
    (folder / "events.jsonl").write_bytes(b"".join(lines))
    # A test can be quicker than the file system's clock.
    os.utime(folder / "events.jsonl", (1, 1))
    before = contents(folder)
    warnings = []
    with pytest.raises(Refused, match=r"line 3 is damaged.*fork.*--at 2"):
        Session(folder)
    reading = reader.read(folder, warnings.append)
    assert reading.viewpoint().state.names == ["Ilse"]
    assert "line 3" in warnings[0]
    forks.fork(reading, tmp_path / "saved")
    with Session(tmp_path / "saved") as session:
        assert session.state.names == ["Ilse"]
        assert session.notices == []
    assert contents(folder) == before


def test_rot_under_a_seal_is_found_by_verify_and_never_copied_into_a_fork(night, tmp_path):
    folder = closed_session(night, sealed=True)
    stat = (folder / "events.jsonl").stat()
    rewrite(folder / "events.jsonl", "Vance", "Venus")
    os.utime(folder / "events.jsonl", ns=(stat.st_atime_ns, stat.st_mtime_ns))
    assert "line 3 is damaged" in faults_in(folder)[0]
    with pytest.raises(Refused, match=r"line 3 is damaged.*--at 2"):
        forks.fork(reader.read(folder), tmp_path / "saved")
    forks.fork(reader.read(folder), tmp_path / "saved", 2)
    assert on_disk(tmp_path / "saved").names == ["Ilse"]


WRITER = """
import sys
from pathlib import Path
from gmscreen.session.writer import Session
import filelock
sys.stdin.readline()
session = Session(Path(sys.argv[1]))
while True:
    session.submit("tick count")
    print(session.state.clocks[0].filled, flush=True)
    session.save_snapshot()
"""


def test_fifty_killed_writers_lose_nothing_acknowledged_and_leave_no_lock(night):
    game = night("wanderstar", "clock Count 9999")
    rng = Random(1)
    game.session.close()

    def start():
        command = [sys.executable, "-c", WRITER, game.folder]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment())

    # The next writer loads Python while this one is being killed.
    waiting = start()
    try:
        for _ in range(50):
            writer = waiting
            waiting = start()
            with writer:
                try:
                    writer.stdin.write(b"\n")
                    writer.stdin.flush()
                    shown = [int(writer.stdout.readline()) for _ in range(rng.randint(1, 6))]
                    # A busy wait, so that the kill lands at any point of a write.
                    sum(range(rng.randrange(200_000)))
                finally:
                    writer.kill()
                shown += map(int, writer.stdout.read().split(b"\n")[:-1])
            assert on_disk(game.folder).clocks[0].filled - shown[-1] in (0, 1)
    finally:
        with waiting:
            waiting.kill()
    game.reopen()
    assert faults_in(game.folder) == []


def fail(number):
    """Gives a function that raises the system's error of that number."""

    def failing(*_, **__):
        raise OSError(number, os.strerror(number))

    return failing


@pytest.mark.parametrize("line", ["hit ilse 1d5", "undo"])
@pytest.mark.parametrize("truncate_fails", [False, True])
@pytest.mark.parametrize("fault", ["write", "part of a write", "fsync"])
def test_a_failing_disk_refuses_the_command_and_play_goes_on(night, monkeypatch, fault, truncate_fails, line):
    game = night("mothership", *FIGHT)
    path = game.folder / "events.jsonl"
    real_open = Path.open
    before = path.read_bytes()

    class Failing(io.FileIO):
        def write(self, data):
            if fault == "fsync":
                return super().write(data)
            if fault == "part of a write" and self.tell() == len(before):
                return super().write(data[:30])
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        truncate = fail(errno.EIO) if truncate_fails else io.FileIO.truncate

    def opened(self, mode="r", *others, **options):
        return Failing(self, mode) if mode == "r+b" else real_open(self, mode, *others, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", opened)
        patch.setattr(os, "fsync", fail(errno.ENOSPC))
        assert re.search(f"Not done.*{os.strerror(errno.ENOSPC)}", game.refusal(line))
    if not truncate_fails:
        assert path.read_bytes() == before
    game.play("note the disk has room again")
    assert on_disk(game.folder) == game.session.state
    assert faults_in(game.folder) == []
    assert game.session.seq == len(FIGHT) + 2
    assert game["Ilse"]["health"] == 11


def test_a_real_limit_on_file_size_refuses_in_plain_words(night):
    resource = pytest.importorskip("resource")
    game = night("mothership", "clock Count 99")
    game.session.close()
    limit = (game.folder / "events.jsonl").stat().st_size + 1000
    ran = gmscreen(
        "run",
        game.folder,
        given="tick count\n" * 50,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
    )
    assert ran.returncode == 1
    assert "Traceback" not in ran.stderr
    assert "Not done" in ran.stderr
    assert on_disk(game.folder).clocks[0].filled == len(ran.stdout.splitlines()) > 0
    assert faults_in(game.folder) == []


def test_a_read_only_folder_refuses_commands_and_can_still_be_read(night, monkeypatch):
    game = night("mothership", *FIGHT)
    real_open = Path.open

    def opened(self, mode="r", *others, **options):
        if mode not in ("r", "rb"):
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))
        return real_open(self, mode, *others, **options)

    monkeypatch.setattr(Path, "open", opened)
    for line in ("hit ilse 1", "undo", "save copy", "keep ilse"):
        assert os.strerror(errno.EROFS) in game.refusal(line)
    game.session.close()
    assert "safe in the log" in game.session.notices[-1]
    assert on_disk(game.folder) == game.session.state
    with pytest.raises(Refused, match=os.strerror(errno.EROFS)):
        Session(game.folder)


@pytest.mark.parametrize("line", ["pc Ilse", "undo"])
def test_the_whole_line_is_synced_before_the_state_moves(night, monkeypatch, line):
    game = night("mothership", "pc Vance")
    synced = []

    def fsync(descriptor):
        stat = os.fstat(descriptor)
        synced.append({"file": stat.st_ino, "size": stat.st_size, "names": game.session.state.names})

    monkeypatch.setattr(os, "fsync", fsync)
    game.play(line)
    log = (game.folder / "events.jsonl").stat()
    assert synced == [{"file": log.st_ino, "size": log.st_size, "names": ["Vance"]}]


def test_a_second_writer_is_refused_while_readers_work_and_write_nothing(night):
    game = night("mothership", *FIGHT)
    before = contents(game.folder)
    second = gmscreen("run", game.folder, given="pc Okoro\n")
    assert second.returncode == 1
    assert "already open" in second.stderr
    assert json.loads(gmscreen("show", game.folder, "--json").stdout) == game.json
    assert "Ilse" in gmscreen("export", game.folder).stdout
    assert gmscreen("verify", game.folder).returncode == 0
    after = contents(game.folder)
    assert {**after, "writer.lock": None} == {**before, "writer.lock": None}


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("events.jsonl", '"format":2,"seq":1,', '"format":3,"seq":1,'),
        ("events.jsonl", '"format":2,"seq":2,', '"seq": 2, "format": 3, '),
        ("snapshot.toml", "format = 2", "format = 3"),
    ],
)
def test_a_newer_format_is_refused_with_every_file_untouched(night, name, old, new):
    game = night("mothership", "pc Ilse")
    game.session.close()
    (game.folder / "writer.lock").unlink(missing_ok=True)
    rewrite(game.folder / name, old, new)
    with (game.folder / "events.jsonl").open("ab") as file:
        file.write(b"a torn tail")
    before = contents(game.folder)
    for opening in (Session, reader.read, faults_in):
        with pytest.raises(Refused, match="format 3, from a newer gmscreen"):
            opening(game.folder)
    assert contents(game.folder) == before


def forge(path, old, new):
    """Changes a snapshot and its checksum to match, so that only a replay can find the change."""
    data = rewrite(path, old, new)
    body = data[data.index(b"\nformat = ") + 1 :]
    path.write_bytes(b'checksum = "%08x"\n' % zlib.crc32(body) + body)


def drop_last_line(path):
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:-1]))


FAULTS = {
    "line 2 is damaged": lambda folder: rewrite(folder / "events.jsonl", "Ilse", "Else"),
    "line 53 is torn": lambda folder: rewrite(folder / "events.jsonl", "pc Last", "pc"),
    "the log ends at line 52": lambda folder: drop_last_line(folder / "events.jsonl"),
    "snapshot.toml does not match": lambda folder: rewrite(folder / "snapshot.toml", "Ilse", "Else"),
    "snapshot.toml differs": lambda folder: forge(folder / "snapshot.toml", "Ilse", "Else"),
    "00000050.toml differs": lambda folder: forge(folder / "snapshots/00000050.toml", "Ilse", "Else"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_verify_names_each_kind_of_fault_and_exits_1(night, fault):
    game = night("wanderstar", "pc Ilse", *["note x"] * 50, "pc Last")
    game.session.close()
    assert faults_in(game.folder) == []
    FAULTS[fault](game.folder)
    before = contents(game.folder)
    ran = gmscreen("verify", game.folder)
    assert ran.returncode == 1
    assert fault in ran.stderr
    assert contents(game.folder) == before


def test_a_session_opens_where_a_folder_cannot_be_synced_as_on_windows(tmp_path, monkeypatch):
    real_open = os.open

    def open_files_only(path, *others, **options):
        if Path(path).is_dir():
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        return real_open(path, *others, **options)

    monkeypatch.setattr(os, "open", open_files_only)
    game = Night(tmp_path / "s", "mothership")
    with game.session:
        game.play("pc Ilse")
    assert on_disk(game.folder).names == ["Ilse"]


@pytest.mark.parametrize("text", ['"seq":1,', "pc Ilse"])
def test_the_advice_to_fork_a_damaged_session_from_its_snapshot_works(night, tmp_path, text):
    game = night("mothership", *FIGHT)
    game.session.close()
    rewrite(game.folder / "events.jsonl", text, "?")
    with pytest.raises(Refused) as refused:
        Session(game.folder)
    advised = re.search(r"snapshot: gmscreen fork (.*) NEW", str(refused.value))[1]
    assert gmscreen("fork", advised, tmp_path / "saved").returncode == 0
    assert on_disk(tmp_path / "saved") == game.session.state


def test_a_closed_session_writes_nothing(night):
    game = night("mothership", "pc Ilse")
    game.session.close()
    rewrite(game.folder / "snapshot.toml", "Ilse", "Elsa")
    before = contents(game.folder)
    game.session.save_snapshot()
    game.session.close()
    assert "closed" in game.refusal("pc Vance")
    assert contents(game.folder) == before


@pytest.mark.filterwarnings("ignore:Pydantic serializer")
def test_a_line_that_could_not_be_read_back_is_never_written(night):
    game = night("mothership", "pc Ilse")
    before = contents(game.folder)
    with pytest.raises(Refused, match="Not done"):
        game.session.commit("a bug", [Joined(combatant=game.session.state["Ilse"].but(veil=0))])
    assert contents(game.folder) == before


def test_a_sealed_log_that_has_grown_since_is_read_to_its_end(night):
    game = night("wanderstar", *LONG_NOTES)
    game.reopen()
    game.play("pc Ace")
    assert (game.folder / "snapshots/seal.json").exists()
    assert on_disk(game.folder).names == ["Ace"]


def test_several_damaged_lines_at_the_end_are_not_a_torn_tail(night):
    game = night("mothership", "pc Ana", "note one", "note two")
    game.session.close()
    log = game.folder / "events.jsonl"
    damaged = rewrite(log, "note ", "nous ", -1)
    assert "line 3 is damaged" in gmscreen("run", game.folder).stderr
    assert log.read_bytes() == damaged
