"""Finding the creatures amid the prose of a GM's notes."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from random import Random

from gmscreen.core.english import singular
from gmscreen.core.kinds_of_word import is_a_place
from gmscreen.core.names import as_name, printable, typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, State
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
from gmscreen.importers.notes.sides import OF_FRIENDS, is_said_to_be_no_enemy
from gmscreen.importers.prep import Recruit
from gmscreen.play.fields import MAX_TEXT, UNKNOWN, field_called
from gmscreen.play.gear import known_items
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
    r"\s*(?:\(?[x×](?P<after>[0-9]{1,2})\)?|\([^()]*\))?[\s:,—–-]*(?P<rest>.+)"
)
_ONLY_A_BOLD_NAME = re.compile(rf"{BOLD}[^{BOLD}{END_OF_BOLD}]+{END_OF_BOLD}(?: *\(?[x×][0-9]{{1,2}}\)?)?:?")
_A_WEAPON = re.compile(r"(?i)(?:[a-z-]+:? ){1,3}\(?[0-9]+d[0-9]*(?: ?[+-] ?[0-9]+)?\)?(?: \w+){0,2}")
# "Bite (damage 2D)", "bite - 2D damage", or "club (2 damage)"
_DAMAGE_AS_WRITTEN = re.compile(
    r"(?i)(?<=[a-z])(?<!weapon)(?<!attack):? (?:[—–-] )?"
    r"\(?(?:(?:damage|dmg):? (?P<after>[0-9][0-9d+]*)|(?P<before>[0-9][0-9d+]*) (?:damage|dmg))\)?"
)
# "Weapon: club", or "cudgel damage 2"
_WEAPON_WITH_NO_DICE = re.compile(
    r"(?i)(?:\b(?:weapons?|attacks?): *(?!none)(?P<labelled>(?:[a-z-]+ )?[a-z-]+?)(?:,? damage [0-9]+)?"
    r"|(?<=[,.;:] )(?P<flat>(?:[a-z-]+ )?[a-z-]+) damage [0-9]+)(?= *(?:$|[;.|]|,(?! *(?:damage )?[0-9])))"
)
_A_RANK = re.compile(
    r"(?i)(?!(?:an?|the|is|very|well|badly) )(?:[a-z-]+ ){1,2}(?:trained|experienced|expert|master|(?:dis)?advantaged?)"
)
_DICE = re.compile(r"(?i)\b[0-9]+d[0-9]*\b")
_A_FIGURE = re.compile(r"(?i)\b(?:armou?r|health|hp|combat|wounds):? [0-9]+")
_A_SCORE = re.compile(r"[A-Z]{3}:? [0-9]+(?: [A-Z]{3}:? [0-9]+)*")
_SKILL_LIST = re.compile(r"(?i)\bskills?: *(?P<skills>[^.;|]+)")
_ARMOR = re.compile(r"(?i)armou?r +[0-9]+")
# These head a line of one creature's stats, and are nobody's name.
_STAT_LABEL = re.compile(r"(?i)\b(?:characteristics|stats|skills?|attacks?|weapons?|(?P<field>armou?r))\s*:")
_GEAR_LIST = re.compile(
    r"(?i)\b(?:carries|carrying|gear|equipment|inventory|items|loot): *(?P<items>[^.;|]+)"
)
_ONE_ITEM = re.compile(
    r"(?i)(?:an? |the |(?P<count>[0-9]{1,2}) )?(?P<name>(?!credits|cr$|none|nothing)[a-z][a-z' -]*)"
)
_FIRST_CLAUSES = 5
_MOST_CLAUSES = 20
_LABELLED = re.compile(r"[^\W\d][\w' -]{0,30}:")
_OF_A_HAZARD = re.compile(r"(?i)(?:hazard|trap|danger)s?\s*:")
_EXITS = re.compile(r"(?i)exits?\s*:")


def has_stats(reader: EntryReader, block: Chunk) -> bool:
    text = _as_written([block]).text
    return bool(recognise_stat_blocks(text, reader.draft.state.game) or _dictated_in(reader, [block]))


def line_like_stats(section: Section) -> int:
    """The number of the first line that gives two figures such as armor and health, or 0."""
    lines = [line for block in section.blocks if block.kind in ("text", "bullets") for line in block.lines]
    return next((line.number for line in lines if len(_A_FIGURE.findall(plain(line.text))) > 1), 0)


def creatures_under(reader: EntryReader, section: Section) -> Iterator[tuple[int, Recruit]]:
    """The creatures under one heading, each with a line that is near it."""
    from_a_table: list[str] = []
    for blocks in _a_run_for_each(section):
        line = _lines_of(blocks[0])[0].number
        recruits = _in_the_games_format(reader, section, blocks)
        if not recruits:
            tables = [block for block in blocks if block.rows]
            recruits = _dictated_in(reader, blocks) + [
                one for table in tables for one in _in_a_table(reader, table.rows)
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
        for recruit in recruits:
            for stat in recruit.to_roll:
                reader.remark(f"{recruit.who.name}'s {label(stat.key)} is the average of {stat.text}")
            who = recruit.with_averages(reader.draft.game)
            if who.side == "foe" and recruit.count == 1 and is_said_to_be_no_enemy(section, who):
                who = who.but(side="npc")
            who = who.but(sheet=reader.draft.game.sheets.complete(who.sheet, who.side))
            recruit = replace(recruit, who=who, to_roll=())
            yield line, replace(recruit, count=0) if is_rolled_for else recruit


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
    if not description and section.title.istitle() and not is_a_place(section.title):
        description = re.match(r"([A-Z][a-z-]+(?: [a-z-]+)*)[.,] ", excerpt.text)
    is_under_a_name = section.level > 2 and blocks[0] is section.blocks[0]
    if description and is_under_a_name and [one.who.name for one in recruits] == [description[1]]:
        return [replace(recruits[0], who=recruits[0].who.but(name=as_name(_name_in(section))))]
    return recruits


def _title_of_its_part(section: Section) -> str:
    is_only_of_stats = re.fullmatch(r"(?i)(?:\w+ )?stat(?:s|istics| ?block)", section.title)
    return section.parent.title if is_only_of_stats and section.parent else section.title


def _name_in(section: Section) -> str:
    """The "Mira Tann" of "Mira Tann (race marshal)", or of "Mira Tann, the marshal"."""
    title = _title_of_its_part(section)
    name = re.split(r" \(|, (?=[a-z])| [—–-] |: (?=[a-z])| [x×][0-9]+$", title)[0].strip() or title
    return name.replace('"', "'")


def _count_and_name_in(section: Section) -> str:
    """As they would follow the verb foe."""
    count = re.search(r"[ (][x×]?([0-9]{1,2})\)$| [x×]([0-9]{1,2})$", _title_of_its_part(section))
    if count and int(count[1] or count[2]) > 1:
        return f'{count[1] or count[2]} "{singular(_name_in(section))}"'
    return f'1 "{_name_in(section)}"'


def _in_a_table(reader: EntryReader, rows: Sequence[list[TextLine]]) -> list[Recruit]:
    """A creature to each row, if the columns are a name and a foe's fields."""
    fields = sheet_fields(reader.draft.game)
    titles = [plain(cell.text) for cell in rows[0]]
    if not any(fields[name].marks_a_foe for title in titles if (name := field_called(fields, title))):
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
            value if _STAT_LABEL.fullmatch(f"{title}:") and not value.isdigit() else f"{title} {value}"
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
        if found := _of_its_clauses(
            reader, block.rows[0][0], who, ". ".join([f"Stats: {', '.join(clauses)}", *more])
        ):
            return found
    return []


