"""A program in a real pseudo-terminal. POSIX only."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time
from typing import Self

_MOST_BYTES_A_READ = 1 << 20
_BYTES_QUOTED_ON_TIMEOUT = 2000


class Terminal:
    """A program that runs in a pseudo-terminal until the `with` block ends. Times are `perf_counter` seconds."""

    def __init__(
        self,
        command: list[str],
        size: tuple[int, int] = (120, 40),
        env: dict[str, str] | None = None,
        colorterm: str = "truecolor",
    ) -> None:
        self.fd, child = pty.openpty()
        self.resize(*size)
        # All that the program has written since the last `send`.
        self.seen = b""
        self.started = time.perf_counter()
        env = {**(env or os.environ), "TERM": "xterm-256color", "COLORTERM": colorterm}
        # These would override the terminal's own size.
        env.pop("COLUMNS", None)
        env.pop("LINES", None)
        self.process = subprocess.Popen(
            command, stdin=child, stdout=child, stderr=child, env=env, start_new_session=True
        )
        os.close(child)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.fd)

    def resize(self, width: int, height: int) -> None:
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    def send(self, text: str) -> float:
        """Types the text, and returns the moment when it was sent."""
        self.seen = b""
        sent = time.perf_counter()
        os.write(self.fd, text.encode())
        return sent

    def read(self, wait: float) -> bytes:
        """Returns the program's next output, or nothing if none comes in `wait` seconds."""
        try:
            readable, _, _ = select.select([self.fd], [], [], wait)
            data = os.read(self.fd, _MOST_BYTES_A_READ) if readable else b""
        except OSError:
            data = b""
        self.seen += data
        return data

    def until(self, text: str, patience: float = 60) -> float:
        """Waits for this text, and returns the moment when it was written to the terminal."""
        give_up = time.perf_counter() + patience
        while text.encode() not in self.seen:
            if self.read(wait=0.5):
                continue
            if time.perf_counter() > give_up or self.process.poll() is not None:
                last_output = self.seen[-_BYTES_QUOTED_ON_TIMEOUT:]
                raise TimeoutError(f"{text!r} never came. The last output was {last_output!r}")
        return time.perf_counter()

    def settle(self, quiet: float = 0.1) -> float:
        """Waits for the output to stop, and returns the moment of the last of it."""
        last = time.perf_counter()
        while self.read(quiet):
            last = time.perf_counter()
        return last
