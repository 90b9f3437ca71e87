"""A line of text being typed."""

from collections.abc import Callable

from textual.widget import Widget
from textual.widgets import Input

from gmscreen.commands.language import MAX_LINE
from gmscreen.core.names import printable
from gmscreen.importers.pastes import most_characters
from gmscreen.ui.widgets.pane import fixed_line

# One more than a line may have, so that a line that was cut short here is refused, and never run.
MOST_CHARACTERS = MAX_LINE + 1

_EDITS: dict[str, Callable[[Input], None]] = {
    "backspace": Input.action_delete_left,
    "delete": Input.action_delete_right,
    "ctrl+d": Input.action_delete_right,
    "left": Input.action_cursor_left,
    "right": Input.action_cursor_right,
    "ctrl+left": Input.action_cursor_left_word,
    "ctrl+right": Input.action_cursor_right_word,
    "alt+left": Input.action_cursor_left_word,
    "alt+right": Input.action_cursor_right_word,
    "alt+b": Input.action_cursor_left_word,
    "alt+f": Input.action_cursor_right_word,
    "alt+d": Input.action_delete_right_word,
    "home": Input.action_home,
    "ctrl+a": Input.action_home,
    "end": Input.action_end,
    "ctrl+e": Input.action_end,
    "ctrl+w": Input.action_delete_left_word,
    "ctrl+backspace": Input.action_delete_left_word,
    "alt+backspace": Input.action_delete_left_word,
    "ctrl+u": Input.action_delete_left_all,
    "ctrl+k": Input.action_delete_right_all,
}


class TextBox(Input, inherit_bindings=False):
    """A box to type one line in. Its screen feeds it keys, so that editing and Enter keep their order."""

    def __init__(self, value: str = "", placeholder: str = "", classes: str = "") -> None:
        super().__init__(value, placeholder=placeholder, select_on_focus=False, classes=classes)
        # A blinking cursor would keep the app working while the table talks.
        self.cursor_blink = False
        # Nothing listens for these, and each holds a copy of the line.
        self.disable_messages(Input.Changed)

    @property
    def content_width(self) -> int:
        """A width that changed with the text would have the whole screen laid out again at every key."""
        return max(super().content_width, self.size.width)

    def edit(self, key: str, character: str) -> None:
        """Types the character, or does what an editing key does. Any other key is ignored."""
        if character:
            self.write(character)
        elif key in _EDITS:
            _EDITS[key](self)

    def write(self, text: str) -> None:
        """Inserts text at the cursor, or as much of it as there is room for."""
        room = most_characters(self.value + text) + 1 - len(self.value)
        if room > 0:
            self.replace(printable(text[:room]), *self.selection)

    def put(self, text: str) -> None:
        """Replaces the whole line, and leaves the cursor at its end."""
        self.value = printable(text[: most_characters(text) + 1])
        self.cursor_position = len(self.value)


def with_prompt(box: TextBox) -> Widget:
    """Returns a row that holds a prompt sign and then the box."""
    return Widget(fixed_line([(" > ", "accent")], highlighted=True), box, classes="bar")
