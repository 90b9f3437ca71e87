"""Fields of sheets, clocks and hazards, and how their values are read from text."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from dataclasses import field as dataclass_field
from functools import cached_property
from typing import Literal

from gmscreen.core.dice import MAX_NUMBER, MINUS, parse_dice
from gmscreen.core.duration import read_duration, say_stored, show_duration
from gmscreen.core.names import as_name, exact, fold, is_one_slip_from, matches, nearest, pick, printable
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Side, Value
from gmscreen.core.wording import label

MAX_TEXT = 2000
# The value of a skill or the like that was only named, and that the rules do not know.
UNKNOWN = "?"
NOT_PCS: tuple[Side, ...] = ("ally", "npc", "foe")
NOT_FOES: tuple[Side, ...] = ("pc", "ally", "npc")

# Among a sheet's fields, this one stands for any of the GM's own.
ANY_OTHER = "*"

_OWN_KEY = re.compile(r"[^\W\d_]\w{1,39}")
# These mean something in a file's entry, or in `show --json`.
_NEVER_OWN = (
    *("name", "side", "status", "count", "conditions", "veil", "open", "seen_as", "unseen", "sheet"),
    *("character", "character_name", "pc", "pc_name", "afflictions", "looks", "time", "day"),
)
_SLIP_LIKENESS = 0.8
_LONGEST_INITIALS = 3
_YES = ("yes", "y", "true", "1")
_NO = ("no", "n", "false", "0")
# Spreadsheets write 35 as 35.0, and people write it as 35%.
_WHOLE_NUMBER = re.compile(r"(?P<number>[+-]?[0-9]{1,12})(?:\.0{1,2})?%?")


@dataclass(frozen=True)
class Field:
    """A field is one value that a sheet, a clock or a hazard can hold, with the way in which it is typed."""

    name: str
    help: str
    # Turns typed text into the value, or refuses it.
    read: Callable[[str], Value]
    example: str = ""
    kind: Literal["number", "flag", "text"] = "text"
    # The least and the most, at which += and -= stop.
    span: tuple[int, int] = (0, MAX_NUMBER)
    # The values that Tab offers.
    choices: tuple[str, ...] = ()
    # It stands for many keys, each with a member's name after a dot, such as skill.NAME.
    family: bool = False
    # The members of the family that the rules know.
    members: tuple[str, ...] = ()
    # Another field that is given the same value when a sheet is made.
    twin: str = ""
    # The field that this one means on a new foe or ally, unless that is given too: they do not come in hurt.
    maximum_for_new_foes: str = ""
    # It is kept by the rules, and is not offered.
    internal: bool = False
    aliases: tuple[str, ...] = ()
    # A sheet that has this field, and names no side, is a foe's.
    marks_a_foe: bool = False
    # In dictation: its value needs no name before it; other words for its values or members; its text runs to the line's end.
    said_alone: bool = False
    # A verb of its name adds to it, so that the name and a number could be a gain or a level.
    has_a_verb: bool = False
    spoken: Mapping[str, str] = dataclass_field(default_factory=dict)
    takes_the_rest: bool = False
    # Its values say what kind of PC someone is, and after a foe's name they are more of the name.
    names_a_pc: bool = False
    # The field that the 6 of 2/6 goes to, if that is not called max_ and this one's name.
    out_of: str = ""
    # Though it is internal, it may be dictated.
    is_dictated: bool = False
    # For the field that holds what is worn: every key that leaves the sheet when that is taken off.
    worn_keys: tuple[str, ...] = ()
    # It is only ever typed with its equals sign, because its name is too common a word.
    is_never_dictated: bool = False
    # Its text lists things, with commas between them. += adds one, and -= takes one off.
    is_a_list: bool = False
    # The key that keeps count of what -= takes off it, so that this can be given back.
    losses_in: str = ""
    # The values to offer when it is needed and missing.
    usual: tuple[str, ...] = ()
    # Puts a value into words, for a field whose values are not stored as people say them.
    say: Callable[[Value], str] | None = None
    # The sides whose form offers it. Anyone's form shows it once it has a value.
    sides: tuple[Side, ...] = ("pc", "ally", "npc", "foe")
    # What to type in a form's box, where the help and the example do not say it.
    hint: str = ""

    def only_for(self, *sides: Side) -> "Field":
        """This field, offered only in the forms of these sides. With none, it is one that play fills in."""
        return replace(self, sides=sides)

    def also(self, *aliases: str) -> "Field":
        """This field with other names by which it may be typed."""
        return replace(self, aliases=aliases)

    def marking_a_foe(self) -> "Field":
        return replace(self, marks_a_foe=True)

    @property
    def names(self) -> list[str]:
        """Its name, its aliases and a family's plural."""
        plural = [f"{self.name}s"] if self.family else []
        return [self.name, *self.aliases, *plural]

    def is_called(self, word: str) -> bool:
        return fold(word) in self._folded_names

    @cached_property
    def _folded_names(self) -> frozenset[str]:
        return frozenset(map(fold, self.names))


