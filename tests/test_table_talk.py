"""What a busy GM types without looking anything up."""

import pytest
from support.night import gmscreen
from support.screen_driver import at_the_screen, live

from gmscreen.views.as_json import as_json
from gmscreen.views.panes.clocks import clocks
from gmscreen.views.players import board
from gmscreen.views.recap import as_text
from gmscreen.views.recap.story import Story
from gmscreen.views.text import plain

TABLES = {
    "mothership": ("load crew", "foe 3 Hullmite", "foe Cantor hidden", "hit lark 5"),
    "wanderstar": ("load crew", "foe 3 Wrecker", 'foe "Claim Boss"', "trauma wick 1 lasting"),
}

# As it is said, and as the manual would have it.
SAYINGS = {
    "mothership": [
        ("yusuf fear save 12", "check yusuf fear @ 12"),
        ("save yusuf fear 55", "check yusuf fear @ 55"),
        ("everyone sanity save", "check pcs sanity"),
        ("yusuf intellect medicine 60", "check yusuf intellect medicine @ 60"),
        ("cantor attacks lark 70", "attack cantor lark @ 70"),
        ("marlowe shoots hullmite 2 with firearms 31", "attack marlowe hullmite2 firearms @ 31"),
        ("hullmites attack lark", "attack hullmite1,hullmite2,hullmite3 lark"),
        ("yusuf takes 5 damage", "hit yusuf 5"),
        ("yusuf -5", "hit yusuf 5"),
        ("yusuf is prone", "tag yusuf prone"),
        ("cantor flees", "remove cantor"),
        ("kill hullmite1", "set hullmite1 status=dead"),
        ("hide hullmites", "hide hullmite1,hullmite2,hullmite3"),
        ("heal crew full", "heal lark 4"),
        ("set lark wounds=2; heal lark 1 wound", "set lark wounds=1"),
        ("ambush", "fight surprise"),
        ("fight; end fight", "fight; end"),
        ("wait 1h", "time 1h"),
        ("clock Captain wakes 4 hidden", 'clock "Captain wakes" 4 secret'),
        ("hazard Coolant leak radiation 2", 'hazard "Coolant leak" radiation level=2'),
        ("set lark piloting=expert", "set lark skill.piloting=expert"),
        ("check pcs fear; 10 20 30 40", "check pcs fear; 10; 20; 30; 40"),
        ("check pcs fear; dis 10 70", "check pcs fear; check marlowe fear dis @ 10 70"),
        ("check yusuf sanity 70; yes; no; ok", "check yusuf sanity 70; @; skip; @"),
        (
            "set lark skill.art; check lark int art expert 70",
            "set lark skill.art=expert; check lark int art 70",
        ),
    ],
    "wanderstar": [
        ("wick deceive vs boss psychology 9", "check wick deceive vs boss psychology @ 9"),
        ("pell takes cover", "cover pell solid"),
        ("attack wrecker1 pell; dodge boon 1 2 3", "attack wrecker1 pell; dodge pell wrecker1 boon @ 1 2 3"),
        ("attack wrecker1 wick; total 3", "attack wrecker1 wick; @ 6"),
        ("attack wreckers pell", "attack wrecker1 pell; attack wrecker2 pell; attack wrecker3 pell"),
        ("recover wick", "recover wick maimed"),
        ("momentum all 1", "set pcs momentum+=1"),
        ("set pell survival=1 sidearm=4D", "set pell skill.survival=1 weapon.sidearm=4D"),
        (
            'set wick skill="Ranged Weapons +1, Athletics trained"',
            "set wick skill.ranged=1 skill.athletics=trained",
        ),
        ("night", "set wick momentum=3"),
    ],
}


@pytest.mark.parametrize(
    ("pack", "said", "written"), [(pack, *pair) for pack in SAYINGS for pair in SAYINGS[pack]]
)
def test_it_means_what_the_long_form_does(pack, said, written, night):
    one, other = (night(pack, *TABLES[pack], *lines.split("; ")) for lines in (said, written))
    assert (one.session.state, one.json["rolls"]) == (other.session.state, other.json["rolls"])


@pytest.mark.parametrize(
    ("pack", "line", "told"),
    [
        ("mothership", "heal lark yusuf 3", "commas between them: lark,yusuf"),
        ("mothership", "hit lark 2d10 adv @ 8 7", "2 faces or 2 totals"),
        ("mothership", "no reaction", "could be note"),
        ("mothership", "treat lark", "For Health, use heal"),
        ("mothership", "save lark feer 12", "Did you mean fear"),
        ("wanderstar", "set pell armor=4", "like worn=4"),
        ("wanderstar", "aid oriel wick maimed", "cannot clear Maimed"),
        ("wanderstar", "check wick athletics boon 6 5 2", "cancel"),
    ],
)
def test_a_refusal_says_the_way_on(pack, line, told, night):
    assert told in night(pack, *TABLES[pack]).refusal(line)


