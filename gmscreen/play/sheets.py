"""Making and editing sheets from what the GM types."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from gmscreen.core.names import as_name, exact
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Sheet, Side, Value
from gmscreen.core.wording import label
from gmscreen.play.fields import (
    ANY_OTHER,
    NOT_PCS,
    UNKNOWN,
    Field,
    Fields,
    Setting,
    by_name,
    choice_field,
    field_called,
    find_field,
    flag_field,
    number_field,
    read_number,
    read_own,
    read_setting,
    text_field,
    without_cleared,
)
from gmscreen.play.game import Game

MAX_CREDITS = 999_999_999


def _read_credits(text: str) -> int:
    """Credits may be written as 1,500, 120cr or 2.5kcr."""
    written = re.fullmatch(
        r"(?i)(?P<number>[0-9]{1,9}(?:\.[0-9]{1,3})?) ?(?P<unit>[km])(?:cr)?", text.strip()
    )
    if written:
        text = str(round(float(written["number"]) * (1000 if written["unit"].lower() == "k" else 1_000_000)))
    digits = re.sub(r"(?i)(?<=[0-9]),(?=[0-9]{3})|(?<=[0-9]) ?(?:cr|credits)$", "", text.strip())
    return read_number(digits, "Credits", high=MAX_CREDITS)


# The fields that a sheet has in every game.
SHARED_FIELDS = by_name(
    flag_field("hidden", "Kept from the players").marking_a_foe().only_for(*NOT_PCS),
    flag_field("mook", "One hit drops them").marking_a_foe().only_for(*NOT_PCS),
    number_field("init", "A fixed initiative, in place of a roll", 9, low=-99, high=99),
    Field("alias", "The name that the players see", as_name, '"Something big"').only_for(*NOT_PCS),
    replace(text_field("notes", "For the GM alone", '"Afraid of fire"').also("note"), takes_the_rest=True),
    Field("place", "Where they are", as_name, "Dock", aliases=("at",), sides=(), is_never_dictated=True),
    replace(
        number_field("gear", "gear.NAME: how many are carried", 1).also("inventory", "equipment", "loadout"),
        family=True,
        sides=(),
        is_never_dictated=True,
        hint="A list, each with a count if you like: rope, stimpak 2",
    ),
    replace(number_field("credits", "Money", 120, high=MAX_CREDITS), read=_read_credits)
    .also("money", "cash")
    .only_for(),
    replace(
        choice_field("against", "Tilts attacks on them: dis for one who is hard to hit", ("adv", "dis")),
        sides=(),
        is_never_dictated=True,
    ),
    replace(
        text_field("immune", "Hazards that do nothing to them, by a word of the name or the kind", "cold"),
        sides=(),
        is_a_list=True,
    ),
    Field(ANY_OTHER, "A field of your own", read_own, "Sam", internal=True),
    flag_field("in_tow", "An ally or a neutral who goes where the crew goes", internal=True),
    flag_field("stays_put", "An ally who stays when everyone goes", internal=True),
    text_field("seen_at", "Where the players last saw them", internal=True),
    flag_field("roused", "They have turns, though on no side", internal=True),
)

# A comma, a semicolon or a bar parts the items of a list, unless it is inside brackets.
_BETWEEN_ITEMS = re.compile(r"[,;|](?![^(]*\))")
_DICE = re.compile(r"\s[0-9]+d[0-9]*\b", re.IGNORECASE)


def sheet_fields(game: Game) -> Fields:
    return {**game.sheets.fields, **SHARED_FIELDS}


def own_fields(game: Game, sheet: Sheet) -> Sheet:
    """What the GM has put on a sheet that the game knows nothing of."""
    fields = sheet_fields(game)
    return {key: value for key, value in sheet.items() if key.partition(".")[0] not in fields}


def edited_sheet(
    game: Game, sheet: Sheet, side: Side, settings: Iterable[Setting], new: bool = False
) -> tuple[Sheet, list[str]]:
    """The sheet with the settings made, and a remark on each number that could not be set as typed."""
    fields = sheet_fields(game)
    values: dict[str, Value | None] = dict(sheet)
    set_outright: dict[str, Value | None] = {}
    typed = _typed_values(fields, sheet, settings)
    # One who was added by name alone may be given their stats later.
    is_first_given = any(fields[key].twin and key not in sheet for key in typed if key in fields)
    if (new or is_first_given) and side != "pc":
        typed = _with_counts_as_maximums(fields, typed)
    for key, value in typed.items():
        implied = _implied(game, sheet, key, value)
        values.update(implied)
        if key in implied:
            set_outright[key] = implied[key]
        twin = fields[key].twin if key in fields else ""
        if new and twin:
            values[twin] = value
    # What was set outright wins over what another field implies, whatever their order.
    values.update(set_outright)
    edited = game.sheets.complete(without_cleared(values), side)
    return edited, _remarks_on_bounds(set_outright, edited, side)


def under_new_rules(sheet: Sheet, old: Game, new: Game) -> Sheet:
    """The sheet after a change of rules. A value that a name brought from the old pack follows the new one."""
    values: dict[str, Value | None] = dict(sheet)
    for key, value in sheet.items():
        was = _brought_by_name(old, key, value)
        for field, now in _brought_by_name(new, key, value).items():
            if field in was and was[field] == sheet.get(field):
                values[field] = now
    return without_cleared(values)


def _brought_by_name(game: Game, key: str, value: Value) -> Mapping[str, Value | None]:
    """What the pack puts on a sheet for a name that it knows, such as a weapon's dice or an armor's points."""
    field_name, _, member = key.partition(".")
    field = game.sheets.fields.get(field_name)
    if field and member in field.members:
        return game.sheets.implied({}, key, True)
    if field and not field.family and value in field.choices:
        return game.sheets.implied({}, key, value)
    return {}


def _typed_values(fields: Fields, sheet: Sheet, settings: Iterable[Setting]) -> dict[str, Value | None]:
    """The value that the settings give each key that they name. None clears a key."""
    values: dict[str, Value | None] = {}
    for as_typed in settings:
        for setting in in_full(fields, as_typed):
            key, field = find_field(fields, setting.key, [*sheet, *values])
            if field.family and setting.text is None:
                # The game says what a skill or a weapon is worth when it is only named, but no rank is lost by that.
                values[key] = sheet.get(key, True) if field.choices else True
            else:
                old = values.get(key, sheet.get(key))
                if field.is_a_list and values.get(key) and setting.operator == "=":
                    # A line that gives it twice gives both.
                    setting = replace(setting, operator="+=")
                values[key] = read_setting(field, setting, old)
                if field.losses_in:
                    lost = values.get(field.losses_in, sheet.get(field.losses_in))
                    values |= _losses(field.losses_in, lost, setting, old, values[key])
    return values


def _losses(
    key: str, lost: Value | None, setting: Setting, old: Value | None, new: Value | None
) -> dict[str, Value | None]:
    """What -= takes off is lost, and += gives it back. A new value that is set outright has lost nothing."""
    if setting.operator != "=" and isinstance(old, int) and isinstance(new, int):
        return {key: max(0, int(lost or 0) + old - new) or None}
    return {key: None} if lost and old is not None and new != old else {}


def _with_counts_as_maximums(fields: Fields, typed: dict[str, Value | None]) -> dict[str, Value | None]:
    values = dict(typed)
    for field in fields.values():
        maximum = field.maximum_for_new_foes
        if maximum and values.get(field.name) and values.get(maximum) is None:
            values[maximum] = values.pop(field.name)
    return values


def _implied(game: Game, sheet: Sheet, key: str, value: Value | None) -> Mapping[str, Value | None]:
    field_name, _, _ = key.partition(".")
    if field_name == "gear" and value is True:
        return {key: 1}
    if value is None or field_name not in game.sheets.fields:
        return {key: value}
    return game.sheets.implied(sheet, key, value)


def _remarks_on_bounds(wanted: Mapping[str, Value | None], sheet: Sheet, side: Side) -> list[str]:
    remarks = []
    for key, value in wanted.items():
        if value == UNKNOWN:
            remarks.append(f"{label(key)} has no value yet, and you will be asked for it")
        if not isinstance(value, int) or isinstance(value, bool):
            continue
        if key not in sheet:
            remarks.append(f"A {side} has no {label(key)}")
        elif sheet[key] != value:
            remarks.append(f"{label(key)} cannot be {value}, so it is {sheet[key]}")
    return remarks


def in_full(fields: Fields, setting: Setting) -> list[Setting]:
    """Spells out a short setting: weapon=revolver,crowbar is two, and recon=trained is skill.recon=trained."""
    family = _family_left_out(fields, setting)
    if family:
        return [replace(setting, key=f"{family.name}.{setting.key}")]
    key, field = find_field(fields, setting.key)
    if not field.family or "." in key:
        return [setting]
    if not setting.text:
        raise Refused(f"Say which {key}, like {key}.NAME={field.example}.")
    return [Setting(f"{key}.{name}", value) for name, value in members(field, setting.text).items()]


def _family_left_out(fields: Fields, setting: Setting) -> Field | None:
    """The family of a setting that names only a member, if the member or its value shows which."""
    if "." in setting.key or field_called(fields, setting.key):
        return None
    for field in fields.values():
        if not field.family:
            continue
        if exact(setting.key, field.members) or exact(setting.text or "", field.choices):
            return field
    return None


def members(field: Field, text: str) -> dict[str, str | None]:
    """Reads skills or weapons as people list them: Firearms (expert), zero-g: 15; Knife 1d5, or a name alone."""
    items = [part.strip() for part in _BETWEEN_ITEMS.split(text)]
    return dict(_name_and_value(field, item) for item in items if item)


def _name_and_value(field: Field, item: str) -> tuple[str, str | None]:
    """Parts an item where a value that can be read begins, so that Mk 2 rifle 2d10 keeps its whole name."""
    pattern = _value_pattern(field)
    readings = []
    for start in range(1, len(item)):
        if found := pattern.fullmatch(item, start):
            readings.append((item[:start], found["after_mark"] or found["after_space"]))
    for name, value in readings:
        if _DICE.search(name):
            # Dice are never part of a name, so the value that began with them is at fault.
            break
        with suppress(Refused):
            field.read(value)
            return name, value
    return readings[0] if readings else (item, None)


def _value_pattern(field: Field) -> re.Pattern[str]:
    """Anything after a colon, an equals sign or a bracket is a value. After a space, only a choice or a number is."""
    choices = [f"(?i:{re.escape(choice)})" for choice in field.choices]
    clear_value = "|".join([*choices, r"[+-]?[0-9].*"])
    after_mark = r"[:=(]\s*(?P<after_mark>.+?)\)?"
    after_space = rf"\s(?P<after_space>{clear_value})"
    return re.compile(rf"(?<!\s)\s*(?:{after_mark}|{after_space})")
