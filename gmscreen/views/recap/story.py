"""A session gathered up for telling: fights and rounds, casualties, each PC's course, and how the dice ran."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property

from gmscreen.core.events import (
    Corrected,
    Event,
    FightEnded,
    FightStarted,
    Joined,
    Renamed,
    Rolled,
    RollFellDue,
    RollSettled,
    RoundStarted,
    RulesAdopted,
    SheetChanged,
    StatusChanged,
    TimePassed,
    TurnStarted,
)
from gmscreen.core.state import PASSES, Combatant
from gmscreen.core.wording import counted, label
from gmscreen.views.as_json import Result, results
from gmscreen.views.roll_log import LogEntry, entries_of
from gmscreen.views.viewpoint import Step, Viewpoint

# Bookkeeping, which a story can do without.
_UNTOLD = (RollFellDue, TurnStarted, RulesAdopted, TimePassed)


@dataclass
class Chapter:
    """A fight, in rounds, or the stretch between two."""

    title: str
    parts: list[tuple[str, list[LogEntry]]] = field(default_factory=list)


@dataclass
class Course:
    """Each PC's value at each point when any changed. `fights` are the stretches of points spent in combat."""

    title: str
    values: dict[str, list[int | None]] = field(default_factory=dict)
    fights: list[tuple[int, int]] = field(default_factory=list)
    points: int = 0

    @property
    def top(self) -> int:
        return max([5, *(value or 0 for values in self.values.values() for value in values)])


