"""The argument that takes fields and their values, typed as FIELD=VALUE or dictated."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from gmscreen.commands.arguments.base import Argument, Cursor, NearMiss, Readings
from gmscreen.commands.arguments.dictation import BETWEEN_FIELDS, Dictated, Dictation
from gmscreen.commands.arguments.loose_clauses import LooseClauses, up_to_a_comma
from gmscreen.commands.arguments.where import new_place_at, place_at
from gmscreen.commands.tokens import Word, joined, with_marks_apart
from gmscreen.core.english import SHORTEST_START, forms_of
from gmscreen.core.kinds_of_word import is_a_weapon
from gmscreen.core.names import exact, matches, nearest, typed
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.play.fields import Field, Fields, Setting, field_called

_GAINING = re.compile(r"(?i)\b(?:gains?|gets?|learns?|takes?|earns?|has|picks? up)\b")
_DOING = frozenset(("rolls", "makes", "takes", "deals", "does", "attacks", "hits", "uses", "gets"))


class Settings(Argument):
    """This reads the rest of the line as fields with their values."""

    label: str = "FIELD=VALUE…"
    optional: bool = True
    fields: Callable[[Cursor], Fields] = lambda cursor: {}
    # They are for someone new, whose dictated tally is the maximum, as it is on a paper sheet.
    new: bool = False
    # A clause that sets nothing goes in the notes. For a PC, it could as well be a skill that was meant to count.
    takes_any_description: bool = False
    gives = tuple[Setting, ...]
    has_default = True
    repeats = True

    @property
    def holes(self) -> tuple[str, ...]:
        return ("SETTING",)

    def read(self, cursor: Cursor) -> Readings:
        if _is_of_the_calendar(cursor.words[0]):
            raise Refused("The time of day is nobody's. Type it alone, like set time=14:00 day=2.")
        if all(word.setting and not word.raw.endswith(",") for word in cursor.words):
            yield tuple(word.setting for word in cursor.words), len(cursor.words)
            return
        fields = self.fields(cursor)
        dictation = self.dictation(cursor)
        words = with_marks_apart(_with_full_stops_as_commas(cursor.words) if self.new else cursor.words)
        settings: list[Setting] = []
        clauses = LooseClauses(cursor, fields, dictation, self.new, self.takes_any_description)
        while words:
            dictated = clauses.read(words, self._place_in(cursor, words) or dictation.next_in(words))
            if dictated:
                settings += dictated.settings
            elif words[0].bare not in BETWEEN_FIELDS:
                settings.append(_cut_short_flag(words, fields))
            words = words[dictated.length if dictated else 1 :]
        settings = clauses.with_their_notes(settings)
        if not settings:
            raise Refused(f"'{cursor.words[0].raw}' sets nothing.")
        if self.new:
            as_typed = [word.setting for word in cursor.words]
            settings = [one if one in as_typed else _as_a_maximum(fields, one, settings) for one in settings]
        yield tuple(settings), len(cursor.words)

    def spoken(self, cursor: Cursor) -> Iterator[tuple[str, int]]:
        dictated = self._place_in(cursor, cursor.words) or self.dictation(cursor).next_in(cursor.words)
        if dictated is None or _is_of_the_calendar(cursor.words[0]):
            return
        first = dictated.settings[0]
        field = self.fields(cursor).get(first.key.partition(".")[0])
        # A skill with a bare number after it is more likely a roll than a bonus.
        if (
            field
            and field.family
            and field.choices
            and (first.text or "").isdecimal()
            and not cursor.words[0].setting
        ):
            return
        if first.key == "credits" and cursor.line[: cursor.words[0].start].lower().endswith(" for "):
            # That is a price.
            return
        if _is_something_done(cursor, first.key.partition(".")[2]):
            return
        following = cursor.line[cursor.words[dictated.length - 1].end :].split()[:1]
        if field and field.maximum_for_new_foes and following in (["left"], ["remaining"]):
            # The field counts those that have been taken.
            return
        if first.key == "open" and cursor.who:
            # "Jinx is in the open" shows her to nobody.
            return
        settings = list(dictated.settings)
        if field and field.is_a_list and _GAINING.search(cursor.line, 0, cursor.words[0].start):
            settings = [replace(one, operator="+=") for one in settings]
        if self.new and not cursor.words[0].setting:
            settings = [_as_a_maximum(self.fields(cursor), one, settings) for one in settings]
        yield " ".join(map(_as_typed, settings)), dictated.length

    def _place_in(self, cursor: Cursor, words: Sequence[Word]) -> Dictated | None:
        """The "in the Mess Hall" of someone or something new. To move one who is here already is to go."""
        if (
            words[0].bare not in ("in", "at", "on")
            or cursor.who
            or not field_called(self.fields(cursor), "at")
        ):
            return None
        found = (
            place_at(cursor.draft, words[1:])
            or _page_as_a_place(cursor, words[1:])
            or new_place_at(cursor.draft, words[1:])
        )
        return Dictated((Setting("at", found[0]),), 1 + found[1]) if found else None

    def dictation(self, cursor: Cursor) -> Dictation:
        keys = [key for name in cursor.who[:1] for key in cursor.draft[name].sheet]
        return Dictation(
            self.fields(cursor), keys, cursor.line[: cursor.words[-1].end] if cursor.words else ""
        )

    def default(self, cursor: Cursor) -> object:
        return ()

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        offers = []
        for field in self.fields(cursor).values():
            if not field.internal:
                offers += _offers_for(field, begun)
        return offers


def _page_as_a_place(cursor: Cursor, words: Sequence[Word]) -> tuple[str, int] | None:
    """A page is a place once someone is put there."""
    part = up_to_a_comma(words)
    name = joined(part[1:] if part and part[0].bare == "the" else part)
    pages = [page.name for page in cursor.draft.state.pages]
    found = exact(name, pages) or exact(f"the {name}", pages)
    return (found, len(part)) if found else None


def _is_of_the_calendar(word: Word) -> bool:
    return word.setting is not None and word.setting.key.lower() in ("time", "day")


def _is_something_done(cursor: Cursor, member: str) -> bool:
    """In "raider stabs Edda 2D", the words before the dice are no new weapon's name."""
    words = member.lower().split()
    if (
        words
        and words[0].endswith("ed")
        and cursor.line[: cursor.words[0].start].lower().endswith((" is ", " are "))
    ):
        # "is poisoned, 1d5 damage"
        return True
    is_known = any(member in cursor.draft[name].family("weapon") for name in cursor.who[:1])
    starts_with_a_verb = bool(words) and words[0] in _DOING | _attacks(cursor) and words[0].endswith("s")
    if words[:1] in (["take"], ["roll"], ["deal"]):
        return not is_known
    if starts_with_a_verb and (len(words) > 1 or words[0] in _DOING):
        return not is_known
    return (
        len(words) > 1
        and not is_known
        and any(
            word in name.lower().split()
            for name in cursor.draft.state.names
            for word in words[1:]
            if word.isalpha()
        )
    )


