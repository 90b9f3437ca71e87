"""The two scenes give every result in their comments, through `gmscreen run` and typed into the app."""

import json
import tomllib

import pytest
from support.night import ROOT, gmscreen
from support.screen_driver import at_the_screen, live

from gmscreen.core.evolve import replay
from gmscreen.core.state import State
from gmscreen.session import reader
from gmscreen.store.document import from_document
from gmscreen.store.log import Log
from gmscreen.views.as_json import as_json

ILSE = {"strength": 24, "speed": 29, "intellect": 49, "combat": 24, "sanity": 44, "fear": 29, "body": 19}

# Each command of the scene in order, with what must hold after it. A capitalised key is a combatant.
DECK_NINE = [
    ("pc Okoro", {"Okoro": {"stress": 2, "health": 15, "max_health": 15, "ap": 7}}),
    ("pc Vance", {"Vance": {"stress": 9}}),
    ("pc Ilse", {"Ilse": {"intellect": 50}}),
    ("foe Stalker", {"Stalker": {"side": "foe", "wounds": 0}}),
    ("clock", {"clocks": {"Reactor": 0}, "round": 0, "active": None}),
    ("fight", {"round": 1, "due": [("Okoro", "check"), ("Vance", "check"), ("Ilse", "check")]}),
    ("check okoro", {"roll": (12, "success")}),
    ("check vance", {"roll": (8, "success")}),
    ("check ilse", {"Ilse": {"stress": 3}, "due": [("Okoro", "initiative"), ("Vance", "initiative")]}),
    ("init okoro", {"active": "Okoro"}),
    ("init vance", {"Vance": {"stress": 9}, "order": ["Okoro", "Stalker", "Vance"], "due": []}),
    ("attack okoro", {"roll": (52, "success"), "due": [("Okoro", "damage")]}),
    ("@ 8 9 10", {"Stalker": {"ap": 0, "wounds": 1, "health": 20}, "due": [("Stalker", "wound")]}),
    ("@ 2", {"Stalker": {"status": "ok", "conditions": ["Hurt rib"]}, "due": [], "log": "Minor wound"}),
    ("next", {"active": "Stalker"}),
    ("attack stalker", {"due": [("Stalker", "damage")]}),
    (
        "@ 7 6",
        {"Vance": {"ap": 0, "health": 2, "wounds": 0}, "log": "7+6 = 13. Vance takes 13, less AP 3 = 10"},
    ),
    ("next", {"active": "Vance"}),
    (
        "attack vance",
        {"roll": (77, "critical failure"), "Vance": {"stress": 10}, "due": [("Vance", "panic")]},
    ),
    ("@ 10", {"roll": (10, "failure"), "due": [("Vance", "panic table")]}),
    ("@ 2", {"Vance": {"stress": 11}, "due": []}),
    ("next", {"round": 2, "clocks": {"Reactor": 1}, "due": [("Ilse", "initiative")]}),
    ("init ilse", {"order": ["Okoro", "Ilse", "Stalker", "Vance"], "active": "Okoro"}),
    ("hazard", {}),
    ("enter", {"Ilse": {"intellect": 50}}),
    ("check vance", {"roll": (84, "failure"), "Vance": {"stress": 12}, "due": []}),
    ("attack okoro", {"roll": (44, "critical success")}),
    ("@ 9 9 5", {"Stalker": {"wounds": 2, "status": "dead"}, "due": []}),
    ("next", {"active": "Ilse"}),
    ("next", {"active": "Vance"}),
    (
        "next",
        {
            "round": 3,
            "active": "Okoro",
            "due": [],
            "clocks": {"Reactor": 2},
            "Okoro": {"stress": 2},
            "Vance": {"stress": 12},
            "Ilse": {"stress": 3, **ILSE},
        },
    ),
]

