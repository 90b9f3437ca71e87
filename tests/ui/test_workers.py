"""Work on the whole log leaves the keys free, shows its progress, and stops on Esc."""

import threading

import pytest
from support.screen_driver import at_the_screen, live

from gmscreen.ui import workers

COMMANDS = 60


@pytest.fixture
def game(night, monkeypatch):
    for module in ("gmscreen.ui.workers", "gmscreen.ui.widgets.four_panes"):
        monkeypatch.setattr(f"{module}.READ_AT_ONCE", 20)
    return night(
        "mothership",
        "pc Ana health=9",
        "note The needle",
        *["stress ana 1", "stress ana -1"] * (COMMANDS // 2),
    )


@pytest.fixture
def gate(monkeypatch):
    """No worker reads a line until this is set."""
    opened = threading.Event()
    on_read = workers._Worker.on_read
    monkeypatch.setattr(workers._Worker, "on_read", lambda *given: opened.wait() and on_read(*given))
    yield opened
    opened.set()


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("filter needle", "The needle"),
        ("search needle", "The needle"),
        ("scroll top", "The needle"),
        ("recap", "fit to post"),
        ("chart", "Stress over time"),
        ("replay", "Changed:"),
    ],
)
@at_the_screen
async def test_it_shows_progress_and_then_its_result(line, result, game, gate):
    async with live(game) as screen:
        await screen.type(f"{line}\n")
        await screen.settle()
        assert f"of {game.session.seq} · Esc stops it" in screen.text
        assert result not in screen.text
        gate.set()
        await screen.finish()
        assert result in screen.text
        assert "stops it" not in screen.text


@pytest.mark.parametrize("line", ["filter needle", "search needle", "scroll top", "recap", "chart", "replay"])
@at_the_screen
async def test_escape_stops_it(line, game, gate):
    async with live(game) as screen:
        before = set(threading.enumerate())
        await screen.type(f"{line}\n")
        await screen.settle()
        (worker,) = set(threading.enumerate()) - before
        await screen.press("escape")
        gate.set()
        worker.join()
        await screen.settle()
        assert "Roll log" in screen.text
        assert "stops it" not in screen.text
        assert "The needle" not in screen.text
        assert not (game.folder / "recaps").exists()


@at_the_screen
async def test_play_goes_on_meanwhile(game, gate):
    async with live(game) as screen:
        await screen.type("filter needle\nrecap\nhit ana 4\nnote Another needle\n")
        assert "5/9" in screen.pane("roster")
        gate.set()
        await screen.finish()
        assert screen.pane("roll_log") == "Note: The needle Note: Another needle"
        assert "Health 9/9" in (game.folder / "recaps" / "night-1.md").read_text()


@at_the_screen
async def test_a_refusal_in_a_worker_is_shown(game):
    async with live(game) as screen:
        await screen.type("recap 7\n")
        await screen.finish()
        assert "no night 7" in screen.below


@at_the_screen
async def test_a_key_pressed_while_a_replay_is_outlined_is_acted_on_afterwards(game, gate):
    async with live(game) as screen:
        await screen.type("replay\n")
        await screen.press("home", "right", "right")
        gate.set()
        await screen.finish()
        assert "> note The needle" in screen.text
