"""Making and editing sheets from what the GM types."""

import re
from collections.abc import Iterable
from dataclasses import replace

from gmscreen.core.names import as_name, exact
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Sheet, Side, Value
from gmscreen.core.wording import label
from gmscreen.play.fields import (
    Field,
    Fields,
    Setting,
    by_name,
    field_called,
    find_field,
    flag_field,
    number_field,
    read_setting,
    text_field,
)
from gmscreen.play.game import Game

SHARED_FIELDS = by_name(
    flag_field("hidden", "Kept from the players").marking_a_foe(),
    flag_field("mook", "One hit drops them").marking_a_foe(),
    number_field("init", "A fixed initiative, in place of a roll", 9, low=-99, high=99),
    Field("alias", "The name that the players see", as_name, '"Something big"'),
    text_field("notes", "For the GM alone", '"Afraid of fire"').also("note"),
)


def sheet_fields(game: Game) -> Fields:
    return {**game.sheets.fields, **SHARED_FIELDS}


def edited_sheet(
    game: Game, sheet: Sheet, side: Side, settings: Iterable[Setting], new: bool = False
) -> tuple[Sheet, list[str]]:
    """The sheet with the settings made, and a word on each value that its bounds changed."""
    fields = sheet_fields(game)
    given: dict[str, Value | None] = {}
    for setting in (one for typed in settings for one in in_full(fields, typed)):
        key, field = find_field(fields, setting.key, [*sheet, *given])
        if field.family and setting.text is None:
            given[key] = True
        else:
            given[key] = read_setting(field, setting, given.get(key, sheet.get(key)))
    values: dict[str, Value | None] = dict(sheet)
    said: dict[str, Value | None] = {}
    for key, value in given.items():
        implied = (
            {key: value} if value is None or key in SHARED_FIELDS else game.sheets.implied(sheet, key, value)
        )
        values.update(implied)
        said.update({key: implied[key]} if key in implied else {})
        if new and (twin := fields[key.partition(".")[0]].twin):
            values[twin] = value
    # What was said outright wins over what another field implies, whatever their order.
    values.update(said)
    done = game.sheets.complete({key: value for key, value in values.items() if value is not None}, side)
    bounded = [key for key, value in said.items() if type(value) is int and done.get(key) != value]
    return done, [
        f"{label(key)} cannot be {said[key]}, so it is {done[key]}"
        if key in done
        else f"A {side} has no {label(key)}"
        for key in bounded
    ]


def in_full(fields: Fields, setting: Setting) -> list[Setting]:
    """weapon=revolver,crowbar is two settings, and recon=trained is skill.recon=trained."""
    for field in fields.values() if not field_called(fields, setting.key) and "." not in setting.key else ():
        if field.family and (exact(setting.key, field.members) or exact(setting.text or "", field.choices)):
            return [replace(setting, key=f"{field.name}.{setting.key}")]
    key, field = find_field(fields, setting.key)
    if not field.family or "." in key:
        return [setting]
    if not setting.text:
        raise Refused(f"Say which {key}, like {key}.NAME={field.example}.")
    return [Setting(f"{key}.{name}", value) for name, value in members(field, setting.text).items()]


def members(field: Field, text: str) -> dict[str, str | None]:
    """Skills or weapons as people list them: Firearms (expert), zero-g: 15; Knife 1d5, or a name alone."""
    ranks = "|".join(map(re.escape, field.choices)) or "$^"
    found: dict[str, str | None] = {}
    for item in filter(None, map(str.strip, re.split(r"[,;|](?![^(]*\))", text))):
        pair = re.fullmatch(rf"(.+?)\s*(?:[:=(]\s*(.+?)\)?|\s((?i:{ranks})|[+-]?[0-9].*))", item)
        found[pair[1] if pair else item] = pair and (pair[2] or pair[3])
    return found
