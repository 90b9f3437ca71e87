"""The clauses of a dictated sheet that name no field."""

import pytest


@pytest.mark.parametrize(
    ("pack", "line", "expected"),
    [
        (
            "mothership",
            "pc Ada, a river pilot, a crowbar",
            {"notes": "a river pilot", "weapon.crowbar": "1d5"},
        ),
        ("mothership", "pc Ada, a gruff old marine", {"notes": "a gruff old marine", "class": "marine"}),
        (
            "mothership",
            "pc Ada, played by Sam, trinket: a dead watch",
            {"player": "Sam", "trinket": "a dead watch"},
        ),
        (
            "mothership",
            "pc Ada, skilled in zero-g; gear: rope, gewgaw case",
            {"skill.zero-g": "trained", "gear.rope": 1},
        ),
        (
            "mothership",
            "npc Ada, 12 years old, sells ammo, notes Lies",
            {"notes": "12 years old, sells ammo, Lies"},
        ),
        ("mothership", "foe Ada, immune to bullets, 3 wounds of 20", {"max_wounds": 3, "health": 20}),
        ("mothership", "foe Ada, immune to cold and fire, hp 9", {"immune": "cold, fire", "health": 9}),
        ("wanderstar", "pc Ada, stealth +2, cutlass, flak vest", {"skill.stealth": 2, "gear.flak vest": 1}),
        (
            "wanderstar",
            "pc Ada, boon Pit Fighter, bane Short Fuse",
            {"boon": "Pit Fighter", "bane": "Short Fuse"},
        ),
        ("wanderstar", "pc Ada, advantaged in int", {"int": "adv"}),
        ("wanderstar", "foe Ada, flying, initiative 9", {"notes": "flying", "init": 9}),
    ],
)
def test_each_clause_goes_where_it_belongs(pack, line, expected, night):
    (who,) = night(pack, line).session.state.combatants
    assert {key: who.sheet.get(key) for key in expected} == expected


@pytest.mark.parametrize("line", ["foe Ada, hiden", "foe Ada, lurking in the dark", "pc Ada, knot tying"])
def test_what_may_have_been_meant_to_count_is_not_kept_as_a_note(line, night):
    assert night("mothership").refusal(line)
