"""Finding the creatures amid the prose of a GM's notes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, islice, takewhile

from gmscreen.core.english import in_digits, singular
from gmscreen.core.kinds_of_word import is_a_place
from gmscreen.core.names import as_name, name_in_heading, printable, typed
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import label
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.importers.game_formats import recognise_stat_blocks, refuse_unless_playing
from gmscreen.importers.notes.outline import (
    BOLD,
    END_OF_BOLD,
    Chunk,
    Section,
    TextLine,
    plain,
    without_comments,
)
from gmscreen.importers.notes.prose_sheets import (
    A_FIGURE,
    STAT_LABEL,
    as_a_foe,
    creature_from,
    npc_from,
    with_what_they_carry,
)
from gmscreen.importers.notes.sides import OF_FOES, OF_FRIENDS, is_said_to_be_no_enemy
from gmscreen.importers.prep import Recruit
from gmscreen.play.fields import MAX_TEXT, field_called
from gmscreen.play.loose_text import Excerpt
from gmscreen.play.sheets import sheet_fields
from gmscreen.play.table_rows import is_a_span

# **Raider** [mook, ranged trained, rifle 3D]
_DICTATED = re.compile(
    rf"(?:(?P<count>[0-9]{{1,3}})\s*x?\s+)?{BOLD}(?P<name>[^{BOLD}{END_OF_BOLD}]+){END_OF_BOLD}"
    rf":?\s*`?\[(?!\[)(?P<sheet>[^\]]+)\]`?(?P<notes>[^{BOLD}]*)"
)
# **Raider** (x2) - mook, rifle 3D
_BOLD_THEN_STATS = re.compile(
    rf"(?:(?P<before>[0-9]{{1,2}})\s*x?\s+)?{BOLD}(?P<name>[^{BOLD}{END_OF_BOLD}]+){END_OF_BOLD}"
    r"\s*(?:(?:\(?[x×]|\((?=[0-9]{1,2}\)))(?P<after>[0-9]{1,2})\)?|\([^()]*\))?[\s:,—–-]*(?P<rest>.+)"
)
_STATS_IN_BRACKETS = re.compile(
    rf"(?:(?P<count>\w+) )?(?P<name>{BOLD}[^{BOLD}{END_OF_BOLD}]+{END_OF_BOLD})"
    r" \((?P<stats>(?=[^()]*(?i:armou?r|mook|trained))[^()]*[a-z] [0-9]+[dD][^()]*)\)[.,]? ?(?P<rest>.*)"
)
_ONLY_A_BOLD_NAME = re.compile(rf"{BOLD}[^{BOLD}{END_OF_BOLD}]+{END_OF_BOLD}(?: *\(?[x×][0-9]{{1,2}}\)?)?:?")
_LABELLED = re.compile(r"[^\W\d][\w' -]{0,30}:")
_OF_A_HAZARD = re.compile(
    r"(?i)(?:hazard|trap|danger)s?\s*:|[\w -]+: [0-9][0-9d+]* (?:damage )?(?:per|a|each|every) (?:round|minute|hour)"
)
_OF_LOOT = re.compile(r"(?i)(?:loot|treasure|items|finds?|contents|for sale)\s*:")
_EXITS = re.compile(r"(?i)exits?\s*:")


def has_stats(reader: EntryReader, block: Chunk) -> bool:
    text = _as_written([block]).text
    return bool(recognise_stat_blocks(text, reader.draft.state.game) or _dictated_in(reader, [block]))


def line_like_stats(section: Section) -> int:
    """The number of the first line that gives two figures such as armor and health, or 0."""
    lines = [line for block in section.blocks if block.kind in ("text", "bullets") for line in block.lines]
    return next((line.number for line in lines if len(A_FIGURE.findall(plain(line.text))) > 1), 0)


def creatures_under(reader: EntryReader, section: Section) -> Iterator[tuple[int, Recruit]]:
    """The creatures under one heading, each with a line that is near it."""
    from_a_table: list[str] = []
    for blocks in _a_run_for_each(section):
        line = _lines_of(blocks[0])[0].number
        recruits = _in_the_games_format(reader, section, blocks)
        if not recruits:
            tables = [block for block in blocks if block.rows]
            recruits = _dictated_in(reader, blocks) + [
                one for table in tables for one in _in_a_table(reader, section, table.rows)
            ]
        if not recruits:
            # One with a table of stats has been given the paragraphs under it.
            recruits = [
                one for one in _in_plain_words(reader, section, blocks) if one.who.name not in from_a_table
            ]
        if not recruits:
            recruits = _in_a_table_of_its_own(reader, section, blocks)
            from_a_table += [one.who.name for one in recruits]
        # One in a random table's row is a sheet, and waits nowhere.
        is_rolled_for = sum(is_a_span(plain(row[0].text)) for row in blocks[0].rows) > 1
        if len(recruits) == 1 and recruits[0].who.name == _name_in(section):
            recruits = [_with_the_prose_below(section, blocks, recruits[0])]
        for recruit in recruits:
            for stat in recruit.to_roll:
                reader.remark(f"{recruit.who.name}'s {label(stat.key)} is the average of {stat.text}")
            who = with_what_they_carry(reader, recruit.with_averages(reader.draft.game))
            if who.side == "foe" and recruit.count == 1 and is_said_to_be_no_enemy(section, who):
                who = who.but(side="npc")
            who = who.but(sheet=reader.draft.game.sheets.complete(who.sheet, who.side))
            recruit = replace(recruit, who=who, to_roll=())
            yield line, replace(recruit, count=0) if is_rolled_for else recruit


def _with_the_prose_below(section: Section, its_blocks: Sequence[Chunk], recruit: Recruit) -> Recruit:
    """Under a creature's own heading, what follows its stats is about it too."""
    after_them = dropwhile(lambda block: block is not its_blocks[-1], section.blocks)
    below = takewhile(lambda block: block.kind == "text", islice(after_them, 1, None))
    lines = [plain(line.text) for block in below for line in block.lines if not line.text.startswith(BOLD)]
    who = recruit.who
    notes = " ".join(
        filter(None, [who.text("notes"), *(line for line in lines if line not in who.text("notes"))])
    )
    return (
        replace(recruit, who=who.but(sheet=who.sheet | {"notes": printable(notes[:MAX_TEXT])}))
        if lines
        else recruit
    )