def test_the_preview_says_that_the_app_will_roll_and_what_a_file_brings(night):
    game = night("mothership", "pc Ilse fear=30")
    assert "Enter rolls; ? waits" in game.preview("check ilse fear")
    assert "Marlowe, Tamsin, Yusuf and Lark join" in game.preview("load crew")


def test_a_foes_disadvantage_is_the_dodgers_advantage_for_free(night):
    game = night("wanderstar", "pc Ana skill.athletics=0", "foe Rat", "attack rat ana dis", "@ 1 4 4")
    assert (game.last_roll, game["Ana"]["momentum"]) == ((8, "barely"), 3)


def test_a_wounds_column_that_must_be_the_maximum_is_refused(night, tmp_path):
    (tmp_path / "party.csv").write_text("Name,Class,Health,Wounds\nIlse,scientist,9,1\nOkoro,marine,15,3\n")
    assert "party.csv, line 3" in (told := night("mothership").refusal("load party.csv"))
    assert "Max Wounds" in told


@pytest.mark.parametrize("brackets", ["  ", "[]"])
@at_the_screen
async def test_prose_under_a_pasted_stat_block_goes_to_its_notes(brackets, night):
    game = night("mothership")
    block = f"THE STOWAWAY\n{brackets[0]}C: 65 Talons 2d10 DMG or Acid\nSpit 1d10 DMG\nI: 55 AP: 5\nW: 3(20){brackets[1]}\n"
    async with live(game) as screen:
        await screen.paste(
            block
            + "Special: Whoever hears it must\nsave or gain 1d5 Stress. It was the cap-\ntain.\nFears fire.\n"
        )
        await screen.type(" hidden\n")
    foe = game["THE STOWAWAY"]
    assert (foe["weapon"], foe["health"], foe["hidden"]) == (
        {"talons": "2d10", "acid spit": "1d10"},
        20,
        True,
    )
    assert foe["notes"] == "Whoever hears it must save or gain 1d5 Stress. It was the captain. Fears fire."


def test_a_load_can_be_hidden_and_a_countdown_does_not_shadow_its_owner(night):
    game = night("mothership", "load ambush hidden", "wound cantor @ 7 3")
    assert game.players.state.names == []
    game.play("reveal cantor")
    assert game.players.state.names == ["Cantor"]


def test_a_crowded_clock_pane_puts_what_is_pressing_first(night):
    lines = (
        "clock Reactor 8 every=round",
        "hazard Old vacuum",
        "hazard Leak radiation 2",
        "enter yusuf leak",
        "wound lark @ 7 3",
    )
    session = night("mothership", "load crew", *lines).session
    shown = [" ".join(plain(line).split()) for line in clocks(session.state, session.rules.game, 30, 5).lines]
    assert shown[:4] == [
        "Lark: lethal wound 0/3 3r",
        "Leak radiation 2",
        "Yusuf all stats -1",
        "Reactor 0/8 8r",
    ]


def test_the_players_see_a_revealed_hazard_who_sits_out_and_who_won(night):
    game = night("mothership", "load crew", "hazard Leak radiation 2", "enter lark leak", "ambush", "95")
    assert game.players.state.hazards == ()
    game.play("reveal leak")
    assert "in Leak" in plain(board.party(game.players.state, game.session.rules.game, 100).lines[3])
    assert game.players.state.fight.place("Marlowe").mark == "out"
    game = night("wanderstar", "pc Ana", "foe Spy", "check ana recon vs spy recon 9", "8")
    assert next(game.players.entries()).text == "Spy vs Ana: failure. Ana wins"
    game.play("check ana recon secret vs spy recon 2", "8")
    assert (next(game.players.entries()).text[-4:], len(as_json(game.players)["rolls"])) == ("wins", 1)


def test_a_recap_leaves_out_the_bookkeeping(night):
    game = night(
        "mothership",
        "load crew",
        "mark The hold",
        "set lark stress=5",
        "set lark stress=5",
        "round",
        "note Quiet",
    )
    assert [
        (title, [entry.text for entry in entries])
        for title, entries in Story(game.session.viewpoint, "").chapters()[0].parts
    ] == [
        ("", ["Marlowe, Tamsin, Yusuf and Lark join the crew"]),
        ("The hold", ["Note: Quiet"]),
    ]


SLIP = ("load crew", "select lark", "-5", "select yusuf", "s 2", "roll 9d100", "check tamsin fear 70")


