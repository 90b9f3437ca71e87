"""An editor that keeps its own text, and saves it again and again while play goes on."""

import shutil

import pytest
from support.night import ROOT, Night
from support.session_files import FIGHT, faults_in

EVERYONE = ["Ilse", "Vance", "Drone 1", "Drone 2"]
RATS = '[[combatants]]\nname = "Rat"\nside = "foe"\nhealth = 5\ncount = 3\n'


class Editor:
    """It reads snapshot.toml once, and never again."""

    def __init__(self, game, closes_the_session=False):
        game.session.save_snapshot()
        self.game = game
        self.closes_the_session = closes_the_session
        self.original = self.text = (game.folder / "snapshot.toml").read_text(encoding="utf-8")

    def save(self, text=None):
        game = self.game
        self.text = text or self.text
        game.session.save_snapshot()
        if self.closes_the_session:
            game.session.close()
        (game.folder / "snapshot.toml").write_bytes(self.text.encode())
        if self.closes_the_session:
            game.reopen()
        game.session.save_snapshot()
        [notice] = game.session.drain_notices()
        assert "not taken in" not in notice
        assert faults_in(game.folder) == []
        return notice

    def change(self, old, new, times=1):
        assert old in self.text
        return self.save(self.text.replace(old, new, times))

    def add(self, text):
        return self.save(self.text + text)

    def delete(self, first_line, next_line):
        start = self.text.index(first_line)
        return self.save(self.text[:start] + self.text[self.text.index(next_line, start + 1) :])

    def revert(self):
        return self.save(self.original)


@pytest.fixture
def game(night):
    return night("mothership", *FIGHT)


@pytest.fixture(params=["while open", "while closed"])
def editor(request, game):
    return Editor(game, closes_the_session=request.param == "while closed")


def test_the_same_text_saved_again_changes_nothing(game, editor):
    editor.change("\nhealth = 11", "\nhealth = 9")
    game.play("hit ilse 2")
    seq = game.session.seq
    assert "changes nothing" in editor.save()
    assert game.session.seq == seq
    editor.change("fear = 30", "fear = 44")
    assert (game["Ilse"]["health"], game["Ilse"]["fear"]) == (7, 44)


def test_an_edit_that_play_had_already_made_is_not_made_again(game, editor):
    game.play("hit ilse 2")
    assert "changes nothing" in editor.change("\nhealth = 11", "\nhealth = 9")
    game.play("hit ilse 2")
    editor.change("fear = 30", "fear = 44")
    assert game["Ilse"]["health"] == 7


def test_an_edit_that_was_undone_stays_undone(game, editor):
    editor.change('name = "Ilse"', 'name = "Elsa"')
    game.play("undo")
    editor.change("fear = 30", "fear = 44")
    assert game.names == EVERYONE
    assert game["Ilse"]["fear"] == 44


def test_an_entry_with_a_count_stands_for_all_that_it_brought(game, editor):
    editor.add(RATS)
    game.play("hit rat1 2")
    editor.change("fear = 30", "fear = 44")
    assert game.names == [*EVERYONE, "Rat 1", "Rat 2", "Rat 3"]
    editor.change("count = 3", "count = 4\ncombat = 20")
    rats = [game[f"Rat {number}"] for number in (1, 2, 3, 4)]
    assert [(rat["health"], rat["combat"]) for rat in rats] == [(3, 20), (5, 20), (5, 20), (5, 20)]
    editor.change("count = 4", "count = 2")
    editor.change('"Rat"', '"Vole"')
    assert game.names == [*EVERYONE, "Vole 1", "Vole 2"]
    assert "It removed Vole 1 and Vole 2." in editor.revert()
    assert game.names == EVERYONE


def test_an_entry_that_was_undone_comes_in_once_it_is_put_right(game, editor):
    editor.add(RATS)
    game.play("undo")
    editor.change("count = 3", "count = 2")
    assert game.names == [*EVERYONE, "Rat 1", "Rat 2"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\nhealth = 11", "\nhealth = 4"),
        ("fear = 30\n", ""),
        ("fear = 30", 'fear = 30\nbody = 40\nconditions = ["Prone"]'),
        ('name = "Ilse"', 'name = "Elsa"'),
        ('name = "Reactor"', 'name = "Core"'),
        ('name = "Leak"', 'name = "Spill"'),
        ("level = 2", "level = 3"),
        ("round = 1", "round = 4"),
        ("Who cut the line?", "Why?"),
        ("[end]", '[end]\n[[clocks]]\nname = "Air"\nsize = 4'),
    ],
)
def test_reverting_a_change_takes_it_back_and_keeps_the_play_since(game, editor, old, new):
    game.play("hit vance 3")
    expected = game.session.state
    game.play("undo")
    editor.change(old, new)
    game.play("hit vance 3")
    assert game.session.state != expected
    editor.revert()
    assert game.session.state == expected


