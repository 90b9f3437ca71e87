"""config.toml: the theme, ASCII drawing, and remapped keys."""

import re
from dataclasses import dataclass, field
from typing import Any

import tomli_w
from textual.keys import Keys

from gmscreen import files
from gmscreen.core.refusal import Refused
from gmscreen.core.words import exact, unknown
from gmscreen.ui.keys import LIVE, REPLAY

CONFIG = "config.toml"
DEFAULT_THEME = "derelict"

_SPELLINGS = {"esc": "escape", "pgup": "pageup", "pgdn": "pagedown", "control": "ctrl", "return": "enter"}
# A terminal sends these as Tab, Enter and Backspace.
_NEVER = ("enter", "backspace", "ctrl+i", "ctrl+m", "ctrl+j", "ctrl+h")


@dataclass(frozen=True)
class Settings:
    theme: str = DEFAULT_THEME
    ascii: bool = False
    keys: dict[str, tuple[str, ...]] = field(default_factory=dict)


def read_settings() -> Settings:
    path = files.user_path(CONFIG)
    text = files.read_text(path) if path.exists() else ""
    kinds = {
        "theme": (str, "a name in quotes"),
        "ascii": (bool, "true or false"),
        "keys": (dict, "a [keys] table"),
    }
    given: dict[str, Any] = {}
    for written, value in files.parse_toml(text, CONFIG).items():
        where = files.located(CONFIG, text, written)
        if (key := exact(written, kinds)) is None:
            raise Refused(f"{where}: {unknown(written, kinds, 'setting')}")
        if not isinstance(value, kinds[key][0]):
            raise Refused(f"{where}: {key} takes {kinds[key][1]}.")
        given[key] = value
    keys = {}
    for written, value in given.pop("keys", {}).items():
        try:
            keys[_action(written)] = tuple(
                map(_key, value if isinstance(value, list) else re.split(r"(?<=.),\s*", str(value)))
            )
        except Refused as refusal:
            raise Refused(f"{files.located(CONFIG, text, 'keys', written)}: {refusal}") from None
    return Settings(**given, keys=keys)


def remember_theme(name: str) -> None:
    """Only that one line changes, so the GM's comments stay."""
    path, line = files.user_path(CONFIG), tomli_w.dumps({"theme": name})
    text = files.read_text(path) if path.exists() else ""
    top, table, rest = re.split(r"(?m)(^\s*\[|\Z)", text, maxsplit=1)
    top, found = re.subn(
        r"(?mi)^[ \t]*theme[ \t]*=[ \t]*(\"[^\"\n]*\"|'[^'\n]*')", lambda _: line.strip(), top, count=1
    )
    with files.plainly(f"write {path}"):
        files.replace_file(path.resolve(), (("" if found else line) + top + table + rest).encode())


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
