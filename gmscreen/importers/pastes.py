"""Telling a pasted stat block from a command, and bringing it in."""

import re

from gmscreen.commands.language import MAX_LINE, Language
from gmscreen.core.refusal import Refused
from gmscreen.games.mothership.readers.stat_blocks import block_texts, looks_like_stat_blocks
from gmscreen.importers.formats import read_paste
from gmscreen.importers.prep import bring_in
from gmscreen.play.draft import Draft
from gmscreen.play.fight import settle
from gmscreen.store import files


def stat_blocks_in(language: Language, text: str) -> list[str]:
    """Pasted text as stat blocks of one line each, unless it has commands in it."""
    try:
        blocks = block_texts(text) if len(text) <= files.MAX_BYTES and looks_like_stat_blocks(text) else []
    except Refused:
        return []
    found: list[str] = []
    for block in blocks:
        if _is_stat_block(language, block):
            found.append(block)
        elif not found or (
            language.knows(block.split()[0]) and block[0].islower() and found[-1].endswith(("]", ")", "."))
        ):
            return []
        else:
            # The prose under a stat block is for its notes.
            found[-1] += f" {block}" if "special" in found[-1].lower() else f" Special: {block}"
    return found


def take_paste(language: Language, draft: Draft, line: str) -> bool:
    """Whether the line was a stat block, which may have foe before it, and hidden before or after."""
    if len(line) > MAX_LINE or not _is_stat_block(language, line):
        return False
    block, hidden = re.subn(
        r"(?i)^\s*hidden\s+(?=\S+\s)|\s+hidden\s*$", "", re.sub(r"(?i)^\s*(foe|f)\s+", "", _uncommented(line))
    )
    bring_in(draft, read_paste(draft, block, bool(hidden)))
    settle(draft)
    return True


def _is_stat_block(language: Language, line: str) -> bool:
    """A name may start with a verb, as Clock Spider and Mark IV do. A note may quote a stat block."""
    first = "".join(line.split()[:1])
    quoting = first in language.verbs and language.verbs[first].quotes_anything
    if first.startswith("#") or quoting or re.search(r"\w=", line):
        return False
    line = _uncommented(line)
    command = first.lower() not in ("foe", "f") and language.knows(first)
    return looks_like_stat_blocks(line) and (
        not command or bool(re.search(r"\[[^\]]*:|:\s*[0-9]+.*:\s*[0-9]", line))
    )


def _uncommented(line: str) -> str:
    """A name may hold a number sign: Drone #2 [C:30]."""
    return re.split(r"\s#(?![0-9])", line)[0]
