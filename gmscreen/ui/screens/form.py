"""A form for adding or editing a combatant."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from textual.app import ComposeResult
from textual.widget import Widget

from gmscreen.core.names import matches
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant
from gmscreen.play.fields import Field
from gmscreen.play.game import Game
from gmscreen.ui.screens.base import BaseScreen
from gmscreen.ui.screens.form_command import BadBox, Filled, command_for
from gmscreen.ui.screens.form_fields import (
    ROLES,
    Role,
    caption,
    fits,
    form_fields,
    hint_on,
    maximum_of,
    text_in,
)
from gmscreen.ui.widgets.pane import Pane, fixed_line
from gmscreen.ui.widgets.text_box import TextBox
from gmscreen.views.squeezing import Room, squeezed
from gmscreen.views.text import Line

_CURSOR_STEPS = {"tab": 1, "down": 1, "shift+tab": -1, "up": -1}
_CURSOR = "› "
_LEAST_LABEL_WIDTH = 12


@dataclass(frozen=True, eq=False)
class _FormField:
    """A field of the sheet, with its label and the box that it is typed in."""

    field: Field
    original: str  # What the box held when the form opened.
    label: Pane
    box: TextBox

    @property
    def text(self) -> str:
        return self.box.value.strip()

    @property
    def takes_a_row(self) -> bool:
        return self.field.family or self.field.name == "notes"


class FormScreen(BaseScreen):
    """A form that edits `who`, or adds a combatant if that is None.

    It only writes the command that the GM could have typed. `submit` carries that out, or refuses it.
    """

    def __init__(self, game: Game, who: Combatant | None, submit: Callable[[str], object]) -> None:
        super().__init__()
        self._game = game
        self._who = who
        self._submit = submit
        self._problem = ""
        self._items: dict[str, _FormField] = {}
        for field in form_fields(game, editing=who is not None):
            text = text_in(game, field, who) if who else ""
            label = Pane(partial(self._draw_label, field))
            self._items[field.name] = _FormField(field, text, label, TextBox(text))
        self._usual_side = who.side if who else "pc"
        self._items["side"].box.placeholder = self._usual_side
        self._cursor = self._items["name"]
        cells = [cell for item in self._items.values() for cell in (item.label, item.box)]
        self._grid = Widget(*cells, id="fields")
        self.advice = Pane(self._draw_advice, id="advice")

    def compose(self) -> ComposeResult:
        title = f" Edit {self._who.name}" if self._who else " Add a combatant"
        yield fixed_line([(title, "accent")], highlighted=True)
        self._arrange()
        yield self._grid
        yield self.advice

    def on_descendant_focus(self) -> None:
        for item in self._items.values():
            if item.box is self.focused:
                self._cursor = item
                self.redraw_soon()

    def refused(self, refusal: Refused) -> None:
        self._problem = str(refusal)
        if isinstance(refusal, BadBox):
            self._move_cursor_to(self._items[refusal.field])

    def redraw(self) -> None:
        self._arrange()
        for item in self._shown():
            item.label.redraw()
        self.advice.redraw()

    async def press(self, key: str, character: str) -> None:
        self._problem = ""
        if self.app.keymap.means("back", key, character):
            await self.app.leave()
        elif key in _CURSOR_STEPS:
            shown = self._shown()
            index = shown.index(self._cursor) + _CURSOR_STEPS[key]
            self._move_cursor_to(shown[index % len(shown)])
        elif key == "enter":
            boxes = [Filled(item.field, item.original, item.text) for item in self._items.values()]
            self._submit(command_for(self._game, self._who, boxes))
            await self.app.leave()
        else:
            self._cursor.box.edit(key, character)

    async def paste(self, text: str) -> None:
        self._cursor.box.write(text)

    def _role(self) -> Role:
        """Returns the role that the Side box names so far."""
        side = self._items["side"]
        found = matches(side.text, side.field.choices) if side.text else []
        return ROLES[found[0] if len(found) == 1 else self._usual_side]

    def _shown(self) -> list[_FormField]:
        """Returns the fields that fit the side, and any other that has a value, so that none is saved unseen."""
        role = self._role()
        editing = self._who is not None
        return [
            item
            for item in self._items.values()
            if fits(item.field, role, editing) or item.original or item.text or item is self._cursor
        ]

    def _arrange(self) -> None:
        """Sets the fields out two to a row. A box with none beside it stretches to the end of its row."""
        shown = self._shown()
        rows: list[list[_FormField]] = []
        for item in shown:
            # A value stands beside its maximum.
            starts_a_row = item.takes_a_row or maximum_of(self._game, item.field)
            if starts_a_row or not rows or len(rows[-1]) == 2 or rows[-1][0].takes_a_row:
                rows.append([])
            rows[-1].append(item)
        alone = [row[0] for row in rows if len(row) == 1]
        for item in self._items.values():
            item.label.display = item in shown
            item.box.display = item in shown
            item.box.set_class(item in alone, "long")
        label_width = max(_LEAST_LABEL_WIDTH, *(len(_CURSOR + caption(item.field)) for item in shown))
        self._grid.styles.grid_columns = f"{label_width} 1fr {label_width} 1fr"

    def _move_cursor_to(self, item: _FormField) -> None:
        self._cursor = item
        # In a burst of keys, the box may not have been shown yet, and could not take the focus.
        self._arrange()
        self.set_focus(item.box)

    def _draw_label(self, field: Field, width: int, height: int) -> list[Line]:
        if field is self._cursor.field:
            return [[(f"{_CURSOR}{caption(field)}".rjust(width), "accent")]]
        return [[(caption(field).rjust(width), "dim")]]

    def _draw_advice(self, width: int, height: int) -> list[Line]:
        """Draws the problem, or else the hint on the field in hand. The last line names the keys."""
        advice: Line = [(self._problem, "bad")] if self._problem else [(hint_on(self._cursor.field), "plain")]
        room = Room(width - 2, height - 1)
        lines: list[Line] = [[(" ", "plain"), *row] for row in squeezed(advice, room, room.rows)]
        while len(lines) < room.rows:
            lines.append([])
        return [*lines, [(" Tab or ↑↓ move · Enter saves · Esc cancels", "dim")]]
