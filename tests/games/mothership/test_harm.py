"""Damage, Wounds, the wound table and Death Saves."""

import pytest
from support.night import assert_fields
from support.rules import clock_sizes, condition, pc, tilt


@pytest.mark.parametrize(
    ("sheet", "cover", "hit", "ap", "lost"),
    [
        ("ap=7", "none", "6", 7, 0),
        ("ap=7", "none", "7", 0, 0),
        ("ap=7", "none", "12", 0, 5),
        ("ap=10 dr=3", "none", "12", 10, 0),
        ("ap=10 dr=3", "none", "13", 0, 0),
        ("ap=10 dr=3", "none", "13 aa", 0, 10),
        ("ap=7", "none", "2 aa", 0, 2),
        ("", "insignificant", "4", 0, 0),
        ("", "insignificant", "6", 0, 1),
        ("ap=3", "light", "9", 3, 0),
        ("ap=3", "light", "12", 3, 0),
        ("ap=3", "light", "15", 0, 2),
        ("", "heavy", "24", 0, 0),
        ("", "heavy", "28", 0, 3),
    ],
)
def test_damage_goes_through_dr_then_cover_then_armor(night, sheet, cover, hit, ap, lost):
    game = night("mothership", f"pc Okoro health=30 {sheet}", f"cover okoro {cover}", f"hit okoro {hit}")
    assert game["Okoro"]["ap"] == ap
    assert game["Okoro"]["health"] == 30 - lost


def test_cover_is_destroyed_as_armor_is_but_dr_never(night):
    game = night("mothership", pc("Okoro", "dr=3"), "cover okoro light", "hit okoro 13", "hit okoro 5")
    assert_fields(game["Okoro"], {"health": 8, "dr": 3})


@pytest.mark.parametrize(
    ("pack", "damage", "wounds", "health"),
    [
        ("mothership", 9, 0, 1),
        ("mothership", 10, 1, 10),
        ("mothership", 25, 1, 10),
        ("mothership-1e", 25, 2, 5),
    ],
)
def test_at_health_0_a_wound_is_taken_and_its_roll_is_due(night, pack, damage, wounds, health):
    game = night(pack, pc("Okoro", "max_wounds=3"), f"hit okoro {damage}")
    assert game["Okoro"]["wounds"] == wounds
    assert game["Okoro"]["health"] == health
    assert game.due == [("Okoro", "wound")] * wounds


def test_at_the_last_wound_a_pc_is_down_and_owes_a_death_save_too(night):
    game = night("mothership", pc("Ilse", "wounds=1"), "hit ilse 10")
    assert game["Ilse"]["status"] == "down"
    assert game.due == [("Ilse", "wound"), ("Ilse", "death")]


def test_at_the_last_wound_a_foe_is_dead_with_no_roll(night):
    game = night("mothership", "foe Hulk health=10", "hit hulk 10")
    assert game["Hulk"]["status"] == "dead"
    assert game.due == []


def test_one_with_wounds_but_no_health_takes_a_wound_from_any_damage(night):
    assert night("mothership", "foe Rat max_wounds=2", "hit rat 1")["Rat"]["wounds"] == 1


def test_a_d10_reads_0_to_9_on_tables_and_1_to_10_in_sums(night):
    game = night("mothership", pc("Ilse"), "wound ilse @ 10")
    assert game.last_roll[0] == 0
    game.play("roll 2d10 @ 0 3")
    assert game.last_roll[0] == 13


def test_bleeding_adds_up_and_hurts_at_each_rounds_end_past_armor(night):
    game = night("mothership", pc("Ilse", "ap=7 dr=3"), "bleed ilse 2", "round", "bleed ilse 1", "round")
    assert_fields(game["Ilse"], {"health": 5, "ap": 7})
    game.play("treat ilse", "round")
    assert game["Ilse"]["health"] == 5


def test_healing_stops_at_the_maximum(night):
    game = night("mothership", pc("Ilse"), "hit ilse 6", "heal ilse 2")
    assert game["Ilse"]["health"] == 6
    game.play("heal ilse 9")
    assert game["Ilse"]["health"] == 10