def _a_run_for_each(section: Section) -> Iterator[list[Chunk]]:
    """In a list of NPCs, what is said of the next is no part of the notes of one who has stats."""
    for run in _with_their_details(section.blocks):
        last = run[-1]
        names = [line.text.startswith(BOLD) and not _LABELLED.match(plain(line.text)) for line in last.lines]
        if OF_FRIENDS.fullmatch(section.title) and last.kind == "bullets" and all(names):
            yield from ([last._replace(lines=[line])] for line in last.lines)
        else:
            yield run


def _with_their_details(blocks: Sequence[Chunk]) -> Iterator[list[Chunk]]:
    """The blocks in runs: a paragraph, with the lists, stats and labelled lines that follow it."""
    run: list[Chunk] = []
    for block in blocks:
        lines = _lines_of(block)
        if block.kind == "gm" or not lines:
            continue
        opening = plain(lines[0].text).lstrip("`")
        is_prose = (
            block.kind in ("text", "quote") and not _LABELLED.match(opening) and not opening.startswith("[")
        )
        is_of_dice = bool(block.rows[1:]) and is_a_span(plain(block.rows[1][0].text))
        if run and (is_prose or is_of_dice or _EXITS.match(opening)):
            yield run
            run = []
        run.append(block)
    if run:
        yield run


def _lines_of(block: Chunk) -> list[TextLine]:
    rows = [TextLine(row[0].number, f"| {' | '.join(cell.text for cell in row)} |") for row in block.rows]
    return rows or block.lines


def _as_written(blocks: Sequence[Chunk], title: str = "") -> Excerpt:
    """Blocks as Markdown again, each line where it was."""
    by_number: dict[int, str] = {}
    for block in blocks:
        for number, text in _lines_of(block):
            text = without_comments(text).replace(BOLD, "**").replace(END_OF_BOLD, "**")
            if not _EXITS.match(text.lstrip("*")):
                by_number[number] = f"- {text}" if block.kind == "bullets" else text
    first = min(by_number, default=1)
    lines = [by_number.get(number, "") for number in range(first, max(by_number, default=1) + 1)]
    for block in blocks:
        if block.rows[1:] and not by_number.get(rule := block.rows[0][0].number + 1):
            lines[rule - first] = "|-|"
    return Excerpt("\n".join(lines), first, title)


