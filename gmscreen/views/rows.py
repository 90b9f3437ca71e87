"""What a pane shows: lines, each perhaps about someone."""

from dataclasses import dataclass, field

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
        for line in wrap([(paragraph, "dim")], width):
            rows.add(line)
    return rows
