"""A check that says what failing it brings."""

import pytest

CREW = ("pc Ada body 40 fear 40 hp 20", "pc Bo body 40 fear 40 hp 20", "foe Rat")


@pytest.mark.parametrize(
    "line",
    [
        "everyone makes a body save or takes 5",
        "check pcs body or take 5 damage",
        "pcs body save, on a fail 5 damage",
    ],
)
def test_only_those_who_fail_pay(night, line):
    game = night("mothership", *CREW, line)
    game.reopen()
    game.play("ada 10", "bo 90")
    assert (game["Ada"]["health"], game["Bo"]["health"]) == (20, 15)


def test_dice_in_the_price_fall_due(night):
    game = night("mothership", *CREW, "ada body save or take 2d10, rolled 90", "3 4")
    assert game["Ada"]["health"] == 13


def test_a_price_may_be_several_things_and_an_overrule_takes_them_back(night):
    game = night("mothership", *CREW, "ada fear save 90 or gain 2 stress and be stunned")
    ada = game.session.state["Ada"]
    assert (ada.number("stress"), [condition.name for condition in ada.conditions]) == (
        2 + 2,
        ["Stunned"],
    )
    game.play("overrule success")
    assert (game["Ada"]["stress"], game["Ada"]["conditions"]) == (2, [])


def test_a_wanderer_who_fails_is_shaken(night):
    game = night(
        "wanderstar", "pc Ada", "pc Bo", "everyone makes an int test or be shaken", "ada 6 6", "bo 1 1"
    )
    assert [who.flag("shaken") for who in game.session.state.combatants] == [False, True]


@pytest.mark.parametrize(
    "line", ["ada body save or flee", "ada body or fear save", "ada body save or kill rat"]
)
def test_a_price_that_is_not_theirs_to_pay_is_refused(night, line):
    assert night("mothership", *CREW).refusal(line)


def test_the_price_may_come_before_the_failure(night):
    game = night("mothership", *CREW, "everybody roll fear, 2 stress on a failure", "ada 10", "bo 90")
    assert (game["Ada"]["stress"], game["Bo"]["stress"]) == (2, 2 + 2)


@pytest.mark.parametrize("dice", [", she rolled 18", ", rolled 18", " and she gets an 18", ", 18"])
def test_the_dice_after_a_price_are_the_checks(dice, night):
    game = night("mothership", "pc Ada body 30 health 10", f"ada body save or 1d10 damage{dice}")
    assert (game.last_roll, game.due) == ((18, "success"), [])


def test_anyone_who_fails_pays_the_price(night):
    game = night(
        "mothership", "pc Ada fear 30", "everybody rolls fear, anyone who fails gains 3 stress", "91"
    )
    assert game["Ada"]["stress"] == 5
