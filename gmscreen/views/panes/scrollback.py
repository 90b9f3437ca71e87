"""The roll log's lines, wrapped and filtered only as far back as the GM has looked."""

from collections.abc import Iterable, Iterator

from gmscreen.core.names import fold
from gmscreen.views.text import Line, wrap
from gmscreen.views.viewpoint import Step, Viewpoint

# A line, and the entry that it is part of: its command's number, then its own.
KeyedLine = tuple[tuple[int, int], Line]


class Scrollback:
    """`back` is how many lines above the end the view is. With `marked`, the last command's lines are flagged."""

    def __init__(self, viewpoint: Viewpoint, wanted: str = "", marked: bool = False) -> None:
        self.viewpoint, self.wanted, self.marked = viewpoint, wanted, marked
        self.back = 0
        self._width = 0
        self._lines: list[KeyedLine] = []
        self._source: Iterator[KeyedLine] = iter(())

    def move_to(self, viewpoint: Viewpoint) -> None:
        """One more command only adds its own lines, so that a filter does not search the whole log again."""
        log = viewpoint.history.log
        one_more = (
            log[viewpoint.seq].parent == log[self.viewpoint.seq].standing and self._width and not self.marked
        )
        self.viewpoint, self.back = viewpoint, 0
        if one_more:
            self._lines[:0] = self._wrapped([next(viewpoint.steps())])
        else:
            self._width = 0

    def view(self, width: int, height: int) -> list[Line]:
        if width != self._width:
            self._reflow(width)
        while len(self._lines) < self.back + height and (found := next(self._source, None)):
            self._lines.append(found)
        self.back = max(0, min(self.back, len(self._lines) - height))
        return [line for _, line in reversed(self._lines[self.back : self.back + height])]

    def _reflow(self, width: int) -> None:
        """The entry at the foot of the view stays there."""
        anchor = self._lines[min(self.back, len(self._lines) - 1)][0] if self.back and self._lines else None
        self._width, self._lines, self._source = width, [], self._wrapped(self.viewpoint.steps())
        if anchor:
            for entry, line in self._source:
                self._lines.append((entry, line))
                if entry <= anchor:
                    break
            self.back = len(self._lines) - 1

    def _wrapped(self, steps: Iterable[Step]) -> Iterator[KeyedLine]:
        key = fold(self.wanted)
        for at, step in enumerate(steps):
            edge: Line = [("▌" if at == 0 else " ", "accent")] if self.marked else []
            for number, entry in reversed(list(enumerate(step.entries))):
                if not key or key in fold(entry.text):
                    for line in reversed(wrap(entry.line, self._width - len(edge), 3)):
                        yield (step.seq, number), edge + line
