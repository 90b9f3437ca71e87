"""The roster, where room is short."""

from gmscreen.views.panes.roster import in_view_and_folded, roster
from gmscreen.views.text import plain


def test_in_a_fight_a_long_sheet_pushes_no_foe_out_of_view(night):
    game = night("mothership", "load crew", "foe Rat", "foe Bat", "foe Cat", "fight")
    height = 11
    rows = roster(game.session.state, game.session.rules.game, game.names[0], 50, height)
    assert len(rows.lines) + len(rows.foot) <= height
    assert "Cat" in plain(rows.lines[-1])
    assert game.names[0] in plain(rows.foot[0])


def test_the_dead_who_are_elsewhere_have_no_row_and_are_not_counted(night):
    game = night("mothership", "pc Ada", "foe 3 Rat", "go all Dock", "kill rat 1", "go ada Hold")
    in_view, folded = in_view_and_folded(game.session.state, "Ada")
    assert ([who.name for who in in_view], [plain(line).strip() for line in folded]) == (
        ["Ada"],
        ["Elsewhere: 2 in Dock"],
    )


def test_what_harms_someone_comes_before_what_they_live_with(night):
    game = night("mothership", "pc Ada", "tag ada Limping", "tag ada Dazed 2", "ada is bleeding")
    row = " ".join(map(plain, roster(game.session.state, game.session.rules.game, "", 120, 11).lines))
    assert row.index("Bleeding") < row.index("Dazed") < row.index("Limping")
