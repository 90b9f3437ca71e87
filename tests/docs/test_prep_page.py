"""The files shown in docs/prep.md load as the page says."""

import re

from support.night import ROOT, assert_fields
from support.prep_files import written


def example(kind):
    page = (ROOT / "docs/prep.md").read_text(encoding="utf-8")
    (text,) = re.findall(rf"(?s)```{kind}\n(.*?)```", page)
    return written(f"example.{kind}", text)


def test_the_toml_example_loads_whole(night):
    game = night("mothership")
    assert "understood" not in game.play(example("toml"))
    assert_fields(game["Drone 3"], {"hidden": True, "combat": 30, "damage": "1d10"})
    assert game.clocks == {"Reactor": 0}
    assert game.json["hazards"][0]["inside"] == ["Ilse"]
    assert game.json["threads"] == ["Who cut the coolant line?"]


def test_the_csv_example_loads_whole(night):
    game = night("mothership")
    assert "understood" not in game.play(example("csv"))
    assert_fields(game["Okoro"], {"health": 9, "max_health": 15, "max_wounds": 3})
    assert game["Okoro"]["skill"] == {"firearms": "expert", "athletics": "trained"}
