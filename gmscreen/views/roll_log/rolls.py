"""How the log tells of rolls: due, made, waived and overruled."""

from collections.abc import Sequence
from typing import assert_never

from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.events import Event, Judged, Picked, Rolled, RollFellDue, RollSettled, Told
from gmscreen.core.state import CRITICALS, PASSES, Outcome
from gmscreen.core.wording import label, listing
from gmscreen.play.display import Tone
from gmscreen.views.roll_log.writer import EntryWriter, name_list
from gmscreen.views.squeezing import Extra, Spare, abridged
from gmscreen.views.text import SEEN, Line, Span

RollEvent = RollFellDue | Rolled | Picked | RollSettled | Judged | Told

_NARROWEST_ASIDE = 24


def tell_roll(writer: EntryWriter, event: RollEvent, run: Sequence[Event]) -> None:
    match event:
        case RollFellDue():
            _fell_due(writer, event, run)
        case Rolled():
            _rolled(writer, event)
        case Picked():
            _picked(writer, event)
        case RollSettled():
            _settled(writer, event)
        case Judged():
            _judged(writer, event)
        case Told():
            _told(writer, event)
        case _:
            assert_never(event)


def roll_heading(due: DueRoll, title: str, aside: str, towards: str = "vs") -> Line:
    """Say who rolls what, and at whom."""
    brackets: Line = []
    if aside:
        brief = abridged(aside, _NARROWEST_ASIDE)
        brackets.append((Extra(f" ({aside})", Spare.ASIDE, f" ({brief})"), "plain"))
    # These are secret unless they are marked.
    if due.secret and due.kind not in (RollKind.PLAIN, RollKind.TABLE):
        brackets.append((" (secret)", "plain"))
    targets: Span = (listing(due.targets, "and"), "name")
    if _is_damage_to_roller(due):
        return [(f"{title} to ", "plain"), targets, *brackets]
    line: Line = [(due.who, "name")]
    if due.targets:
        line += [(f" {towards} ", "plain"), targets]
    comma = ", " if due.who else ""
    return [*line, (f"{comma}{title}", "plain"), *brackets]


def _is_damage_to_roller(due: DueRoll) -> bool:
    return due.kind == RollKind.DAMAGE and due.who in due.targets


def _fell_due(writer: EntryWriter, event: RollFellDue, run: Sequence[Event]) -> None:
    owing = name_list(other.due.who for other in run if isinstance(other, RollFellDue))
    # Only what their own roll has led to goes without saying.
    already_named = event.by_roll and writer.last is not None and writer.last.who == owing
    text = f"{event.title} due"
    if owing and not already_named:
        text += f" from {owing}"
    if event.due.kind == RollKind.CHECK and event.due.targets:
        text += f" against {name_list(event.due.targets)}"
    writer.follow(text, tone="accent")


def _rolled(writer: EntryWriter, roll: Rolled) -> None:
    due = roll.due
    verb = "app rolls" if roll.by_app else "rolls"
    if roll.sizes_effect:
        writer.follow(f"{roll.title} {roll.dice}: {verb} {roll.working}", tone="dim")
        return
    line = roll_heading(due, roll.title, roll.aside, roll.towards)
    if roll.dice and not (roll.outcome or roll.verdict or due.kind == RollKind.CHECK):
        line.append((f" ({roll.dice})", "plain"))
    if roll.known_total is not None:
        line += [(": ", "plain"), (f"{verb} ", "dim"), (roll.working, "name")]
    if roll.goal:
        line.append((f", {roll.goal}", "plain"))
    if roll.outcome or roll.verdict:
        line += [(": ", "plain"), _verdict(roll)]
    if roll.open and due.kind == RollKind.PLAIN:
        line.append((f" {SEEN}", "dim"))
    writer.start(line, due.who, roll.moment)
    writer.last_row = roll.row
    if _is_damage_to_roller(due):
        # The line does not open with their name, so what follows must give it.
        writer.entries[-1].who = ""


def _verdict(roll: Rolled) -> Span:
    span: Span = (roll.verdict, "warn")
    if roll.outcome:
        span = _outcome_span(roll.outcome, roll.verdict or roll.outcome)
    text, tone = span
    return text, "alarm" if roll.moment else tone


def _outcome_span(outcome: Outcome, words: str) -> Span:
    if outcome in CRITICALS:
        return words.upper(), "alarm"
    return words, "good" if outcome in PASSES else "bad"


def _picked(writer: EntryWriter, event: Picked) -> None:
    who = event.due.who
    writer.start([(who, "name"), (": ", "plain"), ("app picks ", "dim"), (label(event.choice), "name")], who)


def _settled(writer: EntryWriter, event: RollSettled) -> None:
    due = event.due
    if event.how == "rolled":
        writer.line_ended = True
    elif event.how == "skipped" or not (due.kind == RollKind.INITIATIVE or event.chore):
        writer.follow(f"{label(due.tested or due.kind)} roll {event.how}", due.who, "dim")


def _judged(writer: EntryWriter, event: Judged) -> None:
    if event.overruled:
        outcome = _outcome_span(event.outcome, event.outcome)
        writer.start(
            [("Overruled: ", "accent"), (event.who, "name"), ("'s roll is ", "plain"), outcome], event.who
        )


def _told(writer: EntryWriter, event: Told) -> None:
    tone: Tone = "alarm" if event.moment else "plain"
    comes_of_roll = writer.just_rolled and event.by_roll and not writer.entries[-1].minor
    if event.follows or comes_of_roll:
        writer.follow(event.text, tone=tone, moment=event.moment)
    else:
        writer.start([(event.text, tone)], moment=event.moment)
    writer.last_row = event.row
    # A payment's line starts with the payer, so what follows must name whose purse it is.
    if event.who and event.story != "payment":
        entry = writer.entries[-1]
        entry.who = event.who
        if event.moment:
            # Its own words name whom it is about.
            entry.alarms[-1] = event.text
