"""Opening each screen from the command line."""

import gc
import sys
from collections.abc import Callable
from pathlib import Path

from gmscreen.core.refusal import Refused
from gmscreen.session import folders
from gmscreen.session.writer import Session
from gmscreen.ui.app import Shell
from gmscreen.ui.screens.base import Page
from gmscreen.ui.screens.live import LivePage


def start(folder: Path | None = None) -> None:
    from gmscreen.ui.screens.start import StartPage

    _run(_shell(lambda: StartPage(folder)))


def play(folder: Path, pack: str | None) -> None:
    if pack is None and not folders.is_session(folder):
        start(folder)
        return
    shell = _shell(lambda: LivePage(session))
    session = shell.held.enter_context(Session(folder, pack))
    _run(shell)


def replay(reading: folders.Reading) -> None:
    from gmscreen.ui.screens.replay import ReplayPage

    _run(_shell(lambda: ReplayPage(reading)))


def watch(reading: folders.Reading) -> None:
    from gmscreen.ui.screens.watch import WatchPage

    _run(_shell(lambda: WatchPage(reading)))


def _shell(first: Callable[[], Page]) -> Shell:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refused("This needs a terminal. For scripts and pipes there are run, show and export.")
    return Shell(first)


def _run(shell: Shell) -> None:
    # What has been imported lives until the end, so the collector need never walk it.
    gc.freeze()
    with shell.held:
        shell.run()
    if shell.return_code:
        raise SystemExit(shell.return_code)
