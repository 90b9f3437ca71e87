"""Opening each screen from the command line. A screen is imported only when it is the one asked for."""

import gc
import sys
from collections.abc import Callable
from pathlib import Path

from gmscreen.core.refusal import Refused
from gmscreen.session import folders, forks
from gmscreen.session.reader import SessionReader
from gmscreen.session.writer import Session
from gmscreen.ui.app import GmscreenApp
from gmscreen.ui.screens.base import BaseScreen
from gmscreen.ui.screens.live import LiveScreen

# Fewer than while starting: each key leaves the refusals of the readings that were tried.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


def start(folder: Path | None = None) -> None:
    """Runs the start screen. Given a folder that is not yet a session, it only asks for the game."""
    from gmscreen.ui.screens.start import StartScreen

    _run(_app_for(lambda: StartScreen(folder)))


def play(name: str, pack: str | None = None, is_a_demo: bool = False, phones_at: str | None = None) -> None:
    """Runs the GM's screen on a session, which is created if need be."""
    folder = forks.to_play(name)
    if pack is None and not folders.is_session(folder):
        if phones_at is not None:
            raise Refused("A new session needs its game first. Add --rules, or type phones once it is open.")
        start(folder)
        return
    # The app is made first, so that no session is created where there is no terminal.
    is_reopened = folders.is_session(folder) and not is_a_demo
    app = _app_for(lambda: LiveScreen(session, is_reopened, phones_at))
    session = Session(folder, pack)
    app.hold(session)
    _run(app)


def replay(reader: SessionReader, night: int) -> None:
    """Runs the replay, from the start of the session or of one night."""
    from gmscreen.ui.screens.replay import ReplayScreen
    from gmscreen.views.nights import require_a_night

    require_a_night(reader.viewpoint(), night)
    _run(_app_for(lambda: ReplayScreen(reader, night=night)))


def watch(reader: SessionReader) -> None:
    """Runs the players' screen."""
    from gmscreen.ui.screens.watch import WatchScreen

    _run(_app_for(lambda: WatchScreen(reader)))


def watch_what_is_played() -> None:
    """Runs the players' screen on whichever session is being played, now or later."""
    from gmscreen.ui.screens.standby import StandbyScreen

    _run(_app_for(StandbyScreen))


def _app_for(first_screen: Callable[[], BaseScreen]) -> GmscreenApp:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refused("This needs a terminal. For scripts and pipes there are run, show and export.")
    return GmscreenApp(first_screen)


def _run(app: GmscreenApp) -> None:
    # What has been imported lives until the end, so the collector need never walk it.
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    with app.resources:
        app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
