"""A line that says "secretly" is kept from the players, or refused."""

import pytest

CREW = ("pc Ada fear 30 hp 10 credits 100, crowbar", "pc Bo hp 10", "npc Pell")


@pytest.mark.parametrize(
    "line",
    [
        "ada secretly pays bo 10",
        "pell secretly pays ada and bo 100 each",
        "pell pays ada 500 credits in secret",
        "ada gives the crowbar to pell on the sly",
        "ada gains 2 stress in private",
    ],
)
def test_what_would_show_on_a_sheet_is_refused(line, night):
    assert "players would see" in night("mothership", *CREW).refusal(line)


def test_what_can_be_secret_is(night):
    game = night("mothership", *CREW, "ada is secretly infected", "note Ada secretly pays Bo")
    assert [condition.secret for condition in game.session.state["Ada"].conditions] == [True]


@pytest.mark.parametrize(
    "line", ["voss sees the stalker", "ada alone spots the stalker", "reveal the stalker when they enter"]
)
def test_what_not_all_of_the_crew_see_now_is_not_revealed(line, night):
    game = night("mothership", "pc Ada", "npc Voss open", "foe Stalker hidden")
    assert "every player" in game.refusal(line)
    game.play("ada spots the stalker")
    assert "Stalker" in game.players.state.names


@pytest.mark.parametrize(
    "line", ["voss is infected", "voss has an infection", "voss comes down with the flux"]
)
def test_an_npcs_illness_is_the_gms_secret(line, night):
    game = night("mothership", "pc Ada", "npc Voss open", line)
    assert game.session.state["Voss"].conditions
    assert not game.players.state["Voss"].conditions


def test_what_one_player_may_see_is_not_shown_to_all(night):
    assert "every player" in night("mothership", "pc Ada, Bo", "clock Air 6").refusal(
        "let bo see the air clock"
    )
