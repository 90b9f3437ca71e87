"""The start screen: continue, start anew, or try an example."""

from datetime import date, datetime
from functools import partial
from pathlib import Path

from gmscreen.core.refusal import Refused
from gmscreen.session import folders, forks, opening, reader
from gmscreen.store import files
from gmscreen.store.log import LOG
from gmscreen.store.packs import known_packs, load_pack
from gmscreen.ui.screens.live import open_session
from gmscreen.ui.screens.picker import Option, Picker, Question
from gmscreen.views.panes.rows import Rows
from gmscreen.views.players.big_letters import big

_RECENT = 3


class StartScreen(Picker):
    """Given a `folder` that is not yet a session, it only asks for the game."""

    advice = "↑↓ move · Enter opens · type to narrow it · Esc quits"
    stays = True

    def __init__(self, folder: Path | None = None) -> None:
        if folder is None:
            super().__init__("gmscreen", self._everything())
        else:
            games = [
                Option(f"New: {pack}", "an empty table", partial(self._open, folder, pack))
                for pack in sorted(known_packs())
            ]
            super().__init__(f"Which game is {folder.name}?", games)

    def rows(self, width: int, height: int) -> Rows:
        rows = super().rows(width, height)
        letters = big("gmscreen", width - 2, 5 if height > 24 else 3, halves=not self.shell.painter.ascii)
        rows.head = [[(f"  {row}", "accent")] for row in ("", *letters)]
        rows.head += [[("  Real dice, quick keys, nothing lost.", "dim")], []]
        return rows

    def _everything(self) -> list[Option]:
        saved, demos = folders.saved(), folders.demos()
        played = [
            Option(f"Continue {one.name}", _last_played(one), partial(self._open, one)) for one in saved
        ]
        examples = sorted(set(folders.saved(folders.EXAMPLES)) - set(demos.values()))
        return [
            *played[:_RECENT],
            *(
                Option(f"New: {pack}", "an empty table", partial(self._new, pack))
                for pack in sorted(known_packs())
            ),
            *(
                Option("New, same crew", f"from {one.name}", partial(self._new, one))
                for one in saved[:_RECENT]
            ),
            *(
                Option(f"Demo: {game}", "a copy to play in, mid-fight", partial(self._demo, one))
                for game, one in demos.items()
            ),
            *(
                Option(f"Replay: {one.name}", "an example scene, step by step", partial(self._replay, one))
                for one in examples
            ),
            *played[_RECENT:],
        ]

    async def _open(self, folder: Path, pack: str | None = None) -> None:
        await open_session(self.shell, folder, pack)

    async def _demo(self, example: Path) -> None:
        await self._open(forks.copy_of(example))

    async def _replay(self, example: Path) -> None:
        from gmscreen.ui.screens.replay import ReplayScreen

        await self.shell.push_screen(ReplayScreen(reader.read(example)))

    async def _new(self, source: str | Path) -> None:
        """From a pack's name, or from the session whose rules and crew go on."""
        rules = load_pack(source) if isinstance(source, str) else reader.read(source).rules.adopted

        def begin(name: str) -> None:
            if folders.is_session(folder := folders.locate(name)):
                raise Refused(f"There is already a session called {name}. Pick another name.")
            opening.begin(folder, [rules])

        async def named(name: str) -> None:
            page = await open_session(self.shell, folders.locate(name))
            if isinstance(source, Path):
                await page.enter(f'load "{source}"')

        usual = files.unused(files.user_path("saves") / f"game-{date.today()}").name
        await self.shell.push_screen(
            Question("New session", "Name the session. It is saved as you play.", usual, named, begin)
        )


def _last_played(folder: Path) -> str:
    return f"last played {datetime.fromtimestamp((folder / LOG).stat().st_mtime):%Y-%m-%d %H:%M}"
