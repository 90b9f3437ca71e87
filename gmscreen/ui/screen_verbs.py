"""The verbs that only the screen can carry out. Each page is imported when first opened, to keep starting quick."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from gmscreen import amending
from gmscreen.commands.arguments import Crowd
from gmscreen.core.refusal import Refused
from gmscreen.core.words import pick
from gmscreen.sessions import Reading
from gmscreen.store.history import History
from gmscreen.ui.picker import Option, Picker
from gmscreen.ui.settings import remember_theme
from gmscreen.ui.themes import Look, known_themes

if TYPE_CHECKING:
    from gmscreen.ui.live import LivePage

SCROLLS = ("up", "down", "top", "end", "clocks")


async def carry_out(page: LivePage, verb: str, *values: object) -> None:
    await _VERBS[verb](page, *values)


async def _form(page: LivePage, who: Crowd | None = None) -> None:
    from gmscreen.ui.form import FormPage

    def submit(line: str) -> None:
        page.carry_out(line)

    await page.shell.push_screen(
        FormPage(page.session.rules.game, page.session.state[who.names[0]] if who else None, submit)
    )


async def _help(page: LivePage, query: str) -> None:
    from gmscreen.ui.help import HelpPage
    from gmscreen.views.manual import FIRST_STEPS, field_topics, verb_topics

    rules, (keys, replay_keys) = page.session.rules, page.shell.keymap.topics()
    topics = [
        FIRST_STEPS,
        keys,
        *rules.game.display.reference(),
        *verb_topics(rules.language.verbs.values()),
        *field_topics(rules.game),
        replay_keys,
    ]
    await page.shell.push_screen(HelpPage(f"Help and rules: {rules.game.pack.title}", topics, query))


async def _palette(page: LivePage) -> None:
    verbs = page.session.rules.language.verbs

    async def chosen(name: str) -> None:
        if (
            verbs[name].scope == "screen"
            and all(argument.optional for argument in verbs[name].arguments)
            and name != "filter"
        ):
            await page.enter(name)
        else:
            page.bar.discard()
            page.bar.put(f"{name} ")

    await page.shell.push_screen(
        Picker(
            "Commands",
            [Option(name, f"{verb.help}. Like: {verb.example}") for name, verb in verbs.items()],
            chosen,
        )
    )


async def _history(page: LivePage) -> None:
    async def chosen(line: str) -> None:
        page.bar.put(line)

    await page.shell.push_screen(Picker("Earlier lines", [Option(line) for line in page.bar.lines()], chosen))


async def _fix(page: LivePage, which: str | None, line: str) -> None:
    history = page.session.history
    lines = [f"{back} {one.text}" for back, one in enumerate(amending.recent(history), 1)]

    async def chosen(line: str) -> None:
        page.bar.put(f"fix {line}")

    if which:
        # It comes into the bar as the line that asked for it leaves.
        page.bar.waiting.appendleft(f"fix {lines[amending.count_back(history, which) - 1]}")
    else:
        await page.shell.push_screen(Picker("Fix which command?", [Option(line) for line in lines], chosen))


async def _filter(page: LivePage, text: str) -> None:
    page.panes.filter_log(text)


async def _scroll(page: LivePage, where: str) -> None:
    where, screenful = pick(where, SCROLLS, "way to scroll"), max(1, page.panes.roll_log.size.height - 1)
    if where == "clocks":
        page.panes.clocks.page()
    else:
        page.panes.scroll_log({"up": screenful, "down": -screenful, "top": 10**9, "end": -(10**9)}[where])


async def _replay(page: LivePage) -> None:
    from gmscreen.ui.replay import ReplayPage

    await page.shell.push_screen(
        ReplayPage(Reading(History(page.session.history.log), page.session.rules), at_end=True)
    )


async def _chart(page: LivePage) -> None:
    from gmscreen.ui.chart import ChartPage

    await page.shell.push_screen(ChartPage(page.session.angle))


async def _theme(page: LivePage, name: str) -> None:
    shell, worn = page.shell, page.shell.look
    if name:
        shell.wear(Look(name, worn.ascii))
        remember_theme(shell.look.name)
        return

    def tried(name: str) -> None:
        with suppress(Refused):
            shell.wear(Look(name, worn.ascii) if name else worn)

    async def chosen(name: str) -> None:
        await page.enter(f"theme {name}")

    names = sorted(known_themes(), key=lambda name: name != worn.name)
    await shell.push_screen(Picker("Themes", [Option(name) for name in names], chosen, tried))


async def _quit(page: LivePage) -> None:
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