@pytest.mark.parametrize(
    ("first_line", "next_line"),
    [
        ('[[combatants]]\nname = "Vance"', "[[combatants]]"),
        ("[[clocks]]", "[[hazards]]"),
        ("[[hazards]]", "[[due]]"),
        ("[[due]]", "[numbered]"),
        ("[fight]", "[end]"),
    ],
)
def test_reverting_a_deletion_brings_it_back_as_play_had_left_it(game, editor, first_line, next_line):
    game.play("hit vance 3", "enter vance leak", "tick reactor 2")
    expected = game.session.state
    editor.delete(first_line, next_line)
    assert game.session.state != expected
    editor.revert()
    assert game.session.state == expected


def test_a_roll_that_is_put_back_after_its_fight_is_not_due(game, editor):
    editor.delete("[[due]]", "[numbered]")
    game.play("end")
    editor.revert()
    assert game.due == []


def test_an_entry_follows_one_who_is_renamed_in_play(game, editor):
    game.play("set ilse name=Elsa", "set reactor name=Core")
    editor.change("fear = 30", "fear = 44")
    editor.change("size = 6", "size = 8")
    editor.change('{ who = "Ilse"', '{ grace = 2, who = "Ilse"')
    editor.change("round = 1", "round = 2")
    assert game.names == ["Elsa", *EVERYONE[1:]]
    assert game["Elsa"]["fear"] == 44
    assert [(clock.name, clock.size) for clock in game.session.state.clocks] == [("Core", 8)]
    assert [(stay.who, stay.grace) for stay in game.session.state.hazards[0].inside] == [("Elsa", 2)]
    assert game.turn == (2, "Elsa")
    editor.delete("[[combatants]]", "[[combatants]]")
    assert game.names == EVERYONE[1:]


def test_a_change_to_what_has_left_does_not_bring_it_back(game, editor):
    game.play("remove drone2", "remove reactor")
    editor.change("size = 6", "size = 8")
    editor.change("combat = 30", "combat = 50", -1)
    assert (game.names, game.clocks) == (EVERYONE[:3], {})
    assert game["Drone 1"]["combat"] == 50
    assert "Drone 2 left after" in " ".join(entry.text for entry in game.session.viewpoint.entries())


def test_a_change_inside_a_list_keeps_what_play_did_to_the_rest(game, editor):
    game.play("init vance @ 10", "enter vance leak", "next", "foe Drone", "foe 2 Mite")
    before = game.session.state
    editor.change('{ name = "Drone 2",', '{ mark = "holding", name = "Drone 2",')
    editor.change('{ who = "Ilse"', '{ grace = 2, who = "Ilse"')
    editor.change("[numbered]", "[numbered]\nrat = 7")
    editor.change('procedure = "initiative"', 'procedure = "initiative"\nbonus = 5')
    after = game.session.state
    slots = [slot.but(mark="holding") if slot.name == "Drone 2" else slot for slot in before.fight.slots]
    assert after.fight == before.fight.but(slots=tuple(slots))
    assert [(stay.who, stay.grace) for stay in after.hazards[0].inside] == [("Ilse", 2), ("Vance", 0)]
    assert after.numbered == {**before.numbered, "rat": 7}
    assert after.due == ()


def test_a_save_that_is_refused_is_not_the_last_save(game, editor):
    text = editor.text.replace("fear = 30", "fear = 44\nhelth = 4")
    (game.folder / "snapshot.toml").write_bytes(text.encode())
    game.session.save_snapshot()
    assert "not taken in" in game.session.notices.pop()
    editor.save(text.replace("helth = 4", ""))
    assert game["Ilse"]["fear"] == 44


def test_a_format_1_snapshot_can_be_saved_again_and_reverted(tmp_path):
    game = Night(shutil.copytree(ROOT / "tests/fixtures/format-1/mothership-due", tmp_path / "old"))
    with game.session:
        editor = Editor(game)
        before = game.session.state
        assert "format = 1" in editor.text
        editor.add(RATS)
        game.play("di 3")
        owed = game.due
        editor.change("\nhealth = 90", "\nhealth = 70")
        assert game.names == [*before.names, "Rat 1", "Rat 2", "Rat 3"]
        editor.revert()
        assert game.names == before.names
        assert game["Brute"]["health"] == 90
        assert game.due == owed


def test_a_format_1_snapshot_that_is_both_edited_and_cut_says_whom_it_removed(tmp_path):
    game = Night(shutil.copytree(ROOT / "tests/fixtures/format-1/mothership", tmp_path / "old"))
    with game.session:
        editor = Editor(game)
        last = game.names[-1]
        cut = editor.text.rpartition("[[combatants]]")[0]
        assert f"It removed {last}." in editor.save(cut.replace("\nstress = 2", "\nstress = 9"))
