"""Cutting a line into words."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from gmscreen.core.english import in_digits
from gmscreen.play.fields import Setting

_QUOTES = ('"', "“", "”")
# The closing quote may be missing while the line is still being typed.
_IN_QUOTES = r'["“”][^"“”]*["“”]?'
# An @ is a word of its own, even with no space after it.
_WORD = re.compile(rf'@|(?:{_IN_QUOTES}|[^\s"“”])+')
LIST_ITEM = re.compile(rf'(?:{_IN_QUOTES}|[^,"“”])+')
_SETTING = re.compile(r"(?P<key>[^\W\d][^=]*?|[\"“][^\W\d][^=\"“”]*[\"”])(?P<operator>[+\-−]?=)(?P<text>.*)")


class Word(NamedTuple):
    """A word is the part of a line between two spaces. Spaces inside quotes do not end it."""

    # The word as it was typed, with any quotes.
    raw: str
    # Where in the line it starts.
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.raw)

    @property
    def text(self) -> str:
        """The word without its quotes."""
        return _unquoted(self.raw)

    @property
    def quoted(self) -> bool:
        """Whether it starts with a quote, which makes it a name and never a word of the language."""
        return self.raw.startswith(_QUOTES)

    @property
    def bare(self) -> str:
        """The word in lower case, or "" if it is quoted."""
        return _bare(self.raw)

    @property
    def digits(self) -> str:
        """The word without its quotes, in digits if it is a number such as two."""
        return self.text if self.quoted else in_digits(self.raw)

    @property
    def open_quote(self) -> bool:
        """Whether it has a quote that is not closed."""
        return sum(map(self.raw.count, _QUOTES)) % 2 == 1

    @property
    def parts(self) -> list[str]:
        """The items of a list with commas. A comma inside quotes is part of a name."""
        return [_unquoted(item) for item in LIST_ITEM.findall(self.raw)]

    @property
    def setting(self) -> Setting | None:
        """The word as a FIELD=VALUE, if it is one."""
        found = "=" in self.raw and _SETTING.fullmatch(self.raw)
        if not found:
            return None
        return Setting(
            key=_unquoted(found["key"]),
            text=_unquoted(found["text"]),
            operator=found["operator"].replace("−", "-"),
        )


def split(line: str, comments: bool = True) -> list[Word]:
    """The words of a line. With `comments`, a word that starts with # ends the line."""
    words = []
    for found in _WORD.finditer(line):
        raw = found.group()
        if comments and raw.startswith("#"):
            break
        words.append(Word(raw, found.start()))
    return words


def joined(words: Iterable[Word]) -> str:
    """The words without their quotes, with a space between each. A possessive is joined on again."""
    return " ".join(word.text for word in words).replace(" 's", "'s")


# Each shape of each verb asks these of the same few words.
@lru_cache(maxsize=1024)
def _bare(raw: str) -> str:
    return "" if raw.startswith(_QUOTES) else raw.lower()


@lru_cache(maxsize=1024)
def _unquoted(text: str) -> str:
    return text.replace('"', "").replace("“", "").replace("”", "")


def with_marks_apart(words: Sequence[Word]) -> list[Word]:
    """The words with a closing comma, colon or the like as a word of its own, and without brackets or a full stop."""
    apart = []
    for word in words:
        found = re.fullmatch(r"\(?(?P<body>.+?)\)?(?P<possessive>['’]s)?(?:(?P<mark>[,;:])|\.)?", word.raw)
        is_text = word.setting is not None and not word.raw.endswith(",")
        if found is None or is_text or word.open_quote:
            apart.append(word)
            continue
        apart.append(Word(word.raw[:-1] if word.setting else found["body"], word.start))
        if found["possessive"] and not word.setting:
            apart.append(Word("'s", word.start))
        if found["mark"]:
            apart.append(Word(found["mark"], word.start))
    return apart
