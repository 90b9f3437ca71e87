"""A GM's Markdown becomes pages, places, creatures, tables, afflictions and cues."""

from pathlib import Path

import pytest
from support.outputs import everything

from gmscreen.views.text import plain

NOTES = """---
tags: [one-shot]
---
# Mill

## Gate
Exits: [[Loft]], [[Pit|the pit]]

> The gate hangs open.

The key is under the trough.

```gm
npc Miller instinct=30 at=Gate
tag miller Ergot
```

## Loft
**Exits:** Gate

Something nests here. 2 **Owls** `[C:45 Talons 1d10 DMG I:30 W:1(10)]`
- **Silent**: always surprises.

## Pit

### Grinder
C: 60, Stones 3d10 DMG
I: 10, W: 3(20)

## Sounds

| d10 | Heard |
|---|---|
| 00–08 | Creaking |
| 09 | Wings `foe Owl` |

## Ergot

| After | Stage |
|---|---|
| 1 hour | Itching |
| 1d5h | Dancing `stress 1` |
"""


def loaded(game, text, name="notes.md"):
    Path(name).write_bytes(text.encode())
    return game.play(f"load {name}")


def look(game, line):
    return "\n".join(map(plain, game.session.read_out(game.session.submit(line).look)))


@pytest.fixture
def game(night):
    return night("mothership", "pc Ada health=10")


@pytest.fixture
def mill(game):
    loaded(game, NOTES)
    return game


@pytest.mark.parametrize(
    "text",
    [
        NOTES,
        "\ufeff" + NOTES.replace("\n", "\r\n"),
        NOTES.replace("Exits", "EXITS").replace("\n\n", "\n\n\n"),
    ],
)
def test_notes_become_a_scenario_and_the_players_learn_nothing(game, text):
    before = everything(game)
    loaded(game, text)
    state = game.session.state
    assert [page.name for page in state.pages] == [
        "Mill",
        "Gate",
        "Loft",
        "Pit",
        "Grinder",
        "Sounds",
        "Ergot",
    ]
    assert game.json["places"] == ["Gate", "Loft"]
    assert [(name, game[name]["place"]) for name in game.names[1:]] == [("Owl 1", "Loft"), ("Owl 2", "Loft")]
    assert (game["Owl 1"]["combat"], game["Owl 1"]["notes"]) == (45, "Silent: always surprises.")
    assert [(row.low, row.high) for row in state.table("Sounds").rows] == [(0, 8), (9, 9)]
    assert [stage.after for stage in state.affliction("Ergot").stages] == ["1h", "1d5 h"]
    assert (everything(game), game.session.selected) == (before, "Ada")


def test_a_creature_that_is_in_no_place_is_a_sheet_for_foe(mill):
    mill.play("foe Grinder")
    assert (mill["Grinder"]["combat"], mill["Grinder"]["max_wounds"]) == (60, 3)


def test_notes_with_none_of_the_habits_are_still_pages_places_and_tables(game):
    text = (
        "Rough ideas.\n\n**The Cellar**\n\nDamp. In the corner is a Rat King [C:30 Bite 1d5 DMG I:20 W:1(5)]\n\n"
        "**Weather**\n\nRoll 1d3:\n\n1. Rain\n1. Fog\n1. Hail\n\n**Falls**\n\nA fall does 1d10:\n\n1. slip\n2. land\n"
    )
    loaded(game, text)
    assert game.names == ["Ada"]
    game.play("go ada cellar")
    assert game["Rat King"]["place"] == "The Cellar"
    assert game.play("roll weather @ 3").endswith("Hail")
    assert [table.name for table in game.session.state.tables] == ["Weather"]


def test_a_cue_is_one_step_to_undo_and_is_not_run_twice_by_mistake(mill):
    before = mill.session.state
    mill.play("cue gate")
    assert mill["Miller"]["afflictions"] == {"Ergot": 0}
    assert "has been cued" in mill.refusal("cue gate")
    mill.play("undo")
    assert mill.session.state == before


def test_a_cue_that_fails_part_way_does_nothing(game):
    loaded(game, "# Trap\n```gm\nhit ada 3\nkill nobody\n```\n")
    assert "Trap could not run 'kill nobody'" in game.refusal("cue trap")


def test_share_gives_the_players_the_quote_and_no_other_word(mill):
    mill.play("share gate")
    assert "The gate hangs open." in everything(mill)
    assert "trough" not in everything(mill)


