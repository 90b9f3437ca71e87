"""The GM's screen, driven by keys."""

import pytest
from support.screen_driver import at_the_screen, live, showing
from textual import events

from gmscreen.session import reader
from gmscreen.ui.screens.start import StartScreen
from gmscreen.ui.widgets import preview

FIGHT = ("load crew", "foe Drone combat=30 health=9", "fight", "@ 11", "@ 12 13", "@ 14", "@ 15")


@at_the_screen
async def test_a_due_roll_shows_its_target_and_odds_and_is_answered_with_a_number(night):
    game = night("mothership", *FIGHT, "check yusuf fear ?")
    async with live(game) as screen:
        assert "Yusuf, Fear Save: d100 needs under 23: 23%" in screen.text
        await screen.type("21\n")
        assert game.last_roll == (21, "success")
        assert game.due == []


@at_the_screen
async def test_a_refused_line_stays_to_be_mended(night):
    game = night("mothership", "pc Ilse")
    async with live(game) as screen:
        await screen.type("check ilse fear @ 12\n")
        assert screen.current.bar.value == "check ilse fear @ 12"
        assert game.session.seq == 2
        assert "Ilse has no Fear" in screen.below
        await screen.type(" fear=30\n")
        assert screen.current.bar.value == ""
        assert game["Ilse"]["fear"] == 30
        assert game.last_roll == (12, "success")


@at_the_screen
async def test_the_preview_gives_cost_and_odds_and_changes_nothing(night):
    game = night("wanderstar", 'pc Jinx skill.deceive=experienced boon="Silver Tongue"')
    async with live(game) as screen:
        await screen.type("check jinx")
        assert "Which skill: athletics" in screen.below
        await screen.type(" dec boon")
        for part in ("Jinx, Deceive +1", "1 Momentum", "81%"):
            assert part in screen.below
        assert game.session.seq == 2
        assert game["Jinx"]["momentum"] == 3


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
        assert game["Drone"]["health"] == 8
        assert game.session.selected == "Tamsin"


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
    through_help = ["f1", *"cover", "escape"]
    through_the_form = ["f3", "C", "enter"]
    async with live(game) as screen:
        await screen.press(
            *"pc A", "enter", *through_help, *"pc B", "enter", "ctrl+z", *through_the_form, *"pc D"
        )
        assert game.session.state.names == ["A", "C"]
        assert screen.current.bar.value == "pc D"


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
async def test_a_click_on_the_roster_selects(night):
    game = night("mothership", *FIGHT)
    async with live(game) as screen:
        roster_names = slice(32, 46)
        row = next(row for row, line in enumerate(screen.lines) if "Yusuf" in line[roster_names])
        await screen.pilot.click(offset=(50, row))
        await screen.type("s 3\n")
        assert game["Yusuf"]["stress"] == 5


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
        await screen.press("enter")
        assert "Eve�[2J" in screen.pane("roster")
        assert not set(screen.text) & set("\x1b\x9b\x07")


@at_the_screen
async def test_forty_combatants_with_long_and_wide_names_survive_any_size(night):
    long = "Sub-Lieutenant Maximiliana of the Outer Reaches"
    game = night(
        "mothership",
        "pc 李明李明李明李明李明李明李明 health=9",
        *(f'foe "{long} {number}" health={number}' for number in range(1, 40)),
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
    assert state.names == ["Halden", "Pell", "Oriel", "Wick"]
    assert state["Pell"].flag("maimed") is True


@at_the_screen
async def test_the_screen_never_shows_what_the_disk_lacks(night, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    async with live(night("mothership")) as screen:
        monkeypatch.setattr("gmscreen.store.files.sync", full)
        await screen.type("pc Ilse\n")
        assert "No space left on device" in screen.below
        assert "joins" not in screen.pane("roll_log")
        monkeypatch.undo()


@at_the_screen
async def test_a_double_click_picks_once_and_the_preview_follows(night):
    async with live(night("mothership")) as screen:
        await screen.press("f2", *"clock")
        screen.current.clicked("0")
        screen.current.clicked("0")
        await screen.settle()
        assert screen.current.bar.value == "clock "
        assert screen.app.is_running is True
        assert "NAME is missing" in screen.below


@at_the_screen
async def test_a_notice_about_a_file_stays_until_esc(night):
    game = night("mothership")
    async with live(game) as screen:
        with (game.folder / "snapshot.toml").open("a", encoding="utf-8") as file:
            file.write("rules = [")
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


SLIP = ("load crew", "select lark", "-5", "select yusuf", "s 2", "roll 9d100", "check tamsin fear 70")


@at_the_screen
async def test_fix_puts_the_old_line_in_the_bar(night):
    async with live(night("mothership", *SLIP)) as screen:
        await screen.type("fix roll\n")
        assert screen.current.bar.value == "fix 2 roll 9d100"
        await screen.press("escape", *"fix", "enter", "down", "down", "enter")
        assert screen.current.bar.value == "fix 3 s 2"


@at_the_screen
async def test_keys_that_are_waiting_share_one_preview(night, monkeypatch):
    previewed = []
    monkeypatch.setattr(preview, "foresee", lambda session, line: previewed.append(line) or [])
    async with live(night("mothership", "pc Ilse")) as screen:
        for letter in "narration":
            screen.app.post_message(events.Key(letter, letter))
        await screen.settle()
    assert set(previewed) == {"narration"}
