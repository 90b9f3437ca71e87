"""The roll log's lines, wrapped and filtered only as far back as the GM has looked."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gmscreen.core.names import fold
from gmscreen.views.text import Line, width_of, wrap
from gmscreen.views.viewpoint import Step, Viewpoint

_INDENT = 3


class _WrappedLine(NamedTuple):
    """A wrapped line is one screen line of a log entry."""

    entry: tuple[int, int]  # the command's line in the log, then the entry's index in the command
    line: Line


class Scrollback:
    """A scrollback is a window on the roll log that reads older lines as it is scrolled to them."""

    def __init__(self, viewpoint: Viewpoint, wanted: str = "", marked: bool = False) -> None:
        self.viewpoint = viewpoint
        self.wanted = wanted  # only entries that hold this text are shown
        self.marked = marked  # the last command's lines are flagged
        self.back = 0  # how many lines above the end the view is
        self._width = 0  # what the lines were wrapped to, or 0 if they must be wrapped afresh
        self._lines: list[_WrappedLine] = []  # latest first
        self._older: Iterator[_WrappedLine] = iter(())

    def move_to(self, viewpoint: Viewpoint) -> None:
        """Show the end of the log at another point in the session."""
        log = viewpoint.history.log
        one_more_command = log[viewpoint.seq].parent == log[self.viewpoint.seq].standing
        self.viewpoint = viewpoint
        self.back = 0
        if one_more_command and self._width and not self.marked:
            # The old lines are kept, so that a filter does not search the whole log again.
            latest = next(viewpoint.steps())
            self._lines = [*self._wrapped([latest]), *self._lines]
        else:
            self._width = 0

    def view(self, width: int, height: int) -> list[Line]:
        """Return the lines in view, oldest first."""
        if width != self._width:
            self._reflow(width)
        while len(self._lines) < self.back + height:
            older = next(self._older, None)
            if older is None:
                break
            self._lines.append(older)
        self.back = max(0, min(self.back, len(self._lines) - height))
        in_view = self._lines[self.back : self.back + height]
        return [wrapped.line for wrapped in reversed(in_view)]

    def _reflow(self, width: int) -> None:
        """Wrap to a new width, keeping the same entry at the foot of the view."""
        foot_entry = None
        if self.back and self._lines:
            foot_entry = self._lines[min(self.back, len(self._lines) - 1)].entry
        self._width = width
        self._lines = []
        self._older = self._wrapped(self.viewpoint.steps())
        if foot_entry is None:
            return
        for wrapped in self._older:
            self._lines.append(wrapped)
            if wrapped.entry <= foot_entry:
                break
        self.back = len(self._lines) - 1

    def _wrapped(self, latest_first: Iterable[Step]) -> Iterator[_WrappedLine]:
        wanted = fold(self.wanted)
        for age, step in enumerate(latest_first):
            edge: Line = []
            if self.marked:
                edge.append(("▌" if age == 0 else " ", "accent"))
            for index, entry in reversed(list(enumerate(step.entries))):
                if wanted and wanted not in fold(entry.text):
                    continue
                for line in reversed(wrap(entry.line, self._width - width_of(edge), _INDENT)):
                    yield _WrappedLine((step.seq, index), edge + line)
