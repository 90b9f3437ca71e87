"""The GM's edits to snapshot.toml."""

import re

import pytest
from support.session_files import FIGHT, contents, faults_in, on_disk, rewrite, set_aside, through_a_library


@pytest.fixture
def game(night):
    game = night("mothership", *FIGHT)
    game.session.save_snapshot()
    return game


@pytest.fixture
def file(game):
    return game.folder / "snapshot.toml"


def names(game):
    return game.session.state.names


EVERYONE = ["Ilse", "Vance", "Drone 1", "Drone 2"]


EDITS = {
    "a stat": (lambda d: d["combatants"][0].update(health=4), lambda g: g["Ilse"]["health"], 4),
    "a stat as text": (
        lambda d: d["combatants"][0].update(Strength="44"),
        lambda g: g["Ilse"]["strength"],
        44,
    ),
    "a stat deleted": (lambda d: d["combatants"][0].pop("fear"), lambda g: g["Ilse"]["fear"], None),
    "a skill": (
        lambda d: d["combatants"][0].update(skill={"piloting": "trained"}),
        lambda g: g["Ilse"]["skill"],
        {"piloting": "trained"},
    ),
    "a flag": (lambda d: d["combatants"][2].pop("hidden"), lambda g: g["Drone 1"]["hidden"], False),
    "a status": (
        lambda d: d["combatants"][2].update(status="dead"),
        lambda g: g["Drone 1"]["status"],
        "dead",
    ),
    "added": (
        lambda d: d["combatants"].append({"name": "Rat", "side": "foe"}),
        lambda g: (names(g), "Rat" in g.json["order"]),
        ([*EVERYONE, "Rat"], True),
    ),
    "removed": (lambda d: d["combatants"].pop(1), lambda g: (names(g), g.due), (["Ilse", *EVERYONE[2:]], [])),
    "renamed": (
        lambda d: d["combatants"][0].update(name="Elsa"),
        lambda g: (g.turn, g.json["hazards"][0]["inside"]),
        ((1, "Elsa"), ["Elsa"]),
    ),
    "one renamed and one removed": (
        lambda d: (d["combatants"][0].update(name="Elsa"), d["combatants"].pop()),
        lambda g: (names(g), g.turn, g.json["hazards"][0]["inside"]),
        (["Elsa", "Vance", "Drone 1"], (1, "Elsa"), ["Elsa"]),
    ),
    "replaced by a stranger": (
        lambda d: d["combatants"].__setitem__(0, {"name": "Rat", "side": "foe", "health": 3}),
        lambda g: (g["Rat"]["max_health"], g.json["hazards"][0]["inside"]),
        (3, []),
    ),
    "a clock": (lambda d: d["clocks"][0].update(filled=4), lambda g: g.clocks, {"Reactor": 4}),
    "a new clock": (
        lambda d: d["clocks"].append({"name": "Air", "size": 4, "filled": 1}),
        lambda g: g.clocks,
        {"Reactor": 0, "Air": 1},
    ),
    "no clocks": (lambda d: d.pop("clocks"), lambda g: g.clocks, {}),
    "a hazard": (lambda d: d["hazards"][0].update(level=3), lambda g: g.json["hazards"][0]["level"], 3),
    "a condition": (
        lambda d: d["combatants"][0].update(conditions=["Prone"]),
        lambda g: g["Ilse"]["conditions"],
        ["Prone"],
    ),
    "no conditions": (lambda d: d["combatants"][1].pop("conditions"), lambda g: g["Vance"]["conditions"], []),
    "the round": (lambda d: d["fight"].update(round=5), lambda g: g.turn, (5, "Ilse")),
    "no fight": (lambda d: d.pop("fight"), lambda g: (g.turn, g.due), ((0, None), [])),
    "no due rolls": (lambda d: d.pop("due"), lambda g: g.due, []),
    "a thread": (lambda d: d.update(threads=["Why?"]), lambda g: g.json["threads"], ["Why?"]),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_is_one_undoable_correction(game, file, edit):
    (change, look, expected) = EDITS[edit]
    before = game.session.state
    game.session.close()
    through_a_library(file, change)
    game.reopen()
    assert look(game) == expected, game.session.notices
    assert game.session.seq == len(FIGHT) + 2, game.session.notices
    assert "taken in" in game.session.notices[0]
    assert faults_in(game.folder) == []
    game.play("undo")
    game.reopen()
    assert game.session.state == before


@pytest.mark.parametrize(("start", "ending"), [(b"", b"\n"), (b"\xef\xbb\xbf", b"\r\n"), (b"", b"\r")])
def test_an_edit_by_hand_while_open_comes_in_before_the_next_command(game, file, start, ending):
    file.write_bytes(start + rewrite(file, "\nhealth = 11", "\nHealth = 6  # shot").replace(b"\n", ending))
    game.play("hit ilse 2")
    assert game["Ilse"]["health"] == 4
    game.play("undo")
    assert game["Ilse"]["health"] == 6


def test_an_editor_that_splits_accents_renames_nobody(night):
    game = night("mothership", "pc Zoë", "fight")
    game.session.close()
    rewrite(game.folder / "snapshot.toml", "ë", "e\u0308", -1)
    rewrite(game.folder / "snapshot.toml", "\nstress = 2", "\nstress = 6")
    game.reopen()
    assert game["Zoë"]["stress"] == 6
    assert game.due == [("Zoë", "initiative")]


def test_deleting_the_last_line_is_an_edit(night):
    game = night("wanderstar", "foe Guard hidden")
    game.session.close()
    assert rewrite(game.folder / "snapshot.toml", "hidden = true\n", "").endswith(b'"ok"\n')
    game.reopen()
    assert game["Guard"]["hidden"] is False


def test_a_name_replaced_everywhere_owes_its_roll_once(game, file):
    rewrite(file, "Vance", "Vince", -1)
    game.session.close()
    assert game.due == [("Vince", "initiative")]
    assert game["Vince"]["conditions"] == ["Dazed"]


def test_an_edit_to_a_stale_copy_does_not_roll_play_back(game, file):
    stale = file.read_bytes()
    game.play(
        "hit vance 5", "tag vance Prone", "tick reactor 2", "pc Okoro", "remove drone2", "init vance @ 10"
    )
    game.session.save_snapshot()
    file.write_bytes(stale)
    through_a_library(
        file,
        lambda d: (d["combatants"][1].update(fear=50, conditions=["Cold"]), d["clocks"][0].update(size=8)),
    )
    game.session.save_snapshot()
    assert game["Vance"]["fear"] == 50
    assert game["Vance"]["health"] == 7
    assert game["Vance"]["conditions"] == ["Prone", "Cold"]
    assert game.json["clocks"] == [{"name": "Reactor", "filled": 2, "size": 8}]
    assert names(game) == [*EVERYONE[:3], "Okoro"]
    assert game.due == [("Okoro", "initiative")]


def test_an_edit_to_a_fight_that_is_over_does_not_start_it_again(game, file):
    game.play("end")
    through_a_library(file, lambda d: d["fight"].update(round=5))
    game.session.save_snapshot()
    assert game.turn == (0, None)
    assert "has ended" in game.session.notices[0]


def test_an_editor_that_saves_twice_adds_and_renames_once(game, file):
    added = '[[combatants]]\nname = "Rat"\nside = "foe"\n[[combatants]]\nname = "Okoro"\nside = "pc"\n'
    added += '[[clocks]]\nname = "Air"\nsize = 4\n'
    typed = file.read_text().replace('name = "Ilse"', 'name = "Elsa"', 1) + added
    for text in (typed, typed.replace('"Rat"', '"Rat"\ncombat = 20')):
        file.write_text(text)
        game.session.save_snapshot()
    assert names(game) == ["Elsa", *EVERYONE[1:], "Rat", "Okoro"]
    assert game["Rat"]["combat"] == 20


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("\nhealth = 11", "\nhealth = = 4", "not valid TOML"),
        ("\nhealth = 11", '\nhealth = "lots"', "whole number"),
        ("\nhealth = 11", "\nveil = 0", "valid dictionary"),
        ("\nhealth = 11", "\nhelth = 4", "Did you mean health"),
        ('\nrules = "mothership"', '\nrules = "wanderstar"', "rules command"),
        ('\nactive = "Ilse"', '\nactive = "Nobody"', "Nobody"),
    ],
)
def test_an_unreadable_edit_is_kept_and_explained(game, file, old, new, cause):
    good = file.read_bytes()
    before = game.session.state
    typed = rewrite(file, old, new)
    game.session.save_snapshot()
    line = typed[: typed.index(new.encode())].count(b"\n") + 2
    assert re.search(f"snapshot.toml, line {line}: .*{cause}.*kept as", game.session.notices[0])
    assert set_aside(game.folder) == [typed]
    assert file.read_bytes() == good
    assert game.session.state == before


def test_readers_leave_an_edit_for_the_next_writer(game, file):
    rewrite(file, "\nhealth = 11", "\nhealth = 4")
    before = contents(game.folder)
    assert on_disk(game.folder) == game.session.state
    assert contents(game.folder) == before
