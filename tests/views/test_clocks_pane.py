"""The GM's pane of clocks and hazards."""

import pytest
from support.rules import pc

from gmscreen.views.panes.clocks import clock_lines, clocks
from gmscreen.views.text import plain


@pytest.fixture
def game(night):
    return night("mothership", pc("Ilse"), pc("Vance"))


def test_the_pane_says_how_long_is_left_who_is_hit_next_and_how_likely(game):
    game.play("clock Reactor 6 every=round", "hazard Core radiation level=3", "enter ilse core", "round")
    shown = "\n".join(map(plain, clocks(game.session.state, game.session.rules.game, 60).lines))
    assert "full in 5 rounds" in shown
    assert "Ilse: Body Save, 65% to fail" in shown


def test_a_crowded_clock_pane_puts_what_is_pressing_first(night):
    lines = (
        "clock Reactor 8 every=round",
        "hazard Old vacuum",
        "hazard Leak radiation 2",
        "enter yusuf leak",
        "wound lark @ 7 3",
    )
    session = night("mothership", "load crew", *lines).session
    shown = [" ".join(plain(line).split()) for line in clocks(session.state, session.rules.game, 30, 5).lines]
    assert shown[:4] == [
        "Lark: lethal wound ◉ 0/3 3r",
        "Leak radiation 2",
        "Yusuf all stats -1",
        "Reactor 0/8 8r",
    ]


def test_a_hazard_that_holds_the_whole_crew_leaves_room_for_the_clocks(night):
    session = night(
        "mothership", "load crew", "clock Reactor 8", "hazard Ice check=body", "enter pcs ice"
    ).session
    shown = [" ".join(plain(line).split()) for line in clocks(session.state, session.rules.game, 20, 4).lines]
    assert shown == ["Ice body", "4 in it: Body Save", "Reactor 0/8"]


def test_a_small_clock_has_a_box_for_each_segment_however_long_its_name(night):
    clock = night("mothership", 'clock "The salt storm comes in" 6', "tick salt 3").session.state.clocks[0]
    assert "■■■□□□" in "".join(text for line in clock_lines(clock, 26) for text, _ in line)
