"""The roll log's lines, wrapped and filtered only as far back as the GM has looked."""

from collections.abc import Iterator

from gmscreen.core.words import fold
from gmscreen.views.angle import Angle
from gmscreen.views.text import Line, wrap


class Scrollback:
    """`back` is how many lines above the end the view is. With `marked`, the last command's lines are flagged."""

    def __init__(self, angle: Angle, wanted: str = "", marked: bool = False) -> None:
        self.angle, self.wanted, self.marked = angle, wanted, marked
        self.back = 0
        self._width = 0
        self._lines: list[tuple[int, Line]] = []
        self._source: Iterator[tuple[int, Line]] = iter(())

    def view(self, width: int, height: int) -> list[Line]:
        if width != self._width:
            self._reflow(width)
        self._read(self.back + height)
        self.back = max(0, min(self.back, len(self._lines) - height))
        return [line for _, line in reversed(self._lines[self.back : self.back + height])]

    def _reflow(self, width: int) -> None:
        """The entry at the foot of the view stays there."""
        anchor = self._lines[min(self.back, len(self._lines) - 1)][0] if self.back and self._lines else 0
        self._width, self._lines, self._source = width, [], self._wrapped(width)
        if anchor:
            for entry, line in self._source:
                self._lines.append((entry, line))
                if entry >= anchor:
                    break
            self.back = len(self._lines) - 1

    def _read(self, count: int) -> None:
        while len(self._lines) < count and (found := next(self._source, None)):
            self._lines.append(found)

    def _wrapped(self, width: int) -> Iterator[tuple[int, Line]]:
        number, key = 0, fold(self.wanted)
        for at, step in enumerate(self.angle.steps()):
            edge: Line = [("▌" if at == 0 else " ", "accent")] if self.marked else []
            for entry in reversed(step.entries):
                if key in fold(entry.text) if key else True:
                    number += 1
                    yield from (
                        (number, edge + line) for line in reversed(wrap(entry.line, width - len(edge), 3))
                    )
