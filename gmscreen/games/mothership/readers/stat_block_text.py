"""Finding where each stat block starts and ends, in text copied from a module."""

import re
import unicodedata
from dataclasses import dataclass

from gmscreen.core.dice import MINUS
from gmscreen.core.refusal import Refused

MAX_BLOCK = 4000

DICE = r"[0-9]*d[0-9]+(?:\s*[x*]\s*[0-9]+)?(?:\s*[+-]\s*[0-9]+(?!\s*d))?"
# C:35, Instinct: 40% or W:2(10).
STAT = re.compile(
    r"\b(?P<key>c|i|w|s|h|l|ap|dr|combat|instinct|wounds|speed|loyalty|hits|armor)\s*:"
    r"\s*(?P<number>[0-9]+)\s*%?(?:\s*\(\s*(?P<health>[0-9]+)\s*\))?",
    re.IGNORECASE,
)
DAMAGE = re.compile(rf"\b{DICE}\s*dmg\b", re.IGNORECASE)
# "Special:" starts a creature's prose, unless it is inside the brackets.
SPECIAL = re.compile(r"\bspecial\s*:(?![^\[]*\])", re.IGNORECASE)

_FIELD_BY_KEY = {"c": "combat", "i": "instinct", "w": "max_wounds", "wounds": "max_wounds", "s": "speed"}
# [+] and [-] are Advantage and Disadvantage, and do not open a block.
_OPENING_BRACKET = re.compile(r"\[(?![+-]\])")
_BETWEEN_BLOCKS = re.compile(r"(?<=[^+-]\])\s*(?=[^\[\]]+\[[^\]]*:)")
_NEVER_STARTS_A_BLOCK = re.compile(rf"\[|\([0-9]|(?:or|dmg|{DICE})\b", re.IGNORECASE)
_KEY_AWAITING_NUMBER = re.compile(r"\b(c|i|w|ap|dr)\s*:$", re.IGNORECASE)
_BRACKETED_STAT_OR_TWO_STATS = re.compile(r"\[[^\]]*:|:\s*[0-9]+.*:\s*[0-9]")
_INVISIBLE = str.maketrans("", "", "\u00ad\u200b\u2060\ufeff")


@dataclass
class Block:
    """A block is one stat block, or one stretch of other text, joined into a single line."""

    first_line: int
    text: str

    @property
    def is_unclosed(self) -> bool:
        return self.text.count("[") > self.text.count("]")


def has_stat_block(text: str) -> bool:
    plain = _without_typography(text)
    if STAT.search(plain):
        return True
    return "[" in plain and DAMAGE.search(plain) is not None


def is_unmistakable(line: str) -> bool:
    """Whether a line has a shape that no command has."""
    return _BRACKETED_STAT_OR_TWO_STATS.search(line) is not None


def with_prose(block: str, prose: str) -> str:
    if "special" in block.lower():
        return f"{block} {prose}"
    return f"{block} Special: {prose}"


def field_of(key: str) -> str:
    """Returns the sheet's field for a stat's key: C is combat."""
    return _FIELD_BY_KEY.get(key.lower(), key.lower())


def block_texts(text: str) -> list[str]:
    return [block.text for block in find_blocks(text)]


def find_blocks(text: str, source: str = "") -> list[Block]:
    """Splits text into blocks, joining the lines that a PDF's column broke."""
    blocks: list[Block] = []
    lines = re.split(r"\r\n?|\n", _without_typography(text))
    for line_number, line in enumerate(lines, 1):
        for part in _parts_of(line):
            if blocks and _continues(blocks[-1], part):
                blocks[-1].text += f" {part}"
            else:
                blocks.append(Block(line_number, part))
            _check_length(blocks[-1], source)
    return blocks


def _without_typography(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE).translate(MINUS)


def _parts_of(line: str) -> list[str]:
    """Splits a line that holds several blocks. A blank line or a comment has no parts."""
    line = " ".join(line.split())
    if not line or line.startswith("#"):
        return []
    # It will be refused for its length, and splitting it could be slow.
    if len(line) > MAX_BLOCK:
        return [line]
    return _BETWEEN_BLOCKS.split(line)


def _check_length(block: Block, source: str) -> None:
    if len(block.text) <= MAX_BLOCK:
        return
    location = f"{source}, line {block.first_line}: " if source else ""
    subject = "this stat block's [ is never closed, or it" if block.is_unclosed else "this stat block"
    raise Refused(f"{location}{subject} is too long: the limit is {MAX_BLOCK:,} characters.")


def _continues(block: Block, part: str) -> bool:
    """Whether the next part of the text belongs to the block before it."""
    text = block.text
    is_only_a_count = text.isdigit()
    if block.is_unclosed or is_only_a_count:
        return True
    has_prose = SPECIAL.search(text) is not None
    if SPECIAL.match(part) or (has_prose and not text.endswith(".")):
        return bool(_fields_in(text)) and not _fields_in(part)
    if has_prose:
        return False
    if text.endswith("]") and _OPENING_BRACKET.search(text):
        return False
    if _NEVER_STARTS_A_BLOCK.match(part) or STAT.match(part) or _KEY_AWAITING_NUMBER.search(text):
        return True
    return _continues_without_brackets(text, part)


def _continues_without_brackets(text: str, part: str) -> bool:
    """With no brackets to go by, a block carries on until a stat is given again."""
    given = _fields_in(text)
    if not given or _OPENING_BRACKET.search(part):
        return False
    if not (has_stat_block(part) or DAMAGE.search(part) or part.endswith(";")):
        return False
    # Combat is printed first, so it always starts a new creature.
    return _fields_in(part).isdisjoint({*given, "combat"})


def _fields_in(text: str) -> set[str]:
    return {field_of(stat["key"]) for stat in STAT.finditer(text)}
