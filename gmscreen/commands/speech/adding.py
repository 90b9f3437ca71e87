"""How the verbs that add someone are said."""

import re

from gmscreen.commands.arguments import Cursor
from gmscreen.commands.arguments.dictation import Dictation
from gmscreen.commands.arguments.people_lists import is_a_whole_name
from gmscreen.commands.arguments.where import any_place_at
from gmscreen.commands.speech.holes import SHARED_HOLES, Heard, one_of
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.tokens import joined
from gmscreen.core.english import LITTLE_WORDS, in_digits, is_a_unit_of_time, singular
from gmscreen.core.names import typed
from gmscreen.play import places
from gmscreen.play.game import Draft
from gmscreen.play.numbering import series_of
from gmscreen.play.sheets import sheet_fields

# This counts any who are here already.
A_HEAD_COUNT = re.compile(
    r"(?i)there(?: are|['’]s) (?:now )?(?P<count>\w+) (?!more )(?P<kind>[a-z -]+?)"
    r"(?: in total| in all| altogether| now| here| (?:in|at|on) (?:the )?(?P<place>[a-z' -]+))?"
)


def _adding(side_words: str, *more_shapes: str, examples: tuple[str, ...]) -> Sayings:
    """What all of them share, given the words for their side."""
    return Sayings(
        shapes=(
            f"({side_words}) [called|named] NEWCOMERS",
            f"({side_words}) CALLING called|named NEWCOMERS",
            f"NAME is|as ({side_words})",
            f"add LISTED as ({side_words})",
            *more_shapes,
        ),
        holes={
            "PLAYER": SHARED_HOLES["NAME"]._replace(fills=""),
            "CALLING": SHARED_HOLES["NAME"]._replace(fills=""),
            "LISTED": Hole(_up_to_as, fills="NAME", is_free=True, is_any_text=True),
        },
        idle="add new create make another introduce bring hire carry wear they there is has who enter he she know",
        never_before_a_name="to",
        examples=examples,
        by_name=False,
    )


def _up_to_as(cursor: Cursor) -> Heard:
    """The names in "add Mina, Joss and Rook as players"."""
    for count, word in enumerate(cursor.words):
        if count and word.bare == "as":
            yield cursor.line[cursor.words[0].start : word.start].strip(), count


def those_in_wait(draft: Draft, line: str, count: str, kind: str) -> list[str]:
    """In "three rats come out", with just three waiting there unseen, it is those three and no more."""
    scene = places.scene(draft)
    waiting = [
        who.name
        for who in places.those_in(draft.state, scene)
        if series_of(who.name) == kind and who.status == "ok" and not who.is_known
    ]
    is_an_order_to_add = re.search(r"(?i)\b(?:add|more|another|new|spawn|foes?)\b", line)
    are_those = str(len(waiting)) == in_digits(count) and places.has_crew(draft.state, scene)
    return waiting if are_those and not is_an_order_to_add else []


def _counted_kind(cursor: Cursor) -> Heard:
    """3 more drones, where a Drone is known."""
    if A_HEAD_COUNT.fullmatch(cursor.line):
        return
    for count, count_length in SHARED_HOLES["N"].read(cursor):
        start = count_length + [word.bare for word in cursor.words[count_length : count_length + 1]].count(
            "more"
        )
        if start < len(cursor.words):
            for kind, length in SHARED_HOLES["KIND"].read(cursor.skipping(start)):
                if not those_in_wait(cursor.draft, cursor.line, count, kind.strip('"')):
                    yield f"{count} {kind}", start + length


def _one_more(cursor: Cursor) -> Heard:
    return ((f"1 {kind}", length) for kind, length in SHARED_HOLES["KIND"].read(cursor))


def _several_kinds(cursor: Cursor) -> Heard:
    """The brood mother and 2 creepers, where both are known."""
    texts: list[str] = []
    position = ended_at = 0
    while position < len(cursor.words):
        rest = cursor.skipping(position)
        if rest.words[0].bare in ("and", ",", "a", "an", "the"):
            position += 1
            continue
        found = next(_counted_kind(rest), None) or next(SHARED_HOLES["KIND"].read(rest), None)
        if found is None or (texts and position == ended_at):
            # The "cutters" of "3 eel gang cutters" are no second kind.
            break
        texts.append(found[0])
        position += found[1]
        ended_at = position
        if len(texts) > 1:
            yield ", ".join(texts), position


def _counted_with_a_flag(cursor: Cursor) -> Heard:
    """6 raider mooks."""
    if len(cursor.words) < 3 or not cursor.words[0].digits.isdecimal():
        return
    count, name, plural = cursor.words[:3]
    field = sheet_fields(cursor.draft.game).get(plural.bare.removesuffix("s"))
    if field and field.kind == "flag" and plural.bare != field.name:
        yield f"{count.digits} {name.text} {field.name}", 3


