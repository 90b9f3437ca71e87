"""Reading fields as they are dictated, with no quotes and no equals signs: str 30, 12 hp, marine, pulse rifle."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import NamedTuple

from gmscreen.commands.tokens import Word, joined
from gmscreen.core.dice import MINUS, parse_dice
from gmscreen.core.english import LITTLE_WORDS, PRONOUNS, SHORTEST_START, singulars
from gmscreen.core.kinds_of_word import is_a_weapon
from gmscreen.core.names import exact, fold, is_one_slip_from, matches
from gmscreen.core.refusal import Refused
from gmscreen.play.fields import Field, Fields, Setting

# Said between one field and the next, or between a field and its value.
BETWEEN_FIELDS = frozenset(
    (
        ",",
        ";",
        "and",
        "with",
        "a",
        "an",
        "the",
        "has",
        "each",
        "plus",
        "wearing",
        "who",
        "is",
        "carrying",
        "carries",
        "wears",
        "wielding",
        "armed",
        "in",
        "now",
        "'s",
        "he",
        "she",
        "his",
        "her",
        "knows",
        "saves",
        "stats",
        ":",
        "starts",
        "already",
        "also",
        "keep",
        "it",
    )
)
_BEFORE_A_VALUE = frozenset(
    (
        ":",
        "=",
        "is",
        "are",
        "to",
        "of",
        "at",
        "now",
        "should",
        "be",
        "by",
        "becomes",
        "called",
        "named",
        "that",
        "up",
        "does",
        "deals",
        "actually",
        "goes",
        "back",
        "a",
        "an",
    )
)
_BEFORE_A_WEAPONS_DICE = frozenset(("damage", "dmg", "-", ":"))
_BEFORE_A_FIELD = frozenset(("in", "on", "at", "of", "points", "point"))

# A "pistol" is not the rules' tranq pistol, unless that is the one on the sheet.
_TOO_COMMON = ("pistol", "cutter")
_MOST_WORDS_IN_A_KEY = 4
_MOST_WORDS_IN_A_VALUE = 8
_MOST_WORDS_IN_A_NEW_MEMBER = 3
_FROM_THE_PLAYERS = re.compile(r"from (the )?players")
_SIGNED = re.compile(r"(?P<sign>[+-])(?P<amount>[0-9d].*)")
_OUT_OF = re.compile(r"(?P<current>[0-9]+)/(?P<maximum>[0-9]+)")


class Dictated(NamedTuple):
    """What some words set, and how many words that took."""

    settings: tuple[Setting, ...]
    length: int


class Dictation:
    """A dictation reads the fields of one kind of thing. `keys` are those that it has already, such as skill.hacking."""

    def __init__(self, fields: Fields, keys: Iterable[str] = (), line: str = "") -> None:
        self._line = line
        self._keys = keys = tuple(keys)
        self._fields = [
            field
            for field in fields.values()
            if field.is_dictated or not (field.internal or field.is_never_dictated)
        ]
        self._by_name = {fold(name): field for field in self._fields for name in field.names}
        self._members = {
            field.name: {
                **{member: member for member in field.members},
                **field.spoken,
                **{
                    key.partition(".")[2]: key.partition(".")[2]
                    for key in keys
                    if key.startswith(f"{field.name}.")
                },
            }
            for field in self._fields
            if field.family
        }

    def next_in(self, words: Sequence[Word]) -> Dictated | None:
        """What the first of these words set, if they set anything."""
        return (
            _longest(self._rank_then_members(words))
            or _longest(self._members_then_rank(words))
            or _longest(self._part_of_a_name_then_another(words))
            or self.known_in(words)
            or _longest(self._new_member(words))
        )

    def _part_of_a_name_then_another(self, words: Sequence[Word]) -> Iterator[Dictated]:
        """snub pistol 3D is one weapon, though snub alone would be the snub scattergun."""
        if len(words) < 3 or not words[1].text.isalpha() or not _has_dice(words[2].text):
            return
        if words[1].bare in BETWEEN_FIELDS | _BEFORE_A_VALUE or any(self._fields_at(words[1:], False)):
            return
        for family, member, length in self._members_at(words):
            if length == 1 and member.lower().startswith(f"{words[0].bare} "):
                yield from self._with_its_value(family, words, 2, is_sure=False)

    def known_in(self, words: Sequence[Word]) -> Dictated | None:
        """As `next_in`, but only where the words name something that the rules or the sheet know."""
        if not words:
            return None
        if setting := words[0].setting:
            return Dictated((setting,), 1)
        if not self._could_start_with(words[0]):
            return None
        ways: list[Callable[[Sequence[Word]], Iterator[Dictated]]] = [
            self._spaced_key,
            self._field_then_value,
            self._fields_then_value,
            self._member,
            self._value_then_field,
            self._value_alone,
            self._cleared,
            self._sign_then_field,
        ]
        return _longest(dictated for way in ways for dictated in way(words))

    def _could_start_with(self, word: Word) -> bool:
        """A quick test, which spares most words of a spoken line all the rest."""
        start = fold(word.text)[:SHORTEST_START]
        return not word.digits.isalpha() or word.bare in ("no", "not", "without") or start in self._starts

    @cached_property
    def _starts(self) -> frozenset[str]:
        names = [name for field in self._fields for name in (*field.names, *field.choices, *field.spoken)]
        names += [member for members in self._members.values() for member in members]
        return _starts_of(tuple(names))

    def _fields_at(self, words: Sequence[Word], may_be_cut: bool) -> Iterator[tuple[Field, int]]:
        """The fields that the first words name, each with its word count."""
        for length in _lengths(words, _MOST_WORDS_IN_A_KEY):
            folded = fold(joined(words[:length]))
            for spelling in (folded, *singulars(folded)):
                field = self._by_name.get(spelling)
                # "The airlock opens" must not show anything to the players.
                if field and (spelling == folded or field.name != "open"):
                    yield field, length
                    return
        start = words[0].bare if words else ""
        if may_be_cut and len(start) >= SHORTEST_START and start not in LITTLE_WORDS:
            begun = [field for field in self._fields if field.name.startswith(start)]
            if len(begun) == 1:
                yield begun[0], 1

    def _spaced_key(self, words: Sequence[Word]) -> Iterator[Dictated]:
        """max wounds=3, or industrial equipment=trained."""
        for length in _lengths(words, _MOST_WORDS_IN_A_KEY, may_end_in_a_setting=True):
            if last := words[length - 1].setting:
                key = f"{joined(words[: length - 1])} {last.key}"
                if fold(key) in self._by_name or any(exact(key, known) for known in self._members.values()):
                    yield Dictated((Setting(key, last.text, last.operator),), length)

    def _field_then_value(self, words: Sequence[Word]) -> Iterator[Dictated]:
        for field, length in self._fields_at(words, may_be_cut=True):
            start = _past(words, length, _BEFORE_A_VALUE)
            if field.kind == "text" and joined(words[start : start + 1]) == ",":
                start += 1
            if field.family:
                yield from _later(start, self._member(words[start:], field))
                yield from _later(start, self._new_member(words[start:], field))
                continue
            if field.kind == "flag":
                yield Dictated((Setting(field.name),), length)
                said_of_secrecy = joined(words[length : length + 3]).lower()
                if field.name in ("hidden", "secret") and (whom := _FROM_THE_PLAYERS.match(said_of_secrecy)):
                    yield Dictated((Setting(field.name),), length + len(whom.group().split()))
            # "weapons knife and club", or "immune to cold and fire"
            if field.is_a_list and (words[length - 1].bare.endswith("s") or words[start - 1].bare == "to"):
                yield from _later(start, self._list(field, words[start:]))
            if field.takes_the_rest and start < len(words) and not words[start].quoted:
                yield Dictated((Setting(field.name, self._line[words[start].start :].strip()),), len(words))
            between = {word.bare for word in words[length:start]}
            if field.kind == "number" and "to" not in between and between & {"up", "by"}:
                # What goes up by 1 does not become 1.
                rise = joined(words[start : start + 1])
                if "up" in between and _is_dice(rise):
                    yield Dictated((Setting(field.name, rise, "+="),), start + 1)
                continue
            yield from _later(start, self._value(field, words[start:]))

    def _list(self, field: Field, words: Sequence[Word]) -> Iterator[Dictated]:
        """Names with commas or "and" between them, up to the next field."""
        marks = [at for at, word in enumerate(words) if word.bare in (",", "and")]
        end = next((at for at in marks if at + 1 == len(words) or self.next_in(words[at + 1 :])), len(words))
        if names := [name for name in re.split(r" ?, (?:and )?| and ", joined(words[:end])) if name]:
            yield Dictated((Setting(field.name, ", ".join(names)),), end)

    def _fields_then_value(self, words: Sequence[Word]) -> Iterator[Dictated]:
        """str and end advantaged."""
        if len(words) < 4 or words[1].bare != "and":
            return
        for first, length in self._fields_at(words[:1], may_be_cut=False):
            later = (
                _longest(self._field_then_value(words[length + 1 :]))
                if first.choices and not first.family
                else None
            )
            if later and (settings := self._as_value(first, first.name, later.settings[0].text or "")):
                yield Dictated((*settings, *later.settings), length + 1 + later.length)

    def _value(self, field: Field, words: Sequence[Word], key: str = "") -> Iterator[Dictated]:
        """The longest value for a field that the words start with. Text ends where another field starts."""
        key = key or field.name
        most = next((end for end in range(1, len(words)) if self._starts_a_field(words[end:])), len(words))
        if joined(words[:2]).lower() in ("he's", "she's", "it's"):
            return
        for length in _lengths(words, min(most, _MOST_WORDS_IN_A_VALUE)):
            text = joined(words[:length])
            if field.kind == "number":
                text = " ".join(
                    word.digits if word.digits.isdecimal() else word.text for word in words[:length]
                )
            if settings := self._as_value(field, key, text):
                yield Dictated(settings, length)
                return

    def _starts_a_field(self, words: Sequence[Word]) -> bool:
        if words[0].bare in ("and", "with"):
            return self.known_in(words[_past(words, 0, BETWEEN_FIELDS) :]) is not None
        for field, length in self._fields_at(words, may_be_cut=False):
            if field.kind == "flag" or field.family or field.takes_the_rest:
                return True
            return any(self._as_value(field, field.name, word.digits) for word in words[length : length + 1])
        return any(exact(words[0].text, known) for known in self._members.values())

    def _as_value(self, field: Field, key: str, text: str) -> tuple[Setting, ...]:
        if not field.family:
            text = field.spoken.get(exact(text, field.spoken) or "", text)
        if text.lower() in LITTLE_WORDS and field.kind != "flag":
            return ()
        if text.partition(" ")[0] in PRONOUNS:
            return ()
        if field.kind == "number":
            maximum = f"max_{field.name}" if fold(f"max_{field.name}") in self._by_name else field.out_of
            if maximum and (out_of := _OUT_OF.fullmatch(text)):
                return Setting(maximum, out_of["maximum"]), Setting(key, out_of["current"])
            signed = _SIGNED.fullmatch(text.translate(MINUS))
            if signed and field.span[0] >= 0 and _is_dice(signed["amount"]):
                return (Setting(key, signed["amount"], f"{signed['sign']}="),)
            if " " not in text and _is_dice(text):
                return (Setting(key, text),)
        if field.choices and " " not in text and text.isalpha() and not _names_a_choice(text, field):
            return ()
        try:
            field.read(text)
        except Refused:
            return ()
        return (Setting(key, text),)

    def _value_then_field(self, words: Sequence[Word]) -> Iterator[Dictated]:
        """12 hp, carapace armor, or expert in firearms."""
        for length in _lengths(words, _MOST_WORDS_IN_A_KEY):
            text = " ".join(word.digits for word in words[:length])
            start = _past(words, length, _BEFORE_A_FIELD)
            for field, field_length in self._fields_at(words[start:], may_be_cut=text.isdecimal()):
                is_plain_text = not field.choices and not text[:1].isdecimal()
                if (
                    not field.family
                    and field.kind != "flag"
                    and not is_plain_text
                    and not field.takes_the_rest
                ) and (settings := self._as_value(field, field.name, text)):
                    yield Dictated(settings, start + field_length)
            for family, member, member_length in self._members_at(words[start:]):
                if exact(text, family.choices) or (_has_dice(text) and not family.choices):
                    yield Dictated((Setting(f"{family.name}.{member}", text),), start + member_length)

    def _rank_then_members(self, words: Sequence[Word]) -> Iterator[Dictated]:
        """trained in recon and knot tying, where the rules need not know the skills."""
        if len(words) < 3 or words[1].bare not in ("in", "at"):
            return
        for family in self._fields:
            if not family.family or not exact(words[0].text, family.choices):
                continue
            settings: list[Setting] = []
            end = 1
            while member := self._listed_member(family, words[end + 1 :]):
                settings.append(Setting(f"{family.name}.{member[0]}", words[0].text))
                end += 1 + member[1]
                if joined(words[end : end + 1]).lower() != "and":
                    break
            if settings:
                yield Dictated(tuple(settings), end)

    def _members_then_rank(self, words: Sequence[Word]) -> Iterator[Dictated]:
        """stealth and recon trained, where the first has no rank of its own."""
        said = [word.bare for word in words[: _MOST_WORDS_IN_A_NEW_MEMBER + 1]]
        if "and" not in said[1:]:
            return
        length = said.index("and", 1)
        for family in (field for field in self._fields if field.family and field.choices):
            first = self._listed_member(family, words[:length])
            later = self.next_in(words[length + 1 :]) if first and first[1] == length else None
            if (
                first
                and later
                and later.settings[0].key.startswith(f"{family.name}.")
                and (rank := later.settings[0].text)
            ):
                yield Dictated(
                    (Setting(f"{family.name}.{first[0]}", rank), *later.settings), length + 1 + later.length
                )

    def _listed_member(self, family: Field, words: Sequence[Word]) -> tuple[str, int] | None:
        """A member with no value of its own, and its word count."""
        found = next(((name, length) for _, name, length in self._members_at(words, family)), None)
        if found is None:
            plain = list(takewhile(lambda word: word.bare.isalpha() and word.bare not in LITTLE_WORDS, words))
            has_other_words = any(self.known_in(words[start:]) for start in range(len(plain)))
            is_a_slip = any(is_one_slip_from(joined(plain), known) for known in self._members[family.name])
            if not plain or len(plain) > _MOST_WORDS_IN_A_NEW_MEMBER or has_other_words or is_a_slip:
                return None
            found = joined(plain), len(plain)
        said = [word.text for word in words[: found[1] + 1]]
        return None if any(exact(text, family.choices) for text in said) else found

    def _members_at(
        self, words: Sequence[Word], only: Field | None = None
    ) -> Iterator[tuple[Field, str, int]]:
        """The skills or weapons that the first words name, in full or by words that only one of them has."""
        for length in _lengths(words, _MOST_WORDS_IN_A_KEY):
            text = joined(words[:length])
            next_word = (
                joined(words[length : length + 1]).lower() if not words[length - 1].raw.endswith(",") else ""
            )
            families = [field for field in self._fields if field.family and only in (None, field)]
            for in_part in (False, True):
                for family in families:
                    name = _member_called(text, tuple(self._members[family.name]), in_part)
                    is_a_guess = (
                        in_part and text.lower() in _TOO_COMMON and f"{family.name}.{name}" not in self._keys
                    )
                    # The "combat" of "combat knife" is neither a skill nor a shotgun.
                    starts_a_weapon = in_part and is_a_weapon(next_word) and next_word not in (name or "")
                    if name and not (is_a_guess or starts_a_weapon):
                        yield family, self._members[family.name][name], length
                        return

    def _member(self, words: Sequence[Word], only: Field | None = None) -> Iterator[Dictated]:
        for family, member, length in self._members_at(words, only):
            key = f"{family.name}.{member}"
            yield Dictated((Setting(key),), length)
            start = _past(words, length, _BEFORE_A_VALUE)
            if not family.choices:
                start = _past(words, start, _BEFORE_A_WEAPONS_DICE)
            yield from _later(start, self._value_of_a_member(family, key, words[start:]))

    def _value_of_a_member(self, family: Field, key: str, words: Sequence[Word]) -> Iterator[Dictated]:
        # In "firearms 12 hp" and "crowbar 12 hp", the number is the next field's.
        counts_ammunition = joined(words[1:2]).lower() in ("mags", "magazines", "clips", "rounds")
        if (
            words
            and words[0].digits.isdecimal()
            and (counts_ammunition or self._goes_with_what_follows(words))
        ):
            return
        for dictated in self._value(family, words, key):
            says_damage = joined(words[dictated.length : dictated.length + 1]).lower() in ("damage", "dmg")
            ends_there = not any(self._field_then_value(words[dictated.length :]))
            yield dictated._replace(length=dictated.length + 1) if says_damage and ends_there else dictated

    def _goes_with_what_follows(self, words: Sequence[Word]) -> bool:
        return any(self._value_then_field(words)) and not any(self._field_then_value(words[1:]))

    def _new_member(self, words: Sequence[Word], only: Field | None = None) -> Iterator[Dictated]:
        """A skill or a weapon of the GM's own. Its rank or its dice show which it is."""
        if words and "." in words[0].bare and not words[0].setting:
            yield from self._dotted_key(words)
            return
        families = [field for field in self._fields if field.family and only in (None, field)]
        values = {choice for family in families for choice in family.choices}
        ahead = words[1 : _MOST_WORDS_IN_A_NEW_MEMBER + 3]
        if not only and not any(word.bare in values or not word.text.isalpha() for word in ahead):
            return
        for length in reversed(_lengths(words, _MOST_WORDS_IN_A_NEW_MEMBER, may_end_in_a_setting=True)):
            last = words[length - 1]
            if not last.text[:1].isalpha() or last.bare in LITTLE_WORDS or self._family_of(last):
                return
            if (
                length > 1
                and not last.setting
                and not _is_a_kind_of_known_weapon(words, length)
                and (last.bare in values or self._starts_a_field(words[length - 1 :]))
            ):
                return
            for family in families:
                yield from self._with_its_value(family, words, length, only is not None)
            if only and not last.setting:
                yield Dictated((Setting(f"{only.name}.{joined(words[:length])}"),), length)

    def _family_of(self, key: Word) -> Field | None:
        """The skills, of skill.knots."""
        name, dot, _ = key.bare.partition(".")
        field = self._by_name.get(fold(name)) if dot else None
        return field if field and field.family else None

    def _dotted_key(self, words: Sequence[Word]) -> Iterator[Dictated]:
        """skill.knots trained, or weapon.pike damage=1d10."""
        key = words[0].text
        yield Dictated((Setting(key),), 1)
        if family := self._family_of(words[0]):
            yield from _later(1, self._value_of_a_member(family, key, words[1:]))
            damage = words[1].setting if words[1:] else None
            if damage and damage.key == "damage" and not family.choices:
                yield Dictated((Setting(key, damage.text),), 2)

    def _with_its_value(
        self, family: Field, words: Sequence[Word], length: int, is_sure: bool
    ) -> Iterator[Dictated]:
        def is_its_kind(text: str) -> bool:
            return (
                is_sure
                or bool(exact(text, family.choices))
                or (family.example[:1].isdecimal() and _has_dice(text.partition(" ")[0]))
            )

        if last := words[length - 1].setting:
            if last.text and is_its_kind(last.text):
                yield Dictated(
                    (Setting(f"{family.name}.{joined(words[: length - 1])} {last.key}", last.text),), length
                )
            return
        start = _past(words, length, _BEFORE_A_VALUE)
        if is_a_weapon(joined(words[:length])):
            start = _past(words, start, _BEFORE_A_WEAPONS_DICE)
        if joined(words[start : start + 1]) == "," and _has_dice(joined(words[start + 1 : start + 2])):
            start += 1
        for dictated in self._value_of_a_member(
            family, f"{family.name}.{joined(words[:length]).removesuffix(' attack')}", words[start:]
        ):
            if is_its_kind(dictated.settings[0].text or ""):
                yield dictated._replace(length=start + dictated.length)

    def _value_alone(self, words: Sequence[Word]) -> Iterator[Dictated]:
        """A value that can only be one field's: marine, vaccsuit, rising."""
        for length in _lengths(words, _MOST_WORDS_IN_A_KEY):
            text = joined(words[:length])
            for field in self._fields:
                if field.family:
                    continue
                said = exact(text, field.spoken)
                if said and not any(said in other.spoken for other in self._fields if other is not field):
                    yield Dictated((Setting(field.name, field.spoken[said]),), length)
                elif (
                    field.said_alone
                    and (exact(text, field.choices) or (not field.choices and _has_dice(words[0].text)))
                    and (settings := self._as_value(field, field.name, text))
                ):
                    yield Dictated(settings, length)

    def _sign_then_field(self, words: Sequence[Word]) -> Iterator[Dictated]:
        """+dex or dex+, for a field that takes a sign as its value."""
        text = words[0].raw.translate(MINUS)
        sign, name = (text[0], text[1:]) if text[0] in "+-" else (text[-1], text[:-1])
        field = self._by_name.get(fold(name)) if sign in "+-" else None
        if field and field.choices and (settings := self._as_value(field, field.name, sign)):
            yield Dictated(settings, 1)

    def _cleared(self, words: Sequence[Word]) -> Iterator[Dictated]:
        if words[0].bare not in ("no", "not", "without"):
            return
        start = _past(words, 1, frozenset(("longer", "a", "an", "trained", "in")))
        for field, length in self._fields_at(words[start:], may_be_cut=False):
            if not field.family:
                yield Dictated((Setting(field.name, "no" if field.kind == "flag" else ""),), start + length)
        for family, member, length in self._members_at(words[start:]):
            yield Dictated((Setting(f"{family.name}.{member}", ""),), start + length)


