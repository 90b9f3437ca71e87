"""The GM's screen, driven by keys."""

import pytest
from support.screen_driver import at_the_screen, live, showing

from gmscreen.session import reader
from gmscreen.ui.screens.start import StartScreen

FIGHT = ("load crew", "foe Drone combat=30 health=9", "fight", "@ 11", "@ 12 13", "@ 14", "@ 15")

BUDGETS = {
    "next turn": ([" "], 1, lambda game: game.turn == (1, "Tamsin")),
    "undo": (["ctrl+z"], 1, lambda game: game.due == [("Lark", "initiative")]),
    "5 damage": ("-5\n", 3, lambda game: game["Marlowe"]["health"] == 11),
    "a Panic check with its die": ("p 17\n", 6, lambda game: game.last_roll == (17, "success")),
    "a Fear Save for the crew": ("c pcs fe\n", 10, lambda game: len(game.due) == 4),
    "a two-round condition": (
        "t prone 2\n",
        10,
        lambda game: game.session.state["Marlowe"].conditions[0].turns == 2,
    ),
    "three more of a known foe": ("f 3 dr\t\n", 8, lambda game: game["Drone 4"]["health"] == 9),
}


@pytest.mark.parametrize("task", BUDGETS)
@at_the_screen
async def test_keystrokes(task, night):
    keys, budget, done = BUDGETS[task]
    game = night("mothership", FIGHT[0], "set marlowe ap=0", *FIGHT[1:])
    async with live(game) as screen:
        await (screen.type(keys) if isinstance(keys, str) else screen.press(*keys))
        assert done(game)
        assert screen.keystrokes <= budget


@at_the_screen
async def test_a_due_d100_takes_three_keystrokes(night):
    game = night("mothership", *FIGHT, "check yusuf fear ?")
    async with live(game) as screen:
        assert "Yusuf, Fear Save: d100 needs under 23: 23%" in screen.text
        await screen.type("21\n")
        assert (game.last_roll, game.due, screen.keystrokes) == ((21, "success"), [], 3)


@at_the_screen
async def test_a_refused_line_stays_to_be_mended(night):
    game = night("mothership", "pc Ilse")
    async with live(game) as screen:
        await screen.type("check ilse fear @ 12\n")
        assert (screen.current.bar.value, game.session.seq) == ("check ilse fear @ 12", 2)
        assert "Ilse has no Fear" in screen.below
        await screen.type(" fear=30\n")
        assert (screen.current.bar.value, game["Ilse"]["fear"], game.last_roll) == ("", 30, (12, "success"))


@at_the_screen
async def test_the_preview_gives_cost_and_odds_and_changes_nothing(night):
    game = night("wanderstar", 'pc Jinx skill.deceive=experienced boon="Silver Tongue"')
    async with live(game) as screen:
        await screen.type("check jinx")
        assert "SKILL is missing" in screen.below
        await screen.type(" dec boon")
        for part in ("Jinx, Deceive +1", "1 Momentum", "81%"):
            assert part in screen.below
        assert (game.session.seq, game["Jinx"]["momentum"]) == (2, 3)


@at_the_screen
async def test_space_is_only_next_on_an_empty_bar_and_the_selection_follows_the_turn(night):
    game = night("mothership", *FIGHT)
    async with live(game) as screen:
        await screen.type("note a b\n")
        assert game.turn == (1, "Marlowe")
        await screen.press("up")
        await screen.type("-4\n")
        assert game["Drone"]["health"] == 5
        await screen.type("+3\n ")
        assert (game["Drone"]["health"], game.session.selected) == (8, "Tamsin")


@at_the_screen
async def test_tab_completes_verbs_names_weapons_skills_and_conditions(night):
    async with live(night("mothership", *FIGHT)) as screen:
        await screen.type("att\tmar\tdr\tpul\tfirea\t")
        assert screen.current.bar.value == 'attack Marlowe Drone "pulse rifle" firearms '
        await screen.press("escape")
        await screen.type("tag lark stu\t")
        assert screen.current.bar.value == "tag lark Stunned "
        await screen.press("escape")
        await screen.type("check lark s\t\t")
        assert screen.current.bar.value == "check lark speed "


@at_the_screen
async def test_earlier_lines_come_back_after_a_restart(night):
    game = night("mothership", "pc Ilse", "note one", "pc Vance", "note two")
    game.reopen()
    async with live(game) as screen:
        await screen.press("ctrl+r", "up")
        assert screen.current.bar.value == "pc Vance"
        await screen.press("ctrl+u", "o", "n", "e", "ctrl+r")
        assert screen.current.bar.value == "note one"


