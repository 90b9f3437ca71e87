"""The turn order survives any edit. A, B and C stand in that order."""

import pytest
from support.night import assert_fields
from support.rules import condition, pc


@pytest.fixture(params=["mothership", "wanderstar"])
def game(night, request):
    """All three tie, which in Mothership is to share a Speed band."""
    cast = [pc(name) if request.param == "mothership" else f"pc {name}" for name in "ABC"]
    return night(request.param, *cast, "clock Reactor 6 every=round", "fight", "7", "7", "7")


def turns(game, count):
    """Plays through this turn and those that follow, and gives them as "A1 B1": who, and in which round."""
    seen = [game.turn]
    while len(seen) < count:
        game.play("next")
        seen.append(game.turn)
    return " ".join(f"{who}{number}" for number, who in seen)


def test_those_who_tie_each_have_a_turn_and_are_marked(game):
    assert turns(game, 3) == "A1 B1 C1"
    assert [slot.mark for slot in game.session.state.fight.slots] == ["acted", "acted", "waiting"]


def test_removing_the_last_on_their_turn_ends_the_round_once(game):
    game.play("next", "next", "remove C")
    assert game.turn == (2, "A")
    assert game.clocks == {"Reactor": 1}


def test_a_death_above_the_turn_does_not_move_it_and_the_dead_are_passed_over(game):
    game.play("next", "set A status=dead")
    assert turns(game, 3) == "B1 C1 B2"
    assert game.json["order"] == ["B", "C"]


def test_one_who_falls_on_their_own_turn_keeps_it_until_next(game):
    game.play("next", "set B status=down")
    assert turns(game, 2) == "B1 C1"


def test_with_everyone_down_next_says_so(game):
    game.play("set all status=down")
    assert "Everyone is down" in game.refusal("next")


def test_one_who_joins_above_the_turn_waits_a_round_and_one_below_acts(night):
    game = night("wanderstar", "pc A", "pc B", "pc C", "clock Reactor 6 every=round", "fight", "9", "8", "7")
    game.play("next", "foe X init=12", "foe Y init=2")
    assert game.clocks == {"Reactor": 0}
    assert turns(game, 5) == "B1 C1 Y1 X2 A2"


def test_one_who_holds_has_one_turn_and_is_first_again_next_round(game):
    game.play("tag A Dazed 3", "hold")
    assert turns(game, 2) == "B1 C1"
    game.play("act A")
    assert turns(game, 2) == "A1 A2"
    assert condition(game, "A", "Dazed").turns == 2


def test_a_held_turn_is_not_lost_when_the_round_runs_out(game):
    game.play("hold")
    assert turns(game, 4) == "B1 C1 A1 A2"


@pytest.mark.parametrize(
    ("line", "course"), [("move A after C", "B1 C1 B2 C2 A2"), ("move C before A", "B1 C1 C2 A2 B2")]
)
def test_moving_neither_repeats_nor_skips_a_turn(game, line, course):
    game.play("next", line)
    assert turns(game, 5) == course


def test_a_new_name_keeps_its_turn(game):
    game.play("next", "set B name=Z")
    assert turns(game, 3) == "Z1 C1 A2"


def test_a_condition_until_someones_turn_lasts_through_the_others(game):
    game.play("tag A Stunned until=C", "next")
    assert game["A"]["conditions"] == ["Stunned"]
    game.play("next")
    assert game["A"]["conditions"] == []


def test_until_ones_own_turn_means_the_next_one(game):
    game.play("tag B Stunned until=A", "next", "next")
    assert game["B"]["conditions"] == ["Stunned"]
    game.play("next")
    assert game["B"]["conditions"] == []


def test_a_condition_can_cost_a_turn(game):
    game.play("tag B Stunned 1 no_turn")
    assert turns(game, 4) == "A1 C1 A2 B2"


def test_undo_brings_back_an_expired_condition_with_its_counter_and_the_clocks(game):
    game.play("tag C Dazed 1", "next", "next", "next")
    assert game["C"]["conditions"] == []
    assert game.clocks == {"Reactor": 1}
    game.play("undo")
    assert condition(game, "C", "Dazed").turns == 1
    assert game.clocks == {"Reactor": 0}


def test_undoing_a_dose_and_going_on_is_one_dose_in_all(night):
    game = night("mothership", pc("A"), "hazard Leak radiation level=2", "enter A leak", "fight", "7")
    game.play("next", "undo", "next")
    assert game["A"]["body"] == 34


def test_redo_brings_back_the_same_dice(game):
    game.play("roll 10d100")
    rolled = game.last_roll
    game.play("undo", "redo")
    assert game.last_roll == rolled


def test_one_undo_restores_a_fight_ended_by_mistake(game):
    game.play("next", "tag A Dazed 2")
    before = game.session.state
    game.play("end")
    assert game.turn == (0, None)
    assert game["A"]["conditions"] == []
    game.play("undo")
    assert game.session.state == before


def test_a_second_fight_keeps_stress_and_wounds_but_not_cover_or_turn_marks(night):
    game = night("mothership", pc("A"), pc("B"), "fight", "7", "7", "hit A 10", "skip", "stress A 3")
    game.play("cover A heavy", "next", "end", "fight", "7", "7", "hit A 2")
    sheet = {"stress": 5, "wounds": 1, "health": 8}
    assert_fields(game["A"], sheet)
    assert turns(game, 2) == "A1 B1"


def test_a_second_fight_keeps_momentum_and_trauma_but_not_cover(night):
    game = night("wanderstar", "pc A", "fight", "cover A solid", "trauma A 1", "end", "fight")
    sheet = {"momentum": 4, "trauma": ["Wounded"], "armor": 3}
    assert_fields(game["A"], sheet)


def test_one_whom_a_clock_brings_in_as_the_round_turns_acts_in_the_new_round(night):
    game = night("wanderstar", "pc A", "fight", "7", 'clock Door 1 every=round then="foe X init=12"', "next")
    assert turns(game, 2) == "X2 A2"


def test_a_clock_can_bring_one_in_and_move_another_beside_them(game):
    game.play('clock Door 1 then="foe X; move B after X"', "tick door")
    assert game.json["order"] == ["A", "C", "X", "B"]


def test_to_roll_initiative_calls_for_it_even_where_the_order_is_free(night):
    game = night("mothership-1e", "pc Ada speed 30", "foe Rat", "roll initiative")
    assert game.json["due"] == [{"who": "Ada", "kind": "initiative"}]


def test_an_attack_uses_up_a_held_turn(night):
    game = night(
        "mothership", "pc Ada combat=30", "pc Bo", "foe Rat", "fight free", "act ada", "hold", "act bo"
    )
    game.play("ada attacks rat 80", "next", "next")
    assert game.turn[0] == 2