def _in_the_games_format(reader: EntryReader, section: Section, blocks: Sequence[Chunk]) -> list[Recruit]:
    excerpt = _as_written(blocks, _title_of_its_part(section))
    game = reader.draft.state.game
    found = recognise_stat_blocks(excerpt.text, game)
    if found is None or (found.game != game and not re.search(r"\[[^\]]*:", excerpt.text)):
        return []
    line = excerpt.first_line + found.first_line - 1
    refuse_unless_playing(reader.draft, found.game, f"{reader.line_named(line)}: a stat block")
    own_reader = EntryReader(reader.draft, reader.source, reader.tier, is_notes=True)
    found.format.read(own_reader, excerpt)
    reader.prep.remarks += own_reader.prep.remarks
    recruits = own_reader.prep.recruits
    listed = _BOLD_THEN_STATS.fullmatch(blocks[0].lines[0].text) if len(blocks[0].lines) == 1 else None
    if listed and OF_FRIENDS.fullmatch(section.title) and len(recruits) == 1:
        # In "**Voss** - Charming. Combat 35", the name is not the word before the stats.
        name, who = plain(listed["name"]).strip(" :"), recruits[0].who
        if name.lower() not in who.name.lower() and who.name.lower() not in name.lower():
            notes = printable(plain(listed["rest"])[:MAX_TEXT])
            return [replace(recruits[0], who=who.but(name=as_name(name), sheet=who.sheet | {"notes": notes}))]
    # Under Bettany Roake, "Driver, sixty, stubborn" describes her, and so does "Company driver."
    description = re.match(r"([A-Z][a-z -]+), [a-z -]+, [a-z]", excerpt.text)
    if not description and section.title.istitle() and not _is_headed_as_a_place(section):
        description = re.match(r"([A-Z][a-z-]+(?: [a-z-]+)*)[.,] ", excerpt.text)
    is_under_a_name = section.level > 2 and blocks[0] is section.blocks[0] and len(recruits) == 1
    is_described = is_under_a_name and description and recruits[0].who.name == description[1]
    is_a_remark = is_under_a_name and re.fullmatch(r"\S+(?: [a-z'’]+){2,}", recruits[0].who.name)
    is_in_passing = is_under_a_name and _is_named_only_in_passing(section, recruits[0].who.name, excerpt.text)
    if is_described or ((is_a_remark or is_in_passing) and not _is_headed_as_a_place(section)):
        return [replace(recruits[0], who=recruits[0].who.but(name=as_name(_name_in(section))))]
    return recruits


def _is_named_only_in_passing(section: Section, name: str, text: str) -> bool:
    """ "Dry, tired, kept in the Infirmary." names neither Dry nor Infirmary. Nor does any prose in a list of people."""
    is_listed_as_a_person = section.parent and OF_FRIENDS.fullmatch(section.parent.title)
    is_set_apart = re.search(rf"(?im)\*\*{re.escape(name)}|^\W*{re.escape(name)}\W*(?:$|\w+:? ?[0-9])", text)
    if is_listed_as_a_person and not is_set_apart:
        return True
    as_a_trait = rf"(?:^|[.!?] ){re.escape(name)}(?:\. |, (?!(?:the|an?|their|his|her|its|who)\b)[a-z])"
    as_a_whereabouts = rf"\b(?:in|at|on|from|to|of|for|under|near|about) (?:the )?{re.escape(name)}\."
    is_after_other_words = not text.startswith(name)
    return is_after_other_words and re.search(f"{as_a_trait}|{as_a_whereabouts}", text) is not None


def _is_headed_as_a_place(section: Section) -> bool:
    """In a list of people, Teo Marsh is no marsh."""
    is_listed_as_a_person = section.parent and OF_FRIENDS.fullmatch(section.parent.title)
    return is_a_place(_name_in(section)) and not is_listed_as_a_person


