"""Which command a count or some words mean, to undo and to fix."""

import pytest


@pytest.fixture
def game(night):
    return night("mothership", "load crew")


def test_a_count_past_the_start_is_refused_with_both_readings(game):
    game.play("check pcs fear", "95", "10")
    refusal = game.refusal("undo 95")
    assert "undo 4 back" in refusal
    assert 'undo "95"' in refusal
    refusal = game.refusal("fix 95 15")
    assert "only 4 commands" in refusal
    assert 'fix "95"' in refusal
    assert "Only 4 commands" in game.refusal("undo 5 back")
    game.play('undo "95"')
    assert [(roll["who"], roll["total"]) for roll in game.json["rolls"]] == [("Tamsin", 10)]


@pytest.mark.parametrize("answer", ["3", "03", "@ 3", "marlowe 3"])
def test_a_count_that_was_also_an_answer_is_refused_with_both_readings(game, answer):
    game.play("check pcs fear", answer, "13")
    for verb, line in (("undo", ""), ("fix", " note x")):
        refusal = game.refusal(f"{verb} 3{line}")
        assert f"{verb} 3 back" in refusal
        assert f'{verb} "3"' in refusal
    assert game.play('fix "3" 4').endswith(f"Fixed: '{answer}' is now '4'")
    assert game.play("undo", "undo 3 back") == f"Undid: 13; {answer}; check pcs fear"


def test_a_count_is_taken_where_both_readings_agree_or_the_number_was_no_answer(game):
    game.play("hit lark 2", "check pcs fear", "2", "1")
    assert game.play("undo 1") == "Undid: 1"
    assert game.play("skip", "fix 2 7").endswith("Fixed: '2' is now '7'")
    assert game.play("undo 2").startswith("Undid: fix 2 7; skip")


def test_plain_undo_is_never_in_doubt(game):
    assert game.play("check pcs fear", "1", "20", "undo") == "Undid: 20"


@pytest.mark.parametrize("hit", ["-5", "yusuf -5", "yusuf takes 5", "yusuf hit 5", "HIT 5"])
@pytest.mark.parametrize("words", ["hit", "hit yusuf"])
def test_a_verb_finds_its_latest_command_however_it_was_spelled(game, hit, words):
    game.play("hit lark 4", "hit yusuf 1", "select yusuf", hit, "note a white door, hit twice")
    game.play("tamsin hits lark unarmed 80")
    assert f"Fixed: '{hit}'" in game.preview(f'fix "{words}" heal 1')
    assert game.play(f"undo {words}").endswith(f"Taken out: '{hit}'")


def test_a_verb_is_not_found_inside_another_word(game):
    game.play("note a white door")
    assert "None of the last 2 commands" in game.refusal("undo hit")
    assert game.play("undo whi").endswith("Taken out: 'note a white door'")


def test_a_verb_is_found_inside_an_earlier_fix(game):
    game.play("note x", "hit lark 4", "select yusuf", "-5", "undo note", "undo hit")
    assert game["Yusuf"]["health"] == game["Yusuf"]["max_health"]
    assert game["Lark"]["health"] < game["Lark"]["max_health"]
