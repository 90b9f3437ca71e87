"""Finding the creatures amid the prose of a GM's notes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.games import game_readers
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.importers.game_formats import recognise_stat_blocks, refuse_unless_playing
from gmscreen.importers.notes.outline import BOLD, END_OF_BOLD, TextLine, plain, without_comments
from gmscreen.importers.prep import Recruit
from gmscreen.play.fields import field_called
from gmscreen.play.sheets import sheet_fields

_STAT = r"\b[A-Za-z]+\s*:\s*[0-9]"
_WHERE_STATS_START = re.compile(rf"(?<!\[)\[(?![\[+-])(?=[^\]]*:)|{_STAT}")
_COUNT = r"(?:(?P<count>[0-9]{1,3})\s*x?\s+)?"
_NAME_IN_BOLD = re.compile(rf"{_COUNT}{BOLD}(?P<name>[^{BOLD}{END_OF_BOLD}]+){END_OF_BOLD}")
# **Raider** [mook, ranged trained, rifle 3D]
_DICTATED = re.compile(rf"{_NAME_IN_BOLD.pattern}:?\s*`?\[(?!\[)(?P<sheet>[^\]]+)\]`?(?P<notes>[^{BOLD}]*)")
_ATTACK = re.compile(r"(?i)[0-9]d[0-9]+ *dmg")
_MOST_WORDS_IN_A_NAME = 6


def creatures_in(reader: EntryReader, lines: Sequence[TextLine], heading: str) -> list[Recruit]:
    """The creatures in one paragraph. One that has no name of its own has the heading's."""
    found: list[Recruit] = []
    name_above = heading
    for line in _with_stats_joined([line._replace(text=without_comments(line.text)) for line in lines]):
        reader.point_at(f"{reader.source}, line {line.number}")
        found += _in_the_games_format(reader, line, name_above) or _dictated(reader, line)
        is_only_a_name = len(line.text.split()) <= _MOST_WORDS_IN_A_NAME and not line.text.endswith(".")
        name_above = plain(line.text).rstrip(":") if is_only_a_name else heading
    return found


def creatures_in_a_table(reader: EntryReader, rows: Sequence[list[TextLine]], heading: str) -> list[Recruit]:
    """A creature to each row, if the columns are a name and a foe's fields, or else any stat blocks in its cells."""
    fields = sheet_fields(reader.draft.game)
    titles = [plain(cell.text) for cell in rows[0]]
    is_of_foes = any(fields[name].marks_a_foe for title in titles if (name := field_called(fields, title)))
    if not is_of_foes:
        lines = [row[0]._replace(text=": ".join(cell.text for cell in row)) for row in rows[1:]]
        # One in a random table's row is a sheet, and waits nowhere.
        return [Recruit(one.who, 0) for line in lines for one in creatures_in(reader, [line], heading)]
    own_reader = EntryReader(reader.draft, reader.source)
    for first, *cells in rows[1:]:
        own_reader.point_at(f"{reader.source}, line {first.number}")
        entry = {"name": plain(first.text)} | {
            title: plain(cell.text) for title, cell in zip(titles[1:], cells, strict=True)
        }
        try:
            own_reader.recruit(entry, "foe")
        except Refused as refusal:
            reader.remark(f"No creature was made of this row. {refusal}".rstrip("."))
    return own_reader.prep.recruits


def _with_stats_joined(lines: Sequence[TextLine]) -> Iterator[TextLine]:
    """The lines, with each that carries on a stat block joined to the one before."""
    so_far: TextLine | None = None
    for line in lines:
        text = plain(line.text)
        if so_far:
            before = plain(so_far.text)
            is_another_stat = re.match(_STAT, text) and f"{text.partition(':')[0]}:" not in before
            is_another_stat = is_another_stat or (
                _ATTACK.search(text) and not re.search(_STAT, text) and "]" not in before
            )
            if before.count("[") > before.count("]") or (is_another_stat and re.search(_STAT, before)):
                so_far = so_far._replace(text=f"{so_far.text} {line.text}")
                continue
            yield so_far
        so_far = line
    if so_far:
        yield so_far


def _in_the_games_format(reader: EntryReader, line: TextLine, name_above: str) -> list[Recruit]:
    text = plain(line.text).replace("`", "")
    start = _WHERE_STATS_START.search(text)
    game = reader.draft.state.game
    blocks = recognise_stat_blocks(text, game) if start else None
    if start is None or blocks is None or not blocks.format.is_unmistakable(text):
        return []
    is_bracketed = start[0] == "["
    if is_bracketed:
        refuse_unless_playing(reader.draft, blocks.game, f"{reader.source}, line {line.number}: a stat block")
    elif game_readers(game).stat_blocks is None:
        return []
    name = _name_in(line.text, text[: start.start()]) or name_above
    own_reader = EntryReader(reader.draft, reader.source)
    blocks.format.read(own_reader, "\n" * (line.number - 1) + f"{name} {text[start.start() :]}")
    fields = sheet_fields(reader.draft.game)
    recruits = own_reader.prep.recruits
    # "Speed: 30 knots. Armor: 2 inches" is no creature.
    if not is_bracketed and not any(
        key in fields and fields[key].marks_a_foe for one in recruits for key in one.who.sheet
    ):
        return []
    reader.prep.remarks += own_reader.prep.remarks
    return recruits


def _name_in(marked_up: str, before_the_stats: str) -> str:
    """The last words in bold before a block's stats, or else the last clause."""
    lead = before_the_stats.strip(" :-–—(")
    for bold in reversed(list(_NAME_IN_BOLD.finditer(marked_up))):
        name = plain(bold["name"]).strip(" :")
        if lead.endswith(name):
            return f"{bold['count'] or ''} {name}".strip()
    clause = re.split(r"(?<=[a-z]{3})[.!?:;]\s+", lead)[-1]
    if len(clause.split()) <= _MOST_WORDS_IN_A_NAME and clause == re.sub(
        r"^(?:[Aa]n?|[0-9]+\.) ", "", clause
    ):
        return clause
    last_words = re.search(r"(?:[0-9]+ )?(?:[A-Z][\w'-]* ?)+$|(?:[0-9]+ )?[\w'-]+$", clause)
    return last_words[0] if last_words else ""


def _dictated(reader: EntryReader, line: TextLine) -> list[Recruit]:
    """A name in bold, and then in brackets what would follow it in a foe command."""
    recruits = []
    draft = reader.draft
    for found in _DICTATED.finditer(line.text):
        empty = State(rules=draft.state.rules, game=draft.state.game)
        # Its dice are seeded so that the preview and a later load agree.
        trial = replace(draft, state=empty, selected="", library=dict, first_play=None, rng=Random(found[0]))
        count, _, name = f"{found['count'] or 1} {plain(found['name']).strip(' :')}".partition(" ")
        if not found["count"] and re.match("[0-9]+ ", name):
            count, _, name = name.partition(" ")
        try:
            with reader.blaming():
                trial.perform(trial, f"foe {count} {typed(name)} {found['sheet']}")
        except Refused:
            if re.search(r"=|[0-9][dD]", found["sheet"]):
                raise
            continue
        who = trial.state.combatants[0]
        notes = plain(found["notes"]).strip(" .:;-–—")
        sheet = who.sheet | {"notes": notes} if notes and "notes" not in who.sheet else who.sheet
        kind_name = who.name.removesuffix(" 1") if int(count) > 1 else who.name
        recruits.append(Recruit(who.but(name=kind_name, sheet=sheet), int(count)))
    return recruits
