"""The forms that add and edit a combatant, on a screen of 80 by 24."""

import re

import pytest
from support.night import assert_fields
from support.random_lines import STATS
from support.screen_driver import at_the_screen, live

from gmscreen.play.sheets import sheet_fields
from gmscreen.ui.screens.form_command import Filled, command_for
from gmscreen.ui.screens.form_fields import caption, form_fields, hint_on, text_in

SIZE = (80, 24)
SAVES_AND_STATS = "Strength, Speed, Intellect, Combat, Sanity, Fear, Body"
HEALTH = "Health, Max Health, Wounds, Max Wounds"
ARMOR = "Armor, AP, DR, Shielded, Air"
SECRECY = "Hidden, Mook, Init, Alias, Notes"
NODES = "Wounded, Maimed, Shaken, Broken"


def labels(screen):
    """Gives the labels that are wholly in view, in reading order."""
    form = screen.current
    regions = [label.region for label in form.query("#fields > Pane") if label.display]
    assert all(region.bottom <= form.advice.region.y for region in regions)
    return [screen.lines[region.y][region.x : region.right].strip(" ›") for region in regions]


async def fill(screen, **boxes):
    """Tabs to each box in turn, and replaces what it holds."""
    for name, text in boxes.items():
        wanted = name.replace("_", " ").title()
        here = re.search(r"› (\S+(?: [A-Z]\w+)?)", screen.text)[1]
        shown = labels(screen)
        start = shown.index(here if here in shown else here.split()[0])
        await screen.press(*["tab"] * ((shown.index(wanted) - start) % len(shown)), "end", "ctrl+u", *text)


@pytest.mark.parametrize(
    ("pack", "side", "fields"),
    [
        (
            "mothership",
            "",
            f"{SAVES_AND_STATS}, Class, {HEALTH}, Stress, Min Stress, Skills, Weapons, {ARMOR}, Init, Notes",
        ),
        (
            "mothership",
            "foe",
            f"Count, Combat, Instinct, {HEALTH}, Skills, Weapons, Damage, {ARMOR}, Open, {SECRECY}",
        ),
        (
            "mothership",
            "ally",
            f"Count, {SAVES_AND_STATS}, Instinct, Loyalty, Class, {HEALTH}, Skills, Weapons, Damage, {ARMOR}, {SECRECY}",
        ),
        (
            "mothership",
            "npc",
            f"Count, {SAVES_AND_STATS}, Instinct, Loyalty, Class, {HEALTH}, Skills, Weapons, Damage, {ARMOR}, Open, {SECRECY}",
        ),
        (
            "wanderstar",
            "pc",
            f"Str, Dex, End, Int, Skills, Boon, Momentum, {NODES}, Weapons, Worn, Radiation, Sealed, Init, Notes",
        ),
        (
            "wanderstar",
            "f",
            f"Count, Str, Dex, End, Int, Skills, {NODES}, Weapons, Damage, Worn, Radiation, Sealed, Open, {SECRECY}",
        ),
    ],
)
@at_the_screen
async def test_the_fields_fit_the_game_and_the_side(night, pack, side, fields):
    async with live(night(pack), SIZE) as screen:
        await screen.press("f3", "tab", *side)
        assert ", ".join(labels(screen)) == f"Name, Side, {fields}"


@at_the_screen
async def test_a_pc_is_typed_as_the_paper_sheet_reads(night):
    game = night("mothership")
    async with live(game, SIZE) as screen:
        await screen.press("f3")
        await fill(
            screen, name="Old Tom", strength="forty", **{"class": "marine"}, health="9/15", wounds="1 / 4"
        )
        await fill(screen, skills="Firearms +15, military training expert", weapons="revolver, claws 2d10")
        await screen.press("enter")
        assert "Strength is a whole number" in screen.text
        await screen.press("ctrl+u", *"40", "enter")
    assert_fields(game["Old Tom"], {"side": "pc", "strength": 40, "class": "marine"})
    assert_fields(game["Old Tom"], {"health": 9, "max_health": 15, "wounds": 1, "max_wounds": 4})
    assert game["Old Tom"]["skill"] == {"firearms": 15, "military training": "expert"}
    assert game["Old Tom"]["weapon"] == {"revolver": "1d10+1", "claws": "2d10"}


@at_the_screen
async def test_a_skill_that_is_only_named_is_what_the_command_bar_makes_it(night):
    game = night("mothership", "pc Ada skill=Firearms,Zero-G")
    async with live(game, SIZE) as screen:
        await screen.press("f3")
        await fill(screen, name="Bo", skills="Firearms, Zero-G")
        await screen.press("enter")
    assert len(game["Bo"]["skill"]) == 2
    assert game["Bo"]["skill"] == game["Ada"]["skill"]


@at_the_screen
async def test_changing_the_side_keeps_what_was_typed_even_in_one_burst_of_keys(night):
    game = night("mothership")
    async with live(game, SIZE) as screen:
        await screen.press("f3", *"Eel", "tab", "tab", *"33", "up", *"foe", "tab", "2")
        assert "Strength" in labels(screen)
        assert "Speed" not in labels(screen)
        await screen.press("enter")
    assert_fields(game["Eel 2"], {"side": "foe", "strength": 33, "open": False})


