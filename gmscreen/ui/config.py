"""config.toml: the theme, ASCII drawing, and remapped keys."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import tomli_w
from textual.keys import Keys

from gmscreen.core.locating import located
from gmscreen.core.names import exact, unknown
from gmscreen.core.refusal import Refused
from gmscreen.store import files
from gmscreen.ui.keys import LIVE, REPLAY

CONFIG = "config.toml"
DEFAULT_THEME = "derelict"

_KINDS = {
    "theme": (str, "a name in quotes"),
    "ascii": (bool, "true or false"),
    "keys": (dict, "a [keys] table"),
}
_SPELLINGS = {"esc": "escape", "pgup": "pageup", "pgdn": "pagedown", "control": "ctrl", "return": "enter"}
# A terminal sends these as Tab, Enter and Backspace.
_NEVER = ("enter", "backspace", "ctrl+i", "ctrl+m", "ctrl+j", "ctrl+h")


@dataclass(frozen=True)
class Config:
    theme: str = DEFAULT_THEME
    ascii: bool = False
    keys: dict[str, tuple[str, ...]] = field(default_factory=dict)


def read_config(warn: Callable[[str], None]) -> Config:
    """Each faulty setting is named to `warn` and left at its default. The others stand."""
    path = files.user_path(CONFIG)
    try:
        text = files.read_text(path) if path.exists() else ""
        data = files.parse_toml(text, CONFIG)
    except Refused as refusal:
        warn(f"{refusal} The defaults stand in.")
        return Config()

    @contextmanager
    def at(*keys: str) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            warn(f"{located(CONFIG, text, *keys)}: {refusal} The default stands in.")

    given: dict[str, Any] = {}
    for written, value in data.items():
        with at(written):
            given[_setting(written, value)] = value
    keys: dict[str, tuple[str, ...]] = {}
    for written, value in given.pop("keys", {}).items():
        with at("keys", written):
            action = _action(written)
            names = tuple(
                map(_key, value if isinstance(value, list) else re.split(r"(?<=.),\s*", str(value)))
            )
            for other in keys:
                if set(keys[other]) & set(names) and other.startswith("replay_") == action.startswith(
                    "replay_"
                ):
                    raise Refused(f"{other} has that key already.")
            keys[action] = names
    return Config(**given, keys=keys)


def remember_theme(name: str) -> None:
    """Only that one line changes, so the GM's comments stay."""
    path, line = files.user_path(CONFIG), tomli_w.dumps({"theme": name})
    text = files.read_text(path) if path.exists() else ""
    top, table, rest = re.split(r"(?m)(^\s*\[|\Z)", text, maxsplit=1)
    top, found = re.subn(
        r"(?mi)^[ \t\"']*theme[ \t\"']*=[^#\n]*?(?=[ \t]*#|$)", lambda _: line.strip(), top, count=1
    )
    text = ("" if found else line) + top + table + rest
    files.parse_toml(text, CONFIG)
    with files.refuse_os_errors(f"write {path}"):
        files.replace_file(path.resolve(), text.encode())


def _setting(written: str, value: object) -> str:
    if (key := exact(written, _KINDS)) is None:
        raise unknown(written, _KINDS, "setting")
    if not isinstance(value, _KINDS[key][0]):
        raise Refused(f"{key} takes {_KINDS[key][1]}.")
    return key


def _action(written: str) -> str:
    actions = [key.action for key in (*LIVE, *REPLAY)]
    if (action := exact(written, actions)) is None:
        raise unknown(written, actions, "action")
    return action


def _key(written: object) -> str:
    text = str(written).strip()
    name = (
        text
        if len(text) == 1
        else "+".join(_SPELLINGS.get(part, part) for part in re.split(r"\s*[+-]\s*", text.lower()))
    )
    if name in _NEVER:
        raise Refused(f"{text} cannot be remapped: the command bar needs it.")
    if len(name) != 1 and name not in (known := [key.value for key in Keys if "<" not in key.value]):
        raise unknown(text, known, "key")
    return name
