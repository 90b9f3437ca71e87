"""Notes as GMs write them: who is an enemy, what a heading says, and stats that make nobody."""

import pytest

STATS = "C:30 Crowbar 1d5 DMG I:35 W:1(10)"


@pytest.mark.parametrize(
    ("above", "below", "side"),
    [
        ("## Car\n\nYusuf Pell sells things out of his locker.", "", "npc"),
        ("## Allies", "", "npc"),
        ("## Car", "Driver, jumpy, in debt.", "npc"),
        ("## Car", "Friendly, and afraid of the dark.", "npc"),
        ("## Car", "He seems friendly, and attacks in the night.", "foe"),
        ("## Car\n\nThe cook is friendly.", "", "foe"),
    ],
)
def test_one_whom_the_notes_call_friendly_is_no_enemy(above, below, side, night, tmp_path):
    (tmp_path / "n.md").write_text(
        f"# Train\n\n> It rolls.\n\n{above}\n\n### Yusuf Pell\n{STATS}\n\n{below}\n"
    )
    kinds = night("mothership", "load n.md").session.state.kinds
    assert [(kind.name, kind.side) for kind in kinds] == [("Yusuf Pell", side)]


def test_stats_that_make_no_creature_are_pointed_out(night, tmp_path):
    (tmp_path / "n.md").write_text("# Town\n\n> It floats.\n\n## Leech\nArmor 2, Health 4. It bites.\n")
    assert "line 6 looks like stats" in night("wanderstar").play("load n.md").lower()


@pytest.mark.parametrize(
    ("heading", "creatures"),
    [
        ("Mira Tann (race marshal)", {"Mira Tann": 1}),
        ("Jax, the champion", {"Jax": 1}),
        ("Pit Thugs (x4)", {"Pit Thug": 4}),
    ],
)
def test_a_heading_gives_a_name_and_a_count(heading, creatures, night, tmp_path):
    (tmp_path / "n.md").write_text(
        f"# Laps\n\n## Paddock\n> Cold.\n\n### {heading}\nMelee trained. Pistol 2D.\n"
    )
    assert night("wanderstar", "load n.md").session.state.page("Paddock").creatures == creatures


def test_a_numbered_room_with_text_to_read_aloud(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# Yard\n\n## 1. Dock Four\n**Read aloud:** Sparks fall.\nThe guard is bribed.\n\n"
        "## Office\nRead aloud: Gin. GM: he lies.\n\n## Events (d4)\n1. Dark\n2-3. Singing\n4. Rain\n"
    )
    game = night("mothership", "pc Ada", "load n.md", "ada goes to dock four")
    assert game.play("share").endswith("Sparks fall.")
    assert game.refusal("share") and game.refusal("share office")
    assert game.play("roll events @ 3").endswith("Singing")


@pytest.mark.parametrize(
    "stats",
    [
        "Melee trained, Armor 4, club damage 2",
        "Skills: Melee trained\nArmor: 4\nWeapon: club",
        "- Armor: 4\n- Weapon: club, damage 4",
    ],
)
def test_a_weapon_with_no_dice_still_makes_a_foe(stats, night, tmp_path):
    (tmp_path / "n.md").write_text(f"# Laps\n\n## Bar\n> Cold.\n\n### Bruiser\n{stats}\n")
    game = night("wanderstar")
    assert "has no dice" in game.play("load n.md")
    assert [(kind.side, kind.family("weapon")) for kind in game.session.state.kinds] == [
        ("foe", {"club": "?"})
    ]


def test_an_overrule_touches_no_npc_from_the_notes(night, tmp_path):
    (tmp_path / "n.md").write_text("# Laps\n\n## Bar\n> Cold.\n\n**Pim**, bookie. Deceive trained.\n")
    game = night("wanderstar", "pc Ada", "load n.md", "go ada bar", "ada recon 1 2")
    assert "Pim" in game.session.state.names
    assert "Pim" not in game.play("overrule success")


@pytest.mark.parametrize(
    "weapon", ["Bite (damage 2D)", "Bite damage 2D", "Bite: 2D damage", "Bite - 2D dmg", "Bite (2D damage)"]
)
def test_a_weapon_is_read_however_its_damage_is_written(weapon, night, tmp_path):
    (tmp_path / "n.md").write_text(
        f"# Rain\n\n## Paddy\n\n### Eel\nSTR advantage. Melee trained. Armor 3. {weapon}.\n"
    )
    game = night(
        "wanderstar",
        f"load {tmp_path / 'n.md'}",
        "pc Ada",
        "go ada Paddy",
        f"foe Asp {weapon.replace('B', 'b')}",
    )
    for name in ("Eel", "Asp"):
        who = game.session.state[name]
        assert (who.side, {key.lower(): dice for key, dice in who.family("weapon").items()}) == (
            "foe",
            {"bite": "2D"},
        )


