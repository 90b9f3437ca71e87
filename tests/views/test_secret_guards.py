"""Each thing that is kept from the players, one at a time. Removing its guard fails its row."""

import pytest
from support.outputs import everything, outputs
from support.prep_files import written
from support.session_files import as_document

from gmscreen.views.printout import printout

CREW = ("pc Ana speed=50 fear=40 sanity=40 combat=50 health=10", "pc Bo speed=50 fear=40 health=10")
CASTS = {
    "mothership": (*CREW, "foe Imp open combat=50 instinct=40 health=90 max_wounds=3 damage=1d10"),
    "mothership-1e": CREW,
    "wanderstar": ("pc Ana", "pc Bo", "foe Imp open damage=2D"),
}


def played(night, pack, lines):
    return night(pack, *CASTS[pack], *[line for line in lines.split("; ") if line])


# Two ways that a game might go, between which the players must not be able to tell.
ALIKE = {
    "a foe's due roll": ("mothership", "", "check imp combat ?"),
    "a hidden PC's due roll": ("mothership", "hide bo", "hide bo; check bo fear ?"),
    "a due Death Save": ("mothership", "set bo status=down", "set bo status=down; death bo ?"),
    "a foe's countdown": ("mothership", "wound imp @ 7 3", "wound imp @ 7 9"),
    "a foe's countdown, revealed": ("mothership", "wound imp @ 7 3", 'wound imp @ 7 3; reveal "imp: lethal"'),
    "a hidden PC's countdown": ("mothership", "wound bo @ 7 3; hide bo", "wound bo @ 7 9; hide bo"),
    "a countdown that starts behind the veil": (
        "mothership",
        "death bo @ 1 2; revive bo",
        "death bo @ 1 5; revive bo",
    ),
    "what a foe's condition does": ("mothership", "tag imp Dazed", "tag imp Dazed dis level=3"),
    "a PC's notes": ("mothership", "", "set ana notes=Android"),
    "a foe's numbers": ("mothership", "set imp health=89", "set imp health=88"),
    "a foe's initiative": ("wanderstar", "fight; init imp 9", "fight; init imp 10"),
    "when a condition was shown": (
        "mothership",
        "tag ana Prone; tag ana Sick secret; tag ana Sick open",
        "tag ana Sick secret; tag ana Prone; tag ana Sick open",
    ),
    "how a clock filled before it was shown": (
        "mothership",
        "clock Doom 4 filled=1; reveal doom",
        "clock Doom 4; tick doom; reveal doom",
    ),
    "who was in a hazard before it was shown": (
        "mothership",
        "hazard Gas vacuum; reveal gas",
        "hazard Gas vacuum; enter ana gas; leave ana; reveal gas",
    ),
    "a fight with only a hidden PC": ("mothership", "hide pcs; fight", "hide pcs; foe Ogre; fight"),
    "a secret mended afterwards": (
        "mothership",
        "hit ana 1; hit ana 1; stress ana 1; stress ana 1",
        "note x; hit ana 1; hit ana 1; stress ana 1; stress ana 1; undo note",
    ),
    "who the group is, after a Death Save": (
        "mothership",
        "death bo @ 9; tag pcs Cold; revive bo",
        "death bo @ 9; tag ana,bo Cold; note x; revive bo",
    ),
    "a secret attack's damage": (
        "mothership",
        "attack ana imp crowbar secret @ 10",
        "attack ana imp crowbar secret @ 10; skip",
    ),
    "a secret attack's damage, in Wanderstar": (
        "wanderstar",
        "attack ana imp sidearm secret @ 6 6",
        "attack ana imp sidearm secret @ 6 6; skip",
    ),
    "a secret test that a PC resists": ("wanderstar", "", "check imp deceive secret vs ana recon @ 8"),
    "who won a secret test": (
        "wanderstar",
        "check ana deceive vs imp recon secret @ 8; 2",
        "check ana deceive vs imp recon secret @ 8; 12",
    ),
    "a secret roll that is answered": ("mothership", "", "check ana fear secret ?; 10"),
    "Stress that spreads in secret": (
        "mothership",
        "set bo class=scientist sanity=1; check bo sanity @ 50; skip; stress ana 1",
        "set bo class=scientist sanity=1; check bo sanity @ 50; answer ana secret",
    ),
}


