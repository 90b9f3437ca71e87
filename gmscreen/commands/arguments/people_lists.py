"""Reading people from words: names, groups, series and lists of them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gmscreen.commands.arguments.base import (
    MOST_WORDS_IN_A_NAME,
    NearMiss,
    People,
    is_a_slip,
)
from gmscreen.commands.arguments.where import place_at
from gmscreen.commands.tokens import LIST_ITEM, Word, joined
from gmscreen.core.english import LITTLE_WORDS, VERBS_OF_GOING, singulars
from gmscreen.core.names import exact, fold, matches, shortened_to, typed, unknown
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.play import places
from gmscreen.play.game import Draft
from gmscreen.play.numbering import series_of
from gmscreen.play.roster import GROUPS, MAX_COMBATANTS, group

# These are the PCs too, but where they go, their allies follow.
_EVERYONE = ("everyone", "everybody", "party", "crew", "team", "survivors")
# These mean a group, unless they are someone's name.
_OTHER_WORDS_FOR_GROUPS = {
    **dict.fromkeys(("players", *_EVERYONE), "pcs"),
    **dict.fromkeys(("enemies", "monsters"), "foes"),
}
_THE_SAME_IN_THE_PLURAL = (
    "militia",
    "police",
    "security",
    "infantry",
    "infected",
    "undead",
    "vermin",
    "spawn",
)
_SHORT_TITLES = {
    "doctor": "dr",
    "doc": "dr",
    "sergeant": "sgt",
    "sarge": "sgt",
    "captain": "capt",
    "lieutenant": "lt",
    "professor": "prof",
}
_BETWEEN_NAMES = (",", "and", "&")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_LEAVING_OUT = ("but", "except")
# What may stand before a name or a group and adds nothing. After the last two, a singular is a whole series.
_DETERMINER = re.compile(
    r"(?:each of the|the (?:last|remaining|surviving|other)|(?:all|both)(?: of)?(?: the)?(?: [0-9]+)?"
    r"|(?:everyone in )?the|(?:the )?(?:whole|entire)|(?P<each>each|every)) "
)
_NUMBERS = re.compile(r"(?P<first>[0-9]{1,6})(?: ?(?:[-–]|to|through) ?(?P<last>[0-9]{1,6}))?")
_STEM_AND_RANGE = re.compile(r"(?P<stem>.*[^0-9])(?P<numbers>[0-9]{1,6}[-–][0-9]{1,6})")
_MOST_WORDS_IN_A_DETERMINER = 4
_MOST_WORDS_IN_A_RANGE = 3
# Or "is" would be the plural of Imani.
_SHORTEST_STEM = 3


class _Item(NamedTuple):
    """One item of a list of people."""

    names: tuple[str, ...]
    # How many pieces of the line it takes.
    length: int
    # The word for it, if it is a group.
    group: str = ""


class ListReader:
    """This reads people from the start of some words, which it cuts at their commas into pieces."""

    def __init__(self, draft: Draft, words: Sequence[Word], takes_a_place: bool) -> None:
        self._draft = draft
        self._takes_a_place = takes_a_place
        self._known = draft.state.names
        self._pieces: list[Word] = []
        # How many words have been read once so many pieces have, wherever a word ends.
        self._word_counts: dict[int, int] = {}
        for word_count, word in enumerate(words, 1):
            for piece in re.findall(f",|{LIST_ITEM.pattern}", word.raw):
                self._pieces.append(Word(piece, word.start))
            self._word_counts[len(self._pieces)] = word_count

    def lists(self) -> Iterator[tuple[People, int]]:
        """Each reading with its word count, the longest first. It ends by refusing what kept the list from going on."""
        readings: list[tuple[People, int]] = []
        items: list[_Item] = []
        left_out: list[str] | None = None
        position = self._past_separators(0) if self._bare(0) == "," else 0
        problem: Refused | None = None
        while position < len(self._pieces) and len(items) <= MAX_COMBATANTS:
            try:
                choices = self._items_at(position)
            except Refused as refusal:
                problem = refusal
                break
            for item in reversed(choices):
                end = position + item.length
                word_count = self._word_counts.get(end) or self._after_a_last_comma(end)
                if word_count and left_out is None:
                    readings.append((_people([*items, item], ()), word_count))
                elif word_count and left_out is not None:
                    readings.append((_people(items, [*left_out, *item.names]), word_count))
            if left_out is None:
                items.append(choices[0])
            else:
                left_out += choices[0].names
            end = position + choices[0].length
            position = self._past_separators(end)
            if self._bare(position) in _LEAVING_OUT and choices[0].group and left_out is None:
                left_out = []
                position += 2 if self._bare(position + 1) in ("for", "not") else 1
            elif position == end:
                break
        yield from (reading for reading in reversed(readings) if reading[0].names)
        if problem and (not readings or isinstance(problem, NearMiss)):
            raise problem
        if not readings:
            raise unknown(joined(self._pieces[:1]), self._known, "combatant")

    def _bare(self, position: int) -> str:
        return self._pieces[position].bare if position < len(self._pieces) else ""

    def _after_a_last_comma(self, end: int) -> int:
        return self._word_counts.get(end + 1, 0) if self._bare(end) == "," else 0

    def _past_separators(self, position: int) -> int:
        while self._bare(position) in _BETWEEN_NAMES:
            position += 1
        return position

    def _items_at(self, position: int) -> list[_Item]:
        """Each thing that the pieces from here could name, the longest first."""
        pieces = self._pieces[position : position + MOST_WORDS_IN_A_NAME + _MOST_WORDS_IN_A_DETERMINER]
        items = [
            *self._after_a_determiner(position),
            *self._spelled_in_full(pieces),
            *self._numbered(position),
            *self._by_its_ordinal(pieces),
        ]
        try:
            if not items and _is_anothers_title(self._draft, pieces):
                raise unknown(joined(pieces[:2]), self._known, "combatant")
            items.append(self._one_word(pieces[0], is_first=position == 0))
        except Refused:
            items = items or self._crew_of_a_place(pieces)
            if not items:
                raise
        items += [narrowed for item in items if item.group for narrowed in self._in_a_place(item, position)]
        return sorted(dict.fromkeys(items), key=lambda item: -item.length)

    def _crew_of_a_place(self, pieces: Sequence[Word]) -> list[_Item]:
        found = place_at(self._draft, pieces) if self._takes_a_place else None
        if found is None:
            return []
        place, length = found
        crew = [name for name in group(self._draft, "pcs") if self._draft[name].place == place]
        if not crew:
            raise Refused(f"None of the crew is in {place}. For the others, say all in {typed(place)}.")
        return [_Item(tuple(crew), length, group=f"pcs in {typed(place)}")]

    def _in_a_place(self, item: _Item, position: int) -> list[_Item]:
        """The "foes in the mine" of a group, or its "everyone here"."""
        after = position + item.length
        skipped = 1 if self._bare(after) in ("in", "at", "on", "inside", "aboard") else 0
        found = place_at(self._draft, self._pieces[after + skipped :])
        if found is None or not (skipped or self._bare(after) == "here"):
            return []
        place, length = found
        side = _OTHER_WORDS_FOR_GROUPS.get(item.group, item.group.lower())
        everyone = group(self._draft, side) if side in GROUPS else self._all_of_their_kind(item)
        names = tuple(name for name in everyone if self._draft[name].place == place)
        if not names:
            raise NearMiss(f"None of {item.group} is in {place}.")
        return [_Item(names, item.length + skipped + length, group=f"{item.group} in {typed(place)}")]

    def _all_of_their_kind(self, item: _Item) -> list[str]:
        return [name for name in group(self._draft, "all") if series_of(name) == series_of(item.names[0])]

    def _after_a_determiner(self, position: int) -> list[_Item]:
        ahead = self._pieces[position : position + _MOST_WORDS_IN_A_DETERMINER + 1]
        if [piece.bare for piece in ahead[:2]] in (["all", "round"], ["all", "around"]):
            return [_Item(tuple(_members_of(self._draft, "pcs")), 2, group="pcs")]
        found = _DETERMINER.match(
            " ".join(piece.raw if piece.quoted else piece.digits.lower() for piece in ahead)
        )
        if not found:
            return []
        skipped = len(found.group().split())
        try:
            if found["each"]:
                items = [self._one_word(Word(f"{ahead[skipped].text}s", 0), is_first=False)]
            else:
                items = self._items_at(position + skipped)
        except Refused:
            return self._the_one_in_the_due_roll(ahead)
        # "all rest" is not all of someone whose name starts with rest.
        is_the = self._bare(position) == "the"
        if is_the:
            items = [self._the_one_here(item) for item in items]
        return [
            item._replace(length=item.length + skipped)
            for item in items
            if is_the or len(item.names) > 1 or item.group
        ]

    def _the_one_here(self, item: _Item) -> _Item:
        """ "The drone" is not the first of its kind, which has no number, if that is elsewhere and others are here."""
        name, draft = item.names[0], self._draft
        scene = places.scene(draft)
        if (
            item.names[1:]
            or name != series_of(name)
            or draft[name].place == scene
            or draft[name].side != "foe"
        ):
            return item
        here = [one for one in self._known if series_of(one) == name and draft[one].place == scene]
        if not here:
            return item
        if meant := _the_one_in_play(draft, here):
            return item._replace(names=tuple(meant))
        raise NearMiss(f"'the {name.lower()}' could be {listing(here)}. Type more of it.")

    def _the_one_in_the_due_roll(self, pieces: Sequence[Word]) -> list[_Item]:
        """Of several guards, "the guard" is the one who owes the first due roll, or whom it is aimed at."""
        if len(pieces) < 2 or pieces[0].bare != "the":
            return []
        in_the_roll = [name for due in self._draft.state.due[:1] for name in {due.who, *due.targets}]
        meant = [name for name in in_the_roll if matches(pieces[1].text, [series_of(name)])]
        return [_Item((meant[0],), 2)] if len(meant) == 1 else []

    def _spelled_in_full(self, pieces: Sequence[Word]) -> Iterator[_Item]:
        if pieces[0].quoted and exact(pieces[0].text, self._known):
            # In '"Imp" 2 flares', the 2 counts flares.
            return
        spaced_names = [name for name in self._known if " " in name]
        for length in range(2, min(len(pieces), MOST_WORDS_IN_A_NAME) + 1):
            if pieces[length - 1].raw == ",":
                return
            said = joined(pieces[:length])
            if name := exact(said, spaced_names) or exact(f"the {said}", spaced_names):
                yield _Item((name,), length)
            elif series := exact(said, set(map(series_of, spaced_names))):
                members = [one for one in self._known if series_of(one) == series]
                if meant := _the_one_in_play(self._draft, members):
                    yield _Item(tuple(meant), length)
            elif singulars(said) and (series := self._series_in_full(said)):
                members = [one for one in group(self._draft, "all") if series_of(one) == series]
                yield _Item(tuple(_those_in_the_scene(self._draft, members, "")), length, group=typed(said))
            elif len(shortened := [name for name in spaced_names if _is_without_its_middle(said, name)]) == 1:
                yield _Item((shortened[0],), length)

    def _series_in_full(self, plural: str) -> str | None:
        # A PC is one of a kind, so that "Juno takes" is never several of Juno Tak.
        others = [name for name in group(self._draft, "all") if self._draft[name].side != "pc"]
        living = list(dict.fromkeys(map(series_of, others)))
        return next((found for one in singulars(plural) if (found := exact(one, living))), None)

    def _numbered(self, position: int) -> Iterator[_Item]:
        """Some of a series: xeno 1, raiders 3-6, raider3-6, raiders 1, 2 and 4."""
        first = self._pieces[position]
        if first.quoted or first.bare in LITTLE_WORDS:
            return
        packed = _STEM_AND_RANGE.fullmatch(first.text)
        if packed and (series := self._series_called(packed["stem"])):
            if names := self._members(series, packed["numbers"]):
                yield _Item(names, 1)
            return
        series, length, is_plural = self._series_before_a_number(position)
        if not series:
            return
        names = ()
        end = position
        start = position + length
        while found := self._numbers_at(series, start):
            names += found.names
            end = start + found.length
            # A plural with one number after it is the whole series and an amount.
            if len(names) > 1 or not is_plural:
                yield _Item(names, end - position)
            start = self._past_separators(end)
            # After a singular, a number that follows a comma is more likely a die, but for "drone 1, 2 and 3 take 5".
            is_in_a_list = first.start == 0 and self._bare(start + 1) == "and"
            if start == end or (not is_plural and self._bare(end) == "," and not is_in_a_list):
                return

    def _series_before_a_number(self, position: int) -> tuple[str, int, bool]:
        """The series, how many pieces name it, and whether they do so in the plural."""
        ahead = self._pieces[position : position + MOST_WORDS_IN_A_NAME + 1]
        length = next((at for at, piece in enumerate(ahead) if at and piece.digits[:1].isdecimal()), 0)
        said = " ".join(piece.text for piece in ahead[:length])
        if length == 1:
            series = self._series_called(said, is_numbered=not exact(said, self._known))
            is_plural = not fold(series).startswith(fold(said)) and not matches(said, [series])
            return series, 1, is_plural
        if length == 0 or "," in said:
            return "", 0, False
        singular = exact(said, set(map(series_of, self._known)))
        return singular or self._series_in_full(said) or "", length, singular is None

    def _by_its_ordinal(self, pieces: Sequence[Word]) -> Iterator[_Item]:
        """The second guard is Guard 2."""
        if len(pieces) < 2 or pieces[0].bare not in _ORDINALS:
            return
        series = self._series_called(pieces[1].text)
        if series and (names := self._members(series, str(_ORDINALS.index(pieces[0].bare) + 1))):
            words_in_it = len(series.split())
            is_in_full = exact(joined(pieces[1 : 1 + words_in_it]), [series])
            yield _Item(names, 1 + (words_in_it if is_in_full else 1))

    def _numbers_at(self, series: str, start: int) -> _Item | None:
        for length in (_MOST_WORDS_IN_A_RANGE, 1):
            pieces = self._pieces[start : start + length]
            if len(pieces) == length and (
                names := self._members(series, " ".join(piece.digits for piece in pieces))
            ):
                return _Item(names, length)
        return None

    def _members(self, series: str, numbers: str) -> tuple[str, ...]:
        """Those of a series with a number, or within a range. Where there is a Drone 2, the plain Drone is 1."""
        found = _NUMBERS.fullmatch(numbers.lower())
        if not found or found["first"].startswith("0"):
            return ()
        alike = [name for name in self._known if series_of(name) == series]
        by_number = {
            int(name[len(series) :] or 1): name for name in alike if name != series or len(alike) > 1
        }
        wanted = range(int(found["first"]), int(found["last"] or found["first"]) + 1)
        return tuple(name for number, name in sorted(by_number.items()) if number in wanted)

    def _series_called(self, word: str, is_numbered: bool = False) -> str:
        """Before a number, "raider" is the Dune Raiders, who are numbered, and not the Raider Boss."""
        names = [name for name in self._known if series_of(name) != name or not is_numbered]
        every_series = list(dict.fromkeys(map(series_of, names)))
        for spelling in (word, *(one for one in singulars(word) if len(one) >= _SHORTEST_STEM)):
            if found := matches(spelling, every_series):
                return found[0] if len(found) == 1 else ""
        return ""

    def _one_word(self, word: Word, is_first: bool) -> _Item:
        if members := self._group_called(word.text):
            return _Item(
                tuple(_those_in_the_scene(self._draft, members, word.bare)),
                1,
                group="everyone"
                if word.bare in _EVERYONE
                else _OTHER_WORDS_FOR_GROUPS.get(word.bare, word.raw),
            )
        found = matches(word.text, self._known) or _with_that_title(word.bare, self._known)
        if found and all(name.lower().startswith(f"{word.bare}'s ") for name in found):
            # Pemba is Old Pemba, and not Pemba's Boy.
            found = [name for name in self._known if word.bare in name.lower().split()] or found
        if not is_first and word.bare in LITTLE_WORDS and not exact(word.text, found):
            found = []
        if len(found) > 1 and len(set(map(series_of, found))) == 1:
            if word.bare in _THE_SAME_IN_THE_PLURAL and not _the_one_in_play(self._draft, found):
                return _Item(tuple(_those_in_the_scene(self._draft, found, "")), 1, group=word.raw)
            found = _the_one_in_play(self._draft, found) or found
        if len(found) > 1:
            raise NearMiss(f"'{word.text}' could be {listing(found)}. Type more of it.")
        if found:
            return _Item((found[0],), 1)
        refusal = unknown(word.text, self._known, "combatant")
        if is_a_slip(word.text, self._known):
            raise NearMiss(str(refusal))
        raise refusal

    def _group_called(self, word: str) -> list[str]:
        """Those whom a word means as a group: a side, the crew or a series. A whole word beats the start of a name."""
        lowered = word.lower()
        if lowered in GROUPS:
            return _members_of(self._draft, lowered)
        if exact(word, self._known):
            return []
        plural_of = singulars(word)
        every_series = list(dict.fromkeys(map(series_of, self._known))) if plural_of else []
        series = next((found for one in plural_of if (found := exact(one, every_series))), "")
        if not series and lowered in _OTHER_WORDS_FOR_GROUPS:
            return _members_of(self._draft, _OTHER_WORDS_FOR_GROUPS[lowered])
        if not series and plural_of and not matches(word, self._known):
            series = self._series_called(word)
        members = [name for name in group(self._draft, "all") if series and series_of(name) == series]
        is_one_pc = len(members) == 1 and self._draft[members[0]].side == "pc"
        return [] if is_one_pc else members


def _is_anothers_title(draft: Draft, pieces: Sequence[Word]) -> bool:
    """The Dr of "Dr Pell", who is still in the notes, is not Dr Sato, who is at the table."""
    is_a_title = pieces[0].bare.rstrip(".") in (*_SHORT_TITLES, *_SHORT_TITLES.values())
    if not is_a_title or len(pieces) < 2:
        return False
    to_come = [kind.name for kind in draft.state.kinds if not draft.state.find(kind.name)]
    return shortened_to(joined(pieces[:2]), to_come) is not None


def _with_that_title(word: str, names: Sequence[str]) -> list[str]:
    return [name for name in names if fold(name.split()[0]) == _SHORT_TITLES.get(word)]


def _those_in_the_scene(draft: Draft, members: list[str], word: str) -> list[str]:
    """Of the foes, those who wait in other places are not meant while any are here."""
    if word in ("all", "fallen") or any(draft[name].side != "foe" for name in members):
        return members
    here = [name for name in members if draft[name].place == places.scene(draft)]
    return here or members


def _the_one_in_play(draft: Draft, series: list[str]) -> list[str]:
    """Of several of a kind, the only one who is here, or else the only one here who is standing."""
    here = _those_in_the_scene(draft, series, "")
    standing = [name for name in here if draft[name].status == "ok"]
    return next((names for names in (here, standing) if len(names) == 1), [])


def _people(items: Sequence[_Item], left_out: Sequence[str]) -> People:
    names = tuple(dict.fromkeys(name for item in items for name in item.names if name not in left_out))
    one_by_one = {name for item in items if not item.group for name in item.names}
    swept_in = tuple(name for name in names if name not in one_by_one)
    written = ",".join(item.group or ",".join(map(typed, item.names)) for item in items)
    if left_out:
        written += f" but {','.join(map(typed, left_out))}"
    return People(
        names,
        group=len(items) > 1 or len(names) > 1 or bool(swept_in),
        swept_in=swept_in,
        written=written,
        left_out=tuple(left_out),
    )


def means_only_the_crew(words: Sequence[Word]) -> bool:
    """Whether a line's first word is an "all" that must not bring the foes along, as in "all go to the lift"."""
    if len(words) < 2 or words[0].bare != "all":
        return False
    is_a_check = words[2:] and words[2].bare in ("checks", "saves", "tests")
    return bool(is_a_check) or words[1].bare in ("roll", "make") or words[1].bare in VERBS_OF_GOING


def is_a_whole_name(draft: Draft, word: str) -> bool:
    """Whether a word is, in full, a group or a word of someone's name."""
    if word.lower() in (*GROUPS, *_OTHER_WORDS_FOR_GROUPS):
        return True
    return fold(word) in _whole_words_of(tuple(draft.state.names))


@lru_cache(maxsize=8)
def _whole_words_of(names: tuple[str, ...]) -> frozenset[str]:
    words = {fold(word) for name in names for word in name.split()} - {"the"}
    # Juno-7 is called Juno.
    without_numbers = {fold(found[1]) for name in names if (found := re.fullmatch(r"(\w{3,})-[0-9]+", name))}
    return frozenset(map(fold, names)) | words | without_numbers


def _members_of(draft: Draft, group_name: str) -> list[str]:
    names = group(draft, group_name)
    if not names:
        raise NearMiss(f"There is nobody in '{group_name}'.")
    return names


def _is_without_its_middle(said: str, name: str) -> bool:
    """As Judge Okonjo is, for Judge Amara Okonjo."""
    first, *middle, last = name.lower().split()
    return bool(middle) and not last.isdecimal() and said.lower() == f"{first} {last}"