Fields = Mapping[str, Field]


@dataclass(frozen=True)
class Setting:
    """A setting is one FIELD=VALUE as it was typed, before it is read."""

    key: str
    # None for a field that stands alone, and empty to clear the field.
    text: str | None = None
    # One of =, += and -=.
    operator: str = "="


def by_name(*fields: Field) -> dict[str, Field]:
    return {field.name: field for field in fields}


def read_number(text: str, what: str, low: int = 0, high: int = MAX_NUMBER) -> int:
    """Reads a whole number from `low` to `high`. A refusal calls it `what`."""
    found = _WHOLE_NUMBER.fullmatch(text.strip().translate(MINUS))
    if found:
        number = int(found["number"])
        if low <= number <= high:
            return number
    raise Refused(f"{what} is a whole number from {low} to {high}, not '{text}'.")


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

    return Field(
        name, help, read, example=str(example), kind="number", span=(low, high), twin=twin, internal=internal
    )


def flag_field(name: str, help: str, internal: bool = False) -> Field:
    def read(text: str) -> bool:
        if fold(text) in _YES:
            return True
        if fold(text) in _NO:
            return False
        raise Refused(f"{label(name)} is yes or no, not '{text}'.")

    return Field(name, help, read, example="yes", kind="flag", choices=("yes", "no"), internal=internal)


def choice_field(name: str, help: str, choices: Iterable[str]) -> Field:
    known = tuple(choices)

    def read(text: str) -> str:
        return pick(text, known, name)

    example = known[0] if known else ""
    return Field(name, help, read, example, choices=known)


def text_field(name: str, help: str, example: str = "", internal: bool = False) -> Field:
    return Field(name, help, read_text, example, internal=internal)


def dice_field(name: str, help: str, example: str) -> Field:
    return Field(name, help, read_dice, example)


def duration_field(name: str, help: str, example: str) -> Field:
    def read(text: str) -> str:
        return show_duration(read_duration(text))

    return Field(name, help, read, example, say=say_stored)


