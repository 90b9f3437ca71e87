"""A form for adding or editing a combatant."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from textual.app import ComposeResult
from textual.widget import Widget

from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Value
from gmscreen.core.wording import label, listing
from gmscreen.play.fields import Field, number_field, text_field
from gmscreen.play.game import Game
from gmscreen.play.roster import IDENTITY_FIELDS, MAX_COMBATANTS, check_name
from gmscreen.play.sheets import members, sheet_fields
from gmscreen.ui.screens.base import BaseScreen
from gmscreen.ui.widgets.pane import Pane, fixed_line
from gmscreen.ui.widgets.text_box import TextBox
from gmscreen.views.text import Line, wrap

_NAME = text_field("name", "What the table calls them. A name alone is enough")
_COUNT = number_field("count", "How many of this foe or ally", 3, low=1, high=MAX_COMBATANTS)
_CURSOR_STEPS = {"tab": 1, "down": 1, "shift+tab": -1, "up": -1}
# A row of the grid in app.tcss holds two labels and two boxes.
_CELLS_A_ROW = 4


@dataclass(frozen=True)
class _FormField:
    """A field of the sheet, with the box that it is typed in."""

    field: Field
    original: str  # What the box held when the form opened.
    box: TextBox


class FormScreen(BaseScreen):
    """A form that edits `who`, or adds a combatant if that is None.

    It only writes the command that the GM could have typed. `submit` carries that out, or refuses it.
    """

    def __init__(self, game: Game, who: Combatant | None, submit: Callable[[str], object]) -> None:
        super().__init__()
        self._who = who
        self._submit = submit
        self._cursor = 0
        self._problem = ""
        self._items: list[_FormField] = []
        for field in _fields_to_show(game, editing=who is not None):
            text = _text_in(field, who) if who else ""
            box = TextBox(text, classes="long" if _is_long(field) else "")
            self._items.append(_FormField(field, text, box))
        self.labels = [Pane(partial(self._draw_label, index)) for index in range(len(self._items))]
        self.advice = Pane(self._draw_advice, id="advice")

    def compose(self) -> ComposeResult:
        title = f" Edit {self._who.name}" if self._who else " Add a combatant"
        yield fixed_line([(title, "accent")], highlighted=True)
        cells: list[Widget] = []
        for item, label_pane in zip(self._items, self.labels, strict=True):
            if _is_long(item.field) and len(cells) % _CELLS_A_ROW != 0:
                # A long field starts a row, so the box before it stretches to the end of its own.
                cells[-1].add_class("long")
            cells += [label_pane, item.box]
        yield Widget(*cells, id="fields")
        yield self.advice

    def on_descendant_focus(self) -> None:
        for index, item in enumerate(self._items):
            if item.box is self.focused:
                self._cursor = index
                self.redraw_soon()

    def refused(self, refusal: Refused) -> None:
        self._problem = str(refusal)

    def redraw(self) -> None:
        for pane in (*self.labels, self.advice):
            pane.redraw()

    async def press(self, key: str, character: str) -> None:
        self._problem = ""
        if self.app.keymap.means("back", key, character):
            await self.app.leave()
        elif key in _CURSOR_STEPS:
            self._move_cursor_to(self._cursor + _CURSOR_STEPS[key])
        elif key == "enter":
            self._submit(self._command())
            await self.app.leave()
        else:
            self._items[self._cursor].box.edit(key, character)

    async def paste(self, text: str) -> None:
        self._items[self._cursor].box.write(text)

    def _move_cursor_to(self, index: int) -> None:
        self._cursor = index % len(self._items)
        self.set_focus(self._items[self._cursor].box)

    def _draw_label(self, index: int, width: int, height: int) -> list[Line]:
        text = label(self._items[index].field.name)
        if index == self._cursor:
            return [[(f"› {text}".rjust(width), "accent")]]
        return [[(text.rjust(width), "dim")]]

    def _draw_advice(self, width: int, height: int) -> list[Line]:
        """Draws the problem, or else help on the field in hand. The last line names the keys."""
        if self._problem:
            lines = wrap([(f" {self._problem}", "bad")], width, indent=1)
        else:
            field_help = self._help_on(self._items[self._cursor].field)
            lines = wrap([(f" {field_help}", "plain")], width, indent=1)
        room = height - 1
        while len(lines) < room:
            lines.append([])
        return [*lines[:room], [(" Tab or ↑↓ move · Enter saves · Esc cancels", "dim")]]

    def _help_on(self, field: Field) -> str:
        if field.family:
            member = next(iter(field.members), "name")
            return f"NAME=VALUE, with ; between them, like {member}={field.example}"
        text = field.help
        if field.choices and field.choices[0] not in field.help:
            text += f": {listing(field.choices)}"
        if field.name == "side" and not self._who:
            text += "; a PC if left empty"
        return text

    def _command(self) -> str:
        """Returns the command that makes the form's changes. A faulty value is refused, and gets the cursor."""
        values: dict[str, str] = {}
        family_words: list[str] = []
        for index, item in enumerate(self._items):
            text = item.box.value.strip()
            if text == item.original:
                continue
            if item.field.family:
                family_words += _family_changes(item.field, item.original, text)
                continue
            try:
                values[item.field.name] = _shown(item.field.read(text)) if text else ""
            except Refused:
                self._move_cursor_to(index)
                raise
        if self._who:
            return _edit_command(self._who, values, family_words)
        if not values.get("name"):
            self._move_cursor_to(0)
            raise Refused("Give a name. That alone is enough.")
        return _add_command(values, family_words)


