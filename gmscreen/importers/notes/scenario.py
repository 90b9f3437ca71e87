"""Making a GM's notes into pages, places, creatures, tables and afflictions."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from gmscreen.core.english import LITTLE_WORDS, in_digits, plural, singular, singulars
from gmscreen.core.events import Prepared
from gmscreen.core.kinds_of_word import is_a_place
from gmscreen.core.lore import Affliction, Page, Passage, RollTable
from gmscreen.core.names import MAX_NAME, as_name, exact, fold, name_in_heading
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Place
from gmscreen.core.wording import counted, listing
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.importers.notes.afflictions import read_affliction
from gmscreen.importers.notes.cast import people_listed_under
from gmscreen.importers.notes.clocks import clocks_under
from gmscreen.importers.notes.creatures import creatures_under, has_stats, line_like_stats
from gmscreen.importers.notes.outline import (
    Chunk,
    Section,
    TextLine,
    as_paragraphs,
    plain,
    sections_of,
    without_comments,
)
from gmscreen.importers.notes.tables import read_table
from gmscreen.importers.table_entries import DIE, without_its_die
from gmscreen.play.loose_text import Excerpt
from gmscreen.play.places import MAX_PLACES
from gmscreen.play.roster import MAX_COMBATANTS

MAX_CHARACTERS = 500_000
MAX_PAGES = MAX_PLACES

_MOST_WORDS_IN_A_TITLE = 6
_EXITS = re.compile(r"(?i)(?:(?P<before>.+[.!?]) )?exits?\s*::?\s*(?P<exits>.*)")
_OF_NO_PLACE = re.compile(
    r"(?i)\b(?:intro\w*|opening|prologue|epilogue|ending|aftermath|finale|hook|premise|setup|briefing|background|job"
    r"|start|letter|message|log|journal|diary|note|memo|transmission|recording|dream|vision|scene|act|part|secret)s?\b"
)
_FEWEST_PLACES_IN_A_ROW = 3
_A_HAZARD = re.compile(r"(?:^|[.!] )Hazard: (?P<name>[\w' -]{1,40})[,.].*[0-9][dD]")
_OF_PLACES = re.compile(r"(?i)(?:\w+ )?(?:locations|places|rooms|areas)")


@dataclass
class _Sheaf:
    """A page while it is being put together."""

    name: str
    is_a_place: bool = False
    passages: list[Passage] = field(default_factory=list)
    exits: list[str] = field(default_factory=list)
    creatures: Counter[str] = field(default_factory=Counter)


def read_notes(reader: EntryReader, text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise Refused(f"{reader.source} is too long: the limit for notes is {MAX_CHARACTERS:,} characters.")
    sections = sections_of(text, reader.source, as_name(Path(reader.source).stem))
    if len(sections) > MAX_PAGES:
        raise Refused(f"{reader.source}, line {sections[MAX_PAGES].line}: the limit is {MAX_PAGES} headings.")
    notes = _Notes(reader)
    for section in sections:
        notes.read(section)
    notes.finish()


def read_tables_alone(reader: EntryReader, excerpt: Excerpt) -> None:
    """Reads the random tables in Markdown that is not kept as pages."""
    for section in sections_of(excerpt.text, reader.source, excerpt.title):
        lead_in = ""
        for block in section.blocks:
            titles = [plain(cell.text) for cell in block.rows[0]] if block.rows else []
            names = [section.title, lead_in.rstrip(":") if not lead_in.endswith(".") else "", *titles[:2]]
            name = next((name for text in names if (name := without_its_die(text, otherwise=""))), "")
            # With nothing else to be, any numbered table is one to roll on.
            if table := read_table(reader, name, block, section.title, lead_in, is_expected=bool(block.rows)):
                reader.add_table(table)
            elif block.kind != "text" or (
                name not in lead_in and not DIE.search(plain(block.lines[-1].text))
            ):
                first = block.lines[0] if block.lines else block.rows[0][0]
                is_the_next_ones_name = block.kind == "text" and not section.title
                if not is_the_next_ones_name and plain(without_comments(first.text)):
                    reader.passed_over(plain(first.text)[:60])
            lead_in = plain(block.lines[-1].text) if block.kind == "text" else ""
    if reader.prep.is_empty:
        raise Refused(f"{reader.source} has no table whose rows are numbered.")


def _number_in_the_prose(lair: _Sheaf, creature: str) -> int:
    """The 2 of "Two brine eels lurk here", if the page gives one number only."""
    prose = " ".join(passage.text for passage in lair.passages if passage.kind != "command")
    phrases = re.findall(rf"(?i)(?<![\w+-])((?:[\w-]+ ){{1,3}}){re.escape(plural(creature))}\b", prose)
    numbers = {number for phrase in phrases if (number := _count_in(phrase.split()))}
    return numbers.pop() if len(numbers) == 1 else 1


def _count_in(words: list[str]) -> int:
    """The number before a creature's name, with nothing but adjectives between: "three big", and not "3 days ago"."""
    for word in reversed(words):
        if (digits := in_digits(word)).isdecimal():
            return int(digits) if len(digits) < 3 else 0
        if word.lower() in LITTLE_WORDS or singular(word) != word:
            return 0
    return 0


