"""Verbs that take no roll: Momentum, cover, and a new game night."""

from gmscreen.commands.arguments import Choice, Number, People, Who
from gmscreen.commands.verb import Sayings, Verbs
from gmscreen.commands.verbs.groups import able_to_act
from gmscreen.core.events import NightStarted
from gmscreen.core.names import only
from gmscreen.core.refusal import Refused
from gmscreen.games.wanderstar.boons_and_momentum import capped
from gmscreen.games.wanderstar.pack import rules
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
)
def change_momentum(draft: Draft, who: People, change: int) -> None:
    for name in who.names:
        if who.group and draft[name].side == "foe":
            continue
        momentum = draft[name].number("momentum")
        if momentum is None or momentum + change < 0:
            raise Refused(f"{name} has {momentum or 'no'} Momentum.")
        draft.change(name, "momentum", capped(rules(draft), momentum + change))


@VERBS.add(
    "cover",
    Who(),
    Choice(
        "GRADE|none",
        optional=True,
        names=lambda cursor: (*rules(cursor.draft).armor.cover, "none"),
        what="cover",
    ),
    help="Take cover, or leave it",
    example="cover jinx solid",
    sayings=Sayings(after_name=("takes cover",)),
)
def take_cover(draft: Draft, who: People, grade: str | None) -> None:
    bonuses = rules(draft).armor.cover
    grade = only(grade, list(bonuses), "cover")
    if grade in bonuses:
        who = able_to_act(draft, who)
    for name in who.names:
        if grade in bonuses:
            draft.change(name, "cover", grade, f"In {grade} cover, armor +{bonuses[grade]}")
        else:
            draft.change(name, "cover", None, "Out of cover")


@VERBS.add("night", help="Start a new game night: Momentum goes back to where it starts", example="night")
def night(draft: Draft) -> None:
    draft.emit(NightStarted())
    for who in draft.state.combatants:
        if who.side != "foe":
            draft.change(who.name, "momentum", rules(draft).momentum.start)
