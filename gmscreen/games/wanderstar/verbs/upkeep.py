"""Verbs that take no roll: Momentum, Boons, cover, and a new game night."""

from gmscreen.commands.arguments import Choice, Cursor, Number, People, Who
from gmscreen.commands.speech.holes import SHARED_HOLES, Heard, named
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.commands.verbs.groups import able_to_act
from gmscreen.commands.verbs.nights import night_verb
from gmscreen.commands.verbs.rolls import COVER_SAYINGS
from gmscreen.core.names import only, typed
from gmscreen.core.refusal import Refused
from gmscreen.games.wanderstar.boons_and_momentum import PLAIN_ADVANTAGE, capped, invoke_boon
from gmscreen.games.wanderstar.pack import rules
from gmscreen.games.wanderstar.terms import boons_of
from gmscreen.games.wanderstar.verbs.shared import SECTION
from gmscreen.play.game import Draft

VERBS = Verbs(SECTION)


@VERBS.add(
    "momentum",
    Who(),
    Number("N", low=-99, high=99),
    short="m",
    help="Gain Momentum, or spend it with -N",
    example="momentum jinx 1",
    sayings=Sayings(
        words="mom",
        shapes=(
            "[WHO] gain|regain|recover|get|earn|add|give|award|take AMOUNT momentum → AMOUNT",
            "[WHO] spend|lose|use|pay|burn|remove AMOUNT momentum → -AMOUNT",
            "take AMOUNT momentum from|off WHO → -AMOUNT",
            "WHO gain|get|earn momentum → 1",
            "WHO start with AMOUNT more|extra momentum → AMOUNT",
            "give WHO momentum → 1",
            "WHO spend|burn momentum → -1",
        ),
        holes={"AMOUNT": SHARED_HOLES["N"]},
        idle="back",
        examples=("Jinx +1 momentum", "Jinx spends 2 momentum"),
    ),
)
def change_momentum(draft: Draft, who: People, change: int) -> None:
    for name in who.names:
        if who.group and draft[name].side == "foe":
            continue
        momentum = draft[name].number("momentum")
        if momentum is None or momentum + change < 0:
            raise Refused(f"{name} has {momentum or 'no'} Momentum.")
        draft.change(name, "momentum", capped(rules(draft), momentum + change))


def _their_boon(cursor: Cursor) -> Heard:
    for boon, word_count in named(cursor, ["boon", *_their_boons(cursor)]):
        is_needed = boon != "boon" and len(_their_boons(cursor)) > 1
        yield typed(boon) if is_needed else "", word_count


def _their_boons(cursor: Cursor) -> list[str]:
    return [boon for name in cursor.who[:1] for boon in boons_of(cursor.draft[name])]


@VERBS.add(
    "invoke",
    Who(many=False),
    Choice("BOON", optional=True, names=lambda cursor: [*_their_boons(cursor), PLAIN_ADVANTAGE], what="Boon"),
    help="Pay now for Advantage on the next test, from a Boon or, with advantage, from the situation",
    example="invoke jinx",
    sayings=Sayings(
        shapes=(
            "WHO (use|invoke|activate|call on) THEIRS → THEIRS",
            "WHO spend|burn|use [a|1] momentum for|on advantage → advantage",
        ),
        holes={"THEIRS": Hole(_their_boon, is_a_cue=True)},
        idle="boon this dodge test",
        examples=("Jinx uses her boon",),
    ),
)
def invoke(draft: Draft, who: People, boon: str | None) -> None:
    invoke_boon(draft, who.names[0], boon or "")


@VERBS.add(
    "cover",
    Who(),
    Choice(
        "GRADE|none",
        optional=True,
        names=lambda cursor: (*rules(cursor.draft).armor.cover, "none"),
        what="cover",
        synonyms={"heavy": "solid", "hard": "solid", "full": "solid", "partial": "light", "soft": "light"},
    ),
    help="Take cover, or leave it",
    example="cover jinx solid",
    sayings=COVER_SAYINGS.plus(Sayings(examples=("Jinx takes solid cover", "Jinx breaks cover"))),
)
def take_cover(draft: Draft, who: People, grade: str | None) -> None:
    bonuses = rules(draft).armor.cover
    grade = grade or ("solid" if "solid" in bonuses else only(None, list(bonuses), "cover"))
    if grade in bonuses:
        who = able_to_act(draft, who)
    for name in who.names:
        if grade in bonuses:
            draft.change(name, "cover", grade, f"In {grade} cover, armor +{bonuses[grade]}")
        else:
            draft.change(name, "cover", None, "Out of cover")


def _renew(draft: Draft) -> None:
    for who in draft.state.combatants:
        if who.side != "foe" and who.status != "dead":
            draft.change(who.name, "momentum", rules(draft).momentum.start)


NIGHT = night_verb(". Momentum goes back to where it starts", _renew)
