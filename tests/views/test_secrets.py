"""What the players may know."""

import json
from contextlib import suppress
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.night import Night, gmscreen

from gmscreen.core.refusal import Refused
from gmscreen.views.as_json import as_json
from gmscreen.views.players import board
from gmscreen.views.printout import printout
from gmscreen.views.recap import as_html, as_text
from gmscreen.views.recap.story import Story
from gmscreen.views.text import plain

CREW = ("pc Ana speed=50 fear=40 combat=50 health=10", "pc Bo speed=50 fear=40 body=30 health=10")


def everything(game):
    """Every output that the players can get."""
    viewpoint = game.players
    story = Story(viewpoint, "")
    views = [
        as_json(viewpoint),
        printout(viewpoint, ""),
        board.up_next(viewpoint.state),
        viewpoint.state.model_dump(),
    ]
    return json.dumps(
        [*views, as_text.markdown(story), as_text.rolls_csv(story), as_html.page(story)],
        ensure_ascii=False,
    )


def test_a_hidden_foes_turn_changes_nothing(night):
    game = night(
        "mothership",
        *CREW,
        "foe Lurker hidden",
        "fight",
        "@ 10",
        "@ 80",
        "tag ana Prone 1",
        "tag bo Held until=lurker",
    )
    before = everything(game)
    game.play("next")
    assert game.turn == (1, "Lurker")
    assert everything(game) == before
    game.play("next")
    shown = as_json(game.players)
    assert shown["active"] == "Bo"
    assert shown["order"] == ["Ana", "Bo"]
    assert shown["combatants"][0]["conditions"] == []


def test_a_hidden_foe_who_goes_first_leaves_no_missing_highlight(night):
    game = night("mothership", *CREW, "foe Lurker hidden", "fight", "@ 80", "@ 80")
    assert game.json["active"] == "Lurker"
    assert as_json(game.players)["active"] == "Ana"
    assert "Enemies" not in everything(game)


def test_a_hidden_foes_hit_shows_its_effect_without_its_source(night):
    game = night(
        "mothership", *CREW, "foe Lurker hidden combat=61 weapon.talons=1d10", "attack lurker ana @ 12", "@ 7"
    )
    assert next(game.players.entries()).text == "Ana: Health 10 → 3"
    assert not any(word in everything(game).lower() for word in ("lurker", "talons"))
    assert as_json(game.players)["rolls"] == []


def test_what_a_foe_did_unseen_stays_unseen_once_revealed(night):
    game = night(
        "mothership", *CREW, "foe Lurker hidden combat=61", "attack lurker ana @ 70", "reveal lurker"
    )
    assert [entry.text for entry in game.players.entries() if "Lurker" in entry.text] == ["Lurker appears"]


def test_what_is_hidden_later_leaves_the_past_too(night):
    game = night("mothership", *CREW, "foe Lurker", "clock Doom 4", "tick doom", "attack ana lurker @ 70")
    game.play("hide lurker", "hide doom", "set lurker name=Other", "remove other", "remove doom")
    assert not any(word in everything(game) for word in ("Lurker", "Doom"))


def test_foes_show_a_word_and_never_a_number(night):
    game = night(
        "mothership",
        *CREW,
        "foe Brute combat=67 health=173 ap=19 notes=Coward",
        "hit brute 150",
        "attack brute ana @ 70",
    )
    foe = as_json(game.players)["combatants"][2]
    assert foe == {"name": "Brute", "side": "foe", "status": "ok", "conditions": [], "looks": "badly hurt"}
    assert not any(
        secret in "\n".join(printout(game.players, ""))
        for secret in ("67", "173", "42", "19", "150", "Coward")
    )


def test_a_number_does_not_count_hidden_namesakes(night):
    game = night("mothership", "foe 2 Drone hidden", "foe Drone")
    assert game.session.state.names[-1] == "Drone 3"
    assert game.players.state.names == ["Drone"]


@pytest.mark.parametrize("face", [0, 1, 3])
def test_a_death_save_is_kept_until_vitals_with_all_that_follows_from_it(face, night):
    dying = (*CREW, "set bo wounds=1", "fight", "@ 10", "@ 10", "hit bo 10", "wound bo @ 1")
    dead = night("mothership", *dying, "death bo @ 9")
    other = night("mothership", *dying, f"death bo @ {face}")
    for line in ("check pcs fear", "stress pcs 1", *["round"] * 6):
        dead.play(line)
        other.play(line)
        assert everything(dead) == everything(other)
    assert as_json(dead.players)["combatants"][1]["status"] == "down"
    dead.play("vitals bo")
    assert as_json(dead.players)["combatants"][1]["status"] == "dead"


