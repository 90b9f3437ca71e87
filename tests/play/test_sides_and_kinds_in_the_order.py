"""Where someone stands who changes sides, or who joins others of their kind."""

import pytest
from support.rules import pc

BANDS = (pc("Kantaro"), pc("Wen"), "foe Thing", "fight", "kantaro 10", "wen 10")
NUMBERS = ("pc Kantaro", "pc Wen", "foe Thing", "fight", "kantaro 10", "wen 7")


@pytest.mark.parametrize(
    ("pack", "lines"),
    [
        ("mothership", BANDS),
        ("mothership-1e", (pc("Kantaro"), pc("Wen"), "foe Thing", "fight")),
        ("wanderstar", NUMBERS),
    ],
)
@pytest.mark.parametrize(
    "route", [("set kantaro side=foe",), ('clock Turn 1 then="set kantaro side=foe"', "tick turn")]
)
def test_a_pc_who_turns_stands_with_the_foes(night, pack, lines, route):
    game = night(pack, *lines, *route)
    assert game.json["order"] == ["Wen", "Kantaro", "Thing"]
    turned, thing = (game.session.state.fight.slot(name) for name in ("Kantaro", "Thing"))
    assert turned.but(name="Thing") == thing


@pytest.mark.parametrize(("pack", "lines"), [("mothership", BANDS), ("wanderstar", NUMBERS)])
def test_so_does_one_who_is_turned_in_the_snapshot(night, pack, lines):
    game = night(pack, *lines)
    game.session.close()
    snapshot = game.folder / "snapshot.toml"
    text = snapshot.read_text(encoding="utf-8")
    snapshot.write_text(text.replace('side = "pc"', 'side = "foe"', 1), encoding="utf-8")
    game.reopen()
    assert game.json["order"] == ["Wen", "Kantaro", "Thing"]


@pytest.mark.parametrize(("pack", "lines"), [("mothership", BANDS), ("wanderstar", NUMBERS)])
def test_one_who_turns_after_acting_does_not_act_again(night, pack, lines):
    game = night(pack, *lines, "next", "set kantaro side=foe", "next")
    assert game.turn == (1, "Thing")


@pytest.mark.parametrize(("pack", "lines"), [("mothership", BANDS), ("wanderstar", NUMBERS)])
def test_only_a_pc_owes_initiative(night, pack, lines):
    game = night(pack, *lines[:4], "set kantaro side=foe", "set thing side=pc")
    assert sorted(game.due) == [("Thing", "initiative"), ("Wen", "initiative")]


PICKETS = ("pc Ace", "foe 3 Picket", "fight", "ace 7", "init pickets @ 9")


def test_a_new_picket_stands_with_the_others(night):
    game = night("wanderstar", *PICKETS, "foe Picket", "foe Boss")
    assert game.json["order"] == ["Picket 1", "Picket 2", "Picket 3", "Picket 4", "Ace", "Boss"]


def test_it_goes_with_most_of_them_unless_it_has_its_own_number(night):
    game = night("wanderstar", *PICKETS, "init picket1 @ 3", "foe Picket", "foe Picket init=12")
    assert game.json["order"] == ["Picket 5", "Picket 2", "Picket 3", "Picket 4", "Ace", "Picket 1"]


def test_it_does_not_give_away_where_hidden_ones_stand(night):
    game = night("wanderstar", *PICKETS, "hide pickets", "foe Picket")
    assert game.json["order"][-1] == "Picket 4"


def test_a_new_drone_joins_the_band_that_the_others_were_moved_to(night):
    game = night("mothership", pc("Wen"), "foe Drone", "fight", "wen 80", "move drone after wen", "foe Drone")
    assert game.json["order"] == ["Wen", "Drone", "Drone 2"]


def test_one_who_joins_the_ambush_owes_no_save_against_it(night):
    game = night("mothership", *BANDS[:3], "fight surprise", "set kantaro side=foe")
    assert game.due == [("Wen", "check")]
