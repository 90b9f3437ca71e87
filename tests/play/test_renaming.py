"""A clock goes on naming what it named, whatever is renamed."""

from pathlib import Path

import pytest
import tomli_w
from support.screen_driver import at_the_screen, live
from support.session_files import rewrite

TABLE = (
    "pc Vance health=12 fear=25 combat=30",
    "pc Ilse health=11 fear=30",
    'ally "Old Tom" health=9',
    "foe 2 Drone health=8 combat=30 damage=1d5",
    "hazard Leak radiation level=2 dormant",
    "clock Airlock 4",
)


def with_clock(night, then, pack="mothership", table=TABLE):
    """Adds the clock from a file, where its commands can hold quotes."""
    Path("clock.toml").write_text(tomli_w.dumps({"clocks": [{"name": "Doom", "size": 1, "then": then}]}))
    return night(pack, *table, "load clock.toml")


@pytest.mark.parametrize(
    ("then", "renaming", "expected"),
    [
        ("hit vance 3", "vance name=Okoro", "hit Okoro 3"),
        ("hit va 3; heal ilse 1", "vance name=Okoro", "hit Okoro 3; heal ilse 1"),
        ("vance -3", "vance name=Rest", "Rest -3"),
        ("hit ilse,van 3", 'vance name="Mr Vane"', "hit ilse,van 3"),
        ("hit ilse,vance 3", 'vance name="Doc Okoro"', 'hit ilse,"Doc Okoro" 3'),
        ("hit vance 3; hit ilse 1", 'vance name="A; B"', 'hit "A; B" 3; hit ilse 1'),
        ('hit "Old Tom" 3', "tom name=Bo", "hit Bo 3"),
        ("hit old tom 3", "tom name=Bo", "hit Bo 3"),
        ("hit tom 3", "tom name=Bo", "hit Bo 3"),
        ("dr2 attacks vance", "drone2 name=Alpha", "Alpha attacks vance"),
        ("hit drone 2 3", "drone2 name=Alpha", "hit Alpha 3"),
        ("hit drones 3", "drone2 name=Alpha", "hit drones,Alpha 3"),
        ("tag ilse Marked until=van", "vance name=Okoro", "tag ilse Marked until=Okoro"),
        ("hit va 3", "ilse name=Valerie", "hit Vance 3"),
        ("foe Xeno damage=1d5; attack xeno van", "vance name=Bo", "foe Xeno damage=1d5; attack xeno Bo"),
        ("tag vance Hexed; untag vance hexed", "vance name=Bo", "tag Bo Hexed; untag Bo hexed"),
        ("tick air 2", "airlock name=Hatch", "tick Hatch 2"),
        ("tick air 2; set clock:air size=9", "airlock name=Ilse", "tick Ilse 2; set clock:Ilse size=9"),
        ("set air size=9", "airlock name=Ilse", "set clock:Ilse size=9"),
        ("set doom filled=0", "doom name=Fate", "set Fate filled=0"),
        (
            "enter pcs leak; set airlock starts=le",
            "leak name=Spill",
            "enter pcs Spill; set airlock starts=Spill",
        ),
    ],
)
def test_its_commands_follow_and_still_run(night, then, renaming, expected):
    game = with_clock(night, then)
    game.play(f"set {renaming}")
    clock = game.session.state.clocks[-1]
    assert clock.then == expected
    assert "could not run" not in game.play(f"tick {clock.name}")
    game.play("undo 2")
    assert game.session.state.clocks[-1].then == then


@pytest.mark.parametrize(
    "then",
    [
        "note Vance is doomed;hit pcs 3",
        "tag ilse Vance",
        "set ilse notes=Vance",
        "clock Vance 4",
        'tick "Vance\'s air"',
        "check ilse fear @ 12",
        "hit ilse 1d10+2 gore",
    ],
)
def test_a_word_that_does_not_name_them_stays(night, then):
    game = with_clock(night, then)
    game.play('clock "Vance\'s air" 4', "set Vance name=Okoro")
    assert game.session.state.clock("Doom").then == then


def test_an_option_that_starts_their_name_stays(night):
    then = "check ilse fear adv; check xeno fear adv"
    game = with_clock(night, then)
    game.play("pc Advik", "set advik name=Okoro")
    assert game.session.state.clock("Doom").then == then


def test_a_rival_in_an_opposed_test_is_followed(night):
    game = with_clock(night, "check ace recon vs gu stealth", "wanderstar", ("pc Ace", "foe Guard"))
    game.play("set guard name=Sentry")
    assert game.session.state.clock("Doom").then == "check ace recon vs Sentry stealth"


def test_it_follows_an_edit_to_the_snapshot(night):
    game = night("mothership", *TABLE, 'clock Doom 1 starts=leak then="hit van 3; tick air; enter ilse leak"')
    game.session.close()
    for old, new in [("Vance", "Okoro"), ("Airlock", "Hatch"), ("Leak", "Spill")]:
        rewrite(game.folder / "snapshot.toml", f'name = "{old}"', f'name = "{new}"')
    rewrite(game.folder / "snapshot.toml", "size = 1", "size = 2")
    game.reopen()
    game.play("tick doom 2")
    spill = game.session.state.hazard("Spill")
    assert (game["Okoro"]["health"], game.clocks["Hatch"]) == (9, 1)
    assert (spill.dormant, [stay.who for stay in spill.inside]) == (False, ["Ilse"])


def test_a_countdown_still_ends_on_leaving_a_hazard_that_was_renamed(night):
    game = night(
        "mothership", "pc Ilse health=11", "hazard Hull vacuum", "enter ilse hull", "time 1m", "@ all"
    )
    assert [clock.source for clock in game.session.state.clocks] == ["Hull"]
    game.play("set hazard:hull name=Breach", "leave ilse breach")
    assert game.clocks == {}


def test_a_roll_that_is_due_from_a_hazard_follows_it(night):
    game = night("mothership", "pc Ilse health=11", "hazard Hull vacuum", "enter ilse hull", "time 1m")
    game.play("set hazard:hull name=Breach", "@ all")
    assert [clock.source for clock in game.session.state.clocks] == ["Breach"]


@at_the_screen
async def test_it_follows_a_renaming_in_the_form(night):
    game = night("mothership", "pc Vance health=12", 'clock Doom 1 then="hit vance 3"')
    async with live(game) as screen:
        await screen.type("edit vance\n")
        await screen.press("end", "ctrl+u")
        await screen.type("Okoro\n")
        await screen.type("tick doom\n")
    assert game["Okoro"]["health"] == 9
