"""The arguments that name an item: one that someone has, or any at all."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from gmscreen.commands.arguments.base import (
    MOST_WORDS_IN_A_NAME,
    Argument,
    Cursor,
    NearMiss,
    People,
    Readings,
)
from gmscreen.commands.arguments.dictation import Dictation
from gmscreen.commands.arguments.people_lists import is_a_whole_name
from gmscreen.commands.tokens import Word, joined, split
from gmscreen.core.english import LITTLE_WORDS, plural, singular
from gmscreen.core.kinds_of_word import is_a_place, is_a_thing_to_carry
from gmscreen.core.names import as_name, exact, matches, typed, unknown
from gmscreen.core.refusal import Refused
from gmscreen.play import gear, places
from gmscreen.play.fields import field_called
from gmscreen.play.sheets import sheet_fields

_BEFORE_AN_ITEM = (
    "a",
    "an",
    "the",
    "some",
    "another",
    "his",
    "her",
    "their",
    "its",
    "more",
    "new",
    "spare",
    "fresh",
    "last",
    "other",
    "remaining",
    "all",
    "both",
    "of",
)
_INSIDE_A_NAME = ("of", "the", "a", "to", "for")
_ALSO_THINGS = ("can", "will")
_MOST_WORDS_IN_A_NEW_ITEM = 5
# One may be given these, and they are no things.
_NO_ITEM = re.compile(
    r"(?:roll|check|save|test|turn|round|damage|dmg|advantage|disadvantage|adv|dis|aid|bonus|penalty|attack|action"
    r"|secret|secretly|initiative|chance|break|moment|hand|condition|cover|point|cr|xp|back"
    r"|rest|ride|call|level|handout|hour|day|week)s?|[0-9]*d[0-9].*|[0-9]+d|[+-].*"
)


def _without_lead_in(words: Sequence[Word]) -> Sequence[Word]:
    while len(words) > 1 and words[0].bare in _BEFORE_AN_ITEM:
        words = words[1:]
    return words


def _words_before_a_price(words: Sequence[Word]) -> int:
    for index in range(1, len(words) - 1):
        if words[index].bare == "for" and words[index + 1].raw[0].isdecimal():
            return index
    return len(words)


def _one_of(cursor: Cursor, names: dict[str, str]) -> Iterator[tuple[str, int]]:
    words = _without_lead_in(cursor.words)
    for count in range(min(len(words), MOST_WORDS_IN_A_NAME), 0, -1):
        text = joined(words[:count])
        item = gear.called(text, names)
        # Someone may be called Mags.
        if item and (exact(text, [item]) or not exact(text, cursor.draft.state.names)):
            yield item, len(cursor.words) - len(words) + count


def _the_one_with_these_words(words: Sequence[Word], count: int, items: Iterable[str]) -> str:
    """The only item whose name has the first so many words, in any order, and more besides."""
    said = {word.bare for word in words[:count]}
    fitting = {item for item in items if len(said) == count and said < set(item.split())}
    return fitting.pop() if len(fitting) == 1 else ""


def _by_its_last_words(words: Sequence[Word], items: Iterable[str]) -> tuple[str, int] | None:
    """The only item whose name ends as the words start: a sluice key is the brass sluice key."""
    for count in range(min(len(words), MOST_WORDS_IN_A_NAME), 0, -1):
        ending = f" {singular(joined(words[:count]).lower())}".replace("-", " ")
        fitting = {
            item for item in items if singular(item.partition(" +")[0]).replace("-", " ").endswith(ending)
        }
        if len(fitting) == 1:
            return fitting.pop(), count
    return None


def _held(cursor: Cursor) -> dict[str, str]:
    """What the first one named has, by every name for it."""
    game = cursor.draft.game
    items = [item for name in cursor.who[:1] for item in gear.holdings(game, cursor.draft[name])]
    as_said = {said: item for said, item in gear.known_items(game).items() if item in items}
    as_said |= {garment["name"]: item for item in items if (garment := gear.GARMENT.fullmatch(item))}
    return as_said | {item: item for item in items}


def carried_and_named(cursor: Cursor) -> list[str]:
    """The first one's gear that the line names by a whole word. Any of it can be swung in an attack."""
    said = {word.strip(',"') for word in cursor.line.lower().split()}
    return [
        item
        for name in cursor.who[:1]
        for item in gear.carried(cursor.draft[name])
        if item.split()[-1] in said
    ]


