"""How the log tells of combatants: their coming and going, and changes to their sheets."""

from collections.abc import Sequence
from typing import assert_never

from gmscreen.core.events import (
    ConditionEnded,
    ConditionGained,
    Event,
    Joined,
    Left,
    Numbered,
    Parted,
    Renamed,
    SheetChanged,
    Shown,
    SideChanged,
    StageReached,
    StatusChanged,
    Struck,
    Unveiled,
    Veiled,
)
from gmscreen.core.state import Combatant, Condition
from gmscreen.core.wording import label
from gmscreen.play import conditions
from gmscreen.play.numbering import series_of
from gmscreen.views.roll_log.writer import EntryWriter, agreeing, name_list
from gmscreen.views.text import SEEN, number_in

RosterEvent = Joined | Left | Renamed | SideChanged | Shown | Parted | Unveiled | Veiled | Numbered
SheetEvent = SheetChanged | StatusChanged | ConditionGained | ConditionEnded | StageReached | Struck

# So many of one series are told as a range: Drone 1 to 3.
_FEWEST_IN_A_RANGE = 3
_ONE_OF_A_SIDE = {"pc": "a PC", "ally": "an ally", "npc": "neutral", "foe": "a foe"}


def tell_roster(writer: EntryWriter, event: RosterEvent, run: Sequence[Event]) -> None:
    match event:
        case Joined():
            _joined(writer, [other.combatant for other in run if isinstance(other, Joined)])
        case Left():
            names = name_list(other.who for other in run if isinstance(other, Left))
            writer.start([(names, "name"), (f" {agreeing('leave', len(run))} the table", "plain")])
        case Renamed():
            writer.follow(f"Now called {event.name}", event.who)
        case SideChanged():
            writer.follow(f"Now {_ONE_OF_A_SIDE[event.side]}", event.who)
        case Shown():
            _shown(writer, [other for other in run if isinstance(other, Shown)])
        case Parted():
            names = _names_or_range([other.who for other in run if isinstance(other, Parted)])
            writer.start([(f"The players lose sight of {names}", "dim")], minor=True)
        case Unveiled():
            writer.start([(event.who, "name"), ("'s vitals are known", "plain")], event.who)
        case Veiled() | Numbered():
            pass
        case _:
            assert_never(event)


def tell_sheet(writer: EntryWriter, event: SheetEvent, run: Sequence[Event]) -> None:
    match event:
        case SheetChanged(field="place") if event.new:
            names = name_list(other.who for other in run if isinstance(other, SheetChanged))
            verb = "goes" if len(run) == 1 else "go"
            writer.start([(names, "name"), (f" {verb} to ", "plain"), (str(event.new), "accent")], names)
        case SheetChanged(field="place", says=None):
            writer.follow("Off the scene", event.who)
        case SheetChanged(field="in_tow", says=None) if event.new:
            writer.follow("Goes where the crew goes", event.who)
        case SheetChanged():
            writer.follow(_sheet_change(event), event.who)
        case StatusChanged(new="ok"):
            writer.follow("Back up", event.who, "good")
        case StatusChanged():
            writer.follow(event.new.upper(), event.who, "alarm", "death")
        case ConditionGained() | ConditionEnded() if event.condition.quiet:
            pass
        case ConditionGained():
            _condition_gained(writer, event)
        case Struck():
            pass
        case StageReached():
            writer.start([(event.who, "name"), (": ", "plain")], event.who, moment="alarm")
            words = f": {event.text.rstrip('.')}" if event.text else ""
            writer.extend([(f"{event.affliction}, stage {event.stage}{words}", "alarm")])
        case ConditionEnded():
            writer.follow(f"{conditions.caption(event.condition)} ends", event.who)
        case _:
            assert_never(event)


def _names_or_range(names: Sequence[str]) -> str:
    """Name people, as Drone 1 to 3 where their numbers run on."""
    series = series_of(names[0])
    if len(names) >= _FEWEST_IN_A_RANGE and series != names[0]:
        first = int(number_in(names[0]))
        if list(names) == [f"{series} {number}" for number in range(first, first + len(names))]:
            return f"{names[0]} to {number_in(names[-1])}"
    return name_list(names)


def _shown(writer: EntryWriter, shown: Sequence[Shown]) -> None:
    text = f"{SEEN} The players see {_names_or_range([event.who for event in shown])}"
    if any(event.name not in ("", event.who) for event in shown):
        text += f" as {_names_or_range([event.name or event.who for event in shown])}"
    writer.start([(text, "dim")], minor=True)


def _joined(writer: EntryWriter, newcomers: Sequence[Combatant]) -> None:
    names = [who.name for who in newcomers]
    subject = _names_or_range(names)
    sides = {
        "pc": "the crew",
        "ally": "as an ally" if len(names) == 1 else "as allies",
        "npc": "the cast",
        "foe": "the enemy",
    }
    text = f" {agreeing('join', len(names))} {sides[newcomers[0].side]}"
    if newcomers[0].place:
        text += f" in {newcomers[0].place}"
    if newcomers[0].hidden:
        text += ", hidden"
    elif newcomers[0].side in ("npc", "foe") and newcomers[0].is_known:
        text += f" {SEEN}"
    writer.start([(subject, "name"), (text, "plain")], subject)


def _sheet_change(event: SheetChanged) -> str:
    if event.says is not None:
        return event.says
    if event.field == "hidden":
        return "Hidden from the players" if event.new else "Revealed"
    name = label(event.field)
    if event.new is None or event.new is False:
        return f"{name} cleared"
    if event.new is True:
        return name
    if event.old is None:
        return f"{name} {event.new}"
    return f"{name} {event.old} → {event.new}"


def _condition_gained(writer: EntryWriter, event: ConditionGained) -> None:
    terms = _condition_terms(event.condition)
    if writer.has_just_named(event):
        writer.extend([(terms.rstrip(), "warn")])
    else:
        writer.follow(conditions.caption(event.condition) + terms, event.who, "warn")


def _condition_terms(condition: Condition) -> str:
    """Return what follows a condition's name: how long it lasts, and what it does."""
    terms = ""
    if lasts := conditions.time_left(condition):
        terms += f" {lasts}"
    if effect := conditions.describe(condition):
        terms += f" ({effect})"
    if condition.secret:
        terms += " (secret)"
    return terms
