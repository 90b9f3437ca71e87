"""The argument that names a place, known or new."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from gmscreen.commands.arguments.base import (
    MOST_WORDS_IN_A_NAME,
    Argument,
    Cursor,
    NearMiss,
    People,
    Readings,
)
from gmscreen.commands.tokens import Word, joined
from gmscreen.core.english import LITTLE_WORDS
from gmscreen.core.kinds_of_word import is_a_place
from gmscreen.core.names import as_name, exact, fold, matches, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import places
from gmscreen.play.game import Draft
from gmscreen.play.roster import GROUPS

_LEADING_THERE = ("back", "over", "down", "up", "out", "to", "into", "in", "for")
_HOW_THEY_GO = (
    "alone",
    "together",
    "too",
    "again",
    "first",
    "next",
    "now",
    "instead",
    "quietly",
    "unseen",
    "anyway",
)
_INSIDE_A_NAME = ("of", "the", "a", "one")
# One goes "to" these, and they are no places.
_NO_PLACE = ("sleep", "bed", "ground", "shock", "cover", "hiding", "pieces", "work", "help", "town", "hell")


def place_at(draft: Draft, words: Sequence[Word]) -> tuple[str, int] | None:
    """The place that the first words name, in full or by a whole word of it, with the word count."""
    names = places.names_of(draft.state)
    if not names or not words:
        return None
    if words[0].bare == "here":
        return (scene, 1) if (scene := places.scene(draft)) else None
    start = 1 if words[0].bare == "the" else 0
    for end in range(min(len(words), start + MOST_WORDS_IN_A_NAME), start, -1):
        text = joined(words[start:end])
        if words[end - 1].raw != "," and (found := exact(text, names) or exact(f"the {text}", names)):
            return found, end
    first = joined(words[start : start + 1])
    holding_it = [name for name in names if fold(first) in map(fold, name.split())]
    if len(holding_it) == 1 and first.isalpha() and first.lower() not in LITTLE_WORDS:
        return holding_it[0], start + 1
    return None


def new_place_at(draft: Draft, words: Sequence[Word]) -> tuple[str, int] | None:
    """As `place_at`, for one that nobody has been to. It needs capitals: "at the bar" is within the scene."""
    start = 1 if words and words[0].bare == "the" else 0
    name = list(takewhile(lambda word: word.raw[:1].isupper() and not word.setting, words[start:]))
    text = joined(name).rstrip(",.")
    if name and is_a_place(text) and places.in_use(draft.state):
        return text, start + len(name)
    return None


def any_place_at(draft: Draft, words: Sequence[Word]) -> tuple[str, int] | None:
    return place_at(draft, words) or new_place_at(draft, words)


class Destination(Argument):
    """This reads the rest of the line as a place to go to. A name in quotes is taken just as it is."""

    label: str = "PLACE"
    gives = str
    free = True

    def read(self, cursor: Cursor) -> Readings:
        state = cursor.draft.state
        words = list(cursor.words)
        lead_in = []
        # In "to the back room", the name has begun.
        while len(words) > 1 and words[0].bare in (*_LEADING_THERE, "the") and "the" not in lead_in:
            lead_in.append(words.pop(0).bare)
        while len(words) > 1 and words[-1].bare.rstrip(".") in _HOW_THEY_GO:
            words.pop()
        text = joined(words).rstrip(".")
        if len(words) == 1 and words[0].quoted:
            name = exact(text, places.names_of(state)) or as_name(text)
        elif text.lower() == "here" and places.scene(cursor.draft):
            name = places.scene(cursor.draft)
        else:
            self._refuse_what_is_no_place(cursor, words, is_pointed_to=bool({"to", "into"} & set(lead_in)))
            try:
                name = places.place_meant(state, text)
            except Refused as refusal:
                raise NearMiss(str(refusal)) from None
        if exact(name, state.names) or name.lower() in GROUPS:
            raise Refused(f"{name} is someone's name. Name the place where they are.")
        yield name, len(cursor.words)

    def _refuse_what_is_no_place(self, cursor: Cursor, words: Sequence[Word], is_pointed_to: bool) -> None:
        state = cursor.draft.state
        text = joined(words).rstrip(".")
        if text.lower() not in LITTLE_WORDS and places.known_place(state, text):
            return
        is_about_someone = any(isinstance(value, People) and value.named for value in cursor.values)
        others = [
            *state.names,
            *(hazard.name for hazard in state.hazards),
        ]
        is_a_clause = any(
            word.setting
            or word.raw.endswith((",", ";"))
            or word.bare in ("except", "but", "while", "without")
            or (word.bare in LITTLE_WORDS and word.bare not in _INSIDE_A_NAME)
            for word in (words[1:] if words[0].bare == "back" and words[1:] else words)
        )
        # In "stays in the hall to prep the tug", that is what they stay for.
        is_a_purpose = len(words) > 2 and words[0].raw.islower() and words[1].bare in ("the", "a")
        if (
            is_a_clause
            or is_a_purpose
            or not (is_about_someone or is_pointed_to or cursor.draft.is_unattended)
            or text.lower() in _NO_PLACE
            or text.isdecimal()
            or words[-1].bare in ("turn", "round")
            or matches(text, others)
            or exact(text, cursor.draft.game.pack.conditions)
        ):
            raise Refused(f"No place is called '{text}'. For a new one, put its name in quotes.")

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        return [typed(name) for name in places.names_of(cursor.draft.state)]
