"""The library, and carrying a crew from one session to the next."""

from pathlib import Path

import pytest
from support.night import Night, assert_fields
from support.prep_files import written

from gmscreen.commands import completion
from gmscreen.session import file_verbs


@pytest.mark.parametrize("pack", ["mothership", "mothership-1e", "wanderstar"])
def test_a_newcomer_starts_a_fight_with_what_is_shipped(night, pack):
    game = night(pack)
    told = game.play("load crew") + game.play("load ambush")
    assert "understood" not in told
    game.play("fight")
    if game.due:
        game.play("@ all")
    game.play("next")
    assert [who["side"] for who in game.json["combatants"]].count("pc") == 4
    assert game.turn[0] == 1
    assert game.due == []
    assert any(who["hidden"] for who in game.json["combatants"])
    for _ in range(5):
        assert "could not run" not in game.play("round")
        if game.due:
            game.play("skip all")
    first_clock = game.json["clocks"][0]
    assert first_clock["filled"] == first_clock["size"]
    assert game.session.notices == []


@pytest.mark.parametrize(
    ("pack", "name", "field", "value"),
    [("mothership", "Hullmite", "combat", 30), ("wanderstar", "Wrecker", "mook", True)],
)
def test_the_shipped_foes_come_by_name(night, pack, name, field, value):
    assert night(pack, f"foe 3 {name.lower()}")[f"{name} 3"][field] == value
    assert len(night(pack, "load bestiary").json["combatants"]) >= 3


def test_a_kept_foe_comes_back_unhurt_in_any_session_of_that_game(night, home):
    night(
        "mothership",
        "foe 2 Drone combat=33 health=8 ap=2 hidden",
        "hit drone2 5",
        "tag drone2 Prone",
        "keep drone2",
    )
    assert (home / "library/mothership/drone.toml").exists()
    game = night("mothership", "foe 3 drone instinct=20")
    assert_fields(
        game["Drone 3"],
        {"combat": 33, "instinct": 20, "health": 8, "ap": 2, "hidden": True, "conditions": []},
    )
    other_game = night("wanderstar", "foe Drone", "foe Stranger").session
    assert other_game.state["Drone"].sheet == other_game.state["Stranger"].sheet
    assert other_game.notices == []


def test_keeping_again_replaces_the_sheet_and_sets_the_old_one_aside(night):
    game = night("mothership", "foe Hullmite combat=77", "keep hullmite", "set hullmite combat=88")
    assert "kept as" in game.play("keep hullmite")
    assert night("mothership", "foe hullmite")["Hullmite"]["combat"] == 88


def test_a_foe_kept_under_another_name_comes_by_that_name(night):
    night("mothership", "foe Drone combat=33", "keep drone as Sentry")
    assert night("mothership", "foe 2 Sentry")["Sentry 2"]["combat"] == 33


def test_a_party_is_kept_under_a_name(night):
    game = night("wanderstar", "pc Bram momentum=1", "pc Edda", "trauma edda 1 lasting")
    assert "name" in game.refusal("keep pcs")
    game.play("keep pcs as Night Shift")
    assert night("wanderstar", "load night shift").json["combatants"] == game.json["combatants"]


def test_a_broken_library_file_is_passed_over_with_a_notice(night, home):
    folder = home / "library/mothership"
    folder.mkdir(parents=True)
    (folder / "bad.toml").write_text("[[foes]]\nname =")
    game = night("mothership", "foe Hullmite")
    assert game["Hullmite"]["combat"] == 30
    assert "bad.toml, line 2" in game.session.notices[0]


def test_library_names_and_paths_are_completed(night):
    game = night("mothership", "foe Drone combat=33", "keep drone", "remove drone")
    Path("prep").mkdir()
    written("prep/Party.csv", "")
    for begun, offered in {
        "pr": "prep/",
        "prep/p": "prep/Party.csv",
        "amb": "ambush",
        "dro": "drone",
    }.items():
        assert list(file_verbs.loadable(game.session, begun)) == [offered]
    found = completion.complete(game.session.rules.language, game.session.draft(), "foe 3 dr", lambda *_: ())
    assert "Drone" in found.options


def test_a_mothership_crew_carries_over_with_what_lasts(night):
    old = night(
        "mothership",
        "pc Ilse health=11 stress=7 wounds=1",
        "pc Vance",
        "ally Porter",
        "foe Rat",
        "set vance status=dead",
        "tag ilse Haunted",
        "thread Who cut the line?",
        "fight free",
        "tag ilse Dazed 2",
        "cover ilse light",
    )
    game = night("mothership", f"load {old.folder}")
    assert game.session.state.names == ["Ilse", "Porter"]
    assert_fields(game["Ilse"], {"stress": 7, "wounds": 1, "conditions": ["Haunted"]})
    assert game.json["threads"] == ["Who cut the line?"]
    assert game.turn == (0, None)
    assert "cover" in old.session.state["Ilse"].sheet
    assert "cover" not in game.session.state["Ilse"].sheet
    assert "Already here" in game.play(f"load {old.folder}")
    assert game.session.state.names == ["Ilse", "Porter"]
    assert len(game.json["threads"]) == 1


def test_a_wanderstar_crew_carries_over_by_the_name_of_a_save(night, home):
    old = Night(home / "saves/friday", "wanderstar")
    with old.session:
        old.play("pc Ace", "trauma ace 1 lasting", "set ace momentum=1")
    game = night("wanderstar", "load friday")
    assert_fields(game["Ace"], {"momentum": 1, "trauma": ["Maimed"]})
    assert "wanderstar session" in night("mothership").refusal("load friday")


def test_carrying_a_crew_from_a_damaged_log_says_how_far_it_was_read(night):
    old = night("wanderstar", "pc Ace", "pc Bram", "pc Edda")
    old.session.close()
    log = old.folder / "events.jsonl"
    log.write_bytes(log.read_bytes().replace(b"Bram", b"Brim"))
    assert "line 3 is damaged" in night("wanderstar").play(f"load {old.folder}")


def test_a_saved_snapshot_comes_back_whole_on_an_empty_table_and_only_joins_a_full_one(night):
    old = night("mothership", "pc Ilse", "foe Rat hidden", "fight", "save door")
    assert night("mothership", "load door").session.state == old.session.state
    game = night("mothership", "pc Vance", "load door")
    assert game.session.state.names == ["Vance", "Ilse", "Rat"]
    assert game.turn == (0, None)
