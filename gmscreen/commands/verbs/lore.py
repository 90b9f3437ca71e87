"""Verbs for random tables and afflictions."""

import re
from contextlib import suppress

from gmscreen.commands.arguments import Choice, Cursor, NewName, Number, People, RestOfLine, Who
from gmscreen.commands.speech.holes import Heard
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.core.events import Discarded, Prepared, Told
from gmscreen.core.lore import Affliction, LoreKind, Stage
from gmscreen.core.names import exact, only
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.core.wording import counted, listing
from gmscreen.play import afflictions, conditions, places, tables
from gmscreen.play.game import Draft
from gmscreen.play.scripts import check_commands
from gmscreen.play.table_rows import WrittenRow, span_and_text, table_of

VERBS = Verbs("Scenario")

# A semicolon ends a row, unless it is between backticks.
_ROW = re.compile("(?:`[^`]*`|[^;])+")
_MOST_WORDS_IN_A_WAIT = 3


def _rows_in(draft: Draft, text: str) -> list[str]:
    rows = [row.strip() for row in _ROW.findall(text) if row.strip()]
    for row in rows:
        check_commands(draft, row)
    return rows


@VERBS.add(
    "table",
    NewName("NAME"),
    RestOfLine("ROW; ROW…"),
    help="Make a random table to roll on. Rows may have ranges, dice, and commands in backticks",
    example="table Vents Nothing; A smell of ozone; 1d5 mites `foe 1d5 Mite`",
    quotes_anything=True,
    sayings=Sayings(by_name=False, is_common_in_story=True, near="random"),
)
def add_table(draft: Draft, name: str, text: str) -> None:
    rows = _rows_in(draft, text)
    if len(rows) < 2:
        raise Refused("A table needs two rows or more, with ; between them.")
    parts = [span_and_text(row) for row in rows]
    numbered = [WrittenRow(*part, f"Row {index}") for index, part in enumerate(parts, 1) if part]
    if len(numbered) < len(rows):
        # "3 guards" is a row's words, where "1-3 Nothing" is not.
        if any(not row.span.isdecimal() for row in numbered):
            raise Refused(
                f"Row {parts.index(None) + 1} has no number, and others have ranges. Number them all."
            )
        numbered = [WrittenRow(str(index), row, f"Row {index}") for index, row in enumerate(rows, 1)]
    table = table_of(exact(name, [one.name for one in draft.state.tables]) or name, numbered)
    verb = "replaced" if draft.state.table(table.name) else "made"
    draft.emit(Prepared(tables=(table,)))
    draft.emit(Told(text=f"Table {table.name} {verb}: {table.dice}, {counted(len(rows), 'row')}", chore=True))


def _one_of_a_side(cursor: Cursor) -> Heard:
    groups = {"pc": "pcs", "player": "pcs", "npc": "npcs", "foe": "foes", "ally": "allies"}
    if cursor.words[0].bare in groups:
        yield groups[cursor.words[0].bare], 1


@VERBS.add(
    "pick",
    Who(optional=False),
    help="Pick one of the living at random, who is then selected",
    example="pick pcs",
    sayings=Sayings(
        shapes=("pick|choose|random WHO", "pick|choose|random ONEOF"),
        holes={"ONEOF": Hole(_one_of_a_side, fills="WHO")},
        idle="random one",
        by_name=False,
        is_common_in_story=True,
        examples=("pick a random pc",),
    ),
)
def pick(draft: Draft, who: People) -> None:
    if not who.group:
        raise Refused("Name a group or a list to pick from, like pick pcs.")
    tables.pick(draft, who.names)


def _stage_in(row: str, number: int) -> Stage:
    words = row.split()
    for length in range(min(_MOST_WORDS_IN_A_WAIT, len(words) - 1), 0, -1):
        with suppress(Refused):
            return Stage(
                after=afflictions.read_wait(" ".join(words[:length]).rstrip(":,")),
                text=" ".join(words[length:]),
            )
    raise Refused(f"Stage {number} needs a length of time and then its words, like 2h Thirst.")


