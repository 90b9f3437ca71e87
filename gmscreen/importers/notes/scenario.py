"""Making a GM's notes into pages, places, creatures, tables and afflictions."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from gmscreen.core.events import Prepared
from gmscreen.core.lore import Affliction, Page, Passage, RollTable
from gmscreen.core.names import as_name, exact, fold
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Place
from gmscreen.core.wording import counted, listing
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.importers.notes.creatures import creatures_in, creatures_in_a_table
from gmscreen.importers.notes.outline import Chunk, Section, TextLine, plain, sections_of
from gmscreen.importers.notes.tables import read_affliction, read_table, without_its_die
from gmscreen.play.fields import MAX_TEXT
from gmscreen.play.places import MAX_PLACES
from gmscreen.play.roster import MAX_COMBATANTS

MAX_CHARACTERS = 500_000
MAX_PAGES = MAX_PLACES

_EXITS = re.compile(r"(?i)exits?\s*::?\s*(?P<exits>.*)")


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


class _Notes:
    """What one file of notes holds, gathered section by section."""

    def __init__(self, reader: EntryReader) -> None:
        self._reader = reader
        self._state = reader.draft.state
        self._sheaves: dict[int, _Sheaf] = {}
        self._kinds: dict[str, Combatant] = {}
        self._tables: dict[str, RollTable] = {}
        self._afflictions: dict[str, Affliction] = {}
        self._names_taken = {fold(page.name) for page in self._state.pages if page.source != reader.source}

    def read(self, section: Section) -> None:
        if section.parent is None and not section.blocks:
            return
        sheaf = _Sheaf(self._name_for(section))
        self._sheaves[id(section)] = sheaf
        lead_in = ""
        last_kind = ""
        for block in section.blocks:
            if block.kind == "quote" and self._creatures(section, block, count=False):
                # Stats are never for the players.
                block = block._replace(kind="text")
            self._add_passages(sheaf, block)
            if last_kind and block.kind == "bullets" and not self._creatures(section, block, count=False):
                self._add_abilities(last_kind, block)
            last_kind = self._creatures(section, block)
            self._tables_in(section, sheaf, block, lead_in)
            lead_in = plain(block.lines[-1].text) if block.kind == "text" else ""

    def finish(self) -> None:
        sheaves = list(self._sheaves.values())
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
        places = [one.name for one in sheaves if one.is_a_place]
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
            "place": places,
            "creature": self._kinds,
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
                if words := " ".join(self._without_exits(sheaf, block.lines)):
                    sheaf.passages.append(Passage(text=words))
            case _:
                bullet = "• " if block.kind == "bullets" else ""
                sheaf.passages += [
                    Passage(kind="item", text=bullet + text)
                    for text in self._without_exits(sheaf, block.lines)
                ]

    def _without_exits(self, sheaf: _Sheaf, lines: Iterable[TextLine]) -> list[str]:
        texts = []
        for line in lines:
            if found := _EXITS.fullmatch(plain(line.text)):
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

    def _creatures(self, section: Section, block: Chunk, count: bool = True) -> str:
        """Takes a block's creatures, and returns the last one's name. They wait in the nearest place above them."""
        if block.kind == "gm":
            return ""
        if block.kind == "table":
            recruits = creatures_in_a_table(self._reader, block.rows, section.title)
        else:
            recruits = creatures_in(self._reader, block.lines, section.title)
        for recruit in recruits if count else ():
            kind = recruit.who
            if self._kinds.setdefault(kind.name, kind).sheet | {"notes": ""} != kind.sheet | {"notes": ""}:
                with self._reader.blaming():
                    raise Refused(f"{kind.name} has other stats further up. Give this one another name.")
            self._lair_of(section).creatures += Counter({kind.name: recruit.count})
        return recruits[-1].who.name if recruits else ""

    def _lair_of(self, section: Section) -> _Sheaf:
        above: Section | None = section
        while above:
            sheaf = self._sheaves.get(id(above))
            if sheaf and (sheaf.is_a_place or self._state.place(sheaf.name)):
                return sheaf
            above = above.parent
        return self._sheaves[id(section)]

    def _add_abilities(self, name: str, block: Chunk) -> None:
        kind = self._kinds[name]
        notes = " ".join([kind.text("notes"), *(plain(line.text) for line in block.lines)]).strip()
        self._kinds[name] = kind.but(sheet=kind.sheet | {"notes": Passage(text=notes[:MAX_TEXT]).text})

    def _tables_in(self, section: Section, sheaf: _Sheaf, block: Chunk, lead_in: str) -> None:
        if block.kind not in ("table", "numbers", "bullets", "text"):
            return
        name = without_its_die(sheaf.name)
        if name in self._tables or name in self._afflictions:
            # A second under one heading goes by its own column's title.
            column = (
                plain(block.rows[0][1].text)
                if block.rows and block.rows[0][1:]
                else str(len(self._tables) + 1)
            )
            name = as_name(f"{name[:60]} {column[:50]}")
        if affliction := read_affliction(self._reader, name, block):
            self._afflictions[name] = affliction
        elif table := read_table(self._reader, name, block, section.title, lead_in):
            self._tables[name] = table
