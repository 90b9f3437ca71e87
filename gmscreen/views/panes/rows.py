"""What a pane shows: lines, each perhaps about someone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct, field

from gmscreen.core.state import Combatant, State
from gmscreen.play.numbering import series_of
from gmscreen.views.text import SEEN, Line, number_in, wrap


class Rows(Struct):
    """Rows are the whole contents of a pane."""

    lines: list[Line] = field(default_factory=list)  # the part that scrolls
    about: list[str] = field(default_factory=list)  # for each line, the name that a click on it picks
    # Stays put above the lines. A head of one line is a span of indent, and then the column titles.
    head: list[Line] = field(default_factory=list)
    foot: list[Line] = field(default_factory=list)  # stays put below them
    focus: int | None = None  # the index of the line that is highlighted and kept in view

    def add(self, line: Line, about: str = "", focus: bool = False) -> None:
        if focus:
            self.focus = len(self.lines)
        self.lines.append(line)
        self.about.append(about)


class Bunch(NamedTuple):
    """A bunch is those who share a row: one combatant, or like foes whose numbers run on."""

    first: str
    last: str

    @property
    def caption(self) -> str:
        """The row's name, such as Drone 2-5."""
        if self.first == self.last:
            return self.first
        return f"{self.first}-{number_in(self.last)}"


def hint(text: str, width: int) -> Rows:
    """Return dim text for a pane that has nothing else to show."""
    rows = Rows()
    for paragraph in text.split("\n"):
        for line in wrap([(paragraph, "dim")], width, indent=2):
            rows.add(line)
    return rows


def unbunched(names: Sequence[str]) -> list[Bunch]:
    """Give everyone a row of their own."""
    return [Bunch(name, name) for name in names]


def bunched(
    state: State, names: Sequence[str], looks: Callable[[str], object], apart: str = ""
) -> list[Bunch]:
    """Let neighbours in a series share a row if their `looks` are equal.

    A PC, the one whose turn it is, and the one named by `apart` each keep a row of their own.
    """
    alone = {apart, state.active}

    def may_share(previous: str, name: str) -> bool:
        if previous in alone or name in alone:
            return False
        return _comes_next(previous, name) and state[name].side != "pc" and looks(name) == looks(previous)

    bunches: list[Bunch] = []
    for name in names:
        if bunches and may_share(bunches[-1].last, name):
            bunches[-1] = Bunch(bunches[-1].first, name)
        else:
            bunches.append(Bunch(name, name))
    return bunches


def _comes_next(previous: str, name: str) -> bool:
    """Say whether one name follows another as Drone 3 follows Drone 2."""
    series = series_of(previous)
    if series == previous:
        return False
    return name == f"{series} {int(number_in(previous)) + 1}"


def seen_mark(who: Combatant) -> str:
    """The mark of one whom the players see, with the number that they have for it if that is not the GM's."""
    theirs = _place_in_its_series(who.shown_name)
    is_of_one_kind = series_of(who.shown_name) == series_of(who.name)
    return f"{SEEN}{theirs}" if is_of_one_kind and theirs != _place_in_its_series(who.name) else SEEN


def _place_in_its_series(name: str) -> str:
    return "1" if name == series_of(name) else number_in(name)
