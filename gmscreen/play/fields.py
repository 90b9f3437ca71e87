"""Fields of sheets, clocks and hazards, and how their values are read from text."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from gmscreen.core.dice import MAX_NUMBER, MINUS, parse_dice
from gmscreen.core.duration import read_duration, show_duration
from gmscreen.core.names import as_name, exact, fold, pick, printable
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Value
from gmscreen.core.wording import label

MAX_TEXT = 2000

_FLAGS = {
    "yes": True,
    "y": True,
    "true": True,
    "1": True,
    "no": False,
    "n": False,
    "false": False,
    "0": False,
}


@dataclass(frozen=True)
class Field:
    """A `family` is many fields, such as skill.NAME. At creation a field also sets its `twin`.

    `members` are the known names in a family. An `internal` field is kept by the rules and not offered.
    """

    name: str
    help: str
    read: Callable[[str], Value]
    example: str = ""
    kind: Literal["number", "flag", "text"] = "text"
    span: tuple[int, int] = (0, MAX_NUMBER)
    choices: tuple[str, ...] = ()
    family: bool = False
    members: tuple[str, ...] = ()
    twin: str = ""
    internal: bool = False
    aliases: tuple[str, ...] = ()
    # A sheet that has this field, and names no side, is a foe's.
    marks_a_foe: bool = False

    def also(self, *aliases: str) -> "Field":
        return replace(self, aliases=aliases)

    def marking_a_foe(self) -> "Field":
        return replace(self, marks_a_foe=True)


Fields = Mapping[str, Field]


@dataclass(frozen=True)
class Setting:
    """`key=text` as typed. `text` is None for a field that stands alone, and empty to clear one."""

    key: str
    text: str | None = None
    operator: str = "="


def by_name(*fields: Field) -> dict[str, Field]:
    return {field.name: field for field in fields}


def read_number(text: str, what: str, low: int = 0, high: int = MAX_NUMBER) -> int:
    found = re.fullmatch(r"([+-]?[0-9]{1,12})(?:\.0{1,2})?%?", text.strip().translate(MINUS))
    if not found or not low <= int(found[1]) <= high:
        raise Refused(f"{what} is a whole number from {low} to {high}, not '{text}'.")
    return int(found[1])


def number_field(
    name: str,
    help: str,
    example: int,
    low: int = 0,
    high: int = MAX_NUMBER,
    twin: str = "",
    internal: bool = False,
) -> Field:
    def read(text: str) -> int:
        return read_number(text, label(name), low, high)

    return Field(name, help, read, str(example), "number", (low, high), twin=twin, internal=internal)


def flag_field(name: str, help: str, internal: bool = False) -> Field:
    def read(text: str) -> bool:
        if fold(text) not in _FLAGS:
            raise Refused(f"{label(name)} is yes or no, not '{text}'.")
        return _FLAGS[fold(text)]

    return Field(name, help, read, "yes", "flag", choices=("yes", "no"), internal=internal)


def choice_field(name: str, help: str, choices: Iterable[str]) -> Field:
    known = tuple(choices)
    return Field(name, help, lambda text: pick(text, known, name), "".join(known[:1]), choices=known)


def text_field(name: str, help: str, example: str = "", internal: bool = False) -> Field:
    return Field(name, help, read_text, example, internal=internal)


def dice_field(name: str, help: str, example: str) -> Field:
    return Field(name, help, read_dice, example)


def duration_field(name: str, help: str, example: str) -> Field:
    return Field(name, help, lambda text: show_duration(read_duration(text)), example)


def read_text(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise Refused(f"Text has at most {MAX_TEXT} characters; this has {len(text)}.")
    return printable(text).strip()


def read_dice(text: str) -> str:
    parse_dice(text)
    return "".join(text.translate(MINUS).split())


def read_interval(text: str) -> str:
    if fold(text) in ("r", "round", "rounds"):
        return "round"
    if not (seconds := read_duration(text)):
        raise Refused("An interval is at least 1s, or the word round.")
    return show_duration(seconds)


def field_called(fields: Fields, word: str) -> str | None:
    """The field whose name, plural or alias a word is in full."""
    if word in fields:
        return word
    for name, field in fields.items():
        if fold(word) in map(fold, (name, *field.aliases, *[name + "s"] * field.family)):
            return name
    return None


def find_field(fields: Fields, key: str, known: Iterable[str] = ()) -> tuple[str, Field]:
    """The full key and the field that a typed key means. A family's member keeps its `known` spelling."""
    head, dot, member = key.partition(".")
    offered = [name for name, field in fields.items() if not field.internal]
    field = fields[field_called(fields, head) or pick(head, offered, "field")]
    if dot and not field.family:
        raise Refused(f"{label(field.name)} takes one value: type {field.name}={field.example}.")
    if not dot:
        return field.name, field
    member = as_name(member)
    members = [k.partition(".")[2] for k in known if k.startswith(field.name + ".")]
    return f"{field.name}.{exact(member, members) or exact(member, field.members) or member.lower()}", field


def read_setting(field: Field, setting: Setting, old: Value | None = None) -> Value | None:
    """The value that a setting gives a field. Adding and taking away stop at the field's limits."""
    if setting.text is None:
        if field.kind != "flag":
            raise Refused(f"{label(field.name)} needs a value, like {field.name}={field.example or '…'}.")
        return True
    if setting.operator == "=":
        return field.read(setting.text) if setting.text.strip() else None
    if not isinstance(old, int) or isinstance(old, bool):
        raise Refused(
            f"{label(setting.key)} holds no number to add to. Set it with {setting.key}={field.example}."
        )
    change = read_number(setting.text, "The change")
    low, high = field.span
    return max(low, min(high, old + change if setting.operator == "+=" else old - change))


def read_settings(fields: Fields, settings: Iterable[Setting], old: Mapping[str, Value]) -> dict[str, Value]:
    """`old` with the settings made."""
    values: dict[str, Value | None] = dict(old)
    for setting in settings:
        key, field = find_field(fields, setting.key)
        values[key] = read_setting(field, setting, values.get(key))
    return {key: value for key, value in values.items() if value is not None}
