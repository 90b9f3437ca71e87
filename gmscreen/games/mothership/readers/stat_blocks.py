"""Mothership stat blocks as modules print them: 6 Wardens [C:35 stun baton 1d5 DMG I:35 W:1(10)]."""

import re
import unicodedata
from dataclasses import dataclass

from gmscreen.core.dice import MINUS
from gmscreen.core.names import exact
from gmscreen.core.refusal import Refused
from gmscreen.importers.entry_reader import EntryReader

GAME = "mothership"
MAX_BLOCK = 4000

_KEYS = {"c": "combat", "i": "instinct", "w": "max_wounds", "wounds": "max_wounds", "s": "speed"}
_OLD_EDITION = ("h", "hits", "armor")
_STAT = re.compile(
    r"\b(c|i|w|s|h|l|ap|dr|combat|instinct|wounds|speed|loyalty|hits|armor)\s*:\s*([0-9]+)\s*%?(?:\s*\(\s*([0-9]+)\s*\))?",
    re.IGNORECASE,
)
_DICE = r"[0-9]*d[0-9]+(?:\s*[x*]\s*[0-9]+)?(?:\s*[+-]\s*[0-9]+(?!\s*d))?"
_ATTACK = re.compile(
    rf"(?P<name>.*?)\s*\(?\b(?:(?P<wounds>[0-9]+|{_DICE})\s*wounds?|(?P<dice>{_DICE})\s*(?P<early>\[[+-]\])?(?:\s*(?:dmg|damage))?"
    r"|(?P<flat>[0-9]+)\s*(?:dmg|damage))\b\s*(?P<late>\[[+-]\])?\)?(?P<rest>.*)",
    re.IGNORECASE,
)
_DAMAGE = re.compile(rf"\b{_DICE}\s*dmg\b", re.IGNORECASE)
_BRACKETED = re.compile(r"\[(?![+-]\])")
_NEXT_BLOCK = re.compile(r"(?<=[^+-]\])\s*(?=[^\[\]]+\[[^\]]*:)")
_MID_BLOCK = re.compile(rf"\[|\([0-9]|(?:or|dmg|{_DICE})\b", re.IGNORECASE)
_BARE_KEY = re.compile(r"\b(c|i|w|ap|dr)\s*:$", re.IGNORECASE)
_SPECIAL = re.compile(r"\bspecial\s*:(?![^\[]*\])", re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))


@dataclass
class _Block:
    line: int
    text: str

    @property
    def open(self) -> bool:
        return self.text.count("[") > self.text.count("]")

    def goes_on_with(self, part: str) -> bool:
        if self.open or self.text.isdigit():
            return True
        if _SPECIAL.match(part) or (_SPECIAL.search(self.text) and not self.text.endswith(".")):
            return bool(_keys(self.text)) and not _keys(part)
        if _SPECIAL.search(self.text):
            return False
        if self.text.endswith("]") and _BRACKETED.search(self.text):
            return False
        if _MID_BLOCK.match(part) or _STAT.match(part) or _BARE_KEY.search(self.text):
            return True
        # With no brackets to go by, a line carries on until it gives a stat again. Combat comes first.
        mine = _keys(self.text)
        more = looks_like_stat_blocks(part) or _DAMAGE.search(part) or part.endswith(";")
        return bool(mine and more and not _BRACKETED.search(part) and not _keys(part) & {*mine, "combat"})


def looks_like_stat_blocks(text: str) -> bool:
    plain = _plain(text)
    return bool(_STAT.search(plain) or ("[" in plain and _DAMAGE.search(plain)))


def first_line(text: str) -> int:
    return next((at for at, line in enumerate(text.split("\n"), 1) if looks_like_stat_blocks(line)), 1)


def block_texts(text: str) -> list[str]:
    return [block.text for block in _blocks(_plain(text))]


def read_stat_blocks(reader: EntryReader, name: str, text: str) -> None:
    for block in _blocks(_plain(text), name):
        reader.point_at(f"{name}, line {block.line}" if name else "")
        if looks_like_stat_blocks(block.text):
            with reader.at():
                reader.recruit(_entry(reader, block), "foe")
        else:
            reader.remark(f"Not a stat block, so left out: {block.text[:60]}")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE).translate(MINUS)


