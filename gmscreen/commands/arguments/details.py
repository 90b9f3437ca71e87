"""The argument that takes a roll's loose details, in any order."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from msgspec import Struct, field

from gmscreen.commands.arguments.base import Argument, Cursor, NearMiss, People, Readings, is_a_slip
from gmscreen.commands.arguments.thrown import starts_the_dice
from gmscreen.core.dice import MINUS
from gmscreen.core.english import LITTLE_WORDS, singulars
from gmscreen.core.kinds_of_word import is_a_weapon
from gmscreen.core.names import ending_with, exact, matches, pick, typed
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing

# Names by their kind, such as "weapon" or "skill". Plain options such as adv are of the kind "word".
Vocabulary = Mapping[str, Iterable[str]]

_BONUS = re.compile(r"[+-][0-9]{1,4}")
_SIGNS = {"plus": "+", "minus": "-"}
_TILT_SPELLINGS = {
    "[+]": "adv",
    "+": "adv",
    "advantage": "adv",
    "advantaged": "adv",
    "disadv": "dis",
    "disadvantaged": "dis",
    "secretly": "secret",
    "[-]": "dis",
    "-": "dis",
    "disadvantage": "dis",
}
_ALSO_SCENERY = ("fire", "bleeding", "blunt", "close", "short", "long", "near", "far")
# These are said at the table and add nothing, so they are passed over.
_FILLER = ("save", "check", "test", "roll", "rolls", "with", "damage", "dmg")
# These start some options by chance, and a spoken line does not mean them so.
_NEVER_AN_OPTION = LITTLE_WORDS - {"with"}


class LooseWords(Struct, frozen=True):
    """These are the details that a line gave, sorted by kind."""

    # The names of each kind, in the order in which they were typed.
    found: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The sum of any +N and -N.
    bonus: int = 0

    def one(self, kind: str) -> str:
        """The name of this kind, or "" if there is none. Two are refused."""
        names = self.found.get(kind, ())
        if len(names) > 1:
            raise Refused(f"Name one {kind}, not {listing(names, 'and')}.")
        return names[0] if names else ""

    @property
    def words(self) -> tuple[str, ...]:
        """The plain options, such as adv."""
        return self.found.get("word", ())


class _KnownNames:
    """These are all the names that some vocabularies hold. Where two compete, the earlier vocabulary wins."""

    def __init__(self, vocabularies: Sequence[Vocabulary], synonyms: Mapping[str, str]) -> None:
        self._tiers = [_kinds_by_name(vocabulary) for vocabulary in vocabularies]
        self.kinds: dict[str, str] = {}
        for tier in reversed(self._tiers):
            self.kinds.update(tier)
        # A synonym may stand for an option with more to it, as "option:which" does.
        for name in synonyms.values():
            option, colon, _ = name.partition(":")
            if colon and option in self.kinds:
                self.kinds[name] = self.kinds[option]
        self._synonyms = {said: name for said, name in synonyms.items() if name in self.kinds}

    def read(self, cursor: Cursor, follows_a_detail: bool) -> tuple[str, int]:
        """The name that the next words mean, and the number of words that it takes."""
        for phrase, word_count in cursor.phrases([*self.kinds, *self._synonyms]):
            return self._synonyms.get(phrase, phrase), word_count
        word = cursor.words[0]
        text = _TILT_SPELLINGS.get(word.bare.translate(MINUS), word.text)
        if name := exact(text, self.kinds):
            return name, 1
        if said := exact(text, self._synonyms):
            return self._synonyms[said], 1
        if not any(matches(text, tier) for tier in self._tiers):
            weapons = [name for name, kind in self.kinds.items() if kind == "weapon"]
            if weapon := ending_with(text, weapons):
                return weapon, 1
            # The "fires" of "aims and fires" is no plural of the wound type.
            last_words = [
                name.split()[-1] for name, kind in self.kinds.items() if kind in ("weapon", "skill")
            ]
            text = next((one for one in singulars(text) if one in last_words), text)
        return self._started_by(text, follows_a_detail), 1

    def _started_by(self, text: str, follows_a_detail: bool) -> str:
        first_tier_to_match = next((tier for tier in self._tiers if matches(text, tier)), None)
        try:
            return pick(text, first_tier_to_match or self.kinds, what=listing(self.kinds.values()))
        except Refused as refusal:
            if follows_a_detail or first_tier_to_match or is_a_slip(text, self.kinds):
                raise NearMiss(str(refusal)) from None
            raise


def _adds_a_skill(known: _KnownNames, cursor: Cursor) -> bool:
    """In "intellect + hacking", the sign is no advantage."""
    if cursor.words[0].bare not in ("+", "plus") or len(cursor.words) < 2:
        return False
    with suppress(Refused):
        name, _ = known.read(cursor.skipping(1), follows_a_detail=False)
        return known.kinds[name] == "skill"
    return False


def _is_only_scenery(cursor: Cursor) -> bool:
    """ "Through the fire" names no wound, nor "in the long hall" a range, where "a fire wound" and "the long rifle" do."""
    if cursor.words[0].bare not in _ALSO_SCENERY:
        return False
    before = cursor.line[: cursor.words[0].start].lower().split()[-1:]
    after = "".join(word.bare for word in cursor.words[1:2])
    is_a_name = after in ("range", "wound", "wounds", "damage", "table") or (after and is_a_weapon(after))
    return before in (["the"], ["a"], ["gets"]) and not is_a_name


def _kinds_by_name(vocabulary: Vocabulary) -> dict[str, str]:
    return {name: kind for kind, names in vocabulary.items() for name in names}


class Details(Argument):
    """This reads words in any order, such as a weapon, a skill and adv, up to the dice."""

    optional: bool = True
    # A word that starts a name in an earlier vocabulary is not looked for in a later one.
    known: Callable[[Cursor], Sequence[Vocabulary]] = lambda cursor: ()
    # It takes +N and -N.
    bonus: bool = True
    # Any word that fits this regular expression is a plain option, though no vocabulary holds it.
    pattern: str = ""
    gives = LooseWords
    has_default = True
    repeats = True

    @property
    def holes(self) -> tuple[str, ...]:
        return ("DETAIL",)

    def spoken(self, cursor: Cursor) -> Iterator[tuple[str, int]]:
        word = cursor.words[0].bare.translate(MINUS)
        if (self.bonus and _BONUS.fullmatch(word)) or (word and re.fullmatch(self.pattern, word)):
            yield word, 1
        elif (
            self.bonus
            and word in _SIGNS
            and (number := "".join(one.digits for one in cursor.words[1:2])).isdecimal()
        ):
            yield _SIGNS[word] + number, 2
        elif not starts_the_dice(word) and not _is_only_scenery(cursor):
            known = self._known_names(cursor)
            skipped = 1 if _adds_a_skill(known, cursor) else 0
            with suppress(Refused):
                name, word_count = known.read(cursor.skipping(skipped), follows_a_detail=False)
                yield typed(name), skipped + word_count

    def _known_names(self, cursor: Cursor) -> _KnownNames:
        draft = cursor.draft
        people = [value for value in cursor.values if isinstance(value, People)]
        names = [name for value in people for name in value.names] or [due.who for due in draft.state.due[:1]]
        about = [who for name in names if (who := draft.state.find(name))]
        return _KnownNames(self.known(cursor), draft.game.synonyms(about))

    def read(self, cursor: Cursor) -> Readings:
        known = self._known_names(cursor)
        found: dict[str, tuple[str, ...]] = {}
        bonus = 0
        words_read = 0
        while words_read < len(cursor.words):
            word = cursor.words[words_read].bare.translate(MINUS)
            if word in ("vs", "versus") or starts_the_dice(word):
                break
            word_count = 1
            if self.bonus and _BONUS.fullmatch(word):
                bonus += int(word)
            elif _adds_a_skill(known, cursor.skipping(words_read)):
                pass
            elif word and re.fullmatch(self.pattern, word):
                found["word"] = (*found.get("word", ()), word)
            elif word in _NEVER_AN_OPTION - set(known.kinds) and not next(
                cursor.skipping(words_read).phrases(known.kinds), None
            ):
                raise Refused(f"'{word}' was not expected here.")
            elif word in known.kinds or word not in _FILLER:
                name, word_count = known.read(cursor.skipping(words_read), follows_a_detail=words_read > 0)
                kind = known.kinds[name]
                names = (*found.get(kind, ()), name)
                found[kind] = tuple(dict.fromkeys(names))
            words_read += word_count
        if words_read:
            yield LooseWords(found, bonus), words_read

    def default(self, cursor: Cursor) -> object:
        return LooseWords()

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        offers = []
        for vocabulary in self.known(cursor):
            for names in vocabulary.values():
                offers += [typed(name) for name in names]
        return offers
