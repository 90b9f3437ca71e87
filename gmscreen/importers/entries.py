"""One combatant, clock or hazard from loose keys and values, whichever kind of file they came in."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast, get_args

from pydantic import BaseModel, ValidationError

from gmscreen.core import fields as f
from gmscreen.core.clocks import CLOCK_FIELDS, commands_of, edited_clock
from gmscreen.core.conditions import known_condition
from gmscreen.core.dice import parse_dice
from gmscreen.core.hazards import edited_hazard
from gmscreen.core.refusal import Refused
from gmscreen.core.roster import MAX_COMBATANTS, check_name
from gmscreen.core.sheets import edited_sheet, sheet_fields
from gmscreen.core.state import Clock, Combatant, Condition, Exposure, Glimpse, Hazard, Side, Status
from gmscreen.core.table import Table
from gmscreen.core.words import as_name, fold, label, matches, nearest, pick, printable, same
from gmscreen.importers.prep import Prep

Entry = Mapping[str, Any]
Model = TypeVar("Model", bound=BaseModel)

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
_BLANK = ("", "-", "–", "—", "n/a", "na", "none", "null")


class Located(Refused):
    """A refusal that already says where in the file."""


@dataclass
class Reader:
    """`where` gives the file and line of a key in the entry being read. `rivals` are other games' fields."""

    table: Table
    prep: Prep
    rivals: Callable[[], Mapping[str, f.Fields]] = dict
    where: Callable[[str], str] = field(default=lambda key: "")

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

    def recruit(self, entry: Entry, side: Side | None = None) -> None:
        who, count = self.combatant(entry, side)
        with self.at("name"):
            if who.side == "pc" and (
                count > 1 or any(same(who.name, other.name) for other, _ in self.prep.recruits)
            ):
                raise Refused(f"{who.name} is there more than once. Each PC needs a name of their own.")
            if count + sum(number for _, number in self.prep.recruits) > MAX_COMBATANTS:
                raise Refused(f"The limit is {MAX_COMBATANTS} combatants.")
        self.prep.recruits.append((who, count))

    def combatant(self, entry: Entry, side: Side | None = None) -> tuple[Combatant, int]:
        own = {
            fold(key): value
            for key, value in self.keyed(entry).items()
            if fold(key) in _OWN_KEYS and not blank(value)
        }
        with self.at("name"):
            name = as_name(
                as_text(next((own[key] for key in NAME_KEYS if key in own), "")) or self._nameless()
            )
            check_name(name)
        with self.at("count"):
            count = f.read_number(as_text(own.get("count", 1)), "Count", 1, MAX_COMBATANTS)
        settings = self.settings({key: value for key, value in entry.items() if fold(key) not in _OWN_KEYS})
        with self.at("side"):
            side = (
                self.side(own["side"]) if "side" in own else side or self._likely_side(name, count, settings)
            )
        with self.at("status"):
            status = cast(Status, pick(as_text(own.get("status", "ok")), get_args(Status), "status"))
        with self.at():
            sheet, bounded = edited_sheet(self.table.game, {}, side, settings, new=True)
        for remark in bounded:
            self.remark(f"{name}: {remark}")
        with self.at("veil"):
            veil = validated(Glimpse, own["veil"]) if "veil" in own else None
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

    def keyed(self, entry: object) -> Entry:
        """The entry, if it is a table with no key in it twice."""
        with self.at():
            if not isinstance(entry, Mapping):
                raise Refused("each entry must be a table of keys and values.")
        seen: dict[str, str] = {}
        for key in entry:
            with self.at(key):
                if seen.setdefault(fold(key), key) != key:
                    raise Refused(f"{seen[fold(key)]} and {key} are the same thing. Keep one.")
        return entry

    def settings(self, entry: Entry) -> list[f.Setting]:
        """Each is checked here, where its line is known."""
        fields, game = sheet_fields(self.table.game), self.table.game
        settings: dict[str, f.Setting] = {}
        strangers = []
        for key, value in entry.items():
            with self.at(key):
                head, member = self._split(fields, key)
                if head is None:
                    strangers.append(key)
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
        self._strangers(strangers, entry)
        return list(settings.values())

    def conditions(self, value: object) -> tuple[Condition, ...]:
        with self.at("conditions"):
            items = value if isinstance(value, list | tuple) else _items(as_text(value))
            found = {fold(condition.name): condition for condition in map(self._condition, items)}
        return tuple(found.values())

    def clock(self, entry: Entry) -> Clock:
        given = {fold(key): value for key, value in self.keyed(entry).items()}
        with self.at():
            if "name" not in given or "size" not in given:
                raise Refused("a clock needs a name and a size.")
            clock = validated(
                Clock,
                {"name": "", "size": 9999}
                | {key: given.pop(key) for key in ("owner", "source") if key in given},
            )
            waited = f.read_number(as_text(given.pop("waited", 0)), "Waited", high=10**9)
        for key, value in sorted(given.items(), key=lambda pair: pair[0] != "size"):
            with self.at(key):
                setting = f.Setting(f.find_field(CLOCK_FIELDS, key)[0], as_text(value))
                clock = edited_clock(clock, [setting])
                for line in commands_of(clock):
                    self.table.vet(self.table, line)
        with self.at("name"):
            return clock.but(
                name=as_name(clock.name),
                waited=waited % clock.every if clock.every and clock.every != "round" else 0,
            )

    def hazard(self, entry: Entry) -> Hazard:
        given = {fold(key): value for key, value in self.keyed(entry).items()}
        with self.at("inside"):
            inside = given.pop("inside", ())
            exposures = [
                validated(Exposure, one if isinstance(one, dict) else {"who": as_text(one)})
                for one in (inside if isinstance(inside, list | tuple) else _items(as_text(inside)))
            ]
        with self.at():
            if "name" not in given or "kind" not in given:
                raise Refused("a hazard needs a name and a kind.")
            ages: dict[str, object] = {key: given.pop(key) for key in ("rounds", "seconds") if key in given}
            hazard = validated(
                Hazard,
                {"name": as_name(as_text(given.pop("name"))), "kind": as_text(given.pop("kind")), **ages},
            )
            settings = [f.Setting(key, as_text(value)) for key, value in given.items()]
            return edited_hazard(self.table.game, hazard, settings).but(
                inside=tuple({x.who: x for x in exposures}.values())
            )

    def _nameless(self) -> str:
        raise Refused("this combatant has no name.")

    def _condition(self, item: object) -> Condition:
        if not isinstance(item, dict):
            found = re.fullmatch(r"(.+?)(?:\s+\+?([0-9]{1,3}))?", as_name(as_text(item)))
            assert found
            known = known_condition(self.table, found[1])
            if found[2] and not known.level:
                return known.but(turns=int(found[2]) or None)
            return known.but(level=int(found[2] or known.level))
        given = validated(
            Condition, {key.lower(): printable(v) if isinstance(v, str) else v for key, v in item.items()}
        )
        if given.damage:
            parse_dice(given.damage)
        return known_condition(self.table, as_name(given.name)).but(
            **given.model_dump(exclude_unset=True, exclude={"name"})
        )

    def _likely_side(self, name: str, count: int, settings: Iterable[f.Setting]) -> Side:
        foe = count > 1 or any(setting.key in ("hidden", "mook", "instinct") for setting in settings)
        self.remark(f"{name} has no side, so comes in as a {'foe' if foe else 'PC'}")
        return "foe" if foe else "pc"

    def _split(self, fields: f.Fields, key: str) -> tuple[str | None, str]:
        """The field that a key means, and the member if it is one of a family: "Skill: Zero-G"."""
        if found := f.field_called(fields, key):
            return found, ""
        head, member = [*re.split(r"\s*[.:_ ]\s*", key.strip(), maxsplit=1), ""][:2]
        if member and (found := f.field_called(fields, head)) and fields[found].family:
            return found, member
        offered = [name for name in fields if not fields[name].internal]
        if len(key) > 2 and matches(key, offered):
            return pick(key, offered, "field"), ""
        if close := nearest(key, [*offered, *_OWN_KEYS], 0.8):
            raise Refused(f"'{key}' is not a field. Did you mean {close}?")
        return None, ""

    def _strangers(self, keys: list[str], entry: Entry) -> None:
        keys = [key for key in keys if not blank(entry[key])]
        for title, fields in self.rivals().items() if keys else ():
            theirs = [(key, fields[found]) for key in keys if (found := f.field_called(fields, key))]
            if len(theirs) > 1 or any(field.kind == "number" for _, field in theirs):
                with self.at(theirs[0][0]):
                    raise Refused(
                        f"{theirs[0][0]} belongs to {title}, and this session plays {self.table.game.pack.title}."
                    )
        for key in keys:
            self.remark(f"Not understood, so left out: {key}")


def blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip().lower() in _BLANK)


def as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    if isinstance(value, dict):
        raise Refused("a single value was expected here, not a table.")
    return printable(str(value)).strip()


def validated(model: type[Model], data: object) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        raise Refused(
            f"{'.'.join(map(str, fault['loc'])) or model.__name__.lower()}: {fault['msg'].lower()}."
        ) from None


def _items(text: str) -> list[str]:
    return [item.strip() for item in re.split(r"[,;|](?![^(]*\))", text) if not blank(item)]


def _settings_for(fields: f.Fields, field: f.Field, member: str, value: object) -> Iterator[f.Setting]:
    if blank(value):
        return
    if member:
        yield f.Setting(f"{field.name}.{member}", None if value is True else as_text(value))
    elif not field.family:
        text = as_text(value)
        if f"max_{field.name}" in fields and (both := re.fullmatch(r"([0-9]+)\s*/\s*([0-9]+)", text)):
            text = both[1]
            yield f.Setting(f"max_{field.name}", both[2])
        yield f.Setting(field.name, "yes" if field.kind == "flag" and text.lower() in ("x", "✓") else text)
    elif isinstance(value, dict):
        for name, one in value.items():
            yield from _settings_for(fields, field, name, one)
    else:
        ranks = "|".join(map(re.escape, field.choices)) or "$^"
        for item in _items(as_text(value)):
            # "Firearms (expert)", "firearms: 15", "Knife 1d5", or a name alone.
            found = re.fullmatch(rf"(.+?)\s*(?:[:=(]\s*(.+?)\)?|\s((?i:{ranks})|[+-]?[0-9].*))", item)
            yield f.Setting(f"{field.name}.{found[1] if found else item}", found and (found[2] or found[3]))
