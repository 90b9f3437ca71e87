"""Each game's page in docs/ lists the pack's settings, sheet fields and hazards as they are."""

import re
import tomllib
from functools import reduce
from operator import getitem

import pytest
from support.night import ROOT

from gmscreen.play.hazards import hazard_fields, kinds
from gmscreen.play.sheets import sheet_fields
from gmscreen.store.packs import load_pack, rules_from

SECTIONS = {
    "mothership": ("rulings", "checks", "ranks", "stress", "hazards"),
    "wanderstar": ("rulings", "tests", "ranks", "momentum"),
}


def page(game):
    return (ROOT / "docs" / f"{game}.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", SECTIONS)
def test_every_setting_is_listed_with_its_default(game):
    pack = load_pack(game).pack
    listed = dict(re.findall(r"(?m)^\| `([\w.]+)` \| `([^`]+)` \|", page(game).partition("## Sheet")[0]))
    assert {f"{section}.{key}" for section in SECTIONS[game] for key in pack[section]} <= set(listed)
    for key, default in listed.items():
        assert tomllib.loads(f"value = {default}")["value"] == reduce(getitem, key.split("."), pack), key


@pytest.mark.parametrize("name", SECTIONS)
def test_every_sheet_field_and_hazard_is_listed(name):
    game = rules_from(load_pack(name)).game
    sheet, hazards = page(name).partition("## Sheet")[2].split("## Hazards")
    wanted = {key for key, field in sheet_fields(game).items() if not field.internal}
    assert wanted <= set(re.findall(r"`(\w+)`", sheet))
    wanted = {word for kind in kinds(game) for word in (kind, *hazard_fields(game, kind))}
    assert wanted <= set(re.findall(r"`(\w+)`", hazards))
