"""Whether one who has stats in a GM's notes is a foe."""

import re

from gmscreen.core.state import Combatant
from gmscreen.importers.notes.outline import Section, plain

OF_FRIENDS = re.compile(
    r"(?i)(?:(?:\w+ )?npcs|cast|people|allies|friends|contacts|survivors|bystanders|townsfolk|friendly \w+)"
)
OF_FOES = re.compile(r"(?i)creatures|opposition|enemies|foes|monsters|threats|adversaries")
_FRIENDLY = re.compile(
    r"(?i)\b(?:friendly|an ally|neutral|harmless|helpful|"
    r"sells|trades|trader|merchant|employer|hires|"
    r"(?:will|wants to|can|offers to) help|(?:won't|will not) fight)\b"
)
_SIDE_IN_A_HEADING = re.compile(r"(?i)[(,—–-] ?(?:ally|npc)\b")
_A_KIND_OF_FOE = re.compile(
    r"(?i)^the |\b(?:thug|guard|raider|drone|bandit|trooper|marine|soldier|pirate|cultist|beast|hound|stalker|boss)\b"
)
_A_TRADE = re.compile(
    r"(?i)\b(?:archivist|barkeep|bartender|bookmaker|broker|clerk|cook|dock ?m\w+|driver|farmer|foreman|mechanic"
    r"|nurse|porter|shopkeeper|steward|stewardess|courier|chaplain|receptionist|janitor"
    r"|deputy|postm\w+|abbot|abbess|auctioneer|dowager|innkeeper|mayor|monk|nun|harbou?rmaster"
    r"|director|manager|administrator|quartermaster|deck boss|retired)\b"
)
_HOSTILE = re.compile(
    r"(?i)\b(?:hostile|attacks|ambush\w*|enemy|villain|traitor|kills|pretends|not friendly|seems)\b"
)
_FEEBLE_DAMAGE = re.compile(r"(?i)1d[56]?\b")
_A_PERSON = re.compile(
    r"(?i)\b(?:dr|mr|mrs|ms|doctor|professor|he|she|his|her|apprentice|child|kid|boy|girl|patient|passenger|prisoner"
    r"|survivor|stowaway|scientist|engineer|technician|miner|pilot|priest)\b"
)


def is_said_to_be_no_enemy(section: Section, who: Combatant) -> bool:
    """It goes by their heading, and by the sentences of their own part and the one above that name them."""
    parts = [part for part in (section, section.parent) if part]
    lines = [plain(line.text) for part in parts for block in part.blocks for line in block.lines]
    sentences = [sentence for line in lines for sentence in re.split(r"(?<=[.!?]) ", line)]
    about_them = [sentence for sentence in sentences if who.name.split()[-1] in sentence]
    if who.name in section.title:
        if _SIDE_IN_A_HEADING.search(section.title):
            return True
        about_them.append(section.title)
        about_them += [plain(line.text) for block in section.blocks for line in block.lines]
    words = " ".join([*about_them, who.text("notes")])
    is_a_civilian = any(OF_FRIENDS.fullmatch(part.title) for part in parts) or _A_TRADE.search(
        f"{who.name} {words}"
    )
    weapons = [str(dice) for dice in (*who.family("weapon").values(), who.text("damage")) if dice]
    is_barely_armed = all(_FEEBLE_DAMAGE.match(dice) for dice in weapons)
    is_harmless = is_barely_armed and _A_PERSON.search(f"{who.name} {words}")
    is_listed_as_a_foe = bool(weapons) and any(OF_FOES.fullmatch(part.title) for part in parts)
    is_listed_as_one = (
        (is_a_civilian and not is_listed_as_a_foe) or is_harmless
    ) and not _A_KIND_OF_FOE.search(who.name)
    return bool(is_listed_as_one or _FRIENDLY.search(words)) and not _HOSTILE.search(words)
