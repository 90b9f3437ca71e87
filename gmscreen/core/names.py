"""Names and other text as a GM types them."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing

MAX_NAME = 120

_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_BREAKS = re.compile("[\t\n\x0b\x0c\r\x85\u2028\u2029]")
_SEPARATORS = re.compile(r"[\s_\-\",“”]+")
# Letters whose accent Unicode does not split off.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})


def printable(text: str) -> str:
    """One line of text that cannot steer a terminal."""
    return _UNPRINTABLE.sub("\ufffd", _BREAKS.sub(" ", text))


def as_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", printable(text)).split())
    if not name:
        raise Refused("A name cannot be empty.")
    if len(name) > MAX_NAME:
        raise Refused(f"A name has at most {MAX_NAME} characters; this one has {len(name)}.")
    return name


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """What is left to compare once letter case, accents and separators are ignored."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return _SEPARATORS.sub("", bare.translate(_PLAIN)) or text


def same(one: str, other: str) -> bool:
    """Whether two names are one name. Zoe and Zoë may be two people."""
    return unicodedata.normalize("NFC", one).casefold() == unicodedata.normalize("NFC", other).casefold()


def exact(word: str, names: Iterable[str]) -> str | None:
    alike = [name for name in names if fold(name) == fold(word)]
    return next((name for name in alike if same(name, word)), alike[0] if len(alike) == 1 else None)


def matches(word: str, names: Iterable[str]) -> list[str]:
    """The names that a word could mean, by the closest kind of match that finds any."""
    known = list(dict.fromkeys(names))
    key = fold(word)
    stem = key.rstrip("0123456789")
    tests: tuple[Callable[[str], bool], ...] = (
        lambda name: same(name, word),
        lambda name: fold(name) == key,
        lambda name: bool(stem) and fold(name).startswith(key),
        lambda name: bool(stem) and fold(name).startswith(stem) and name.endswith(" " + key[len(stem) :]),
        lambda name: bool(stem) and any(fold(part).startswith(key) for part in name.split()[1:]),
    )
    return next((found for test in tests if (found := [name for name in known if test(name)])), [])


def only(name: str | None, names: list[str], what: str) -> str:
    """A name may be left out where there is only one."""
    if name or len(names) == 1:
        return name or names[0]
    raise Refused(f"Say which {what}: {listing(names)}." if names else f"There is no {what}.")


def nearest(word: str, names: Iterable[str], cutoff: float = 0.6) -> str | None:
    folded = {fold(name): name for name in names}
    close = difflib.get_close_matches(fold(word), folded, 1, cutoff)
    return folded[close[0]] if close else None


def unknown(word: str, names: Iterable[str], what: str) -> Refused:
    known = list(dict.fromkeys(names))
    if not known:
        return Refused(f"No {what} is called '{word}': there are none.")
    close = nearest(word, known)
    hint = f"Did you mean {close}? " if close else ""
    return Refused(f"No {what} is called '{word}'. {hint}Use {listing(known)}.")


def pick(word: str, names: Iterable[str], what: str) -> str:
    """The one name that a word means."""
    known = list(names)
    found = matches(word, known)
    if len(found) > 1:
        raise Refused(f"'{word}' could be {listing(found)}. Type more of it.")
    if not found:
        raise unknown(word, known, what)
    return found[0]


def typed(name: str) -> str:
    """A name in a form that the command bar reads back."""
    plain = name.replace('"', "")
    return f'"{plain}"' if re.search(r"[\s,]|^[#@?]|\w[+-]?=", plain) else plain
