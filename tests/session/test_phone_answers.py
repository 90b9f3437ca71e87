"""A phone's answer among the GM's own commands."""

import pytest

from gmscreen.core.refusal import Refused
from gmscreen.play.throwing import Answer
from gmscreen.session.phone_answers import take_answer
from gmscreen.store.log import Log
from gmscreen.store.verify import faults
from gmscreen.views.players.projection import own_rolls, own_sheet


@pytest.fixture
def game(night):
    crew = [f"pc {name} fear=40 body=40 speed=40 health=10" for name in ("Ana", "Bo", "Cy")]
    game = night("mothership", *crew, "check pcs fear")
    yield game
    assert list(faults(Log(game.folder))) == []


def owed_by(game, name):
    return own_rolls(game.session.state, game.session.rules.game, name)


def by_phone(game, name, *dice, roll=None):
    roll = roll or owed_by(game, name)[0]
    take_answer(game.session, name, roll.id, roll.as_asked, Answer("faces" if dice else "app", dice))


def begin_a_line(game):
    game.session.line_begun_at = game.session.seq


def totals(game):
    return {roll["who"]: roll["total"] for roll in game.json["rolls"]}


def test_an_answer_is_a_line_of_the_log_that_names_who_gave_it(game):
    by_phone(game, "Bo", 71)
    game.reopen()
    record = game.session.history.log[game.session.seq]
    assert (record.text, record.by) == ("answer Bo @ 71", "Bo")
    assert (game["Bo"]["stress"], game.due) == (3, [("Ana", "check"), ("Cy", "check")])


def test_an_answer_goes_to_its_own_roll_of_several(game):
    game.play("check bo body ?")
    fear, _ = owed_by(game, "Bo")
    by_phone(game, "Bo", 12, roll=fear)
    assert [roll.title for roll in owed_by(game, "Bo")] == ["Body Save"]


@pytest.mark.parametrize(
    "since", ["bo 12", "skip bo", "undo", "tag bo Shaken dis", "set bo fear=90", "hide bo"]
)
def test_an_answer_to_a_roll_that_has_gone_or_changed_is_refused(since, game):
    (roll,) = owed_by(game, "Bo")
    game.play(since)
    seq = game.session.seq
    with pytest.raises(Refused, match="no longer open"):
        by_phone(game, "Bo", 12, roll=roll)
    assert game.session.seq == seq


def test_anothers_roll_is_refused(game):
    with pytest.raises(Refused, match="no longer open"):
        by_phone(game, "Ana", 12, roll=owed_by(game, "Bo")[0])


@pytest.mark.parametrize("line", ["check ana body secret ?", "death ana ?", "hit ana 3 ?"])
def test_what_is_secret_or_for_the_gm_to_settle_is_not_offered(line, game):
    game.play("skip all", line)
    assert game.due
    assert owed_by(game, "Ana") == []


def test_the_gm_can_take_back_mend_or_overrule_an_answer(game):
    by_phone(game, "Ana", 71)
    by_phone(game, "Bo", 72)
    by_phone(game, "Cy", 73)
    game.play("overrule cy success", "fix bo bo 27", "undo ana")
    assert totals(game) == {"Bo": 27, "Cy": 73}
    assert ([game[name]["stress"] for name in game.names], game.due) == ([2, 2, 2], [("Ana", "check")])


def test_undo_takes_back_the_gms_own_command_and_keeps_later_answers(game):
    game.play("hit cy 1", "hit cy 4")
    by_phone(game, "Ana", 71)
    by_phone(game, "Bo")
    answered = totals(game)
    for health in (9, 10):
        game.play("undo")
        assert (game["Cy"]["health"], totals(game)) == (health, answered)
    game.play("redo")
    assert (game["Cy"]["health"], totals(game)) == (9, answered)


def test_undoing_the_call_for_a_roll_takes_its_answers_too_and_redo_brings_them_back(game):
    by_phone(game, "Ana", 71)
    by_phone(game, "Bo", 12)
    answered = game.session.state
    assert "2 answers by phone" in game.play("undo")
    assert (totals(game), game.due) == ({}, [])
    game.play("redo")
    assert game.session.state == answered