def _in_plain_words(reader: EntryReader, section: Section, blocks: Sequence[Chunk]) -> list[Recruit]:
    """Dictated stats with no brackets: after a name in bold, or first under the creature's own heading."""
    recruits = []
    lines = [line for block in blocks if block.kind in ("text", "bullets") for line in block.lines]
    lines = [line for line in lines if not _OF_A_HAZARD.match(plain(line.text))]
    if lines[1:] and (title := _ONLY_A_BOLD_NAME.fullmatch(without_comments(lines[0].text).strip())):
        own = [lines[1], *takewhile(lambda line: not line.text.startswith(BOLD), lines[2:])]
        text = f"{title[0]} {'. '.join(line.text.rstrip('.') for line in own)}"
        lines = [lines[0]._replace(text=text), *lines[1 + len(own) :]]
    unnamed = []
    for line in lines:
        found = _BOLD_THEN_STATS.fullmatch(without_comments(line.text))
        if not found or _STAT_LABEL.match(plain(line.text)):
            unnamed.append(line)
            continue
        count = found["before"] or found["after"] or "1"
        name = plain(found["name"]).strip(" :")
        who = f"{count} {typed(name if count == '1' else singular(name))}"
        recruits += _of_its_clauses(reader, line, who, plain(found["rest"]))
    # A later line in bold that is no creature, such as "**Secret:** …", is a remark on this one.
    if lines and lines[0] in unnamed and not recruits and blocks[0] is section.blocks[0] and section.parent:
        text = ". ".join(plain(line.text) for line in unnamed)
        recruits += _of_its_clauses(reader, lines[0], _count_and_name_in(section), text)
    if not recruits:
        recruits = _with_only_skills(reader, section, lines)
    return recruits