def test_dice_that_made_no_weapon_are_pointed_out(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# Rain\n\n## Paddy\n\n### Eel\nMelee trained. Armor 3. It rolls 2D when it gets hold of you.\n"
    )
    assert "Eel has no weapon" in night("wanderstar").play(f"load {tmp_path / 'n.md'}")


@pytest.mark.parametrize("prose", ["Wants a transfer.", "She carries a grudge.", "Guards the gate."])
def test_what_is_said_of_someone_under_their_heading_is_not_their_name(prose, night, tmp_path):
    (tmp_path / "n.md").write_text(
        f"# Pit\n\n## People\n\n### Okoro\n{prose} C:45 Baton 1d5 DMG, I:35, W:2(12)\n"
    )
    game = night("mothership", f"load {tmp_path / 'n.md'}")
    assert [kind.name for kind in game.session.state.kinds] == ["Okoro"]


def test_a_name_in_bold_may_stand_on_the_line_above_its_stats(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# Canal\n\n## Lock\n\nAn ambush.\n\n**Bravo**\nArmor 4. Melee trained. Cudgel 2D.\n\n"
        "**Marksman** (x2)\nArmor 3. Guns expert. Long rifle 3D.\n"
    )
    game = night("wanderstar", f"load {tmp_path / 'n.md'}", "pc Ada", "go ada Lock")
    assert game.names == ["Ada", "Bravo", "Marksman 1", "Marksman 2"]


def test_a_weapon_may_come_after_many_ranks(night, tmp_path):
    stats = "STR 0, DEX 0, END advantage, INT advantage. Persuade trained, Recon trained. Staff 1D."
    (tmp_path / "n.md").write_text(f"# Heist\n\n## Cast\n\n### Abbess\n{stats}\n")
    game = night("wanderstar", f"load {tmp_path / 'n.md'}")
    assert list(game.session.state.kinds[0].family("weapon").values()) == ["1D"]


def test_to_add_one_whom_the_place_has_brought_makes_no_second(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# Lift\n\n## Lounge\n\n### Bram\nCombat 35, Instinct 45, Wounds 2 (12), Pistol 1d10\n"
    )
    game = night("mothership", f"load {tmp_path / 'n.md'}", "pc Ada", "go ada Lounge")
    assert "another Bram" in game.refusal("add Bram")
    game.play("another bram")
    assert game.names == ["Ada", "Bram", "Bram 2"]


def test_another_of_a_neutral_from_the_notes_is_a_second(night, tmp_path):
    (tmp_path / "n.md").write_text("# Lift\n\n## Dock\n\n### Porter\nAthletics trained. Armor 4.\n")
    game = night("wanderstar", f"load {tmp_path / 'n.md'}", "pc Ada", "go ada Dock", "add another porter")
    assert [(name, game[name]["side"]) for name in game.names[1:]] == [("Porter", "npc"), ("Porter 2", "npc")]


def test_color_codes_from_a_terminal_are_passed_over(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# Heist\n\n## \x1b[1mVault\x1b[0m\n\nExits: Hall\n\n\x1b[31m**Guard** - armor 4, carbine 3D\x1b[0m\n"
    )
    guard = night("wanderstar", "load n.md").session.state["Guard"]
    assert (guard.side, guard.place, guard.family("weapon")) == ("foe", "Vault", {"carbine": "3D"})


@pytest.mark.parametrize("stats", ["Armor 5\n- Weapons: revolver 3D", "Armor 5\n- Persuade trained"])
def test_what_someone_carries_is_their_gear(stats, night, tmp_path):
    (tmp_path / "n.md").write_text(
        f"# Pit\n\n## Office\n\nExits: Hall\n\n### Harker\n\n- {stats}\n- Carries: a cage key, 2 flares and 900 credits\n"
    )
    harker = night("wanderstar", "load n.md").session.state["Harker"]
    assert (harker.family("gear"), harker.amount("credits")) == ({"cage key": 1, "flare": 2}, 900)


@pytest.mark.parametrize(
    ("heading", "name"), [("Dr. Rask", "Dr. Rask"), ("Cold Store Room", "Company biologist")]
)
def test_a_calling_under_a_name_is_no_name(heading, name, night, tmp_path):
    (tmp_path / "n.md").write_text(
        f"# Rig\n\n## Lab\n\nExits: Hall\n\n### {heading}\nCompany biologist. C:20 I:55 W:1(10). Scalpel 1d5.\n"
    )
    assert [kind.name for kind in night("mothership", "load n.md").session.state.kinds] == [name]


