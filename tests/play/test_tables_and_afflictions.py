"""Random tables, afflictions, the time of day, countdowns and paused clocks."""

import pytest
from support.outputs import everything

from gmscreen.views.printout import heading

BLOOM = "affliction Bloom 2h Thirst; 1d5h Shuns water `stress 1`; 1h Dissolves `kill`"


@pytest.fixture
def game(night):
    return night("mothership", "pc Wen health=10", "pc Ada health=10")


@pytest.mark.parametrize(
    ("rows", "dice", "typed", "text"),
    [
        ("A; B; Cc", "1d3", "3", "Cc"),
        ("1-9 A; 10 Cc", "1d10", "0", "Cc"),
        ("00 Cc; 01-09 A", "1d10", "0", "Cc"),
        ("00-49 A; 50-99 Cc", "1d100", "50", "Cc"),
        ("01-50 A; 51-00 Cc", "1d100", "00", "Cc"),
        ("2-6 A; 7 Cc; 8-12 B", "2d6", "3 4", "Cc"),
        ("11-36 A; 41-66 Cc", "d66", "41", "Cc"),
        ("3 guards; Cc", "1d2", "1", "3 guards"),
    ],
)
def test_a_tables_die_comes_from_its_span(game, rows, dice, typed, text):
    assert dice in game.play(f"table Vents {rows}")
    assert game.play(f"roll vents @ {typed}").endswith(text)


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ("1-3 A; 5-6 B", "Row 2: Vents has no row for 4."),
        ("1-4 A; 4-6 B", "Row 2: Vents has two rows for 4."),
    ],
)
def test_gaps_and_overlaps_are_named(game, rows, why):
    assert game.refusal(f"table Vents {rows}") == why


def test_a_rows_dice_are_rolled_once_for_its_words_and_its_command(game):
    game.play("table Vents Nothing; 1d5 mites `foe 1d5 Mite`")
    assert "3 mites" in game.play("roll on the vents table @ 2 3")
    assert game.names[2:] == ["Mite 1", "Mite 2", "Mite 3"]


def test_a_row_acts_on_the_one_whom_it_is_rolled_for_and_may_name_another_table(game):
    game.play(
        "table Hurts Ow `hit 2`; Ow `hit 2`", "table Vents Nothing; Roll on Hurts", "roll vents for wen @ 2"
    )
    assert (game["Wen"]["health"], game["Ada"]["health"]) == (8, 10)


def test_a_table_is_a_secret_unless_it_is_rolled_in_the_open(game):
    before = everything(game)
    game.play("table Vents Ozone `note a trap`; Steam", "roll vents @ 1")
    assert everything(game) == before
    game.play("roll vents open @ 1")
    assert "Ozone" in everything(game)
    assert "trap" not in everything(game)


def test_a_clock_rolls_a_table_and_time_stops_there(game):
    game.play("table Vents Steam; Steam", 'clock Patrol 1 every=10m repeat then="roll vents"')
    assert "Steam" in game.play("time 1h")
    assert (game.json["time"], game.due) == (600, [])


@pytest.mark.parametrize(
    "lines",
    [
        ("table Loop `roll loop; roll loop; roll loop`; `roll loop; roll loop; roll loop`", "roll loop"),
        ("affliction Loop 0 Again `stage 1; stage 1`", "tag wen Loop"),
        ("affliction Loop 0 Again `untag loop; tag Loop`", "tag wen Loop"),
    ],
)
def test_no_chain_runs_for_ever(game, lines):
    assert "the chain stops here" in game.play(*lines)


def test_pick_selects_one_of_the_living_and_later_commands_are_about_them(game):
    game.play("kill ada", 'clock Hunt 1 then="pick pcs; hit 3"', "tick hunt")
    assert (game["Wen"]["health"], game.session.selected) == (7, "Wen")


def test_an_affliction_goes_through_its_stages_and_time_stops_at_each(game):
    before = everything(game)
    game.play(BLOOM, "tag wen Bloom")
    assert game["Wen"]["afflictions"] == {"Bloom": 0}
    assert "Thirst" in game.play("time 1d")
    assert (game.json["time"], game["Wen"]["afflictions"]) == (7200, {"Bloom": 1})
    assert everything(game) == before
    game.play("time")
    assert game.json["time"] in [hours * 3600 for hours in range(3, 8)]
    assert game["Wen"]["stress"] == 3
    game.play("time")
    assert (game["Wen"]["status"], game["Ada"]["status"]) == ("dead", "ok")


def test_a_stage_can_be_set_by_hand_and_untag_cures(game):
    game.play(BLOOM, "wen catches Bloom", "stage wen bloom 2", "tag wen Bloom")
    assert (game["Wen"]["afflictions"], game["Wen"]["stress"]) == ({"Bloom": 2}, 3)
    game.play("untag wen bloom", "time 1d")
    assert game["Wen"]["status"] == "ok"


def test_an_affliction_goes_on_in_the_next_session(game, night):
    game.play(BLOOM, "tag wen Bloom", "time 90m")
    next_week = night("mothership", f"load {game.folder}", "time 30m")
    assert next_week["Wen"]["afflictions"] == {"Bloom": 1}


def test_the_header_has_the_day_and_time_and_time_passes_until_one(game):
    assert "No time of day is set" in game.refusal("time 16:30")
    game.play("set time=14:00", "time 16:30")
    assert heading(game.session.viewpoint, "").endswith("Day 1, 16:30")
    game.play("wait until 2am")
    assert heading(game.session.viewpoint, "").endswith("Day 2, 02:00")
    assert game.json["time"] == 12 * 3600


def test_a_countdown_fills_in_its_length_of_time_but_not_while_paused(game):
    game.play(
        'clock "Self destruct" 10m then="kill pcs"',
        "time 270s",
        "pause self",
        "time 1h",
        "resume",
        "time 329s",
    )
    assert game["Wen"]["status"] == "ok"
    game.play("time 1s")
    assert game["Wen"]["status"] == "dead"


def test_to_say_a_later_time_lets_time_pass_and_to_stop_a_clock_keeps_it(game):
    game.play("it is 9pm", "clock Fuse 4h", "it is now 23:00", "stop the fuse", "it is 01:30")
    assert (game.json["time"], game.clocks) == (4.5 * 3600, {"Fuse": 2})


def test_someone_can_be_said_to_roll_on_a_table(game):
    game.play("table Hurts `hit 2`; `hit 2`", "wen rolls on hurts")
    assert game["Wen"]["health"] == 8
