"""Reading stat blocks as modules print them: 6 Wardens [C:35 stun baton 1d5 DMG I:35 W:1(10)]."""

import re
from dataclasses import dataclass

from gmscreen.core.english import singular
from gmscreen.core.names import exact
from gmscreen.core.refusal import Refused
from gmscreen.games.mothership.readers.stat_block_text import (
    DAMAGE,
    DICE,
    SPECIAL,
    STAT,
    Block,
    field_of,
    find_blocks,
    has_stat_block,
)
from gmscreen.play.readers import Intake

_QUOTED_LENGTH = 60
_OLD_EDITION_KEYS = ("h", "hits", "armor")

_COUNT = re.compile(r"([0-9]{1,9})\s*x?\s+")
_IN_BRACKETS = re.compile(r"\[(?P<inside>(?:[^\[\]]|\[[^\[\]]*\])*)\](?P<after>.*)")
_BETWEEN_ATTACKS = re.compile(r"[;,]|\bor\b", re.IGNORECASE)
# Bite 1 Wound, Claws 2d10 [+] DMG or Sting 5 DMG.
_ATTACK = re.compile(
    r"(?P<name>.*?)\s*\(?\b(?:"
    rf"(?P<wounds>[0-9]+|{DICE})\s*wounds?"
    rf"|(?P<dice>{DICE})\s*(?P<early_tilt>\[[+-]\])?(?:\s*(?:dmg|damage))?"
    r"|(?P<flat>[0-9]+)\s*(?:dmg|damage)"
    r")\b\s*(?P<late_tilt>\[[+-]\])?\)?(?P<rest>.*)",
    re.IGNORECASE,
)
_ANTI_ARMOR = re.compile(r"\(?\b(aa|anti-armor)\b\)?", re.IGNORECASE)
_HYPHEN_AT_LINE_END = re.compile(r"(?<=[a-z])- (?=[a-z])")


@dataclass(frozen=True)
class _Sections:
    """These are the three parts of a stat block, in the order in which they are printed."""

    heading: str  # The name, which may have a count before it.
    body: str  # The stats and attacks.
    prose: list[str]


def read_stat_blocks(intake: Intake, text: str) -> None:
    for block in find_blocks(text, intake.source):
        intake.point_at(f"{intake.source}, line {block.first_line}" if intake.source else "")
        if has_stat_block(block.text):
            with intake.blaming():
                intake.recruit(_creature(intake, block), "foe")
        else:
            intake.remark(f"Not a stat block, so left out: {block.text[:_QUOTED_LENGTH]}")


def _creature(intake: Intake, block: Block) -> dict[str, object]:
    if block.is_unclosed:
        raise Refused("this stat block's [ is never closed.")
    sections = _sections(block.text)
    entry = _name_and_count(sections.heading)
    entry.update(_stats(sections.body))
    unread = _add_attacks(intake, entry, sections.body)
    if unread:
        intake.remark(f"Not understood, so kept in {entry['name']}'s notes: {unread}")
        entry["notes"] = unread
    passages = [passage.strip(" ;") for passage in (unread, *sections.prose)]
    notes = " ".join(passage for passage in passages if passage)
    if notes:
        entry["notes"] = _HYPHEN_AT_LINE_END.sub("", notes)
    return entry


def _sections(text: str) -> _Sections:
    start = _start_of_body(text)
    heading = text[:start].strip(" :-•*")
    body, *prose = SPECIAL.split(text[start:], maxsplit=1)
    if bracketed := _IN_BRACKETS.fullmatch(body):
        return _Sections(heading, bracketed["inside"], [bracketed["after"], *prose])
    return _Sections(heading, body, prose)


def _start_of_body(text: str) -> int:
    """The body starts at the first stat or damage, or at the bracket that is open there."""
    first_stat = min(found.start() for found in (STAT.search(text), DAMAGE.search(text)) if found)
    bracket = text.rfind("[", 0, first_stat)
    if bracket >= 0 and "]" not in text[bracket:first_stat]:
        return bracket
    return first_stat


def _name_and_count(heading: str) -> dict[str, object]:
    name = heading
    count = "1"
    if counted := _COUNT.match(heading):
        name = heading[counted.end() :]
        count = counted[1]
    if re.match(rf"{DICE}\s", name):
        raise Refused(f"'{name}' starts with dice. Roll them, and put the number in their place.")
    if int(count) > 1:
        name = singular(name)
    return {"name": name, "count": count}


def _stats(body: str) -> dict[str, str]:
    stats: dict[str, str] = {}
    for stat in STAT.finditer(body):
        key = stat["key"]
        if key.lower() in _OLD_EDITION_KEYS:
            raise Refused(
                f"{key}:{stat['number']} is from Mothership's older edition (0e), where it means something else. "
                "Use W: and AP: instead."
            )
        field = "loyalty" if key.lower() == "l" else field_of(key)
        if field in stats:
            raise Refused(f"{key.upper()}: is given twice. Put each creature on a line of its own.")
        stats[field] = stat["number"]
        if field == "max_wounds" and stat["health"]:
            stats["health"] = stat["health"]
    return stats


def _add_attacks(intake: Intake, entry: dict[str, object], body: str) -> str:
    """Adds the attacks among a body's stats to the entry, and returns what was neither."""
    unread: list[str] = []
    for part in _BETWEEN_ATTACKS.split(STAT.sub(";", body)):
        text = part.strip(" .:")
        if not text:
            continue
        if left_over := _add_attack(intake, entry, text):
            unread.append(left_over)
    return "; ".join(unread)


def _add_attack(intake: Intake, entry: dict[str, object], text: str) -> str:
    """Adds one attack to the entry, and returns any text that was not part of it."""
    if known_weapon := exact(text, intake.draft.game.sheets.fields["weapon"].members):
        entry[f"weapon.{known_weapon}"] = True
        return ""
    attack = _ATTACK.fullmatch(text)
    if attack is None:
        return text
    name = attack["name"].strip(" :-")
    key = f"weapon.{name}" if name else "damage"
    if key in entry:
        return text
    damage = _damage_of(attack)
    rest = attack["rest"]
    if anti_armor := _ANTI_ARMOR.search(rest):
        damage += " aa"
        rest = rest.replace(anti_armor[0], "")
    entry[key] = damage
    return rest.strip()


def _damage_of(attack: re.Match[str]) -> str:
    if attack["wounds"]:
        return f"{attack['wounds']} wound".lower()
    amount = attack["dice"] or attack["flat"]
    tilt = attack["early_tilt"] or attack["late_tilt"] or ""
    return f"{amount}{tilt}".lower()