LISTS = """# High Water

## Clocks

- Tribunal Sits: 8 segments. Tick each hour.
- **Rising Water** (6). Tick each hour once the pumps stop.
- Launch: 30 minutes after the alarm

## Locations

### Lockup

A locker holds a rope. Exits: Chapel.

### Tramway

Rails climb into the dark.

### Handout: Pump Log

> Manual stop.

## Chapel

Boots hang drying.

## NPCs

- **Corvin Thale** - superintendent. Never raises his voice.
- **Secret:** he gave the order.

### Mother Quill (ferrywoman)

Hears everything.

## Creatures

### Sump Eel
Health 8, Armor 2
Bite 2D
"""


def test_the_lists_in_notes_become_places_clocks_and_npcs(night, tmp_path):
    (tmp_path / "n.md").write_text(LISTS)
    game = night("wanderstar", "pc Ada", "load n.md")
    state = game.session.state
    assert game.json["places"] == ["Lockup", "Tramway", "Chapel"]
    assert state.page("Lockup").exits == ("Chapel",)
    assert [(clock.name, clock.size, clock.every, clock.secret) for clock in state.clocks] == [
        ("Tribunal Sits", 8, 3600, True),
        ("Rising Water", 6, 0, True),
    ]
    assert {kind.name: kind.side for kind in state.kinds} == {
        "Sump Eel": "foe",
        "Corvin Thale": "npc",
        "Mother Quill": "npc",
    }
    game.play("go ada Chapel", "Thale arrives", "add Quill as an ally")
    assert game.names == ["Ada", "Corvin Thale", "Mother Quill"]
    assert "superintendent" in game["Corvin Thale"]["notes"]


def test_a_clock_from_notes_can_be_started_by_hand_and_stays_removed(night, tmp_path):
    (tmp_path / "n.md").write_text(LISTS)
    game = night("wanderstar", "load n.md", "clock Rising Water 4 open", "remove tribunal sits", "load n.md")
    assert game.json["clocks"] == [{"name": "Rising Water", "filled": 0, "size": 4}]


def test_one_npc_in_a_list_does_not_get_the_notes_of_the_next(night, tmp_path):
    cast = "- **Pim** - apprentice. Combat 20, Instinct 35, Health 10.\n- **Vey** - the handler. Lies.\n"
    (tmp_path / "n.md").write_text(f"# Vault\n\n## Dock\n\n> Wet.\n\n## NPCs\n\n{cast}")
    game = night("mothership", "load n.md", "npc Pim", "npc Vey")
    assert ["Lies" in game[name]["notes"] for name in ("Pim", "Vey")] == [False, True]


def test_npcs_come_into_play_when_a_line_names_them(night, tmp_path):
    (tmp_path / "n.md").write_text(LISTS)
    game = night("wanderstar", "pc Ada", "load n.md", "go ada Chapel", "Corvin Thale is in tramway")
    game.play("add Quill and 2 sump eels to the lockup")
    assert [(who["name"], who["side"], who["place"], who["open"]) for who in game.json["combatants"][1:]] == [
        ("Corvin Thale", "npc", "Tramway", False),
        ("Mother Quill", "npc", "Lockup", False),
        ("Sump Eel 1", "foe", "Lockup", False),
        ("Sump Eel 2", "foe", "Lockup", False),
    ]


def test_a_table_of_stats_takes_the_attacks_and_skills_under_it(night, tmp_path):
    stats = (
        "| STR | DEX | Armor |\n|---|---|---|\n| 12 | 5 | 7 |\n\nMandibles 4D.\nSkills: Gun Combat, Recon\n"
    )
    (tmp_path / "n.md").write_text(f"# Moon\n\n## Dock\n\n> Sand.\n\n## Glassback\n\nA burrower.\n\n{stats}")
    game = night("wanderstar", "load n.md", "foe Glassback")
    who = game.session.state["Glassback"]
    assert (game["Glassback"]["armor"], who.family("weapon")) == (7, {"mandibles": "4D"})
    assert who.family("skill") == {"gun combat": "trained", "recon": "trained"}


def test_a_listed_npcs_name_is_the_one_in_bold(night, tmp_path):
    cast = "- **Lucian Voss** - looks thirty. Charming. Combat 35, Instinct 55, Wounds 2 (12).\n"
    (tmp_path / "n.md").write_text(f"# Liner\n\n## Dock\n\n> Wet.\n\n## NPCs\n\n{cast}")
    kinds = night("mothership", "load n.md").session.state.kinds
    assert [(kind.name, kind.sheet["combat"]) for kind in kinds] == [("Lucian Voss", 35)]