def _blocks(text: str, name: str = "") -> list[_Block]:
    """Lines joined up again where a PDF's column broke them."""
    blocks: list[_Block] = []
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        line = " ".join(line.split())
        if not line or line.startswith("#"):
            continue
        for part in _NEXT_BLOCK.split(line) if len(line) <= MAX_BLOCK else [line]:
            if blocks and blocks[-1].goes_on_with(part):
                blocks[-1].text += f" {part}"
            else:
                blocks.append(_Block(number, part))
            if len(blocks[-1].text) > MAX_BLOCK:
                where = f"{name}, line {blocks[-1].line}: " if name else ""
                why = "this stat block's [ is never closed, or it" if blocks[-1].open else "this stat block"
                raise Refused(f"{where}{why} is too long: the limit is {MAX_BLOCK:,} characters.")
    return blocks


def _keys(text: str) -> set[str]:
    return {_KEYS.get(key.lower(), key.lower()) for key, _, _ in _STAT.findall(text)}


def _entry(reader: EntryReader, block: _Block) -> dict[str, object]:
    if block.open:
        raise Refused("this stat block's [ is never closed.")
    starts = [found.start() for found in (_STAT.search(block.text), _DAMAGE.search(block.text)) if found]
    bracket = block.text.rfind("[", 0, min(starts))
    cut = bracket if bracket >= 0 and "]" not in block.text[bracket : min(starts)] else min(starts)
    heading, (body, *prose) = block.text[:cut].strip(" :-•*"), _SPECIAL.split(block.text[cut:], maxsplit=1)
    if body.startswith("["):
        inside = re.fullmatch(r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\](.*)", body)
        body, prose = (inside[1], [inside[2], *prose]) if inside else (body, prose)
    counted = re.match(r"([0-9]{1,9})\s*x?\s+", heading)
    count, title = (counted[1], heading[counted.end() :]) if counted else ("", heading)
    entry: dict[str, object] = {
        "name": _singular(title) if count and int(count) > 1 else title,
        "count": count or 1,
    }
    if re.match(rf"{_DICE}\s", title):
        raise Refused(f"'{title}' starts with dice. Roll them, and put the number in their place.")
    for key, number, health in _STAT.findall(body):
        if key.lower() in _OLD_EDITION:
            raise Refused(
                f"{key}:{number} is from Mothership's older edition (0e), where it means something else. Use W: and AP: instead."
            )
        field = _KEYS.get(key.lower(), "loyalty" if key.lower() == "l" else key.lower())
        if field in entry:
            raise Refused(f"{key.upper()}: is given twice. Put each creature on a line of its own.")
        entry |= {field: number} | ({"health": health} if health and field == "max_wounds" else {})
    loose = [
        text for part in re.split(r"(?i)[;,]|\bor\b", _STAT.sub(";", body)) if (text := part.strip(" .:"))
    ]
    if unread := [left for text in loose if (left := _attack(reader, entry, text))]:
        entry["notes"] = "; ".join(unread)
        reader.remark(f"Not understood, so kept in {entry['name']}'s notes: {entry['notes']}")
    if notes := [text for part in (str(entry.get("notes", "")), *prose) if (text := part.strip(" ;"))]:
        entry["notes"] = re.sub(r"(?<=[a-z])- (?=[a-z])", "", " ".join(notes))
    return entry


def _attack(reader: EntryReader, entry: dict[str, object], text: str) -> str:
    """Puts an attack on the entry, and gives back what was not part of one."""
    if known := exact(text, reader.draft.game.sheets.fields["weapon"].members):
        entry[f"weapon.{known}"] = True
        return ""
    if not (found := _ATTACK.fullmatch(text)):
        return text
    key = f"weapon.{name}" if (name := found["name"].strip(" :-")) else "damage"
    if key in entry:
        return text
    anti_armor = re.search(r"(?i)\(?\b(aa|anti-armor)\b\)?", found["rest"])
    damage = (
        f"{found['wounds']} wound"
        if found["wounds"]
        else (found["dice"] or found["flat"]) + (found["early"] or found["late"] or "")
    )
    entry[key] = damage.lower() + " aa" * bool(anti_armor)
    return found["rest"].replace(anti_armor[0] if anti_armor else "", "").strip()


def _singular(name: str) -> str:
    """6 Wardens are Warden 1 to Warden 6."""
    for plural, one in (
        (r"(?<=[^aeiou]{2})ies|(?<=tr)ies", "y"),
        (r"(?<=ch|sh|ss)es|(?<=x)es", ""),
        (r"(?<![sui])s", ""),
    ):
        if re.search(f"(?i)(?:{plural})$", name):
            return re.sub(f"(?i)(?:{plural})$", one.upper() if name.isupper() else one, name)
    return name
