"""What is said at the table, turned into the verb-first form that the parser reads."""

import re
from collections.abc import Callable, Mapping

from gmscreen.commands.arguments import Cursor, Who
from gmscreen.commands.arguments.who import is_a_whole_name
from gmscreen.commands.tokens import Word, split
from gmscreen.commands.verb import Verb
from gmscreen.core.dice import MINUS
from gmscreen.core.names import matches
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft

_STARTS_WITH_DICE = re.compile(r"[0-9]+d\b|[0-9]*d[0-9%]")
_STARTS_WITH_A_ROLL = re.compile(r"[0-9@]|=[-0-9]")
_SIGNED_NUMBER = re.compile(r"([+-])([0-9]+)")
_STARTS_WITH_A_SIGN = re.compile(r"([+-])[0-9d]")


def spelled_out(draft: Draft, line: str, verbs: Mapping[str, Verb], is_verb: Callable[[str], bool]) -> str:
    """The line with its verb first. `is_verb` says whether a word is a verb or its short form."""
    line = line.lstrip()
    words = split(line)
    if not words:
        return line
    first = words[0].bare
    rest = line[words[0].end :]
    lowered = line.translate(MINUS).lower()
    names = draft.state.names

    whole_line = " ".join(word.bare for word in words)
    for verb in verbs.values():
        if whole_line in verb.sayings.lines:
            return verb.name
    if signed_verb := _verb_for_sign(line):
        return f"{signed_verb} {line[1:]}"
    if _STARTS_WITH_DICE.match(lowered) and not matches(words[0].text, names):
        return f"roll {line}"
    starts_with_a_name = len(words) > 1 and words[0].text in names
    if _STARTS_WITH_A_ROLL.match(lowered) and not starts_with_a_name:
        return f"answer {line}"
    if first == "save" and len(words) > 2 and _names_a_roll(draft, rest):
        return f"check{rest}"
    if is_verb(first):
        return line
    opening = _opening_for(first, verbs)
    if opening and not is_a_whole_name(draft, first):
        return opening + rest
    if verb_first := _from_name_first(draft, line, verbs):
        return verb_first
    if draft.state.due and _starts_an_answer(draft, first):
        return f"answer {line}"
    return opening + rest if opening else line


def refuse_if_unclear(draft: Draft, line: str, verb_first: str) -> None:
    """Refuses a line that starts with a name and could mean two things. `verb_first` is how it was spelled out."""
    words = split(line)
    first = words[0]
    if split(verb_first)[0].raw == first.raw and is_a_whole_name(draft, first.text):
        # It would be taken for the start of a verb. If the group is empty, that is the thing to say.
        next(Who().read(Cursor(draft, line, words)))
        raise Refused(f"Say what {first.raw} does, or type more of the verb.")
    name_length = _words_naming_someone(draft, line)
    if name_length and len(words) == name_length + 2 and verb_first.startswith("check "):
        _refuse_a_signed_stat(draft, line[: words[name_length - 1].end], *words[name_length:])


def _refuse_a_signed_stat(draft: Draft, who: str, stat: Word, amount: Word) -> None:
    """wen sanity -5 is said both of a roll with a penalty and of points lost."""
    fields = draft.game.sheets.fields
    stats = [name for name in draft.game.scopes if name in fields and fields[name].kind == "number"]
    found = matches(stat.text, stats)
    signed = _SIGNED_NUMBER.fullmatch(amount.raw.translate(MINUS))
    if len(found) == 1 and signed:
        sign, number = signed.groups()
        change = "loss" if sign == "-" else "gain"
        raise Refused(
            f"That could be a roll or a {change}. For the roll, type check {who} {found[0]} {sign}{number}. "
            f"For the {change}, type set {who} {found[0]}{sign}={number}."
        )


def _opening_for(first_word: str, verbs: Mapping[str, Verb]) -> str:
    """The verb that a first word stands for, with any arguments that it implies."""
    for verb in verbs.values():
        if first_word in verb.sayings.first_words:
            return f"{verb.name} {verb.sayings.first_words[first_word]}".rstrip()
    return ""


def _verb_for_sign(text: str) -> str:
    """-5 is damage, and +3 is healing."""
    found = _STARTS_WITH_A_SIGN.match(text.translate(MINUS).lower())
    if not found:
        return ""
    return "hit" if found[1] == "-" else "heal"


def _starts_an_answer(draft: Draft, word: str) -> bool:
    return word == "total" or word in draft.game.roll_words


def _names_a_roll(draft: Draft, after_save: str) -> bool:
    """A save is a roll as well as a file."""
    return bool(
        _words_naming_someone(draft, after_save) or matches(split(after_save)[0].text, draft.game.checks)
    )


def _words_naming_someone(draft: Draft, line: str) -> int:
    """How many of the line's first words name someone."""
    words = split(line)
    try:
        _, used = next(Who().read(Cursor(draft, line, words)))
    except Refused:
        # A word that could be several names is still meant as a name.
        return 1 if matches(words[0].text, draft.state.names) else 0
    return used


def _from_name_first(draft: Draft, line: str, verbs: Mapping[str, Verb]) -> str:
    """The verb-first form of vance -5, vance attacks stalker, vance fear 34 or vance 34. Empty for other lines."""
    words = split(line)
    name_length = _words_naming_someone(draft, line)
    if not 0 < name_length < len(words):
        return ""
    who = line[: words[name_length - 1].end]
    rest = line[words[name_length].start :]
    next_word = words[name_length].bare

    named = matches(who.replace('"', ""), draft.state.names)
    owes_a_roll = any(due.who in named for due in draft.state.due)
    is_answer = bool(re.match(r"[0-9@=]", next_word)) or _starts_an_answer(draft, next_word)
    could_be_a_verb = any(name.startswith(words[0].raw.lower()) for name in verbs)
    if could_be_a_verb and not is_a_whole_name(draft, words[0].text) and not (owes_a_roll and is_answer):
        return ""
    if is_answer:
        return f"answer {line}"
    for phrase, verb_name in _phrases_after_a_name(verbs):
        if f"{rest.lower()} ".startswith(f"{phrase} "):
            return f"{verb_name} {who}{rest[len(phrase) :]}"
    if signed_verb := _verb_for_sign(rest):
        return f"{signed_verb} {who} {rest[1:]}"
    return f"check {who} {rest}"


def _phrases_after_a_name(verbs: Mapping[str, Verb]) -> list[tuple[str, str]]:
    """Each phrase with the verb that it means, longest first, so that "takes cover" is tried before "takes"."""
    meanings = {}
    for name in verbs:
        meanings[name] = name
        meanings[f"{name}s"] = name
    for verb in verbs.values():
        for phrase in verb.sayings.after_name:
            meanings[phrase] = verb.name
    return sorted(meanings.items(), key=lambda meaning: len(meaning[0]), reverse=True)