def test_the_command_line_uses_the_projection(night):
    secrets = (
        "foe Lurker hidden",
        "clock Doom 4 secret",
        "tick doom",
        "note Traitor",
        "thread Traitor",
        "tag ana Infected secret",
    )
    game = night("mothership", *CREW, *secrets, "roll 1d1000 secret @ 777", "check ana fear @ 12")
    for call in (
        ["show"],
        ["show", "--json"],
        *(["export", "--format", kind] for kind in ("md", "html", "csv")),
    ):
        theirs = gmscreen(call[0], game.folder, *call[1:], "--players").stdout
        assert "Ana" in theirs
        assert not any(
            secret in theirs for secret in ("Lurker", "Doom", "Traitor", "Infected", "777", '"seq"')
        )


INITIATIVE = {
    "mothership": ("init ana @ 10", "init bo @ 80"),
    "wanderstar": ("init ana @ 10", "init bo @ 4"),
}
EITHER_GAME = [
    "next",
    "next",
    "next",
    "round",
    "fight; act ana",
    "end",
    "tick door",
    "foe Drone",
    "tag ana Prone 1",
    "tag bo Held until=ana",
    "roll 2d6 @ 3 4",
    "hold bo",
    "move bo before ana",
]
PUBLIC = {
    "mothership": [
        *EITHER_GAME,
        *INITIATIVE["mothership"],
        "check ana fear @ 77",
        "check bo fear ?",
        "answer bo 12",
        "panic ana @ 1",
        "hit ana 4",
        "heal ana 2",
        "hit brute 3",
        "attack ana brute @ 70",
    ],
    "wanderstar": [
        *EITHER_GAME,
        *INITIATIVE["wanderstar"],
        "check ana recon adv @ 6 6 1",
        "check bo recon ?",
        "answer bo 9",
        "trauma ana 1",
        "heal ana",
        "hit brute 4",
        "attack ana brute @ 2 2",
    ],
}
SECRET = [
    "foe 2 Lurker hidden",
    "foe Drone hidden",
    "foe Sniper hidden init=20",
    "remove lurker1",
    "tag lurker2 Dazed 1",
    "hit lurker2 1 @",
    "clock Doom 3 secret every=round",
    "tick doom",
    "note the butler",
    "thread the butler",
    "mark Here",
    "roll 3d6 secret",
    "roll 1d6 secret ?",
    "set brute damage=9d10 notes=Coward",
    "hazard Gas generic damage=1",
    "tag ana Infected secret",
]
SET_UP = {"mothership": (*CREW, "foe Brute health=30"), "wanderstar": ("pc Ana", "pc Bo", "foe Brute")}
_folders = count()


def attempt(game, lines):
    """Plays on through any hidden foe's turn, during which the highlight is where it was or where it will be."""
    before = game.players.state.active
    during = set()
    with suppress(Refused):
        game.play(*lines.split("; "))
    while game.session.state.active and game.session.state[game.session.state.active].hidden:
        during.add(game.players.state.active)
        game.play("next")
    assert during <= {before, game.players.state.active, *game.players.state.names * (lines != "next")}


@pytest.mark.parametrize("pack", PUBLIC)
@settings(max_examples=25)
@given(data=st.data())
def test_games_that_differ_only_in_their_secrets_look_the_same(pack, data, tmp_path):
    opening = (*SET_UP[pack], "clock Door 50 every=round", "fight", *INITIATIVE[pack], "next")
    plain, secretive = (Night(tmp_path / str(next(_folders)), pack) for _ in range(2))
    with plain.session, secretive.session:
        plain.play(*opening)
        secretive.play(*opening)
        for line in data.draw(st.lists(st.sampled_from(PUBLIC[pack] + SECRET), min_size=10, max_size=25)):
            for game in (secretive,) if line in SECRET else (plain, secretive):
                attempt(game, line)
            assert everything(plain) == everything(secretive), line


def test_the_odds_of_resisting_do_not_give_a_foes_roll_away(night):
    low, high = (
        night("wanderstar", "pc Ana", "foe Spy hidden", f"check spy deceive vs ana recon @ {n}", "2")
        for n in (6, 12)
    )
    assert everything(low) == everything(high)


def test_a_load_can_be_hidden_and_a_countdown_does_not_shadow_its_owner(night):
    game = night("mothership", "load ambush hidden", "wound cantor @ 7 3")
    assert game.players.state.names == []
    game.play("reveal cantor")
    assert game.players.state.names == ["Cantor"]


def test_the_players_see_a_revealed_hazard_who_sits_out_and_who_won(night):
    game = night("mothership", "load crew", "hazard Leak radiation 2", "enter lark leak", "ambush", "95")
    assert game.players.state.hazards == ()
    game.play("reveal leak")
    assert "in Leak" in plain(board.party(game.players.state, game.session.rules.game, 100).lines[3])
    assert game.players.state.fight.place("Marlowe").mark == "out"
    game = night("wanderstar", "pc Ana", "foe Spy", "check ana recon vs spy recon 9", "8")
    assert next(game.players.entries()).text == "Spy vs Ana: failure. Ana wins"
    game.play("check ana recon secret vs spy recon 2", "8")
    assert next(game.players.entries()).text[-4:] == "wins"
    assert len(as_json(game.players)["rolls"]) == 1