@at_the_screen
async def test_text_typed_ahead_keeps_its_order_across_screens(night):
    game = night("mothership")
    async with live(game) as screen:
        keys = [
            *"pc A",
            "enter",
            "f1",
            *"cover",
            "escape",
            *"pc B",
            "enter",
            "ctrl+z",
            "f3",
            "C",
            "enter",
            *"pc D",
        ]
        await screen.press(*keys)
        assert (game.session.state.names, screen.current.bar.value) == (["A", "C"], "pc D")


@at_the_screen
async def test_pasted_lines_run_in_order_and_wait_at_a_refusal(night):
    game = night("mothership")
    async with live(game) as screen:
        await screen.paste("pc A\r\n\r\n  pc B\r\nhit zed 1\r\npc C\r\npc D")
        assert (game.session.state.names, screen.current.bar.value) == (["A", "B"], "hit zed 1")
        assert "2 pasted lines to come" in screen.below
        await screen.press("ctrl+u", "enter")
        assert (game.session.state.names, screen.current.bar.value) == (["A", "B", "C"], "pc D")


@at_the_screen
async def test_a_stat_block_pasted_from_a_pdf_can_start_hidden(night):
    game = night("mothership")
    async with live(game) as screen:
        await screen.paste("Hauler [C:65 4d10\nDMG I:35 AP:10\nW:3(40)]\n")
        assert "Hauler joins" in screen.below
        await screen.type(" hidden\n")
        assert {key: game["Hauler"][key] for key in ("hidden", "health", "ap")} == {
            "hidden": True,
            "health": 40,
            "ap": 10,
        }


@pytest.mark.parametrize(
    ("line", "alarm"),
    [
        ("check lark body @ 88", "Lark: CRITICAL FAILURE"),
        ("panic yusuf @ 1", "Yusuf: PANICS"),
        ("tick door", "Door 1/1 is FULL"),
    ],
)
@at_the_screen
async def test_what_must_not_be_missed_takes_over_the_top_line(line, alarm, night):
    async with live(night("mothership", *FIGHT, "clock Door 1")) as screen:
        await screen.type(line + "\n")
        assert f"!! {alarm}" in screen.lines[0]
        await screen.type("note on\n")
        assert "saved" in screen.lines[0]


@at_the_screen
async def test_the_log_scrolls_to_the_start_reflows_and_filters(night):
    game = night("mothership", "pc Zoë", *(f"note line {number} {'and on ' * 12}" for number in range(120)))
    async with live(game, (80, 24)) as screen:
        assert "line 119" in screen.pane("roll_log")
        await screen.press("pageup", "pageup")
        assert "line 119" not in screen.pane("roll_log")
        await screen.press("ctrl+home")
        assert "Zoë joins" in screen.pane("roll_log")
        await screen.pilot.resize_terminal(150, 24)
        await screen.settle()
        assert "Zoë joins" in screen.pane("roll_log")
        assert any(f"line 0 {'and on ' * 12}" in line for line in screen.lines)
        await screen.type("filter zoe\n")
        assert screen.pane("roll_log") == "Zoë joins the crew"
        await screen.press("escape")
        assert "line 119" in screen.pane("roll_log")


@at_the_screen
async def test_the_mouse_selects(night):
    game = night("mothership", *FIGHT)
    async with live(game) as screen:
        y = next(y for y, line in enumerate(screen.lines) if "Yusuf" in line[32:46])
        await screen.pilot.click(offset=(50, y))
        await screen.type("s 3\n")
        assert game["Yusuf"]["stress"] == 5


@at_the_screen
async def test_the_form_adds_and_edits(night):
    game = night("mothership")
    async with live(game, (80, 24)) as screen:
        await screen.press("f3")
        await screen.type("Old Tom\t\t\tmarine\tforty\n")
        assert "Strength is a whole number" in screen.text
        await screen.press("ctrl+u", "4", "0", "enter")
        assert [game["Old Tom"][key] for key in ("side", "strength", "max_wounds")] == ["pc", 40, 3]
        await screen.press("f4", "up", "up", "up")
        await screen.type("revolver; big stick=1d5 blunt\n")
        assert game["Old Tom"]["weapon"] == {"revolver": "1d10+1", "big stick": "1d5 blunt"}
        await screen.press("f4", "ctrl+u", *"Tom", "up", "up", "up", "ctrl+u", *"revolver=1d10+1", "enter")
        assert game["Tom"]["weapon"] == {"revolver": "1d10+1"}


