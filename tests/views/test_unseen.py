"""One rule for secrets: what the GM adds is unseen until the players meet it or the GM shows it."""

from pathlib import Path

import pytest
from support.outputs import everything
from support.prep_files import written
from support.session_files import as_document

from gmscreen.ui.screens.live_input import pasted_lines
from gmscreen.views.panes.rows import seen_mark
from gmscreen.views.printout import printout

GAMES = pytest.mark.parametrize("pack", ["mothership", "wanderstar"])
HULK = "Hulk [C:45 Claw 1d10 DMG I:30 W:2(20)]"
IMP = "Imp: C:20 Bite 1d5 DMG I:20 W:1(5)"


def others_seen(game):
    return [who.name for who in game.players.state.combatants if who.side != "pc"]


def clocks_seen(game):
    return [clock.name for clock in game.players.state.clocks]


def their_log(game):
    return [entry.text for entry in reversed(list(game.players.entries()))]


@GAMES
@pytest.mark.parametrize(
    "line",
    [
        "load ambush",
        "foe 2 Drone",
        "npc Stowaway",
        "clock Doom 4",
        "hazard Gas generic damage=1",
        "roll 2d6 @ 3 4",
    ],
)
def test_what_the_gm_adds_shows_nothing(pack, line, night):
    game = night(pack, "load crew")
    before = everything(game)
    game.play(line)
    assert everything(game) == before


@GAMES
def test_open_on_the_line_shows_it(pack, night):
    game = night(
        pack, "pc Ana", "foe 2 Drone open", "npc Cook open", "clock Doom 4 open", "roll 2d6 open @ 3 4"
    )
    game.play("hazard Gas generic damage=1 open")
    assert others_seen(game) == ["Drone 1", "Drone 2", "Cook"]
    assert clocks_seen(game) == ["Doom"]
    assert [hazard.name for hazard in game.players.state.hazards] == ["Gas"]
    assert their_log(game)[-1] == "Roll (2d6): rolls 3+4 = 7"


def test_an_ally_is_seen_like_the_crew(night):
    assert others_seen(night("mothership", "ally Porter", "ally Mole open=no")) == ["Porter"]


def test_open_in_a_file_shows_it_and_hidden_or_secret_wins(night):
    text = """
    foes = [{name = "Seen", open = true}, {name = "Unseen"}, {name = "Both", open = true, hidden = true}]
    clocks = [{name = "Seen", size = 4, open = true}, {name = "Unseen", size = 4},
              {name = "Both", size = 4, secret = true, open = true}]
    """
    game = night("mothership", written("prep.toml", text))
    assert others_seen(game) == ["Seen"]
    assert clocks_seen(game) == ["Seen"]
    sheet = "Name,Side,Open\nSeen,foe,x\nUnseen,foe,\n"
    assert others_seen(night("mothership", written("foes.csv", sheet))) == ["Seen"]


def test_a_load_that_ends_in_open_shows_its_foes_but_for_the_hidden(night):
    assert others_seen(night("mothership", "load ambush open")) == ["Hullmite 1", "Hullmite 2"]
    assert others_seen(night("mothership", written("Break open", "Name,Side\nImp,foe\n"))) == []


def test_a_fight_with_a_pc_shows_those_on_their_feet_and_hidden_holds(night):
    game = night("mothership", "load ambush", "npc Cook", "foe Corpse", "kill corpse", "fight")
    assert others_seen(game) == []
    game.play("load crew")
    assert others_seen(game) == ["Hullmite 1", "Hullmite 2"]
    assert clocks_seen(game) == []
    game.play("foe Imp", "reveal cantor", "reveal seals", "end")
    assert others_seen(game) == ["Hullmite 1", "Hullmite 2", "Cantor", "Imp"]
    assert clocks_seen(game) == ["Seals"]


@pytest.mark.parametrize(
    ("pack", "line", "seen"),
    [
        ("mothership", "attack ana imp @ 90", ["Imp"]),
        ("mothership", "attack imp ana ?", ["Imp"]),
        ("mothership", "attack imp ana secret @ 90", []),
        ("mothership", "attack imp cook @ 90", []),
        ("mothership", "attack shade ana @ 90", []),
        ("mothership", "attack ana cook @ 90", ["Cook"]),
        ("wanderstar", "attack ana imp @ 2", ["Imp"]),
        ("wanderstar", "attack imp ana", ["Imp"]),
        ("wanderstar", "dodge ana imp @ 12", ["Imp"]),
        ("wanderstar", "attack shade ana", []),
        ("wanderstar", "check ana recon vs imp recon @ 8", []),
    ],
)
def test_an_attack_on_a_pc_or_by_one_is_a_meeting(pack, line, seen, night):
    stats = "combat=30" if pack == "mothership" else ""
    game = night(pack, f"pc Ana {stats}", f"foe Imp {stats}", f"foe Shade hidden {stats}", "npc Cook", line)
    assert others_seen(game) == seen


