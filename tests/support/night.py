"""Playing a session in a test, and reading it as outside scripts do."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from gmscreen.core.refusal import Refused
from gmscreen.session.preview import foresee
from gmscreen.session.writer import Session
from gmscreen.views.as_json import as_json
from gmscreen.views.text import plain
from gmscreen.views.viewpoint import Viewpoint

ROOT = Path(__file__).parent.parent.parent
COMMAND = [sys.executable, "-m", "gmscreen"]


def environment():
    return {**os.environ, "PYTHONPATH": str(ROOT)}


def gmscreen(*arguments, given="", **options):
    """Runs the real command in a process of its own, with `given` as its input."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=given,
        capture_output=True,
        encoding="utf-8",
        env=environment(),
        **options,
    )


def _open_session(folder, pack=None):
    pack_name = str(pack) if pack else None
    return Session(folder, pack_name, Random(1), now=lambda: "2026-01-01T20:00:00+00:00")


class Night:
    """A real session with seeded dice and a stopped clock. `night["Ilse"]` is her sheet in the JSON."""

    def __init__(self, folder, pack=None):
        self.folder = folder
        self.session = _open_session(folder, pack)

    def play(self, *lines):
        """Plays each line, and gives what the GM is told of the last."""
        text = ""
        for line in lines:
            reply = self.session.submit(line)
            text = "\n".join(entry.text for entry in reply.step.entries) if reply.step else reply.message
            if reply.long_work:
                text = reply.long_work.work(self.session.viewpoint)
        return text

    def refusal(self, line):
        """Gives the message that the line is refused with, having checked that nothing changed."""
        seq = self.session.seq
        state = self.session.state
        with pytest.raises(Refused) as refused:
            self.session.submit(line)
            pytest.fail(f"'{line}' was accepted")
        assert self.session.seq == seq
        assert self.session.state == state
        return str(refused.value)

    def preview(self, line):
        return plain(foresee(self.session, line))

    def reopen(self):
        self.session.close()
        self.session = _open_session(self.folder)

    @property
    def json(self):
        return as_json(self.session.viewpoint)

    @property
    def players(self):
        return Viewpoint(self.session.history, self.session.rules.game, self.session.seq, players=True)

    def __getitem__(self, name):
        return next(who for who in self.json["combatants"] if who["name"] == name)

    @property
    def names(self):
        return [who.name for who in self.session.state.combatants]

    @property
    def due(self):
        """Who owes a roll and of what kind, first to last."""
        return [(due["who"], due["kind"]) for due in self.json["due"]]

    @property
    def turn(self):
        """The round, and whose turn it is."""
        return self.json["round"], self.json["active"]

    @property
    def last_roll(self):
        """The total and the outcome."""
        roll = self.json["rolls"][-1]
        return roll["total"], roll["outcome"]

    @property
    def clocks(self):
        """How full each clock is, by name."""
        return {clock["name"]: clock["filled"] for clock in self.json["clocks"]}


def assert_fields(sheet, expected):
    """Checks that a sheet has these values, whatever else it holds."""
    found = {field: sheet[field] for field in expected}
    assert found == expected, f"{found} is not {expected}"


def without_roll_ids(state):
    """For comparing games that came to one state by different lines, which ids and groups are numbered by."""
    return state.but(due=tuple(due.but(id="", group=0) for due in state.due))
