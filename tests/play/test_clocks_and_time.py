"""Clocks and the passing of time."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.rules import pc

from gmscreen.core.evolve import replay
from gmscreen.core.state import State
from gmscreen.store.packs import load_pack, rules_from


@pytest.fixture
def game(night):
    return night("mothership", pc("Ilse"), pc("Vance"))


def test_a_clock_ticks_by_hand_by_round_or_by_game_time(game):
    game.play("clock Hand 6", "clock Fuse 99 every=round", "clock Tide 6 every=1m")
    game.play("tick hand 3", "tick hand -1", "round", "time 2m")
    assert game.clocks == {"Hand": 2, "Fuse": 13, "Tide": 2}


def test_a_full_clock_runs_its_commands_once_in_the_same_undo_step(game):
    game.play('clock Bomb 2 every=round then="hit pcs 3; check pcs fear"', "round", "round", "round")
    assert game["Vance"]["health"] == 7
    assert game.due == [("Ilse", "check"), ("Vance", "check")]
    assert "already full" in game.refusal("tick bomb")
    game.play("undo 2")
    assert game["Vance"]["health"] == 10
    assert game.due == []
    assert game.clocks == {"Bomb": 1}


def test_a_full_clock_starts_a_dormant_hazard(game):
    game.play(
        "hazard Acid corrosive damage=2 dormant", "enter ilse acid", "clock Seal 2 every=round starts=acid"
    )
    game.play("round", "round")
    assert game["Ilse"]["health"] == 10
    game.play("round")
    assert game["Ilse"]["health"] == 8


def test_a_clocks_command_that_fails_is_reported_and_the_rest_run(game):
    game.play('clock Bomb 1 then="hit ghost 3; hit ilse 3"')
    assert "could not run 'hit ghost 3'" in game.play("tick bomb")
    assert game["Ilse"]["health"] == 7


@pytest.mark.parametrize("command", ["next", "time 1h", "undo", "quit"])
def test_a_clock_cannot_move_the_turn_the_time_or_the_session(game, command):
    assert "A clock cannot run" in game.refusal(f'clock Loop 1 then="{command}"')


def test_a_clock_that_ticks_itself_goes_off_once_and_can_go_off_again(game):
    game.play('clock Loop 1 repeat then="stress ilse 1; tick loop"')
    assert "chain stops" in game.play("tick loop")
    game.play("tick loop")
    assert game["Ilse"]["stress"] == 4


def test_the_longest_ring_of_clocks_ends(game):
    for number in range(100):
        following = (number + 1) % 100
        game.play(f'clock C{number}x 1 repeat then="tick C{following}x"')
    assert "chain stops" in game.play("tick c0x")


def test_a_repeating_clock_goes_off_each_time_it_fills_within_a_round(game):
    game.play('clock Drip 1 every=5s repeat then="hit ilse 1"', "round", "round")
    assert game["Ilse"]["health"] == 6


def test_a_long_quiet_wait_is_a_few_facts_and_a_short_line(game):
    game.play("set vance armor=vaccsuit", "hazard Hull vacuum", "enter vance hull", "tag ilse Dazed 1h")
    game.play("clock Tide 9999 every=round", "clock Shift 100 every=10m")
    step = game.session.submit("time 8h").step
    assert game.clocks == {"Tide": 2880, "Shift": 48}
    assert game["Vance"]["air"] == "4h"
    assert len(step.events) < 10
    assert len(" ".join(entry.text for entry in step.entries)) < 120


def test_time_stops_at_the_first_thing_that_needs_the_gm_and_says_so(game):
    game.play("clock Dawn 3 every=1h", "hazard Cold generic check=body every=5h", "enter pcs cold")
    assert "Dawn is full. Type time for the other 5 hours" in game.play("time 8h")
    told = game.play("time")
    assert "stops" in told
    assert "Ilse owes a roll. Type time for the other 3 hours" in told
    assert game.due == [("Ilse", "hazard"), ("Vance", "hazard")]
    assert "stops" not in game.play("time")
    assert game.json["time"] == 8 * 3600
    assert "Say how long" in game.refusal("time")


def test_harm_that_armor_kept_out_comes_in_once_the_armor_is_gone(game):
    game.play("set ilse ap=5", "hazard Mist corrosive damage=1", "hazard Press generic damage=5 every=1m")
    game.play("enter ilse mist", "enter ilse press", "time 100s")
    assert game["Ilse"]["health"] == 6


GOINGS_ON = {
    "mothership": [
        "fight; init pcs @ 10 80",
        "set Ilse ap=4",
        "set Ilse air=45s",
        "bleed Vance 1",
        "hazard Leak radiation level=2 grace=2; enter pcs Leak",
        "hazard Core radiation level=1 rise=1 dormant; enter Vance Core; clock Seal 4 every=round starts=Core",
        "hazard Mist corrosive damage=1; enter Ilse Mist",
        "hazard Press generic damage=4 every=35s; enter Ilse Press",
        "hazard Hull vacuum; enter Ilse Hull",
        "hazard Cold generic check=body every=25s grace=3; enter Vance Cold",
        "tag Ilse Itch 95s damage=2",
    ],
    "wanderstar": [
        "fight; init pcs @ 10 5",
        "hazard Core radiation intensity=0 rise=1; enter Ilse Core grace=2",
        "hazard Glow radiation intensity=5 rise=-1; enter Vance Glow",
        "hazard Hail generic damage=4 every=20s; enter Vance Hail",
    ],
}
ANYWHERE = [
    "tag Ilse Dazed 3",
    "tag Vance Numb 47s",
    "tag Vance Stunned until=Ilse",
    "clock Fuse 7 every=round",
    "clock Tide 9 every=14s",
    'clock Drip 2 every=4s repeat then="tag Vance Wet 2"',
]


@pytest.mark.parametrize("pack", GOINGS_ON)
def test_time_comes_to_the_same_as_that_many_rounds(pack):
    adopted = load_pack(pack)
    rules = rules_from(adopted)

    def play(state, *lines):
        for line in lines:
            draft = rules.language.draft(state, rules.game)
            draft.rng = Random(1)
            rules.language.decide(draft, rules.language.parse(draft, line))
            state = draft.state
        return state

    def facts(state):
        return {
            "time": state.time,
            "round": state.round,
            "active": state.active,
            "combatants": state.combatants,
            "clocks": state.clocks,
            "hazards": state.hazards,
            # Each stop of time is a command of its own, whose rolls go ahead of the others.
            "due": sorted(repr(due.but(id="", group=0)) for due in state.due),
        }

    cast = [pc(name) if pack == "mothership" else f"pc {name}" for name in ("Ilse", "Vance")]
    start = play(replay(State(), [adopted]), *cast)

    @settings(max_examples=80)
    @given(st.lists(st.sampled_from(GOINGS_ON[pack] + ANYWHERE), unique=True), st.integers(1, 20))
    def compare(goings_on, rounds):
        before = start
        for lines in goings_on:
            before = play(before, *lines.split("; "))
        waited = play(before, f"time {rounds * rules.game.pack.round_seconds}s")
        while waited.time_left:
            waited = play(waited, "time")
        assert facts(waited) == facts(play(before, *["round"] * rounds))

    compare()


def test_a_blow_in_mid_round_comes_after_the_round_that_ended_before_it(game):
    game.play("set ilse ap=4", "tag ilse Itch damage=2", "hazard Press generic damage=4 every=35s")
    game.play("enter ilse press", "time 40s")
    assert game["Ilse"]["health"] == 8
