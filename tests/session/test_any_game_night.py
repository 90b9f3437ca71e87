"""Whatever the GM types, in whatever order, the log, the undo and the turn order hold."""

import tempfile
import tomllib
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from hypothesis import Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test
from support.night import Night
from support.random_lines import GROUNDWORK, PACKS, grammar_for, verb_of

from gmscreen.commands.completion import complete
from gmscreen.core.events import (
    FightStarted,
    Left,
    Renamed,
    RoundStarted,
    TimePassed,
    TurnEnded,
    TurnStarted,
)
from gmscreen.core.evolve import evolve, replay
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.session.preview import foresee
from gmscreen.store.document import from_document, to_document, to_toml
from gmscreen.store.packs import load_pack, rules_from
from gmscreen.views.panes.clocks import clocks
from gmscreen.views.panes.due_line import due_line
from gmscreen.views.panes.roster import roster
from gmscreen.views.panes.whereabouts import whereabouts

CHANCE = st.randoms(use_true_random=True)
# A fix cannot play these again.
BEYOND_A_FIX = {"load", "rules"}


@dataclass(frozen=True)
class Moment:
    """The test's own record of the game after a command."""

    state: State
    # Who has had a turn in this round.
    acted: frozenset[str] = frozenset()
    # The commands in force, first to last.
    commands: tuple[str, ...] = ()


@dataclass
class Tally:
    """What a run of many nights really did. A game that refused everything would break no other rule."""

    random_lines: int = 0
    random_lines_accepted: int = 0
    fixes: int = 0
    accepted_by_verb: Counter[str] = field(default_factory=Counter)


class GameNight(RuleBasedStateMachine):
    def __init__(self, pack, tally):
        super().__init__()
        self.grammar = grammar_for(pack)
        self.tally = tally
        self.folder = tempfile.TemporaryDirectory()
        self.game = Night(Path(self.folder.name) / "night", pack)
        self.session = self.game.session
        self.done = [Moment(self.session.state)]
        self.undone = []
        self.verbs_accepted = set()

    @property
    def now(self):
        return self.done[-1]

    @initialize(fighting=st.booleans())
    def gather(self, fighting):
        for line in (*self.grammar.cast, "clock Reactor 3 every=round", "tag pcs Dazed"):
            assert self.submit(line), line
        if fighting:
            assert self.submit("fight")

    @rule(chance=CHANCE)
    def do_something(self, chance):
        """One rule for all, since Hypothesis leaves rules out of a night at random and the tally needs each."""
        action = chance.choice(
            [
                self.type_some_lines,
                self.type_a_line_key_by_key,
                self.try_some_unused_verbs,
                self.fix_a_line_to_what_it_was,
                self.pass_the_turn,
                self.undo_or_redo,
            ]
        )
        action(chance)

    def type_some_lines(self, chance):
        for _ in range(4):
            line = self.grammar.line(chance, self.now.state.names)
            self.ask_for_hints(line)
            self.submit_and_count(line)

    def type_a_line_key_by_key(self, chance):
        line = self.grammar.line(chance, self.now.state.names)
        for end in range(len(line) + 1):
            self.ask_for_hints(line[:end])
        self.submit_and_count(line)

    def try_some_unused_verbs(self, chance):
        """Some verbs are refused unless another has prepared the ground, so they get more tries."""
        unused = [verb for verb in self.grammar.verbs if verb not in self.verbs_accepted]
        chance.shuffle(unused)
        for verb in unused[:8]:
            for line in GROUNDWORK.get(verb, ()):
                self.submit(line)
            for _ in range(10):
                if self.submit(self.grammar.line(chance, self.now.state.names, verb)):
                    break

    def fix_a_line_to_what_it_was(self, chance):
        """Played again with the same dice it changes nothing, and it is one step to undo."""
        replayed = self.now.commands[-chance.randint(1, 4) :]
        if not replayed:
            return
        fix = f"fix {len(replayed)} back {replayed[0]}"
        note(fix)
        if any(verb_of(line) in BEYOND_A_FIX for line in replayed):
            assert "cannot reach past a load" in self.game.refusal(fix)
            return
        seq = self.session.seq
        self.session.submit(fix)
        assert self.session.seq == seq + 1
        assert self.session.state == self.now.state, replayed
        self.tally.fixes += 1
        self.done.append(self.now)
        self.undone.clear()
        self.undo()

    def pass_the_turn(self, _chance):
        self.submit("next" if self.now.state.fight else "fight")

    def undo_or_redo(self, chance):
        chance.choice([self.undo, self.redo])()

    def undo(self):
        if len(self.done) > 1:
            note("undo")
            self.session.submit("undo")
            self.undone.append(self.done.pop())
        assert self.session.state == self.now.state

    def redo(self):
        if self.undone:
            note("redo")
            self.session.submit("redo")
            self.done.append(self.undone.pop())
        assert self.session.state == self.now.state

    def ask_for_hints(self, line):
        """Neither the preview nor completion may crash, or change the game."""
        with suppress(Refused):
            foresee(self.session, line)
        complete(self.session.rules.language, self.session.draft(), line, lambda source, begun: ())
        assert self.session.state == self.now.state

    def submit_and_count(self, line):
        self.tally.random_lines += 1
        if self.submit(line):
            self.tally.random_lines_accepted += 1

    def submit(self, line):
        """Plays a line, checks what came of it, and says whether it was accepted."""
        note(line)
        seq = self.session.seq
        try:
            step, _, _, look, _ = self.session.submit(line)
        except Refused:
            self.assert_nothing_changed(seq, line)
            return False
        self.verbs_accepted.add(verb_of(line))
        self.tally.accepted_by_verb[verb_of(line)] += 1
        if look:
            assert self.session.read_out(look), line
        if step is None:
            self.assert_nothing_changed(seq, line)
            return True
        acted = count_turns(self.now, line, step.events)
        self.done.append(Moment(self.session.state, acted, (*self.now.commands, line)))
        self.undone.clear()
        assert_nothing_dangles(self.now.state, line)
        self.assert_it_can_be_saved_and_shown(line)
        return True

    def assert_nothing_changed(self, seq, line):
        assert self.session.seq == seq, line
        assert self.session.state == self.now.state, line

    def assert_it_can_be_saved_and_shown(self, line):
        state = self.now.state
        game = self.session.rules.game
        for who in state.combatants:
            assert game.sheets.complete(who.sheet, who.side) == who.sheet, line
        assert from_document(tomllib.loads(to_toml(to_document(state)))) == state, line
        clocks(state, game, 40)
        roster(state, game, self.session.selected, 56, 12)
        whereabouts(state, self.session.selected, 18)
        for due in state.due:
            due_line(self.session.draft(), due)

    def teardown(self):
        """The log alone gives the state that play ended in."""
        with self.folder:
            live = self.session.state
            self.game.reopen()
            with self.game.session as reopened:
                in_force = reversed(list(reopened.history.back_from(reopened.seq)))
                assert replay(State(), (event for record in in_force for event in record.events)) == live
                assert reopened.state == live


