"""Telling who won when one of the crew was pitted against another."""

from dataclasses import dataclass

from gmscreen.core import events
from gmscreen.core.due_roll import RollKind
from gmscreen.core.state import PASSES
from gmscreen.views.recap.narrator import Narrator
from gmscreen.views.recap.scenes import Person, StorySentence


@dataclass(eq=False)
class _Contest:
    """The two who are in one, and the sentence on how it came out."""

    pc: Person
    rival: Person
    told: StorySentence | None = None


class Contests:
    """A contest is known by the PC's roll, since the players are not given a foe's."""

    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._latest: dict[Person, _Contest] = {}

    def rolled(self, roll: events.Rolled) -> None:
        if roll.sizes_effect or not self._narrator.pc(roll.due.who):
            return
        pc = self._narrator.person(roll.due.who)
        if roll.due.kind != RollKind.CHECK or not roll.due.targets:
            self._latest.pop(pc, None)
            return
        contest = _Contest(pc, self._narrator.person(roll.due.targets[0]))
        self._latest[contest.pc] = self._latest[contest.rival] = contest

    def judged(self, ruling: events.Judged) -> None:
        judged = self._narrator.person(ruling.who)
        contest = self._latest.get(judged)
        if contest is None or (contest.told and not ruling.overruled):
            return
        if contest.told:
            self._narrator.take_back(contest.told)
        elif ruling.overruled:
            return
        other = contest.rival if judged is contest.pc else contest.pc
        winner, loser = (judged, other) if ruling.outcome in PASSES else (other, judged)
        contest.told = self._narrator.add(
            StorySentence([winner, " gets the better of ", loser]), contest.pc.name
        )