def _title_of_its_part(section: Section) -> str:
    is_only_of_stats = re.fullmatch(r"(?i)(?:\w+ )?stat(?:s|istics| ?block)", section.title)
    return section.parent.title if is_only_of_stats and section.parent else section.title


def _name_in(section: Section) -> str:
    return name_in_heading(_title_of_its_part(section)).replace('"', "'")


def _count_and_name_in(section: Section) -> str:
    """As they would follow the verb foe."""
    count = re.search(r"[ (][x×]?([0-9]{1,2})\)$| [x×]([0-9]{1,2})$", _title_of_its_part(section))
    if count and int(count[1] or count[2]) > 1:
        return f'{count[1] or count[2]} "{singular(_name_in(section))}"'
    return f'1 "{_name_in(section)}"'


def _in_a_table(reader: EntryReader, section: Section, rows: Sequence[list[TextLine]]) -> list[Recruit]:
    """A creature to each row, if the columns are a name and a foe's fields."""
    fields = sheet_fields(reader.draft.game)
    titles = [plain(cell.text) for cell in rows[0]]
    columns = [name for title in titles if (name := field_called(fields, title))]
    is_a_list_of_foes = (
        OF_FOES.fullmatch(section.title) and titles[0].lower() == "name" and "weapon" in columns
    )
    if not (is_a_list_of_foes or any(fields[name].marks_a_foe for name in columns)):
        return []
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


def _in_a_table_of_its_own(reader: EntryReader, section: Section, blocks: Sequence[Chunk]) -> list[Recruit]:
    """One creature's stats under its heading, as a row of values or as a row to each stat."""
    for block in blocks if section.parent else ():
        rows = [[plain(cell.text) for cell in row] for row in block.rows]
        if len(rows) == 2:
            pairs = list(zip(*rows, strict=True))
        elif rows and len(rows[0]) == 2 and not is_a_span(rows[-1][0]):
            pairs = [(title, value) for title, value in rows[1:]]
        else:
            continue
        clauses = [
            value if STAT_LABEL.fullmatch(f"{title}:") and not value.isdecimal() else f"{title} {value}"
            for title, value in pairs
            if value.lower() not in ("", "-", "—", "normal", "none")
        ]
        who = _count_and_name_in(section)
        # Its attacks may be in a paragraph under the table.
        below = section.blocks[section.blocks.index(block) + 1 :]
        lines = [line.text for one in below if one.kind in ("text", "bullets") for line in one.lines]
        more = map(
            plain, takewhile(lambda text: not text.startswith(BOLD) or _LABELLED.match(plain(text)), lines)
        )
        if found := creature_from(
            reader, block.rows[0][0], who, ". ".join([f"Stats: {', '.join(clauses)}", *more])
        ):
            return found
    return []


def _in_plain_words(reader: EntryReader, section: Section, blocks: Sequence[Chunk]) -> list[Recruit]:
    """Dictated stats with no brackets: after a name in bold, or first under the creature's own heading."""
    recruits = []
    lines = [line for block in blocks if block.kind in ("text", "bullets") for line in block.lines]
    lines = [line for line in lines if not _OF_A_HAZARD.match(plain(line.text))]
    if _is_headed_as_a_place(section):
        # A knife that lies in a room is nobody's weapon.
        lines = [line for line in lines if not _OF_LOOT.match(plain(line.text))]
    if lines[1:] and (title := _ONLY_A_BOLD_NAME.fullmatch(without_comments(lines[0].text).strip())):
        own = [lines[1], *takewhile(lambda line: not line.text.startswith(BOLD), lines[2:])]
        text = f"{title[0]} {'. '.join(line.text.rstrip('.') for line in own)}"
        lines = [lines[0]._replace(text=text), *lines[1 + len(own) :]]
    unnamed = []
    for line in lines:
        found = _BOLD_THEN_STATS.fullmatch(_with_its_stats_after_its_name(without_comments(line.text)))
        if not found or STAT_LABEL.match(plain(line.text)):
            unnamed.append(line)
            continue
        count = found["before"] or found["after"] or "1"
        name = plain(found["name"]).strip(" :")
        who = f"{count} {typed(name if count == '1' else singular(name))}"
        recruits += creature_from(reader, line, who, plain(found["rest"]))
    # A later line in bold that is no creature, such as "**Secret:** …", is a remark on this one.
    if lines and lines[0] in unnamed and not recruits and _is_about_its_heading(section, blocks[0]):
        text = ". ".join(plain(line.text) for line in unnamed)
        recruits += creature_from(reader, lines[0], _count_and_name_in(section), text)
    if not recruits:
        recruits = _with_only_skills(reader, section, lines)
    return recruits


