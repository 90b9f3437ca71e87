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
    "wording",
    [
        "ok, {}",
        "ok so {}",
        "then {}",
        "meanwhile {}",
        "and {}",
        "{}.",
        "{}!",
        "{} please",
        "{}  # then bo takes 9, and odile dies",
        "{} too",
    ],
)
def test_an_opener_or_a_full_stop_changes_nothing(wording, staged):
    # "Ok" is the start of a name.
    game = staged("mothership", *CAST, "npc Okoro open")
    for deed in (
        "ada pays 50 for docking",
        "ada takes 2 and is bleeding",
        "pim joins the party",
        "ada gives bo the rope",
    ):
        assert game.preview(wording.format(deed)) == game.preview(deed)


@pytest.mark.parametrize(
    ("said", "plain"),
    [
        ("ada paid 50 for docking", "pay ada -50"),
        ("ada is making a combat check 33", "check ada combat @ 33"),
        ("ada decides to take 3", "hit ada 3"),
        ("ada quickly takes 3 dmg", "hit ada 3"),
        ("ada & odile just take 3", "hit ada,odile 3"),
        ("odile left", "odile leaves"),
        ("ada's stunned and takes 2", "ada is stunned and takes 2"),
        ("ada stunned 2 rounds", "tag ada Stunned 2 rounds"),
        ("in the Galley, the drone takes 4", "hit drone 4"),
        ("back in the galley ada pays 50 for docking", "pay ada -50"),
        ("with a yell, ada unloads on the drone 33", "attack ada drone revolver @ 33"),
        ("on her turn ada snags a flare", "give ada flare"),
        ("ada and bo make their way to the Dock", "go ada,bo Dock"),
        ("ada forks out 50", "pay ada -50"),
        ("ada tries a combat check or takes 1d5", "ada makes a combat check or takes 1d5"),
        ("ada combat - secret", "check ada combat dis secret"),
        ("ada is now prone", "tag ada Prone"),
        ("ada shoots the drone - rolls a 33", "attack ada drone revolver @ 33"),
        ("ada shoots the drone,33", "attack ada drone revolver @ 33"),
        ("ada shoots the drone w/ her revolver (33)", "attack ada drone revolver @ 33"),
        ("ada fires at the drone, she rolled 33", "attack ada drone revolver @ 33"),
    ],
)
def test_a_tense_or_a_short_form_changes_nothing(said, plain, staged):
    game = staged("mothership", *CAST)
    assert game.preview(said) == game.preview(plain)


def test_a_speech_keeps_its_own_words_and_marks(night):
    game = night("mothership", *CAST)
    assert game.play("ok, odile quietly says: Go - slowly, now.") == 'Odile says, "Go - slowly, now."'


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


def test_what_the_players_do_not_know_is_not_told_to_them(night):
    assert night("mothership", *CAST).refusal("the players know nothing about the traitor")
