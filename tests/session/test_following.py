"""Which session a players' screen follows when none was named."""

from contextlib import ExitStack

import pytest
from support.screen_driver import at_the_screen, showing

from gmscreen.session.following import Follower
from gmscreen.store.open_screens import announced, open_screens
from gmscreen.ui.screens.start import StartScreen


@pytest.fixture
def on_screen():
    """on_screen(game) announces a session as the GM's screen does, until what it returns is closed."""
    with ExitStack() as sittings:

        def announce(game):
            sitting = sittings.enter_context(ExitStack())
            sitting.enter_context(announced(game.folder))
            return sitting

        yield announce


def followed(follower):
    follower.look()
    return follower.followed and follower.followed.folder


def test_only_a_session_on_the_gms_screen_is_followed(night, on_screen):
    tonight = night("mothership")
    night("mothership", "note written later, by a script")
    follower = Follower()
    assert followed(follower) is None
    sitting = on_screen(tonight)
    assert followed(follower) == tonight.folder
    sitting.close()
    assert followed(follower) is None


def test_prep_beside_the_game_is_not_shown_even_while_the_gm_restarts(night, on_screen):
    tonight = night("mothership")
    prep = night("mothership")
    follower = Follower()
    sitting = on_screen(tonight)
    follower.look()
    on_screen(prep)
    prep.play("pc Spoiler")
    assert followed(follower) == tonight.folder
    sitting.close()
    assert followed(follower) is None
    on_screen(tonight)
    assert followed(follower) == tonight.folder


def test_a_second_session_takes_over_once_the_first_is_closed_and_play_goes_on_in_it(night, on_screen):
    second = night("mothership")
    follower = Follower()
    sitting = on_screen(night("mothership"))
    follower.look()
    on_screen(second)
    follower.look()
    sitting.close()
    assert followed(follower) is None
    second.play("pc Ana")
    assert followed(follower) == second.folder


def test_of_two_that_are_open_already_neither_is_guessed(night, on_screen):
    tonight = night("mothership")
    on_screen(tonight)
    prep_sitting = on_screen(night("mothership"))
    follower = Follower()
    assert followed(follower) is None
    assert follower.is_in_doubt
    prep_sitting.close()
    assert followed(follower) == tonight.folder
    assert not follower.is_in_doubt


def test_the_note_that_a_crash_left_is_not_believed_and_is_cleared_away(night, home):
    note = home / "playing" / "crashed.path"
    note.parent.mkdir(parents=True)
    note.write_text(str(night("mothership").folder))
    assert open_screens() == []
    assert list(note.parent.glob("crashed.*")) == []


@at_the_screen
async def test_play_goes_on_if_the_note_cannot_be_written(home):
    home.mkdir()
    (home / "playing").write_text("A file in the folder's way")
    async with showing(StartScreen) as screen:
        await screen.type("new: wanderstar\ntonight\npc Ana\n")
        assert "Ana" in screen.pane("roster")
        assert "give gmscreen watch its name" in screen.below