def unless_they_have_their_own(cursor: Cursor, weapons: Iterable[str]) -> list[str]:
    """To one who has a stun carbine, "the carbine" is that, and not the pack's."""
    held = list(_held(cursor).values())
    return [name for name in weapons if name in held or not any(own.endswith(f" {name}") for own in held)]


def items_about(cursor: Cursor) -> dict[str, str]:
    """The items that the pack knows, and those that anyone carries or has dropped."""
    state = cursor.draft.state
    in_play = [item for who in state.combatants for item in who.family("gear")]
    in_play += [stack.name for place in state.places for stack in place.dropped]
    return {item: item for item in in_play} | gear.known_items(cursor.draft.game)


def listed_items(cursor: Cursor, of_any_kind: bool = False) -> list[tuple[int, str]]:
    """Each count and item in "a rope, 2 flares and the keycard", or nothing if any part could be something else.

    After a verb that is said only of things, such as "pockets", the nouns may be `of_any_kind`.
    """
    if not cursor.words:
        return []
    items: list[tuple[int, str]] = []
    for part in re.split(r"(?i),\s*(?:and\s+)?|\s+and\s+", cursor.line[cursor.words[0].start :]):
        words = split(part)
        is_counted = len(words) > 1 and words[0].digits.isdecimal()
        name = words[1:] if is_counted else _without_lead_in(words)
        item = _at_hand(cursor, name) if words and words[0].bare in ("the", "his", "her", "their") else ""
        is_a_phrase = len(words) > 1 or (bool(words) and singular(words[0].bare) != words[0].bare)
        # In "the keycard and looks pleased", what follows is no second thing.
        has_an_article = bool(words) and words[0].bare in ("a", "an", "some", "the", "his", "her")
        may_be_anything = of_any_kind and is_a_phrase and (not items or is_counted or has_an_article)
        item = item or item_called(cursor, name, is_counted, may_be_anything)
        if not (items or is_a_phrase or item in items_about(cursor).values()):
            # "takes charge", "keeps watch"
            return []
        if not item:
            return []
        if (
            not is_counted
            and item not in items_about(cursor).values()
            and (count := _count_in_the_notes(cursor, item))
        ):
            items.append((count, _just_one(item)))
        else:
            items.append((int(words[0].digits) if is_counted else 1, item))
    return items


def _count_in_the_notes(cursor: Cursor, items: str) -> int:
    """ "The flares" are the 3 flares of a page's loot. It is 0 unless the notes give just one number."""
    if _just_one(items) == items:
        return 0
    written = re.compile(rf"(?i)(?<![\w+-])([0-9]{{1,3}}) {re.escape(items)}\b")
    counts = {found[1] for found in cursor.draft.state.found_in_pages(written)}
    return int(counts.pop()) if len(counts) == 1 else 0


def _at_hand(cursor: Cursor, words: Sequence[Word]) -> str:
    """ "The disc" is the bronze disc that they have, or that lies where they are."""
    near = [item for name in cursor.who[:1] for item in gear.lying_near(cursor.draft, name)]
    found = _by_its_last_words(words, [*near, *_held(cursor).values()])
    return found[0] if found and found[1] == len(words) else ""


def item_called(cursor: Cursor, words: Sequence[Word], is_counted: bool, of_any_kind: bool) -> str:
    """The known item that all these words are, or else the new one that they could well be, or else nothing."""
    text = joined(words).lower()
    if known := gear.called(text, items_about(cursor)) or _weapon_by_its_noun(cursor, text):
        return known
    state = cursor.draft.state
    if exact(text, [*state.names, *(kind.name for kind in state.kinds)]):
        # One who is carried is no gear.
        return ""
    is_a_name = 0 < len(words) <= _MOST_WORDS_IN_A_NEW_ITEM and all(word.bare[:1].isalpha() for word in words)
    # "drops the knife" is a deed, where "key to the vault" is a thing.
    is_a_deed = len(words) > 2 and words[1].bare in ("the", "a", "an", "his", "her", "their", "its")
    if (
        not is_a_name
        or is_a_deed
        or _is_no_item(cursor, words)
        or exact(text, places.names_of(cursor.draft.state))
    ):
        return ""
    if not (of_any_kind or is_a_thing_to_carry(text) or _is_listed_in_the_notes(cursor, text)):
        return ""
    return _just_one(text) if is_counted else text


