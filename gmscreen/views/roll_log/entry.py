"""One line of the roll log."""

from dataclasses import dataclass, field
from typing import Literal

from gmscreen.core.events import Moment
from gmscreen.views.text import Line, plain

StoryPart = Literal["fight", "round", "peace", "bookmark"]


@dataclass
class LogEntry:
    """A log entry is one line of the roll log, before it is wrapped."""

    round: int  # 0 outside a fight
    body: Line  # all that the line says after its title, if it has one
    who: str = ""  # whom the end of the line is about
    opens: StoryPart | None = None  # the part of the story that starts here
    title: str = ""  # the name of that part
    minor: bool = False  # a recap leaves it out
    moment: Moment = ""
    alarms: list[str] = field(default_factory=list)  # what the GM must not miss, in a few words each

    @property
    def is_heading(self) -> bool:
        return self.opens in ("fight", "round", "peace")

    @property
    def spans(self) -> Line:
        """The title and the body together."""
        if self.is_heading:
            return _titled([(f"── {self.title} ──", "accent")], " ", self.body)
        if self.opens == "bookmark":
            return _titled([("◆ ", "accent"), (self.title, "name")], ". ", self.body)
        return self.body

    @property
    def line(self) -> Line:
        """The entry as the log pane shows it, behind its round and a flag for any moment."""
        if self.is_heading:
            return self.spans
        margin: Line = []
        if self.round:
            margin.append((f"R{self.round} ", "dim"))
        if self.moment:
            margin += [("!!", "alarm"), (" ", "plain")]
        return margin + self.spans

    @property
    def text(self) -> str:
        return plain(self.spans)


def _titled(title: Line, gap: str, body: Line) -> Line:
    if not body:
        return title
    return [*title, (gap, "plain"), *body]
