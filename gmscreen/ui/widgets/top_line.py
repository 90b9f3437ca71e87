"""The top line of the GM's screen."""

from gmscreen.session import folders
from gmscreen.session.writer import Session
from gmscreen.ui.keys import Keymap
from gmscreen.views.printout import heading
from gmscreen.views.text import Line, ends

# A screen narrower than this names only the key for help.
_WIDTH_FOR_ALL_HINTS = 100


def title_line(session: Session, keymap: Keymap, width: int) -> Line:
    """Returns the session's name and where play stands, with the main keys at the right."""
    actions = ["help"]
    if width >= _WIDTH_FOR_ALL_HINTS:
        actions += ["palette", "add", "replay"]
    hints = "  ".join(f"{keymap.shown(action)} {action}" for action in actions)
    title: Line = [
        (f" {folders.title(session.folder)}", "accent"),
        (f" · {heading(session.viewpoint, name='')}", "plain"),
        (" · saved", "dim"),
    ]
    return ends(title, [(f" {hints} ", "dim")], width)


def alarm_line(alarm: str, width: int) -> Line:
    """Returns what must not be missed, as a band across the whole screen."""
    line = ends([(f" !! {alarm}", "alarm")], [(" !! ", "alarm")], width)
    # The padding between the two ends takes the alarm's tone too.
    return [(text, "alarm") for text, _ in line]
