"""Driving the real app from a test, and reading what it shows."""

import asyncio
import functools
from contextlib import asynccontextmanager

from textual import events

from gmscreen.ui.app import GmscreenApp
from gmscreen.ui.screens.live import LiveScreen


def at_the_screen(test):
    @functools.wraps(test)
    def run(*arguments, **named):
        asyncio.run(test(*arguments, **named))

    return run


class Driver:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self.keystrokes = 0

    @property
    def current(self):
        return self.app.screen

    async def press(self, *keys):
        """Keys arrive in a burst, as they do from a terminal."""
        for key in keys:
            self.app.post_message(events.Key("space" if key == " " else key, key if len(key) == 1 else None))
        self.keystrokes += len(keys)
        await self.settle()

    async def type(self, text):
        await self.press(*({"\n": "enter", "\t": "tab"}.get(character, character) for character in text))

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def settle(self):
        done = asyncio.Event()
        self.app.call_later(done.set)
        await asyncio.wait_for(done.wait(), 60)
        for _ in range(3):
            await self.pilot.pause(0)

    @property
    def lines(self):
        return [strip.text for strip in self.current._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    def pane(self, name):
        """One of the four panes' text, with wrapped lines joined."""
        pane = getattr(self.current.panes, name)
        return " ".join(" ".join(pane.render_line(y).text for y in range(pane.size.height)).split())

    @property
    def below(self):
        return " ".join(" ".join(self.lines[self.current.preview.region.y :]).split())


@asynccontextmanager
async def showing(first_screen, size=(120, 36)):
    async with GmscreenApp(first_screen).run_test(size=size) as pilot:
        driver = Driver(pilot)
        await driver.settle()
        with pilot.app.resources:
            yield driver


def live(night, size=(120, 36)):
    return showing(lambda: LiveScreen(night.session), size)
