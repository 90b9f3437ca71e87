"""The argument that names combatants."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from gmscreen.commands.arguments.base import Argument, Cursor, NearMiss, People, Readings, is_a_slip
from gmscreen.commands.tokens import Word
from gmscreen.core.names import matches, typed, unknown
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.play.game import Draft
from gmscreen.play.roster import GROUPS, group, series_of

# These mean the PCs, unless someone's name starts that way.
_THE_CREW = ("crew", "party", "everyone")


@dataclass(frozen=True, eq=False, repr=False)
class Who(Argument):
    """This reads a name, a list with commas, or a group. Left out, it is the selected combatant."""

    label: str = "WHO"
    optional: bool = True
    # It may be more than one combatant.
    many: bool = True
    # Left out, it names nobody in particular, rather than the selected combatant.
    anyone: bool = False
    gives: ClassVar[Any] = People
    has_default = True

    def read(self, cursor: Cursor) -> Readings:
        known = cursor.draft.state.names
        for name, word_count in cursor.phrases(known):
            yield People((name,)), word_count

        words = _words_of_a_list(cursor.words)
        items = [part for word in words for part in word.parts]
        if not items:
            items = [words[0].raw]
        named: list[str] = []
        for item in items:
            named += _named_by(cursor.draft, item)
        names = tuple(dict.fromkeys(named))
        if len(names) > 1 and not self.many:
            raise NearMiss(f"This takes one name, not {listing(names, 'and')}.")
        is_one_name = len(items) == 1 and items[0].lower() not in GROUPS and bool(matches(items[0], known))
        yield People(names, group=self.many and not is_one_name), len(words)

    def default(self, cursor: Cursor) -> object:
        if self.anyone:
            return People((), named=False)
        draft = cursor.draft
        if draft.state.find(draft.selected):
            return People((draft.selected,), named=False)
        if draft.state.names:
            raise Refused(f"Say who: {listing(draft.state.names)}.")
        raise Refused("Nobody is here yet. Add someone with pc NAME.")

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        names = [typed(name) for name in cursor.draft.state.names]
        if self.many:
            names += GROUPS
        already_listed, comma, _ = begun.rpartition(",")
        return [already_listed + comma + name for name in names]


def _words_of_a_list(words: Sequence[Word]) -> Sequence[Word]:
    """The first word, and each next one for as long as a comma says that the list goes on."""
    word_count = 1
    while word_count < len(words) and words[word_count - 1].raw.endswith(","):
        word_count += 1
    return words[:word_count]


def _named_by(draft: Draft, word: str) -> list[str]:
    """Those whom one item of a list means: a group, one combatant, the crew or a whole series."""
    if word.lower() in GROUPS:
        return _members_of(draft, word)
    known = draft.state.names
    found = matches(word, known)
    if len(found) > 1:
        raise NearMiss(f"'{word}' could be {listing(found)}. Type more of it.")
    if found:
        return found
    if word.lower() in _THE_CREW:
        return _members_of(draft, "pcs")
    series = _whole_series(draft, word)
    if series:
        return series
    refusal = unknown(word, known, "combatant")
    if is_a_slip(word, known):
        raise NearMiss(str(refusal))
    raise refusal


def _members_of(draft: Draft, group_name: str) -> list[str]:
    names = group(draft, group_name.lower())
    if not names:
        raise NearMiss(f"There is nobody in '{group_name}'.")
    return names


def _whole_series(draft: Draft, plural: str) -> list[str]:
    """Those whom a plural means, as drones means Drone 1 and Drone 2."""
    singular = plural.lower().removesuffix("s")
    found = matches(singular, [series_of(name) for name in draft.state.names])
    if len(found) != 1:
        return []
    return [name for name in group(draft, "all") if series_of(name) == found[0]]
