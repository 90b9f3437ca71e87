"""A program in a real pseudo-terminal. POSIX only."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time


class Terminal:
    def __init__(
        self, command: list[str], size: tuple[int, int] = (120, 40), env: dict[str, str] | None = None
    ):
        self.fd, child = pty.openpty()
        self.resize(*size)
        self.seen = b""
        self.started = time.perf_counter()
        env = {**(env or os.environ), "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        env = {name: value for name, value in env.items() if name not in ("COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            command, stdin=child, stdout=child, stderr=child, env=env, start_new_session=True
        )
        os.close(child)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.fd)

    def resize(self, width: int, height: int) -> None:
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    def send(self, text: str) -> float:
        self.seen = b""
        sent = time.perf_counter()
        os.write(self.fd, text.encode())
        return sent

    def read(self, wait: float) -> bytes:
        try:
            data = os.read(self.fd, 1 << 20) if select.select([self.fd], [], [], wait)[0] else b""
        except OSError:
            data = b""
        self.seen += data
        return data

    def until(self, text: str, patience: float = 60) -> float:
        """The moment when this text was written to the terminal."""
        give_up = time.perf_counter() + patience
        while text.encode() not in self.seen:
            if not self.read(0.5) and (time.perf_counter() > give_up or self.process.poll() is not None):
                raise TimeoutError(f"{text!r} never came. The last output was {self.seen[-2000:]!r}")
        return time.perf_counter()

    def settle(self, quiet: float = 0.1) -> float:
        """Waits for the output to stop, and gives the moment of the last of it."""
        last = time.perf_counter()
        while self.read(quiet):
            last = time.perf_counter()
        return last
