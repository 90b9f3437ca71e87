"""Verbs for Stress, Panic and rest."""

from contextlib import suppress
from dataclasses import replace

from gmscreen.commands.arguments import Amount, Cursor, DiceThrown, LooseWords, People, Who
from gmscreen.commands.speech.holes import Heard, people_who
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.commands.verbs.groups import on_their_feet
from gmscreen.core.dice import Dice
from gmscreen.core.refusal import Refused
from gmscreen.games.mothership.terms import Roll, due_roll
from gmscreen.games.mothership.verbs.shared import SECTION, call_for_amounts, call_with_details, options
from gmscreen.play import conditions, nearby
from gmscreen.play.game import Draft
from gmscreen.play.throwing import Answer

VERBS = Verbs(SECTION)


def _pcs_among(draft: Draft, who: People) -> People:
    """Only PCs have Stress, so others are passed over. If there are only others, their roll says so."""
    pcs = tuple(name for name in who.names if draft[name].side == "pc")
    return replace(who, names=pcs or who.names)


@VERBS.add(
    "stress",
    Who(),
    Amount("AMOUNT"),
    DiceThrown(bare=False),
    short="s",
    help="Gain Stress, or shed it with -N",
    example="stress pcs 1",
    sayings=Sayings(
        shapes=(
            "[WHO] gain|take|get|suffer|add|give N stress → N",
            "[WHO] lose|shed|relieve|reduce|recover|remove|drop|clear|heal N stress → -N",
            "reduce|lower|relieve|decrease stress N → -N",
            "stress (go down|drop|fall) N → -N",
            "WHO gain|take|get stress → 1",
            "stress down N → -N",
            "take N stress off|from WHO → -N",
        ),
        idle="by go up increase raise rise",
        examples=("Vance +1 stress", "everyone gains 1d5 stress", "Vance loses 2 stress"),
    ),
)
def stress(draft: Draft, who: People, amount: Dice, answer: Answer) -> None:
    if draft.is_unattended and not who.named and draft[who.names[0]].side != "pc":
        # A stage or a row is written for whoever it may fall on.
        return
    call_for_amounts(draft, Roll.STRESS, _pcs_among(draft, who), amount, answer)


@VERBS.add(
    "panic",
    Who(owing=Roll.PANIC),
    options("adv|dis|class", ("adv", "dis", "class", "secret")),
    DiceThrown(),
    short="p",
    help="A Panic check. class spends a teamster's advantage",
    example="panic vance @ 7",
    sayings=Sayings(
        shapes=(
            "WHO (need|must|has to) panic → ?",
            "teamster|class advantage → class",
            "trauma response [advantage] → class",
        ),
        idle="check test roll make get need must save has this",
        examples=("Vance makes a Panic check",),
    ),
)
def panic(draft: Draft, who: People, details: LooseWords, answer: Answer) -> None:
    dues = [due_roll(Roll.PANIC, name) for name in on_their_feet(draft, _pcs_among(draft, who)).names]
    call_with_details(draft, dues, details, answer, who.group)


@VERBS.add(
    "rest",
    Who(),
    options("adv|dis", ("adv", "dis", "secret")),
    DiceThrown(),
    help="A rest save against the worst save, to shed Stress",
    example="rest pcs",
    sayings=Sayings(
        shapes=("BREATHING catch breath", "WHO take breather"),
        # One who is Gasping and catches their breath is only rid of that.
        holes={"BREATHING": people_who(lambda state, who: not conditions.held(who, "Gasping"))},
        idle="check roll make take get save",
        examples=("the crew rests",),
    ),
)
def rest(draft: Draft, who: People, details: LooseWords, answer: Answer) -> None:
    dues = [due_roll(Roll.REST, name) for name in on_their_feet(draft, _pcs_among(draft, who)).names]
    call_with_details(draft, dues, details, answer, who.group)


def _those_asked_about(cursor: Cursor) -> Heard:
    asked = [due.who for due in nearby.question(cursor.draft.state)]
    with suppress(Refused):
        for people, word_count in Who().read(cursor) if asked else ():
            if isinstance(people, People) and not set(people.names).isdisjoint(asked):
                yield Who().written(people, cursor.words[:word_count]), word_count


@VERBS.add(
    "near",
    Who(optional=False),
    help="Say who is near, when that is asked. The verb can be left out, and yes and no mean all and none",
    example="near okoro",
    sayings=Sayings(
        shapes=("ASKED [is] [near|nearby|close]",),
        holes={"ASKED": Hole(_those_asked_about, fills="WHO", is_a_cue=True)},
        idle="only",
        by_name=False,
        is_common_in_story=True,
    ),
)
def near(draft: Draft, who: People) -> None:
    nearby.answer(draft, who.names)
