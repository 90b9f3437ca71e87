"""The wording of the roll log."""

import pytest
from support.night import gmscreen


@pytest.mark.parametrize("pack", ["mothership", "wanderstar"])
def test_the_log_names_everyone_who_is_tagged(pack, night):
    game = night(pack, "pc Ana", "pc Bo", "pc Cy", "tag pcs Prone")
    for options in ([], ["--gm"]):
        recap = gmscreen("export", game.folder, "--full", *options).stdout
        assert "Ana: Prone. Bo: Prone. Cy: Prone" in recap.replace("*", "")


def test_a_hazard_and_a_leaving_are_told_in_a_gms_words(night):
    game = night("mothership", "pc Ada", "npc Cook", "go all Galley")
    assert game.play("hazard Smoke 1d5 damage") == "Hazard Smoke: past armor, damage 1d5, each round"
    assert "Cook: Off the scene" in game.play("cook leaves")
