"""The least that a four-pane Textual app with a command bar can cost."""

from textual.app import App, ComposeResult
from textual.containers import Grid
from textual.widgets import Input, Static


class Floor(App[None]):
    """A bare app that repaints one pane on Enter."""

    CSS = "Grid { grid-size: 2; height: 1fr; } Static { border: round white; height: 100%; }"

    def compose(self) -> ComposeResult:
        with Grid():
            yield Static("Initiative")
            yield Static("Roster")
            yield Static("Hazard clocks")
            yield Static("Roll log", id="log")
        yield Input()

    def on_mount(self) -> None:
        self.query_one(Input).cursor_blink = False

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.query_one("#log", Static).update(f"Done {event.value.split()[-1]}")
        event.input.clear()


if __name__ == "__main__":
    Floor().run()
