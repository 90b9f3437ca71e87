"""The argument that names combatants."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from gmscreen.commands.arguments.base import Argument, Cursor, NearMiss, People, Readings, is_a_slip
from gmscreen.commands.tokens import Word
from gmscreen.core.names import exact, fold, matches, typed, unknown
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.play.game import Draft
from gmscreen.play.numbering import series_of
from gmscreen.play.roster import GROUPS, group

# These mean the PCs, unless that is someone's name.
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
        one_by_one: list[str] = []
        for item in items:
            members = _group_called(cursor.draft, item)
            if not members:
                one_by_one.append(_one_called(cursor.draft, item))
            named += members or one_by_one[-1:]
        names = tuple(dict.fromkeys(named))
        if len(names) > 1 and not self.many:
            raise NearMiss(f"This takes one name, not {listing(names, 'and')}.")
        swept_in = tuple(name for name in names if name not in one_by_one)
        is_a_group = len(items) > 1 or bool(swept_in)
        yield People(names, group=self.many and is_a_group, swept_in=swept_in), len(words)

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


def is_a_whole_name(draft: Draft, word: str) -> bool:
    """Whether a word is, in full, a group or a word of someone's name."""
    names = draft.state.names
    if word.lower() in (*GROUPS, *_THE_CREW):
        return True
    return any(fold(word) == fold(part) for name in names for part in (name, *name.split()))


def _group_called(draft: Draft, word: str) -> list[str]:
    """Those whom a word means as a group: a side, the crew or a series. A whole word beats the start of a name."""
    if word.lower() in GROUPS:
        return _members_of(draft, word)
    known = draft.state.names
    if any(fold(word) == fold(name) for name in known):
        return []
    if word.lower() in _THE_CREW:
        return _members_of(draft, "pcs")
    singular = word.lower().removesuffix("s")
    series = [series_of(name) for name in known]
    is_a_whole_plural = singular != word.lower() and exact(singular, series)
    if matches(word, known) and not is_a_whole_plural:
        return []
    found = matches(singular, series)
    if len(found) != 1:
        return []
    return [name for name in group(draft, "all") if series_of(name) == found[0]]


def _one_called(draft: Draft, word: str) -> str:
    known = draft.state.names
    found = matches(word, known)
    if len(found) > 1:
        raise NearMiss(f"'{word}' could be {listing(found)}. Type more of it.")
    if found:
        return found[0]
    refusal = unknown(word, known, "combatant")
    if is_a_slip(word, known):
        raise NearMiss(str(refusal))
    raise refusal


def _members_of(draft: Draft, group_name: str) -> list[str]:
    names = group(draft, group_name.lower())
    if not names:
        raise NearMiss(f"There is nobody in '{group_name}'.")
    return names