class Story:
    def __init__(self, viewpoint: Viewpoint, name: str) -> None:
        self.viewpoint, self.title = viewpoint, name
        self.steps = list(viewpoint.steps())[::-1]

    @cached_property
    def rolls(self) -> list[Result]:
        return list(results(reversed(self.steps)))[::-1]

    @property
    def summary(self) -> str:
        events = [event for step in self.steps for event in step.events]
        fights = sum(isinstance(event, FightStarted) for event in events)
        rounds = fights + sum(isinstance(event, RoundStarted) for event in events)
        return " · ".join(
            [
                self.viewpoint.game.pack.title,
                counted(fights, "fight"),
                counted(rounds, "round"),
                counted(len(self.rolls), "roll"),
            ]
        )

    def chapters(self) -> list[Chapter]:
        chapters, fights = [Chapter("Setting the scene", [("", [])])], 0
        for step in self.steps:
            for entry in entries_of([event for event in step.events if _told(event)], step.round):
                match entry.opens:
                    case "fight":
                        fights += 1
                        chapters.append(Chapter(f"Fight {fights}", [("Round 1", [])]))
                    case "round":
                        chapters[-1].parts.append((f"Round {entry.round}", []))
                    case "peace":
                        chapters.append(Chapter(f"After fight {max(1, fights)}", [("", [])]))
                    case "bookmark" if not entry.round:
                        chapters[-1].parts.append((entry.spans[1][0], []))
                # A title is followed by a gap, then by whatever else its line holds.
                titled = 2 if entry.heading else 3 if entry.opens and not entry.round else 0
                if entry.spans[titled:] and not entry.minor:
                    chapters[-1].parts[-1][1].append(replace(entry, spans=entry.spans[titled:]))
        for chapter in chapters:
            chapter.parts = [part for part in chapter.parts if part[1]]
        return [chapter for chapter in chapters if chapter.parts]

    def crew(self) -> tuple[list[str], list[list[str]]]:
        display = self.viewpoint.game.display
        rows = [
            [who.name, *(cell.text for cell in display.cells(who)), ", ".join(_marks(who))]
            for who in self.viewpoint.state.combatants
            if who.side == "pc"
        ]
        return ["", *display.columns, "Marks"], rows

    def casualties(self) -> list[str]:
        """Those who fell and did not get up, whether or not they are still on the roster."""
        fallen: dict[str, str] = {}
        gone, fights, when = [], 0, ""
        for step in self.steps:
            for event in step.events:
                fights += isinstance(event, FightStarted)
                if isinstance(event, FightStarted | RoundStarted):
                    when = f", in round {getattr(event, 'round', 1)} of fight {fights}"
                elif isinstance(event, FightEnded):
                    when = ""
                elif isinstance(event, StatusChanged):
                    fallen[event.who] = event.new + when
                elif isinstance(event, Renamed) and event.who in fallen:
                    fallen[event.name] = fallen.pop(event.who)
                elif isinstance(event, Joined) and event.combatant.name in fallen:
                    gone.append((event.combatant.name, fallen.pop(event.combatant.name)))
        for who in self.viewpoint.state.combatants:
            if not fallen.get(who.name, "").startswith(who.status):
                fallen[who.name] = who.status
        return [f"{name}: {fate}" for name, fate in (*gone, *fallen.items()) if not fate.startswith("ok")]

    def course(self) -> Course:
        course = Course(label(charted := self.viewpoint.game.display.charted))
        last: object = None
        for step in filter(lambda step: _moves_chart(step, charted), self.steps):
            state = self.viewpoint.state_at(step.seq)
            now = {who.name: who.number(charted) for who in state.combatants if who.side == "pc"}
            if not now or (now, state.round) == last:
                continue
            for name in {**course.values, **now}:
                course.values.setdefault(name, [None] * course.points).append(now.get(name))
            if state.round and course.fights and course.fights[-1][1] == course.points - 1:
                course.fights[-1] = (course.fights[-1][0], course.points)
            elif state.round:
                course.fights.append((course.points, course.points))
            course.points, last = course.points + 1, (now, state.round)
        return course

    def luck(self) -> tuple[list[str], list[list[str]]]:
        """Each roller's successes against what the odds promised, as the dice fell."""
        rolls: dict[str, list[Rolled]] = {}
        for result in self.rolls:
            if result.roll.outcome and result.roll.odds is not None:
                rolls.setdefault(result.roll.due.who, []).append(result.roll)
        rows = []
        for who, own in rolls.items():
            outcomes = Counter(roll.outcome for roll in own)
            passed, expected = (
                sum(outcomes[outcome] for outcome in PASSES),
                sum(roll.odds or 0 for roll in own),
            )
            criticals = outcomes["critical success"] + outcomes["critical failure"]
            rows.append(
                [
                    who,
                    str(len(own)),
                    str(passed),
                    f"{expected:.1f}",
                    f"{passed - expected:+.1f}",
                    str(criticals),
                ]
            )
        columns = 5 + any(row[5] != "0" for row in rows)
        return ["", "Rolls", "Passed", "Expected", "Luck", "Criticals"][:columns], [
            row[:columns] for row in rows
        ]

    def dice(self) -> tuple[list[str], list[list[str]]]:
        faces: dict[int, list[int]] = {}
        for sides, face in (thrown for result in self.rolls for thrown in result.roll.faces):
            faces.setdefault(sides, []).append(face)
        rows = [
            [
                f"d{sides}",
                str(len(shown)),
                f"{sum(shown) / len(shown):.1f}",
                f"{49.5 if sides == 100 else (sides + 1) / 2:.1f}",
            ]
            for sides, shown in sorted(faces.items())
        ]
        return ["Die", "Thrown", "Average", "A fair die's"], rows


def _told(event: Event) -> bool:
    waived = isinstance(event, RollSettled) and event.how != "rolled"
    return not (
        waived or isinstance(event, _UNTOLD) or (event.chore and not isinstance(event, StatusChanged))
    )


def _marks(who: Combatant) -> list[str]:
    return [who.status] * (who.status != "ok") + [condition.name for condition in who.conditions]


def _moves_chart(step: Step, charted: str) -> bool:
    turning_points = (Joined, Corrected, FightStarted, RoundStarted, FightEnded)
    return any(
        isinstance(event, turning_points) or (isinstance(event, SheetChanged) and event.field == charted)
        for event in step.events
    )
