"""Lines about money, in which the same few words could send a sum either way."""

import pytest

CAST = ("pc Ada, Bo", "npc Voss open", "pay ada,bo,voss 100")


@pytest.mark.parametrize(
    ("line", "purses"),
    [
        ("ada is paid 50 by voss", (150, 100, 50)),
        ("ada is given 50 by bo", (150, 50, 100)),
        ("ada receives 50 from bo", (150, 50, 100)),
        ("voss is paid 50", (100, 100, 150)),
        ("ada pays 50 for bo", (50, 100, 100)),
        ("voss charges ada 50", (50, 100, 150)),
        ("ada buys two flares at 10", (80, 100, 100)),
        ("ada buys two flares for 10", (90, 100, 100)),
        ("ada and bo split the bill, 100", (50, 50, 100)),
        ("ada and bo split 100", (150, 150, 100)),
    ],
)
def test_a_sum_goes_the_way_that_it_is_said(line, purses, night):
    game = night("mothership", *CAST, line)
    assert tuple(game[name]["credits"] for name in game.names) == purses


@pytest.mark.parametrize(
    "line",
    [
        "ada takes 50 from bo",
        "voss takes 100 from each of them",
        "voss charges everyone 50",
        "ada and bo split a fee of 100",
    ],
)
def test_a_sum_that_is_in_doubt_is_no_blow_and_no_gain(line, night):
    assert night("mothership", *CAST).refusal(line)


@pytest.mark.parametrize("line", ["ada buys bo a flare for 10", "ada buys a flare for bo for 10"])
def test_what_is_bought_for_another_is_theirs(line, night):
    game = night("mothership", *CAST, line)
    assert (game["Ada"]["credits"], game["Ada"]["gear"], game["Bo"]["gear"]) == (90, {}, {"flare": 1})