def test_set_shows_and_hides(night):
    game = night("mothership", "pc Ana", "foe Imp hidden", "set imp hidden=no")
    assert others_seen(game) == []
    game.play("set imp open")
    assert others_seen(game) == ["Imp"]
    game.play("set imp open=no", "fight")
    assert others_seen(game) == []
    game.play('set imp hidden=no alias="A shape"')
    assert others_seen(game) == ["A shape"]
    assert "Imp" not in everything(game)


def test_one_who_becomes_a_pc_is_seen(night):
    assert night("mothership", "foe Imp", "set imp side=pc").players.state.names == ["Imp"]


def test_a_snapshot_edit_follows_the_same_rule(night):
    game = night("mothership", "pc Ana", "foe Imp", "foe Shade hidden", "foe Brute open", "clock Doom 4")
    game.session.save_snapshot()
    with as_document(game.folder / "snapshot.toml") as document:
        _, imp, shade, brute = document["combatants"]
        imp["open"] = True
        shade["open"] = True
        del brute["open"]
        document["combatants"].append({"name": "Added", "side": "foe"})
        document["clocks"][0]["open"] = True
        document["clocks"].append({"name": "Added", "size": 3})
    game.session.save_snapshot()
    assert game.names == ["Ana", "Imp", "Shade", "Brute", "Added"]
    assert others_seen(game) == ["Imp"]
    assert clocks_seen(game) == ["Doom"]


@pytest.mark.parametrize("blocks", [(HULK, HULK.replace("Hulk", "Ogre")), (IMP, HULK), (HULK, IMP)])
@pytest.mark.parametrize("gap", [" ", "\n"])
def test_hidden_after_the_last_pasted_block_hides_them_all(blocks, gap, night):
    game = night("mothership", "pc Ana", "fight")
    game.play(*pasted_lines(game.session, "\n".join(blocks) + gap + "hidden"))
    assert len(game.names) == 3
    assert others_seen(game) == []


def test_open_shows_a_pasted_block_but_not_as_the_end_of_its_prose(night):
    assert others_seen(night("mothership", f"{HULK} open")) == ["Hulk"]
    assert others_seen(night("mothership", f"{HULK} Tears the hull open")) == []


@pytest.mark.parametrize("already_here", [(), ("pc Ana",)], ids=["whole", "beside others"])
def test_a_saved_file_that_is_loaded_hidden_is_all_hidden(already_here, night):
    night(
        "mothership",
        "foe 2 Drone open",
        "npc Cook",
        "clock Doom 4 open",
        "hazard Gas vacuum open",
        "save prep",
    )
    game = night("mothership", *already_here, "load prep hidden", "pc Bo", "fight")
    assert {"Drone 1", "Cook"} <= set(game.names)
    for secret in ("Drone", "Cook", "Doom", "Gas"):
        assert secret not in everything(game)


@pytest.mark.parametrize("comes_back", ["load cantor", "foe Cantor"])
def test_hidden_and_alias_come_back_from_the_library(comes_back, night):
    night("mothership", 'foe Cantor hidden alias="Something big"', "keep cantor")
    game = night("mothership", "pc Ana", "fight", comes_back, comes_back)
    assert others_seen(game) == []
    game.play("reveal foes")
    assert others_seen(game) == ["Something big 1", "Something big 2"]
    assert "Cantor" not in everything(game)


def test_one_that_was_met_before_it_was_kept_comes_back_unseen(night):
    night("mothership", "foe Imp open", "keep imp")
    assert others_seen(night("mothership", "load imp", "foe Imp")) == []


def test_another_of_an_aliased_kind_has_the_alias(night):
    game = night("mothership", "foe Cantor open alias=Shape", "foe Cantor open")
    assert others_seen(game) == ["Shape", "Shape 2"]


def test_numbers_go_in_the_order_seen(night):
    game = night("mothership", "foe 3 Drone hidden", "reveal drone3")
    assert others_seen(game) == ["Drone"]
    assert game.play("reveal drone1") == "◉ The players see Drone 1 as Drone 2"
    game.play("hide drone1", "reveal drone1")
    assert game["Drone 1"]["seen_as"] == "Drone 2"
    assert game["Drone 2"]["seen_as"] is None


