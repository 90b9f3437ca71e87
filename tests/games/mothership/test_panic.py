"""The Panic check and all twenty rows, in both packs."""

import pytest
from support.night import assert_fields
from support.rules import condition, house, pc, tilt

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


@pytest.fixture(params=["mothership", "mothership-1e"])
def panics(night, request):
    """Vance panics onto a row and is left at Stress 10 before its effects, whichever way the pack finds the row."""

    def onto(row, dice=""):
        game = night(request.param, pc("Vance", "stress=10 skill.piloting=expert"), pc("Ilse"), "foe Hulk")
        if request.param == "mothership":
            game.play("panic vance @ 1", f"{row} {dice}")
        elif row <= 10:
            game.play(f"panic vance @ {row} {dice}")
        else:
            game.play(f"set vance stress={row}", f"panic vance @ {row} {dice}")
            game.play(f"set vance stress-={row - 10}")
        return game

    return onto


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("@ 11", (11, "success")),
        ("@ 10", (10, "failure")),
        ("adv @ 3 8", (3, "failure")),
        ("dis @ 3 8", (8, "failure")),
        ("adv @ 4 15", (15, "success")),
        ("dis @ 4 15", (4, "failure")),
    ],
)
def test_a_panic_check_passes_on_a_d20_over_stress(night, line, kept):
    assert night("mothership", "pc Vance stress=10", f"panic vance {line}").last_roll == kept


def test_by_the_table_rules_a_second_d20_gives_the_row(night):
    game = night("mothership", "pc Vance stress=10", "panic vance @ 2")
    assert game["Vance"]["stress"] == 10
    assert game.due == [("Vance", "panic table")]


def test_by_the_book_the_failed_d20_is_the_row(night):
    game = night("mothership-1e", "pc Vance stress=10", "panic vance @ 2")
    assert game["Vance"]["stress"] == 11
    assert game.due == []


@pytest.mark.parametrize(
    ("row", "dice", "stress", "least", "lasts"),
    [
        (1, "12 3", 7, 2, [12 * MINUTE]),
        (2, "", 11, 2, []),
        (3, "", 11, 2, []),
        (4, "6", 10, 3, [6 * MINUTE]),
        *((lasting, "", 10, 2, [None]) for lasting in (5, 6, 7, 9, 10, 12, 17)),
        (11, "", 10, 2, [7 * DAY]),
        (13, "", 10, 2, [24 * HOUR]),
        (14, "", 10, 4, []),
        (15, "12 4", 6, 2, [12 * MINUTE]),
        (16, "5", 11, 2, [5 * HOUR]),
        (18, "", 10, 3, []),
        (19, "5", 10, 3, [5 * HOUR]),
    ],
)
def test_a_row_changes_stress_and_leaves_a_condition_for_its_time(panics, row, dice, stress, least, lasts):
    game = panics(row, dice)
    assert_fields(game["Vance"], {"stress": stress, "min_stress": least})
    assert [held.seconds for held in game.session.state["Vance"].conditions] == lasts


@pytest.mark.parametrize(
    ("row", "check", "rest", "panic"),
    [
        (1, "adv", "adv", "adv"),
        (4, "dis", "dis", "dis"),
        (7, None, "dis", None),
        (16, None, None, None),
        (17, None, None, "dis"),
        (19, "dis", "dis", "dis"),
        *((reminder, None, None, None) for reminder in (5, 6, 11, 12, 13)),
    ],
)
def test_a_rows_condition_tilts_the_dice_by_itself(panics, row, check, rest, panic):
    game = panics(row)
    assert tilt(game, "check vance body") == check
    assert tilt(game, "rest vance") == rest
    assert tilt(game, "panic vance") == panic


@pytest.mark.parametrize(
    ("row", "words"), [(5, "flees"), (6, "1d5"), (11, "joins"), (12, "want"), (13, "Sanity")]
)
def test_a_row_that_needs_the_gms_judgement_is_a_reminder_on_the_sheet(panics, row, words):
    assert words in panics(row).session.state["Vance"].conditions[0].note


def test_row_1_shows_in_the_working_and_wears_off(panics):
    game = panics(1, "2 1")
    assert "Wired" in game.play("check vance body @ 80 10")
    game.play("time 119s")
    assert condition(game, "Vance", "Wired").seconds == 1
    game.play("time 1s")
    assert game["Vance"]["conditions"] == []


def test_row_3_makes_two_stress_due_for_each_other_pc(panics):
    game = panics(3)
    assert game.due == [("Ilse", "stress")]
    game.play("@")
    assert game["Ilse"]["stress"] == 4


def test_row_8_takes_the_bonus_from_one_skill(panics):
    game = panics(8)
    game.play("@ piloting", "check vance intellect piloting @ 41")
    assert game.last_roll == (41, "failure")


def test_row_9_brings_stress_when_nearby_crew_fail_a_save(panics):
    game = panics(9)
    game.play("check ilse strength @ 80", "check ilse body @ 10")
    assert game.due == []
    game.play("check ilse body @ 80", "@")
    assert game["Vance"]["stress"] == 11


def test_row_10_turns_critical_successes_into_critical_failures(panics):
    game = panics(10)
    game.play("check vance body @ 11")
    assert game.last_roll == (11, "critical failure")
    assert game.due == [("Vance", "panic")]


def test_row_15_leaves_one_unable_to_act(panics):
    game = panics(15)
    game.play("fight")
    assert sorted(game.json["order"]) == ["Hulk", "Ilse"]


def test_row_16_gives_advantage_on_damage_and_stress_to_all_crew(panics):
    game = panics(16)
    assert game["Ilse"]["stress"] == 3
    game.play("set hulk health=20", "attack vance hulk revolver @ 10", "2 7")
    assert game["Hulk"]["health"] == 12


def test_row_18_is_two_more_rows(panics):
    assert panics(18).due == [("Vance", "panic table")] * 2


def test_row_19_takes_a_wound_off_the_maximum(panics):
    assert panics(19)["Vance"]["max_wounds"] == 1


def test_row_19_says_so_when_the_sheet_has_no_wounds_to_lose(night):
    game = night("mothership-1e", "pc Vance stress=19")
    assert "Max Wounds -1" in game.play("panic vance @ 19")


def test_row_20_takes_the_character_out_of_play(panics):
    game = panics(20)
    game.play("fight")
    assert "Vance" not in game.json["order"]


def test_a_cascade_of_panic_ends(night):
    rows = "\n".join(f"panic.{row}.more_rows = 1" for row in range(1, 21))
    game = night(house("mothership", rows), "pc Vance", "panic vance @ 1")
    assert "still due" in game.play("@ all")