def _just_one(items: str) -> str:
    """One of two crates of books is a crate of books."""
    things, of, stuff = items.partition(" of ")
    return f"{singular(things)}{of}{stuff}"


def _is_listed_in_the_notes(cursor: Cursor, name: str) -> bool:
    """It is in a line such as "Loot: a flux coupler, 2 medkits"."""
    listed = re.compile(
        rf"(?im)\b(?:loot|treasure|items|gear|for sale|finds?|holds|contains)\b[^.]*\b{re.escape(name)}"
    )
    return bool(cursor.draft.state.found_in_pages(listed)) and not is_a_place(name)


def _weapon_by_its_noun(cursor: Cursor, text: str) -> str:
    """A "shotgun" is the pack's combat shotgun. A "pistol" is not its tranq pistol, which is no usual one."""
    names = gear.known_items(cursor.draft.game)
    return next(
        (
            item
            for name, item in names.items()
            if name in (f"combat {text}", f"frag {text}", f"standard {text}")
        ),
        "",
    )


class InThePlural(str):
    """An item that the line named in the plural. With no count, that is all that they have of it."""


class HeldItem(Argument):
    """This reads an item that the first one named has: in full, or by a start or a word that only one has."""

    label: str = "ITEM"
    gives = str

    def read(self, cursor: Cursor) -> Readings:
        for item, word_count in self._items(cursor):
            said = joined(cursor.words[:word_count]).lower().split()
            is_plural = any(word not in item.split() and singular(word) in item.split() for word in said)
            # "The resin" is every brick of it.
            thing, _, stuff = item.partition(" of ")
            is_the_stuff = bool(stuff) and not set(thing.split()) & set(said)
            yield InThePlural(item) if is_plural or is_the_stuff else item, word_count

    def _items(self, cursor: Cursor) -> Iterator[tuple[str, int]]:
        if not cursor.words:
            return
        held = _held(cursor)
        in_full = list(_one_of(cursor, held))
        yield from in_full
        words = _without_lead_in(cursor.words)
        # The black ice sample is the sample of black ice.
        if not in_full and (item := _the_one_with_these_words(words, 3, held.values())):
            yield item, len(cursor.words) - len(words) + 3
            return
        if not in_full and (found := _by_its_last_words(words, held.values())):
            yield found[0], len(cursor.words) - len(words) + found[1]
            return
        # The brass key is the brass lamp key.
        if not in_full and (item := _the_one_with_these_words(words, 2, held.values())):
            yield item, len(cursor.words) - len(words) + 2
            return
        fitting = matches(words[0].text, held.values()) or matches(singular(words[0].text), held.values())
        if len(fitting) == 1 and words[0].bare not in LITTLE_WORDS:
            yield fitting[0], len(cursor.words) - len(words) + 1
        elif cursor.who and not in_full:
            raise NearMiss(str(unknown(words[0].text, held.values(), f"item of {cursor.who[0]}'s")))

    def written(self, value: object, words: Sequence[Word]) -> str:
        return typed(plural(value) if isinstance(value, InThePlural) else str(value))

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        return map(typed, _held(cursor).values())