def read_text(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise Refused(f"Text has at most {MAX_TEXT} characters; this has {len(text)}.")
    return printable(text).strip()


def read_dice(text: str) -> str:
    """Checks that the text is dice or a number, and gives it as it was written, without spaces."""
    parse_dice(text)
    return "".join(text.translate(MINUS).split())


def read_interval(text: str) -> str:
    """Reads how often something happens: each round, or once in a length of time."""
    if fold(text) in ("r", "round", "rounds", "turn"):
        return "round"
    if fold(text) in ("minute", "hour", "day", "week"):
        text = f"1 {text}"
    seconds = read_duration(text)
    if seconds == 0:
        raise Refused("An interval is at least 1s, or the word round.")
    return show_duration(seconds)


def field_called(fields: Fields, word: str) -> str | None:
    """The name of the field whose name, plural or alias a word is in full."""
    if word in fields:
        return word
    for name, field in fields.items():
        if field.is_called(word):
            return name
    return None


def find_field(fields: Fields, key: str, known: Iterable[str] = ()) -> tuple[str, Field]:
    """The full key and the field that a typed key means. A family's member is spelled as in the `known` keys."""
    typed_name, dot, typed_member = key.partition(".")
    name = field_called(fields, typed_name)
    if not name:
        offered = [name for name, field in fields.items() if not field.internal]
        if ANY_OTHER in fields and not dot and (own := own_key(typed_name, fields)):
            return own, replace(fields[ANY_OTHER], name=own, internal=False)
        name = pick(typed_name, offered, "field")
    field = fields[name]
    if not dot:
        return field.name, field
    if not field.family:
        raise Refused(f"{label(field.name)} takes one value: type {field.name}={field.example}.")
    member = _spelled_as_known(field, as_name(typed_member), known)
    return f"{field.name}.{member}", field


def own_key(typed_name: str, fields: Fields) -> str:
    """The key of a field of the GM's own, or nothing if the name is too like one that means something."""
    key = "_".join(typed_name.lower().replace("-", " ").split())
    # A player's phone shows this one, so a sheet that lists several must not make another.
    key = "bane" if key == "banes" else key
    taken = [*(name for field in fields.values() for name in field.names), *_NEVER_OWN]
    offered = [name for name, field in fields.items() if not field.internal]
    is_a_slip = any(is_one_slip_from(key, name) for name in taken if len(name) > _LONGEST_INITIALS)
    if is_a_slip or exact(key, taken) or matches(key, offered) or nearest(key, taken, _SLIP_LIKENESS):
        return ""
    return key if _OWN_KEY.fullmatch(key) else ""


def read_own(text: str) -> Value:
    """A plain whole number is kept as one, so that += works on it."""
    text = read_text(text)
    return int(text) if re.fullmatch("0|[1-9][0-9]{0,3}", text) else text


def _spelled_as_known(family: Field, member: str, keys: Iterable[str]) -> str:
    prefix = f"{family.name}."
    in_use = [key.removeprefix(prefix) for key in keys if key.startswith(prefix)]
    return exact(member, in_use) or exact(member, family.members) or member.lower()


def read_setting(field: Field, setting: Setting, old: Value | None = None) -> Value | None:
    """The value that a setting gives a field, or None if it clears the field."""
    if setting.text is None:
        if field.kind != "flag":
            raise Refused(f"{label(field.name)} needs a value, like {field.name}={field.example or '…'}.")
        return True
    if setting.operator == "=":
        if not setting.text.strip():
            return None
        return field.read(setting.text)
    if field.is_a_list:
        return _changed_list(field, setting.operator, items_in(str(old or "")), items_in(setting.text))
    if isinstance(old, str) and field.read is read_dice:
        change = read_number(setting.text, "The change")
        return str(parse_dice(old).plus(change if setting.operator == "+=" else -change))
    if old is None and field.read is read_own and setting.operator == "+=":
        old = 0
    if not isinstance(old, int) or isinstance(old, bool):
        raise Refused(
            f"{label(setting.key)} holds no number to add to. Set it with {setting.key}={field.example}."
        )
    change = read_number(setting.text, "The change")
    new = old + change if setting.operator == "+=" else old - change
    low, high = field.span
    return max(low, min(high, new))


def items_in(text: str) -> list[str]:
    return [item.strip() for item in re.split("[,;]", text) if item.strip()]


def _changed_list(field: Field, operator: str, old: list[str], named: list[str]) -> Value | None:
    if operator == "+=":
        items = [*old, *(item for item in named if not exact(item, old))]
    else:
        gone = [pick(item, old, field.name) for item in named]
        items = [item for item in old if item not in gone]
    return field.read(", ".join(items)) if items else None


def read_settings(fields: Fields, settings: Iterable[Setting], old: Mapping[str, Value]) -> dict[str, Value]:
    """The old values with the settings made."""
    values: dict[str, Value | None] = dict(old)
    for setting in settings:
        key, field = find_field(fields, setting.key)
        values[key] = read_setting(field, setting, values.get(key))
    return without_cleared(values)


def without_cleared(values: Mapping[str, Value | None]) -> dict[str, Value]:
    return {key: value for key, value in values.items() if value is not None}
