"""Gear, credits, items that do something, and the GM's own fields."""

import pytest

from gmscreen.views.as_json import as_json

STATS = "strength=30 speed=35 intellect=40 combat=45 sanity=30 fear=25 body=30 health=12"


@pytest.fixture
def crew(night):
    return night("mothership", f"pc Ada {STATS} at=Dock", f"pc Bo {STATS}", "foe Mite health=9")


@pytest.mark.parametrize(
    ("line", "gear"),
    [
        ("give ada foreman's keycard", {"foreman's keycard": 1}),
        ("give ada 3 Stimpaks", {"stimpak": 3}),
        ("give ada two coils of rope", {"coil of rope": 2}),
        ("ada picks up a flashlight", {"flashlight": 1}),
        ("ada finds 2 mags", {"magazine": 2}),
        ("give ada air filter", {"air filter": 1}),
        ("give ada 2 oxygen tanks", {"oxygen tank": 2}),
        ("give ada body armor", {"body armor": 1}),
        ("give ada research notes", {"research notes": 1}),
        ("give ada flare", {"flare": 1}),
        ("give ada 2 revolvers", {"revolver": 1}),
        ('give ada "stress ball"', {"stress ball": 1}),
    ],
)
def test_any_words_are_an_item(crew, line, gear):
    crew.play(line)
    assert crew["Ada"]["gear"] == gear


@pytest.mark.parametrize(
    "said", ["2 stress", "3 health", "firearms", "claws 2d10", "prone", "heavy cover", "50 credits"]
)
def test_what_the_rules_know_is_not_made_an_item(crew, said):
    crew.play(f"give ada {said}")
    assert crew["Ada"]["gear"] == {}


@pytest.mark.parametrize(
    ("line", "why"),
    [("give zed rope", "zed"), ("give ada 0 rope", "'0 rope'"), ("drop ada rope", "No item of Ada's")],
)
def test_what_is_no_item_falls_on_nobody_else(crew, line, why):
    assert why in crew.refusal(line)


def test_a_weapon_changes_hands_with_the_shots_that_it_has_left(crew):
    crew.play("give ada revolver", "attack ada mite revolver @ 60", "ada gives bo the revolver")
    assert (crew["Ada"]["weapon"], crew["Bo"]["shots"]) == ({}, {"revolver": 5})
    crew.play("drop bo revolver", "go ada Mine", "go ada dock", "ada picks up the revolver")
    assert crew["Ada"]["shots"] == {"revolver": 5}
    assert crew.session.state.place("Dock").dropped == ()


def test_armor_is_worn_at_once_and_is_not_mended_by_changing_hands(crew):
    crew.play("give ada crew attire", "give ada battle dress")
    assert (crew["Ada"]["ap"], crew["Ada"]["gear"]) == (7, {"crew attire": 1})
    crew.play("hit ada 7", "hand ada battle dress to bo", "use ada crew attire")
    assert (crew["Ada"]["ap"], crew["Bo"]["ap"]) == (1, 0)


def test_a_stimpak_heals_calms_and_gives_advantage_for_some_minutes(crew):
    crew.play(
        "set bo health=2 stress=6", "tag bo Cryosick", "give ada stimpak", "use ada stimpak on bo @ 7 4"
    )
    assert (crew["Bo"]["health"], crew["Bo"]["stress"], crew["Bo"]["conditions"]) == (9, 5, ["Stimmed"])
    assert "with advantage" in crew.preview("check bo speed")
    crew.play("time 4m")
    assert (crew["Bo"]["conditions"], crew["Ada"]["gear"], crew.due) == ([], {}, [])


@pytest.mark.parametrize(
    ("wait", "die", "due"), [("23h", 1, [("Ada", "death")]), ("23h", 0, [("Ada", "death")]), ("23h", 2, [])]
)
def test_a_second_stimpak_in_a_day_risks_a_death_save_on_a_d10_under_the_doses(crew, wait, die, due):
    crew.play("give ada 2 stimpak", "use ada stimpak", f"time {wait}", "ada takes a stimpak", f"{die}")
    assert crew.due == due


def test_a_stimpak_from_yesterday_does_not_count(crew):
    crew.play("give ada 2 stimpak", "use ada stimpak", "time 24h", "use ada stimpak")
    assert crew.due == []


