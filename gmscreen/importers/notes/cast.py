"""The people whom a GM's notes list with no stats, under a heading such as NPCs or one with their title."""

import re
from collections.abc import Collection, Iterator

from gmscreen.core.kinds_of_word import is_a_place
from gmscreen.core.names import as_name, name_in_heading, printable
from gmscreen.core.state import Combatant, Sheet
from gmscreen.importers.notes.outline import BOLD, END_OF_BOLD, Section, plain, without_comments
from gmscreen.importers.notes.sides import OF_FRIENDS
from gmscreen.play.fields import MAX_TEXT

_A_NAME = re.compile(r"[A-Z][\w'’.-]*(?: [A-Z][\w'’.-]*){0,3}")
_A_TITLE_AND_A_NAME = re.compile(
    r"(?:Dr|Doctor|Mr|Mrs|Ms|Miss|Madame?|Aunt(?:ie)?|Uncle|Granny|Brother|Sister|Father|Lady|Lord|Sir|Captain|Sergeant"
    r"|Lieutenant|Commander|Professor|Magistrate|Clerk|Foreman|Mayor|Director|Inspector|Nurse|Chief)\.?(?: [A-Z][\w-]*){1,2}"
)
_IN_BOLD = re.compile(rf"{BOLD}(?P<name>[^{END_OF_BOLD}]+?):?{END_OF_BOLD}[\s:,—–-]*(?P<about>.+)")
_A_LONE_STAT = re.compile(r"(?:^|(?<=[.,;] ))(?P<stat>[A-Za-z]+):? (?P<score>[0-9]{1,2})%?(?=[.,;]|$)")
# These are set in bold too, and are nobody.
_LABELS = re.compile(
    r"(?i)(?:gm |the )?(?:secrets?|notes?|truth|wants?|goals?|hooks?|stats|loot|gm|gm only|twist)"
)


def people_listed_under(section: Section, stats: Collection[str]) -> Iterator[Combatant]:
    """Each is a name in bold with a few words, or has a heading of their own."""
    lines = [
        line.text for block in section.blocks if block.kind in ("text", "bullets") for line in block.lines
    ]
    if OF_FRIENDS.fullmatch(section.title):
        described = filter(None, (_IN_BOLD.fullmatch(without_comments(line)) for line in lines))
        entries = [(plain(found["name"]), plain(found["about"])) for found in described]
    elif section.parent and (OF_FRIENDS.fullmatch(section.parent.title) or _is_a_titled_person(section)):
        entries = [(section.title, " ".join(map(plain, lines)))]
    else:
        return
    for heading, about in entries:
        name = name_in_heading(heading).partition(", ")[0]
        if _A_NAME.fullmatch(name) and not _LABELS.fullmatch(name):
            sheet: Sheet = {"notes": printable(about[:MAX_TEXT])}
            # One stat is too few for a stat block.
            for found in _A_LONE_STAT.finditer(about):
                if found["stat"].lower() in stats:
                    sheet[found["stat"].lower()] = int(found["score"])
            yield Combatant(name=as_name(name), side="npc", unseen=True, sheet=sheet)


def _is_a_titled_person(section: Section) -> bool:
    """Auntie Moss is, where the Captain's Cabin and Doctor Hale's Lab are not."""
    name = name_in_heading(section.title).partition(", ")[0]
    return bool(_A_TITLE_AND_A_NAME.fullmatch(name)) and not is_a_place(name)
