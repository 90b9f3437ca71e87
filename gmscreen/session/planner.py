"""What the session verbs do. Each works out a plan, and writes nothing."""

import re
from dataclasses import replace
from typing import NamedTuple

from gmscreen.commands.arguments import Count
from gmscreen.commands.language import Language
from gmscreen.commands.speech.correction import corrected, is_about_an_earlier_line, with_the_apps_dice
from gmscreen.commands.verbs.screen import ScreenTask
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft
from gmscreen.session import file_verbs, fix
from gmscreen.session.file_verbs import SessionFiles
from gmscreen.session.past_commands import RecentCommands, commands_in
from gmscreen.session.plans import AddEvents, HandToScreen, LongWork, Look, Plan, Select, WriteFile
from gmscreen.store import undo
from gmscreen.store.history import History
from gmscreen.views.viewpoint import Viewpoint

_MOST_COMMANDS_TO_CORRECT = 4


class Planner(NamedTuple):
    """The `SessionActions` that the session verbs call. Each returns a plan, and writes nothing."""

    history: History
    language: Language
    files: SessionFiles
    # An empty draft on the state as it stands.
    draft: Draft

    def undo(self, count: Count) -> Plan:
        times = self._recent().to_undo(count)
        move = undo.undo(self.history, times)
        own, lines = undo.to_undo(self.history, times)
        answers = [answer for line in lines for answer in commands_in(line)][::-1]
        if not answers:
            return move
        summary = f"Undid: {undo.named(own)}"
        return (
            fix.answers_kept(self.history, self.language, self.draft, move.record.head, answers, summary)
            or move
        )

    def redo(self, times: int) -> Plan:
        return undo.redo(self.history, times)

    def fix(self, which: Count | str, line: str) -> Plan:
        recent = self._recent()
        from_there = recent.commands[: recent.to_fix(which)]
        return fix.rewrite(self.history, self.language, self.draft, from_there[::-1], line)

    def correct(self, words: str) -> Plan:
        commands = self._recent().commands
        own = [command for command in commands if not command.by]
        if not own:
            raise Refused("There is no command to correct yet.")
        log = self.history.log
        if log[log.last].kind == "undo" and self.draft.state.due and re.search("[0-9]$", words):
            raise Refused("For the roll that is due, type the number alone. For an earlier one, use fix.")
        refusals = []
        for last in own[:_MOST_COMMANDS_TO_CORRECT]:
            before = replace(self.draft, state=last.state_before(self.history), selected=last.selected)
            try:
                line = corrected(self.language, before, last.text, words)
                line = with_the_apps_dice(self.language, before, line, last.events)
                from_there = commands[: commands.index(last) + 1]
                return fix.rewrite(self.history, self.language, self.draft, from_there[::-1], line)
            except Refused as refusal:
                refusals.append(refusal)
                if not is_about_an_earlier_line(self.language, before, last.text, words):
                    break
        raise refusals[0]

    def load(self, name: str) -> Plan:
        file_verbs.load(self.files, self.draft, name)
        return AddEvents(self.draft.events)

    def save(self, name: str) -> Plan:
        if not name:
            return WriteFile(lambda: "Everything is saved. For a copy as it is now, type save NAME.")
        return WriteFile(lambda: file_verbs.save(self.files, self.draft.state, name))

    def keep(self, names: tuple[str, ...], title: str) -> Plan:
        return WriteFile(lambda: file_verbs.keep(self.files, self.draft, names, title))

    def switch_rules(self, pack: str) -> Plan:
        file_verbs.switch_rules(self.files, self.draft, pack)
        return AddEvents(self.draft.events)

    def select(self, name: str) -> Plan:
        return Select(name)

    def look(self, name: str) -> Plan:
        return Look(name)

    def search(self, words: str) -> Plan:
        return Look(words, is_a_search=True)

    def previously(self) -> Plan:
        return Look("", is_previously=True)

    def recap(self, night: int, is_full: bool, is_the_gms: bool) -> Plan:
        def write(viewpoint: Viewpoint) -> str:
            # Most sittings never need it.
            from gmscreen.session.recaps import write_recap

            return write_recap(replace(viewpoint, players=not is_the_gms), night, is_full)

        return LongWork("Writing the recap", write)

    def unseat(self, names: tuple[str, ...]) -> Plan:
        return WriteFile(lambda: self.files.seats.unseat(names))

    def hand_to_screen(self, task: ScreenTask) -> Plan:
        return HandToScreen(task)

    def _recent(self) -> RecentCommands:
        return RecentCommands(self.history, self.language, self.draft)