def test_a_radiation_pill_hurts_and_lowers_radiation_by_a_level_while_it_lasts(crew):
    crew.play("give ada rad pill", "use ada radiation pill @ 3 2", "go bo Mine")
    crew.play("hazard Core radiation level=2 at=Dock", "time 2m")
    assert (crew["Ada"]["health"], crew["Ada"]["speed"]) == (9, 35)
    crew.play("time 20s")
    assert crew["Ada"]["speed"] == 33


def test_a_first_aid_kit_stops_bleeding(crew):
    crew.play("bleed bo 2", "give ada first aid kit", "ada uses the first aid kit on bo")
    assert crew["Bo"]["conditions"] == []


def test_a_reload_spends_a_magazine_only_for_one_who_counts_them(crew):
    crew.play("give pcs revolver", "give ada magazine", "set pcs shots.revolver=0", "reload pcs")
    crew.play("set pcs shots.revolver=0", "reload bo")
    assert "no magazine left" in crew.refusal("reload ada")


def test_credits_come_and_go_and_never_run_below_nothing(crew):
    crew.play("pay pcs 2kcr", "ada pays 150", "pay ada -50", "bo finds 1,200 credits")
    assert (crew["Ada"]["credits"], crew["Bo"]["credits"]) == (1800, 3200)
    assert crew.refusal("pay ada -1801") == "Ada has only 1800 credits."


def test_a_field_that_the_game_does_not_know_is_the_gms_own_and_a_secret(crew):
    crew.play("set ada player=Sam debt=3", "set ada debt+=2")
    assert (crew["Ada"]["player"], crew["Ada"]["debt"]) == ("Sam", 5)
    assert "Sam" not in str(as_json(crew.players))
    assert "Did you mean strength?" in crew.refusal("set ada strenght=40")


@pytest.mark.parametrize("pack", ["mothership", "wanderstar"])
def test_attacks_on_one_who_is_hard_to_hit_are_at_disadvantage(night, pack):
    sheet = "combat=40 revolver" if pack == "mothership" else "sidearm"
    game = night(pack, f"pc Ada {sheet}", "foe Blur against=dis")
    assert "with disadvantage (hard to hit)" in game.preview("attack ada blur")


@pytest.mark.parametrize("line", ["ada buys a stimpak for 30", "give ada stimpak for 30 credits"])
def test_a_price_is_paid_and_is_no_count(crew, line):
    crew.play("pay ada 100", line)
    assert (crew["Ada"]["gear"], crew["Ada"]["credits"]) == ({"stimpak": 1}, 70)


@pytest.mark.parametrize(
    "line", ["ada pays bo 30", "ada gives bo 30 credits", "ada hands 30 credits to bo", "pay bo 30 from ada"]
)
def test_credits_pass_from_one_to_another(crew, line):
    crew.play("pay ada 100", line)
    assert (crew["Ada"]["credits"], crew["Bo"]["credits"]) == (70, 30)


def test_an_item_can_be_taken_from_someone(crew):
    crew.play("give mite 3 red keys", "ada steals 2 keys from mite", "bo takes the red key from mite")
    assert [crew[name]["gear"] for name in crew.names] == [{"red key": 2}, {"red key": 1}, {}]


def test_armor_that_is_taken_off_is_carried_and_protects_no_more(crew):
    crew.play("give ada hazard suit", "ada takes off the hazard suit", "hit ada 4")
    assert (crew["Ada"]["health"], crew["Ada"]["shielded"], crew["Ada"]["gear"]) == (
        8,
        False,
        {"hazard suit": 1},
    )


def test_a_garment_takes_its_points_wherever_it_goes(night):
    game = night("wanderstar", "pc Ace flak jacket worn 2", "pc Bo", "give ace vacc suit")
    game.play("ace puts on the vacc suit, armor 1")
    assert (game["Ace"]["armor"], game["Ace"]["gear"]) == (4, {"flak jacket +2": 1})
    game.play("ace gives the vacc suit to bo")
    assert (game["Ace"]["armor"], game["Bo"]["armor"]) == (3, 4)
    game.play("ace puts her flak jacket back on")
    assert (game["Ace"]["armor"], game["Ace"]["gear"]) == (5, {})


def test_one_who_takes_two_of_their_pills_swallows_them(night):
    game = night("mothership", "pc Ada hp 10", "give ada 3 stimpaks", "ada takes two stimpaks")
    assert game["Ada"]["gear"] == {"stimpak": 1}
