"""Some of a kind, told by how they look or by how many, and numbers that are no dice."""

import pytest

FIGHT = (
    "pc Ada str 30 int 30 fear 30 combat 40 hp 12, revolver, hacking",
    "foe 3 Drone combat 0 health 10 damage 1",
    "fight",
    "skip all",
)


@pytest.fixture
def game(night):
    return night("mothership", *FIGHT)


@pytest.mark.parametrize("target", ["one of the drones", "a drone,", "the nearest drone"])
def test_any_of_several_who_are_alike_is_the_first(target, game):
    assert "Ada attacks Drone 1, Combat (revolver): rolls 21" in game.play(f"ada shoots {target} 21")


@pytest.mark.parametrize("target", ["one of the drones", "the nearest drone", "two of the drones"])
def test_which_of_several_who_differ_is_asked(target, game):
    game.play("hit drone 2 4")
    assert "Drone 1, Drone 2 or Drone 3" in game.refusal(f"ada shoots {target}")


@pytest.mark.parametrize(
    ("target", "name"),
    [("the wounded one", "Drone 2"), ("the damaged drone", "Drone 2"), ("the stunned drone", "Drone 3")],
)
def test_one_is_told_by_how_it_looks(target, name, game):
    game.play("hit drone 2 4", "drone 3 is stunned")
    assert f"Ada attacks {name}," in game.play(f"ada shoots {target} 21")


def test_each_unnamed_attacker_is_one_that_has_not_yet_attacked(game):
    assert "Drone 1 attacks" in game.play("a drone attacks ada 50")
    assert "Drone 2 attacks" in game.play("another drone attacks ada 50")


@pytest.mark.parametrize(
    "line", ["ada makes three fear saves", "ada fear save for round 2", "ada has 2 tries at strength"]
)
def test_a_count_is_no_die(line, game):
    assert game.refusal(line)


@pytest.mark.parametrize("line", ["ada fires two shots at drone 1", "ada makes two fear saves"])
def test_two_shots_or_two_saves_are_two_rolls(line, game):
    game.play(line)
    assert game.due == [("Ada", "check")] * 2


@pytest.mark.parametrize(
    "line", ["ada hacks the door, intellect 40", "ada tries to hack drone 1, intellect check 40"]
)
def test_a_deed_adds_its_skill_to_the_stat_that_is_named(line, game):
    assert "needs under 45 (30 +15 Hacking)" in game.play(line)


def test_a_deed_adds_no_skill_to_another_stat(game):
    assert "needs under 30:" in game.play("ada hacks the door, strength 40")
