"""What each key costs the preview and the completions, at a small table and at a full one.

python bench/preview.py
"""

import os
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from statistics import median

from gmscreen.core.refusal import Refused
from gmscreen.session.preview import foresee
from gmscreen.session.writer import Session
from gmscreen.ui.screens.live_input import completions

# With the crew of four, these make tables of 20 and 200.
FOES_OF_EACH_KIND = (8, 98)
TIMES = 5
LINES = {
    "Verb first": "attack marlowe hullmite7 firearms @ 40",
    "Spoken": "marlowe shoots hullmite 7 with the pulse rifle 40",
    "A dictated sheet": "pc Doc Okafor scientist str 30 spd 33 int 55 hp 12",
    "Two commands, with story": "lark slips on the ice and takes 8, yusuf gains 2 stress",
    "Not understood": "the lights flicker and something scrapes in the vents",
}


def milliseconds_for_each_key(session: Session, line: str) -> list[float]:
    # Readings are kept until the state changes.
    session.submit("pay lark 1")
    costs = []
    for length in range(1, len(line) + 1):
        start = time.perf_counter()
        with suppress(Refused):
            foresee(session, line[:length])
        completions(session, line[:length])
        costs.append(1000 * (time.perf_counter() - start))
    return costs


def main() -> None:
    with tempfile.TemporaryDirectory() as home, ExitStack() as open_sessions:
        os.environ["GMSCREEN_HOME"] = home
        tables = []
        for count in FOES_OF_EACH_KIND:
            session = open_sessions.enter_context(Session(Path(home, str(count)), "mothership", Random(1)))
            for line in ("load crew", f"foe {count} Hullmite", f"foe {count} Cantor", "fight", "@ all"):
                session.submit(line)
            tables.append(session)
        print("| Line | 20 combatants (ms) | 200 (ms) | Ratio | Slowest key at 200 (ms) |")
        print("|---|---|---|---|---|")
        for kind, line in LINES.items():
            runs = [[milliseconds_for_each_key(session, line) for session in tables] for _ in range(TIMES)]
            small = median(median(at_small) for at_small, _ in runs)
            full = median(median(at_full) for _, at_full in runs)
            slowest = median(max(at_full) for _, at_full in runs)
            print(f"| {kind} | {small:.1f} | {full:.1f} | {full / small:.1f} | {slowest:.0f} |")


if __name__ == "__main__":
    main()
