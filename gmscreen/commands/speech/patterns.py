"""The functions of `re`, with a larger cache. A spoken line meets more patterns than `re` keeps compiled."""

import re
from collections.abc import Callable
from functools import lru_cache

_MOST_KEPT = 4000


@lru_cache(_MOST_KEPT)
def compiled(pattern: str, flags: int = 0) -> re.Pattern[str]:
    return re.compile(pattern, flags)


def fullmatch(pattern: str, text: str) -> re.Match[str] | None:
    return compiled(pattern).fullmatch(text)


def match(pattern: str, text: str) -> re.Match[str] | None:
    return compiled(pattern).match(text)


def search(pattern: str, text: str) -> re.Match[str] | None:
    return compiled(pattern).search(text)


def sub(pattern: str, replacement: str | Callable[[re.Match[str]], str], text: str) -> str:
    return compiled(pattern).sub(replacement, text)