@pytest.mark.parametrize(
    ("face", "severity", "countdowns", "due"),
    [
        (0, "Flesh", 0, []),
        (1, "Minor", 0, []),
        (2, "Minor", 0, []),
        (3, "Minor", 0, []),
        (4, "Minor", 0, []),
        (5, "Major", 0, []),
        (6, "Major", 0, []),
        (7, "Lethal", 1, []),
        (8, "Lethal", 1, []),
        (9, "Fatal", 0, [("Ilse", "death")]),
    ],
)
def test_with_no_damage_type_the_severity_and_the_blunt_column_apply(night, face, severity, countdowns, due):
    game = night("mothership", pc("Ilse"))
    assert severity in game.play(f"wound ilse @ {face}")
    assert (
        game["Ilse"]["conditions"]
        == night("mothership", pc("Ilse"), f"wound ilse blunt {face}")["Ilse"]["conditions"]
    )
    assert len(game["Ilse"]["conditions"]) == (0 if face == 9 else 1)
    assert len(game.clocks) == countdowns
    assert game.due == due


def test_a_lethal_wound_is_a_death_save_in_1d10_rounds_unless_treated(night):
    game = night("mothership", pc("Ilse"), pc("Vance"), "wound ilse @ 7 3", "wound vance @ 8 3")
    game.play("round", "round", "treat vance")
    assert game.due == []
    game.play("round")
    assert game.due == [("Ilse", "death")]
    assert game.clocks == {}


def test_a_weapons_wound_advantage_keeps_the_higher_die(night):
    game = night("mothership", pc("Ilse"), "hit ilse 10 gunshot+", "0 4")
    assert game.last_roll[0] == 4
    assert condition(game, "Ilse", "Bleeding").level == 2


@pytest.mark.parametrize(
    ("column", "levels"),
    [
        ("bleeding", {3: 1, 4: 2, 5: 3, 6: 4, 7: 5, 8: 6}),
        ("gunshot", {1: 1, 4: 2, 7: 4, 8: 5}),
        ("gore", {6: 5, 7: 6, 8: 7}),
        ("blunt", {}),
        ("fire", {}),
    ],
)
def test_some_rows_start_bleeding(night, column, levels):
    game = night("mothership", pc("Ilse"))
    found = {}
    for face in range(10):
        game.play(f"wound ilse {column} @ {face}")
        if "Bleeding" in game["Ilse"]["conditions"]:
            found[face] = condition(game, "Ilse", "Bleeding").level
        game.play("undo")
    assert found == levels


STATS_TRIED = ["strength", "speed", "intellect", "combat", "body"]


@pytest.mark.parametrize(
    ("roll", "hindered"),
    [
        ("blunt @ 1", STATS_TRIED),
        ("blunt @ 2", ["speed"]),
        ("blunt @ 3", ["intellect"]),
        ("blunt @ 4", ["speed"]),
        ("blunt @ 6", ["strength"]),
        ("blunt @ 7", STATS_TRIED),
        ("blunt @ 8", STATS_TRIED),
        ("bleeding @ 2", STATS_TRIED),
    ],
)
def test_some_rows_give_disadvantage(night, roll, hindered):
    game = night("mothership", pc("Ilse"), f"wound ilse {roll}")
    assert [stat for stat in STATS_TRIED if tilt(game, f"check ilse {stat}") == "dis"] == hindered


@pytest.mark.parametrize("roll", ["fire @ 2", "gore @ 0"])
def test_some_rows_give_disadvantage_on_the_next_roll_only(night, roll):
    game = night("mothership", pc("Ilse"), f"wound ilse {roll}", "check ilse body @ 10 80")
    assert game.last_roll == (80, "failure")
    assert tilt(game, "check ilse body") is None


@pytest.mark.parametrize(
    ("roll", "sheet"),
    [
        ("fire @ 0 4", {"stress": 6}),
        ("fire @ 1", {"min_stress": 3, "stress": 3}),
        ("gore @ 1", {"min_stress": 3, "stress": 3}),
        ("fire @ 4 10", {"strength": 20}),
        ("gore @ 4 7", {"strength": 23}),
        ("fire @ 5 20", {"body": 15}),
        ("fire @ 6 12", {"body": 23}),
    ],
)
def test_some_rows_change_the_sheet(night, roll, sheet):
    assert_fields(night("mothership", pc("Ilse"), f"wound ilse {roll}")["Ilse"], sheet)


