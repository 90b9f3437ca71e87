"""Whatever the GM types, in whatever order, the log, the undo and the turn order hold."""

import tempfile
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test
from support.night import Night
from support.random_lines import GAMES, PACKS, SHARED_SLOTS, filled, lines_for

from gmscreen.commands.completion import complete
from gmscreen.core.events import FightStarted, Left, Renamed, RoundStarted, TimePassed, TurnEnded, TurnStarted
from gmscreen.core.evolve import evolve, replay
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.session.fix import recent
from gmscreen.session.preview import foresee
from gmscreen.store.document import from_document, to_document, to_toml
from gmscreen.store.packs import load_pack, rules_from
from gmscreen.views.panes.clocks import clocks
from gmscreen.views.panes.due_line import due_line


class GameNight(RuleBasedStateMachine):
    def __init__(self, pack):
        super().__init__()
        _, slots, self.cast = GAMES[pack.removesuffix("-1e")]
        self.lines = lines_for(pack)
        self.slots = SHARED_SLOTS | slots
        self.folder = tempfile.TemporaryDirectory()
        self.night = Night(Path(self.folder.name) / "night", pack)
        self.session = self.night.session
        # The state after each command in force, and who has had a turn in its round.
        self.course = [(self.session.state, frozenset())]
        self.undone = []

    @initialize(fighting=st.booleans())
    def gather(self, fighting):
        for line in (*self.cast, "clock Reactor 3 every=round", *["fight"] * fighting):
            self.submit(line)

    @rule(chance=st.randoms(use_true_random=True))
    def type_some_lines(self, chance):
        for _ in range(4):
            line = self.line(chance)
            self.hints(line)
            self.submit(line)

    @rule(chance=st.randoms(use_true_random=True))
    def type_a_line_key_by_key(self, chance):
        line = self.line(chance)
        for end in range(len(line) + 1):
            self.hints(line[:end])
        self.submit(line)

    @rule(back=st.integers(1, 4))
    def fix_a_line_to_what_it_was(self, back):
        """Played again with the same dice it changes nothing, and it is one step to undo."""
        lines = recent(self.session.history)[:back]
        with suppress(Refused):
            self.session.submit(f"fix {len(lines) or 1} {lines[-1].text if lines else 'next'}")
            fixed = self.session.state
            self.session.submit("undo")
            self.undone[:] = [(fixed, self.course[-1][1])]
            assert fixed == self.session.state == self.course[-1][0]

    @rule()
    def pass_the_turn(self):
        self.submit("next" if self.session.state.fight else "fight")

    @rule(back=st.booleans())
    def undo_or_redo(self, back):
        if back and len(self.course) > 1:
            self.session.submit("undo")
            self.undone.append(self.course.pop())
        elif not back and self.undone:
            self.session.submit("redo")
            self.course.append(self.undone.pop())
        assert self.session.state == self.course[-1][0]

    def line(self, chance):
        names = "|".join(f'"{name}"' for name in self.session.state.names) or "Nobody"
        return filled(chance.choice(self.lines), self.slots | {"who": names}, chance.choice)

    def hints(self, line):
        with suppress(Refused):
            foresee(self.session, line)
        complete(self.session.rules.language, self.session.draft(), line, lambda source, begun: ())
        assert self.session.state == self.course[-1][0]

    def submit(self, line):
        (before, acted) = self.course[-1]
        seq = self.session.seq
        try:
            step = self.session.submit(line).step
        except Refused:
            step = None
        if step is None:
            assert self.session.seq == seq, line
            assert self.session.state == before, line
            return
        state = self.session.state
        self.course.append((state, self.turns_hold(line, before, acted, step.events)))
        self.undone.clear()
        self.nothing_dangles(state, line)
        assert from_document(tomllib.loads(to_toml(to_document(state)))) == state, line
        clocks(state, self.session.rules.game, 40)
        for due in state.due:
            due_line(self.session.draft(), due)

    def turns_hold(self, line, state, acted, events):
        """Keeps its own count of turns, and gives who has had one this round."""
        cuts_round_short = line.startswith(("round", "time"))
        for event in events:
            match event:
                case TurnStarted() | TurnEnded():
                    assert event.who not in acted, f"{event.who} acts twice: {line}"
                    acted |= {event.who} if isinstance(event, TurnEnded) else set()
                case TimePassed() if state.fight and not cuts_round_short:
                    owed = {p.name for p in state.fight.places if p.mark != "out" and state[p.name].can_act}
                    assert owed <= acted, f"{owed - acted} skipped: {line}"
                    cuts_round_short = True
                case RoundStarted() | FightStarted():
                    acted = frozenset()
                case Left():
                    acted -= {event.who}
                case Renamed():
                    acted = frozenset(event.name if name == event.who else name for name in acted)
            state = evolve(state, event)
        return acted

    def nothing_dangles(self, state, line):
        names = state.names
        assert len(set(names)) == len(names), line
        assert {due.who for due in state.due} <= {"", *names}, line
        assert {one.who for hazard in state.hazards for one in hazard.inside} <= set(names), line
        if fight := state.fight:
            assert sorted(place.name for place in fight.places) == sorted(names), line
            waiting = any(p.mark in ("waiting", "holding") and state[p.name].can_act for p in fight.places)
            assert fight.active in names or not (fight.active or waiting), line
        for who in state.combatants:
            assert self.session.rules.game.sheets.complete(who.sheet, who.side) == who.sheet, line

    def teardown(self):
        with self.folder:
            live = self.session.state
            self.night.reopen()
            with self.night.session as reopened:
                in_force = reversed(list(reopened.history.back_from(reopened.seq)))
                assert replay(State(), (event for record in in_force for event in record.events)) == live
                assert reopened.state == live


@pytest.mark.parametrize("pack", PACKS)
def test_the_lines_cover_every_verb_of_the_table(pack):
    declared = {
        name for name, verb in rules_from(load_pack(pack)).language.verbs.items() if verb.acts_on == "draft"
    }
    assert {line.split()[0] for line in lines_for(pack)} >= declared


@pytest.mark.parametrize("pack", PACKS)
def test_any_game_night(pack):
    run_state_machine_as_test(
        lambda: GameNight(pack), settings=settings(max_examples=10, stateful_step_count=40)
    )
