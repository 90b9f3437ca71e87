"""The argument that takes FIELD=VALUE settings."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from gmscreen.commands.arguments.base import Argument, Cursor, NearMiss, Readings
from gmscreen.commands.tokens import Word
from gmscreen.core.names import matches, nearest, typed
from gmscreen.core.wording import listing
from gmscreen.play.fields import Field, Fields, Setting, field_called

# A shorter word is too easily the start of a flag by chance.
_SHORTEST_START_OF_A_FLAG = 3


@dataclass(frozen=True, eq=False, repr=False)
class Settings(Argument):
    """This reads the rest of the line as FIELD=VALUE words, and yes/no fields standing alone."""

    label: str = "FIELD=VALUE…"
    optional: bool = True
    fields: Callable[[Cursor], Fields] = lambda cursor: {}
    gives = tuple[Setting, ...]
    has_default = True
    repeats = True

    def read(self, cursor: Cursor) -> Readings:
        fields = self.fields(cursor)
        settings = tuple(_as_setting(word, fields) for word in cursor.words)
        yield settings, len(cursor.words)

    def default(self, cursor: Cursor) -> object:
        return ()

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        offers = []
        for field in self.fields(cursor).values():
            if not field.internal:
                offers += _offers_for(field, begun)
        return offers


def _as_setting(word: Word, fields: Fields) -> Setting:
    if word.setting:
        return word.setting
    if "." in word.bare or field_called(fields, word.text):
        return Setting(word.text)
    flags = [name for name, field in fields.items() if field.kind == "flag" and not field.internal]
    found = matches(word.text, flags)
    if len(found) == 1 and len(word.text) >= _SHORTEST_START_OF_A_FLAG:
        return Setting(found[0])
    raise _not_a_setting(word, flags)


def _not_a_setting(word: Word, flags: Sequence[str]) -> NearMiss:
    expected = "FIELD=VALUE"
    if flags:
        expected += f" or a flag ({listing(flags)})"
    close = nearest(word.text, flags)
    if close:
        hint = f"Did you mean {close}?"
    else:
        hint = 'A name or a value with spaces goes in "double quotes".'
    return NearMiss(f"'{word.raw}' is not {expected}. {hint}")


def _offers_for(field: Field, begun: str) -> list[str]:
    """What one field offers: its values after an equals sign, its members after a dot, or else its name."""
    key, equals, _ = begun.partition("=")
    name, dot, _ = key.lower().partition(".")
    if equals and name == field.name:
        # weapon= takes a weapon's name, where skill.NAME= and class= take one of the choices.
        values = field.members if field.family and not dot else field.choices
        return [f"{key}={typed(value)}" for value in values]
    if field.family and "." in begun:
        return [f"{field.name}.{typed(member)}=" for member in field.members]
    if equals:
        return []
    if field.kind == "flag":
        return [field.name]
    if field.family:
        return [f"{field.name}."]
    return [f"{field.name}="]
