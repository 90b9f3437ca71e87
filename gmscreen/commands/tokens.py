"""Cutting a line into words."""

import re
from dataclasses import dataclass

from gmscreen.play.fields import Setting

_QUOTED = r'["“”][^"“”]*["“”]?'
_WORD = re.compile(rf'@|(?:{_QUOTED}|[^\s"“”])+')
_QUOTE = re.compile('["“”]')
_SETTING = re.compile(r"([^\W\d][^=]*?)([+\-−]?=)(.*)")


@dataclass(frozen=True)
class Word:
    raw: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.raw)

    @property
    def text(self) -> str:
        return _QUOTE.sub("", self.raw)

    @property
    def bare(self) -> str:
        """The word in lower case, or nothing if quotes say that it is a name."""
        return "" if _QUOTE.match(self.raw) else self.raw.lower()

    @property
    def open_quote(self) -> bool:
        return len(_QUOTE.findall(self.raw)) % 2 == 1

    @property
    def parts(self) -> list[str]:
        """A list's members. A comma inside quotes is part of a name."""
        return [_QUOTE.sub("", part) for part in re.findall(rf'(?:{_QUOTED}|[^,"“”])+', self.raw)]

    @property
    def setting(self) -> Setting | None:
        found = _SETTING.fullmatch(self.raw)
        if not found:
            return None
        return Setting(_QUOTE.sub("", found[1]), _QUOTE.sub("", found[3]), found[2].replace("−", "-"))


def split(line: str, comments: bool = True) -> list[Word]:
    words = []
    for found in _WORD.finditer(line):
        if comments and found[0].startswith("#"):
            break
        words.append(Word(found[0], found.start()))
    return words
