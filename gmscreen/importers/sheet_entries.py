"""Turning the keys and values in a GM's file into settings for a sheet's fields."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from gmscreen.core.english import singular
from gmscreen.core.names import exact, fold, matches, nearest, pick
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import label
from gmscreen.importers.entry_keys import NON_SHEET_KEYS
from gmscreen.play import gear
from gmscreen.play.fields import Field, Fields, Setting, field_called, own_key
from gmscreen.play.file_values import SLIP_LIKENESS, FileEntry, as_items, as_text, check_limit, is_blank
from gmscreen.play.readers import Intake
from gmscreen.play.sheets import edited_sheet, members, sheet_fields
from gmscreen.store import files
from gmscreen.store.packs import load_pack, rules_from

_SHORTEST_ABBREVIATION = 3
_TICKS = ("x", "✓")
_BETWEEN_FAMILY_AND_MEMBER = re.compile(r"\s*[.:_ ]\s*")
# 9/15.
_OUT_OF = re.compile(r"(?P<current>[0-9]+)\s*(?:/|of)\s*(?P<maximum>[0-9]+)")
# 2 stimpaks, or stimpak x2.
_COUNT_FIRST = re.compile(r"(?P<count>[0-9]{1,4}) ?[x×]? (?P<name>.+)")
_WEAPON_WITH_ITS_DICE = re.compile(
    r"(?i)(?:an? )?(?P<name>[a-z][a-z -]*?):? \(?(?P<dice>[0-9]+d[0-9]*(?:[+-][0-9]+)?)(?: dmg| damage)?\)?"
)
# flak vest (armor 2), (+2 armor, worn), (worn, AP 2) or just +2
_ARMOR_WITH_ITS_POINTS = re.compile(
    r"(?i)(?=.*\b(?:armou?r|ap|worn|vest|jacket|coat|suit|mesh|plate)\b)(?P<name>[^(]+?)"
    r" (?:\((?=.*(?:\+|armou?r|ap|worn))(?:(?:worn|armou?r|ap)[:, ]*)*\+?|\+)(?P<points>[0-9]+)(?:[, ]+(?:worn|armou?r|ap))*\)?"
)
_COUNT_LAST = re.compile(r"(?P<name>[^(]+?)(?:[ :=]+[x×]? ?| ?\(x?(?=[0-9]+x?\)))(?P<count>[0-9]{1,4})x?\)?")


def read_sheet_settings(intake: Intake, entry: FileEntry) -> list[Setting]:
    """Returns an entry's settings. Each is checked here, where its line is known."""
    fields = sheet_fields(intake.draft.game)
    _refuse_other_games_fields(intake, fields, entry)
    settings: dict[str, Setting] = {}
    for key, value in entry.items():
        with intake.blaming(key):
            if (rank := rank_in(fields, key)) and not is_blank(value):
                # A column called Trained.
                key, value = (
                    "skill",
                    "; ".join(f"{as_text(skill)} ({rank})" for skill in as_items(as_text(value))),
                )
            field, member = _field_and_member(fields, key)
            if field is None:
                if own_key(key, fields) and isinstance(value, str | int | float) and not is_blank(value):
                    settings[fold(key)] = Setting(key, as_text(value))
                    intake.remark(f"No field of these rules, so kept as your own: {key}")
                elif not is_blank(value):
                    intake.not_understood(key)
                continue
            for setting in _settings_for(intake, field, member, value):
                if settings.get(fold(setting.key), setting) != setting:
                    raise Refused(f"{label(setting.key)} is given twice, differently. Keep one.")
                if _rules_accept(intake, setting):
                    settings[fold(setting.key)] = setting
    return list(settings.values())


def rank_in(fields: Fields, title: str) -> str | None:
    """The rank that a title such as "Expert skills" gives the skills under it."""
    ranks = fields["skill"].choices if "skill" in fields else ()
    return exact(re.sub(r"(?i)\s*(?:skills?|\(.*\))", "", title), ranks)


def _rules_accept(intake: Intake, setting: Setting) -> bool:
    """Tries a setting on an empty sheet. A bad value is refused, but an unknown name is only left out."""
    try:
        edited_sheet(intake.draft.game, {}, "pc", [setting])
    except Refused as refusal:
        if setting.text is not None:
            raise
        intake.not_understood(str(refusal).rstrip("."))
        return False
    return True


def _field_and_member(fields: Fields, key: str) -> tuple[Field | None, str]:
    """Returns the field that a key means, if any, and the member that it names, as "Skill: Zero-G" does."""
    if name := field_called(fields, key):
        return fields[name], ""
    parts = _BETWEEN_FAMILY_AND_MEMBER.split(key.strip(), maxsplit=1)
    if len(parts) > 1:
        family, member = parts
        name = field_called(fields, family)
        if member and name and fields[name].family:
            return fields[name], member
    offered = [name for name, field in fields.items() if not field.internal]
    if len(key) >= _SHORTEST_ABBREVIATION and matches(key, offered):
        return fields[pick(key, offered, "field")], ""
    if meant := nearest(key, [*offered, *NON_SHEET_KEYS], SLIP_LIKENESS):
        raise Refused(f"'{key}' is not a field. Did you mean {meant}?")
    return None, ""