class _Notes:
    """What one file of notes holds, gathered section by section."""

    def __init__(self, reader: EntryReader) -> None:
        self._reader = reader
        self._state = reader.draft.state
        self._sheaves: dict[int, _Sheaf] = {}
        self._kinds: dict[str, Combatant] = {}
        self._tables: dict[str, RollTable] = {}
        self._afflictions: dict[str, Affliction] = {}
        self._cast: list[Combatant] = []
        self._read: list[tuple[Section, _Sheaf]] = []
        self._names_taken = {fold(page.name) for page in self._state.pages if page.source != reader.source}

    def read(self, section: Section) -> None:
        if section.parent is None and not section.blocks:
            return
        sheaf = _Sheaf(self._name_for(section))
        self._sheaves[id(section)] = sheaf
        self._read.append((section, sheaf))
        lead_in = ""
        for block in section.blocks:
            if block.kind == "quote" and has_stats(self._reader, block):
                # Stats are never for the players.
                block = block._replace(kind="text")
            self._add_passages(sheaf, block)
            self._tables_in(section, sheaf, block, lead_in)
            lead_in = plain(block.lines[-1].text) if block.kind == "text" else ""
        if section.parent and _OF_PLACES.fullmatch(section.parent.title):
            sheaf.is_a_place = sheaf.is_a_place or self._tells_of_a_place(section)
        self._take_creatures(section)
        fields = self._reader.draft.game.sheets.fields
        self._cast += people_listed_under(
            section, [name for name in fields if fields[name].kind == "number" and not fields[name].twin]
        )
        self._take_clocks(section, sheaf)
        self._remark_on_hazards(section)

    def _find_places_by_their_text(self) -> None:
        """A page with text to read out is a place if it has a place's name, or stands among places and is nobody."""
        to_read_out = [
            (section, sheaf)
            for section, sheaf in self._read
            if any(passage.kind == "quote" for passage in sheaf.passages) and self._could_be_a_place(section)
        ]
        for section, sheaf in to_read_out:
            sheaf.is_a_place = sheaf.is_a_place or is_a_place(name_in_heading(section.title))
        for section, sheaf in to_read_out:
            beside_it = [
                other for one, other in self._read if one.parent is section.parent and other.is_a_place
            ]
            sheaf.is_a_place = sheaf.is_a_place or len(beside_it) >= _FEWEST_PLACES_IN_A_ROW

    def _could_be_a_place(self, section: Section) -> bool:
        name = name_in_heading(section.title)
        is_someone = any(exact(one, self._kinds) for one in (name, *singulars(name)))
        is_a_part = bool(section.parent and section.parent.parent and name.split())
        return is_a_part and not (is_someone or _OF_NO_PLACE.search(name)) and self._tells_of_a_place(section)

    def _tells_of_a_place(self, section: Section) -> bool:
        """A table, a handout or a creature may be listed among the places."""
        is_a_table = without_its_die(section.title) in (*self._tables, *self._afflictions)
        is_a_creature = bool(section.blocks) and has_stats(self._reader, section.blocks[0])
        return not (is_a_table or is_a_creature or section.title.lower().startswith("handout"))

    def _remark_on_hazards(self, section: Section) -> None:
        """When one starts, and whom it holds, is for the GM to say."""
        for line in (line for block in section.blocks for line in block.lines):
            if found := _A_HAZARD.search(plain(line.text)):
                where = self._reader.line_named(line.number)
                self._reader.remark(
                    f"{where}: a hazard stays as text. When it starts, type hazard {found['name']} and what it does"
                )

    def _take_clocks(self, section: Section, sheaf: _Sheaf) -> None:
        """One that an earlier load brought is not brought back."""
        earlier = self._state.page(sheaf.name)
        as_it_was = " ".join(passage.text for passage in earlier.passages) if earlier else ""
        self._reader.prep.clocks += [clock for clock in clocks_under(section) if clock.name not in as_it_was]

    def _take_the_cast(self) -> None:
        """One who has stats elsewhere in the notes, or is a PC, is not also a bare name."""
        taken = [*self._kinds, *(who.name for who in self._state.combatants if who.side == "pc")]
        for who in self._cast:
            words = set(who.name.split())
            if not any(words <= set(name.split()) or words >= set(name.split()) for name in taken):
                sheet = self._reader.draft.game.sheets.complete(who.sheet, who.side)
                self._kinds[who.name] = who.but(sheet=sheet)

    def finish(self) -> None:
        self._take_the_cast()
        sheaves = list(self._sheaves.values())
        ways_out = [way for one in sheaves for way in one.exits]
        for one in sheaves:
            one.is_a_place = one.is_a_place or exact(one.name, ways_out) is not None
        self._find_places_by_their_text()
        source = self._reader.source
        pages = tuple(
            Page(
                name=one.name,
                source=source,
                passages=tuple(one.passages),
                exits=tuple(one.exits),
                creatures=dict(one.creatures),
            )
            for one in sheaves
        )
        names = {page.name for page in pages}
        gone = [page.name for page in self._state.pages if page.source == source and page.name not in names]
        # A place whose heading was changed has had its creatures.
        had = {kind for place in self._state.places if place.name in gone for kind in place.stocked}
        new_places = tuple(
            Place(name=one.name, stocked=tuple(kind for kind in one.creatures if kind in had))
            for one in sheaves
            if one.is_a_place and not self._state.place(one.name)
        )
        waiting = sum(
            one.creatures.total() for one in sheaves if one.is_a_place and not self._state.place(one.name)
        )
        if len(self._state.places) + len(new_places) > MAX_PLACES:
            raise Refused(f"{source}: the limit is {MAX_PLACES} places.")
        if waiting + len(self._state.combatants) > MAX_COMBATANTS:
            raise Refused(
                f"{source}: its places hold {waiting} creatures, and the limit is {MAX_COMBATANTS} combatants."
            )
        prep = self._reader.prep
        prep.lore = Prepared(
            pages=pages,
            places=new_places,
            kinds=tuple(self._kinds.values()),
            tables=tuple(self._tables.values()),
            afflictions=tuple(self._afflictions.values()),
        )
        prep.pages_gone = gone
        counts = {
            "page": pages,
            "creature": [kind for kind in self._kinds.values() if kind.side == "foe"],
            "NPC": [kind for kind in self._kinds.values() if kind.side != "foe"],
            "clock": prep.clocks,
            "table": self._tables,
            "affliction": self._afflictions,
        }
        held = listing([counted(len(things), thing) for thing, things in counts.items() if things], "and")
        prep.source = f"{prep.source}: {held}. Type look to list them"

    def _name_for(self, section: Section) -> str:
        """A heading that is used twice is told apart by the one above it, or by a number."""
        name = as_name(section.title)
        if fold(name) in self._names_taken and section.parent:
            name = as_name(f"{section.parent.title[:50]}: {name[:60]}")
        unique = name
        number = 1
        while fold(unique) in self._names_taken:
            number += 1
            unique = f"{name} {number}"
        self._names_taken.add(fold(unique))
        # A place that is in play keeps its spelling.
        return exact(unique, [place.name for place in self._state.places]) or unique

    def _add_passages(self, sheaf: _Sheaf, block: Chunk) -> None:
        match block.kind:
            case "gm":
                sheaf.passages += [Passage(kind="command", text=line) for line in self._commands(block.lines)]
            case "quote":
                sheaf.passages.append(Passage(kind="quote", text=plain(block.lines[0].text).replace("`", "")))
            case "table":
                sheaf.passages += [
                    Passage(kind="item", text="  ".join(plain(cell.text) for cell in row))
                    for row in block.rows
                ]
            case "text":
                first, *later = as_paragraphs(self._without_exits(sheaf, block.lines)) or [""]
                sheaf.passages += [Passage(text=first)] if first else []
                sheaf.passages += [Passage(kind="item", text=line) for line in later]
            case _:
                bullet = "• " if block.kind == "bullets" else ""
                sheaf.passages += [
                    Passage(kind="item", text=bullet + text)
                    for text in self._without_exits(sheaf, block.lines)
                ]

    def _without_exits(self, sheaf: _Sheaf, lines: Iterable[TextLine]) -> list[str]:
        texts: list[str] = []
        for line in lines:
            if found := _EXITS.fullmatch(plain(line.text)):
                texts += filter(None, [found["before"]])
                sheaf.is_a_place = True
                sheaf.exits += [
                    way.strip(" .") for way in re.split("[,;]", found["exits"]) if way.strip(" .")
                ]
            else:
                texts.append(plain(line.text))
        return texts

    def _commands(self, lines: Iterable[TextLine]) -> list[str]:
        commands = []
        for number, text in lines:
            self._reader.point_at(f"{self._reader.source}, line {number}")
            if not text.lstrip().startswith("#"):
                with self._reader.blaming():
                    self._reader.draft.vet(self._reader.draft, text.strip())
                commands.append(text.strip())
        return commands

    def _take_creatures(self, section: Section) -> None:
        """They wait in the nearest place above them."""
        creatures = list(creatures_under(self._reader, section))
        if not creatures and (like_stats := line_like_stats(section)):
            where = self._reader.line_named(like_stats)
            self._reader.remark(
                f"{where} looks like stats, but made no creature. Give it a weapon with its dice"
            )
        for line, recruit in creatures:
            kind = recruit.who
            if self._kinds.setdefault(kind.name, kind).sheet | {"notes": ""} != kind.sheet | {"notes": ""}:
                where = self._reader.line_named(line)
                raise Refused(f"{where}: {kind.name} has other stats further up. Give this one another name.")
            lair = self._lair_of(section, kind.name)
            count = _number_in_the_prose(lair, kind.name) if recruit.count == 1 else recruit.count
            lair.creatures += Counter({kind.name: count})

    def _lair_of(self, section: Section, creature: str) -> _Sheaf:
        above: Section | None = section
        while above:
            sheaf = self._sheaves.get(id(above))
            holds_people = sheaf and (sheaf.is_a_place or self._state.place(sheaf.name))
            if sheaf and holds_people and (above is section or not self._is_the_whole_site(above)):
                return sheaf
            above = above.parent
        # Under its own heading, it belongs to the part above, unless that is the whole file.
        parent = section.parent
        is_in_a_part = (
            parent
            and parent.level > 1
            and id(parent) in self._sheaves
            and fold(section.title).startswith(fold(creature))
        )
        return self._sheaves[id(parent if is_in_a_part else section)]

    def _is_the_whole_site(self, section: Section) -> bool:
        """A file's title may be a place's name. With rooms to read out under it, it is not where a creature waits."""
        is_the_title = [one for one, _ in self._read if one.level == 1] == [section]
        return is_the_title and any(
            one.parent is section and passage.kind == "quote"
            for one, sheaf in self._read
            for passage in sheaf.passages
        )

    def _tables_in(self, section: Section, sheaf: _Sheaf, block: Chunk, lead_in: str) -> None:
        if block.kind not in ("table", "numbers", "bullets", "text"):
            return
        name = without_its_die(sheaf.name)
        if (
            section.parent is None
            and 0 < len(lead_in.split()) <= _MOST_WORDS_IN_A_TITLE
            and not lead_in.endswith(".")
        ):
            # With no heading, the line above names it better than the file does.
            name = without_its_die(lead_in[:MAX_NAME], otherwise=name)
        if name in self._tables or name in self._afflictions:
            # A second under one heading goes by its own column's title.
            column = (
                plain(block.rows[0][1].text)
                if block.rows and block.rows[0][1:]
                else str(len(self._tables) + 1)
            )
            name = as_name(f"{name[:60]} {column[:50]}")
        if affliction := read_affliction(self._reader, name, block, section):
            self._afflictions[name] = affliction
        elif table := read_table(
            self._reader, name, block, section.title, lead_in, _is_only_a_dies_list(section)
        ):
            self._tables[name] = table


def _is_only_a_dies_list(section: Section) -> bool:
    """Whether all that is under a heading is a numbered list with as many items as some die has sides."""
    first, *others = section.blocks
    return not others and first.kind == "numbers" and len(first.lines) in (4, 5, 6, 8, 10, 12, 20)