def _attacks(cursor: Cursor) -> frozenset[str]:
    return frozenset().union(*map(forms_of, cursor.draft.game.pack.weapon_verbs))


def _as_a_maximum(fields: Fields, setting: Setting, others: Sequence[Setting]) -> Setting:
    maximum = fields[setting.key].maximum_for_new_foes if setting.key in fields else ""
    if (
        not maximum
        or setting.text == "0"
        or any(field_called(fields, other.key) == maximum for other in others)
    ):
        return setting
    return replace(setting, key=maximum)


def _as_typed(setting: Setting) -> str:
    family, dot, member = setting.key.partition(".")
    key = f"{family}{dot}{typed(member)}" if dot else typed(family)
    return key if setting.text is None else f"{key}{setting.operator}{typed(setting.text)}"


def _cut_short_flag(words: Sequence[Word], fields: Fields) -> Setting:
    """The flag that a word starts. A word that is none is refused."""
    word = words[0]
    if name := field_called(fields, word.text):
        field = fields[name]
        if len(words) > 1 and words[1].bare not in BETWEEN_FIELDS and not field.family:
            # The field says what is wrong with its value.
            field.read(words[1].text)
        choices = f": {listing(field.choices)}" if field.choices else f", like {word.raw} {field.example}"
        raise NearMiss(f"{word.raw} needs a value{choices}.")
    flags = [name for name, field in fields.items() if field.kind == "flag" and not field.internal]
    found = matches(word.text, flags)
    if len(found) == 1 and len(word.text) >= SHORTEST_START:
        return Setting(found[0])
    known = [
        name
        for field in fields.values()
        if not field.internal
        for name in (field.name, *field.members, *field.choices)
    ]
    if "weapon" in fields and is_a_weapon(word.raw):
        raise NearMiss(f"Give a weapon with its dice, like {word.raw} {fields['weapon'].example}.")
    alike = matches(word.text, known) if len(word.text) >= SHORTEST_START else []
    if len(alike) > 1:
        raise NearMiss(f"'{word.raw}' could be {listing(alike)}. Type more of it.")
    if (close := nearest(word.text, known)) and close != word.bare:
        raise NearMiss(f"'{word.raw}' is not a field or a value here. Did you mean {close}?")
    examples = [
        f"{field.name} {field.example}" for field in fields.values() if field.example and not field.family
    ]
    raise NearMiss(f"'{word.raw}' is not a field or a value here. Say them like {', '.join(examples[:2])}.")


def _offers_for(field: Field, begun: str) -> list[str]:
    """What one field offers: its values after an equals sign, its members after a dot, or else its name."""
    key, equals, _ = begun.partition("=")
    name, dot, _ = key.lower().partition(".")
    if equals and name == field.name:
        # weapon= takes a weapon's name, where skill.NAME= and class= take one of the choices.
        values = field.members if field.family and not dot else field.choices
        return [f"{key}={typed(value)}" for value in values]
    if field.family and "." in begun:
        return [f"{field.name}.{typed(member)}=" for member in field.members]
    if equals:
        return []
    if field.kind == "flag":
        return [field.name]
    # What can be dictated alone is offered only once it is begun, or it would bury the fields.
    said_alone = field.members if field.family else field.choices if field.said_alone else ()
    return [f"{field.name}." if field.family else f"{field.name}=", *(said_alone if begun else ())]


def _with_full_stops_as_commas(words: Sequence[Word]) -> list[Word]:
    """In "a pilot. Dex advantage", the description is over. The stop of "Dr." or of a note's sentence is not one."""
    before_any_note = len(list(takewhile(lambda word: not word.bare.startswith("note"), words)))
    return [
        Word(f"{word.raw[:-1]},", word.start)
        if at < before_any_note and re.fullmatch(r"[a-z]{3,}\.", word.raw)
        else word
        for at, word in enumerate(words[:-1])
    ] + list(words[-1:])
