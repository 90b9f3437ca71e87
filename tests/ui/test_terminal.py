"""Only a real pseudo-terminal proves that a key arrives."""

import sys
import time

import pyte
import pytest
from support.night import COMMAND, environment, gmscreen

from gmscreen.session import folders, reader

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

# What a terminal sends for each key.
ESC = "\x1b"

UP = "\x1b[A"

DOWN = "\x1b[B"

PAGE_UP = "\x1b[5~"

PAGE_DOWN = "\x1b[6~"

CTRL_HOME = "\x1b[1;5H"

CTRL_END = "\x1b[1;5F"

CTRL_F = "\x06"

CTRL_P = "\x10"

CTRL_Q = "\x11"

CTRL_R = "\x12"

CTRL_Y = "\x19"

CTRL_Z = "\x1a"

F1 = "\x1bOP"

F2 = "\x1bOQ"

F3 = "\x1bOR"

F4 = "\x1bOS"

F5 = "\x1b[15~"

F6 = "\x1b[17~"

F7 = "\x1b[18~"

PASTE_START = "\x1b[200~"

PASTE_END = "\x1b[201~"

FIGHT = "load crew\nset marlowe ap=0\nfoe Drone combat=30 health=9\nfight\n@ 11\n@ 12 13\n@ 14\n@ 15\n"


@pytest.fixture
def terminal():
    from bench.terminal import Terminal

    class Seen(Terminal):
        def __init__(self, *arguments, **more):
            self.screen = pyte.Screen(120, 40)
            self._stream = pyte.ByteStream(self.screen)
            super().__init__([*COMMAND, *arguments], env=environment() | more)

        def read(self, wait):
            data = super().read(wait)
            self._stream.feed(data)
            return data

        @property
        def text(self):
            return "\n".join(self.screen.display)

        def shows(self, text, present=True):
            """Waits until the text is on the screen, or until it is gone."""
            give_up = time.monotonic() + 30
            while (text in self.text) != present:
                assert time.monotonic() < give_up, self.text
                self.read(0.05)

    return Seen


def logged(name):
    return [record.text for record in reader.read(folders.existing(name)).history.log][1:]


def test_every_key_arrives(terminal):
    gmscreen("run", "keys", given=FIGHT)
    opened_by = {
        F1: "Quick start",
        F2: "Commands",
        CTRL_P: "Commands",
        F3: "Add a combatant",
        F4: "Edit Yusuf",
        F5: "REPLAY",
        F6: "Stress over time",
        F7: "Themes",
        CTRL_R: "> +1",
        CTRL_F: "> filter",
    }
    with terminal("play", "keys") as screen:
        screen.shows("Roll log")
        screen.send(f"-5\rp 17\rc pcs fe\r21\rt prone 2\rf 3 dr\t\r {CTRL_Z}{CTRL_Y}{DOWN}{DOWN}{UP}+1\r")
        screen.shows("Yusuf is at full Health")
        for key, title in opened_by.items():
            screen.send(key)
            screen.shows(title)
            screen.send(ESC)
            screen.shows(title, present=False)
        for to_the_start, away in ((CTRL_HOME, PAGE_DOWN), (PAGE_UP, CTRL_END)):
            screen.send(to_the_start)
            screen.shows("Rules: mothership")
            screen.send(away)
            screen.shows("Rules: mothership", present=False)
        screen.send(CTRL_Q)
        screen.settle(0.5)
        assert screen.process.wait(30) == 0
    typed = ["-5", "p 17", "c pcs fe", "21", "t prone 2", "f 3 Drone", "next", "undo", "redo", "+1"]
    assert logged("keys") == [*FIGHT.splitlines(), *typed]


def test_text_typed_before_the_first_frame_in_a_burst_or_pasted_is_all_there_in_order(terminal):
    notes = [f"note {number} Šakal 李明" for number in range(60)]
    with terminal("play", "burst", "--rules", "mothership") as screen:
        screen.send("note early\r")
        screen.shows("Note: early")
        typed = "".join(f"{note}\r" for note in notes[:30])
        pasted = "".join(f"{note}\n" for note in notes[30:])
        screen.send(f"{typed}{PASTE_START}{pasted}{PASTE_END}oops{ESC}note last\r")
        screen.shows("Note: last")
    assert logged("burst") == ["note early", *notes, "note last"]


def test_no_color_paints_no_hue_and_still_tells_everything(terminal):
    with terminal("demo", NO_COLOR="1") as screen:
        screen.shows("▶ Marlowe")
        screen.shows("!!")
        colours = {
            colour
            for row in screen.screen.buffer.values()
            for cell in row.values()
            for colour in (cell.fg, cell.bg)
        }
    for colour in colours - {"default"}:
        red, green, blue = bytes.fromhex(colour)
        assert red == green == blue, colour


def test_the_players_screen_follows_play_undo_and_a_restart(terminal):
    gmscreen("run", "tv", given=FIGHT)
    with terminal("watch", "tv") as players:
        players.shows("Marlowe's turn · next: Tamsin")
        with terminal("play", "tv") as gm:
            gm.shows("Roll log")
            gm.send("foe Lurker hidden\r check lark fear ?\r")
            players.shows("Lark  Fear Save: 1d100 needs under 79")
            players.shows("Lurker", present=False)
            gm.send(CTRL_Z * 2)
            players.shows("Marlowe's turn")
        with terminal("play", "tv") as gm:
            gm.shows("Roll log")
            gm.send("reveal lurker\r")
            players.shows("Lurker")


def test_the_demo_never_writes_over_a_game(terminal, home):
    with terminal("demo", "wander") as screen:
        screen.shows("Claim Boss")
        screen.send("note mine\r")
        screen.shows("Note: mine")
    with terminal("demo", "wander") as screen:
        screen.shows("wanderstar-demo-2")
    assert logged("wanderstar-demo")[-1] == "note mine"


def test_a_key_on_the_heels_of_esc_is_two_keys(terminal):
    gmscreen("run", "esc", given=FIGHT)
    with terminal("play", "esc") as screen:
        screen.shows("Roll log")
        screen.send(
            f"oops{ESC}foe Bat\roops{ESC}-5\rnote oops{ESC}\roops{ESC} oops{ESC}{CTRL_Z}oops{ESC}note end\r"
        )
        screen.shows("Note: end")
    assert logged("esc") == [*FIGHT.splitlines(), "foe Bat", "-5", "next", "undo", "note end"]