def test_a_correction_is_of_the_gms_own_last_command(game):
    game.play("hit cy 4")
    by_phone(game, "Ana", 71)
    game.play("make that 2")
    assert (game["Cy"]["health"], totals(game)) == (8, {"Ana": 71})


@pytest.mark.parametrize("line", ["34", "@", "skip", "ana fear 34", "12 34 56", "fix 1 note"])
def test_a_begun_line_for_a_roll_that_a_phone_has_answered_falls_on_no_other(line, game):
    begin_a_line(game)
    by_phone(game, "Ana", 71)
    assert "A phone has answered" in game.refusal(line)
    with pytest.raises(Refused, match="A phone has answered"):
        game.preview(line)


def test_a_begun_number_keeps_its_roll_when_an_answer_calls_for_more(game):
    begin_a_line(game)
    by_phone(game, "Bo", 77)
    game.play("34")
    assert totals(game) == {"Bo": 77, "Ana": 34}


def test_a_begun_overrule_does_not_fall_on_the_phones_roll(game):
    game.play("ana 71")
    begin_a_line(game)
    by_phone(game, "Bo", 72)
    assert "A phone has answered" in game.refusal("overrule success")


@pytest.mark.parametrize("line", ["@ all", "skip all"])
def test_a_begun_line_for_every_roll_takes_the_rest(line, game):
    begin_a_line(game)
    by_phone(game, "Ana", 12)
    game.play(line)
    assert ("Bo", "check") not in game.due


def test_begun_damage_stays_on_whoever_was_selected(game):
    game.play("skip all", "foe Rat health=10", "fight", "ana 90", "bo 90", "select rat")
    begin_a_line(game)
    by_phone(game, "Cy", 12)
    game.play("-5")
    assert (game.turn, game["Rat"]["health"]) == ((1, "Cy"), 5)


@pytest.fixture
def seated(night):
    """Ana's player has a phone, and Bo's has none."""
    crew = [f"pc {name} fear=40 body=40 combat=40 health=10, revolver" for name in ("Ana", "Bo")]
    game = night("mothership", *crew, "foe Husk health=20", "reveal husk")
    game.session.are_phones_on = True
    game.session.seats.take("Ana")
    return game


@pytest.mark.parametrize(
    "line", ["check ana fear", "ana makes a body save or takes 2d10", "ana shoots the husk", "panic ana"]
)
def test_a_roll_with_no_dice_waits_for_a_seated_player(line, seated):
    seated.play(line)
    assert (len(owed_by(seated, "Ana")), seated.json["rolls"]) == (1, [])


@pytest.mark.parametrize(
    "line",
    [
        "check bo fear",
        "check ana fear @",
        "check ana fear 12",
        "check ana fear secret",
        "death ana",
        "hit ana 1d5",
        "roll a fear save for ana",
        "the app rolls ana's fear save",
        "ana fear save, let the app roll",
        "ana fear save, roll it for her",
    ],
)
def test_other_rolls_are_made_at_once(line, seated):
    seated.play(line)
    assert seated.json["rolls"]


def test_a_seat_counts_only_while_the_phones_are_on(seated):
    seated.session.are_phones_on = False
    seated.play("check ana fear")
    assert len(seated.json["rolls"]) == 1


def test_a_fix_plays_each_roll_as_it_went_whoever_is_seated_now(seated):
    seated.play("hit husk 1", "check ana fear", "check bo fear")
    by_phone(seated, "Ana", 12)
    before = totals(seated)
    seated.session.seats.unseat(["Ana"])
    seated.session.seats.take("Bo")
    seated.play("fix hit hit husk 2")
    assert totals(seated) == before


def test_a_roll_that_is_due_goes_on_waiting_for_a_seated_player(seated):
    seated.play("check ana fear", "check ana fear adv")
    assert ([due.advantage for due in seated.session.state.due], seated.json["rolls"]) == ([True], [])


def test_a_player_sees_their_bane_and_no_other_key_of_the_gms(night):
    game = night("wanderstar", 'pc Ana bane="Short Fuse" traitor=yes')
    sheet = str(own_sheet(game.session.state, game.session.rules.game, "Ana").groups)
    assert ("Short Fuse" in sheet, "raitor" in sheet) == (True, False)
