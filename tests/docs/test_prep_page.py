"""The files shown in docs/prep.md load as the page says."""

import re

from support.night import ROOT
from support.prep_files import figures, written


def example(kind):
    page = (ROOT / "docs/prep.md").read_text(encoding="utf-8")
    (text,) = re.findall(rf"(?s)```{kind}\n(.*?)```", page)
    return written(f"example.{kind}", text)


def test_the_toml_example(night):
    game = night("mothership")
    assert "understood" not in game.play(example("toml"))
    assert figures(game["Drone 3"], "hidden combat damage") == (True, 30, "1d10")
    assert (game.clocks, game.json["hazards"][0]["inside"]) == ({"Reactor": 0}, ["Ilse"])
    assert game.json["threads"] == ["Who cut the coolant line?"]


def test_the_csv_example(night):
    game = night("mothership")
    assert "understood" not in game.play(example("csv"))
    assert figures(game["Okoro"], "health max_health max_wounds") == (9, 15, 3)
    assert game["Okoro"]["skill"] == {"firearms": "expert", "athletics": "trained"}
