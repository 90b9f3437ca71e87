"""Every key, declared once for the screens, the help and the docs."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gmscreen.play.display import Topic


class Key(NamedTuple):
    """Something that a key does, with the keys that do it unless the GM remaps them."""

    action: str  # Its name in config.toml.
    keys: tuple[str, ...]
    help: str
    command: str = ""  # What can be typed instead.
    needs_empty_bar: bool = False

    @property
    def description(self) -> str:
        return f"{self.help}, on an empty bar" if self.needs_empty_bar else self.help


LIVE = (
    Key("next", ("space",), "Next turn", "next", needs_empty_bar=True),
    Key("up", ("up",), "Select the one above", "select WHO", needs_empty_bar=True),
    Key("down", ("down",), "Select the one below", "select WHO", needs_empty_bar=True),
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

# Two actions can have the same key only if they are on different screens.
_KEYS_BY_SCREEN = (LIVE, REPLAY)

ACTIONS = tuple(key.action for key in LIVE + REPLAY)

_LABELS = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn"}


def share_a_screen(action: str, other: str) -> bool:
    """Says whether two actions are on the same screen."""
    for declared in _KEYS_BY_SCREEN:
        actions = {key.action for key in declared}
        if action in actions and other in actions:
            return True
    return False


class Keymap:
    """The keys with the GM's changes. A key that they gave to one action is taken from any other."""

    def __init__(self, remapped: Mapping[str, tuple[str, ...]]) -> None:
        self._names = dict(remapped)
        for declared in _KEYS_BY_SCREEN:
            taken = {name for key in declared for name in remapped.get(key.action, ())}
            for key in declared:
                if key.action not in remapped:
                    self._names[key.action] = tuple(name for name in key.keys if name not in taken)

    def find(self, declared: Iterable[Key], name: str, character: str = "") -> Key | None:
        """Returns the one of a screen's keys that was pressed, if any was."""
        for key in declared:
            names = self._names[key.action]
            if name in names or character in names:
                return key
        return None

    def means(self, action: str, name: str, character: str = "") -> bool:
        """Says whether a key does this action. A key that types a `character` never does, since it is text."""
        return name in self._names[action] and not character

    def shown(self, action: str) -> str:
        """Returns the label of an action's first key, or "" if it has been left with none."""
        names = self._names[action]
        return _label(names[0]) if names else ""

    def all_shown(self, action: str) -> str:
        """Returns the labels of all of an action's keys."""
        return ", ".join(_label(name) for name in self._names[action])

    def live_topic(self) -> Topic:
        """Returns the help on the keys of the GM's screen."""
        return self._topic("Keys", LIVE)

    def replay_topic(self) -> Topic:
        """Returns the help on the replay's keys."""
        return self._topic("Keys in the replay", REPLAY)

    def _topic(self, title: str, declared: Iterable[Key]) -> Topic:
        rows = []
        for key in declared:
            meaning = key.description
            if key.command:
                meaning += f" (or type {key.command})"
            rows.append((self.all_shown(key.action), meaning))
        return Topic(title, rows)


def _label(name: str) -> str:
    if name in _LABELS:
        return _LABELS[name]
    # The case of a single letter matters.
    return name if len(name) == 1 else name.title()