def count_turns(before, line, events):
    """Gives who has had a turn this round after a command, having checked that none was repeated or skipped."""
    state = before.state
    acted = set(before.acted)
    may_skip = verb_of(line) in ("round", "time")
    for event in events:
        match event:
            case TurnStarted():
                assert event.who not in acted, f"{event.who} acts twice: {line}"
            case TurnEnded():
                assert event.who not in acted, f"{event.who} acts twice: {line}"
                acted.add(event.who)
            case TimePassed() if state.fight and not may_skip:
                owed = {
                    slot.name for slot in state.fight.slots if slot.mark != "out" and state[slot.name].can_act
                }
                assert owed <= acted, f"{owed - acted} skipped: {line}"
                may_skip = True
            case RoundStarted() | FightStarted():
                acted.clear()
            case Left():
                acted.discard(event.who)
            case Renamed() if event.who in acted:
                acted.remove(event.who)
                acted.add(event.name)
        state = evolve(state, event)
    return frozenset(acted)


def assert_nothing_dangles(state, line):
    names = state.names
    assert len(set(names)) == len(names), line
    assert {due.who for due in state.due} <= {"", *names}, line
    assert all(state.place(who.place) for who in state.combatants if who.place), line
    assert {exposure.who for hazard in state.hazards for exposure in hazard.inside} <= set(names), line
    if state.fight is None:
        return
    slots = state.fight.slots
    there = [who for who in state.combatants if who.place == state.fight.place]
    in_the_order = [slot.name for slot in slots]
    assert len(set(in_the_order)) == len(in_the_order), line
    assert set(in_the_order) <= {who.name for who in there}, line
    fighters = {who.name for who in there if who.side != "npc" and who.status != "dead"}
    assert fighters - set(state.fight.apart) <= set(in_the_order), line
    someone_waits = any(slot.mark in ("waiting", "holding") and state[slot.name].can_act for slot in slots)
    if state.active or someone_waits:
        assert state.active in names, line


@pytest.mark.parametrize("pack", PACKS)
def test_the_grammar_has_every_verb_that_acts_on_the_game(pack):
    verbs = rules_from(load_pack(pack)).language.verbs
    declared = {name for name, verb in verbs.items() if verb.acts_on == "draft"}
    assert "next" in declared
    assert declared <= set(grammar_for(pack).verbs)


@pytest.mark.parametrize("pack", PACKS)
def test_the_log_the_undo_and_the_turn_order_hold_on_any_game_night(pack):
    tally = Tally()
    # A night's lines come from one Random, so shrinking a failure takes minutes and gains nothing.
    few_nights = settings(max_examples=6, stateful_step_count=40, phases=[Phase.generate])
    run_state_machine_as_test(lambda: GameNight(pack, tally), settings=few_nights)
    assert tally.fixes >= 50
    assert tally.random_lines_accepted > tally.random_lines / 2
    assert set(tally.accepted_by_verb) == set(grammar_for(pack).verbs)
