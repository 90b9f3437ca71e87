"""Tab and recall, used in turn, and the word keys that a terminal sends as Esc and a letter."""

import pytest
from support.screen_driver import at_the_screen, live
from textual import events

from gmscreen.ui.keyboard import Keyboard

PLAYED = ("pc Ana", "pc Anders", "pc Anja", "note Anja hides", "tag Anja Prone")


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        # Recall starts from the completed line, and Down comes back to it.
        (["ctrl+r", "down", "tab", "down"], "tag Ana "),
        (["ctrl+r", "down", "tab", "tab", "tab", "ctrl+r"], "tag Anja Prone"),
        (["ctrl+r", "down", "shift+tab", "ctrl+r", "down"], "tag Anja "),
        # Tab starts from the recalled line.
        (["tab", "tab", "tab", "ctrl+r", "ctrl+w", "ctrl+w", "a", "n", "tab"], "tag Ana "),
        # A key that does nothing loses neither's place.
        (["tab", "f12", "tab"], "tag Anders "),
        (["ctrl+r", "insert", "down"], "tag an"),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
@at_the_screen
async def test_tab_and_recall_each_go_on_from_the_line_in_the_bar(keys, line, night):
    async with live(night("mothership", *PLAYED)) as screen:
        await screen.press(*"tag an", *keys)
        assert screen.current.bar.value == line


@at_the_screen
async def test_a_line_that_a_key_starts_is_not_lost_to_an_earlier_recall(night):
    async with live(night("mothership", *PLAYED)) as screen:
        await screen.press("ctrl+r", "down", "ctrl+f", "down")
        assert screen.current.bar.value == "filter "


@pytest.mark.parametrize(("seconds_later", "meant"), [(0.1, ["escape", "f", "o"]), (1, ["o"])])
def test_an_idle_word_key_is_esc_and_a_letter_only_if_a_word_goes_on_from_it(seconds_later, meant):
    keyboard = Keyboard()
    word_key = events.Key("alt+f", None)
    letter = events.Key("o", "o")
    letter.time = word_key.time + seconds_later
    keyboard.presses(word_key, box=None)
    assert [press.key for press in keyboard.presses(letter, box=None)] == meant


@at_the_screen
async def test_tab_takes_each_line_that_is_offered_for_one_that_is_refused(night):
    game = night("mothership", "pc Ana health=10")
    async with live(game) as screen:
        await screen.press(*"ana takes cover", "enter")
        assert not game["Ana"].get("cover")
        await screen.press("tab")
        assert screen.current.bar.value.strip() == "cover Ana insignificant"
        await screen.press("tab", "enter")
        assert game["Ana"]["cover"] == "light"
