"""Places: a fight, a Panic and a hazard each reach only those who are there."""

import pytest

from gmscreen.views.as_json import as_json
from gmscreen.views.previously import previously
from gmscreen.views.text import plain

STATS = "strength=30 speed=35 intellect=40 combat=45 sanity=30 fear=25 body=30 health=12"


@pytest.fixture
def station(night):
    """Ada and Bo are in the Quarters with a cook and a corpse. Cy is down the Mine, and a Crawler waits in the Vault."""
    return night(
        "mothership",
        f"pc Ada class=marine {STATS}",
        f"pc Bo class=teamster {STATS}",
        f"pc Cy class=teamster {STATS}",
        "go ada,bo Quarters",
        "go cy Mine",
        "npc Cook instinct=30 at=Quarters open",
        "foe Corpse at=Quarters",
        "kill corpse",
        "foe Crawler instinct=40 combat=40 damage=1d10 at=Vault",
    )


def in_the_order(game):
    return sorted(slot.name for slot in game.session.state.fight.slots)


def seen(game):
    return [who["name"] for who in as_json(game.players)["combatants"]]


@pytest.mark.parametrize(
    "line",
    [
        "go ada,bo Mine",
        "ada,bo go to mine",
        "move ada and bo to the mine",
        "Ada and Bo head down to the Mine",
    ],
)
def test_people_go_to_a_place_however_it_is_said(station, line):
    station.play(line)
    assert [station[name]["place"] for name in ("Ada", "Bo", "Cook")] == ["Mine", "Mine", "Quarters"]
    assert station.json["places"] == ["Quarters", "Mine", "Vault"]


def test_a_name_that_is_nearly_a_places_makes_no_new_one(station):
    assert "Did you mean Quarters?" in station.refusal("go cy Quaters")
    station.play("go cy Deck 2", "go cy Deck 3")
    assert station.json["places"][-2:] == ["Deck 2", "Deck 3"]


def test_a_fight_leaves_out_the_absent_the_neutral_and_the_dead(station):
    station.play("go crawler quarters", "fight quarters")
    assert in_the_order(station) == ["Ada", "Bo", "Crawler"]
    assert sorted(station.due) == [("Ada", "initiative"), ("Bo", "initiative")]


def test_a_fight_is_where_the_selection_is_and_so_is_a_newcomer(station):
    station.play("select cy", "foe Mite", "fight")
    assert in_the_order(station) == ["Cy", "Mite"]


def test_one_who_arrives_joins_the_order_and_one_who_goes_leaves_it(station):
    station.play("go crawler quarters", "fight quarters", "go cy quarters", "go bo mine")
    assert in_the_order(station) == ["Ada", "Crawler", "Cy"]
    assert sorted(station.due) == [("Ada", "initiative"), ("Cy", "initiative")]


@pytest.mark.parametrize("line", ["attack ada cook @ 99", "set cook side=ally"])
def test_a_neutral_has_turns_once_drawn_in(station, line):
    station.play("fight quarters", line)
    assert "Cook" in in_the_order(station)


def test_a_place_as_who_is_the_crew_there(station):
    station.play("check quarters fear")
    assert station.due == [("Ada", "check"), ("Bo", "check")]
    station.play("skip all", "tag all in quarters Prone")
    assert [name for name in station.names if station[name]["conditions"]] == ["Ada", "Bo", "Cook"]


def test_a_marines_panic_reaches_only_the_crew_in_that_place(station):
    station.play("set ada stress=15", "panic ada @ 2", "skip ada")
    assert station.due == [("Bo", "check")]
    assert not station.session.state.due[0].near


@pytest.mark.parametrize(("answer", "owing"), [("yes", ["Bo", "Cy"]), ("no", []), ("cy", ["Cy"])])
def test_with_no_places_one_question_says_who_is_near(night, answer, owing):
    game = night("mothership", f"pc Ada class=marine stress=15 {STATS}", f"pc Bo {STATS}", f"pc Cy {STATS}")
    game.play("panic ada @ 2", "skip ada", answer)
    assert [who for who, _ in game.due] == owing


