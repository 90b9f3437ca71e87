"""Lengths of time are shown as people say them, and stored as they are typed."""

import re

import pytest

from gmscreen.core.duration import briefly, passing, read_duration, roughly, spoken
from gmscreen.views.printout import printout

# Such as 10m or 1h30m. Dice, such as 1d5, end in a digit.
PACKED = re.compile(r"\b(?:[0-9]+[dhms])+\b")


@pytest.mark.parametrize(
    ("seconds", "said", "brief", "rough"),
    [
        (0, "0 seconds pass", "0 s", "0 s"),
        (1, "1 second passes", "1 s", "1 s"),
        (40, "40 seconds pass", "40 s", "40 s"),
        (60, "1 minute passes", "1 min", "60 s"),
        (61, "1 minute 1 second pass", "1 min 1 s", "61 s"),
        (9000, "2 hours 30 minutes pass", "2 h 30 min", "3 h"),
        (86_400, "1 day passes", "1 day", "24 h"),
        (93_605, "1 day 2 hours 5 seconds pass", "1 day 2 h", "27 h"),
        (259_200, "3 days pass", "3 days", "3 days"),
    ],
)
def test_a_length_of_time_is_said_and_can_be_typed_back(seconds, said, brief, rough):
    assert (passing(seconds), briefly(seconds), roughly(seconds)) == (said, brief, rough)
    assert read_duration(spoken(seconds)) == seconds


def test_every_pane_says_its_times_and_the_json_keeps_them_packed(night):
    game = night("mothership", "pc Ilse body=30 armor=vaccsuit")
    assert game.play("set ilse air=90m") == "Ilse: Air 12 hours → 1 hour 30 minutes"
    assert game.play("time 26h5s") == "1 day 2 hours 5 seconds pass"
    assert game.play("tag ilse Dazed 150s") == "Ilse: Dazed for 2 minutes 30 seconds"
    assert "every 1 hour 30 minutes" in game.play("clock Dawn 3 every=90m")
    assert "every 10 minutes" in game.play("hazard Cold generic check=body every=10m")
    game.play("enter ilse cold")

    shown = "\n".join(printout(game.session.viewpoint, "night"))
    for time in ("· 1 day 2 h", "Dazed 3 min", "full in 4 h 30 min", "in 10 min"):
        assert time in shown
    assert not PACKED.findall(shown)
    assert ("Air", "1 h 30 min") in game.session.rules.game.display.sheet(game.session.state["Ilse"])[1]
    assert game["Ilse"]["air"] == "1h30m"
    assert game.json["hazards"][0]["every"] == "10m"


@pytest.mark.parametrize("pack", ["mothership", "wanderstar"])
def test_the_rules_reference_says_its_times(night, pack):
    topics = night(pack).session.rules.game.display.reference()
    assert not [meaning for topic in topics for _, meaning in topic.rows if PACKED.search(meaning)]


@pytest.mark.parametrize(("typed", "brief"), [("2h0m30s", "2 h"), ("15d7h6m40s", "15 days 7 h")])
def test_a_brief_length_leaves_out_what_is_small_beside_it(typed, brief):
    assert briefly(read_duration(typed)) == brief