class AnyItem(HeldItem):
    """This reads a known item, or else the rest of the line as a new one's name."""

    free = True

    def known(self, cursor: Cursor) -> Iterator[tuple[str, int]]:
        return _one_of(cursor, items_about(cursor))

    def read(self, cursor: Cursor) -> Readings:
        known = list(self.known(cursor))
        yield from known
        length = _words_before_a_price(cursor.words)
        if any(word_count == length for _, word_count in known):
            return
        words = _without_lead_in(cursor.words[:length])
        name = as_name(joined(words).rstrip(".")).lower()
        if not (len(words) == 1 and words[0].quoted) and _is_no_item(cursor, words):
            raise NearMiss(f"'{name}' does not read as an item. If it is one, put it in quotes.")
        is_counted = any(value != 1 and type(value) is int for value in cursor.values)
        if is_counted:
            # "2 flares for the trip" are flares.
            name = name.partition(" for ")[0]
        yield _just_one(name) if is_counted else name, length

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        return map(typed, items_about(cursor).values())


def _is_no_item(cursor: Cursor, words: Sequence[Word]) -> bool:
    """Whether the words are more likely someone's name, a condition, a roll, a skill or a clause."""
    draft = cursor.draft
    first, last = words[0], words[-1]
    is_a_clause = any(
        word.setting
        or word.raw.endswith((",", ";"))
        or word.bare in LITTLE_WORDS - {*_INSIDE_A_NAME, *_ALSO_THINGS}
        for word in words
    )
    # In "advantage for the dark", the noun that counts comes first.
    nouns = [last, *(word for word, after in pairwise(words) if after.bare in ("for", "to"))]
    if is_a_clause or first.bare == "condition" or first.digits.lstrip("+-").isdecimal():
        return True
    if any(_NO_ITEM.fullmatch(noun.bare.strip("()")) for noun in nouns):
        return True
    fields = draft.game.sheets.fields
    is_so_much_of_a_stat = any(
        word.bare == "of"
        and before.bare in ("point", "points")
        and after.bare in fields
        and fields[after.bare].kind == "number"
        for before, word, after in zip(words, words[1:], words[2:], strict=False)
    )
    if is_so_much_of_a_stat or any(singular(noun.bare) in draft.game.never_items for noun in nouns):
        return True
    if exact(last.text, [*draft.game.checks, *draft.game.pack.conditions, *draft.state.names]):
        return True
    if is_a_whole_name(draft, last.text) and (len(words) == 1 or words[-2].bare in LITTLE_WORDS):
        return True
    if (
        last.bare in ("away", "clear", "free", "aside", "loose")
        or joined(words).lstrip().startswith(("'s", "’s"))
        or _is_anothers(cursor, words)
    ):
        return True
    is_for_a_newcomer = any(isinstance(value, tuple) for value in cursor.values)
    nobody_is_named = not is_for_a_newcomer and not any(
        isinstance(value, People) and value.named for value in cursor.values
    )
    # With nobody named, the first of several words could be a name mistyped.
    could_be_a_name = matches(first.text, draft.state.names) or (len(words) > 1 and not draft.is_unattended)
    if exact(first.text, draft.game.pack.conditions) or (nobody_is_named and could_be_a_name):
        return True
    return _is_of_a_sheet(cursor, words)


def _is_anothers(cursor: Cursor, words: Sequence[Word]) -> bool:
    """Voss's rifle is the one that Voss has, and no new item of that name."""
    owner, _, thing = joined(words).replace("’", "'").partition("'s ")
    owners = matches(owner.split()[-1], cursor.draft.state.names) if thing else []
    return any(matches(thing, gear.holdings(cursor.draft.game, cursor.draft[name])) for name in owners)


def _is_of_a_sheet(cursor: Cursor, words: Sequence[Word]) -> bool:
    """A field's name may be a word of an item's, as in "air filter" and "body armor"."""
    fields = sheet_fields(cursor.draft.game)
    first, last = (fields.get(field_called(fields, word.text) or "") for word in (words[0], words[-1]))
    if (first and first.has_a_verb) or (last and (len(words) == 1 or last.kind != "text" or last.family)):
        return True
    try:
        dictated = Dictation(fields, [], cursor.line).next_in(words)
    except Refused:
        return False
    if dictated is None or dictated.length < len(words):
        return False
    # A "shotgun" is the pack's combat shotgun, but a "flare" is no flare gun.
    setting = dictated.settings[0]
    is_a_weapon_by_name = setting.key.startswith("weapon.") and setting.text is None
    return not is_a_weapon_by_name or setting.key.endswith(singular(words[-1].text).lower())
