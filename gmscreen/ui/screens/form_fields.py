"""What a form holds: its fields, the text that each starts with, and the hint on what to type in it."""

from dataclasses import replace
from typing import NamedTuple

from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Side, Value
from gmscreen.core.wording import label, listing
from gmscreen.play.fields import NOT_PCS, Field, choice_field, number_field, text_field
from gmscreen.play.game import Game
from gmscreen.play.roster import IDENTITY_FIELDS, MAX_COMBATANTS
from gmscreen.play.sheets import SHARED_FIELDS, members


class Role(NamedTuple):
    """A role is what one of the verbs that add a combatant makes of them."""

    side: Side
    starts_unseen: bool


ROLES = {
    "pc": Role("pc", starts_unseen=False),
    "foe": Role("foe", starts_unseen=True),
    "ally": Role("ally", starts_unseen=False),
    "npc": Role("npc", starts_unseen=True),
}

_NAME = text_field("name", "What the table calls them. A name alone is enough")
_NEW_SIDE = replace(
    choice_field("side", "", ROLES),
    hint="pc, foe, ally, or npc for one who is neutral and starts unseen. The fields change to fit",
)
_COUNT = replace(
    number_field("count", "How many", 3, low=1, high=MAX_COMBATANTS),
    sides=NOT_PCS,
    hint="How many, like 3, or dice to roll, like 1d5",
)


def form_fields(game: Game, editing: bool) -> list[Field]:
    """Returns every field that the form may show, in order."""
    of_the_game = [field for field in game.sheets.fields.values() if not field.internal]
    shared = [IDENTITY_FIELDS["open"], *(field for field in SHARED_FIELDS.values() if not field.internal)]
    if editing:
        return [_NAME, IDENTITY_FIELDS["side"], *of_the_game, IDENTITY_FIELDS["status"], *shared]
    return [_NAME, _NEW_SIDE, _COUNT, *of_the_game, *shared]


def maximum_of(game: Game, field: Field) -> Field | None:
    """Returns the field that the 15 of 9/15 goes to."""
    return game.sheets.fields.get(f"max_{field.name}")


def fits(field: Field, role: Role, editing: bool) -> bool:
    """Says whether a field is offered while it is empty."""
    if field.name == "open" and not editing:
        return role.starts_unseen
    return role.side in field.sides


def caption(field: Field) -> str:
    name = label(field.name)
    return f"{name.removesuffix('s')}s" if field.family else name


def hint_on(field: Field) -> str:
    """Returns what to type in a field's box."""
    if field.hint:
        return field.hint
    if field.family:
        return f"A list with commas, each name followed by its value, such as {field.example}"
    if field.kind == "flag":
        return f"{field.help}: yes or no"
    if field.choices:
        says_its_choices = all(choice in field.help for choice in field.choices)
        return field.help if says_its_choices else f"{field.help}: {listing(field.choices)}"
    example = field.example.strip('"')
    return f"{field.help}, like {example}" if example else field.help


def text_in(game: Game, field: Field, who: Combatant) -> str:
    """Returns what a combatant has in a field, as it would be typed in the form."""
    if field.family:
        items = [_list_item(game, field, name, value) for name, value in who.family(field.name).items()]
        return ", ".join(items)
    values = {"name": who.name, "side": who.side, "status": who.status, **who.sheet}
    if who.side != "pc":
        values["open"] = who.is_known
    if field.name not in values:
        return ""
    return (field.say or as_text)(values[field.name])


def as_text(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def _list_item(game: Game, field: Field, name: str, value: Value) -> str:
    """Returns one skill or weapon in the plainest form that reads back as it is."""
    if value is True or (value not in field.choices and _comes_with_its_name(game, field, name, value)):
        return name
    text = as_text(value)
    if members(field, f"{name} {text}") == {name: text}:
        return f"{name} {text}"
    return f"{name} ({text})"


def _comes_with_its_name(game: Game, field: Field, name: str, value: Value) -> bool:
    key = f"{field.name}.{name}"
    try:
        return game.sheets.implied({}, key, True).get(key) == value
    except Refused:
        return False
