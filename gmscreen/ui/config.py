"""config.toml: the theme, ASCII drawing, and remapped keys."""

import codecs
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from msgspec import Struct, field
from textual.keys import Keys

from gmscreen.core.line_numbers import located
from gmscreen.core.names import exact, unknown
from gmscreen.core.refusal import Refused
from gmscreen.store import files
from gmscreen.ui.keys import ACTIONS, share_a_screen

CONFIG = "config.toml"
DEFAULT_THEME = "derelict"


class Config(Struct, frozen=True):
    """The GM's settings."""

    theme: str = DEFAULT_THEME
    ascii: bool = False
    keys: dict[str, tuple[str, ...]] = field(default_factory=dict)  # The keys of each remapped action.


class _Expected(NamedTuple):
    """The kind of value that a setting takes."""

    kind: type
    description: str


_SETTINGS = {
    "theme": _Expected(str, "a name in quotes"),
    "ascii": _Expected(bool, "true or false"),
    "keys": _Expected(dict, "a [keys] table"),
}
_SPELLINGS = {"esc": "escape", "pgup": "pageup", "pgdn": "pagedown", "control": "ctrl", "return": "enter"}
# A terminal sends the last four as Tab, Enter and Backspace.
_RESERVED_KEYS = ("enter", "backspace", "ctrl+i", "ctrl+m", "ctrl+j", "ctrl+h")


def read_config(warn: Callable[[str], None]) -> Config:
    """Reads the GM's settings. Each faulty one is named to `warn` and left at its default, and the others stand."""
    path = files.user_path(CONFIG)
    try:
        text = files.read_text(path) if path.exists() else ""
        document = files.parse_toml(text, CONFIG)
    except Refused as refusal:
        warn(f"{refusal} The defaults stand in.")
        return Config()

    def warn_about(refusal: Refused, *toml_keys: str) -> None:
        warn(f"{located(CONFIG, text, *toml_keys)}: {refusal} The default stands in.")

    settings: dict[str, Any] = {}
    for written, value in document.items():
        try:
            settings[_checked_setting(written, value)] = value
        except Refused as refusal:
            warn_about(refusal, written)

    remapped: dict[str, tuple[str, ...]] = {}
    for written, value in settings.pop("keys", {}).items():
        try:
            action = _action_named(written)
            names = _key_names(value)
            _refuse_if_taken(action, names, remapped)
            remapped[action] = names
        except Refused as refusal:
            warn_about(refusal, "keys", written)
    return Config(**settings, keys=remapped)


def remember_theme(name: str) -> None:
    """Writes the theme into config.toml, and leaves the rest of the file as the GM wrote it."""
    path = files.user_path(CONFIG)
    with files.refuse_os_errors(f"write {path}"):
        old_text = ""
        old_bytes = b""
        if path.exists():
            old_text = files.read_text(path)
            old_bytes = path.read_bytes()
        text = _with_theme(old_text, name)
        # Reading took the byte order mark off, and made every line end alike.
        if b"\r\n" in old_bytes:
            text = text.replace("\n", "\r\n")
        encoding = "utf-8-sig" if old_bytes.startswith(codecs.BOM_UTF8) else "utf-8"
        files.replace_file(path.resolve(), text.encode(encoding))


def _with_theme(text: str, name: str) -> str:
    """Returns the settings' text with this theme in it. Text that is not valid TOML is refused."""
    import tomlkit

    theme_keys = []
    for written, value in files.parse_toml(text, CONFIG).items():
        if exact(written, _SETTINGS) == "theme" and not isinstance(value, dict | list):
            theme_keys.append(written)
    if theme_keys:
        try:
            document = tomlkit.parse(text)
        except tomlkit.exceptions.TOMLKitError as error:
            raise Refused(f"{CONFIG}: this is not valid TOML. {error}.") from None
        for written in theme_keys:
            document[written] = tomlkit.string(name)
        return tomlkit.dumps(document)
    # At the very top, the new line cannot part a comment from what it is about.
    text = tomlkit.dumps({"theme": name}) + text
    # It would clash with a [theme] table.
    files.parse_toml(text, CONFIG)
    return text


def _checked_setting(written: str, value: object) -> str:
    """Returns the setting's proper name, if there is such a setting and the value suits it."""
    setting = exact(written, _SETTINGS)
    if setting is None:
        raise unknown(written, _SETTINGS, "setting")
    expected = _SETTINGS[setting]
    if not isinstance(value, expected.kind):
        raise Refused(f"{setting} takes {expected.description}.")
    return setting


def _action_named(written: str) -> str:
    action = exact(written, ACTIONS)
    if action is None:
        raise unknown(written, ACTIONS, "action")
    return action


def _refuse_if_taken(action: str, names: tuple[str, ...], remapped: Mapping[str, tuple[str, ...]]) -> None:
    for other, other_names in remapped.items():
        if share_a_screen(action, other) and set(names) & set(other_names):
            raise Refused(f"{other} has that key already.")


def _key_names(value: object) -> tuple[str, ...]:
    """Reads a list of keys, or text with commas between them."""
    if isinstance(value, list):
        written = [str(item) for item in value]
    else:
        # A comma with nothing before it is the comma key.
        written = re.split(r"(?<=.),\s*", str(value))
    return tuple(_key_name(text.strip()) for text in written)


def _key_name(text: str) -> str:
    """Returns Textual's name for a key, so that "Control-PgUp" is "ctrl+pageup"."""
    if len(text) == 1:
        return text
    parts = re.split(r"\s*[+-]\s*", text.lower())
    name = "+".join(_SPELLINGS.get(part, part) for part in parts)
    if name in _RESERVED_KEYS:
        raise Refused(f"{text} cannot be remapped: the command bar needs it.")
    # Textual's names in angle brackets are not keys that can be pressed.
    known = [key.value for key in Keys if "<" not in key.value]
    if name not in known:
        raise unknown(text, known, "key")
    return name
