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
    """The real command, in a process of its own."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=given,
        capture_output=True,
        encoding="utf-8",
        env=environment(),
        **options,
    )


class Night:
    def __init__(self, folder, pack=None):
        self.folder = folder
        self.session = Session(folder, pack and str(pack), Random(1), now=lambda: "2026-01-01T20:00:00+00:00")

    def play(self, *lines):
        """Gives the last line's log text."""
        text = ""
        for line in lines:
            reply = self.session.submit(line)
            text = "\n".join(entry.text for entry in reply.step.entries) if reply.step else reply.message
        return text

    def refusal(self, line):
        """Gives the message, having checked that nothing changed."""
        before = self.session.seq, self.session.state
        with pytest.raises(Refused) as refused:
            self.session.submit(line)
        assert (self.session.seq, self.session.state) == before
        return str(refused.value)

    def preview(self, line):
        return plain(foresee(self.session, line))

    def reopen(self):
        self.session.close()
        self.__init__(self.folder)

    @property
    def json(self):
        return as_json(self.session.viewpoint)

    @property
    def players(self):
        return Viewpoint(self.session.history, self.session.rules.game, self.session.seq, players=True)

    def __getitem__(self, name):
        return next(who for who in self.json["combatants"] if who["name"] == name)

    @property
    def due(self):
        return [(due["who"], due["kind"]) for due in self.json["due"]]

    @property
    def turn(self):
        return self.json["round"], self.json["active"]

    @property
    def last_roll(self):
        roll = self.json["rolls"][-1]
        return roll["total"], roll["outcome"]

    @property
    def clocks(self):
        return {clock["name"]: clock["filled"] for clock in self.json["clocks"]}


def assert_fields(sheet, expected):
    """Checks that a sheet has these values, whatever else it holds."""
    found = {field: sheet[field] for field in expected}
    assert found == expected, f"{found} is not {expected}"
