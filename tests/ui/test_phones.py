"""The phones on the GM's screen."""

import asyncio
import subprocess
import sys

import pytest
from support.night import environment
from support.phones import PATIENCE, PlainPhone
from support.screen_driver import at_the_screen, live

CREW = ("pc Ana fear=40 health=10", "pc Bo fear=40 health=10")


async def turned_on(screen):
    await screen.type("phones 127.0.0.1:0\n")
    return next(line for line in screen.lines if "http://" in line).strip()


async def shown(screen, text):
    async with asyncio.timeout(PATIENCE):
        while text not in screen.text:
            await asyncio.sleep(0.02)


@at_the_screen
async def test_the_code_fits_80x24_and_the_header_shows_who_is_connected(night):
    async with live(night("mothership", *CREW), (80, 24)) as screen:
        url = await turned_on(screen)
        assert screen.lines[1].split()[0] == screen.lines[19].split()[0] == "█" * 37
        assert "firewall" in screen.text
        await screen.press("escape")
        assert "phones: none" in screen.lines[0]
        ana = await asyncio.to_thread(PlainPhone(url).sit, "Ana")
        with await asyncio.to_thread(ana.request, "events"):
            await shown(screen, "phones: Ana")
            await screen.type("theme paper\n")
            await asyncio.to_thread(ana.picture, "#F8F4EA")
        await shown(screen, "phones: none")
        await screen.type("phones off\n")
        assert "phones" not in screen.lines[0]
        with pytest.raises(ConnectionError):
            ana.request("events")


@at_the_screen
async def test_an_answer_changes_neither_a_half_typed_number_nor_undo(night):
    game = night("mothership", *CREW, "check pcs fear", "hit bo 4")
    async with live(game) as screen:
        ana = await asyncio.to_thread(PlainPhone(await turned_on(screen)).sit, "Ana")
        await screen.type("3")
        await asyncio.to_thread(ana.answer, 71)
        await screen.type("4\n")
        assert "(by phone)" in screen.pane("roll_log")
        assert "A phone has answered" in screen.below
        assert game.due == [("Bo", "check")]
        await screen.press("escape", "ctrl+z")
        assert (game["Bo"]["health"], game.last_roll) == (10, (71, "failure"))
        await screen.type("34\n")
        assert game.due == []


@at_the_screen
async def test_a_new_address_shuts_out_the_old_one(night):
    async with live(night("mothership", *CREW)) as screen:
        old = PlainPhone(await turned_on(screen))
        await screen.type("phones new\n")
        assert (await asyncio.to_thread(old.request, "events")).status == 404


@at_the_screen
async def test_nobody_connecting_gets_advice(night, monkeypatch):
    monkeypatch.setattr("gmscreen.ui.screens.phones_switch._SECONDS_BEFORE_ADVICE", 0.01)
    async with live(night("mothership", *CREW)) as screen:
        url = await turned_on(screen)
        await screen.press("escape")
        await shown(screen, "No phone has connected")
        assert "guest network" in screen.below
        ana = await asyncio.to_thread(PlainPhone(url).sit, "Ana")
        with await asyncio.to_thread(ana.request, "events"):
            await shown(screen, "phones: Ana")
            assert "No phone" not in screen.below


def test_starting_loads_nothing_of_the_page():
    code = "import sys, gmscreen.cli, gmscreen.ui.launch; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], env=environment(), capture_output=True, text=True
    ).stdout
    assert "gmscreen.ui.screens.live" in loaded.split()
    assert not {"gmscreen.web", "starlette", "uvicorn", "qrcode", "ifaddr", "jinja2"} & set(loaded.split())
