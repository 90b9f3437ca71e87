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
from pathlib import Path
from statistics import median

from terminal import Terminal

import gmscreen

GMSCREEN = [sys.executable, "-m", "gmscreen"]
STARTS, TURNS, IDLE = 15, 40, 5

FIGHT = """load crew
foe 26 Drone combat=30 instinct=30 health=900 max_wounds=3 damage=1d10
clock Reactor 900 every=round
hazard Leak radiation level=1
enter pcs leak
fight
@ all
"""


def memory(terminal: Terminal) -> float:
    return (
        int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{terminal.process.pid}/status").read_text())[1]) / 1024
    )


def cpu(terminal: Terminal) -> float:
    tasks = Path(f"/proc/{terminal.process.pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e6


def first_frame(command: list[str]) -> float:
    with Terminal(command) as terminal:
        return 1000 * (terminal.until("Roll log") - terminal.started)


def enter_to_paint(terminal: Terminal, line: str) -> float:
    """To the last byte painted, so that a screen drawn in two goes is charged for both."""
    terminal.send(line)
    terminal.settle(0.3)
    sent = terminal.send("\r")
    terminal.read(5)
    return 1000 * (terminal.settle(0.1) - sent)


def watch_lag(ours: Terminal) -> list[float]:
    """From Enter on the GM's screen to the result on the players'."""
    lags = []
    with Terminal([*GMSCREEN, "watch", "bench"]) as players:
        players.until("Rolls")
        for number in range(TURNS):
            ours.send(f"clock Z{number}Z 4")
            ours.settle()
            players.settle()
            sent = ours.send("\r")
            lags.append(1000 * (players.until(f"Z{number}Z") - sent))
            ours.send(f"remove Z{number}Z\r")
            ours.settle()
    return lags


def main() -> None:
    # An installed package has its bytecode, as the floor's Textual does.
    compileall.compile_dir(Path(gmscreen.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as home:
        os.environ["GMSCREEN_HOME"] = home
        subprocess.run(
            [*GMSCREEN, "run", "bench", "--seed", "1"],
            input=FIGHT,
            text=True,
            check=True,
            capture_output=True,
        )
        commands = [[sys.executable, str(Path(__file__).with_name("floor.py"))], [*GMSCREEN, "play", "bench"]]
        starts = [[first_frame(command) for command in commands] for _ in range(STARTS)]
        rows = {"First frame (ms)": [median(one) for one in zip(*starts, strict=True)]}
        with Terminal(commands[0]) as floor, Terminal(commands[1]) as ours:
            both = (floor, ours)
            for terminal in both:
                terminal.until("Roll log")
            for name, line in (("damage", "hit drone{} 5"), ("next turn", "next # {}")):
                paints = [
                    [enter_to_paint(terminal, line.format(n % 20 + 1)) for terminal in both]
                    for n in range(TURNS)
                ]
                rows[f"Enter to paint, {name} (ms)"] = [median(one) for one in zip(*paints, strict=True)]
            rows["Peak memory (MB)"] = [memory(terminal) for terminal in both]
            time.sleep(1)
            before = [cpu(terminal) for terminal in both]
            time.sleep(IDLE)
            rows[f"CPU in {IDLE} idle seconds (ms)"] = [
                cpu(one) - was for one, was in zip(both, before, strict=True)
            ]
            written = [len(terminal.read(0)) for terminal in both]
            lags = watch_lag(ours)
    print("| | Floor | gmscreen | Ratio |\n|---|---|---|---|")
    for name, (bare, real) in rows.items():
        print(f"| {name} | {bare:.1f} | {real:.1f} | {real / bare:.2f} |")
    print(f"| Bytes written while idle | {written[0]} | {written[1]} | |")
    print(f"\nEnter to the players' screen: median {median(lags):.0f} ms, worst {max(lags):.0f} ms")


if __name__ == "__main__":
    main()
