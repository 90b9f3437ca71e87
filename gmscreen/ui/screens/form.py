"""A form for adding or editing a combatant. It only writes the command that the GM could have typed."""

from collections.abc import Callable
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
from gmscreen.ui.widgets.pane import Pane
from gmscreen.ui.widgets.text_box import TextBox
from gmscreen.views.text import Line, wrap

_COUNT = number_field("count", "How many of this foe or ally", 3, low=1, high=MAX_COMBATANTS)


def _shown(value: Value | None) -> str:
    return (
        "" if value is None else {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)
    )


def _word(key: str, text: str) -> str:
    family, dot, member = key.partition(".")
    return f"{family}{dot}{typed(member)}={typed(text.replace(chr(34), chr(39)))}"


class FormScreen(BaseScreen):
    """`submit` carries the command out, or refuses it."""

    def __init__(self, game: Game, who: Combatant | None, submit: Callable[[str], None]) -> None:
        super().__init__()
        self._who, self._submit = who, submit
        own = [
            text_field("name", "What the table calls them. A name alone is enough"),
            IDENTITY_FIELDS["side"],
            IDENTITY_FIELDS["status"] if who else _COUNT,
        ]
        fields = [*own, *(field for field in sheet_fields(game).values() if not field.internal)]
        self.fields = sorted(fields, key=self._long)
        self._before = [self._value(field) for field in self.fields]
        self.entries = [
            TextBox(value, classes="long" if self._long(field) else "")
            for field, value in zip(self.fields, self._before, strict=True)
        ]
        self.at, self.trouble = 0, ""
        self.labels = [Pane(partial(self._label, at)) for at in range(len(self.fields))]
        self.advice = Pane(self._advice, id="advice")

    def compose(self) -> ComposeResult:
        title = f" Edit {self._who.name}" if self._who else " Add a combatant"
        yield Pane(lambda w, h: [[(title, "accent")]], highlighted=True)
        cells: list[Widget] = []
        for field, caption, entry in zip(self.fields, self.labels, self.entries, strict=True):
            if self._long(field) and len(cells) % 4 and not cells[-1].has_class("long"):
                cells[-1].add_class("long")
            cells += [caption, entry]
        yield Widget(*cells, id="fields")
        yield self.advice

    def on_descendant_focus(self) -> None:
        if isinstance(self.focused, TextBox):
            self.at = self.entries.index(self.focused)
            self.redraw_soon()

    def refused(self, refusal: Refused) -> None:
        self.trouble = str(refusal)

    def redraw(self) -> None:
        for pane in (*self.labels, self.advice):
            pane.redraw()

    async def press(self, key: str, character: str) -> None:
        steps = {"tab": 1, "down": 1, "shift+tab": -1, "up": -1}
        self.trouble = ""
        if self.shell.keymap.means("back", key, character):
            await self.shell.leave()
        elif key in steps:
            self._go(self.at + steps[key])
        elif key == "enter":
            self._submit(self._command())
            await self.shell.leave()
        else:
            self.entries[self.at].edit(key, character)

    async def paste(self, text: str) -> None:
        self.entries[self.at].write(text)

    def _go(self, at: int) -> None:
        self.at = at % len(self.entries)
        self.set_focus(self.entries[self.at])

    def _long(self, field: Field) -> bool:
        return field.family or field.name == "notes"

    def _value(self, field: Field) -> str:
        if (who := self._who) is None:
            return ""
        if field.family:
            return "; ".join(f"{name}={_shown(value)}" for name, value in who.family(field.name).items())
        return _shown({"name": who.name, "side": who.side, "status": who.status, **who.sheet}.get(field.name))

    def _label(self, at: int, width: int, height: int) -> list[Line]:
        return [
            [
                (
                    f"{'› ' * (at == self.at)}{label(self.fields[at].name)}".rjust(width),
                    "accent" if at == self.at else "dim",
                )
            ]
        ]

    def _advice(self, width: int, height: int) -> list[Line]:
        field = self.fields[self.at]
        about = field.help + (
            f": {listing(field.choices)}" if field.choices and field.choices[0] not in field.help else ""
        )
        if field.family:
            about = (
                f"NAME=VALUE, with ; between them, like {next(iter(field.members), 'name')}={field.example}"
            )
        elif field.name == "side" and not self._who:
            about += "; a PC if left empty"
        lines = wrap([(f" {self.trouble or about}", "bad" if self.trouble else "plain")], width, 1)[
            : height - 1
        ]
        return [
            *lines,
            *[[]] * (height - 1 - len(lines)),
            [(" Tab or ↑↓ move · Enter saves · Esc cancels", "dim")],
        ]

    def _command(self) -> str:
        given: dict[str, str] = {}
        words = []
        for at, (field, entry, before) in enumerate(
            zip(self.fields, self.entries, self._before, strict=True)
        ):
            if (text := entry.value.strip()) == before:
                continue
            if field.family:
                old, new = members(field, before), members(field, text)
                words += [_word(f"{field.name}.{name}", "") for name in old if name not in new]
                changed = {name: value for name, value in new.items() if (name, value) not in old.items()}
                words += [
                    _word(f"{field.name}.{name}", value) if value else f"{field.name}.{typed(name)}"
                    for name, value in changed.items()
                ]
                continue
            try:
                given[field.name] = _shown(field.read(text)) if text else ""
            except Refused:
                self._go(at)
                raise
        if self._who:
            words = [*(_word(key, text) for key, text in given.items()), *words]
            return f"set {typed(self._who.name)} {' '.join(words)}" if words else ""
        if not (name := given.pop("name", "")):
            self._go(0)
            raise Refused("Give a name. That alone is enough.")
        count = given.pop("count", "")
        side = given.pop("side", "foe" if count else "pc")
        if count and side == "pc":
            raise Refused("A PC is one of a kind. Empty the count, or make the side foe or ally.")
        check_name(name)
        return " ".join(
            filter(None, [side, count, typed(name), *(_word(k, v) for k, v in given.items()), *words])
        )
