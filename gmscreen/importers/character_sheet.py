"""Reading a character sheet that was typed out as labels and values, in any game."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from gmscreen.core.names import exact, fold
from gmscreen.core.refusal import Refused
from gmscreen.importers.entry_keys import NAME_KEYS
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.importers.game_formats import with_the_packs_conditions
from gmscreen.importers.sheet_entries import rank_in, read_sheet_settings
from gmscreen.importers.sheet_lines import SECTION, with_plain_labels
from gmscreen.play.fields import MAX_TEXT, Field, field_called, own_key
from gmscreen.play.file_values import as_items
from gmscreen.play.game import Game
from gmscreen.play.loose_text import Excerpt, LooseLine, LooseText
from gmscreen.play.sheets import sheet_fields

_FEWEST_FIELDS = 3
_MOST_WORDS_IN_A_NAME = 6
_LONGEST_LINE = 2000
_BETWEEN = " ,;|/•-"
_ANY_LABEL = r"(?:^|(?<=[;|] ))[^\W\d][\w' ]{0,24}(?:\(\+[0-9]+\))?"
_IN_PARENTHESES = re.compile(r"\s*\([^()]*\)|,? [0-9]+ [A-Z]{2}$")
# Flak vest (+2).
_WITH_ITS_BONUS = re.compile(r"^[^0-9()]+\(?\+?([0-9]+)\)?$")
_PART_OF_A_VALUE = re.compile(r"(?i)(?P<which>current|value|max(?:imum)?|min(?:imum)?):? (?P<number>[0-9]+)")


@dataclass
class _WrittenSheet:
    """One character's labels and values, as written."""

    line: int
    title: str = ""
    # By the field's name, or else by the label.
    values: dict[str, str] = field(default_factory=dict)
    # What has no label.
    loose: list[LooseLine] = field(default_factory=list)


class _Labels:
    """This knows the words that label a game's fields."""

    def __init__(self, game: Game) -> None:
        self.fields = {
            name: one for name, one in sheet_fields(game).items() if not one.internal or one.is_dictated
        }
        names = {
            "name",
            "character name",
            "conditions",
            *(name for one in self.fields.values() for name in one.names),
        }
        self._known = _any_of(names)
        self._lists = _any_of(name for name in names if self.is_a_list(self.key_of(name)))
        self._pattern = re.compile(
            rf"(?<![\w'-])(?:(?P<known>{self._known})(?:\s*::?|\s*=|(?= [0-9]))|(?P<other>{_ANY_LABEL}):(?= |$))(?![^(]*\))",
            re.IGNORECASE,
        )

    def key_of(self, label: str) -> str:
        label = label.strip(" :")
        if fold(label) in NAME_KEYS:
            return "name"
        return (
            "conditions"
            if fold(label) in ("condition", "conditions")
            else field_called(self.fields, label) or ""
        )

    def is_a_list(self, key: str) -> bool:
        return key == "conditions" or (key in self.fields and self.fields[key].family)

    def pairs_in(self, text: str) -> Iterator[tuple[str, str]]:
        """A line's keys and values. What comes before any label has no key."""
        text = with_plain_labels(text[:_LONGEST_LINE], self._known, self._lists)
        key = ""
        start = 0
        for label in self._pattern.finditer(text):
            before = text[start : label.start()]
            has_a_colon = label[0].endswith((":", "="))
            is_amid_words = key == "notes" or self.is_a_list(key) or re.search(r"[^\W\d] $", before)
            if is_amid_words and not has_a_colon:
                continue
            if key or before.strip(_BETWEEN):
                yield key, before.strip(_BETWEEN if before.strip() != "-" else " ")
            written = label["known"] or label["other"]
            key = self.key_of(written) or written.strip()
            start = label.end()
        yield key, text[start:].strip(' ,;|"')


def _any_of(names: Iterable[str]) -> str:
    return "|".join(re.escape(name).replace("_", "[ _]") for name in sorted(names, key=len, reverse=True))


