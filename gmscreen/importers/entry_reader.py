"""One combatant from loose keys and values, whichever kind of file they came in."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import cast, get_args

from gmscreen.core.dice import parse_dice
from gmscreen.core.names import as_name, fold, matches, nearest, pick, printable, same
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Condition, LastSeen, Sheet, Side, Status
from gmscreen.core.wording import label, listing
from gmscreen.importers.prep import Prep
from gmscreen.play.conditions import known_condition
from gmscreen.play.draft import Draft
from gmscreen.play.fields import Field, Fields, Setting, field_called, read_number
from gmscreen.play.file_values import FileEntry, as_text, blank, items, limit, validated
from gmscreen.play.roster import MAX_COMBATANTS, check_name
from gmscreen.play.sheets import edited_sheet, members, sheet_fields

NAME_KEYS = ("name", "character", "charactername", "pc", "pcname")
_OWN_KEYS = (*NAME_KEYS, "side", "status", "count", "conditions", "veil")
_SIDES = {
    "pc": "pc",
    "player": "pc",
    "crew": "pc",
    "ally": "ally",
    "foe": "foe",
    "enemy": "foe",
    "monster": "foe",
}


class Located(Refused):
    """A refusal that already says where in the file."""


@dataclass
class EntryReader:
    """`where` gives the file and line of a key in the entry being read. `rivals` are other games' fields."""

    draft: Draft
    prep: Prep
    rivals: Callable[[], Mapping[str, Fields]] = dict
    where: Callable[[str], str] = field(default=lambda key: "")

    def point_at(self, place: str) -> None:
        """For an entry that is all on one line."""
        self.where = lambda key: place

    @contextmanager
    def at(self, key: str = "") -> Iterator[None]:
        try:
            yield
        except Located:
            raise
        except Refused as refusal:
            place = self.where(key)
            raise Located(f"{place}: {refusal}" if place else str(refusal)) from None

    def remark(self, text: str) -> None:
        self.prep.remarks.append(printable(text))

    def recruit(self, entry: FileEntry, side: Side | None = None) -> None:
        who, count = self.combatant(entry, side)
        with self.at("name"):
            if who.side == "pc" and (
                count > 1 or any(same(who.name, other.name) for other, _ in self.prep.recruits)
            ):
                raise Refused(f"{who.name} is there more than once. Each PC needs a name of their own.")
            if count + sum(number for _, number in self.prep.recruits) > MAX_COMBATANTS:
                raise Refused(f"The limit is {MAX_COMBATANTS} combatants.")
        self.prep.recruits.append((who, count))

    def combatant(self, entry: FileEntry, side: Side | None = None) -> tuple[Combatant, int]:
        own = {
            fold(key): value
            for key, value in self.keyed(entry).items()
            # Null and Na are names.
            if fold(key) in _OWN_KEYS
            and not (value in (None, "") if fold(key) in NAME_KEYS else blank(value))
        }
        with self.at("name"):
            names = list(dict.fromkeys(as_text(own[key]) for key in NAME_KEYS if key in own))
            if len(names) != 1:
                raise Refused(
                    f"{listing(names, 'and')} could each be the name. Call the player's column Player."
                    if names
                    else "this combatant has no name."
                )
            name = as_name(names[0])
            check_name(name)
        with self.at("count"):
            count = read_number(as_text(own.get("count", 1)), "Count", 1, MAX_COMBATANTS)
        settings = self.settings({key: value for key, value in entry.items() if fold(key) not in _OWN_KEYS})
        with self.at("side"):
            side = (
                self.side(own["side"]) if "side" in own else side or self._likely_side(name, count, settings)
            )
        with self.at("status"):
            status = cast(Status, pick(as_text(own.get("status", "ok")), get_args(Status), "status"))
        with self.at():
            sheet, bounded = edited_sheet(self.draft.game, {}, side, settings, new=True)
        self._refuse_if_a_maximum(name, status, sheet, settings)
        for remark in bounded:
            self.remark(f"{name}: {remark}")
        with self.at("veil"):
            veil = validated(LastSeen, own["veil"]) if "veil" in own else None
        return Combatant(
            name=name,
            side=side,
            status=status,
            sheet=sheet,
            conditions=self.conditions(own.get("conditions", ())),
            veil=veil,
        ), count

    def side(self, value: object) -> Side:
        return cast(Side, _SIDES[pick(as_text(value), _SIDES, "side")])

    def keyed(self, entry: object) -> FileEntry:
        """The entry, if it is a table with no key in it twice."""
        with self.at():
            if not isinstance(entry, Mapping):
                raise Refused("each entry must be a table of keys and values.")
            limit(len(entry), "fields in this entry")
        seen: dict[str, str] = {}
        for key in entry:
            with self.at(key):
                if seen.setdefault(fold(key), key) != key:
                    raise Refused(f"{seen[fold(key)]} and {key} are the same thing. Keep one.")
        return entry

    def settings(self, entry: FileEntry) -> list[Setting]:
        """Each is checked here, where its line is known."""
        fields, game = sheet_fields(self.draft.game), self.draft.game
        settings: dict[str, Setting] = {}
        self._refuse_other_games(fields, entry)
        for key, value in entry.items():
            with self.at(key):
                head, member = self._split(fields, key)
                if head is None:
                    if not blank(value):
                        self.remark(f"Not understood, so left out: {key}")
                    continue
                for setting in _settings_for(fields, fields[head], member, value):
                    if settings.setdefault(fold(setting.key), setting) != setting:
                        raise Refused(f"{label(setting.key)} is given twice, differently. Keep one.")
                    try:
                        edited_sheet(game, {}, "pc", [setting])
                    except Refused as refusal:
                        if setting.text is not None:
                            raise
                        self.remark(f"Not understood, so left out: {refusal}".rstrip("."))
                        del settings[fold(setting.key)]
        return list(settings.values())

    def conditions(self, value: object) -> tuple[Condition, ...]:
        with self.at("conditions"):
            found = {fold(condition.name): condition for condition in map(self._condition, items(value))}
        return tuple(found.values())

    def _condition(self, item: object) -> Condition:
        if not isinstance(item, dict):
            text = as_name(as_text(item))
            if not (found := re.fullmatch(r"(.+) \+?([0-9]{1,3})", text)):
                return known_condition(self.draft, text)
            known, number = known_condition(self.draft, found[1]), int(found[2])
            return known.but(level=number) if known.level else known.but(turns=number or None)
        given = validated(
            Condition, {key.lower(): printable(v) if isinstance(v, str) else v for key, v in item.items()}
        )
        if given.damage:
            parse_dice(given.damage)
        return known_condition(self.draft, as_name(given.name)).but(
            **given.model_dump(exclude_unset=True, exclude={"name"})
        )

    def _refuse_if_a_maximum(self, name: str, status: Status, sheet: Sheet, settings: list[Setting]) -> None:
        """A column called Wounds may hold how many it takes to fall."""
        given, fields = {setting.key for setting in settings}, self.draft.game.sheets.fields
        for key in given:
            most = f"max_{key}"
            if (
                status == "ok"
                and most in sheet
                and most not in given
                and not fields[key].twin
                and sheet[key] == sheet[most]
            ):
                with self.at(key):
                    raise Refused(
                        f"{name} would have taken all their {label(key)}. If that is the maximum, call it {label(most)}."
                    )

    def _likely_side(self, name: str, count: int, settings: Iterable[Setting]) -> Side:
        foe = count > 1 or any(setting.key in ("hidden", "mook", "instinct") for setting in settings)
        self.remark(f"{name} has no side, so comes in as a {'foe' if foe else 'PC'}")
        return "foe" if foe else "pc"

    def _split(self, fields: Fields, key: str) -> tuple[str | None, str]:
        """The field that a key means, and the member if it is one of a family: "Skill: Zero-G"."""
        if found := field_called(fields, key):
            return found, ""
        head, member = [*re.split(r"\s*[.:_ ]\s*", key.strip(), maxsplit=1), ""][:2]
        if member and (found := field_called(fields, head)) and fields[found].family:
            return found, member
        offered = [name for name in fields if not fields[name].internal]
        if len(key) > 2 and matches(key, offered):
            return pick(key, offered, "field"), ""
        if close := nearest(key, [*offered, *_OWN_KEYS], 0.8):
            raise Refused(f"'{key}' is not a field. Did you mean {close}?")
        return None, ""

    def _refuse_other_games(self, fields: Fields, entry: FileEntry) -> None:
        """Before any value is read: the games share a Strength, and its value would be the wrong thing to blame."""
        keys = [
            key
            for key, value in entry.items()
            if not (blank(value) or field_called(fields, key.partition(".")[0]) or matches(key, fields))
        ]
        for title, other in self.rivals().items() if keys else ():
            theirs = [(key, other[found]) for key in keys if (found := field_called(other, key))]
            if len(theirs) > 1 or any(field.kind == "number" for _, field in theirs):
                with self.at(theirs[0][0]):
                    raise Refused(
                        f"{theirs[0][0]} belongs to {title}, and this session plays {self.draft.game.pack.title}."
                    )


