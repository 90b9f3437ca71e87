"""The live screen against a bare Textual app, side by side in real pseudo-terminals. Needs Linux's /proc.

python bench/screen.py
"""

import compileall
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from terminal import Terminal

import gmscreen

GMSCREEN = [sys.executable, "-m", "gmscreen"]
FLOOR = [sys.executable, str(Path(__file__).with_name("floor.py"))]
LIVE = [*GMSCREEN, "play", "bench"]

STARTS = 15
TURNS = 40
IDLE_SECONDS = 5
DRONES_HIT = 20
A_SPOKEN_LINE = "lark slips on the ice and takes 2, yusuf gains 1 stress"

FIGHT = """load crew
foe 26 Drone combat=30 instinct=30 health=900 max_wounds=3 damage=1d10
clock Reactor 900 every=round
hazard Leak radiation level=1
enter pcs leak
fight
@ all
"""


@dataclass(frozen=True)
class Comparison:
    """One figure, measured for the bare app and for gmscreen."""

    name: str
    floor: float
    live: float


def peak_memory_mb(terminal: Terminal) -> float:
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    kilobytes = re.findall(r"VmHWM:\s*(\d+)", status)[0]
    return int(kilobytes) / 1024


def cpu_ms(terminal: Terminal) -> float:
    """Returns the processor time that all of the program's threads have had."""
    nanoseconds = 0
    for task in Path(f"/proc/{terminal.process.pid}/task").iterdir():
        nanoseconds += int((task / "schedstat").read_text().split()[0])
    return nanoseconds / 1e6


def first_frame_ms(command: list[str]) -> float:
    with Terminal(command) as terminal:
        return 1000 * (terminal.until("Roll log") - terminal.started)


def enter_to_paint_ms(terminal: Terminal, line: str) -> float:
    """Times Enter to the last byte painted, so that a screen drawn in two goes is charged for both."""
    terminal.send(line)
    terminal.settle(quiet=0.3)
    sent = terminal.send("\r")
    terminal.read(wait=5)
    return 1000 * (terminal.settle(quiet=0.1) - sent)


def compare_first_frames() -> Comparison:
    floor_times = []
    live_times = []
    for _ in range(STARTS):
        floor_times.append(first_frame_ms(FLOOR))
        live_times.append(first_frame_ms(LIVE))
    return Comparison("First frame (ms)", median(floor_times), median(live_times))


def compare_paints(floor: Terminal, live: Terminal, name: str, template: str) -> Comparison:
    """Times a line in both apps. A number goes in its `{}`, so that each Enter changes the picture."""
    floor_times = []
    live_times = []
    for turn in range(TURNS):
        line = template.format(turn % DRONES_HIT + 1)
        floor_times.append(enter_to_paint_ms(floor, line))
        live_times.append(enter_to_paint_ms(live, line))
    return Comparison(f"Enter to paint, {name} (ms)", median(floor_times), median(live_times))


def compare_idle_cpu(floor: Terminal, live: Terminal) -> Comparison:
    # The last command's snapshot is written first.
    time.sleep(1)
    floor_before = cpu_ms(floor)
    live_before = cpu_ms(live)
    time.sleep(IDLE_SECONDS)
    return Comparison(
        f"CPU in {IDLE_SECONDS} idle seconds (ms)", cpu_ms(floor) - floor_before, cpu_ms(live) - live_before
    )


def watch_lags_ms(live: Terminal) -> list[float]:
    """Times Enter on the GM's screen to the result on the players'."""
    lags = []
    with Terminal([*GMSCREEN, "watch", "bench"]) as players:
        players.until("Rolls")
        for number in range(TURNS):
            clock = f"Z{number}Z"
            live.send(f"clock {clock} 4 open")
            live.settle()
            players.settle()
            sent = live.send("\r")
            lags.append(1000 * (players.until(clock) - sent))
            live.send(f"remove {clock}\r")
            live.settle()
    return lags


def main() -> None:
    # An installed package has its bytecode, as the floor's Textual does.
    compileall.compile_dir(Path(gmscreen.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as home:
        os.environ["GMSCREEN_HOME"] = home
        set_up = [*GMSCREEN, "run", "bench", "--seed", "1"]
        subprocess.run(set_up, input=FIGHT, text=True, check=True, capture_output=True)
        rows = [compare_first_frames()]
        with Terminal(FLOOR) as floor, Terminal(LIVE) as live:
            floor.until("Roll log")
            live.until("Roll log")
            rows.append(compare_paints(floor, live, "damage", "hit drone{} 5"))
            rows.append(compare_paints(floor, live, "next turn", "next # {}"))
            # The code for spoken lines is loaded on demand, and nearly every GM soon calls for it.
            live.send(f"{A_SPOKEN_LINE}\r")
            live.settle(quiet=1)
            rows.append(Comparison("Peak memory (MB)", peak_memory_mb(floor), peak_memory_mb(live)))
            rows.append(compare_idle_cpu(floor, live))
            floor_idle_bytes = len(floor.read(wait=0))
            live_idle_bytes = len(live.read(wait=0))
            lags = watch_lags_ms(live)
    print("| | Floor | gmscreen | Ratio |")
    print("|---|---|---|---|")
    for row in rows:
        print(f"| {row.name} | {row.floor:.1f} | {row.live:.1f} | {row.live / row.floor:.2f} |")
    print(f"| Bytes written while idle | {floor_idle_bytes} | {live_idle_bytes} | |")
    print(f"\nEnter to the players' screen: median {median(lags):.0f} ms, worst {max(lags):.0f} ms")


if __name__ == "__main__":
    main()