def _with_only_skills(reader: EntryReader, section: Section, lines: Sequence[TextLine]) -> list[Recruit]:
    """Those with ranks or armor and no weapon are NPCs: after a name in bold, or else under their own heading."""
    in_bold = [
        found
        for line in lines
        if (found := _BOLD_THEN_STATS.fullmatch(without_comments(line.text)))
        and not _STAT_LABEL.match(plain(line.text))
    ]
    if in_bold:
        named = [(plain(found["name"]).strip(" :"), plain(found["rest"])) for found in in_bold]
        return [npc for name, text in named for npc in _as_an_npc(reader, name, text, fewest_stats=1)]
    if not (section.parent and section.parent.parent):
        return []
    text = ". ".join(plain(line.text) for line in lines)
    return _as_an_npc(reader, _name_in(section), text, fewest_stats=2)


def _as_an_npc(reader: EntryReader, name: str, text: str, fewest_stats: int) -> list[Recruit]:
    gear = [_as_gear(listed) for listed in _GEAR_LIST.finditer(text)]
    text = _SKILL_LIST.sub(_with_their_ranks, _GEAR_LIST.sub("", text))
    clauses = [clause.strip() for clause in re.split(r"[,;.]", _STAT_LABEL.sub(r"\g<field> ", text))]
    stats = [clause for clause in clauses if _A_RANK.fullmatch(clause) or _ARMOR.fullmatch(clause)]
    notes = _as_prose([clause for clause in clauses if clause and clause not in stats])
    if len(stats) >= fewest_stats:
        with suppress(Refused):
            who = _as_a_foe(reader, f"1 {typed(name)}, {', '.join(stats + gear)}", notes).who
            if unread := next((one for one in clauses if _DICE.search(one)), ""):
                reader.remark(
                    f"{who.name} has no weapon, and '{unread}' is only in the notes. Write one like rifle 3D"
                )
            return [Recruit(who.but(side="npc"))]
    return []


def _of_its_clauses(reader: EntryReader, line: TextLine, who: str, text: str) -> list[Recruit]:
    """It is a creature if most of its first clauses are stats, with a weapon's dice among them. The rest are its notes."""
    text = _SKILL_LIST.sub(_with_their_ranks, _GEAR_LIST.sub(_as_gear, text))
    text = _DAMAGE_AS_WRITTEN.sub(_with_plain_damage, text)
    text, lack_dice = _WEAPON_WITH_NO_DICE.subn(_with_unknown_dice, text)
    text, label_count = _STAT_LABEL.subn(r"\g<field> ", text)
    clauses = [
        clause.strip() for clause in re.split(r"[;|]|,(?![0-9]{3}\b)|\.+(?:\s|$)", text) if clause.strip()
    ]
    # Labels, armor and ranks show that these are stats, however late the weapon comes.
    has_armor = any(_ARMOR.fullmatch(clause) for clause in clauses)
    has_ranks = sum(bool(_A_RANK.fullmatch(clause)) for clause in clauses[:_FIRST_CLAUSES]) > 1
    may_be_weapons = clauses[: _MOST_CLAUSES if label_count or has_armor or has_ranks else _FIRST_CLAUSES]
    if len(clauses) < 2 or not (lack_dice or any(_A_WEAPON.fullmatch(clause) for clause in may_be_weapons)):
        return []
    stats: list[str] = []
    notes: list[str] = []
    for clause in clauses[:_MOST_CLAUSES]:
        # Shoot (trained) is said as Shoot trained.
        stat = re.sub(r" \((\w+)\)$", r" \1", clause)
        try:
            given = _as_a_foe(reader, f'1 "It" {stat}').who
            # In prose, "one lung" is nothing that they carry.
            is_description = set(given.family("gear")) - set(known_items(reader.draft.game).values())
            is_only_prose = is_description or _is_only_like_a_value(stat, given)
            (notes if is_only_prose and not stat.startswith("gear.") else stats).append(stat)
        except Refused as refusal:
            notes.append(clause)
            if _A_SCORE.fullmatch(clause) or re.fullmatch(r"(?i)(?:health|hp):? [0-9]+", clause):
                _remark_on_figures_of_another_game(reader, line, clause)
            elif re.search("[0-9]", clause):
                reader.remark(
                    f"{reader.line_named(line.number)}: '{clause}' is only in the notes. {refusal}".rstrip(
                        "."
                    )
                )
    scores = sum(bool(_A_SCORE.fullmatch(clause)) for clause in notes)
    # A figure that this game has no use for, as in "Health 8, Bite 2D", still shows that these are stats.
    figures = sum(bool(_A_FIGURE.fullmatch(clause)) for clause in notes)
    if (
        not stats
        or len(stats) + figures < 2
        or 2 * (len(stats) + scores + figures) < min(len(clauses), _FIRST_CLAUSES)
    ):
        return []
    if lack_dice:
        reader.remark(
            f"{reader.line_named(line.number)}: a weapon has no dice, so you will be asked for its damage"
        )
    reader.point_at(reader.line_named(line.number))
    with reader.blaming():
        return [_as_a_foe(reader, f"{who} {', '.join(stats)}", _as_prose(notes + clauses[_MOST_CLAUSES:]))]