def _counted_plural(cursor: Cursor) -> Heard:
    first, *rest = cursor.words
    if is_a_whole_name(cursor.draft, first.bare):
        # Someone may be called Six.
        return
    for count, word in enumerate(rest[:2] if first.digits.isdecimal() else (), 1):
        is_a_field = any(SHARED_HOLES["FIELD"].read(cursor.skipping(count)))
        if not word.bare.isalpha() or word.bare in LITTLE_WORDS or is_a_field:
            return
        if singular(word.text) != word.text:
            yield f"{first.digits} {joined(rest[:count])}", count + 1
            return


def _counts_no_people(cursor: Cursor) -> bool:
    """As in "add 1 wound" and "add 10 minutes"."""
    rest = cursor.words[1:]
    fields = sheet_fields(cursor.draft.game)
    known = Dictation(fields).known_in(cursor.words) or Dictation(fields).known_in(rest)
    field = fields.get(known.settings[0].key.partition(".")[0]) if known else None
    is_of_a_sheet = field is not None and not field.names_a_pc and field.kind != "flag"
    return bool(rest) and rest[0].raw.islower() and (is_a_unit_of_time(rest[0].bare) or is_of_a_sheet)


def _counted_name(cursor: Cursor) -> Heard:
    """6 raiders, whatever they are."""
    first = cursor.words[0]
    if _counts_no_people(cursor):
        return
    if first.bare not in ("a", "an") and any(SHARED_HOLES["N"].read(cursor)) and cursor.words[1:]:
        yield cursor.line[first.start :], len(cursor.words)


def _any_place(cursor: Cursor) -> Heard:
    if found := any_place_at(cursor.draft, cursor.words):
        yield typed(found[0]), found[1]


def _npcs_in_the_notes(cursor: Cursor) -> list[str]:
    return [kind.name for kind in cursor.draft.state.kinds if kind.side == "npc"]


def _counted_npcs(cursor: Cursor) -> Heard:
    count = "1" if cursor.words[0].bare == "another" else cursor.words[0].digits
    if count.isdecimal() and cursor.words[1:]:
        for name, length in one_of(_npcs_in_the_notes).read(cursor.skipping(1)):
            yield f"{count} {name}", 1 + length


PC = _adding(
    "pc|player|player character|character|crew member|crewmember",
    "pcs NEWCOMERS",
    "PLAYER is playing NEWCOMERS",
    "PLAYER is playing CLASS called|named NEWCOMERS → CLASS",
    "NAME is player character",
    "party|crew : NEWCOMERS",
    "(party|crew|players|pcs|characters) is NEWCOMERS",
    "add NEWCOMERS",
    "add NAME CLASS → CLASS",
    "[our] CLASS [is] called|named NEWCOMERS → CLASS",
    "add|new|create CLASS NEWCOMERS → CLASS",
    "NAME is CLASS → CLASS",
    "NAME join party|crew",
    examples=("pc Doc Hale", "add a player called Mina", "pc Mina, Joss and Rook"),
)

FOE = _adding(
    "foe|enemy|monster|creature|spawn|summon",
    "add NEWCOMERS",
    "add|new KIND",
    "another ONEMORE",
    "add KINDLIST",
    "add second|third|fourth ONEMORE",
    "(there is|add) [a] hidden NAME → hidden",
    "(add|put in|bring in|drop in) SEVERAL",
    "~ KINDS",
    "add KINDS in|at|to THERE → at=THERE",
    "[add] KINDS [arrive|enter|join|come|drop in|drop down|drop out]",
    "[add] KINDS (appear|emerge|burst in|burst out|come out|step out|crawl out|pour out|rush out|climb out) → open",
    "~ PLURAL SETTING",
    "~ FLAGGED",
    "? SEVERAL",
    examples=("add 3 drones", "two more stalkers arrive", "foe 1d5 Eel"),
).plus(
    Sayings(
        holes={
            "KIND": SHARED_HOLES["KIND"]._replace(fills="NAME"),
            "ONEMORE": Hole(_one_more, fills="NAME", is_a_cue=True),
            "KINDS": Hole(_counted_kind, fills="NAME", is_a_cue=True),
            "KINDLIST": Hole(_several_kinds, fills="NAME", is_a_cue=True),
            "THERE": Hole(_any_place),
            "FLAGGED": Hole(_counted_with_a_flag, fills="NAME"),
            "PLURAL": Hole(_counted_plural, fills="NAME"),
            "SEVERAL": Hole(_counted_name, fills="NAME", is_a_cue=True, is_free=True),
        },
        idle="fight come crawl burst pour rush",
    )
)

ALLY = _adding(
    "ally|friend|friendly|friendly npc|hireling|contractor|companion",
    "add NEWCOMERS",
    "npc NAME friendly",
    examples=("ally Dana, Jerome, Rosa",),
)

NPC = _adding("npc", "add NOTED", "add SEVERALNOTED", examples=("add an npc called Purser Lind",)).plus(
    Sayings(
        holes={
            "NOTED": one_of(_npcs_in_the_notes, fills="NAME", is_a_cue=True),
            "SEVERALNOTED": Hole(_counted_npcs, fills="NAME", is_a_cue=True),
        }
    )
)