def test_a_pc_is_not_numbered_after_unseen_namesakes(night):
    assert night("mothership", "foe 2 Imp", "pc Imp").players.state.names == ["Imp"]


def test_a_number_that_is_part_of_a_lone_name_stays(night):
    assert others_seen(night("mothership", 'foe "Unit 734"', "reveal unit")) == ["Unit 734"]


@pytest.mark.parametrize(
    "lines",
    [
        ("foe 3 Drone alias=Shape", "reveal foes"),
        ("foe 3 Drone open alias=Shape",),
        ("foe 3 Drone open", "set foes alias=Shape"),
        ("foe Ape open alias=Shape", "foe Bat open alias=Shape", "foe Cat open alias=Shape"),
    ],
)
def test_three_that_share_an_alias_are_three(lines, night):
    seen = others_seen(night("mothership", *lines))
    assert len(set(seen)) == 3
    assert all(name.startswith("Shape") for name in seen)


def test_a_pc_keeps_their_name_from_a_foe_who_goes_by_it(night):
    game = night("mothership", "foe Mimic open alias=Ana", "pc Ana")
    assert game.players.state.names == ["Ana 2", "Ana"]


def test_an_alias_stands_in_past_lines_too(night):
    game = night("mothership", "pc Ana", "foe Cantor open combat=9", "attack cantor ana @ 90")
    game.play('set cantor alias="Something big"', "set cantor name=Singer", "remove singer")
    assert their_log(game)[1:] == ["Something big appears", "Something big attacks Ana: failure"]


@pytest.mark.parametrize(
    "lines",
    [
        ("tag ilse Infected secret dis", "tag ilse Infected 3 dis", "check ilse fear @ 12 13"),
        ("tag ilse Infected dis", "check ilse fear @ 12 13", "tag ilse infected secret"),
        (
            "tag ilse Infected dis",
            "check ilse fear @ 12 13",
            "tag ilse Infected secret",
            "untag ilse infected",
        ),
        ("tag ilse Infected", "death ilse @ 1 5", "tag ilse Infected secret", "set ilse name=Wen"),
    ],
)
def test_a_conditions_secrecy_sticks_and_reaches_back(lines, night):
    game = night("mothership", "pc Ilse fear=40", *lines)
    assert "Infected" not in everything(game)


def test_open_shows_a_secret_condition_and_changes_nothing_else(night):
    game = night("mothership", "pc Ilse", "tag ilse Infected 3 dis secret", "tag ilse Infected open")
    [condition] = game.session.state["Ilse"].conditions
    assert (condition.turns, condition.tilt) == (3, "dis")
    assert their_log(game)[-1] == "Ilse: Infected (disadvantage on all rolls)"


def test_a_row_that_gave_a_condition_goes_with_it(night):
    for pack, lines in {
        "mothership": ("panic ilse @ 1", "@ 5"),
        "mothership-1e": ("panic ilse @ 5",),
    }.items():
        game = night(pack, "pc Ilse stress=10", *lines)
        [condition] = game["Ilse"]["conditions"]
        assert condition in everything(game)
        game.play(f'tag ilse "{condition}" secret')
        assert condition not in everything(game)


def test_a_hazard_that_is_hidden_leaves_the_past(night):
    game = night("mothership", "pc Ana", "hazard Gas vacuum open", "enter ana gas")
    assert their_log(game)[-1] == "Ana enters Gas"
    game.play("hide gas", "remove gas")
    assert "Gas" not in everything(game)


def test_a_pc_who_is_hidden_leaves_the_chart_too(night):
    game = night("mothership", "pc Ana", "pc Mole", "stress pcs 1", "stress pcs 1", "hide mole")
    assert "Mole" not in everything(game)


def test_a_secret_roll_that_is_due_is_kept_from_the_players(night):
    game = night("mothership", "pc Ana sanity=30")
    before = everything(game)
    game.play("check ana sanity secret ?")
    assert game.due == [("Ana", "check")]
    assert everything(game) == before
    game.play("skip", "check ana sanity ?")
    assert [(roll.who, roll.kind) for roll in game.players.owed] == [("Ana", "check")]


@pytest.mark.parametrize("length", ["10s", "1m", "10m"])
@pytest.mark.parametrize("fate", ["1 2", "2 5", "3"])
def test_time_does_not_tell_how_a_death_save_went(fate, length, night):
    cast = ("pc Ana speed=50 health=90", "pc Bo speed=50", "foe Imp", "clock Door 99 every=round open")
    fight = (*cast, "fight", "@ 10", "@ 10", "bleed ana 1")
    dead = night("mothership", *fight, "death bo @ 9", f"time {length}")
    other = night("mothership", *fight, f"death bo @ {fate}", f"time {length}")
    assert other.json["round"] == dead.json["round"] > 1
    assert everything(other) == everything(dead)


