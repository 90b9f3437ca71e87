"""The shipped scenarios play from start to end, and survive undo, a fix, a replay and a snapshot."""

import pytest
from support.night import without_roll_ids
from support.outputs import everything
from support.scenarios import NIGHTS

from gmscreen.core.evolve import replay
from gmscreen.core.state import State

SECRETS = {
    "mothership": ("Rime", "Meltdown", "stow away", "Shielding"),
    "wanderstar": ("Glare", "Lamp Mite", "Alarm"),
}


@pytest.mark.parametrize("pack", NIGHTS)
def test_a_whole_night(night, pack):
    game = night(pack)
    states = [game.session.state]
    for line in NIGHTS[pack]:
        seq = game.session.seq
        assert "could not run" not in game.play(line), line
        if game.session.seq != seq:
            states.append(game.session.state)
    end = states.pop()
    seen = everything(game)
    assert [secret for secret in SECRETS[pack] if secret in seen] == []

    in_force = reversed(list(game.session.history.back_from(game.session.seq)))
    assert replay(State(), (event for record in in_force for event in record.events)) == end

    game.play("save whole")
    assert night(pack, "load whole.toml").session.state == end

    game.play(f"fix {len(states) - 2} back cue start")
    assert without_roll_ids(game.session.state) == without_roll_ids(end)

    game.play("undo")
    for state in reversed(states):
        game.play("undo")
        assert game.session.state == state


@pytest.mark.parametrize("pack", NIGHTS)
def test_every_row_and_stage_of_a_scenario_runs(night, pack):
    game = night(pack, *NIGHTS[pack][:3])
    state = game.session.state
    pc = game.names[0]
    lines = [f"roll {table.name} for {pc} @ ={row.low}" for table in state.tables for row in table.rows]
    for affliction in state.afflictions:
        lines += [f"tag {pc} {affliction.name}", *[f"stage {pc}"] * len(affliction.stages)]
    lines += [f"tick {clock.name} 99" for clock in state.clocks]
    assert len(lines) > 10
    for line in lines:
        assert "could not run" not in game.play(line), line
