"""The verbs that only the screen can carry out. Each page is imported when first opened, to keep starting quick."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from gmscreen.commands.verb import Verb
from gmscreen.core.names import pick
from gmscreen.core.refusal import Refused
from gmscreen.session import fix
from gmscreen.session.reader import SessionReader
from gmscreen.store.history import History
from gmscreen.ui.config import remember_theme
from gmscreen.ui.screens.picker import Option, Picker
from gmscreen.ui.themes import Painter, known_themes

if TYPE_CHECKING:
    from gmscreen.ui.screens.live import LiveScreen

SCROLLS = ("up", "down", "top", "end", "clocks")


class LiveActions:
    """The `ScreenActions` that the screen verbs call."""

    def __init__(self, live: LiveScreen) -> None:
        self._live = live

    async def open_form(self, name: str | None) -> None:
        from gmscreen.ui.screens.form import FormScreen

        def submit(line: str) -> None:
            self._live.carry_out(line)

        await self._live.shell.push_screen(
            FormScreen(
                self._live.session.rules.game, self._live.session.state[name] if name else None, submit
            )
        )

    async def open_help(self, query: str) -> None:
        from gmscreen.ui.screens.help import HelpScreen
        from gmscreen.views.help_topics import FIRST_STEPS, field_topics, verb_topics

        rules, (keys, replay_keys) = self._live.session.rules, self._live.shell.keymap.topics()
        topics = [
            FIRST_STEPS,
            keys,
            *rules.game.display.reference(),
            *verb_topics(rules.language.verbs.values()),
            *field_topics(rules.game),
            replay_keys,
        ]
        await self._live.shell.push_screen(
            HelpScreen(f"Help and rules: {rules.game.pack.title}", topics, query)
        )

    async def _offer(self, line: str) -> None:
        self._live.bar.offer(line)

    async def open_palette(self) -> None:
        def option(verb: Verb) -> Option:
            then = (
                partial(self._live.enter, verb.name)
                if verb.runs_when_picked
                else partial(self._offer, f"{verb.name} ")
            )
            return Option(verb.name, verb.help, then)

        await self._live.shell.push_screen(
            Picker("Commands", list(map(option, self._live.session.rules.language.verbs.values())))
        )

    async def pick_earlier_line(self) -> None:
        options = [Option(line, "", partial(self._offer, line)) for line in self._live.bar.lines()]
        await self._live.shell.push_screen(Picker("Earlier lines", options))

    async def pick_command_to_fix(self, which: str | None) -> None:
        history = self._live.session.history
        lines = [f"{back} {one.text}" for back, one in enumerate(fix.recent(history), 1)]
        options = [Option(line, "", partial(self._offer, f"fix {line}")) for line in lines]
        if which:
            await options[fix.count_back(history, which) - 1].then()
        else:
            await self._live.shell.push_screen(Picker("Fix which command?", options))

    async def filter_log(self, text: str) -> None:
        self._live.panes.filter_log(text)

    async def scroll(self, where: str) -> None:
        where, screenful = (
            pick(where, SCROLLS, "way to scroll"),
            max(1, self._live.panes.roll_log.size.height - 1),
        )
        if where == "clocks":
            self._live.panes.clocks.next_screenful()
        else:
            self._live.panes.scroll_log(
                {"up": screenful, "down": -screenful, "top": 10**9, "end": -(10**9)}[where]
            )

    async def open_replay(self) -> None:
        from gmscreen.ui.screens.replay import ReplayScreen

        await self._live.shell.push_screen(
            ReplayScreen(
                SessionReader(History(self._live.session.history.log), self._live.session.rules), at_end=True
            )
        )

    async def open_chart(self) -> None:
        from gmscreen.ui.screens.chart import ChartScreen

        await self._live.shell.push_screen(ChartScreen(self._live.session.viewpoint))

    async def change_theme(self, name: str) -> None:
        shell, worn = self._live.shell, self._live.shell.painter
        if name:
            shell.use_painter(Painter(name, worn.ascii))
            remember_theme(shell.painter.name)
            return

        def tried(name: str) -> None:
            with suppress(Refused):
                shell.use_painter(Painter(name, worn.ascii) if name else worn)

        names = sorted(known_themes(), key=lambda name: name != worn.name)
        options = [Option(name, "", partial(self._live.enter, f'theme "{name}"')) for name in names]
        await shell.push_screen(Picker("Themes", options, tried))

    async def quit(self) -> None:
        self._live.shell.exit()
