"""Whatever is mended, taken out or overruled, every other roll keeps its own dice and its owner."""

from collections import Counter
from contextlib import suppress
from random import Random
from typing import NamedTuple

import pytest
from support.random_lines import GROUNDWORK, PACKS, grammar_for, verb_of

from gmscreen.core.events import (
    ClockTicked,
    Joined,
    Judged,
    Renamed,
    Retyped,
    Rolled,
    RollFellDue,
    RollSettled,
)
from gmscreen.core.refusal import Refused

NIGHTS = 8
STRETCHES = 6
LINES_IN_A_STRETCH = 10
# A fix cannot play these again.
BEYOND_A_FIX = {"load", "rules"}
# These get more than their share, so that most stretches have several rolls that could be mixed up.
ROLLING = ["check", "check", "attack", "hit", "answer", "answer", "answer", "answer", "overrule"]


class Roll(NamedTuple):
    """A roll as someone who reads the log would tell it from the others. It owes nothing to the program's ids."""

    # The command that called for it, counted from the start of the night.
    called_by: int
    owner: str
    what: str
    # It followed from another roll, and is a new roll if it now follows from a different one.
    follows: bool


class Outcome(NamedTuple):
    """What one command said of a roll."""

    roll: Roll
    by_app: bool = False
    dice: str = ""
    faces: tuple = ()


def commands_in_force(game):
    """Each command's text and events, first to last, with those inside a fix one by one."""
    commands = []
    for record in reversed(list(game.session.history.back_from(game.session.seq))):
        if not isinstance(record.events[0], Retyped):
            commands.append((record.text, record.events))
            continue
        for event in record.events:
            if isinstance(event, Retyped):
                commands.append((event.text, []))
            else:
                commands[-1][1].append(event)
    return [(text, events) for text, events in commands if text]


def names_in(commands):
    events = [event for _, its_events in commands for event in its_events]
    joined = {event.combatant.name for event in events if isinstance(event, Joined)}
    return joined | {event.name for event in events if isinstance(event, Renamed)}


def outcomes_by_command(numbered_commands):
    """The dice, waivers and rulings in each command, by its number."""
    rolls = {}
    outcomes = {}
    for number, events in numbered_commands:
        outcomes[number] = []
        for event in events:
            if isinstance(event, RollFellDue | Rolled):
                due = event.due
                # Damage that nobody struck belongs to all who take it, and may be mended to take in more.
                owner = "" if due.who in due.targets and due.kind == "damage" else due.who
                what = event.title if due.kind == "effect" else f"{due.procedure} {due.cause} {due.near}"
                rolls.setdefault(due.id, Roll(number, owner, what, event.by_roll))
            if isinstance(event, Rolled):
                outcomes[number].append(Outcome(rolls[event.due.id], event.by_app, event.dice, event.faces))
            elif isinstance(event, RollSettled) and event.how == "skipped":
                outcomes[number].append(Outcome(rolls[event.due.id], dice="waived"))
            elif isinstance(event, Judged) and event.overruled:
                outcomes[number].append(Outcome(rolls[event.overruled.id], dice="overruled"))
    return outcomes


def numbered_as_before(before, after, mended, is_taken_out, told):
    """The commands after a fix, under the numbers that they had. One may be missing only if the GM was told."""
    kept_up_to = mended if is_taken_out else mended + 1
    numbered = [(number, events) for number, (_, events) in enumerate(after[:kept_up_to])]
    later = list(range(mended + 1, len(before)))
    texts = [text for text, _ in after[kept_up_to:]]
    ways = list(ways_to_number(before, later, texts))
    assert ways, "the fix has changed other commands"
    for number in set(later) - set(ways[0]):
        assert f"Dropped from '{before[number][0]}'" in told
    for way in ways:
        yield [*numbered, *zip(way, (events for _, events in after[kept_up_to:]), strict=True)]


def ways_to_number(before, numbers, texts):
    """There are several where one of two like lines was dropped."""
    if not texts:
        yield []
        return
    for position, number in enumerate(numbers):
        if before[number][0] == texts[0]:
            for rest in ways_to_number(before, numbers[position + 1 :], texts[1:]):
                yield [number, *rest]


def faults_of_command(text, old, new, told, rings_a_clock):
    """How a command that was played again has moved a die, or lost one in silence."""
    for outcome in new:
        earlier = [one for one in old if one.roll == outcome.roll]
        if not earlier and not outcome.by_app and not rings_a_clock:
            yield f"'{text}' now answers {outcome.roll}"
    for outcome in old:
        now = [one for one in new if one.roll == outcome.roll]
        kept = any(one == outcome or one.dice != outcome.dice for one in now)
        is_its_only_such_roll = len(now) == 1 and sum(one.roll == outcome.roll for one in old) == 1
        is_still_there = is_its_only_such_roll and not outcome.roll.follows
        if not kept and (is_still_there or f"Dropped from '{text}'" not in told):
            yield f"'{text}' has lost {outcome}"


