"""Names and other text as a GM types them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing

MAX_NAME = 120

_ANSWERS_KEPT = 2048
_SHORTEST_ENDING = 3
# How alike a word and a name must be, from 0 to 1, for the name to be suggested.
_WORTH_SUGGESTING = 0.6

# Control codes, marks that reverse the direction of text, and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_BREAKS = re.compile("[\t\n\x0b\x0c\r\x85\u2028\u2029]")
_SEPARATORS = re.compile(r"[\s_\-\",“”]+")
# Letters whose accent Unicode does not split off.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})
# A space or a comma, a first character that means something else, or the look of FIELD=VALUE.
_NEEDS_QUOTES = re.compile(r"[\s,]|^[#@?]|\w[+-]?=")


def printable(text: str) -> str:
    """The text as one line that cannot steer a terminal."""
    one_line = _BREAKS.sub(" ", text)
    return _UNPRINTABLE.sub("\ufffd", one_line)


def as_name(text: str) -> str:
    """The text as a name is stored: printable, with its spaces tidied, and of a sensible length."""
    words = unicodedata.normalize("NFC", printable(text)).split()
    name = " ".join(words)
    if not name:
        raise Refused("A name cannot be empty.")
    if len(name) > MAX_NAME:
        raise Refused(f"A name has at most {MAX_NAME} characters; this one has {len(name)}.")
    return name


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """What is left to compare once letter case, accents and separators are ignored."""
    accents_apart = unicodedata.normalize("NFKD", text.casefold())
    letters = "".join(letter for letter in accents_apart if not unicodedata.combining(letter))
    folded = _SEPARATORS.sub("", letters.translate(_PLAIN))
    # Text that is all separators must not match every name.
    return folded or text


def same(name: str, other: str) -> bool:
    """Whether two names are one name. Letter case is ignored, but Zoe and Zoë may be two people."""
    return unicodedata.normalize("NFC", name).casefold() == unicodedata.normalize("NFC", other).casefold()


def exact(word: str, names: Iterable[str]) -> str | None:
    """The name that a word spells in full, if there is no doubt which."""
    return _exact(word, tuple(names))


# A line is read afresh at every key, and in many ways, so the same questions come again and again.
@lru_cache(maxsize=_ANSWERS_KEPT)
def _exact(word: str, names: tuple[str, ...]) -> str | None:
    folded = fold(word)
    alike = [name for name in names if fold(name) == folded]
    for name in alike:
        if same(name, word):
            return name
    return alike[0] if len(alike) == 1 else None


def matches(word: str, names: Iterable[str]) -> list[str]:
    """The names that a word could mean, by the closest kind of match that finds any."""
    return list(_matches(word, tuple(names)))


@lru_cache(maxsize=_ANSWERS_KEPT)
def _matches(word: str, names: tuple[str, ...]) -> list[str]:
    known = list(dict.fromkeys(names))
    folded = fold(word)
    if found := [name for name in known if fold(name) == folded]:
        return [name for name in found if same(name, word)] or found

    if folded == "the":
        # It may start Theo, and says nothing of The Foreman.
        return [name for name in known if fold(name).startswith(folded) and "the" not in name.lower().split()]
    stem = folded.rstrip("0123456789")
    if not stem:
        # A bare number is never the start of a name.
        return []
    if found := [name for name in known if fold(name).startswith(folded)]:
        return found
    # dr2 is Drone 2.
    number = folded.removeprefix(stem)
    if found := [name for name in known if fold(name).startswith(stem) and name.endswith(f" {number}")]:
        return found
    # eel2 is Brine Eel 2.
    numbered = [
        name for name in known if number and name.endswith(f" {number}") and _starts_a_later_word(stem, name)
    ]
    return numbered or [name for name in known if _starts_a_later_word(folded, name)]


def _starts_a_later_word(folded: str, name: str) -> bool:
    later_words = name.split()[1:]
    return any(fold(word).startswith(folded) for word in later_words)


def ending_with(word: str, names: Iterable[str]) -> str | None:
    """The only name whose last word is a compound of this one, as a sledgehammer is a hammer."""
    ending = word.lower()
    found = {name for name in names if len(ending) >= _SHORTEST_ENDING and name.lower().endswith(ending)}
    return found.pop() if len(found) == 1 else None


def only(name: str | None, names: list[str], what: str) -> str:
    """The name that was given or, if it was left out, the only one that there is."""
    if name:
        return name
    if not names:
        raise Refused(f"There is no {what}.")
    if len(names) > 1:
        raise Refused(f"Say which {what}: {listing(names)}.")
    return names[0]


def nearest(word: str, names: Iterable[str], cutoff: float = _WORTH_SUGGESTING) -> str | None:
    """The name that is most like a word, if their likeness from 0 to 1 reaches the cutoff."""
    return _nearest(word, tuple(names), cutoff)


@lru_cache(maxsize=_ANSWERS_KEPT)
def _nearest(word: str, names: tuple[str, ...], cutoff: float) -> str | None:
    # With no digit in the word, one of a numbered series is as near as the next.
    candidates = (
        names
        if any(map(str.isdecimal, word))
        else {name.rstrip("0123456789"): name for name in names[::-1]}.values()
    )
    by_folded = {fold(name): name for name in candidates}
    # Only a refusal needs it.
    import difflib

    close = difflib.get_close_matches(fold(word), by_folded, n=1, cutoff=cutoff)
    return by_folded[close[0]] if close else None


def is_one_slip_from(word: str, known: str) -> bool:
    """Whether a word is another with one letter missed, added, wrong, or swapped with the next."""
    typed_letters = fold(word)
    letters = fold(known)
    if typed_letters == letters or abs(len(typed_letters) - len(letters)) > 1:
        return False
    start = next(
        (at for at, pair in enumerate(zip(typed_letters, letters, strict=False)) if pair[0] != pair[1]), None
    )
    if start is None:
        return True
    rest = typed_letters[start:]
    right = letters[start:]
    swapped = rest[1:2] + rest[0] + rest[2:]
    return right in (rest[1:], swapped) or right[1:] in (rest, rest[1:])


def unknown(word: str, names: Iterable[str], what: str) -> Refused:
    """The refusal for a word that is none of the names. `what` is the kind of thing that they name."""
    known = list(dict.fromkeys(names))
    if not known:
        return Refused(f"No {what} is called '{word}': there are none.")
    close = nearest(word, known)
    hint = f"Did you mean {close}? " if close else ""
    return Refused(f"No {what} is called '{word}'. {hint}Use {listing(known)}.")


def pick(word: str, names: Iterable[str], what: str) -> str:
    """The one name that a word means. A word that means none, or several, is refused."""
    known = list(names)
    found = matches(word, known)
    if len(found) > 1:
        raise Refused(f"'{word}' could be {listing(found)}. Type more of it.")
    if not found:
        raise unknown(word, known, what)
    return found[0]


def typed(name: str) -> str:
    """The name in a form that the command bar reads back."""
    plain = name.replace('"', "")
    return f'"{plain}"' if _NEEDS_QUOTES.search(plain) else plain


def name_in_heading(heading: str) -> str:
    """The "Mira Tann" of "Mira Tann (race marshal)", or of "Mira Tann, the marshal". A count such as x3 is no part of it."""
    return re.split(r" \(|[,:] (?=[a-z])| [—–-] | [x×][0-9]+$", heading)[0].strip() or heading


def shortened_to(text: str, names: Iterable[str]) -> str | None:
    """The only name that holds each of these words, as Dr. Imke Sorrel does "dr sorrel"."""

    def words_of(name: str) -> set[str]:
        return {fold(word.rstrip(".")) for word in name.split()}

    found = [name for name in names if words_of(text) <= words_of(name)]
    says_something = bool(words_of(text) - {"the", "a", "an", "of"})
    return found[0] if len(found) == 1 and says_something else None
