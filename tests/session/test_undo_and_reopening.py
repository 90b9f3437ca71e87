"""Undo and redo, and opening a session again."""

import shutil
import tomllib
from random import Random

import pytest
from support.session_files import FIGHT, faults_in, on_disk


class TwoStacks:
    """A plain model of undo and redo, played beside a game in which each command sets Ilse's Strength."""

    def __init__(self, game):
        self.game = game
        self.done = [0]
        self.undone = []

    def set_strength(self, strength):
        self.game.play(f"set ilse strength={strength}")
        self.done.append(strength)
        self.undone.clear()

    def undo(self, times):
        times = min(times, len(self.done) - 1)
        if times:
            self.game.play(f"undo {times}")
        for _ in range(times):
            self.undone.append(self.done.pop())

    def redo(self, times):
        if not self.undone:
            assert "nothing to redo" in self.game.refusal("redo")
            return
        self.game.play(f"redo {times}")
        for _ in range(min(times, len(self.undone))):
            self.done.append(self.undone.pop())


@pytest.mark.parametrize("seed", range(3))
def test_undo_and_redo_follow_two_stacks_across_restarts_and_checkpoints(night, seed):
    game = night("mothership", "pc Ilse strength=0")
    stacks = TwoStacks(game)
    chance = Random(seed)
    strength_after_line = {}
    for step in range(1, 400):
        (action,) = chance.choices(["set", "undo", "redo", "reopen"], weights=[68, 10, 19, 3])
        times = chance.choice([1, 1, 1, 2, 7])
        if step == 250:
            # Once, go back far enough to pass a checkpoint.
            stacks.undo(60)
        elif step == 251 or action == "redo":
            stacks.redo(times)
        elif action == "set":
            stacks.set_strength(step)
        elif action == "undo":
            stacks.undo(times)
        else:
            game.reopen()
        assert game["Ilse"]["strength"] == stacks.done[-1]
        strength_after_line[game.session.seq] = stacks.done[-1]
    game.session.close()
    assert list((game.folder / "snapshots").glob("*.toml"))
    assert faults_in(game.folder) == []
    for seq in list(strength_after_line)[::9]:
        assert on_disk(game.folder, seq)["Ilse"].sheet["strength"] == strength_after_line[seq]


def test_one_redo_puts_back_one_of_several_commands_undone_together(night):
    game = night("mothership", "pc A", "pc B", "pc C", "undo 3")
    game.reopen()
    assert game.play("redo") == "Redid: pc A"
    assert game.session.state.names == ["A"]
    assert game.play("redo 9") == "Redid: pc B; pc C"


def test_undo_goes_back_to_the_empty_game_and_no_further(night):
    game = night("mothership", *FIGHT)
    whole = game.session.state
    game.play(*["undo"] * len(FIGHT))
    assert game.json["combatants"] == []
    assert "nothing to undo" in game.refusal("undo")
    game.reopen()
    game.play(*["redo"] * len(FIGHT))
    assert game.session.state == whole


def test_redo_brings_back_the_same_dice_after_a_restart(night):
    game = night("mothership", "roll 1d100", "roll 20d100")
    rolls = game.json["rolls"]
    game.play("undo")
    game.reopen()
    game.play("redo")
    assert game.json["rolls"] == rolls


def test_undo_takes_back_a_change_of_rules(night):
    game = night("mothership", "pc Ilse health=10 max_wounds=3", "rules mothership-1e", "undo", "hit ilse 25")
    assert game.json["rules"] == "mothership"
    assert game["Ilse"]["wounds"] == 1
    assert game["Ilse"]["health"] == 10


@pytest.mark.parametrize("with_snapshot", [True, False])
def test_reopening_resumes_exactly_and_the_due_roll_can_be_answered(night, with_snapshot):
    game = night("mothership", *FIGHT, "pc 李明", "pc Šakal", r"ally x\ notes=[/]", "note a\u2028b")
    state = game.session.state
    shown = game.json
    game.session.close()
    if not with_snapshot:
        (game.folder / "snapshot.toml").unlink()
    game.reopen()
    assert game.session.state == state
    assert game.json == shown
    assert ("Vance", "initiative") in game.due
    assert game["Drone 1"]["hidden"] is True
    game.play("vance 12")
    assert game.last_roll == (12, "success")


def test_a_session_opens_unchanged_after_its_pack_is_deleted(night, tmp_path):
    pack = tmp_path / "house.toml"
    pack.write_text('extends = "mothership"\n[stress]\nminimum = 5\n')
    game = night(pack, "pc Ilse")
    pack.unlink()
    game.reopen()
    game.play("pc Vance")
    assert game["Ilse"]["stress"] == 5
    assert game["Vance"]["stress"] == 5


def garble_checkpoint(folder):
    (folder / "00000050.toml").write_text("x")


@pytest.mark.parametrize("spoil", [shutil.rmtree, garble_checkpoint])
def test_a_lost_or_spoiled_checkpoint_is_made_again(night, spoil):
    game = night("mothership", "pc Ilse", *(f"set ilse strength={strength}" for strength in range(3, 56)))
    game.session.close()
    spoil(game.folder / "snapshots")
    game.reopen()
    game.play("undo 3")
    assert game["Ilse"]["strength"] == 52
    assert tomllib.loads((game.folder / "snapshots/00000050.toml").read_text(encoding="utf-8"))["combatants"]
    assert faults_in(game.folder) == []
