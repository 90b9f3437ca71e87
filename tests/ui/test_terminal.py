"""Only a real pseudo-terminal proves that a key arrives."""

import sys
import time

import pyte
import pytest
from support.night import COMMAND, environment, gmscreen

from gmscreen.session import folders, reader

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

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
            self._stream.feed(data := super().read(wait))
            return data

        def shows(self, text, present=True):
            give_up = time.monotonic() + 30
            while (text in (shown := "\n".join(self.screen.display))) != present:
                assert time.monotonic() < give_up, shown
                self.read(0.05)

    return Seen


def logged(name):
    return [record.text for record in reader.read(folders.existing(name)).history.log][1:]


def test_every_key_arrives(terminal):
    gmscreen("run", "keys", given=FIGHT)
    with terminal("play", "keys") as screen:
        screen.shows("Roll log")
        screen.send("-5\rp 17\rc pcs fe\r21\rt prone 2\rf 3 dr\t\r \x1a\x19\x1b[B\x1b[B\x1b[A+1\r")
        screen.shows("Yusuf is at full Health")
        pages = {
            "\x1bOP": "Quick start",
            "\x1bOQ": "Commands",
            "\x10": "Commands",
            "\x1bOR": "Add a combatant",
        }
        pages |= {
            "\x1bOS": "Edit Yusuf",
            "\x1b[15~": "REPLAY",
            "\x1b[17~": "Stress over time",
            "\x1b[18~": "Themes",
        }
        for key, title in {**pages, "\x12": "> +1", "\x06": "> filter"}.items():
            screen.send(key)
            screen.shows(title)
            screen.send("\x1b")
            screen.shows(title, present=False)
        for key, at_start in (
            ("\x1b[1;5H", True),
            ("\x1b[6~", False),
            ("\x1b[5~", True),
            ("\x1b[1;5F", False),
        ):
            screen.send(key)
            screen.shows("Rules: mothership", at_start)
        screen.send("\x11")
        screen.settle(0.5)
        assert screen.process.wait(30) == 0
    assert logged("keys")[8:] == [
        "-5",
        "p 17",
        "c pcs fe",
        "21",
        "t prone 2",
        "f 3 Drone",
        "next",
        "undo",
        "redo",
        "+1",
    ]


def test_text_typed_before_the_first_frame_in_a_burst_or_pasted_is_all_there_in_order(terminal):
    notes = [f"note {number} Šakal 李明" for number in range(60)]
    with terminal("play", "burst", "--rules", "mothership") as screen:
        screen.send("note early\r")
        screen.shows("Note: early")
        screen.send(
            "\r".join(notes[:30]) + "\r\x1b[200~" + "\n".join(notes[30:]) + "\n\x1b[201~oops\x1bnote last\r"
        )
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
    assert all(colour == "default" or colour[:2] == colour[2:4] == colour[4:] for colour in colours)


def test_the_players_screen_follows_play_undo_and_a_restart(terminal):
    gmscreen("run", "tv", given=FIGHT)
    with terminal("watch", "tv") as players:
        players.shows("Marlowe's turn · next: Tamsin")
        with terminal("play", "tv") as gm:
            gm.shows("Roll log")
            gm.send("foe Lurker hidden\r check lark fear ?\r")
            players.shows("Lark  Fear Save: 1d100 needs under 79")
            players.shows("Lurker", present=False)
            gm.send("\x1a\x1a")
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
        screen.send("oops\x1bfoe Bat\roops\x1b-5\rnote oops\x1b\roops\x1b oops\x1b\x1aoops\x1bnote end\r")
        screen.shows("Note: end")
    assert logged("esc")[8:] == ["foe Bat", "-5", "next", "undo", "note end"]
