"""The verbs that only the screen can carry out. Each page is imported when first opened, to keep starting quick."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from gmscreen.commands.arguments import People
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


async def carry_out(page: LiveScreen, verb: str, *values: object) -> None:
    await _VERBS[verb](page, *values)


async def _form(page: LiveScreen, who: People | None = None) -> None:
    from gmscreen.ui.screens.form import FormScreen

    def submit(line: str) -> None:
        page.carry_out(line)

    await page.shell.push_screen(
        FormScreen(page.session.rules.game, page.session.state[who.names[0]] if who else None, submit)
    )


async def _help(page: LiveScreen, query: str) -> None:
    from gmscreen.ui.screens.help import HelpScreen
    from gmscreen.views.help_topics import FIRST_STEPS, field_topics, verb_topics

    rules, (keys, replay_keys) = page.session.rules, page.shell.keymap.topics()
    topics = [
        FIRST_STEPS,
        keys,
        *rules.game.display.reference(),
        *verb_topics(rules.language.verbs.values()),
        *field_topics(rules.game),
        replay_keys,
    ]
    await page.shell.push_screen(HelpScreen(f"Help and rules: {rules.game.pack.title}", topics, query))


async def _offer(page: LiveScreen, line: str) -> None:
    page.bar.offer(line)


async def _palette(page: LiveScreen) -> None:
    def option(verb: Verb) -> Option:
        at_once = (
            verb.scope == "screen" and verb.name != "filter" and all(one.optional for one in verb.arguments)
        )
        then = partial(page.enter, verb.name) if at_once else partial(_offer, page, f"{verb.name} ")
        return Option(verb.name, verb.help, then)

    await page.shell.push_screen(
        Picker("Commands", list(map(option, page.session.rules.language.verbs.values())))
    )


async def _history(page: LiveScreen) -> None:
    options = [Option(line, "", partial(_offer, page, line)) for line in page.bar.lines()]
    await page.shell.push_screen(Picker("Earlier lines", options))


async def _fix(page: LiveScreen, which: str | None, line: str) -> None:
    history = page.session.history
    lines = [f"{back} {one.text}" for back, one in enumerate(fix.recent(history), 1)]
    options = [Option(line, "", partial(_offer, page, f"fix {line}")) for line in lines]
    if which:
        await options[fix.count_back(history, which) - 1].then()
    else:
        await page.shell.push_screen(Picker("Fix which command?", options))


async def _filter(page: LiveScreen, text: str) -> None:
    page.panes.filter_log(text)


async def _scroll(page: LiveScreen, where: str) -> None:
    where, screenful = pick(where, SCROLLS, "way to scroll"), max(1, page.panes.roll_log.size.height - 1)
    if where == "clocks":
        page.panes.clocks.page()
    else:
        page.panes.scroll_log({"up": screenful, "down": -screenful, "top": 10**9, "end": -(10**9)}[where])


async def _replay(page: LiveScreen) -> None:
    from gmscreen.ui.screens.replay import ReplayScreen

    await page.shell.push_screen(
        ReplayScreen(SessionReader(History(page.session.history.log), page.session.rules), at_end=True)
    )


async def _chart(page: LiveScreen) -> None:
    from gmscreen.ui.screens.chart import ChartScreen

    await page.shell.push_screen(ChartScreen(page.session.viewpoint))


async def _theme(page: LiveScreen, name: str) -> None:
    shell, worn = page.shell, page.shell.painter
    if name:
        shell.use_painter(Painter(name, worn.ascii))
        remember_theme(shell.painter.name)
        return

    def tried(name: str) -> None:
        with suppress(Refused):
            shell.use_painter(Painter(name, worn.ascii) if name else worn)

    names = sorted(known_themes(), key=lambda name: name != worn.name)
    options = [Option(name, "", partial(page.enter, f'theme "{name}"')) for name in names]
    await shell.push_screen(Picker("Themes", options, tried))


async def _quit(page: LiveScreen) -> None:
    page.shell.exit()


_VERBS: dict[str, Callable[..., Awaitable[None]]] = {
    "add": _form,
    "edit": _form,
    "help": _help,
    "palette": _palette,
    "history": _history,
    "fix": _fix,
    "filter": _filter,
    "scroll": _scroll,
    "replay": _replay,
    "chart": _chart,
    "theme": _theme,
    "quit": _quit,
}