def test_a_hazard_in_a_place_holds_whoever_is_there(station):
    station.play("hazard Fire generic damage=2 at=Mine", "time 10s")
    assert (station["Ada"]["health"], station["Cy"]["health"]) == (12, 10)
    station.play("go cy quarters", "go ada mine", "time 10s")
    assert (station["Ada"]["health"], station["Cy"]["health"]) == (10, 10)


def test_the_players_know_only_where_they_are_and_whom_they_are_with(station):
    assert as_json(station.players)["places"] == ["Quarters", "Mine"]
    assert "Cook" in seen(station)
    station.play("go cook vault")
    assert seen(station) == ["Ada", "Bo", "Cy"]
    assert "Vault" not in str(as_json(station.players)) + str(
        [entry.text for entry in station.players.entries()]
    )


def test_a_fight_with_no_pc_in_it_is_a_secret(station):
    station.play("go cook vault")
    before = as_json(station.players)
    station.play("fight crawler,cook", "next", "next")
    assert as_json(station.players) == before


def test_a_places_apostrophe_can_be_left_out(station):
    station.play("go ada Keeper's Office", "bo goes to the keepers office")
    assert station["Bo"]["place"] == "Keeper's Office"


def test_a_foes_kind_means_the_one_who_is_here(station):
    station.play("foe 2 Mite health=9 at=Vault", "foe Mite at=Mine", "the mite takes 2")
    assert station["Mite 3"]["health"] == 7


def test_a_hidden_foe_does_not_keep_a_fight_from_going_with_everyone_else(station):
    station.play(
        "go crawler quarters", "foe Spy hidden at=Quarters", "fight quarters", "go ada,bo,crawler vault"
    )
    assert in_the_order(station) == ["Ada", "Bo", "Crawler"]


@pytest.mark.parametrize(
    ("pack", "sheet", "hazard"),
    [
        ("mothership", "health=9 ap=5", "generic damage=2"),
        ("wanderstar", "radiation=6", "radiation intensity=4"),
    ],
)
def test_a_hazard_logs_nothing_for_those_whom_it_does_not_harm(night, pack, sheet, hazard):
    unprotected = "health=9" if pack == "mothership" else "radiation=3"
    game = night(pack, f"pc Ada {sheet} at=Pit", f"pc Bo {unprotected}", f"hazard Murk {hazard} at=Pit")
    told = game.play("round")
    assert "Bo" in told
    assert "Ada" not in told


def test_leaving_a_fight_and_coming_back_gives_no_second_turn_in_the_round(night):
    game = night("mothership-1e", "pc Ana", "pc Bo", "foe Rat", "go all Dock", "fight", "act ana", "act bo")
    game.play("go ana Lift", "go ana Dock")
    assert "has had a turn" in game.refusal("act ana")
    game.play("round", "act ana")
    assert game.turn == (2, "Ana")


def test_a_newcomer_turns_up_where_the_crew_last_went(night):
    game = night("mothership", "pc Ada, Bo", "go pcs Office", "go bo Canteen", "npc Pim")
    assert game["Pim"]["place"] == "Canteen"


def test_one_who_walks_into_a_free_fight_does_not_take_the_turn(night):
    game = night("mothership", "pc Ada, Bo", "go ada Hold", "foe Rat at=Hold", "fight hold free", "next")
    game.play("go bo hold")
    assert game.json["active"] == "Rat"
    game.play("next")
    assert game.json["active"] == "Bo"


def test_with_the_crew_split_a_newcomer_joins_the_party_last_dealt_with(night):
    game = night("mothership", "pc Ada, Bo", "go ada Galley", "go bo Shop", "give ada rope", "ally Pim")
    assert game["Pim"]["place"] == "Galley"


def test_allies_follow_everyone_but_one_who_is_left_out(night):
    game = night(
        "mothership", "pc Ada", "ally Crumb, Sous", "go all Hall", "everyone except crumb goes to the Cellar"
    )
    assert (game["Crumb"]["place"], game["Sous"]["place"]) == ("Hall", "Cellar")


