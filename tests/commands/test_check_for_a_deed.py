"""A check beside a deed of any wording."""

import pytest

ADA = "pc Ada str 40 int 40 body 30 hp 10, exobiology, crowbar"


@pytest.mark.parametrize(
    ("line", "roll"),
    [
        ("ada pries open cell 19 with her crowbar, strength with advantage 61 and 17", (17, "success")),
        ("ada tries to tell if he is lying, intellect 70", (70, "failure")),
        ("ada examines core 88 with exobiology, rolls 58", (58, "success")),
        ("ada rolls intellect to see if anyone is watching them, 31", (31, "success")),
    ],
)
def test_the_deed_is_passed_over(line, roll, night):
    assert night("mothership", ADA, line).last_roll == roll


@pytest.mark.parametrize(
    "line",
    [
        "ada loses 3 marbles in the vat, body save 12",
        "ada fumbles cell 19 open if bo lets her, strength 12",
        "ada pries open cell 19 with great disadvantage somehow, strength 12",
    ],
)
def test_a_deed_that_could_matter_is_not(line, night):
    assert night("mothership", ADA, "pc Bo").refusal(line)
