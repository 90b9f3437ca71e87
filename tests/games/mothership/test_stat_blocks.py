"""Stat blocks, pasted or in a file."""

import re
from unittest.mock import ANY

import pytest
from support.night import assert_fields
from support.prep_files import sample, written

from gmscreen.importers import pastes

FIELDS = ("side", "combat", "instinct", "ap", "max_wounds", "health", "damage", "weapon")
BLOCKS = sample("blocks.txt").splitlines()
# For each of the blocks, who joins and their FIELDS.
CREATURES = [
    (["Hauler"], ("foe", 65, 35, 10, 3, 40, "4d10", {})),
    ([f"Warden {number}" for number in range(1, 7)], ("foe", 35, 35, 0, 1, 10, None, {"stun baton": "1d5"})),
    (["Shimmer"], ("foe", None, 75, 0, None, None, "3d10", {})),
    # The damage of a bare fist is the pack's to say.
    (["Deckhand"], ("foe", 15, 45, 0, 1, None, None, {"unarmed": ANY})),
    (["Crawler"], ("foe", 55, 40, 0, 2, 15, None, {"claws": "2d10", "bite": "1 wound"})),
]


def sheets(game):
    return [(who.name.lower(), who.sheet) for who in game.session.state.combatants]


@pytest.mark.parametrize(("block", "creature"), list(zip(BLOCKS, CREATURES, strict=True)), ids=BLOCKS)
def test_a_pasted_block_adds_the_creature(night, block, creature):
    names, values = creature
    game = night("mothership")
    assert names[0] in game.preview(block)
    game.play(block)
    assert game.session.state.names == names
    assert_fields(game[names[-1]], dict(zip(FIELDS, values, strict=True)))


def with_odd_spacing(text):
    return text.replace(" ", "\u00a0 ").replace(":", ": ").replace("(", " (")


@pytest.mark.parametrize("mangle", [str, str.upper, str.lower, with_odd_spacing])
def test_a_file_of_blocks_is_one_command_whatever_its_case_and_spacing(night, mangle):
    game = night("mothership", written("m.txt", mangle(sample("blocks.txt"))))
    assert sheets(game) == sheets(night("mothership", *BLOCKS))
    game.play("undo")
    assert sheets(game) == []


@pytest.mark.parametrize("block", BLOCKS)
def test_a_block_may_be_broken_anywhere_as_in_a_pdf(night, block):
    game = night("mothership")
    whole = sheets(night("mothership", "Rat [C:5]", block, "Bat C:6"))
    for gap in re.finditer(r" |(?<=:)", block):
        text = f"Rat [C:5]\n{block[: gap.start()]}\n{block[gap.end() :]}\nBat C:6"
        game.play(written("m.txt", text))
        assert sheets(game) == whole, text
        assert len(pastes.stat_blocks_in(game.session.rules.language, text)) == 3
        game.play("undo")


def test_blocks_run_together_on_one_line_are_parted(night):
    game = night("mothership", "Rat [C:5 1d5 [+] DMG] 2 Bats [C:6]")
    assert game.session.state.names == ["Rat", "Bat 1", "Bat 2"]


def test_a_heading_and_prose_are_reported_and_left_out(night):
    game = night("mothership")
    told = game.play(written("m.txt", "DECK NINE\n\nRat [C:5 I:9]\nIt hates light.\nBat [C:6 screeches]\n"))
    assert game.session.state.names == ["Rat", "Bat"]
    for part in ("DECK NINE", "It hates light.", "screeches"):
        assert part in told


@pytest.mark.parametrize(
    "line", ["foe Rat [C:5] hidden", "hidden Rat [C:5]", "Rat [C:5] hidden # in the vent"]
)
def test_a_paste_can_be_hidden(night, line):
    assert_fields(night("mothership", line)["Rat"], {"combat": 5, "hidden": True, "notes": None})


@pytest.mark.parametrize("line", ["note Rat [C:5]", "# Rat [C:5]", "roll 1d5 # for the Rat [C:5]"])
def test_a_note_or_a_comment_is_not_a_paste(night, line):
    assert night("mothership", line).session.state.names == []


@pytest.mark.parametrize(
    ("block", "cause"),
    [
        ("Brute [C:50 2d10 DMG S:30 I:40 H:2]", "H:2 .*older edition"),
        ("Brute [C:50 Armor:65]", "Armor:65 .*older edition"),
        ("Brute [C:50 I:40", "never closed"),
        ("1d5 Brutes [C:50]", "starts with dice"),
        ("Brute C:50 Rat C:20", "given twice"),
        ("[C:50]", "no name"),
    ],
)
def test_a_block_that_would_be_misread_is_refused(night, block, cause):
    game = night("mothership")
    assert re.search(cause, game.refusal(block))
    assert re.match(f"m.txt, line 2: .*{cause}", game.refusal(written("m.txt", f"Rat [C:5]\n{block}")))


def test_a_paste_in_the_other_game_is_refused(night):
    assert "Mothership" in night("wanderstar").refusal(BLOCKS[0])


@pytest.mark.parametrize("block", ["Mark IV [C:50 I:30]", "Death Stalker C:50 I:30 W:2(10)"])
def test_a_creatures_name_may_start_with_a_verb(block, night):
    assert night("mothership", block).json["combatants"][0]["combat"] == 50