@pytest.mark.parametrize("pack", ["mothership", "wanderstar"])
@pytest.mark.parametrize("line", ["bo is absent", "bo's player is away tonight", "bo sits this one out"])
def test_an_absent_pc_is_passed_by_until_they_are_back(pack, line, night):
    game = night(
        pack, "pc Ada", "pc Bo", "go pcs Dock", line, "foe Rat", "hazard Fire 1d6 damage at=Dock", "fight"
    )
    assert {slot.name for slot in game.session.state.fight.slots} == {"Ada", "Rat"}
    assert not game.session.state.hazard("Fire").exposure("Bo")
    game.play("end", "everyone goes to the Mine")
    assert game["Bo"]["place"] == "Dock"
    game.play("bo is back")
    assert (game["Bo"]["place"], game["Bo"]["conditions"]) == ("Mine", [])


def test_an_ally_in_tow_goes_with_the_rest(night):
    game = night("wanderstar", "pc Ada, Bo, Cy", "go pcs Dock", "npc Dee at=Gate", "dee joins the party")
    game.play("ada goes to the Tower", "the rest go to the Court")
    assert [game[name]["place"] for name in game.names] == ["Tower", "Court", "Court", "Court"]


@pytest.mark.parametrize("line", ["ada drags bo into the hut", "ada gets the deed to Lot 19"])
def test_these_make_no_new_place(line, night):
    game = night("wanderstar", "pc Ada, Bo", "go pcs Dock", *(["foe Rat", "fight"] if "hut" in line else []))
    assert game.refusal(line)


@pytest.mark.parametrize("line", ["pim comes back", "pim returns", "pim goes to the dock", "ally pim"])
def test_one_who_fled_comes_back_as_they_were(line, night):
    game = night(
        "mothership", "pc Ada", "go ada Dock", "ally Pim health 9", "fight", "pim takes 4", "pim flees"
    )
    assert not game.session.state.fight.slot("Pim")
    game.play(line)
    assert (game.names, game["Pim"]["side"], game["Pim"]["health"]) == (["Ada", "Pim"], "ally", 5)
    assert game["Pim"]["place"] == "Dock"


def test_the_fallen_do_not_flee(night):
    game = night("wanderstar", "pc Ada", "foe 3 Thug", "thug 1 is down", "the thugs run away")
    assert game.names == ["Ada", "Thug 1"]
    assert "down" in game.refusal("thug 1 flees")


def test_the_scene_does_not_follow_one_who_has_fled(night):
    game = night(
        "mothership", "pc Ada", "go ada Dock", "foe Thing open", "select thing", "thing flees", "foe Rat"
    )
    assert game["Rat"]["place"] == "Dock"


def test_an_ally_who_has_fled_is_not_listed_with_the_crew(night):
    game = night("wanderstar", "pc Ada", "go ada Camp", "ally Quill", "quill flees")
    assert "Quill" not in "".join(map(plain, previously(game.session.viewpoint)))


@pytest.mark.parametrize(
    ("lines", "place"),
    [
        (["go ada,hobb Hall"], "Vault"),
        (["go ada,hobb Hall", "hobb stays"], "Hall"),
        (["go ada Hall", "go hobb Hall"], "Hall"),
    ],
)
def test_a_neutral_goes_with_everyone_only_after_walking_with_them(lines, place, night):
    game = night("mothership", "pc Ada", "go ada Dock", "npc Hobb open", *lines, "everyone goes to the Vault")
    assert game["Hobb"]["place"] == place


@pytest.mark.parametrize(("settings", "is_named"), [("", True), ("open", False), ("hidden", False)])
def test_the_gm_is_told_of_one_beside_the_crew_who_is_not_yet_seen(settings, is_named, night):
    game = night("mothership", "pc Ada", "go ada Dock")
    assert ("Not yet seen: Hobb" in game.play(f"npc Hobb {settings}")) == is_named
