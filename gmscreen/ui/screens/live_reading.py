"""What the GM's screen shows in place of the log: a page, a sheet, a search's results or the story so far."""

from collections.abc import Callable
from functools import partial

from gmscreen.play import places
from gmscreen.session.plans import Look
from gmscreen.session.writer import Session
from gmscreen.ui.widgets.four_panes import FourPanes
from gmscreen.ui.workers import Workers
from gmscreen.views.text import Line

_SEARCHING = "Searching"


class PaneReading:
    """This puts what the GM looks at in the panes, and remembers what it was."""

    def __init__(self, session: Session, panes: FourPanes, workers: Workers) -> None:
        self._session = session
        self._panes = panes
        self._workers = workers
        self._look = Look("")
        self._had_crew = False

    def start(self, look: Look) -> None:
        self._workers.stop(_SEARCHING)
        if not look.is_a_search:
            self._show(look, partial(self._session.read_out, look))
            return
        from gmscreen.views.reading import found

        search = partial(found, words=look.subject)
        self._workers.start(
            _SEARCHING, self._session.viewpoint, search, lambda lines: self._show(look, lambda: lines)
        )

    def stays_open(self) -> bool:
        """A page stays open while the GM plays from it, until the crew leaves. Anything else was only a glance."""
        if self._look.is_a_search or self._look.is_previously:
            return False
        subject = self._look.subject or places.scene(self._session.draft())
        has_crew = places.has_crew(self._session.state, subject)
        has_been_left = self._had_crew and not has_crew
        # The GM may have opened it before they came.
        self._had_crew = has_crew
        return self._session.state.page(subject) is not None and not has_been_left

    def _show(self, look: Look, read_out: Callable[[], list[Line]]) -> None:
        self._look = look
        self._had_crew = bool(look.subject) and places.has_crew(self._session.state, look.subject)
        self._panes.read(read_out)
