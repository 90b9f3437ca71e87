"""Telling a pasted stat block from a command, and bringing it in."""

import re

from gmscreen.commands.language import MAX_LINE, Language
from gmscreen.core.refusal import Refused
from gmscreen.importers.game_formats import GameStatBlocks, recognise_stat_blocks, refuse_unless_playing
from gmscreen.play.game import Draft
from gmscreen.play.settling import settle
from gmscreen.store import files

# With a capital, these other words could start a name, as in Monster Truck.
_FOE_VERB = re.compile(
    r"^\s*(?:(?i:foe|f)\s+|(?:(?:add|new|spawn) )?(?:an? )?(?:(?:foe|enemy|monster|creature):? )?(?:(?:called|named) )?)"
)
# Keys of one letter show that what follows is a stat block, and no dictated sheet.
_ALLY_VERB = re.compile(
    r"^\s*(?:(?:add|new) (?:an? )?)?(?P<word>ally|friendly npc|friendly|npc|contractor|hireling) (?=.*\b[A-Z]: ?[0-9])"
)
_HIDDEN_AT_EITHER_END = re.compile(r"^\s*hidden\s+(?=\S+\s)|\s+hidden\s*$", re.IGNORECASE)
_HIDDEN_AT_THE_END = re.compile(r"\s+hidden\s*\Z", re.IGNORECASE)
# Prose may end in this word too, so it counts only straight after a block's bracket.
_OPEN_AT_THE_END = re.compile(r"(?<=\])\s+open\s*\Z", re.IGNORECASE)
# A dictated sheet may have colons too.
_NOT_A_FOE = re.compile(r"\s*(?:(?:add|new) (?:an? )?)?(?:pc|ally|npc|set) ")
_SETTING = re.compile(r"\w=")
# A number sign before a digit is part of a name, as in Drone #2.
_COMMENT = re.compile(r"\s#(?![0-9])")


def stat_blocks_in(language: Language, text: str) -> list[str]:
    """Returns pasted text as stat blocks of one line each, or nothing if it has commands in it.

    A last word `hidden` is meant for them all.
    """
    if len(text) > files.MAX_BYTES:
        return []
    if _HIDDEN_AT_THE_END.search(text):
        blocks = _blocks_in(language, _HIDDEN_AT_THE_END.sub("", text))
        return [f"{_HIDDEN_AT_THE_END.sub('', block)} hidden" for block in blocks]
    return _blocks_in(language, text)


def _blocks_in(language: Language, text: str) -> list[str]:
    stat_blocks = recognise_stat_blocks(text)
    if stat_blocks is None:
        return []
    try:
        passages = stat_blocks.format.split(text)
    except Refused:
        return []
    blocks: list[str] = []
    for passage in passages:
        if _recognise_line(language, passage, stat_blocks.game):
            blocks.append(passage)
        elif not blocks or _is_command_after(language, blocks[-1], passage):
            return []
        else:
            blocks[-1] = stat_blocks.format.with_prose(blocks[-1], passage)
    return blocks


def take_paste(language: Language, draft: Draft, line: str) -> bool:
    """Brings in the line if it is a stat block, and returns whether it was.

    It may have `foe`, `ally` or `npc` before it, `hidden` before or after, or `open` after.
    """
    starts_with_a_pc = any(
        who.side == "pc" and line.lower().startswith(f"{who.name.lower()} ") for who in draft.state.combatants
    )
    if len(line) > MAX_LINE or (starts_with_a_pc and "[" not in line):
        return False
    stat_blocks = _recognise_line(language, line, draft.state.game)
    if stat_blocks is None:
        return False
    # Few lines are stat blocks, so the readers wait until one is.
    from gmscreen.importers.entry_reader import EntryReader
    from gmscreen.importers.prep import bring_in

    refuse_unless_playing(draft, stat_blocks.game, "A stat block")
    as_an_ally = _ALLY_VERB.match(line)
    without_verb = _FOE_VERB.sub("", _ALLY_VERB.sub("", _without_comment(line)))
    reader = EntryReader(draft, source="")
    block = _FOE_VERB.sub("", _HIDDEN_AT_EITHER_END.sub("", without_verb))
    stat_blocks.format.read(reader, _OPEN_AT_THE_END.sub("", block))
    if as_an_ally:
        reader.prep.put_on("npc" if as_an_ally["word"] == "npc" else "ally")
    if _HIDDEN_AT_EITHER_END.search(without_verb):
        reader.prep.hide()
    elif _OPEN_AT_THE_END.search(without_verb):
        reader.prep.show()
    bring_in(draft, reader.prep)
    settle(draft)
    return True


def _recognise_line(language: Language, line: str, preferred_game: str) -> GameStatBlocks | None:
    """Returns the format of a line that is a stat block and not a command."""
    words = line.split()
    if not words:
        return None
    first_word = words[0]
    # A note may quote a stat block.
    is_quoting = first_word in language.verbs and language.verbs[first_word].quotes_anything
    is_dictated = _NOT_A_FOE.match(line) and not _ALLY_VERB.match(line)
    if is_quoting or first_word.startswith("#") or _SETTING.search(line) or is_dictated:
        return None
    line = _without_comment(line)
    stat_blocks = recognise_stat_blocks(line, preferred_game)
    if stat_blocks is None:
        return None
    # A name may start with a verb, as Clock Spider and Mark IV do.
    starts_with_verb = first_word.lower() not in ("foe", "f") and language.knows(first_word)
    if starts_with_verb and not stat_blocks.format.is_unmistakable(line):
        return None
    return stat_blocks


def _is_command_after(language: Language, block: str, passage: str) -> bool:
    """Whether the passage under a stat block is a command, and not prose for its notes."""
    block_is_finished = block.endswith(("]", ")", "."))
    return language.knows(passage.split()[0]) and passage[0].islower() and block_is_finished


def _without_comment(line: str) -> str:
    return _COMMENT.split(line)[0]
