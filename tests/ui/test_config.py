"""Reading config.toml, and writing the theme back into it."""

import pytest

from gmscreen.core.refusal import Refused
from gmscreen.ui.config import read_config, remember_theme


@pytest.fixture
def config(home):
    home.mkdir(exist_ok=True)
    return home / "config.toml"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", 'theme = "paper"\n'),
        ("# Mine\nascii = true  # tty\n", 'theme = "paper"\n# Mine\nascii = true  # tty\n'),
        ("# Mine\n  Theme='amber' # warm\nascii = true", '# Mine\n  Theme="paper" # warm\nascii = true'),
        ('[keys]\ntheme = "f9"\n', 'theme = "paper"\n[keys]\ntheme = "f9"\n'),
        ('\ufeff# Mine\r\ntheme = "amber"\r\n[keys]\r\n', '\ufeff# Mine\r\ntheme = "paper"\r\n[keys]\r\n'),
        ("\ufeffascii = true\r\n", '\ufefftheme = "paper"\r\nascii = true\r\n'),
    ],
)
def test_remembering_a_theme_changes_nothing_else(before, after, config):
    config.write_bytes(before.encode())
    remember_theme("paper")
    assert config.read_bytes() == after.encode()
    assert read_config(pytest.fail).theme == "paper"


@pytest.mark.parametrize("text", ["ascii = yes\n", '[theme]\naccent = "red"\n'])
def test_a_file_that_cannot_take_the_theme_is_left_alone(text, config):
    config.write_text(text)
    with pytest.raises(Refused, match="not valid TOML"):
        remember_theme("paper")
    assert config.read_text() == text


def test_actions_on_different_screens_can_share_a_key(config):
    config.write_text('[keys]\nundo = "f9"\nreplay_back = "f9"\nreplay_on = "f9"\n')
    warnings = []
    assert read_config(warnings.append).keys == {"undo": ("f9",), "replay_back": ("f9",)}
    assert warnings == ["config.toml, line 4: replay_back has that key already. The default stands in."]
