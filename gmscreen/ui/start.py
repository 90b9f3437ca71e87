"""The start screen: continue, start anew, or try an example."""

from collections.abc import Awaitable, Callable
from datetime import date, datetime
from functools import partial
from pathlib import Path

from gmscreen import files, sessions
from gmscreen.core.refusal import Refused
from gmscreen.packs import known_packs
from gmscreen.session import Session
from gmscreen.store.log import LOG
from gmscreen.ui.live import LivePage
from gmscreen.ui.picker import Option, Picker, Question
from gmscreen.ui.shell import Shell
from gmscreen.views.lettering import big
from gmscreen.views.rows import Rows

_RECENT = 3

Choices = list[tuple[Option, Callable[[], Awaitable[None]]]]


async def open_session(
    shell: Shell, folder: Path, pack: str | None = None, crew_of: Path | None = None
) -> None:
    """One session is open at a time, so any other is closed once this one has opened."""
    session = Session(folder, pack)
    shell.held.close()
    shell.held.enter_context(session)
    await shell.push_screen(page := LivePage(session))
    if crew_of:
        await page.enter(f"load {crew_of}")


class StartPage(Picker):
    """Given a `folder` that is not yet a session, it only asks for the game."""

    advice = "↑↓ move · Enter opens · type to narrow it · Esc quits"

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        choices = self._new_games() if folder else self._everything()
        self._actions = [action for _, action in choices]
        options = [Option(option.name, option.about, str(at)) for at, (option, _) in enumerate(choices)]
        super().__init__(f"Which game is {folder.name}?" if folder else "gmscreen", options, self.picked)

    def rows(self, width: int, height: int) -> Rows:
        rows = super().rows(width, height)
        letters = big("gmscreen", width - 2, 5 if height > 24 else 3, halves=not self.shell.look.ascii)
        rows.head = [[(f"  {row}", "accent")] for row in ("", *letters)]
        rows.head += [[("  Real dice, quick keys, nothing lost.", "dim")], []]
        return rows

    async def picked(self, value: str) -> None:
        await self._actions[int(value)]()

    def _everything(self) -> Choices:
        saved = sessions.saved()
        played: Choices = [
            (Option(f"Continue {one.name}", _last_played(one)), partial(self._open, one)) for one in saved
        ]
        again: Choices = [
            (Option("New, same crew", f"from {one.name}"), partial(self._new, None, one))
            for one in saved[:_RECENT]
        ]
        demos: Choices = [
            (Option(f"Demo: {game}", "a copy to play in, mid-fight"), partial(self._demo, folder))
            for game, folder in sessions.demos().items()
        ]
        examples = sorted(set(sessions.saved(sessions.EXAMPLES)) - set(sessions.demos().values()))
        replays: Choices = [
            (Option(f"Replay: {one.name}", "an example scene, step by step"), partial(self._replay, one))
            for one in examples
        ]
        return [*played[:_RECENT], *self._new_games(), *again, *demos, *replays, *played[_RECENT:]]

    def _new_games(self) -> Choices:
        return [
            (Option(f"New: {pack}", "an empty table"), partial(self._new, pack))
            for pack in sorted(known_packs())
        ]

    async def _open(self, folder: Path) -> None:
        await open_session(self.shell, folder)

    async def _demo(self, example: Path) -> None:
        await open_session(self.shell, sessions.copy_of(example))

    async def _replay(self, example: Path) -> None:
        from gmscreen.ui.replay import ReplayPage

        await self.shell.push_screen(ReplayPage(sessions.read(example)))

    async def _new(self, pack: str | None, crew_of: Path | None = None) -> None:
        def begin(name: str) -> None:
            if sessions.is_session(folder := sessions.locate(name)):
                raise Refused(f"There is already a session called {name}. Pick another name.")
            if crew_of:
                sessions.begin(folder, [sessions.read(crew_of).rules.adopted])
            Session(folder, pack).close()

        async def named(name: str) -> None:
            await open_session(self.shell, sessions.locate(name), crew_of=crew_of)

        if self._folder:
            await open_session(self.shell, self._folder, pack)
            return
        usual = files.unused(files.user_path("saves") / f"game-{date.today()}").name
        await self.shell.push_screen(
            Question("New session", "Name the session. It is saved as you play.", usual, named, begin)
        )


def _last_played(folder: Path) -> str:
    return f"last played {datetime.fromtimestamp((folder / LOG).stat().st_mtime):%Y-%m-%d %H:%M}"
