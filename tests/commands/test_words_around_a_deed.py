"""Whatever the deed, words around it that ask for secrecy, add colour or only suppose it do just that."""

from contextlib import suppress

import pytest

from gmscreen.core.refusal import Refused

CAST = (
    "pc Ada combat 40 hp 20, revolver, rope, credits 500",
    "pc Bo credits 300",
    "npc Odile health 10 open",
    "foe Drone health 20 open",
    "go all Galley",
)
DEEDS = (
    "ada is poisoned",
    "ada pockets the keycard",
    "ada steals 50 credits from bo",
    "odile pays ada 500",
    "ada takes 3",
    "odile turns hostile",
    "odile dies",
    "ada and bo go to the Dock",
)


def as_the_players_know_it(game):
    return game.players.state, [event for step in game.players.steps() for event in step.events]


@pytest.mark.parametrize(
    "wording",
    ["secretly, {}", "{}, but she doesn't know it", "{} (secret)", "{}, gm only", "{} behind their backs"],
)
def test_what_is_said_to_be_secret_never_reaches_the_players(wording, night):
    game = night("mothership", *CAST)
    before = as_the_players_know_it(game)
    for deed in DEEDS:
        with suppress(Refused):
            game.play(wording.format(deed))
        assert as_the_players_know_it(game) == before, deed
    assert [held.secret for held in game.session.state.find("Ada").conditions] == [True]


@pytest.mark.parametrize(
    "wording", ["{} anyway", "{} like a pro", "{} for good", "{} as the doors close", "{} and looks pleased"]
)
def test_a_flourish_changes_nothing(wording, night):
    game = night("mothership", *CAST)
    for deed in (*DEEDS, "ada shoots the drone"):
        assert game.preview(wording.format(deed)) == game.preview(deed)


@pytest.mark.parametrize(
    "wording", ["I think {}", "until {}", "{} in a dream", "{} next session", "{} unless stopped", "{}?"]
)
def test_what_is_only_supposed_does_not_happen(wording, night):
    game = night("mothership", *CAST)
    before = game.session.state
    for deed in DEEDS:
        with suppress(Refused):
            game.play(wording.format(deed))
        assert game.session.state == before, deed


@pytest.mark.parametrize("name", ["Will", "Mark", "May", "Skip", "Nine", "Doc"])
def test_a_name_that_is_a_word_is_still_a_name(name, night):
    game = night("mothership", "pc Ada hp 20", f'pc "{name} Tarr" hp 20')
    game.play(f"{name} is poisoned", f"ada and {name} take 2", f"{name} and ada go to the Dock")
    them = game.session.state.find(f"{name} Tarr")
    assert (len(them.conditions), them.amount("health"), them.place) == (1, 18, "Dock")


@pytest.mark.parametrize(
    "line",
    [
        "set odile notes She doesn't know the code",
        'set odile notes="Works off screen"',
        "hit odile 1 # secretly glad",
        "ada thinks odile is lying, combat 30",
    ],
)
def test_such_words_in_a_text_or_before_a_roll_refuse_nothing(line, night):
    assert night("mothership", *CAST).play(line)
