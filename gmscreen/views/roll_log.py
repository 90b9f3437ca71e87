"""A command's facts as lines of the roll log, each with its working."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, assert_never

from gmscreen.core.duration import show_duration
from gmscreen.core.events import (
    Bookmarked,
    ClockRemoved,
    ClockSet,
    ClockTicked,
    ConditionEnded,
    ConditionGained,
    Corrected,
    Entered,
    Event,
    Exited,
    FightEnded,
    FightStarted,
    HazardRemoved,
    HazardSet,
    Joined,
    Judged,
    Left,
    Moment,
    Noted,
    Numbered,
    Renamed,
    Retyped,
    Rolled,
    RollFellDue,
    RollSettled,
    RoundStarted,
    RulesAdopted,
    SheetChanged,
    SideChanged,
    SlotTaken,
    StatusChanged,
    ThreadClosed,
    ThreadOpened,
    TimeLeft,
    TimePassed,
    Told,
    TurnEnded,
    TurnHeld,
    TurnsCounted,
    TurnStarted,
    Unveiled,
    Veiled,
)
from gmscreen.core.state import PASSES, Clock, DueRoll, Outcome
from gmscreen.core.wording import counted, label, listing
from gmscreen.play import conditions
from gmscreen.play.display import Tone
from gmscreen.play.roster import series_of
from gmscreen.views.text import Line, Span, plain


@dataclass
class LogEntry:
    """One line. It `opens` a part of the story if it is a heading, and a `minor` one is left out of recaps.

    `alarms` are its moments in a few words each.
    """

    round: int
    spans: Line
    who: str = ""
    opens: Literal["", "fight", "round", "peace", "bookmark"] = ""
    minor: bool = False
    moment: Moment = ""
    alarms: list[str] = field(default_factory=list)

    @property
    def heading(self) -> bool:
        return self.opens in ("fight", "round", "peace")

    @property
    def line(self) -> Line:
        if self.heading:
            return self.spans
        flag: Line = [("!!", "alarm"), (" ", "plain")] if self.moment else []
        return [(f"R{self.round} " if self.round else "", "dim"), *flag, *self.spans]

    @property
    def text(self) -> str:
        return plain(self.spans)


def entries_of(events: Sequence[Event], round_before: int) -> list[LogEntry]:
    writer = _Writer(round_before)
    for _, run in groupby(events, _run_key):
        writer.write(list(run))
    return writer.entries


def outcome_span(outcome: Outcome, words: str = "") -> Span:
    if outcome.startswith("critical"):
        return (words or outcome).upper(), "alarm"
    return words or outcome, "good" if outcome in PASSES else "bad"


def _run_key(event: Event) -> object:
    """Like facts in a row are told as one."""
    match event:
        case RollFellDue():
            return event.type, event.title, event.due.targets
        case Joined():
            return event.type, event.combatant.side, event.combatant.hidden
        case Left():
            return event.type
        case Entered():
            return event.type, event.hazard, event.grace, event.quiet
        case Exited():
            return event.type, event.hazard
        case _:
            return object()


def _clock_terms(clock: Clock) -> str:
    every = (
        "each round"
        if clock.every == "round"
        else f"each {show_duration(clock.every)}"
        if clock.every
        else ""
    )
    return ", ".join(filter(None, [f"{clock.filled}/{clock.size}", every, "secret" * clock.secret]))


def _change(event: SheetChanged) -> str:
    name = label(event.field)
    if event.says is not None:
        return event.says
    if event.field == "hidden":
        return "Hidden from the players" if event.new else "Revealed"
    if event.new is None or event.new is False:
        return f"{name} cleared"
    if event.new is True:
        return name
    return f"{name} {event.new}" if event.old is None else f"{name} {event.old} → {event.new}"


@dataclass
class _Writer:
    round: int
    entries: list[LogEntry] = field(default_factory=list)
    just_rolled: bool = False
    turn_passed: bool = False
    closed: int = 0

    def start(self, spans: Iterable[Span], who: str = "", moment: Moment = "", minor: bool = False) -> None:
        self.entries.append(entry := LogEntry(self.round, list(spans), who, moment=moment, minor=minor))
        self.sound(entry.spans)

    def sound(self, spans: Iterable[Span]) -> None:
        entry = self.entries[-1]
        entry.alarms += [
            text if entry.who in text else f"{entry.who}: {text}" for text, tone in spans if tone == "alarm"
        ]

    def follow(self, text: str, who: str = "", tone: Tone = "plain", moment: Moment = "") -> None:
        """Add to the line, naming whom it is about if the line is about another."""
        last = self.entries[-1] if self.entries else None
        if not text:
            return
        if last is None or len(self.entries) == self.closed or last.minor or (last.heading and who):
            self.start([(who, "name"), (": ", "plain"), (text, tone)] if who else [(text, tone)], who, moment)
            return
        named: Line = [(who, "name"), (": ", "plain")] if who and who != last.who else []
        last.spans += [(" " if last.spans[-1][0].endswith("──") else ". ", "plain"), *named, (text, tone)]
        last.who, last.moment = who or last.who, moment or last.moment
        self.sound([(text, tone)])

    def heading(self, text: str, opens: Literal["fight", "round", "peace"]) -> None:
        self.entries.append(LogEntry(self.round, [(f"── {text} ──", "accent")], opens=opens))

    def write(self, run: Sequence[Event]) -> None:
        event, after_roll = run[0], self.just_rolled
        self.just_rolled = isinstance(event, Rolled) or (
            after_roll and isinstance(event, SheetChanged | ConditionEnded)
        )
        names = listing((getattr(one, "who", "") for one in run), "and", most=40)
        s = "s" * (len(run) == 1)
        match event:
            case Rolled():
                self.roll(event)
            case Retyped() | RollSettled(how="rolled"):
                self.closed = len(self.entries)
            case Told() if event.follows or (after_roll and event.by_roll and not self.entries[-1].minor):
                self.follow(event.text, tone="alarm" if event.moment else "plain", moment=event.moment)
                self.entries[-1].who = event.who or self.entries[-1].who
            case Told():
                self.start([(event.text, "alarm" if event.moment else "plain")], event.who, event.moment)
            case Judged() if event.overruled:
                self.start(
                    [
                        ("Overruled: ", "accent"),
                        (event.who, "name"),
                        ("'s roll is ", "plain"),
                        outcome_span(event.outcome),
                    ],
                    event.who,
                )
            case SheetChanged():
                self.follow(_change(event), event.who)
            case StatusChanged():
                word = "Back up" if event.new == "ok" else event.new.upper()
                self.follow(
                    word,
                    event.who,
                    "good" if event.new == "ok" else "alarm",
                    "" if event.new == "ok" else "death",
                )
            case ConditionGained():
                lasts, does = conditions.time_left(event.condition), conditions.describe(event.condition)
                words = [
                    conditions.caption(event.condition),
                    lasts,
                    f"({does})" if does else "",
                    "(secret)" * event.condition.secret,
                ]
                last = self.entries[-1] if self.entries else None
                if last and last.who == event.who and last.spans[-1][0].endswith(words[0]):
                    # Their row of the table has just named it.
                    last.spans.append((f" {' '.join(filter(None, words[1:]))}".rstrip(), "warn"))
                    return
                self.follow(" ".join(filter(None, words)), event.who, "warn")
            case ConditionEnded():
                self.follow(f"{conditions.caption(event.condition)} ends", event.who)
            case RollFellDue():
                owing = listing((one.due.who for one in run if isinstance(one, RollFellDue)), "and", most=40)
                theirs = not owing or (self.entries and owing == self.entries[-1].who)
                against = (
                    f" against {event.due.targets[0]}"
                    if event.due.kind == "check" and event.due.targets
                    else ""
                )
                self.follow(f"{event.title} due{'' if theirs else f' from {owing}'}{against}", tone="accent")
            case RollSettled() if event.how == "skipped" or (
                event.how == "dropped" and event.due.kind != "initiative"
            ):
                self.follow(
                    f"{label(event.due.what or event.due.kind)} roll {event.how}", event.due.who, "dim"
                )
            case Joined():
                who = event.combatant
                joining = [one.combatant.name for one in run if isinstance(one, Joined)]
                counted_off = len(joining) > 2 and len(set(map(series_of, joining))) == 1
                names = (
                    f"{joining[0]} to {joining[-1].rpartition(' ')[2]}"
                    if counted_off
                    else listing(joining, "and", most=40)
                )
                side = {"pc": " the crew", "ally": " as an ally" if s else " as allies", "foe": " the enemy"}[
                    who.side
                ]
                self.start([(names, "name"), (f" join{s}{side}{', hidden' * who.hidden}", "plain")], names)
            case Left():
                self.start([(names, "name"), (f" leave{s} the table", "plain")])
            case Renamed():
                self.follow(f"Now called {event.name}", event.who)
            case SideChanged():
                self.follow(f"Now on the {event.side} side", event.who)
            case Unveiled():
                self.start([(event.who, "name"), ("'s vitals are known", "plain")], event.who)
            case SlotTaken():
                if event.says:
                    self.follow(event.says[0].upper() + event.says[1:], event.place.name)
            case TurnEnded():
                self.turn_passed = True
            case TurnStarted() if event.who and (self.turn_passed or not event.provisional):
                self.start([(f"{event.who}'s turn", "dim")], event.who, minor=True)
            case TurnHeld():
                self.start([(event.who, "name"), (" holds", "plain")], event.who)
            case FightStarted():
                self.round = 1
                self.heading(
                    "Fight" + ", with surprise" * event.surprise + ", in free order" * event.free, "fight"
                )
            case RoundStarted():
                self.round = event.round
                self.heading(f"Round {event.round}", "round")
            case FightEnded():
                self.round = 0
                self.heading(f"The fight ends after {counted(event.rounds, 'round')}", "peace")
            case TimePassed():
                if not self.round and not self.entries:
                    self.start([("A round passes", "plain")])
            case ClockSet():
                self.start(
                    [
                        ("Clock ", "plain"),
                        (event.clock.name, "name"),
                        (f" {_clock_terms(event.clock)}", "plain"),
                    ]
                )
            case ClockTicked() if event.filled == event.size:
                self.start([(f"{event.name} {event.filled}/{event.size} is FULL", "alarm")], moment="alarm")
            case ClockTicked():
                self.follow(f"{event.name} {event.filled}/{event.size}")
            case ClockRemoved() | HazardRemoved():
                self.follow(f"{event.type.split()[0].capitalize()} {event.name} removed", tone="dim")
            case HazardSet():
                terms = "".join(
                    f", {k}" if v is True else f", {k} {v}"
                    for k, v in event.hazard.settings.items()
                    if v is not False
                )
                self.start(
                    [
                        ("Hazard ", "plain"),
                        (event.hazard.name, "name"),
                        (f": {event.hazard.kind}{terms}", "plain"),
                    ]
                )
            case Entered():
                if not event.quiet:
                    grace = f", with {counted(event.grace, 'clean round')}" if event.grace else ""
                    self.start([(names, "name"), (f" enter{s} {event.hazard}{grace}", "plain")], names)
            case Exited():
                self.start([(names, "name"), (f" leave{s} {event.hazard}", "plain")], names)
            case Noted():
                self.start([("Note: ", "accent"), (event.text, "plain")])
            case Bookmarked():
                self.start([("◆ ", "accent"), (event.name, "name")])
                self.entries[-1].opens = "bookmark"
            case ThreadOpened() | ThreadClosed():
                self.start([(f"{event.type.capitalize()}: ", "accent"), (event.text, "plain")])
            case RulesAdopted():
                self.start([(f"Rules: {event.name}", "dim")], minor=True)
            case Corrected():
                self.start([(event.says, "warn")])
            case (
                Judged() | RollSettled() | TurnStarted() | TurnsCounted() | Numbered() | Veiled() | TimeLeft()
            ):
                pass
            case _:
                assert_never(event)

    def roll(self, roll: Rolled) -> None:
        due, verb = roll.due, "app rolls" if roll.by_app else "rolls"
        if roll.side:
            self.follow(f"{roll.title} {roll.dice}: {verb} {roll.working}", tone="dim")
            return
        self.start(roll_heading(due, roll.title, roll.aside, roll.towards), due.who, roll.moment)
        dice = (
            f" ({roll.dice})"
            if roll.dice and not (roll.outcome or roll.verdict or due.kind == "check")
            else ""
        )
        spans: Line = [(f"{dice}: ", "plain"), (f"{verb} ", "dim"), (roll.working, "name")]
        spans += [(f", {roll.goal}", "plain")] if roll.goal else []
        if roll.outcome:
            verdict = outcome_span(roll.outcome, roll.verdict)
            spans += [(": ", "plain"), (verdict[0], "alarm" if roll.moment else verdict[1])]
        elif roll.verdict:
            spans += [(": ", "plain"), (roll.verdict, "alarm" if roll.moment else "warn")]
        self.entries[-1].spans += spans
        self.sound(spans)
        if due.who in due.targets and due.kind == "damage":
            self.entries[-1].who = ""


def roll_heading(due: DueRoll, title: str, aside: str, towards: str = "vs") -> Line:
    """Who rolls what, and at whom."""
    aside = "".join(f" ({text})" for text in (aside, "secret" * ("secret" in due.words)) if text)
    targets: Span = (listing(due.targets, "and"), "name")
    if due.who in due.targets and due.kind == "damage":
        return [(f"{title} to ", "plain"), targets, (aside, "plain")]
    against: Line = [(f" {towards} ", "plain"), targets] if due.targets else []
    return [(due.who, "name"), *against, (f", {title}{aside}" if due.who else title + aside, "plain")]
