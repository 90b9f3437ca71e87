"""Telling what was pasted from a command, and bringing it in.

A paste of several lines stands in the command bar as one, so that it can be read, mended and logged as any line is.
"""

import re

from msgspec import Struct

from gmscreen.commands.language import MAX_LINE, Language
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Side
from gmscreen.importers.game_formats import recognise_stat_blocks
from gmscreen.play.game import Draft
from gmscreen.play.settling import settle

MAX_PASTE = 20_000
# These stand for a line break and a tab.
LINE_BREAK = "⏎"
TAB = "⇥"

_SIDES: dict[str, Side] = {
    **dict.fromkeys(("ally", "friendly npc", "friendly", "contractor", "hireling"), "ally"),
    **dict.fromkeys(("foe", "f", "enemy", "monster", "creature"), "foe"),
    "npc": "npc",
}
# With a capital, most of these words could start a name, as in Monster Truck.
_OPENING = re.compile(
    rf"\s*(?:(?:add|new|spawn) )?(?:an? )?(?P<early>(?i:hidden) )?(?:(?P<side>(?i:foe|f)|{'|'.join(_SIDES)}):?[ {LINE_BREAK}]+)?"
    r"(?P<late>(?i:hidden) )?(?:(?:called|named) )?"
)
_TABLE_VERB = re.compile(rf"\s*table\s+(?P<name>[^{LINE_BREAK}]*?)\s*{LINE_BREAK}")
_CLOSING_WORD = re.compile(
    rf"(?i)(?:\s|(?<={LINE_BREAK}))(?P<word>hidden|open|ally|npc|foe|tier ?(?P<tier>[0-9]{{1,2}}))[\s{LINE_BREAK}]*$"
)
_CLOSING_NAME = re.compile(rf"(?<={LINE_BREAK})\s*as\s+(?P<name>[^{LINE_BREAK}]+)$")
# A dictated sheet may have colons too. Keys of one letter show that what follows `ally` is a stat block.
_DICTATED = re.compile(r"\s*(?:(?:add|new) (?:an? )?)?(?:(?:pc|set) |(?:ally|npc) (?!.*\b[A-Z]: ?[0-9]))")
_SETTING = re.compile(r"\w=")
_TWO_STATS_OR_BRACKETS = re.compile(r"\[[^\]]*:|:\s*[0-9]+.*:\s*[0-9]")
# A number sign before a digit is part of a name, as in Drone #2.
_COMMENT = re.compile(r"\s#(?![0-9])")
_A_SHEET_OR_JSON = re.compile(r'(?i)\s*(?:name ?:|(?:\[\s*)?\{\s*")')


class _Paste(Struct):
    """What was pasted, and what the GM's words around it ask for."""

    text: str
    side: Side | None = None
    hidden: bool = False
    open: bool = False
    tier: int = 0
    title: str = ""


def most_characters(line: str) -> int:
    return MAX_PASTE if LINE_BREAK in line else MAX_LINE


def as_one_line(language: Language, draft: Draft, text: str) -> str | None:
    """Pasted text as it stands in the command bar, or None if it is commands."""
    text = re.sub("\r\n?", "\n", text[: 2 * MAX_PASTE]).strip("\n\ufeff")
    if "\n" not in text and len(text) <= MAX_LINE:
        return None
    # Few pastes need the readers.
    from gmscreen.importers.formats import is_readable

    if _has_a_command(language, draft, text) or not is_readable(draft, text):
        return None
    return f"{text}\n".replace("\n", LINE_BREAK).replace("\t", TAB)


def take_paste(language: Language, draft: Draft, line: str) -> bool:
    """Brings in the line if it is a paste or a stat block, and returns whether it was."""
    if LINE_BREAK not in line:
        if len(line) > MAX_LINE or not _is_no_command(language, draft, line):
            return False
        line = _COMMENT.split(line)[0]
    if len(line) > MAX_PASTE:
        raise Refused(f"A paste has at most {MAX_PASTE:,} characters. Save it as a file, and load that.")
    from gmscreen.importers.entry_reader import PASTE, EntryReader
    from gmscreen.importers.formats import read_by_shape
    from gmscreen.importers.prep import bring_in
    from gmscreen.play.loose_text import Excerpt

    paste = _with_its_words_taken_off(line)
    reader = EntryReader(draft, PASTE if "\n" in paste.text.strip() else "", paste.tier)
    read_by_shape(reader, Excerpt(paste.text, title=paste.title))
    prep = reader.prep
    prep.source = ""
    if paste.side:
        prep.put_on(paste.side)
    if paste.hidden:
        prep.hide()
    elif paste.open:
        prep.show()
    bring_in(draft, prep)
    settle(draft)
    return True