def test_a_labelled_clock_and_npcs_by_their_first_names(night, tmp_path):
    (tmp_path / "n.md").write_text(f"{LISTS}\n## Slipway\n\n**Clock:** Launch, 5 segments\n")
    game = night("wanderstar", "load n.md", "add Corvin and Quill", "put sump eel in the lockup, hidden")
    assert game.names == ["Corvin Thale", "Mother Quill", "Sump Eel"]
    assert (game["Sump Eel"]["hidden"], game.json["clocks"][-1]["size"]) == (True, 5)


def test_an_npc_who_joins_the_party_is_an_ally_and_a_hazard_is_no_foe(night, tmp_path):
    shear = "## Shear\n\n> Wind.\n\nHazard: Lightning, 2D damage. Pilot check to cross, or take 2D damage.\n"
    (tmp_path / "n.md").write_text(f"{LISTS}\n{shear}")
    game = night("wanderstar", "pc Ada", "load n.md", "go ada Shear", "Quill joins the party")
    assert [(who["name"], who["side"]) for who in game.json["combatants"]] == [
        ("Ada", "pc"),
        ("Mother Quill", "ally"),
    ]


def test_a_room_with_a_weapon_in_its_loot_is_no_creature(night, tmp_path):
    lab = "> Steel.\n\nThe hand: Sanity save or gain 1 Stress.\n\nLoot: 2 stimpaks, grafting knife (1d5).\n"
    (tmp_path / "n.md").write_text(f"# Vault\n\n## Locations\n\n### 3. Grafting Lab\n\n{lab}")
    assert not night("mothership", "load n.md").session.state.kinds


def test_a_person_whose_surname_is_a_place_keeps_their_weapon(night, tmp_path):
    teo = (
        "### Teo Marsh\n\nThe loudest voice.\n\nArmor 4. Deceive trained, Stealth trained. Laser shear 3D.\n"
    )
    (tmp_path / "n.md").write_text(f"# Ring\n\n> It turns.\n\n## People\n\n{teo}")
    (kind,) = night("wanderstar", "load n.md").session.state.kinds
    assert (kind.side, kind.family("weapon")) == ("npc", {"laser shear": "3D"})


def test_each_of_three_from_the_notes_is_here(night, tmp_path):
    cast = "".join(f"- **{name}** - a passenger.\n" for name in ("Abena Oduya", "Emil Voss", "Pim"))
    (tmp_path / "n.md").write_text(f"# Car\n\n> It climbs.\n\n## NPCs\n\n{cast}")
    game = night("mothership", "pc Ada", "load n.md", "Oduya, Voss and Pim are here too")
    assert game.names == ["Ada", "Abena Oduya", "Emil Voss", "Pim"]


def test_a_clock_that_also_ticks_by_hand_keeps_its_interval(night, tmp_path):
    clocks = "## Clocks\n\n- Storm (6 segments): tick every hour, or when anyone hurts the engine.\n"
    (tmp_path / "n.md").write_text(f"# Tower\n\n> Wet.\n\n{clocks}")
    assert night("mothership", "load n.md", "time 1h").session.state.clocks[0].filled == 1


def test_a_weapon_with_a_kind_of_harm_still_makes_a_creature(night, tmp_path):
    foe = "### Enforcer\n\nArmor 5. Shock baton 2D (mental). Melee +1.\n"
    (tmp_path / "n.md").write_text(f"# Shoal\n\n> Dark.\n\n## Foes\n\n{foe}")
    (kind,) = night("wanderstar", "load n.md").session.state.kinds
    assert (kind.family("weapon"), "mental" in kind.text("notes")) == ({"shock baton": "2D"}, True)


def test_a_tables_row_is_rolled_by_its_name_and_then_shared(night, tmp_path):
    table = "## Body Memories (d4)\n\n1. Rain.\n2. Snow.\n3. A red door.\n4. Salt.\n"
    (tmp_path / "n.md").write_text(f"# Spa\n\n> Warm.\n\n{table}")
    game = night("mothership", "pc Ada body 30", "load n.md")
    assert "A red door" in game.play("ada, body memories, she rolled a 3")
    game.play("share that with everyone")
    assert "A red door" in [event.text for event in next(game.players.steps()).events]


def test_one_from_the_notes_is_found_as_they_are_said_to_be(night, tmp_path):
    (tmp_path / "n.md").write_text("# Shoal\n\n> Dark.\n\n## NPCs\n\n- **Emmet Pike** - the keeper.\n")
    game = night("wanderstar", "pc Ada", "load n.md", "location Teeth", "Emmet Pike is at the teeth, tied up")
    assert [one.name for one in game.session.state["Emmet Pike"].conditions] == ["Restrained"]


