"""The command that a filled form stands for."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gmscreen.core.dice import parse_dice
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Value
from gmscreen.core.wording import label
from gmscreen.play.fields import Field, by_name, find_field, read_dice
from gmscreen.play.game import Game
from gmscreen.play.roster import check_name
from gmscreen.play.sheets import members
from gmscreen.ui.screens.form_fields import as_text, maximum_of


class Filled(NamedTuple):
    """One box of a form: what it held when the form opened, and what it holds now."""

    field: Field
    original: str
    text: str


class BadBox(Refused):
    """A refusal that is about the box of one field."""

    def __init__(self, field: str, why: str) -> None:
        super().__init__(why)
        self.field = field


def command_for(game: Game, who: Combatant | None, boxes: Sequence[Filled]) -> str:
    """Returns the command that adds a combatant or edits `who`, or "" if an edit changes nothing."""
    values: dict[str, str] = {}
    for box in boxes:
        if box.text == box.original:
            continue
        try:
            changes = _changes(game, who, box)
        except Refused as refusal:
            raise BadBox(box.field.name, str(refusal)) from None
        for key, text in changes.items():
            if values.setdefault(key, text) != text:
                raise BadBox(key, f"{label(key)} is also given as {values[key]}, after the slash. Keep one.")
    if who is None:
        return _add_command(values)
    if values.get("name") == "":
        raise BadBox("name", "Give a name.")
    return " ".join(["set", typed(who.name), *_assignments(values)]) if values else ""


def _add_command(values: dict[str, str]) -> str:
    """Returns the command that adds a combatant. Its verb is the side."""
    sheet = dict(values)
    name = sheet.pop("name", "")
    count = sheet.pop("count", "")
    verb = sheet.pop("side", "pc")
    if not name:
        raise BadBox("name", "Give a name. That alone is enough.")
    if count and verb == "pc":
        raise BadBox("count", "A PC is one of a kind. Empty the count, or change the side.")
    words = [verb, count] if count else [verb]
    return " ".join([*words, typed(name), *_assignments(sheet)])


def _changes(game: Game, who: Combatant | None, box: Filled) -> dict[str, str]:
    """Returns the text for each key that a changed box sets. An empty one clears its key."""
    field = box.field
    if field.family:
        return _family_changes(game, who, box)
    if not box.text:
        return {field.name: ""}
    if field.name == "name":
        check_name(box.text)
    now, slash, most = box.text.partition("/")
    maximum = maximum_of(game, field)
    if slash and maximum:
        return {field.name: _checked(field, now), maximum.name: _checked(maximum, most)}
    return {field.name: _checked(field, box.text)}


def _checked(field: Field, text: str) -> str:
    """Returns a value as a command takes it. Dice in place of a number are left for the command to roll."""
    try:
        return as_text(field.read(text.strip()))
    except Refused:
        if field.kind == "number" and _is_dice(text):
            return read_dice(text)
        raise


def _is_dice(text: str) -> bool:
    try:
        return bool(parse_dice(text).pools)
    except Refused:
        return False


def _family_changes(game: Game, who: Combatant | None, box: Filled) -> dict[str, str]:
    """Drops the members that are gone from a list, and sets those that are new or changed."""
    field = box.field
    old = members(field, box.original)
    new = members(field, box.text)
    changes = {f"{field.name}.{name}": "" for name in old if name not in new}
    for name, text in new.items():
        if name in old and old[name] == text:
            continue
        key, _ = find_field(by_name(field), f"{field.name}.{name}", who.sheet if who else ())
        # The game gives the key, so that a member under another of its names is changed and not dropped.
        if text:
            brought = game.sheets.implied({}, key, field.read(text))
        else:
            brought = _brought_by_name(game, field, key, name)
        changes |= {key: as_text(value) for key, value in brought.items() if value is not None}
    return changes


def _brought_by_name(game: Game, field: Field, key: str, name: str) -> Mapping[str, Value | None]:
    try:
        return game.sheets.implied({}, key, True)
    except Refused:
        # The game's own refusal shows what to type in the command bar.
        raise Refused(f"These rules do not know '{name}'. Say more, like {name} {field.example}.") from None


def _assignments(values: dict[str, str]) -> list[str]:
    """Returns each KEY=VALUE, quoted so that the command bar reads it back."""
    words = []
    for key, text in values.items():
        family, dot, member = key.partition(".")
        # A double quote cannot stand inside a quoted value.
        value = text.replace('"', "'")
        words.append(f"{family}{dot}{typed(member)}={typed(value)}")
    return words
