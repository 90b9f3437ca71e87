"""What is said at the table, turned into the verb-first form that the parser reads."""

import re
from collections.abc import Callable, Collection

from gmscreen.commands.arguments import Cursor, Who
from gmscreen.commands.tokens import split
from gmscreen.core.dice import MINUS
from gmscreen.core.names import matches
from gmscreen.core.refusal import Refused
from gmscreen.play.draft import Draft

# Whole lines, and openings of lines.
_LINES = {"yes": "answer", "ok": "answer", "no": "skip", "end fight": "end", "end combat": "end"}
_OPENINGS = {"ambush": "fight surprise", "surprise": "fight surprise", "wait": "time", "npc": "ally"}
# What may follow a name in place of a verb.
_DEEDS = {
    "takes cover": "cover",
    "takes": "hit",
    "shoots": "attack",
    "hits": "attack",
    "is": "tag",
    "flees": "remove",
    "dies": "kill",
}


def spelled_out(draft: Draft, line: str, verbs: Collection[str], knows: Callable[[str], bool]) -> str:
    """`knows` says whether a word is a verb or its short form."""
    line = line.lstrip()
    if not (words := split(line)):
        return line
    first, start, rest = words[0].bare, line.translate(MINUS).lower(), line[words[0].end :]
    if whole := _LINES.get(" ".join(word.bare for word in words)):
        return whole
    if signed := _signed(line):
        return signed
    if re.match(r"[0-9]+d\b|[0-9]*d[0-9%]", start) and not matches(words[0].text, draft.state.names):
        return f"roll {line}"
    if re.match(r"[0-9@]|=[-0-9]", start) and not (len(words) > 1 and words[0].text in draft.state.names):
        return f"answer {line}"
    if first == "save" and len(words) > 2 and _names_a_roll(draft, rest):
        return f"check{rest}"
    if knows(first):
        return line
    if spoken := _name_first(draft, line, verbs):
        return spoken
    if draft.state.due and first in ("total", *draft.game.roll_words):
        return f"answer {line}"
    return f"{_OPENINGS[first]}{rest}" if first in _OPENINGS else line


def _signed(line: str) -> str:
    """-5 is damage, and +3 healing."""
    found = re.match(r"([+-])[0-9d]", line.translate(MINUS).lower())
    return f"{'hit' if found[1] == '-' else 'heal'} {line[1:]}" if found else ""


def _names_a_roll(draft: Draft, rest: str) -> bool:
    """A save is a roll as well as a file."""
    return bool(_who(draft, rest) or matches(split(rest)[0].text, draft.game.checks))


def _who(draft: Draft, line: str) -> int:
    """How many of the line's first words name someone."""
    try:
        _, used = next(Who().read(Cursor(draft, line, split(line))))
        return used
    except Refused:
        return int(bool(matches(split(line)[0].text, draft.state.names)))


def _name_first(draft: Draft, line: str, verbs: Collection[str]) -> str:
    """vance -5, vance attacks stalker, vance fear 34, or vance 34 for a due roll."""
    words = split(line)
    if not 0 < (size := _who(draft, line)) < len(words):
        return ""
    who, rest, deed = line[: words[size - 1].end], line[words[size].start :], words[size].bare
    owes = any(due.who in matches(who.replace('"', ""), draft.state.names) for due in draft.state.due)
    answers = bool(re.match(r"[0-9@=]", deed)) or deed in ("total", *draft.game.roll_words)
    if any(verb.startswith(words[0].raw.lower()) for verb in verbs) and not (owes and answers):
        return ""
    if answers:
        return f"answer {line}"
    named = {**_DEEDS, **{said: verb for verb in verbs for said in (verb, f"{verb}s") if said not in _DEEDS}}
    for said, verb in named.items():
        if f"{rest.lower()} ".startswith(f"{said} "):
            return f"{verb} {who}{rest[len(said) :]}"
    verb, _, details = (_signed(rest) or f"check {rest}").partition(" ")
    return f"{verb} {who} {details}"
