"""The replay screen."""

import asyncio

import pytest
from support.night import ROOT
from support.screen_driver import at_the_screen, live, showing
from support.session_files import contents

from gmscreen.session import reader
from gmscreen.ui.screens.replay import ReplayScreen


def replaying(folder):
    return showing(lambda: ReplayScreen(reader.read(folder)))


DECK_NINE = ROOT / "saves" / "deck-nine"


# The scene's fight starts on line 7, its turns pass on 16, 19 and 23, and round 2 starts on 23.
@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (["right", "right", "left"], 2),
        (["left"], 1),
        (["down", "down", "down"], 19),
        (["pagedown", "pagedown"], 23),
        (["end", "pageup"], 23),
        (["end", "up"], 31),
        (["]", "]"], 14),
        (["/", *"panics", "enter"], 21),
        (["/", *"critical", "enter", "n"], 28),
    ],
)
@at_the_screen
async def test_stepping_and_searching_reach_the_right_line(keys, line):
    async with replaying(DECK_NINE) as screen:
        await screen.press(*keys)
        assert f"line {line} of 32" in screen.lines[0]


@at_the_screen
async def test_a_step_shows_what_it_changed_and_the_timeline_its_marks():
    async with replaying(DECK_NINE) as screen:
        await screen.press("/", *"@ 7 6", "enter")
        assert "Vance AP 3 → 0, Health 12 → 2 ·" in screen.text
        assert "2/12" in screen.pane("roster")
        timeline = screen.lines[-3]
        assert [mark for mark in timeline if mark not in " ·━▲"] == ["F", "w", "!", "|", "✗", "|"]


@at_the_screen
async def test_it_plays_to_the_end_and_never_rolls_or_writes(night):
    game = night("mothership", "roll 3d100", "roll 3d100", "mark Here")
    rolled = game.json["rolls"][0]["total"]
    game.session.close()
    before = contents(game.folder)
    async with replaying(game.folder) as screen:
        await screen.press("+", "+", "+", "+", " ")
        assert "playing 16/s" in screen.lines[0]
        async with asyncio.timeout(30):
            while "paused" not in screen.lines[0]:
                await screen.pilot.pause(0.05)
        assert "line 4 of 4" in screen.lines[0]
        assert f"= {rolled}" in screen.pane("roll_log")
    assert contents(game.folder) == before


@at_the_screen
async def test_undone_commands_are_left_out_unless_asked_for(night):
    game = night("mothership", "pc Ilse", "pc Mistake", "undo", "pc Vance")
    async with replaying(game.folder) as screen:
        await screen.press("right", "right")
        assert "> pc Vance" in screen.text
        await screen.press("u", "left", "left")
        assert "pc Mistake (undone later)" in screen.text
        assert "Mistake" in screen.pane("roster")


@at_the_screen
async def test_forking_from_the_live_screens_replay_opens_the_fork(night, home):
    game = night("mothership", "pc Ilse", "pc Vance")
    async with live(game) as screen:
        await screen.press("f5", "left", "f", *"what-if", "enter", *"pc Okoro", "enter")
        assert "what-if" in screen.lines[0]
    assert reader.read(home / "saves" / "what-if").viewpoint().state.names == ["Ilse", "Okoro"]
    assert reader.read(game.folder).viewpoint().state.names == ["Ilse", "Vance"]


@at_the_screen
async def test_a_long_log_is_outlined_after_the_first_frame(monkeypatch):
    monkeypatch.setattr("gmscreen.ui.workers.READ_AT_ONCE", 0)
    async with replaying(DECK_NINE) as screen:
        await screen.finish()
        await screen.press("end")
        assert "line 32 of 32" in screen.lines[0]
        await screen.pilot.resize_terminal(2, 24)
        await screen.settle()
        assert len(screen.lines[0]) == 2
