"""House rules: extending a pack, mistakes in one, and switching packs."""

from pathlib import Path

import pytest
from support.night import assert_fields
from support.rules import house, pc

from gmscreen.core.refusal import Refused
from gmscreen.store.packs import load_pack


def refusal(name):
    with pytest.raises(Refused) as refused:
        load_pack(name)
    return str(refused.value)


def test_house_rules_change_a_tables_text_and_leave_the_rest(night):
    game = night(house("mothership-1e", '[panic.2]\ntext = "Your teeth chatter"'), pc("Ilse"))
    assert "Your teeth chatter" in game.play("panic ilse @ 2")
    assert game["Ilse"]["stress"] == 3


def test_house_rules_add_gear_classes_and_conditions(night):
    text = """
        weapons."Plasma Lance" = { damage = "5d10", shots = 2 }
        armor.Exoframe = { ap = 12 }
        classes.Pilot = { max_wounds = 4 }
        conditions.Drunk = { tilt = "dis", on = ["combat"] }
    """
    game = night(house("mothership", text), pc("Ilse", "class=pilot armor=exo weapon=plasma"), "foe Hulk")
    game.play("tag ilse drunk", "attack ilse hulk @ 10 80")
    sheet = {"max_wounds": 4, "ap": 12, "shots": {"Plasma Lance": 1}}
    assert_fields(game["Ilse"], sheet)
    assert game.last_roll == (80, "failure")


def test_house_rules_may_extend_other_house_rules():
    house("wanderstar", "momentum.start = 5\nmomentum.cap = 6", "club.toml")
    momentum = load_pack(house("club", "momentum.cap = 9")).pack["momentum"]
    assert momentum["start"] == 5
    assert momentum["cap"] == 9
    assert momentum["char"] == 2


def test_letter_case_and_separators_do_not_matter():
    pack = load_pack(house("Mothership", '[Rulings]\n"Panic Row" = "Failed Roll"')).pack
    assert pack["rulings"]["panic_row"] == "failed roll"


def test_a_pack_that_extends_itself_is_refused():
    house("two", name="one.toml")
    assert "extends itself" in refusal(house("one", name="two.toml"))


@pytest.mark.parametrize(
    ("pack", "text", "parts"),
    [
        (
            "mothership",
            "[checks]\n\nfailure_stres = 2",
            ["line 4", "checks.failure_stres", "nearest is failure_stress"],
        ),
        ("mothership", "[ruling]\npc_wounds = 3", ["line 2", "nearest is rulings"]),
        ("mothership", "[weapons.revolvr]\nshots = 8", ["line 2", "revolver"]),
        ("mothership", '[rulings]\npanic_row = "first"', ["line 3", "rulings.panic_row", "second roll"]),
        ("mothership", "[stress]\nmaximum = true", ["line 3", "stress.maximum"]),
        ("mothership", "[stress]\nminimum = 30", ["line 3", "stress.minimum"]),
        ("mothership", '[panic.21]\nlabel = "Worse"', ["line 2", "1 to 20"]),
        ("mothership", '[panic]\n2 = "Shakes"', ["line 3", "panic.2", "label"]),
        ("mothership", '[weapons.smg]\ndamage = "lots"', ["line 3", "weapons.smg.damage", "2d10+3"]),
        ("mothership", '[weapons.smg]\nwound = "fire"', ["line 3", "weapons.smg.wound", "[square brackets]"]),
        ("mothership", '[hazards]\ntoxic_damage = ""', ["line 3", "hazards.toxic_damage"]),
        ("mothership", "[death.coma]\nfaces = [3]", ["line 2", "0 to 9"]),
        ("mothership", '[conditions.Drunk]\non = ["sped"]', ["line 3", "speed"]),
        ("mothership", "[checks", ["line 2", "TOML"]),
        ("mothership", 'game = "wanderstar"', ["line 2", "another game"]),
        ("mothershp", "", ["line 1", "Did you mean mothership?"]),
        ("wanderstar", '[tests]\navoid = "athletic"', ["line 3", "Did you mean athletics?"]),
        ("wanderstar", "[tests]\ndice = 7", ["line 3", "tests.dice"]),
    ],
)
def test_a_mistake_is_reported_with_file_line_key_and_what_would_be_right(pack, text, parts):
    message = refusal(house(pack, text))
    for part in ("house.toml", *parts):
        assert part in message


def test_house_rules_must_say_what_they_extend():
    Path("house.toml").write_text("[checks]\nfailure_stress = 2\n")
    assert 'extends = "mothership"' in refusal("house.toml")


@pytest.mark.parametrize("deleted", [False, True])
def test_a_session_keeps_the_rules_that_it_was_played_with(night, deleted):
    game = night(house("mothership", "checks.failure_stress = 3"), pc("Ilse"), "check ilse fear @ 80")
    path = Path(house("mothership", "checks.failure_stress = 9"))
    if deleted:
        path.unlink()
    game.reopen()
    assert game["Ilse"]["stress"] == 5
    game.play("check ilse fear @ 80")
    assert game["Ilse"]["stress"] == 8


def test_switching_packs_is_a_logged_command_that_can_be_undone(night):
    game = night("mothership", pc("Ilse"), "rules mothership-1e")
    game.reopen()
    game.play("hit ilse 13")
    assert game.json["rules"] == "mothership-1e"
    assert game["Ilse"]["health"] == 7
    game.play("undo 2", "hit ilse 13")
    assert game.json["rules"] == "mothership"
    assert game["Ilse"]["health"] == 10
    assert "new session" in game.refusal("rules wanderstar")