@at_the_screen
async def test_help_searches_the_pack_in_play(night, tmp_path):
    (tmp_path / "house.toml").write_text('extends = "mothership"\n[cover.light]\nap = 8\n')
    async with live(night(tmp_path / "house.toml")) as screen:
        await screen.press("f1", *"cover")
        assert "Light AP 8" in " ".join(screen.text.split())


@at_the_screen
async def test_the_palette_finds_a_verb_by_what_it_does(night):
    async with live(night("mothership")) as screen:
        await screen.press("f2", *"loose end", "enter")
        assert screen.current.bar.value == "thread "


@at_the_screen
async def test_keys_can_be_remapped(night, home):
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_text('[keys]\nnext = "Ctrl+N"\nundo = ["f9", "ctrl+y"]\n')
    game = night("mothership", *FIGHT)
    async with live(game) as screen:
        await screen.press("ctrl+n", "ctrl+n", "ctrl+n", "f9", "ctrl+y", " ")
        assert game.turn == (1, "Tamsin")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('[keys]\nnxt = "f9"', "config.toml, line 2: No action is called 'nxt'. Did you mean next?"),
        ('[keys]\nnext = "ctrl+m"', "the command bar needs it"),
        ('theme = "ambre"', "Did you mean amber?"),
        ("ascii = yes", "config.toml, line 1"),
    ],
)
@at_the_screen
async def test_a_fault_in_the_settings_is_named_and_play_goes_on(text, told, night, home):
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_text(text + "\n")
    async with live(night("mothership")) as screen:
        assert told in screen.below


@at_the_screen
async def test_a_gms_own_theme_is_remembered_with_their_comments(night, home):
    (home / "themes").mkdir(parents=True)
    (home / "themes" / "mine.toml").write_text('Background = "#220022"\n')
    (home / "config.toml").write_text('# Mine\n[keys]\nnext = "f9"\n')
    game = night("mothership")
    async with live(game) as screen:
        await screen.type("theme amber\n")
        await screen.press("f7", *"mine", "enter")
    async with live(game) as screen:
        assert screen.current.styles.background.hex == "#220022"
    assert (home / "config.toml").read_text() == 'theme = "mine"\n# Mine\n[keys]\nnext = "f9"\n'


@pytest.mark.parametrize("example", ["mothership-demo", "wanderstar-demo"])
@at_the_screen
async def test_the_ascii_setting_holds_on_every_screen(example, home):
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_text("ascii = true\n")
    async with showing(StartScreen, (100, 30)) as screen:
        seen = screen.text
        await screen.type(f"demo {example[:4]}\n")
        for key in ("", "f1", "f2", "f4", "f5", "f6"):
            await screen.press(*filter(None, [key]))
            seen += screen.text
            await screen.press("escape")
    assert "Roll log" in seen
    assert {character for character in seen if not character.isascii()} == set()


NAMES = ["Ana [android]", "[/]", "x\\", ":skull:", "<b>", "=1+1", "李明", "[@click=app.quit]O'Neil"]


@pytest.mark.parametrize("name", NAMES)
@at_the_screen
async def test_names_stay_text_in_every_widget(name, night):
    lines = [f'pc "{name}" speed=30 fear=30', f'clock "{name}" 4', f'tag "{name}" "{name}2"', "fight"]
    async with live(night("mothership", *lines), (140, 40)) as screen:
        for pane in ("initiative", "roster", "clocks", "roll_log"):
            assert name in screen.pane(pane)
        assert name in screen.lines[screen.current.due.region.y]
        await screen.type(f'check "{name}" fear')
        assert f"{name}, Fear Save" in screen.below
        await screen.press("escape")
        await screen.type(f'pc "{name}"\n')
        assert f"{name} is already here" in screen.below
        await screen.press("escape")
        await screen.type(f"filter {name}\n")
        assert f"only '{name}'" in screen.text
        for verb in ("edit", "history", "chart", "replay"):
            await screen.type(f"{verb}\n")
            assert name[:15] in screen.text
            await screen.press("escape")


@at_the_screen
async def test_an_escape_character_never_reaches_the_terminal(night):
    async with live(night("mothership")) as screen:
        await screen.paste("pc Eve\x1b[2J\nnote \x9b31m\x07\nfoe \x1b]0;x")
        assert "Eve�[2J" in screen.pane("roster")
        assert not set(screen.text) & set("\x1b\x9b\x07")


