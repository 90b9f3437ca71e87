"""Commands that the GM wrote ahead of time, for a clock, a table's row, a stage or an item to run."""

import re
from collections.abc import Iterable

from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft

# A semicolon ends a command, unless it is in a quoted name.
_COMMAND = re.compile(r'(?:(?<![^\s,=:;])"[^"]*"|[^;])+')


def commands_in(text: str) -> list[str]:
    return [line.strip() for line in _COMMAND.findall(text) if line.strip()]


def run_commands(draft: Draft, source: str, lines: Iterable[str], selected: str) -> None:
    """Runs them with someone, or nobody, selected. One that is refused is reported, and the rest still run."""
    selected_before = draft.selected
    by_clock_before = draft.by_clock
    if not by_clock_before:
        draft.gms_selection = selected_before
    draft.selected = selected
    draft.by_clock = True
    for line in lines:
        try:
            with draft.attempt():
                draft.perform(draft, line)
        except Refused as refusal:
            draft.tell(f"{source} could not run '{line}'. {refusal}".rstrip("."), moment="alarm")
    draft.selected = selected_before
    draft.by_clock = by_clock_before
