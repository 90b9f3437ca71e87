"""Opening each screen from the command line."""

import gc
import sys
from collections.abc import Callable
from pathlib import Path

from gmscreen.core.refusal import Refused
from gmscreen.session import folders
from gmscreen.session.reader import SessionReader
from gmscreen.session.writer import Session
from gmscreen.ui.app import GmscreenApp
from gmscreen.ui.screens.base import BaseScreen
from gmscreen.ui.screens.live import LiveScreen


def start(folder: Path | None = None) -> None:
    from gmscreen.ui.screens.start import StartScreen

    _run(_shell(lambda: StartScreen(folder)))


def play(folder: Path, pack: str | None) -> None:
    if pack is None and not folders.is_session(folder):
        start(folder)
        return
    shell = _shell(lambda: LiveScreen(session))
    session = shell.resources.enter_context(Session(folder, pack))
    _run(shell)


def replay(reading: SessionReader) -> None:
    from gmscreen.ui.screens.replay import ReplayScreen

    _run(_shell(lambda: ReplayScreen(reading)))


def watch(reading: SessionReader) -> None:
    from gmscreen.ui.screens.watch import WatchScreen

    _run(_shell(lambda: WatchScreen(reading)))


def _shell(first: Callable[[], BaseScreen]) -> GmscreenApp:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refused("This needs a terminal. For scripts and pipes there are run, show and export.")
    return GmscreenApp(first)


def _run(shell: GmscreenApp) -> None:
    # What has been imported lives until the end, so the collector need never walk it.
    gc.freeze()
    with shell.resources:
        shell.run()
    if shell.return_code:
        raise SystemExit(shell.return_code)
