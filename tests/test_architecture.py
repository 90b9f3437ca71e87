"""The shape of the code: games stay in their packages, imports run one way, and a name has one meaning."""

import ast
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter

import pytest
from support.night import ROOT, environment
from support.screen_driver import at_the_screen, showing

from gmscreen import games
from gmscreen.session import reader
from gmscreen.ui.screens.start import StartScreen
from gmscreen.views.recap import as_text
from gmscreen.views.recap.story import Story

SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path.read_text("utf-8")
    for path in (ROOT / "gmscreen").rglob("*.py")
}


def modules_imported_by(source):
    """Wherever the import stands: at the top, in a function, or under TYPE_CHECKING."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in SOURCES else node.module


def test_no_import_goes_in_a_circle():
    imports = {module: set(modules_imported_by(source)) for module, source in SOURCES.items()}
    # This raises CycleError, with the circle.
    in_order = list(TopologicalSorter(imports).static_order())
    assert in_order.index("gmscreen.core.state") < in_order.index("gmscreen.session.writer")


def test_nothing_outside_a_game_speaks_of_its_rules():
    # The upgrade describes format 1 as it was, games and all.
    shared = [name for name in SOURCES if not name.startswith(("gmscreen.games.", "gmscreen.store.upgrade"))]
    words = re.compile(r"(?i)surprise|panic|instinct|stress|momentum|trauma|boon")
    assert [(name, word) for name in shared for word in words.findall(SOURCES[name])] == []


@pytest.mark.parametrize("other_game", ["mothership", "wanderstar"])
def test_no_two_classes_share_a_name(other_game):
    sources = [
        source for name, source in SOURCES.items() if not name.startswith(f"gmscreen.games.{other_game}")
    ]
    names = Counter(name for source in sources for name in re.findall(r"(?m)^class ([A-Z]\w*)", source))
    assert [name for name, times in names.items() if times > 1] == []


@at_the_screen
async def test_a_third_game_plays_with_no_other_edit(home, monkeypatch):
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(ROOT / "tests" / "support" / "third_game")])
    (home / "rules").mkdir(parents=True)
    (home / "rules" / "coinflip.toml").write_text(
        'game = "coinflip"\ntitle = "Coinflip"\nround_seconds = 5\ntarget = 5\n'
    )
    async with showing(StartScreen) as screen:
        await screen.type(
            "new coin\nthird\npc Ana\nfoe Rat\nhazard Gas generic damage=1\nenter rat\nfight\ndare"
        )
        assert "Ana, Dare: d6 for 5+: 33%" in screen.below
        await screen.type(" 2\ndare 2\noverrule success\n -2\n ")
        await screen.type("ana wanders about\n")
        assert "Understood Ana" in screen.below
        await screen.press("escape", "f1", *"daring")
        assert "A d6" in screen.text
    reading = reader.read(home / "saves" / "third")
    state = reading.viewpoint().state
    assert (state.round, state["Ana"].sheet, state["Rat"].status) == (2, {"grit": 2}, "down")
    assert "Grit over time" in as_text.markdown(Story(reading.viewpoint(players=True), ""), is_full=True)


@pytest.mark.parametrize(
    "call",
    [
        "run one",
        "show deck-nine --json",
        "export deck-nine --format html",
        "fork deck-nine two",
        "verify deck-nine",
        "rules wanderstar",
        "paths",
        "--help",
    ],
)
def test_a_call_without_a_screen_never_imports_textual(call):
    command = [sys.executable, "-X", "importtime", "-m", "gmscreen", *call.split()]
    done = subprocess.run(
        command, input="pc Ana\n", capture_output=True, encoding="utf-8", env=environment(), check=True
    )
    assert "gmscreen.cli" in done.stderr
    assert "textual" not in done.stderr