def _settings_for(intake: Intake, field: Field, member: str, value: object) -> Iterator[Setting]:
    if is_blank(value):
        if value == "-":
            _refuse_an_ambiguous_dash(field)
    elif member:
        text = None if value is True else as_text(value)
        yield Setting(f"{field.name}.{member}", text)
    elif not field.family:
        yield from _single_value_settings(sheet_fields(intake.draft.game), field, as_text(value))
    elif isinstance(value, dict):
        check_limit(len(value), "items in this table")
        for name, member_value in value.items():
            yield from _settings_for(intake, field, name, member_value)
    elif field.name == "gear":
        yield from _gear_settings(intake, [as_text(item) for item in as_items(as_text(value))])
    else:
        listed = "; ".join(as_text(item) for item in as_items(as_text(value)))
        for name, text in members(field, listed).items():
            yield Setting(f"{field.name}.{name}", text)


def _gear_settings(intake: Intake, items: list[str]) -> Iterator[Setting]:
    """A list of gear as `give` would take it: weapons and the first armor are put to use, and the rest is carried."""
    game = intake.draft.game
    known = gear.known_items(game)
    counts: Counter[str] = Counter()
    for written in items:
        if weapon := _WEAPON_WITH_ITS_DICE.fullmatch(written):
            yield Setting(f"weapon.{weapon['name'].lower()}", weapon["dice"])
            continue
        if (armor := _ARMOR_WITH_ITS_POINTS.fullmatch(written)) and "worn" in sheet_fields(game):
            yield Setting("worn", armor["points"])
            yield Setting("garment", armor["name"].lower())
            continue
        counted = _COUNT_FIRST.fullmatch(written) or _COUNT_LAST.fullmatch(written)
        name = counted["name"] if counted else re.sub("(?i)^an? ", "", written)
        count = int(counted["count"]) if counted else 1
        bare_name, _, aside = (part.strip(" )") for part in name.partition("("))
        item = gear.called(bare_name, known)
        spares = _COUNT_FIRST.fullmatch(aside)
        if item and spares and gear.called(spares["name"], known) == gear.COUNTED_TO_ZERO:
            counts[gear.COUNTED_TO_ZERO] += int(spares["count"])
        elif item and aside:
            intake.remark(f"{written} was taken as the rules' {item}, without the words in brackets")
        counts[item or (singular(name) if count > 1 else name).lower()] += count
    worn = next((item for item in counts if gear.is_armor(game, item)), None)
    for item, count in counts.items():
        in_use = gear.setting_to_use(game, item) if item == worn or not gear.is_armor(game, item) else None
        if in_use and count:
            yield in_use
            count -= 1
        if count or item == gear.COUNTED_TO_ZERO:
            yield Setting(f"gear.{item}", str(count))


def _single_value_settings(fields: Fields, field: Field, text: str) -> list[Setting]:
    max_key = f"max_{field.name}"
    out_of = _OUT_OF.fullmatch(text)
    if out_of and max_key in fields:
        return [Setting(max_key, out_of["maximum"]), Setting(field.name, out_of["current"])]
    if field.kind == "flag":
        return [Setting(field.name, yes_if_ticked(text))]
    return [Setting(field.name, text)]


def yes_if_ticked(text: str) -> str:
    return "yes" if text.lower() in _TICKS else text


def _refuse_an_ambiguous_dash(field: Field) -> None:
    """Refuses a dash in a field that has a meaning for one. Anywhere else it is an empty cell."""
    if field.family or not field.choices:
        return
    try:
        meant = field.read("-")
    except Refused:
        return
    raise Refused(
        f"a dash for {label(field.name)} could be {meant} or nothing. Write {meant}, or leave it empty."
    )


def _refuse_other_games_fields(intake: Intake, fields: Fields, entry: FileEntry) -> None:
    """Refuses an entry that was written for another game.

    This comes before any value is read: games may share a field, and its value would be the wrong thing to blame.
    """
    strange_keys = [key for key, value in entry.items() if not is_blank(value) and not _could_be(fields, key)]
    if not strange_keys:
        return
    for title, other_fields in _other_games_fields(intake.draft.state.game).items():
        theirs: dict[str, Field] = {}
        for key in strange_keys:
            if name := field_called(other_fields, key):
                theirs[key] = other_fields[name]
        # One word in common may be chance, unless it is a stat.
        if len(theirs) > 1 or any(field.kind == "number" for field in theirs.values()):
            first_key = next(iter(theirs))
            with intake.blaming(first_key):
                raise Refused(
                    f"{first_key} belongs to {title}, and this session plays {intake.draft.game.pack.title}."
                )


def _could_be(fields: Fields, key: str) -> bool:
    family = key.partition(".")[0]
    return bool(field_called(fields, family) or matches(key, fields))


@cache
def _other_games_fields(game: str) -> dict[str, Fields]:
    """Returns the sheet fields of every other shipped game, by its title."""
    # In reverse, so that the first pack by name stands for its game.
    names = sorted(files.toml_files(files.SHIPPED / "rules"), reverse=True)
    packs = {pack.game: pack for pack in map(load_pack, names)}
    others = [pack for pack in packs.values() if pack.game != game]
    return {pack.pack["title"]: rules_from(pack).game.sheets.fields for pack in others}
