"""What a creature's notes say of the damage that it takes: "Takes double damage from fire"."""

import re

from gmscreen.core.state import Combatant

# They are compiled when first needed, since the first frame waits for this file.
_OF_DAMAGE_TAKEN = (
    r"(?i)\b(?:(?P<share>double|half|no) damage from|vulnerable to|weak(?:ness)?(?: to| against|:)|resistant to"
    r"|(?P<immune>immune to)|only (?:be )?(?:hurt|harmed|damaged) by) (?P<sources>[^.;,()]+)"
)
_SOURCE_FIRST = (
    r"(?i)(?:^|(?<=[.;,:] ))(?P<sources>(?!it |she |he )[a-z/ ]+?) (?:does|do|deals?|inflicts?) (?:it )?"
    r"(?P<share>double|half|no)(?: damage)?(?: to (?:it|them|him|her))?(?= *(?:$|[.;,]))"
)


def weaknesses_of(who: Combatant) -> list[str]:
    """Each such remark, for the GM to bear in mind."""
    return [found[0].strip() for found in _remarks_on(who)]


def share_taken(who: Combatant, sources: set[str]) -> str:
    """Whether the notes give double, half or no damage from one of these. A remark with a proviso gives ""."""
    for found in _remarks_on(who):
        listed = {
            source.strip().removesuffix(" damage")
            for source in re.split(" and | or |/", found["sources"].lower())
        }
        has_a_proviso = re.search(r"(?i)\b(?:if|when|while|unless|until|once|except)\b", _sentence_of(found))
        if (found["share"] or found.groupdict().get("immune")) and listed & sources and not has_a_proviso:
            return (found["share"] or "no").lower()
    return ""


def _remarks_on(who: Combatant) -> list[re.Match[str]]:
    notes = who.text("notes")
    if not notes:
        return []
    return [*re.finditer(_OF_DAMAGE_TAKEN, notes), *re.finditer(_SOURCE_FIRST, notes)]


def _sentence_of(found: re.Match[str]) -> str:
    before = re.split("[.;]", found.string[: found.start()])[-1]
    return before + re.split("[.;]", found.string[found.start() :])[0]
