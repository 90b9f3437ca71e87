"""The command bar's own habits: completion, recall, and pasted lines that wait their turn."""

from collections import deque
from collections.abc import Callable, Iterator

from gmscreen.commands.completion import Completion
from gmscreen.core.names import fold
from gmscreen.ui.widgets.text_box import TextBox


class CommandBar(TextBox):
    """`earlier` gives the lines of the session, latest first."""

    def __init__(self, complete: Callable[[str], Completion], earlier: Callable[[], Iterator[str]]) -> None:
        super().__init__()
        self._complete, self._earlier = complete, earlier
        self.waiting: deque[str] = deque()
        self.cleared: list[str] = []
        self.choices: tuple[str, ...] = ()
        self.chosen = 0
        self._stem = ""
        self._recalled: list[str] = []

    def edit(self, key: str, character: str) -> None:
        self.forget()
        super().edit(key, character)

    def forget(self) -> None:
        self.choices, self._recalled = (), []

    def discard(self) -> None:
        """Clear the line, and any pasted ones behind it. They can still be recalled."""
        self.cleared = [self.value, *self.waiting, *self.cleared[:20]]
        self.waiting.clear()
        self.forget()
        self.put("")

    def offer(self, line: str) -> None:
        """Put a line in to be finished. What was there waits its turn again, or can be recalled."""
        if self.value and self.waiting:
            self.waiting.appendleft(self.value)
        elif self.value:
            self.cleared.insert(0, self.value)
        self.forget()
        self.put(line)

    def queue(self, lines: list[str]) -> None:
        """Behind all that waits. The last line has had no Enter yet, so what comes next carries it on."""
        begun = self.waiting.pop() if self.waiting else ""
        self.waiting.extend([begun + lines[0], *lines[1:]])

    def offers(self) -> tuple[str, ...]:
        if self.choices:
            return self.choices
        found = self._complete(self.value)
        return tuple(one for one in found.options if fold(one) != fold(self.value[found.start :]))

    def complete(self, step: int) -> None:
        after = self.value[self.cursor_position :]
        if self.choices:
            self.chosen = (self.chosen + step) % len(self.choices)
        else:
            found = self._complete(self.value[: self.cursor_position])
            self.choices, self.chosen, self._stem = (
                found.options,
                0 if step > 0 else -1,
                self.value[: found.start],
            )
        if self.choices:
            choice = self.choices[self.chosen]
            self.put(
                self._stem
                + choice
                + ("" if choice.endswith(("=", ".", "/")) or after.startswith(" ") else " ")
                + after
            )
            self.cursor_position -= len(after)
            self.choices = self.choices if len(self.choices) > 1 else ()

    def lines(self, holding: str = "", most: int = 200) -> list[str]:
        found: dict[str, None] = {}
        for source in (self.cleared[:1], self._earlier(), self.cleared[1:]):
            for _, line in zip(range(2000), source, strict=False):
                if len(found) < most and line.strip() and holding.casefold() in line.casefold():
                    found[line] = None
        return list(found)

    def recall(self, step: int) -> None:
        """Back through the lines that hold what was typed, and forward again to that text."""
        if not self._recalled:
            self._recalled, self.chosen = list(dict.fromkeys([self.value, *self.lines(self.value)])), 0
        self.choices = ()
        self.chosen = max(0, min(len(self._recalled) - 1, self.chosen + step))
        self.put(self._recalled[self.chosen])
