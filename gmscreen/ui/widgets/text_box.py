"""A line of text being typed. The page feeds it keys, so that editing and Enter keep their order."""

from textual.widget import Widget
from textual.widgets import Input

from gmscreen.core.names import printable
from gmscreen.ui.widgets.pane import Pane

_EDITS = {
    "backspace": "delete_left",
    "delete": "delete_right",
    "ctrl+d": "delete_right",
    "left": "cursor_left",
    "right": "cursor_right",
    "ctrl+left": "cursor_left_word",
    "ctrl+right": "cursor_right_word",
    "alt+left": "cursor_left_word",
    "alt+right": "cursor_right_word",
    "home": "home",
    "ctrl+a": "home",
    "end": "end",
    "ctrl+e": "end",
    "ctrl+w": "delete_left_word",
    "ctrl+backspace": "delete_left_word",
    "alt+backspace": "delete_left_word",
    "ctrl+u": "delete_left_all",
    "ctrl+k": "delete_right_all",
}


class TextBox(Input, inherit_bindings=False):
    def __init__(self, value: str = "", placeholder: str = "", classes: str = "") -> None:
        super().__init__(value, placeholder=placeholder, select_on_focus=False, classes=classes)
        # A blinking cursor would keep the app working while the table talks.
        self.cursor_blink = False

    def edit(self, key: str, character: str) -> None:
        if character:
            self.write(character)
        elif key in _EDITS:
            getattr(self, f"action_{_EDITS[key]}")()

    def write(self, text: str) -> None:
        self.replace(printable(text), *self.selection)

    def put(self, text: str) -> None:
        self.value = printable(text)
        self.cursor_position = len(self.value)


def bar(entry: TextBox) -> Widget:
    return Widget(Pane(lambda width, height: [[(" > ", "accent")]], highlighted=True), entry, classes="bar")