@at_the_screen
async def test_an_npc_starts_unseen_unless_open_and_an_edit_can_show_them(night):
    game = night("mothership")
    async with live(game, SIZE) as screen:
        for name, is_open in (("Stowaway", ""), ("Purser", "yes")):
            await screen.press("f3")
            await fill(screen, name=name, side="npc", open=is_open)
            await screen.press("enter")
            assert_fields(game[name], {"side": "npc", "open": bool(is_open)})
        await screen.type("edit stowaway\n")
        await fill(screen, open="yes")
        await screen.press("enter")
    assert game["Stowaway"]["open"]


@at_the_screen
async def test_an_edit_shows_every_value_and_changes_only_what_was_typed(night):
    game = night(
        "mothership",
        f'foe Brute {STATS} class=android health=12 weapon=revolver weapon."pulse rifle" weapon.spit=gore '
        'weapon.tail="2d10, blunt" weapon."mk 2 cutter"=1d10 shots.revolver=2 armor=vaccsuit skill.art=12',
    )
    before = game["Brute"]
    async with live(game, SIZE) as screen:
        await screen.type("edit brute\n")
        assert {"Strength", "Class", "Shots"} <= set(labels(screen))
        assert "=" not in screen.text
        await fill(
            screen, name="Ogre", weapons="Revolver, pulse, spit (gore), tail (2d10, blunt), mk 2 cutter 2d10"
        )
        await screen.press("enter")
    weapons = before["weapon"] | {"mk 2 cutter": "2d10"}
    assert game["Ogre"] == before | {"name": "Ogre", "weapon": weapons}


@pytest.mark.parametrize(
    ("boxes", "problem", "cursor"),
    [
        ({"weapons": "revolver, spork"}, "Say more, like spork 2d10.", "Weapons"),
        ({"weapons": "claws 2d10 sharp 3"}, "sharp", "Weapons"),
        ({"skills": "art (dabbler)"}, "dabbler", "Skills"),
        ({"health": "9/15", "max_health": "12"}, "Max Health is also given as 15", "Max Health"),
        ({"health": "9/lots"}, "Max Health is a whole number", "Health"),
        ({"name": ""}, "Give a name", "Name"),
        ({"name": "all"}, "would be read as a group", "Name"),
        ({"side": "foe", "count": "2", "Side": "pc"}, "A PC is one of a kind", "Count"),
    ],
)
@at_the_screen
async def test_a_fault_takes_the_cursor_to_its_box_and_adds_nobody(night, boxes, problem, cursor):
    game = night("mothership")
    async with live(game, SIZE) as screen:
        await screen.press("f3", *"Ada")
        await fill(screen, **boxes)
        await screen.press("enter")
        assert problem in screen.text
        assert f"› {cursor}" in screen.text
    assert game.names == []


@at_the_screen
async def test_the_fullest_form_fits(night):
    game = night("mothership", f"pc Ada {STATS} class=marine health=9 weapon=revolver shots.revolver=2")
    async with live(game, SIZE) as screen:
        await screen.press("f4")
        await fill(screen, side="ally")
        # These are in a form only once they have a value, and then it scrolls.
        of_a_scenario = ("place", "gear", "credits", "against", "immune", "swarm", "lost")
        fields = [
            field for field in form_fields(game.session.rules.game, True) if field.name not in of_a_scenario
        ]
        assert labels(screen) == [caption(field) for field in fields]


def test_a_skill_typed_by_its_other_name_is_changed_and_not_dropped(night):
    game = night("wanderstar", "pc Ada skill.ranged=trained")
    rules = game.session.rules.game
    box = Filled(rules.sheets.fields["skill"], "ranged trained", "Ranged Weapons experienced")
    game.play(command_for(rules, game.session.state["Ada"], [box]))
    assert game["Ada"]["skill"] == {"ranged": "experienced"}


def test_dice_for_a_number_or_a_count_are_left_for_the_command_to_roll(night):
    rules = night("mothership").session.rules.game
    typed = {"name": "Eel", "side": "foe", "count": "1d5", "health": "1d10 + 5"}
    boxes = [Filled(field, "", typed.get(field.name, "")) for field in form_fields(rules, editing=False)]
    assert command_for(rules, None, boxes) == "foe 1d5 Eel health=1d10+5"


@pytest.mark.parametrize("pack", ["mothership", "wanderstar"])
def test_no_hint_has_the_command_bars_syntax_and_each_lists_example_works(night, pack):
    game = night(pack, "pc Ada")
    rules = game.session.rules.game
    for field in form_fields(rules, editing=False):
        hint = hint_on(field)
        assert not re.search(r'[="]|NAME', hint), caption(field)
        if field.family and field.sides:
            example = hint.partition(": ")[2]
            game.play(command_for(rules, game.session.state["Ada"], [Filled(field, "", example)]))
            assert len(game["Ada"][field.name]) == len(example.split(","))


@pytest.mark.parametrize("pack", ["mothership", "wanderstar"])
def test_copying_each_box_of_the_ready_crew_into_a_new_form_gives_the_same_sheet(night, pack):
    game = night(pack, "load crew")
    rules = game.session.rules.game
    fields = [field for field in sheet_fields(rules).values() if not field.internal]
    name = form_fields(rules, editing=False)[0]
    for who in game.session.state.combatants:
        boxes = [Filled(field, "", text_in(rules, field, who)) for field in fields]
        game.play(command_for(rules, None, [Filled(name, "", f"{who.name} Twin"), *boxes]))
        assert game.session.state[f"{who.name} Twin"].sheet == who.sheet