def test_the_gm_is_told_of_a_death_that_time_did_not_stop_for(night):
    game = night("mothership", "pc Ana", "pc Bo", "death bo @ 1 2")
    assert "DEAD" in game.play("time 1h")
    assert game.json["time"] == 3600


def test_stress_that_spreads_is_given_its_cause(night):
    game = night("mothership", "pc Doc class=scientist sanity=10 fear=10", "pc Ana fear=90")
    game.play("check doc sanity @ 50", "check ana fear ?", "check doc fear ?", "@ all")
    gms = [entry.text for entry in game.session.viewpoint.entries()]
    assert "Ana is near Doc. Stress 2 → 3" in gms
    assert "Ana is near Doc. Stress 2 → 3" in their_log(game)


def test_what_comes_of_a_roll_they_did_not_see_is_not_put_down_to_one_they_did(night):
    game = night("mothership", "pc Ana fear=99 sanity=0", "check ana sanity secret ?", "check ana fear ?")
    game.play("check ana sanity secret ?", "@ all")
    assert not any("success" in line and "Stress" in line for line in their_log(game))
    assert any(line.startswith("Ana: Stress") for line in their_log(game))


def test_the_players_are_given_the_row_of_a_first_edition_panic(night):
    game = night("mothership-1e", "pc Ana stress=10")
    assert game.play("panic ana @ 2").startswith(
        "Ana, Panic check: rolls 2, needs over Stress 10: PANICS. Row 2, "
    )
    assert their_log(game)[-1].startswith("Ana, Panic check: rolls 2, needs over Stress 10: PANICS. Row 2, ")


def test_the_gms_screen_marks_what_the_players_see_and_theirs_does_not(night):
    game = night("mothership", "pc Ana", "foe Seen", "foe Shade hidden", "clock Door 4 open", "clock Doom 4")
    game.play("hazard Smoke vacuum open", "hazard Gas vacuum", "fight", "roll 1d6 open @ 2", "roll 1d8 @ 2")
    lines = printout(game.session.viewpoint, "")
    for seen in ("Seen", "Door", "Smoke", "1d6"):
        assert all("◉" in line for line in lines if seen in line and "joins" not in line), seen
    for unseen in ("Shade", "Doom", "Gas", "1d8"):
        assert not any("◉" in line for line in lines if unseen in line), unseen
    assert "◉" not in everything(game)


def test_running_clocks_come_to_the_next_session_and_the_rest_is_named(night):
    first = night(
        "mothership", "pc Ana", "npc Mole", "foe Imp", "hazard Gas vacuum", "hazard Rot vacuum dormant"
    )
    first.play("clock Goo 4 every=2d starts=Rot", "clock Debt 6 open", "clock Done 1", "tick done", "time 3d")
    first.session.close()
    game = night("mothership")
    told = game.play(f"load {Path(first.folder)}")
    assert game.clocks == {"Goo": 1, "Debt": 0}
    assert "Left in night-1: Imp, the clock Done and the hazard Gas" in told
    assert game.players.state.names == ["Ana"]
    assert clocks_seen(game) == ["Debt"]
    game.play("time 5d")
    assert game.clocks["Goo"] == 4
    assert not game.session.state.hazard("Rot").dormant


def test_a_neutral_whom_a_pc_pays_is_met_unless_hidden(night):
    game = night(
        "mothership",
        "pc Ada, credits 90",
        "npc Crake",
        "npc Spy hidden",
        "ada pays crake 50",
        "ada pays spy 5",
    )
    assert list(game.players.state.names) == ["Ada", "Crake"]


def test_a_foes_mark_has_the_players_number_where_that_differs(night):
    game = night("mothership", "pc Ada", "foe 3 Drone", "reveal drone 3", "reveal drone 2", "reveal drone 1")
    assert [seen_mark(game.session.state[f"Drone {number}"]) for number in (1, 2, 3)] == ["◉3", "◉", "◉1"]


def test_a_number_that_the_players_know_is_not_given_again(night):
    game = night("mothership", "pc Ana", "go ana Cells", "foe 2 Rat open", "kill rats", "go ana Court")
    game.play("foe 2 Rat at=Court", "reveal rats 3-4")
    assert [game.session.state[name].shown_name for name in ("Rat 3", "Rat 4")] == ["Rat 3", "Rat 4"]
