"""From what a terminal reports to the keys that the GM meant."""

from typing import NamedTuple

from textual import events

from gmscreen.ui.escape import WORD_KEY_LETTERS
from gmscreen.ui.widgets.text_box import TextBox

_RENAMED_KEYS = {
    # An Enter typed before the terminal was ours arrives as a line feed.
    "ctrl+j": "enter",
    " ": "space",
    # The kitty protocol reports a Shift that is still held from the last capital.
    "shift+enter": "enter",
    "shift+backspace": "backspace",
}
# The kitty protocol also reports these keys, which only change what other keys do.
_MODIFIERS = {
    "left_shift",
    "left_control",
    "left_alt",
    "left_super",
    "left_hyper",
    "left_meta",
    "right_shift",
    "right_control",
    "right_alt",
    "right_super",
    "right_hyper",
    "right_meta",
    "iso_level3_shift",
    "iso_level5_shift",
    "caps_lock",
    "num_lock",
    "scroll_lock",
}
_WORD_KEYS = {f"alt+{letter}": letter for letter in WORD_KEY_LETTERS}
# The letters of one word come closer together than this.
_SECONDS_WITHIN_A_WORD = 0.3


class Press(NamedTuple):
    """One key. `character` is empty unless the key types something."""

    key: str
    character: str = ""


_ESCAPE = Press("escape")


class Keyboard:
    """The keys as they come, each read in the light of the one before.

    Option+Right is sent just as Esc then f is, and so for the other word keys. It is taken as Option+Right, unless
    that had nowhere to go and the rest of a word follows at once, as when the GM clears the bar and types `foe`.
    """

    def __init__(self) -> None:
        self._last_was_typing = True
        # The letter of a word key that had nowhere to go, and until when a word may go on from it.
        self._spare_letter = ""
        self._spare_until = 0.0

    def presses(self, event: events.Key, box: TextBox | None) -> list[Press]:
        """Returns the keys that an event stands for. `box` is the one being typed in, if there is one."""
        if event.key.rpartition("+")[2] in _MODIFIERS:
            return []
        key = _RENAMED_KEYS.get(event.key, event.key)
        character = ""
        if event.is_printable and event.character:
            character = event.character

        presses = [Press(key, character)]
        if key.startswith("alt+") and character:
            # A terminal sends Esc and then a letter just as it sends Alt with that letter.
            presses = [_ESCAPE, Press(character, character)]
        elif character and self._spare_letter and event.time < self._spare_until:
            presses = [_ESCAPE, Press(self._spare_letter, self._spare_letter), *presses]

        self._spare_letter = ""
        if key in _WORD_KEYS and not character and self._has_nowhere_to_go(key, box):
            self._spare_letter = _WORD_KEYS[key]
            self._spare_until = event.time + _SECONDS_WITHIN_A_WORD
        self._last_was_typing = bool(character) or key in ("enter", "backspace", "tab")
        return presses

    def _has_nowhere_to_go(self, word_key: str, box: TextBox | None) -> bool:
        if box is None or not box.value:
            return True
        # A GM who is moving about the line may well go one word too far.
        return word_key != "alt+b" and box.cursor_at_end and self._last_was_typing