@pytest.mark.parametrize(
    ("roll", "word"),
    [
        ("blunt @ 0", "prone"),
        ("gunshot @ 0", "prone"),
        ("blunt @ 5", "hand"),
        ("gunshot @ 2", "rib"),
        ("gunshot @ 3", "fracture"),
        ("gunshot @ 5", "surgery"),
        ("gunshot @ 6", "neck"),
        ("fire @ 3", "burn"),
        ("gore @ 2", "finger"),
        ("gore @ 3", "blinded"),
        ("gore @ 5", "paralysed"),
    ],
)
def test_some_rows_leave_a_reminder(night, roll, word):
    (name,) = night("mothership", pc("Ilse"), f"wound ilse {roll}")["Ilse"]["conditions"]
    assert word in name.lower()


def test_the_first_two_bleeding_rows_drop_what_is_held_and_stress_the_others(night):
    game = night("mothership", pc("Ilse"), pc("Vance"))
    assert "drops what is held" in game.play("wound ilse bleeding @ 0")
    game.play("wound ilse bleeding @ 1", "@")
    assert game["Ilse"]["stress"] == 2
    assert game["Vance"]["stress"] == 3


@pytest.mark.parametrize(("face", "dice"), [(7, "1 2"), (8, "1 1 1")])
def test_the_worst_burns_do_damage_each_round(night, face, dice):
    game = night("mothership", pc("Ilse"), f"wound ilse fire @ {face} 9", "round", dice)
    assert game["Ilse"]["health"] == 7


@pytest.mark.parametrize("column", ["blunt", "bleeding", "gunshot", "fire"])
def test_row_9_is_a_death_save_now(night, column):
    assert night("mothership", pc("Ilse"), f"wound ilse {column} @ 9").due == [("Ilse", "death")]


def test_gore_9_is_death_with_no_save(night):
    game = night("mothership", pc("Ilse", "wounds=1"), "hit ilse 10 gore", "9")
    assert game["Ilse"]["status"] == "dead"
    assert game.due == []


def test_a_death_save_of_0_is_out_for_2d10_minutes_and_lowers_maximum_health(night):
    game = night("mothership", pc("Ilse", "wounds=1"), "hit ilse 10", "skip", "0 12 4", "time 11m")
    assert_fields(game["Ilse"], {"status": "down", "max_health": 6})
    game.play("time 1m")
    assert_fields(game["Ilse"], {"status": "ok", "health": 1})


@pytest.mark.parametrize("face", [1, 2])
def test_a_death_save_of_1_or_2_is_death_in_1d5_rounds_on_a_secret_clock(night, face):
    game = night("mothership", pc("Ilse"), f"death ilse @ {face} 2", "round")
    assert clock_sizes(game) == [2]
    assert game.players.state.clocks == ()
    assert game["Ilse"]["status"] == "down"
    game.play("round")
    assert game["Ilse"]["status"] == "dead"
    game.play("undo", "treat ilse", "time 1h")
    assert game["Ilse"]["status"] == "down"


@pytest.mark.parametrize("face", [3, 4])
def test_a_death_save_of_3_or_4_is_a_coma(night, face):
    game = night("mothership", pc("Ilse"), f"death ilse @ {face}")
    assert_fields(game["Ilse"], {"status": "down", "conditions": ["Coma"]})


@pytest.mark.parametrize("face", range(5, 10))
def test_a_death_save_of_5_or_more_is_death(night, face):
    game = night("mothership", pc("Ilse"), f"death ilse @ {face}")
    assert_fields(game["Ilse"], {"status": "dead", "conditions": []})


def test_a_death_save_is_kept_from_the_players_until_vitals(night):
    game = night("mothership", pc("Ilse"), "death ilse @ 9")
    assert game.players.state["Ilse"].status == "down"
    game.play("vitals ilse")
    assert game.players.state["Ilse"].status == "dead"


def test_bleeding_can_be_tagged_with_its_level(night):
    assert night("mothership", "pc Ana health=9", 'tag ana "Bleeding 3"', "round")["Ana"]["health"] == 6


@pytest.mark.parametrize("dice", ["@ 4", "?"])
def test_healing_wounds_does_not_swallow_dice(dice, night):
    game = night("mothership", "pc Ana health=9 wounds=1")
    assert "plain number" in game.refusal(f"heal ana 1 wounds {dice}")
    assert game["Ana"]["wounds"] == 1


def test_a_leaking_suit_shows_on_the_roster_and_the_sheet(night):
    game = night("mothership", "pc Ada hp 20, vaccsuit", "hit ada 5")
    ada = game.session.state.find("Ada")
    display = game.session.rules.game.display
    assert display.cells(ada)[-1].text == "leak"
    assert not any(name == "Air" for name, _ in display.sheet(ada)[1])
