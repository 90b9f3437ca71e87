"""Every key, declared once for the screens, the help and the docs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from gmscreen.play.display import Topic


@dataclass(frozen=True)
class Key:
    """`action` is its id in config.toml, and `command` what can be typed instead. Some need an `empty` bar."""

    action: str
    keys: tuple[str, ...]
    help: str
    command: str = ""
    empty: bool = False


LIVE = (
    Key("next", ("space",), "Next turn", "next", empty=True),
    Key("up", ("up",), "Select the one above", "select WHO", empty=True),
    Key("down", ("down",), "Select the one below", "select WHO", empty=True),
    Key("undo", ("ctrl+z",), "Undo", "undo"),
    Key("redo", ("ctrl+y",), "Redo", "redo"),
    Key("complete", ("tab",), "Complete a word; again for the next choice"),
    Key(
        "recall",
        ("ctrl+r",),
        "Recall an earlier line that holds what is typed; Up and Down go on from there",
        "history",
    ),
    Key("back", ("escape",), "Clear the bar, or the log's filter; leave a screen"),
    Key("scroll_up", ("pageup",), "Scroll the log back", "scroll up"),
    Key("scroll_down", ("pagedown",), "Scroll the log on", "scroll down"),
    Key("scroll_top", ("ctrl+home",), "To the start of the log", "scroll top"),
    Key("scroll_end", ("ctrl+end",), "To the end of the log", "scroll end"),
    Key("clocks", ("shift+down",), "Page through the clocks", "scroll clocks"),
    Key("filter", ("ctrl+f",), "Filter the log", "filter TEXT"),
    Key("help", ("f1",), "Help and the rules reference", "help"),
    Key("palette", ("f2", "ctrl+p"), "The command palette", "palette"),
    Key("add", ("f3",), "Add a combatant with a form", "add"),
    Key("edit", ("f4",), "Edit the selected combatant with a form", "edit"),
    Key("replay", ("f5",), "Replay the session", "replay"),
    Key("chart", ("f6",), "The chart", "chart"),
    Key("theme", ("f7",), "Pick a theme", "theme"),
    Key("quit", ("ctrl+q", "ctrl+c"), "Quit", "quit"),
)

REPLAY = (
    Key("replay_on", ("right",), "A command on"),
    Key("replay_back", ("left",), "A command back"),
    Key("replay_turn_on", ("down",), "A turn on"),
    Key("replay_turn_back", ("up",), "A turn back"),
    Key("replay_round_on", ("pagedown",), "A round on"),
    Key("replay_round_back", ("pageup",), "A round back"),
    Key("replay_mark_on", ("]",), "To the next mark on the timeline"),
    Key("replay_mark_back", ("[",), "To the mark before"),
    Key("replay_start", ("home",), "To the start"),
    Key("replay_end", ("end",), "To the end"),
    Key("replay_play", ("space",), "Play or pause"),
    Key("replay_faster", ("+", "="), "Play faster"),
    Key("replay_slower", ("-",), "Play slower"),
    Key("replay_search", ("/",), "Search"),
    Key("replay_again", ("n",), "The next match"),
    Key("replay_select", ("tab",), "Show the next combatant's sheet"),
    Key("replay_undone", ("u",), "Show or leave out undone commands"),
    Key("replay_fork", ("f",), "Fork a new session from here"),
    Key("replay_chart", ("c",), "The chart"),
)

_SHOWN = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn"}


class Keymap:
    """The keys with the GM's changes. A key that they gave to one action is taken from any other."""

    def __init__(self, remapped: Mapping[str, tuple[str, ...]]) -> None:
        self._keys: dict[str, tuple[str, ...]] = {}
        for table in (LIVE, REPLAY):
            taken = {name for key in table for name in remapped.get(key.action, ())}
            self._keys |= {
                key.action: remapped.get(key.action, tuple(k for k in key.keys if k not in taken))
                for key in table
            }

    def find(self, table: Iterable[Key], name: str, character: str = "") -> Key | None:
        return next(
            (key for key in table if name in self._keys[key.action] or character in self._keys[key.action]),
            None,
        )

    def means(self, action: str, name: str, character: str) -> bool:
        """For a page with text in it, where a key that types something is only ever text."""
        return name in self._keys[action] and not character

    def shown(self, action: str, every: bool = False) -> str:
        names = self._keys[action] if every else self._keys[action][:1]
        return ", ".join(_SHOWN.get(name) or (name.title() if len(name) > 1 else name) for name in names)

    def topics(self) -> list[Topic]:
        def row(key: Key) -> tuple[str, str]:
            typed = f" (or type {key.command})" if key.command else ""
            return self.shown(key.action, every=True), key.help + ", on an empty bar" * key.empty + typed

        return [Topic("Keys", list(map(row, LIVE))), Topic("Keys in the replay", list(map(row, REPLAY)))]
