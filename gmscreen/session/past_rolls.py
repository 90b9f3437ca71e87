"""The rolls in the commands that a fix plays again: which roll each event is about, and what became of it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from gmscreen.core.due_roll import DueRoll
from gmscreen.core.events import Event, Judged, Picked, Rolled, RollFellDue, RollSettled
from gmscreen.core.evolve import evolve
from gmscreen.core.state import State
from gmscreen.core.wording import label
from gmscreen.play.first_play import Chance, answered_in, overruled_in

_AboutARoll = RollFellDue | RollSettled | Rolled | Picked


class RollIds:
    """Gives a lasting id to each roll in a run of commands, where the log has none.

    The state numbers such rolls by their position in the due line, so their ids there change as the line moves.
    """

    def __init__(self, state: State) -> None:
        self._state = state
        self._by_id_in_state: dict[str, str] = {}
        # Each roll that was made without an id, with the id that it has been given.
        self._made: list[tuple[DueRoll, str]] = []
        self._just_settled: DueRoll | None = None

    def put_on(self, event: Event, spare_id: str) -> Event:
        """The run's next event, with its roll's id. A roll that starts here and has none takes the spare."""
        before = self._state
        self._state = evolve(before, event)
        if isinstance(event, Judged) and event.overruled:
            return event.but(overruled=event.overruled.but(id=self._id_of_made(event.overruled)))
        if not isinstance(event, _AboutARoll):
            return event
        if event.due.id:
            roll_id = self._lasting(event.due)
        elif isinstance(event, RollFellDue | RollSettled):
            roll_id = self._follow_the_line(before, event, spare_id)
        else:
            roll_id = self._note_made(event.due, spare_id)
        due = event.due.but(id=roll_id)
        is_answer = isinstance(event, RollSettled) and event.how == "rolled"
        self._just_settled = due if is_answer else None
        return event.but(due=due)

    def _lasting(self, due: DueRoll) -> str:
        return self._by_id_in_state.get(due.id, due.id)

    def _follow_the_line(self, before: State, event: RollFellDue | RollSettled, spare_id: str) -> str:
        line = [self._lasting(due) for due in before.due]
        roll_id = spare_id
        if isinstance(event, RollFellDue):
            line.append(roll_id)
        elif waiting := before.still_due(event.due):
            roll_id = line.pop(before.due.index(waiting))
        self._by_id_in_state = {due.id: lasting for due, lasting in zip(self._state.due, line, strict=True)}
        return roll_id

    def _note_made(self, due: DueRoll, spare_id: str) -> str:
        settled = self._just_settled
        roll_id = spare_id
        if settled and settled.who == due.who and settled.procedure == due.procedure:
            roll_id = settled.id
        self._made.append((due, roll_id))
        return roll_id

    def _id_of_made(self, due: DueRoll) -> str:
        if due.id:
            return self._lasting(due)
        return next((roll_id for made, roll_id in reversed(self._made) if made == due), "")


def chance_in(commands: Iterable[Sequence[Event]]) -> Chance:
    faces = {}
    picks = {}
    for event in chain.from_iterable(commands):
        if isinstance(event, Rolled) and event.by_app:
            faces[event.due.id] = event.faces
        elif isinstance(event, Picked):
            picks[event.due.id] = event.choice
    return Chance(faces, picks)


def with_names(event: Event, now_called: Mapping[str, str]) -> Event:
    """The event, with the people in its roll under the names that a fix has given them."""
    if not now_called or not isinstance(event, _AboutARoll):
        return event

    def now(name: str) -> str:
        return now_called.get(name, name)

    due = event.due
    return event.but(due=due.but(who=now(due.who), targets=tuple(map(now, due.targets)), near=now(due.near)))


def typed_dice_have_moved(before: Sequence[Event], after: Sequence[Event]) -> bool:
    """Whether a number on a command's line is now read for another roll than it was."""
    typed_before = _typed_faces(before)
    typed_after = _typed_faces(after)
    its_rolls = {*typed_before, *(due.id for due in answered_in(before))}
    if not typed_after.keys() <= its_rolls:
        return True
    if len(typed_before) <= 1 and len(typed_after) <= 1:
        return False
    return any(faces != typed_before.get(roll_id, faces) for roll_id, faces in typed_after.items())


def lost_answers(before: Sequence[Event], after: Sequence[Event]) -> list[str]:
    """What a command said of rolls, and says no longer, in words for the GM."""
    kept = _answers(after)
    return [words for key, words in _answers(before).items() if key not in kept]


def _typed_faces(events: Sequence[Event]) -> dict[str, list[int]]:
    typed = [event for event in events if isinstance(event, Rolled) and not event.by_app]
    return {roll.due.id: [face for _, face in roll.faces] for roll in typed}


def _answers(events: Sequence[Event]) -> dict[tuple[str, str], str]:
    """The words for each answer, by its roll's id and what was said of it."""
    answers = {}
    for due in answered_in(events):
        answers[due.id, ""] = _owned(due, f"{label(due.tested or due.kind)} roll")
    for due in overruled_in(events):
        answers[due.id, "ruling"] = f"the ruling on {_owned(due, 'roll')}"
    for event in events:
        if isinstance(event, Rolled):
            answers.pop((event.due.id, ""), None)
            result = event.outcome if event.known_total is None else event.total
            answers[event.due.id, "dice"] = f"{_owned(event.due, event.title)} of {result}"
        elif isinstance(event, Picked):
            answers.pop((event.due.id, ""), None)
            answers[event.due.id, event.choice] = f"the pick of {label(event.choice)} for {event.due.who}"
    return answers


def _owned(due: DueRoll, title: str) -> str:
    return f"{due.who}'s {title}" if due.who else f"the {title}"