def _with_its_stats_after_its_name(line: str) -> str:
    """ "Two **Crabs** (armor 5, claw 3D) wait here" and "**2 Crabs** - …" are put as the usual form has it."""
    line = re.sub(rf"^{BOLD}([0-9]{{1,2}}) ", rf"\1 {BOLD}", line)
    found = _STATS_IN_BRACKETS.fullmatch(line)
    if not found:
        return line
    count = in_digits(found["count"] or "")
    return f"{count if count.isdecimal() else ''} {found['name']} - {found['stats']}. {found['rest']}".strip()


def _is_about_its_heading(section: Section, block: Chunk) -> bool:
    """It is first under it, or follows a line that describes someone. If that has figures, it needs labels."""
    first = section.blocks[0]
    is_second = any(block is one for one in section.blocks[1:2]) and first.kind == "text"
    has_labels = any(STAT_LABEL.match(plain(line.text)) for line in block.lines)
    is_described = (
        section.level > 2
        and not _is_headed_as_a_place(section)
        and (has_labels or not re.search("[0-9]", _as_written([first]).text))
    )
    return bool(section.parent) and (block is first or (is_second and is_described))


def _with_only_skills(reader: EntryReader, section: Section, lines: Sequence[TextLine]) -> list[Recruit]:
    """Those with ranks or armor and no weapon are NPCs: after a name in bold, or else under their own heading."""
    in_bold = [
        found
        for line in lines
        if (found := _BOLD_THEN_STATS.fullmatch(without_comments(line.text)))
        and not STAT_LABEL.match(plain(line.text))
    ]
    if in_bold:
        named = [(plain(found["name"]).strip(" :"), plain(found["rest"])) for found in in_bold]
        return [npc for name, text in named for npc in npc_from(reader, name, text, fewest_stats=1)]
    if not (section.parent and section.parent.parent):
        return []
    text = ". ".join(plain(line.text) for line in lines)
    return npc_from(reader, _name_in(section), text, fewest_stats=2)


def _dictated_in(reader: EntryReader, blocks: Sequence[Chunk]) -> list[Recruit]:
    """The dictated creatures in some blocks. A list straight under one holds its abilities."""
    recruits: list[Recruit] = []
    above: list[Recruit] = []
    for block in blocks:
        found = [one for line in _lines_of(block) for one in _dictated(reader, line)]
        if above and not found and block.kind == "bullets":
            who = recruits[-1].who
            notes = " ".join([who.text("notes"), *(plain(line.text) for line in block.lines)]).strip()
            recruits[-1] = replace(
                recruits[-1], who=who.but(sheet=who.sheet | {"notes": printable(notes[:MAX_TEXT])})
            )
        recruits += found
        above = found
    return recruits


def _dictated(reader: EntryReader, line: TextLine) -> list[Recruit]:
    """A name in bold, and then in brackets what would follow it in a foe command."""
    recruits = []
    reader.point_at(reader.line_named(line.number))
    for found in _DICTATED.finditer(without_comments(line.text)):
        count, _, name = f"{found['count'] or 1} {plain(found['name']).strip(' :')}".partition(" ")
        if not found["count"] and re.match("[0-9]+ ", name):
            count, _, name = name.partition(" ")
        try:
            with reader.blaming():
                notes = plain(found["notes"]).strip(" .:;-–—")
                recruits.append(as_a_foe(reader, f"{count} {typed(name)} {found['sheet']}", notes))
        except Refused:
            if re.search(r"=|[0-9][dD]", found["sheet"]):
                raise
    return recruits
