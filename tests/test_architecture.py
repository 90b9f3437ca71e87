"""A third game takes one package and one pack, and the command line needs no screen."""

import subprocess
import sys

import pytest
from support.night import ROOT, environment
from support.screen_driver import at_the_screen, showing

from gmscreen import games
from gmscreen.session import reader
from gmscreen.ui.screens.start import StartScreen
from gmscreen.views.recap import as_text
from gmscreen.views.recap.story import Story


@at_the_screen
async def test_a_third_game_plays_with_no_other_edit(home, monkeypatch):
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(ROOT / "tests" / "support" / "third_game")])
    (home / "rules").mkdir(parents=True)
    (home / "rules" / "coinflip.toml").write_text(
        'game = "coinflip"\ntitle = "Coinflip"\nround_seconds = 5\ntarget = 5\n'
    )
    async with showing(StartScreen) as screen:
        await screen.type(
            "new coin\nthird\npc Ana\nfoe Rat\nhazard Gas generic damage=1\nenter rat\nfight\ndare"
        )
        assert "Ana, Dare: d6 for 5+: 33%" in screen.below
        await screen.type(" 2\ndare 2\noverrule success\n -2\n ")
        await screen.press("f1", *"daring")
        assert "A d6" in screen.text
    reading = reader.read(home / "saves" / "third")
    state = reading.viewpoint().state
    assert (state.round, state["Ana"].sheet, state["Rat"].status) == (2, {"grit": 2}, "down")
    assert "Grit over time" in as_text.markdown(Story(reading.viewpoint(players=True), ""))


@pytest.mark.parametrize(
    "call",
    [
        "run one",
        "show deck-nine --json",
        "export deck-nine --format html",
        "fork deck-nine two",
        "verify deck-nine",
        "rules wanderstar",
        "paths",
        "--help",
    ],
)
def test_a_call_without_a_screen_never_imports_textual(call):
    command = [sys.executable, "-X", "importtime", "-m", "gmscreen", *call.split()]
    done = subprocess.run(
        command, input="pc Ana\n", capture_output=True, encoding="utf-8", env=environment(), check=True
    )
    assert "gmscreen.cli" in done.stderr
    assert "textual" not in done.stderr
