"""The clauses of a dictated sheet that name no field: gear, skills and fields of the GM's own, and description."""

import re
from collections.abc import Sequence
from itertools import takewhile

from gmscreen.commands.arguments.base import Cursor
from gmscreen.commands.arguments.dictation import BETWEEN_FIELDS, Dictated, Dictation
from gmscreen.commands.arguments.items import item_called, items_about
from gmscreen.commands.arguments.money import sum_in
from gmscreen.commands.tokens import Word, joined
from gmscreen.core.english import LITTLE_WORDS, in_every_form
from gmscreen.core.kinds_of_word import WORDS_OF_HIDING, is_a_garment
from gmscreen.core.names import is_one_slip_from
from gmscreen.play.fields import Fields, Setting, field_called

# What each of these words starts a list of.
_LISTS = {
    **dict.fromkeys(("has", "carries", "carrying", "gear", "equipment", "inventory"), "gear"),
    **dict.fromkeys(("knows", "skilled", "skills"), "skill"),
}
# A clause that starts so tells of someone, though it may end in a thing: "sells ammo".
_TELLING = in_every_form("sell want hate like love need own hide keep fear seek make fix trade owe") | {
    "afraid",
    "scared",
    "fond",
    "addicted",
    "allergic",
}
# These end a list of gear, where another word before a name may describe a thing: "a vintage Colt".
_TRAITS = (
    "bane",
    "flaw",
    "quirk",
    "drive",
    "motive",
    "goal",
    "trait",
    "background",
    "career",
    "species",
    "bond",
)
_RANKS = ("trained", "experienced", "expert")
_A_STUDY = re.compile("(?i)[a-z]+(?:ology|onomy|istry|ics)")
_AN_AGE = re.compile("[0-9]+ years old")
_OF_A_SIDE = ("friendly", "hostile", "neutral", "ally", "enemy")