def found_in(game: Game, text: str, surely: bool = False) -> bool:
    """A sheet is `surely` one, and no stat block, if it has something that only a PC has."""
    labels = _Labels(game)
    sheets = [sheet for sheet in _sheets_in(labels, Excerpt(text)) if _is_a_pcs(labels, sheet)]
    given = [
        (labels.fields[key], value)
        for sheet in sheets
        for key, value in sheet.values.items()
        if key in labels.fields
    ]
    is_sure = any(
        one.sides == ("pc",) or (one.names_a_pc and exact(value, one.choices)) for one, value in given
    )
    return is_sure if surely else bool(sheets)


def holds_nothing_else(game: Game, text: str) -> bool:
    """Whether Markdown is sheets with no section before them, where notes might have a sheet among other things."""
    labels = _Labels(game)
    sheets = _sheets_in(labels, Excerpt(text))
    lines = LooseText(Excerpt(text), lambda cell: False).lines
    is_the_first_thing = sum(1 for line in lines if line.heading_level and line.number < sheets[0].line) <= 2
    return is_the_first_thing and all(_is_a_pcs(labels, sheet) for sheet in sheets)


def read_sheets(reader: EntryReader, excerpt: Excerpt) -> None:
    labels = _Labels(reader.draft.game)
    sheets = _sheets_in(labels, excerpt)
    for sheet in sheets:
        reader.point_at(reader.line_named(sheet.line))
        name = sheet.values.pop("name", "") or sheet.title or (excerpt.title if len(sheets) == 1 else "")
        entry: dict[str, object] = {"name": name}
        notes = [line.text for line in sheet.loose]
        for key, value in sheet.values.items():
            if key == "notes":
                notes.append(value)
            elif not _take(reader, labels, entry, key, value):
                notes.append(f"{key.capitalize()}: {value}")
                if key in entry:
                    reader.remark(f"Taken as {entry[key]}, and kept whole in {name}'s notes: {notes[-1]}")
                elif key in labels.fields:
                    reader.remark(f"Not understood, so kept in {name}'s notes: {notes[-1]}")
        text = " ".join(
            note if note.endswith((".", "!", "?")) else f"{note};" for note in notes if note
        ).rstrip(";")
        if len(text) > MAX_TEXT:
            reader.remark(f"{name}'s notes hold only the first {MAX_TEXT:,} of {len(text):,} characters")
        entry["notes"] = text[:MAX_TEXT]
        reader.recruit(with_the_packs_conditions(reader, name, entry), "pc", tell=True)


def _take(reader: EntryReader, labels: _Labels, entry: dict[str, object], key: str, value: str) -> bool:
    """Puts a value in the entry, and returns whether it was all understood. What is in brackets may be left off."""
    if key not in labels.fields:
        if key == "conditions" or own_key(key, labels.fields):
            entry[key] = value[:MAX_TEXT]
        return key in entry or not value
    for text in dict.fromkeys((value, _IN_PARENTHESES.sub("", value), _WITH_ITS_BONUS.sub(r"+\1", value))):
        try:
            read_sheet_settings(EntryReader(reader.draft, ""), {key: text})
        except Refused:
            continue
        entry[key] = text
        return text == value
    return False


def _is_a_pcs(labels: _Labels, sheet: _WrittenSheet) -> bool:
    given: list[Field] = [
        labels.fields[key] for key, value in sheet.values.items() if value and key in labels.fields
    ]
    has_a_pcs_field = any(one.sides and "foe" not in one.sides for one in given)
    return len(given) >= _FEWEST_FIELDS and has_a_pcs_field and not any(one.marks_a_foe for one in given)