def _refuse_if_meant(field: Field) -> None:
    """A dash is an empty cell, unless the field has a meaning for one."""
    try:
        meant = field.read("-")
    except Refused:
        return
    raise Refused(
        f"a dash for {label(field.name)} could be {meant} or nothing. Write {meant}, or leave it empty."
    )


def _settings_for(fields: Fields, field: Field, member: str, value: object) -> Iterator[Setting]:
    if blank(value):
        if value == "-" and field.choices and not field.family:
            _refuse_if_meant(field)
        return
    if member:
        yield Setting(f"{field.name}.{member}", None if value is True else as_text(value))
    elif not field.family:
        text = as_text(value)
        if f"max_{field.name}" in fields and (both := re.fullmatch(r"([0-9]+)\s*/\s*([0-9]+)", text)):
            text = both[1]
            yield Setting(f"max_{field.name}", both[2])
        yield Setting(field.name, "yes" if field.kind == "flag" and text.lower() in ("x", "✓") else text)
    elif isinstance(value, dict):
        limit(len(value), "items in this table")
        for name, one in value.items():
            yield from _settings_for(fields, field, name, one)
    else:
        for name, text_given in members(field, "; ".join(map(as_text, items(as_text(value))))).items():
            yield Setting(f"{field.name}.{name}", text_given)