@VERBS.add(
    "affliction",
    NewName("NAME"),
    RestOfLine("LENGTH STAGE; …"),
    help="Make an affliction, whose stages each start after their length of game time. tag gives it, in secret",
    example="affliction Bloom 2h Thirst; 1d5h Shuns water `tag Dazed`; 1h Dissolves `kill`",
    quotes_anything=True,
    sayings=Sayings(by_name=False, near="disease infection poison"),
)
def add_affliction(draft: Draft, name: str, text: str) -> None:
    rows = _rows_in(draft, text)
    if not 1 <= len(rows) <= afflictions.MAX_STAGES:
        raise Refused(f"An affliction has from 1 to {afflictions.MAX_STAGES} stages.")
    old = draft.state.affliction(name)
    stages = tuple(_stage_in(row, number) for number, row in enumerate(rows, 1))
    draft.emit(Prepared(afflictions=(Affliction(name=old.name if old else name, stages=stages),)))
    said = f"Affliction {name} {'replaced' if old else 'made'}: {counted(len(stages), 'stage')}"
    draft.emit(Told(text=said, chore=True))


def _their_afflictions(cursor: Cursor) -> list[str]:
    return [name for who in cursor.who for name in afflictions.stages_of(cursor.draft[who])]


@VERBS.add(
    "stage",
    Who(many=False),
    Choice("AFFLICTION", optional=True, names=_their_afflictions, what="affliction of theirs"),
    Number("N", optional=True),
    help="Take an affliction to its next stage now, or to stage N. untag cures it",
    example="stage vance bloom 2",
    sayings=Sayings(
        shapes=(
            "WHO AFFLICTION (worsen|progress|advance|get worse)",
            "WHO [AFFLICTION] (worsen|progress|advance|go up|move up) [a|one] stage",
            "WHO [AFFLICTION] (go|move|progress|advance) to next stage",
            "WHO [AFFLICTION] (reach|go to|move to|progress to|advance to|is at) stage N",
        ),
        by_name=False,
        is_common_in_story=True,
    ),
)
def stage(draft: Draft, who: People, name: str | None, number: int | None) -> None:
    bearer = draft[who.names[0]]
    stages = afflictions.stages_of(bearer)
    name = only(name, list(stages), f"affliction on {bearer.name}")
    held = conditions.held(bearer, name)
    assert held
    number = stages[name] + 1 if number is None else number
    if affliction := draft.state.affliction(name):
        afflictions.check_stage_number(affliction, number)
    afflictions.reach_stage(draft, bearer.name, held, number)


def _lore_by_name(state: State) -> dict[str, list[LoreKind]]:
    names: dict[LoreKind, list[str]] = {
        "place": places.names_of(state),
        "page": [page.name for page in state.pages],
        "table": [table.name for table in state.tables],
        "affliction": [affliction.name for affliction in state.afflictions],
    }
    kinds: dict[str, list[LoreKind]] = {}
    for kind, of_that_kind in names.items():
        for name in of_that_kind:
            kinds.setdefault(name, []).append(kind)
    return kinds


@VERBS.add(
    "discard",
    Choice(
        "NAME",
        names=lambda cursor: _lore_by_name(cursor.draft.state),
        what="page, place, table or affliction",
    ),
    help="Take out a page, an empty place, a table or an affliction",
    example="discard vents",
    sayings=Sayings(
        shapes=("~ remove|delete NAME",), idle="table page place", by_name=False, is_common_in_story=True
    ),
)
def discard(draft: Draft, name: str) -> None:
    state = draft.state
    still_there = [who.name for who in places.those_in(state, name)]
    still_there += [hazard.name for hazard in state.hazards if hazard.place == name]
    if state.fight and state.fight.place == name:
        still_there.append("the fight")
    if bearers := [who.name for who in state.combatants if name in afflictions.stages_of(who)]:
        raise Refused(f"{name} is still in {listing(bearers, 'and')}. Cure it with untag first.")
    if still_there:
        raise Refused(f"{name} is not empty: it has {listing(still_there, 'and')}.")
    for kind in _lore_by_name(state)[name]:
        draft.emit(Discarded(kind=kind, name=name))
