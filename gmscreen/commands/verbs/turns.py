"""Verbs for fights, turns and time."""

from gmscreen.commands.arguments import Choice, Details, Length, LooseWords, People, Who
from gmscreen.commands.verb import Sayings, Verbs
from gmscreen.core.refusal import Refused
from gmscreen.play import fight, turn_order
from gmscreen.play.draft import Draft
from gmscreen.play.game_time import finish_round, pass_time

VERBS = Verbs("Turns and time")
ONE = Who(many=False)


@VERBS.add(
    "fight",
    Details("surprise|free|bands", known=lambda at: [{"word": ("surprise", "free", "bands")}], bonus=False),
    help="Start combat. Initiative falls due; with free, you pick who acts",
    example="fight surprise",
    sayings=Sayings(first_words={"ambush": "surprise", "surprise": "surprise"}),
)
def start(draft: Draft, details: LooseWords) -> None:
    if {"free", "bands"} <= set(details.words):
        raise Refused("A fight is either free or in bands. Name one.")
    free = "free" in details.words or (draft.game.pack.free_order and "bands" not in details.words)
    fight.start_fight(draft, "surprise" in details.words, free)


VERBS.add("next", short="n", help="Pass the turn on", example="next", moves_time=True)(fight.next_turn)


@VERBS.add(
    "hold",
    ONE,
    help="Let others go first; the turn is kept for later this round",
    example="hold",
    moves_time=True,
)
def hold(draft: Draft, who: People) -> None:
    fight.hold(draft, who.names[0])


@VERBS.add(
    "act", ONE, help="End the present turn and give one their turn now", example="act vance", moves_time=True
)
def act(draft: Draft, who: People) -> None:
    fight.act(draft, who.names[0])


@VERBS.add(
    "move",
    ONE,
    Choice("before|after", names=lambda at: ("before", "after")),
    Who(optional=False, many=False),
    help="Change one's place in the order",
    example="move vance before okoro",
)
def move(draft: Draft, who: People, where: str, beside: People) -> None:
    turn_order.move(draft, who.names[0], beside.names[0], where == "after")


VERBS.add("round", help="Finish the round, in combat or out of it", example="round", moves_time=True)(
    finish_round
)


@VERBS.add(
    "time",
    Length("LENGTH", optional=True),
    help="Let game time pass, up to the first thing that needs you; alone, go on with the rest",
    example="time 10m",
    sayings=Sayings(first_words={"wait": ""}),
    moves_time=True,
)
def time(draft: Draft, seconds: int | None) -> None:
    if not (seconds := draft.state.time_left if seconds is None else seconds):
        raise Refused("Say how long, like time 30s, time 10m or time 8h.")
    pass_time(draft, seconds)


VERBS.add(
    "end",
    help="End combat",
    example="end",
    sayings=Sayings(lines=("end fight", "end combat")),
    moves_time=True,
)(fight.end_fight)
