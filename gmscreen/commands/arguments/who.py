"""The argument that names combatants."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar

from gmscreen.commands.arguments.base import Argument, Cursor, NearMiss, People, Readings
from gmscreen.core.names import matches, nearest, typed, unknown
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.play.draft import Draft
from gmscreen.play.roster import GROUPS, group, series_of

_THE_CREW = ("crew", "party", "everyone")


@dataclass(frozen=True)
class Who(Argument):
    """A name, a list or a group. Left out, it is the selected combatant, or nobody if `anyone`."""

    label: str = "WHO"
    optional: bool = True
    many: bool = True
    anyone: bool = False
    gives: ClassVar[Any] = People
    has_default = True

    def read(self, at: Cursor) -> Readings:
        for name, size in at.phrases(at.draft.state.names):
            yield People((name,)), size
        size = 1
        while size < len(at.words) and at.words[size - 1].raw.endswith(","):
            size += 1
        parts = [part for word in at.words[:size] for part in word.parts] or [at.words[0].raw]
        names = tuple(dict.fromkeys(name for part in parts for name in self._named(at.draft, part)))
        several = len(parts) > 1 or not matches(parts[0], at.draft.state.names) or parts[0].lower() in GROUPS
        if len(names) > 1 and not self.many:
            raise NearMiss(f"This takes one name, not {listing(names, 'and')}.")
        yield People(names, several and self.many), size

    def default(self, at: Cursor) -> object:
        if self.anyone:
            return People((), named=False)
        if not at.draft.state.find(at.draft.selected):
            names = at.draft.state.names
            raise Refused(
                f"Say who: {listing(names)}." if names else "Nobody is here yet. Add someone with pc NAME."
            )
        return People((at.draft.selected,), named=False)

    def offers(self, at: Cursor, begun: str) -> Iterable[str]:
        before, comma, _ = begun.rpartition(",")
        names = [*map(typed, at.draft.state.names), *(GROUPS if self.many else ())]
        return [before + comma + name for name in names]

    def _named(self, draft: Draft, word: str) -> list[str]:
        if word.lower() in GROUPS:
            if not (names := group(draft, word.lower())):
                raise NearMiss(f"There is nobody in '{word}'.")
            return names
        found = matches(word, draft.state.names)
        if len(found) > 1:
            raise NearMiss(f"'{word}' could be {listing(found)}. Type more of it.")
        if not found and word.lower() in _THE_CREW:
            return self._named(draft, "pcs")
        if not found and (kind := matches(word.lower().removesuffix("s"), map(series_of, draft.state.names))):
            found = [name for name in group(draft, "all") if [series_of(name)] == kind]
        if not found:
            refusal = unknown(word, draft.state.names, "combatant")
            raise NearMiss(str(refusal)) if nearest(word, draft.state.names, 0.7) else refusal
        return found
