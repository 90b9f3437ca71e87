"""Building up one command's log entries, a phrase at a time."""

from collections.abc import Iterable

from msgspec import Struct, field

from gmscreen.core.events import ConditionGained, Moment
from gmscreen.core.wording import listing
from gmscreen.play.conditions import caption
from gmscreen.play.display import Tone
from gmscreen.views.roll_log.entry import LogEntry, StoryPart
from gmscreen.views.text import Line

_MOST_NAMES = 40


class EntryWriter(Struct):
    """An entry writer holds the entries so far, and decides whether a phrase joins the last of them."""

    round: int
    entries: list[LogEntry] = field(default_factory=list)
    just_rolled: bool = False  # nothing has happened since a roll but what it did to sheets and conditions
    turn_passed: bool = False  # a turn has ended in this command
    line_ended: bool = False  # the last entry takes no more phrases
    last_row: str = ""  # the label of a table's row, while that is what the last entry ends with

    @property
    def last(self) -> LogEntry | None:
        return self.entries[-1] if self.entries else None

    def start(self, spans: Line, who: str = "", moment: Moment = "", minor: bool = False) -> None:
        """Start a new line."""
        self._append(LogEntry(self.round, [], who, moment=moment, minor=minor))
        self.extend(spans)

    def open_part(self, part: StoryPart, title: str) -> None:
        """Start a line that opens a part of the story."""
        self._append(LogEntry(self.round, [], opens=part, title=title))

    def follow(self, text: str, who: str = "", tone: Tone = "plain", moment: Moment = "") -> None:
        """Add a sentence to the line, naming whom it is about if the line is about another."""
        if not text:
            return
        name: Line = [(who, "name"), (": ", "plain")] if who else []
        last = self.last
        if last is None or self.line_ended or last.minor or (last.is_heading and who):
            self.start([*name, (text, tone)], who, moment)
            return
        if last.body:
            last.body.append((". ", "plain"))
        if who and who != last.who:
            last.body += name
            last.who = who
        if moment:
            last.moment = moment
        self.extend([(text, tone)])

    def extend(self, spans: Line) -> None:
        """Add spans to the line as they are, and note any alarms among them."""
        entry = self.entries[-1]
        entry.body += spans
        self.last_row = ""
        for text, tone in spans:
            if tone == "alarm":
                # An alarm is shown apart from its line, so it must name whom it is about.
                entry.alarms.append(f"{entry.who}: {text}" if entry.who else text)

    def has_just_named(self, event: ConditionGained) -> bool:
        """Say whether the line ends with a table's row that has the name of this condition."""
        last = self.last
        if last is None or last.who != event.who:
            return False
        return self.last_row == caption(event.condition)

    def _append(self, entry: LogEntry) -> None:
        self.entries.append(entry)
        self.line_ended = False


def name_list(names: Iterable[str]) -> str:
    return listing(names, "and", most=_MOST_NAMES)


def agreeing(verb: str, subjects: int) -> str:
    """Return the form of a regular verb for so many subjects: one joins, and two join."""
    return f"{verb}s" if subjects == 1 else verb