@lru_cache(maxsize=32)
def _starts_of(names: tuple[str, ...]) -> frozenset[str]:
    words = [word for name in names for word in (name, *re.split("[ _-]", name))]
    return frozenset(fold(word)[:length] for word in words for length in (SHORTEST_START - 1, SHORTEST_START))


def _lengths(words: Sequence[Word], most: int, may_end_in_a_setting: bool = False) -> range:
    """The numbers of words, from the most down, that could be one phrase."""
    longest = 0
    for word in words[:most]:
        if word.raw in (",", ";", ":") or (word.setting and not may_end_in_a_setting):
            break
        longest += 1
        if word.setting:
            break
    return range(longest, 0, -1)


def _past(words: Sequence[Word], position: int, skipped: frozenset[str]) -> int:
    while position < len(words) and words[position].bare in skipped:
        position += 1
    return position


def _later(word_count: int, readings: Iterable[Dictated]) -> Iterator[Dictated]:
    return (dictated._replace(length=word_count + dictated.length) for dictated in readings)


def _longest(readings: Iterable[Dictated]) -> Dictated | None:
    return max(readings, key=lambda dictated: dictated.length, default=None)


@lru_cache(maxsize=1024)
def _member_called(text: str, names: tuple[str, ...], in_part: bool) -> str | None:
    """The name that some words spell or, `in_part`, the only one that has them at its start or its end."""
    if not in_part:
        spellings = (text, *singulars(text))
        return next((name for spelling in spellings if (name := exact(spelling, names))), None)
    said = text.lower().replace("-", " ")
    if said in LITTLE_WORDS:
        return None
    spaced = {name: name.lower().replace("-", " ") for name in names}
    found = [
        one for one, words in spaced.items() if words.startswith(f"{said} ") or words.endswith(f" {said}")
    ]
    return found[0] if len(found) == 1 else None


def _names_a_choice(word: str, field: Field) -> bool:
    """Whether a word is a choice or enough of one. Otherwise "a" would be adv."""
    return len(word) >= SHORTEST_START or bool(matches(word, field.choices) and exact(word, field.choices))


def _is_dice(text: str) -> bool:
    try:
        parse_dice(text)
    except Refused:
        return False
    return True


def _has_dice(text: str) -> bool:
    return _is_dice(text) and bool(parse_dice(text).pools)


def _is_a_kind_of_known_weapon(words: Sequence[Word], length: int) -> bool:
    """A laser carbine 4D is a weapon of its own, though the rules know the carbine."""
    first = words[0].bare
    is_a_verb = first.endswith("s") and not first.endswith("ss")
    describes_it = length == 2 and first not in BETWEEN_FIELDS and not is_a_verb
    return describes_it and is_a_weapon(words[1].text) and _has_dice(joined(words[2:3]))
