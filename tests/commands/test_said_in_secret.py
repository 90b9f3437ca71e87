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