def test_a_fix_mends_one_command_and_keeps_the_rest_with_their_dice(night):
    game = night("mothership", *SLIP)
    wrong, rolls = game.session.state, game.json["rolls"]
    game.play("fix 4 hit yusuf 5")
    assert (game["Lark"]["health"], game["Lark"]["ap"], game["Yusuf"]["health"], game["Yusuf"]["stress"]) == (
        13,
        1,
        8,
        4,
    )
    assert game.json["rolls"] == rolls
    assert "Lark takes" not in as_text.markdown(Story(game.session.viewpoint, ""))
    right = game.session.state
    game.reopen()
    game.play("undo")
    assert game.session.state == wrong
    game.play("redo")
    assert game.session.state == right
    game.play("undo 2", "redo 2", "undo s 2", "overrule success")
    assert (game["Yusuf"]["health"], game["Yusuf"]["stress"], game["Tamsin"]["stress"]) == (8, 2, 2)
    game.session.close()
    assert gmscreen("verify", game.folder).returncode == 0


def test_a_fix_that_no_longer_fits_changes_nothing(night):
    game = night("mothership", "pc Ana", "load crew", "foe Cantor", "attack cantor lark 10", "@ 5 5")
    assert "'@ 5 5' could not be played again" in game.refusal("fix attack attack cantor lark 80")
    assert "cannot reach past a load" in game.refusal("undo ana")


@at_the_screen
async def test_fix_puts_the_old_line_in_the_bar(night):
    async with live(night("mothership", *SLIP)) as screen:
        await screen.type("fix roll\n")
        assert screen.page.bar.value == "fix 2 roll 9d100"
        await screen.press("escape", *"fix", "enter", "down", "down", "enter")
        assert screen.page.bar.value == "fix 3 s 2"


def test_several_damaged_lines_at_the_end_are_not_a_torn_tail(night):
    game = night("mothership", "pc Ana", "note one", "note two")
    game.session.close()
    log = game.folder / "events.jsonl"
    log.write_bytes(damaged := log.read_bytes().replace(b"note ", b"nose "))
    assert "line 3 is damaged" in gmscreen("run", game.folder).stderr
    assert log.read_bytes() == damaged


def test_an_option_that_is_also_the_start_of_a_name_is_refused_only_where_both_fit(night):
    game = night("wanderstar", "pc Boone", "foe Gob", "pc Bob boon=Luck")
    assert "could be Boone or an option" in game.refusal("attack gob boon")
    game.play("attack bob gob boon @ 1 1 1", "check boon recon @ 2")
    assert ([roll["who"] for roll in game.json["rolls"]], game["Bob"]["momentum"]) == (["Bob", "Boone"], 2)


@pytest.mark.parametrize(
    ("wait", "status", "clocks"), [("1h", "dead", {}), ("90s", "down", {"Ana: no air": 1})]
)
def test_time_in_vacuum_counts_while_the_roll_is_due(wait, status, clocks, night):
    game = night("mothership", "pc Ana", "hazard Hull vacuum", "enter ana", "time 15s", f"time {wait}", "2")
    assert (game["Ana"]["status"], game.clocks) == (status, clocks)


@pytest.mark.parametrize("block", ["Mark IV [C:50 I:30]", "Death Stalker C:50 I:30 W:2(10)"])
def test_a_creatures_name_may_start_with_a_verb(block, night):
    assert night("mothership", block).json["combatants"][0]["combat"] == 50


def test_bleeding_can_be_tagged_with_its_level(night):
    assert night("mothership", "pc Ana health=9", 'tag ana "Bleeding 3"', "round")["Ana"]["health"] == 6


def test_a_test_can_have_its_own_target(night):
    game = night("wanderstar", "pc Ana recon=trained")
    assert "needs 10+: 17%" in game.preview("check ana recon 10+")
    game.play("check ana recon 10+ 4 5")
    assert game.last_roll == (9, "failure")


@pytest.mark.parametrize("pack", ["mothership", "wanderstar"])
def test_the_log_names_everyone_who_is_tagged(pack, night):
    game = night(pack, "pc Ana", "pc Bo", "pc Cy", "tag pcs Prone")
    for side in ((), ("--players",)):
        assert "Ana: Prone. Bo: Prone. Cy: Prone" in gmscreen("export", game.folder, *side).stdout.replace(
            "*", ""
        )


@pytest.mark.parametrize("dice", ["@ 4", "?"])
def test_healing_wounds_does_not_swallow_dice(dice, night):
    game = night("mothership", "pc Ana health=9 wounds=1")
    assert "plain number" in game.refusal(f"heal ana 1 wounds {dice}")
    assert game["Ana"]["wounds"] == 1