def _sheets_in(labels: _Labels, excerpt: Excerpt) -> list[_WrittenSheet]:
    sheets = [_WrittenSheet(excerpt.first_line)]
    # The key of the list that lines with no label go on.
    open_list = ""
    for line in LooseText(excerpt, lambda cell: bool(labels.key_of(cell))).lines:
        if not line.text or SECTION.fullmatch(line.text):
            open_list = open_list if not line.text and not sheets[-1].values.get(open_list) else ""
            continue
        pairs = (
            [(labels.key_of(line.text), "")] if labels.key_of(line.text) else list(labels.pairs_in(line.text))
        )
        if not pairs[0][0] and _heads_another(sheets[-1], line):
            sheets.append(_WrittenSheet(line.number))
        if open_list in labels.fields and (part := _PART_OF_A_VALUE.fullmatch(line.text)):
            # health: / current: 9 / max: 15
            prefix = "" if part["which"].lower() in ("current", "value") else f"{part['which'][:3].lower()}_"
            _add(labels, sheets, line, prefix + open_list, part["number"])
            continue
        is_known = any(labels.key_of(key) for key, _ in pairs)
        if open_list and not line.heading_level and not is_known and (line.is_an_item or not pairs[0][0]):
            _add(labels, sheets, line, open_list, line.text)
            continue
        for key, value in pairs:
            _add(labels, sheets, line, key, value)
        last_key, last_value = pairs[-1]
        is_open = not last_value or (labels.is_a_list(last_key) and line.text.endswith(","))
        open_list = last_key if is_open else ""
    for sheet in sheets:
        _take_its_title(sheet)
        _take_its_class(labels, sheet)
    return sheets


def _heads_another(sheet: _WrittenSheet, line: LooseLine) -> bool:
    """Whether a line is a heading as large as the one over a sheet that has its values."""
    if not line.heading_level or len(sheet.values) < _FEWEST_FIELDS:
        return False
    levels = [one.heading_level for one in sheet.loose if one.heading_level and one.number <= sheet.line]
    return bool(levels) and line.heading_level <= levels[-1]


def _add(labels: _Labels, sheets: list[_WrittenSheet], line: LooseLine, key: str, value: str) -> None:
    sheet = sheets[-1]
    if not key:
        sheet.loose.append(line._replace(text=value))
        return
    if rank := rank_in(labels.fields, key):
        key = "skill"
        value = "; ".join(f"{skill} ({rank})" for skill in as_items(value))
    earlier = sheet.values.get(key, "")
    is_single = key == "name" or (key in labels.fields and not labels.is_a_list(key) and key != "notes")
    if earlier and value and is_single and len(sheet.values) > _FEWEST_FIELDS:
        last_titles = [one for one in sheet.loose[-1:] if one.number > sheet.line and key != "name"]
        sheet.loose = sheet.loose[: len(sheet.loose) - len(last_titles)]
        sheet = _WrittenSheet(line.number, loose=last_titles)
        sheets.append(sheet)
        earlier = ""
    if not any(labels.key_of(other) for other in sheet.values):
        sheet.line = line.number
    sheet.values[key] = "; ".join(text for text in (earlier, value) if text)


def _take_its_title(sheet: _WrittenSheet) -> None:
    """A short line above the first label is the name, if no label gives one."""
    above = [line for line in sheet.loose if line.number <= sheet.line]
    # Under a file's title, the nearest heading is the name.
    headings = [line for line in reversed(above) if line.heading_level]
    for line in (*headings, *(line for line in above if not line.heading_level)):
        is_its_name = fold(line.text) == fold(sheet.values.get("name", line.text))
        if is_its_name and len(line.text.split()) <= _MOST_WORDS_IN_A_NAME and not line.text.endswith("."):
            sheet.title = line.text.strip(" :(")
            sheet.loose.remove(line)
            return


def _take_its_class(labels: _Labels, sheet: _WrittenSheet) -> None:
    """A class may have no label: it ends the name, as in "Ada Cole - Marine", or starts a line near the top."""
    for kind in labels.fields.values():
        if not kind.names_a_pc or kind.name in sheet.values:
            continue
        choices = "|".join(map(re.escape, kind.choices))
        name = sheet.values.get("name", sheet.title)
        if ending := re.search(rf"(?i)(?:,? an? |, ?| - ?| \( ?| the )({choices})\)?$", name):
            sheet.values |= {"name": name[: ending.start()], kind.name: ending[1]}
            continue
        for line in sheet.loose:
            if line.number <= sheet.line and (start := re.match(rf"(?i)({choices})\b\W*", line.text)):
                sheet.values[kind.name] = start[1]
                sheet.loose[sheet.loose.index(line)] = line._replace(text=line.text[start.end() :])
                break
