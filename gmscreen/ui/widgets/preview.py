"""The lines under the command bar."""

from gmscreen.commands.parsing import Incomplete
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import counted
from gmscreen.session.preview import foresee
from gmscreen.session.writer import Session
from gmscreen.ui.keys import Keymap
from gmscreen.ui.widgets.command_bar import CommandBar
from gmscreen.views.panes.due_line import what_next
from gmscreen.views.text import Line, joined, wrap

_MOST_LINES = 3
_MOST_OFFERS = 20


def preview(session: Session, bar: CommandBar, feedback: Line, keymap: Keymap, width: int) -> list[Line]:
    """What was `feedback` of the last line, or else what Enter will do, or else what to type."""
    line = feedback or (
        _foreseen(session, bar.value) if bar.value.strip() else what_next(session.draft(), keymap.shown)
    )
    lines = wrap([("   ", "plain"), *line], width - 1, 3)[: None if feedback else _MOST_LINES]
    if waiting := sum(map(bool, bar.waiting)):
        advice = f"   {counted(waiting, 'pasted line')} to come. Mend or empty this one, then Enter. Esc drops them."
        return [*lines, [(advice, "warn")]]
    if bar.value and not feedback and (len(lines) < 2 or bar.choices) and (offers := _offers(bar)):
        return [*lines[:1], [(f"   {keymap.shown('complete')}: ", "dim"), *offers]]
    return lines


def _foreseen(session: Session, line: str) -> Line:
    try:
        return foresee(session, line)
    except Refused as refusal:
        return [(str(refusal), "dim" if isinstance(refusal, Incomplete) else "warn")]


def _offers(bar: CommandBar) -> Line:
    """While Tab is going through them, the one in the bar comes first."""
    offers = bar.offers()
    at = bar.chosen % len(offers) if bar.choices else 0
    turned = (offers[at:] + offers[:at])[:_MOST_OFFERS]
    return joined([(offer, "accent" if bar.choices and not n else "dim")] for n, offer in enumerate(turned))