def _with_its_words_taken_off(line: str) -> _Paste:
    paste = _Paste(line)
    if table := _TABLE_VERB.match(line):
        paste.title = table["name"].strip('"')
        line = line[table.end() :]
    elif opening := _OPENING.match(line):
        paste.side = _SIDES.get((opening["side"] or "").lower())
        paste.hidden = bool(opening["early"] or opening["late"])
        line = line[opening.end() :]
    while closing := _CLOSING_WORD.search(line, max(0, len(line.rstrip(f" {LINE_BREAK}")) - len(" tier 99"))):
        word = closing["word"].lower()
        before = line[: closing.start()].rstrip()
        # Prose may end in the other words too, so they count only after the paste or a block's bracket.
        is_the_gms = before.endswith(("]", LINE_BREAK)) or _CLOSING_WORD.search(before[-len(" tier 99") :])
        if closing["tier"]:
            paste.tier = int(closing["tier"])
        elif word == "hidden":
            paste.hidden = True
        elif not is_the_gms:
            break
        elif word == "open":
            paste.open = True
        else:
            paste.side = _SIDES[word]
        line = before
    if named := _CLOSING_NAME.search(line):
        paste.title = named["name"].strip(' "')
        line = line[: named.start()]
    paste.text = line.replace(LINE_BREAK, "\n").replace(TAB, "\t")
    return paste


def _is_no_command(language: Language, draft: Draft, line: str) -> bool:
    """Whether one line is a stat block, a sheet or an export."""
    first_word = next(iter(line.split()), "#")
    if _A_SHEET_OR_JSON.match(line):
        from gmscreen.importers.formats import is_readable

        return is_readable(draft, line)
    # A note may quote a stat block.
    is_quoting = first_word in language.verbs and language.verbs[first_word].quotes_anything
    if is_quoting or first_word.startswith("#") or _SETTING.search(line) or _DICTATED.match(line):
        return False
    line = _COMMENT.split(line)[0]
    pcs = [who.name for who in draft.state.combatants if who.side == "pc"]
    if _starts_with_one_of(pcs, line) and "[" not in line:
        return False
    stat_blocks = recognise_stat_blocks(line, draft.state.game)
    if stat_blocks is None:
        return False
    if stat_blocks.format.has_labelled_stats(line):
        # A name may start with a verb, as Clock Spider and Mark IV do.
        starts_with_a_verb = first_word.lower() not in ("foe", "f") and language.knows(first_word)
        return not starts_with_a_verb or _TWO_STATS_OR_BRACKETS.search(line) is not None
    if first_word.islower() or _starts_with_one_of(draft.state.names, line):
        return False
    is_set_off = re.match(r"[^:(\[]+[:(\[]", line) is not None
    return (is_set_off or not language.knows(first_word)) and not _parses(language, draft, line)


def _parses(language: Language, draft: Draft, line: str) -> bool:
    try:
        language.parse(draft, line)
    except Refused:
        return False
    return True


def _starts_with_one_of(names: list[str], line: str) -> bool:
    return any(line.lower().startswith(f"{name.lower()} ") for name in names)


def _has_a_command(language: Language, draft: Draft, text: str) -> bool:
    """Whether any line starts as a command does, and is not just where a sentence was broken."""
    is_after_a_stop = True
    for line in text.split("\n"):
        first_word, *others = line.split() or [""]
        starts_as_one = first_word.islower() and (
            language.knows(first_word) or _starts_with_one_of(draft.state.names, line)
        )
        opening = _OPENING.match(line)
        is_a_block = opening and opening["side"] and re.search(r"\b[A-Z]: ?[0-9]", line)
        is_a_closing_word = not others and _CLOSING_WORD.match(f" {first_word}")
        is_a_header = re.match(r"\s*\w+[,;\t|]", line)
        if is_after_a_stop and starts_as_one and not (is_a_block or is_a_closing_word or is_a_header):
            return True
        is_after_a_stop = not line.strip() or re.search(r"[\]).]\s*$|:\s*[0-9]+\s*$", line) is not None
    return False