@pytest.mark.parametrize(
    "quote",
    [
        "> Dark. %%the mimic%%",
        "> Dark. <!-- the mimic -->",
        "> Dark.\n>\n> **GM:** the mimic",
        "> Dark.\n> (GM note: the mimic)",
        "> Dark.\n> > the mimic",
        "> Dark. (Warden: the mimic)",
        "> Dark. **GM note:** the mimic",
        "> Dark.\nIt is the mimic.",
        "> Dark. ![[mimic.png]] ~~mimic~~ <span hidden>mimic</span> ^mimic",
        "> Dark.\n\ntext\n\n> **mimic** [C:50 Bite 1d10 DMG I:40 W:2(15)]",
        "> [!warning] Careful\n> the mimic\n\ntext\n\n> Dark.",
        "%%\n\n> the mimic\n\n%%\n\n> Dark.",
        "> [!quote] the mimic's room\n> Dark.",
    ],
)
def test_what_a_quote_holds_for_the_gm_is_never_shared(game, quote):
    loaded(game, f"# Room\n\n{quote}\n")
    game.play("share room")
    assert "have had all" in game.refusal("share room")
    assert "Dark." in everything(game)
    assert "mimic" not in everything(game)


def test_loading_an_edited_file_updates_its_pages_and_resets_or_doubles_nobody(mill):
    mill.play("hit owl 1 4", "remove owl 2", "cue gate")
    loaded(mill, NOTES.replace("trough", "bucket").replace("## Pit", "## Well"))
    assert (mill.names, mill["Owl 1"]["health"]) == (["Ada", "Owl 1", "Miller"], 6)
    assert "bucket" in look(mill, "look gate")
    assert mill.session.state.page("Pit") is None
    assert "has been cued" in mill.refusal("cue gate")


