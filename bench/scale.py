"""What a session's length costs, at 10, 10,000 and 100,000 commands.

python bench/scale.py
"""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import mean, median
from unittest.mock import patch

from terminal import Terminal

import gmscreen
from gmscreen.session import reader
from gmscreen.session.writer import Session
from gmscreen.store.log import Log
from gmscreen.store.verify import faults

GMSCREEN = [sys.executable, "-m", "gmscreen"]
LENGTHS = (10, 10_000, 100_000)
STARTS, TURNS = 11, 200

SET_UP = [
    "load crew",
    "foe 4 Drone combat=40 health=30 max_wounds=2 damage=1d10",
    "clock Door 9999",
    "fight",
    "@ all",
]
PLAY = [
    "attack drone1 lark @ 15",
    "@ 3",
    "next",
    "check yusuf intellect nostress @ 62",
    "set lark health=13",
    "tag marlowe Prone 1",
    "next",
    "hit drone2 4",
    "heal drone2 4",
    "next",
]


def build(folder: Path, length: int) -> None:
    """Played through the real session. Only the wait for the disk is left out."""
    with patch("os.fsync"), Session(folder, "mothership", Random(1)) as session:
        for line in [*SET_UP, *islice(cycle(PLAY), length - len(SET_UP))]:
            session.submit(line)


def timed(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)


def call(*arguments: object) -> None:
    subprocess.run([*GMSCREEN, *map(str, arguments)], check=True, capture_output=True, input=b"")


def first_frame(verb: str, folder: Path) -> float:
    with Terminal([*GMSCREEN, verb, str(folder)]) as terminal:
        return 1000 * (terminal.until("Roll log") - terminal.started)


def in_turn(
    times: int, subjects: list, measure: Callable[..., float], average: Callable = median
) -> list[float]:
    """Each length is measured in turn, so that a busy moment falls on all alike."""
    return [
        average(one)
        for one in zip(*([measure(subject) for subject in subjects] for _ in range(times)), strict=True)
    ]


def main() -> None:
    compileall.compile_dir(Path(gmscreen.__file__).parent, quiet=1)
    rng, rows = Random(2), {}
    with tempfile.TemporaryDirectory() as home, ExitStack() as held:
        os.environ["GMSCREEN_HOME"] = home
        lengths = {Path(home) / str(length): length for length in LENGTHS}
        played = list(lengths)
        for folder, length in lengths.items():
            build(folder, length)

        def somewhere(folder: Path) -> int:
            return rng.randint(2, lengths[folder] + 1)

        def seek(folder: Path) -> float:
            return timed(reader.read(folder).history.state, somewhere(folder))

        rows["Open: `play` to first frame (ms)"] = in_turn(STARTS, played, lambda f: first_frame("play", f))
        rows["Open: `replay` to first frame (ms)"] = in_turn(
            STARTS, played, lambda f: first_frame("replay", f)
        )
        rows["Open: `show --json` (ms)"] = in_turn(STARTS, played, lambda f: timed(call, "show", f, "--json"))
        rows["Seek: `show --json --at` a random line (ms)"] = in_turn(
            STARTS, played, lambda f: timed(call, "show", f, "--json", "--at", somewhere(f))
        )
        rows["Open, inside a running process (ms)"] = in_turn(
            TURNS, played, lambda f: timed(lambda: Session(f).close())
        )
        rows["Seek, inside a running process (ms)"] = in_turn(TURNS, played, seek)
        rows["Disk for each command (bytes)"] = [
            sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / lengths[folder]
            for folder in played
        ]
        rows["Full replay (`verify`) for each command (ms)"] = [
            timed(lambda f=folder: list(faults(Log(f, trust_seal=False)))) / lengths[folder]
            for folder in played
        ]
        copies = [shutil.copytree(folder, f"{folder}-copy", copy_function=shutil.copy) for folder in played]
        rows["Open after a crash or a copy: `show --json` (ms)"] = in_turn(
            STARTS, copies, lambda f: timed(call, "show", f, "--json")
        )
        playing = [(held.enter_context(Session(folder)), cycle(PLAY[5:] + PLAY[:5])) for folder in played]
        rows["A command, synced, mean (ms)"] = in_turn(
            10 * TURNS, playing, lambda p: timed(p[0].submit, next(p[1])), mean
        )
        rows["An undo, synced, mean (ms)"] = in_turn(
            10 * TURNS, playing, lambda p: timed(p[0].submit, "undo"), mean
        )
    print(
        "| Commands | "
        + " | ".join(f"{length:,}" for length in LENGTHS)
        + " | Longest / shortest |\n|---|---|---|---|---|"
    )
    for name, figures in rows.items():
        print(
            f"| {name} | "
            + " | ".join(f"{figure:,.{2 if figure < 20 else 0}f}" for figure in figures)
            + f" | {figures[-1] / figures[0]:.2f} |"
        )


if __name__ == "__main__":
    main()