def _fields_to_show(game: Game, editing: bool) -> list[Field]:
    """Returns the form's fields in order. Those that need a whole row come last."""
    fields = [_NAME, IDENTITY_FIELDS["side"]]
    fields.append(IDENTITY_FIELDS["status"] if editing else _COUNT)
    fields += [field for field in sheet_fields(game).values() if not field.internal]
    short = [field for field in fields if not _is_long(field)]
    long = [field for field in fields if _is_long(field)]
    return short + long


def _is_long(field: Field) -> bool:
    return field.family or field.name == "notes"


def _text_in(field: Field, who: Combatant) -> str:
    """Returns what a combatant has in a field, as it would be typed in the form."""
    if field.family:
        return "; ".join(f"{name}={_shown(value)}" for name, value in who.family(field.name).items())
    values = {"name": who.name, "side": who.side, "status": who.status, **who.sheet}
    return _shown(values.get(field.name))


def _shown(value: Value | None) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def _edit_command(who: Combatant, values: dict[str, str], family_words: list[str]) -> str:
    """Returns the `set` command for these changes, or "" if there are none."""
    words = [_assignment(key, text) for key, text in values.items()] + family_words
    if not words:
        return ""
    return " ".join(["set", typed(who.name), *words])


def _add_command(values: dict[str, str], family_words: list[str]) -> str:
    """Returns the command that adds a combatant. Its verb is the side."""
    sheet = dict(values)
    name = sheet.pop("name")
    count = sheet.pop("count", "")
    side = sheet.pop("side", "foe" if count else "pc")
    if count and side == "pc":
        raise Refused("A PC is one of a kind. Empty the count, or make the side foe or ally.")
    check_name(name)
    words = [side]
    if count:
        words.append(count)
    words.append(typed(name))
    words += [_assignment(key, text) for key, text in sheet.items()]
    return " ".join(words + family_words)


def _family_changes(field: Field, old_text: str, new_text: str) -> list[str]:
    """Returns the words that drop the members that are gone, and set those that are new or changed."""
    old = members(field, old_text)
    new = members(field, new_text)
    words = [_assignment(f"{field.name}.{name}", "") for name in old if name not in new]
    for name, value in new.items():
        if name in old and old[name] == value:
            continue
        if value:
            words.append(_assignment(f"{field.name}.{name}", value))
        else:
            words.append(f"{field.name}.{typed(name)}")
    return words


def _assignment(key: str, text: str) -> str:
    """Returns KEY=VALUE, quoted so that the command bar reads it back."""
    family, dot, member = key.partition(".")
    # A double quote cannot stand inside a quoted value.
    value = text.replace('"', "'")
    return f"{family}{dot}{typed(member)}={typed(value)}"
