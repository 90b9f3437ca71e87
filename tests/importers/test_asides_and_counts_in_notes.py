"""Notes in the forms that GMs use for asides, counts, clocks and loot."""

from pathlib import Path

import pytest

from gmscreen.core.events import Shared


def loaded(night, tmp_path, pack, notes):
    (tmp_path / "job.md").write_text(f"# Job\n\n## Cellar\n\nExits: Stair\n\n{notes}\n")
    return night(pack, "pc Ada credits 2000", f'load "{tmp_path / "job.md"}"')


@pytest.mark.parametrize(
    "quote",
    [
        "> Damp.\n> Note to self: SECRET.",
        "> Damp.\n> **Hidden:** SECRET.",
        "> Damp. ||SECRET||",
        "> Damp. [If they search: SECRET]",
        "> Damp. *(The gold is SECRET.)*",
        "> Damp. If they pass Recon, they see SECRET.",
        'Read aloud: "Damp." He is SECRET.',
    ],
)
def test_an_aside_in_a_quote_stays_on_the_page(quote, night, tmp_path):
    game = loaded(night, tmp_path, "wanderstar", quote)
    reply = game.session.submit("share cellar")
    assert [event.text.strip() for event in reply.step.events if isinstance(event, Shared)] == ["Damp."]
    assert "SECRET" in " ".join(passage.text for passage in game.session.state.page("Cellar").passages)


@pytest.mark.parametrize(
    "line",
    [
        "**Crabs** (2) - armor 5, claw 3D",
        "**2 Crabs** - armor 5, claw 3D",
        "Two **Crabs** (armor 5, claw 3D) wait by the door.",
    ],
)
def test_a_count_and_stats_are_read(line, night, tmp_path):
    game = loaded(night, tmp_path, "wanderstar", line)
    assert (game["Crab 1"]["armor"], game["Crab 2"]["armor"]) == (5, 5)


def test_a_table_of_enemies_gives_their_sheets(night, tmp_path):
    game = loaded(
        night,
        tmp_path,
        "wanderstar",
        "## Enemies\n\n| Name | Armor | Weapon |\n|-|-|-|\n| Crab | 7 | claw 3D |",
    )
    game.play("foe Crab")
    assert game["Crab"]["armor"] == 7


def test_clocks_may_be_part_full_or_count_down(night, tmp_path):
    game = loaded(
        night,
        tmp_path,
        "wanderstar",
        "## Clocks\n\n- Reactor 0/6\n- Queen wakes (2/4)\n- Air runs out: 3 hours",
    )
    clocks = [(clock.name, clock.filled, clock.size) for clock in game.session.state.clocks]
    assert sorted(clocks) == [("Air runs out", 0, 3), ("Queen wakes", 2, 4), ("Reactor", 0, 6)]


@pytest.mark.parametrize(
    ("pack", "line"),
    [
        ("wanderstar", "**Orla** - armor 6, pistol 3D. Carries a keycard and 400 credits."),
        (
            "mothership",
            "### Orla\n\nCombat 25, Instinct 50, Health 10, scalpel 1d5. Carries: keycard, 400 credits.",
        ),
    ],
)
def test_what_someone_carries_is_their_gear(pack, line, night, tmp_path):
    orla = loaded(night, tmp_path, pack, line)["Orla"]
    assert (orla["gear"], orla["credits"]) == ({"keycard": 1}, 400)


def test_an_npcs_skills_may_be_modifiers_or_in_brackets(night, tmp_path):
    game = loaded(
        night,
        tmp_path,
        "wanderstar",
        "## NPCs\n\n- **Vey** - fixer, Deceive +2\n- **Anu**: doctor (Medic experienced)",
    )
    skills = {kind.name: list(kind.family("skill")) for kind in game.session.state.kinds}
    assert skills == {"Vey": ["deceive"], "Anu": ["medic"]}


def test_a_priced_weapon_a_numbered_room_and_a_whole_name_are_found(night, tmp_path):
    stats = "Combat 30, Instinct 30, Health 5, bite 1d5"
    notes = f"Shotgun: 1,400cr\n\n## 3. Canteen\n\nExits: Stair\n\n## Foes\n\n### The Slag\n{stats}\n\n### Slagling\n{stats}"
    game = loaded(night, tmp_path, "mothership", notes)
    game.play("ada buys a shotgun", "ada goes to room 3", "add the Slag")
    assert (game["Ada"]["credits"], game["Ada"]["place"], game.names[-1]) == (600, "3. Canteen", "The Slag")