class LooseClauses:
    """This goes through one sheet's words beside its dictation, and reads what that does not."""

    def __init__(
        self, cursor: Cursor, fields: Fields, dictation: Dictation, is_new: bool, takes_any_description: bool
    ) -> None:
        self._cursor = cursor
        self._fields = fields
        self._dictation = dictation
        self._is_of_a_newcomer = is_new and "gear" in fields
        self._takes_any_description = takes_any_description
        self._listing = ""
        self._descriptions: list[str] = []

    def read(self, words: Sequence[Word], dictated: Dictated | None) -> Dictated | None:
        """What the next words set, given what the dictation makes of them."""
        first = words[0].bare
        if first in _LISTS:
            self._listing = _LISTS[first]
        elif (first in _TRAITS and words[1:] and words[1].raw.istitle()) or (
            first in ("a", "an") and self._listing == "skill"
        ):
            self._listing = ""
        if first in _RANKS and [word.raw for word in words[1:2]] == [":"] and "skill" in self._fields:
            return _skills_of_one_rank(words)
        if first in ("saves", "stats") and [word.raw for word in words[1:2]] == [":"]:
            return Dictated((), 2)
        if weapon := _a_weapon_after_its_dice(words):
            return weapon
        if "credits" in self._fields and (purse := _a_purse(words)):
            return purse
        dictated = _armor_by_its_points(words, self._fields) or dictated
        if first in _LISTS and not dictated and _LISTS[first] in self._fields and words[1:]:
            return Dictated((), 1)
        if not dictated and "skill" in self._fields:
            dictated = (
                _a_skill_of_their_own(words)
                if self._starts_a_skill(words)
                else _a_skill_by_its_modifier(words)
            )
        dictated = dictated or self._a_named_thing_of_their_own(words)
        if not self._is_of_a_newcomer:
            return dictated
        if first not in _TELLING and not _AN_AGE.fullmatch(joined(up_to_a_comma(words))):
            dictated = _an_item(self._cursor, words, dictated, self._listing == "gear") or dictated
        return dictated or _a_field_of_their_own(words) or self._description(words)

    def _starts_a_skill(self, words: Sequence[Word]) -> bool:
        """It is in a list of skills, or is a newcomer's field of study, as "biology" is."""
        if self._listing == "skill":
            return True
        if not (self._is_of_a_newcomer and _A_STUDY.fullmatch(joined(up_to_a_comma(words)))):
            return False
        return not any(is_one_slip_from(words[0].text, name) for name in self._fields["skill"].members)

    def _a_named_thing_of_their_own(self, words: Sequence[Word]) -> Dictated | None:
        """The "bane Short Fuse" of a game that has no such field: a word in small letters, and then a name."""
        label, *name = up_to_a_comma(words) or words[:1]
        is_a_label = (
            label.raw.isalpha() and label.raw.islower() and label.bare not in BETWEEN_FIELDS | LITTLE_WORDS
        )
        is_a_name = bool(name) and name[0].text[:1].isupper() and not name[0].text.isupper()
        if not (is_a_label and is_a_name and "notes" in self._fields) or self._listing:
            return None
        return Dictated((Setting(label.bare, joined(name)),), 1 + len(name))

    def with_their_notes(self, settings: list[Setting]) -> list[Setting]:
        if not self._descriptions:
            return settings
        notes = [*self._descriptions, *(one.text or "" for one in settings if one.key == "notes")]
        return [*(one for one in settings if one.key != "notes"), Setting("notes", ", ".join(notes))]

    def _description(self, words: Sequence[Word]) -> Dictated | None:
        """ "A river pilot" is for the notes, where "a crowbar" and "a marine" are for the sheet."""
        part = up_to_a_comma(words)
        # In "a smuggler with 12 hp", the sheet starts again.
        part = next(
            (
                part[:at]
                for at, word in enumerate(part)
                if word.bare in ("with", "in", ":", "-", "—", "who") and self._starts_a_field(words[at + 1 :])
            ),
            part,
        )
        text = joined(part)
        if not part or any(word.setting for word in part):
            return None
        if part[0].bare in ("a", "an"):
            is_for_the_sheet = self._dictation.next_in(words[1:]) or _an_item(
                self._cursor, words[1:], None, may_be_new=False
            )
            is_one = len(part) > 1 and not is_for_the_sheet and self._listing != "gear"
        else:
            is_one = (
                (self._takes_any_description or part[0].bare in _TELLING)
                and self._is_a_whole_clause(part)
                and not self._could_be_a_slip(part)
            )
        if not (is_one and not re.search("[0-9]", text)) and not _AN_AGE.fullmatch(text):
            return None
        self._descriptions.append(text)
        # A "gruff old marine" is a marine too.
        calling = self._dictation.known_in(part[-1:])
        is_a_class = calling and (field := self._fields.get(calling.settings[0].key)) and field.names_a_pc
        return Dictated(calling.settings if calling and is_a_class else (), len(part))

    def _starts_a_field(self, words: Sequence[Word]) -> bool:
        has_an_article = len(words) > 1 and words[0].bare in ("a", "an")
        return bool(self._dictation.known_in(words[1:]) if has_an_article else self._dictation.next_in(words))

    def _is_a_whole_clause(self, part: Sequence[Word]) -> bool:
        follows_a_comma = self._cursor.line[: part[0].start].rstrip().endswith(",")
        return follows_a_comma and part[0].bare not in BETWEEN_FIELDS

    def _could_be_a_slip(self, part: Sequence[Word]) -> bool:
        """A word that is nearly "hidden", or a field that lacks its value, must not pass for description."""
        known = [
            name for field in self._fields.values() for name in (*field.names, *field.choices, *field.members)
        ]
        is_of_a_field = field_called(self._fields, part[0].text) is not None
        holds_a_flag = any(
            field.kind == "flag" for word in part if (field := self._fields.get(word.bare)) is not None
        )
        would_count = any(word.bare in WORDS_OF_HIDING for word in part) or joined(part).lower() in _OF_A_SIDE
        return (
            is_of_a_field
            or holds_a_flag
            or would_count
            or any(is_one_slip_from(joined(part), name) for name in known)
        )


def _a_weapon_after_its_dice(words: Sequence[Word]) -> Dictated | None:
    part = up_to_a_comma(words)
    found = re.fullmatch(r"(?i)an? (?P<dice>[0-9]+d[0-9+]*) (?P<name>[a-z -]+)", joined(part))
    return (
        Dictated((Setting(f"weapon.{found['name'].lower()}", found["dice"]),), len(part)) if found else None
    )


