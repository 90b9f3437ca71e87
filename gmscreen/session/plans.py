"""What a session verb would do, worked out but not yet done. The writer carries a plan out; the preview describes it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gmscreen.commands.language import Language
from gmscreen.commands.verbs.screen import ScreenTask
from gmscreen.core.events import Event
from gmscreen.play.game import Draft
from gmscreen.session import file_verbs, fix
from gmscreen.session.file_verbs import SessionFiles
from gmscreen.session.fix import Rewrite
from gmscreen.store import undo
from gmscreen.store.history import History
from gmscreen.store.undo import HeadMove


@dataclass(frozen=True)
class AddEvents:
    """One more command in the log."""

    events: Sequence[Event]


@dataclass(frozen=True)
class WriteFile:
    """A file to write. `write` does it, and returns what to tell the GM."""

    write: Callable[[], str]


@dataclass(frozen=True)
class Select:
    name: str


@dataclass(frozen=True)
class HandToScreen:
    task: ScreenTask


Plan = AddEvents | Rewrite | HeadMove | WriteFile | Select | HandToScreen


@dataclass(frozen=True)
class Planner:
    """The `SessionActions` that the session verbs call. Each returns a plan, and writes nothing."""

    history: History
    language: Language
    files: SessionFiles
    # An empty draft on the state as it stands.
    draft: Draft

    def undo(self, times: int) -> Plan:
        return undo.undo(self.history, times)

    def redo(self, times: int) -> Plan:
        return undo.redo(self.history, times)

    def fix(self, which: str, line: str) -> Plan:
        back = fix.count_back(self.history, which)
        return fix.rewrite(self.history, self.language, self.draft, back, line)

    def load(self, name: str) -> Plan:
        file_verbs.load(self.files, self.draft, name)
        return AddEvents(self.draft.events)

    def save(self, name: str) -> Plan:
        return WriteFile(lambda: file_verbs.save(self.files, self.draft.state, name))

    def keep(self, names: tuple[str, ...], title: str) -> Plan:
        return WriteFile(lambda: file_verbs.keep(self.files, self.draft, names, title))

    def switch_rules(self, pack: str) -> Plan:
        file_verbs.switch_rules(self.files, self.draft, pack)
        return AddEvents(self.draft.events)

    def select(self, name: str) -> Plan:
        return Select(name)

    def hand_to_screen(self, task: ScreenTask) -> Plan:
        return HandToScreen(task)
