"""The argument that names those who are to be added: Doc Okafor; 3 Drones; Dana, Jerome and Rosa."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gmscreen.commands.arguments.base import (
    MOST_WORDS_IN_A_NAME,
    Argument,
    Cursor,
    NearMiss,
    Readings,
    is_a_slip,
)
from gmscreen.commands.arguments.dictation import BETWEEN_FIELDS, Dictation
from gmscreen.commands.arguments.loose_clauses import up_to_a_comma
from gmscreen.commands.arguments.money import sum_in
from gmscreen.commands.arguments.simple import ToRoll, number_or_dice
from gmscreen.commands.arguments.where import any_place_at
from gmscreen.commands.tokens import Word, joined, with_marks_apart
from gmscreen.core.english import LITTLE_WORDS, singular, singulars
from gmscreen.core.kinds_of_word import is_nobody
from gmscreen.core.names import as_name, exact, shortened_to, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import roster

_TIMES = re.compile(r"[x×](?P<after>[0-9]+)|(?P<before>[0-9]+)[x×]")
# Little words that may stand inside a name, as in Eater of Stars.
_INSIDE_A_NAME = ("of", "the", "in", "from")
_MOST_WORDS_BEFORE_CALLED = 2
_A_PHRASE = re.compile("(?!An? |Another )[A-Z][a-z]+(?: [A-Za-z]+)* [a-z]+")
_A_POST = re.compile(
    "(?:Chief|Head|First|Senior|Ship['’]s|Station) (?:[A-Z][a-z]+ )?(?:[A-Z][a-z]+(?:eer|er|or|ist|eon)|Mate|Medic|Pilot)"
)
_ONE = ("a", "an", "another")


class Newcomer(NamedTuple):
    """A name, and how many are to have it."""

    name: str
    how_many: int | ToRoll = 1
    # The line says how many, if only by "another".
    is_counted: bool = False


class Newcomers(Argument):
    """This reads new names. A name runs on to a comma, or to where the sheet starts."""

    label: str = "NAME"
    # They are PCs, and so one of a kind.
    pcs: bool = False
    gives = tuple[Newcomer, ...]
    free = True

    @property
    def holes(self) -> tuple[str, ...]:
        return ("NAME",)

    def read(self, cursor: Cursor) -> Readings:
        reader = _Reader(cursor, self.pcs)
        newcomers = [reader.newcomer()]
        while reader.list_goes_on():
            newcomers.append(reader.newcomer())
        yield tuple(newcomers), reader.position

    def awaits_more(self, cursor: Cursor) -> bool:
        return len(cursor.words) == 1 and cursor.words[0].digits[:1].isdecimal()

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        return [typed(name) for name in roster.known_kinds(cursor.draft, self.pcs)]


class _Reader:
    """This goes through the words, one newcomer at a time."""

    def __init__(self, cursor: Cursor, pcs: bool) -> None:
        self.position = 0
        self._words = cursor.words
        self._pcs = pcs
        self._draft = cursor.draft
        self._present = cursor.draft.state.names
        self._kinds = list(roster.known_kinds(cursor.draft, pcs))
        self._fields = roster.new_combatant_fields(cursor.draft.game)
        self._dictation = Dictation(self._fields)
        self._weapon_words = {
            word for words in cursor.draft.game.pack.weapon_verbs.values() for word in words
        }

    def newcomer(self) -> Newcomer:
        count = None if self._pcs else self._count()
        name = self._name()
        if count is None and not self._pcs and (times := _TIMES.fullmatch(self._ahead(0))):
            count = number_or_dice(times["after"] or times["before"], "COUNT", 1, roster.MAX_COMBATANTS)
            self.position += 1
        name = self._in_full(name)
        if count in (None, 1) or exact(name, self._kinds) or self._words[self.position - 1].quoted:
            return Newcomer(name, count or 1, count is not None)
        known = next((found for one in singulars(name) if (found := exact(one, self._kinds))), None)
        return Newcomer(known or singular(name), count or 1, is_counted=True)

    def _in_full(self, name: str) -> str:
        """One word is the one in the GM's notes who has it in their name."""
        state = self._draft.state
        if self._pcs or exact(name, self._kinds):
            return name
        # Captain Orr is Captain Sabeth Orr, whose first and last words those are.
        ends = name.lower().split()
        people = [
            kind.name
            for kind in state.kinds
            if kind.side != "foe" or [*kind.name.lower().split()[:1], *kind.name.lower().split()[-1:]] == ends
        ]
        if " " in name and (person := shortened_to(name, people)) and not state.find(person):
            return person
        if self._words[self.position - 1].quoted:
            return name
        if not name.islower():
            # A Guard may be meant beside the notes' Guard Captain, but there is only one Pim.
            cast = [kind.name for kind in state.kinds if kind.side != "foe" and name in kind.name.split()]
            return cast[0] if len(cast) == 1 and not state.find(cast[0]) else name
        others = [*state.names, *(place.name for place in state.places)]
        written = [kind.name for kind in state.kinds] + [
            page.name for page in state.pages if page.name not in others
        ]
        fitting = {
            one for one in written if name == one.lower().split()[0] or name == one.lower().split()[-1]
        }
        meant = fitting & {kind.name for kind in state.kinds} or {
            one for one in fitting if name == one.lower().split()[0]
        }
        return meant.pop() if len(meant) == 1 else name

    def list_goes_on(self) -> bool:
        """Whether another name follows. If so, what stands between the two is passed over."""
        after_a_comma = self._words[self.position - 1].raw.endswith(",")
        skipped = 1 if self._ahead(0) in ("and", "&") else 0
        rest = self._words[self.position + skipped :]
        if not rest or not (after_a_comma or skipped):
            return False
        first = _tidy(rest[0])
        if first.bare in BETWEEN_FIELDS - set(_ONE) or self._dictation.next_in(
            _tidied(rest[1:] if first.bare in _ONE else rest)
        ):
            return False
        is_a_purse = "cr" in first.bare and sum_in(first.bare) is not None
        if is_a_purse or [word.bare for word in _tidied(rest[1:])[:2]] == ["years", "old"]:
            return False
        if self._counts_what_they_have(_tidied(rest)):
            return False
        if not skipped and self._is_a_description(_tidied(rest)):
            return False
        if not self._is_in_the_same_case(first) and not first.digits[:1].isdecimal():
            return False
        self.position += skipped
        return True

    def _is_a_description(self, words: Sequence[Word]) -> bool:
        """As the "Halcyon rep" of "Dr Lisle, Halcyon rep" is."""
        part = up_to_a_comma(words)
        follows_a_proper_name = self._words[self.position - 1].text[:1].isupper()
        is_a_phrase = _A_PHRASE.fullmatch(joined(part)) or _A_POST.fullmatch(joined(part))
        if self._pcs or not follows_a_proper_name or not is_a_phrase:
            return False
        holds_a_field = any(self._dictation.next_in(part[start:]) for start in range(1, len(part)))
        return not holds_a_field and not exact(joined(part), self._kinds)

    def _counts_what_they_have(self, words: Sequence[Word]) -> bool:
        """As in "Boss, two pistols", where "Boss, two guards" are three foes."""
        if not words[0].digits.isdecimal() or words[0].raw.endswith(","):
            return False
        counted: list[Word] = []
        for word in words[1:]:
            if not word.text.islower() or not word.text[0].isalpha() or word.bare in LITTLE_WORDS:
                break
            counted.append(word)
            name = joined(counted).rstrip(",;.")
            if any(exact(one, self._kinds) for one in singulars(name)):
                return False
            if word.bare.endswith("s") or word.raw.endswith(","):
                break
        if not counted:
            return False
        # A plural ends "2 frag grenades", where "2 thug club 2D" goes by its first word.
        noun = counted[-1].bare if counted[-1].bare.endswith("s") else counted[0].bare
        return self._pcs or is_nobody(noun) or singular(noun) in self._weapon_words

    def _ahead(self, offset: int) -> str:
        index = self.position + offset
        return _tidy(self._words[index]).bare if index < len(self._words) else ""

    def _count(self) -> int | ToRoll | None:
        if self.position + 1 >= len(self._words):
            return None
        word = self._words[self.position]
        times = _TIMES.fullmatch(word.bare)
        text = (times["after"] or times["before"]) if times else "1" if word.bare in _ONE else word.digits
        if word.quoted or not re.fullmatch(r"[0-9]+|[0-9]*d[0-9]+([+-][0-9]+)?|[0-9]+d", text.lower()):
            return None
        if word.bare.isalpha() and self._dictation.known_in(_tidied(self._words[self.position + 1 :])):
            # Someone called Seven.
            return None
        self.position += 2 if self._ahead(1) in ("more", "x") and self._ahead(2) else 1
        return number_or_dice(text, "COUNT", 1, roster.MAX_COMBATANTS)

    def _name(self) -> str:
        # In "a dog called Rex", the name is Rex.
        for skipped in range(_MOST_WORDS_BEFORE_CALLED + 1):
            if self._ahead(skipped) in ("named", "called") and self._ahead(skipped + 1):
                self.position += skipped + 1
                break
            if not self._words[self.position + skipped].raw.isalpha() or not self._ahead(skipped + 1):
                break
        words = self._words[self.position :]
        first = words[0]
        if first.setting or first.bare.isdecimal() or first.raw in ("with", "has"):
            raise Refused(f"NAME comes before '{first.raw}'.")
        length = 1
        while (
            not first.quoted
            and length < min(len(words), MOST_WORDS_IN_A_NAME)
            and self._goes_on(words, length)
        ):
            length += 1
        for known_length in range(min(len(words), MOST_WORDS_IN_A_NAME), length, -1):
            if exact(joined(words[:known_length]), self._kinds):
                length = known_length
                break
        self.position += length
        if first.quoted:
            return as_name(_tidy(first).text)
        name = joined(words[:length]).rstrip(",;" if first.raw.startswith(":") else ",:;")
        return as_name(name.removesuffix("." if self.position == len(self._words) else ""))

    def _goes_on(self, words: Sequence[Word], length: int) -> bool:
        """Whether the next word is still the name's."""
        word = _tidy(words[length])
        if (
            words[length - 1].raw.endswith((",", ":"))
            or word.setting
            or word.quoted
            or _TIMES.fullmatch(word.bare)
        ):
            return False
        if word.bare.isdecimal():
            # Unit 734, where nothing else could be meant by the number. A small one could be a count.
            is_a_count = int(word.bare) <= roster.MAX_COMBATANTS and not self._pcs
            return not is_a_count and not self._dictation.next_in(_tidied(words[length:]))
        if not word.text[:1].isalpha() or ("." in word.bare and word.bare.partition(".")[0] in self._fields):
            return False
        if word.bare in ("in", "on") and any_place_at(self._draft, _tidied(words[length + 1 :])):
            return False
        if word.bare in LITTLE_WORDS or word.bare in BETWEEN_FIELDS:
            return (
                word.bare in _INSIDE_A_NAME and length + 1 < len(words) and self._goes_on(words, length + 1)
            )
        if self._starts_the_sheet(words, length):
            return False
        if exact(word.text, self._present) and word.text.islower():
            raise NearMiss(f"{word.text} is here already. For a new name that holds theirs, use quotes.")
        if not word.text.islower():
            return True
        if words[0].text[:1].isupper() and _describes_them(words[length]):
            return False
        if length == 1 and exact(words[0].text, self._present) and word.bare.endswith("s"):
            raise NearMiss(f"{words[0].text} is here already. For a new name that holds theirs, use quotes.")
        # In lower case it could be a slip, or a word for the sheet that the rules do not know.
        vocabulary = [
            name for field in self._fields.values() for name in (field.name, *field.choices, *field.members)
        ]
        takes_a_value = length + 1 < len(words) and words[length + 1].digits[:1].isdecimal()
        if takes_a_value and not self._dictation.known_in(_tidied(words[length + 1 :])):
            return False
        return not is_a_slip(word.text, vocabulary, closely=True) and (
            not self._pcs or self._is_in_the_same_case(word)
        )

    def _starts_the_sheet(self, words: Sequence[Word], length: int) -> bool:
        rest = _tidied(words[length:])
        known = self._dictation.known_in(rest)
        if known:
            field = self._fields.get(known.settings[0].key)
            is_a_lone_word = known.length == 1 and not (field and field.kind == "flag")
            is_a_pcs_word = field is not None and field.names_a_pc
            # A Space Marine and a Sentry Gun are foes' names.
            return self._pcs or not (is_a_lone_word and (is_a_pcs_word or not rest[0].text.islower()))
        if self._dictation.next_in(rest) is None:
            return False
        is_a_weapon = any(word in self._weapon_words for word in (rest[0].bare, *singulars(rest[0].bare)))
        return (
            is_a_weapon
            or not self._is_in_the_same_case(rest[0])
            or (self._dictation.next_in(rest[1:]) is None and self._pcs)
        )

    def _is_in_the_same_case(self, word: Word) -> bool:
        """Whether a word is capitalised if the first name is."""
        first = next((one for one in self._words if one.digits[:1].isalpha() and one.bare not in _ONE), word)
        return word.quoted or word.text[:1].isupper() or not first.text[:1].isupper()


def _describes_them(word: Word) -> bool:
    """As in Mara hiding, or Mara (secretly a cultist). The players see a name, so it must not hold that."""
    return word.raw.startswith("(") or word.bare.endswith("ing") or word.bare in ("secretly", "asleep")


def _tidy(word: Word) -> Word:
    return _tidied([word])[0]


def _tidied(words: Sequence[Word]) -> list[Word]:
    return with_marks_apart(words[: 2 * MOST_WORDS_IN_A_NAME])
