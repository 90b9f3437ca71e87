"""Pictures of each screen, theme and size. After `pytest --snapshot-update`, look at every one that changed."""

import pytest
from support.night import ROOT
from support.scenarios import NIGHTS
from support.screen_driver import Driver

from gmscreen.session import folders, forks, reader
from gmscreen.session.writer import Session
from gmscreen.ui.app import GmscreenApp
from gmscreen.ui.screens.live import LiveScreen
from gmscreen.ui.screens.replay import ReplayScreen
from gmscreen.ui.screens.start import StartScreen
from gmscreen.ui.screens.watch import WatchScreen

GAMES = ["mothership", "wanderstar"]


@pytest.fixture
def picture(snap_compare):
    def matches(first_screen, size, *keys):
        async def before(pilot):
            await Driver(pilot).press(*keys)
            await pilot.pause()

        return snap_compare(GmscreenApp(first_screen), terminal_size=size, run_before=before)

    return matches


@pytest.fixture
def demo():
    opened = []

    def live_screen(game="mothership"):
        opened.append(Session(forks.copy_of(folders.demos()[game])))
        return LiveScreen(opened[-1])

    yield live_screen
    for session in opened:
        session.close()


@pytest.mark.parametrize("size", ["80x24", "120x36", "200x60"])
@pytest.mark.parametrize("game", GAMES)
def test_live(game, size, picture, demo):
    line = {"mothership": "check yusuf int medicine", "wanderstar": "dodge pell boss char"}[game]
    width, height = size.split("x")
    assert picture(lambda: demo(game), (int(width), int(height)), *line)


@pytest.mark.parametrize("theme", sorted(path.stem for path in (ROOT / "themes").glob("*.toml")))
def test_theme(theme, picture, demo):
    assert picture(demo, (100, 30), *f"theme {theme}", "enter", *"panic tamsin 4", "enter")


def test_ascii(picture, demo, home):
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_text("ascii = true\n")
    assert picture(demo, (100, 30), *"hit zed 4", "enter")


@pytest.mark.parametrize(
    ("name", "key"), [("help", "f1"), ("palette", "f2"), ("form", "f4"), ("chart", "f6")]
)
def test_page(name, key, picture, demo):
    assert picture(demo, (80, 24), key)


@pytest.mark.parametrize(
    ("size", "line"), [((80, 24), "look commons"), ((120, 36), "time 20m")], ids=["page", "scene"]
)
def test_scenario(size, line, picture, night):
    game = night("mothership", *NIGHTS["mothership"][:15])
    assert picture(lambda: LiveScreen(game.session), size, *line, "enter")


def test_new_pc_form(picture, demo):
    assert picture(demo, (80, 24), "f3", *"Ilse", *["up"] * 9)


def test_empty(picture, night):
    assert picture(lambda: LiveScreen(night("mothership").session), (80, 24))


def test_start(picture):
    assert picture(StartScreen, (80, 24))


def test_question(picture):
    assert picture(StartScreen, (80, 24), "enter", *"deck-ten")


def test_replay(picture):
    assert picture(lambda: ReplayScreen(reader.read(ROOT / "saves" / "deck-nine")), (100, 30), "]", "]")


@pytest.mark.parametrize(("game", "size"), [("mothership", (120, 36)), ("wanderstar", (80, 24))], ids=GAMES)
def test_watch(game, size, picture):
    assert picture(lambda: WatchScreen(reader.read(folders.demos()[game])), size)
