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

# This lines the text up with what is typed in the bar.
_INDENT = "   "
_MOST_LINES = 3
_MOST_OFFERS = 20


def preview(session: Session, bar: CommandBar, feedback: Line, keymap: Keymap, width: int) -> list[Line]:
    """Returns the `feedback` on the last line, or else what Enter will do, or else what to type."""
    if feedback:
        lines = _indented(feedback, width)
    elif bar.value.strip():
        lines = _indented(_foreseen(session, bar.value), width)[:_MOST_LINES]
    else:
        lines = _indented(what_next(session.draft(), keymap.shown), width)[:_MOST_LINES]

    waiting = [line for line in bar.waiting if line]
    if waiting:
        count = counted(len(waiting), "pasted line")
        advice = f"{_INDENT}{count} to come. Mend or empty this one, then Enter. Esc drops them."
        return [*lines, [(advice, "warn")]]

    # Completions take the second line if it is free, or if Tab is going through them.
    if bar.value and not feedback and (len(lines) <= 1 or bar.choices):
        offers = _offers(bar)
        if offers:
            return [*lines[:1], [(f"{_INDENT}{keymap.shown('complete')}: ", "dim"), *offers]]
    return lines


def notice_lines(notices: list[str], keymap: Keymap, width: int) -> list[Line]:
    """Returns the notices as one paragraph, which ends with how to dismiss it."""
    if not notices:
        return []
    text = f"{_INDENT}{' '.join(notices)} {keymap.shown('back')} dismisses this."
    return wrap([(text, "warn")], width - 1, len(_INDENT))


def _indented(line: Line, width: int) -> list[Line]:
    return wrap([(_INDENT, "plain"), *line], width - 1, len(_INDENT))


def _foreseen(session: Session, line: str) -> Line:
    try:
        return foresee(session, line)
    except Incomplete as refusal:
        return [(str(refusal), "dim")]
    except Refused as refusal:
        return [(str(refusal), "warn")]


def _offers(bar: CommandBar) -> Line:
    """Returns the completions on one line. While Tab is going through them, the one in the bar comes first."""
    offers = bar.offers()
    parts: list[Line] = []
    if bar.choices:
        index = bar.cycle_index % len(offers)
        parts.append([(offers[index], "accent")])
        offers = offers[index + 1 :] + offers[:index]
    for offer in offers:
        parts.append([(offer, "dim")])
    return joined(parts[:_MOST_OFFERS])
