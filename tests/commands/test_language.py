"""Names, shorthands, refusals and completion."""

import tomllib
import unicodedata

import pytest
from support.night import assert_fields
from support.rules import pc

from gmscreen.commands.completion import complete


@pytest.fixture
def game(night):
    cast = (pc("Vance", "skill.piloting=trained"), pc("Vera"), "foe 2 Drone health=10", "clock Reactor 6")
    return night("mothership", *cast, "select vance")


def test_foes_are_numbered_on_and_nobody_is_renumbered(night):
    game = night("mothership", "foe 3 Drone", "remove drone2", "foe Drone", "foe Hulk")
    assert game.names == ["Drone 1", "Drone 3", "Drone 4", "Hulk"]


def test_a_number_is_not_given_again_when_the_last_has_gone(night):
    game = night("mothership", "foe 3 Drone", "remove drone3", "foe Drone")
    assert game.names == ["Drone 1", "Drone 2", "Drone 4"]


def test_a_namesake_comes_with_the_sheet_unhurt(game):
    game.play("hit drone2 4", "foe drone")
    assert game["Drone 3"]["health"] == 10


@pytest.mark.parametrize(
    "name", ["Šakal", "Zoë", "李明", "O'Neil", "Ana [android]", "[/]", "x\\", ":skull:", "<b>", "=1+1"]
)
def test_any_name_survives_the_log_and_the_toml(night, name):
    game = night("mothership", f'pc "{name}" health=10')
    assert name in game.play(f'hit "{name}" 3')
    game.reopen()
    snapshot = tomllib.loads((game.folder / "snapshot.toml").read_text(encoding="utf-8"))
    assert game[name]["health"] == 7
    assert snapshot["combatants"][0]["name"] == name


@pytest.mark.parametrize("typed", ["sakal", "ŠAK", unicodedata.normalize("NFD", "Šakal")])
def test_a_name_is_found_whatever_its_accents_case_or_unicode_form(night, typed):
    assert night("mothership", "pc Šakal", "pc Bo", f"stress {typed} 1")["Šakal"]["stress"] == 3


def test_an_apostrophe_is_a_letter_and_an_exact_name_wins(night):
    game = night("mothership", "pc O'Neil", "pc Ann", "pc Anna", "stress o'n,ann 1")
    assert [who["stress"] for who in game.json["combatants"]] == [3, 3, 2]


def test_an_escape_character_never_gets_into_a_name(night):
    (name,) = night("mothership", "pc Ev\x1b[2Jil").names
    assert name == "Ev\ufffd[2Jil"


@pytest.mark.parametrize(
    ("lines", "sheet"),
    [
        (["-5"], {"health": 5}),
        (["−5", "+3"], {"health": 8}),
        (["-2d10 @ 1 2"], {"health": 7}),
        (["hit 4 # the selected one"], {"health": 6}),
        (["H VAN 4"], {"health": 6}),
        (["c fear 80"], {"stress": 3}),
        (["check vance fear ?", "80"], {"stress": 3}),
        (["set vance stress+=5 fear-=5"], {"stress": 7, "fear": 20}),
        (["set vance health=99 stress=0"], {"health": 10, "stress": 2}),
        (["set vance health=0"], {"health": 0, "wounds": 0, "status": "ok"}),
    ],
)
def test_a_shorthand_or_an_edit_changes_the_sheet(game, lines, sheet):
    game.play(*lines)
    assert_fields(game["Vance"], sheet)


def test_a_hash_is_text_in_a_note(game):
    assert "door #4" in game.play("note door #4")


@pytest.mark.parametrize(
    ("line", "hints"),
    [
        ("hit v 3", ["Vance", "Vera"]),
        ("hit vanse 3", ["Did you mean Vance?"]),
        ("chekc vance fear", ["Did you mean check?"]),
        ("check vance faer", ["Did you mean fear?"]),
        ("check vance fear pilotign", ["Did you mean piloting?"]),
        ("check vance fear adv @ 12", ["2 numbers"]),
        ("hit vance", ["AMOUNT", "hit vance 2d10"]),
        ("set vance helth=3", ["Did you mean health?"]),
        ("set vance health=lots", ["whole number"]),
        ("cover vance solid", ["insignificant, light, heavy or none"]),
        ("hazard Leak radiation", ["level="]),
        ("pc Vance", ["already here"]),
        ("pc all", ["group"]),
        ('pc "Ana', ["quote"]),
        ("next", ["Type fight"]),
        ("time soon", ["10m"]),
    ],
)
def test_a_refusal_says_what_would_be_right(game, line, hints):
    refusal = game.refusal(line)
    for hint in hints:
        assert hint in refusal


@pytest.mark.parametrize(
    ("line", "completed"),
    [
        ("che", ["check"]),
        ("hit v", ["hit Vance", "hit Vera"]),
        ("hit dr", ['hit "Drone 1"', 'hit "Drone 2"']),
        ("hit vance,ve", ["hit vance,Vera"]),
        ("check vance fe", ["check vance fear"]),
        ("check vance fear pi", ["check vance fear piloting"]),
        ("attack vance vera pul", ['attack vance vera "pulse rifle"']),
        ("set vance max_h", ["set vance max_health="]),
        ("set vance class=m", ["set vance class=marine"]),
        ("tick re", ["tick Reactor"]),
        ("hazard Leak radiation le", ["hazard Leak radiation level="]),
        ("-5 bl", ["-5 blunt", "-5 bleeding", "-5 blunt+", "-5 blunt-", "-5 bleeding+", "-5 bleeding-"]),
        ("load cr", ["load file:cr"]),
        ("nonsense v", []),
    ],
)
def test_completion_offers_what_may_stand_there(game, line, completed):
    session = game.session
    found = complete(session.rules.language, session.draft(), line, lambda kind, begun: [f"{kind}:{begun}"])
    assert [line[: found.start] + option for option in found.options] == completed