def test_the_session_outlives_the_file(mill):
    Path("notes.md").unlink()
    mill.reopen()
    assert "The key is under the trough." in look(mill, "gate")


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("| 09 |", "| 08-09 |", "Sounds has two rows for 8"),
        ("| 00–08 | Creaking |\n| 09 |", "| 00–06 | Creaking |\n| 09 |", "Sounds has no row for 7"),
        ("| 1 hour |", "| soon |", "'soon' is not a length of time"),
        ("tag miller Ergot", "save stolen", "cannot run save"),
        ("tag miller Ergot", "load other.md", "cannot run load"),
        ("tag miller Ergot", "frobnicate", "'frobnicate' is not a command"),
        ("`foe Owl`", "`undo 2`", "cannot run undo"),
        ("The key is", "> " * 30 + "deep", "The limit is 20 levels"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_nothing_is_loaded(game, old, new, why):
    text = NOTES.replace(old, new)
    Path("notes.md").write_text(text, encoding="utf-8")
    line = text[: text.index(new) + len(new)].count("\n") + 1
    refusal = game.refusal("load notes.md")
    assert refusal.startswith(f"notes.md, line {line}: ")
    assert why in refusal


def test_notes_past_the_limit_are_refused(game):
    Path("notes.md").write_text("word " * 100_001)
    assert "the limit for notes is 500,000 characters" in game.refusal("load notes.md")


def test_a_file_of_nothing_but_stat_blocks_still_brings_them_in(game):
    loaded(game, "Imp [C:20 Bite 1d5 DMG I:20 W:1(5)]\n")
    assert game.names == ["Ada", "Imp"]


def test_look_reads_out_whatever_is_named(mill):
    mill.play("give ada keycard", "clock Wheel 10m")
    assert "Here Owl 1, Owl 2" in look(mill, "look loft")
    assert "0-8 Creaking" in look(mill, "show sounds")
    assert "Carried by Ada" in look(mill, "who has the keycard")
    assert "full in 10 min" in look(mill, "wheel")
    assert "Health 10/10" in look(mill, "ada")
    assert "Places Gate, Loft" in look(mill, "look")


def test_search_covers_pages_and_notes(mill):
    mill.play("note Ada has a spare KEY")
    assert look(mill, "search key").splitlines()[1:] == [
        "Gate: The key is under the trough.",
        "Note: Ada has a spare KEY",
    ]


@pytest.mark.parametrize(
    "block",
    [
        "**Guard**\nCombat: 40\nInstinct: 35\nWounds: 2 (10)\nBaton 2d10 DMG",
        "```\nGuard [C:40 Baton 2d10 DMG I:35 W:2(10)]\n```",
        "| Name | Combat | Instinct | Weapon |\n|---|---|---|---|\n| Guard | 40 | 35 | baton 2d10 |",
        "%%\n**Old** [C:1 I:1 W:1(1)]\n%%\n\nA bored **Guard** (C:40 Baton 2d10 DMG I:35 W:2(10))",
    ],
)
def test_a_creature_is_found_however_it_is_set_out(game, block):
    loaded(game, f"# Post\nExits: Yard\n\n{block}\n\n# Yard\n")
    assert game.names == ["Ada", "Guard"]
    assert (game["Guard"]["combat"], game["Guard"]["weapon"]) == (40, {"baton": "2d10"})


@pytest.mark.parametrize(
    "table",
    [
        "| d4 | Loot | d4 | Loot |\n|-|-|-|-|\n| 1 | a | 3 | the `red` key |\n| 2 | b | 4 | c |",
        "Roll d4:\n\n1. a\n2. b\n3. the\n   - red key\n4. c",
        "d4\n\n- 1-2: a\n- 3: the red key\n- 4: c",
    ],
)
def test_a_table_is_found_however_it_is_set_out(game, table):
    loaded(game, f"## Loot {{#loot}}\n\n{table}\n")
    assert game.play("roll loot @ 3").endswith("red key")


def test_a_place_whose_heading_is_changed_does_not_get_its_creatures_twice(mill):
    loaded(mill, NOTES.replace("## Loft", "## Attic"))
    assert mill.names == ["Ada", "Owl 1", "Owl 2"]


def test_foes_in_plain_words_wait_in_their_room_in_the_number_that_it_gives(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# The Choir\n\n## Pump House\n\nChlorine leak: anyone inside takes 1D damage, each round.\n\n"
        "Two half-blind brine crawlers nest here.\n\n### Brine Crawler\nArmor 5. Claws 2D. Melee trained. Afraid of fire.\n\n"
        "## Tower\n\n**Company Guard** (x3) - armor 4, carbine 3D, END advantage\n\n**Loot:** a medkit, 2D credits\n"
    )
    game = night("wanderstar", "pc Ace", "load n.md", "go ace pump house", "go ace tower")
    assert [(who["name"], who["place"], who["armor"]) for who in game.json["combatants"][1:]] == [
        *((f"Brine Crawler {number}", "Pump House", 5) for number in (1, 2)),
        *((f"Company Guard {number}", "Tower", 4) for number in (1, 2, 3)),
    ]
    assert game["Brine Crawler 1"]["notes"] == "Afraid of fire"


@pytest.mark.parametrize(
    "stats",
    [
        "STR advantaged, INT disadvantaged\nArmor 5\nSkills: Shoot (trained), Recon (trained)\nBaton 2D, Snub pistol 3D",
        "A bored sentry.\n- **Armor:** 5\n- **Characteristics:** STR advantaged, INT disadvantaged\n"
        "- **Skills:** Shoot trained, Recon trained\n- **Attacks:** Baton 2D; Snub pistol 3D",
    ],
)
def test_labelled_lines_under_a_heading_are_one_creature(stats, night, tmp_path):
    (tmp_path / "n.md").write_text(f"# Heist\n\n## Foes\n\n### Guard\n{stats}\n")
    game = night("wanderstar", "load n.md", "foe guard")
    guard = game.session.state["Guard"]
    assert (game["Guard"]["armor"], guard.sheet["str"], guard.sheet["int"]) == (5, "adv", "dis")
    assert guard.family("skill") == {"shoot": "trained", "recon": "trained"}
    assert guard.family("weapon") == {"baton": "2D", "snub pistol": "3D"}


def test_someone_with_ranks_and_no_weapon_is_an_npc(night, tmp_path):
    text = "# Job\n## Dock\nExits: Bar\n### Steward Pell\nFussy.\n\nINT advantaged. Deceive experienced.\n## Bar\n"
    (tmp_path / "n.md").write_text(text)
    game = night("wanderstar", "pc Ada", "load n.md", "go ada dock")
    assert (game["Steward Pell"]["side"], game["Steward Pell"]["skill"]) == (
        "npc",
        {"deceive": "experienced"},
    )


def test_a_numbered_list_under_a_heading_of_its_own_can_be_rolled_on(night, tmp_path):
    (tmp_path / "n.md").write_text("# Job\n## Salvage\n1. Rope\n2. Wine\n3. A mitten\n4. A lance\n")
    assert "A mitten" in night("wanderstar", "load n.md").play("roll salvage @ 3")


def test_a_creatures_own_table_is_its_sheet_and_its_description_is_no_gear(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# Moon\n\n### Hound\nFeral.\n\n| Armor | STR | DEX | Melee | Attack |\n|-|-|-|-|-|\n"
        "| 4 | advantage | normal | trained | Bite 2D |\n\n### Ingrid\nArmor 3, one lung, Melee trained, Wrench 2D.\n"
    )
    game = night("wanderstar", "load n.md", "foe Hound", "foe Ingrid")
    assert (game["Hound"]["armor"], game["Hound"]["str"], list(game["Hound"]["weapon"])) == (
        4,
        "adv",
        ["bite"],
    )
    assert (game["Ingrid"]["gear"], game["Ingrid"]["notes"]) == ({}, "one lung")


def test_a_table_of_stats_is_no_random_table_and_a_wound_type_may_follow_a_comma(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# Vigil\n\n## Crypt\n\n### Saint\n| Combat | Instinct | Wounds |\n|-|-|-|\n| 60 | 50 | 3 (20) |\n\n"
        "- Talons: 2d10 DMG, Gore\n"
    )
    game = night("mothership", "pc Ada", "load n.md", "go ada crypt")
    assert game["Saint"]["weapon"] == {"talons": "2d10 gore"}


def test_someone_with_a_skill_and_armor_and_no_weapon_is_an_npc(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# Heist\n\n## Salon\n\n### Ibarra\nKnows it is a fake. Deceive trained. Armor 4.\n"
    )
    game = night("wanderstar", "pc Ace", "load n.md", "go ace salon")
    assert [game["Ibarra"][key] for key in ("side", "armor", "notes")] == ["npc", 4, "Knows it is a fake"]


def test_people_in_a_list_are_an_npc_each_and_their_place_is_nobody(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# Ice\n\n## Hall\n\n- **Oyelaran**: incumbent. Deceive expert.\n- **Petra**: Persuade trained.\n"
    )
    game = night("wanderstar", "pc Ace", "load n.md", "go ace hall")
    assert game.session.state.names == ["Ace", "Oyelaran", "Petra"]
    assert game["Petra"]["skill"] == {"persuade": "trained"}


def test_a_description_under_a_name_is_not_the_name(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# Train\n\n## Cab\n\n### Bettany Roake\nDriver, sixty, stubborn. Combat 25, Instinct 45, Wounds 2 (10).\n"
    )
    game = night("mothership", "pc Ada", "load n.md", "go ada cab")
    assert game["Bettany Roake"]["combat"] == 25


def test_a_page_with_a_places_name_and_text_to_read_out_is_a_place(night, tmp_path):
    pages = (
        "Old Depot\n\n> It ticks.",
        "Opening\n\n> Rain.",
        "Rust Crawler\n\n> Legs.\n\n[C:40 Bite 1d10 DMG I:30 W:2(10)]",
    )
    (tmp_path / "notes.md").write_text("# Run\n\n" + "".join(f"## {page}\n\n" for page in pages))
    game = night("mothership", "load notes.md")
    assert [place.name for place in game.session.state.places] == ["Old Depot"]


def test_a_page_to_read_out_among_places_is_a_place_unless_it_is_plainly_none(night, tmp_path):
    titles = ("Dock", "Galley", "Hold", "Tamarack Rise", "Opening", "Handout: Poster")
    (tmp_path / "notes.md").write_text(
        "# Run\n\n" + "".join(f"## {title}\n\n> Salt.\n\n" for title in titles)
    )
    game = night("mothership", "load notes.md")
    assert [place.name for place in game.session.state.places] == list(titles[:4])


def test_one_who_is_well_armed_and_listed_among_the_foes_is_a_foe_whatever_their_trade(night, tmp_path):
    (tmp_path / "notes.md").write_text(
        "# Run\n## Opposition\n### Foreman Brandt\nArmor 6, shotgun 4D, Persuade trained.\n"
    )
    assert [kind.side for kind in night("wanderstar", "load notes.md").session.state.kinds] == ["foe"]
