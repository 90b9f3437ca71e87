"""`gmscreen run`, from a file or a pipe."""

import subprocess

import pytest
from support.night import COMMAND, environment, gmscreen
from support.session_files import on_disk


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_run_stops_at_the_first_refused_line_and_keeps_those_before(tmp_path, ending):
    lines = ["\ufeff# Rules: wanderstar", "pc Bram", "", "trauma nobody 1", "pc Edda"]
    (tmp_path / "night.gm").write_bytes(ending.join(lines).encode())
    ran = gmscreen("run", tmp_path / "s", "night.gm")
    assert ran.returncode == 1
    assert ran.stderr.startswith("night.gm, line 4: trauma nobody 1\n")
    assert "Bram" in ran.stdout
    assert on_disk(tmp_path / "s").rules == "wanderstar"
    assert on_disk(tmp_path / "s").names == ["Bram"]


def test_run_answers_each_line_of_a_pipe_once_it_is_on_disk(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "run", tmp_path / "s"], env=environment(), **pipes) as writer:
        writer.stdin.write(b"pc Ilse\n")
        writer.stdin.flush()
        assert b"Ilse" in writer.stdout.readline()
        assert on_disk(tmp_path / "s").names == ["Ilse"]