def _a_purse(words: Sequence[Word]) -> Dictated | None:
    """200cr, or 200 cr."""
    has_its_unit_apart = joined(words[1:2]).lower() == "cr"
    credits = sum_in(words[0].bare) if "cr" in words[0].bare or has_its_unit_apart else None
    if credits is None:
        return None
    return Dictated((Setting("credits", str(credits)),), 2 if has_its_unit_apart else 1)


def _a_field_of_their_own(words: Sequence[Word]) -> Dictated | None:
    """trinket: a broken watch; played by Sam."""
    part = list(takewhile(lambda word: word.bare not in (",", ";"), words))
    if len(part) > 2 and part[0].bare.isalpha() and part[1].raw == ":":
        return Dictated((Setting(part[0].bare, joined(part[2:])),), len(part))
    if len(part) == 3 and (part[0].bare, part[1].bare) == ("played", "by"):
        return Dictated((Setting("player", part[2].text),), 3)
    return None


def _skills_of_one_rank(words: Sequence[Word]) -> Dictated:
    """trained: medic, survival. The list ends at the first clause that is not one word."""
    settings = []
    position = 2
    while len(part := up_to_a_comma(words[position:])) == 1 and part[0].bare.isalpha():
        settings.append(Setting(f"skill.{part[0].bare}", words[0].bare))
        position += 2
    return Dictated(tuple(settings), max(2, position - 1))


def _a_skill_by_its_modifier(words: Sequence[Word]) -> Dictated | None:
    part = up_to_a_comma(words)
    could_be_a_skill = len(part) == 2 and part[0].bare.isalpha() and not is_a_garment(part[0].bare)
    if could_be_a_skill and re.fullmatch(r"\+[0-9]{1,2}", part[1].raw):
        return Dictated((Setting(f"skill.{part[0].bare}", part[1].raw),), 2)
    return None


def _an_item(
    cursor: Cursor, words: Sequence[Word], field: Dictated | None, may_be_new: bool
) -> Dictated | None:
    """All up to the next comma or "and", if that is an item and more than a field would take."""
    part = up_to_a_comma(words)
    is_counted = len(part) > 1 and part[0].digits.isdecimal()
    if not part or part[0].bare in BETWEEN_FIELDS or (field and field.length >= len(part)):
        return None
    item = item_called(cursor, part[1:] if is_counted else part, is_counted, may_be_new or is_counted)
    if not item or (field and item not in items_about(cursor).values()):
        return None
    return Dictated((Setting(f"gear.{item}", part[0].digits if is_counted else "1"),), len(part))


def up_to_a_comma(words: Sequence[Word]) -> list[Word]:
    return list(takewhile(lambda word: word.bare not in (",", "and", ";"), words))


def _a_skill_of_their_own(words: Sequence[Word]) -> Dictated | None:
    part = up_to_a_comma(words)
    is_a_name = all(word.bare.isalpha() and word.bare not in BETWEEN_FIELDS for word in part)
    if not (is_a_name and 0 < len(part) <= 2):
        return None
    return Dictated((Setting(f"skill.{joined(part)}", "trained"),), len(part))


def _armor_by_its_points(words: Sequence[Word], fields: Fields) -> Dictated | None:
    """The "wears a flak vest 2" of a game whose armor may be a mere number."""
    part = up_to_a_comma(words)
    worn = next((field for field in fields.values() if field.worn_keys and field.kind == "number"), None)
    found = re.fullmatch(
        r"(?:(?:wears|wearing) (?:an? )?(?P<worn>[a-z -]+?)|(?P<named>(?:[a-z-]+ ){0,2}[a-z]*(?:jacket"
        r"|vest|mesh|plate|coat|suit|leathers|mail|weave|cloak|apron)))"
        r"(?: worn)?(?: armou?r)? \(?\+?(?P<points>[0-9]+)(?: armou?r| worn)?\)?",
        joined(part).lower(),
    )
    if not worn or not found or field_called(fields, words[0].text) is not None:
        return None
    settings = (Setting(worn.name, found["points"]), Setting("garment", found["worn"] or found["named"]))
    return Dictated(settings, len(part))
