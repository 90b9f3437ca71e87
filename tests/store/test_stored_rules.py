"""The pack inside a log."""

from support.night import gmscreen

from gmscreen.session import opening
from gmscreen.store.packs import load_pack


def test_rules_with_a_key_that_is_not_known_are_refused_by_name(tmp_path):
    adopted = load_pack("wanderstar")
    opening.begin(tmp_path / "later", [adopted.but(pack=adopted.pack | {"weather": "rain"})])
    done = gmscreen("show", tmp_path / "later")
    assert done.returncode == 1
    assert done.stderr.split(":")[0] == "The session's rules do not fit this gmscreen. weather"
