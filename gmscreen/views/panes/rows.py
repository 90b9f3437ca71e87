"""What a pane shows: lines, each perhaps about someone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from gmscreen.core.state import State
from gmscreen.play.roster import series_of
from gmscreen.views.text import Line, wrap


@dataclass
class Rows:
    """`head` and `foot` stay put while `lines` scroll. The line at `focus` is highlighted and kept in view."""

    lines: list[Line] = field(default_factory=list)
    about: list[str] = field(default_factory=list)
    head: list[Line] = field(default_factory=list)
    foot: list[Line] = field(default_factory=list)
    focus: int | None = None

    def add(self, line: Line, about: str = "", focus: bool = False) -> None:
        self.focus = len(self.lines) if focus else self.focus
        self.lines.append(line)
        self.about.append(about)


def hint(text: str, width: int) -> Rows:
    rows = Rows()
    for paragraph in text.split("\n"):
        for line in wrap([(paragraph, "dim")], width, 2):
            rows.add(line)
    return rows


def bunched(
    state: State, names: Sequence[str], looks: Callable[[str], object], apart: str = ""
) -> list[tuple[str, str]]:
    """(first name, caption) for each row, where like foes with numbers in a row are one: Drone 2-5."""
    runs: list[list[str]] = []
    for name in names:
        last = runs[-1][-1] if runs else ""
        number = last.removeprefix(series_of(last)).strip()
        follows = bool(number) and name == f"{series_of(last)} {int(number) + 1}" and state[name].side != "pc"
        if follows and not {name, last} & {apart, state.active} and looks(name) == looks(last):
            runs[-1].append(name)
        else:
            runs.append([name])
    return [(run[0], run[0] + (f"-{run[-1].rpartition(' ')[2]}" if run[1:] else "")) for run in runs]