@pytest.mark.parametrize(("pack", "one_way", "another"), ALIKE.values(), ids=ALIKE)
def test_the_players_cannot_tell(pack, one_way, another, night):
    one = played(night, pack, one_way)
    other = played(night, pack, another)
    assert outputs(one.session.viewpoint) != outputs(other.session.viewpoint)
    assert everything(one) == everything(other)


# Lines, and a word that they put on the GM's screen alone.
KEPT = {
    "an aliased foe in a hazard": (
        "mothership",
        "hazard Gas vacuum open; enter imp gas; set imp alias=Shape",
        "Imp",
    ),
    "an aliased PC's due roll": ("mothership", "set ana alias=Zed; check ana fear ?", "Ana"),
    "an aliased PC's countdown": ("mothership", "wound bo @ 7 3; round; set bo alias=Zed; treat bo", "Bo:"),
    "an aliased PC's neighbour": (
        "mothership",
        "set bo class=scientist sanity=1 alias=Zed; check bo sanity @ 50; @",
        "near Bo",
    ),
    "a secret condition that tilts a roll": (
        "mothership",
        "tag ana Sick secret dis; check ana fear ?",
        "Sick",
    ),
    "a condition made secret after vitals": (
        "mothership",
        "tag bo Sick; death bo @ 3; vitals bo; tag bo Sick secret",
        "Sick",
    ),
    "a clock that is renamed and hidden": (
        "mothership",
        "clock Doom 4 open; tick doom; set doom name=Other; hide other",
        "Doom",
    ),
    "a hazard that is renamed and hidden": (
        "mothership",
        "hazard Gas vacuum open; enter ana gas; set gas name=Other; hide other",
        "Gas",
    ),
    "the countdown of a vacuum": ("mothership", "hazard Gas vacuum; enter bo gas; time 1m; @ all", "no air"),
    "the row of a secret Panic": ("mothership-1e", "panic ana secret @ 1", "Row 1"),
}


@pytest.mark.parametrize(("pack", "lines", "secret"), KEPT.values(), ids=KEPT)
def test_only_the_gm_is_told(pack, lines, secret, night):
    game = played(night, pack, lines)
    assert secret in outputs(game.session.viewpoint)
    assert secret not in everything(game)


def test_a_secret_condition_that_is_deleted_from_the_snapshot_stays_out_of_the_past(night):
    game = played(night, "mothership", "tag ana Sick; tag ana Sick secret")
    game.session.save_snapshot()
    with as_document(game.folder / "snapshot.toml") as document:
        del document["combatants"][0]["conditions"]
    game.session.save_snapshot()
    assert game["Ana"]["conditions"] == []
    assert "Sick" not in everything(game)


def test_the_sessions_name_is_the_gms(night):
    game = played(night, "mothership", "")
    assert "Traitor" in printout(game.session.viewpoint, "Traitor")[0]
    assert "Traitor" not in printout(game.players, "Traitor")[0]


def test_a_file_that_the_first_release_saved_is_unseen_as_prep(night):
    text = 'format = 1\n[[combatants]]\nname = "Ogre"\nside = "foe"\n[[clocks]]\nname = "Doom"\nsize = 4\n'
    game = night("mothership", "pc Ana", written("old.toml", text))
    assert game.names == ["Ana", "Ogre"]
    assert "Ogre" not in everything(game)
    assert "Doom" not in everything(game)


def test_the_highlight_holds_through_two_hidden_turns(night):
    game = night("mothership", *CREW, "foe 2 Shade hidden", "fight", "@ 10", "@ 80", "next", "next")
    assert game.json["active"] == "Shade 2"
    assert game.players.state.active == "Ana"


def test_a_countdown_is_not_cleared_by_a_death_that_is_still_a_secret(night):
    game = played(night, "mothership", "wound bo @ 7 3; death bo @ 9; revive bo")
    assert [clock.name for clock in game.players.state.clocks] == ["Bo: lethal wound"]
