"""What a weapon brings: its skill, its wound column, and the pack's traits under a sheet's own."""

import pytest
from support.rules import house, pc

from gmscreen.store.packs import load_pack

SKILLED = 'firearms=expert skill."hand-to-hand combat"=master explosives=trained'
CLOSE_IN = ("boarding axe", "crowbar", "hand welder", "scalpel", "stun baton", "unarmed", "vibechete")


def conditions(game, who):
    return [condition.name for condition in game.session.state[who].conditions]


@pytest.mark.parametrize("pack", ["mothership", "mothership-1e"])
def test_marlowe_adds_his_firearms(night, pack):
    game = night(pack, "load crew", "foe Stalker")
    assert "needs under 63 (48 +15 Firearms)" in game.play("marlowe shoots stalker 55")
    assert game.due == [("Marlowe", "damage")]


@pytest.mark.parametrize(
    "lines",
    [
        "marlowe shoots stalker noskill 56",
        "marlowe shoots stalker 56 noskill",
        "marlowe shoots stalker ?; noskill 56",
        "marlowe shoots stalker ?; check yusuf fear ?; 56 noskill",
        "foe 2 Drone; marlowe shoots drone 2 56 noskill",
    ],
)
def test_noskill_waives_it(night, lines):
    game = night("mothership", "load crew", "foe Stalker")
    assert "needs under 48: failure" in game.play(*lines.split("; "))
    assert game["Marlowe"]["stress"] == 3


def test_each_of_the_packs_weapons_has_its_skill(night):
    game = night("mothership", pc("Wen", SKILLED), "foe Thing")
    for weapon in load_pack("mothership").pack["weapons"]:
        bonus = 20 if weapon in CLOSE_IN else 10 if weapon == "frag grenade" else 15
        assert f"under {45 + bonus} " in game.preview(f'attack wen thing "{weapon}"'), weapon


@pytest.mark.parametrize(
    ("sheet", "target"),
    [
        ("firearms=expert weapon.rifle=3d10", 60),
        ('hand-to-hand=expert weapon."Combat Knife"=1d5', 60),
        ('firearms=expert weapon."gun club"=1d5', 45),
        ("firearms=expert weapon=crowbar", 45),
        ("firearms=expert weapon.zapper=1d5", 45),
        ("skill.fire=expert weapon=smg", 45),
    ],
)
def test_a_weapon_of_ones_own_goes_by_its_name(night, sheet, target):
    assert f"under {target}" in night("mothership", pc("Wen", sheet), "foe Thing").play("attack wen thing 1")


def test_only_the_best_skill_counts_and_a_named_one_replaces_it(night):
    rules = house(
        "mothership", '[weapons]\nsmg.skills = ["military training", "firearms"]\nrevolver.skills = []'
    )
    game = night(rules, "load crew", "foe Thing")
    assert "(48 +15 Firearms)" in game.preview("attack marlowe thing smg")
    assert "(48 +10 Military)" in game.preview("attack marlowe thing smg military")
    assert "Firearms" not in game.preview("attack marlowe thing revolver")
    game.play("stress marlowe 5", "panic marlowe 1", "8", "@ firearms")
    assert "(48 +10 Military)" in game.preview("attack marlowe thing smg")


@pytest.mark.parametrize(
    ("attack", "column"),
    [
        ("weapon.Claws=10", "bleeding"),
        ('weapon."Rending bites"=10', "gore"),
        ('weapon."fire axe"=10', "bleeding"),
        ('weapon.Claws="10 fire"', "fire"),
        ("weapon.Ooze=10", "blunt"),
        ("damage=10", "blunt"),
    ],
)
def test_the_due_line_names_a_column(night, attack, column):
    game = night("mothership", pc("Wen"), f"foe Thing combat=50 {attack}", "thing attacks wen 10")
    assert f"Wound roll ({column})" in game.play("@")


@pytest.mark.parametrize(
    ("lines", "column"),
    [
        ("hit wen 10", "blunt"),
        ("wound wen ?", "blunt"),
        ("bleed wen 10; round", "bleeding"),
        ("tag wen Alight; round; 5 5", "fire"),
        ("hazard Fire generic damage=10; enter wen; round", "fire"),
    ],
)
def test_so_it_does_for_damage_that_nobody_struck(night, lines, column):
    assert f"Wound roll ({column})" in night("mothership", pc("Wen")).play(*lines.split("; "))


CLAWED = (pc("Wen"), "Thing [C:50 Claws 2d10 DMG]", "thing attacks wen 10", "5 5")


@pytest.mark.parametrize(
    ("line", "bleeding"),
    [("6", 4), *((line, 5) for line in ("6 gore", "gore 6", "wen 6 gore", "@ 6 gore", "wound wen gore 6"))],
)
def test_the_row_takes_effect_and_a_word_picks_another_column(night, line, bleeding):
    game = night("mothership", *CLAWED, line)
    assert [(held.name, held.level) for held in game.session.state["Wen"].conditions] == [
        ("Bleeding", bleeding)
    ]
    assert game.due == []


def test_a_column_never_lands_on_another_kind_of_roll(night):
    game = night("mothership", pc("Wen"), "check wen fear ?")
    assert "none is due" in game.refusal("6 gore")
    game.play("hit wen 10", "check wen body ?", "2 gore")
    assert (conditions(game, "Wen"), game.due) == (["Lost finger"], [("Wen", "check")] * 2)


@pytest.mark.parametrize(
    ("written", "dice"), [("yes", "1d10"), ("4D10", "1d10"), ("1d5", "1d5"), ("4d10 long", "4d10")]
)
def test_the_packs_damage_at_long_range_goes_only_with_its_own_dice(night, written, dice):
    game = night("mothership", pc("Wen", f'weapon."combat shotgun"="{written}"'), "foe Thing")
    assert f"A hit does {dice}." in game.preview("attack wen thing long")


def test_a_sheets_dice_are_not_the_packs_wounds(night):
    rules = house("mothership", "[weapons]\nreaper = { damage = 1, deals_wounds = true }")
    game = night(rules, pc("Wen"), "foe Thing combat=50 weapon=reaper", "thing attacks wen 10", "@", "skip")
    game.play("set thing weapon.reaper=3", "thing attacks wen 10", "@")
    assert (game["Wen"]["wounds"], game["Wen"]["health"]) == (1, 7)


@pytest.mark.parametrize(("written", "health"), [("6", 4), ("6 noaa", 9)])
def test_anti_armor_can_be_turned_off(night, written, health):
    game = night("mothership", pc("Wen", "ap=5"), f'foe Thing combat=50 weapon.vibechete="{written}"')
    game.play("thing attacks wen 10", "@")
    assert game["Wen"]["health"] == health