@pytest.mark.parametrize(
    ("page", "waits"),
    [
        (
            "An infection. Body save every 6 hours, or advance a stage.\n\n1. Itch\n2. Cough",
            ["0s", "by hand"],
        ),
        ("A poison. It worsens a stage every 2 hours.\n\n1. Itch\n2. Cough", ["0s", "2h"]),
        ("A curse.\n\n- **Stage 1 (1h):** Itch\n- Stage 2 - Cough", ["1h", "by hand"]),
        ("A disease.\n\nStage 1: Itch\nStage 2: Cough", ["0s", "by hand"]),
        ("A disease.\n\n| Stage | Effect |\n|---|---|\n| 1 | Itch |\n| 2 | Cough |", ["0s", "by hand"]),
    ],
)
def test_numbered_stages_of_an_illness_are_an_affliction(page, waits, night, tmp_path):
    (tmp_path / "n.md").write_text(f"# Farm\n\n> Bees.\n\n## Grey Lung\n{page}\n")
    (affliction,) = night("mothership", "load n.md").session.state.afflictions
    assert [(stage.after, stage.text) for stage in affliction.stages] == list(
        zip(waits, ["Itch", "Cough"], strict=True)
    )


def test_the_stages_of_a_plan_are_no_affliction(night, tmp_path):
    (tmp_path / "n.md").write_text("# Farm\n\n> Bees.\n\n## The heist\nIt has two stages.\n\n1. In\n2. Out\n")
    assert not night("mothership", "load n.md").session.state.afflictions


@pytest.mark.parametrize("line", ["ada advances a stage", "ada's rot gets worse", "ada reaches stage 2"])
def test_a_stage_by_hand_waits_for_the_gm(line, night):
    game = night("mothership", "pc Ada", "affliction Rot now Itch; by hand Cough", "tag ada rot", "time 9d")
    assert [held.stage for held in game.session.state.find("Ada").conditions] == [1]
    assert "stage 2: Cough" in game.play(line)


def test_a_rule_about_damage_is_no_weapon(night, tmp_path):
    (tmp_path / "n.md").write_text(f"# Farm\n\n> Bees.\n\n## Swarm\n{STATS}\nBullets do only 1 damage.\n")
    (swarm,) = night("mothership", "load n.md").session.state.kinds
    assert list(swarm.family("weapon")) == ["crowbar"]
    assert swarm.text("notes") == "Bullets do only 1 damage."


@pytest.mark.parametrize(
    "told", ["Looks nine. Dry, tired, wants a smoke.", "A doctor, kept in the Infirmary."]
)
def test_a_word_of_a_description_is_no_name(told, night, tmp_path):
    (tmp_path / "n.md").write_text(
        f"# Ship\n\n> Toys.\n\n## NPCs\n\n### Pip\n\n{told} Combat 20, Instinct 50, Health 8.\n"
    )
    game = night("mothership")
    assert "1 NPC" in game.play("load n.md")
    assert [(kind.name, kind.amount("combat")) for kind in game.session.state.kinds] == [("Pip", 20)]


def test_clocks_may_be_listed_under_a_line(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# Lift\n\n> Up.\n\nClocks:\n- Battery (8 segments)\n\nLoot:\n- Flares (4)\n"
    )
    assert [clock.name for clock in night("mothership", "load n.md").session.state.clocks] == ["Battery"]


def test_prose_that_makes_no_creature_brings_no_remark_on_its_clauses(night, tmp_path):
    prose = (
        "Asset 3: the core. The door code is 0917. Coolant leak does 1d10 damage a round, Body save to avoid."
    )
    (tmp_path / "n.md").write_text(f"# Lift\n\n## Vault\n\n> Cold.\n\n{prose}\n")
    assert "is not a field" not in night("mothership").play("load n.md")


def test_a_lone_stat_is_kept_and_an_armed_creature_is_a_foe(night, tmp_path):
    people = "## NPCs\n\n- **Mother Ilvane** - the Reeve, blind. Instinct 55. Wants it stopped.\n"
    (tmp_path / "n.md").write_text(
        f"# Pipe\n\n> Wet.\n\n{people}\n## Creatures\n\n### Grafted Deputy\n\n{STATS}\n"
    )
    kinds = {kind.name: kind for kind in night("mothership", "load n.md").session.state.kinds}
    assert (kinds["Mother Ilvane"].amount("instinct"), kinds["Grafted Deputy"].side) == (55, "foe")
