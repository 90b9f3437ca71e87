"""`gmscreen show` and `gmscreen rules`."""

import json
import tomllib

from support.night import gmscreen
from support.rules import house


def test_show_at_gives_the_state_after_that_line(night):
    game = night("mothership", "pc Ilse health=11", "hit ilse 4", "undo")
    for seq, health in ((3, 7), (4, 11)):
        shown = json.loads(gmscreen("show", game.folder, "--json", "--at", seq).stdout)
        assert shown["seq"] == seq
        assert shown["combatants"][0]["health"] == health
    past_the_end = gmscreen("show", game.folder, "--at", 5)
    assert past_the_end.returncode == 1
    assert "1 to 4" in past_the_end.stderr


def test_the_cli_lists_the_shipped_packs_and_the_gms_own(home):
    (home / "rules").mkdir(parents=True)
    house("wanderstar", name=home / "rules" / "friday.toml")
    listed = {line.split()[0] for line in gmscreen("rules").stdout.splitlines()}
    assert listed == {"mothership", "mothership-1e", "wanderstar", "friday"}


def test_the_cli_prints_a_pack_with_its_house_rules():
    name = house("mothership", "checks.failure_stress = 3")
    assert "gains 3 Stress" in gmscreen("rules", name).stdout
    assert tomllib.loads(gmscreen("rules", name, "--toml").stdout)["checks"]["failure_stress"] == 3


def test_the_cli_checks_a_pack():
    assert gmscreen("rules", "check", house("mothership")).returncode == 0
    done = gmscreen("rules", "check", house("mothership", "free_ordr = true"))
    assert done.returncode == 1
    assert "free_order" in done.stderr
    assert "Traceback" not in done.stderr
