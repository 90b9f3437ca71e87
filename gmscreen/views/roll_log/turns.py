"""How the log tells of turns, rounds and fights."""

from typing import assert_never

from gmscreen.core.duration import passing
from gmscreen.core.events import (
    FightEnded,
    FightMoved,
    FightStarted,
    RoundStarted,
    SlotLeft,
    SlotTaken,
    TimeLeft,
    TimePassed,
    TurnEnded,
    TurnHeld,
    TurnsCounted,
    TurnStarted,
    Waited,
)
from gmscreen.core.wording import counted
from gmscreen.views.roll_log.writer import EntryWriter

TurnEvent = SlotTaken | SlotLeft | TurnStarted | TurnEnded | TurnHeld | TurnsCounted
RoundEvent = FightStarted | FightMoved | RoundStarted | FightEnded | Waited | TimePassed | TimeLeft


def tell_turn(writer: EntryWriter, event: TurnEvent) -> None:
    match event:
        case SlotTaken():
            writer.follow(_capitalized(event.says), event.slot.name)
        case TurnStarted():
            if event.who and (writer.turn_passed or not event.provisional):
                writer.start([(f"{event.who}'s turn", "dim")], event.who, minor=True)
        case TurnEnded():
            writer.turn_passed = True
        case TurnHeld():
            writer.start([(event.who, "name"), (" holds", "plain")], event.who)
        case SlotLeft():
            writer.follow("Out of the fight", event.who, "dim")
        case TurnsCounted():
            pass
        case _:
            assert_never(event)


def tell_round(writer: EntryWriter, event: RoundEvent) -> None:
    match event:
        case FightStarted():
            writer.round = 1
            writer.open_part("fight", _fight_title(event))
        case RoundStarted():
            writer.round = event.round
            writer.open_part("round", f"Round {event.round}")
        case FightMoved():
            writer.follow("The fight goes with them")
        case FightEnded():
            writer.round = 0
            writer.open_part("peace", f"The fight ends after {counted(event.rounds, 'round')}")
        case Waited():
            writer.start([(passing(event.seconds), "plain")])
        case TimePassed():
            if not writer.round and not writer.entries:
                writer.start([("A round passes", "plain")])
        case TimeLeft():
            pass
        case _:
            assert_never(event)


def _fight_title(event: FightStarted) -> str:
    title = f"Fight in {event.place}" if event.place else "Fight"
    if event.opening:
        title += f", with {event.opening}"
    if event.free:
        title += ", in free order"
    return title


def _capitalized(text: str) -> str:
    """Raise the first letter. Unlike `str.capitalize`, it leaves the rest alone."""
    return text[:1].upper() + text[1:]
