"""The reader that every format hands its entries to, and that says on which line a fault is."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from gmscreen.core.line_numbers import located
from gmscreen.core.lore import RollTable
from gmscreen.core.names import exact, printable, same
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Side
from gmscreen.core.wording import counted
from gmscreen.importers.combatant_entries import all_taken, read_combatant
from gmscreen.importers.prep import NotUnderstood, Prep, Remark
from gmscreen.play.file_values import FileEntry
from gmscreen.play.game import Draft
from gmscreen.play.roster import MAX_COMBATANTS

# What refusals call a paste of several lines.
PASTE = "The paste"

_QUOTED_LENGTH = 40


class _LocatedRefusal(Refused):
    """This refusal already says where in the file the fault is."""


class EntryReader:
    """An entry reader gathers one file or paste into `prep`. It is the `Intake` that games' readers are given."""

    def __init__(self, draft: Draft, source: str, tier: int = 0, is_notes: bool = False) -> None:
        self.draft = draft
        self.tier = tier
        self.is_notes = is_notes
        self.source = source
        self.prep = Prep(printable(source))
        self._locate: Callable[[str], str] = lambda key: source

    @property
    def is_a_paste(self) -> bool:
        """Whether the text was pasted. Its title is then the GM's own word, and not just a file's name."""
        return self.source in ("", PASTE)

    def line_named(self, number: int) -> str:
        """How a refusal names a line. A paste of one line has no name for it."""
        return f"{self.source}, line {number}" if self.source else ""

    def point_at(self, location: str) -> None:
        self._locate = lambda key: location

    def point_into(self, text: str, heading: str = "", lines_to_skip: int = 0) -> None:
        """Blames refusals from now on on the line of their key, which is looked for below the heading."""

        def locate(key: str) -> str:
            keys = [word for word in (heading, key) if word]
            return located(self.source, text, *keys, lines_to_skip=lines_to_skip)

        self._locate = locate

    @contextmanager
    def blaming(self, key: str = "") -> Iterator[None]:
        try:
            yield
        except _LocatedRefusal:
            raise
        except Refused as refusal:
            location = self._locate(key)
            message = f"{location}: {refusal}" if location else str(refusal)
            raise _LocatedRefusal(message) from None

    def remark(self, text: str) -> None:
        self.prep.remarks.append(Remark(printable(text)))

    def not_understood(self, what: str) -> None:
        self.prep.remarks.append(NotUnderstood(printable(what)))

    def passed_over(self, text: str) -> None:
        if not self.is_notes:
            self.remark(f"Part of nothing that was read, so left out: {text}")

    def add_table(self, table: RollTable) -> None:
        """Takes a random table. A second of one name is numbered."""
        tables = self.prep.lore.tables
        name = table.name
        if exact(name, [other.name for other in tables]):
            name = f"{name} {len(tables) + 1}"
        name = exact(name, [other.name for other in self.draft.state.tables]) or name
        self.prep.lore = self.prep.lore.but(tables=(*tables, table.but(name=name)))
        verb = "replaced" if self.draft.state.table(name) else "made"
        first, last = (row.text[:_QUOTED_LENGTH] for row in (table.rows[0], table.rows[-1]))
        self.remark(
            f"Table {name} {verb}: {table.dice}, {counted(len(table.rows), 'row')}, from '{first}' to '{last}'"
        )

    def recruit(self, entry: FileEntry, side: Side | None = None, tell: bool = False) -> None:
        recruit = replace(read_combatant(self, entry, side), is_told=tell)
        who = recruit.who
        earlier = self.prep.recruits
        with self.blaming("name"):
            has_namesake = recruit.count > 1 or any(same(who.name, other.who.name) for other in earlier)
            if who.side == "pc" and has_namesake:
                raise Refused(f"{who.name} is there more than once. Each PC needs a name of their own.")
            if recruit.count + sum(other.count for other in earlier) > MAX_COMBATANTS:
                raise Refused(f"The limit is {MAX_COMBATANTS} combatants.")
        self.prep.recruits.append(recruit)
        self._refuse_a_count_of_two_meanings()

    def _refuse_a_count_of_two_meanings(self) -> None:
        """If one PC's count is their maximum, another's in the same file may be too."""
        pcs = [one for one in self.prep.recruits if one.who.side == "pc"]
        doubtful = next((one for one in pcs if one.meant_as_a_maximum), None)
        if doubtful and any(one.who.amount(doubtful.meant_as_a_maximum) for one in pcs):
            with self.blaming(doubtful.meant_as_a_maximum):
                raise all_taken(doubtful.who.name, doubtful.meant_as_a_maximum)
