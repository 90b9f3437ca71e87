"""A scenario at the screen: starting one, reading its pages, and a crowded table."""

import pytest
from support.scenarios import NIGHTS
from support.screen_driver import at_the_screen, live, showing

from gmscreen.ui.screens.start import StartScreen


@at_the_screen
async def test_the_start_screen_opens_a_scenario_at_its_first_page():
    async with showing(StartScreen) as screen:
        await screen.type("lantern\n\n")
        assert "Start · Esc closes" in screen.text
        assert "Halden" in screen.text


@at_the_screen
async def test_a_page_is_read_beside_the_roster_while_the_bar_keeps_the_keyboard(night):
    game = night("mothership", *NIGHTS["mothership"][:3])
    async with live(game, (80, 24)) as screen:
        await screen.type("look commons\nhit lark 3\n")
        assert "Every vent" in screen.text
        assert "11/13" in screen.text
        await screen.press("pagedown", "pagedown")
        assert "Every vent" not in screen.text
        await screen.press("escape")
        assert "Dock: Marlowe" in screen.pane("initiative")


@pytest.mark.parametrize(("size", "log_lines"), [((80, 24), 4), ((120, 36), 8)])
@at_the_screen
async def test_with_twenty_at_the_table_the_scene_and_the_last_results_are_in_view(night, size, log_lines):
    crowd = (
        "npc 9 Miner at=Commons",
        "foe 3 Corpse at=Dock",
        "kill corpses",
        "go lark Seed Vault",
        "select tamsin",
    )
    game = night("mothership", *NIGHTS["mothership"][:3], *crowd, "hit tamsin 4")
    assert len(game.names) == 20
    async with live(game, size) as screen:
        roster = screen.pane("roster")
        for words in ("Marlowe", "Tamsin", "Yusuf", "Lark", "Dead: Corpse 1"):
            assert words in roster
        assert "Miner" not in roster
        assert "Commons: Miner×9" in screen.pane("initiative")
        assert "Tamsin takes 4" in screen.pane("roll_log")
        assert screen.current.panes.roll_log.size.height >= log_lines
