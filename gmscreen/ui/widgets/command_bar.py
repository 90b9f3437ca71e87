"""The command bar."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain, islice

from textual.geometry import clamp

from gmscreen.commands.completion import Completion
from gmscreen.core.names import fold
from gmscreen.ui.widgets.text_box import MOST_CHARACTERS, TextBox

_MOST_CLEARED_KEPT = 20
_MOST_LINES_SEARCHED = 2000
_MOST_LINES_RECALLED = 200
# A completion with one of these endings is only the first part of a word.
_OPEN_ENDINGS = ("=", ".", "/")


class CommandBar(TextBox):
    """A text box with completion, recall, and pasted lines that wait their turn.

    `complete` gives what Tab offers for a line, and `earlier` the session's lines, latest first.
    `in_place_of` gives whole lines that would work, for one that would not.
    """

    def __init__(
        self,
        complete: Callable[[str], Completion],
        earlier: Callable[[], Iterator[str]],
        in_place_of: Callable[[str], list[str]],
    ) -> None:
        super().__init__()
        self._in_place_of = in_place_of
        # Whole lines that are on offer for the one in the bar. Tab takes these before it completes a word.
        self.other_lines: tuple[str, ...] = ()
        self._complete = complete
        self._earlier = earlier
        # Lines that were pasted or typed ahead, to come after the one in the bar.
        self.waiting: deque[str] = deque()
        # Lines that were cleared and never run, latest first. They can be recalled.
        self.cleared: list[str] = []
        # The completions that Tab is going through, and the text before them.
        self.choices: tuple[str, ...] = ()
        self._before_choice = ""
        # The lines that recall is going through. Either this or `choices` is empty.
        self._recalled: list[str] = []
        # Which of the completions, or of the recalled lines, is in the bar.
        self.cycle_index = 0

    def edit(self, key: str, character: str) -> None:
        before = (self.value, self.cursor_position)
        super().edit(key, character)
        if (self.value, self.cursor_position) != before:
            self._stop_cycling()

    def write(self, text: str) -> None:
        self._stop_cycling()
        super().write(text)

    def put(self, text: str) -> None:
        self._stop_cycling()
        super().put(text)

    def on_mouse_down(self) -> None:
        # A click moves the cursor, perhaps away from the word that was being completed.
        self._stop_cycling()

    def _stop_cycling(self) -> None:
        """Makes the next Tab or recall start afresh from what is in the bar."""
        self.choices = ()
        self._recalled = []
        self.other_lines = ()

    def offer_other_lines(self) -> None:
        """Looks for lines that would work. That takes too long to do at every key."""
        if self.value.strip() and not self.choices:
            self.other_lines = tuple(self._in_place_of(self.value))

    def discard(self) -> None:
        """Clears the line, and any pasted ones behind it. They can still be recalled."""
        self.cleared = [self.value, *self.waiting, *self.cleared[:_MOST_CLEARED_KEPT]]
        self.waiting.clear()
        self.put("")

    def offer(self, line: str) -> None:
        """Puts a line in to be finished. What was there waits its turn again, or can be recalled."""
        if self.value and self.waiting:
            self.waiting.appendleft(self.value)
        elif self.value:
            self.cleared.insert(0, self.value)
        self.put(line)

    def queue(self, lines: list[str]) -> None:
        """Adds lines behind all that waits. The last one waiting has had no Enter, so the first carries it on."""
        begun = self.waiting.pop() if self.waiting else ""
        self.waiting.append((begun + lines[0])[:MOST_CHARACTERS])
        self.waiting.extend(lines[1:])

    def offers(self) -> tuple[str, ...]:
        """Returns what Tab is going through, or else what it could put in place of the last word."""
        if self.choices:
            return self.choices
        completion = self._complete(self.value)
        last_word = fold(self.value[completion.start :])
        return tuple(option for option in completion.options if fold(option) != last_word)

    def complete(self, step: int) -> None:
        """Completes the word before the cursor, or moves on (1) or back (-1) through its completions."""
        after_cursor = self.value[self.cursor_position :]
        if not self.other_lines and not after_cursor and not self.offers():
            self.offer_other_lines()
        if self.other_lines:
            self._take_other_line(step)
            return
        if self.choices:
            self.cycle_index = (self.cycle_index + step) % len(self.choices)
        else:
            completion = self._complete(self.value[: self.cursor_position])
            if not completion.options:
                return
            self._stop_cycling()
            self.choices = completion.options
            self.cycle_index = 0 if step > 0 else -1
            self._before_choice = self.value[: completion.start]
        choice = self.choices[self.cycle_index]
        if not choice.endswith(_OPEN_ENDINGS) and not after_cursor.startswith(" "):
            choice += " "
        super().put(self._before_choice + choice + after_cursor)
        self.cursor_position -= len(after_cursor)
        if len(self.choices) == 1:
            # There is nothing to go through, so the next Tab is for the next word.
            self.choices = ()

    def _take_other_line(self, step: int) -> None:
        lines = self.other_lines
        if self.value in lines:
            index = lines.index(self.value) + step
        else:
            index = 0 if step > 0 else -1
        self._recalled = []
        super().put(lines[index % len(lines)])

    def past_lines(self, holding: str = "") -> list[str]:
        """Returns each line that holds this text: the last one cleared, the session's, then other cleared ones."""
        lines = chain(
            self.cleared[:1],
            islice(self._earlier(), _MOST_LINES_SEARCHED),
            self.cleared[1 : _MOST_LINES_SEARCHED + 1],
        )
        matching = [line for line in lines if line.strip() and holding.casefold() in line.casefold()]
        return list(dict.fromkeys(matching))[:_MOST_LINES_RECALLED]

    def recall(self, step: int) -> None:
        """Moves back (1) through the lines that hold what was typed, or forward (-1) again to that text."""
        if not self._recalled:
            others = [line for line in self.past_lines(self.value) if line != self.value]
            self._recalled = [self.value, *others]
            self.cycle_index = 0
        self.choices = ()
        self.other_lines = ()
        self.cycle_index = clamp(self.cycle_index + step, 0, len(self._recalled) - 1)
        super().put(self._recalled[self.cycle_index])
