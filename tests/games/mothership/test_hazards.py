"""Radiation, bad air, vacuum, acid, temperature and a suit's air."""

import pytest
from support.night import assert_fields
from support.rules import clock_sizes, pc


@pytest.fixture
def inside(night):
    """inside("vacuum") opens a game in which Ilse is in that hazard and Vance is not."""

    def open_game(kind, sheet=""):
        return night("mothership", pc("Ilse", sheet), pc("Vance"), f"hazard Zone {kind}", "enter ilse zone")

    return open_game


@pytest.mark.parametrize(("level", "sheet"), [(1, ""), (2, "shielded"), (3, "armor=vaccsuit")])
def test_trace_radiation_does_nothing_and_shielding_blocks_all(inside, level, sheet):
    game = inside(f"radiation level={level}", sheet)
    before = game["Ilse"]
    game.play("round", "time 8h")
    assert game["Ilse"] == before
    assert game.due == []


def test_level_2_takes_1_from_every_stat_and_save_of_those_inside(inside):
    game = inside("radiation level=2")
    game.play("round", "round", "leave ilse", "round")
    for stat in ("strength", "speed", "intellect", "combat", "sanity", "fear", "body"):
        assert game["Ilse"][stat] == game["Vance"][stat] - 2
    assert game["Vance"]["body"] == 35


def test_level_3_is_a_body_save_or_death_in_1d5_days(inside):
    game = inside("radiation level=3")
    game.play("round", "34", "round")
    assert game["Ilse"]["conditions"] == []
    assert game.due == [("Ilse", "hazard")]
    game.play("35 2", "leave ilse", "time 47h")
    assert_fields(game["Ilse"], {"status": "ok", "conditions": ["Lethal dose"]})
    game.play("time 1h")
    assert game["Ilse"]["status"] == "dead"


def test_rising_radiation_goes_up_a_level_each_round(inside):
    game = inside("radiation level=1 rise=1")
    game.play("round", "round", "round")
    assert game["Ilse"]["body"] == 34
    assert game.due == [("Ilse", "hazard")]


def test_fading_radiation_still_wears_down_one_who_took_a_lethal_dose(inside):
    game = inside("radiation level=3 rise=-1")
    game.play("round", "80", "round")
    assert game["Ilse"]["body"] == 34


@pytest.mark.parametrize(("save", "health"), [(10, 7), (80, 3)])
def test_toxic_air_is_1d10_a_round_halved_by_a_body_save(inside, save, health):
    game = inside("toxic", "ap=7")
    game.play("round", str(save), "7")
    assert game["Ilse"]["health"] == health


def test_corrosive_does_its_damage_each_round(inside):
    game = inside("corrosive damage=3")
    game.play("round", "round")
    assert game["Ilse"]["health"] == 4


def test_vacuum_is_unconsciousness_after_15_seconds_and_death_1d5_minutes_later(inside):
    game = inside("vacuum")
    game.play("time 14s")
    assert game["Ilse"]["status"] == "ok"
    game.play("time 1s", "2", "time 119s")
    assert game["Ilse"]["status"] == "down"
    assert clock_sizes(game) == [2]
    game.play("time 1s")
    assert game["Ilse"]["status"] == "dead"


def test_leaving_the_vacuum_stops_the_countdown(inside):
    game = inside("vacuum")
    game.play("time 15s", "2", "leave ilse", "time 1h")
    assert game["Ilse"]["status"] == "down"
    assert game.clocks == {}


def test_an_android_needs_no_air(inside):
    game = inside("vacuum", "class=android")
    game.play("time 8h")
    assert game["Ilse"]["status"] == "ok"
    assert game.json["time"] == 8 * 3600


def test_a_suit_protects_until_its_air_runs_out(inside):
    game = inside("vacuum", 'armor="hazard suit"')
    game.play("time 20m")
    assert game["Ilse"]["air"] == "40m"
    assert "OUT OF AIR" in game.play("time 8h")
    assert game["Ilse"]["status"] == "ok"
    assert game.json["time"] == 3600
    game.play("time")
    assert game["Ilse"]["status"] == "down"
    assert game.json["time"] == 3615


def test_air_is_breathed_once_however_many_hazards_one_is_in(inside):
    game = inside("toxic", 'armor="hazard suit"')
    game.play("hazard Breach vacuum", "enter ilse breach", "time 20m")
    assert game["Ilse"]["air"] == "40m"
    game.play("time 40m")
    assert game["Ilse"]["status"] == "ok"
    assert game.due == []


def test_temperature_is_a_body_save_each_hour(inside):
    game = inside("temperature")
    game.play("time 8h")
    assert game.json["time"] == 3600
    assert game.due == [("Ilse", "hazard")]
    game.play("check ilse body @ 10", "time")
    assert game.json["time"] == 7200
    assert game.due == [("Ilse", "hazard")]


@pytest.mark.parametrize(
    ("wait", "status", "clocks"), [("1h", "dead", {}), ("90s", "down", {"Ana: no air": 1})]
)
def test_time_in_vacuum_counts_while_the_roll_is_due(wait, status, clocks, night):
    game = night("mothership", "pc Ana", "hazard Hull vacuum", "enter ana", "time 15s", f"time {wait}", "2")
    assert game["Ana"]["status"] == status
    assert game.clocks == clocks
