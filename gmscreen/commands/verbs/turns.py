"""Verbs for fights, turns and time."""

from collections.abc import Sequence
from dataclasses import replace

from gmscreen.commands.arguments import Choice, Details, Length, LooseWords, People, Who
from gmscreen.commands.verb import Sayings, Verb, Verbs
from gmscreen.core.refusal import Refused
from gmscreen.play import fight, turn_order
from gmscreen.play.game import Draft
from gmscreen.play.game_time import finish_round, pass_time

VERBS = Verbs("Turns and time")

_SOMEONE = Who(many=False)
_ORDERS = ("free", "bands")


def _fight_options(words: Sequence[str]) -> Details:
    return Details("|".join(words), known=lambda cursor: [{"word": words}], bonus=False)


@VERBS.add(
    "fight",
    _fight_options(_ORDERS),
    help="Start combat. Initiative falls due; with free, you pick who acts",
    example="fight",
)
def start_fight(draft: Draft, details: LooseWords) -> None:
    words = details.words
    if "free" in words and "bands" in words:
        raise Refused("A fight is either free or in bands. Name one.")
    free = "free" in words or (draft.game.pack.free_order and "bands" not in words)
    opening = next((word for word in words if word not in _ORDERS), "")
    fight.start_fight(draft, free, opening)


def fight_with_opening(opening: str, also_said: Sequence[str], example: str) -> Verb:
    """The `fight` verb of a game that has a word for a special opening. That word alone starts a fight too."""
    shared = next(verb for verb in VERBS if verb.run is start_fight)
    return replace(
        shared,
        arguments=(_fight_options((opening, *_ORDERS)),),
        example=example,
        sayings=Sayings(first_words=dict.fromkeys((opening, *also_said), opening)),
    )


@VERBS.add("next", short="n", help="Pass the turn on", example="next", moves_time=True)
def next_turn(draft: Draft) -> None:
    fight.next_turn(draft)


@VERBS.add(
    "hold",
    _SOMEONE,
    help="Let others go first; the turn is kept for later this round",
    example="hold",
    moves_time=True,
)
def hold(draft: Draft, who: People) -> None:
    fight.hold(draft, who.names[0])


@VERBS.add(
    "act",
    _SOMEONE,
    help="End the present turn and give one their turn now",
    example="act vance",
    moves_time=True,
)
def act(draft: Draft, who: People) -> None:
    fight.act(draft, who.names[0])


@VERBS.add(
    "move",
    _SOMEONE,
    Choice("before|after", names=lambda cursor: ("before", "after")),
    Who(optional=False, many=False),
    help="Change one's place in the order",
    example="move vance before okoro",
)
def move(draft: Draft, who: People, where: str, beside: People) -> None:
    turn_order.move(draft, who.names[0], beside.names[0], after=where == "after")


@VERBS.add("round", help="Finish the round, in combat or out of it", example="round", moves_time=True)
def end_round(draft: Draft) -> None:
    finish_round(draft)


@VERBS.add(
    "time",
    Length("LENGTH", optional=True),
    help="Let game time pass, up to the first thing that needs you; alone, go on with the rest",
    example="time 10m",
    sayings=Sayings(first_words={"wait": ""}),
    moves_time=True,
)
def time(draft: Draft, seconds: int | None) -> None:
    if seconds is None:
        seconds = draft.state.time_left
    if not seconds:
        raise Refused("Say how long, like time 30s, time 10m or time 8h.")
    pass_time(draft, seconds)


@VERBS.add(
    "end",
    help="End combat",
    example="end",
    sayings=Sayings(lines=("end fight", "end combat")),
    moves_time=True,
)
def end_fight(draft: Draft) -> None:
    fight.end_fight(draft)