def test_a_files_title_is_not_its_first_character(night, tmp_path):
    sheet = "Marine. Str 40, Spd 35, Int 30, Com 45, Health 15"
    (tmp_path / "crew.md").write_text(f"# The crew\n\n## Rosa Quill\n{sheet}\n\n## Dex\n{sheet}\n")
    assert night("mothership", f'load "{tmp_path / "crew.md"}"').names == ["Rosa Quill", "Dex"]


def test_an_npc_in_the_notes_may_be_found_and_is_not_brought_on_by_a_thread(night, tmp_path):
    game = loaded(
        night, tmp_path, "wanderstar", "## NPCs\n\n- **Pavel Drozd** - a cook\n- **Wren** - a stowaway"
    )
    game.play(
        "thread What does Wren want?",
        "the wren thread is answered",
        "they find Pavel Drozd in the last freezer",
    )
    assert game.names == ["Ada", "Pavel Drozd"]


def test_one_from_the_notes_arrives_as_themselves_and_as_they_are(night, tmp_path):
    game = loaded(
        night, tmp_path, "wanderstar", "## NPCs\n\n- **Pim Okafor** - a pupil\n- **Tamsin** - an apprentice"
    )
    game.play("pim drops out of a vent and joins the party", "tamsin is here, chained to the gauge")
    assert game.names == ["Ada", "Pim Okafor", "Tamsin"]
    assert [one.name.lower() for one in game.session.state["Tamsin"].conditions] == ["chained"]


def test_a_price_may_stand_in_a_table_with_no_unit(night):
    Path("n.md").write_text(
        "# Shop\n\n| Item | Weight | Price |\n|---|---|---|\n| Breather mask | 2 | 40 |\n"
    )
    assert (
        night("wanderstar", "load n.md", "pc Bo credits 100", "bo buys a breather mask")["Bo"]["credits"]
        == 60
    )


def test_a_creature_beside_the_rooms_does_not_wait_in_the_place_of_the_title(night):
    Path("n.md").write_text(
        "# Halcyon\n\n## Deck\n\n> Tomatoes.\n\n## Mimic\nCombat 50, Tongue 1d10, Instinct 50, Wounds 2 (12)\n"
    )
    game = night("mothership", "pc Bo", "go bo Halcyon", "load n.md")
    assert game.names == ["Bo"]
    game.play("foe mimic")
    assert game["Mimic"]["health"] == 12


def test_a_score_before_a_characteristics_advantage_is_passed_over(night):
    Path("bo.txt").write_text("Name: Bo\nINT: 11 (Advantage)\nSkills: Mechanics (Trained)\nBoon: Lucky\n")
    assert night("wanderstar", "load bo.txt").session.state["Bo"].text("int") == "adv"


def test_a_remark_after_a_clocks_name_is_passed_over(night, tmp_path):
    game = loaded(
        night,
        tmp_path,
        "mothership",
        "## Clocks\n\n- Suspicion (secret): 4 segments. Then they lock the lift.",
    )
    assert game.clocks == {"Suspicion": 0}


def test_lines_with_labels_do_not_run_together_on_a_page(night, tmp_path):
    game = loaded(night, tmp_path, "wanderstar", "It is damp\nand cold.\nSmell: brine\nSound: dripping")
    passages = [passage.text for passage in game.session.state.page("Cellar").passages]
    assert passages == ["It is damp and cold.", "Smell: brine", "Sound: dripping"]


def test_labelled_stats_may_follow_a_description_that_holds_a_figure(night, tmp_path):
    notes = (
        "## Creatures\n\n### Ma\n\nOwes 20,000.\n\nArmor 4\nSkills: Deceive trained\nWeapon: harpoon gun 3D"
    )
    game = loaded(night, tmp_path, "wanderstar", notes)
    game.play("foe ma")
    assert list(game.session.state["Ma"].family("weapon").values()) == ["3D"]