class Evening:
    """One night of random lines, in which each stretch is mended in several ways."""

    def __init__(self, game, grammar, chance, tally):
        self.game = game
        self.grammar = grammar
        self.chance = chance
        self.tally = tally
        self.verbs = [verb for verb in grammar.verbs if verb not in BEYOND_A_FIX]

    def line(self, verb=None):
        verb = verb or self.chance.choice(self.chance.choice([self.verbs, ROLLING]))
        return self.grammar.line(self.chance, self.game.session.state.names, verb)

    def play_a_stretch(self):
        start = self.game.session.seq
        while self.game.session.seq < start + LINES_IN_A_STRETCH:
            seldom_played = min(self.verbs, key=lambda verb: self.tally[verb] + self.chance.random())
            groundwork = () if self.tally[seldom_played] else GROUNDWORK.get(seldom_played, ())
            for line in (self.line(), self.line(), *groundwork, self.line(seldom_played)):
                with suppress(Refused):
                    self.game.play(line)
                    self.tally[verb_of(line)] += 1

    def mend(self):
        before = commands_in_force(self.game)
        back = self.chance.randint(2, LINES_IN_A_STRETCH)
        text = before[-back][0]
        how = self.chance.choice(["the same verb", "the same verb", "any verb", "undo"])
        if how == "undo":
            line = f"undo {text}"
        else:
            line = f"fix {back} back {self.line(verb_of(text) if how == 'the same verb' else None)}"
        self.tally["fixes tried"] += 1
        try:
            told = self.game.play(line)
        except Refused:
            return
        self.tally["fixes"] += 1
        mended = len(before) - back
        if how == "undo":
            # A later command may hold the same words.
            mended = max(number for number, (one, _) in enumerate(before) if f"Taken out: '{one}'" in told)
        self.check(before, mended, how == "undo", told, line)
        if self.chance.random() < 0.7:
            self.game.play("undo")

    def check(self, before, mended, is_taken_out, told, line):
        after = commands_in_force(self.game)
        if names_in(before) != names_in(after) and verb_of(before[mended][0]) in (
            "pc",
            "foe",
            "ally",
            "npc",
            "set",
        ):
            # Someone's name may be what was mended, and their rolls go with them.
            return
        old = outcomes_by_command((number, events) for number, (_, events) in enumerate(before))
        faults_by_way = []
        for numbered in numbered_as_before(before, after, mended, is_taken_out, told):
            new = outcomes_by_command(numbered)
            faults = []
            for number in range(mended + 1, len(before)):
                # A clock's commands have answers of their own, whenever it goes off.
                rings = any(isinstance(event, ClockTicked) for event in dict(numbered).get(number, ()))
                faults += faults_of_command(before[number][0], old[number], new.get(number, []), told, rings)
            faults_by_way.append(faults)
        assert min(faults_by_way, key=len) == [], ([text for text, _ in before[mended:]], line, told)
        self.tally["rolls played again"] += sum(len(old[number]) for number in range(mended + 1, len(before)))
        self.tally["fixes that dropped an answer"] += "Dropped from" in told

    def overrule_and_go_back(self):
        """The roll gets its first outcome back, and none of its dice is thrown again."""
        events = [event for _, its_events in commands_in_force(self.game) for event in its_events]
        judged = [index for index, event in enumerate(events) if isinstance(event, Rolled) and event.outcome]
        if not judged:
            return
        roll = events[judged[-1]]
        start = self.game.session.seq
        with suppress(Refused):
            self.game.play(f"overrule {'failure' if 'success' in roll.outcome else 'success'}")
            step = self.game.session.submit(f"overrule {roll.outcome}").step
            assert step.events[0].overruled == roll.due
            assert not any(isinstance(event, Rolled) for event in step.events), step.events
            self.tally["rolls overruled and restored"] += 1
        for _ in range(self.game.session.seq - start):
            self.game.play("undo")


@pytest.mark.parametrize("pack", PACKS)
def test_a_fix_leaves_every_other_roll_with_its_own_dice_and_owner(night, pack):
    grammar = grammar_for(pack)
    tally = Counter()
    for seed in range(NIGHTS):
        evening = Evening(night(pack, *grammar.cast), grammar, Random(seed), tally)
        for _ in range(STRETCHES):
            evening.play_a_stretch()
            evening.overrule_and_go_back()
            for _ in range(4):
                evening.mend()
    assert [verb for verb in evening.verbs if not tally[verb]] == []
    assert tally["fixes"] > tally["fixes tried"] / 3
    assert tally["rolls played again"] > 100
    assert tally["fixes that dropped an answer"] >= 5
    assert tally["rolls overruled and restored"] >= 10
