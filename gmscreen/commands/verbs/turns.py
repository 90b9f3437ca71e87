"""Verbs for fights, turns and time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from gmscreen.commands.arguments import (
    Argument,
    Choice,
    Cursor,
    Details,
    LooseWords,
    Number,
    People,
    Readings,
    Who,
)
from gmscreen.commands.arguments.lengths import LengthOrUntil, TimeOfDay
from gmscreen.commands.arguments.where import place_at
from gmscreen.commands.speech.holes import Heard, one_of
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verb, Verbs
from gmscreen.core.english import LITTLE_WORDS
from gmscreen.core.events import TimeOfDaySet
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.core.time_of_day import DAY, seconds_since_day_one
from gmscreen.play import fight, places, turn_order
from gmscreen.play.game import Draft
from gmscreen.play.game_time import finish_round, pass_time

VERBS = Verbs("Turns and time")

_SOMEONE = Who(many=False)
_PLACES = ("before", "after", "first", "last")
_ORDERS = ("free", "bands")


class Fighters(NamedTuple):
    """Where a fight is, or who is in it. With neither, it is where the selection is."""

    place: str = ""
    names: tuple[str, ...] = ()


class _PlaceOrPeople(Argument):
    """This reads a place, or else people."""

    gives = Fighters
    has_default = True

    def read(self, cursor: Cursor) -> Readings:
        skipped = 1 if cursor.words[0].bare in ("in", "at") else 0
        if found := place_at(cursor.draft, cursor.words[skipped:]):
            yield Fighters(place=found[0]), skipped + found[1]
            return
        if cursor.words[0].bare in (*_ORDERS, *LITTLE_WORDS - {"all", "the"}):
            raise Refused(f"'{cursor.words[0].raw}' is no place, and nobody's name.")
        for people, word_count in Who().read(cursor):
            assert isinstance(people, People)
            yield Fighters(names=people.names), word_count

    def spoken(self, cursor: Cursor) -> Iterator[tuple[str, int]]:
        """In "everyone roll initiative", nobody is picked out."""
        if cursor.words[0].bare in ("in", "at") and (found := place_at(cursor.draft, cursor.words[1:])):
            yield typed(found[0]), 1 + found[1]

    def default(self, cursor: Cursor) -> object:
        return Fighters()

    def offers(self, cursor: Cursor, begun: str) -> Iterable[str]:
        return [typed(name) for name in places.names_of(cursor.draft.state)]


_FIGHTERS = _PlaceOrPeople("PLACE|WHO", optional=True)


def _fight_options(words: Sequence[str]) -> Details:
    return Details("|".join(words), known=lambda cursor: [{"word": words}], bonus=False)


def _the_next_round(cursor: Cursor) -> Heard:
    if cursor.words[0].digits == str(cursor.draft.state.round + 1):
        yield "", 1


def _one_free_to_pass(cursor: Cursor) -> list[str]:
    """While a roll is due, "Vance passes" is about that."""
    state = cursor.draft.state
    return [state.active] if state.active and not state.due else []


def _everyones_initiative(cursor: Cursor) -> Heard:
    if cursor.words[0].bare == "initiative":
        yield "pcs", 1


EVERYONES_INITIATIVE = Hole(_everyones_initiative, fills="WHO")


@VERBS.add(
    "fight",
    _FIGHTERS,
    _fight_options(_ORDERS),
    help="Start combat in a place, or else the selection's. Initiative falls due; with free, you pick who acts",
    example="fight",
    sayings=Sayings(
        shapes=(
            "start|begin|new|enter fight|combat|battle|encounter|initiative",
            "fight|combat|battle start|begin",
            "start|combat|battle|initiative",
            "roll initiative|init → bands",
            "initiative|init everyone|everybody",
            "fight|combat break out",
            "everyone|everybody|all|party|crew roll initiative|init → bands",
            "we're in combat|fight|initiative",
            "BY attack (roll initiative|start fight|start combat|initiative)",
        ),
        idle="we is it roll time ok",
        examples=("start", "roll initiative"),
    ),
)
def start_fight(draft: Draft, fighters: Fighters, details: LooseWords) -> None:
    words = details.words
    if "free" in words and "bands" in words:
        raise Refused("A fight is either free or in bands. Name one.")
    free = "free" in words or (draft.game.pack.free_order and "bands" not in words)
    opening = next((word for word in words if word not in _ORDERS), "")
    fight.start_fight(draft, free, opening, fighters.names, fighters.place)


def fight_with_opening(opening: str, also_said: Sequence[str], example: str) -> Verb:
    """The `fight` verb of a game that has a word for a special opening. That word alone starts a fight too."""
    fight = replace(
        VERBS["fight"], arguments=(_FIGHTERS, _fight_options((opening, *_ORDERS))), example=example
    )
    words = "|".join((opening, *also_said))
    return fight.also_said(Sayings(shapes=(f"[start|begin] {words} [round|attack] → {opening}",)))


@VERBS.add(
    "next",
    short="n",
    help="Pass the turn on",
    example="next",
    moves_time=True,
    sayings=Sayings(
        words="done",
        shapes=(
            "next|end|pass|finish turn",
            "end|skip ACTIVE turn",
            "skip turn",
            "[ACTIVE] turn (over|done|end)",
            "ACTIVE (done|finished|end turn|skip turn|pass turn|do nothing|already go|already act)",
            "next up|player|person|one",
            "FREE pass",
        ),
        holes={"FREE": one_of(_one_free_to_pass)},
        idle="turn that is go",
        near="skip pass continue",
        examples=("end turn", "Vance is done"),
    ),
)
def next_turn(draft: Draft) -> None:
    fight.next_turn(draft)


@VERBS.add(
    "hold",
    _SOMEONE,
    help="Let others go first; the turn is kept for later this round",
    example="hold",
    moves_time=True,
    sayings=Sayings(
        words="delay",
        shapes=("WHO wait|ready",),
        idle="turn action is",
        near="wait",
        examples=("Vance waits",),
    ),
)
def hold(draft: Draft, who: People) -> None:
    fight.hold(draft, who.names[0])


def _a_turn_as_a_noun(cursor: Cursor) -> Heard:
    """One who "turns to flee" does not take the turn."""
    if cursor.words[0].bare == "turn":
        yield "", 1


@VERBS.add(
    "act",
    _SOMEONE,
    help="End the present turn and give one their turn now",
    example="act vance",
    moves_time=True,
    sayings=Sayings(
        shapes=(
            "WHO TURN",
            "turn WHO",
            "WHO (go|is) (next|now|up)",
            "WHO take turn",
            "(go|jump|skip) to WHO",
            "over|on to WHO",
        ),
        holes={"TURN": Hole(_a_turn_as_a_noun, is_a_cue=True)},
        idle="it is now next turn",
        examples=("Vance's turn",),
    ),
)
def act(draft: Draft, who: People) -> None:
    fight.act(draft, who.names[0])


@VERBS.add(
    "move",
    _SOMEONE,
    Choice("before|after|first|last", names=lambda cursor: _PLACES, what="place"),
    Who("OTHER", many=False, anyone=True),
    help="Change one's place in the order",
    example="move vance before okoro",
    sayings=Sayings(
        shapes=("WHO [go|act|wait|delay|hold|is] PLACE",),
        holes={"PLACE": one_of(lambda cursor: _PLACES, fills="before", is_a_cue=True)},
        idle="until put action turn",
        examples=("Vance goes before Okoro", "Vance goes last"),
    ),
)
def move(draft: Draft, who: People, where: str, beside: People) -> None:
    name = who.names[0]
    others = [slot.name for slot in turn_order.fight_of(draft).slots if slot.name != name]
    if where in ("first", "last") and others and not beside.names:
        turn_order.move(draft, name, others[0] if where == "first" else others[-1], after=where == "last")
    elif where in ("before", "after") and beside.names:
        turn_order.move(draft, name, beside.names[0], after=where == "after")
    else:
        raise Refused(f"Say before or after whom, or first or last alone, like move {typed(name)} last.")


@VERBS.add(
    "round",
    help="Finish the round, in combat or out of it",
    example="round",
    moves_time=True,
    sayings=Sayings(
        shapes=(
            "next|new|end|finish|advance round",
            "round (pass|end|over|go by)",
            "top of round [N]",
            "round NEXT → NEXT",
        ),
        holes={"NEXT": Hole(_the_next_round)},
        idle="is start",
        examples=("next round",),
    ),
)
def end_round(draft: Draft) -> None:
    finish_round(draft)


def _a_later_time(cursor: Cursor) -> Heard:
    return TimeOfDay("TIME").spoken(cursor) if cursor.draft.state.time_offset is not None else iter(())


@VERBS.add(
    "time",
    LengthOrUntil("LENGTH|TIME", optional=True),
    help="Let game time pass, for so long or until a time of day, up to the first thing that needs you; alone, go on with the rest",
    example="time 10m",
    moves_time=True,
    sayings=Sayings(
        words="wait",
        shapes=(
            "LENGTH (pass|elapse|later|go by|go past)",
            "pass|skip|advance|spend|forward|jump LENGTH",
            "+LENGTH",
            "(it is|time is) LATER",
            "they|we|party|crew|everyone travel|walk|wait LENGTH",
        ),
        holes={"LATER": Hole(_a_later_time, fills="LENGTH")},
        idle="we they by ahead fast pass clock game wait about",
        near="sleep rest",
        examples=("10 minutes pass", "+10m", "wait half an hour"),
    ),
)
def time(draft: Draft, seconds: int | None) -> None:
    if seconds is None:
        seconds = draft.state.time_left
    if not seconds:
        raise Refused("Say how long, like time 30s, time 10m or time 8h.")
    pass_time(draft, seconds)
    draft.game.waited(draft, seconds - draft.state.time_left)


def _the_first_time_given(cursor: Cursor) -> Heard:
    """Once there is a time of day, "it is 16:00" means that time has passed."""
    return TimeOfDay("TIME").spoken(cursor) if cursor.draft.state.time_offset is None else iter(())


def _time_as_a_setting(cursor: Cursor) -> Heard:
    setting = cursor.words[0].setting
    if setting and setting.key.lower() == "time" and setting.text:
        yield setting.text, 1


def _day_as_a_setting(cursor: Cursor) -> Heard:
    setting = cursor.words[0].setting
    if setting and setting.key.lower() == "day" and setting.text:
        yield setting.text, 1


@VERBS.add(
    "daytime",
    TimeOfDay("TIME", optional=True),
    Number("DAY", optional=True, low=1, dice=False),
    help="Say what time of day it is, and which day. No time passes",
    example="daytime 14:00",
    sayings=Sayings(
        shapes=(
            "set SETTIME [SETDAY]",
            "set SETDAY [SETTIME]",
            "set time TIME [day DAY]",
            "(it is|time is) FIRST [day DAY]",
            "it is day DAY",
        ),
        holes={
            "FIRST": Hole(_the_first_time_given, fills="TIME"),
            "SETTIME": Hole(_time_as_a_setting, fills="TIME"),
            "SETDAY": Hole(_day_as_a_setting, fills="DAY"),
        },
        by_name=False,
        examples=("set time=14:00", "it is 2pm"),
    ),
)
def set_time_of_day(draft: Draft, of_the_day: int | None, day: int | None) -> None:
    now = seconds_since_day_one(draft.state)
    if of_the_day is None and (now is None or day is None):
        raise Refused("Say the time of day, like set time=14:00.")
    days_gone, time_now = divmod(now or 0, DAY)
    days_gone = day - 1 if day else days_gone
    draft.emit(TimeOfDaySet(seconds=days_gone * DAY + (time_now if of_the_day is None else of_the_day)))


@VERBS.add(
    "end",
    help="End combat",
    example="end",
    moves_time=True,
    sayings=Sayings(
        shapes=(
            "end|stop|finish|cancel|leave|exit|close fight|combat|battle|encounter|initiative",
            "fight|combat|battle|encounter over|end|done|finish|stop",
            "no fight|combat",
        ),
        idle="is that never mind actually",
        examples=("the fight is over",),
    ),
)
def end_fight(draft: Draft) -> None:
    fight.end_fight(draft)
