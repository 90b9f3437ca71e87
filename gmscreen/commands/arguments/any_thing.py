"""An argument that names combatants, clocks or hazards alike."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gmscreen.commands.arguments.base import Cursor, NearMiss, People, Readings
from gmscreen.commands.arguments.who import Who
from gmscreen.commands.tokens import Word
from gmscreen.core.english import LITTLE_WORDS, singulars
from gmscreen.core.names import exact, matches, nearest, typed, unknown
from gmscreen.core.state import Clock, Hazard, State
from gmscreen.core.wording import listing
from gmscreen.play.numbering import series_of
from gmscreen.play.roster import GROUPS

Thing = People | Clock | Hazard


class _Search(NamedTuple):
    """A search is a typed name, with all that it may be the name of."""

    text: str
    people: Sequence[str]
    scenery: Sequence[Clock | Hazard]

    @property
    def scenery_names(self) -> list[str]:
        return [thing.name for thing in self.scenery]

    @property
    def names(self) -> list[str]:
        return [*self.people, *self.scenery_names]


class AnyThing(Who):
    """This reads combatants, a clock or a hazard. Where two share a name, clock:NAME and hazard:NAME say which."""

    label: str = "WHO|CLOCK|HAZARD"
    gives = Thing
    # To remove a place is not to remove the crew.
    takes_a_place = False

    @property
    def holes(self) -> tuple[str, ...]:
        return ("THING", *super().holes)

    def written(self, value: object, words: Sequence[Word]) -> str:
        if isinstance(value, Clock | Hazard):
            return _with_its_kind(value) if ":" in words[0].raw else typed(value.name)
        return super().written(value, words)

    def read(self, cursor: Cursor) -> Readings:
        word = cursor.words[0]
        if word.bare == "the" and [later.bare for later in cursor.words[2:3]] == ["clock"]:
            yield from ((thing, 1 + word_count) for thing, word_count in self.read(cursor.skipping(1)))
            return
        search = _search_for(cursor.draft.state, word, cursor.words[1].bare if cursor.words[1:] else "")
        for name, word_count in cursor.phrases(search.scenery_names):
            yield next(thing for thing in search.scenery if thing.name == name), word_count

        found = matches(search.text, search.names)
        if word.bare in LITTLE_WORDS:
            # "to" is not the clock Transfer to Solitary.
            found = [name for name in found if name.lower().startswith(word.bare)]
        # A clock may be named after someone, as "Mara turns" is. The word alone is still that person.
        namesakes = [name for name in search.people if word.bare in name.lower().split()]
        if len(namesakes) == 1 and not exact(search.text, search.scenery_names):
            found = namesakes
        people = [name for name in found if name in search.people]
        scenery = [thing for thing in search.scenery if _is_meant(thing, found)]
        if found:
            only_people_fit = not scenery
        else:
            only_people_fit = bool(search.people) and not nearest(search.text, search.scenery_names)

        if (
            only_people_fit
            or not search.scenery
            or _is_a_kind_in_the_plural(word, search)
            or _is_a_list_or_group(word)
        ):
            yield from super().read(cursor)
            return
        if len(scenery) == 1 and not people:
            yield scenery[0], 1
            return
        # The first word alone does not say what is meant, but with the next ones it may be someone's name.
        for name, word_count in cursor.phrases(search.people):
            yield People((name,)), word_count
        if not found:
            raise unknown(search.text, search.names, "combatant, clock or hazard")
        rivals = people + [_with_its_kind(thing) for thing in scenery]
        raise NearMiss(f"'{search.text}' could be {listing(rivals)}. Type more of it.")

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        state = cursor.draft.state
        offers = list(super().offers(cursor, begun))
        offers += [typed(clock.name) for clock in state.clocks]
        offers += [typed(hazard.name) for hazard in state.hazards]
        return offers


def _search_for(state: State, word: Word, next_word: str) -> _Search:
    if next_word == "clock" and matches(word.text, [clock.name for clock in state.clocks]):
        # "The Halcyon clock" is not the Halcyon Guard.
        return _Search(word.text, people=(), scenery=state.clocks)
    kind, colon, name = word.text.partition(":")
    if colon and kind.lower() == "clock":
        return _Search(name, people=(), scenery=state.clocks)
    if colon and kind.lower() == "hazard":
        return _Search(name, people=(), scenery=state.hazards)
    return _Search(word.text, people=state.names, scenery=[*state.clocks, *state.hazards])


def _is_meant(thing: Clock | Hazard, found: Sequence[str]) -> bool:
    if isinstance(thing, Clock) and thing.owner in found:
        # A countdown is named after its owner, who is the one meant.
        return False
    return thing.name in found


def _is_a_kind_in_the_plural(word: Word, search: _Search) -> bool:
    """ "The wreckers" are the Wreckers, and not a clock called "Wreckers close in"."""
    nouns = {series_of(name).lower().split()[-1] for name in search.people}
    return not nouns.isdisjoint(singulars(word.bare)) and not exact(word.text, search.scenery_names)


def _is_a_list_or_group(word: Word) -> bool:
    return word.bare in GROUPS or len(word.parts) > 1 or word.raw.endswith(",")


def _with_its_kind(thing: Clock | Hazard) -> str:
    kind = "clock" if isinstance(thing, Clock) else "hazard"
    return f"{kind}:{typed(thing.name)}"