@at_the_screen
async def test_forty_combatants_with_long_and_wide_names_survive_any_size(night):
    long = "Sub-Lieutenant Maximiliana of the Outer Reaches"
    game = night(
        "mothership",
        "pc 李明李明李明李明李明李明李明 health=9",
        *(f'foe "{long} {n}" health={n}' for n in range(1, 40)),
        "fight",
    )
    async with live(game, (80, 24)) as screen:
        await screen.press("up", "up", "up")
        for size in ((80, 24), (200, 60), (20, 6), (1, 1), (61, 19), (80, 24)):
            await screen.pilot.resize_terminal(*size)
            await screen.settle()
        assert "38/38" in screen.pane("roster")
        assert "… 38" in screen.pane("roster")
        for title in ("Initiative", "Roster", "Hazard clocks", "Roll log"):
            assert title in screen.text


@at_the_screen
async def test_a_newcomer_gets_from_the_start_screen_to_a_fight_and_takes_the_crew_on(home):
    async with showing(StartScreen, (80, 24)) as screen:
        await screen.type("new wander\nfirst #1\n")
        assert "load crew" in screen.pane("roster")
        await screen.type("load crew\nload ambush\nfight\n@ all\ntrauma pell 1 lasting\n")
        assert "▶" in screen.pane("initiative")
    async with showing(StartScreen, (80, 24)) as screen:
        assert "Continue first" in screen.text
        await screen.type("same crew\nfirst #1\n")
        assert "already a session called first" in screen.text
        await screen.press("ctrl+u", *"second", "enter")
    state = reader.read(home / "saves" / "second").viewpoint().state
    assert (state.names, state["Pell"].flag("maimed")) == (["Halden", "Pell", "Oriel", "Wick"], True)


@at_the_screen
async def test_the_screen_never_shows_what_the_disk_lacks(night, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    async with live(night("mothership")) as screen:
        monkeypatch.setattr("os.fsync", full)
        await screen.type("pc Ilse\n")
        assert "No space left on device" in screen.below
        assert "joins" not in screen.pane("roll_log")
        monkeypatch.undo()


@at_the_screen
async def test_lines_typed_blind_past_a_refusal_wait_their_turn(night):
    game = night("mothership")
    async with live(game) as screen:
        await screen.type("pcc A\npc B\npc ")
        assert (screen.current.bar.value, list(screen.current.bar.waiting)) == ("pcc A", ["pc B", "pc "])
        await screen.paste("C\npc D\n")
        await screen.press("ctrl+u", *"pc A", "enter")
        assert game.session.state.names == ["A", "B", "C", "D"]


@at_the_screen
async def test_a_double_click_picks_once_and_the_preview_follows(night):
    async with live(night("mothership")) as screen:
        await screen.press("f2", *"clock")
        screen.current.clicked("0"), screen.current.clicked("0")
        await screen.settle()
        assert (screen.current.bar.value, screen.app.is_running) == ("clock ", True)
        assert "NAME is missing" in screen.below


@at_the_screen
async def test_a_notice_about_a_file_stays_until_esc(night):
    game = night("mothership")
    async with live(game) as screen:
        (game.folder / "snapshot.toml").write_text("rules = [")
        await screen.type("note one\nnote two\nno")
        assert "Your edit was not taken in" in screen.below
        await screen.press("escape", "escape")
        assert "Your edit" not in screen.below


@at_the_screen
async def test_a_folder_that_vanishes_is_told_and_nothing_crashes(night):
    game = night("mothership", *(f"note {number} {'x' * 900}" for number in range(60)))
    game.reopen()
    async with live(game) as screen:
        (game.folder / "events.jsonl").unlink()
        await screen.press("ctrl+r")
        assert "Could not read" in screen.below
        await screen.press("ctrl+home", "f5", "f6", *"pc A", "enter")
        assert "could not be saved" in screen.below


@at_the_screen
async def test_one_bad_setting_leaves_the_others_and_a_letter_key_is_text_in_a_form(night, home):
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_text(
        '"theme" = """amber"""  # warm\n[keys]\nundo = "f9"\nredo = "f9"\nback = "q"\n'
    )
    game = night("mothership")
    async with live(game) as screen:
        assert "line 4: undo has that key already" in screen.below
        assert screen.app.painter.name == "amber"
        await screen.press("f3", *"Jaq", "enter", *"theme paper", "enter")
    assert game.session.state.names == ["Jaq"]
    assert (home / "config.toml").read_text().startswith('"theme" = "paper"  # warm\n[keys]')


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


SLIP = ("load crew", "select lark", "-5", "select yusuf", "s 2", "roll 9d100", "check tamsin fear 70")


@at_the_screen
async def test_fix_puts_the_old_line_in_the_bar(night):
    async with live(night("mothership", *SLIP)) as screen:
        await screen.type("fix roll\n")
        assert screen.current.bar.value == "fix 2 roll 9d100"
        await screen.press("escape", *"fix", "enter", "down", "down", "enter")
        assert screen.current.bar.value == "fix 3 s 2"
