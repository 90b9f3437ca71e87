"""Small pieces of English that messages are built from."""

import re
from collections.abc import Iterable


def listing(names: Iterable[str], last: str = "or", most: int = 12) -> str:
    known = list(dict.fromkeys(names))
    if len(known) > most:
        return f"{', '.join(known[:most])} {last} {len(known) - most} more"
    return f"{', '.join(known[:-1])} {last} {known[-1]}" if len(known) > 1 else "".join(known)


def label(field: str) -> str:
    """A field's name as a GM writes it: max_health is Max Health, and ap is AP."""
    return " ".join(
        p.upper()
        if len(p) == 2 or (len(p) == 3 and not set(p) & set("aeiouy") and p != "str")
        else p[:1].upper() + p[1:]
        for p in re.split(r"[_. ]", field)
    )


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" + ("" if number == 1 else "s")
