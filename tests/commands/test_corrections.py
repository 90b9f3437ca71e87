"""Corrections as they are said. Each must leave the game as if the line had been right at first."""

import pytest
from support.night import without_roll_ids
from support.tables import SCENES

from gmscreen.core.refusal import Refused

CORRECTIONS = [
    ("mothership", "check pcs fear", "that should be sanity not fear", "check pcs sanity"),
    ("mothership", "check pcs fear", "actually make it a sanity save", "check pcs sanity"),
    ("mothership", "doc takes 5", "I meant imani", "imani takes 5"),
    ("mothership", "doc takes 5", "make that 7", "doc takes 7"),
    ("mothership", "doc takes 5", "imani, not doc", "imani takes 5"),
    ("mothership", "doc fear 45", "sorry, 54", "doc fear 54"),
    ("mothership", "sentry 1 is dead", "oops I meant sentry 3", "kill sentry 3"),
    ("mothership", "reyes shoots xeno 20", "sorry he was aiming at sentry 1", "reyes shoots sentry 1 20"),
    ("mothership", "reyes attacks xeno 20", "meant voss", "voss attacks xeno 20"),
    ("mothership", "attack imani xeno crowbar adv ?", "I meant revolver", "attack imani xeno revolver adv ?"),
    ("mothership", "doc is prone", "Stunned instead", "doc is stunned"),
    ("wanderstar", "sorn attacks edda", "no wait, he's shooting bram instead", "sorn attacks bram"),
    ("wanderstar", "sorn attacks edda", "oops sorn was shooting at ace not edda", "sorn attacks ace"),
    ("wanderstar", "check ace recon @ 6 1", "actually it was 6 6", "check ace recon @ 6 6"),
    ("wanderstar", "ace recon 2 1", "sorry, 4 and 5", "check ace recon @ 4 5"),
    ("wanderstar", "clock Storm 8", "make it 4", "clock Storm 4"),
]


@pytest.mark.parametrize(("pack", "slip", "correction", "right"), CORRECTIONS)
def test_a_correction_gives_the_game_that_was_meant(pack, slip, correction, right, night):
    mended = night(pack, *SCENES[pack]["fight"], slip, correction)
    meant = night(pack, *SCENES[pack]["fight"], right)
    assert without_roll_ids(mended.session.state) == without_roll_ids(meant.session.state)


@pytest.mark.parametrize(
    ("last", "correction", "told"),
    [
        ("doc takes 5", "oops, imani too", "not clear what to change"),
        ("doc takes 5", "I meant imani takes 7", "not clear what to change"),
        ("doc takes 5", "imani, not reyes", "does not say Reyes"),
        ("attack imani xeno adv ?", "I meant revolver", "not clear what to change"),
        ("check doc fear adv @ 12 40", "make that 21", "could be"),
    ],
)
def test_a_correction_that_is_not_clear_changes_nothing(last, correction, told, night):
    assert told in night("mothership", *SCENES["mothership"]["fight"], last).refusal(correction)


def test_the_preview_shows_the_line_as_it_will_be(night):
    game = night("mothership", *SCENES["mothership"]["ship"], "doc takes 5")
    assert game.preview("I meant imani") == "Fixed: 'doc takes 5' is now 'hit Imani 5'"


def test_a_corrected_throw_with_a_die_too_many_is_refused(night):
    game = night("wanderstar", *SCENES["wanderstar"]["fight"], "check ace recon @ 6 1")
    before = game.session.state
    with pytest.raises(Refused):
        game.play("actually it was 6 5 6")
    assert game.session.state == before


def test_dice_that_are_corrected_by_name_reach_back_past_anothers_line(night):
    game = night("wanderstar", "pc Ada athletics trained", "pc Bo", "ada athletics 6 4", "bo is prone")
    game.play("no wait, ada rolled 1 4")
    assert game.last_roll == (5, "failure")
    assert game["Bo"]["conditions"]
