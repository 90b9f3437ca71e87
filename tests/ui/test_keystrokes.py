"""The table of keystrokes in docs/speed.md is true, and within the budget."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import pytest
from support.night import ROOT, Night
from support.screen_driver import at_the_screen, live

# Marlowe has the turn, and so is selected.
FIGHT = (
    "load crew",
    "set marlowe ap=0",
    "foe Drone combat=30 health=9",
    "fight",
    "@ 11",
    "@ 12 13",
    "@ 14",
    "@ 15",
)


@dataclass(frozen=True)
class Task:
    # The most keys that it may take.
    budget: int
    is_done: Callable[[Night], bool]
    # A line to play first.
    set_up: str = ""


@dataclass(frozen=True)
class Documented:
    keys: list[str]
    count: int


def has_three_more_drones(game):
    return [who["health"] for who in game.json["combatants"] if who["side"] == "foe"] == [9, 9, 9, 9]


def crew_owes_fear_saves(game):
    owed = [(due.who, due.tested) for due in game.session.state.due]
    return owed == [(name, "fear") for name in ("Marlowe", "Tamsin", "Yusuf", "Lark")]


def is_prone_for_two_rounds(game):
    return [(held.name, held.turns) for held in game.session.state["Marlowe"].conditions] == [("prone", 2)]


TASKS = {
    "Pass the turn": Task(1, lambda game: game.turn == (1, "Tamsin")),
    "Undo": Task(1, lambda game: game.due == [("Lark", "initiative")]),
    "Deal 5 damage": Task(3, lambda game: game["Marlowe"]["health"] == 11),
    "Answer a due d100": Task(3, lambda game: game.last_roll == (21, "success"), set_up="check yusuf fear ?"),
    "Make a Panic check with its die": Task(6, lambda game: game.last_roll == (17, "success")),
    "Add three more of a known foe": Task(8, has_three_more_drones),
    "Call a Fear Save for the crew": Task(10, crew_owes_fear_saves),
    "Give a two-round condition": Task(10, is_prone_for_two_rounds),
}


def keys_in(cell):
    """Gives the keys of a cell such as "`f 3 dr`, Tab". Text is in backticks, and is ended with Enter."""
    keys = []
    for part in cell.split(", "):
        if part.startswith("`"):
            keys.extend(part.strip("`"))
        elif part == "Space":
            keys.append(" ")
        else:
            keys.append(part.lower())
    if "`" in cell:
        keys.append("enter")
    return keys


def documented():
    page = (ROOT / "docs" / "speed.md").read_text(encoding="utf-8")
    section = re.search(r"(?ms)^## Keystrokes$(.*?)^## ", page)[1]
    rows = re.findall(r"(?m)^\| (.+) \| (.+) \| (\d+) \|$", section)
    return {task: Documented(keys_in(cell), int(count)) for task, cell, count in rows}


def test_the_page_lists_every_task_that_has_a_budget_and_no_other():
    assert set(documented()) == set(TASKS)


@pytest.mark.parametrize("name", TASKS)
@at_the_screen
async def test_a_task_is_done_by_the_last_of_its_documented_keys(name, night):
    task = TASKS[name]
    row = documented()[name]
    assert row.count == len(row.keys)
    assert row.count <= task.budget
    game = night("mothership", *FIGHT, task.set_up)
    *earlier_keys, last_key = row.keys
    async with live(game) as screen:
        await screen.press(*earlier_keys)
        assert not task.is_done(game)
        await screen.press(last_key)
        assert task.is_done(game)