HOT_COMPARTMENT = [
    ("pc Bram", {"Bram": {"momentum": 3, "armor": 13}}),
    ("pc Edda", {}),
    ("pc Ace", {}),
    ("pc Jinx", {"Jinx": {"armor": 3}}),
    ("foe Guard", {}),
    ("check jinx", {"roll": (12, None), "Jinx": {"momentum": 2}, "due": [("Guard", "check")]}),
    ("@ 4 3", {"roll": (7, "failure"), "log": "Jinx wins", "due": []}),
    ("remove guard", {}),
    ("hazard", {}),
    ("check edda", {"roll": (9, "success"), "Edda": {"momentum": 2}}),
    ("enter", {}),
    ("check ace", {"roll": (5, "failure")}),
    ("overrule", {"roll": (5, "barely")}),
    ("round", {"due": [], "Ace": {"trauma": []}}),
    ("leave", {}),
    ("trauma", {"Ace": {"trauma": ["Maimed"], "momentum": 4}}),
    ("foe Shooter", {}),
    ("fight", {"due": [(name, "initiative") for name in ("Bram", "Edda", "Ace", "Jinx")]}),
    ("init bram", {"active": "Bram"}),
    ("init jinx", {"active": "Jinx", "Jinx": {"momentum": 2}, "log": "3d6kh2"}),
    ("init ace", {"log": "cancel"}),
    ("init edda", {"order": ["Jinx", "Bram", "Ace", "Edda", "Shooter"]}),
    ("cover", {"Jinx": {"armor": 7}}),
    ("next", {"active": "Bram"}),
    ("attack bram", {"roll": (12, "success"), "log": "Effect +4", "Shooter": {"status": "down"}, "due": []}),
    ("foe Gunman", {}),
    ("dodge", {"roll": (6, "failure"), "due": [("Gunman", "damage")], "Bram": {"momentum": 3}}),
    ("@ 5 4 6", {"Bram": {"trauma": ["Wounded"], "momentum": 4}}),
    ("next", {"active": "Ace"}),
    ("attack ace", {"roll": (11, "success"), "Gunman": {"status": "down"}, "Ace": {"momentum": 3}}),
    ("next", {"active": "Edda"}),
    ("aid", {"roll": (9, "success"), "Bram": {"trauma": []}, "Edda": {"momentum": 1}}),
    (
        "thread",
        {
            "round": 1,
            "active": "Edda",
            "due": [],
            "Bram": {"momentum": 4, "trauma": []},
            "Edda": {"momentum": 1, "trauma": []},
            "Jinx": {"momentum": 2, "trauma": []},
            "Ace": {"momentum": 3, "trauma": ["Maimed"]},
        },
    ),
]

SCENES = pytest.mark.parametrize(
    ("scene", "pack", "steps"),
    [("deck-nine", "mothership", DECK_NINE), ("hot-compartment", "wanderstar", HOT_COMPARTMENT)],
    ids=["mothership", "wanderstar"],
)


def script(name):
    return ROOT / "saves" / "scripts" / f"{name}.gm"


def commands(name):
    lines = script(name).read_text(encoding="utf-8").split("\n")
    return [line for line in lines if line and not line.startswith("#")]


def check(viewpoint, start, expected):
    """Checks that the last command begins with `start`, and that all that is expected of it holds."""
    shown = as_json(viewpoint)
    step = next(viewpoint.steps())
    assert step.text.startswith(start)
    sheets = {who["name"]: who for who in shown["combatants"]}
    for key, wanted in expected.items():
        if key == "log":
            assert wanted in " ".join(entry.text for entry in step.entries)
        elif key == "roll":
            roll = shown["rolls"][-1]
            assert (roll["total"], roll["outcome"]) == wanted, step.text
        elif key == "due":
            assert [(due["who"], due["kind"]) for due in shown["due"]] == wanted, step.text
        elif key == "clocks":
            assert {clock["name"]: clock["filled"] for clock in shown["clocks"]} == wanted, step.text
        elif key in sheets:
            assert {field: sheets[key][field] for field in wanted} == wanted, step.text
        else:
            assert shown[key] == wanted, step.text


@SCENES
def test_a_scene_gives_every_result_through_run(scene, pack, steps, tmp_path):
    done = gmscreen("run", tmp_path / "scene", script(scene), "--rules", pack)
    assert done.returncode == 0
    assert done.stderr == ""
    reading = reader.read(tmp_path / "scene")
    assert reading.history.log.last == len(steps) + 1
    for seq, step in enumerate(steps, 2):
        check(reading.viewpoint(seq), *step)
    shown = gmscreen("show", tmp_path / "scene", "--json", "--at", 14).stdout
    assert json.loads(shown) == as_json(reading.viewpoint(14))


@SCENES
@at_the_screen
async def test_a_scene_gives_every_result_typed_into_the_app(scene, pack, steps, night):
    game = night(pack)
    async with live(game, (200, 60)) as screen:
        for line, (start, expected) in zip(commands(scene), steps, strict=True):
            await screen.type(line + "\n")
            check(game.session.viewpoint, start, expected)
            assert expected.get("log", "") in screen.pane("roll_log")
            if expected.get("active"):
                assert f"▶ {expected['active']}" in screen.pane("initiative")


@pytest.mark.parametrize("name", sorted(path.stem for path in (ROOT / "saves" / "scripts").glob("*.gm")))
def test_each_example_replays_to_its_snapshot_and_is_what_its_script_gives(name, tmp_path):
    folder = ROOT / "saves" / name
    saved = from_document(tomllib.loads((folder / "snapshot.toml").read_text(encoding="utf-8")))
    assert replay(State(), (event for record in Log(folder) for event in record.events)) == saved
    assert gmscreen("run", tmp_path / "again", script(name)).returncode == 0
    assert reader.read(tmp_path / "again").viewpoint().state == saved
