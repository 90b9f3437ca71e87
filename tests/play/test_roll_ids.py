"""A due roll is known by its id."""

from support.rules import pc


def ids(game):
    return [due.id for due in game.session.state.due]


def test_like_rolls_have_different_ids_and_each_keeps_its_own_through_a_renaming(night):
    game = night("mothership", pc("Ana"), "check ana fear ?", "check ana fear ?")
    first, second = ids(game)
    assert first != second
    game.play("set ana name=Anna", "12")
    assert ids(game) == [second]


def test_an_id_is_not_used_again_after_an_undo(night):
    game = night("mothership", pc("Ana"), "check ana fear ?")
    undone = ids(game)
    game.play("undo", "check ana body ?")
    assert ids(game) != undone


def test_a_roll_keeps_its_id_when_a_fix_plays_it_again(night):
    game = night("mothership", pc("Ana"), "note one", "check ana fear ?")
    before = ids(game)
    game.play("fix one note two", "fix two note three")
    assert ids(game) == before


def test_a_roll_that_is_copied_in_a_snapshot_gets_an_id_of_its_own(night):
    game = night("mothership", pc("Ana"), "check ana fear ?")
    game.session.save_snapshot()
    file = game.folder / "snapshot.toml"
    text = file.read_text(encoding="utf-8")
    file.write_text(text + text[text.index("[[due]]") :].replace("fear", "body"), encoding="utf-8")
    game.session.save_snapshot()
    assert len(set(ids(game))) == 2
