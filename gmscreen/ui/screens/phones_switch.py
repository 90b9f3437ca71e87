"""Turning the players' page on and off from the GM's screen. Nothing of it is loaded until it is asked for."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from gmscreen.core.refusal import Refused
from gmscreen.session.seats import TABLE
from gmscreen.session.writer import Reply, Session
from gmscreen.ui.base_app import BaseApp
from gmscreen.ui.screens.base import top_screen

if TYPE_CHECKING:
    from gmscreen.web.phones import Job, Phones

_SECONDS_BEFORE_ADVICE = 60


class PhonesSwitch:
    """The page of one session. The three functions are called on the app's own turn, between keys."""

    def __init__(
        self,
        app: BaseApp,
        session: Session,
        before_an_answer: Callable[[], None],
        on_answer: Callable[[Reply], None],
        notify: Callable[[str], None],
    ) -> None:
        self._app = app
        self._session = session
        self._before_an_answer = before_an_answer
        self._on_answer = on_answer
        self._notify = notify
        self.phones: Phones | None = None
        self._advice = ""

    def is_out_of_date(self, notice: str) -> bool:
        """Whether it is advice on connecting, and a phone has since connected."""
        return notice == self._advice and self.phones is not None and self.phones.has_had_a_visit

    @property
    def connected(self) -> list[str] | None:
        """Who has the page open, or None while it is off."""
        if self.phones is None:
            return None
        return ["the table" if name == TABLE else name for name in dict.fromkeys(self.phones.connected)]

    async def switch(self, words: str) -> None:
        """Does what follows the verb `phones`."""
        from gmscreen.ui.screens.qr_code import QrScreen

        words = words.strip().lower()
        if words in ("off", "stop"):
            if self.phones is None:
                raise Refused("The phones are off already.")
            self.stop()
            return
        if words == "new":
            address = str(self.phones.address) if self.phones else ""
            self.stop()
            self._session.seats.begin_again()
            self._start(address)
        elif self.phones is None or words not in ("", "on"):
            self._start(words.removeprefix("on").strip() if words.split()[:1] == ["on"] else words)
        assert self.phones
        await self._app.push_screen(QrScreen(self.phones, lambda: self.connected))

    def follow_the_theme(self) -> None:
        if self.phones:
            self.phones.use_colors(self._app.painter.hexes)

    def stop(self) -> None:
        if self.phones:
            self.phones.stop()
            self.phones = None

    def _start(self, typed_address: str) -> None:
        from gmscreen.web.address import address_for
        from gmscreen.web.phones import Phones

        address = address_for(typed_address, self._session.seats.address)
        loop = asyncio.get_running_loop()

        def in_turn(job: "Job") -> None:
            loop.call_soon_threadsafe(self._app.call_later, job)

        self.stop()
        phones = self.phones = Phones(self._session, address, self._app.painter.hexes, in_turn)
        phones.before_an_answer = self._before_an_answer
        phones.on_answer = self._on_answer
        phones.on_news = self._show_news
        self._app.resources.callback(phones.stop)
        self._app.set_timer(_SECONDS_BEFORE_ADVICE, lambda: self._advise(phones))

    def _advise(self, phones: "Phones") -> None:
        from gmscreen.web.address import WHAT_TO_TRY

        if phones.is_serving and not phones.has_had_a_visit:
            self._advice = f"No phone has connected. {WHAT_TO_TRY} phones shows any other address to try."
            self._notify(self._advice)

    def _show_news(self) -> None:
        if self.phones and not self.phones.is_serving:
            self.phones = None
            self._notify("The players' page has stopped. Type phones to start it again.")
        top_screen(self._app).redraw_soon()