def _is_only_like_a_value(clause: str, given: Combatant) -> bool:
    """In "Loud, broke, loyal", a word happens to start a value's name, such as Broken."""
    written = f"{' '.join(given.sheet)} {' '.join(map(str, given.sheet.values()))}".lower()
    words = re.findall("[a-z]+", written)
    is_a_start = any(word.startswith(clause.lower()) for word in words) and clause.lower() not in words
    return clause.isalpha() and is_a_start


def _remark_on_figures_of_another_game(reader: EntryReader, line: TextLine, clause: str) -> None:
    """Once is enough for a file."""
    remark = "is only in the notes, as are others like it: this game has no such number"
    if not any(remark in earlier.text for earlier in reader.prep.remarks):
        reader.remark(f"{reader.line_named(line.number)}: '{clause}' {remark}")


def _as_gear(listed: re.Match[str]) -> str:
    """Credits, and a weapon with its dice, are left as they are."""
    clauses = []
    for text in re.split(r",(?![0-9]{3}\b)(?: and)? | and ", listed["items"].strip()):
        item = _ONE_ITEM.fullmatch(text)
        clauses.append(_as_one_item(item["name"].lower(), item["count"]) if item else text)
    return ", ".join(clauses)


def _with_their_ranks(listed: re.Match[str]) -> str:
    """A skill of the GM's own is known for one only by its rank."""
    skills = [skill.strip() for skill in listed["skills"].split(",")]
    has_no_rank = re.compile(
        r"(?i)(?!none$|.*(?:trained|experienced|expert|master|advantaged?)$)[a-z-]+(?: [a-z-]+)?"
    )
    return f"Skills: {', '.join(f'{one} trained' if has_no_rank.fullmatch(one) else one for one in skills)}"


def _as_prose(clauses: Sequence[str]) -> str:
    """A clause that starts with a small letter followed a comma."""
    return "".join(f"{', ' if one[0].islower() else '. '}{one}" for one in clauses)[2:]


def _as_one_item(name: str, count: str | None) -> str:
    return f'gear."{singular(name)}"={count}' if count else f'gear."{name}"=1'


def _with_plain_damage(found: re.Match[str]) -> str:
    amount = found["after"] or found["before"]
    return f" damage {amount}" if amount.isdigit() else f" {amount}"


def _with_unknown_dice(found: re.Match[str]) -> str:
    return f'weapon."{(found["labelled"] or found["flat"]).strip()}"={UNKNOWN}'


def _as_a_foe(reader: EntryReader, words: str, notes: str = "") -> Recruit:
    """What a count, a name and a sheet would be in a foe command."""
    draft = reader.draft
    empty = State(rules=draft.state.rules, game=draft.state.game)
    # Its dice are seeded so that the preview and a later load agree.
    trial = replace(draft, state=empty, selected="", library=dict, first_play=None, rng=Random(words))
    trial.perform(trial, f"foe {words}")
    who = trial.state.combatants[0]
    count = int(words.partition(" ")[0])
    if len(trial.state.combatants) != count:
        raise Refused("That is more than a sheet.")
    sheet = (
        who.sheet | {"notes": printable(notes[:MAX_TEXT])}
        if notes and "notes" not in who.sheet
        else who.sheet
    )
    return Recruit(who.but(name=who.name.removesuffix(" 1") if count > 1 else who.name, sheet=sheet), count)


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
                recruits.append(_as_a_foe(reader, f"{count} {typed(name)} {found['sheet']}", notes))
        except Refused:
            if re.search(r"=|[0-9][dD]", found["sheet"]):
                raise
    return recruits
