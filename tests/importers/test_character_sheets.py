"""A character sheet that is pasted or kept as text makes a PC."""

from unittest.mock import ANY

import pytest
from support.night import assert_fields
from support.prep_files import written

MARKDOWN = """# Tovi

**Class:** Teamster
**Pronouns:** they/them

## Stats
| Strength | Speed | Intellect | Combat |
|---|---|---|---|
| 33 | 38 | 29 | 34 |

Health: 9/13
Stress: lots

## Skills
- Zero-G
- Piloting (+15)

## Equipment
- Hazard suit
- Stimpak x2

Owes the Company money.
"""


def test_a_sheet_in_markdown_is_a_pc_and_what_is_not_understood_is_in_the_notes(night):
    game = night("mothership")
    told = game.play(written("tovi.md", MARKDOWN))
    assert game.names == ["Tovi"]
    assert_fields(
        game["Tovi"], {"side": "pc", "class": "teamster", "speed": 38, "health": 9, "max_health": 13}
    )
    assert_fields(game["Tovi"], {"skill": {"zero-g": "trained", "piloting": 15}, "armor": "hazard suit"})
    assert_fields(game["Tovi"], {"gear": {"stimpak": 2}, "notes": "Owes the Company money. Stress: lots"})
    assert "Not understood, so kept in Tovi's notes: Stress: lots" in told


def test_several_sheets_are_told_apart_by_their_names(night):
    sheet = "{}\nClass: Marine\nSpeed: {}\nFear: 20\nBody: 30\n\n"
    game = night("mothership", written("crew.txt", sheet.format("Ilse", 31) + sheet.format("Doc", 42)))
    assert [(name, game[name]["speed"]) for name in game.names] == [("Ilse", 31), ("Doc", 42)]


def test_a_wanderstar_sheet_makes_a_wanderer(night):
    text = "Name: Bram\nStrength: Advantaged\nMomentum: 2\nSkills: Ranged (Experienced)\n"
    game = night("wanderstar", written("bram.txt", text))
    assert_fields(
        game["Bram"], {"side": "pc", "str": "adv", "momentum": 2, "skill": {"ranged": "experienced"}}
    )


def test_a_sheet_for_the_other_game_is_refused(night):
    assert "or Wanderstar character sheet" in night("wanderstar").refusal(written("tovi.txt", MARKDOWN))


def test_a_sheet_in_shorthand(night):
    text = (
        "Ada Cole - Marine\nStats (Str/Spd/Int/Com): 35/41/38/30\nWounds: 1 of 3\nStress 5 (min 3)\n"
        "Credits: 2.5kcr\nGear: Standard Battle Dress (AP 7), Flare (3)\n"
    )
    ada = night("mothership", written("a.txt", text))["Ada Cole"]
    assert_fields(ada, {"class": "marine", "speed": 41, "wounds": 1, "stress": 5, "min_stress": 3})
    assert_fields(ada, {"credits": 2500, "armor": "standard battle dress", "gear": {"flare": 3}})


@pytest.mark.parametrize(
    "message",
    [
        "hey heres my guy: Ozzie Park, teamster. str 38 spd 40, saves san 30 fear 28. 15 hp, stress 3. "
        "skills zero-g, piloting. gear a crowbar",
        "I'm playing Ozzie Park, a teamster. Str 38, Spd 40. Saves: Sanity 30, Fear 28. 15 health. Stress 3.\n"
        "Skills: Zero-G, Piloting. Gear is a crowbar",
    ],
)
def test_a_players_message_is_a_sheet(night, message):
    game = night("mothership", written("message.txt", message))
    assert game.names == ["Ozzie Park"]
    assert_fields(
        game["Ozzie Park"], {"class": "teamster", "strength": 38, "speed": 40, "sanity": 30, "fear": 28}
    )
    assert_fields(game["Ozzie Park"], {"health": 15, "stress": 3, "weapon": {"crowbar": ANY}, "notes": None})
    assert_fields(game["Ozzie Park"], {"skill": {"zero-g": "trained", "piloting": "expert"}})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("juno.txt", "Juno\nClass: Marine\nSpeed: 30\nFear: 20\nConditions: Nightmares, Limping"),
        ("crew.csv", 'Name,Speed,Conditions\nJuno,30,"Nightmares, Limping"'),
    ],
)
def test_the_books_name_for_a_panic_row_gives_its_condition(night, name, text):
    game = night("mothership", written(name, text))
    bad_sleep, limping = game.session.state.combatants[0].conditions
    assert (bad_sleep.name, bad_sleep.tilt, bad_sleep.on) == ("Bad sleep", "dis", ("rest",))
    assert limping.name == "Limping"


def test_characteristics_under_one_label_and_armor_with_its_bonus_are_read(night):
    text = "# Pip\nCharacteristics: INT advantaged, STR disadvantaged\nMomentum: 2\nArmor: flak vest (+2)\n"
    game = night(
        "wanderstar", written("pip.md", text), "pc Twin int=advantaged str=disadvantaged momentum=2 worn=2"
    )
    pip, twin = game.session.state.combatants
    assert pip.sheet == twin.sheet


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "pike.txt",
            "Name: Pike\nDEX: normal\nTrained: Stealth, Deceive\nExperienced: Recon\nMomentum: 3\nGear: knife 2D, rope",
        ),
        (
            "party.csv",
            'Name,Dex,Trained,Experienced,Gear\nPike,normal,"Stealth, Deceive",Recon,"knife (2D), rope"',
        ),
    ],
)
def test_skills_under_their_rank_and_a_weapon_among_gear_are_read(night, name, text):
    game = night("wanderstar", written(name, text))
    game.play(
        "pc Twin dex neutral, stealth trained, deceive trained, recon experienced, knife 2D, gear.rope=1"
    )
    pike, twin = game.session.state.combatants
    assert pike.sheet == twin.sheet


def test_a_heading_starts_the_next_sheet_though_its_first_labels_are_new(night):
    text = "# Yusra\nSTR: advantaged\nBoon: Calm\nMomentum: 2\n\n# Tobin\nDEX: advantaged\nBoon: Quick\nMomentum: 1\n"
    yusra, tobin = night("wanderstar", written("party.md", text)).session.state.combatants
    assert (yusra.text("dex"), tobin.name, tobin.text("dex")) == ("", "Tobin", "adv")
