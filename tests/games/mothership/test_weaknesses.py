"""What a creature's notes say of the damage that it takes, and of its hits."""

import pytest
from support.outputs import EverySeat, everything


def facing(night, notes):
    return night(
        "mothership",
        "pc Ada combat 50 body 30 hp 20, revolver, frag grenade",
        f'foe Husk open combat 50 health 40 sting 1d5 notes="{notes}"',
    )


@pytest.mark.parametrize(
    ("notes", "lines", "taken"),
    [
        ("Takes double damage from fire.", ["husk takes 5 fire damage"], 10),
        ("Takes double damage from fire.", ["husk takes 5 fire damage, doubled"], 10),
        ("Takes double damage from fire.", ["husk takes 5"], 5),
        ("Takes double damage from fire.", ["ada throws a grenade at husk 12", "6 damage"], 6),
        ("Half damage from bullets and blades", ["ada shoots husk 12", "6 damage"], 3),
        ("Immune to bullets.", ["ada shoots husk 12", "6 damage"], 0),
        ("While curled up, immune to bullets.", ["ada shoots husk 12", "6 damage"], 6),
        ("Slow. Fire does double damage.", ["husk takes 5 fire damage"], 10),
        ("Vulnerable to fire.", ["husk takes 5 fire damage"], 5),
    ],
)
def test_a_plain_share_of_damage_is_applied(notes, lines, taken, night):
    game = facing(night, notes)
    game.play(*lines)
    assert game["Husk"]["health"] == 40 - taken


def test_only_the_gm_is_reminded_of_a_weakness(night):
    game = facing(night, "Slow. Vulnerable to salt.")
    game.play("ada shoots husk 12")
    assert "Vulnerable to salt" in game.preview("@")
    assert "salt" not in everything(game) + str(EverySeat(game).pictures())


def test_a_hits_save_keeps_its_length(night):
    game = facing(night, "Sting: Body save or be paralysed for 2 rounds.")
    assert "Paralysed for 2 rounds" in game.play("husk stings ada 12", "2", "91")
