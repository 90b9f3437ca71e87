"""The GM's end of the page: it starts the serving process, keeps it informed, and does what a phone asks.

The two talk in lines of JSON. All that is slow or open to the network is in the other process, so it cannot hold
up the GM's screen, and it ends when this one does.
"""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any

from gmscreen.core.refusal import Refused
from gmscreen.play.throwing import Answer
from gmscreen.session.phone_answers import take_answer
from gmscreen.session.script import output_of
from gmscreen.session.writer import Reply, Session
from gmscreen.web.address import USUAL_PORT, Address, address_for, local_addresses

Job = Callable[[], None]


class Phones:
    """The page while it is being served. `in_turn` must run a job when nothing else is using the session."""

    def __init__(
        self, session: Session, address: Address, colors: Mapping[str, str], in_turn: Callable[[Job], object]
    ) -> None:
        self._session = session
        self._colors = dict(colors)
        self._in_turn = in_turn
        # The PC, or the table, of each seat whose page is open.
        self.connected: list[str] = []
        self.has_had_a_visit = False
        self.is_serving = True
        # These are called before and after a phone's answer, and when any of the three above has changed.
        self.before_an_answer: Callable[[], None] = lambda: None
        self.on_answer: Callable[[Reply], None] = lambda reply: None
        self.on_news: Callable[[], None] = lambda: None

        self._outbox: SimpleQueue[dict[str, Any] | None] = SimpleQueue()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "gmscreen.web"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        Thread(target=self._write, daemon=True).start()
        try:
            self.address = self._listen_at(address)
            session.seats.serve_at(str(self.address))
        except Refused:
            self.stop()
            raise
        self.url = f"http://{address.name}:{self.address.port}/{session.seats.token}/"
        Thread(target=self._read, daemon=True).start()
        session.are_phones_on = True
        session.on_change = self._tell_how_things_stand
        self._tell_how_things_stand()

    def stop(self) -> None:
        self.is_serving = False
        self._session.are_phones_on = False
        self._session.on_change = lambda: None
        self._outbox.put(None)
        self._process.kill()
        self._process.wait()

    def use_colors(self, colors: Mapping[str, str]) -> None:
        if colors != self._colors:
            self._colors = dict(colors)
            self._tell_how_things_stand()

    def _listen_at(self, address: Address) -> Address:
        assert self._process.stdout
        self._outbox.put(
            {
                "host": address.host,
                "port": address.port,
                "names": [address.name, *address.other_names],
                "folder": str(self._session.folder.resolve()),
                "token": self._session.seats.token,
            }
        )
        result = json.loads(self._process.stdout.readline() or '{"why": "its process did not start"}')
        if "port" in result:
            return address._replace(port=result["port"])
        if result.get("is_busy"):
            raise Refused(
                f"Port {address.port} is in use, perhaps by another gmscreen. "
                f"Close that, or try another, like phones {address.port + 1}."
            )
        better = f"{next(iter(local_addresses()), '127.0.0.1')}:{USUAL_PORT}"
        raise Refused(f"The page could not be served at {address} ({result['why']}). Try phones {better}.")

    def _tell_how_things_stand(self) -> None:
        session = self._session
        self._outbox.put({"seq": session.seq, "seats": dict(session.seats.names), "colors": self._colors})

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            while (message := self._outbox.get()) is not None:
                pipe.write(json.dumps(message).encode() + b"\n")
                pipe.flush()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            for line in pipe:
                if self.is_serving and line.endswith(b"\n"):
                    self._in_turn(partial(self._take, json.loads(line)))
        if self.is_serving:
            self._in_turn(self._ended_by_itself)

    def _ended_by_itself(self) -> None:
        if self.is_serving:
            self.stop()
            self.on_news()

    def _take(self, message: dict[str, Any]) -> None:
        if not self.is_serving:
            return
        if "connected" in message:
            self.connected = message["connected"]
            self.has_had_a_visit = True
            self.on_news()
            return
        try:
            reply = {"result": self._do(message)}
        except Refused as refusal:
            reply = {"refusal": str(refusal)}
        self._tell_how_things_stand()
        self._outbox.put({"reply_to": message["number"], **reply})

    def _do(self, request: dict[str, Any]) -> str:
        seats = self._session.seats
        if request["wants"] == "answer":
            self.before_an_answer()
            answer = Answer(request["how"], tuple(request["numbers"]), request["word"])
            name = seats.names.get(request["seat"], "")
            self.on_answer(take_answer(self._session, name, request["roll"], request["as_asked"], answer))
            return ""
        if request["wants"] == "seat":
            return seats.take(request["name"])
        seats.leave(request["seat"])
        return ""


@contextmanager
def beside_a_script(
    typed_address: str,
    colors: Mapping[str, str],
    say: Callable[[str], None],
    session: Session,
    turn: AbstractContextManager[object],
) -> Iterator[None]:
    """Serves the page for `gmscreen run`, which prints its address and what the phones answer."""

    def in_turn(job: Job) -> None:
        with turn:
            job()

    def print_answer(reply: Reply) -> None:
        for text in output_of(session, reply):
            say(text)

    phones = Phones(session, address_for(typed_address, session.seats.address), colors, in_turn)
    phones.on_answer = print_answer
    say(phones.url)
    try:
        yield
    finally:
        in_turn(phones.stop)
