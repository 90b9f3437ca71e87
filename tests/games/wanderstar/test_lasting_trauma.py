"""Lasting trauma lasts on whichever node it marks."""

import pytest

TWICE = ("pc Ace", "pc Edda", "trauma ace lasting", "trauma ace lasting")


@pytest.mark.parametrize(
    "lines",
    [
        "trauma ace lasting; trauma ace lasting",
        "trauma ace 2 mental lasting",
        "hit ace 6 lasting",
        "hazard Core radiation intensity=9; enter ace; round; round",
        "set ace maimed lasting_wounded",
    ],
)
def test_first_aid_cannot_clear_it(night, lines):
    game = night("wanderstar", "pc Ace", "pc Edda", *lines.split("; "))
    assert len(game["Ace"]["trauma"]) == 2
    for line in ("aid edda ace @ 6 6", "heal ace"):
        assert "lasting trauma" in game.refusal(line)


def test_first_aid_goes_to_what_it_can_clear(night):
    game = night("wanderstar", *TWICE, "trauma ace mental", "aid edda ace @ 6 6", "trauma edda", "heal pcs")
    assert (game["Ace"]["trauma"], game["Edda"]["trauma"]) == (["Wounded", "Maimed"], [])


@pytest.mark.parametrize("line", ["recover ace wounded", "set ace wounded=no", "set ace trauma=maimed"])
def test_once_it_is_cleared_the_next_wound_is_an_ordinary_one(night, line):
    game = night("wanderstar", *TWICE, line, "trauma ace", "aid edda ace @ 6 6")
    assert game["Ace"]["trauma"] == ["Maimed"]


def test_it_lasts_into_another_session(night):
    first = night("wanderstar", *TWICE, "recover ace maimed")
    second = night("wanderstar", f'load "{first.folder}"')
    assert "lasting trauma" in second.refusal("heal ace")


def test_another_of_the_kind_is_unhurt(night):
    game = night("wanderstar", "foe Boss", "trauma boss 2 lasting", "foe Boss")
    assert game["Boss 2"]["trauma"] == []
