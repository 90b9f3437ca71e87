"""Verbs that read something out to the GM, and change nothing."""

import re
from collections.abc import Iterable, Sequence

from gmscreen.commands.arguments import Argument, Cursor, People, Readings, RestOfLine, Who
from gmscreen.commands.arguments.base import NearMiss
from gmscreen.commands.arguments.items import AnyItem, items_about
from gmscreen.commands.arguments.simple import first_words_of
from gmscreen.commands.speech.sayings import Sayings
from gmscreen.commands.tokens import Word
from gmscreen.commands.verb import Verbs
from gmscreen.commands.verbs.session import Result, SessionActions
from gmscreen.core.english import LITTLE_WORDS, SHORTEST_START
from gmscreen.core.names import exact, matches, pick, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import places

VERBS = Verbs("Scenario", acts_on="session")


def _pages_and_kinds(cursor: Cursor) -> list[str]:
    state = cursor.draft.state
    return [*(page.name for page in state.pages), *(kind.name for kind in state.kinds)]


def _things_in_play(cursor: Cursor) -> list[str]:
    state = cursor.draft.state
    names = [*places.names_of(state), *_pages_and_kinds(cursor)]
    names += [table.name for table in state.tables] + [affliction.name for affliction in state.afflictions]
    names += [clock.name for clock in state.clocks] + [hazard.name for hazard in state.hazards]
    carried = [item for who in state.combatants for item in who.family("gear")]
    dropped = [stack.name for place in state.places for stack in place.dropped]
    return [*names, *carried, *dropped]


class _Sight(Argument):
    """This reads the name of anything but a person."""

    gives = str

    def read(self, cursor: Cursor) -> Readings:
        names = _things_in_play(cursor)
        people = cursor.draft.state.names
        skipped = 0
        while cursor.words[skipped].bare in ("at", "the") and cursor.words[skipped + 1 :]:
            skipped += 1
        here = cursor.skipping(skipped)
        word = here.words[0]
        found = [*here.phrases(names), *first_words_of(here, names)]
        # Mags is no magazine.
        is_in_a_name = any(word.bare in name.lower().split() for name in (*people, *_pages_and_kinds(cursor)))
        found += [
            one for one in AnyItem().known(here) if one[1] > 1 or one[0] == word.bare or not is_in_a_name
        ]
        # "2. Mess Hall" is the mess hall.
        unnumbered = {re.sub(r"^[0-9]+[.):]? ", "", name): name for name in names if name[0].isdecimal()}
        found += [(unnumbered[said], word_count) for said, word_count in here.phrases(unnumbered)]
        if whole := exact(word.text, names):
            found.append((whole, 1))
        if with_article := exact(f"the {word.text}", names):
            found.append((with_article, 1))
        if word.bare == "here" and places.scene(cursor.draft):
            found.append((places.scene(cursor.draft), 1))
        yield from ((name, skipped + word_count) for name, word_count in found if not exact(name, people))
        if (
            found
            or matches(word.text, people)
            or word.bare in LITTLE_WORDS
            or len(word.text) < SHORTEST_START
        ):
            raise Refused(f"'{word.raw}' is no page, place, table, clock or item.")
        try:
            name = pick(word.text, [*names, *people], "page, place, table, clock, item or person")
        except Refused as refusal:
            raise NearMiss(str(refusal)) from None
        yield name, skipped + 1

    def written(self, value: object, words: Sequence[Word]) -> str:
        return typed(str(value))

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        return map(typed, [*_things_in_play(cursor), *(items_about(cursor) if begun else ())])


@VERBS.add(
    "look",
    _Sight("NAME", optional=True),
    Who(many=False, anyone=True),
    help="Read a page, place, table, clock, item or sheet, which is then selected; alone, the scene and the contents",
    example="look vance",
    runs_when_picked=True,
    sayings=Sayings(
        shapes=(
            "sheet|show|view|inspect|status|stats|info|look WHO",
            "WHO sheet|status|stats|info|inventory",
            "show|view|inspect|look NAME",
            "? read NAME",
            "~ WHO",
            "~ NAME",
            "look around",
            "how much|many (FIELD|money|cash) do WHO has [question]",
            "(who has|where is) NAME [question]",
            "where is WHO [question]",
            "WHO [FIELD] question",
            "what|how|show [is] WHO [FIELD] [question]",
            "how|what FIELD [is] WHO [question]",
        ),
        idle="""me sheet stats status info does has do many much left character get skill weapon armor hurt shot ammo
            carry doing clock table""",
        by_name=False,
        examples=("show Vance", "Vance?", "who has the flare"),
    ),
)
def look(session: SessionActions[Result], name: str | None, who: People) -> Result:
    if name and who.names:
        raise Refused("Look at one thing at a time.")
    return session.look(name or next(iter(who.names), ""))


@VERBS.add(
    "search",
    RestOfLine("WORDS", hashes=True),
    help="Find words in your pages, tables, sheets and notes",
    example="search keycard",
    quotes_anything=True,
    sayings=Sayings(
        shapes=("(find|look up|look for|search for) REST",), by_name=False, examples=("find coolant",)
    ),
)
def search(session: SessionActions[Result], words: str) -> Result:
    return session.search(words.removeprefix("for ").removeprefix("the "))
