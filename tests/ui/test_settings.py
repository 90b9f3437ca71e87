"""What config.toml changes on the screen."""

import pytest
from support.screen_driver import at_the_screen, live, showing

from gmscreen.ui.screens.start import StartScreen

FIGHT = ("load crew", "foe Drone combat=30 health=9", "fight", "@ 11", "@ 12 13", "@ 14", "@ 15")


@at_the_screen
async def test_keys_can_be_remapped(night, home):
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_text('[keys]\nnext = "Ctrl+N"\nundo = ["f9", "ctrl+y"]\n')
    game = night("mothership", *FIGHT)
    async with live(game) as screen:
        await screen.press("ctrl+n", "ctrl+n", "ctrl+n", "f9", "ctrl+y", " ")
        assert game.turn == (1, "Tamsin")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('[keys]\nnxt = "f9"', "config.toml, line 2: No action is called 'nxt'. Did you mean next?"),
        ('[keys]\nnext = "ctrl+m"', "the command bar needs it"),
        ('theme = "ambre"', "Did you mean amber?"),
        ("ascii = yes", "config.toml, line 1"),
    ],
)
@at_the_screen
async def test_a_fault_in_the_settings_is_named_and_play_goes_on(text, told, night, home):
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_text(text + "\n")
    async with live(night("mothership")) as screen:
        assert told in screen.below


@at_the_screen
async def test_a_gms_own_theme_is_remembered_with_their_comments(night, home):
    (home / "themes").mkdir(parents=True)
    (home / "themes" / "mine.toml").write_text('Background = "#220022"\n')
    (home / "config.toml").write_text('# Mine\n[keys]\nnext = "f9"\n')
    game = night("mothership")
    async with live(game) as screen:
        await screen.type("theme amber\n")
        await screen.press("f7", *"mine", "enter")
    async with live(game) as screen:
        assert screen.current.styles.background.hex == "#220022"
    assert (home / "config.toml").read_text() == 'theme = "mine"\n# Mine\n[keys]\nnext = "f9"\n'


@pytest.mark.parametrize("example", ["mothership-demo", "wanderstar-demo"])
@at_the_screen
async def test_the_ascii_setting_holds_on_every_screen(example, home):
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_text("ascii = true\n")
    async with showing(StartScreen, (100, 30)) as screen:
        seen = screen.text
        await screen.type(f"demo {example[:4]}\n")
        seen += screen.text
        await screen.press("escape")
        for key in ("f1", "f2", "f4", "f5", "f6"):
            await screen.press(key)
            seen += screen.text
            await screen.press("escape")
    assert "Roll log" in seen
    assert {character for character in seen if not character.isascii()} == set()


@at_the_screen
async def test_one_bad_setting_leaves_the_others_and_a_letter_key_is_text_in_a_form(night, home):
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_text(
        '"theme" = """amber"""  # warm\n[keys]\nundo = "f9"\nredo = "f9"\nback = "q"\n'
    )
    game = night("mothership")
    async with live(game) as screen:
        assert "line 4: undo has that key already" in screen.below
        assert screen.app.painter.name == "amber"
        await screen.press("f3", *"Jaq", "enter", *"theme paper", "enter")
    assert game.session.state.names == ["Jaq"]
    assert (home / "config.toml").read_text().startswith('"theme" = "paper"  # warm\n[keys]')
