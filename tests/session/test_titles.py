"""Names that Windows forbids, given to sessions, forks, saved files and the library."""

import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.night import gmscreen
from support.screen_driver import at_the_screen, showing

from gmscreen.core.refusal import Refused
from gmscreen.session import folders, forks
from gmscreen.session.writer import Session
from gmscreen.store.file_names import safe_name, title_of
from gmscreen.ui.screens.start import StartScreen

STORED_AS = {
    "What now?": "What now%3F",
    "Session 3: Rust": "Session 3%3A Rust",
    "The end.": "The end%2E",
    "aux": "%61ux",
    "NUL.part 2": "%4EUL.part 2",
    'The "Ark" <b>|*': "The %22Ark%22 %3Cb%3E%7C%2A",
}
DEVICES = ["con", "prn", "aux", "nul", "com1", "LPT9", "com²", "conin$"]

titles = pytest.mark.parametrize("title", STORED_AS)


def windows_allows(name):
    has_forbidden_character = any(character in '<>:"/\\|?*' or character < " " for character in name)
    device = name.partition(".")[0].rstrip(" ").lower()
    is_device = device in [each.lower() for each in DEVICES]
    return not (has_forbidden_character or is_device or name.endswith((".", " ")))


def assert_all_allowed(folder):
    assert [path for path in folder.rglob("*") if not windows_allows(path.name)] == []


@given(st.lists(st.sampled_from([*DEVICES, *'<>:"/\\|?*\n\t. é李%x']), min_size=1).map("".join))
def test_any_title_has_a_safe_name_that_gives_it_back(title):
    name = safe_name(title)
    assert windows_allows(name)
    assert title_of(name) == title
    assert (name == title) == windows_allows(title)


@pytest.mark.parametrize("name", ["50% off", "100%25", "a%41", "auxiliary", "com10", "Šakal 李明"])
def test_a_name_that_is_allowed_is_its_own_title(name):
    assert safe_name(name) == title_of(name) == name


@titles
def test_a_session_keeps_its_title_in_a_safe_folder(title, home, night):
    assert gmscreen("run", title, given="pc Ana").returncode == 0
    assert [path.name for path in (home / "saves").iterdir()] == [STORED_AS[title]]
    assert gmscreen("show", title).stdout.startswith(title)
    assert folders.existing(STORED_AS[title]) == folders.existing(title)
    next_week = night("mothership", f"load {title}")
    assert next_week.names == ["Ana"]


def test_a_fork_and_the_last_part_of_a_path_are_titles_too(tmp_path):
    assert gmscreen("fork", "deck-nine", "What if?").returncode == 0
    assert gmscreen("fork", "What if?", "campaign/Session 3: Rust").returncode == 0
    assert gmscreen("export", "campaign/Session 3: Rust", "--gm").stdout.startswith("# Session 3: Rust\n")
    assert_all_allowed(tmp_path)


@titles
def test_what_is_saved_under_a_title_loads_and_plays_by_it(title, night, tmp_path):
    night("mothership", "pc Ana", f"save {title}")
    assert night("mothership", f"load {title}").names == ["Ana"]
    folder = forks.to_play(f"{title}.toml")
    assert folders.title(folder) == title
    assert_all_allowed(tmp_path)


@titles
def test_what_is_kept_under_a_title_loads_by_it_and_as_advised(title, night, tmp_path):
    advice = night("mothership").play("pc Ana", "pc Bo", f"keep pcs as {title}").partition("To use it: ")[2]
    assert "%" not in advice
    for line in (f"load {title}", advice):
        assert night("mothership", line).names == ["Ana", "Bo"]
    assert_all_allowed(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot hold such a folder")
@titles
def test_a_session_that_is_stored_under_its_very_title_still_opens(title, home, night):
    folder = home / "saves" / title
    with Session(folder, "mothership") as session:
        session.submit("pc Ana")
    assert forks.to_play(title) == forks.to_play(str(folder)) == folders.existing(title) == folder
    assert folders.title(folder) == title
    assert night("mothership", f"load {title}").names == ["Ana"]


def test_a_name_that_is_too_long_is_refused_as_such(night):
    with pytest.raises(Refused, match="300 bytes, and the limit is 240"):
        folders.locate("?" * 100)
    assert "too long" in night("mothership").refusal("save " + "李" * 100)


@at_the_screen
async def test_the_screens_show_the_title(tmp_path):
    async with showing(StartScreen) as screen:
        await screen.type("new: wanderstar\nWhat now?\npc Ana\n")
        assert screen.lines[0].startswith(" What now? · ")
        await screen.press("f5", "f", "enter")
        assert screen.lines[0].startswith(" What now?-fork · ")
    async with showing(StartScreen) as screen:
        assert "Continue What now?-fork" in screen.text
        assert "%" not in screen.text
    assert_all_allowed(tmp_path)


@at_the_screen
async def test_a_title_with_a_slash_makes_no_folders_that_the_start_screen_cannot_find(tmp_path):
    async with showing(StartScreen) as screen:
        await screen.type("new: wanderstar\nNight 1/2\n")
        assert "there is no folder Night 1" in screen.text
    assert not (tmp_path / "Night 1").exists()
