"""Checking the part of a log that opening took on trust, while play begins."""

from contextlib import suppress
from threading import Thread

from gmscreen.store.log import Log, crc_up_to


class SealCheck(Thread):
    """A thread that reads a log's sealed lines. It has a file of its own, and shares nothing with the `Log`."""

    def __init__(self, log: Log) -> None:
        super().__init__(name="seal check", daemon=True)
        self.found_damage = False
        self._path = log.path
        self._end = log.unchecked.end
        self._crc = log.unchecked.crc

    def run(self) -> None:
        sound = False
        # A part that the disk cannot read is damage too.
        with suppress(OSError), self._path.open("rb") as file:
            sound = crc_up_to(file, self._end) == self._crc
        self.found_damage = not sound
