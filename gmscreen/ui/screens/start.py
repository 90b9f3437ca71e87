"""The start screen."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import date, datetime
from functools import partial
from pathlib import Path

from gmscreen.core.events import RulesAdopted
from gmscreen.core.refusal import Refused
from gmscreen.games import game_names
from gmscreen.importers.library import scenarios_in
from gmscreen.session import folders, forks, opening, reader, tidying
from gmscreen.session.summary import summary_of
from gmscreen.store import files
from gmscreen.store.log import LOG
from gmscreen.store.packs import chosen_pack, known_packs, own_summary
from gmscreen.ui.screens.picker import Option, Picker
from gmscreen.ui.screens.prompt import Question
from gmscreen.views.panes.rows import Rows
from gmscreen.views.players.big_letters import big

# So many of the GM's sessions are listed above everything else.
_RECENT_SESSIONS = 3
# The title's letters are tall only in a pane that is higher than this.
_SHORT_PANE = 24
_TALL_LETTERS = 5
_SHORT_LETTERS = 3


class StartScreen(Picker):
    """The screen on which the GM continues a session, starts a new one, or tries an example.

    Given a `folder` that is not yet a session, it only asks for the game.
    """

    advice = "↑↓ move · Enter opens · type to narrow it · Esc quits"
    closes_on_pick = False
    keeps_descriptions_whole = True
    _may_be_out_of_date = False

    def __init__(self, folder: Path | None = None) -> None:
        if folder is None:
            super().__init__("gmscreen", self._all_options())
        else:
            super().__init__(
                f"Which game is {folders.title(folder)}?", _pack_options(partial(self._open, folder))
            )

    def rows(self, width: int, height: int) -> Rows:
        rows = super().rows(width, height)
        letter_height = _TALL_LETTERS if height > _SHORT_PANE else _SHORT_LETTERS
        letters = big("gmscreen", width - 2, letter_height, halves=not self.app.painter.ascii)
        rows.head = [[(f"  {row}", "accent")] for row in ("", *letters)]
        rows.head.append([("  Real dice, quick keys, nothing lost.", "dim")])
        rows.head.append([])
        return rows

    def _all_options(self) -> list[Option]:
        saved = folders.saved()
        recent = saved[:_RECENT_SESSIONS]
        older = saved[_RECENT_SESSIONS:]
        demos = folders.demos()
        scenes = sorted(set(folders.saved(folders.EXAMPLES)) - set(demos.values()))

        options = [self._continue_option(folder, summary_of(folder)) for folder in recent]
        options += _pack_options(self._new_from_pack)
        if saved or tidying.deleted(files.user_path("saves")):
            options.append(Option("All sessions", "rename, delete or bring back", self._list_sessions))
        for folder in recent:
            options.append(
                Option(
                    "New, same crew", f"from {folders.title(folder)}", partial(self._new_with_crew, folder)
                )
            )
        for game in game_names():
            for name in scenarios_in(files.SHIPPED / "library" / game):
                title = name.replace("-", " ").title()
                start = partial(self._new_with_scenario, game, name)
                options.append(Option(f"Scenario: {title}", f"a night of {game.title()}, with a crew", start))
        for game, demo in demos.items():
            options.append(
                Option(f"Demo: {game}", "a copy to play in, mid-fight", partial(self._open_demo, demo))
            )
        for scene in scenes:
            replay = partial(self._replay, scene)
            options.append(Option(f"Replay: {scene.name}", "an example scene, step by step", replay))
        # These are not read, since there may be many. All sessions tells more of each.
        options += [self._continue_option(folder, _last_played(folder)) for folder in older]
        return options

    def _continue_option(self, folder: Path, about: str) -> Option:
        return Option(f"Continue {folders.title(folder)}", about, partial(self._open, folder))

    async def _list_sessions(self) -> None:
        from gmscreen.ui.screens.sessions import SessionsScreen

        self._may_be_out_of_date = True
        await self.app.push_screen(SessionsScreen())

    def on_screen_resume(self) -> None:
        if self._may_be_out_of_date:
            self._may_be_out_of_date = False
            self.offer(self._all_options())

    async def _open(self, folder: Path, pack: str | None = None) -> None:
        await self.app.open_session(folder, pack, is_reopened=pack is None)

    async def _open_demo(self, example: Path) -> None:
        await self.app.open_session(forks.copy_of(example))

    async def _replay(self, example: Path) -> None:
        from gmscreen.ui.screens.replay import ReplayScreen

        await self.app.push_screen(ReplayScreen(reader.read(example)))

    async def _new_from_pack(self, pack: str) -> None:
        await self._ask_for_name(chosen_pack(pack))

    async def _new_with_crew(self, earlier: Path) -> None:
        """Starts a session with the rules and the crew of an earlier one."""
        await self._ask_for_name(reader.read(earlier).rules.adopted, first_lines=(f'load "{earlier}"',))

    async def _new_with_scenario(self, game: str, name: str) -> None:
        await self._ask_for_name(chosen_pack(game), first_lines=("load crew", f"load {name}", "look start"))

    async def _ask_for_name(self, rules: RulesAdopted, first_lines: Sequence[str] = ()) -> None:
        """Asks for a new session's name, then creates and opens it."""

        def create(name: str) -> None:
            folder = folders.locate(name)
            if folders.is_session(folder):
                raise Refused(f"There is already a session called {name}. Pick another name.")
            if folders.is_written_as_path(name) and not folder.parent.is_dir():
                raise Refused(
                    f"With a /, that is a path, and there is no folder {folder.parent}. Pick another name."
                )
            opening.begin(folder, [rules])

        async def open_it(name: str) -> None:
            await self.app.open_session(folders.locate(name), first_lines=first_lines)

        default = folders.unused_title(f"game-{date.today()}")
        text = "Name the session. It is saved as you play."
        await self.app.push_screen(Question("New session", text, default, accept=create, afterwards=open_it))


def _last_played(folder: Path) -> str:
    return f"last played {datetime.fromtimestamp((folder / LOG).stat().st_mtime):%Y-%m-%d %H:%M}"


def _pack_options(start_with: Callable[[str], Awaitable[None]]) -> list[Option]:
    """Returns an option for each pack, which hands the pack's name to `start_with`."""
    return [
        Option(f"New: {pack}", _about_pack(path), partial(start_with, pack))
        for pack, path in sorted(known_packs().items())
    ]


def _about_pack(path: Path) -> str:
    try:
        return own_summary(path) or "your own rules"
    except Refused as refusal:
        return str(refusal)
