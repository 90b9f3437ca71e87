"""A group that acts leaves out those who cannot."""

import pytest
from support.rules import pc

MOTHERSHIP = (
    *(pc(name, "weapon=revolver shots.revolver=2") for name in ("Able", "Down", "Held")),
    "foe Thing",
    "set down status=down",
    "tag held Frozen no_turn",
)
WANDERSTAR = ("pc Able", "pc Down", "pc Held", "foe Thing", "set down status=down", "tag held Frozen no_turn")


def owing(game):
    return [who for who, _ in game.due]


def test_a_dropped_raider_does_not_attack(night):
    game = night(
        "wanderstar", "pc Bram", "foe 3 Raider mook damage=3D", "hit raider2 1", "raiders attack bram"
    )
    assert [due.targets for due in game.session.state.due] == [("Raider 1",), ("Raider 3",)]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("pcs attack thing", ["Able"]),
        ("all attack thing", ["Able"]),
        ("crew strength", ["Able"]),
        ("check pcs fear", ["Able", "Held"]),
        ("check pcs sanity", ["Able", "Held"]),
        ("check pcs body", ["Able", "Down", "Held"]),
        ("all rest", ["Able", "Held"]),
        ("panic pcs", ["Able", "Held"]),
        ("pcs,held attack thing", ["Able", "Held"]),
        ("able,down attack thing", ["Able", "Down"]),
    ],
)
def test_who_owes_a_roll_in_mothership(night, line, expected):
    assert owing(night("mothership", *MOTHERSHIP, line)) == expected


@pytest.mark.parametrize(
    "line", ["pcs attack thing", "all attack thing", "check pcs recon", "check pcs deceive vs thing recon"]
)
def test_who_owes_a_roll_in_wanderstar(night, line):
    assert owing(night("wanderstar", *WANDERSTAR, line)) == ["Able"]


def test_only_the_able_reload(night):
    game = night("mothership", *MOTHERSHIP, "reload pcs")
    assert [game[name]["shots"]["revolver"] for name in ("Able", "Down", "Held")] == [6, 2, 2]


@pytest.mark.parametrize(
    ("pack", "cast", "grade"), [("mothership", MOTHERSHIP, "light"), ("wanderstar", WANDERSTAR, "solid")]
)
def test_only_the_able_take_cover_and_anyone_can_lose_it(night, pack, cast, grade):
    def in_cover():
        return [who.name for who in game.session.state.combatants if who.text("cover")]

    game = night(pack, *cast, f"cover pcs {grade}")
    assert in_cover() == ["Able"]
    game.play(f"cover down {grade}", "cover pcs none")
    assert in_cover() == []


@pytest.mark.parametrize(
    ("pack", "cast", "dice", "order"),
    [
        ("mothership", MOTHERSHIP, "80 10", ["Held", "Thing", "Able"]),
        ("wanderstar", WANDERSTAR, "4 9", ["Held", "Able", "Thing"]),
    ],
)
def test_initiative_dice_go_to_those_on_their_feet(night, pack, cast, dice, order):
    game = night(pack, *cast, "fight", "untag held frozen", f"init pcs @ {dice}")
    assert (game.json["order"], game.due) == (order, [])


def test_the_surprised_do_not_attack_in_the_round_that_they_sit_out(night):
    game = night("mothership", pc("Al"), pc("Bo"), "foe Thing", "fight surprise", "al 80", "bo 10", "bo 10")
    game.play("pcs attack thing")
    assert owing(game) == ["Bo"]


def test_a_group_with_nobody_able_is_refused(night):
    game = night("wanderstar", "pc Bram", "foe 2 Raider mook", "hit raiders 1")
    assert "Nobody in that group can attack Bram" in game.refusal("raiders attack bram")


def test_what_is_done_to_a_group_reaches_everyone(night):
    game = night("mothership", *MOTHERSHIP, "stress pcs 1", "hit pcs 2")
    assert [(game[name]["stress"], game[name]["health"]) for name in ("Able", "Down", "Held")] == [(3, 8)] * 3
