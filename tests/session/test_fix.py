"""Mending or taking out an earlier command."""

from support.night import gmscreen

from gmscreen.views.recap import as_text
from gmscreen.views.recap.story import Story

SLIP = ("load crew", "select lark", "-5", "select yusuf", "s 2", "roll 9d100", "check tamsin fear 70")


def test_a_fix_mends_one_command_and_keeps_the_rest_with_their_dice(night):
    game = night("mothership", *SLIP)
    wrong = game.session.state
    rolls = game.json["rolls"]
    assert "Lark takes" in as_text.markdown(Story(game.session.viewpoint, ""))
    game.play("fix 4 hit yusuf 5")
    assert game["Lark"]["health"] == 13
    assert game["Lark"]["ap"] == 1
    assert game["Yusuf"]["health"] == 8
    assert game["Yusuf"]["stress"] == 4
    assert game.json["rolls"] == rolls
    assert "Lark takes" not in as_text.markdown(Story(game.session.viewpoint, ""))
    right = game.session.state
    game.reopen()
    game.play("undo")
    assert game.session.state == wrong
    game.play("redo")
    assert game.session.state == right
    game.play("undo 2", "redo 2", "undo s 2", "overrule success")
    assert game["Yusuf"]["health"] == 8
    assert game["Yusuf"]["stress"] == 2
    assert game["Tamsin"]["stress"] == 2
    game.session.close()
    assert gmscreen("verify", game.folder).returncode == 0


def test_a_fix_that_no_longer_fits_changes_nothing(night):
    game = night("mothership", "pc Ana", "load crew", "foe Cantor", "attack cantor lark 10", "@ 5 5")
    assert "'@ 5 5' could not be played again" in game.refusal("fix attack attack cantor lark 80")
    assert "cannot reach past a load" in game.refusal("undo ana")
