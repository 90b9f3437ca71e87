"""The roster, where room is short."""

from gmscreen.views.panes.roster import roster
from gmscreen.views.text import plain


def test_in_a_fight_a_long_sheet_pushes_no_foe_out_of_view(night):
    game = night("mothership", "load crew", "foe Rat", "foe Bat", "foe Cat", "fight")
    height = 11
    rows = roster(game.session.state, game.session.rules.game, game.names[0], 50, height)
    assert len(rows.lines) + len(rows.foot) <= height
    assert "Cat" in plain(rows.lines[-1])
    assert game.names[0] in plain(rows.foot[0])
