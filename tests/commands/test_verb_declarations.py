"""A verb whose function does not fit its arguments fails as it is declared."""

import pytest

from gmscreen.commands.arguments import Number, People, Who
from gmscreen.commands.verb import Verbs
from gmscreen.play.game import Draft


def fitting(draft: Draft, who: People, amount: int | None): ...


def one_short(draft: Draft, who: People): ...


def swapped(draft: Draft, amount: int | None, who: People): ...


def never_left_out(draft: Draft, who: People, amount: int): ...


def declare(run):
    verbs = Verbs("Test")
    verbs.add("pay", Who(), Number("N", optional=True), help="Pay", example="pay 1")(run)
    return verbs


def test_a_function_that_fits_is_what_the_verb_runs():
    assert [verb.run for verb in declare(fitting)] == [fitting]


@pytest.mark.parametrize(
    ("run", "cause"),
    [
        (one_short, "declares 2 arguments, and its function takes 1"),
        (swapped, "WHO gives .*People"),
        (never_left_out, r"N gives int \| None"),
    ],
)
def test_a_function_that_does_not_fit_fails_at_once(run, cause):
    with pytest.raises(TypeError, match=cause):
        declare(run)
